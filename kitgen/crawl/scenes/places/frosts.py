"""Ice and drifts, and what they have caught."""

from cmath import rect
from itertools import pairwise
from math import cos, pi, sin, tau

from kitgen.crawl.scenes.displays import stand, timber
from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    both,
    box,
    divide,
    mix,
    noise,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import dwelling, hearth, house
from kitgen.crawl.scenes.masonry import (
    block,
    wall,
)
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import (
    plant,
)
from kitgen.crawl.scenes.shading import gloom, modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.water import blob
from kitgen.draw.drawing import WHITE


def _shine(p: Stage, foot: complex, width: float, depth: float) -> None:
    """What the ice mirrors of a thing."""
    p.hatch(box(foot - width / 2, width, depth), pi / 2, 1.3, 0.5, lambda z: 1 - (z - foot).imag / depth, 6)


def _ice_block(p: Stage, at: complex, turn: complex) -> None:
    p.tip(_slab_of_ice(p), at, turn)


@motif(4)
def _slab_of_ice(p: Nib) -> None:
    """20 high, with a dark broken edge."""
    slab = p.rough(shape("-6,0 -7,-12 -2,-20 5,-15 6,0"), 1.8, 99)
    p.fill([z + 1.2 + 0.3j for z in slab], halo=0.4)
    p.solid(slab, p.palette.water, 0.55)
    p.hatch(slab, -1, 1.1, 0.28, lambda z: 0.6 + z.imag / 22 + 0.4 * noise((z.real + z.imag) * 0.3), 8)


def ice_ridge(p: Stage) -> None:
    course = divide(shape("118,-36 52,-31 84,-20 -6,-15 16,-3 -112,4"), 7)
    for at in course:
        size = 0.3 + (at.imag + 36) / 27
        _shine(p, at, 11 * size, 4 * size)
        _ice_block(p, at - 1j, rect(size * p.u(0.6, 1.15), p.shake() * 0.6))
        _ice_block(p, at + P(p.shake() * 4, size * 2), rect(size * p.u(0.25, 0.5), p.shake()))
    p.offer("84,8,56 126,-35,16")
    p.horizon = -38
    p.reach([-78j])


def black_ice(p: Stage) -> None:
    """With stacks of bubbles in it."""
    sheet = blob(p, -18j, 134, 25)
    p.fill(sheet, p.palette.water)
    p.hatch(sheet, 0, 1.25, 0.8, lambda z: 1.45 - abs(P(z.real / 120, (z.imag + 18) / 22)) ** 3, 24)
    for top in shape("-92,-26 -62,-34 -44,-20 -12,-33 14,-22 48,-34 66,-20 98,-27 -76,-14"):
        size = 1.6 + top.imag / 40
        for level in range(4, -1, -1):
            at, half = top + P(p.shake() * 2, level * 4.4) * size, (9 - level * 1.4) * size
            p.solid(arc(at, half, half * 0.28, steps=12), WHITE, 0.9)
    p.offer("-14,3,30 104,4,30")
    p.horizon = -46
    p.reach([-78j])


def ice_road(p: Stage) -> None:
    """Marked with the tops of spruces, and forking."""
    for end in (-124 - 38j, 124 - 38j):
        way = smooth([-20 + 8j, -10j, -20j, end], 2)
        left, right = ([z + side * (z.imag + 42) * 0.9 for z in way] for side in (-1, 1))
        p.fill(left + right[::-1], WHITE)
        for share in (0.3, 0.42, 0.6, 0.72):
            p.line([mix(a, b, share) for a, b in zip(left, right, strict=True)], 0.5, 0.1)
        for z in (left if end.real < 0 else right)[-2::-2]:
            high = 4 + (z.imag + 39) * 0.85
            _shine(p, z, high * 0.25, min(4, high * 0.2))
            plant(p, "fir" if end.real > 0 or z.imag > -16 else "snag", z, high)
    p.put(figure(p, "walker"), -6 - 6j, 2.2)
    p.horizon = -46
    p.reach([-80j, -120 + 0j])


def ice_hatch(p: Stage) -> None:
    """A hole in a lid of ice, with the top of a ladder in it."""
    rim = p.rough(arc(-12j, 56, 14, steps=16), 1.6, 99)
    for z in rim[::2]:
        p.pole(p.rough([z, z + (z + 12j) * p.u(0.5, 0.9)], 1.4, 9), 1.4, 0.2)
    p.fill(rim, halo=1.5)
    p.solid(edge := rim[8:] + [z + 6j for z in rim[:7:-1]], p.palette.water, 0.9)
    p.hatch(edge, pi / 2, 1.8, 0.4)
    for t in taper(0.12, 0.9, 6):
        timber(p, z := mix(-2 - 1j, 14 - 62j, t), z + 16, 2.6)
    for x in (-2, 14):
        timber(p, P(x, 0), P(x + 16, -62), 3.8)
    p.horizon = -38


