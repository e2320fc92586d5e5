"""Waters and woods."""

from cmath import rect
from itertools import pairwise
from math import pi, sin, tau

from kitgen.crawl.scenes.displays import post
from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    mix,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.masonry import (
    doorway,
    drum,
    wall,
)
from kitgen.crawl.scenes.plants import (
    bush,
    fern,
    plant,
    reeds,
    tree,
    trunk,
)
from kitgen.crawl.scenes.rocks import cliff, crag, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.sky import cloud
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import mist
from kitgen.crawl.scenes.water import blob, fall, pool, reflection
from kitgen.draw.drawing import WHITE


def _banks(p: Stage, rim: list[complex]) -> None:
    for z in (rim[1], rim[4], rim[12], rim[15]):
        if p.shake() > 0:
            stone(p, z + 2j, p.u(9, 17), p.u(5, 9), True)
        else:
            p.put(fern(p) if p.terrain == "jungle" else reeds(p), z + 1j, p.u(0.7, 1))


def spring(p: Stage) -> None:
    tree(p, p.terrain, P(p.pick(-58, 60), -12), p.u(58, 70))
    crag(p, -12j, 54, p.u(50, 58), 2, 4)
    rim = pool(p, 0, 74, 9 + 16 * p.tilt, 0.5)
    p.fill(p.rough(opening(-30j, 18, 13), 0.7), halo=0.6)
    fall(p, 1 - 34j, 9, 29)
    for z in shape("-26,-34 34,-24"):
        bush(p, z, 6)
    _banks(p, rim)
    p.person = 15


def curtained_cave(p: Stage) -> None:
    """A thin fall hangs before its mouth, in threads that show white against the dark."""
    cliff(p, shape("-96,-18 -76,-54 -40,-74 36,-76 76,-56 98,-18"), -2, -0.2)
    p.fill(p.rough(opening(-2j, 84, 58, 0.8), 2, 5), halo=1)
    pool(p, 2j, 66, 7)
    p.fill(shape("-26,-77 24,-78 31,-56 -32,-56"), p.palette.water)
    for x in taper(-30, 30, 19):
        p.flick(P(x * 0.8, -76), P(x, -p.u(52, 66)), 0.5, x * 0.004)
        p.flick(P(x, -57), P(x * 1.1, -p.u(0, 22)), p.u(1.2, 2.8), 0, WHITE)
    for x in (-22, 20):
        p.put(cloud(p), x + 2j, 0.3, 1.4)
    for side in (-1, 1):
        crag(p, side * 70 + 5j, 20, 20, 1, 3)
    p.hooks += shape("-22,-56 22,-54 0,-44")


def waterfall(p: Stage) -> None:
    height, width = p.u(52, 62), p.u(13, 22)
    for x in (-52, -36, -22, 24, 40, 54):
        tree(p, p.terrain, P(x + p.shake() * 4, -height + 3 + (x / 20) ** 2), p.u(14, 22))
    cliff(p, [P(x, -height + (x / 19) ** 2 + p.shake() * 3) for x in taper(-66, 66, 9)], -2, 0.1)
    rim = pool(p, 5j, 64, 7 + 14 * p.tilt)
    if p.dice.chance(50):
        fall(p, -1j * height, width, height)
    else:
        fall(p, 5 - 1j * height, width * 0.8, height * 0.5)
        fall(p, -0.5j * height, width * 1.4, height * 0.5)
    for side in (-1, 1):
        crag(p, side * 46 + 1j, 18, 22, 2, 2)
        bush(p, P(side * 30, -height * p.u(0.4, 0.8)), 4.5)
    _banks(p, rim)
    p.peaks.append(-20 - 1j * height)
    p.lines = [(P(-30, 8 - height), P(32, 10 - height)), (P(-36, 26 - height), P(34, 23 - height))]


def oasis(p: Stage) -> None:
    deep = 8 + 16 * p.tilt
    for x in p.dice.shuffled((-66, -54, -40, p.u(-10, 20), 44, 60)):
        at = P(x + p.shake() * 6, -deep * (1 - (x / 84) ** 2))
        plant(p, "palm", at, p.pick(34, 46, 60, 70))
        bush(p, at + 5, p.u(4, 7))
    rim = pool(p, 2j, 74, deep, 0.42)
    for x in (-44, 4, 46):
        reflection(p, P(x, 3 - deep), 11, deep)
    _banks(p, rim)


