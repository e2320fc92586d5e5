"""Single buildings, seen from close by."""

from cmath import rect
from math import pi, tau

from kitgen.crawl.scenes.displays import timber
from kitgen.crawl.scenes.geometry import P, arc, both, box, mix, opening, shape, smooth, taper
from kitgen.crawl.scenes.masonry import block, column, courses, doorway, drum, face, steps, voussoirs, wall, window
from kitgen.crawl.scenes.plants import bush, reeds
from kitgen.crawl.scenes.props import fire
from kitgen.crawl.scenes.rocks import cliff, mound, rubble, shadow
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vapours import smoke
from kitgen.crawl.scenes.water import reflection
from kitgen.draw.drawing import BLACK, WHITE


def _long_house(p: Stage, half: float, eaves: float, ridge: float) -> None:
    """Side on, of planks under a hipped thatch."""
    shadow(p, 10 + 1j, half * 2, 4)
    p.solid(side := box(-half, half * 2, -eaves), p.palette.wood, 1, 0.8)
    p.hatch(side, pi / 2, 3, 0.45, stroke=30)
    p.fill(box(P(-half, -eaves), half * 2, 4.5))
    roof = shape(
        f"{-half - 7},{1 - eaves} {14 - half},{-ridge} 0,{2 - ridge} {half - 14},{-ridge} {half + 7},{1 - eaves}"
    )
    p.solid(roof, p.palette.thatch, 1.1, 0.8)
    if not p.palette.snow:
        p.hatch(roof, 1.45, 1.2, 0.45, lambda z: 0.35 + z.real / half * 0.4 + 0.3 * p.shake(), 6)
        p.line([z + 3.5j for z in roof[1:4]], 0.8)
    p.faces.append(side)
    p.peaks += [P(x, 2 - ridge) for x in taper(18 - half, half - 18, 6)]


def barn(p: Stage) -> None:
    _long_house(p, 68, 25, 55)
    p.solid(porch := shape("-32,3 -32,-30 -12,-47 8,-30 8,3"), p.palette.wood, 1, 0.5)
    p.hatch(porch, 0, 3, 0.4, stroke=30)
    p.fill(shape("8,3 8,-30 15,-26 15,0"))
    p.pole(shape("-36,-27 -12,-48 12,-27"), 2.6, 2.6)
    p.fill(box(-25 + 3j, 26, -27))
    p.fill(box(-13 + 2j, 12, -25), p.palette.glow if p.lit else BLACK)
    p.solid(box(-25 + 3j, 11, -26), p.palette.wood, 0.8)
    p.line(shape("-25,3 -14,-23 -25,-23 -14,3"), 0.7)
    for x in (-52, 30, 52):
        window(p, x - 9j, 6, 7, 0.1)
    p.door, p.person = -10 + 4j, 13


def hall(p: Stage) -> None:
    _long_house(p, 76, 22, 48)
    for side in (-1, 1):
        for lean in (-1, 1):
            p.pole(smooth([z := P(side * 62, -44), z + P(lean * 4, -9), z + P(lean * 8, -12)], 1), 2, 0.8)
    for x in (-58, -36, 30, 56):
        window(p, x - 7j, 5, 8, 0.2)
    window(p, -4 + 0.5j, 13, 18, 0.4)
    p.pole(shape("-16,-18 -4,-30 8,-18"), 2.4, 2.4)
    p.door, p.person = -4 + 2j, 13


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


def shrine(p: Stage) -> None:
    """A small stone house on columns."""
    p.fill(box(-27 - 8j, 54, -34), halo=0.7)
    p.solid(opening(-8j, 13, 24), p.palette.glow if p.lit else p.palette.stone)
    p.put(fire(p), -11j, 0.9) if p.lit else None
    for x in (-28, -15, 15, 28):
        column(p, x - 8j, 3.6, 33)
    p.solid(box(-34 - 41j, 68, -5), p.palette.stone, 1, 0.6)
    p.solid(roof := both("0,-72 8,-60 22,-51 39,-46 0,-46"), p.palette.stone, 1.1, 0.7)
    p.hatch(roof, 0.7, 1.1, 0.55, lambda z: 0.4 + z.real / 30)
    p.door, p.person = steps(p, -8j, 35, 4, 4, 3), 15
    p.peaks.append(-72j)


