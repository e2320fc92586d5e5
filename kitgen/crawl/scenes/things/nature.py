"""What grows, lies about or is left behind."""

from math import pi

from kitgen.crawl.scenes import plants, props, rocks, specimens, water
from kitgen.crawl.scenes.geometry import P, arc, shape, smooth, taper
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.sketch import Thing

PALM = "-3.6,0 3,0 3.2,4 5,8 5,11 -4.2,11 -4.6,6"


def _heap(p: Stage) -> None:
    crest = p.rough(smooth(shape("-50,0 -26,-18 -6,-42 6,-40 28,-18 54,0"), 1), 1)
    p.fill([*crest, 3j], p.palette.shade, 0.9)
    p.line(crest, 1.3)
    p.hatch(crest, 0.9, 1.4, 0.7, lambda z: 0.35 + z.real / 34, 3.5)
    for t in taper(0.2, 1, 12):
        rocks.stone(p, P(p.shake() * 42 * t, 41 * t - 38), p.u(4, 8), p.u(3, 4), True)


def _web(p: Stage) -> None:
    for ray in (rim := arc(-14j, 16, 14, steps=9)):
        p.pole([-14j, ray], 1.6, 1.6, p.palette.plaster)
        p.line([-14j, ray], 0.4)
    for share in taper(0.25, 0.9, 5):
        p.line([-14j + (z + 14j) * share for z in rim], 0.35)


def _pool(p: Stage) -> None:
    for z in water.pool(p, -8j, 38, 8, 0.8)[::8]:
        p.put(plants.reeds(p), z + 1j, 0.9)


def _hole(p: Stage) -> None:
    p.solid(p.rough(arc(-4j, 17, 5), 0.7), p.earth, 0.8, 0.6)
    p.fill(rim := p.rough(arc(-4j, 13.5, 3.6), 0.5))
    for z in arc(-4j, 12, 3.2, pi * 1.1, pi * 1.9, 9):
        p.flick(z, z + 2.6j, 0.6, 0, p.earth)
    p.line([z + 2j for z in rim[:10]], 0.4, 0.2)


def _tree(p: Stage) -> None:
    if p.palette.bare:
        plants.plant(p, "snag", 0, 70)
    else:
        p.put(specimens.oak(p), 0)


def _cairn(p: Stage) -> None:
    for tier in range(5, 0, -1):
        for place in range(6 - tier):
            at = P((place - (5 - tier) / 2) * 6.4 + p.shake(), (1 - tier) * 5.2 + p.shake() * 0.6)
            rocks.stone(p, at, p.u(8, 11), p.u(6, 8), True)


def _pinnacle(p: Stage) -> None:
    for x, width, height in ((-15, 17, 40), (16, 16, 30), (0, 24, 66), (-22, 14, 13), (12, 20, 12)):
        rocks.rock(p, x + p.shake(), width, height * p.u(0.85, 1), black=True)


def _mound(p: Stage) -> None:
    rocks.mound(p, 0, 60, 30, p.earth, grass=14)


