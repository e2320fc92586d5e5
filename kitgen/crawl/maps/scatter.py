"""Strewing terrain symbols over whatever room the lines, icons and lettering have left."""

from cmath import rect
from collections.abc import Callable
from functools import cache
from math import pi, sin
from typing import NamedTuple

from kitgen.crawl.maps.geometry import ROW, cell_at, centre
from kitgen.crawl.maps.layers import Layers
from kitgen.crawl.maps.palette import Palette
from kitgen.crawl.maps.symbols import SYMBOLS, own_mark, stock
from kitgen.crawl.maps.views import Tile
from kitgen.crawl.model.grid import Cell, neighbours
from kitgen.draw.pen import Tremor, tremor
from kitgen.draw.space import Box, Space


class Cover(NamedTuple):
    symbols: tuple[str, ...]
    per_hex: int
    rise: float
    """How far a symbol's middle is above its foot."""
    sizes: tuple[float, ...] = (1,)
    """Tried in turn until one fits."""
    fewest: int = 3
    """A hex with fewer is searched for room for small ones."""


COVERS = {
    "plains": Cover(("grass",), 7, 1, fewest=2),
    "farmland": Cover(("field", "field", "grass"), 9, 3),
    "forest": Cover(("tree",), 21, 5, (1, 0.75)),
    "mixed forest": Cover(("tree", "fir", "tree"), 21, 5, (1, 0.75)),
    "fir forest": Cover(("fir",), 21, 5, (1, 0.75)),
    "mountains": Cover(("peak",), 6, 7, (0.95, 0.7, 0.52)),
    "swamp": Cover(("reeds", "reeds", "reeds", "pool"), 12, 2, (1, 0.7)),
    "desert": Cover(("dune", "sand"), 9, 2, (1, 0.7)),
    "water": Cover(("wave",), 3, 0, fewest=1),
    "hills": Cover(("hill",), 7, 4, (1, 0.7)),
    "jungle": Cover(("thicket", "palm"), 19, 5, (0.95, 0.7)),
    "tundra": Cover(("frost",), 7, 2, (1, 0.75)),
}
LATTICES = {i * i + i * j + j * j: i + j * rect(1, pi / 3) for i in range(1, 6) for j in range(i + 1)}
SMALLEST_ROOM = 10, 7.5
"""For a symbol that can still be read."""
BROAD = 1.3
"""At this grain a hex has room for only one peak."""
SUMMITS = (16j, 1.25), (16j, 1.05), (-7 + 19j, 0.95), (7 + 19j, 0.95), (14j, 0.85)
"""Where a hex's great peak may stand, and its size."""


@cache
def spots(count: float) -> list[complex]:
    """About so many points in a hex, on a lattice that runs on unbroken into the next hex."""
    step = ROW * 1j / LATTICES[min(LATTICES, key=lambda number: abs(number - count))]
    sides = [rect(1, pi * (side / 3 + 0.5)) for side in range(6)]
    points = [step * (i + j * rect(1, pi / 3)) + 0.7 + 2.1j for i in range(-7, 8) for j in range(-7, 8)]
    return [point for point in points if all((point / side).real < ROW / 2 for side in sides)]


