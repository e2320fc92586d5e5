"""Tents, fences and the small things that people leave about."""

from cmath import rect
from itertools import pairwise
from math import pi, tau

from kitgen.crawl.scenes.geometry import P, Points, arc, both, box, divide, mix, opening, shape, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import BLACK, WHITE


def fence(p: Nib, points: Points, height: float = 6) -> None:
    posts = p.rough(points, 0.5, height * 1.1)
    for z in posts:
        p.flick(z, z + P(p.shake() * 0.7, -height * 1.1), height * 0.17)
    for a, b in pairwise(posts):
        for level in (0.35, 0.7):
            p.dash(a - 1 - 1j * height * level, b + 1 - 1j * height * (level + p.shake() * 0.08), height * 0.09)


@motif(4)
def stake(p: Nib) -> None:
    outline = shape("-1.5,0 -1.4,-13 0,-17 1.4,-13 1.5,0", 0, rect(1, p.shake() * 0.04))
    p.solid(outline, p.palette.wood, 0.5)
    p.flick(outline[4] - 0.4, outline[3] - 1j, 1.2)
    p.dash(-1.6 - 9j, 1.6 - 9.3j, 0.8)


def palisade(p: Stage, points: Points, height: float) -> None:
    for z in divide(points, 3.1):
        if not p.ruined or p.shake() > -0.4:
            size = height / 17 * p.u(0.45 if p.ruined else 0.9, 1.1)
            p.put(stake(p), z, size, 1 / size)


@motif(6)
def tent(p: Nib) -> None:
    """About 45 wide and 26 high: a ridge tent, or a striped pavilion."""
    shadow(p, 8, 40)
    if p.dice.chance(45):
        hem, eaves = arc(0, 15, 2.4, pi, 0, 8), arc(-13j, 12.5, 2, pi, 0, 8)
        p.fill([*hem, *eaves[::-1]], p.palette.plaster, 0.7)
        for i, ((a, b), (c, d)) in enumerate(zip(pairwise(hem), pairwise(eaves), strict=True)):
            tint = BLACK if i > 6 else p.palette.tile if i % 2 else p.palette.plaster
            for panel in ([a, b, d, c], [c, d, mix(d, -27j, 0.5) + 1.5j, -27j, mix(c, -27j, 0.5) + 1.5j]):
                p.solid(panel, tint, 0.5)
                if i % 2:
                    p.hatch(panel, 1.5, 0.9, 0.3 + i * 0.05)
            p.solid(arc((c + d) / 2, abs(d - c) / 2, 2.2, 0, pi, 4), p.palette.plaster, 0.5)
        p.fill(shape("-3,-10.5 -1.6,-3 1.5,2.4 -7.5,2 -4.4,-3"))
        p.fill(shape("-.3,-26 -.3,-34 7,-32.4 .4,-30.8 .4,-26"))
        guys = [(eaves[0], -22 + 1j), (eaves[-1], 23 + 1j)]
    else:
        left, top, right, back, end = p.rough(shape("-17,0 -4,-22 8,1.5 15,-21 27,-2"), 1.2, 99)
        slope = smooth([top, mix(top, right, 0.55) - 1.5, right], 1)
        canvas = [*smooth([top, mix(top, back, 0.5) + 3j, back], 1), mix(back, end, 0.5) - 1.5, end, *slope[::-1]]
        p.solid(canvas, p.palette.thatch, 0.9, 0.7)
        for t in taper(0.05, 1, 16):
            start = mix(top, back, t) + 1.5j
            p.flick(start, mix(start, mix(right, end, t), p.u(0.5, 1)), 0.35 + 0.6 * t, 0.08)
        p.solid(box(mix(top, end, 0.55), 4, 4), p.palette.wood, 0.5)
        p.solid(smooth([left, mix(left, top, 0.45) + 2, top], 1) + slope, p.palette.plaster, 0.8)
        p.fill([top + 4j, top + 1 + 13j, right - 6, left + 7, top - 1.5 + 13j])
        p.flick(top + 2j, top - 5j, 1.1)
        guys = [(top, left - 8 + 2j), (back, end + 8)]
    for start, peg in guys:
        p.line([start, peg], 0.35)
        p.flick(peg + 1j, peg - 2j, 0.9)


@motif(3)
def fire(p: Nib) -> None:
    """10 high."""
    p.solid(p.rough(shape("-4,0 -5,-4 -2.6,-3 -2.6,-8 -.6,-5.4 1,-11 2,-5 4,-7 4.4,0"), 0.5, 9), p.palette.glow, 0.7, 1)
    for x in (-2, 0, 2):
        p.flick(x, P(x + p.shake(), -p.u(3, 6)), 0.9, p.shake() * 0.3)
    p.pole([-6 + 1.6j, 5 - 0.6j], 1.4, 1.2)
    p.pole([-5 - 0.6j, 6 + 1.6j], 1.4, 1.2)


@motif(8)
def headstone(p: Nib) -> None:
    """11 high."""
    lean = rect(1, p.shake() * 0.2)
    slab = p.pick(opening(0, 6, 10), opening(0, 6, 11, 1.7), both("0,-13 1.2,-10.6 2,0"), both("0,-11 3.2,-8 2.6,0"))
    p.fill([z * lean + 1.5 for z in slab], halo=0.5)
    p.solid([z * lean for z in slab], p.palette.stone, 0.6)
    for y in (-7, -5.4, -3.8):
        p.dash(P(-1.5, y) * lean, P(1.5, y) * lean, 0.4)
    shadow(p, 1, 9, 2)


