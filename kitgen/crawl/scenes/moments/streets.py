"""What happens in the street."""

from cmath import rect

from kitgen.crawl.scenes.actors import (
    BALD,
    COIF,
    CROPPED,
    FACE,
    HAT,
    HOOD,
    KNEELING,
    RUNNING,
    TRESSES,
    act,
    posed,
    rays,
    stand,
)
from kitgen.crawl.scenes.frontages import stall
from kitgen.crawl.scenes.geometry import P, arc, mix, shape, smooth, taper
from kitgen.crawl.scenes.moments.plate import Plate, street
from kitgen.crawl.scenes.props import wheel
from kitgen.crawl.scenes.rocks import shadow
from kitgen.crawl.scenes.things.anatomy import foreleg, hindleg, moved
from kitgen.crawl.scenes.things.beasts import HORSE, HORSE_WALKING
from kitgen.draw.drawing import WHITE

SPRAWLED = "20,14 42,5 / 17,25 31,4"
FLYING_CROW = (
    "ink.~ -15,2 -15,2 -5,1 3,3 8,4 10,2.6 15,1 15,1 8,0 2,-3 -6,-2 -15,-3 -15,-3; ink. 4,2 3,9 -2,15 -11,21 -8,16"
    " -12,17 -8,13 -11,13 -6,9 -4,1; ink. 3,0 4,-7 -1,-13 -7,-16 -5,-12 -8,-12 -4,-8 -4,0"
)
GIVE_HER_BACK = (
    "ink.8 -5,18.4 -6.4,19 -8,18 -8,15 -5,14.6 -5,16.6 -6.4,16.6 / -3,19 -3,14.4 / -1.2,19 .6,14.4 2.4,19 /"
    " 7,19 4,19 4,14.6 7,14.6 / 4,16.8 6.4,16.8 / -6,12.6 -6,8 / -6,10.4 -3,10.4 / -3,12.6 -3,8 /"
    " 1.8,12.4 -1.2,12.4 -1.2,8.2 1.8,8.2 / -1.2,10.4 1.2,10.4 / 3.4,8 3.4,12.4 6,12.2 6,10.6 4,10.2 6.4,8 /"
    " -8.4,1.8 -8.4,6 -6,5.8 -6,4.4 -7.6,4 -5.6,3.6 -5.6,2 -8.4,1.8 / -4.2,1.6 -2.4,6.2 -.6,1.6 / -3.6,3 -1.2,3 /"
    " 3.6,5.8 1.6,6 .6,4 1.6,1.8 3.6,2 / 5.2,6.2 5.2,1.6 / 8.2,6.2 5.4,3.9 8.4,1.6"
)
HEN = (
    "ink.8 -1,4 -1,0 / 2,4 2,0; plaster.~ -9,15 -9,15 -7,6 -1,3 6,5 7,11 8,14 11,15 11,15 7,18 4,16 2,11 -4,11;"
    " ink. 4,17 5,21 7,19 9,20 8,17; fold1.2 -5,9 0,6 3,8 / -9,16 -6,11 / -11,12 -6,9"
)


def unseen_arrows(p: Plate) -> None:
    street(p, "clear", 164, tower=-2)
    for x in (-92, 100):
        p.put(stall(p), P(x, -27), 1.7)
    slumped = posed(HOOD, "14,20 22,12 / 10,20 17,26", SPRAWLED, "0,9 9,40", nod=-0.5)
    propped = posed(CROPPED, "-20,22 -25,8 / 2,22 2,33", SPRAWLED, "0,9 -11,40", nod=-0.2, coat="thatch")
    sinking = posed(COIF, "18,42 26,30 / 8,40 12,52", KNEELING, "-3,29 9,60", nod=-0.4, skirt="ink.")
    for strokes, at, height, way in (
        (slumped, 6 - 27j, 40, 1),
        (sinking, -104 - 17j, 50, 1),
        (propped, 100 - 18j, 50, -1),
        (slumped, 128 + 2j, 72, -1),
        (propped, -132 + 4j, 72, 1),
    ):
        stand(p, strokes, at, height, way)
    seller = posed(
        COIF, "9,66 23,62 / -15,66 -20,53", "-7,28 -17,4 / 9,29 8,4", "1,52 -6,84", nod=0.25, skirt="tile", apron=True
    )
    wound = "chalk@ -5,77 2.6,2.6; gleam1.6 -5,76 -5.6,71 -4.4,65 / -3,76 -2,73 -2,69"
    basket = moved("fold1.6 -10,0 0,17 10,0; thatch# -12,0 12,0 8,-12 -8,-12; ink1.6 -12,0 12,0", 35, 46, -0.9)
    stand(p, f"{seller}; {wound}; {basket}", -44 + 4j, 90)
    for egg in shape("-3,-35 3,-28 -2,-22 5,-13 -12,3 16,5"):
        p.solid(arc(egg, 2, 2.6, steps=10), p.palette.plaster, 0.9, 0.8)
    act(p, "plaster.~ -9,0 -4,3 3,2 9,3 11,-1 3,-3 -5,-2 -9,0; glow.@ 1,0 2.6,1.5; line -3,4 -6,9 / 6,5 9,9", 3 + 3j)
    struck = posed(
        HAT, "24,70 36,78 / 2,60 14,64", "-10,27 -24,6 / 13,30 9,4", "-3,50 11,80", nod=-0.3, cloak="-32,40 -14,26"
    )
    stand(p, f"{struck}; gleam2 -4,68 3,68 12,64", 58 + 4j, 88, -1)


