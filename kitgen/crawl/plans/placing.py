"""Finds free floor for a thing: in the open, or in a row with its back to a wall."""

from bisect import bisect
from cmath import phase
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise, product
from math import degrees
from typing import NamedTuple

from kitgen.crawl.plans.outlines import along
from kitgen.crawl.plans.sheet import Floor
from kitgen.draw.pen import unit
from kitgen.draw.space import Box

STRIDE = 0.5


class Spot(NamedTuple):
    box: Box
    angle: float = 0
    """How far a symbol is turned, to have its back to the wall."""


@cache
def _offsets(reach: int) -> list[tuple[float, float]]:
    """As far as so many strides in every direction, the shortest first."""
    steps = sorted((x * x + y * y, x, y) for x, y in product(range(-reach, reach + 1), repeat=2))
    return [(x * STRIDE, y * STRIDE) for squared, x, y in steps if squared <= reach * reach]


class Placer:
    def __init__(self, floor: Floor) -> None:
        self.floor, self.is_free = floor, floor.space.is_free
        self._gaps = (0.16,) if len(floor.outline) < 16 else (0.2, 0.45)
        self.shunned = floor.doors[:]
        """What the next thing had best be far from."""

    def near(self, target: complex, size: complex, furthest: float | None = None) -> Iterator[Spot]:
        (left, top, right, bottom), width, height = self.floor.box, size.real, size.imag
        start, right, bottom = target - size / 2, right - width, bottom - height
        reach = int(furthest / STRIDE) if furthest else 10 if max(right - left, bottom - top) < 5 else 18
        from_x, from_y, is_free = start.real, start.imag, self.is_free
        for east, south in _offsets(reach) if left < right and top < bottom else ():
            if left <= (x := from_x + east) <= right and top <= (y := from_y + south) <= bottom:
                sides = x, y, x + width, y + height
                if is_free(sides):
                    yield Spot(Box(*sides))

    def on_the_level(self, size: complex, hangs: bool, target: float) -> Iterator[Spot]:
        """In a side view, along the floor or under the roof."""
        box = self.floor.box
        y = box.top + size.imag / 2 + 0.45 if hangs else box.bottom - size.imag / 2 - 0.15
        for step in sorted(range(-3 * int(box.width), 3 * int(box.width)), key=abs):
            if self.is_free(spot := Box.around(complex(target + step / 3, y), size.real, size.imag)):
                yield Spot(spot)

    @cached_property
    def _wall(self) -> list[tuple[complex, complex]]:
        """Points all round it, each with the way out. A rough wall is taken as smooth."""
        outline = self.floor.outline
        steps = along([*outline, outline[0]], 0.8)
        if len(outline) < 16:
            return [(complex(x, y), complex(east, south)) for x, y, east, south in steps]
        points = [complex(x, y) for x, y, _, _ in steps]
        return [(at, unit(points[n - 2] - points[(n + 2) % len(points)]) * 1j) for n, at in enumerate(points)]

    def _stretches(self, size: complex, turns: bool) -> list[list[tuple[complex, complex]]]:
        """Unbroken lengths of wall, as the places where the middle of the thing could be."""
        stretches: list[list[tuple[complex, complex]]] = [[]]
        is_free, width, depth, last = self.is_free, size.real / 2, size.imag / 2, 0j
        for at, out in self._wall:
            share = out.real**2
            inset = depth if turns else depth + (width - depth) * share
            swap = (depth - width) * share * turns
            across, down = width + swap, depth - swap
            for gap in self._gaps:
                middle = at - out * (inset + gap)
                x, y = middle.real, middle.imag
                if is_free((x - across, y - down, x + across, y + down)):
                    if abs(last - out) > 0.7:
                        stretches.append([])
                    stretches[-1].append((middle, last := out))
                    break
            else:
                last = 0j
        return [stretch for stretch in stretches if stretch]

    def by_a_wall(self, size: complex, count: int, turns: bool, in_corner: bool, gap: float) -> list[Spot]:
        """As many as fit in one row, on the wall that is longest and least used."""

        def clearance(at: complex) -> float:
            return min((abs(at - other) for other in self.shunned), default=0)

        def merit(stretch: list[tuple[complex, complex]]) -> float:
            length = abs(stretch[0][0] - stretch[-1][0])
            return (
                2 * min(length, (count - 1) * size.real)
                + length / 4 * (count > 1)
                + min(length, 2)
                + clearance(stretch[len(stretch) // 2][0])
            )

        if not (stretch := max(self._stretches(size, turns), key=merit, default=[])):
            return []
        if clearance(stretch[0][0]) < clearance(stretch[-1][0]):
            stretch.reverse()
        pitch = (size.real if turns or abs(stretch[0][1].imag) > 0.7 else size.imag) + gap
        marks = [0.0]
        for (a, _), (b, _) in pairwise(stretch):
            marks.append(marks[-1] + abs(b - a))
        count = min(count, int(marks[-1] / pitch) + 1)
        start, spots = 0 if in_corner else (marks[-1] - (count - 1) * pitch) / 2, []
        for run in (start + place * pitch for place in range(count)):
            step = max(0, min(bisect(marks, run), len(marks) - 1) - 1)
            (at, out), (on, _) = stretch[step], stretch[min(step + 1, len(marks) - 1)]
            bulk = _turned(size, out if turns else -1j)
            box = Box.around(at + unit(on - at) * (run - marks[step]), bulk.real, bulk.imag)
            spots.append(Spot(box, degrees(phase(out * 1j)) * turns))
        return spots


def _turned(size: complex, out: complex) -> complex:
    """Roughly the room that it needs, with its top towards `out`."""
    share = out.real**2
    return size * (1 - share) + complex(size.imag, size.real) * share
