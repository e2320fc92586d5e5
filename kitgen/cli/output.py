"""Printing a kit into a folder, and saying what was written."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.options import tell

if TYPE_CHECKING:
    from kitgen.press.documents import Kit, Printed, PrintOptions

Printing = dict[str, Any]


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


def summarise(title: str, printed: Sequence["Printed"], folder: Path) -> None:
    from kitgen.english import counted

    shown = [file for file in printed if not file.path.startswith(".")]
    click.echo(f"{title}: {counted(len(shown), 'file')} in {folder}")
    width = max((len(file.path) for file in shown), default=0)
    for file in shown:
        amount = counted(file.sheets, "sheet") if file.sheets else counted(file.pages, "page") if file.pages else ""
        how = ", ".join(filter(None, (amount, file.how)))
        click.echo(f"  {file.path:{width}}  {file.about}{f' ({how})' if how else ''}".rstrip())
