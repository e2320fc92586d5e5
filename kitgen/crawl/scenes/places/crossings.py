"""Works that span a river."""

from cmath import rect
from itertools import pairwise
from math import pi

from kitgen.crawl.scenes.displays import timber
from kitgen.crawl.scenes.figures import figure
from kitgen.crawl.scenes.geometry import (
    P,
    box,
    noise,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.masonry import (
    battlements,
    block,
    broken,
    courses,
    face,
    voussoirs,
)
from kitgen.crawl.scenes.plants import (
    copse,
    ivy,
    plant,
    tree,
)
from kitgen.crawl.scenes.props import wheel
from kitgen.crawl.scenes.rocks import cliff, crag, mound, rubble, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import fall, reflection, river


def _bank(p: Stage, side: int, inner: float, height: float) -> None:
    """High ground that ends in a bluff, `inner` from the middle."""
    slope = [
        P(side * (inner + x), -height * y + p.shake())
        for x, y in ((2, 0.96), (16, 1.04), (36, 0.7), (54, 0.2), (66, 0))
    ]
    turf = smooth(slope)
    p.fill([P(side * inner, 4), *turf, P(side * (inner + 40), 4)], p.earth, 0.5)
    p.line(turf, 0.9)
    for t in taper(0.9, 0.3, 7):
        p.line([P(z.real - side * 4 * (1 - t), z.imag * t) for z in turf[int(p.u(7, 11)) :]], 0.36, 0.15)
    for z in (slope[1], slope[2]):
        tree(p, p.terrain, z + 5j, p.u(16, 26))
    crag(p, P(side * (inner + 8), 5), 15, height * 0.95, 2, 3)


def _river_below(p: Stage, half: float) -> None:
    """Water that runs under a bridge or from a dam, towards us."""
    bed = smooth([P(-half * 0.5, -9), P(-half * 1.05, 0), P(-half * 0.8, 8), P(-half * 1.1, 15)])
    bed += [P(-z.real + p.shake() * 2, z.imag) for z in reversed(bed)]
    p.fill(bed, p.palette.water)
    p.hatch(bed, 0, 1.2, 0.38, lambda z: 0.55 - z.imag / 45 + 0.3 * noise(z.real * 0.05 + z.imag), 11)
    p.line(bed[:16], 0.8, 0.05)
    p.line(bed[16:], 0.8, 0.05)


def bridge(p: Stage) -> None:
    bays, height = p.pick(1, 2, 3, 3), p.u(30, 38)
    _river_below(p, 54)
    hump = 11 if bays == 1 else 6

    def deck(x: float) -> complex:
        return P(x, -height - hump * (1 - (x / 66) ** 2))

    span = 108 / bays
    centres = [span * (i + 0.5) - 54 for i in range(bays)]
    arches = [opening(x, span * 0.78, -deck(x).imag - 9, min(1, height * 1.7 / span)) for x in centres]
    road, fallen = [deck(x) for x in taper(-68, 68, 21)], arches[bays // 2]
    outline = [-68 + 0j, *road, 68 + 0j, *[z for arch in arches[::-1] for z in arch[::-1]]]
    pieces = [outline]
    if p.ruined:
        pieces = [[z for z in outline if z.real < fallen[4].real], [z for z in outline if z.real > fallen[6].real]]
    for piece in pieces:
        p.fill([z + 5 for z in piece], halo=0.7)
        face(p, p.rough(piece, 0.4, 6), False)
        p.line([z + 3.4j for z in piece if z in road], 1.1, 0.04)
    for arch in arches:
        if not (p.ruined and arch is fallen):
            voussoirs(p, arch, 3.4)
        for z in (arch[0] - 4, arch[-1] + 4):
            reflection(p, z, 16, 9)
    if p.ruined:
        rubble(p, fallen[5].real + 2j, 12)
    else:
        p.put(figure(p, p.pick("rider", "walker")), deck(p.u(-30, 30)), 0.9)
    if p.dice.chance(55):
        block(p, P(p.pick(-52, 60), -height + 4), 15, 11, 24, p.pick("spire", "battlements"))
    for side in (-1, 1):
        _bank(p, side, 56, height)
    p.peaks.append(deck(0))


def dam(p: Stage) -> None:
    half, height, sluice = p.u(66, 72), p.u(42, 46), p.pick(-0.3, 0, 0.25)

    def on(t: float, up: float) -> complex:
        """A point on the bowed face, with `t` from -1 to 1."""
        return P(half * t * (0.8 + 0.2 * up), 7 * t * t - 6 - height * up)

    shore = on(0, 1).imag - 11 - 22 * p.tilt
    lake = [P(-half * 1.1, shore), P(half * 1.1, shore), on(1.3, 0.9), on(-1.3, 0.9)]
    for x in (-26, 26):
        mound(p, P(x * 1.3, shore), 44, p.u(8, 14), p.earth, 0.45)
    p.fill(lake, p.palette.water)
    p.hatch(lake, 0, 1.2, 0.32, lambda z: 0.65 + 0.3 * noise(z.imag + z.real * 0.05))
    p.put(copse(p, p.terrain), P(p.shake() * 20, shore), 0.6)
    _river_below(p, 50)
    brim = [on(t, 1) for t in taper(-1, 1, 7)]
    crest = [z for a, b in pairwise(brim) for z in (broken(p, a, b, 9) if p.ruined else battlements(a, b))]
    p.solid(outline := crest + [on(t, 0) for t in taper(1, -1, 9)], p.palette.stone, 0.8, 0.7)
    courses(p, outline, 0.3)
    p.hatch(outline, pi / 2, 1.2, 0.42, lambda z: 0.55 * noise(z.real * 0.2) - z.real / half * 0.4 + 0.2, 16)
    for t in (-0.62, sluice + 0.34, 0.78):
        top, foot = on(t, 0.84), on(t, -0.12) - 2
        p.fill([top + 2, top + P(4, -1), foot + P(10, -3), foot + 3])
        face(p, [top - 2.5, top + 2, foot + 3, foot - 4.5], False)
    p.fill(opening(on(sluice, 0.7), 17, 13, 0.7))
    fall(p, on(sluice, 0.76), 13, height * 0.76 + 7)
    block(p, on(sluice, 0.97) + 7, 18, 8, 11, "battlements")
    for side in (-1, 1):
        _bank(p, side, half - 5, height * 1.1)


def _valley_wall(p: Stage, side: int, height: float) -> None:
    """A wooded slope, and the crags that a dam is keyed into."""
    for t in taper(0, 1, 9):
        plant(p, "fir", P(side * (84 + 50 * t), 6 - height * (1 - t**1.6 * 0.85)), p.u(12, 19))
    brow = [P(side * x, -height * y) for x, y in ((80, 0.98), (98, 0.92), (116, 0.64), (132, 0.2))]
    cliff(p, brow[::side], 2, 0.15 * side)
    crag(p, P(side * 92, 7), 24, height * 0.62, 2, 3)


def dry_dam(p: Stage) -> None:
    """Mossy, with trees where its lake should be, and a hole at its foot."""

    def on(t: float, up: float) -> complex:
        return P(88 * t, 8 * t * t - 6 - (52 + 12 * t * t) * up)

    for x in taper(-60, 60, 4):
        p.put(copse(p, "mountains"), P(x, -57), 1.05)
    crest = [z for a, b in pairwise([on(t, 1) for t in taper(-1, 1, 7)]) for z in battlements(a, b)]
    p.solid(outline := crest + [on(t, 0) for t in taper(1, -1, 9)], p.palette.stone, 1, 1.2)
    courses(p, outline, 0.7)
    p.hatch(outline, pi / 2, 1.5, 0.45, lambda z: 0.5 * noise(z.real * 0.25) - z.imag / 200, 16)
    p.line([on(t, 0.9) for t in taper(-1, 1, 9)], 2.4)
    for t in (-0.64, -0.26, 0.26, 0.64):
        top, foot = on(t, 0.84), on(t * 1.06, -0.14)
        p.fill([top + 3, top + P(5.5, -1), foot + P(11, -3), foot + 5])
        face(p, [top - 3.5, top + 3, foot + 5, foot - 7], False)
        p.tip(ivy(p), on(t - 0.17, 0.92), rect(p.u(0.7, 1.1), pi))
    p.fill(p.rough(opening(-5j, 22, 23), 1.6), halo=1)
    p.put(smoke(p, 56), 3 - 20j, 0.9)
    rubble(p, -1j, 24, 8)
    for side in (-1, 1):
        _valley_wall(p, side, 66)
    p.put(figure(p, "walker"), -26 + 8j, 1.5)


def sluice(p: Stage) -> None:
    """A turf dam at the head of a gully."""
    for side in (-1, 1):
        for z in mound(p, side * 66 - 2j, 74, 50, p.earth, grass=12)[10:20:4]:
            tree(p, p.terrain, z + 3j, p.u(11, 16))
    p.solid(dam := shape("-56,-48 56,-48 30,-6 -30,-6"), p.earth, 0.8)
    courses(p, dam, 0.9)
    p.fill(box(-13 - 30j, 26, -20))
    for y in taper(-36, -50, 4):
        timber(p, P(-13, y), P(13, y), 4)
    river(p, -8j, -8 + 12j, 9, 26)
    fall(p, -33j, 15, 28)
    for side in (-1, 1):
        timber(p, P(side * 14, -28), P(side * 14, -66), 3.2)
        for t in taper(0, 1, 4):
            stone(p, P(side * (26 + 44 * t), -6 + 13 * t), p.u(16, 24), p.u(24, 32) - 16 * t, True)
    timber(p, -19 - 63j, 19 - 63j, 3)
    p.pole([-50j, -70j], 1.4, 1.4)
    wheel(p, -70j, 7, spokes=6)
