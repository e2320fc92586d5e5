"""Hillsides, and the caves, burrows and doors in them."""

from cmath import rect
from itertools import pairwise
from math import exp, pi, tau

from kitgen.crawl.scenes.geometry import (
    P,
    Points,
    arc,
    box,
    divide,
    noise,
    opening,
    shape,
    taper,
)
from kitgen.crawl.scenes.masonry import (
    creeper,
    face,
    voussoirs,
)
from kitgen.crawl.scenes.plants import (
    bush,
    plant,
    tree,
    tuft,
)
from kitgen.crawl.scenes.props import fire
from kitgen.crawl.scenes.rocks import cliff, crag, hill, rubble, stone
from kitgen.crawl.scenes.shading import gloom, modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import WHITE


def hump(p: Stage, reach: float, height: float) -> Points:
    """A hill of turf, with a shoulder to one side. Gives its crest."""
    side = p.pick(-1, 1)

    def rise(t: float) -> float:
        swell = exp(-(abs(t * 1.55) ** 3)) + 0.26 * exp(-(((t * side - 0.62) * 4.5) ** 2))
        return swell * (1 - t**8) * (1 + 0.06 * noise(p.phase + t * 6))

    crest = [P(t * reach, 2 - height * rise(t)) for t in taper(-1, 1, 33)]
    p.fill(crest, p.earth, 0.8)
    p.line(crest, 0.9, 0.02)

    def tone(z: complex) -> float:
        folds = noise(p.phase + z.real * 0.05 + z.imag * 0.16 * (-1 if z.real > 0 else 1))
        return z.real / reach * 0.9 + 0.42 + 0.4 * folds - 0.3 * p.palette.snow

    gloom(p, crest, tone, 0.6)
    for z in () if p.palette.snow else crest[1:-1]:
        p.put(tuft(p), z + 0.5j, p.u(0.6, 1.1))
        p.put(tuft(p), P(z.real + p.shake() * 4, z.imag * p.u(0.1, 0.9)), p.u(0.7, 1.2))
    for x in (-0.8, -0.5, 0.56, 0.85):
        bush(p, reach * x + 3j, p.u(4, 7))
    p.peaks += crest[12:21:2]
    return crest


def _bank(p: Stage, reach: float, height: float) -> None:
    """A green hill, with a scar of bare rock in it."""
    crest = hump(p, reach * 1.36, height * 1.08)
    for z in (crest[6], crest[8], crest[-7], crest[-10]):
        tree(p, p.terrain, z + 5j, p.u(16, 26))
    brow = [P(x * reach, -y * height) for x, y in ((-0.56, 0.3), (-0.36, 0.74), (0.05, 0.86), (0.4, 0.7), (0.58, 0.26))]
    cliff(p, brow, 0, 0.1)
    for z in brow[1:4]:
        bush(p, z + 2j, p.u(3.5, 5.5))
    for side in (-1, 1):
        crag(p, side * reach * 0.62 + 3j, 14, height * 0.3, 1, 3)


def _bluff(p: Stage, reach: float, height: float) -> None:
    """Level on top, or climbing to one side."""
    peak = p.pick(p.shake() * 0.3, 0.75)
    brow = [
        P(t * reach, -height * (1 - 0.62 * (abs(t - peak) / (1 + abs(peak))) ** 1.6 + p.shake() * 0.05))
        for t in taper(-0.9, 0.9, 7)
    ]
    p.put(hill(p), 0, height / 26, reach / height * 0.58)
    for z in brow[1:-1]:
        if p.shake() > 0:
            tree(p, p.terrain, z + P(p.shake() * 6, 3), p.u(11, 15))
    cliff(p, brow, -1, -0.2)
    for z in (brow[1], brow[4]):
        bush(p, z + 3j, 4)
    p.peaks += brow[2:6]
    for side in (-1, 1):
        crag(p, side * reach * 0.95, 14, height * 0.3, 1, 2)