def _curl(p: Stage, tint: str) -> None:
    """Something that rears over a few cottages, like a wave."""
    back = smooth(shape("136,4 104,-12 80,-54 36,-84 -22,-84 -62,-66 -70,-44"))
    hollow = smooth(shape("-70,-44 -46,-60 -8,-66 28,-52 40,-24 24,-2 -20,5"))
    p.fill(cave := [*hollow, -34 - 14j], p.palette.shade)
    gloom(p, cave, lambda z: 0.45 + z.real / 60, 0.9)
    p.solid(back + hollow, tint, 1.2, 0.8)
    for t in taper(0.1, 0.96, 13):
        flow = [mix(a, b, t + 0.03 * noise(t * 9 + a.real * 0.05)) for a, b in zip(back, hollow[::-1], strict=True)]
        p.line(flow, 0.3 + t**3 * 1.9, 0.2 * (1 - t))
    for z in hollow[:12] if p.palette.snow else ():
        p.solid([z - 2.2 - 2j, z + 2.2 - 2j, z + p.u(5, 16) * 1j], WHITE, 0.8)
    for z in divide(back[11:], 6) if p.palette.snow else ():
        claw = shape("5,3 3,-3 -3,-4 -7,0 -6,4 -4,1 -1,1 0,4", z + p.shake() * 2j, p.u(0.9, 1.5))
        p.solid(smooth(claw, 1), WHITE, 0.8)
    for x, y in ((10, -4), (-24, -4), (-56, -2), (-88, 0), (-6, 7), (-42, 8), (-108, 7)):
        dwelling(p, P(x, y), 0.85)
        if y < 0:
            hearth(p)


def frozen_wave(p: Stage) -> None:
    _curl(p, p.palette.water)
    p.panels += [(z, 15) for z in shape("62,-26 44,-52 84,-6")]
    p.horizon = -14


def dune(p: Stage) -> None:
    _curl(p, p.palette.sand)


def steam_tree(p: Stage) -> None:
    """A column of steam, frozen over a terraced hollow."""
    for t in taper(1, 0.3, 5):
        p.solid(terrace := arc(P(0, -3 - 6 * t), 104 * t, 16 * t, steps=28), p.palette.stone, 0.8)
        p.band(riser := [z + 1.5j for z in terrace[14:]], [3.4 - t * 1.6] * len(riser))
    p.fill(arc(-4j, 26, 4))
    stem = smooth(shape("-26,-3 -8,-12 -12,-34 -6,-48 -44,-62 44,-62 10,-48 6,-32 10,-12 28,-3"))
    modelled(p, stem, WHITE, -0.15)
    for z in shape("-30,-68 34,-68 -62,-56 64,-56 0,-58"):
        p.put(_frozen_cloud(p), z)


@motif(3)
def _frozen_cloud(p: Nib) -> None:
    for x in taper(-22, 22, 9):
        p.solid([P(x - 2, 0), P(x + 2, 0), P(x, p.u(6, 15))], WHITE, 0.7)
    for z in shape("-8,-9 9,-10 -21,-3 21,-3 0,-2"):
        knots = [z + P(each.real * p.u(9, 13), each.imag * 6) for each in arc(0, 1, 1, steps=7)[:-1]]
        puff = [
            a + (b - a) * k for a, b in pairwise(knots + knots[:1]) for k in (0, 0.2 - 0.3j, 0.5 - 0.4j, 0.8 - 0.3j)
        ]
        p.solid(puff, WHITE, 0.9)
        p.hatch([*puff[:14], z + 2j], 0.5, 1.1, 0.5, None, 5)


def iced_hall(p: Stage) -> None:
    """Roofless, and full to its wall tops with clear ice, in which a court sits."""
    p.ruined = True
    wall(p, -92 - 6j, 92 - 6j, 66)
    p.ruined = False
    p.fill(ice := p.rough(shape("-88,2 -88,-52 -30,-56 40,-53 88,-55 88,2"), 1, 12), p.palette.water)
    for x in (-72, -56, -40, 42, 58, 74):
        stand(p, "seated woman" if x % 4 else "sitter", P(x, -6), 26 + abs(x) * 0.04, -1 if x > 0 else 1)
    p.hatch(ice, -1, 2.2, 1, lambda z: 0.3 + 0.6 * noise((z.real + z.imag * 0.64) * 0.12), 22, WHITE)
    p.hatch(ice, -1, 2, 0.34, lambda z: 0.2 + 0.6 * noise((z.real + z.imag * 0.64) * 0.12), 22)
    p.line(ice, 0.9)
    p.fill(p.rough(opening(2j, 38, 44), 0.8), halo=1)
    for x in (-88, 102):
        block(p, P(x, 4), 15, 8, 72, "broken")
    p.offer("0,0,28")


