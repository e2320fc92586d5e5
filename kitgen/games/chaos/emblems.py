"""A small line drawing for each genre."""

from functools import cache
from math import cos, radians, sin

from kitgen.draw.drawing import BLACK, Drawing, Path, Point
from kitgen.games.chaos.ornament import VIOLET

SIDE = 24


def _at(degrees: float, radius: float) -> Point:
    return radius * sin(radians(degrees)), -radius * cos(radians(degrees))


def _spark() -> Path:
    star = Path().polygon(_at(45 * step, 2.6 if step % 2 else 11) for step in range(8))
    for degrees in range(45, 360, 90):
        star.polyline([_at(degrees, 5.5), _at(degrees, 8.5)])
    return star


def _eye() -> Path:
    eye = Path().move(-11, 0).curve(-5, -8, 5, -8, 11, 0).curve(5, 8, -5, 8, -11, 0).circle(0, 0, 4.4)
    for degrees in (-40, 0, 40):
        eye.polyline([_at(degrees, 8.2), _at(degrees, 11)])
    return eye.ellipse(0, 0, 0.7, 2.8)


def _cog() -> Path:
    tooth = ((-14, 7.8), (-8, 10.6), (8, 10.6), (14, 7.8))
    return Path().polygon(_at(45 * n + turn, radius) for n in range(8) for turn, radius in tooth).circle(0, 0, 3.4)


def _chip() -> Path:
    chip = Path().rect(-7, -7, 14, 14).rect(-3, -3, 6, 6)
    for along in (-4, 0, 4):
        for side in (-1, 1):
            chip.move(along, 7 * side).line(along, 10.5 * side).move(7 * side, along).line(10.5 * side, along)
    return chip


def _padlock() -> Path:
    lock = Path().rect(-8, -2, 16, 12).move(-5, -2).line(-5, -5).curve(-5, -12, 5, -12, 5, -5).line(5, -2)
    return lock.circle(0, 2.6, 1.6).move(0, 4.2).line(0, 7)


def _planet() -> Path:
    ring = Path().circle(0, 0, 6.6).move(-6.5, -0.6).curve(-16, 6, -9, 8, 1.2, 2.8)
    return ring.curve(12, -2.6, 15, -8.5, 4.4, -4.9)


def _trefoil() -> Path:
    sign = Path().circle(0, 0, 1.6)
    for start in (30, 150, 270):
        arc = range(start, start + 61, 10)
        sign.polygon([*(_at(degrees, 10.6) for degrees in arc), *(_at(degrees, 3.6) for degrees in reversed(arc))])
    return sign


def _tower() -> Path:
    half = [(6.5, 10.5), (5, -3), (7.5, -5), (7.5, -10.5), (4.2, -10.5), (4.2, -7.5), (1.6, -7.5), (1.6, -10.5)]
    tower = Path().polygon([*half, *((-x, y) for x, y in reversed(half))])
    return tower.move(-2.2, 10.5).line(-2.2, 6).curve(-2.2, 3, 2.2, 3, 2.2, 6).line(2.2, 10.5).move(0, -3).line(0, 0)


def _tumbling_squares() -> Path:
    squares = Path()
    for turn, radius in ((45, 13), (62, 9.4), (86, 6.2)):
        squares.polygon(_at(turn + 90 * corner, radius) for corner in range(4))
    return squares


OUTLINES = {
    "magic": _spark,
    "horror": _eye,
    "technology": _cog,
    "cyberpunk": _chip,
    "dystopian": _padlock,
    "space": _planet,
    "post-apocalyptic": _trefoil,
    "fantasy": _tower,
    "common": _tumbling_squares,
}


@cache
def emblem(genre: str, colour: bool) -> Drawing:
    outline, drawing = Drawing(), Drawing(SIDE, SIDE)
    outline.shape(OUTLINES[genre](), stroke=VIOLET if colour else BLACK, width=0.8)
    drawing.place(outline, SIDE / 2, SIDE / 2)
    return drawing
