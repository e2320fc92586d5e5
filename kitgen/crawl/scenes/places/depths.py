"""Places that we look down into."""

from cmath import rect
from itertools import pairwise
from math import pi, sqrt, tau

from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import (
    P,
    Points,
    arc,
    box,
    divide,
    mix,
    opening,
    shape,
    taper,
)
from kitgen.crawl.scenes.masonry import (
    column,
    courses,
    cupola,
    face,
)
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.places.hollows import hump
from kitgen.crawl.scenes.plants import (
    tree,
    tuft,
)
from kitgen.crawl.scenes.rocks import crag, stone
from kitgen.crawl.scenes.shading import gloom
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import BLACK, WHITE


def _lip(p: Stage, edge: Points) -> None:
    """Grass and stones on a near edge, pale against the dark."""
    for z in divide(edge, 9):
        for _ in range(3):
            p.flick(z + p.shake() * 4 + 1j, z + P(p.shake() * 6, -p.u(2, 6)), 1.1, 0.1, WHITE)
        p.put(tuft(p), z + P(p.shake() * 4, p.u(2, 5)), p.u(0.7, 1.3))
        if p.shake() > 0.6:
            stone(p, z + 3j, p.u(8, 16), p.u(4, 7))


def _shaft(p: Stage, centre: complex, half: float, deep: float) -> Points:
    """A round hole, whose far wall goes down in beds. Gives its rim."""
    rim = p.rough(arc(centre, half, deep, steps=32)[:-1], 1.1, 99)
    for z in rim:
        out = z + (z - centre) * p.u(0.08, 0.3)
        p.line([z, mix(z, out, 0.5) + p.shake() * 1.5j, out], 0.6)
    inside, far = p.part(), rim[16:] + rim[:1]
    inside.fill(rim, p.palette.stone)

    def depth(z: complex) -> float:
        aside = (z - centre).real / half
        return ((z - centre).imag / deep + sqrt(max(0, 1 - aside**2))) * 0.85 + 0.2 - aside * 0.35

    gloom(inside, rim, depth, pi / 2, 6)
    for bed in (0.22, 0.48, 0.72, 0.95):
        inside.line(p.rough([z + 1j * deep * bed for z in far], 0.8), 0.6 + bed, 0.08)
    inside.fill([*[z + P(0, deep * p.u(1.15, 1.35)) for z in far], *[z + 1j * deep for z in rim[:17]]])
    p.through(inside, rim)
    p.line(rim + rim[:1], 1.1)
    _lip(p, rim[1:16])
    return rim


def _ladder(p: Stage, top: complex, foot: complex) -> None:
    for width, colour in ((2.2, BLACK), (1, WHITE)):
        for aside in (-3, 3):
            p.pole([top + aside, foot + aside * 0.7], width, width * 0.6, colour)
        for t in taper(0.1, 0.9, 8):
            p.pole([(z := mix(top, foot, t)) - 2.6, z + 2.6], width * 0.7, width * 0.7, colour)


def pit(p: Stage) -> None:
    tree(p, p.terrain, -92 - 36j, 36)
    crag(p, 74 - 39j, 18, 14, 1, 3)
    rim = _shaft(p, -18j, 84, 21)
    _ladder(p, rim[26] - 10j, rim[26] + P(-5, 30))
    p.put(figure(p, "scout"), -92 - 12j, 2)
    p.peaks.append(rim[24])
    p.horizon = -52
    p.reach([-76j])


def dimples(p: Stage) -> None:
    """Ground that is dimpled all over, and one open shaft."""
    for back in taper(1, 0, 7):
        size, level = 1 - 0.74 * back**0.8, -2 - 50 * back**0.75
        for x in taper(-124, 124, int(5.6 / size)):
            at = P(x + p.shake() * 12 * size, level + p.shake() * 4 * size)
            if abs(P((at.real + 20) / 84, (at.imag + 13) / 23)) > 1:
                p.put(_dimple(p), at, size)
    rim = _shaft(p, -20 - 13j, 58, 16)
    _ladder(p, rim[25] - 10j, rim[25] + P(-4, 22))
    p.offer("48,4,50 58,0,46 -88,4,48")
    p.horizon = -58
    p.reach([-80j])