def _pagoda(p: Stage, at: complex, dark: bool) -> None:
    for level, half in ((0, 30), (33, 19)):
        floor = at - 1j * level
        p.solid(side := box(floor - half, 2 * half, -24 + level / 4), p.palette.wood, 1, 0.7)
        p.hatch(side, pi / 2, 1.1 if dark else 4, 0.8 if dark else 0.5, stroke=30)
        p.faces.append(side)
    for level, half, rise in ((22, 44, 13), (49, 32, 20)):
        eave = at - 1j * level
        slope = smooth([eave + P(half, -5), eave + P(half * 0.6, -3), eave + P(half * 0.3, -rise)])
        roof = [eave + half * 0.8, *slope, *[at.real * 2 - z.conjugate() for z in slope[::-1]], eave - half * 0.8]
        p.solid(roof, BLACK if dark else p.palette.thatch, 1.1, 0.7)
        p.hatch(roof, pi / 2, 2.2, 0.45, colour=WHITE if dark else BLACK)
    window(p, at, 11, 16, 0.1)
    p.door = steps(p, at, 12, 2)
    p.peaks.append(at - 69j)


def timber_temple(p: Stage) -> None:
    shadow(p, 14, 80, 4)
    _pagoda(p, 0, False)


def two_temples(p: Stage) -> None:
    old = Stage(p.palette, p.setting, "old temple")
    _pagoda(old, 0, True)
    p.tip(old, 48, rect(0.96, 0.09))
    for foot in (94, 102):
        timber(p, foot + 2j, 80 - 20j)
    _pagoda(p, -46 + 0j, False)


def brick_cone(p: Stage) -> None:
    outline = smooth(both("0,-68 11,-68 11,-68 17,-40 40,-8 40,-8 0,-8"), 1)
    p.solid(outline, p.palette.tile, 1.1, 0.8)
    courses(p, outline, 0.6)
    p.hatch(outline, 1.3, 1, 0.55, lambda z: z.real / (44 + z.imag / 2) * 1.4, 9)
    p.fill(arc(-68j, 11, 2))
    mound(p, 8j, 84, 20, p.earth, 0.9, 16)
    p.peaks.append(-68j)


def reed_halls(p: Stage) -> None:
    for x, y, size in ((-20, -14, 0.6), (40, -13, 0.7), (-66, -2, 0.9), (62, 1, 0.95), (-6, 7, 1.25)):
        at = P(x, y)
        reflection(p, at + 3j, 60 * size, 6)
        p.solid(raft := arc(at + 6 * size, 34 * size, 4 * size), p.palette.thatch, 0.8)
        p.hatch(raft, 0.5, 1.4, 0.4)
        for back in taper(22, 0, 6):
            p.solid(rib := opening(at + back * size, 30 * size, (38 - back * 0.2) * size, 1.5), p.palette.thatch, 0.9)
        p.hatch(rib, 0.8, 2.4, 0.4)
        p.hatch(rib, -0.8, 2.4, 0.4)
        p.fill(opening(at, 10 * size, 19 * size, 1.6))
        p.put(reeds(p), at - 24 * size + 2j, size)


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
    cliff(p, shape("14,-30 26,-38 66,-40 84,-24"), 4)
    block(p, 66 - 38j, 30, 16, 18, "flat")
    p.fill(shape("34,-56 54,-72 80,-58"), halo=0.6)
    p.fill(box(42 - 39j, 10, -13))
    deck = smooth([40 - 39j, -20 - 28j, -84 - 52j], 3)
    for z in deck[6:-5:3]:
        timber(p, P(z.real * 0.6 + 10, 2), z, 2)
    p.margin([deck + deck[::-1]])
    p.pole(deck, 3.4, 2.6)
    p.line([z - 5j for z in deck], 0.7)
    for z in deck[::2]:
        p.dash(z, z - 6j, 0.7)
    rubble(p, mix(0, 60, 0.3) + 4j, 20, 4)
