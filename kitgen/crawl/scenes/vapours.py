"""Smoke, mist and falling snow."""

from cmath import rect
from itertools import pairwise
from math import exp, pi, sin, tau

from kitgen.crawl.scenes.geometry import P, box, mix, noise, sides, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.draw.drawing import BLACK, WHITE, Path


@motif(4)
def smoke(p: Nib, height: int) -> None:
    shares = taper(0, 1, 25)
    spine = [P(0.5 * s * s + 0.08 * s**0.5 * sin(s * 11 + p.phase), -s) * height for s in shares]
    left, right = sides(spine, [1 + height * 0.2 * s * (1 + 0.4 * noise(p.phase + s * 10)) for s in shares])
    p.fill([*left[:-5], spine[-1], *right[-6::-1]], WHITE, 0.5)
    for share, gaps in ((0, 0.06), (1, 0.03), (0.7, 0.2), (0.45, 0.25), (0.85, 0.15))[: 5 if height > 30 else 2]:
        p.line([mix(a, b, share) for a, b in zip(left, right, strict=True)], 0.45 - gaps * 0.6, gaps)


@motif(3)
def plume(p: Nib) -> None:
    """Thick smoke, 60 high, that rolls off downwind."""
    for t in taper(1, 0.04, 17):
        radius = (2 + 9 * t) * p.u(0.75, 1.1)
        centre = P(44 * t * t + p.shake() * 4 * t, -58 * t + 8 * t**4)
        knots = [centre + rect(radius * p.u(0.85, 1.1), turn) for turn in taper(0, tau, 8)[:-1]]
        puff = [a + (b - a) * k for a, b in pairwise(knots + knots[:1]) for k in (0, 0.25 - 0.25j, 0.75 - 0.25j)]
        p.fill(puff, p.palette.shade, 0.6)
        p.line(puff + puff[:1], 1.1 - 0.4 * t, 0.05 * t)
        p.hatch([centre + (z - centre) * 0.8 + radius * 0.15 for z in puff], -0.7, 1 + 0.4 * t, 0.85 - 0.5 * t)


@motif(4)
def mist(p: Nib) -> None:
    """A drift 160 wide, which rubs out whatever is under it."""

    def thickness(z: complex) -> float:
        return 1.5 * exp(-((z.real / 62) ** 2) - ((z.imag + 3 * noise(p.phase + z.real * 0.03)) / 6) ** 2)

    p.hatch(box(-80 - 12j, 160, 24), 0, 1, 0.85, thickness, 24, WHITE)
    for y in (-4, 0, 4):
        start = p.u(-76, -14)
        wisp = [P(x, y + 2.2 * noise(p.phase + y + x * 0.045)) for x in taper(start, start + 90, 19)]
        p.band([z + 1.5j for z in wisp], [6 * sin(t * pi) for t in taper(0, 1, 19)], WHITE)
        p.line([z - 1.5j * sin(i * pi / 18) for i, z in enumerate(wisp)], 0.36, 0.05)


@motif(3)
def snowfall(p: Nib) -> None:
    """Flakes over a square of 60."""
    for _ in range(18):
        size = p.u(0.35, 0.75)
        p.art.shape(Path().circle(p.shake() * 30, p.shake() * 30, size), fill=WHITE, stroke=BLACK, width=0.16)