def royal_progress(p: Plate) -> None:
    street(p, "clear", 170)
    bowed = (
        posed(BALD, "20,42 26,32 / 12,40 21,46", KNEELING, "-3,29 13,57", nod=-0.5),
        posed(COIF, "18,44 26,52 / 14,42 24,50", KNEELING, "-5,27 9,57", nod=-0.5, skirt="tile"),
        posed(HOOD, "26,26 36,12 / 22,24 28,10", KNEELING, "-8,24 20,42", nod=-0.4, skirt="ink."),
    )
    for number, x in enumerate((-112, -14, 116)):
        stand(p, bowed[number % 3], P(x, -22), 46, 1 if x < 0 else -1)
    cloth = (
        "tile# -38,61 -24,66 -8,62 12,65 17,50 16,26 8,23 0,26 -8,23 -16,26 -24,23 -32,26 -41,24 -42,48;"
        " fold1.2 -34,58 -35,28 / -24,60 -25,28 / 10,58 9,28; ink1.6 -41,30 -24,29 0,31 16,31"
    )
    crown = "glow. -6,13 -8,23 -3.6,18 0,25 3,18 7.4,23 5.4,13"
    veil = "plaster.~ 0,14 -7,13 -10,0 -15,-16 -15,-16 -6,-12 -2,2"
    head = f"{FACE}; {veil}; {crown}"
    queen = posed(head, "8,66 20,62 / -2,65 -1,51", "10,38 4,14 / 20,44 18,18", nod=-0.3, skirt="plaster")
    boy = posed(CROPPED, "12,68 24,66 / -12,90 -14,104", "14,38 8,16 / 18,40 12,18", nod=0.5, young=True)
    switch = "ink1.6 -14,106 -30,140; fold3 -28,136 -44,146 / -29,138 -36,154 / -29,138 -27,154"
    riders = f"{moved(f'{boy}; {switch}', -28, 42, 0, 0.5)}; {moved(queen, -3, 29, 0, 0.74)}"
    shadow(p, 58 + 0j, 100, 6)
    act(p, f"{HORSE_WALKING}; {HORSE}; {cloth}; {riders}; line~ 14,75 30,64 48,62", 52 + 1j, 94)
    for at, size, way in (
        (-6 - 88j, 80, 1),
        (84 - 96j, 66, -1),
        (-30 - 98j, 55, 1),
        (26 - 124j, 70, 1),
        (70 - 130j, 50, -1),
    ):
        act(p, FLYING_CROW, at, size, way)
    fallen_hood = f"{TRESSES}; tile.~ 2,0 -6,3 -15,-1 -15,-1 -10,-8 2,-4; line 3,12 3.4,3"
    maid = posed(fallen_hood, "-6,70 -18,62 / 23,78 36,84", RUNNING, "0,50 11,81", nod=0.3, skirt="ink.", apron=True)
    glove = "ink. 40,88 49,90 49,78 42,77; ink2>1.2 43,78 42,69 / 45,78 45,67 / 47,78 48,68 / 48,80 53,74"
    stand(p, f"{maid}; {glove}", -68 + 5j, 78)
    stand(p, bowed[2], -130 + 7j, 72)
    stand(p, bowed[1], 134 + 7j, 72, -1)


