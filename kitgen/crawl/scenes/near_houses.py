"""Houses as they are seen from across the road, where a door is 27 high and what is in a window can be made out."""

from math import pi

from kitgen.crawl.scenes.frontages import casement
from kitgen.crawl.scenes.geometry import P, arc, box, opening, shape, taper
from kitgen.crawl.scenes.masonry import voussoirs
from kitgen.crawl.scenes.near_roofs import DEPTH, roof
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.vernaculars import MUD_BRICK, Vernacular, walling

DOOR, WINDOW = -19 + 0j, 13 - 10j
"""The middle of each sill."""
PANE = 26 + 18j
HALF, WALL, STOREY = 36, 35, 22
PARAPET = WALL + MUD_BRICK.loft
BUILDS = 3
"""How many different houses a settlement has."""
BAYS = ((-18, 18), (-22, 0, 22), (-6, 6))
"""Where each build has its upper windows."""


def _window(p: Nib, style: Vernacular, sill: complex, width: float, height: float, lit: bool) -> None:
    if style.walls in ("rubble", "brick", "boards"):
        p.solid(box(sill + P(-width / 2 - 2, 1), width + 4, -height - 4), p.palette.plaster, 0.6)
    casement(p, sill, width, height, lit)
    for way in (-1, 1) if style.shuttered else ():
        p.solid(shutter := box(sill + way * (width / 2 + 0.6), way * 4, -height), p.palette.leaves[0], 0.6)
        p.dash(shutter[0], shutter[2], 0.5)


def _door(p: Nib, style: Vernacular) -> None:
    p.fill(opening(DOOR, 16, 28, style.arch), halo=1)
    p.solid(leaf := opening(DOOR - 0.6, 13, 26, style.arch), p.palette.wood, 0.5)
    p.hatch(leaf, pi / 2, 2.7, 0.35, stroke=40)
    for level in (6j, 20j):
        p.flick(DOOR - 7 - level, DOOR + 2 - level, 1.3)
    p.fill(arc(DOOR + 3.5 - 13j, 0.9, 0.9, steps=6))
    p.solid(box(DOOR - 11 + 2j, 21, -2.2), p.palette.stone, 0.7)


@motif(1)
def _ground_floor(p: Nib, style: Vernacular, lit: bool) -> None:
    shadow(p, 22 + 1j, 96, 4)
    p.solid(side := shape("36,0 36,-35 52,-35 52,-8"), p.palette.shade, 0.9, 0.8)
    p.hatch(side, pi / 2, 1.5, 0.52, lambda z: 0.7 - z.imag / 50, 14)
    walling(p, style, box(-HALF, 2 * HALF, -WALL), "ground")
    if style.walls == "arcade":
        for middle in (-17.5, 16.5):
            voussoirs(p, arch := opening(middle, 28, 31), 3)
            p.solid(arch, p.palette.shade, 0.9)
            p.hatch(arch, -1, 1.5, 0.55, lambda z: 0.25 - z.imag / 34, 8)
    elif style.walls == "whitewash":
        p.fill([-HALF, *p.rough([-HALF - 3.5j, HALF - 3.5j], 0.5), HALF])
    _door(p, style)
    _window(p, style, WINDOW + 2 - 2j, 10 if style.walls in ("whitewash", "rubble") else 14, 12, lit)


def _upper_floor(p: Nib, style: Vernacular, build: int, level: float, half: float, high: float, lit: bool) -> None:
    p.solid(side := box(P(half, level), HALF + DEPTH - half, -high), p.palette.shade, 0.9, 0.6)
    p.hatch(side, pi / 2, 1.7, 0.45, None, 20)
    walling(p, style, box(P(-half, level), 2 * half, -high), "upper")
    for x in taper(6 - half, half - 6, 7) if style.jetty or style == MUD_BRICK else ():
        p.flick(P(x, level), P(x + 1, level + 4.5), 2.4)
    if high < STOREY * 0.7:
        return
    for x in BAYS[build % 2 if style.shuttered else build]:
        if style == MUD_BRICK:
            p.fill(opening(P(x, level - 7), 5.5, 11))
        else:
            _window(p, style, P(x, level - 5), 6, 12 if style.walls == "brick" else 9, lit)
    if style.walls in ("arcade", "logs") and build == 1:
        p.solid(balcony := box(P(-31, level + 1), 62, -7), p.palette.wood, 1.1)
        p.hatch(balcony, pi / 2, 2.4, 0.8)


@motif(1)
def near_house(p: Nib, style: Vernacular, build: int, storeys: int, lit: bool) -> None:
    """With its side to the right. It is up to 88 high with one storey, and 118 with three."""
    p.put(_ground_floor(p, style, lit), 0)
    floors = [STOREY + 2.0 * (build - 1)] * (storeys - 1) or [style.loft] * bool(style.loft)
    floors += [16.0] * (storeys > 1 and not style.rise and build != 1)
    level, half = -float(WALL), float(HALF)
    for high in floors:
        half += style.jetty
        _upper_floor(p, style, build, level, half, high, lit)
        level -= high
    rise = min(style.rise, (99, 36, 30)[storeys - 1]) * (1, 0.94, 0.86)[build]
    p.put(roof(p, style, style.roofs[build], half, rise, lit), 1j * level)
