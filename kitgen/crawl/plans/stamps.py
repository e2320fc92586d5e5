"""Small drawings that every floor plan shares. They are measured in squares, round their origin."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, product
from math import cos, pi, sin
from typing import NamedTuple

from kitgen.crawl.plans.creatures import CREATURES
from kitgen.crawl.plans.outlines import Polygon, along
from kitgen.crawl.plans.overhead import OVERHEAD
from kitgen.crawl.plans.symbols import FROM_ABOVE, FROM_THE_SIDE
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point
from kitgen.draw.pen import trace
from kitgen.draw.space import Box

PATCH = 0.72
"""The width of a patch of hatching. Patches interlock, and repeat after PERIOD."""
PERIOD = 4
FINE = 0.055
WEIGHTS = {"b": 1.05, "n": 0.48, "f": 0.4}
CIRCLE, SHAPE = re.compile(r"C([^A-Z]*)"), re.compile(r"[MOR][^MOR]*")


class Inks(NamedTuple):
    floor: str = WHITE
    grid: str = "#c4c4c4"
    water: str = "#dcdcdc"
    stone: str = "#d0d0d0"
    timber: str = WHITE
    leaves: str = WHITE
    gold: str = WHITE
    depth: str = "#555555"
    land: str = "#f2f2f2"
    mud: str = "#e6e6e6"
    shadow: str = "#e2e2e2"
    line: str = BLACK


MONO = Inks()
COLOUR = Inks(
    floor="#fdf8ea",
    grid="#cfc2a3",
    water="#bcdbe8",
    stone="#cfc8bb",
    timber="#e2c596",
    leaves="#c3d6a0",
    gold="#f0cf62",
    depth="#4d463f",
    land="#eef2df",
    mud="#e0d0b4",
    shadow="#ebe1ca",
)


def path_of(polygons: Iterable[Polygon]) -> Path:
    path = Path()
    for polygon in polygons:
        path.polygon(polygon)
    return path


def outlined(path: Path, fill: str | None = WHITE, width: float = FINE) -> Drawing:
    drawing = Drawing()
    drawing.shape(path, fill=fill, stroke=BLACK, width=width)
    return drawing


@cache
def _layers(name: str, from_the_side: bool) -> tuple[list[tuple[str, list[Path]]], Box]:
    view = FROM_THE_SIDE if from_the_side else FROM_ABOVE
    creature = CREATURES.get(name) if from_the_side else OVERHEAD.get(name, CREATURES.get(name))
    data = view.get(name) or (creature() if creature else FROM_ABOVE[name])
    layers = []
    for layer in CIRCLE.sub(r"O\1", data).split("|"):
        shapes = SHAPE.findall(layer[2:]) if layer[0].isupper() else [layer[2:]]
        layers.append((layer[0], [trace(shape) for shape in shapes]))
    steps = (step for _, paths in layers for path in paths for step in path.steps)
    return layers, Box.holding(complex(*numbers[-2:]) for _, numbers in steps if numbers)


def size_of(name: str, from_the_side: bool = False) -> complex:
    box = _layers(name, from_the_side)[1]
    return complex(box.width, box.height) / 10


def symbol(name: str, inks: Inks, from_the_side: bool = False, scale: float = 1) -> Drawing:
    """Centred on its origin, with its size in squares. Its lines are fine enough to be stamped at that scale."""
    return _symbol(name, inks, from_the_side, 1 if scale < 1.35 else 1.5 if scale < 2 else 2.1)


@cache
def _symbol(name: str, inks: Inks, from_the_side: bool, fineness: float) -> Drawing:
    fills = {"w": WHITE, "k": inks.line, "a": inks.water, "g": inks.stone, "t": inks.timber, "l": inks.leaves}
    fills |= {"y": inks.gold, "d": inks.depth}
    art, (layers, box) = Drawing(), _layers(name, from_the_side)
    for letter, paths in layers:
        width, fill = WEIGHTS.get(letter, 10 * FINE) / fineness, fills.get(letter.lower())
        if letter.isupper():
            for path in paths:
                art.shape(path, stroke=inks.line, width=2.4 * width)
            for path in paths:
                art.shape(path, fill=fill)
        elif letter != "f" or fineness > 1:
            art.shape(paths[0], fill=fill, stroke=inks.line, width=width)
    stamp = Drawing(box.width / 10, box.height / 10)
    stamp.place(art, -box.middle.real / 10, -box.middle.imag / 10, scale=0.1)
    return stamp


def shade_round(drawing: Drawing, floors: list[Polygon], *, stipple: bool, clear: list[Box]) -> None:
    """Hatch or stipple a band of ground outside the walls, except in the boxes that are to stay clear."""
    patches = {
        (int((x + east * out) // PATCH), int((y + south * out) // PATCH))
        for floor in floors
        for x, y, east, south in along([*floor, floor[0]], 0.6)
        for out in ((0.2, 0.5) if stipple or sin(1.3 * x) + sin(1.1 * y) > 0.2 else (0.25,))
    }
    for box in clear:
        cols, rows = (range(round(box[side] / PATCH), round(box[side + 2] / PATCH)) for side in (0, 1))
        patches.difference_update(product(cols, rows))
    patch = _stipple if stipple else _hatch
    for col, row in sorted(patches):
        drawing.place(patch(col % PERIOD, row % PERIOD), col * PATCH, row * PATCH)


def _corner(col: int, row: int, east: int, south: int) -> Point:
    stream = Stream("patch corner", (col + east) % PERIOD, (row + south) % PERIOD)
    return (east + stream.uniform(-0.22, 0.22)) * PATCH, (south + stream.uniform(-0.22, 0.22)) * PATCH


@cache
def _hatch(col: int, row: int) -> Drawing:
    """Parallel strokes that fill a crooked patch, lying across those of its neighbours."""
    corners = [_corner(col, row, *corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
    angle = (col + row) % 2 * pi / 2 + Stream("hatch", col, row).uniform(0.1, 1.1)
    east, south, path = cos(angle), sin(angle), Path()
    for stroke in range(-2, 3):
        level, ends = (east + south) * PATCH / 2 + stroke * 0.19, []
        for (ax, ay), (bx, by) in pairwise(corners):
            a, b = ax * east + ay * south - level, bx * east + by * south - level
            if a * b < 0:
                ends.append((ax + (bx - ax) * a / (a - b), ay + (by - ay) * a / (a - b)))
        path.polyline(ends[:2])
    return outlined(path, None, 0.036)


@cache
def _stipple(col: int, row: int) -> Drawing:
    stream, path = Stream("stipple", col, row), Path()
    for dot in range(9):
        x, y = ((place + stream.uniform(0, 1)) * PATCH / 3 for place in divmod(dot, 3))
        path.move(x, y).line(x + 0.012, y)
    return outlined(path, None, 0.06)


def _door() -> Drawing:
    drawing = outlined(Path().move(0, -0.55).line(0, 0.55), None, 0.14)
    drawing.shape(Path().rect(-0.18, -0.4, 0.36, 0.8), fill=WHITE, stroke=BLACK, width=0.08)
    return drawing


DOOR = _door()
ARROW = outlined(Path().polygon([(0.5, 0), (-0.5, -0.48), (-0.25, 0), (-0.5, 0.48)]), BLACK)
TREAD = outlined(
    Path()
    .move(-0.25, -0.5)
    .line(-0.25, 0.5)
    .move(0.25, -0.5)
    .line(0.25, 0.5)
    .move(0, -0.5)
    .line(0, 0.5)
    .move(0.5, -0.5)
    .line(0.5, 0.5),
    None,
)
TIMBERS = outlined(Path().rect(-0.09, -0.5, 0.18, 0.16).rect(-0.09, 0.34, 0.18, 0.16), BLACK)
WINDOW = outlined(Path().rect(-0.15, -0.4, 0.3, 0.8).move(0, -0.4).line(0, 0.4), WHITE, 0.04)
