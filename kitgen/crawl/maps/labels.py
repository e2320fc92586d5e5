"""Finding room for names. A name never covers what is `taken`, nor all of a hex, and avoids `lines` if it can."""

from cmath import phase, rect
from collections.abc import Callable, Iterator
from itertools import groupby
from math import ceil, degrees, inf, radians, tau
from typing import NamedTuple

from kitgen.crawl.maps.clearings import Clearings
from kitgen.crawl.maps.geometry import COLUMN, ROW, SMALLEST_TYPE, cell_at, centre
from kitgen.crawl.model.grid import Cell
from kitgen.draw.drawing import Drawing
from kitgen.draw.fonts import Face, text_width
from kitgen.draw.pen import line, spline, unit
from kitgen.draw.space import Box, Sides, Space, sides_around
from kitgen.draw.wrapping import halved, wrapped

LEADING = 0.98
BASELINE = 0.27
"""Below the middle of a line, in ems."""
WIDEST = 3 * COLUMN
LONGEST_START = 24
PLACES = (
    *((east, 1, nudge) for east in (0, 0.3, -0.3) for nudge in (0, 2.5, 5)),
    *((east, 0, nudge) for nudge in (-4, 0, -8, 4) for east in (1, -1)),
    *((east, 1, nudge) for east in (0.6, -0.6) for nudge in (0, 2.5, 5)),
    *((east, 0, nudge) for nudge in (-6, -2, -10, 8, 12) for east in (1, -1)),
    *((east, 1, nudge) for east in (0.85, -0.85, 1, -1) for nudge in (-2, 2, 6)),
    *((east, -1, nudge) for east in (0, 1, -1, 0.7, -0.7) for nudge in (0, 3, -4)),
)
"""Round an icon, best first: how far east and south, where 1 just clears it, and a nudge downwards."""
AFAR = tuple((rect(1, tau * turn / 24), gap) for gap in (4, 8, 13, 19, 26, 34, 43, 53) for turn in range(24))
"""The way and the gap to a name that cannot stand by its icon. Past LONGEST_GAP, a fine line joins them."""
LONGEST_GAP = 6
LEFT_BY_PLACES, LEFT_BY_LAND = 0.12, 0.3
"""The share of a hex's room for terrain that a name must leave."""


class Type(NamedTuple):
    size: float
    """In points."""
    face: Face
    colour: str
    tracking: float = 0
    """Tracked text is in small capitals."""


class Label(NamedTuple):
    lines: list[str]
    middle: complex
    size: float
    type: Type
    boxes: list[Box]
    angle: float = 0
    cell: Cell | None = None
    """The hex that it must be shown for."""
    lean: complex = 0
    """From its middle to the side that stays put when it is set smaller."""
    leader: tuple[complex, ...] = ()


Option = tuple[float, Label | None]
"""A place's cost, and the label if there is room for it. Most have none."""


def _width(lines: list[str], size: float, type: Type) -> float:
    return max(text_width(text, size, type.face, bool(type.tracking), type.tracking) for text in lines)


def draw_label(art: Drawing, label: Label, shrink: float, ground: Callable[[complex], str]) -> None:
    """On a band of the ground's colour, which breaks any line that passes behind it."""
    size, type, along = label.size * shrink, label.type, rect(1, radians(label.angle))
    art.shape(line(label.leader), stroke=type.colour, width=0.05 * size)
    middle = label.middle + label.lean * (1 - shrink)
    rows = [middle + 1j * (row - (len(label.lines) - 1) / 2) * size * LEADING for row in range(len(label.lines))]
    for text, row in zip(label.lines, rows, strict=True):
        span = _width([text], size, type) - 0.5 * size
        count = max(1, ceil(span / 9))
        stops = [row + along * span * (step / count - 0.5) for step in range(count + 1)]
        for colour, run in groupby(range(count), lambda step: ground((stops[step] + stops[step + 1]) / 2)):  # noqa: B023
            steps = list(run)
            art.shape(line((stops[steps[0]], stops[steps[-1] + 1])), stroke=colour, width=0.92 * size)
    for text, row in zip(label.lines, rows, strict=True):
        at = row + along * 1j * BASELINE * size
        art.text(
            text, at.real, at.imag, size, face=type.face, align="middle", colour=type.colour,
            small_caps=bool(type.tracking), tracking=type.tracking, angle=label.angle,
        )  # fmt: skip


