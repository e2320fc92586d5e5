"""A picture as a list of marks, in points, with y downwards.

One drawing placed in many others is written once to an SVG or a PDF, so repeated art is cheap.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import cos, floor, radians, sin
from typing import Any, Literal, NamedTuple, Self

from kitgen.draw.fonts import Face, text_width

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
Step = tuple[str, tuple[Any, ...]]
"""SVG's M, L, C or Z with its numbers, or P with the complex points of a whole stroke, which is far cheaper."""
Align = Literal["start", "middle", "end"]
MM = 72 / 25.4
BLACK, WHITE = "#111111", "#ffffff"
CIRCLE_HANDLE = 0.5523
TO_TENTHS = 10 - 1e-9
"""A hair under, so that the last bit of a sum never decides which way a round number falls."""


class _Tenths(dict[int, str]):
    def __missing__(self, count: int) -> str:
        return self.setdefault(count, f"{count / 10:.1f}".removesuffix(".0") + " ")


_tenths = _Tenths()


class Path:
    """Outlines. Every method adds to the path and returns it."""

    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def _step(self, command: str, *numbers: float) -> Self:
        self.steps.append((command, numbers))
        return self

    def move(self, x: float, y: float) -> Self:
        return self._step("M", x, y)

    def line(self, x: float, y: float) -> Self:
        return self._step("L", x, y)

    def curve(self, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> Self:
        return self._step("C", x1, y1, x2, y2, x, y)

    def close(self) -> Self:
        return self._step("Z")

    def polyline(self, points: Iterable[Point]) -> Self:
        self.steps += [("L" if index else "M", point) for index, point in enumerate(points)]
        return self

    def polygon(self, points: Iterable[Point]) -> Self:
        return self.polyline(points).close()

    def rect(self, x: float, y: float, width: float, height: float) -> Self:
        return self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Self:
        hx, hy = rx * CIRCLE_HANDLE, ry * CIRCLE_HANDLE
        self.move(x + rx, y).curve(x + rx, y + hy, x + hx, y + ry, x, y + ry)
        self.curve(x - hx, y + ry, x - rx, y + hy, x - rx, y).curve(x - rx, y - hy, x - hx, y - ry, x, y - ry)
        return self.curve(x + hx, y - ry, x + rx, y - hy, x + rx, y).close()

    def circle(self, x: float, y: float, radius: float) -> Self:
        return self.ellipse(x, y, radius, radius)

    def written(self, forms: Mapping[str, str], start: str = "", move: str = "", line: str = "") -> str:
        """`forms` are for % to fill. A P is `start`, then its points, with `move` after the first and `line` the rest.

        Those are in whole tenths of a point, which is finer than print and makes a book a quarter smaller.
        """
        words: list[str] = []
        for command, given in self.steps:
            if command != "P":
                words.append(forms[command] % given)
                continue
            words.append(start)
            after = move
            for point in given:
                point *= TO_TENTHS
                words += _tenths[floor(point.real)], _tenths[floor(point.imag)], after
                after = line
        return "".join(words)


class Shape(NamedTuple):
    path: Path
    fill: str | None
    stroke: str | None
    width: float
    dash: tuple[float, ...]
    even_odd: bool


class Text(NamedTuple):
    text: str
    matrix: Matrix
    """Puts the origin at the start of the baseline."""
    size: float
    face: Face
    colour: str
    small_caps: bool
    tracking: float
    width: float


class Raster(NamedTuple):
    """A PNG or a JPEG, with its top left at (x, y)."""

    content: bytes
    x: float
    y: float
    width: float
    height: float


class Placed(NamedTuple):
    drawing: "Drawing"
    matrix: Matrix
    clip: Path | None
    layer: str


def _matrix(x: float, y: float, scale: float, angle: float) -> Matrix:
    along, across = scale * cos(radians(angle)), scale * sin(radians(angle))
    return along, across, -across, along, x, y


@dataclass(eq=False)
class Drawing:
    """Marks may lie outside `width` and `height`, as those of a symbol drawn round its origin do."""

    width: float = 0
    height: float = 0
    marks: list[Shape | Text | Raster | Placed] = field(default_factory=list)

    def shape(
        self,
        path: Path,
        *,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.6,
        dash: tuple[float, ...] = (),
        even_odd: bool = False,
    ) -> None:
        """Colours are `#rrggbb`. Strokes have round ends and corners."""
        if path.steps:
            self.marks.append(Shape(path, fill, stroke, width, dash, even_odd))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        face: Face = "Regular",
        align: Align = "start",
        colour: str = BLACK,
        small_caps: bool = False,
        tracking: float = 0,
        angle: float = 0,
    ) -> None:
        """One line on the baseline `y`. `tracking` is in ems and `angle` in degrees clockwise."""
        width = text_width(text, size, face, small_caps, tracking)
        back = {"start": 0, "middle": width / 2, "end": width}[align]
        matrix = _matrix(x - back * cos(radians(angle)), y - back * sin(radians(angle)), 1, angle)
        self.marks.append(Text(text, matrix, size, face, colour, small_caps, tracking, width))

    def place(
        self,
        drawing: "Drawing",
        x: float = 0,
        y: float = 0,
        *,
        scale: float = 1,
        angle: float = 0,
        clip: Path | None = None,
        layer: str = "",
    ) -> None:
        """Stamp another drawing's origin at (x, y). `clip` is in this drawing's units; `layer` names it in SVG."""
        self.marks.append(Placed(drawing, _matrix(x, y, scale, angle), clip, layer))

    def fit(self, drawing: "Drawing", left: float, top: float, width: float, height: float) -> None:
        """Stamp another drawing in the middle of a box, as large as it goes."""
        scale = min(width / drawing.width, height / drawing.height)
        x, y = left + (width - scale * drawing.width) / 2, top + (height - scale * drawing.height) / 2
        marks = drawing.marks if type(drawing) is Drawing else []
        if len(marks) == 1 and isinstance(only := marks[0], Placed) and not only.clip:
            # A symbol comes in boxes of every width, and each of those would be stored.
            a, b, c, d, across, down = (scale * number for number in only.matrix)
            self.marks.append(only._replace(matrix=(a, b, c, d, x + across, y + down)))
        else:
            self.place(drawing, x, y, scale=scale)
