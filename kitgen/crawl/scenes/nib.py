"""The pen. Every mark is a filled sliver that swells and tapers, and near things are painted over far ones."""

from cmath import rect
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import TypeVar

from kitgen.crawl.scenes.geometry import P, Points, divide, sides, spans, taper
from kitgen.crawl.scenes.palette import Palette
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Placed, Shape, Step
from kitgen.draw.pen import tremor

T = TypeVar("T")
Tone = Callable[[complex], float]
"""How dark a place is, from 0 to 1."""
GIVES_OUT = (0.08, 0.5, 0.26, 0.62, 0.14, 0.44, 0.32, 0.56)
"""The tones below which successive lines of hatching stop."""
LEAST_CLEARED, CLEARANCE = 18, 5


def _steps(points: Points) -> list[Step]:
    return [("P", tuple(points))]


class Nib:
    """Draws round its own origin, lit from the left, and remembers how far its solid parts reach."""

    def __init__(self, palette: Palette, *key: str | int) -> None:
        self.palette, self.art = palette, Drawing()
        self.dice, self.shake = Stream("scene", *key), tremor("scene", *key)
        self.phase = self.dice.uniform(0, 64)
        self.left = self.right = self.top = self.bottom = 0.0
        self._colour, self._run = "", Path()
        self._outlines: list[Points] = []

    def u(self, low: float, high: float) -> float:
        return low + (high - low) * (self.shake() + 1) / 2

    def pick(self, *choices: T) -> T:
        return self.dice.pick(choices)

    def rough(self, points: Points, amount: float, step: float = 4) -> Points:
        shake = self.shake
        return [z + P(shake(), shake()) * amount for z in divide(points, step)]

    def reach(self, points: Points) -> None:
        """Compared one by one, which for the few points of a stamp is much faster than `min` and `max`."""
        for z in points:
            x, y = z.real, z.imag
            if x < self.left:
                self.left = x
            elif x > self.right:
                self.right = x
            if y < self.top:
                self.top = y
            elif y > self.bottom:
                self.bottom = y

    def _sliver(self, points: Points, colour: str) -> None:
        """Slivers all wind one way, so a run of them can share a path."""
        if colour != self._colour:
            self._colour, self._run = colour, Path()
            self.art.marks.append(Shape(self._run, colour, None, 0, (), False))
        self._run.steps.append(("P", tuple(points)))

    def fill(self, points: Points, colour: str = BLACK, halo: float = 0, edge: float = 0) -> None:
        """A halo of bare paper lifts a thing off what is behind it, which washes do without one."""
        path = Path()
        path.steps, self._colour = _steps(points), ""
        if halo and not self.palette.washed:
            self.art.shape(path, fill=WHITE, stroke=WHITE, width=2 * halo)
        self.art.shape(path.close(), fill=colour, stroke=BLACK if edge else None, width=edge)
        self.reach(points)
        self._outlines.append(points)

    def stand_clear(self) -> None:
        """Put bare paper behind all its large faces so far, except where they meet the ground."""
        path = Path()
        for outline in self._outlines:
            if abs(outline[0] - outline[len(outline) // 2]) > LEAST_CLEARED:
                points = outline[:: 1 + len(outline) // 24] + outline[:1]
                path.steps += _steps([z if z.imag < -3 else z.real - 3j for z in points])
        if path.steps and not self.palette.washed:
            self.art.marks.insert(0, Shape(path, None, WHITE, CLEARANCE, (), False))

    def margin(self, outlines: list[Points], width: float = 3) -> None:
        """One halo round the parts of a thing."""
        path, self._colour = Path(), ""
        path.steps = [step for outline in outlines for step in _steps(outline + outline[:1])]
        self.art.shape(path, stroke=WHITE, width=1 if self.palette.washed else width)

    def band(self, points: Points, widths: Sequence[float], colour: str = BLACK) -> None:
        left, right = sides(points, widths)
        self._sliver(left + right[::-1], colour)

    def pole(self, points: Points, start: float, end: float, colour: str = BLACK) -> None:
        self.band(points, taper(start, end, len(points)), colour)
        self.reach(points)

    def flick(self, a: complex, b: complex, width: float = 0.5, bow: float = 0, colour: str = BLACK) -> None:
        """Lands blunt at `a` and lifts off to a point at `b`."""
        along = b - a
        across, middle = along * (0.5j * width / (abs(along) or 1)), a + along * P(0.5, bow * 0.6)
        self._sliver([a - across * 0.7, middle - across, b, middle + across, a + across * 0.7], colour)

    def dash(self, a: complex, b: complex, width: float = 0.4, colour: str = BLACK) -> None:
        """Pointed at both ends."""
        along = b - a
        across = along * (0.65j * width / (abs(along) or 1))
        self._sliver([a, a + along * 0.3 - across, b, a + along * 0.65 + across], colour)

    def line(self, points: Points, width: float = 0.6, gaps: float = 0, colour: str = BLACK) -> None:
        """A contour, which wanders, swells with pressure, and skips a share `gaps` of its steps."""
        shake, skip = self.shake, 2 * gaps - 1
        runs: list[Points] = [[]]
        for z in divide(points, 4.5):
            runs[-1].append(z + shake() * (0.1 + 0.12j))
            if gaps and shake() < skip:
                runs.append([])
        for run in runs:
            if len(run) > 2:
                self.band(run, [width * 0.5, *[width * (1 + 0.35 * shake()) for _ in run[2:]], width * 0.4], colour)
            elif len(run) == 2:
                self.flick(run[0], run[1], width, 0, colour)

    def solid(self, points: Points, tint: str = WHITE, width: float = 0.7, halo: float = 0) -> None:
        """An outlined face that hides what is behind it."""
        self.fill(points, tint, halo, width * 0.65)
        for a, b in zip(points, points[1:] + points[:1], strict=True):
            if abs(b - a) > 3.5 and (press := self.shake()) > -0.5:
                self.dash(a, b, width * (1.05 + 0.4 * press))

    def hatch(
        self,
        outline: Points,
        angle: float,
        gap: float = 1.1,
        width: float = 0.45,
        tone: Tone | None = None,
        stroke: float = 12,
        colour: str = BLACK,
    ) -> None:
        """Parallel strokes about `stroke` long. Where the tone is light they thin, and then drop out in turn."""
        turn, shake, sliver = rect(1, angle), self.shake, self._sliver
        stray, swell = turn * gap * 0.18j, turn * width * 1.2j
        for row, start, end in spans(outline, turn, gap):
            length, limit, done = abs(end - start), GIVES_OUT[row & 7] + 0.07 * shake(), 0.0
            while done < length - 0.6:
                stop = done + stroke * (1 + 0.5 * shake())
                stop = length if stop > length else stop
                dark = tone(start + turn * ((done + stop) / 2)) if tone else 0.8
                if dark > limit:  # Three corners are enough, in the busiest loop of all.
                    a = start + turn * done + stray * shake()
                    along = turn * (stop - done) + stray * shake()
                    across = swell * (0.6 + 0.65 * (dark if dark < 1.4 else 1.4))
                    sliver([a, a + along * 0.45 - across, a + along], colour)
                done = stop - stroke * 0.14 if stop < length else stop

    def put(self, other: "Nib", at: complex, scale: float = 1, stretch: float = 1) -> None:
        """Stamp another nib's work. `stretch` widens it, and turns it over if negative."""
        self._colour, across = "", scale * stretch
        self.art.marks.append(Placed(other.art, (across, 0, 0, scale, at.real, at.imag), None, ""))
        self.reach([at + P(other.left * across, other.top * scale), at + P(other.right * across, other.bottom * scale)])

    def tip(self, other: "Nib", at: complex, turn: complex) -> None:
        """Stamp it turned about its origin, and scaled by the length of `turn`."""
        self._colour = ""
        matrix = (turn.real, turn.imag, -turn.imag, turn.real, at.real, at.imag)
        self.art.marks.append(Placed(other.art, matrix, None, ""))
        self.reach([at + P(x, y) * turn for x in (other.left, other.right) for y in (other.top, other.bottom)])

    def through(self, other: "Nib", hole: Points) -> None:
        """Stamp only as much of another nib's work as shows through a hole."""
        clip, self._colour = Path(), ""
        clip.steps = _steps(hole)
        self.art.place(other.art, clip=clip.close())
        self.reach(hole)

    def sink(self, other: "Nib", level: float) -> None:
        """Stamp only as much of another nib's work as is above `level`."""
        self._colour = ""
        self.art.place(other.art, clip=Path().rect(other.left - 20, other.top - 20, 500, level - other.top + 20))
        self.reach([P(other.left, other.top), P(other.right, level)])


def motif(variants: int) -> Callable[[Callable[..., None]], Callable[..., Nib]]:
    """Draw a thing only a few times for each palette and argument. Calling it then picks one of them to `put`."""

    def decorate(draw: Callable[..., None]) -> Callable[..., Nib]:
        @lru_cache(maxsize=None, typed=True)  # 100 and 100.0 seed different streams.
        def drawn(palette: Palette, variant: int, *arguments: Hashable) -> Nib:
            nib = Nib(palette, draw.__name__, variant, *map(str, arguments))
            draw(nib, *arguments)
            return nib

        return lambda nib, *arguments: drawn(nib.palette, int(nib.u(0, variants)), *arguments)

    return decorate