def fog_nets(p: Stage) -> None:
    """Along a ridge, over a pool."""
    masts = [(P(x, 2 - t * 18), 84 - t * 52) for x, t in ((-128, 0), (-66, 0.3), (-16, 0.56), (22, 0.76), (50, 0.9))]
    jars = []
    for (a, high), (b, lower) in pairwise(masts):
        top = smooth([a - 0.95j * high, (a + b) / 2 - 0.42j * (high + lower), b - 0.95j * lower])
        p.fill(net := top + smooth([b - 0.3j * lower, (a + b) / 2 - 0.1j * (high + lower), a - 0.3j * high]), WHITE)
        for angle in (0.85, -0.85):
            p.hatch(net, angle, 1.2 + high / 50, 0.32, None, 30)
        p.line(net + net[:1], 0.8)
        jars += [(mix(a, b, t) + 2j, high * 0.36) for t in (0.25, 0.5, 0.75)]
    p.stands.append(jars)
    for foot, high in masts:
        post(p, foot, foot - 1j * high, 1 + high / 40)
    for x, high in ((84, 40), (128, 50), (112, 64)):
        plant(p, "palm", P(x, -4), high)
    _banks(p, pool(p, 92 + 2j, 44, 6, 0.5))
    p.horizon = -20


def walled_palm(p: Stage) -> None:
    """Taller than the rest, and apart from them."""
    for x in (-84, -66, -46, 48, 68, 86):
        plant(p, "palm", P(x + p.shake() * 4, p.u(-12, -6)), p.u(28, 42))
    plant(p, "palm", -8j, 80)
    for z in arc(-14j, 31, 3, 0, pi, 14):
        p.flick(z, z + P(z.real * 0.06, -9), 1.6)
    drum(p, 1j, 30, 15, "flat", 1)
    p.pole([-14j, -30j], 4, 3.6)
    p.fill(opening(-6 + 5j, 8, 11))
    p.offer("-40,6,24 -24,9,25 22,9,25 40,6,24")


def glass_pool(p: Stage) -> None:
    """In rings of melted sand."""
    for t in taper(1, 0.5, 6):
        p.solid(ring := blob(p, -10j, 132 * t, 19 * t), p.palette.water, 0.6)
        p.band(ring[:16], [2.2 * sin(share * pi) + 0.2 for share in taper(0, 1, 16)])
    pool(p, -10j, 54, 8, 0.6)
    for x, y, high in ((-70, -16, 52), (-52, -20, 66), (46, -20, 44), (84, -8, 72)):
        for way in (-9, 11, 2 + 4j):
            p.flick(P(x, y), P(x, y) + way, 1.4)
        plant(p, "palm", P(x, y), high)
    for z in shape("-104,-8 -30,4 60,1 108,-16"):
        p.solid([z + rect(1.4 if i % 2 else 8, i * pi / 4) for i in range(8)], WHITE, 0.5, 1)
    p.horizon = -32


def dead_wood(p: Stage) -> None:
    for x in taper(-72, 72, 9):
        plant(p, "snag", p.spot(x + p.shake() * 7, 40), p.u(26, 42))
    p.put(mist(p), p.spot(0, 36) - 4j)
    for x in p.dice.shuffled((-64, -40, -22, 24, 40, 62)):
        at = p.spot(x + p.shake() * 7, p.u(-24, 6))
        shadow(p, at + 6, 22)
        plant(p, "snag", at, p.u(44, 88))
    trunk(p, smooth([66 + 9j, 48 + 6j, 28 + 9j], 2), 5, 3.5)
    p.put(figure(p, "crow"), 46 + 4j, 0.8, -1)
    p.door = p.spot(-4, 20)


def well_mouths(p: Stage) -> None:
    """In their rings of spoil, which march down to a walled garden."""
    for x in (62, 118, 80, 100):
        plant(p, "broadleaf" if x % 4 else "palm", P(x, -26), p.u(30, 42))
    wall(p, 46 - 22j, 132 - 22j, 13, "flat")
    doorway(p, 66 - 22j, 6, 9)
    for t in taper(1, 0, 6):
        at, size = P(-82 + 124 * t**0.62, 2 - 22 * t**0.62), 1 - 0.8 * t**0.62
        shadow(p, at + 16 * size, 80 * size, 3)
        heap = [*arc(at - 17j * size, 25 * size, 7 * size, pi, tau, 8), *arc(at, 48 * size, 7 * size, 0, pi, 8)]
        modelled(p, p.rough(heap, 0.8 * size, 6), p.palette.sand, 0, 0.8)
        p.fill(arc(at - 17j * size, 19 * size, 4.6 * size))
    p.horizon = -30


def watering_place(p: Stage) -> None:
    """A spring, with room for two beasts side by side at its edge."""
    spring(p)
    p.offer("-70,6,34", "-26,13,32")
