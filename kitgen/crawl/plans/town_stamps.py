"""Roofs, trees and boats seen from above, round their origin and lit from the north-west."""

from functools import cache
from itertools import product
from math import cos, sin, tau
from typing import NamedTuple

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.pen import trace


class Palette(NamedTuple):
    land: str = WHITE
    yard: str = "#f4f4f4"
    water: str = "#e4e4e4"
    ripple: str = BLACK
    roofs: tuple[str, ...] = (WHITE,)
    landmark: str = BLACK
    leaves: str = WHITE
    crops: tuple[str, ...] = (WHITE,)
    furrow: str = "#555555"


MONO = Palette()
COLOUR = Palette(
    land="#fefdf6",
    yard="#faf7ea",
    water="#deeef4",
    ripple="#4d7f96",
    roofs=("#fae4d4", "#f7dccc", "#fbf2dc"),
    landmark="#8c2318",
    leaves="#e6f1d6",
    crops=("#f7eec9", "#eaf0d0", "#f2e7d0"),
    furrow="#a39a76",
)


@cache
def roof(length: float, depth: float, fill: str, hipped: bool, is_shaded: bool) -> Drawing:
    """The ridge runs along x, and the slope on the side of positive y is in shade."""
    drawing, x, y = Drawing(), length / 2, depth / 2
    ridge = x - y * 0.8 * hipped
    lines, eaves = Path().move(-ridge, 0).line(ridge, 0), Path().rect(-x, -y, length, depth)
    for end in (-1, 1) if hipped else ():
        lines.polyline([(end * x, -y), (end * ridge, 0), (end * x, y)])
    count = round(length / 1.8) * is_shaded
    for rafter in range(1, count):
        lines.move(across := length * rafter / count - x, y).line(across, y * (0.25 + 0.2 * (rafter % 2)))
    drawing.shape(Path().rect(-x, 0, length + 0.3, y + 0.75), fill=BLACK)
    drawing.shape(eaves, fill=fill, stroke=BLACK, width=0.55)
    drawing.shape(lines, stroke=BLACK, width=0.28)
    return drawing


@cache
def landmark(variant: int, fill: str) -> Drawing:
    """A great house of several wings, dark so that it stands out."""
    drawing = Drawing()
    plans: list[list[tuple[float, float, float, float]]] = [
        [(-8.5, -2, 17, 7), (-8.5, -7, 6, 12)],
        [(-9, -3.2, 18, 6.4), (0, -7.5, 5.6, 15)],
        [(-8, 0, 16, 6), (-8, -6.5, 5, 12.5), (3, -6.5, 5, 12.5)],
        [(-8.5, -1, 17, 6.5), (-3, -7, 6, 9)],
    ]
    walls, ridges = Path(), Path()
    for x, y, width, height in plans[variant % len(plans)]:
        inset = min(width, height) / 2
        walls.rect(x, y, width, height)
        start, end = (x + inset, y + inset), (x + width - inset, y + height - inset)
        ridges.polyline([start, end])
        if width > height:
            ridges.polyline([(x + width, y), end, (x + width, y + height)])
        else:
            ridges.polyline([(x, y), start, (x + width, y)])
    drawing.shape(walls, stroke=BLACK, width=1)
    drawing.shape(walls, fill=fill)
    drawing.shape(ridges, stroke=WHITE, width=0.35)
    return drawing


def _roofs(*wings: tuple[float, float, float, float]) -> str:
    ridges = ""
    for x, y, width, height in wings:
        inset = min(width, height) / 2
        ridges += f"M{x + inset} {y + inset} {x + width - inset} {y + height - inset}"
    return "roof " + "".join("R{} {} {} {}".format(*wing) for wing in wings) + f"|ridge {ridges}"


