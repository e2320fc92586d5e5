"""Lines that look drawn by hand. Points are complex numbers, x + yj, which keeps the geometry short."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, cycle, pairwise

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import Drawing, Path, Shape

Tremor = Callable[[], float]
"""Each call gives a number from -1 to 1."""
TREMORS = 1021
STEP = re.compile(r"([MLQCZOR])([^A-Z]*)")


@cache
def _tremors() -> list[float]:
    stream = Stream("pen")
    return [stream.uniform(-1, 1) for _ in range(TREMORS)]


def tremor(*key: str | int) -> Tremor:
    """The same wobbles for the same key. They are read from a table, since a map needs thousands."""
    table, start = _tremors(), Stream(*key).below(TREMORS)
    return chain(table[start:], cycle(table)).__next__


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def line(points: Iterable[complex], path: Path | None = None) -> Path:
    """Join the points, in a new path or as a further stroke of `path`."""
    return (path or Path()).polyline([(point.real, point.imag) for point in points])


def bow(path: Path, start: complex, pull: complex, end: complex) -> None:
    """Go on from `start` to `end`, bending towards `pull`."""
    first, second = (start + 2 * pull) / 3, (end + 2 * pull) / 3
    path.curve(first.real, first.imag, second.real, second.imag, end.real, end.imag)


def trace(data: str, *, upwards: bool = False) -> Path:
    """Read SVG's absolute M, L, Q, C and Z, `O x y rx [ry]` for an ellipse, and `R x y w h` for a rectangle."""
    path, last = Path(), 0j
    for command, text in STEP.findall(data):
        numbers = [float(number) for number in text.split()]
        points = [complex(x, -y if upwards else y) for x, y in zip(numbers[::2], numbers[1::2], strict=command != "O")]
        if command == "M":
            line(points, path)
        elif command == "L":
            for point in points:
                path.line(point.real, point.imag)
        elif command == "Q":
            for start, pull, end in zip([last, *points[1::2]], points[::2], points[1::2], strict=False):
                bow(path, start, pull, end)
        elif command == "C":
            for start in range(0, len(numbers), 6):
                path.curve(
                    *(part for point in points[start // 2 : start // 2 + 3] for part in (point.real, point.imag))
                )
        elif command == "O":
            path.ellipse(points[0].real, points[0].imag, numbers[2], numbers[-1])
        elif command == "R":
            path.rect(points[0].real, points[0].imag, points[1].real, points[1].imag)
        else:
            path.close()
        last = points[-1] if points else last
    return path


def spline(points: Sequence[complex], spacing: float) -> list[complex]:
    """A smooth run through every one of the points, about `spacing` apart."""
    padded = [points[0], *points, points[-1]]
    run = []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        chord = end - start
        # Tangents as long as the chord, so that a short span beside a long one makes no loop.
        leave, arrive = unit(end - before) * abs(chord), unit(after - start) * abs(chord)
        square, cube = 3 * chord - 2 * leave - arrive, leave + arrive - 2 * chord
        count = max(1, round(abs(chord) / spacing))
        for step in range(count):
            t = step / count
            run.append(start + t * (leave + t * (square + t * cube)))
    return [*run, points[-1]]


def roughened(points: Sequence[complex], roughness: float, shake: Tremor) -> list[complex]:
    """Put a point between each pair, pushed aside by up to `roughness` of their distance."""
    rough = [points[0]]
    for end in points[1:]:
        start = rough[-1]
        rough += (start + (end - start) * complex(0.5, roughness * shake()), end)
    return rough


def eased(points: Sequence[complex]) -> list[complex]:
    """With its corners softened and its ends where they were."""
    inner = [(a + 2 * b + c) / 4 for a, b, c in zip(points, points[1:], points[2:], strict=False)]
    return [points[0], *inner, points[-1]]


def normals(points: Sequence[complex]) -> list[complex]:
    """Unit vectors to the right of travel, as seen on the page."""
    befores, afters = [points[0], *points[:-1]], [*points[1:], points[-1]]
    return [unit(after - before) * 1j for before, after in zip(befores, afters, strict=True)]


def dashed(points: Sequence[complex], dash: float, gap: float) -> Iterator[tuple[complex, complex]]:
    """The ends of each dash along a line, for a line that is drawn in pieces and must keep its rhythm."""
    ahead = 0.0
    for start, end in pairwise(points):
        along, length = unit(end - start), abs(end - start)
        while ahead < length:
            yield start + along * (ahead - dash / 2), start + along * (ahead + dash / 2)
            ahead += dash + gap
        ahead -= length


def ribbon(points: Sequence[complex], widths: Sequence[float], path: Path | None = None) -> Path:
    """The outline of a stroke whose width changes, to be filled."""
    sides = [(p, normal * width / 2) for p, normal, width in zip(points, normals(points), widths, strict=True)]
    return line([p + side for p, side in sides] + [p - side for p, side in reversed(sides)], path).close()


def swell(points: Sequence[complex], width: float, path: Path | None = None) -> Path:
    """A nib's stroke: fine at both ends and `width` in the middle."""
    last = len(points) - 1
    return ribbon(points, [width * (1 - 0.85 * abs(2 * i / last - 1) ** 1.6) for i in range(last + 1)], path)


def _strokes(path: Path) -> list[list[complex]]:
    strokes: list[list[complex]] = []
    for command, numbers in path.steps:
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            strokes.append(points)
        elif command == "C":
            a, (b, c, d) = strokes[-1][-1], points
            strokes[-1] += [(8 * a + 12 * b + 6 * c + d) / 27, (a + 6 * b + 12 * c + 8 * d) / 27, d]
        else:
            strokes[-1] += points or strokes[-1][:1]
    return strokes


def nibbed(drawing: Drawing) -> Drawing:
    """With its strokes turned to filled outlines that thin at their ends.

    Viewers and printers widen a fine stroke to a whole pixel, which turns a small forest into a blot.
    """
    art = Drawing(drawing.width, drawing.height)
    for mark in drawing.marks:
        if not (isinstance(mark, Shape) and mark.stroke):
            art.marks.append(mark)
            continue
        if mark.fill:
            art.shape(mark.path, fill=mark.fill)
        outlines, width = Path(), mark.width
        for points in _strokes(mark.path):
            before, after = (unit(points[end] - points[inner]) * width / 2 for end, inner in ((0, 1), (-1, -2)))
            widths = [width / 3, *[1.1 * width] * len(points), width / 3]
            ribbon([points[0] + before, *points, points[-1] + after], widths, outlines)
        art.shape(outlines, fill=mark.stroke)
    return art


@cache
def blend(first: str, second: str, share: float) -> str:
    """The colour that is `share` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
