"""A thing as a few strokes of text, which the pen draws at any size.

Strokes are parted by semicolons. Each is a medium, then points "x,y" with y upwards from the ground, facing right.
The medium is `ink`, `chalk` (white, over ink) or a wash of the palette, which is outlined and shaded. It fills an
outline, unless a width follows it: `ink2` is a line and `wood3>1` a tapering limb. `line` is the finest line.
Marks after that: `~` rounds the corners, `|` completes a right half, `=` adds a mirror image, `@` makes ovals of
centres and radii, `#` hatches it all and `.` leaves it unshaded. A last word such as `4x3,0` repeats it in steps.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from kitgen.crawl.scenes.geometry import P, Points, arc, bounds, divide, noise, shape, sides, smooth, taper
from kitgen.crawl.scenes.shading import across
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import WHITE

STROKE = re.compile(r"([a-z]+)([\d.]*\d)?>?([\d.]*\d)?(\S*) (.*?)(?: (\d+)x(\S+))?")
LEAST_SHADED, LEAST_LIT, LEAST_WEATHERED, LEAST_WORN = 2.6, 5.5, 15, 36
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
    widths: tuple[float, float] | None
    marks: str


def _runs(text: str, marks: str) -> list[Points]:
    points = [z.conjugate() for z in shape(text)]
    if "@" in marks:
        runs = [
            arc(c, r.real, -r.imag, steps=26 if r.real > 4 else 12)
            for c, r in zip(points[::2], points[1::2], strict=True)
        ]
    else:
        points += [-z.conjugate() for z in reversed(points)] * ("|" in marks)
        runs = [smooth(points) if "~" in marks else points]
    return runs + [[-z.conjugate() for z in reversed(run)] for run in runs if "=" in marks]


@cache
def _read(text: str) -> list[Stroke]:
    strokes = []
    for stroke in text.split(";"):
        found = STROKE.fullmatch(" ".join(stroke.split()))
        assert found, stroke
        medium, start, end, marks, points, times, step = found.groups()
        widths = (float(start), float(end or start)) if start else (0, 0) if medium == "line" else None
        for count in range(int(times or 1)):
            shift = shape(step or "0,0")[0].conjugate() * count
            strokes += [Stroke(medium, [z + shift for z in run], widths, marks) for run in _runs(points, marks)]
    return strokes


def measure(text: str) -> tuple[complex, complex]:
    return bounds([z for stroke in _read(text) for z in stroke.points])


def _outline(stroke: Stroke, points: Points, scale: float) -> Points:
    if not stroke.widths:
        return points
    left, right = sides(points, [max(0.4, width * scale) for width in taper(*stroke.widths, len(points))])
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
        p.fill([z + (0.9 + 0.3j) * min(1.2, abs(size) / 40 + 0.2) for z in outline])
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


def sketch(p: Stage, text: str, size: float) -> None:
    """Standing on the origin, with its longer side `size`. A margin of paper lifts it off what is behind."""
    strokes = _read(text)
    corner, extent = measure(text)
    scale, foot = size / max(extent.real, extent.imag), corner + P(extent.real / 2, extent.imag)
    runs = [[(z - foot) * scale for z in stroke.points] for stroke in strokes]
    if size > LEAST_WORN:
        runs = [[z + P(noise(z.imag * 0.3), noise(z.real * 0.3)) * 0.45 for z in divide(run, 4)] for run in runs]
    outlines = [_outline(stroke, run, scale) for stroke, run in zip(strokes, runs, strict=True)]
    solids = [each for stroke, each in zip(strokes, outlines, strict=True) if stroke.medium not in ("line", "chalk")]
    p.margin(solids, 2.6)
    weight = min(0.95, 0.5 + size * 0.016)
    for stroke, run, outline in zip(strokes, runs, outlines, strict=True):
        if stroke.medium == "line":
            p.line(run, weight * 0.62)
            p.reach(run)
        elif stroke.medium == "chalk":
            p.fill(outline, WHITE)
        elif stroke.medium == "ink":
            p.fill(outline) if stroke.widths else _inked(p, outline)
        else:
            _washed(p, outline, stroke, weight)
            p.faces.append(outline)
