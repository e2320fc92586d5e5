"""Printing a kit into a folder, and saying what was written."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.options import tell

if TYPE_CHECKING:
    from kitgen.press.documents import Kit, Printed, PrintOptions

Printing = dict[str, Any]
FINISHING = {
    "booklet": "; fold and staple",
    "pocket": "; fold and cut",
    "cards": "; cut out",
    "poster": "; trim at the marks and overlap",
}


def choose_options(printing: Printing) -> "PrintOptions":
    """Call this first: it also starts the press warming up."""
    if printing["pdf"]:
        from kitgen.press.workers import warm_up

        warm_up()
    from kitgen.press.documents import PrintOptions

    return PrintOptions(**printing)


def kit_folder(out: Path | None, name: str) -> Path:
    from kitgen.files import slug

    return out or Path("output", slug(name))


def deliver(kit: "Kit", options: "PrintOptions", folder: Path) -> None:
    from kitgen.files import write_files
    from kitgen.press.printing import print_kit

    printed = print_kit(kit, options, tell)
    write_files(folder, {file.path: file.content for file in printed})
    summarise(kit.title, printed, folder)


def describe(file: "Printed") -> str:
    """How much paper a file takes, and what to do with it."""
    from kitgen.english import counted, listed

    if not file.sheets:
        return f"{counted(file.pages, 'page')}, for reading on a screen" if file.pages else ""
    bundles = f" in bundles of {listed(map(str, file.signatures))} sheets" if len(file.signatures) > 1 else ""
    sides = "both sides" if file.flip else "one side"
    return f"{counted(file.sheets, 'sheet')}, {sides}{FINISHING.get(file.form, '')}{bundles}"


def summarise(title: str, printed: Sequence["Printed"], folder: Path) -> None:
    from kitgen.english import counted
    from kitgen.press.documents import GUIDE

    shown = [file for file in printed if not file.path.startswith(".")]
    click.echo(f"{title}: {counted(len(shown), 'file')} in {folder}")
    width = max((len(file.path) for file in shown), default=0)
    for file in shown:
        how = describe(file)
        click.echo(f"  {file.path:{width}}  {file.about}{f' ({how})' if how else ''}".rstrip())
    if any(file.pages for file in shown):
        flips = [f"; for both sides, flip on the {file.flip} edge" for file in shown if file.flip]
        guide = f" {folder / GUIDE} has the rest." if any(file.path == GUIDE for file in shown) else ""
        click.echo(f"Print at actual size{flips[0] if flips else ''}.{guide}")
