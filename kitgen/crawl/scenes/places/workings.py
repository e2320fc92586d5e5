"""Mines, tunnels and wells: ways into the ground that people have dug."""

from math import pi

from kitgen.crawl.scenes.displays import post, timber
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    box,
    mix,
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
from kitgen.crawl.scenes.places.hollows import darkness, hillside, hump
from kitgen.crawl.scenes.plants import (
    reeds,
    tree,
)
from kitgen.crawl.scenes.props import barrel, wheel
from kitgen.crawl.scenes.rocks import mound, rubble, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import blob
from kitgen.draw.drawing import BLACK, WHITE


def _rails(p: Stage) -> None:
    for t in taper(0, 1, 6):
        p.pole([mix(-8 + 1j, -26 + 10j, t), mix(8 + 1j, 0 + 10j, t)], 0.9, 1.1)
    p.line([-5, -23 + 11j], 1.1)
    p.line([5, -4 + 11j], 1.1)


def mine(p: Stage) -> None:
    """An adit, framed in one of three ways."""
    hillside(p, 78, p.u(58, 66))
    half, high, build = p.u(16, 20), p.u(33, 38), p.pick("square", "gabled", "receding")
    darkness(p, [P(-half - 2, 1), P(-half, -high), P(half, -high), P(half + 2, 1)], 1j, half)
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
