"""A thing as a few strokes of text, which the pen draws at any size.

Strokes are parted by semicolons. Each is a medium, then points "x,y" with y upwards from the ground, facing right.
The medium is `ink`, `chalk` (white, over ink) or a wash of the palette, which is outlined and shaded. It fills an
outline, unless a width follows it: `ink2` is a line and `wood3>4>1` a limb that swells and tapers.
`line` is the finest line. A `gleam` is a white curve that is pointed at both ends, and a `fold` a black one.
Marks after that: `~` rounds the corners, `|` completes a right half, `=` adds a mirror image, `@` makes ovals of
centres and radii, `#` hatches it all and `.` leaves it unshaded. A last word such as `4x3,0` repeats it in steps.
A slash starts another stroke of the same kind.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from kitgen.crawl.scenes.geometry import P, Points, arc, bounds, divide, noise, shape, sides, smooth, taper
from kitgen.crawl.scenes.shading import across
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import WHITE

STROKE = re.compile(r"([a-z]+)([\d.>]*\d)?(\S*) (.*?)(?: (\d+)x(\S+))?")
LEAST_SHADED, LEAST_LIT, LEAST_WEATHERED, LEAST_WORN = 2.6, 5.5, 15, 22
POINTED = {"gleam": "chalk", "fold": "ink"}
FINEST, MOST_ROUNDED_TWICE = 0.4, 14
Art = str | Callable[[Stage], None]
"""Strokes, or a function that draws."""


class Thing(NamedTuple):
    metres: float
    """Its longer side."""
    called: str
    """Other words for it, parted by commas."""
    art: Art | tuple[Art, ...]
    swims: bool = False


class Stroke(NamedTuple):
    medium: str
    points: Points
    widths: tuple[float, ...]
    marks: str


def _runs(text: str, marks: str, is_slight: bool) -> list[Points]:
    points = [z.conjugate() for z in shape(text)]
    if "@" in marks:
        runs = [
            arc(c, r.real, -r.imag, steps=26 if r.real > 4 else 12)
            for c, r in zip(points[::2], points[1::2], strict=True)
        ]
    else:
        points += [-z.conjugate() for z in reversed(points)] * ("|" in marks)
        times = 1 if is_slight or len(points) > MOST_ROUNDED_TWICE else 2
        runs = [smooth(points, times) if "~" in marks else points]
    return runs + [[-z.conjugate() for z in reversed(run)] for run in runs if "=" in marks]


@cache
def _read(text: str) -> list[Stroke]:
    strokes = []
    for stroke in text.split(";"):
        found = STROKE.fullmatch(" ".join(stroke.split()))
        assert found, stroke
        medium, given, marks, points, times, step = found.groups()
        widths = tuple(map(float, given.split(">"))) if given else (0,) * (medium == "line")
        if is_slight := medium in POINTED:
            medium, widths, marks = POINTED[medium], (0, widths[0], widths[0] * 0.8, 0), f"{marks}~"
        runs = [run for each in points.split("/") for run in _runs(each, marks, is_slight)]
        for count in range(int(times or 1)):
            shift = shape(step or "0,0")[0].conjugate() * count
            strokes += [Stroke(medium, [z + shift for z in run], widths, marks) for run in runs]
    return strokes


def measure(text: str) -> tuple[complex, complex]:
    return bounds([z for stroke in _read(text) for z in stroke.points])


def _width_at(widths: tuple[float, ...], share: float) -> float:
    place = share * (len(widths) - 1)
    before, after = widths[int(place)], widths[min(int(place) + 1, len(widths) - 1)]
    return before + (after - before) * (place % 1)


def _outline(stroke: Stroke, points: Points, scale: float) -> Points:
    if not stroke.widths:
        return points
    least = FINEST if stroke.widths[0] else 0
    widths = [max(least, _width_at(stroke.widths, share) * scale) for share in taper(0, 1, len(points))]
    left, right = sides(points, widths)
    if "@" in stroke.marks or stroke.widths[0] * scale < 3:
        return left + right[::-1]
    return smooth(
        [
            *left,
            points[-1] + (right[-1] - left[-1]) * -0.3j,
            *right[::-1],
            *[points[0] + (right[0] - left[0]) * 0.5j] * 2,
            left[0],
        ],
        1,
    )


def _washed(p: Stage, outline: Points, stroke: Stroke, weight: float) -> None:
    corner, size = bounds(outline)
    tint = p.palette.leaves[0] if stroke.medium == "leaf" else getattr(p.palette, stroke.medium)
    breadth = min(size.real, size.imag)
    shaded = "." not in stroke.marks and breadth > LEAST_SHADED
    if shaded:
        p.fill([z + (0.9 + 0.3j) * min(1.4, abs(size) / 30 + 0.3) for z in outline])
    p.solid(outline, tint, weight)
    if not shaded and "#" not in stroke.marks:
        return
    share = across(outline)

    def tone(z: complex) -> float:
        down = (z - corner).imag / size.imag
        return share(z) * 1.45 + down * 0.4 - 0.75 + 0.22 * noise(z.real * 0.2 + noise(z.imag * 0.15))

    if "#" in stroke.marks:
        p.hatch(outline, -0.9, 1.1, 0.38, stroke=9)
    else:
        p.hatch(outline, 1.35, 0.95, 0.4, tone, 5)
    if breadth > LEAST_WEATHERED:
        p.hatch(outline, -0.6, 1.4, 0.34, lambda z: tone(z) - 0.4 + 0.3 * noise(z.real * 0.11 + z.imag * 0.3), 5)


def _inked(p: Stage, outline: Points) -> None:
    """Light is cut into a broad black, as an engraver would."""
    p.fill(outline)
    corner, size = bounds(outline)

    def light(z: complex) -> float:
        return 0.8 - (z - corner).real / size.real * 0.7 - (z - corner).imag / size.imag * 0.7

    if min(size.real, size.imag) > LEAST_LIT:
        p.hatch(outline, 1.4 if size.imag > size.real else 0.15, 1.1, 0.34, light, 4, WHITE)


def _worn(stroke: Stroke, run: Points) -> Points:
    """Only a broad face is made uneven: a pole or a limb would look bent."""
    if stroke.widths or "." in stroke.marks or abs(bounds(run)[1]) < LEAST_WORN:
        return run
    return [z + P(noise(z.imag * 0.3), noise(z.real * 0.3)) * 0.3 for z in divide(run, 4)]


def sketch(p: Stage, text: str, size: float) -> None:
    """Standing on the origin, with its longer side `size`. A margin of paper lifts it off what is behind."""
    strokes = _read(text)
    corner, extent = measure(text)
    scale, foot = size / max(extent.real, extent.imag), corner + P(extent.real / 2, extent.imag)
    runs = [_worn(stroke, [(z - foot) * scale for z in stroke.points]) for stroke in strokes]
    outlines = [_outline(stroke, run, scale) for stroke, run in zip(strokes, runs, strict=True)]
    solids = [each for stroke, each in zip(strokes, outlines, strict=True) if stroke.medium not in ("line", "chalk")]
    p.margin(solids, 1.8)
    weight = min(0.85, 0.52 + size * 0.009)
    for stroke, run, outline in zip(strokes, runs, outlines, strict=True):
        if stroke.medium == "line":
            p.line(run, weight * 0.62)
            p.reach(run)
        elif stroke.medium == "chalk":
            p.fill(outline, WHITE)
        elif stroke.medium == "ink":
            p.fill(outline) if stroke.widths or "." in stroke.marks else _inked(p, outline)
        else:
            _washed(p, outline, stroke, weight)
            p.faces.append(outline)
