"""Stones, cliffs, hills and mountains."""

from math import exp

from kitgen.crawl.scenes.geometry import P, Points, divide, mix, noise, shape, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import tuft
from kitgen.draw.drawing import WHITE


def shadow(p: Nib, at: complex, width: float, depth: float = 3) -> None:
    """On the ground, falling to the right."""
    for row in range(int(depth)):
        start = at + P(width * p.u(-0.55, -0.2) + row * 1.5, row * 1.05)
        p.dash(start, start + width * p.u(0.9, 1.4) * (1 - 0.6 * row / depth), 0.65 - 0.3 * row / depth)


def rock(p: Nib, at: complex, width: float, height: float, weight: float = 0.8, black: bool = False) -> None:
    """A lit face and a shaded one, parted by a crooked edge."""
    u, lean, shake = p.u, p.shake() * 0.1 * min(height, width * 2), min(0.55, width * 0.035)
    plan = (
        (-0.5, 0),
        (u(-0.52, -0.38), u(0.4, 0.7)),
        (u(-0.36, -0.15), u(0.82, 1.02)),
        (u(0.02, 0.22), u(0.88, 1.02)),
        (u(0.34, 0.48), u(0.6, 0.85)),
        (0.54, 0),
    )
    corners = [at + P(x * width + lean * y, -y * height) for x, y in plan]
    left, right = p.rough(corners[:4], shake), p.rough(corners[3:], shake)
    knee = at + P(u(0, 0.2) * width + lean * 0.6, -height * 0.6)
    edge = p.rough([corners[3], knee, at + u(0.12, 0.3) * width], shake * 1.5)
    p.fill(left + right, WHITE if p.palette.snow else p.palette.stone, 0.6)
    if black:
        p.fill(right + edge[::-1])
        for z in divide(edge, 1.6):
            p.dash(z + 1, z + P(-1, 0.5) * u(0.05, 0.3) * min(width, 22), 0.5)
        if width > 12:
            p.hatch(
                right + edge[::-1], 1.2, 1.7, 0.3, lambda z: 0.2 + 0.5 * noise(z.imag * 0.25 + z.real * 0.1), 4, WHITE
            )
    else:
        p.fill(right + edge[::-1], p.palette.shade)
        p.hatch(right + edge[::-1], 1.35, 1, weight * 0.75)
    p.line(left + right, weight)

    def grain(z: complex) -> float:
        return 0.25 + (z - at).real / width + (z - at).imag / height * 0.35 + 0.4 * noise(z.imag * 0.2 + width)

    p.hatch(left + edge, -0.9, 1.2, 0.3, grain, 4.5)
    for level in taper(0.25, 0.75, int(height / 14)) if height > 28 else ():
        a, b = left[int(level * len(left) * 0.6)] + 0.5, edge[int((1 - level) * len(edge))]
        ledge = p.rough([a, mix(a, b, u(0.3, 0.7)) + p.shake() * 3j, b], 0.5, 2.6)
        p.band(ledge, [u(0.2, 0.6) + t for t in taper(0, 1.1, len(ledge))])
        for z in divide(ledge[1:], 1.4):
            p.dash(z, z + P(-0.2, 1) * u(1.5, 5), 0.34)
    for _ in range(int((width + height) / 16)):
        z = left[int(u(1, len(left)))]
        fall = P(width * u(0.1, 0.3), min(height * 0.25, (at - z).imag))
        p.line(p.rough([z, z + P(width * 0.16, 1.5), z + fall], 0.4), weight * 0.65)


@motif(4)
def _stone(p: Nib, width: int, height: int, black: bool) -> None:
    rock(p, 0, width, height, 0.7, black)
    shadow(p, 0, width)


def stone(p: Nib, at: complex, width: float, height: float, black: bool = False) -> None:
    """A rock stamped from the nearest of a few sizes."""
    wide = 9 if width < 13 else 18 if width < 27 else 36
    slender = height / width
    high = int(wide * (0.6 if slender < 0.85 else 1.2 if slender < 1.7 else 2.4 if slender < 2.6 or wide > 18 else 3.2))
    p.put(_stone(p, wide, high, black), at, height / high, width / wide * high / height)


def crag(p: Nib, at: complex, reach: float, height: float, ranks: int = 2, count: int = 5) -> None:
    """Ranks of rocks, tallest at the back and in the middle."""
    for rank in range(ranks):
        for t in [1 - 2 * (i + p.u(0.1, 0.9)) / count for i in range(count)]:
            high = height * (1 - 0.7 * t * t) * (1 - rank / (ranks + 0.3)) * p.u(0.8, 1.05)
            wide = reach / count * p.u(1.8, 2.6) + high * 0.22
            stone(p, at + P(t * reach, rank * 2.5 + p.u(0, 2)), wide, high, p.shake() > 0.3)


def rubble(p: Nib, at: complex, reach: float, count: int = 5) -> None:
    for down in taper(-1, 4, count):
        size = p.u(3.5, 9)
        stone(p, at + P(p.shake() * reach, down), size, size * p.u(0.45, 0.7), p.shake() > 0)


