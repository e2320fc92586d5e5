"""Single buildings, seen from close by."""

from cmath import rect
from itertools import pairwise
from math import pi, tau

from kitgen.crawl.scenes.displays import post, timber
from kitgen.crawl.scenes.geometry import (
    P,
    arc,
    both,
    box,
    mix,
    opening,
    shape,
    smooth,
    taper,
)
from kitgen.crawl.scenes.houses import hearth, house
from kitgen.crawl.scenes.masonry import (
    battlements,
    block,
    column,
    courses,
    doorway,
    drum,
    face,
    voussoirs,
    wall,
    window,
)
from kitgen.crawl.scenes.nib import Nib, motif
from kitgen.crawl.scenes.plants import (
    bush,
    reeds,
    tuft,
)
from kitgen.crawl.scenes.props import chain, fire
from kitgen.crawl.scenes.rocks import cliff, crag, mound, shadow
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import blob, reflection
from kitgen.draw.drawing import WHITE


def blockhouse(p: Stage) -> None:
    """Of stone, with no windows."""
    shadow(p, 20, 120, 5)
    face(p, shape("30,2 30,-42 62,-46 62,-5"), True)
    face(p, shape("-58,0 -58,-42 30,-42 30,2"), False)
    p.solid(shape("-62,-41 32,-41 66,-45 66,-49 32,-46 -62,-46"), p.palette.stone, 1, 0.6)
    p.flick(30 - 39.5j, -58 - 40j, 2.4)
    doorway(p, -14 + 1j, 11, 18)
    p.peaks += shape("-38,-47 2,-47 44,-48")


def forge(p: Stage) -> None:
    p.put(smoke(p, 22), 33 - 66j) if not p.lit else None
    shadow(p, 14 + 1j, 110, 4)
    face(p, shape("22,0 22,-40 27,-48 28,-66 39,-66 40,-46 48,-36 48,-1"), False)
    p.fill(box(-44, 66, -30))
    p.solid(opening(4 - 7j, 20, 16), p.palette.glow)
    p.put(fire(p), 4 - 9j, 1.1)
    p.fill(shape("-9,-13 7,-13 12,-12 3,-9 2,-4 5,-1 -5,-1 -3,-4 -4,-9", -24), WHITE)
    face(p, box(-56 + 1j, 13, -31), False)
    p.solid(roof := shape("-63,-28 -48,-50 24,-50 30,-28"), p.palette.tile, 1.1, 0.7)
    p.hatch(roof, 0, 2.2, 0.45, None, 4)
    for x in (-10, 22):
        timber(p, x + 2j, x - 28j, 3)
    p.faces.append(roof)
    p.peaks.append(-20 - 50j)
    p.person = 17


def brick_cone(p: Stage) -> None:
    outline = smooth(both("0,-68 11,-68 11,-68 17,-40 40,-8 40,-8 0,-8"), 1)
    p.solid(outline, p.palette.tile, 1.1, 0.8)
    courses(p, outline, 0.6)
    p.hatch(outline, 1.3, 1, 0.55, lambda z: z.real / (44 + z.imag / 2) * 1.4, 9)
    p.fill(arc(-68j, 11, 2))
    mound(p, 8j, 84, 20, p.earth, 0.9, 16)
    p.peaks.append(-68j)


@motif(2)
def _reed_vault(p: Nib, ribs: int) -> None:
    """Its front is 50 wide and 52 high, and it runs away to the right."""
    for t in taper(1, 0, ribs):
        at, size = P(ribs * 8 * t**0.9, -ribs * 0.6 * t), 1 - ribs * 0.024 * t
        p.solid(rib := p.rough(opening(at, 50 * size, (52 + p.shake()) * size, 1.5), 0.3, 99), p.palette.thatch, 0.7)
        p.band(flank := [z - 0.8 for z in rib[5:]], taper(0.3, 2.2, len(flank)))
        for inset in (2.8, 4.6):
            p.line([z - inset for z in rib[6:]], 0.4, 0.2)
    for angle in (0.8, -0.8):
        p.hatch(rib, angle, 2.6, 0.36, lambda z: 0.6 - z.imag / 60, 30)
    for x, high in ((-20, 42), (-10, 58), (10, 58), (20, 42)):
        timber(p, x + 1j, P(x * 0.9, -high), 3.6)
        for lean in taper(-2.5, 2.5, 4):
            p.flick(P(x * 0.9, -high), P(x * 0.9 + lean, -high - p.u(4, 7)), 0.6)
    p.fill(opening(0, 12, 24, 1.6), halo=0.8)


def reed_halls(p: Stage) -> None:
    for x, y, size in ((-34, -17, 0.4), (46, -16, 0.46), (-100, -6, 0.62), (76, -3, 0.66), (-22, 6, 1.05)):
        at = P(x, y)
        for aside in (0, 44):
            reflection(p, at + P(aside, 4) * size, 70 * size, 9 * size)
        p.solid(raft := blob(p, at + 22 * size, 58 * size, 5 * size), p.palette.thatch, 0.7)
        p.hatch(raft, 0.5, 1.4, 0.4)
        p.put(_reed_vault(p, 7), at, size)
        for aside in (-32, 66):
            p.put(reeds(p), at + aside * size + 2j, size)


