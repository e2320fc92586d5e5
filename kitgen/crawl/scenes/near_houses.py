"""Houses as they are seen from across the road, where a door is 27 high and what is in a window can be made out."""

from math import pi

from kitgen.crawl.scenes.frontages import casement, roofing
from kitgen.crawl.scenes.geometry import P, arc, box, mix, opening, shape, smooth, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.rocks import shadow

DOOR, WINDOW = -19 + 0j, 13 - 10j
"""The middle of each sill."""
PANE = 26 + 18j
HALF, WALL, PARAPET = 36, 35, 62


def _ground_floor(p: Nib, build: int, flat: bool, lit: bool) -> None:
    stone = build > 1
    shadow(p, 22 + 1j, 96, 4)
    p.solid(side := shape("36,0 36,-35 52,-35 52,-8"), p.palette.shade, 0.9, 0.8)
    p.hatch(side, pi / 2, 1.15, 0.62, lambda z: 0.7 - z.imag / 50, 14)
    p.solid(front := box(-HALF, 2 * HALF, -WALL), p.palette.stone if stone else p.palette.plaster, 1, 0.8)
    courses(p, front if stone else box(-HALF, 2 * HALF, -8), 0.25 if stone else 0.5)
    p.hatch(box(-HALF - 23j, 2 * HALF, -12), -1, 1.3, 0.42, lambda z: (-23 - z.imag) / 11, 5)
    for beam in () if stone or flat else ("-35,0 -35,-35", "35,0 35,-35", "-6,0 -6,-35", "-6,-8 35,-8", "28,-8 35,-22"):
        p.pole(p.rough(shape(beam), 0.3, 12), 1.3, 1.1)
    rise = (0.1, 0.35, 0.1, 1)[build]
    p.fill(opening(DOOR, 16, 28, rise))
    p.solid(leaf := opening(DOOR - 0.6, 13, 26, rise), p.palette.wood, 0.5)
    p.hatch(leaf, pi / 2, 2.7, 0.35, stroke=40)
    for level in (6j, 20j):
        p.flick(DOOR - 7 - level, DOOR + 2 - level, 1.3)
    p.fill(arc(DOOR + 3.5 - 13j, 0.9, 0.9, steps=6))
    p.solid(box(DOOR - 11 + 2j, 21, -2.2), p.palette.stone, 0.7)
    for side_of in (-1, 1):
        casement(p, WINDOW + side_of * 4 - 2j, 7.4, 13, lit)
        p.solid(shutter := box(WINDOW + side_of * 8.4 - 2j, side_of * 4.4, -13), p.palette.wood, 0.6)
        p.line([shutter[0], shutter[2]], 0.5)


def _cottage(p: Nib, cover: str, lit: bool) -> None:
    """Eaves to the street."""
    p.solid(gable := shape("36,-35 38,-64 53,-35"), p.palette.shade, 0.9, 0.6)
    p.hatch(gable, pi / 2, 1.2, 0.5)
    p.solid(stack := box(16 - 60j, 8, -15), p.palette.stone, 0.8, 0.5)
    courses(p, stack, 0.9)
    p.fill(box(22 - 60j, 3, -15))
    p.flick(-36 - 33j, 36 - 33j, 3.4)
    ridge = smooth(shape("-30,-65 2,-62 38,-65"))
    roofing(p, [*ridge, *p.rough([40 - 35j, -41 - 35j], 0.5 * (cover == "thatch"), 3)], cover, 1.7)
    p.pole(shape("38,-65 55,-34"), 1.8, 1.8)
    p.solid(shape("-7,0 -7,-9 0,-16 7,-9 7,0", sill := -10 - 40j), p.palette.plaster, 0.9, 0.6)
    casement(p, sill - 2j, 6, 7, lit)
    p.pole(shape("-9,-7 0,-16 9,-7", sill), 1.8, 2.4)


def _hipped(p: Nib, lit: bool) -> None:
    """Deep thatch, which rises in a brow over the loft's window."""
    p.fill(box(-14 - 64j, 7, -13), halo=0.5)
    p.flick(-36 - 33j, 52 - 33j, 3.4)
    hem = p.rough(smooth(shape("58,-36 40,-34 24,-35 12,-47 0,-35 -43,-34")), 0.4, 3)
    p.fill(shape("0,-35 12,-47 24,-35"))
    casement(p, 12 - 35j, 8, 7, lit)
    roofing(p, roof := [*smooth(shape("-43,-34 -33,-52 -24,-70 6,-67 34,-70 46,-52 58,-36")), *hem], "thatch", 1.6)
    p.hatch(roof, 1.2, 1.2, 0.45, lambda z: (z.real - 34 - z.imag * 0.15 - 8) / 8, 7)
    p.line([P(x, -61 + number % 2 * 3) for number, x in enumerate(taper(-26, 36, 15))], 0.7)


