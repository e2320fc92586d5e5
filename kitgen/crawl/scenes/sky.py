"""Skies. The tone pools in the middle and frays at the rim, and clouds and smoke are left as bare paper."""

from cmath import rect
from itertools import pairwise
from math import cos, exp, pi, sin, tau

from kitgen.crawl.scenes.geometry import P, Points, arc, box, noise, shape, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.draw.drawing import BLACK, WHITE
from kitgen.draw.pen import blend

HALF = 170
"""Skies are drawn this far to each side of the origin, which is on the horizon, and stretched to fit."""
LOW_SKY = 6
"""A sky so many times wider than it is high is ruled more heavily, or it would be lost."""
DEPTHS = (34, 72, 125)


def wash(p: Nib, horizon: complex, half: float, reach: float, tint: str) -> None:
    """Thin coats of colour, each inside the last, above the horizon if `reach` is negative."""
    for coat in range(5 if tint != WHITE else 0):
        rim = []
        for turn in taper(0, pi, 41):
            ragged = 0.97 - coat * 0.035 + 0.03 * noise(p.phase + turn * 6 + coat * 7)
            across = abs(cos(turn)) ** 0.45 * (1 if turn < pi / 2 else -1)
            rim.append(horizon + P(across * half, abs(sin(turn)) ** 0.55 * reach) * ragged)
        p.fill(smooth(rim, 1), blend(WHITE, tint, (coat + 1) / 5))


def _pool(p: Nib, z: complex, depth: int, level: float) -> float:
    x, y = z.real / HALF, -z.imag / depth
    streak = noise(p.phase + z.imag * 0.16 + noise(z.real * 0.012 + p.phase) * 0.9)
    return exp(-2.6 * x**4 - x * x * 0.6 - ((y - level) / 0.42) ** 2 - 2.4 * y**8) * (1.05 + 0.5 * streak) - 0.15


@motif(4)
def _ruled(p: Nib, depth: int, weight: float) -> None:
    level = p.u(0.5, 0.64) if weight < 0.5 else p.u(0.4, 0.5)
    whole = box(P(-HALF, -depth), 2 * HALF, depth)
    gap, width = (1.9, min(weight, 0.4) * 0.9) if p.palette.washed else (1.3, weight)
    p.hatch(whole, p.pick(0, 0, -0.025), gap, width, lambda z: _pool(p, z, depth, level) * (0.55 + weight), 26)


def _billow(p: Nib, centre: complex, radius: float) -> Points:
    turns = [pi * (0.85 + (i + p.u(0, 0.7)) / 6) for i in range(8)]
    knots = [centre + P(cos(a) * 1.35, sin(a)) * radius for a in turns]
    bumps = (0, 0.12 - 0.17j, 0.37 - 0.27j, 0.63 - 0.27j, 0.88 - 0.17j)
    return [a + (b - a) * k for a, b in pairwise(knots) for k in bumps]


@motif(7)
def cloud(p: Nib) -> None:
    """Heaped billows, 100 wide and 34 high."""
    crest = p.u(0.6, 1.2)
    heaps = [(max(0.05, 1 - abs(i / 5 - crest) ** 1.3) * p.u(0.5, 1), i / 10 - 0.45) for i in range(10)]
    for high, across in sorted(heaps, reverse=True):
        radius, centre = 34 * (0.14 + 0.3 * high), P(across * 90, -high * 20)
        rim = _billow(p, centre, radius)
        p.fill([*rim, P(rim[-1].real, 1), P(rim[0].real, 1)], WHITE)
        p.line(rim[p.pick(2, 5) : -p.pick(1, 4, 7)], 0.38, 0.03)
        p.hatch([*rim[24:], centre + radius * P(0.2, 0.7)], -0.5, 1.3, 0.24, stroke=5)
        for colour, width in ((WHITE, 2.4), (BLACK, 0.35)):
            z = P(centre.real, p.u(0, 2))
            p.dash(z - across * 12, z + across * 34 + p.shake() * 5, width, colour)


