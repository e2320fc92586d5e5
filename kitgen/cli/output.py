"""Printing a kit into a folder, and saying what was written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.options import tell
from kitgen.cli.paths import OUTPUT, writable
from kitgen.cli.settings import memory_of
from kitgen.errors import KitgenError

if TYPE_CHECKING:
    from kitgen.files import Content
    from kitgen.press.documents import Kit, Printed, PrintOptions

Printing = dict[str, Any]
ROLLED_FILES = {"campaign.json", "delves.json", "ohe.json", "chaos.json", "spend.json"}
FINISHING = {
    "booklet": "; fold and staple",
    "pocket": "; fold and cut",
    "cards": "; cut out",
    "poster": "; trim at the marks and overlap",
}


def choose_options(printing: Printing, *preloaded: str) -> "PrintOptions":
    """Call this first: it also starts the press warming up, with those modules."""
    if printing["pdf"]:
        from kitgen.press.workers import warm_up

        warm_up(*preloaded)
    from kitgen.press.documents import PrintOptions

    return PrintOptions(**printing)


def kit_folder(out: Path | None, name: str) -> Path:
    from kitgen.files import slug

    return out or writable(OUTPUT / slug(name))


def seed_folder(out: Path | None, seed: str, game: str = "") -> Path:
    """A seed that is not a plain file name gets a tag, since `Grey Heron` and `grey-heron` roll different kits."""
    from zlib import crc32

    name = f"{game}-{seed}" if game else seed
    folder = kit_folder(out, name)
    return folder if out or folder.name == name else folder.with_name(f"{folder.name}-{crc32(name.encode()):08x}")


def save(folder: Path, contents: Mapping[str, "Content"], remove: Sequence[str] = (), is_lone: bool = False) -> None:
    """All or nothing, and no file of the user's is lost. Lone files get no hidden folder beside them."""
    from kitgen.ledgers import write_kit

    for name, copy in write_kit(folder, contents, remove, apart=memory_of(folder), is_lone=is_lone).items():
        tell(f"{name} was not as kitgen left it, so yours is kept as {folder / copy}")


def _refuse_another_game(kit: "Kit", folder: Path) -> None:
    """Games' kits share file names, so one printed over another would leave a mixture."""
    own = ROLLED_FILES.intersection(item.path for item in kit.items)
    if own and (others := sorted(name for name in ROLLED_FILES - own if (folder / name).exists())):
        raise KitgenError(f"{folder} holds another game's kit ({others[0]}). Choose another folder with --out.")


def deliver(kit: "Kit", options: "PrintOptions", folder: Path) -> None:
    from kitgen.ledgers import PRINTED_LEDGER
    from kitgen.press.documents import Document
    from kitgen.press.printing import print_kit

    _refuse_another_game(kit, folder)
    printed = print_kit(kit, options, tell)
    if not printed:
        tell("No file was written, since this makes only PDFs and --no-pdf was given.")
        return
    contents = {file.path: file.content for file in printed}
    is_fillable = any(isinstance(item, Document) and item.forms for item in kit.items)
    save(folder, contents, is_lone=not (len(contents) > 1 or is_fillable or (folder / PRINTED_LEDGER).exists()))
    summarise(kit.title, printed, folder)
    if not options.pdf and (folder / PRINTED_LEDGER).exists():
        tell(f"The PDFs in {folder} are from an earlier run. Leave out --no-pdf to print them again.")


def describe(file: "Printed") -> str:
    """How much paper a file takes, and what to do with it."""
    from kitgen.english import counted, listed

    if not file.sheets:
        return f"{counted(file.pages, 'page')}, for reading on a screen" if file.pages else ""
    bundles = f" in bundles of {listed(map(str, file.signatures))} sheets" if len(file.signatures) > 1 else ""
    paper = f" of {file.paper}" if file.paper else ""
    sides = "both sides" if file.flip else "one side"
    return f"{counted(file.sheets, 'sheet')}{paper}, {sides}{FINISHING.get(file.form, '')}{bundles}"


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