@motif(3)
def _dimple(p: Nib) -> None:
    p.fill(bowl := arc(0, 20, 5.5), p.palette.turf)
    p.hatch(bowl, 1.1, 1.2, 0.6, lambda z: 0.5 - z.real / 22 - z.imag / 7, 5)
    p.band(rim := arc(0, 20, 5.5, pi * 0.9, tau, 10), taper(1.8, 0.3, len(rim)))
    p.line(arc(0.5j, 21, 5.5, 0.2, pi * 0.8, 8), 0.5, 0.2)


def _cutting(p: Stage, stepped: bool) -> None:
    """Level with the ground where we stand, and ever deeper towards a door."""
    hill = p.part()
    hump(hill, 116, 44)
    p.put(hill, -36j)
    floor = shape("-24,-14 24,-14 62,8 -62,8")
    p.fill(floor, p.palette.sand)
    p.hatch(floor, 0, 1.2, 0.6, lambda z: (-z.imag - z.real * 0.14) / 13 + 0.2, 12)
    for t in taper(0, 1, 8):
        if stepped:
            p.pole([mix(floor[0], floor[3], t**1.5), mix(floor[1], floor[2], t**1.5)], 1.5, 0.7)
        else:
            p.line([mix(floor[0], floor[1], t), mix(floor[3], floor[2], t)], 0.5, 0.15)
    for side in (-1, 1):
        cheek = [P(side * 24, -14), P(side * 24, -42), P(side * 68, 2), P(side * 62, 8)]
        p.solid(cheek, p.palette.stone, 0.9)
        courses(p, cheek, 0.9, rect(1, side * 0.72))
        if side < 0:
            gloom(p, cheek, lambda z: 1.5 + z.real / 70)
        for t in taper(0, 1, 9):
            stone(p, mix(cheek[1], cheek[2], t) + side * 3 + 3j, 9 + 6 * t, 4 + 3 * t)
    p.fill(box(-24 - 13j, 48, -33))
    p.hatch(box(-24 - 13j, 48, -8), 0, 1.6, 0.6, lambda z: 2.6 + z.imag / 8, 12, WHITE)
    p.fill(shape("-33,-45 36,-45 36,-54 -30,-54"))
    face(p, p.rough(shape("-34,-46 -32,-56 32,-57 34,-47"), 0.6), False)
    p.offer("-14,-8,17 15,-7,17")
    p.horizon, p.person = -44, 16


def ramp(p: Stage) -> None:
    _cutting(p, False)


def cellar_steps(p: Stage) -> None:
    _cutting(p, True)
    p.stands.clear()


def _flights(p: Stage, left: complex, right: complex, drop: float, bays: int) -> None:
    """Pairs of stairs against a wall, which go down from its top edge."""
    run = (right - left) / bays / 8
    for bay in range(bays):
        top = mix(left, right, (bay + 0.5) / bays)
        halves = [[top + side * run * (i + j) + 0.25j * drop * i for i in range(4) for j in (0, 1)] for side in (-1, 1)]
        stair = [halves[0][-1] + 0.25j * drop, *halves[0][::-1], *halves[1], halves[1][-1] + 0.25j * drop]
        p.fill([z + 1.6 for z in stair])
        p.solid(stair, p.palette.stone, 0.6)
        p.fill(opening(top + 1j * drop, abs(run) * 1.3, drop * 0.55))


