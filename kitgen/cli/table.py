"""`kitgen table`: show, roll, check and print a user's tables, and copy out the bundled ones."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.options import Named, out_option, print_options, seed_option, tell
from kitgen.cli.output import Printing, choose_options, deliver, kit_folder

if TYPE_CHECKING:
    from kitgen.rolltables.model import Reading

MOST_TIMES, MOST_MODIFIER = 10_000, 1_000_000
file_argument = click.argument("file", type=click.Path(exists=True, path_type=Path))
titles_option = click.option("--table", "titles", multiple=True, help="Only the table with this title. Repeatable.")


@click.group()
def table() -> None:
    """Show, roll, check and print your own tables.

    FILE is Markdown, text, CSV, xlsx, ods, Word, HTML, Foundry VTT, Roll20, Hex Describe or Perchance, or a folder.

    \b
    Example:
      kitgen table roll notes.md "Town events"
    """


def _read(file: Path) -> "Reading":
    from kitgen.rolltables.readers.files import read_tables

    reading = read_tables(file)
    for warning in reading.warnings:
        tell(f"Warning: {warning}")
    for guess in reading.guesses:
        tell(f"Note: {guess}")
    return reading


@table.command()
@file_argument
@titles_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def show(file: Path, titles: tuple[str, ...], as_json: bool) -> None:
    """Show what was read, and what was skipped and why.

    \b
    Example:
      kitgen table show encounters.xlsx
    """
    from kitgen.rolltables import listing

    reading = _read(file)
    tables = listing.chosen(reading.tables, titles)
    click.echo(listing.as_json(tables) if as_json else listing.as_text(tables))
    for note in reading.skipped:
        tell(f"Skipped: {note}")


@table.command()
@file_argument
@click.argument("title", required=False)
@titles_option
@click.option("--times", "--count", "-n", type=click.IntRange(1, MOST_TIMES), default=1, help="How many rolls.")
@click.option("--no-repeats", is_flag=True, help="Give no row twice. Tables that it refers to may still repeat.")
@click.option(
    "--modifier",
    type=click.IntRange(-MOST_MODIFIER, MOST_MODIFIER),
    default=0,
    metavar="N",
    help="Add this to each roll, as in +2 or -1. Past either end you get the row at that end. On a d66, 16 + 1 is 21.",
)
@click.option("--each-column", is_flag=True, help="Roll for each column apart, skipping blank cells.")
@seed_option
def roll(file: Path, title: str | None, titles: tuple[str, ...], times: int, seed: str, **picking: Any) -> None:
    """Roll on a table, following its references.

    With no title, it rolls on each table that is not a subtable of another.

    \b
    Example:
      kitgen table roll notes.md "Town events" --times 3 --seed grey-heron
    """
    from kitgen.rolltables.listing import rolled
    from kitgen.rolltables.picking import Picking

    lines, unknown = rolled(_read(file).tables, (title, *titles) if title else titles, times, seed, Picking(**picking))
    click.echo("\n".join(lines))
    for name in unknown:
        tell(f'Warning: there is no table "{name}", so its name was printed.')


@table.command()
@file_argument
@click.pass_context
def check(context: click.Context, file: Path) -> None:
    """Find gaps, overlaps, wrong dice, missing references, cycles and mistakes in stories.

    The exit status is 1 if there is a fault.

    \b
    Example:
      kitgen table check my-tables/
    """
    from kitgen.crawl.stocking.own_tables import story_tables
    from kitgen.crawl.stories.faults import story_faults
    from kitgen.crawl.stories.slot_names import slot_test
    from kitgen.crawl.stories.story import read_stories
    from kitgen.english import counted
    from kitgen.rolltables.checks import check_references
    from kitgen.rolltables.readers.files import read_tables

    reading = read_tables(file)
    stories = read_stories(story_tables(reading.tables))
    findings = check_references(reading.tables, slot_test(stories))
    faults = [*reading.warnings, *findings.faults, *map(str, story_faults(stories))]
    for kind, lines in (("Skipped", reading.skipped), ("Note", reading.guesses + findings.remarks), ("Fault", faults)):
        for line in lines:
            click.echo(f"{kind}: {line}")
    click.echo(f"{counted(len(reading.tables), 'table')}, {counted(len(faults), 'fault') if faults else 'no faults'}.")
    context.exit(1 if faults else 0)


@table.command("print")
@file_argument
@titles_option
@click.option(
    "--as",
    "form",
    type=Named("booklet", "screen"),
    default="booklet",
    help="A screen is wide sheets of three columns.",
    show_default=True,
)
@click.option("--title", help="[default: the file's name]")
@out_option
@print_options
def print_tables(
    file: Path, titles: tuple[str, ...], form: str, title: str | None, out: Path | None, printing: Printing
) -> None:
    """Typeset the tables as a booklet or a referee's screen.

    \b
    Example:
      kitgen table print notes.md --title "Town tables" --as screen
    """
    options = choose_options(printing)
    from kitgen.rolltables.listing import chosen, with_subtables
    from kitgen.rolltables.readers.titles import file_title
    from kitgen.sheets.tablebook.documents import table_kit

    tables = _read(file).tables
    title = title or file_title(str(file.resolve()))
    kit = table_kit(title, with_subtables(chosen(tables, titles), tables), form == "screen", options)
    deliver(kit, options, kit_folder(out, f"tables-{title}"))


@table.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def copy(folder: Path) -> None:
    """Copy out the hex crawl's bundled tables, to start your own from.

    A file that is already there is left as it is.

    \b
    Example:
      kitgen table copy my-tables
    """
    from kitgen.english import counted
    from kitgen.files import write_files
    from kitgen.rolltables.library import bundled_folder

    root = bundled_folder()
    sources = {path.relative_to(root / "hexcrawl").as_posix(): path for path in sorted(root.glob("hexcrawl/**/*.md"))}
    sources["bynames.md"] = root / "names" / "bynames.md"
    new = {name: path.read_bytes() for name, path in sources.items() if not os.path.lexists(folder / name)}
    write_files(folder, new)
    kept = f", and left {len(sources) - len(new)} that were already there" if len(new) < len(sources) else ""
    click.echo(f"Copied {counted(len(new), 'file')} to {folder}{kept}.")