def cliff(p: Nib, brow: Points, foot: float, dark: float = 0) -> None:
    """Buttresses of split rock that fall from a line, given from left to right, to the level `foot`."""
    middle, half = (brow[0].real + brow[-1].real) / 2, (brow[-1].real - brow[0].real) / 2
    face = [*p.rough(brow, 1.2, 6), P(brow[-1].real + 3, foot), P(brow[0].real - 3, foot)]
    p.solid(face, p.palette.shade, 0.7, 0.9)
    p.hatch(face, 1.35, 1.1, 0.5, stroke=30)
    tops = divide(brow, 17)
    for share, step in ((1, 1), (0.5, 2)):
        for z in p.dice.shuffled(tops[step - 1 :: step]):
            high = (foot - z.imag) * (p.u(0.92, 1.04) if share == 1 else p.u(0.3, 0.6))
            if high > 4:
                is_black = dark + 0.3 * (z.real - middle) / half + p.u(0, 1) > 0.3
                stone(p, P(z.real + p.shake() * 3, foot + step - 1), min(p.u(17, 26), high * 1.6), high, is_black)


def mound(p: Nib, at: complex, reach: float, height: float, tint: str, weight: float = 0.7, grass: int = 0) -> Points:
    """A hill, with strokes that follow its form down the shaded side. Gives its crest."""
    phase = p.u(0, 64)
    crest = [
        at + P(t * reach, -height * (exp(-t * t * 2.4) - 0.09) * 1.1 * (1 + 0.13 * noise(phase + t * 3)))
        for t in taper(-1, 1, 29)
    ]
    p.fill([*crest, at + P(reach * 0.6, 3), at + P(-reach * 0.6, 3)], tint)
    p.line(crest, weight, 0.03)
    rows = int(height * (0.3 if p.palette.snow else 0.55)) + 2
    for row in range(1, rows):
        run = crest[int(29 * (p.u(0.46, 0.62) + row / rows * 0.08)) : int(29 * p.u(0.85, 1.05))]
        sink = row / (height * 0.7 + 2)
        p.line([P(z.real - row * 0.8, z.imag + (at.imag + 2 - z.imag) * sink) for z in run], 0.2 + weight * 0.22, 0.12)
    for _ in range(0 if p.palette.snow else grass):
        z = crest[int(p.u(2, 27))]
        p.put(tuft(p), P(z.real, z.imag + (at.imag + 2 - z.imag) * p.u(0, 1) ** 2 + 0.3), p.u(0.4, 0.75))
    return crest


@motif(6)
def hill(p: Nib) -> None:
    """120 wide and 20 high."""
    mound(p, 0, 60, 20, p.palette.turf, 0.45)
    if p.dice.chance(60):
        mound(p, p.pick(-24, 22), 36, p.u(8, 12), p.palette.turf, 0.5)


def _peak(p: Nib, top: complex, spurs: bool) -> None:
    height, slopes = -top.imag, []
    for low, high, jag in ((-1.5, -0.4, -1), (0.4, 1.6, 1), (-0.9, 0.3, 1)):
        slope = [top]
        while slope[-1].imag < -1:
            z = slope[-1] + P(p.u(low, high), 1) * min(height * p.u(0.08, 0.2), -slope[-1].imag)
            slope += [z, z + P(jag * p.u(0.4, 1), p.u(-0.35, 0.1)) * height * 0.12][: p.pick(1, 2)]
        slopes.append(p.rough(slope, 0.3))
    left, right, spine = slopes
    p.fill(left[::-1] + right, p.palette.far)
    p.hatch(spine + right[::-1], p.u(0.9, 1.15), 1.1, 0.3, lambda z: -z.imag / height * 1.6, 7)
    for slope, weight in ((left, 0.42), (right, 0.45), (spine, 0.55)):
        p.line(slope[: len(slope) * 5 // 6], weight, 0.03)
    for _ in range(int(height / 4)):
        z = mix(p.pick(*left), p.pick(*spine), p.u(0.1, 0.7))
        p.flick(z, z + P(-0.6, 1) * height * p.u(0.04, 0.12), 0.3, 0.2)
    for flank in (left, right) if spurs else ():
        _peak(p, flank[int(len(flank) * p.u(0.35, 0.55))], False)


@motif(6)
def mountain(p: Nib) -> None:
    """50 high."""
    _peak(p, -50j, True)


@motif(4)
def dune(p: Nib) -> None:
    """100 wide and 16 high."""
    left, right, spine = (
        smooth([-16j, *p.rough(shape(text), 1.5, 99)])
        for text in ("-14,-14 -34,-3 -56,0", "14,-8 44,0", "5,-11 -11,-6 10,2")
    )
    p.fill(left[::-1] + right + spine[-1:], p.palette.sand)
    p.hatch(spine + right[::-1], 0.35, 1, 0.42, lambda z: 1.1 - z.real / 42, 14)
    p.line(left[::-1] + right, 0.55)
    p.line(spine, 0.7)


@motif(4)
def mesa(p: Nib) -> None:
    """A flat-topped bluff on a skirt of scree, 28 high."""
    half, step = p.u(10, 24), p.u(-0.2, 0.6)
    brow = [P(-half, -27), P(half * step, -28), P(half * step + 1, -22), P(half, -21)]
    outline = p.rough([P(-half - 24, 0), P(-half - 3, -11), *brow, P(half + 3, -10), P(half + 24, 0)], 0.5)
    p.fill(outline, p.palette.sand)
    p.line(outline, 0.55)
    face = [P(-half - 2, -11), *brow, P(half + 2, -10)]
    p.hatch(face, 1.55, 1.1, 0.42, lambda z: 0.35 + z.real / half * 0.35 + 0.5 * noise(p.phase + z.real * 0.25), 10)
    p.line([face[0], face[-1]], 0.4, 0.25)
    p.hatch([P(half * 0.3, -10), face[-1], P(half + 22, 0), half * 0.7], 0.5, 1.4, 0.32)
