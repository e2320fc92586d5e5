"""The common room of an inn, and its furniture. Someone who stands at its back wall is 62 high."""

from math import pi

from kitgen.crawl.scenes.actors import BEARDED, COIF, HAT, HOOD, SEATED, act, posed, stand
from kitgen.crawl.scenes.geometry import P, arc, box, mix, noise, opening, shape, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.moments.plate import Plate
from kitgen.crawl.scenes.rocks import shadow
from kitgen.draw.drawing import BLACK, WHITE

WALL, VANISHING = -22, -70j
STOOL = "ink2.6 -6,24 -11,0 / 6,24 11,0 / -9,9 9,9; wood. -11,23 11,23 11,27 -11,27"
BOWL = "plaster.~ -7,7 -7,7 -6,2 -3,0 3,0 6,2 7,7 7,7; fold2 6,6 5,2 1,.4; ink@ 0,7 7,1.9; chalk@ -.4,6.7 5.6,1.1"
TANKARD = "ink1.2~ 3,8 7,8 7,3 3,2; stone -3.6,0 3.6,0 3,10 -3,10; fold1 -3.4,2.4 3.4,2.4 / -3,8 3,8"
DRESSER = (
    "wood# 24,0 33,5 33,97 24,96; wood. -24,0 24,0 24,96 -24,96; ink. -20,47 20,47 20,90 -20,90;"
    " wood. -27,42 27,42 27,46 -27,46 / -28,95 28,95 30,101 -30,101 / -21,67 21,67 21,70 -21,70;"
    " plaster.@ -13,77 5.6,6.4 0,77 5.6,6.4 13,77 5.6,6.4 -12,54 6,7 3,54 6,7; ink.6@ -13,77 3,3.6 3x13,0;"
    " ink.6@ -12,54 3,3.6 2x15,0; ink.9= 3,6 20,6 20,37 3,37 3,6; ink@= 6,22 1.3,1.3; line= 11,10 12,33 / 16,12 16,30"
)
DRINKERS = (
    posed(HAT, "14,46 26,44 / 13,44 20,56", SEATED, "0,31 5,63", cloak="-20,20 -6,14"),
    posed(COIF, "12,46 24,44 / 8,44 22,43", SEATED, "0,31 3,63", skirt="tile.", coat="plaster."),
    posed(BEARDED, "15,46 27,45 / 14,44 26,43", SEATED, "0,31 8,62", coat="thatch"),
    posed(HOOD, "15,46 27,45 / 14,43 17,56", SEATED, "0,31 8,62", coat="leaf."),
)


def ceiling(p: Plate) -> float:
    return max(-132, p.head + 7)


def room(p: Plate, *posts: float, deserted: bool = False) -> None:
    """Floor, wall and beams. Unless it is `deserted`, there are people at tables beyond what is always seen."""
    top, floor = ceiling(p), p.strip(WALL, p.foot + 2)
    p.fill(wall := p.strip(top, WALL), p.palette.plaster)

    def dusk(z: complex) -> float:
        return (
            0.62
            - (z.imag - top) / (WALL - top) * 2.4
            + 0.3 * (z.real / p.half) ** 4
            + 0.16 * noise(p.phase + z.real * 0.06)
        )

    p.hatch(wall, pi / 2, 1.5, 0.42, dusk, 11)
    courses(p, p.strip(WALL - 16, WALL), -0.3)
    p.fill(floor, p.palette.sand)
    for x in p.wings(8, 16):
        p.line([P(x, WALL), mix(VANISHING, P(x, WALL), 2)], 0.42, 0.12)
    p.hatch(p.strip(WALL, WALL + 8), 0, 1.2, 0.45, lambda z: 0.8 - (z.imag - WALL) / 9)
    p.line([P(-p.half, WALL), P(p.half, WALL)], 1)
    p.fill(boards := p.strip(p.head - 2, top), p.palette.shade)
    p.hatch(boards, 0, 3.2, 0.36, stroke=40)
    for x in p.wings(13, 26):
        end = mix(VANISHING, P(x, top), 1.9)
        p.pole([P(x + 1.5, top), end + 2.5], 2.4, 3.6)
        p.solid([P(x - 2, top), end - 4, end + 3, P(x + 1.6, top)], p.palette.wood, 0.6)
    for x in (*posts, *p.wings(172, 200)):
        for way in (-1, 1):
            p.solid(shape(f"0,24 {20 * way},4 {14 * way},4 0,18", P(x, top)), p.palette.wood, 0.8)
        p.solid(post := box(P(x - 3, top), 6, WALL + 1 - top), p.palette.wood, 0.8)
        p.hatch(post, pi / 2, 1.4, 0.4, stroke=16)
        p.pole(post[1:3], 1.5, 1.5)
    p.solid(beam := p.strip(top - 3, top + 5), p.palette.wood, 0.9)
    p.hatch(beam, 0, 2.2, 0.35, lambda z: 0.3, 20)
    p.pole(p.rough(beam[2:], 0.3, 14), 1.8, 1.8)
    for x in p.wings(214, 110) if p.half > 180 and not deserted else ():
        company(p, P(x, -8), 60)


def is_lofty(p: Plate) -> bool:
    """There is room for things above people's heads."""
    return ceiling(p) < -112


