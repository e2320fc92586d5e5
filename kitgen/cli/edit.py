"""`kitgen edit`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.changing import changing, folder_argument, force_option, new_errata_option, where_the_plot_went
from kitgen.cli.options import Named, print_options, tell
from kitgen.cli.output import Printing
from kitgen.crawl.model.rules import SETTLEMENT_SIZES
from kitgen.errors import KitgenError

if TYPE_CHECKING:
    from kitgen.crawl.model.records import Campaign


def _from_editor(folder: Path, what: str) -> str:
    from kitgen.cli.show import entry_text
    from kitgen.crawl.storage import store

    shown = entry_text(store.load(folder), what)
    return click.edit(shown, extension=".md", require_save=False) or ""


@contextmanager
def _page(folder: Path, what: str, file: Path | None, editor: bool) -> Iterator[tuple[str, str] | None]:
    """The Markdown and where it came from. What was typed in an editor is kept in a file if it cannot be saved."""
    if file:
        from kitgen.rolltables.readers.decoding import read_text

        yield read_text(file, tell), str(file)
    elif editor:
        from itertools import count

        text = _from_editor(folder, what)
        draft = next(path for number in count(1) if not (path := folder / f"draft-{number}.md").exists())
        try:
            yield text, str(draft)
        except BaseException:
            draft.write_text(text, encoding="utf-8")
            tell(f"Your words are in {draft}. Mend them there, and read them back with --from.")
            raise
    else:
        yield None


def _change_hex(campaign: "Campaign", label: str, changes: dict[str, Any], force: bool) -> list[str]:
    from kitgen.crawl.editing import edits

    hex = campaign.by_label[label]
    written, part = edits.own_writing(hex), hex.part
    edits.edit_hex(campaign, hex, edits.Edit(**changes, force=force))
    news = [*(where_the_plot_went(campaign, part) if not hex.part else []), f"Changed {edits.describe(hex)}"]
    for what, was in written.items():
        if was not in edits.own_writing(hex).get(what, ""):
            news.append(f"Your earlier {what} is gone (`kitgen undo` brings it back): {was}")
    return news


def _check_usage(what: str | None, renames: bool, changes_a_hex: bool, sources: int) -> None:
    if sources > 1:
        raise click.UsageError("--from does not go with --editor. Give one of them.")
    if (changes_a_hex or sources) and what is None:
        raise click.UsageError("Say which hex to change, after the folder: kitgen edit DIR 0405 ...")
    if not (changes_a_hex or sources) and (what is not None or not renames):
        raise click.UsageError("Say what to change: a HEX with an option such as --name, or --rename OLD NEW alone.")


@click.command()
@folder_argument
@click.argument("what", metavar="[HEX]", required=False)
@click.option(
    "--from",
    "file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Read its entry from Markdown, as `kitgen show` gives it. HEX may also be mystery, realm or a faction.",
)
@click.option("--editor", is_flag=True, help="The same, in your text editor.")
@click.option("--terrain", metavar="TERRAIN", help="Rivers and roads through the hex are repaired.")
@click.option("--name", help="Of its site or settlement, or of the hex itself.")
@click.option("--text", help="In place of a wild hex's text, or after a site's or settlement's.")
@click.option(
    "--note", help="Ends its entry, in place of any earlier note. An empty name, text or note takes yours away."
)
@click.option(
    "--site", metavar="KIND|any|own|none", help="Roll a new site there, make one to write yourself, or remove it."
)
@click.option("--settlement", type=Named(*SETTLEMENT_SIZES, "none"), help="Found, resize or remove a settlement.")
@click.option("--home", is_flag=True, help="Move home there, and found a town if there is none.")
@click.option("--picture", metavar="FILE", help="A PNG, JPEG or PDF as the place's scene. '' takes it away.")
@click.option("--plan", is_flag=True, help="The picture is its plan, and not its scene.")
@click.option("--page", type=click.IntRange(1), metavar="N", help="The page of the PDF, if not the first.")
@click.option(
    "--rename",
    "renames",
    nargs=2,
    multiple=True,
    metavar="OLD NEW",
    help="Rename the realm, or a region, river, road, place, faction, person or item. Needs no HEX. Repeatable.",
)
@force_option
@new_errata_option
@print_options
def edit(
    folder: Path,
    what: str | None,
    file: Path | None,
    editor: bool,
    picture: str | None,
    plan: bool,
    page: int | None,
    renames: tuple[tuple[str, str], ...],
    force: bool,
    new_errata: bool,
    printing: Printing,
    **changes: Any,
) -> None:
    """Change a hex, an entry or a name, and print the errata.

    \b
    Examples:
      kitgen edit output/grey-heron 0405 --terrain swamp --note "The party burnt the inn."
      kitgen edit output/grey-heron --rename "the Salt Ledger" "the Red Hand"
    """
    changes_a_hex = picture is not None or any(value not in (None, False) for value in changes.values())
    if (plan or page) and picture is None:
        raise click.UsageError("--plan and --page go with --picture FILE.")
    _check_usage(what, bool(renames), changes_a_hex, bool(file) + editor)
    with _page(folder, what or "", file, editor) as typed, changing(folder, printing, new_errata, force) as state:
        from kitgen.crawl.editing import edits, subjects

        campaign, news = state
        for old, new in renames:
            edits.rename(campaign, old, new)
            news.append(f"Renamed {old} to {new}")
        key = "" if what is None else subjects.find_entry(campaign, what)
        if changes_a_hex:
            if key not in campaign.by_label:
                raise KitgenError(f"{what} is not a hex, so it can be changed only with --from or --editor.")
            news += _change_hex(campaign, key, changes, force)
        if picture is not None:
            from kitgen.crawl.editing.own_pictures import set_picture

            set_picture(campaign, campaign.by_label[key], Path(picture).expanduser() if picture else None, page, plan)
        if typed:
            from kitgen.crawl.editing.rewriting import rewrite

            said = f"Changed {edits.describe(campaign.by_label[key])}" if changes_a_hex else None
            news += [f"Read your entry for {what}.", *rewrite(campaign, key, *typed)]
            if said in news:  # The entry's title may have renamed the place.
                news[news.index(said)] = f"Changed {edits.describe(campaign.by_label[key])}"