def _coin(p: Plate, at: complex, radius: float) -> None:
    hub = at - 1j * radius
    p.dash(at - radius, at + radius * 2, radius * 0.3)
    for level in (-0.4, 0.3):
        p.flick(hub + P(-1.4, level) * radius, hub + P(-3.6, level) * radius, 0.45)
    p.fill(arc(hub + radius * 0.22, radius * 0.85, radius, steps=12), halo=0.5)
    p.solid(arc(hub, radius * 0.85, radius, steps=12), p.palette.glow, 0.7)
    if radius > 3:
        p.fill(shape("-.8,.7 -1,-.6 -.4,0 0,-.9 .4,0 1,-.6 .8,.7", hub, rect(radius * 0.45, p.shake())))


def rolling_coins(p: Plate) -> None:
    street(p, "clear", 162, tower=52)
    stand(p, posed(BALD, "12,88 4,98 / 16,72 28,76", apron=True, nod=-0.2), 36 - 25j, 38)
    grasping = posed(CROPPED, "32,36 42,22 / 28,34 36,18", "-12,28 -30,12 / 14,30 8,4", "-4,48 26,60", young=True)
    stand(p, grasping, 74 - 20j, 36)
    chaser = posed(HAT, "-6,68 -18,62 / 26,76 39,76", RUNNING, "0,50 13,80", cloak="-34,66 -24,44")
    stand(p, chaser, -116 - 6j, 68)
    dragged = posed(
        TRESSES,
        "36,66 52,62 / 8,80 -6,88",
        "-20,28 -42,16 / 14,28 10,4",
        "-4,47 20,71",
        nod=0.6,
        skirt="tile",
        apron=True,
    )
    stand(p, f"{dragged}; ink.@ 57.6,60.6 1.1,2.8", -42 + 2j, 92)
    rays(p, 12 - 54j, 6, 15, -2, 2, 9)
    course = smooth(shape(f"{-p.half},6 -60,10 40,6 100,-6 122,-20 100,-34"), 3)
    for _ in range(46):
        share = p.u(0.25, 1)
        along = course[int(share * (len(course) - 1))]
        near = (along.imag + 42) / 48
        _coin(p, along + P(p.shake() * 20, p.shake() * 7 - 2) * near, 0.8 + 2.2 * near)
    for at in shape("-120,7 -88,5 -8,7 26,6 58,7 96,5 128,7"):
        _coin(p, at, 4.6)


def glass_man(p: Plate) -> None:
    street(p, "still", 225)
    p.fill(p.rough(p.strip(-26, p.foot + 4), 1.5, 6), p.palette.thatch)
    for _ in range(int(p.half * (p.foot + 26) / 9)):
        straw = P(p.u(-p.half, p.half), p.u(-27, p.foot))
        p.dash(straw, straw + rect(p.u(3, 6) + straw.imag / 12, p.shake() * 0.7), 0.4)
    sun = P(-88, max(-122, p.head + 15))
    p.fill([sun, *shape("-72,6 22,6")], WHITE)
    p.solid(arc(sun, 9, 9), p.palette.glow, 0.8, 2)
    rays(p, sun, 12, 21, count=19)
    bearer = posed(HOOD, "2,64 6,51 / -4,65 -8,52", "-6,28 -14,5 / 8,29 9,4", nod=-0.3, skirt="shade#", coat="shade")
    for x in (-108, 22):
        act(p, bearer, P(x, -9), 70)
    mattress = "plaster~ -58,0 -58,0 0,-3 58,0 60,4 58,9 0,6 -58,9 -60,4 -58,0; fold1.2 -50,7 -49,0 13x8.2,-.1"
    act(p, mattress, -56 - 32j, 112)
    lying = posed(FACE, "-16,14 -4,12 / -14,12 -2,16", "22,16 44,6 / 20,22 38,6", "0,9 -30,24", nod=0.1, coat="water.")
    ribs = "line~ -22,26 -20,21 -23,16 4x4,-1.8"
    act(
        p,
        f"plaster~ -54,2 -56,22 -36,20 -20,2; {lying.replace('ink', 'water').replace('plaster', 'water')}; {ribs}",
        -44 - 38j,
        80,
    )
    for across in taper(-64, 14, 8):
        p.line([mix(sun, P(across, 3), 0.2), P(across, 3)], 0.32, 0.1)
    for glint in shape("-86,-68 -26,-62 -48,-58"):
        rays(p, glint, 0.5, 5, count=9)
    for x in (-122, 6):
        stand(p, bearer, P(x, 5), 78)
    legs = f"{hindleg('-20,44 -10,33 -20,20 -12,4')}; {hindleg('-22,44 -19,31 -30,18 -28,4')}"
    pawing = f"{foreleg('16,66 38,70 42,56')}; {foreleg('16,62 34,56 30,42')}"
    stand(p, f"{legs}; {pawing}; {moved(HORSE, 26, 14, 0.6)}", 126 - 16j, 74, -1)
    shadow(p, 76 + 6j, 44, 4)
    cask = (
        "wood~ 0,30 14,34 26,30 32,18 28,6 14,0 0,0; ink1.4~ 8,32 20,26 23,14 13,1 / 17,33 27,26 29,14 22,3;"
        " wood.@ 0,15 14,15; ink1.5@ 0,15 13,14; line -10,6 6,27 / -5,2 10,22 / -12,12 0,28;"
        " fold1.2 34,28 46,30 56,29 / 37,19 50,20 62,19 / 34,8 44,8 54,7"
    )
    act(p, cask, 62 + 6j, 86)