NATURE = {
    "tree": Thing(7, "oak", _tree),
    "fir": Thing(3, "spruce, pine", lambda p: plants.plant(p, "fir", 0, 30)),
    "mound": Thing(12, "", _mound),
    "pinnacle": Thing(12, "", _pinnacle),
    "cairn": Thing(1.9, "", _cairn),
    "stump": Thing(
        0.8,
        "",
        "wood -18,0 -11,5 -9,20 -6,27 -4,21 0,24 3,19 8,22 9,7 19,0 8,1 2,-2 -5,1; ink. 3,19 8,22 9,7 19,0 8,1 4,5;"
        " fold1.2 -6,20 -6,9 -11,2 / -2,19 -2,8 -3,1 / 1,16 1,8 2,-1",
    ),
    "cactus": Thing(
        1.9,
        "cacti",
        "leaf2.8~ 0,7 6,7 6,11 6,16; leaf2.6~ 0,10 -5.6,10 -5.6,13 -5.6,17.6; leaf~| 0,23 2.4,22 2.2,0 2.2,0 0,0;"
        " line -.6,1 -.6,21",
    ),
    "seedling": Thing(
        0.3, "herb, rosette", "fold2 0,0 -4,4 -9,3 / 0,0 -2,7 -6,9 / 0,0 0,7 1.6,12 / 0,0 3,6 7,8 / 0,0 5,3 9,1.6"
    ),
    "flower": Thing(
        0.3,
        "primrose, flax, rose",
        "fold.7 0,0 1.4,6 0,13 / 0,0 -2,5 -5,9 / 0,0 4,4 5.4,9; fold1.6 0,0 -4,3 -7,2 / 0,0 4,2 7,1; water@. 0,13"
        " 2,1.6 -5,9.4 1.7,1.4 5.4,9.4 1.6,1.3; ink@ 0,13 .6,.5 -5,9.4 .5,.4 5.4,9.4 .5,.4",
    ),
    "corn": Thing(
        1.2,
        "wheat, barley",
        "fold.5 -4,0 -4,9 -7,17 4x2.6,.3; fold1.7 -6,14 -7.6,18 -10,19.6 4x2.8,.5; fold.8 -3,2 -6,8 -9,7 / 2,2 5,9 8,8",
    ),
    "sheaf": Thing(
        1.4,
        "",
        "thatch~ -3,22 -12,34 -13,42 -6,45 0,48 7,45 14,41 11,33 3,22 12,0 12,0 0,-1 -13,0 -13,0; ink. 3,22 12,0"
        " 6,-.6; ink.~ 2,23 11,33 13,41 7,34; fold1 -1,24 -5,34 -9,43 / 0,24 -1,36 -1,46 / 1,24 4,35 5,45 / -2,20"
        " -5,10 -8,0 / 0,20 -1,10 -2,0 / 1,20 3,10 3,0; fold2.2 -10,39 -17,40 -19,35 / -6,43 -10,49 / 1,45 1,52 / 7,43"
        " 12,48 / 11,39 18,39 19,34; ink2.4 -4,22 4,22",
    ),
    "mushroom": Thing(
        0.3,
        "toadstool",
        "plaster~ -2,16 -3,6 -5,0 -5,0 3,0 3,0 1,7 2,16; ink.~ -13,14 0,17 13,16 6,11.6 -6,11; tile~ -14,14 -14,14"
        " -9,22 0,25 9,23 14,16 14,16 0,14; plaster~ 8,7 8,0 11,0 10.4,7; ink.~ 4,6 6,11 11,12 15,6 10,5",
    ),
    "crystal": Thing(
        0.6,
        "",
        "glow# 1,0 7,9 9.4,9.6 9.6,6.6 5,0; glow. -2,0 -7,7 -9,7.4 -8.6,4.6 -5,0; glow. -2.6,0 -3,12 0,16 2.6,12 2.4,0;"
        " ink .6,0 .6,12 0,16 2.6,12 2.4,0",
    ),
    "boulder": Thing(1.5, "", lambda p: rocks.rock(p, 0, 46, 36, 1.1, black=True)),
    "heap": Thing(5.5, "mound", _heap),
    "pool": Thing(7, "pond", _pool),
    "hole": Thing(2.2, "hollow, pit", _hole),
    "flame": Thing(
        0.7,
        "fire, blaze",
        "glow~. -3,0 -6,4 -4,10 -4,10 -2.6,7 -1,12 1,17 1,17 2.4,9 4.6,12 4.6,12 6,4 3,0; ink~ -1.6,0 -2.6,3 .4,8 .4,8"
        " 2.6,3 1.6,0",
    ),
    "nest": Thing(0.3, "", "wood~# -5,6 -5,6 5,6 5,6 3,0 -3,0; ink@ 0,5.4 2.6,1.3"),
    "web": Thing(1.6, "cobweb, floss", _web),
    "skull": Thing(
        0.2,
        "",
        "plaster~ -14,14 -24,20 -27,36 -20,50 -2,55 15,50 22,39 22,33 20,29 24,21 20,17 20,8 20,8 2,7 0,14 -8,16;"
        " ink.~ -4,33 2,36 9,33 9,26 3,23 -3,26 -4,33; ink.~ 15,33 18,35 21,32 20,26 16,26 15,33; ink. 13,27 17,18"
        " 13.4,19 10,17.6; ink.~ -17,26 -10,21 -2,19 1,14 -8,15 -14,15; fold1.4 -8,42 -11,33 -7,24 / -6,37 2,39 11,36;"
        " line -6,54 -4,49 -7,46 -5,43 / -26,38 -20,36 -18,39 -14,36; ink. 1,10 20,11 19,4 0,4; plaster. 2,12 5,12"
        " 4.6,6.6 2.4,6.6 5x3.6,.1; plaster~ -12,15 -12,4 -4,0 16,0 20,2 19,5 0,5 -6,9 -7,15",
    ),
    "horned skull": Thing(
        0.7,
        "",
        "plaster2.8>.3~= 4,15 11,14.6 14,19 11,23; plaster~| 0,17.6 5.6,17 6.6,11 4,8 3.2,0 0,0; ink~= 2.2,12 4.6,13.4"
        " 5.6,10.6 3,9.4; ink~| 0,7 1.6,3 1,1.4 0,2; line 0,17 .5,14 -.3,12 0,9; ink.3 -2,0 -2,1.2 5x1,0",
    ),
    "ribcage": Thing(4, "", lambda p: p.put(props.ribcage(p), 0)),
    "antler": Thing(
        0.8,
        "",
        "plaster1.4>.4~.= 0,0 7,4 10,10 8,17; plaster1>.3.= 3.6,2.4 3,8; plaster1>.3.= 7.4,6 13,8; plaster1>.3.= 9,11"
        " 5,14; plaster1>.3.= 9,12 13,16",
    ),
    "hand": Thing(
        0.25,
        "handprint",
        "ink1.8 -3.2,9 -4,16.6; ink1.8 -.8,9 -1,19; ink1.8 1.6,9 2,18.4; ink1.7 3.9,9 5,15.4; ink2.2>1.7 -3,4.6 -8,10;"
        f" ink {PALM}",
    ),
    "footprint": Thing(0.2, "", "ink~ -2,0 -2,5 -3.4,10 2,11 2.6,7 .6,4 1.6,0; ink@ -2.4,12.4 1,1.2 4x1.6,-.3"),
    "bronze hand": Thing(
        2,
        "",
        "stone7>6.6>5~ 12,34 19,47 19,58; stone8>7.4>5.6~ 5,36 10,55 7,69; stone8.4>7.6>5.6~ -3,36 -1,58 -5,73;"
        " stone8>7.4>5.6~ -10,35 -13,54 -17,66; stone~ -11,0 -11,0 10,0 10,0 9,13 16,27 16,39 2,42 -14,41 -15,34"
        " -17,29 -22,35 -26,44 -31,42 -28,30 -21,18 -11,10; fold1.6 -14,33 -5,27 -4,15 / -10,36 2,32 14,33 / -9,8"
        " 0,6.6 9,8; fold1 -16,52 -10,54 / -5,55 1,55 / 5,53 12,52 / 15,47 21,45 / 0,28 6,24 9,17",
    ),
    "head": Thing(
        2,
        "",
        "stone -20,0 -21,14 -27,30 -26,52 22,54 25,42 24,30 22,16 17,6 16,0; ink. 19,53 22,54 25,42 24,30 22,16 17,6"
        " 16,0 8,0 14,9 18,22 20,34; stone -27,50 -30,68 -22,61 -16,72 -9,62 -1,72 5,61 9,63 12,58 19,62 24,68 23,51"
        " -2,47; fold2.4 -27,50 -2,45.6 23,51; fold1.2 -28,56 -2,53 23,57; line -12,47 -15,55 -13,60 / 14,30 10,24"
        " 12,19; ink.~ -22,38 -14,43 -6,40 -5,34 -11,37 -18,35; ink.~ 1,40 9,43 18,39 15,34 8,36 3,33; fold1.4 -20,33"
        " -14,31 -8,33 / 4,32 10,30.6 16,33; ink. 0,40 2,32 5,23 1,20 -3,19 -8,21.6 -2,22 0,24; fold1.2 -5,34 -6,27"
        " -9,22 / -11,24 -15,18 -14,12 / 7,23 11,17 10,11; ink.~ -12,12 -6,16 -2,15 2,16 8,12 2,11 -5,11; fold2 -7,8"
        " -2,6.6 4,8; stone~ -26,40 -31,40 -31,30 -27,22 -24,24; fold1.6 -28,37 -28,28",
    ),
    "bear skull": Thing(
        0.4,
        "",
        "ink~| 0,15 9,14.4 11,6 10.6,-1 10.6,-1 0,-1;"
        " chalk~ -8.6,4.6 -9,9 -5,12 0,11.8 2.6,9 8,7.8 9.2,5.2 9,4.6 2,4.4 -3,4.6 -6,3.6 -8.6,4.6;"
        " chalk~ -5,3.6 -4.4,.4 0,.2 7,0 8,1.4 1,1.8 -2,3.4 -5,3.6; chalk 6.2,5 8,5 6.8,1.8; chalk 4.4,1 5.6,1 5.4,3.4;"
        " chalk 0,4.8 1.1,4.8 .6,3.2 3x1.4,0; ink@. .2,8.2 1.8,1.6; ink. 7,8.2 9.6,7.6 8.8,5.8;"
        " ink.~ -1.6,6.8 -4.6,8.2 -6.6,6 -3.6,5.6 -1.6,6.8; line -3,11.6 -3.6,10.2 -3,9.2",
    ),
}
