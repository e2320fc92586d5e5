"""Grass, bushes and trees."""

from cmath import rect
from itertools import pairwise
from math import cos, exp, pi, sin, tau

from kitgen.crawl.scenes.geometry import P, Points, divide, mix, noise, shape, sides, smooth, taper
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.draw.drawing import BLACK, WHITE

FIRS = {"mountains": 95, "tundra": 100, "forest": 45, "hills": 35, "water": 40}
"""The share of a terrain's trees that are firs, in hundredths."""
PALMS = {"desert": 100, "jungle": 45}


@motif(6)
def tuft(p: Nib) -> None:
    """5 high."""
    for t in [(i + p.u(0, 1)) / 5 - 0.42 for i in range(5)]:
        p.flick(t * 3.5, t * 3.5 + rect(p.u(2.2, 5.5), t * 1.2 - 1.47), 0.42, -t * 0.3 - 0.05)


@motif(5)
def reeds(p: Nib) -> None:
    """16 high."""
    for _ in range(7):
        root, lean = p.u(-4, 4), p.u(-0.3, 0.45)
        tip = root + rect(p.u(7, 16), lean - pi / 2)
        p.flick(root, tip, 0.6, -lean * 0.4)
        if abs(lean) < 0.14:
            p.band([mix(root, tip, t) for t in (0.72, 0.76, 0.9, 0.94)], [0.4, 1.2, 1.2, 0.3])


@motif(4)
def fern(p: Nib) -> None:
    """Broad jungle leaves, 20 high."""
    for turn in (-1.5, -2.05, -1, -2.6, -0.5):
        way = rect(p.u(17, 23), turn + p.shake() * 0.15)
        rib = smooth([0j, way * 0.6 - 4j, way + P(way.real * 0.15, 2)])
        left, right = sides(rib, [0.6 + 6.5 * sin(t**1.4 * pi) for t in taper(0, 1, len(rib))])
        p.solid(left + right[::-1], p.palette.needles, 0.8, 0.5)
        p.fill(rib + (right if way.real > 0 else left)[::-1])
        for i in range(3, len(rib) - 2):
            p.dash(rib[i], (left if way.real > 0 else right)[i + 1], 0.4)


@motif(5)
def ivy(p: Nib) -> None:
    """30 high."""
    for t in [p.u(0, 1) ** 1.5 for _ in range(120)]:
        z = P((p.shake() + p.shake()) * 4 * (1.05 - t) + 3 * noise(p.phase + t * 4), -30 * t)
        p.dash(z, z + rect(1.9, p.u(0.5, 2.6)), 0.95, BLACK if p.shake() < 0.7 else p.palette.leaves[0])


def _scallops(p: Nib, centre: complex, rx: float, ry: float, leaf: float) -> Points:
    count, phase = max(6, int((rx + ry) * 3 / leaf)), p.u(0, 64)
    turns = [(i + p.u(0, 0.7)) * tau / count for i in range(count)]
    rim = [
        centre + P(rx * cos(a), ry * sin(a)) * (1 + 0.27 * noise(phase + a * 1.6)) + rect(leaf * p.shake() * 0.35, a)
        for a in turns
    ]
    return [a + (b - a) * k for a, b in pairwise(rim + rim[:1]) for k in (0, 0.2 - 0.42j, 0.75 - 0.46j)]