def _reach(width: float, height: float, way: complex) -> complex:
    """From the middle of a box to its edge."""
    return way / max(2 * abs(way.real) / width, 2 * abs(way.imag) / height)


class Letterer:
    def __init__(self, taken: Space, lines: Space, scale: float) -> None:
        """`scale` is the smallest that the map will be printed at."""
        self.taken, self.lines, self.scale = taken, lines, scale
        self.clearings: Clearings | None = None
        self.ways = Space(taken.box, taken.step)
        """Roads and rivers, which no name may cut."""
        self.labels: list[Label] = []

    def _is_free(self, sides: Sides) -> bool:
        return self.taken.is_free(sides) and self.ways.is_free(sides)

    def _choose(self, options: Iterator[Option], on_line: float, dearest: float = inf) -> bool:
        """The options come cheapest first. Lying on a line costs `on_line` more."""
        best = None
        for cost, label in options:
            if cost >= dearest:
                break
            if label:
                cost += 0 if all(map(self.lines.is_free, label.boxes)) else on_line
                share = LEFT_BY_PLACES if label.cell else LEFT_BY_LAND
                if cost < dearest and (not self.clearings or self.clearings.allow(label.boxes, share)):
                    best, dearest = label, cost
        if best:
            self.labels.append(best)
            if self.clearings:
                self.clearings.take(best.boxes)
            self.taken.take_line(spline(best.leader, 2) if best.leader else (), 1)
            for box in best.boxes:
                self.taken.take((box.left - 1, box.top + 0.5, box.right + 1, box.bottom - 0.5))
        return bool(best)

    def _forms(self, name: str, type: Type) -> Iterator[tuple[list[str], float]]:
        """Ways to set a name, best first."""
        full, least, one, two = type.size / self.scale, SMALLEST_TYPE / self.scale, [name], halved(name)
        for size in (full, least) if full > 1.03 * least else (least,):
            for lines in (two, one) if _width(one, size, type) > 1.9 * COLUMN else (one, two):
                yield lines, size
        for room in (2.2 * COLUMN, 1.2 * COLUMN):
            yield wrapped(name, least, room, type.face), least

    def _beside(self, name: str, icon: Box, type: Type, cell: Cell) -> Iterator[Option]:
        forms = []
        for rank, (lines, size) in enumerate(self._forms(name, type)):
            width, height = _width(lines, size, type), size * (LEADING * len(lines) - 0.12)
            if width > max(WIDEST, 12 * size) or height > max(ROW, 2 * size):
                continue
            forms.append((lines, size, width, height))
            gap = 1.1 * self.taken.step
            below, beside = (icon.height + height) / 2 + gap, (icon.width + width) / 2 + gap + 1.5
            for place, (east, south, nudge) in enumerate(PLACES):
                middle = icon.middle + complex(east * beside, south * below + nudge)
                label = None
                if self._is_free(sides := sides_around(middle, width + 3, height)):
                    lean = -0.5j * south * height if abs(east) < 1 else -0.5 * east * width
                    label = Label(lines, middle, size, type, [Box(*sides)], 0, cell, lean)
                yield rank + place / len(PLACES), label
        for way, gap in AFAR if self.clearings else ():
            near = icon.middle + _reach(icon.width, icon.height, way)
            leader = (near, near + gap * way) if gap > LONGEST_GAP else ()
            for lines, size, width, height in forms[:4]:
                middle = near + gap * way + _reach(width + 3, height, way)
                is_free = self._is_free(sides := sides_around(middle, width + 3, height)) and self._can_lead(leader)
                label = Label(lines, middle, size, type, [Box(*sides)], 0, cell, 0, leader) if is_free else None
                yield 6 + gap / 4, label

    def _can_lead(self, leader: tuple[complex, ...]) -> bool:
        return not leader or all(self.taken.is_free(sides_around(at, 1, 1)) for at in spline(leader, 2)[2:])

    def name_place(self, name: str, icon: Box, type: Type, cell: Cell) -> bool:
        return self._choose(self._beside(" ".join(name.split()), icon, type, cell), on_line=1.3)

    def name_in_short(self, name: str, icon: Box, type: Type, cell: Cell) -> bool:
        """As much of its start as there is room for."""
        starts = (name[:count].rstrip() + "…" for count in range(min(len(name) - 1, LONGEST_START), 0, -2))
        return any(self.name_place(start, icon, type, cell) for start in starts)

    def _slanted(self, name: str, middle: complex, angle: float, size: float, type: Type) -> Label | None:
        width, height = _width([name], size, type) + 3, 0.8 * size
        if angle % 90:
            count, along = ceil(1.3 * width / height), rect(width - height, radians(angle))
            parts = [sides_around(middle + along * (step / count - 0.5), height, height) for step in range(count + 1)]
        else:
            parts = [sides_around(middle, *((height, width) if angle else (width, height)))]
        if not all(map(self._is_free, parts)):
            return None
        return Label([name], middle, size, type, [Box(*sides) for sides in parts], angle)

    def name_line(self, name: str, points: list[complex], type: Type) -> bool:
        """Beside the straightest stretch that has room, nearest the middle."""
        size = type.size / self.scale
        span = round(_width([name], size, type) / 3.8)
        stretches = []
        for start in range(0, len(points) - span, 3):
            first, last = points[start], points[start + span]
            first, last = (first, last) if first.real <= last.real else (last, first)
            along = unit(last - first)
            aside = [((point - first) / along).imag for point in points[start : start + span + 1 : 2]]
            cost = max(aside) - min(aside) + 5 * abs(along.imag) + 8 * abs((start + span / 2) / len(points) - 0.5)
            for side in (min(aside) - 0.55 * size - 3.6, max(aside) + 0.55 * size + 3.6):
                stretches.append((cost + abs(side) / 2, (first + last) / 2 + 1j * along * side, degrees(phase(along))))
        stretches.sort(key=lambda stretch: stretch[0])
        options = ((cost, self._slanted(name, at, angle, size, type)) for cost, at, angle in stretches[:30])
        return self._choose(options, on_line=12, dearest=30)

    def name_region(self, name: str, cells: list[Cell], type: Type) -> bool:
        """Along one of the lanes that run between the hex numbers, and mostly over the region itself."""
        inside, heart = set(cells), sum(map(centre, cells)) / len(cells)
        near = sorted(map(centre, cells), key=lambda point: abs(point - heart))[:18]
        lanes = (
            (0, 17j, 0),
            (0, -8.5j, 0),
            (0, 17j + 22, 0),
            (0, -8.5j - 22, 0),
            (0, 4j, 10),
            (0, 12j + 11, 5),
            (0, -4j - 11, 5),
            (-90, 22.5, 45),
            (-30, 4j, 40),
            (30, 4j, 40),
        )
        smaller = type._replace(size=max(SMALLEST_TYPE, 0.8 * type.size), tracking=0.07)

        def options() -> Iterator[Option]:
            spots = [
                (abs(point + offset - heart) + dearer + 70 * (style is smaller), point + offset, angle, style)
                for point in near
                for angle, offset, dearer in lanes
                for style in (type, smaller)
            ]
            reaches = {style: _width([name], style.size / self.scale, style) / 2 for style in (type, smaller)}
            for cost, at, angle, style in sorted(spots, key=lambda spot: spot[0]):
                reach = rect(reaches[style], radians(angle))
                is_over = all(cell_at(at + reach * share) in inside for share in (-0.8, 0.8, 0, -0.35, 0.35))
                yield cost, self._slanted(name, at, angle, style.size / self.scale, style) if is_over else None

        return self._choose(options(), on_line=130, dearest=100 + 12 * len(cells))
