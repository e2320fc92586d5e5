"""Ways into the ground."""

from cmath import rect
from itertools import pairwise
from math import pi, tau

from kitgen.crawl.scenes.displays import timber
from kitgen.crawl.scenes.geometry import P, Points, arc, box, divide, mix, noise, opening, shape, spans, taper
from kitgen.crawl.scenes.houses import house
from kitgen.crawl.scenes.masonry import block, courses, creeper, doorway, drum, face, voussoirs
from kitgen.crawl.scenes.plants import bush, plant, tree, tuft
from kitgen.crawl.scenes.props import barrel, fence, fire, wheel
from kitgen.crawl.scenes.rocks import cliff, crag, mound, rubble, shadow, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import blob
from kitgen.draw.drawing import BLACK, WHITE


def _hump(p: Stage, reach: float, height: float) -> Points:
    """A broad hill of turf. Gives its crest."""
    lean = p.shake() * 0.3
    crest = [
        P(t * reach, 2 - height * (1 - t * t) ** 0.9 * (1 + lean * t + 0.07 * noise(p.phase + t * 4)))
        for t in taper(-1, 1, 25)
    ]
    p.fill(crest, p.earth, 0.8)
    p.line(crest, 0.75, 0.03)
    for share in taper(0.2, 0.86, 7):
        start = int(p.u(1, 5))
        p.line([P(z.real * 0.94, z.imag * share) for z in crest[start : start + int(p.u(4, 8))]], 0.36, 0.2)
    p.hatch(
        crest, 0.75, 1.15, 0.42, lambda z: z.real / reach * 0.9 + 0.24 + 0.3 * noise(z.imag * 0.2 + z.real * 0.1), 7
    )
    for z in () if p.palette.snow else crest[1:-1]:
        p.put(tuft(p), P(z.real, z.imag * p.pick(1, 1, 0.8, 0.5)), p.u(0.6, 1.1))
    for x in (-0.9, -0.5, 0.6, 0.95):
        bush(p, reach * x + 3j, p.u(3.5, 6))
    p.peaks += crest[8:17:2]
    return crest


def _bank(p: Stage, reach: float, height: float) -> None:
    """A green hill, with rock showing round its foot."""
    crest = _hump(p, reach * 1.15, height * 0.95)
    for z in (crest[4], crest[7], crest[-6]):
        tree(p, p.terrain, z + 4j, p.u(16, 24))
    for side in (-1, 1):
        crag(p, side * reach * 0.55 + 1j, 18, height * 0.5, 2, 3)


def _bluff(p: Stage, reach: float, height: float) -> None:
    """Level on top, or climbing to one side."""
    peak = p.pick(p.shake() * 0.3, 0.75)
    brow = [
        P(t * reach, -height * (1 - 0.62 * (abs(t - peak) / (1 + abs(peak))) ** 1.6 + p.shake() * 0.05))
        for t in taper(-0.9, 0.9, 7)
    ]
    for z in brow[1:-1]:
        if p.shake() > 0:
            tree(p, p.terrain, z + P(p.shake() * 6, 3), p.u(11, 15))
    cliff(p, brow, -1, -0.2)
    for z in (brow[1], brow[4]):
        bush(p, z + 3j, 4)
    p.peaks += brow[2:6]
    for side in (-1, 1):
        crag(p, side * reach * 0.95, 14, height * 0.3, 1, 2)


def _rock_face(p: Stage, reach: float, height: float) -> None:
    """One smooth mass, in beds that dip."""
    steps = p.pick(
        "-1.1,0 -1,.45 -.8,.5 -.68,.9 -.2,1.05 .45,1 .55,.74 .9,.62",
        "-1.1,0 -.95,.8 -.5,1.06 .1,.98 .6,.9 .75,.5 1,.36",
    )
    brow = [P(reach * z.real, -height * z.imag) for z in shape(steps)]
    outline = p.rough([*brow, P(reach * 1.1, 0)], 1.8, 7)
    p.fill(outline, p.palette.stone, 0.8)
    p.line(outline, 0.8)

    def weathering(z: complex) -> float:
        return 0.2 + z.real / reach * 0.3 + 0.5 * noise(p.phase + z.real * 0.13 + noise(z.imag * 0.1))

    p.hatch(outline, 1.45, 1.25, 0.36, weathering, 6)
    for z in (brow[1], brow[2], brow[-2]):
        tree(p, p.terrain, z + 3j + p.shake() * 4, p.u(12, 19))
    for _, start, end in spans(outline, rect(1, dip := p.shake() * 0.16), 10):
        for a, b in pairwise(p.rough([start, end], 1.4, 24)):
            if p.shake() > -0.45:
                p.flick(b, a, p.u(0.5, 1.2 if p.setting.adorned else 2.6), 0.04)
                p.flick(b, b + P(p.shake() * 2, min(-b.imag, p.u(4, 10))), 1)
    p.hatch(outline, dip + 1.3, 1.15, 0.52, lambda z: z.real / reach - 0.1 + 0.4 * noise(z.imag * 0.3 + p.phase), 6)
    for z in brow[2::2]:
        bush(p, z + 2j, 4.5)
    crag(p, -reach * 0.85 + 3j, 14, 17, 1, 3)
    p.peaks += brow[2:]


