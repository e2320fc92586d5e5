"""Saddle-stitched booklets: two pages to each side of a sheet, folded together and stapled."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from kitgen.press.documents import PAGES_PER_FOLDED_SHEET

MOST_SHEETS_STAPLED = 16


class Side(NamedTuple):
    pages: tuple[int, int]
    """On the left and the right, counting from 0."""
    is_upside_down: bool


def signatures(pages: int, most_sheets: int = MOST_SHEETS_STAPLED) -> list[int]:
    """The sheets in each bundle that is folded on its own: as few bundles as will staple, of even thickness."""
    sheets = ceil(pages / PAGES_PER_FOLDED_SHEET)
    count = ceil(sheets / most_sheets)
    return [sheets // count + (number < sheets % count) for number in range(count)]


def sides_of(bundles: Sequence[int], flip: str) -> list[Side]:
    """Fronts and backs in turn, from the outside of each bundle in."""
    sides, first = [], 0
    for sheets in bundles:
        last = first + sheets * PAGES_PER_FOLDED_SHEET - 1
        for side in range(2 * sheets):
            pages = (first + side, last - side) if side % 2 else (last - side, first + side)
            # The sheets lie wide, so one turned on its long edge comes back upside down.
            sides.append(Side(pages, side % 2 == 1 and flip == "long"))
        first = last + 1
    return sides
