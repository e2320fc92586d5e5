"""Obsidian links to a table by note and block id. A campaign saves only titles, so the links become titles."""

import re
from pathlib import PurePath

from kitgen.rolltables.library import distinct_titles
from kitgen.rolltables.model import Table, title_key

LINK = re.compile(r"\[([^\[\]^|]*)\^([^\[\]^.|]*)(\.[^\[\]]*)?\]")
"""As `inline` leaves it: `[Note^block]`, perhaps with `.Column`."""


def resolve_links(tables: list[Table]) -> None:
    titles: dict[tuple[str, str], str] = {}
    for table, title in zip(tables, distinct_titles(tables), strict=True):
        for block in (title_key(table.anchor), ""):
            titles.setdefault((_note(table), block), title)
            titles.setdefault(("", block), title)
    del titles["", ""]
    for table in tables:
        for row in table.rows:
            for column, cell in row.cells.items():
                if "^" in cell:
                    row.cells[column] = _resolved(cell, _note(table), titles)


def _note(table: Table) -> str:
    return title_key(PurePath(table.source).stem)


def _resolved(cell: str, own_note: str, titles: dict[tuple[str, str], str]) -> str:
    def title(link: re.Match[str]) -> str:
        note, block = title_key(link[1]) or own_note, title_key(link[2])
        found = titles.get((note, block)) or titles.get(("", block)) or link[2].replace("-", " ") or link[1]
        return f"[{found}{link[3] or ''}]"

    return LINK.sub(title, cell)
