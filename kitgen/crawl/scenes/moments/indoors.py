"""What happens in the inn."""

from cmath import rect
from math import pi

from kitgen.crawl.scenes.actors import (
    BALD,
    BEARDED,
    COIF,
    CROPPED,
    HAT,
    HOOD,
    SEATED,
    TRESSES,
    act,
    posed,
    prop,
    rays,
    stand,
)
from kitgen.crawl.scenes.geometry import P, box, noise, shape, taper
from kitgen.crawl.scenes.moments import inn
from kitgen.crawl.scenes.moments.inn import BOWL, DRESSER, DRINKERS, STOOL, TANKARD, WALL
from kitgen.crawl.scenes.moments.plate import Plate
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.anatomy import moved
from kitgen.draw.drawing import WHITE

FLAME = "glow. -4,0 -7,9 -3,18 -4,24 2,34 2,25 7,15 6,6 3,0; line -1,1 -2,10 2,17 1,25 / -7,9 -2,10 6,6 / 2,17 7,15"
BLAZE = (
    "glow.~ -14,2 -19,12 -13,23 -13,23 -10,14 -6,22 -1,36 -1,36 5,24 6,15 12,27 12,27 18,12 13,2;"
    " fold1.2 -7,4 -9,10 -6,16 / 0,4 2,12 -1,22 / 7,4 10,9 10,14; wood5 -22,2 18,5 / -16,6 23,1"
)
CLAW = (
    "plaster3.4>2.4. 0,0 5,7 4,14; plaster1.7>1.5>.3. 3,14 -2,17 -5,15 / 3,15 0,22 -4,23 / 4,15 5,23 2,27 / 5,14 10,20"
    " 9,25"
)


def taproom(p: Plate) -> None:
    inn.room(p, -34, 84)
    inn.hearth(p, -98)
    act(p, BLAZE, P(-98, WALL + 2))
    inn.window(p, 24 - 58j)
    inn.door(p, 122)
    inn.larder(p, -12, 54, 66)
    stand(p, posed(BALD, "12,68 25,70 / 6,66 20,62", apron=True) + f"; {moved(TANKARD, 31, 69)}", -38 - 8j, 70)
    stand(p, posed(HOOD, "10,66 20,70 / 3,66 13,60", cloak="-24,24 -6,20"), 126 - 8j, 68, -1)
    stand(p, posed(COIF, "12,68 24,74 / 4,66 14,68", skirt="tile", apron=True), 100 - 2j, 70, -1)
    inn.company(p, 32 + 3j, 78)
    prop(p, "dog", -112 + 5j, 38)


def _stairs(p: Plate) -> None:
    """Up to the right, from the step that a man stands on."""
    treads = [P(84 + 11 * step, -13 - 10 * (step + rise)) for step in range(8) for rise in (0, 1)]
    p.solid(side := [*treads, 172 - 93j, 172 - 13j], p.palette.wood, 1, 1)
    p.hatch(side, pi / 2, 1.6, 0.5, lambda z: 0.9 - (z.real + z.imag * 1.1 - 70) / 70, 16)
    for nose in treads[1::2]:
        p.pole([nose - 2, nose + 11], 2, 2)
        p.pole([nose + 7, nose + 7 - 27j], 1, 1)
    p.pole([treads[1] + 2 - 22j, treads[-1] + 9 - 29j], 2.2, 2.2)


def odd_bowl(p: Plate) -> None:
    inn.room(p, -78)
    inn.window(p, -118 - 66j)
    if inn.is_lofty(p):
        inn.window(p, 26 - 70j)
    inn.larder(p, -52, -40, -10)
    _stairs(p)
    husband = posed(BEARDED, "22,66 36,66 / 6,62 18,70", "-6,29 -16,17 / 6,29 7,4", "-2,52 9,83", nod=-0.1)
    act(p, husband, 89 - 23j, 72, -1)
    stand(p, posed(COIF, "19,66 33,58 / 13,66 13,81", spine="0,52 4,85", skirt="ink.", apron=True), -18 - 9j, 80)
    inn.sit(p, DRINKERS[0], -118 + 2j, 80)
    inn.table(p, -28 + 5j, 72, 31)
    for x in taper(-82, -14, 5):
        act(p, BOWL, P(x, -28), 88)
    act(p, f"{BOWL}; ink1.3 1,7 10,17; ink.@ 11,18 2.2,2.6; ink.~ 13,15 14.6,11 13,10 11.6,11 13,15", 22 - 28j, 115)
    rays(p, 22 - 35j, 15, 23, -2.9, -1.3, 6)
    stand(p, STOOL, 58 + 5j, 84)