def _stepped(p: Nib, lit: bool) -> None:
    roofing(p, shape("4,-74 22,-70 55,-35 36,-35"), "tile", 0.85)
    rises = [P(x, -35 - rise * 9.2) for n, x in enumerate((36, 29, 21, 13, 5)) for rise in (n, n + 1)]
    p.solid(gable := rises + [P(-z.real, z.imag) for z in reversed(rises)], p.palette.stone, 1.1, 0.5)
    courses(p, gable, 0.1)
    for sill in (-11 - 41j, 11 - 41j):
        casement(p, sill, 7, 11, lit)
    p.fill(opening(-61j, 5, 9))


def _gable(p: Nib, cover: str, framed: bool, lit: bool) -> None:
    """An upper floor juts out under a steep roof."""
    apex, left, right = -81j, -39 - 44j, 39 - 44j
    p.fill(box(20 - 60j, 6, -19), halo=0.5)
    p.solid(side := shape("38,-35 38,-46 53,-44 52,-35"), p.palette.shade, 0.8)
    p.hatch(side, pi / 2, 1.1, 0.55)
    roofing(p, [apex, 19 - 74j, 57 - 42j, right + 2], cover, 0.85)
    p.flick(36 - 33.4j, -36 - 33.6j, 2.6)
    p.solid(gable := [-38 - 35j, left, apex, right, 38 - 35j], p.palette.plaster if framed else p.palette.stone, 1, 0.5)
    if framed:
        p.pole([-39 - 35.6j, 39 - 35.6j], 2.2, 2.2)
        p.pole([mix(apex, z, 0.55) for z in (left, right)], 1.4, 1.4)
        for brace in ("9,-36 9,-60", "24,-36 24,-57", "10,-37 23,-52", "25,-48 36,-37", "0,-61 0,-80"):
            for way in (-1, 1):
                p.pole([P(z.real * way, z.imag) for z in shape(brace)], 1.3, 1.2)
    else:
        courses(p, gable, 0.1)
    casement(p, -43j, 10, 12, lit)
    p.pole([left - 4 + 4j, apex, right + 4 + 4j], 2.4, 2.8)


def _terrace(p: Nib, build: int) -> None:
    """A flat roof behind a parapet."""
    p.solid(side := [36 - 35j, P(36, -PARAPET), P(52, 2 - PARAPET), 52 - 35j], p.palette.shade, 0.9)
    p.hatch(side, pi / 2, 1.3, 0.45)
    p.solid(upper := box(-HALF - 35j, 2 * HALF, 35 - PARAPET), p.palette.plaster, 0.9)
    courses(p, upper, -0.1)
    for x in taper(-30, 30, 7):
        p.flick(x - 36j, x + 3 - 31.5j, 2.4)
    for x in ((-14, 16), (-18, 0, 18), (8,), (-22, -12, 20))[build]:
        p.fill(opening(x - 44j, 5.5, 11))


@motif(1)
def near_house(p: Nib, build: int, urban: bool, flat: bool, lit: bool) -> None:
    """Up to 82 high, with its side to the right. Even builds are cottages, and odd ones have gables."""
    _ground_floor(p, build, flat, lit)
    cover = "tile" if urban or build == 3 else "thatch"
    if flat:
        _terrace(p, build)
    elif build == 3 and urban:
        _stepped(p, lit)
    elif build % 2:
        _gable(p, cover, build == 1, lit)
    elif build == 2 and not urban:
        _hipped(p, lit)
    else:
        _cottage(p, cover, lit)


@motif(2)
def pale_house(p: Nib, long: bool, urban: bool, flat: bool) -> None:
    """In thin lines and with no blacks, so that it stays behind what is in front. Its door is 7 high."""
    half, eaves = 15 if long else 9, -10 - 8 * urban - p.u(0, 5) * (not long)
    ridge = eaves - (0 if flat else 10 if long else 13)
    p.solid(side := box(half, 7, eaves), p.palette.shade, 0.5)
    p.hatch(side, pi / 2, 1.4, 0.3)
    p.solid(box(-half, 2 * half, eaves), p.palette.plaster, 0.55)
    if not flat:
        p.solid(box(P(half * 0.5, ridge + 4), 2.4, -7), p.palette.stone, 0.5)
        roof = [P(-half - 1, eaves), P(3 - half, ridge)] if long else [P(half + 1, eaves), P(0, ridge)]
        roof += [P(half + 2 if long else 8, ridge + 1), P(half + 9, eaves)]
        if not long:
            p.solid([P(-half - 1, eaves), P(0, ridge), P(half + 1, eaves)], p.palette.plaster, 0.6)
        p.solid(roof, p.palette.tile if urban else p.palette.thatch, 0.6)
        p.hatch(roof, 1.6 if long else 0.9, 1.7, 0.3, stroke=5)
    for hole in (
        opening(-4, 3.4, 7),
        *(box(P(x, y), 2.4, 3) for x, y in ((3, -7), (-1, eaves - 4 + 7 * (long or flat)))),
    ):
        p.solid(hole, p.palette.shade, 0.45)
        p.hatch(hole, pi / 2, 0.8, 0.35)
