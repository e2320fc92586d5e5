"""Places in the wild that are made by whoever is met there."""

from cmath import rect
from math import pi, tau

from kitgen.crawl.scenes.actors import COIF, CROPPED, FACE, HAT, TRESSES, act, posed, prop, stand
from kitgen.crawl.scenes.figures import party
from kitgen.crawl.scenes.geometry import P, arc, box, shape, smooth, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.near_houses import near_house
from kitgen.crawl.scenes.plants import crown, foliage, trunk
from kitgen.crawl.scenes.rocks import shadow, stone
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.vernaculars import WHITEWASH
from kitgen.crawl.scenes.water import blob
from kitgen.draw.drawing import WHITE

EAR = "plaster. 0,6 -12,15 -1,10"
FEY = f"{CROPPED}; ink. -6,13 -14,26 6,13; {EAR}"
WATCHING = posed(HAT, "12,68 23,72 / 2,66 11,60", cloak="-26,26 -8,22")


def salt_ring(p: Stage) -> None:
    def tone(z: complex) -> float:
        return 1.5 - abs(P(z.real / 56, z.imag / 12.5))

    p.hatch(arc(0, 78, 16), 0, 1.15, 0.6, tone, 10)
    rim = p.rough(arc(0, 41, 8.5, 0.75, tau + 0.45, 36), 0.5)
    p.pole([z + 0.9j for z in rim], 5.4, 5.4)
    p.pole(rim, 4.6, 4.6, WHITE)
    p.solid(blob(p, 6 + 1j, 22, 3.6), p.palette.water, 0.7)
    lank = f"{FACE}; ink. 5,12 3,15.6 -4,15.6 -7,10 -8,-8 -5,-2 -3,-10 -1,0 0,10; ink. 1.4,11 5,11 4.6,8 2,7.6"
    tabard = (
        "plaster. -6,80 8,80 13,44 9,47 7,40 3,46 0,41 -4,45 -7,40; fold2.2 -4,68 0,74 3,64 8,70 / -4,58 0,64 3,54 9,60"
    )
    herald = posed(lank, "17,70 30,72 / -4,64 -2,50", spine="0,52 5,84", nod=-0.2, cloak="-22,14 -8,8")
    horn = "plaster1.6>3>7.~ 30,76 40,73 47,78 48,87"
    drips = "fold2.4 22,66 22,60 / 23,52 23,45 / 22,32 22,24 / 36,66 36,60 / 36,42 36,35 / 13,36 13,29 / -16,9 -16,3"
    act(p, f"{herald}; {tabard}; {horn}; {drips}", 1j, 74)
    act(p, "thatch~ 0,0 -2,9 8,14 22,12 26,6 24,0 0,0; ink.@ 0,5 2.6,4.6; plaster.~ 0,6 -6,3 -16,0 2,-1", 56 + 1j, 90)


def _among_horseshoes(p: Stage, captive: str, height: float) -> None:
    shoes = sorted(arc(0, 62, 13, steps=15)[1:], key=lambda z: z.imag)
    shoe = "ink2.6~ -3,0 -6,5 -4,10 4,10 6,5 3,0; chalk@= 4.6,4 .5,.5 3.6,8 .5,.5"
    for number, at in enumerate(shoes):
        if number == len(shoes) // 2:
            stand(p, captive, -6 + 1j, height)
        act(p, shoe, at, 62 + at.imag)


def horseshoe_ring(p: Stage) -> None:
    hair, arms = f"{TRESSES}; {EAR}", "16,26 25,26 / 12,24 22,22"
    _among_horseshoes(
        p, posed(hair, arms, "16,30 24,5 / 20,28 30,5", "0,10 3,42", nod=-0.3, coat="leaf", young=True), 66
    )


def horseshoe_snare(p: Stage) -> None:
    _among_horseshoes(p, posed(FEY, "-26,8 -40,5 / -10,18 2,18", "24,10 48,5 / 20,24 38,5", "0,9 -28,26", nod=0.3), 76)


def hole_in_the_air(p: Stage) -> None:
    """With nothing round it, and another country in it."""
    middle, beyond = -52j, p.part()
    hole = p.rough(arc(middle, 31, 23, steps=24), 1.5, 5)
    beyond.fill(hole, p.palette.dusk)
    beyond.hatch(box(middle - 34 - 26j, 68, 30), 0, 1.2, 0.7, stroke=30)
    for moon, radius in ((-13 - 12j, 4.5), (-3 - 16j, 2.2)):
        beyond.solid(arc(middle + moon, radius, radius), p.palette.glow, 0.5, 0.6)
    beyond.solid(shape("-34,4 -20,-3 -8,3 10,-2 34,4 34,26 -34,26", middle), p.palette.sand)
    act(beyond, posed(COIF, "-4,66 0,56 / 0,66 4,56", nod=-0.1), middle + 8 + 60j, 74)
    p.fill([middle + (z - middle) * 1.09 + 0.8j for z in hole], halo=4)
    p.through(beyond, hole)
    offered = (
        "ink7>5 0,0 12,-9 28,-9; plaster.~ 27,-11 34,-12 38,-8 33,-6 27,-7; fold1.6 25,-20 34,-1 44,-20;"
        " plaster.~ 24,-21 28,-15 36,-17 42,-15 45,-21; thatch# 23,-20 46,-20 43,-31 26,-31"
    )
    act(p, offered, middle + 10 + 5j, 90)
    stand(p, WATCHING, 76 + 4j, 58, -1)


