"""What throws strangers together in a whimsical realm."""

from kitgen.crawl.scenes.actors import (
    BALD,
    BEARDED,
    COIF,
    CROPPED,
    HAT,
    HAULING,
    HOOD,
    RUNNING,
    TRESSES,
    act,
    posed,
    prop,
    rays,
    stand,
)
from kitgen.crawl.scenes.geometry import P
from kitgen.crawl.scenes.moments.plate import Plate, earth, heavens, rooftops, street
from kitgen.crawl.scenes.moments.streets import HEN
from kitgen.crawl.scenes.props import headstone
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.things.anatomy import moved
from kitgen.crawl.scenes.water import blob

REACHING, LEAN = "-6,68 -18,62 / 26,76 39,76", "0,50 13,80"
WALKING = "-7,29 -21,10 / 13,31 15,4"


def tug_of_war(p: Plate) -> None:
    street(p, "clear", 196)
    p.solid(midden := blob(p, 8 + 1j, 30, 6), p.palette.wood, 0.9)
    p.hatch(midden, 0, 1.2, 0.7, stroke=6)
    act(p, "chalk6 -120,43 126,43; ink1.8~ -150,-2 -138,42 -100,42 0,44 112,42 142,42 152,0", 0)
    grip, back = "2,62 16,58 / 0,60 13,57", "-2,44 -18,73"
    for x, head, skirt in ((-122, HOOD, ""), (-84, TRESSES, "tile"), (-46, HAT, "")):
        stand(p, posed(head, grip, HAULING, back, skirt=skirt), P(x, 4), 80)
    stand(p, posed(BEARDED, grip, HAULING, back, apron=True), 128 + 4j, 82, -1)
    toppling = posed(CROPPED, "28,60 40,56 / 24,58 37,55", RUNNING, "0,48 18,74", apron=True)
    stand(p, toppling, 96 + 4j, 82, -1)
    diving = posed(BALD, "42,34 52,22 / 36,30 44,16", "-18,46 -38,58 / -6,24 -18,6", "0,44 32,46", apron=True)
    stand(p, diving, 44 + 4j, 82, -1)


def runaway_pig(p: Plate) -> None:
    street(p, "clear", 176, tower=22)
    bride = posed(TRESSES, REACHING, RUNNING, LEAN, skirt="plaster", coat="plaster")
    stand(p, bride, -112 - 10j, 64)
    pig = (
        "ink7>3.4~ -24,22 -36,15 -46,14 / 16,20 28,15 38,16; line~ -32,34 -40,40 -36,43 -36,37 -43,37; plaster~ -34,30"
        " -26,44 0,47 22,43 34,36 45,31 45,31 45,23 45,23 28,19 8,13 -16,14 -30,19 -34,30; ink7>3.4~ -22,22 -28,11"
        " -40,6 / 14,20 22,9 34,7; ink.~ -24,42 -10,45 -8,34 -18,29 -24,42; ink. 24,41 15,52 30,46; ink.@ 33,32"
        " 1.2,1.2; ink1.4 43,31 43,23; fold1.2 32,25 36,23 42,24; plaster.~ 22,44 6,56 -18,58 -44,72 -44,72 -38,60"
        " -52,56 -52,56 -22,48 4,46 18,38; fold1 16,46 -14,54 -40,66 / 12,44 -16,51 -44,56; leaf.@ 21,41 3,3 20,35 3,3"
        " 20,29 3,3 21,23 3,3"
    )
    stand(p, pig, -40 + 3j, 92)
    diving = posed(HAT, "44,40 58,34 / 40,32 54,24", "-22,42 -44,52 / -18,28 -40,26", "0,38 33,42", nod=0.6)
    stand(p, diving, 66 + 4j, 84, -1)
    stand(p, posed(HOOD, "26,60 38,52 / 22,54 34,44", "-14,26 -26,4 / 16,28 12,4", "-4,46 18,70"), 124 + 2j, 78, -1)


