"""What is too large or too deep for the street."""

from cmath import rect
from math import pi

from kitgen.crawl.scenes.actors import (
    BALD,
    BEARDED,
    COIF,
    CROPPED,
    HAT,
    HAULING,
    KNEELING,
    TRESSES,
    act,
    posed,
    prop,
    rays,
    stand,
)
from kitgen.crawl.scenes.geometry import P, Points, arc, box, mix, noise, shape, smooth, taper
from kitgen.crawl.scenes.masonry import courses
from kitgen.crawl.scenes.moments.plate import Plate, earth, heavens, house, rooftops, street
from kitgen.crawl.scenes.moments.streets import HEN
from kitgen.crawl.scenes.plants import foliage, ivy, tree, tuft
from kitgen.crawl.scenes.rocks import rubble, shadow, stone
from kitgen.crawl.scenes.things.anatomy import foreleg, hindleg, moved

ROOF = (
    "ink2 -22,2 -24,-11 / -6,0 -6,-8 / 6,0 8,-13 / 30,26 46,24 / 38,14 52,13 / 38,27 53,2; stone 16,24 16,38 23,38"
    " 23,24; thatch -8,30 28,28 27,21 35,17 32,11 42,7 38,1 12,-1; fold1 2,26 14,7 4x6.4,0; plaster. -26,0 -8,28 10,0"
    " 2,-3 -4,1 -14,-4; ink. -12,5 -4,5 -4,14 -12,14; ink2.6 -29,-2 -8,30 13,-2"
)
BOLE = (
    "-44,3 -22,-3 -13,-16 -11,-50 -14,-74 -36,-98 -72,-108 -120,-128 -70,-116 -30,-107 -7,-90 -10,-130 -22,-220"
    " -4,-220 4,-130 10,-96 22,-124 44,-200 54,-200 34,-122 24,-84 52,-80 96,-82 128,-88 150,-122 134,-82 100,-74"
    " 54,-70 28,-64 25,-46 26,-18 36,-3 58,4 30,3 18,-2 14,7 6,8 2,-2 -14,3 -44,3"
)


def _bole(p: Plate) -> None:
    """Smooth bark, whose lines go round it."""
    outline = smooth(shape(BOLE))
    p.fill([z + 1.6 + 1.2j for z in outline], halo=1.2)
    p.solid(outline, p.palette.stone, 1.2)

    def tone(z: complex) -> float:
        return 0.5 if abs(z.real - 7) > 24 else (z.real + 4) / 26 + 0.25 * noise(z.imag * 0.2)

    p.hatch(outline, 0.2, 1.3, 0.5, tone, 7)
    p.hatch(outline, 1.5, 1.4, 0.55, lambda z: (z.real - 12) / 12 * (z.real < 32), 14)
    for knot in shape("-2,-38 6,-66"):
        p.solid(arc(knot, 3.6, 2.2, steps=10), p.palette.stone, 0.8, 0.8)
        p.fill(arc(knot + 0.5, 1.6, 1, steps=8))
    for foot in shape("-12,-6 -6,-3"):
        p.put(ivy(p), foot, 1.1)


