"""`kitgen expand`, `reroll`, `reveal` and `undo`."""

from collections.abc import Callable
from pathlib import Path

import click

from kitgen.cli.campaigns import options_for, publish
from kitgen.cli.changing import changing, folder_argument, force_option, new_errata_option, where_the_plot_went
from kitgen.cli.options import Command, print_options, tell
from kitgen.cli.output import Printing

hexes_argument = click.argument("labels", metavar="HEX...", nargs=-1, required=True)


def _side_option(side: str, what: str) -> Callable[[Command], Command]:
    return click.option(
        f"--{side}", type=click.IntRange(0), default=0, metavar="N", help=f"Add N {what} to the {side}."
    )


@click.command()
@folder_argument
@_side_option("north", "rows")
@_side_option("south", "rows")
@_side_option("east", "columns")
@_side_option("west", "columns")
@new_errata_option
@print_options
def expand(folder: Path, new_errata: bool, printing: Printing, **sides: int) -> None:
    """Grow a campaign's map, and print a supplement of the new pages.

    No old hex changes. A map can grow to 200 hexes a side, and 20,000 in all.

    \b
    Example:
      kitgen expand output/grey-heron --east 5 --north 2
    """
    if not any(sides.values()):
        raise click.UsageError("Say where to grow, with --north, --south, --east or --west and a number of hexes.")
    with changing(folder, printing, new_errata) as (campaign, news):
        from kitgen.crawl.editing import growing

        hexes = growing.expand(campaign, growing.Growth(**sides))
        news.append(f"Added {len(hexes)} hexes. The map is now {campaign.settings.cols}x{campaign.settings.rows}.")


@click.command()
@folder_argument
@click.argument("labels", metavar="[HEX]...", nargs=-1)
@click.option("--mystery", is_flag=True, help="Roll the plot again, with its own places and factions.")
@click.option("--faction", "factions", multiple=True, metavar="NAME", help="Roll that faction again. Can be repeated.")
@force_option
@new_errata_option
@print_options
def reroll(
    folder: Path,
    labels: tuple[str, ...],
    mystery: bool,
    factions: tuple[str, ...],
    force: bool,
    new_errata: bool,
    printing: Printing,
) -> None:
    """Roll hexes, a faction or the mystery again, with errata.

    A site becomes another site, a settlement another settlement, and a wild hex gets new text. The land stays,
    unless it is classic, and so does whatever you wrote by hand.

    \b
    Example:
      kitgen reroll output/grey-heron 0405 0712
    """
    if not (labels or mystery or factions):
        raise click.UsageError("Say what to roll again: a HEX, --faction NAME or --mystery.")
    with changing(folder, printing, new_errata, force) as (campaign, news):
        from kitgen.crawl.editing import contents, edits, own_words, replotting, subjects, user_input

        for old in {(found := subjects.find_faction(campaign, name)).id: found for name in factions}.values():
            new = replotting.reroll_faction(campaign, old)
            news.append(f"Rolled {new.name} in place of {old.name}.")
            news += ["It takes over that faction's part in the mystery."] * bool(new.part)
        if mystery:
            news.append(f"Rolled the mystery {replotting.reroll_mystery(campaign)}.")
        for hex in user_input.find_hexes(campaign, labels):
            own_words.make_way(campaign, hex, force)
            if not hex.place and hex.written and hex.written.text:
                tell(f"Hex {hex.label} keeps the text that you wrote. To have it rolled, edit it with --text ''.")
            part = hex.part
            contents.reroll(campaign, hex)
            news += where_the_plot_went(campaign, part)
            news.append(f"Rolled {edits.describe(hex)}")


@click.command()
@folder_argument
@hexes_argument
@click.option("--land-only", is_flag=True, help="Show the terrain, and leave any site unfound.")
@click.option("--hide", is_flag=True, help="Take it back: the hexes are unexplored and their sites unfound.")
@print_options
def reveal(folder: Path, labels: tuple[str, ...], land_only: bool, hide: bool, printing: Printing) -> None:
    """Put explored hexes and their sites on the players' map.

    \b
    Example:
      kitgen reveal output/grey-heron 0405 0406 0507
    """
    if land_only and hide:
        raise click.UsageError("--land-only does not go with --hide. Hide the hex, then reveal its land.")
    with changing(folder, printing) as (campaign, news):
        from kitgen.crawl.editing import exploring, user_input

        for hex in user_input.find_hexes(campaign, labels):
            if hide:
                exploring.conceal(hex)
            else:
                exploring.reveal(hex, land_only)
            found = f", and {hex.site.name} is found" if hex.site and hex.site.found else ""
            news.append(f"{hex.label} is {'unexplored' if hide else 'explored'}{found}.")
        if printing["pdf"]:
            news.append(f"The players' new map is {folder / 'players/map.pdf'}")


@click.command()
@folder_argument
@click.option("--force", is_flag=True, help="Undo even if campaign.json has since been changed by hand.")
@print_options
def undo(folder: Path, force: bool, printing: Printing) -> None:
    """Take back the last expand, reroll, edit, reveal or record.

    Run it again to go further back.

    \b
    Example:
      kitgen undo output/grey-heron
    """
    options = options_for(folder, printing)
    from kitgen.crawl.editing.papers import undone
    from kitgen.crawl.storage import store

    with store.locked(folder):
        command, campaign, papers = undone(folder, store.load(folder), options, force)
        publish(campaign, folder, options, papers)
    click.echo(f"Took back the last `{command}`.")
