"""The game's emblem, a d20 set in a cog, and the dials and tracks of its sheets."""

from collections.abc import Callable, Sequence
from functools import cache
from math import cos, sin, tau

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, MM, WHITE, Drawing, Path, Point

ACCENT, WASH, GREY = "#17566b", "#e6f0f2", "#777777"
TOOTH = ((-0.3, 0.86), (-0.17, 1), (0.17, 1), (0.3, 0.86))
"""Each corner of a tooth: its offset as a share of the pitch, and its share of the radius."""
WRITING_LINE, WIDEST_BOX = 7.5 * MM, 8 * MM
Fitted = Callable[[float, float], Drawing]


def _inks(colour: bool) -> tuple[str, str]:
    return (ACCENT, WASH) if colour else (BLACK, WHITE)


def _round(x: float, y: float, radius: float, turn: float) -> Point:
    """Clockwise from the top."""
    return x + radius * sin(tau * turn), y - radius * cos(tau * turn)


def _cog(x: float, y: float, radius: float, teeth: int, phase: float = 0) -> Path:
    return Path().polygon(
        _round(x, y, radius * reach, (tooth + phase + offset) / teeth)
        for tooth in range(teeth)
        for offset, reach in TOOTH
    )


def _d20(drawing: Drawing, x: float, y: float, radius: float, ink: str) -> None:
    rim = [_round(x, y, radius, corner / 6) for corner in range(6)]
    face = [_round(x, y, 0.62 * radius, corner / 3) for corner in range(3)]
    edges = Path().polygon(face)
    for corner, point in enumerate(face):
        for step in (-1, 0, 1):
            edges.polyline([point, rim[(2 * corner + step) % 6]])
    drawing.shape(Path().polygon(rim), fill=WHITE, stroke=ink, width=radius / 22)
    drawing.shape(edges, stroke=ink, width=radius / 40)
    drawing.text("1", x, y + 0.17 * radius, 0.58 * radius, face="Bold", align="middle", colour=ink)


@cache
def emblem(colour: bool) -> Drawing:
    (ink, wash), drawing = _inks(colour), Drawing(100, 100)
    drawing.shape(_cog(50, 50, 49, 20), fill=wash, stroke=ink, width=1.5)
    drawing.shape(Path().circle(50, 50, 37.5), stroke=ink, width=0.6)
    _d20(drawing, 50, 50, 35, ink)
    return drawing


@cache
def engine(colour: bool) -> Drawing:
    """The cover: the emblem turning six small cogs, one for each Attribute, in a ring of rays."""
    (ink, wash), drawing = _inks(colour), Drawing(200, 200)
    rays = Path()
    for ray in range(120):
        if 4 < ray % 20 < 16:
            reach = 99 - 5 * abs(ray % 20 - 10) - 8 * (ray % 2)
            rays.polyline([_round(100, 100, 57, ray / 120), _round(100, 100, reach, ray / 120)])
    drawing.shape(rays, stroke=ink, width=0.4)
    for place, label in enumerate(("Str", "Dex", "Con", "Int", "Wis", "Cha")):
        x, y = _round(100, 100, 71, place / 6)
        drawing.shape(_cog(x, y, 20, 9, 3.33 * place), fill=wash, stroke=ink, width=0.9)
        drawing.shape(Path().circle(x, y, 13.5), fill=WHITE, stroke=ink, width=0.4)
        drawing.text(label, x, y + 2.8, 9.5, align="middle", colour=ink, small_caps=True, tracking=0.05)
    drawing.place(emblem(colour), 48, 48, scale=1.04)
    return drawing


@cache
def dial(label: str, colour: bool) -> Drawing:
    """A cog round a number, or round room to write one."""
    (ink, wash), drawing = _inks(colour), Drawing(50, 50)
    drawing.shape(_cog(25, 25, 24.4, 12), fill=wash, stroke=ink, width=1)
    drawing.shape(Path().circle(25, 25, 17.5), fill=WHITE, stroke=ink, width=0.4)
    drawing.text(label, 25, 32.3, 22, face="Bold", align="middle")
    return drawing


def track(count: int, per_row: int) -> Fitted:
    """Numbered boxes, to stand a counter on or mark in pencil."""

    def draw(width: float, height: float) -> Drawing:
        drawing, boxes = Drawing(width, height), Path()
        across, down = min(WIDEST_BOX, width / per_row), height / -(-count // per_row)
        for index in range(count):
            x, y = index % per_row * across, index // per_row * down
            boxes.rect(x, y, across, down)
            drawing.text(str(index + 1), x + across / 2, y + down / 2 + 3, 9, align="middle", colour=GREY)
        drawing.shape(boxes, stroke=BLACK, width=0.5)
        return drawing

    return draw


def ruled(width: float, height: float) -> Drawing:
    """As many writing lines as fit."""
    drawing, lines = Drawing(width, height), Path()
    for line in range(1, int(height / WRITING_LINE) + 1):
        lines.move(0, line * WRITING_LINE).line(width, line * WRITING_LINE)
    drawing.shape(lines, stroke=GREY, width=0.4)
    return drawing


def route_map(routes: Sequence[Sequence[int]], colour: bool) -> Drawing:
    """Scenes as a train of cogs. Success leads on by a solid line above, and failure by a dashed one below."""
    drawing, pitch, middle = Drawing(330, 84), 58, 42
    for start, ends in enumerate(routes):
        for end, side, dash in zip(ends, (-1, 1), ((), (2.5, 2.5)), strict=False):
            left, right = 26 + pitch * start, 14 + pitch * (end - 1)
            foot, crest = middle + side * 17, middle + side * (15 + 16 * (end - 1 - start))
            line = Path().move(left, foot).curve(left + 10, crest, right - 10, crest, right, foot)
            drawing.shape(line, stroke=BLACK, width=0.7, dash=dash)
            drawing.shape(Path().circle(right, foot, 1.8), fill=BLACK)
        drawing.place(dial(str(start + 1), colour), 4 + pitch * start, middle - 16, scale=0.64)
    return drawing


def sigil(name: str, rings: int, colour: bool) -> Drawing:
    """A spell's own sign: a mirrored figure on a wheel of twelve points, with a ring for each MP."""
    (ink, wash), drawing = _inks(colour), Drawing(100, 100)
    drawing.shape(_cog(50, 50, 49, 24), fill=wash, stroke=ink, width=0.9)
    for ring in range(rings):
        drawing.shape(Path().circle(50, 50, 39 - 2.5 * ring), fill=WHITE, stroke=ink, width=0.5)
    stops, lines, beads = Stream("sigil", name).shuffled(range(12))[:5], Path(), Path()
    for side in (1, -1):
        points = [_round(50, 50, 14 if place == 2 else 29, side * stop / 12) for place, stop in enumerate(stops)]
        lines.polyline(points)
        beads.circle(*points[0], 2.6).circle(*points[-1], 1.6)
    drawing.shape(lines, stroke=ink, width=1.1)
    drawing.shape(beads, fill=WHITE, stroke=ink, width=1)
    return drawing
