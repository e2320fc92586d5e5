"""Single stones."""

from cmath import rect
from math import pi

from kitgen.crawl.scenes.displays import stand, timber
from kitgen.crawl.scenes.geometry import P, Points, arc, both, box, mix, shape, smooth, taper
from kitgen.crawl.scenes.rocks import rubble, shadow, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import WHITE


def _upright(p: Stage, outline: Points, half: float) -> None:
    shadow(p, half * 1.8, half * 4, 5)
    p.fill([z + 4 for z in outline], halo=0.9)
    p.solid(outline, p.palette.stone, 1.2)
    p.hatch(outline, 1.4, 1, 0.5, lambda z: z.real / half * 1.1 - 0.1, 7)
    p.faces.append(outline)
    p.peaks.append(min(outline, key=lambda z: z.imag + abs(z.real)))
    p.person = 13


def _slab(p: Stage) -> Points:
    return p.rough(shape("-21,1 -23,-26 -18,-58 -9,-76 5,-78 15,-66 20,-30 19,1"), 1, 7)


def standing_stone(p: Stage) -> None:
    _upright(p, _slab(p), 20)
    for crack in ("-18,-56 -11,-50 -12,-40", "4,-77 1,-68 5,-60", "-20,-14 -12,-10 -10,0"):
        p.line(p.rough(shape(crack), 0.7), 0.55)
    for x in (-30, 32):
        stone(p, x + 3j, 14, 7, True)


def obelisk(p: Stage) -> None:
    _upright(p, both("0,-80 9,-66 13,0 0,0"), 13)
    p.solid(both("0,-80 9,-66 0,-65"), p.palette.glow, 1)
    for y in taper(-58, -14, 12):
        p.line([P(-7, y), P(3, y)], 0.7, 0.3)
    p.solid(box(-19 + 2j, 41, -7), p.palette.stone, 1)


def pillar(p: Stage) -> None:
    _upright(p, p.rough(both("0,-66 13,-65 15,0 0,2"), 0.5, 9), 14)
    p.line(p.rough(shape("-1,-65 1,-50 -3,-34 0,-18"), 1), 1)
    p.peaks = [-65j]


def hanging_stone(p: Stage) -> None:
    p.solid(arc(2j, 44, 5), p.palette.stone, 0.5)
    p.fill(arc(3 + 2j, 14, 2))
    p.fill(outline := p.rough(shape("0,-11 -13,-40 -20,-70 -9,-80 13,-79 20,-66 12,-36"), 0.7), halo=1)
    p.hatch(outline, 1.4, 1.5, 0.5, lambda z: -z.real / 14, 9, WHITE)
    p.line(shape("-1,-16 1,-50 -3,-77"), 0.5, 0.1, WHITE)
    p.person = 9


def wrapped_stone(p: Stage) -> None:
    _upright(p, _slab(p), 20)
    for i, y in enumerate(taper(-68, -8, 6)):
        half = 21 - 9 * (y / 68) ** 4
        seam = smooth([P(-half, y + 3 * (-1) ** i), P(0, y + 3), P(half - 2, y - 3 * (-1) ** i)])
        patch = box(P(p.pick(-half + 3, -6), y + 3), 14, 8)
        p.solid(patch, p.pick(p.palette.tile, p.palette.water), 0.7)
        p.hatch(patch, p.pick(0, 0.8), 1.3, 0.7)
        p.line(seam, 0.9)
        for t in taper(0, 1, 12):
            p.dash(z := mix(seam[0], seam[-1], t) - 0.6j, z + 4j, 0.55)
    stand(p, "ladder", -34 + 3j, 62, lean=0.12)


def stone_disc(p: Stage) -> None:
    for aside in (-9, 9):
        p.line([P(aside * 2, 3), P(110 + aside * 0.3, -18)], 0.9)
    centre = -40j
    p.fill(arc(centre + 9, 33, 34, steps=32), halo=0.9)
    p.solid(rim := arc(centre, 33, 34, steps=32), p.palette.stone, 1.2)
    p.hatch(rim, 1.2, 1.1, 0.45, lambda z: z.real / 36 - 0.1, 6)
    for radius in (28, 19, 6):
        p.line(arc(centre, radius, radius, steps=24), 0.9)
    for way in [rect(1, turn * pi / 8) for turn in range(16)]:
        p.flick(centre + way * 20, centre + way * 27, 2.2)
    for x in taper(-36, 40, 8):
        p.solid(arc(P(x, -2), 4.4, 4.4, steps=10), p.palette.wood, 1.1)
        p.line(arc(P(x, -2), 1.8, 1.8, steps=8), 0.5)
    for y in (3, 8):
        p.line(smooth([-32 - 26j, P(-50, y), P(-92, y - 1)]), 0.9)
    p.person = 24


def seven_stones(p: Stage) -> None:
    for x, y, size in ((0, -16, 0.7), (-42, -13, 0.74), (44, -13, 0.76), (-76, -3, 0.9), (78, -2, 0.9)):
        stone(p, P(x, y), 21 * size, 58 * size, True)
    for x in (-40, 38):
        leaner = Stage(p.palette, p.setting, "leaner", x)
        stone(leaner, 0, 24, 58, True)
        p.tip(leaner, P(x * 0.62, 7), rect(1, x * 0.004))
    rubble(p, 2j, 60, 3)


def cats_cradle(p: Stage) -> None:
    """Tall posts, and the cords between them."""
    feet = sorted(arc(-5j, 84, 11, 0.2, 0.2 + pi * 2, 10)[1:], key=lambda z: z.imag)
    tops = [z - 1j * (62 + z.imag * 0.9) for z in feet]
    for i, (foot, top) in enumerate(zip(feet, tops, strict=True)):
        for other, drop in ((i - 1, 22), (i - 3, 3)):
            p.line([top + 3j, tops[other] + 1j * drop], 0.65)
        shadow(p, foot + 4, 14, 2)
        timber(p, foot, top, 4.4 + foot.imag * 0.12)
