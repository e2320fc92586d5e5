"""Seas, rivers, pools and falls."""

from math import pi, sin, tau

from kitgen.crawl.scenes.geometry import P, Points, arc, box, mix, noise, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.sky import cloud, wash
from kitgen.draw.drawing import WHITE


def reflection(p: Nib, at: complex, width: float, depth: float) -> None:
    for t in taper(0, 1, max(2, int(depth / 1.2))):
        z, half = at + P(p.shake() * 0.2 * width, 0.6 + t * depth), width * p.u(0.3, 0.55) * (1 - t * 0.6)
        p.line([z - half, z + half], 0.85 - t * 0.6, 0.05 + t * 0.3)


@motif(5)
def wave(p: Nib) -> None:
    """30 wide."""
    crest = [P(x, -1.8 * (1 - abs(sin(x * 0.3 + p.phase))) * (1 - (x / 17) ** 2)) for x in taper(-15, 15, 22)]
    p.line(crest, 0.6)
    for y in (1.2, 2.4):
        p.dash(P(p.u(-12, -2), y), P(p.u(3, 14), y), 0.35)


def open_water(p: Nib, width: float, top: float, bottom: float) -> None:
    """From side to side of a picture, in ripples that open out as they come nearer."""
    wash(p, P(width / 2, top), width / 2, bottom - top, p.palette.water)
    p.line([P(8, top), P(width - 8, top)], 0.7, 0.01)
    y, gap = top + 1, 1.0
    while y < bottom - 3:
        near = (y - top) / (bottom - top)
        margin = width * (0.02 + 0.2 * near**4)
        x = margin + p.u(0, 14)
        while x < width - margin - 20:
            length = p.u(6, 20)
            if noise(p.phase + x * 0.02 + y * 0.3) + p.shake() * 0.5 > near * 0.7 - 0.5:
                p.dash(P(x, y), P(x + length * 1.1, y + p.shake() * 0.2), 0.5 - near * 0.1)
            x += length
        y, gap = y + gap, gap * 1.07
    for near in taper(0.3, 0.85, 2 + int((bottom - top) / 8)):
        p.put(wave(p), P(width * p.u(0.14, 0.86), top + (bottom - top) * near), 0.4 + near * 0.7)


def ice(p: Nib, width: float, top: float, bottom: float) -> None:
    """From side to side of a picture: cracked, and shining in streaks."""
    wash(p, P(width / 2, top), width / 2, bottom - top, p.palette.water)
    deep = bottom - top

    def gleam(z: complex) -> float:
        edge = (2 * z.real / width - 1) ** 8 + ((z.imag - top) / deep) ** 2 * 0.55
        return 0.36 + 0.5 * noise(p.phase + z.real * 0.07) - edge * 1.2

    p.hatch(box(P(6, top), width - 12, deep - 4), 0, 1.5, 0.34, gleam, 16)
    p.line([P(8, top), P(width - 8, top)], 0.9, 0.02)
    for across in taper(0.14, 0.86, 5):
        far = P(width * (across + p.shake() * 0.05), top + deep * p.u(0.1, 0.4))
        crack = p.rough([far, P(min(width - 30, max(30, far.real + p.shake() * 60)), bottom - 7)], 2.2, 10)
        p.pole(crack, 1.4, 3, WHITE)
        p.pole(crack, 0.2, 1)
        p.flick(z := crack[len(crack) // 2], z + P(p.shake() * 26, p.shake() * 3), 0.7)


def blob(p: Nib, centre: complex, rx: float, ry: float) -> Points:
    """An uneven oval, clockwise from the right."""
    phase = p.u(0, 64)
    rim = arc(0, rx, ry, 0, tau, 32)[:-1]
    return [centre + z * (1 + 0.16 * noise(phase + i * 0.45)) for i, z in enumerate(rim)]


def pool(p: Nib, centre: complex, rx: float, ry: float, weight: float = 0.36) -> Points:
    """Still water, dark under its far bank. Gives its rim."""
    rim = blob(p, centre, rx, ry)
    p.fill(rim, p.palette.water)

    def depth(z: complex) -> float:
        return 0.1 + weight - (z - centre).imag / ry * 0.45 + 0.3 * noise(z.real * 0.05 + z.imag)

    p.hatch(rim, 0, 1.25, weight, depth, 11)
    p.line(rim[16:] + rim[:1], 1.1, 0.04)
    p.line(rim[:17], 0.55, 0.12)
    return rim


def winding(p: Nib, start: complex, end: complex, far: float, near: float) -> tuple[Points, Points]:
    """The two sides of a road or river that widens as it comes towards us."""
    way, swing = end - start, p.pick(-1, 1) * min(34, (end - start).imag * 0.9)
    bends = ((0, 0, 0), (0.2, 0.14, p.u(0.4, 0.9)), (0.4, 0.38, p.u(-1, -0.4)), (0.7, 0.7, p.u(0.1, 0.6)), (1, 1, 0))
    middle = smooth([start + P(way.real * x + swing * bend, way.imag * y) for x, y, bend in bends])
    halves = [far + (near - far) * abs((z - start).imag / way.imag) ** 1.2 for z in middle]
    pairs = list(zip(middle, halves, strict=True))
    return [z - half for z, half in pairs], [z + half for z, half in pairs]


def river(p: Nib, start: complex, end: complex, far: float, near: float) -> None:
    left, right = winding(p, start, end, far, near)
    p.fill(left + right[::-1], p.palette.water)
    p.hatch(left + right[::-1], 0, 1.15, 0.42, lambda z: 0.62 + 0.35 * noise(z.real * 0.06 + z.imag * 0.5), 9)
    p.line(left, 1, 0.04)
    p.line(right, 0.7, 0.06)


def fall(p: Nib, lip: complex, width: float, drop: float) -> None:
    """White water against wet black rock, with spray at its foot."""
    threads = [
        smooth(
            [
                lip + P(s * 0.9 + 2, -1.5),
                lip + P(s - 1, 1),
                lip + P(s * 1.1 - 3, drop * 0.4),
                lip + P(s * 1.3 - 3, drop),
            ]
        )
        for s in taper(-width / 2, width / 2, max(4, int(width / 1.5)))
    ]
    p.fill(p.rough([z - 2.5 for z in threads[0][3:]] + [z + 4.5 for z in threads[-1][:2:-1]], 0.9))
    p.fill(threads[0] + threads[-1][::-1], p.palette.water)
    for i, thread in enumerate(threads):
        p.line(thread[p.pick(0, 0, 4) : p.pick(8, 11, 14, 16)], 0.26 + 0.3 * i / len(threads), 0.12)
    foot = mix(threads[0][-1], threads[-1][-1], 0.5)
    for ring in (1.1, 1.5, 1.9):
        p.line(arc(foot + 2j, width * ring, 2.6 * ring, 0, pi, 12), 0.45, 0.2)
    p.fill(arc(foot, width * 0.8, 2.5), WHITE)
    p.put(cloud(p), foot + 2j, 0.14 + width / 110, 1.2)
