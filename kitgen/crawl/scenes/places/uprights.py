"""Single stones."""

from cmath import rect
from math import cos, pi, tau

from kitgen.crawl.scenes.displays import post, stand, timber
from kitgen.crawl.scenes.figures import figure, flock
from kitgen.crawl.scenes.foreground import verge
from kitgen.crawl.scenes.geometry import (
    P,
    Points,
    arc,
    both,
    box,
    mix,
    noise,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.plants import foliage
from kitgen.crawl.scenes.rocks import mound, rubble, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.water import reflection, wave
from kitgen.draw.drawing import BLACK, WHITE


def _upright(p: Stage, outline: Points, half: float) -> None:
    shadow(p, half * 1.8, half * 4, 5)
    p.fill([z + 3 for z in outline], halo=0.9)
    modelled(p, outline, p.palette.stone, -0.2 * p.setting.adorned)
    for z in outline[2:-2:3]:
        p.line(p.rough([z, z + P(-z.real * p.u(0.2, 0.6), p.u(1, 6))], 0.6, 3), 0.6)
    if p.terrain != "water":
        p.put(verge(p, "plains"), -4 - 1j, 0.8)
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
    p.offer("-40,5,44")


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
    p.solid(arc(2j, 40, 4.5), p.palette.stone, 0.4)
    shadow(p, 8 + 1j, 26, 4)
    p.fill(outline := p.rough(shape("0,-8 -8,-30 -14,-58 -12,-78 -3,-86 10,-81 14,-62 9,-32"), 0.8, 4), halo=1.6)
    p.hatch(outline, -0.9, 1.3, 0.45, lambda z: 0.1 - z.real / 14 + 0.4 * noise(z.imag * 0.2), 4, WHITE)
    for ridge in ("0,-12 2,-44 -1,-62 1,-83", "-13,-57 -1,-62 12,-68", "-8,-34 2,-44"):
        p.line(p.rough(shape(ridge), 0.6), 0.5, 0.1, WHITE)
    p.door, p.person = -20 + 5j, 9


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
    """It lies on rollers, with ropes in front and a groove behind."""
    groove = shape("50,4 40,-14 132,-40 140,-40")
    p.hatch(groove, -0.4, 1.2, 0.55, stroke=14)
    for x in taper(62, -62, 9):
        timber(p, P(x, 2), P(x + 14, -12), 9)
        p.solid(arc(P(x, 3), 4.6, 4.6, steps=10), p.palette.plaster, 1.1)
        p.line(arc(P(x, 3), 1.8, 1.8, steps=8), 0.5)
    top = -42j
    modelled(p, [*arc(top, 78, 17, pi, 0, 16), *arc(-19j, 78, 17, 0, pi, 16)], p.palette.stone)
    p.line([z + (8 + n % 2 * 8) * 1j for n, z in enumerate(arc(top, 77, 17, 0.2, pi - 0.2, 22))], 1)
    p.solid(arc(top, 78, 17, steps=36), p.palette.stone, 1.2)
    for radius in (66, 40, 12):
        p.line(arc(top, radius, radius * 0.21, steps=30), 0.8)
    for inner, outer in zip(arc(top, 43, 9, steps=20), arc(top, 64, 13.4, steps=20), strict=True):
        p.flick(inner, outer, 1.8)
    for y in (3, 9):
        p.line(smooth([-76 - 24j, P(-88, y), P(-116, y - 3), P(-142, y)]), 1)
    p.put(figure(p, "walker"), -104 - 2j, 2.1)
    p.horizon = -40
    p.reach([-146 + 0j, 144 + 0j])


def seven_stones(p: Stage) -> None:
    p.offer("0,-1,27")
    for x, y, size in ((0, -16, 0.7), (-42, -13, 0.74), (44, -13, 0.76), (-76, -3, 0.9), (78, -2, 0.9)):
        stone(p, P(x, y), 21 * size, 58 * size, True)
    for x in (-40, 38):
        leaner = Stage(p.palette, p.setting, "leaner", x)
        stone(leaner, 0, 24, 58, True)
        p.tip(leaner, P(x * 0.62, 7), rect(1, x * 0.004))
    rubble(p, 2j, 60, 3)


def cats_cradle(p: Stage) -> None:
    """Tall posts, and the cords between them."""
    feet = sorted(arc(-6j, 118, 11, pi / 12, pi / 12 + tau, 12)[1:], key=lambda z: z.imag)
    for foot in feet[:6]:
        post(p, foot, top := foot + P(p.shake() * 2, -50), 1.8)
        for other in p.dice.shuffled(feet[6:])[:2]:
            p.line([top + 3j, P(other.real, -p.pick(60, 78))], 0.35)
    for kind, x in enumerate((0, 57, -57)):
        pane = shape("-29,-58 0,-80 29,-58 0,-38", x)
        if p.terrain == "water":
            for side in (-1, 1):
                spar = smooth([P(x + side * 32, -6), P(x + side * 16, -64), P(x - side * 30, -80)])
                p.pole(spar, 3, 1.2)
            p.put(wave(p), P(x, -4), 1.7)
        else:
            _other_sky(p, pane, kind)
            p.line(smooth([pane[3], P(x * 0.6, -18), -8j]), 0.5)
    for side in (-1, 1):
        for start, end in ((-58, -76), (-58, -34), (-80, -44)):
            p.line([P(side * 86, start), P(side * 114, end)], 0.9)
    for foot in feet[6:]:
        (reflection if p.terrain == "water" else shadow)(p, foot + 2, 16, 4)
        post(p, foot, top := P(foot.real + p.shake() * 4, -p.u(80, 88)), 4 + foot.imag * 0.15)
        for t in (0.68, 0.71, 0.74, 0.9, 0.93):
            p.dash((z := foot + (top - foot) * t) - 3, z + 3 + 1j, 0.9, WHITE)
    p.offer("0,3,40")
    p.horizon = -22


def thin_stone(p: Stage) -> None:
    """Its shadow is black, and lies towards the sun."""
    p.solid(arc(112 - 50j, 11, 11, steps=24), p.palette.glow, 0.9, 2)
    for way in [rect(1, turn * tau / 16) for turn in range(16)]:
        p.flick(112 - 50j + way * 14, 112 - 50j + way * 21, 0.8)
    mound(p, -66 + 8j, 66, 12, p.earth, 0.9, 14)
    p.fill(p.rough(shape("-66,-6 20,-19 110,-27 112,-26 26,-12 -62,2"), 0.5, 7), halo=0.6)
    modelled(p, p.rough(shape("-80,0 -80,-40 -76,-76 -70,-84 -65,-72 -62,-30 -61,1"), 0.7, 6), p.palette.tile, -0.1)
    p.panels.append((-72 - 24j, 11))
    p.put(figure(p, "scout"), -100 + 2j, 3.2)
    p.horizon = -30


def sea_pillar(p: Stage) -> None:
    """Steps wind up it to an iron ring."""
    modelled(p, p.rough(both("0,-84 9,-82 13,0 0,2"), 0.5, 6), p.palette.stone)
    for level in (0, -20, -40):
        flight = [P(-(13.5 + level * 0.04) * cos(t * pi), level - 12 * t) for t in taper(0, 1, 12)]
        p.pole([z + 2j for z in flight], 1.4, 2.4)
        for tread in flight:
            p.solid(box(tread - 1.5, 3, 1.5), p.palette.stone, 0.45)
    ring = arc(-17 - 62j, 8, 10, steps=24)
    p.pole(ring, 4, 4, WHITE)
    p.pole(ring, 2.2, 2.2)
    p.pole([-15 - 71j, -6 - 72j], 3, 4)
    for x in (-6, 6):
        reflection(p, x + 1j, 20, 12)
    p.reach([10j])
    p.person = 7


def wedged_pillar(p: Stage) -> None:
    _upright(p, p.rough(both("0,-78 17,-76 18,0 0,2"), 0.6, 9), 17)
    p.pole(p.rough(shape("0,-79 2,-56 -3,-34 0,-8"), 1.2), 5, 0.4)
    for y in taper(-72, -8, 12):
        for side in (-1, 1):
            at = P(side * p.pick(2, 12, 14), y + p.shake() * 2)
            wedge = shape("0,0 10,-1.7 10,1.7", at, rect(side * p.u(0.7, 1.1), p.shake() * 0.4))
            p.solid(wedge, p.pick(BLACK, BLACK, p.palette.wood), 0.6, 0.6)
    p.offer("-40,6,56")


def _other_sky(p: Stage, pane: Points, kind: int) -> None:
    sky, middle = p.part(), sum(pane) / len(pane)
    sky.fill(pane, BLACK if kind == 0 else p.palette.dusk)
    if kind == 0:
        for z in shape("0,0 -11,-3 10,3 -4,7 5,-7 17,-2 -18,2", middle):
            sky.fill([z + rect(0.8 if i % 2 else 2.4, i * pi / 4) for i in range(8)], WHITE)
    elif kind == 1:
        sky.put(flock(sky), middle, 1.1)
    else:
        sky.hatch(pane, 0, 1.5, 0.45)
        sky.solid(arc(middle, 6, 6), p.palette.glow, 0.8, 1)
    p.through(sky, pane)
    p.margin([pane])
    p.pole(pane + pane[:1], 1, 1)


def boundary_stone(p: Stage) -> None:
    """With moss on one side, and two seats worn in its foot."""
    for x in taper(30, 110, 8):
        foliage(p, P(x, p.u(-4, 6)), p.u(5, 8), 0.1)
    _upright(p, [P(z.real * 1.35, z.imag) for z in _slab(p)], 27)
    for x in (-14, 4):
        p.solid(hollow := opening(x - 2j, 12, 12), p.palette.shade, 0.9, 0.7)
        p.hatch(hollow, 0.9, 1.1, 0.5)
        p.solid(box(x - 7 + 2j, 14, -4), p.palette.stone, 0.8)
    p.offer("-52,5,50")
