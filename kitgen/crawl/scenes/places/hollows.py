"""Ways into the ground."""

from cmath import rect
from itertools import pairwise
from math import exp, pi, tau

from kitgen.crawl.scenes.displays import post, timber
from kitgen.crawl.scenes.geometry import (
    P,
    Points,
    arc,
    box,
    divide,
    mix,
    noise,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import house
from kitgen.crawl.scenes.masonry import (
    block,
    courses,
    creeper,
    doorway,
    drum,
    face,
    voussoirs,
)
from kitgen.crawl.scenes.plants import (
    bush,
    plant,
    reeds,
    tree,
    tuft,
)
from kitgen.crawl.scenes.props import barrel, fire, wheel
from kitgen.crawl.scenes.rocks import cliff, crag, hill, mound, rubble, shadow, stone
from kitgen.crawl.scenes.shading import gloom, modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import blob
from kitgen.draw.drawing import BLACK, WHITE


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


def _darkness(p: Stage, mouth: Points, sill: complex, half: float) -> None:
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
    _darkness(p, mouth, 1j, half)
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
    _darkness(p, p.rough(shape("-12,1 -9,-22 -3,-38 -3,-52 2,-60 5,-40 10,-24 12,1"), 1.4), 1j, 11)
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


def _rails(p: Stage) -> None:
    for t in taper(0, 1, 6):
        p.pole([mix(-8 + 1j, -26 + 10j, t), mix(8 + 1j, 0 + 10j, t)], 0.9, 1.1)
    p.line([-5, -23 + 11j], 1.1)
    p.line([5, -4 + 11j], 1.1)


def mine(p: Stage) -> None:
    """An adit, framed in one of three ways."""
    hillside(p, 78, p.u(58, 66))
    half, high, build = p.u(16, 20), p.u(33, 38), p.pick("square", "gabled", "receding")
    _darkness(p, [P(-half - 2, 1), P(-half, -high), P(half, -high), P(half + 2, 1)], 1j, half)
    for depth in (0.5, 0.72) if build == "receding" else ():
        p.line(
            [P(x * half, y * high - 4) * depth for x, y in ((-1, 0), (-1, -1), (1, -1), (1, 0))], 1.6 * depth, 0, WHITE
        )
    for side in (-1, 1):
        timber(p, P(side * (half + 3), 2), P(side * half, -high), 4.6)
        timber(p, P(side * half, 10 - high), P(side * (half - 9), -high), 2.4)
        if build == "gabled":
            timber(p, P(side * (half + 9), 1 - high), P(0, -high - 14), 4)
    timber(p, P(-half - 7, -high), P(half + 7, -high - 1), 5)
    _rails(p) if p.dice.chance(60) else rubble(p, 40 + 4j, 16, 5)
    p.door = None


def pithead(p: Stage) -> None:
    """A winding wheel over a shaft."""
    mound(p, 56 - 4j, 46, 28, p.palette.shade)
    house(p, -44 - 2j, 24, 30, 17, "stone", "slate")
    hub = 6 - 56j
    p.solid(shape("-24,6 -14,-5 26,-5 34,6"), p.palette.wood, 1, 0.6)
    p.fill(shape("-17,4 -11,-3 23,-3 27,4"))
    for foot in (-10 - 5j, 22 - 5j, 58 + 2j, -22 + 6j, 32 + 6j):
        timber(p, foot, hub + (foot.real - 6) * 0.14, 3.6)
    for y, half in ((-16, 20), (-32, 14)):
        timber(p, P(5 - half, y), P(6 + half, y), 2.6)
    p.fill(arc(hub, 19, 19, steps=28), WHITE)
    wheel(p, hub, 17, spokes=10)
    p.line([hub + 17, 22 + 0j], 0.8)
    p.line([hub - 12 - 12j, -40 - 22j], 0.8)
    rubble(p, 70 + 2j, 16, 5)
    p.peaks.append(hub - 17j)
    p.door = None


def engine_house(p: Stage) -> None:
    drum(p, 52 - 3j, 7, 70, "flat", 0.6)
    p.put(smoke(p, 22), 52 - 62j)
    block(p, 30 + 0j, 36, 20, 46, "flat")
    doorway(p, 12 - 1j, 8, 14)
    p.pole([-62 - 44j, -2 - 54j, 34 - 60j], 5, 7)
    p.fill(arc(-2 - 54j, 2, 2), WHITE)
    p.pole([-58 - 44j, -58 + 0j], 2, 2)
    p.fill(arc(-58 + 1j, 16, 4), halo=0.6)


def tunnel(p: Stage) -> None:
    """If ruined, its roof is down."""
    hillside(p, 82, p.u(62, 68))
    half, height = p.u(20, 24), p.u(40, 45)
    front = shape(p.pick("-1.7,0 -1.55,-1 0,-1.12 1.55,-1 1.7,0", "-2.4,0 -1.5,-.7 -1.4,-1.04 1.4,-1.04 1.5,-.7 2.4,0"))
    front = [P(z.real * half, z.imag * (height + 9) + 1) for z in front]
    p.fill([z + 3 for z in front], halo=0.7)
    face(p, front, False)
    p.line([z + 3j for z in front[1:-1]], 1.3)
    arch = opening(1j, half * 2, height, p.pick(1, 1.3))
    voussoirs(p, arch, 5)
    p.fill(arch)
    for depth in (0.8, 0.6, 0.44):
        p.line(opening(P(2 - 2 * depth, 5 * depth - 4), half * 2 * depth, height * depth)[:7], depth * 0.6, 0.1, WHITE)
    if p.ruined:
        side = p.pick(-1, 1)
        modelled(p, p.rough([P(-side * 24, 4), P(-side * 2, -12), P(side * 19, -28), P(side * 30, 5)], 1.6, 4), p.earth)
        for z in shape("14,-17 2,-6 18,-2 -12,4 6,7 26,8 -26,9"):
            wide = p.u(8, 20)
            stone(p, P(z.real * side, z.imag), wide, wide * p.u(0.5, 0.8), p.shake() > 0)
    p.panels = [(P(side * (half + x), y), 11) for side in (-1, 1) for x in (2, 11) for y in taper(1, -30, 4)]
    if not p.ruined:
        p.fill(opening(2 - 3j, 5, 8), p.palette.glow)
    creeper(p, -half - 6, height)
    rubble(p, 52 + 3j, 14, 4)
    p.door = 1j


def well(p: Stage) -> None:
    tree(p, p.terrain, P(p.pick(-46, 50), -6), p.u(56, 70))
    radius, lip = 17, 17 * p.tilt + 1.5
    shadow(p, 16 + 1j, 44, 5)
    ring = [-radius - 15j, radius - 15j, *arc(0, radius + 1, lip, 0, pi, 8)]
    p.solid(ring, p.palette.stone, 1, 0.7)
    courses(p, ring, 0.9)
    p.hatch(ring, pi / 2, 1, 0.55, lambda z: z.real / radius * 1.3, 6)
    p.solid(arc(-15j, radius + 1, lip + 1.5), p.palette.stone, 0.9)
    p.fill(arc(-15.3j, radius - 3, lip - 0.5), p.palette.glow if p.lit else BLACK)
    for x in (-15, 15):
        p.solid(box(x - 1.5 - 14j, 3, -14 if p.ruined and x > 0 else -30), p.palette.wood, 0.9, 0.4)
    if not p.ruined:
        p.pole(shape("-16,-33 21,-33 21,-27 26,-27"), 2.6, 1.2)
        p.line([-33j, -24j], 0.7)
        p.put(barrel(p), -18j, 0.9)
        p.solid(roof := shape("-24,-41 -15,-55 16,-55 24,-41"), p.palette.thatch, 1, 0.7)
        p.hatch(roof, 1.45, 1.2, 0.42, lambda z: 0.1 if p.palette.snow else 0.45 + z.real / 40, 5)
        p.pole([-22 - 40j, 22 - 40j], 1.8, 2.2)
    creeper(p, -12 + 2j, 22)
    p.put(barrel(p), -28 + 5j, 1.2)
    rubble(p, 34 + 4j, 12, 3)
    p.door, p.person = P(-6, lip + 1), 20
    p.peaks.append(-15 - (44j if p.ruined else 55j))


def canal_tunnel(p: Stage) -> None:
    tunnel(p)
    water = shape("-21,-1 21,-1 34,6 62,17 -66,17 -36,6")
    p.fill(water, p.palette.water)
    p.hatch(water, 0, 1.2, 0.7, lambda z: 1.3 - abs(z.real) / 44 - z.imag / 30, 10)
    for side in (-1, 1):
        for t in taper(0, 1, 7):
            stone(p, mix(side * 25 + 1j, side * 68 + 16j, t), 10 + 7 * t, 4 + 2 * t, side > 0)
        p.put(reeds(p), side * 44 + 17j, 1.1)
    p.door = None


def midden(p: Stage) -> None:
    """A great mound, of whatever is all over it."""
    modelled(p, p.rough(shape("-98,3 -52,-26 -10,-58 10,-58 50,-28 98,3"), 2, 6), p.palette.tile, 0.7, 0.7)
    for level, count in ((-44, 2), (-32, 4), (-20, 6), (-8, 8), (4, 10)):
        p.panels += [
            (P(x * 8.6 * count + p.shake() * 4, level + p.shake() * 3), p.u(11, 17)) for x in taper(-1, 1, count)
        ]
    p.person = 12


def floating_rubble(p: Stage) -> None:
    tunnel(p)
    for z in shape("-9,-28 8,-31 13,-17 -13,-12 -1,-19 9,-6"):
        p.solid(p.rough(arc(z, p.u(3, 6), p.u(3, 4.5), steps=6), 0.8, 99), p.palette.stone, 0.5)


def netted_spoil(p: Stage) -> None:
    """It hangs overhead, by a mine."""
    mine(adit := p.part())
    p.put(adit, -36, 0.9)
    modelled(p, heap := blob(p, 92 - 62j, 34, 17), p.palette.shade)
    for angle in (0.8, -0.8):
        p.hatch(heap, angle, 5, 0.9, None, 40)
    for z in heap[1:16:4]:
        p.line([z, P(92 + (z.real - 92) * 0.5, 5)], 0.8)
        post(p, P(92 + (z.real - 92) * 0.5, 8), P(92 + (z.real - 92) * 0.5, 1), 2)


def boarded_pithead(p: Stage) -> None:
    pithead(p)
    for x in taper(-14, 22, 6):
        timber(p, P(x * 1.2 - 2 + p.shake(), 7), P(x + 2, -6), 5.6)


def speaking_tunnel(p: Stage) -> None:
    """Choked to the roof, with a pipe sticking out of the fall."""
    hump(p, 104, 74)
    face(p, shape("-56,2 -42,-56 42,-56 56,2"), False)
    voussoirs(p, mouth := opening(2j, 62, 48), 5)
    p.fill(mouth)
    for level, count in ((-30, 3), (-19, 4), (-8, 5), (4, 6)):
        for x in taper(-count * 5.5, count * 5.5, count):
            stone(p, P(x + p.shake() * 2, level), p.u(16, 21), p.u(13, 17))
    run = smooth(shape("4,-14 -12,-12 -14,-24 -28,-24"))
    for width, tint in ((7, WHITE), (4.4, BLACK), (2, p.palette.glow)):
        p.pole(run, width, width, tint)
    p.solid(arc(run[-1], 2.6, 4, steps=12), p.palette.glow, 1.2, 0.8)
    p.fill(arc(run[-1], 1.2, 2.2, steps=10))
    p.offer("-44,9,28 -26,11,28 -62,8,28")
