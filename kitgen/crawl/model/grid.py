"""Flat-topped hexes, with even columns half a hex lower. Columns and rows count from 1."""

import re
from collections.abc import Iterator
from functools import cache

Cell = tuple[int, int]
DIRECTIONS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
LABEL = r"(?:W?\d{2,3}\.N?\d{2,3}|\d{4})"
LARGE_MAP = 1200
"""In hexes. Printing one needs all the memory that each stage can give back."""


def label_of(cell: Cell) -> str:
    """`0405`; outside 0 to 99 a dot parts column from row, and W and N stand for minus: `W02.05`, `100.N01`."""
    col, row = cell
    if 0 <= col <= 99 and 0 <= row <= 99:
        return f"{col:02}{row:02}"
    return f"{'W' * (col < 0)}{abs(col):02}.{'N' * (row < 0)}{abs(row):02}"


@cache
def cell_of(label: str) -> Cell:
    """Raises ValueError if it is no label."""
    if not re.fullmatch(LABEL, label):
        raise ValueError(label)
    col, row = label.split(".") if "." in label else (label[:2], label[2:])
    return int(col.replace("W", "-")), int(row.replace("N", "-"))


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """In the order of DIRECTIONS."""
    col, row = cell
    upper = row - col % 2
    return (
        (col, row - 1),
        (col + 1, upper),
        (col + 1, upper + 1),
        (col, row + 1),
        (col - 1, upper + 1),
        (col - 1, upper),
    )


def _offset(start: Cell, end: Cell) -> tuple[int, int]:
    """Columns east, and half hexes south."""
    return end[0] - start[0], 2 * (end[1] - start[1]) + start[0] % 2 - end[0] % 2


def distance(start: Cell, end: Cell) -> int:
    east, south = map(abs, _offset(start, end))
    return east + max(0, south - east) // 2


def bearing(start: Cell, end: Cell) -> str:
    """The nearest of the eight compass points."""
    east, south = _offset(start, end)
    # A column is √3 half hexes wide, and tan² 22.5° is 0.1716.
    across, down = 3 * east * east, south * south
    north_south = "" if down * 10_000 < across * 1716 else "south" if south > 0 else "north"
    east_west = "" if across * 10_000 < down * 1716 else "east" if east > 0 else "west"
    return "-".join(filter(None, (north_south, east_west)))


def within(centre: Cell, radius: int) -> list[Cell]:
    """The other cells up to `radius` away, nearest first."""
    col, row = centre
    return [(col + east, row + south) for east, south in _steps_within(col % 2, radius)]


@cache
def _steps_within(col: int, radius: int) -> list[Cell]:
    return [(x - col, y) for reach in range(1, radius + 1) for x, y in ring((col, 0), reach)]


def ring(centre: Cell, radius: int) -> Iterator[Cell]:
    """The cells exactly `radius` away, which is at least 1."""
    cell = centre[0], centre[1] - radius
    for side in range(6):
        for _ in range(radius):
            yield cell
            cell = neighbours(cell)[(side + 2) % 6]