def _sheer_face(p: Stage, reach: float, height: float) -> None:
    """Smooth and pale between its buttresses, to show off what is on it."""
    brow = [P(reach * z.real, -height * z.imag) for z in shape("-1,0 -.9,.9 -.62,1.14 -.2,1.2 .3,1.06 .8,.98 1,0")]
    for z in brow[2:5]:
        tree(p, p.terrain, z + P(p.shake() * 12, 4), p.u(10, 14))
    p.solid(wall := p.rough(brow, 1.5, 5), p.palette.stone, 0.9, 0.9)

    def weathering(z: complex) -> float:
        return (z.real / reach) ** 4 + (z.imag / height) ** 4 * 0.4 + 0.1 + 0.3 * noise(p.phase + z.real * 0.14)

    p.hatch(wall, 1.45, 1.15, 0.32, weathering, 7)
    for a, b in pairwise(brow[1:-1]):
        ledge = p.rough([a + 4j, b + p.u(4, 9) * 1j], 1, 4)
        p.band(ledge, [p.u(0.3, 2.2) for _ in ledge])
    for side in (-1, 1):
        for out, share in ((0.98, 0.95), (1.16, 0.62), (1.32, 0.32), (0.96, 0.3)):
            stone(p, P(side * reach * out, 4 - share * 3), p.u(19, 25), height * share * p.u(0.9, 1.1), True)
    p.peaks += brow[2:5]
    for x, y in ((-0.62, 0.16), (-0.62, 0.58), (-0.24, 0.74), (-0.42, 0.38), (-0.46, 0.86), (-0.78, 0.4)):
        p.panels += [(P(side * x * reach + p.shake() * 2, -y * height + p.shake() * 2), 12) for side in (-1, 1)]


def _tor(p: Stage, reach: float, height: float) -> None:
    crag(p, -4j, reach * 0.85, height * 1.1, 2, 6)
    p.peaks.append(-0.9j * height)


def hillside(p: Stage, reach: float, height: float) -> None:
    builds = [_sheer_face] if p.setting.adorned else [_bluff, _bank, _bank, _tor]
    p.pick(*builds)(p, reach, height)
    p.faces.append(box(-28 - 0.72j * height, 56, -height * 0.25))


def darkness(p: Stage, mouth: Points, sill: complex, half: float) -> None:
    for z in divide(mouth, 1.5):
        p.dash(z - (z - sill) * 0.05, z + (z - sill + 9j) * p.u(0.06, 0.28), 0.7)
    p.fill(mouth)
    p.hatch(mouth, 1.3, 1.5, 0.34, lambda z: (z - sill).real / half * 1.5 - 0.75, 5, WHITE)
    floor = box(sill + P(4 - half, -5), 2 * half - 8, 6)
    p.hatch(floor, 0, 1.1, 0.6, lambda z: 1 + (z - sill).imag / 5, 7, WHITE)
    if p.lit:
        p.put(fire(p), sill + 2 - 4j, half / 18)
    creeper(p, sill - half - 3, half * 2)
    p.door = sill + 1j


def _mouth(p: Stage, half: float, height: float) -> Points:
    mouth = p.rough(arc(1j, half, height, pi, tau, 6), 1.5, 5)
    p.solid(lip := p.rough([z * 1.24 for z in mouth], 1.4, 99), p.palette.stone, 0.7)
    p.hatch(lip, -0.8, 1.1, 0.36, lambda z: 0.5 - z.real / half * 0.3 + 0.4 * noise(z.real * 0.3), 5)
    darkness(p, mouth, 1j, half)
    for side in (-1, 1):
        stone(p, P(side * (half + 5), 4), 16, height * p.u(0.3, 0.6), side > 0)
    return mouth