def deer_wall(p: Stage) -> None:
    """Stacked like logs, before a lodge."""
    lodge = p.part()
    house(lodge, 0, 22, 36, 13, "timber", "thatch", False)
    p.put(lodge, 70 - 12j, 1.9)
    p.solid(stack := p.rough(shape("-128,6 -122,-44 34,-28 40,-2"), 1.5, 8), p.palette.wood, 0.9, 0.8)
    p.hatch(stack, 0.06, 1.3, 0.5, lambda z: 0.5 + 0.5 * noise(z.imag * 0.35), 14)
    for row in (1, 0):
        for t in taper(1, 0, 6):
            size = 1.7 - 0.75 * t
            p.put(_frozen_head(p), P(-110 + 134 * t**0.85 + row * 8, -7 * t - row * 24 * size**0.6 * 0.8), size)


@motif(2)
def _frozen_head(p: Nib) -> None:
    for side in (-1, 1):
        for tine in ("1,-6 6,-11 8,-19", "4,-9 2,-15", "6,-12 12,-14"):
            p.pole(run := [P(z.real * side, z.imag) for z in shape(tine)], 2.6, 1.6, WHITE)
            p.pole(run, 1.4, 0.6)
    p.fill(both("0,-7 2.4,-7 7,-8 5,-5.4 3,-5 1.5,2 0,2.6"), halo=0.7)
    for x in (-1.4, 1.4):
        p.dash(P(x * 1.5, -4.4), P(x * 0.6, -3), 0.7, WHITE)


def _under_ice(p: Stage, below: Stage) -> None:
    """What is `below` shows through a window of clear ice, with gleams across it."""
    pane, dark = blob(p, -20j, 132, 26), p.part()
    dark.hatch(pane, 0, 1.3, 0.62, lambda z: 1.4 - abs(P(z.real / 120, (z.imag + 20) / 23)) ** 3, 24)
    dark.put(below, 0)
    dark.hatch(pane, -0.5, 2.6, 0.7, lambda z: 0.1 + 0.7 * noise((z.real + z.imag * 1.8) * 0.06), 26, WHITE)
    p.through(dark, pane)
    p.horizon = -50
    p.reach([-78j])


def sunken_charge(p: Stage) -> None:
    below = p.part()
    for x, y, size in (
        (-66, -24, 20),
        (-8, -26, 20),
        (52, -25, 20),
        (-94, -6, 30),
        (-38, 0, 36),
        (26, 0, 36),
        (84, -6, 30),
    ):
        stand(below, "rider", P(x, y), size, lean=-0.2)
    _under_ice(p, below)


def sunken_moon(p: Stage) -> None:
    below = p.part()
    for spread in (1.5, 1.25):
        below.pole(halo := arc(-20j, 46 * spread, 14 * spread, steps=32), 2.2, 2.2, WHITE)
        below.line(halo, 0.4)
    below.solid(arc(-20j, 46, 15, steps=32), p.palette.glow, 1.2)
    for z in shape("-18,-25 12,-15 22,-24 -6,-13"):
        below.hatch(arc(z, p.u(6, 10), 2.6), 0.5, 1.2, 0.45)
    _under_ice(p, below)


def sunken_shadow(p: Stage) -> None:
    """Of a fish as long as a barn."""
    below = p.part()
    fish = "-70,-18 -44,-32 -10,-32 2,-41 8,-30 44,-22 70,-34 70,-34 62,-20 72,-7 72,-7 44,-17 0,-8 -46,-8 -70,-18"
    below.fill(smooth(shape(fish), 1), halo=1.4)
    below.fill(arc(-50 - 22j, 2.4, 1.6, steps=8), WHITE)
    _under_ice(p, below)
    p.offer("-108,-8,22 110,-10,22", "-78,3,26 80,2,26")


def skated_knot(p: Stage) -> None:
    track = [P(104 * sin(t * 3) + 22 * sin(t * 13), 15 * sin(t * 4) + 7 * cos(t * 13) - 17) for t in taper(0, tau, 260)]
    p.band(track, [1.5 + z.imag / 36 for z in track])
    p.offer("-20,-2,44")
    p.horizon = -44
    p.reach([-76j, -128 + 6j, 128 + 6j])