def lone_gate(p: Stage) -> None:
    """Shut and barred."""
    shadow(p, 24, 110, 5)
    p.ruined = False
    wall(p, -26 + 0j, 26 + 0j, 60)
    voussoirs(p, arch := opening(0.5j, 34, 46), 5)
    p.solid(arch, p.palette.wood, 1.4)
    p.hatch(arch, pi / 2, 2.4, 0.7, stroke=40)
    p.pole([-45j, 0j], 1.4, 1.4)
    for x in (-34, 34):
        drum(p, x + 2j, 12, 64, "battlements")
    timber(p, -27 - 19j, 27 - 21j, 5.5)
    for ray in taper(-14, 14, 9) if p.lit else ():
        p.flick(P(ray, 1), P(ray * 1.9, 9), 2.2, 0, p.palette.glow)
        p.dash(P(ray, 2), P(ray * 1.9, 9), 0.4)
    p.person = 12


def great_wall(p: Stage) -> None:
    p.ruined = False
    shadow(p, 30 + 3j, 120, 5)
    wall(p, -96 - 12j, -30 - 5j, 30)
    block(p, -88 - 10j, 11, 7, 40)
    wall(p, -34 - 4j, 76 + 2j, 44)
    block(p, -26 - 2j, 15, 9, 56)
    block(p, 84 + 4j, 19, 12, 64)
    for z in shape("-62,-6 -40,-1 8,1 20,2 62,4"):
        bush(p, z, p.u(3.5, 7))
    p.faces = [box(-18 - 8j, 82, -30)]


def fort(p: Stage) -> None:
    mound(p, 8j, 92, 30, p.earth, 0.9, 18)
    wall(p, -40 - 16j, 40 - 16j, 24)
    for x in (-36, 50):
        block(p, x - 12j, 18, 12, 40, "broken")
    doorway(p, -15j, 9, 14)


def theatre(p: Stage) -> None:
    for tier in range(11):
        reach, high = 92 - tier * 5, 58 - tier * 4.6
        seats = arc(0, reach, high, pi, tau, 24)
        p.solid(seats, p.palette.stone, 0.8, 0.5 * (not tier))
        p.band(inner := arc(0.6j, reach - 3.4, high - 3, pi, tau, 24), taper(2.4, 0.5, len(inner)))
    for turn in (1.22, 1.5, 1.78):
        a, b = (P(reach * (way := rect(1, turn * pi)).real, high * way.imag) for reach, high in ((92, 58), (42, 12)))
        p.pole([a, b], 4, 2.4, p.palette.stone)
    face(p, box(-44 + 7j, 88, -8), False)
    for x in (-42, 42):
        column(p, x - 1j, 3, 32, x < 0)


def launching_ramp(p: Stage) -> None:
    cliff(p, shape("44,-30 56,-46 100,-48 120,-28"), 4)
    house(p, 92 - 46j, 26, 26, 16, "timber", "tile")
    deck = smooth([68 - 47j, 6 - 26j, -62 - 58j], 3)
    legs = [(z, P(z.real * 0.8 + 4, 2)) for z in deck[7:-5:4]]
    for (top, foot), (next_top, next_foot) in pairwise(legs):
        p.line([top, mix(next_top, next_foot, 0.6)], 0.9)
        p.line([next_top, mix(top, foot, 0.6)], 0.9)
    for top, foot in legs:
        post(p, foot, top, 2.4)
    p.solid(boards := deck + [z + 4 - 6j for z in deck[::-1]], p.palette.wood, 0.8, 0.7)
    p.hatch(boards, -1, 2.4, 0.5)
    p.pole(deck, 3, 2.6)
    crag(p, 52 + 6j, 18, 14, 1, 3)
    p.offer("-60,6,44 -96,0,36 -124,6,44 -26,8,40")
    p.door = None


def chained_house(p: Stage) -> None:
    """Every chain stands out sideways."""
    blockhouse(p)
    for z in shape("-48,-34 -2,-24 6,-9 40,-36 56,-14 60,-25"):
        chain(p, [z + link * 6.4 for link in range(10)])
        p.fill(arc(z, 2, 2, steps=8))


def tiled_wall(p: Stage) -> None:
    """A dark frieze runs along it, away from us."""

    def on(t: float, up: float) -> complex:
        return P(-122 + 250 * t, 5 - 17 * t - up * (1 - 0.56 * t))

    face(p, [on(0, 0), *battlements(on(0, 70), on(1, 70)), on(1, 0)], False, rect(1, 0.03))
    p.solid(frieze := [on(0, 12), on(0, 56), on(1, 56), on(1, 12)], p.palette.water, 1.2)
    p.hatch(frieze, 0.03, 1.6, 0.5, None, 5)
    for up in (8, 61):
        for t in taper(0.01, 0.99, 40):
            p.fill(arc(on(t, up), 1.6 - t * 0.6, 1.6 - t * 0.6, steps=4))
    p.panels += [(on(t, 16), 50 * (1 - 0.56 * t)) for t in (0.14, 0.38, 0.74, 0.88)]
    p.fill(gap := p.rough([on(0.5, 15), on(0.5, 44), on(0.62, 50), on(0.65, 15)], 1.5), p.palette.tile)
    courses(p, gap, 1)
    block(p, -112 + 7j, 24, 10, 84)
    block(p, 136 - 11j, 12, 7, 40)
    for t in (0.25, 0.6, 0.8):
        bush(p, on(t, -2), 6 - 3 * t)
    p.horizon = -18