def _glare(p: Plate, source: complex) -> None:
    """The dark of the wall, in strokes that fan out from the light and thicken as they leave it."""
    dark = p.part()
    for turn in taper(-pi, 0, 250):
        shade = noise(turn * 9)
        if shade > -0.45:
            start = 40 + 30 * p.u(0, 1) - 24 * shade
            dark.dash(source + rect(start + 330, turn), source + rect(start, turn), 0.6 + 0.4 * shade)
    p.fill(wall := p.strip(inn.ceiling(p) + 6, WALL), p.palette.dark)
    p.through(dark, wall)


def cellar_hatch(p: Plate) -> None:
    inn.room(p, deserted=True)
    sill = P(-112, WALL)
    _glare(p, sill)
    p.fill(shape("-18,0 18,0 170,50 -110,50", sill), WHITE)
    inn.door(p, sill.real, glaring=True)
    rays(p, sill - 5j, 10, 64, 0.25, 2.9, 17)
    lid = (
        "wood. -3,-8 72,-8 62,12 0,12; ink. 2,-5 68,-5 66,14 58,24 3,9; wood. 1,-3 66,14 57,30 -2,11;"
        " line 0,2 63,19 / -1,6 60,25; ink2.6 14,1 10,15 / 44,9 38,23; wood# 1,-3 66,14 66,11 2,-5.4;"
        " chalk 36,0 41,-.6 39,-2.6 / 44,-.6 49,1 47,-2;"
        " ink2~ 54,-6 58,4 56,16 48,19"
    )
    act(p, lid, 64 - 1j)
    act(p, moved(CLAW, 0, 0, -0.5), 122 - 10j)
    act(p, moved(CLAW, 0, 0, 3.5, 0.6), 92 + 0j)
    shove = "-22,25 -42,9 / 6,29 -3,4"
    p.fill(shape("-4,4 62,6 60,-3 4,-2"))
    push = posed(HAT, "22,84 38,88 / 24,76 40,78", shove, "-12,48 4,78", cloak="-36,60 -26,42")
    stand(p, push, -20 - 9j, 78)
    p.tip(_dresser(p), 24 + 0j, rect(1, 0.13))
    stand(p, posed(BALD, "28,58 40,60 / 22,46 36,44", shove, "-12,42 16,60", nod=0.3, apron=True), -24 + 7j, 80)


def _dresser(p: Plate) -> Stage:
    act(stamp := p.part(), DRESSER, 0, 84)
    return stamp


def frozen_fire(p: Plate) -> None:
    inn.room(p, 146)
    inn.hearth(p, -102)
    inn.window(p, 56 - 66j, drifted=True)
    inn.larder(p, -6, 8)
    for x, turn, size in ((-6, 0.1, 1.15), (7, -0.15, 1), (-15, 0.4, 0.8), (16, -0.45, 0.7), (0, 0, 0.7)):
        act(p, moved(FLAME, 0, 0, turn, size), P(-102 + x, WALL - 1))
    act(p, "wood5 -22,2 18,5 / -16,6 23,1", P(-102, WALL + 4))
    landlord = posed(BALD, "-12,66 -20,58 / 14,68 27,75", "-8,28 -17,4 / 9,29 9,4", "0,52 -2,85", apron=True)
    stand(p, f"{landlord}; {moved(FLAME, 32, 77, -0.1, 0.8)}", -10 + 4j, 82, -1)
    rays(p, -37 - 73j, 11, 19, 2.9, 6.2, 9)
    top = inn.ceiling(p) + 6
    for x in (28, 88, 112):
        for fall in [p.u(0, 1) ** 1.6 for _ in range(26)]:
            flake = P(x + p.shake() * (1 + 6 * fall), top + 34 * fall)
            p.fill(box(flake, 0.8, 0.9), halo=0.5)
    for across in taper(-p.half, p.half, int(p.half / 3)):
        icicle, length = P(across, top), p.u(2, 5) + 4 * noise(across * 0.05)
        p.solid([icicle - 1.2, icicle + length * 1j, icicle + 1.2], WHITE, 0.5)
    listener = posed(HAT, "14,46 26,44 / 10,44 23,43", SEATED, "0,31 -2,64", nod=0.7, cloak="-22,20 -6,14")
    inn.sit(p, listener, 36 + 2j, 78)
    stand(p, posed(TRESSES, "12,88 18,102 / 6,66 12,76", nod=0.7, skirt="tile"), 97 - 10j, 70, -1)
    risen = posed(CROPPED, "10,66 4,56 / -8,66 2,58", "-8,28 -15,4 / 10,30 10,4", nod=0.65)
    stand(p, risen, 130 + 4j, 82, -1)
    inn.table(p, 76 + 5j, 30, 30)
    for x in (62, 84):
        act(p, TANKARD, P(x, -28), 80)