def beech(p: Plate) -> None:
    heavens(p, "clear", -30)
    earth(p, -30, paved=False)
    rooftops(p, -29, 0.7)
    for way in (1, -1):
        house(p, P(-214 * way, -16), 0.95, way)
    house(p, -58 - 8j, 1.08, -1, thatched=True)
    shadow(p, 40 - 2j, 130, 7)
    _bole(p)
    for level in range(-142, int(p.head) - 14, -17):
        for x in taper(-136, 144, 11):
            foliage(p, P(x + p.shake() * 9, level + p.shake() * 5 + (x / 140) ** 2 * 10), p.u(13, 17), 0)
    for at in shape("-128,-122 -104,-124 -80,-119 -54,-126 -24,-132 144,-112 128,-120"):
        foliage(p, at, 13, 0)
    wreck = (
        "plaster 26,0 30,30 38,34 44,26 52,31 58,22 66,24 62,0; ink2 27,0 31,31 / 62,0 68,32 / 46,0 51,40 / 28,8 63,7;"
        " ink. 34,12 43,11 44,21 35,22; ink2 70,0 92,8"
    )
    act(p, wreck, 8 - 5j)
    rubble(p, 84 + 2j, 16)
    act(p, moved(ROOF, 0, 0, -0.16), 88 - 86j, 92)
    farmer = posed(HAT, "-12,76 -26,76 / 24,72 38,64", "-10,28 -22,8 / 8,29 0,4", "-2,52 14,81", nod=-0.3)
    act(p, farmer, 66 - 80j, 40, -1)
    ribbon = (
        "leaf2.4. -10,15 10,17; leaf. 0,16 -6,21 -7,14 / 0,16 6,22 7,15; plaster. -3.6,13 3.6,13 3.6,4 -3.6,4;"
        " ink.9 -1.6,11 1.6,11 -.4,6"
    )
    act(p, ribbon, -37 - 9j)
    stand(p, posed(HAT, "14,90 24,101 / -6,66 0,56", nod=0.7, cloak="-26,28 -8,22"), -112 + 6j, 46)
    stand(p, posed(TRESSES, "12,76 8,92 / 2,66 10,58", nod=0.7, skirt="tile"), -132 + 5j, 43)
    act(p, "ink2.4 0,0 0,22 / 22,0 22,20; wood2.6. -6,18 40,15 / -6,9 40,7", 112 + 5j)
    act(p, HEN, 112 - 17j, 70, -1)


def stuck_calf(p: Plate) -> None:
    street(p, "clear", 250)
    house(p, 56 - 6j, 1.4, -1, thatched=True)
    p.fill(shape("-16,-22 -4,-20 -6,-32 4,-38 0,-48 6,-58 -2,-64 0,-76 -16,-70"), halo=1)
    shadow(p, -56 - 1j, 130, 7)
    far_legs = f"{hindleg('-88,54 -82,38 -92,22 -90,7', 1.8)}; {foreleg('-44,44 -44,22 -42,7', 1.8)}"
    body = (
        "wood3>2.4>2.4~ -106,70 -120,74 -120,88 -126,96; fold7 -123,92 -130,100 -141,96; wood~ -3,66 -20,72 -38,85"
        " -60,76 -84,76 -98,81 -111,72 -112,54 -110,40 -121,27 -121,27 -124,14 -129,6 -129,6 -118,5 -118,5 -115,14"
        " -111,24 -96,32 -88,40 -72,30 -52,30 -40,32 -33,21 -25,12 -22,5 -22,5 -11,6 -11,6 -17,15 -22,24 -23,34 -3,40"
        " -1,52 -3,66; ink. -129,7 -118,6 -117,0 -132,0 / -22,6 -11,7 -6,0 -22,0; fold2.2 -84,68 -81,52 -89,38 /"
        " -44,72 -48,52 -40,32 / -20,68 -15,54 -17,40 / -12,66 -8,54 -10,42; ink.~ -76,75 -60,75 -54,62 -61,57 -57,48"
        " -68,44 -70,56 -78,62 -76,75 / -106,72 -97,77 -92,66 -98,57 -106,60 -106,72"
    )
    act(p, f"{far_legs}; {body}", 0)
    for x in taper(-86, -44, 22):
        p.flick(lock := P(x, -35 - ((x + 62) / 11) ** 2 + p.shake() * 3), lock + P(-2, p.u(7, 11)), 1, 0.2)
    face = 36 - 42j
    p.fill([face - 2j + rect(p.u(22, 26) + 6 * (n % 2), n * pi / 11) for n in range(22)], halo=1)
    head = (
        "plaster7>6>4>.6~= 10,20 26,21 35,29 32,44; wood.~= 14,16 26,17 37,8 37,8 26,4 15,8; fold3= 19,12 32,9;"
        " wood|~ 0,25 14,24 19,12 16,-2 11,-14 0,-16; plaster.|~ 0,-12 9,-12 13,-20 9,-28 0,-29;"
        " fold3.4= 8,-16 6,-20 3,-20; fold1.4 -8,-24 0,-26 8,-24; ink.~= 7,4 10,10 17,9 16,1 11,-1 7,4;"
        " gleam1.6= 10,3 13,1.6 15,5; chalk@= 12,6.4 .9,.9; fold1= 6,2 5,-5 7,-11;"
        " fold2= 1,24 2,16 0,8 / 4,24 6,17 4,11 / 8,24 10,18 8,13 / 12,23 14,18 13,14"
    )
    act(p, head, face)
    rider = posed(TRESSES, "-18,86 -32,94 / 18,86 32,94", "-16,42 -18,20 / 18,44 20,22", nod=0.2, young=True)
    act(p, rider, face - 9j, 36, -1)
    act(p, "plaster. -3,0 3,1 4,-26 -2,-26; ink1 -3,-4 3,-4 5x.2,-4.6", face + 27 - 21j)
    board = "ink1.6 0,0 26,0 / 0,-8 12,0; line 10,0 10,-4 / 22,0 22,-4; plaster. 6,-4 26,-4 26,-18 6,-18"
    loaf = "thatch~ -7,0 -7,0 -6,5 0,7 6,5 7,0 7,0 -7,0; fold1 -4,5 -2,2 3x3,0"
    act(p, f"{board}; {moved(loaf, 16, -14)}", 107 - 70j)
    for at, turn in zip(shape("30,3 48,6 84,4 14,6 98,-14 22,-18"), (0, 0.2, -0.2, 0.1, 0.9, -0.7), strict=True):
        act(p, moved(loaf, 0, 0, turn), at, 70)
    stand(p, posed(BALD, "14,90 8,102 / -14,88 -8,101", nod=0.4, apron=True), 130 + 6j, 50, -1)
    stand(p, posed(HAT, "14,88 26,96 / -8,66 -2,56", nod=0.5, cloak="-26,28 -8,22"), -170 + 6j, 48)