@motif(4)
def _leaves(p: Nib, radius: float, shadow: int) -> None:
    """A black blot, a pale one over it towards the light, and leaf marks across the join."""
    dark, leaf = 0.3 + shadow * 0.3, 1.1 + radius * 0.13
    p.fill(_scallops(p, 0, radius, radius * 0.66, leaf))
    centre = -P(0.13, 0.2) * radius * (0.2 + dark)
    light = _scallops(p, centre, radius * (0.95 - dark * 0.3), radius * (0.64 - dark * 0.3), leaf)
    p.fill(light, p.pick(*p.palette.leaves))
    p.band(crest := light[len(light) // 2 :], [0.4] * len(crest))
    for spot in [rect(p.u(0, 1) ** 0.45, p.u(0, tau)) for _ in range(int(radius**2 * 6 / leaf**2))]:
        if spot.real * 0.4 + spot.imag * 0.6 + dark * 0.8 > p.u(0, 1):
            z = P(spot.real, spot.imag * 0.68) * radius * 1.15
            p.dash(z, z + rect(leaf * p.u(0.6, 1), p.u(-0.2, 1.5)), leaf * 0.26)


def foliage(p: Nib, centre: complex, radius: float, dark: float = 0.5) -> None:
    drawn = 4 if radius < 6 else 9
    p.put(_leaves(p, drawn, min(2, max(0, int(dark * 3)))), centre, radius / drawn)


def crown(p: Nib, centre: complex, rx: float, ry: float, clump: float, dark: float = 0.45) -> None:
    count = int(rx * ry / clump**2 * 2.2) + 2
    spots = [rect(((i + 0.5) / count) ** 0.5, i * 2.4 + p.u(0, 1)) for i in range(count)]
    for d in sorted(spots, key=lambda d: d.imag * 0.5 - d.real * 0.3 - abs(d)):
        at = centre + P(d.real * rx, min(d.imag, 0.6) * ry)
        foliage(p, at, clump * p.u(0.7, 1.25), dark + d.real * 0.3 + d.imag * 0.35)


def limb(p: Nib, at: complex, angle: float, length: float, width: float, forks: int) -> Points:
    """A black bough and all that grows from it. Gives the tips of its twigs."""
    spine = [at]
    for _ in range(3):
        angle += (-pi / 2 - angle) * 0.07 + p.shake() * 0.36
        spine.append(spine[-1] + rect(length / 3, angle))
    p.pole(spine, width, width * 0.68 if forks else 0.2)
    for a, b in list(pairwise(spine)) * int(width / 2.4):
        aside = width * p.u(0, 0.3)
        p.dash(a - aside, mix(a, b, p.u(0.6, 1.1)) - aside, 0.5, WHITE)
    if not forks:
        return spine[-1:]
    if width < 3:
        p.flick(spine[1], spine[1] + rect(length * 0.5, angle + p.shake() * 1.3), min(0.6, width), 0.15)
    way = 1 if p.shake() > 0 else -1
    onward = spine[3] - rect(width / 4, angle), angle + way * p.u(0.2, 0.45), length * p.u(0.66, 0.82), width * 0.68
    aside_bough = spine[2], angle - way * p.u(0.6, 1.05), length * p.u(0.6, 0.8), width * 0.55
    return limb(p, *onward, forks - 1) + limb(p, *aside_bough, forks - 1)


def _boughs(p: Nib, height: float, forks: int) -> Points:
    p.fill(smooth(shape("-2,.3 -.5,-.3 -.45,-1.6 0,-1.8 .45,-1.6 .5,-.3 2,.3", 0, height * 0.075), 1))
    return limb(p, -0.06j * height, -1.55, height * 0.32, height * 0.075, forks)


def trunk(p: Nib, spine: Points, foot: float, head: float) -> None:
    """A pale bole, whose bark lines follow the wood and crowd towards the shade."""
    widths = [w * (1 + 0.9 * exp(-i / 1.4)) + p.shake() * 0.3 for i, w in enumerate(taper(foot, head, len(spine)))]
    left, right = sides(spine, widths)
    p.fill(left + right[::-1], p.palette.wood, 0.7)
    count = int(foot / 1.4) + 2
    for t in taper(0, 1, count + 1):
        twist = [t + 0.12 * sin(t * pi) * noise(p.phase + t * 4 + i * 0.5) for i in range(len(left))]
        grain = [mix(a, b, share) for a, b, share in zip(left, right, twist, strict=True)]
        p.line(grain, 0.34 + t**2 * 1.4 if t else 0.8, 0.4 * (1 - t) ** 1.5 if t else 0)


@motif(3)
def spray(p: Nib) -> None:
    """Leaves against the light, 26 wide: a dark heart that frays into single leaves."""
    rim = [rect(p.u(0.55, 1), turn) for turn in taper(0, tau, 22)]
    p.fill([P(z.real * 11, z.imag * 6) for z in rim], p.palette.leaves[0], 1.2)
    p.fill([P(z.real * 9 + 1, z.imag * 3.6 + 1.6) for z in rim])
    for colour, count, centre, reach in ((BLACK, 90, 0j, 1), (p.palette.leaves[1], 30, -2 - 1.4j, 0.66)):
        for spot in [rect(p.u(0.05, 1) ** 0.5 * reach, p.u(0, tau)) for _ in range(count)]:
            z = centre + P(spot.real * 12.5, spot.imag * 6.5 - 1)
            p.dash(z, z + rect(p.u(1.8, 3), pi / 2 - spot.real * 1.1 + p.shake() * 0.7), 0.85, colour)


def dark_bole(p: Nib, spine: Points, foot: float, head: float) -> None:
    """In shadow, with its bark cut in white on the side towards the light."""
    girths = enumerate(taper(foot, head, len(spine)))
    left, right = sides(spine, [w * (1 + 1.1 * exp(-i / 1.3) + 0.1 * p.shake()) for i, w in girths])
    p.fill(left + right[::-1], halo=0.9)
    for t in taper(0.12, 0.7, max(2, int(foot / 1.7))):
        grain = [mix(a, b, t + 0.1 * noise(p.phase + t * 5 + a.imag * 0.12)) for a, b in zip(left, right, strict=True)]
        p.line(grain, 1.05 - t * 1.05, 0.1 + t * 0.35, p.palette.wood)


def birch_bole(p: Nib, spine: Points, foot: float, head: float) -> None:
    p.margin([spine + spine[::-1]])
    p.pole(spine, foot, head)
    p.pole([z - 0.3 for z in spine], foot - 1.7, head - 1.4, WHITE)
    for z in p.rough(spine, 0.8, 3)[::2]:
        p.flick(z + foot * 0.37, z - p.u(0, foot * 0.4), p.u(0.6, 1.5))


@motif(7)
def snag(p: Nib, height: int) -> None:
    _boughs(p, height, 2 if height < 20 else 4 if height < 60 else 5)


@motif(12)
def broadleaf(p: Nib, height: int) -> None:
    if height > 60:
        for tip in sorted(_boughs(p, height * 0.9, 5), key=lambda z: -z.imag)[1:]:
            foliage(p, tip, p.u(5.5, 10), p.u(0.1, 0.9))
        return
    p.flick(0, -0.7j * height, height * 0.1, 0.05)
    crown(p, -0.56j * height, height * p.u(0.2, 0.32), height * 0.28, 2 + height * 0.11)


@motif(4)
def fir(p: Nib, height: int) -> None:
    tiers, lean, wide = int(3 + height / 4.2), p.shake() * 0.04 * height, height * p.u(0.17, 0.23)
    drop = height / tiers
    flanks: dict[int, Points] = {-1: [], 1: []}
    for side, flank in flanks.items():
        for t in [(i + p.u(0.7, 1.3)) / tiers for i in range(tiers)]:
            z, out = P(lean * (1 - t), -height * (1 - 0.88 * t)), side * wide * t * p.u(0.6, 1.2)
            notches = enumerate((0.8, 0.75, 0.6, 0.5) if height > 24 else ())
            needles = [z + P(out * k, p.u(0, 0.25) * drop * (j % 2 * 2 - 0.3)) for j, k in notches]
            flank += [z + P(out * 0.5, -0.3 * drop), z + out, *needles, z + P(out * 0.25, -0.1 * drop)]
    stem = shape(".02,-.13 .025,0 -.025,0 -.02,-.13", 0, height)
    p.fill([P(lean, -height), *flanks[1], *stem, *flanks[-1][::-1]], halo=0.25 + height * 0.005)
    light, weight = (WHITE, 2.2) if p.palette.snow else (p.palette.needles, 1)
    for t in [p.u(0.2, 0.95) for _ in range(tiers * 2 if height > 14 else 3)]:
        z = P(lean * (1 - t) + p.u(-0.3, 0.3) * wide * t, -height * (1 - 0.82 * t))
        p.flick(z + P(-wide * t * 0.5, height * 0.035), z, (0.32 + height * 0.005) * weight, 0.15, light)


@motif(5)
def palm(p: Nib, height: int) -> None:
    top = P(p.u(-0.2, 0.25), -0.8) * height
    stem = smooth([0j, P(-top.real * 0.2, -0.45 * height), top])
    p.pole(stem, height * 0.05, height * 0.025)
    for z in divide(stem, 2.2) if height > 30 else ():
        p.dash(z - height * 0.02, z + 0.4j, 0.4, WHITE)
    for turn in p.dice.shuffled(taper(-3.9, 0.75, 10)):
        way = rect(height * p.u(0.26, 0.33), turn + p.shake() * 0.12)
        rib = smooth([top, top + way * 0.6 - 0.08j * height, top + way + 0.09j * height], 3 if height > 40 else 2)
        droop = (0.8j + (0.6 if way.real > 0 else -0.6)) * height * 0.085
        swell = [sin(t * pi) ** 0.6 for t in taper(0.04, 0.98, len(rib))]
        leaflets = [z + droop * swell[i] * (p.u(0.8, 1.1) if i % 2 else 0.15) for i, z in enumerate(rib)]
        p.fill(
            [z - 0.012j * height * out for z, out in zip(rib, swell, strict=True)] + leaflets[::-1],
            halo=0.3 if height > 40 else 0,
        )
        if height > 40:
            p.pole(rib[2:-2], height * 0.008, 0.1, p.palette.needles)


def species(p: Nib, terrain: str) -> str:
    roll = p.u(0, 100)
    if roll < PALMS.get(terrain, 0):
        return "palm"
    if roll < FIRS.get(terrain, 0):
        return "fir"
    return "snag" if p.palette.bare or (terrain == "swamp" and roll < 50) else "broadleaf"


def plant(p: Nib, kind: str, at: complex, height: float) -> None:
    """A tree no taller than `height`, stamped from the nearest size so that its lines keep their weight."""
    drawn = 13 if height < 19 else 32 if height < 43 else 80
    art = {"palm": palm, "fir": fir, "snag": snag, "broadleaf": broadleaf}[kind](p, drawn)
    p.put(art, at, height / -art.top)


def tree(p: Nib, terrain: str, at: complex, height: float) -> None:
    plant(p, species(p, terrain), at, height)


def bush(p: Nib, at: complex, radius: float) -> None:
    if p.palette.bare:
        for aside in (-0.5, 0.1, 0.6):
            plant(p, "snag", at + aside * radius, radius * p.u(1.2, 1.8))
        return
    for aside, size in ((0.7, 0.7), (0, 1), (-0.8, 0.6)):
        foliage(p, at + P(aside, -0.5 * size) * radius, radius * size, p.u(0.3, 0.9))


@motif(5)
def copse(p: Nib, terrain: str) -> None:
    """60 wide and 14 high."""
    kind = species(p, terrain)
    for row in (-1.5, 1):
        x = p.u(-30, -22)
        while x < 28:
            kind = species(p, terrain) if p.shake() > 0.3 else kind
            height = p.u(9, 16) * (1 - (x / 40) ** 2)
            if kind == "broadleaf":
                foliage(p, P(x, row - height * 0.35), height * 0.42, p.u(0.2, 0.9))
            else:
                plant(p, kind, P(x, row + p.shake()), height)
            x += height * p.u(0.35, 0.8)
    p.line([-30 + 1.5j, 32 + 1.8j], 0.5, 0.2)