def cave(p: Stage) -> None:
    hillside(p, 80, p.u(60, 68))
    mouth = _mouth(p, *((27, 27) if p.setting.adorned else p.pick((20, 36), (28, 28), (24, 33))))
    for z in mouth[len(mouth) // 4 : -len(mouth) // 4] if p.dice.chance(60) else ():
        p.flick(z - 0.5j, z + p.u(3, 10) * 1j, p.u(1.2, 2.6), 0, p.palette.stone)
    rubble(p, 48 + 4j, 16, 4)
    p.lines = [(-46 - 24j, 44 - 27j)]


def cleft(p: Stage) -> None:
    cliff(p, shape("-46,-50 -34,-62 -8,-67 14,-65 38,-59 48,-44"), -1, 0.05)
    darkness(p, p.rough(shape("-12,1 -9,-22 -3,-38 -3,-52 2,-60 5,-40 10,-24 12,1"), 1.4), 1j, 11)
    cliff(p, shape("-78,-18 -66,-37 -46,-41 -32,-24"), 2, -0.1)
    cliff(p, shape("34,-20 46,-35 66,-32 78,-14"), 2, 0.3)
    for side in (-1, 1):
        crag(p, side * 28 + 5j, 12, 14, 1, 3)
        rubble(p, side * 70 + 3j, 18)
    p.peaks.append(-44j)


def lair(p: Stage) -> None:
    hillside(p, 74, p.u(48, 56))
    plant(p, "snag", P(p.pick(-58, 58), 2), 62)
    _mouth(p, p.u(27, 32), p.u(26, 31))
    for i in range(3):
        p.flick(P(-48 + i * 3, -30), P(-42 + i * 3, -15), 1.3, 0.1)


def _round_hole(p: Stage, centre: complex, radius: float) -> None:
    """A bore, whose wall curves away into the dark."""
    p.solid(rim := p.rough(arc(centre, radius * 1.1, radius * 1.06), 0.9), p.palette.stone, 0.9, 0.5)
    for depth in taper(1, 0.66, int(radius / 2.6)):
        ring = arc(centre + (1 - depth) * radius * (-0.55 - 0.55j), radius * depth, radius * depth, steps=24)
        p.band(ring, [0.3 + (1 - depth) * 3.4] * len(ring))
    p.fill(arc(centre - radius * (0.2 + 0.2j), radius * 0.74, radius * 0.74, steps=24))
    for z in rim[::2]:
        p.flick(z, z + (z - centre) * p.u(0.08, 0.3), 0.7)


def burrow(p: Stage) -> None:
    p.pick(_bank, _bluff)(p, 76, 62)
    _round_hole(bore := p.part(), -16j, 22)
    p.sink(bore, 2)
    for side in (-1, 1):
        crag(p, side * 28 + 5j, 9, 12, 1, 2)
    p.door = 2j


def warren(p: Stage) -> None:
    hump(p, 110, 64)
    for x, y, radius in ((4, -40, 8), (-26, -24, 10), (34, -22, 9), (-54, -7, 8), (2, -9, 12), (60, -5, 7)):
        _round_hole(p, P(x, y), radius)


def rock_door(p: Stage) -> None:
    hillside(p, 78, p.u(62, 68))
    voussoirs(p, arch := opening(1j, 36, 44), 5)
    p.fill(arch)
    leaf = [(z + 17) * rect(0.86, -0.07) - 15 for z in opening(0, 30, 48)]
    p.solid(leaf, p.palette.wood, 1)
    p.hatch(leaf, pi / 2 - 0.07, 3.2, 0.55, stroke=40)
    for y in (-9, -29):
        p.pole([P(-16, y), P(7, y - 1.6)], 2, 1.2)
    p.line(arc(5 - 19j, 2.2, 2.2, steps=8), 0.9)
    p.door = 2j


def knoll(p: Stage) -> None:
    """Grooved from foot to top."""
    for t in taper(0, 1, 8):
        half, level = 84 - 70 * t**1.3, -56 * t
        rim = arc(P(0, level - 9), half - 4, 4, pi, tau, 8) + arc(P(0, level), half, 7 - 4 * t, 0, pi, 12)
        modelled(p, p.rough(rim, 0.5, 9), p.earth)
        p.put(tuft(p), P(p.shake() * half, level))
    p.peaks.append(-68j)


def hollow_hill(p: Stage) -> None:
    crest = hump(p, 111, 76)
    for z in (crest[5], crest[7], crest[-7]):
        tree(p, p.terrain, z + 6j, p.u(15, 23))
    for side in (-1, 1):
        crag(p, side * 40 + 3j, 12, 17, 1, 2)
    p.fill(box(-17 + 2j, 34, -46))
    for side in (-1, 1):
        face(p, box(side * 21 - 5 + 3j, 10, -47), False)
    face(p, shape("-31,-44 -29,-54 29,-54 31,-44"), False)
    p.door, p.person = 3j, 7