@cache
def work(kind: str, palette: Palette) -> Drawing:
    """A building or a piece of ground that a town's text speaks of."""
    beds = list(product((-7, -2.3, 2.3, 7), (-3.5, 3.5)))
    sheep = "".join(f"O{x} {y} 1.5 1" for x, y in ((-6, -3), (-1, -4), (5, -2), (-4, 3), (2, 2), (7, 4)))
    layers = {
        "temple": f"roof O8 0 3.4|{_roofs((-11, -3.4, 19, 6.8), (0, -9, 6, 18))}|white R-12.5 -3 6 6"
        "|line M-12.5 -3 -6.5 3M-12.5 3 -6.5 -3",
        "keep": f"wall R-9 -9 18 18|{_roofs((-4.5, -4.5, 9, 9))}|white O-9 -9 2.8O9 -9 2.8O9 9 2.8O-9 9 2.8",
        "tower": "wall O0 0 7.5|roof O0 0 4.6|ridge M-4.6 0 4.6 0M0 -4.6 0 4.6",
        "hall": _roofs((-11, -5, 22, 10), (-2.5, 0, 5, 8)),
        "mill": f"{_roofs((-9, -6, 18, 9))}|white R-5 4 10 3.4|line M-3 4 -3 7.4M-1 4 -1 7.4M1 4 1 7.4M3 4 3 7.4",
        "hut": f"fence R-10 -8 20 16|line M-1 2 -1 8M1.4 2 1.4 8|{_roofs((-6.5, -5, 13, 7.5))}|white R2.5 -4.2 2 2",
        "huts": _roofs(*((x, y, 6.4, 4.8) for x in (-11.2, -3.2, 4.8) for y in (-8, 3)))
        + "|line M-12 -1.4 12 -1.4M-12 1.2 12 1.2",
        "mansion": "grass O0 5.5 2.6|" + _roofs((-11, -8, 22, 7), (-11, -8, 6, 16), (5, -8, 6, 16)),
        "mine": "white M-12 7Q-14 -8 -4 -9Q2 -9 2 -3L2 7Z|line M-12 3 -9.5 2.5M-11 -3 -8.5 -2M-7 -8 -6 -5M-2 -8 -2.5 -5"
        "|roof O-4 2 3.6|line M0 0.6 13 0.6M0 3.4 13 3.4M3.5 -0.4 3.5 4.4M11.5 -0.4 11.5 4.4|white R5.5 0 4 4|"
        + _roofs((4, -9, 8.5, 5.5)),
        "workshop": f"yard R-11 -8 22 17|{_roofs((-11, -8, 22, 7))}",
        "kilns": "white O-5.5 -4 4.6O5.5 -3 4.6O-0.5 5.5 4.6|line O-5.5 -4 3O5.5 -3 3O-0.5 5.5 3"
        "|roof O-5.5 -4 1.2O5.5 -3 1.2O-0.5 5.5 1.2",
        "yard": "yard R-10 -7 20 14|wall M-2 7 -10 7 -10 -7 10 -7 10 7 2 7",
        "fold": f"fence R-11 -8 22 16|white {sheep}",
        "garden": "fence R-11 -8 22 16|grass " + "".join(f"O{x} {y} 2.4" for x in (-6.5, 0, 6.5) for y in (-3.5, 3.5)),
        "graveyard": "fence R-11 -8 22 16|cross "
        + "".join(f"M{x} {y - 2} {x} {y + 2}M{x - 1.3} {y - 0.6} {x + 1.3} {y - 0.6}" for x, y in beds),
        "field": "crop R-12 -9 24 18|line " + "".join(f"M{x} -8 {x} 8" for x in range(-10, 11, 2)),
        "green": "grass O0 0 10|line M-5 2 -5.6 0M-4.4 2 -4 0M3 -3 2.4 -5M3.6 -3 4 -5M2 6 1.4 4M2.6 6 3 4",
        "gallows": "white R-7 5 14 2.6|wall M-3.5 5 -3.5 -8 4 -8|line M-3.5 -4 0.5 -8M4 -8 4 -3O4 -1.6 1.3",
        "bridge": "water M-3 -16 3 -15 4 -5 2.5 5 4 16 -2 15 -4 5 -3 -5Z|white R-8 -3 16 6|wall M-8 -3.4 8 -3.4"
        "M-8 3.4 8 3.4",
    }[kind]
    fills = {"roof": palette.landmark, "white": WHITE, "fence": palette.land, "crop": palette.crops[0]}
    fills |= {"grass": palette.leaves, "water": palette.water, "yard": palette.land}
    drawing = Drawing()
    for layer in layers.split("|"):
        ink, data = layer.split(" ", 1)
        width = {"wall": 1.6, "line": 0.4, "ridge": 0.4}.get(ink, 0.7)
        drawing.shape(trace(data), fill=fills.get(ink), stroke=WHITE if ink == "ridge" else BLACK, width=width)
        if ink == "fence":
            drawing.shape(trace(data), stroke=BLACK, width=1.5, dash=(0.01, 3.6))
    return drawing


