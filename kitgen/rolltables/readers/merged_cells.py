"""Cells of a workbook that are merged down several rows."""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from kitgen.rolltables.readers.rolls import parse_roll

Span = tuple[tuple[int, int], tuple[int, int]]
"""The first and last row and column, from 0."""
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def fill_down(rows: list[list[str]], spans: Iterable[Span]) -> None:
    """A merged result belongs to every row beside it. A merged roll is one row, so it is not repeated."""
    for (top, left), (bottom, _) in spans:
        if top >= len(rows) or left >= len(rows[top]):
            continue
        cell = rows[top][left]
        if not parse_roll(cell) or (left and rows[top][left - 1]):
            for row in filter(any, rows[top + 1 : bottom + 1]):
                row[left] = cell


def ods_spans(content: bytes) -> dict[str, list[Span]]:
    """By sheet, from `content.xml`, since calamine gives them only for Excel's files."""
    if b"number-rows-spanned" not in content:
        return {}
    sheets = ElementTree.fromstring(content).iter(f"{ODS}table")
    return {sheet.get(f"{ODS}name", ""): list(_spans(sheet)) for sheet in sheets}


def _spans(sheet: ElementTree.Element) -> Iterator[Span]:
    top = 0
    for row in sheet.iter(f"{ODS}table-row"):
        left = 0
        for cell in row:
            across = int(cell.get(f"{ODS}number-columns-repeated", 1))
            if (down := int(cell.get(f"{ODS}number-rows-spanned", 1))) > 1:
                yield (top, left), (top + down - 1, left)
            left += across
        top += int(row.get(f"{ODS}number-rows-repeated", 1))
