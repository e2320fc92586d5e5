"""Outlines as lists of complex points, x + yj, with y downwards."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import cos, pi, sin, tau

from kitgen.dice.stream import Stream

P = complex
Points = list[complex]
_KNOTS = [Stream("noise", index).uniform(-1, 1) for index in range(64)]
_WAVE = [a + (b - a) * (1 - cos(i * pi / 32)) / 2 for a, b in pairwise(_KNOTS + _KNOTS[:1]) for i in range(32)]


def noise(t: float) -> float:
    """From -1 to 1, turning about once a unit, so that neighbouring marks agree."""
    return _WAVE[int(t * 32) & 2047]


def mix(a: complex, b: complex, share: float) -> complex:
    return a + (b - a) * share


def arc(centre: complex, rx: float, ry: float, start: float = 0, end: float = tau, steps: int = 20) -> Points:
    """Clockwise from the right: 0 to pi is the lower half."""
    turns = [start + (end - start) * i / steps for i in range(steps + 1)]
    return [centre + P(rx * cos(turn), ry * sin(turn)) for turn in turns]


def smooth(points: Points, times: int = 2) -> Points:
    """With its corners cut."""
    for _ in range(times):
        points = [points[0], *[a + (b - a) * t for a, b in pairwise(points) for t in (0.25, 0.75)], points[-1]]
    return points


def divide(points: Points, step: float) -> Points:
    """With more points, so that none is over `step` from the next."""
    run = points[:1]
    for a, b in pairwise(points):
        if count := int(abs(b - a) / step):
            stride = (b - a) / (count + 1)
            run += [a + stride * i for i in range(1, count + 1)]
        run.append(b)
    return run


def bounds(points: Points) -> tuple[complex, complex]:
    """The top left corner of the box round them, and its width and height."""
    xs, ys = [z.real for z in points], [z.imag for z in points]
    return P(min(xs), min(ys)), P(max(xs) - min(xs), max(ys) - min(ys))


def box(corner: complex, width: float, height: float) -> Points:
    return [corner, corner + width, corner + P(width, height), corner + height * 1j]


@cache
def _read(text: str) -> Points:
    return [P(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def shape(text: str, at: complex = 0, size: complex = 1) -> Points:
    """From "x,y x,y ...". A complex size also turns it."""
    return [at + point * size for point in _read(text)]


def both(text: str, at: complex = 0, size: complex = 1) -> Points:
    """A symmetrical outline, from its right half."""
    half = _read(text)
    return [at + point * size for point in half + [-point.conjugate() for point in reversed(half)]]


def opening(sill: complex, width: float, height: float, rise: float = 1) -> Points:
    """A door or window, whose arch is a half circle when `rise` is 1."""
    half = width / 2
    return [sill - half, *arc(sill + P(0, half * rise - height), half, half * rise, pi, tau, 8), sill + half]


def lancet(sill: complex, width: float, height: float) -> Points:
    """A pointed arch."""
    half = [P(0.5, 0.85), P(0.45, 0.55), P(0.29, 0.24)]
    head = [-z.conjugate() for z in half] + [0j] + half[::-1]
    return [sill - width / 2, *[sill - height * 1j + z * width for z in head], sill + width / 2]


def sides(points: Points, widths: Sequence[float]) -> tuple[Points, Points]:
    """The two edges of a band whose width changes."""
    left, right = [], []
    for before, point, after, width in zip(points[:1] + points, points, points[1:] + points[-1:], widths, strict=False):
        along = after - before
        across = along * (0.5j * width / (abs(along) or 1))
        left.append(point - across)
        right.append(point + across)
    return left, right


def taper(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * i / (count - 1) for i in range(count)]


def spans(outline: Points, turn: complex, gap: float) -> list[tuple[int, complex, complex]]:
    """The row and ends of each parallel line, in the direction `turn`, that lies inside an outline."""
    rows: dict[int, list[float]] = defaultdict(list)
    level = [point / turn for point in outline]
    for a, b in pairwise(level + level[:1]):
        first, last = int(a.imag // gap), int(b.imag // gap)
        if first != last:
            x, y, slope = a.real, a.imag, (b.real - a.real) / (b.imag - a.imag)
            for row in range(first + 1, last + 1) if first < last else range(last + 1, first + 1):
                rows[row].append(x + slope * (row * gap - y))
    found = []
    for row, crossings in rows.items():
        crossings.sort()
        for start, end in zip(crossings[::2], crossings[1::2], strict=False):
            found.append((row, P(start, row * gap) * turn, P(end, row * gap) * turn))
    return found