@cache
def tree(variant: int, fill: str, spiky: bool = False) -> tuple[Drawing, Drawing]:
    """Its outline and its leaves. With all the outlines laid first, the trees of a wood run together."""
    stream, lobes = Stream("crown", variant), 11 if spiky else 7
    angles = [tau * (lobe + stream.uniform(-0.2, 0.2)) / lobes for lobe in range(lobes)]
    inner, outer = (2, 3.7) if spiky else (2.7, 3.8)
    crown = Path().move(inner * cos(angles[0]), inner * sin(angles[0]))
    for start, end in zip(angles, [*angles[1:], angles[0] + tau], strict=True):
        if spiky:
            crown.line(outer * cos((start + end) / 2), outer * sin((start + end) / 2))
            crown.line(inner * cos(end), inner * sin(end))
        else:
            ax, ay, bx, by = (outer * part(angle) for angle in (start + 0.1, end - 0.1) for part in (cos, sin))
            crown.curve(ax, ay, bx, by, inner * cos(end), inner * sin(end))
    shadow, outline, leaves = _inked(crown.close(), BLACK, 0.6), Drawing(), Drawing()
    outline.place(shadow, 0.12, 0.14)
    leaves.shape(crown, fill=fill)
    if spiky or variant % 2:
        curl = "M-1 -1 1 1M-1 1 1 -1" if spiky else "M1.5 -0.9Q2.1 0.3 0.9 0.6Q0.6 1.8 -0.7 1.3"
        leaves.shape(trace(curl), stroke=BLACK, width=0.22)
    return outline, leaves


def _inked(path: Path, fill: str | None = None, width: float = 0.35) -> Drawing:
    drawing = Drawing()
    drawing.shape(path, fill=fill, stroke=BLACK, width=width)
    return drawing


def _hill() -> Drawing:
    path = Path().move(-8, 2).curve(-4, -5, 2, -6, 8, 2)
    for x, y in ((1.6, -2.2), (3.2, -1.4), (4.8, -0.2)):
        path.move(x, y).line(x - 1.2, y + 2.6)
    return _inked(path, width=0.45)


def _crag() -> Drawing:
    path = Path().polyline([(-8, 4), (-4, -1), (-3, -0.5), (0, -6), (3.5, -1), (4.5, -1), (8, 4)])
    path.polyline([(0, -6), (-0.6, -2), (0.8, 0), (0, 3.5)])
    for x, y in ((1.3, -3.4), (2.6, -1.6), (4, -0.4), (5.4, 1)):
        path.move(x, y).line(x - 1.2, y + 2.8)
    return _inked(path, width=0.45)


TUFT = _inked(Path().move(-1, 0).line(-1.6, -1.4).move(0, 0).line(0, -2).move(1, 0).line(1.6, -1.4), width=0.3)
REEDS = _inked(
    Path()
    .move(-4, 0)
    .line(4, 0)
    .move(-2, 1.3)
    .line(2.5, 1.3)
    .move(0, 0)
    .line(0, -3.4)
    .polyline([(-2, -2.4), (-1, 0)])
    .polyline([(2, -2.4), (1, 0)])
)
WAVE = _inked(trace("M-3.6 0Q-2.7 -1.2 -1.8 0Q-0.9 1.2 0 0Q0.9 -1.2 1.8 0Q2.7 1.2 3.6 0"), width=0.28)
DUNE = _inked(Path().move(-7, 1).curve(-3, 1, -2, -2, 0, -2).curve(1, 0, 4, 1, 7, 1).move(0, -2).line(-0.6, 0.6))
HILL, CRAG = _hill(), _crag()
BOAT = _inked(
    Path()
    .move(5, 0)
    .curve(2, -2.4, -2, -2, -4, -1.3)
    .line(-4, 1.3)
    .curve(-2, 2, 2, 2.4, 5, 0)
    .close()
    .move(-1.8, -1.7)
    .line(-1.8, 1.7)
    .move(1.2, -1.6)
    .line(1.2, 1.6),
    WHITE,
    0.45,
)
STALL = _inked(Path().rect(-2, -1.3, 4, 2.6).rect(-1.2, -1.3, 0.8, 2.6).rect(0.4, -1.3, 0.8, 2.6), WHITE)
TOWER = _inked(Path().circle(0, 0, 2.9), WHITE, 1.1)
GATE_TOWER = _inked(Path().rect(-3, -2.1, 6, 4.2), WHITE, 1.1)
GATEWAY = _inked(trace("R-1 -19 2 12R-1 7 2 12R-3 -8 6 4.6R-3 3.4 6 4.6M0 -3.4 4 -2M0 3.4 4 2"), WHITE, 1.1)
