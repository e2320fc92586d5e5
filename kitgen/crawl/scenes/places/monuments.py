"""Stones raised long ago."""

from cmath import rect
from itertools import cycle
from math import sin, tau

from kitgen.crawl.scenes.geometry import (
    P,
    both,
    box,
    opening,
    shape,
    sides,
    smooth,
    taper,
)
from kitgen.crawl.scenes.masonry import (
    block,
    creeper,
    face,
    steps,
)
from kitgen.crawl.scenes.places.hollows import hump
from kitgen.crawl.scenes.plants import (
    bush,
    tree,
    tuft,
)
from kitgen.crawl.scenes.props import ribs_and_spine
from kitgen.crawl.scenes.rocks import crag, mound, rock, rubble, shadow, stone
from kitgen.crawl.scenes.shading import modelled
from kitgen.crawl.scenes.stage import Stage
from kitgen.draw.drawing import WHITE

RUNES = (
    "0,2 0,-2 -1.4,-.6 1.4,.8",
    "0,-2 1.3,0 0,2 -1.3,0 0,-2",
    "-1.2,2 -1.2,-2 1.2,1 1.2,-2",
    "0,-2 0,2 0,-.4 1.6,-1.8",
    "-1.4,2 0,-2 1.4,2",
    "1,-2 -1,-.6 1,.6 -1,2",
    "-1,2 -1,-2 1.2,-.8 -1,.2 1.2,2",
)


