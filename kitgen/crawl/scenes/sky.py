"""Skies. The tone pools in the middle and frays at the rim, and clouds and smoke are left as bare paper."""

from cmath import rect
from itertools import pairwise
from math import cos, exp, pi, sin, tau

from kitgen.crawl.scenes.geometry import P, Points, arc, box, noise, shape, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.draw.drawing import WHITE
from kitgen.draw.pen import blend

HALF = 170
"""Skies are drawn this far to each side of the origin, which is on the horizon, and stretched to fit."""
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


@motif(3)
def _ruled(p: Nib, depth: int, weight: float) -> None:
    level = p.u(0.5, 0.62)
    whole = box(P(-HALF, -depth), 2 * HALF, depth)
    gap, width = (1.9, weight * 0.9) if p.palette.washed else (1.2, weight)
    p.hatch(whole, p.pick(-0.06, -0.1, 0.05), gap, width, lambda z: _pool(p, z, depth, level) * 0.95, 28)


@motif(2)
def _night(p: Nib, depth: int) -> None:
    """Upright strokes crowd together into the dark. Over a wash they are fewer, and level, or would pass for rain."""
    whole = box(P(-HALF, -depth), 2 * HALF, depth)
    angle, gap, width = (0, 2, 0.34) if p.palette.washed else (pi / 2, 1.25, 0.4)
    p.hatch(whole, angle, gap, width, lambda z: _pool(p, P(z.real * 0.86, z.imag), depth, 0.45) * 1.3, 15)


@motif(2)
def _rays(p: Nib) -> None:
    """White shafts that fan up from a sun of radius 10."""
    for turn in taper(-pi + 0.1, -0.1, 13):
        way = rect(1, turn + p.shake() * 0.06)
        reach = p.u(0.75, 1) * (34 + 30 * way.real**2)
        p.band([way * 9, way * reach * 0.6, way * reach], [2, p.u(2.5, 5), 0.4], WHITE)
        for aside in (0.1, 0.15):
            p.dash(way * rect(p.u(12, 16), aside), way * rect(reach * p.u(0.6, 0.9), aside), 0.3)


def _billow(p: Nib, centre: complex, radius: float) -> Points:
    turns = [pi * (0.85 + (i + p.u(0, 0.7)) / 6) for i in range(8)]
    knots = [centre + P(cos(a) * 1.35, sin(a)) * radius for a in turns]
    bumps = (0, 0.12 - 0.17j, 0.37 - 0.27j, 0.63 - 0.27j, 0.88 - 0.17j)
    return [a + (b - a) * k for a, b in pairwise(knots) for k in bumps]


@motif(4)
def cloud(p: Nib) -> None:
    """Heaped billows, 100 wide and 34 high."""
    crest = p.u(0.6, 1.2)
    heaps = [(max(0.05, 1 - abs(i / 7 - crest) ** 1.2) * p.u(0.35, 1), i / 14 - 0.46) for i in range(14)]
    for high, across in sorted(heaps, reverse=True):
        radius, centre = 34 * (0.13 + 0.2 * high), P(across * 90, -high * 24)
        rim = _billow(p, centre, radius)
        p.fill([*rim, P(rim[-1].real, 1), P(rim[0].real, 1)], WHITE)
        p.band(edge := rim[p.pick(2, 5) : -p.pick(1, 4, 7)], [0.15, *[0.36] * (len(edge) - 2), 0.15])
        p.hatch([*rim[21:], centre + radius * P(0.9, 1), centre + radius * P(-0.3, 0.8)], -0.55, 1.05, 0.22, stroke=6)
    for x in taper(-36, 36, 4):
        z = P(x, p.u(0, 2))
        p.dash(z - 16, z + 16, 2.6, WHITE)
        p.dash(z - 12, z + 14, 0.3)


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


@motif(4)
def belly(p: Nib) -> None:
    """One roll of a rain cloud, 44 wide, which darkens to its scalloped underside."""
    knots = [P(22 * cos(turn), 9 * sin(turn) * p.u(0.75, 1.15)) for turn in taper(0.1, pi - 0.1, 7)]
    hem = [a + (b - a) * k for a, b in pairwise(knots) for k in (0, 0.2 - 0.2j, 0.5 - 0.28j, 0.8 - 0.2j)]
    p.fill(roll := [*hem, -20 - 2j, -8 - 6j, 9 - 6j, 20 - 2j], p.palette.dark)
    p.hatch(roll, -0.22, 1.5 if p.palette.washed else 1, 0.36, lambda z: 0.5 + z.imag / 13 + z.real / 90, 11)
    p.band(hem, [0.15 + 0.6 * sin(t * pi) for t in taper(0, 1, len(hem))])