def larder(p: Plate, *places: float) -> None:
    """Hams, herbs and pans on the beam of a lofty room."""
    hanging = (
        "tile~ 0,-5 2,-9 7,-17 5,-25 -4,-25 -7,-17 -2,-9 0,-5",
        "fold2 0,-5 -5,-20 / 0,-5 -2,-23 / 0,-5 2,-22 / 0,-5 6,-19; leaf.@ -4,-17 2,3 4,-16 2,3 0,-20 2,3",
        "ink1.6 0,-4 0,-13; ink.@ 0,-19 6.4,6.4; gleam1 -2,-15 -5,-19 -2,-23",
    )
    for number, x in enumerate(places if is_lofty(p) else ()):
        act(p, f"ink.7 0,0 0,-6; {hanging[number % 3]}", P(x, ceiling(p) + 5), 80)


def window(p: Plate, sill: complex, *, drifted: bool = False) -> None:
    sill = P(sill.real, max(sill.imag, ceiling(p) + 43))
    p.solid(box(sill - 16 + 2j, 32, -36), p.palette.wood, 0.9, 1)
    p.fill(glass := box(sill - 13 - 1j, 26, -30), p.palette.sky, edge=1.1)
    if drifted:
        p.fill(shape("-13,-31 13,-31 13,-28 4,-27 -5,-22 -13,-20", sill))
        for layer in ("-13,-14 -2,-17 13,-22", "-13,-7 0,-8 13,-14"):
            p.line(shape(layer, sill), 0.4, 0.2)
    for angle in () if drifted else (1, -1):
        p.hatch(glass, angle, 5, 0.36, stroke=60)
    p.pole([sill - 1j, sill - 31j], 1.5, 1.5)
    p.solid(box(sill - 19 + 1j, 38, 3), p.palette.wood, 0.8)
    p.flick(sill + 19 + 5j, sill - 18 + 5j, 1.8)


def door(p: Plate, x: float, *, glaring: bool = False) -> None:
    sill = P(x, WALL)
    p.solid(opening(sill, 42, 72, 0.4), p.palette.wood, 1, 1)
    p.fill(opening(sill, 35, 68, 0.4), WHITE, edge=0.8)
    leaf = opening(sill - 3.5j * glaring, 32, 66 - 3.5 * glaring, 0.4)
    if glaring:
        p.fill(leaf)
        for across in (-8, 0, 8):
            p.dash(sill + across - 3j, sill + across - 66j, 0.8, WHITE)
    else:
        p.solid(leaf, p.palette.wood)
        p.hatch(leaf, pi / 2, 5, 0.5, stroke=70)
    for level in (16j, 52j):
        p.flick(sill - 16 - level, sill + 9 - level, 2.4, colour=WHITE if glaring else BLACK)
    p.solid(arc(sill + 11 - 34j, 2, 2, steps=8), p.palette.stone, 0.9)


def table(p: Plate, at: complex, half: float, high: float) -> None:
    """On trestles. Things on it stand a little above `high`."""
    shadow(p, at + 6 - 2j, half * 2.2, 6)
    for x in (-0.72, 0.72):
        for way in (-1, 1):
            foot, head = at + half * x + way * high * 0.3, at + P(half * x - way * high * 0.2, -high)
            p.solid([foot - 1.7, head - 1.7, head + 1.7, foot + 1.7], p.palette.wood, 0.8)
            p.flick(head + 1.7, foot + 1.7, 1.3)
    edge = at - 1j * high
    p.solid(top := [edge - half, edge - half + 5 - 7j, edge + half - 5 - 7j, edge + half], p.palette.wood, 0.7, 0.8)
    p.hatch(top, 0, 2.4, 0.3, lambda z: 0.45, 24)
    p.solid(box(edge - half, 2 * half, 3), p.palette.wood, 0.8)
    p.flick(edge + half + 3.6j, edge - half + 3.6j, 1.8)


def sit(p: Plate, strokes: str, at: complex, height: float, way: int = 1) -> None:
    stand(p, f"{STOOL}; {strokes}", at, height, way)


def company(p: Plate, at: complex, height: float) -> None:
    """Two people, with a table between them."""
    for way in (1, -1):
        sit(p, DRINKERS[p.count_off() % len(DRINKERS)], at - way * height * 0.46 - 1j, height, way)
    table(p, at + 2j, height * 0.34, height * 0.38)
    for across in (-0.14, 0.12):
        act(p, TANKARD, at + P(across, -0.4) * height, height)


def hearth(p: Plate, x: float) -> None:
    """With nothing in it. Its mouth is 62 wide and 46 high."""
    sill, top = P(x, WALL + 3), ceiling(p) + 5
    breast = [sill - 43, sill - 43 - 56j, P(x - 32, top), P(x + 32, top), sill + 43 - 56j, sill + 43]
    p.fill([z + 3 for z in breast])
    p.solid(breast, p.palette.stone, 1)
    courses(p, breast, 0.05)
    p.fill(mouth := opening(sill, 62, 46, 0.35))
    p.hatch(mouth, 0, 3.4, 0.4, lambda z: 0.9 - abs(z - sill + 14j) / 40, 6, WHITE)
    p.solid(shelf := box(sill - 47 - 51j, 94, -6), p.palette.wood, 1)
    p.flick(shelf[1] + 1j, shelf[0] + 1j, 2.2)
    for across in taper(-26, 26, 4):
        p.solid(arc(sill + across - 63j, 5.6, 5.8), p.palette.plaster, 0.9)
        p.line(arc(sill + across - 63j, 3, 3.2, steps=10), 0.4)
    p.solid(shape("-45,0 45,0 50,7 -54,7", sill), p.palette.stone, 0.8)
