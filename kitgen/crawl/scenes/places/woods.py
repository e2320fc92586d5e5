"""Woods, seen from among the trees."""

from math import pi

from kitgen.crawl.scenes.geometry import P, arc, box, shape, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import birch_bole, bush, crown, foliage, limb, plant, trunk
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.water import pool
from kitgen.draw.drawing import WHITE


@motif(4)
def _timber_tree(p: Nib, birch: bool) -> None:
    """78 high."""
    spine = smooth([1j, P(p.shake() * 2, -22), P(p.shake() * 3, -44), P(p.shake() * 3, -66)])
    shadow(p, 8, 24)
    for place, angle in ((10, -0.7), (11, -2.4), (15, -1.5)):
        limb(p, spine[place], angle, 11, 2.2 if birch else 3.4, 3 if p.palette.bare else 1)
    if birch:
        birch_bole(p, spine, 6.4, 3.6)
    else:
        trunk(p, spine, 11, 7)
    if not p.palette.bare:
        crown(p, -68j, 17 if birch else 22, 7, 7, 0.2 if birch else 0.45)


def _stand(p: Stage, birch: bool, near: tuple[int, ...]) -> None:
    for x in (-62, -22, 14, 58):
        p.put(_timber_tree(p, birch), P(x + p.shake() * 6, -13), 0.62)
    for x in near:
        p.put(_timber_tree(p, birch), at := P(x + p.shake() * 9, p.u(-4, 6)), p.u(0.86, 1.04), p.u(0.85, 1.35))
        p.faces.append(box(at - 8 - 1j * p.u(18, 32), 16, -14))
        p.peaks.append(at - 70j)
    p.person = 15


def forest(p: Stage) -> None:
    _stand(p, False, (-82, -42, 36, 80, -4))
    p.lines = [(-42 - 36j, -4 - 34j), (-4 - 34j, 36 - 38j), (36 - 32j, 80 - 36j)]


def birches(p: Stage) -> None:
    pool(p, -2j, 56, 8)
    _stand(p, True, (-80, -58, 56, 78))


def orchard(p: Stage) -> None:
    for x, y, height in ((-30, -12, 42), (34, -12, 42), (-66, 2, 62), (68, 1, 60), (2, 6, 70)):
        shadow(p, P(x + 8, y), 30)
        if p.palette.bare:
            plant(p, "snag", P(x, y), height)
            continue
        trunk(p, smooth([P(x, y), P(x + 3, y - height * 0.3), P(x, y - height * 0.6)], 1), 6, 4)
        crown(p, head := P(x, y - height * 0.68), height * 0.34, height * 0.22, 8, 0.35)
        for z in shape("-.8,.2 -.4,-.4 0,.3 .3,-.5 .7,.1 -.4,.6 .45,.65", head, height * 0.3):
            p.solid(arc(z, 2.3, 2.5, steps=8), p.palette.glow, 0.8, 0.4)


@motif(3)
def _briar(p: Nib) -> None:
    for lean in (-1, 0.8, -0.4, 1.1, 0.1):
        stem = smooth([P(p.shake() * 16, 0), P(-lean * 22, -22), P(lean * 26, -46), P(p.shake() * 22, -p.u(52, 72))])
        p.pole(stem, 2, 0.3)
        for i, z in enumerate(stem[2::2]):
            p.flick(z, z + P((-1) ** i * p.u(4, 9), -p.u(2, 7)), 0.9)


def thorn_hedge(p: Stage) -> None:
    for x in taper(-76, 76, 8):
        p.put(_briar(p), P(x + p.shake() * 6, p.u(0, 4)), p.u(0.8, 1.1) - (x / 130) ** 2, p.pick(-1, 1))
        bush(p, P(x + p.shake() * 8, 5), p.u(5, 9))
    p.faces.append(box(-80 - 22j, 160, -40))


def bower(p: Stage) -> None:
    """Saplings bent together over a path."""
    for depth in taper(0.4, 1, 6):
        at = P((1 - depth) * 70, (depth - 1) * 20 + 4)
        for side in (-1, 1):
            for spread in (0, 5, 10):
                rod = smooth([P(side * (30 + spread), 0), P(side * (46 + spread), -40), P(-side * 6, -70 - spread / 2)])
                p.pole(run := [at + z * depth for z in rod], 3 * depth, 1.2, WHITE)
                p.pole(run, 1.7 * depth, 0.4)
            for y in taper(-8, -44, 5):
                p.line(arc(at + P(side * 39, y) * depth, 9 * depth, 2, 0, pi, 4), 0.5)
            for z in () if p.palette.bare else run[6::3]:
                foliage(p, z + p.shake() * 3, p.u(5, 8) * depth, 0.3)
    for x in (-52, 84):
        bush(p, x + 3j, 7)
    p.door = 2j
