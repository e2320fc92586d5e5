"""Near trees, each kind with a build of its own. All stand on their origin and are about 85 high."""

from math import pi, sin

from kitgen.crawl.scenes.geometry import P, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import birch_bole, crown, foliage, limb, trunk


@motif(5)
def oak(p: Nib) -> None:
    """A stout pale bole under a broad head."""
    lean, fork = p.shake() * 6, p.u(28, 38)
    for angle in (-2.4, -1.5, -0.7):
        limb(p, P(lean, 3 - fork), angle, 16, 4, 1)
    trunk(p, smooth([2j, P(-lean * 0.3, -fork / 2), P(lean, -fork)]), p.u(7, 10), 6)
    crown(p, P(lean, -fork - 21), p.u(21, 28), p.u(16, 21), 9, 0.25)


@motif(5)
def birches(p: Nib) -> None:
    for x, height in ((p.u(9, 15), p.u(52, 66)), (-p.u(7, 12), p.u(58, 72)), (0, 80))[p.pick(0, 0, 1) :]:
        lean = x * 0.7 + p.shake() * 4
        spine = smooth([P(x * 0.5, 1), P(x * 0.7 + p.shake() * 2, -height * 0.4), P(x * 0.5 + lean, -height * 0.92)])
        tips = [
            tip
            for place, z in enumerate(spine[len(spine) // 2 + 1 :])
            for tip in limb(p, z, -pi / 2 + (-1) ** place * 0.8, 9 - place * 0.7, 1, 1 + p.palette.bare)
        ]
        birch_bole(p, spine, height * 0.055, 1.8)
        for tip in () if p.palette.bare else tips:
            foliage(p, tip + 2j, p.u(3.4, 5.4), 0.1)


@motif(5)
def pine(p: Nib) -> None:
    """A long bare stem, with its needles in flat plates."""
    lean = p.shake() * 10
    spine = smooth([1j, P(lean * 0.1, -26), P(lean * 0.8, -52), P(lean * 0.7, -78)])
    trunk(p, spine, 4.6, 2)
    p.flick(spine[6], spine[6] + P(p.pick(-9, 9), -3), 1.4)
    for tier, z in enumerate(spine[-7::2]):
        plate = z + P((-1) ** tier * p.u(12, 19) * (1 - tier / 3.2), -3)
        p.flick(z + 4j, plate, 2, 0.15)
        for aside in (-6, 6, 0):
            foliage(p, plate + P(aside, abs(aside) * 0.3 - 2), p.u(4.6, 5.9), 0.9 if aside else 0.5)


@motif(4)
def poplars(p: Nib) -> None:
    for x, height in ((p.pick(-17, 17), p.u(50, 64)), (0, 84)):
        p.pole([P(x, 1), P(x, -height / 2)], height * 0.04, 1.5)
        for t in taper(0.2, 0.96, 11):
            swell = sin(t**0.85 * pi) ** 0.6 * height * 0.1
            foliage(p, P(x + p.shake() * swell * 0.35, -t * height), max(2.8, swell), p.u(0.1, 0.6))


@motif(4)
def willow(p: Nib) -> None:
    """A pollard, with a head of straight rods."""
    head = P(p.shake() * 9, -p.u(26, 34))
    for turn in taper(-1, 1, 13):
        tip = head + P(turn * p.u(20, 28), -p.u(32, 44) + turn**2 * 20)
        p.flick(head + turn * 4 + 2j, tip, 1.1, -turn * 0.15)
        p.reach([tip + turn * 4])
        for t in () if p.palette.bare else taper(0.5, 1, 8):
            leaf = head + (tip - head) * t + p.shake() * 2
            p.flick(leaf, leaf + P(turn * 2 + p.shake() * 3, p.u(3, 6)), 1.1, 0.2)
    trunk(p, smooth([2j, P(head.real * 0.2, head.imag / 2), head]), 8, 10)


SPECIMENS = {"oak": oak, "birches": birches, "pine": pine, "poplars": poplars, "willow": willow}