def _trilithon(p: Stage, at: complex, half: float, height: float) -> None:
    for side in (1, -1):
        stone(p, at + side * half, half * 1.15, height, True)
    lintel = p.rough(shape("-1.8,.1 -1.7,-.6 0,-.75 1.7,-.65 1.85,.05", at - 0.88j * height, half), 0.5)
    p.fill([z + 1.4 + 1.6j for z in lintel], halo=0.6)
    p.solid(lintel, p.palette.stone, 0.9)
    p.hatch(lintel, -0.9, 1.3, 0.35, lambda z: 0.3 + (z - at).real / half * 0.3, 4)
    p.peaks.append(lintel[len(lintel) // 2])


def stones(p: Stage) -> None:
    count, reach, capped = p.pick(9, 11, 13), p.u(56, 68), p.dice.chance(65)
    mound(p, 9j, 94, 14, p.earth, 0.6, 18)
    for i, turn in enumerate(sorted([(i + p.u(0, 0.4)) * tau / count for i in range(count)], key=sin)):
        way, size = rect(1, turn), 1 + 0.25 * sin(turn)
        at = P(reach * way.real, (4 + 36 * p.tilt) * way.imag - 2)
        fallen = way.imag > 0.9 or (p.ruined and p.shake() > 0)
        stone(p, at, 20 if fallen else p.u(10, 14) * size, 7 if fallen else p.u(22, 35) * size, way.imag > -0.3)
        creeper(p, at, 8 if fallen else 22)
        p.put(tuft(p), at - 5 + 1j)
        if i == count // 2 and capped:
            _trilithon(p, -2j, 12, p.u(42, 52))
        elif i == count // 2:
            stone(p, -1j, 28, 10, True)
    p.person = 11


def monolith(p: Stage) -> None:
    height, half = p.u(68, 80), p.u(8, 11)
    mound(p, 7j, 72, 12, p.earth, grass=18)
    shadow(p, 24 - 2j, 44, 4)
    turn = rect(1, p.shake() * (0.2 if p.ruined else 0.05))
    if p.dice.chance(50):
        rock(p, -2j, half * 3, height, 1, True)
        turn = 1
    else:
        edge = [P(half * 0.5, 0), P(half * 0.3, 9 - height), P(0, -height)]
        p.fill([z * turn for z in (*edge, P(half * 0.85, 8 - height), P(half * 1.35, -2))], halo=0.8)
        p.solid([z * turn for z in (*edge, P(-half * 0.7, 9 - height), P(-half * 1.1, 0))], p.palette.stone, 1)
    for level, rune in zip(range(12, int(height * 0.76), 7), cycle(p.dice.shuffled(RUNES))):
        p.line(shape(rune, P(-half * 0.26, -level) * turn, 1.15 * turn), 0.75)
    creeper(p, -4, height * 0.6)
    for x in (-44, 40, -24, 58):
        stone(p, P(x + p.shake() * 5, p.u(1, 6)), p.u(7, 12), p.u(6, 14), True)
    p.door = 1j
    p.peaks.append(-1j * height * turn)


def barrow(p: Stage) -> None:
    crest = hump(p, 92, p.u(44, 50))
    tree(p, p.terrain, crest[19] + 2j, p.u(24, 30))
    p.fill(box(-20 + 4j, 22, -22))
    if p.lit:
        p.fill(opening(-9 + 3j, 6, 13), p.palette.glow)
    _trilithon(p, -9 + 5j, 11, 25)
    for x in (-62, -48, -34, 18, 32, 46, 60):
        stone(p, P(x, 7 - (x / 36) ** 2), p.u(8, 12), p.u(6, 12), x > 0)
    p.door, p.person = -9 + 5j, 12
    p.offer("-128,7,34")


def _carved(p: Stage, outline: list[complex], axis: float, half: float) -> None:
    p.solid(outline, p.palette.stone, 0.9, 0.4)
    p.hatch(outline, 1.35, 0.95, 0.5, lambda z: (z.real - axis) / half * 1.3 + 0.05, 5)


def _colossal_head(p: Stage) -> None:
    turn = rect(1.25, p.pick(-1, 1) * p.u(0.08, 0.25))
    _carved(
        p,
        shape("-15,6 -19,-12 -22,-16 -22,-27 -19,-27 -18,-38 18,-38 19,-27 22,-27 22,-16 19,-12 15,6", 0, turn),
        3,
        22,
    )
    _carved(p, both("0,-56 5,-45 11,-53 14,-44 21,-51 19.5,-35 0,-33", 0, turn), 4, 26)
    p.line(shape("-19,-40 0,-38 19,-40", 0, turn), 0.8)
    for side in (-1, 1):
        brow, eye = (
            [P(z.real * side, z.imag) * turn for z in shape(text)]
            for text in ("2.5,-25 8,-29 16,-26.5 15,-24 9,-25.6 3.4,-21", "5,-21.6 9.5,-23.6 14,-21.6 9.5,-20")
        )
        p.fill(brow)
        p.solid(eye, p.palette.glow if p.lit else WHITE, 0.8)
    p.fill(shape("2.4,-25 5.6,-11 1,-8.6 -4.6,-10.6 0,-10.6 2.6,-12", 0, turn))
    p.line(shape("-2.4,-24 -4.6,-11", 0, turn), 0.6)
    p.fill(both("0,-5.4 3,-6 8.5,-3 3,-4 0,-3.8", 0, turn))
    p.line(p.rough(shape("-10,-34 -12,-28 -11,-17 -14,-9", 0, turn), 0.7), 0.5)
    for cheek in ("-17,-13 -10,-10 -12,4 -15,4", "8,-17 18,-15 15,5 4,5 11,-4", "-5,-1.6 6,-1.6 3,1.6 -2,1.6"):
        p.hatch(shape(cheek, 0, turn), 1, 1.1, 0.4, stroke=4)
    creeper(p, -20, 44)
    mound(p, 12j, 74, 12, p.earth, 0.8, 18)
    crag(p, 42 + 6j, 14, 14, 1, 3)
    p.peaks.append(-54j * turn)


def statue(p: Stage) -> None:
    if p.ruined and p.dice.chance(50):
        _colossal_head(p)
        return
    mound(p, 9j, 70, 9, p.earth, grass=12)
    p.fill(shape("-53,-18 -37,-18 -35,8 -65,8"), halo=0.8)
    p.door = steps(p, -1j, 21, 3, 4)
    block(p, 12 - 1j, 28, 12, 12, "flat") if not p.ruined else face(p, box(-16 - 1j, 32, -12), False)
    feet = -13j
    _carved(p, both("0,-50 4,-50 11,-46 13,-34 12,-18 15,0", feet), 1, 12)
    _carved(p, both("0,-48 6,-46 6.6,-32 9,0", feet), 0, 9)
    for x in (-6, -3, 3, 5.6):
        p.flick(feet + x, feet + P(x * 0.6, -30), 0.6, 0.03)
    if p.ruined:
        stone(p, 36 + 5j, 13, 11, True)
    elif p.dice.chance(50):
        _carved(p, smooth(both("0,-66 0,-66 6.4,-60 6,-49 10,-45 0,-41", feet), 1), 1, 6)
        p.fill(smooth(both("0,-61 3.6,-57 3,-50 0,-47", feet - 0.6), 1))
    else:
        _carved(p, smooth(both("0,-61 4.4,-60 4.4,-52 2.6,-46 0,-43", feet), 1), 0.5, 4)
        _carved(p, both("0,-66 1.6,-61.6 5.2,-65 4.4,-58.6", feet), 1, 5)
        p.fill(both("0,-56.4 3.4,-56.6 3,-55 .6,-55.2 .5,-52.6", feet))
    raised = p.dice.chance(50)
    _carved(p, shape("11,-46 13,-34 2,-30 0,-34 8,-37 7,-44", feet), 6, 8)
    if raised:
        _carved(p, shape("-8,-47 -16,-45 -20,-54 -23,-53 -19,-39 -10,-39", feet), -14, 8)
        p.pole([feet - 20, feet - 22 - 66j], 1.5, 1.2)
        p.fill(both("0,-9 2.2,-2 0,1", feet - 22 - 65j))
    else:
        _carved(p, shape("-11,-46 -13,-34 -2,-30 0,-34 -8,-37 -7,-44", feet), -4, 8)
        p.solid(both("0,-37 1.2,-36 1,-29 6,-29 6,-27 1.8,-27 1.6,-4 0,0", feet), WHITE, 0.9)
    creeper(p, feet - 9, 40)
    rubble(p, -40 + 4j, 12, 3)
    bush(p, 50 + 4j, 5)
    p.peaks.append(feet + 12)
    p.person = 8


def _horn(p: Stage, curve: str, girth: float) -> None:
    left, right = sides(spine := smooth(shape(curve)), taper(girth, 0.6, len(spine)))
    modelled(p, left + right[::-1], p.palette.plaster, 0.25)
    for a, b in list(zip(left, right, strict=True))[1:11]:
        p.flick(a, b, 0.7, 0.2)


def great_skull(p: Stage) -> None:
    """From the side. Its chin is on the ground, steps go up between its teeth, and ribs arch behind."""
    shadow(p, 20 + 2j, 170, 5)
    p.put(ribs_and_spine(p), 92 - 5j, 1.15)
    rubble(p, 92 - 2j, 40, 8)
    _horn(p, "8,-58 -16,-64 -26,-76 -16,-88", 11)
    p.fill(shape("-70,-24 22,-34 26,-4 -68,-4"))
    modelled(p, p.rough(smooth(shape("-76,2 -78,-6 -40,-7 2,-9 14,-30 30,-30 38,-8 26,3 -76,2"), 1), 0.5), WHITE)
    crown = "-82,-24 -80,-34 -66,-35 -72,-42 -36,-49 -14,-62 14,-68 38,-60 44,-40 34,-26 8,-24 -4,-28 -44,-26 -82,-24"
    modelled(p, p.rough(smooth(shape(crown), 1), 0.6), WHITE, -0.12)
    for hollow in ("-12,-46 -6,-56 8,-55 12,-44 2,-37 -8,-39 -12,-46", "-79,-32 -68,-40 -48,-41 -60,-33 -79,-32"):
        p.fill(p.rough(smooth(shape(hollow), 1), 0.5))
    for seam in ("-46,-42 -30,-44 -16,-52", "-38,-34 -14,-35 4,-32 26,-38", "14,-67 12,-61 17,-57"):
        p.line(p.rough(shape(seam), 0.8, 3), 0.6)
    for x in (-74, -68, -62, -30, -23, -16, -9, -2):
        p.solid(both("0,-27 3,-27 2.6,-20 0,-19", x), WHITE, 0.6)
        p.solid(both("0,-13 2.4,-12.4 2.8,-7 0,-7", x + 1), WHITE, 0.6)
    _horn(p, "24,-54 50,-54 70,-68 62,-88", 15)
    p.door = steps(p, -45 - 17j, 6, 9, 0.8, 2.8, -0.6)
    p.offer("-98,5,15 -122,2,13 22,10,16 58,9,15 -140,6,14")