class Scatter:
    def __init__(self, layers: Layers, space: Space, palette: Palette, grain: float, density: float = 1) -> None:
        """`grain` scales the symbols, and thins them to match."""
        self.layers, self.space, self.palette, self.grain, self.density = layers, space, palette, grain, density

    def _stamp(self, name: str, foot: complex, size: float, pick: float) -> bool:
        x, y, is_free = foot.real, foot.imag, self.space.is_free
        for left, top, right, bottom in SYMBOLS[name].covers:
            if not is_free((x + left * size, y + top * size, x + right * size, y + bottom * size)):
                return False
        variants = stock(name, self.palette)
        self.layers.stamp("terrain", variants[int(pick * 997) % len(variants)], x, y, round(size, 2))
        return True

    def fill(self, middle: complex, cover: Cover, shake: Tremor) -> list[complex]:
        """Returns where the symbols stand."""
        grain, feet = self.grain, []
        count = cover.per_hex * self.density / grain**2
        if count < abs(shake()):
            return []
        offsets = spots(count)
        stray = 0.24 * ROW / len(offsets) ** 0.5
        if cover.symbols == ("peak",) and grain < BROAD:
            for offset, size in SUMMITS:
                foot = middle + offset + complex(3 * shake(), 1.5 * shake())
                if self._stamp("peak", foot, size * min(1, 1.07 * grain) * (1 + 0.08 * shake()), shake()):
                    feet.append(foot)
                    offsets = [offset for offset in offsets if abs(offset - 2j) > 13 * grain]
                    cover = cover._replace(sizes=(0.8, 0.58))
                    break
        for offset in offsets:
            foot = middle + offset + complex(stray * shake(), stray * shake() + cover.rise * grain)
            pick, scale = shake(), grain * (1 + 0.12 * shake())
            name = cover.symbols[int(pick * 101) % len(cover.symbols)]
            for size in cover.sizes:
                if self._stamp(name, foot, size * scale, pick):
                    feet.append(foot)
                    break
        for size, most in ((0.8, len(offsets) - 1), (0.58, 1)):
            wanted = min(cover.fewest, most)
            self._squeeze(middle, cover, size * cover.sizes[-1] * grain, wanted, feet, shake)
        return feet

    def fill_clearings(self, name: str, rooms: list[complex], feet: list[complex], wanted: int) -> None:
        """Small symbols in the room that the lettering left, until there are as many as `wanted`."""
        covers = SYMBOLS[name].covers
        whole = Box.holding(
            complex(x, y) for left, top, right, bottom in covers for x, y in ((left, top), (right, bottom))
        )
        size = min(1, 1.3 * SMALLEST_ROOM[0] / whole.width, 1.1 * SMALLEST_ROOM[1] / whole.height)
        for room in rooms:
            foot = room - whole.middle * size
            if len(feet) < wanted and all(abs(foot - other) > 9 for other in feet):
                feet.append(foot)
                self.layers.stamp("terrain", stock(name, self.palette)[0], foot.real, foot.imag, round(size, 2))

    def _squeeze(
        self, middle: complex, cover: Cover, size: float, wanted: int, feet: list[complex], shake: Tremor
    ) -> None:
        """Look harder for room in a crowded hex, so that its terrain can still be told."""
        for offset in spots(37):
            if len(feet) >= wanted:
                return
            foot = middle + 0.85 * offset + 0.5j * cover.rise
            apart = all(abs(foot - other) > 11 * self.grain for other in feet)
            if apart and self._stamp(cover.symbols[0], foot, size, shake()):
                feet.append(foot)

    def mark(self, middle: complex, number: int, size: float = 1) -> None:
        """Put a user's terrain's mark as near the hex's left corner as it will go."""
        for offset in sorted(spots(49), key=lambda offset: abs(offset + 17)):
            x, y = middle.real + 0.85 * offset.real, middle.imag + 0.85 * offset.imag
            if self.space.is_free(sides := Box.around(complex(x, y), 9 * size, 9 * size)):
                self.space.take(sides)
                self.layers.stamp("places", own_mark(number, self.palette), x, y, size)
                return


def cover_of(cell: Cell, tiles: dict[Cell, Tile], climate: float) -> Cover:
    """Fields lie round settlements, and firs grow by mountains and in broad belts set by `climate`."""
    tile = tiles[cell]
    if tile.like == "plains" and tile.settlement:
        return COVERS["farmland"]
    if tile.like == "forest":
        cold = sum(tiles[other].like in ("mountains", "tundra") for other in neighbours(cell) if other in tiles)
        chill = 0.6 * cold + sin(0.35 * cell[1] + 0.15 * cell[0] + 3 * climate)
        return COVERS["fir forest" if chill > 0.9 else "mixed forest" if chill > 0.1 else "forest"]
    return COVERS[tile.like] if tile.terrain else COVERS[tile.like]._replace(fewest=0)


def strew(
    scatter: Scatter,
    key: str,
    tiles: dict[Cell, Tile],
    own_terrains: tuple[str, ...],
    clearings: Callable[[Cell], list[complex]],
) -> None:
    for cell, tile in tiles.items():
        if tile.terrain in own_terrains:
            scatter.mark(centre(cell), own_terrains.index(tile.terrain))
    climate = tremor(key, "climate")()
    for cell, tile in tiles.items():
        if tile.like:
            cover = cover_of(cell, tiles, climate)
            feet = scatter.fill(centre(cell), cover, tremor(key, *cell, "terrain"))
            inside = [foot for foot in feet if cell_at(foot - 3j) == cell and cell_at(foot) == cell]
            if len(inside) < cover.fewest and scatter.grain < BROAD:
                wanted = len(feet) - len(inside) + cover.fewest - (cover.symbols == ("peak",) and bool(inside)) * 2
                scatter.fill_clearings(
                    cover.symbols[-1] if tile.like == "plains" else cover.symbols[0], clearings(cell), feet, wanted
                )