@motif(4)
def _bar(p: Nib) -> None:
    top = smooth(p.rough(shape("-30,0 -15,-1 -8,-4.5 0,-1.5 9,-3 30,0"), 0.7, 99))
    p.fill(top, WHITE)
    p.line(top, 0.3, 0.05)
    p.line([-30, 36], 0.45, 0.05)


def _moon(p: Nib, at: complex, radius: float, full: bool) -> None:
    if not full:
        horns = arc(0, radius, radius, -1.1, 2.4) + arc(-radius * (0.36 + 0.27j), radius * 0.93, radius * 0.93, 2, -0.7)
        p.solid([at + z for z in horns], p.palette.glow, 0.6, 1.4)
        return
    p.solid(arc(at, radius, radius, steps=28), blend(WHITE, p.palette.glow, 0.5), 0.8, 1)
    for sea in [at + rect(p.u(0.35, 0.65) * radius, i * 0.9 - 1) for i in range(5)]:
        for z in [sea + rect(p.u(0, 0.28) * radius, p.u(0, 7)) for _ in range(p.pick(5, 9, 16))]:
            p.dash(z, z + P(0.8, -0.5), 0.45)


@motif(2)
def _glow(p: Nib) -> None:
    """Rings of light round a moon of radius 10."""
    p.fill(arc(0, 17, 17, steps=28), p.palette.dark)
    for ring in taper(12, 25, 10):
        turn = p.u(0, 1)
        while turn < tau + 0.5:
            step = p.u(8, 18) / ring
            stroke = arc(0, ring, ring, turn, turn + step, 5)
            if ring > 17 and p.u(17, 27) > ring:
                p.pole(stroke, 1.5, 1.2, p.palette.dark)
                p.line(stroke, 0.6)
            elif ring <= 17:
                p.line(stroke, 0.2 + (ring - 12) * 0.07)
            turn += step * 1.05


def _bank(p: Nib, level: float, xs: list[float]) -> list[float]:
    """The top edge of a bank of cloud, at each of `xs`."""
    humps, x = [], xs[0]
    while x < xs[-1] + 20:
        half = p.pick(7, 10, 15, 24) * p.u(0.8, 1.2)
        humps.append((x, half, level + 9 * noise(p.phase + level + x * 0.014)))
        x += half * 1.25
    return [min(y - 0.5 * (r * r - (x - c) ** 2) ** 0.5 for c, r, y in humps if abs(x - c) < r) for x in xs[:-1]]


@motif(3)
def _overcast(p: Nib) -> None:
    """Bank upon bank, 48 deep, in level lines that swell from a lit rim to a black belly."""
    xs = taper(-HALF, HALF, 121)
    banks = [_bank(p, level, xs) for level in (-9, -22, -34)]
    for y in taper(-47, 0, 39):
        run: list[tuple[complex, float]] = []
        for i, x in enumerate(xs[:-1]):
            below = next((y - bank[i] for bank in banks if y > bank[i]), 9)
            base = (-y - 3 - 4 * noise(p.phase + x * 0.03)) / 3
            rim = 1.15 - (x / HALF) ** 4 * (1.5 + 0.5 * noise(y * 0.5)) - (y / 47) ** 8
            if (dark := min(1, below / 11 - 0.12, base) * min(1, rim)) > 0.1 and rim > 0:
                run.append(
                    (
                        P(x, y + 0.7 * noise(x * 0.04 + y * 0.1) - x * 0.012),
                        0.1 + dark * (0.36 if p.palette.washed else 0.48),
                    )
                )
                continue
            if len(run) > 2:
                p.band([z for z, _ in run], [0.1, *[width for _, width in run[1:-1]], 0.1])
            run = []
    for bank in banks[:2]:
        p.line([P(x, y - x * 0.012) for x, y in zip(xs, bank, strict=False)][12:-12], 0.45, 0.04)