def _tor(p: Stage, reach: float, height: float) -> None:
    crag(p, -4j, reach * 0.85, height * 1.1, 2, 6)
    p.peaks.append(-0.9j * height)


def hillside(p: Stage, reach: float, height: float) -> None:
    builds = [_rock_face] if p.setting.adorned else [_bluff, _rock_face, _bank, _tor]
    p.pick(*builds)(p, reach, height)
    for side in (-1, 1):
        p.faces.append(
            [P(side * x, -height * y) for x, y in ((32, 0.1), (reach * 0.9, 0.1), (reach * 0.7, 0.7), (28, 0.9))]
        )
    p.faces.append(box(-28 - 0.72j * height, 56, -height * 0.25))


def _darkness(p: Stage, mouth: Points, sill: complex, half: float) -> None:
    for z in divide(mouth, 1.5):
        p.dash(z - (z - sill) * 0.05, z + (z - sill + 9j) * p.u(0.06, 0.28), 0.7)
    p.fill(mouth)
    floor = box(sill + P(4 - half, -5), 2 * half - 8, 6)
    p.hatch(floor, 0, 1.1, 0.6, lambda z: 1 + (z - sill).imag / 5, 7, WHITE)
    if p.lit:
        p.put(fire(p), sill + 2 - 4j, half / 18)
    creeper(p, sill - half - 3, half * 2)
    p.door = sill + 1j


def _mouth(p: Stage, half: float, height: float) -> Points:
    mouth = p.rough(arc(1j, half, height, pi, tau, 6), 1.5, 5)
    p.fill([z * 1.2 for z in mouth], p.palette.stone)
    p.line([z * 1.2 for z in mouth], 0.8, 0.2)
    _darkness(p, mouth, 1j, half)
    for side in (-1, 1):
        stone(p, P(side * (half + 5), 4), 16, height * p.u(0.3, 0.6), side > 0)
    return mouth