def _footings(p: Stage) -> None:
    """Of houses that have sunk to stumps."""
    p.ruined = True
    for x, y, size in ((-52, -16, 0.6), (56, -17, 0.6), (-108, -9, 0.8), (112, -9, 0.8), (-72, 6, 1.2), (88, 7, 1.2)):
        block(p, P(x, y), 30 * size, 30 * size, p.u(8, 15) * size)
        bush(p, P(x + 14 * size, y + 2), 5 * size)
        for aside in (-26, -14, -4):
            p.put(tuft(p), P(x + aside * size, y + 1), 1.5 * size)
    p.ruined = False
    p.horizon = -24


def last_cottage(p: Stage) -> None:
    _footings(p)
    home = p.part()
    house(home, 0, 20, 30, 12, "plain", "thatch")
    hearth(home)
    p.put(home, -2 + 1j, 1.75)


def ghost_village(p: Stage) -> None:
    """Pale houses stand on their footings."""
    for x, y, size in ((-40, -16, 0.6), (46, -17, 0.6), (-84, 0, 1.2), (74, 1, 1.2), (-6, -6, 0.9)):
        gable, side = (
            shape(text, P(x, y), size)
            for text in ("-16,0 -16,-26 0,-46 16,-26 16,0", "16,0 16,-26 0,-46 24,-46 38,-29 38,-4")
        )
        for outline in (side, gable):
            p.fill(outline, WHITE)
            p.line(outline, 0.7, 0.1)
        p.hatch(side, pi / 2, 2, 0.3, lambda z: -z.imag / 50, 6)
        p.line(opening(P(x, y), 9 * size, 19 * size), 0.6)
        p.panels.append((P(x, y - 25 * size), 11 * size))
    _footings(p)


def crock_field(p: Stage) -> None:
    """Sunk to their necks, round a low dome."""
    for back in taper(1, 0, 6):
        size, level = 1 - 0.68 * back**0.8, 5 - 40 * back**0.8
        if 0.3 < back < 0.5:
            modelled(p, arc(-16j, 46, 44, pi, tau) + arc(-16j, 46, 4, 0, pi, 8), p.palette.tile, 0, 1.1)
            window(p, -8 - 12j, 14, 20)
        for x in taper(-122, 122, int(7.5 / size)):
            if back < 0.3 or abs(x) > 52:
                p.put(_crock(p), P(x + p.shake() * 8 * size, level + p.shake() * 3 * size), size)
    p.horizon = -42
    p.reach([-78j])


@motif(2)
def _crock(p: Nib) -> None:
    shadow(p, 5, 20, 2)
    modelled(p, smooth(both("0,-8 5,-8 5,-5 12,-2 12,0 0,2"), 1), p.palette.tile)
    p.solid(arc(-9j, 7, 2.2, steps=10), p.palette.plaster, 1)
    p.line(arc(-6j, 5.5, 1.5, 0, pi, 5), 1.1)


def bright_smithy(p: Stage) -> None:
    """Light comes through its stone walls."""
    for way in [rect(1, turn) for turn in taper(pi * 0.97, tau * 1.02, 34)]:
        p.dash(-20j + P(way.real * 62, way.imag * 34), -20j + P(way.real * 104, way.imag * 58) * p.u(0.85, 1.05), 0.6)
    p.solid(stack := shape("22,-40 24,-68 36,-68 40,-30"), p.palette.glow, 1, 0.8)
    courses(p, stack, 0.5)
    p.solid(side := shape("30,0 30,-30 42,-50 54,-32 54,-5"), p.palette.glow, 1, 0.8)
    p.solid(front := box(-50, 80, -30), p.palette.glow, 1, 0.8)
    for outline in (side, front):
        courses(p, outline, 0.5)
    p.fill(roof := shape("-55,-29 -42,-51 42,-51 32,-29"), halo=0.7)
    p.hatch(roof, 0, 2.6, 0.5, None, 5, p.palette.shade)
    voussoirs(p, way_in := opening(-16, 20, 23))
    p.solid(way_in, WHITE, 1.2)
    for x in taper(-40, 8, 6):
        p.dash(P(-16 + (x + 16) * 0.4, 1), P(x, 10), 0.5)
    p.offer("66,9,46")


def reed_hall(p: Stage) -> None:
    """One long vault of bundles, with a line along its eaves."""
    shadow(p, 20 + 1j, 170, 5)
    p.put(_reed_vault(p, 15), -62 + 4j, 1.25)
    window(p, -62 + 3j, 13, 28, 1.6)
    p.lines = [(-24 - 34j, 108 - 30j)]
    p.door, p.person = -62 + 5j, 28