def _sheer(p: Plate, face: Points, dark: float) -> None:
    """Earth, cut as if with a spade."""
    top = min(z.imag for z in face)
    p.solid(face, p.palette.wood if dark < 0.4 else p.palette.shade, 0.9)

    def tone(z: complex) -> float:
        return dark + (z.imag - top) / 200 + 0.4 * noise(z.real * 0.17 + noise(z.imag * 0.03))

    p.hatch(face, pi / 2, 1.25, 0.45, tone, 26)
    for _ in range(int(abs(face[1] - face[0]) / 9)):
        along = p.u(0.03, 0.97)
        flint = mix(mix(face[0], face[1], along), mix(face[3], face[2], along), p.u(0.15, 0.9))
        stone(p, flint, p.u(3, 7), p.u(2, 4))
    p.pole(p.rough(face[:2], 0.5), 2, 2)
    for t in taper(0, 1, int(abs(face[1] - face[0]) / 5)):
        root = mix(face[0], face[1], t)
        p.flick(root, root + P(p.shake() * 2, p.u(3, 10)), 0.8, p.shake() * 0.4)


def sunken_common(p: Plate) -> None:
    heavens(p, "clear", -108)
    earth(p, -108, paved=False)
    rooftops(p, -106, 0.62)
    for x in (-8, 4, 30, 38, 66, 84):
        stand(p, posed(HAT, "12,70 24,68 / -8,66 -4,56", skirt="ink." * (x % 4 == 0)), P(x, -99), 13, -1)
    _sheer(p, shape("-90,-97 100,-97 84,-20 -90,-20"), 0.08)
    _sheer(p, shape("100,-97 380,43 150,50 84,-20"), 0.55)
    p.hatch(shape("-80,-20 84,-20 92,-12 -80,-14"), 0, 1.2, 0.5, lambda z: 0.3 - (z.imag + 14) / 10)
    tree(p, p.terrain, 76 - 8j, 22)
    washing = "plaster. 6,14 15,13 15,4 6,5 / 30,13 40,14 40,3 30,3; tile. 18,13 27,13 28,9 25,10 25,4 20,4 20,10 17,9"
    act(p, f"ink1.1 0,0 0,17 / 46,0 46,17; line~ 0,16 23,11 46,16; {washing}", 6 + 0j, 80)
    prop(p, "goose", 58 + 3j, 6, -1)
    stand(p, posed(CROPPED, "10,92 14,106 / -12,90 -12,104", nod=0.7, young=True), -40 + 5j, 18, -1)
    brink = shape(f"{-p.half - 4},-70 -66,-70 -68,40 {-p.half - 4},40")
    p.fill(p.rough([z + 4.5 for z in brink], 1.6, 6), halo=1.5)
    _sheer(p, brink, 0.2)
    p.solid(shape(f"{-p.half - 4},-70 -64,-70 -76,-82 -90,-97 {-p.half - 4},-97"), p.earth, 0.6)
    for across in taper(-p.half, -70, 9):
        p.put(tuft(p), P(across, -71 - p.u(0, 9)))
    stand(p, posed(BEARDED, "2,62 16,56 / 0,60 14,52", HAULING, "-2,44 -16,74"), -112 - 73j, 52)
    mother = posed(COIF, "36,32 48,24 / 30,28 44,20", KNEELING, "-4,27 26,42", nod=-0.5, skirt="ink.", apron=True)
    stand(p, mother, -72 - 72j, 58)
    act(
        p,
        "chalk3.4~ 0,-4 1,-20 -1,-38 1,-54; ink1.4~ 0,0 1,-20 -1,-38 1,-48; fold1 1,-48 -1,-53 / 1,-48 3,-53",
        -43 - 84j,
    )
    p.line(shape("-102,-101 -43,-84"), 1)


