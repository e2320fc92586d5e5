"""The outlines that a sketch gives by letters and numbers. Points are complex, and measured in squares."""

from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import radians
from typing import NamedTuple

from kitgen.draw.drawing import Path
from kitgen.draw.pen import Tremor, line, spline, unit

COUNTS = {"R": (4,), "O": (3, 4), "A": (5,), "Z": (0,)}
STEP, BOW_STEPS, SHARPEST, LONGEST_CURVE, MOST_STEPS = 0.3, 10, 0.25, 400, 200


class Outline(NamedTuple):
    points: list[complex]
    is_closed: bool

    @property
    def route(self) -> list[complex]:
        return self.points + self.points[: self.is_closed]

    def clockwise(self) -> "Outline":
        """Closed too. Shapes that all wind one way melt into one when filled."""
        area = sum((a.conjugate() * b).imag for a, b in pairwise(self.points + self.points[:1]))
        return Outline(self.points if area >= 0 else self.points[::-1], True)

    def has(self, at: complex) -> bool:
        y, edges = at.imag, pairwise(self.points + self.points[:1])
        crossed = [(a - at, b - at) for a, b in edges if (a.imag > y) != (b.imag > y)]
        return sum([a.real > a.imag * (b - a).real / (b - a).imag for a, b in crossed]) % 2 == 1


def points_of(numbers: Sequence[float]) -> list[complex]:
    if len(numbers) % 2:
        raise ValueError("a point needs both x and y")
    return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def length_of(route: list[complex]) -> float:
    return sum(abs(b - a) for a, b in pairwise(route))


def _arc(radius: float, start: float, end: float) -> list[complex]:
    steps = min(MOST_STEPS, max(3, round(abs(radians(end - start)) * max(3.5, radius / STEP / 1.5))))
    return [rect(1, radians(start + (end - start) * step / steps)) for step in range(steps + 1)]


def _onward(letter: str, numbers: list[float], last: list[complex], is_loop: bool) -> list[complex]:
    if letter == "A":
        return [complex(*numbers[:2]) + numbers[2] * at for at in _arc(*numbers[2:])]
    points = points_of(numbers)
    if letter == "Q":
        if not last or len(points) % 2:
            raise ValueError("Q goes on from a point, with a pull and an end")
        bows = zip([*last, *points[1::2]], points[::2], points[1::2], strict=False)
        shares = [step / BOW_STEPS for step in range(1, BOW_STEPS + 1)]
        return [a * (1 - t) ** 2 + 2 * b * t * (1 - t) + c * t * t for a, b, c in bows for t in shares]
    if letter == "S" and length_of(last + points) > LONGEST_CURVE:
        raise ValueError(f"no curve may be over {LONGEST_CURVE} squares long")
    if letter == "S" and is_loop and not last and len(points) > 2:
        run = spline(points[-1:] + points + points[:2], STEP)
        first = run.index(points[0], 1)
        return run[first : run.index(points[0], first + 1)]
    return spline(last + points, STEP) if letter == "S" and points else points


def outlines_of(steps: list[tuple[str, list[float]]]) -> list[Outline]:
    outlines: list[Outline] = []
    for at, (letter, numbers) in enumerate(steps):
        if len(numbers) not in COUNTS.get(letter, (len(numbers),)):
            raise ValueError(f"{letter} takes {' or '.join(map(str, COUNTS[letter]))} numbers")
        if letter == "R":
            corner, size = points_of(numbers)
            outlines.append(Outline([corner, corner + size.real, corner + size, corner + size.imag * 1j], True))
        elif letter == "O":
            x, y, across, down = *numbers[:3], numbers[-1]
            rim = _arc(max(across, down), 0, 360)[:-1]
            outlines.append(Outline([complex(x + across * at.real, y + down * at.imag) for at in rim], True))
        else:
            if letter == "M" or not outlines or outlines[-1].is_closed:
                outlines.append(Outline([], False))
            points, is_last = outlines[-1].points, steps[at + 1 : at + 2] == [("Z", [])]
            points += _onward(letter, numbers, points[-1:], is_last)
            outlines[-1] = Outline(points, letter == "Z")
    outlines = [each._replace(points=_distinct(each.points)) for each in outlines]
    if any(len(each.points) < 2 for each in outlines):
        raise ValueError("a shape needs at least two points")
    return outlines


def _distinct(points: list[complex]) -> list[complex]:
    return points[:1] + [b for a, b in pairwise(points) if abs(b - a) > 1e-6]


def edges(route: list[complex], widths: Sequence[float]) -> tuple[list[complex], list[complex]]:
    """Of a band along the route, with square corners, whose width runs from the first width to the last."""
    headings = [unit(b - a) for a, b in pairwise(route)]
    is_loop, length, gone = route[0] == route[-1], length_of(route) or 1, 0.0
    befores, afters = [headings[-is_loop], *headings], [*headings, headings[is_loop - 1]]
    left, right = [], []
    for last, at, before, after in zip([route[0], *route], route, befores, afters, strict=False):
        gone += abs(at - last)
        reach = (widths[0] + (widths[-1] - widths[0]) * gone / length) / 2
        out = (before + after) * 1j * reach / max(SHARPEST, 1 + (before * after.conjugate()).real)
        left.append(at - out)
        right.append(at + out)
    return left, right


def band(outline: Outline, widths: Sequence[float]) -> Outline:
    left, right = edges(outline.route, widths)
    return Outline(left + right[::-1], True)


def paces(route: list[complex], spacing: float) -> Iterator[tuple[complex, complex]]:
    """Evenly spaced points from end to end, each with its heading."""
    length = length_of(route)
    spacing, ahead = max(length, STEP) / max(1, round(length / spacing)), 0.0
    for start, end in pairwise(route):
        heading, far = unit(end - start), abs(end - start)
        while ahead <= far + 1e-6:
            yield start + heading * ahead, heading
            ahead += spacing
        ahead -= far


def craggy(outline: Outline, depth: float, shake: Tremor) -> Outline:
    steps = list(paces(outline.route, 0.42))[: -1 if outline.is_closed else None]
    points = [at + heading * complex(0.1 * shake(), depth * shake()) for at, heading in steps]
    return outline._replace(points=points) if len(points) > 3 else outline


def path_of(outlines: Sequence[Outline]) -> Path:
    path = Path()
    for outline in outlines:
        line(outline.points, path)
        if outline.is_closed:
            path.close()
    return path
