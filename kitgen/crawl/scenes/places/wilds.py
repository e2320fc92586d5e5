"""Waters and woods."""

from math import pi

from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import P, arc, box, opening, smooth, taper
from kitgen.crawl.scenes.masonry import window
from kitgen.crawl.scenes.plants import bush, crown, fern, limb, plant, reeds, tree, trunk
from kitgen.crawl.scenes.rocks import cliff, crag, dune, mound, shadow, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import mist
from kitgen.crawl.scenes.water import fall, pool, reflection


def _banks(p: Stage, rim: list[complex]) -> None:
    for z in (rim[1], rim[4], rim[12], rim[15]):
        if p.shake() > 0:
            stone(p, z + 2j, p.u(9, 17), p.u(5, 9), True)
        else:
            p.put(fern(p) if p.terrain == "jungle" else reeds(p), z + 1j, p.u(0.7, 1))


def spring(p: Stage) -> None:
    for x in (p.u(-52, -36), p.u(36, 52)):
        tree(p, p.terrain, P(x, -8), p.u(46, 68))
    crag(p, -8j, 44, p.u(34, 42), 2, 4)
    rim = pool(p, 4j, 54, 7 + 16 * p.tilt, 0.6)
    p.fill(p.rough(opening(-17j, 13, 10), 0.7), halo=0.6)
    fall(p, 1 - 20j, 6, 20)
    bush(p, -22 - 22j, 5)
    _banks(p, rim)
    p.person = 13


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
    p.put(dune(p), P(p.shake() * 30, -10), 1.1)
    deep = 7 + 18 * p.tilt
    for x in p.dice.shuffled((-54, -44, -32, p.u(-10, 20), 38, 50)):
        at = P(x + p.shake() * 6, -deep * (1 - (x / 70) ** 2))
        plant(p, "palm", at, p.pick(28, 42, 56, 72))
        bush(p, at + 5, p.u(3, 5))
    rim = pool(p, 2j, 62, deep, 0.6)
    for x in (-30, 4, 30):
        reflection(p, P(x, 3 - deep), 8, deep)
    _banks(p, rim)


def great_tree(p: Stage) -> None:
    girth, fork = p.u(19, 25), P(p.shake() * 6, -30)
    top, leafy = fork - 26j, not (p.palette.bare or p.ruined)
    shadow(p, 20 + 1j, 80, 5)
    if leafy:
        crown(p, top + 4j, 52, 11, 12, 1)
    for side in (-1.9, 2, -1.1, 1.1, 0.1):
        elbow = fork + P(side * 18, p.u(-12, -4) - (2 - abs(side)) * 8)
        if not leafy:
            limb(p, elbow, -pi / 2 + side * 0.5, 15, 4, 4)
        trunk(p, smooth([fork + P(side * 2, 14), fork + P(side * 7, -2), elbow], 2), 7.5, 3.6)
        root = smooth(
            [
                P(side * 4, -12),
                P(side * girth * 0.4, -1),
                P(side * girth * 0.7, p.shake() * 2),
                P(side * girth, p.u(2, 6)),
            ]
        )
        p.pole(root, 5, 0.3)
    trunk(p, smooth([2j, P(p.shake() * 4, -12), fork + 6j, fork - 16j]), girth, girth * (0.6 if leafy else 0.3))
    if p.lit:
        window(p, -3 + 2j, 8, 15, 1.8)
    if leafy:
        crown(p, top - 3j, p.u(56, 68), p.u(17, 22), 10)
    for x in (-52, 56):
        stone(p, P(x, 5), 9, p.u(6, 13), True)
    p.door, p.person = -3 + 2j, 8


def grove(p: Stage) -> None:
    mound(p, 8j, 86, 10, p.earth, grass=20)
    ring = sorted(arc(-2j, 56, 4 + 26 * p.tilt, pi * 0.82, pi * 2.18, 7), key=lambda z: z.imag)
    height = p.u(50, 58)
    for z in ring:
        head = z + P(-z.real * 0.14 + p.shake() * 4, -height * p.u(0.85, 1))
        spine = smooth([z, z + P(p.shake() * 3, -height * 0.4), head])
        for side in (-1, 1):
            limb(p, spine[7], -pi / 2 + side * 0.6, 12, 2.2, 3 if p.palette.bare else 1)
        trunk(p, spine, 4.6, 2.4)
        p.faces.append(box(head - 12 + 10j, 24, -18))
        if not p.palette.bare:
            crown(p, head - 3j, 16, 11, 8)
    for x in (-70, 68):
        bush(p, x + 4j, 6)
    p.door = -4 + 3j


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
