"""Temples and shrines of an uncommon build."""

from cmath import rect
from itertools import pairwise
from math import pi, tau

from kitgen.crawl.scenes.displays import timber
from kitgen.crawl.scenes.geometry import (
    P,
    Points,
    arc,
    both,
    box,
    lancet,
    mix,
    noise,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.masonry import (
    column,
    doorway,
    face,
    steps,
    window,
)
from kitgen.crawl.scenes.props import fire
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import BLACK, WHITE


def shrine(p: Stage) -> None:
    """A small stone house on columns."""
    p.fill(box(-27 - 8j, 54, -34), halo=0.7)
    p.solid(opening(-8j, 13, 24), p.palette.glow if p.lit else p.palette.stone)
    p.put(fire(p), -11j, 0.9) if p.lit else None
    for x in (-28, -15, 15, 28):
        column(p, x - 8j, 3.6, 33)
    p.solid(box(-34 - 41j, 68, -5), p.palette.stone, 1, 0.6)
    p.solid(roof := both("0,-72 8,-60 22,-51 39,-46 0,-46"), p.palette.stone, 1.1, 0.7)
    p.hatch(roof, 0.7, 1.1, 0.55, lambda z: 0.4 + z.real / 30)
    p.door, p.person = steps(p, -8j, 35, 4, 4, 3), 15
    p.peaks.append(-72j)


def _tiling(p: Stage, roof: Points, eave: complex, half: float, rise: float, colour: str = BLACK) -> None:
    """In rows that fan out down a sweeping roof, and darken to the right."""
    rows = p.part()
    for t in taper(-1, 1, int(half * 0.8)):
        weight = 0.5 if colour == WHITE else 0.9 + 0.55 * t
        rows.flick(eave + t * half, eave + P(t * half * 0.6, -rise * 1.3), weight, t * 0.16, colour)
    p.through(rows, roof)


def _pagoda(p: Stage, at: complex, dark: bool) -> None:
    for level, half in ((0, 30), (33, 19)):
        floor = at - 1j * level
        p.solid(side := box(floor - half, 2 * half, -24 + level / 4), p.palette.wood, 1, 0.7)
        p.hatch(side, pi / 2, 1.1 if dark else 4, 0.8 if dark else 0.5, stroke=30)
        p.faces.append(side)
    for level, half, rise in ((22, 44, 13), (49, 32, 20)):
        eave = at - 1j * level
        slope = smooth([eave + P(half, -5), eave + P(half * 0.6, -3), eave + P(half * 0.3, -rise)])
        roof = [eave + half * 0.8, *slope, *[at.real * 2 - z.conjugate() for z in slope[::-1]], eave - half * 0.8]
        p.solid(roof, BLACK if dark else p.palette.thatch, 1.1, 0.7)
        _tiling(p, roof, eave, half, rise, WHITE if dark else BLACK)
        p.flick(eave + half * 0.74 + 2j, eave - half * 0.74 + 1j, 3.4)
    window(p, at, 11, 16, 0.1)
    p.door = steps(p, at, 12, 2)
    p.peaks.append(at - 69j)


def timber_temple(p: Stage) -> None:
    shadow(p, 14, 80, 4)
    _pagoda(p, 0, False)


def two_temples(p: Stage) -> None:
    old = Stage(p.palette, p.setting, "old temple")
    _pagoda(old, 0, True)
    p.tip(old, 48, rect(0.96, 0.09))
    for foot in (94, 102):
        timber(p, foot + 2j, 80 - 20j)
    _pagoda(p, -46 + 0j, False)


def door_temple(p: Stage) -> None:
    """Built of doors, edge to edge."""
    shadow(p, 14 + 2j, 150, 5)
    for level, count, high in ((0, 8, 30), (40, 4, 22)):
        half = count * 8.5
        for x in taper(-half + 8.5, half - 8.5, count):
            leaf = box(P(x - 8.5, -level), 17, -high)
            p.solid(leaf, p.palette.wood, 1.3)
            p.hatch(leaf, pi / 2, p.pick(1.3, 3, 4), 0.5, None, 30)
            for y in (0.2, 0.66):
                p.flick(z := P(x - 8, -level - high * y), z + 12, 2)
            p.solid(arc(P(x + 4, -level - high * 0.43), 2.2, 2.2, steps=8), WHITE, 1.2)
        eave = P(0, -level - high)
        p.fill([eave - half, eave + half, eave + half + 3j, eave - half + 3j])
        for t, following in pairwise(taper(-1, 1, count + 2)):
            foot = [eave + P(each * (half + 16), -5 * each**4) for each in (t, following)]
            head = [eave + P(each * (half - 26), -14 - level / 8) for each in (following, t)]
            p.solid(foot + head, p.palette.wood, 1.2)
            p.hatch(foot + head, pi / 2 - t, 2.2 - t, 0.45)
    p.fill(opening(0, 16, 25, 0.3))
    p.door, p.person = steps(p, 0, 16, 3, 4), 20


def hive_temple(p: Stage) -> None:
    for t in taper(0, 0.93, 10):
        half, level = 50 * (1 - t**2.4) ** 0.6, -76 * t - 6
        coil = arc(P(0, level), half, 5, 0, pi, 10) + arc(P(0, level - 8), half * (0.98 - t**3 * 0.3), 3, pi, tau, 6)
        modelled(p, coil, p.palette.thatch, 0, 1.1)
    for x, y in ((-30, -26), (-4, -34), (24, -28), (-18, -52), (12, -54)):
        window(p, P(x, y), 5, 10)
    doorway(p, -4 - 3j, 15, 22)
    p.door = steps(p, -4 - 3j, 12, 4, 4, 2.6)
    p.offer("-70,6,44 -98,2,38 -122,7,46 -84,-8,26 -112,-9,24 68,6,44 96,8,48 120,2,38 82,-8,26 108,-10,24")


def sooty_shrine(p: Stage) -> None:
    """Tier upon tier of blunted carving, with one light in it."""
    steps(p, -6j, 30, 4, 3, 2.6)
    for level, half, high in ((-6, 25, 32), (-38, 19, 11), (-49, 13, 10), (-59, 7, 9)):
        tier = both(
            f"0,{-high} {half + 5},{-high} {half + 6},{4 - high} {half - 1},{5 - high} {half},0 0,0", level * 1j
        )
        p.fill(lump := p.rough(smooth(tier, 1), 0.6, 3), halo=0.7)
        p.hatch(lump, -0.7, 1.4, 0.4, lambda z: 0.15 - z.real / 36 + 0.5 * noise(z.real * 0.4), 3, WHITE)
    p.pole([-67j, -72j, -78j], 5, 0.4)
    p.fill(lancet(-7j, 13, 22), p.palette.glow)
    p.put(fire(p), -9j, 0.7)
    p.door, p.person = 4j, 13


def felted_temple(p: Stage) -> None:
    """Low, with felt nailed over every crack, and three doors one behind another."""
    shadow(p, 16 + 1j, 170, 4)
    face(p, shape("80,0 80,-36 98,-34 98,-5"), True)
    face(p, box(-80, 160, -36), False)
    p.hatch(box(-80 - 20j, 160, -14), -1, 1.2, 0.5, lambda z: (-20 - z.imag) / 10, 6)
    for z in shape("-70,-30 -50,-16 -46,-32 -72,-13 30,-31 56,-28 36,-14 62,-12"):
        p.solid(patch := p.rough(box(z, p.u(12, 17), p.u(8, 11)), 0.5, 9), p.palette.shade, 0.7, 0.5)
        p.hatch(patch, 0.8, 1.3, 0.35)
        for corner in patch:
            p.fill(arc(mix(corner, z + 7 + 5j, 0.2), 0.6, 0.6, steps=5))
    for eave, half, rise in ((-35, 96, 17), (-55, 44, 16)):
        slope = smooth([P(half, eave - 6), P(half * 0.8, eave - 5), P(half * 0.55, eave - rise)])
        roof = [P(half * 0.9, eave), *slope, *[-z.conjugate() for z in slope[::-1]], P(-half * 0.9, eave)]
        p.fill(box(P(-half * 0.75, eave + 4), half * 1.5, -5))
        p.solid(roof, p.palette.tile, 1.1, 0.7)
        _tiling(p, roof, P(0, eave), half, rise)
    for depth, size in enumerate((1, 0.72, 0.46)):
        p.fill(box(-19 * size - 2j * depth, 38 * size, -31 * size))
        p.solid(box(-16 * size - 2j * depth, 32 * size, -28.5 * size), p.palette.wood, 0.6)
    p.dash(-4j, -17j, 0.8)
    p.peaks.append(-71j)
    p.offer("-104,7,25 -128,2,22 -48,9,25 50,9,25 106,6,24 130,3,22")
