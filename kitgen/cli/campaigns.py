"""Printing a campaign into its folder, for every command that makes or changes one."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.cli.options import tell
from kitgen.cli.output import Printing, choose_options, summarise

if TYPE_CHECKING:
    from kitgen.games.hexcrawl.campaign.records import Campaign
    from kitgen.press.documents import Document, PrintOptions

LAST_OPTIONS = ".kitgen/options.json"
REMEMBERED = {
    "paper": ("a4", "letter"),
    "ink": ("mono", "colour"),
    "flip": ("short", "long"),
    "large_print": (False, True),
}
PRINTED_FILES = (
    "print-guide.pdf",
    *(f"gm/{name}.pdf" for name in ("book", "book-booklet", "map", "sheets", "handouts", "cards")),
    *(f"players/{name}.pdf" for name in ("map", "sheets")),
    *(f"solo/{name}.pdf" for name in ("book", "book-booklet")),
    "gm/map.svg",
    "players/map.svg",
)


def options_for(folder: Path, printing: Printing) -> "PrintOptions":
    """The options given, and for the rest, those that the kit was last printed with."""
    last: Printing = {}
    with suppress(OSError, ValueError):
        last = dict(json.loads((folder / LAST_OPTIONS).read_bytes()))
    return choose_options(
        {name: last[name] for name, known in REMEMBERED.items() if last.get(name) in known} | printing
    )


def publish(
    campaign: "Campaign",
    folder: Path,
    options: "PrintOptions",
    *,
    documents: Sequence["Document"] = (),
    files: Mapping[str, bytes] = {},
    remove: Sequence[str] = (),
) -> None:
    """Print the kit and any more `documents`, then save it all, with any more `files`, in one step."""
    from kitgen.english import capital
    from kitgen.files import write_files
    from kitgen.games.hexcrawl.campaign import store
    from kitgen.press.documents import Printed

    printed = [Printed(store.FILE, store.encode(campaign), "everything that was rolled: keep it")]
    if options.pdf:
        from kitgen.games.hexcrawl.documents import crawl_kit
        from kitgen.press.printing import print_kit

        kit = crawl_kit(campaign, options)
        printed += print_kit(replace(kit, items=[*kit.items, *documents]), options, tell, reuse=folder)
        printed.append(
            Printed(LAST_OPTIONS, json.dumps({name: getattr(options, name) for name in REMEMBERED}).encode())
        )
        remove = [*remove, *PRINTED_FILES]
    write_files(folder, {**files, **{file.path: file.content for file in printed}}, [folder / name for name in remove])
    summarise(capital(campaign.realm.name), printed, folder)