def arrow_in_the_door(p: Plate) -> None:
    street(p, "clear", 196)
    shadow(p, 30 + 2j, 190, 6)
    act(p, f"{HORSE_WALKING}; {HORSE}; wood4~ 18,68 26,58 27,46; wood2.6 -70,36 24,50", 104 + 2j, 76)
    wheel(p, 14 - 21j, 16)
    leaf = (
        "wood# 16,0 20,1 20,63 16,64; wood. -16,0 16,0 16,64 -16,64; line -10,1 -10,63 4x6.6,0;"
        " ink2.4>1 16,12 -8,12 / 16,54 -8,54; ink1@ -11,30 2.4,2.4; ink. -3,42 1,48 2,43 7,43 3,39 4,34 0,38"
    )
    act(p, leaf, -24 - 36j)
    arrow = (
        "chalk4 -1,41 -74,58; ink2.2 0,41 -92,62; plaster. -72,58 -78,67 -96,71 -91,62 / -72,57 -82,52 -99,56 -91,61;"
        " fold1 -77,59 -82,67 4x-4,.9; fold1 -77,58 -85,53 4x-4,.9; line -42,50 -50,39 / -42,50 -34,39;"
        " tile. -54,39 -30,39 -30,15 -54,15"
    )
    act(p, f"{arrow}; {moved(GIVE_HER_BACK, -42, 15.6, 0, 1.1)}", -24 - 36j)
    seated = "20,30 20,6 / 23,32 28,8"
    act(p, posed(CROPPED, "8,46 16,40 / 4,45 14,38", seated, "0,31 0,63", young=True, nod=0.3), 8 - 26j, 48, -1)
    act(p, posed(TRESSES, "8,46 16,40 / 4,45 14,38", seated, "0,31 0,63", young=True, coat="plaster"), 25 - 27j, 42, -1)
    act(p, posed(COIF, "14,50 27,50 / 10,46 24,46", seated, "0,31 6,63", skirt="tile"), 43 - 22j, 68)
    p.line(smooth(shape("62,-55 92,-44 134,-48")), 0.5)
    sides = (
        "wood. -52,22 50,22 54,38 -56,38; line -54,27 51,27 / -55,32 52,32; ink2 -52,20 -55,42 / 0,20 0,41 / 48,20"
        " 52,42"
    )
    act(p, f"{sides}; ink3 -56,22 54,22", -4 + 0j)
    for at, way in ((-48 - 37j, -1), (-24 - 100j, 1)):
        act(p, HEN, at, 62, way)
    p.fill(arc(-14 - 15j, 20, 20), p.palette.sand)
    wheel(p, -14 - 15j, 20, spokes=10)
    elder = posed(BALD, "14,66 22,62 / 18,82 30,88", spine="0,52 6,84", nod=0.3, skirt="ink.", cloak="-22,14 -8,8")
    stand(p, f"ink1.8 26,0 25,74; {elder}", -110 + 5j, 78)
    stand(p, posed(HOOD, "8,68 12,80 / 4,66 13,62", nod=0.3, skirt="thatch"), -140 + 0j, 70)