def cave(p: Stage) -> None:
    hillside(p, 80, p.u(60, 68))
    mouth = _mouth(p, *p.pick((22, 38), (30, 30), (26, 36)))
    for z in mouth[len(mouth) // 4 : -len(mouth) // 4] if p.dice.chance(60) else ():
        p.flick(z - 0.5j, z + p.u(3, 10) * 1j, p.u(1.2, 2.6), 0, p.palette.stone)
    rubble(p, 48 + 4j, 16, 4)
    p.lines = [(-46 - 24j, 44 - 27j)]


def cleft(p: Stage) -> None:
    for z in shape("-34,-59 -20,-64 26,-61 40,-56 -54,-37 54,-31"):
        tree(p, p.terrain, z, p.u(11, 17))
    cliff(p, shape("-46,-50 -34,-62 -8,-67 14,-65 38,-59 48,-44"), -1, 0.05)
    _darkness(p, p.rough(shape("-12,1 -9,-22 -3,-38 -3,-52 2,-60 5,-40 10,-24 12,1"), 1.4), 1j, 11)
    cliff(p, shape("-78,-18 -66,-37 -46,-41 -32,-24"), 2, -0.1)
    cliff(p, shape("34,-20 46,-35 66,-32 78,-14"), 2, 0.3)
    for side in (-1, 1):
        crag(p, side * 28 + 5j, 12, 14, 1, 3)
        tree(p, p.terrain, side * 70 + 6j, p.u(20, 30))
    p.peaks.append(-44j)


def lair(p: Stage) -> None:
    hillside(p, 74, p.u(48, 56))
    plant(p, "snag", P(p.pick(-58, 58), 2), 62)
    _mouth(p, p.u(27, 32), p.u(26, 31))
    for i in range(3):
        p.flick(P(-48 + i * 3, -30), P(-42 + i * 3, -15), 1.3, 0.1)


def _round_hole(p: Stage, centre: complex, radius: float) -> None:
    p.solid(p.rough(arc(centre, radius * 1.2, radius * 1.16), 0.7), p.palette.stone, 0.9, 0.5)
    p.fill(arc(centre, radius, radius, steps=28))
    for depth in (0.86, 0.68, 0.5):
        p.line(
            arc(centre + (1 - depth) * radius * 0.3, radius * depth, radius * depth, 0.5, pi * 1.1), depth, 0.1, WHITE
        )


def burrow(p: Stage) -> None:
    p.pick(_bank, _rock_face)(p, 76, 62)
    _round_hole(p, -23j, 23)
    p.door = 2j


def warren(p: Stage) -> None:
    _hump(p, 92, 60)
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
    _hump(p, 84, 52)
    for t in taper(0.2, 0.85, 5):
        half = 84 * (1 - t ** (1 / 0.9)) ** 0.5
        p.line(arc(P(0, -52 * t), half * 0.96, 5, 0, pi, 14), 0.8, 0.05)


def hollow_hill(p: Stage) -> None:
    crest = _hump(p, 98, 64)
    for z in (crest[3], crest[5], crest[-5]):
        tree(p, p.terrain, z + 6j, p.u(15, 23))
    for side in (-1, 1):
        crag(p, side * 40 + 3j, 12, 17, 1, 2)
    p.fill(box(-17 + 2j, 34, -46))
    for side in (-1, 1):
        face(p, box(side * 21 - 5 + 3j, 10, -47), False)
    face(p, shape("-31,-44 -29,-54 29,-54 31,-44"), False)
    p.door, p.person = 3j, 7


def ramp(p: Stage) -> None:
    """Steps that go down between two walls, into a low mound."""
    _hump(p, 96, 54)
    p.fill(box(-20 - 12j, 40, -26))
    for t in taper(0, 1, 9):
        half = 19 + 20 * t
        p.solid(box(P(-half, -14 + 22 * t), half * 2, 3), p.palette.stone, 0.6)
        p.flick(P(half, -13 + 22 * t), P(-half, -13 + 22 * t), 2.6 - 2.2 * t)
    for side in (-1, 1):
        face(p, [P(side * x, y) for x, y in ((20, -12), (20, -38), (27, -38), (52, 2), (52, 10), (40, 10))], side < 0)
    face(p, box(-30 - 37j, 60, -8), False)
    p.person = 16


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
    for z in shape("4,-20 -6,-13 11,-12 -13,-5 1,-6 15,-3 -6,2 8,3") if p.ruined else ():
        stone(p, z, p.u(11, 15), p.u(9, 12))
    if not p.ruined:
        p.fill(opening(2 - 3j, 5, 8), p.palette.glow)
    creeper(p, -half - 6, height)
    rubble(p, 52 + 3j, 14, 4)
    p.door = 1j


def pit(p: Stage) -> None:
    half, deep = p.u(58, 66), 8 + 30 * p.tilt
    centre = -0.3j * deep
    tree(p, p.terrain, centre + P(-half * 0.8, -deep * 0.8), 38)
    rim = p.rough(blob(p, centre, half, deep), 1.8, 99)
    for z in rim[::2]:
        p.flick(z, z + (z - centre) * P(p.u(0.12, 0.3), p.shake() * 0.04), 0.8, p.shake() * 0.2)
    p.fill(rim, halo=0.4)
    for z in divide(rim[17:], 1.5):
        drop = deep * p.u(0.4, 1.1) * (1 - ((z - centre).real / half / 1.15) ** 2)
        p.flick(z + 0.8j, z + 1j * drop, 0.35 + 0.6 * p.u(0, 1) * (z.real / half + 1), 0, p.palette.stone)
    top = rim[25] - 9j
    for aside in (-2.6, 2.6):
        p.pole([top + aside, top + aside - 5 + 1.5j * deep], 2.6, 2.4)
        p.pole([top + aside, top + aside - 5 + 1.5j * deep], 1.2, 0.3, p.palette.wood)
    for t in taper(0.1, 0.9, 9):
        p.pole([(z := top + P(-5, 1.5 * deep) * t) - 2.6, z + 2.6], 0.8, 0.8, BLACK if z.imag < rim[25].imag else WHITE)
    crag(p, rim[29] + 10 - 2j, 14, 16, 1, 3)
    fence(p, [z - 2j for z in rim[19:23]], 7)
    for z in rim[1:16:2]:
        stone(p, z + 3j, p.u(7, 14), p.u(3, 6), p.shake() > 0)
        p.put(tuft(p), z + 7 + 2j)
    p.peaks.append(top)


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
