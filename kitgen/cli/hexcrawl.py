"""`kitgen hexcrawl` and `kitgen build`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.campaigns import PRINTED_FILES, options_for, publish
from kitgen.cli.options import Command, Named, out_option, print_options, seed_option, tell
from kitgen.cli.output import Printing, choose_options, kit_folder
from kitgen.errors import KitgenError
from kitgen.games.hexcrawl import rules
from kitgen.games.ruleset import RULE_SETS

if TYPE_CHECKING:
    from kitgen.games.hexcrawl.campaign.records import Campaign, OwnTable, Settings
    from kitgen.press.documents import PrintOptions

LAND_OPTIONS = [
    click.option("--size", default="10x10", show_default=True, metavar="COLSxROWS", help="From 3x3 to 100x100."),
    click.option(
        "--land",
        type=Named("natural", "classic"),
        default="natural",
        show_default=True,
        help="Believable geography, or a d6 for each hex.",
    ),
    click.option("--shape", type=Named(*rules.SHAPES), help="Of natural land.  [default: chosen by the seed]"),
    click.option(
        "--terrains",
        default=",".join(rules.DEFAULT_TERRAINS),
        metavar="A,B,C,D",
        help=f"4 to 6 of {', '.join(rules.TERRAINS)}, or your own as NAME:LIKE.  [default: the first six]",
    ),
    click.option(
        "--density",
        type=click.IntRange(0, 100),
        default=rules.SITE_PERCENT,
        show_default=True,
        metavar="PERCENT",
        help="Hexes with a point of interest.",
    ),
    click.option(
        "--season", type=Named(*rules.SEASONS, aliases={"fall": "autumn"}), default="spring", show_default=True
    ),
]
EDITION_OPTIONS = [
    click.option("--detail", type=Named("brief", "full"), help="Brief makes a thinner book.  [default: full]"),
    click.option("--rules", type=Named("none", *RULE_SETS), help="Print in this game's numbers.  [default: none]"),
    click.option("--solo/--no-solo", default=None, help="Add a gamebook, to play the crawl alone."),
    click.option("--cards/--no-cards", default=None, help="Add cards of the encounters, sites and people."),
    click.option("--show-terrain/--hide-terrain", default=None, help="Draw all the terrain on the players' map."),
]
force_option = click.option("--force", is_flag=True, help="Overwrite a different campaign in the output folder.")


def with_options(options: Sequence[Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def land_settings(size: str, terrains: str, shape: str | None, **chosen: Any) -> "Settings":
    from kitgen.games.hexcrawl.campaign.records import Settings
    from kitgen.games.hexcrawl.choices import parse_size, parse_terrains

    (cols, rows), (names, own) = parse_size(size), parse_terrains(terrains)
    if shape and chosen["land"] == "classic":
        raise KitgenError("Classic land has no shape, since each hex is its own d6. Leave out --shape or --land.")
    return Settings(cols=cols, rows=rows, terrains=names, own_terrains=own, shape=shape or "", **chosen)


def _own_tables(paths: Sequence[Path], settings: "Settings", uses: Sequence[str], replace: bool) -> "list[OwnTable]":
    from kitgen.games.hexcrawl.lore.own_tables import adopt
    from kitgen.rolltables.readers.files import read_tables
    from kitgen.rolltables.references import reached_only_by_reference

    tables = []
    for path in dict.fromkeys(paths):
        reading = read_tables(path)
        tables += reading.tables
        for note in (*reading.skipped, *reading.warnings):
            tell(note)
    if not all("=" in use for use in uses):
        raise KitgenError("Write --use as PART=TITLE, such as --use 'Forest encounters=Things in the woods'.")
    named = dict(use.split("=", 1) for use in uses)
    adopted = adopt(tables, settings.own_terrains, named, replace, reached_only_by_reference(tables))
    for own in adopted:
        feeding = f"{'replaces' if own.replaces else 'feeds'} {own.feeds}"
        use = feeding if own.feeds else "typeset in the book" if own.typeset else "kept for the tables that refer to it"
        click.echo(f"Table {own.title!r} ({own.die}): {use}")
    return adopted


def _choose_edition(campaign: "Campaign", edition: dict[str, Any]) -> None:
    from kitgen.games.hexcrawl.rolling import roll_additions

    for name, value in edition.items():
        if value is not None:
            setattr(campaign.settings, name, value)
    roll_additions(campaign)


def _is_another_campaign(campaign: "Campaign", folder: Path) -> bool:
    from kitgen.games.hexcrawl.campaign import store
    from kitgen.games.hexcrawl.campaign.edition import world_of

    if not (folder / store.FILE).exists():
        return False
    try:
        return world_of(store.load(folder)) != world_of(campaign)
    except KitgenError:
        return True


def _publish_new(campaign: "Campaign", folder: Path, options: "PrintOptions", force: bool) -> None:
    from kitgen.games.hexcrawl.campaign import store
    from kitgen.games.hexcrawl.revise.history import LEFT_BY_CHANGES

    with store.locked(folder):
        is_another = _is_another_campaign(campaign, folder)
        if is_another and not force:
            raise KitgenError(
                f"{folder} holds a different or edited campaign. Choose another folder with --out, print that "
                "campaign with `kitgen build`, or overwrite it with --force."
            )
        publish(campaign, folder, options, remove=(*PRINTED_FILES, *LEFT_BY_CHANGES) if is_another else ())


@click.command()
@seed_option
@out_option
@with_options(LAND_OPTIONS)
@click.option(
    "--tables",
    "table_paths",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A file or folder of your own tables. Can be repeated.",
)
@click.option(
    "--use", "uses", multiple=True, metavar="PART=TITLE", help="Feed a part of the crawl from that table of yours."
)
@click.option(
    "--replace", is_flag=True, help="Your tables replace the bundled ones that they feed, and do not just add."
)
@with_options(EDITION_OPTIONS)
@force_option
@print_options
def hexcrawl(
    seed: str,
    out: Path | None,
    table_paths: Sequence[Path],
    uses: Sequence[str],
    replace: bool,
    force: bool,
    printing: Printing,
    **chosen: Any,
) -> None:
    """Roll a hex crawl and print its kit.

    \b
    Example:
      kitgen hexcrawl --seed grey-heron --size 12x10 --paper letter
    """
    options = choose_options(printing)
    from kitgen.games.hexcrawl.campaign.edition import EDITION
    from kitgen.games.hexcrawl.rolling import roll_campaign

    edition = {name: chosen.pop(name) for name in EDITION}
    settings = land_settings(**chosen)
    own_tables = _own_tables(table_paths, settings, uses, replace) if table_paths or uses else []
    tell(f"Rolling {settings.cols}x{settings.rows} hexes")
    campaign = roll_campaign(seed, settings, own_tables)
    _choose_edition(campaign, edition)
    _publish_new(campaign, kit_folder(out, seed), options, force)


@click.command()
@click.argument("kit", type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Print to this folder instead.")
@with_options(EDITION_OPTIONS)
@force_option
@print_options
def build(kit: Path, out: Path | None, force: bool, printing: Printing, **edition: Any) -> None:
    """Print a saved campaign again, from its folder or a pack.

    Options that you leave out stay as they were at its last printing.

    \b
    Example:
      kitgen build output/grey-heron --ink colour --rules ohe
    """
    options = options_for(kit, printing)
    from kitgen.games.hexcrawl.campaign import store

    store.campaign_file(kit)
    if out and out.resolve() != kit.resolve():
        campaign = store.load(kit)
        _choose_edition(campaign, edition)
        _publish_new(campaign, out, options, force)
        return
    with store.locked(kit):
        campaign = store.load(kit)
        _choose_edition(campaign, edition)
        publish(campaign, kit, options)
