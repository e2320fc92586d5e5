"""Room that lettering must leave in every hex, so that its terrain can still be told."""

from functools import cache
from math import ceil

from kitgen.crawl.maps.geometry import RADIUS, ROW, cell_at, cells_in, centre
from kitgen.crawl.maps.scatter import SMALLEST_ROOM, spots
from kitgen.crawl.maps.views import Tile
from kitgen.crawl.model.grid import Cell
from kitgen.draw.space import Box, Space

LABEL_MARGIN = 2.1
"""A label takes a little more than its own box."""
ACROSS, UP = SMALLEST_ROOM[0] / 2, SMALLEST_ROOM[1] / 2


@cache
def _inner_spots() -> list[complex]:
    return [0.9 * offset for offset in spots(61) if cell_at(centre((1, 1)) + 0.99 * offset) == (1, 1)]


class Clearings:
    def __init__(self, tiles: dict[Cell, Tile], space: Space) -> None:
        """`space` holds the lines, numbers and icons."""
        self.tiles, self.space = tiles, space
        self._first: dict[Cell, int] = {}
        self._left: dict[Cell, list[complex]] = {}

    def of(self, cell: Cell) -> list[complex]:
        """The middles of the places where a small symbol would fit, well inside the hex. They overlap."""
        if cell not in self._left:
            tile, middle = self.tiles.get(cell), centre(cell)
            rooms = [middle + offset for offset in _inner_spots()] if tile and tile.terrain and not tile.wet else []
            self._left[cell] = [
                at
                for at in rooms
                if self.space.is_free((at.real - ACROSS, at.imag - UP, at.real + ACROSS, at.imag + UP))
            ]
            self._first[cell] = len(self._left[cell])
        return self._left[cell]

    def _without(self, boxes: list[Box]) -> dict[Cell, list[complex]]:
        left: dict[Cell, list[complex]] = {}
        for box in boxes:
            x, y, far_x, far_y = box.grown(LABEL_MARGIN)
            west, north, east, south = x - ACROSS, y - UP, far_x + ACROSS, far_y + UP
            for cell in cells_in(Box(x - RADIUS, y - ROW / 2, far_x + RADIUS, far_y + ROW / 2)):
                rooms = left[cell] if cell in left else self.of(cell)
                left[cell] = [at for at in rooms if not (west <= at.real <= east and north <= at.imag <= south)]
        return left

    def allow(self, boxes: list[Box], share: float) -> bool:
        """Whether every hex would keep that share of its room, and at least one place."""
        return all(
            len(rooms) >= min(len(self._left[cell]), ceil(share * self._first[cell]))
            for cell, rooms in self._without(boxes).items()
        )

    def take(self, boxes: list[Box]) -> None:
        self._left |= self._without(boxes)