def heavy_coffin(p: Plate) -> None:
    heavens(p, "still")
    earth(p, paved=False)
    rooftops(p, -35, 0.6)
    for x in p.wings(96, 38):
        p.put(headstone(p), P(x, p.u(-22, -6)), 2.2)
    bent, arms = "-9,26 -24,8 / 16,28 12,4", "25,68 29,80 / 4,58 12,48"
    for x, head in ((-26, HOOD), (46, CROPPED)):
        stand(p, posed(head, arms, bent, "0,48 9,79"), P(x, -3), 76)
    coffin = (
        "wood -62,0 62,0 62,13 34,19 -62,13; wood# -62,13 34,19 62,13 60,17 34,23 -60,17; ink1.4~ -40,9 -36,4 -32,9"
        " 3x34,0"
    )
    act(p, moved(coffin, 0, 0, 0.05), 6 - 62j)
    for x, head, skirt in ((-50, BEARDED, ""), (18, TRESSES, "tile")):
        stand(p, posed(head, arms, bent, "0,46 12,76", skirt=skirt, nod=-0.2), P(x, 5), 80)
    stand(p, posed(COIF, "8,66 18,64 / 12,68 11,82", WALKING, nod=-0.4, skirt="ink."), -112 + 4j, 72)


def held_blanket(p: Plate) -> None:
    street(p, "clear", 230)
    temple = (
        "stone -56,0 48,0 48,58 -56,58; tile -62,56 -50,90 44,90 56,56; line -58,63 52,63 4x.4,7;"
        " stone -58,0 -58,104 -30,104 -30,0; ink. -61,104 -44,130 -27,104 / -48,82 -48,94 -44,99 -40,94 -40,82;"
        " ink. -51,0 -51,22 -44,30 -37,22 -37,0; ink. -19,20 -19,40 -15,47 -11,40 -11,20 3x22,0"
    )
    act(p, temple, -74 - 14j)
    stand(p, posed(HOOD, "16,88 26,98 / -14,84 -24,94", skirt="ink.", nod=-0.4), -62 - 103j, 30)
    grip, back = "2,62 16,56 / 0,60 13,55", "-2,46 -12,77"
    for x, y, head, way in ((6, -8, CROPPED, 1), (104, -8, COIF, -1), (-14, 5, HAT, 1), (124, 5, BEARDED, -1)):
        if y > 0 and way > 0:
            shadow(p, 60 + 1j, 90, 6)
            cloth = "tile~ -56,31 -56,31 -38,42 -38,42 0,36 38,42 38,42 56,31 56,31 24,18 -24,18 -56,31"
            act(p, f"{cloth}; fold1.4 -52,31 -20,24 4,25 / 52,31 28,24 10,23 / -36,40 -14,31 0,30", 55 + 0j)
        stand(p, posed(head, grip, HAULING, back, nod=0.7), P(x, y), 66, way)
    child = posed(TRESSES, "-18,88 -28,100 / 18,88 28,100", "-14,34 -28,16 / 20,40 26,18", young=True, coat="thatch")
    act(p, moved(child, 0, 0, 0.7), 66 - 58j, 38)
    rays(p, 46 - 78j, 22, 38, -2.6, -2, 3)
    prop(p, "cat", -38 - 104j, 13)


def thief_chase(p: Plate) -> None:
    street(p, "clear", 176, tower=30)
    for x, y, head, skirt, cloak in (
        (-112, 2, BALD, "", ""),
        (-64, -8, TRESSES, "tile", ""),
        (-20, 5, HAT, "", "-34,66 -24,44"),
    ):
        stand(p, posed(head, REACHING, RUNNING, LEAN, skirt=skirt, cloak=cloak), P(x, y), 76 + y)
    stand(p, posed(HOOD, "-8,72 -22,74 / 24,66 34,76", RUNNING, "0,48 17,76", coat="thatch"), 72 + 3j, 76)
    for at, turn, way in (
        (124 + 4j, 0, 1),
        (118 - 34j, 0.6, 1),
        (106 - 72j, 0.3, 1),
        (44 - 70j, 0.5, -1),
        (34 + 6j, 0, -1),
    ):
        act(p, moved(f"{HEN}; plaster. -2,10 -8,24 0,21 3,11", 0, 0, turn), at, 90, way)