def sleepwalker(p: Plate) -> None:
    street(p, "night", 166, -50)
    p.hatch(p.strip(-24, p.foot), 0, 1.4, 0.5, lambda z: abs(z + 30) / 190 - 0.3 + 0.1 * p.shake(), 14)
    shadow(p, 84 + 2j, 100, 7)
    p.fill(box(33 - 30j, 66, -62), p.palette.dark)
    p.hatch(box(33 - 30j, 66, -62), 0, 1.3, 0.6, lambda z: 0.3 - (z.imag + 30) / 60)
    act(p, "ink4 -33,26 -33,98 / 33,26 33,98; wood6. -33,87 33,87; ink1.8 36,87 44,87 44,77 51,77", 66 + 2j)
    act(
        p,
        "ink. -42,94 42,94 34,99 -34,99; thatch -45,96 -30,113 30,113 45,96;"
        " ink1.2 16,90 16,84 4x2.2,0; ink1 23,86 23,28",
        66 + 2j,
    )
    p.solid(arc(66 - 29j, 37, 9), p.palette.stone, 1, 1)
    p.fill(arc(66 - 29j, 30, 6))
    girl = posed(
        TRESSES,
        "24,72 37,70 / 22,68 35,64",
        "-6,30 -22,22 / 14,30 16,4",
        "0,50 10,81",
        nod=-0.3,
        skirt="plaster.",
        coat="plaster.",
        young=True,
    )
    act(
        p,
        f"plaster. -2,62 -62,44 -62,41 -12,32; fold1 -60,43 -6,56 / -60,42 -8,46 / -58,42 -12,38; {girl}",
        52 - 20j,
        60,
    )
    drum = [*arc(66 - 28j, 37, 8, pi, 0, 10), *arc(66 - 3j, 37, 8, 0, pi, 10)]
    p.solid(drum, p.palette.stone, 1.1)
    courses(p, drum, 0.9)
    p.hatch(drum, pi / 2, 1.2, 0.5, lambda z: (z.real - 62) / 36, 9)
    helper = posed(HAT, "2,64 16,60 / 0,60 15,54", HAULING, "-2,45 -18,74", cloak="-44,44 -28,28")
    stand(p, helper, -38 + 1j, 80)
    mother = posed(COIF, "6,66 20,64 / 4,63 19,61", HAULING, "0,46 -13,76", nod=0.3, skirt="ink.", apron=True)
    stand(p, mother, -3 + 4j, 80)
    p.fill(arc(-100 - 7j, 17, 15), p.palette.glow)
    rays(p, -100 - 6j, 10, 22, count=19)
    prop(p, "lantern", -100 + 4j, 20)
