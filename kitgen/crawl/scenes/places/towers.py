"""Towers that stand alone."""

from cmath import rect
from math import pi, sin, tau

from kitgen.crawl.scenes.displays import timber
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    both,
    box,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import house
from kitgen.crawl.scenes.masonry import (
    battlements,
    courses,
    doorway,
    drum,
    face,
    steps,
    window,
)
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import (
    foliage,
    ivy,
)
from kitgen.crawl.scenes.props import headstone
from kitgen.crawl.scenes.rocks import crag, mound, rubble, shadow
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import BLACK, WHITE

IVY_LEAF = "0,0 -.2,-1.6 1.4,-1.2 3.4,0 1.4,1.2 -.2,1.6"


def _knoll(p: Stage) -> None:
    mound(p, 8j, 70, 11, p.earth, 0.9, 16)
    shadow(p, 26, 44, 4)


def round_tower(p: Stage) -> None:
    """On a rise, with a lesser tower at its shoulder."""
    radius, height = (p.u(17, 19) if p.setting.adorned else p.u(13, 15)), p.u(62, 66)
    mound(p, 7j, 84, 15, p.earth, 0.8, 14)
    drum(p, radius + 6 - 8j, 8, height * 0.56, p.pick("cone", "battlements"))
    drum(p, -7j, radius, height, "battlements", p.u(0.78, 0.88))
    doorway(p, sill := P(-radius * 0.25, -6), 7, 12)
    p.door = steps(p, sill, 5, 3, 1.5)
    p.peaks += [P(x * radius, -height - 12) for x in (-0.9, 0.9)]
    crag(p, radius + 22 + 2j, 18, p.u(16, 22), 2, 3)
    crag(p, -radius - 14, 10, 11, 1, 2)


@motif(2)
def _streamer(p: Nib) -> None:
    """Ivy that flies level from its origin like a flag, 48 long."""
    stem = [P(x, 2 * sin(x * 0.18)) for x in taper(-3, 46, 16)]
    p.margin([stem + stem[::-1]], 14)
    p.pole(stem, 12, 1.5)
    for colour, offsets in ((BLACK, (-1, 1)), (p.palette.leaves[0], (-0.45, 0.35))):
        for z in stem[:: 1 if colour == BLACK else 2]:
            for aside in offsets:
                at = z + P(p.shake(), aside * (5.4 - z.real * 0.11))
                p.fill(shape(IVY_LEAF, at, rect(p.u(0.8, 1.1) * (1 - z.real / 120), aside * 0.5)), colour)


def leaning_tower(p: Stage) -> None:
    """All that hangs from it hangs sideways."""
    mound(p, -30 + 7j, 70, 12, p.earth, 0.8, 12)
    shadow(p, 34 + 2j, 100, 5)
    tower, foot, turn = p.part(), -40 - 2j, rect(1, 0.68)
    drum(tower, 14j, 16, 102, "battlements")
    doorway(tower, -3 - 4j, 8, 13)
    for level in (-34j, -62j):
        tower.line(arc(level, 13, 2, 0, pi, 6), 1.2)
    for x in (8, 11):
        tower.put(ivy(p), P(x, -14), 1.5, 0.7)
    tipped = p.part()
    tipped.tip(tower, foot, turn)
    p.hatch(box(-92 - 70j, 70, 52), 0, 2.2, 0.4, lambda z: 0.45 + 0.4 * p.shake(), 6)
    p.put(_streamer(p), foot + P(11, -50) * turn, 1.3)
    p.sink(tipped, 0)
    p.left, p.top, p.bottom = -104, -88, 6
    p.pole([hook := foot + P(15, -90) * turn, hook + 36], 3.4, 2.6, WHITE)
    p.pole([hook, hook + 28], 1, 1)
    p.line([hook + 36 - 5j, hook + 27, hook + 36 + 5j], 1)
    p.fill(shape("35,-6 48,-4.4 48,4.4 35,6", hook), halo=1.6)
    for x in (38, 44):
        p.dash(hook + x - 5j, hook + x + 5j, 0.9, WHITE)
    crag(p, -22 + 4j, 14, 15, 1, 3)
    crag(p, -60 + 3j, 10, 11, 1, 2)
    p.door = -42 + 1j


def flowering_tower(p: Stage) -> None:
    drum(p, 0, 20, 68, "battlements")
    doorway(p, -4 + 2j, 9, 15)
    for x in p.dice.shuffled(taper(-25, 25, 9)):
        drop = p.u(22, 44)
        for t in taper(0, 1, 5):
            at = P(x * (1 + 0.25 * sin(t * 2.6)), -74 + abs(x) * 0.2 + drop * t)
            foliage(p, at, 7 - 4 * t, 0.9)
            p.put(_bloom(p), at + p.shake() * 3, 1.1 - 0.4 * t)
    p.door, p.person = -4 + 3j, 12


@motif(2)
def _bloom(p: Nib) -> None:
    for petal in range(5):
        p.solid(arc(rect(1.9, petal * tau / 5 + p.phase), 1.5, 1.5, steps=6), p.palette.tile, 0.4)
    p.fill(arc(0, 0.9, 0.9, steps=6))