def moss_map(p: Stage) -> None:
    stand(
        p,
        posed(FEY, "18,62 28,52 / 14,60 26,50", spine="0,52 12,82", nod=-0.5) + "; fold2.6 24,62 32,46 42,26",
        -12 - 20j,
        58,
    )
    shadow(p, 14 + 3j, 130, 6)
    top = p.rough(smooth(shape("-56,-22 -44,-38 6,-41 52,-37 60,-21 20,-12 -30,-12 -56,-22")), 0.7)
    for x in (-32, 0, 34):
        stone(p, P(x, 3), 36, 22)
    p.fill([z + 1 + 6j for z in top], halo=1)
    p.solid(top, p.palette.stone, 1)
    for at, rx, ry in ((-24 - 29j, 19, 6), (20 - 31j, 22, 5), (2 - 20j, 26, 4.5), (40 - 23j, 10, 3)):
        p.solid(moss := blob(p, at, rx, ry), p.palette.needles, 0.6)
        p.hatch(moss, 1.2, 1.5, 0.6, lambda z: 0.5 + 0.5 * p.shake(), 1.6)
    p.line(smooth(shape("-8,-38 -2,-30 -10,-25 -30,-21 -34,-15")), 1.3)
    for at in shape("-30,-30 -22,-32 26,-32 34,-31 10,-20"):
        foliage(p, at, 3.2, 0.6)
    for at, way in ((-72 + 4j, 1), (76 + 3j, -1)):
        fey = posed(FEY, "24,68 36,64 / 16,62 29,60", spine="0,52 12,82", nod=-0.4, skirt="leaf" * (way < 0))
        stand(p, f"{fey}; fold2.6 28,72 42,60 62,46", at, 64, way)


def hanging_farm(p: Stage) -> None:
    shadow(p, 10, 150, 6)
    for x, lean in ((-62, 8), (66, -8)):
        trunk(p, smooth([P(x, -2), P(x + lean, -26), P(x - lean * 0.4, -62)]), 8, 5)
        crown(p, P(x - lean, -70), 22, 15, 8, 0.2)
    for spine in ("-14,0 -10,-22 -26,-48", "16,2 10,-24 26,-44", "-12,-14 -4,-30 2,-46"):
        trunk(p, smooth(shape(spine)), 9, 5)
    p.tip(near_house(p, WHITEWASH, 0, 1, False), -12 - 45j, rect(0.62, 0.1))
    for at in shape("-38,-44 -20,-41 2,-39 16,-38 31,-40"):
        foliage(p, at, 8, 0.2)
    act(p, posed(COIF, "14,88 20,100 / -8,66 -14,56", skirt="ink."), 30 - 44j, 19)
    for x, way, variant in ((-76, 1, 0), (-34, 1, 1), (38, -1, 0), (82, -1, 1)):
        prop(p, "dog", P(x, 7), 22, way, variant)


def frost_giant(p: Stage) -> None:
    shadow(p, 14 + 1j, 150, 6)
    poles = " / ".join(f"{-74 + n * 7 % 11},{3 + n * 4.6} {44 - n * 5 % 9},{3 + n * 4.2}" for n in range(5))
    act(p, f"wood4.6. {poles}; ink2 -50,0 -49,25 / -46,0 -45,25 / 30,0 29,24", 0, 112)
    beard = (
        f"{FACE}; plaster.~ 6,12 3,17 -5,17 -9,9 -11,-4 -11,-4 -3,0 0,11;"
        " plaster. -1,6 3,5.6 6.4,5.4 9,-4 7,-3 7,-13 4,-7"
        " 2,-14 0,-5 -3,-7; fold.7 2,3 3,-6 / 5,3 6,-3 / -4,13 -7,2"
    )
    giant = posed(beard, "18,42 29,40 / 12,40 25,36", "22,32 20,4 / 26,32 32,4", "0,30 7,61", nod=-0.2, young=True)
    fur = (
        "plaster 4,62 -4,67 -14,62 -21,48 -25,28 -26,16 -21,20 -18,14 -14,20 -10,15 -8,22 -4,20 -3,40 4,50 9,52;"
        " fold1.2 -16,50 -19,42 3x5,2; fold1.2 -20,36 -22,28 3x6,1"
    )
    act(p, f"{giant}; {fur}", -8 + 2j, 112)
    party(p, 70 + 3j, 12, p.terrain)


def walled_rose(p: Stage) -> None:
    shadow(p, -14 + 2j, 90, 5)
    p.solid(arc(-28 - 17j, 32, 7), p.palette.stone, 0.9, 1)
    p.fill(arc(-28 - 17j, 26, 4.6))
    for stem in ("-28,-15 -30,-28 -38,-38", "-28,-15 -25,-28 -18,-38"):
        p.pole(smooth(shape(stem)), 2.4, 1.2)
    crown(p, -28 - 38j, 13, 9, 6, 0.8)
    for rose in shape("-40,-38 -31,-46 -19,-42 -27,-35 -15,-33"):
        p.solid(p.rough(arc(rose, 3.2, 3, steps=8), 0.4), p.palette.tile, 0.6, 0.6)
        p.line([rose + rect(turn / 4, turn) for turn in taper(1, 8, 9)], 0.45)
    p.solid(wall := [*arc(-28 - 16j, 32, 6, pi, 0, 8), *arc(-28 - 2j, 32, 6, 0, pi, 8)], p.palette.stone, 1)
    courses(p, wall, 0.9)
    p.hatch(wall, pi / 2, 1.2, 0.5, lambda z: (z.real + 26) / 30)
    helm = f"{FACE}; tile -7,2 -7,12 -1,19 6,12 6,10.6 -1,10.6 -1,2"
    clay = posed(helm, "12,68 23,70 / -4,66 0,54", coat="tile").replace("ink", "tile").replace("plaster", "tile")
    stand(p, f"ink1.8 27,0 27,104; ink. 27,118 30,106 27,101 24,106; {clay}; line 6,80 2,74 6,70 3,64", 36 + 4j, 70, -1)