def stepwell(p: Stage) -> None:
    rim, water = shape("-128,5 -80,-54 80,-54 128,5"), shape("-34,4 -24,-8 24,-8 34,4")
    p.solid(shape("-142,9 -87,-58 87,-58 142,9"), p.palette.stone, 0.6)
    for x in taper(-30, 30, 6):
        column(p, x - 56j, 2.2, 15)
    p.solid(box(-35 - 71j, 70, -3), p.palette.stone)
    cupola(p, -74j, 12, 0.8)
    inside = p.part()
    tiers = [[mix(a, b, t) for a, b in zip(rim, water, strict=True)] for t in (0, 0.3, 0.57, 0.8, 1)]
    for tier, (upper, lower) in enumerate(pairwise(tiers)):
        drop = (lower[1] - upper[1]).imag
        for side in range(3):
            a, b = upper[side], upper[side + 1]
            inside.solid(side_wall := [a, b, lower[side + 1], lower[side]], p.palette.shade, 1)
            inside.hatch(side_wall, pi / 2, 1.5, (0.5, 0.3, 0.16)[side] + tier * 0.05)
            _flights(inside, mix(a, b, 0.06), mix(a, b, 0.94), drop * 0.94, 5 - tier if side == 1 else 3)
    inside.solid(water, p.palette.water, 1.2)
    inside.hatch(water, 0, 1.1, 0.8)
    p.through(inside, rim)
    p.line(rim + rim[:1], 1.3)
    p.put(figure(p, "scout"), -124 - 14j, 2)
    p.horizon = -64


def _sunken_house(p: Stage, corner: complex, size: float, roof: str) -> None:
    """From the near corner of its roof, down into the dark."""
    left, right = corner + P(-34, -6) * size * p.u(0.8, 1.1), corner + P(22, -9) * size * p.u(0.8, 1.1)
    back, down = left + right - corner, 26j * size
    p.fill(flank := [corner, right, right + down, corner + down])
    p.hatch(flank, pi / 2, 1.6, 0.6, lambda z: 1 - (z - right).imag / size / 20, 7, p.palette.stone)
    p.solid(front := [left, corner, corner + down, left + down], p.palette.stone, 0.6)
    p.hatch(front, pi / 2, 1.3, 0.65, lambda z: (z - corner).imag / size / 20, 7)
    for t in (0.2, 0.5, 0.8):
        p.fill(opening(mix(left, corner, t) + 10j * size, 3.4 * size, 7 * size))
        p.fill(opening(mix(right, corner, t) + 9j * size, 1.6 * size, 5 * size), p.palette.stone)
    p.solid([left, back, right, corner], p.palette.stone, 0.9)
    if roof == "dome":
        cupola(p, (left + right) / 2, 14 * size, 0.85)
    elif roof == "ridge":
        a, b = mix(left, back, 0.5) - 7j * size, mix(corner, right, 0.5) - 7j * size
        p.solid(slope := [left, a, b, corner], p.palette.stone, 0.9)
        p.hatch(slope, -0.9, 2, 0.4)
        p.solid(gable := [corner, b, right], p.palette.shade, 0.8)
        p.hatch(gable, pi / 2, 1.1, 0.6)
    else:
        for share in (0.25, 0.5):
            p.line([mix(z, (left + right) / 2, share) for z in (left, back, right, corner, left)], 0.6)


def sunken_city(p: Stage) -> None:
    """Its roofs are level with the ground, and its streets are slots."""
    far = p.rough(shape("-134,-14 -112,-30 -84,-34 -66,-48 -10,-53 30,-49 78,-50 98,-35 126,-26 136,-10"), 1.2, 8)
    near = p.rough(shape("136,-10 100,-3 70,5 20,2 -24,7 -70,0 -104,-1 -134,-14"), 1.2, 8)
    city = p.part()
    city.fill(far + near)
    city.solid(bank := far + [z + 9j for z in far[::-1]], p.palette.stone)
    city.hatch(bank, pi / 2, 1.2, 0.6)
    for level, size, half, count in ((-40, 0.6, 66, 5), (-28, 0.82, 96, 5), (-11, 1.1, 104, 4)):
        for place, x in enumerate(taper(half, -half, count)):
            roof = ("dome", "ridge", "flat")[(place + int(level)) % 3]
            _sunken_house(city, P(x + 6 + p.shake() * 4, level + p.shake() * 3), size, roof)
    p.through(city, [*[z - 22j for z in far], *near])
    p.line(near, 1.2)
    _lip(p, near)
    p.put(figure(p, "scout"), -112 + 7j, 2)
    p.horizon = -62
    p.reach([-82j])