@motif(3)
def _overcast(p: Nib) -> None:
    """Roll under roll, 48 deep, and smaller as they go away."""
    for level, half, size in ((-21, 0.66, 0.62), (-27, 0.84, 0.8), (-34, 0.84, 0.95), (-40, 0.68, 0.9)):
        for x in p.dice.shuffled(taper(-HALF * half, HALF * half, int(half * 11 / size))):
            sag = noise(p.phase + x * 0.016)
            if level < -30 or sag > -0.3:
                p.put(
                    belly(p),
                    P(x + p.shake() * 7, level + p.shake() * 2 + sag * (level + 42) * 0.3),
                    size * p.u(0.8, 1.15),
                )


@motif(2)
def _rain(p: Nib, depth: int, is_heavy: bool) -> None:
    """Light rain is only a few veils, far off."""

    def curtains(z: complex) -> float:
        sheet = (0.55 if is_heavy else 0.2) + 0.6 * noise(p.phase + (z.real + z.imag * 0.42) * 0.035)
        return sheet * (1 - (z.real / HALF) ** 4) * (0.5 - z.imag / depth * 0.8)

    veil = box(P(-HALF, -depth * 0.76), 2 * HALF, depth * 0.76)
    p.hatch(veil, 1.97, 2 if p.palette.washed else 1.45, 0.26, curtains, 20)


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
        p.put(_rain(p, depth, weather == "storm"), middle, scale, stretch)
        deep = min(1.3, horizon / 72)
        p.put(_overcast(p), P(width / 2, 2 + 49 * deep), deep, stretch * scale / deep * p.pick(-1, 1))
        if weather == "storm" and horizon > 45 and not peaks and p.dice.chance(70):
            _lightning(p, away, horizon)
        return
    tone = _night(p, depth) if weather == "night" else _ruled(p, depth, 0.4 if depth == DEPTHS[0] else 0.3)
    p.put(tone, middle, scale, stretch * p.pick(-1, 1))
    size = min(horizon / 72, width / 260)
    if weather == "night":
        for _ in range(12):
            z, ray = P(width * p.u(0.2, 0.85), horizon * p.u(0.3, 0.7)), p.u(1.4, 3.2)
            p.fill([z + rect(ray * (0.36 if i % 2 else 1), i * pi / 4) for i in range(8)], WHITE)
        moon, radius, full = P(away, horizon * 0.45), min(14, 4 + horizon * 0.1), p.dice.chance(75)
        if full:
            p.put(_glow(p), moon, radius / 10)
        _moon(p, moon, radius, full)
        p.put(_bar(p), P(away - 14, horizon * 0.62), size)
    elif weather == "sun":
        sun, radius = P(away, horizon * p.u(0.62, 0.75)), min(18, 3 + horizon * p.u(0.09, 0.16))
        if not peaks and p.dice.chance(50):
            p.put(_rays(p), sun, min(radius / 10, (sun.imag - 2) / 38, (min(away, width - away) - 2) / 64))
        p.solid(arc(sun, radius, radius, steps=32), p.palette.glow, 0.6, 0.9)
        for side in (-1, 1):
            p.put(_bar(p), sun + P(p.u(6, 20), radius * p.u(0.1, 0.7)) * side, max(0.7, size), side)
    elif weather == "clouds":
        heap = min(max(away, width * 0.3), width * 0.72)
        p.put(
            cloud(p), P(width * (0.34 if heap > width / 2 else 0.74), horizon * p.u(0.6, 0.8)), size * p.u(0.8, 1), 1.1
        )
        p.put(cloud(p), P(heap, horizon * p.u(0.8, 0.92)), size * p.u(1.25, 1.45), p.u(0.9, 1))
    elif weather == "still":
        for down in (0.35, 0.55, 0.72):
            p.put(_bar(p), P(width * p.u(0.25, 0.75), horizon * down), max(0.7, size), p.pick(-1.5, 1.3))