@motif(3)
def _rain(p: Nib, depth: int) -> None:
    def curtains(z: complex) -> float:
        sheet = 0.52 + 0.6 * noise(p.phase + (z.real + z.imag * 0.42) * 0.035)
        return sheet * (1 - (z.real / HALF) ** 4) * (0.7 - z.imag / depth * 0.6)

    p.hatch(
        box(P(-HALF, -depth * 0.56), 2 * HALF, depth * 0.56), 1.97, 2 if p.palette.washed else 1.45, 0.28, curtains, 16
    )


def _lightning(p: Nib, x: float, horizon: float) -> None:
    bolt = [P(x + p.shake() * 5 + i % 2 * 7, y) for i, y in enumerate(taper(horizon * 0.3, horizon, 8))]
    for fork in (bolt, [bolt[3], bolt[4] - 13, bolt[5] - 11, bolt[6] - 24]):
        p.pole(fork, 4.6, 0.8)
        p.pole(fork, 3, 0.1, p.palette.glow)


def sky(p: Nib, weather: str, width: float, horizon: float, away: float, *, peaks: bool = False) -> None:
    """`weather` is clear, clouds, sun, still, overcast, night or storm. At `away` the sky is left open."""
    depth = min(DEPTHS, key=lambda depth: abs(depth / horizon - 1))
    middle, scale = P(width / 2, horizon), (horizon - 2) / depth
    stretch = width / (2 * HALF + 6) / scale
    tint = {"night": p.palette.dark, "storm": p.palette.dark, "sun": p.palette.dusk}.get(weather, p.palette.sky)
    wash(p, middle, width / 2, -horizon, tint)
    if weather in ("storm", "overcast"):
        if weather == "storm":
            p.put(_rain(p, depth), middle, scale, stretch)
        deep = min(1.4, horizon / 84)
        p.put(_overcast(p), P(width / 2, 2 + 49 * deep), deep, stretch * scale / deep * p.pick(-1, 1))
        if weather == "storm" and horizon > 45 and not peaks and p.dice.chance(70):
            _lightning(p, away, horizon)
        return
    weight = 0.6 if weather == "night" else 0.4 if width > horizon * LOW_SKY else 0.25
    p.put(_ruled(p, depth, weight), middle, scale, stretch * p.pick(-1, 1))
    size = min(horizon / 72, width / 260)
    if weather == "night":
        for _ in range(12):
            z, ray = P(width * p.u(0.2, 0.85), horizon * p.u(0.3, 0.7)), p.u(1.4, 3.2)
            p.fill([z + rect(ray * (0.36 if i % 2 else 1), i * pi / 4) for i in range(8)], WHITE)
        moon, radius, full = P(away, horizon * 0.45), min(13, 3 + horizon * 0.08), p.dice.chance(55)
        if full:
            p.put(_glow(p), moon, radius / 10)
        _moon(p, moon, radius, full)
        p.put(_bar(p), P(away - 14, horizon * 0.62), size)
    elif weather == "sun":
        sun, radius = P(away, horizon * p.u(0.5, 0.75)), min(18, 3 + horizon * p.u(0.09, 0.16))
        p.solid(arc(sun, radius, radius, steps=32), p.palette.glow, 0.6, 0.9)
        for side in (-1, 1):
            p.put(_bar(p), sun + P(p.u(6, 20), radius * p.u(0.1, 0.7)) * side, max(0.7, size), side)
    elif weather == "clouds":
        p.put(cloud(p), P(width * p.u(0.66, 0.78), horizon * p.u(0.45, 0.75)), size * p.u(0.55, 0.85), 1.1)
        p.put(cloud(p), P(max(away, width * 0.28), horizon * p.u(0.72, 0.92)), size * p.u(0.9, 1.25), p.u(0.9, 1.1))
    elif weather == "still":
        for down in (0.35, 0.55, 0.72):
            p.put(_bar(p), P(width * p.u(0.25, 0.75), horizon * down), max(0.7, size), p.pick(-1.5, 1.3))