def ramped_tower(p: Stage) -> None:
    """Squat, and open to the sky."""
    drum(p, 24 - 2j, 44, 50, "flat", 0.92)
    p.fill(arc(24 - 52.5j, 35, 40 * p.tilt - 2))
    p.fill(opening(2 - 26j, 10, 16))
    face(p, shape("-104,5 -6,-25 8,-25 8,7"), False)
    p.solid(shape("-104,5 -114,1 -10,-28 8,-25 -6,-25"), p.palette.stone, 0.9)
    for x, high in ((-8, 22), (-32, 15), (-54, 9)):
        p.fill(opening(P(x, 6.5), 12, high))
    p.peaks = [P(x, -51) for x in taper(-12, 60, 5)]
    p.person = 13


def melted_tower(p: Stage) -> None:
    """One side has run like a candle, and pipes stick out of its split dome."""
    drum(p, 0, 25, 40, "flat", 0.92)
    for t in taper(-1, 1, 7):
        timber(p, P(t * 5, -48), P(t * 5, -48) + rect(p.u(32, 40), t * 0.62 - 1.6), 3.6)
    for side in (-1, 1):
        modelled(p, [P(side * 7, -39), P(side * 4, -50), *arc(-39j, side * 25, 24, -1.15, 0, 8)], p.palette.water)
    doorway(p, -11 + 2j, 9, 15)
    for wax in (
        "8,-40 28,-42 30,-22 42,-10 70,-6 92,2 60,7 30,5 4,7 10,-14",
        "4,-42 27,-44 30,-26 38,-12 31,-8 27,-24 23,-4 17,-6 17,-28 12,-16 7,-18",
        "0,-41 26,-46 31,-30 26,-27 22,-37 17,-30 13,-37 6,-28 2,-31",
    ):
        modelled(p, smooth((outline := shape(wax)) + outline[:1]), p.palette.stone, -0.1)
    p.door = -11 + 3j


def pointed_tower(p: Stage) -> None:
    _knoll(p)
    drum(p, -1j, 15, 54, "cone")
    doorway(p, -4 + 1j, 8, 14)


def square_tower(p: Stage) -> None:
    """Blind, but for slits under its eaves."""
    _knoll(p)
    face(p, shape("12,1 11,-62 25,-64 27,-3"), True)
    face(p, shape("-22,0 -20,-62 11,-62 12,1"), False)
    p.faces = [shape("-22,-16 -20,-50 11,-50 12,-16")]
    for x in taper(-15, 6, 5):
        window(p, x - 52j, 1.8, 7)
    p.fill(shape("-26,-63 16,-63 31,-65 25,-60 11,-59.6 -20,-60"))
    p.solid(shape("-28,-63 -2,-77 16,-63"), p.palette.stone, 1, 0.6)
    p.fill(shape("16,-63 -2,-77 33,-65"), halo=0.5)
    p.peaks.append(-2 - 77j)


def split_tower(p: Stage) -> None:
    _knoll(p)
    for x, lean in ((0, 0.03), (-10, -0.5), (10, 0.5)):
        part = Stage(p.palette, p.setting._replace(ruined=False), "slice", x)
        outline = part.rough([-8 + 6j, *battlements(-9 - 60j, 9 - 60j), 8 + 6j], 0.6, 6)
        part.fill([z + 3.5 for z in outline], halo=0.8)
        face(part, outline, x == 0)
        courses(part, outline, 0.7)
        for level in (-24j, -44j):
            window(part, level, 3, 8)
        part.put(ivy(part), -2, 1.2)
        p.tip(part, x, rect(1, lean))
    p.ruined, p.bottom = False, 8
    crag(p, 9j, 28, 12, 1, 4)
    timber(p, -36 - 59j, 38 - 59j, 3.4)
    house(p, 10 - 61j, 22, 18, 10, "timber", "tile")
    p.door = None


def two_towers(p: Stage) -> None:
    """One whole, and the stump of the other."""
    mound(p, 8j, 92, 10, p.earth, 0.9, 16)
    drum(p, 52 - 2j, 16, 62 if p.ruined else 34, "broken")
    rubble(p, 60 + 2j, 24, 6)
    drum(p, -46 - 1j, 14, 68, "battlements")
    p.fill(box(-50 - 38j, 5, -9))
    p.line([-47 - 40j, -29 - 44j, -29 - 20j], 0.7)
    for x, y in ((-22, 0), (-13, 2), (-18, 8), (-30, 7), (14, 0), (23, 2), (18, 8), (30, 7))[: 0 if p.ruined else 8]:
        p.put(headstone(p), P(x, y), 0.9 + y * 0.03)
    p.solid(shape("-34,-20 -24,-20 -25.5,-13 -32.5,-13"), p.palette.thatch, 0.9, 0.5)


def fire_basket(p: Stage, at: complex) -> None:
    p.solid(wood := p.rough(both("0,-15 9,-12 6,-2 0,-1", at), 0.8), p.palette.wood, 0.8, 0.7)
    p.hatch(wood, -0.5, 1.8, 0.9)
    for x in taper(-1, 1, 6):
        p.pole([at + 5 * x, at + P(10 * x, -7), at + P(12 * x, -16)], 1.3, 0.8)
    p.line(arc(at - 10j, 11, 1.6, 0, pi, 6), 1.2)


def beacon(p: Stage) -> None:
    crag(p, 4j, 56, 18, 1, 5)
    drum(p, -6j, 15, 40, "flat", 0.9)
    doorway(p, -4 - 4j, 7, 12)
    fire_basket(p, -47j)
    for x in (-14, 14):
        p.pole([P(x, -46), P(x, -67)], 1.4, 1.2)
    p.fill(shape("-20,-66 0,-77 20,-66"), halo=0.6)
    crag(p, 34 + 7j, 16, 14, 1, 3)