@motif(1)
def skull(p: Nib) -> None:
    """7 high."""
    p.solid(smooth(both("0,-7 3.6,-6.6 3.8,-2.4 2,-2 2,0 0,0"), 1), WHITE, 0.7, 0.5)
    for x in (-1.5, 1.5):
        p.fill(arc(P(x, -3.6), 1, 1.1, steps=8))
    for x in (-0.9, 0, 0.9):
        p.dash(P(x, -1.6), x, 0.4)


@motif(2)
def ribs_and_spine(p: Nib) -> None:
    """90 long and 44 high, with the neck to the left. It is dark inside."""
    back = smooth(shape("-44,-24 -26,-44 6,-42 30,-22 46,-2"), 3)
    p.fill([*back[7:23], back[22].real - 2 - 3j, back[7].real - 4 - 5j])
    for z in back[7:26:3]:
        rib = smooth([z, P(z.real - 12, z.imag * 0.55), P(z.real + p.u(0, 4), 0)])
        p.pole(rib, 6, 2.6)
        p.pole([z - 0.2 for z in rib], 4, 1, WHITE)
    for z in divide(back[::4] + back[-1:], 8):
        p.solid(both("0,-7 1.2,-2.8 3.4,-2.4 3.4,2.4 0,2.8", z, 0.6 - z.imag / 90), WHITE, 1.1)


@motif(1)
def ribcage(p: Nib) -> None:
    """The bones of something large, 40 long."""
    shadow(p, 0, 36, 2)
    p.put(ribs_and_spine(p), 4, 0.36)
    p.solid(shape("-12,0 -11,-3 -20,-1.6 -23,-2.4 -23,0"), WHITE, 0.5, 0.5)
    p.solid(smooth(shape("-10,-3 -10,-10 -17,-10.6 -20,-8 -25,-7 -25,-3.6 -16,-3.4 -10,-3"), 1), WHITE, 0.7, 0.5)
    p.fill(arc(-17 - 7j, 1.6, 1.4, steps=8))
    for x in (-23.6, -21.4, -19.6):
        p.flick(P(x, -4), P(x, -1.2), 0.9)


@motif(3)
def banner(p: Nib) -> None:
    """14 high."""
    p.pole([2j, -14j], 0.8, 0.5)
    cloth = shape(".2,-13.6 4,-14.6 8,-12.6 13,-13.4 9.4,-10.8 12,-8.6 7.6,-8.6 4,-10 .2,-9")
    p.fill(p.rough(cloth, 0.4, 9), halo=0.5)


def wheel(p: Nib, hub: complex, radius: float, squash: float = 1, spokes: int = 8) -> None:
    for scale, weight in ((1, 0.13), (0.75, 0.05)):
        p.band(ring := arc(hub, radius * squash * scale, radius * scale), [0.4 + radius * weight] * len(ring))
    for z in arc(hub, radius * squash * 1.1, radius * 1.1, 0.2, tau + 0.2, spokes)[1:]:
        p.pole([hub, z], 0.7, 0.7)
    p.fill(arc(hub, radius * 0.16, radius * 0.16, steps=8))


@motif(2)
def cart(p: Nib) -> None:
    """26 long."""
    p.pole([4 - 6j, 17 - 0j], 1.1, 0.8)
    for x in (-6, 0):
        p.solid(arc(P(x, -10), 3.4, 3.2, steps=10), p.palette.thatch, 0.6, 0.4)
    p.solid(body := shape("-11,-11 7,-9 6,-4 -10,-5.4"), p.palette.wood, 0.8)
    p.hatch(body, 0.1, 1.5, 0.4)
    p.fill(arc(-2 - 4j, 4, 4), WHITE)
    wheel(p, -2 - 4j, 4)
    shadow(p, 0, 22, 2)


@motif(2)
def barrel(p: Nib) -> None:
    """7 high."""
    p.solid(both("0,-7 2.2,-7 2.9,-3.5 2.2,0 0,0"), p.palette.wood, 0.7, 0.4)
    for y in (-5.3, -1.7):
        p.flick(P(2.8, y), P(-2.8, y), 0.7, -0.1)
    p.dash(1.7 - 7j, 1.7, 1.2)


@motif(2)
def haystack(p: Nib) -> None:
    """16 high."""
    shadow(p, 3, 16)
    p.solid(heap := smooth(both("0,-16 4,-13 8.5,-6 7,0 0,.6"), 1), p.palette.thatch, 0.7, 0.5)
    p.hatch(heap, 1.3, 1, 0.42, lambda z: 0.35 + z.real / 9, 4)
    p.flick(-14j, 0.6 - 20j, 0.8)


def chain(p: Nib, joints: Points) -> None:
    """A link between each two, flat and edge on in turn."""
    p.margin([joints + joints[::-1]], abs(joints[1] - joints[0]) * 0.9)
    for number, (a, b) in enumerate(pairwise(joints)):
        link = [a, b] if number % 2 else [(a + b) / 2 + z * (b - a) for z in arc(0, 0.7, 0.38, steps=10)]
        p.band(link, [0.3 + abs(b - a) * (0.24 if number % 2 else 0.13)] * len(link))
