"""Small buildings, and whatever else is set up out of doors."""

from functools import partial

from kitgen.crawl.scenes import props
from kitgen.crawl.scenes.geometry import arc, box, opening, shape
from kitgen.crawl.scenes.houses import hearth, house
from kitgen.crawl.scenes.masonry import courses, voussoirs, wall
from kitgen.crawl.scenes.stage import Stage
from kitgen.crawl.scenes.things.sketch import Thing

OTHER_COUNTRIES = (
    ((0, 1, 1.1), "-11,-8 0,-11 11,-6"),
    ((0, 2.6, 0.3), "-11,-12 -4,-24 2,-13 6,-17 11,-10"),
    ((1.9, 1.6, 0.4), "-11,-7 -5,-7 -5,-22 -2.5,-28 0,-22 0,-12 7,-12 7,-7 11,-7"),
)


def _cottage(p: Stage) -> None:
    house(p, 0, 22, 30, 13, p.pick("plain", "timber"), "thatch")
    hearth(p)


def _arch(sky: tuple[float, float, float], land: str, p: Stage) -> None:
    """With some other country in it. `sky` is the angle, gap and width of its hatching."""
    gap = opening(0, 22, 44)
    p.fill([z + 3 for z in opening(0, 32, 49)], halo=0.8)
    p.fill(gap, p.palette.glow)
    p.hatch(gap, *sky)
    p.solid(arc(3 - 31j, 3.4, 3.4), p.palette.glow, 0.7, 0.6)
    p.solid(ground := shape(f"-11,0 {land} 11,0"), p.earth)
    p.hatch(ground, 0.9, 1.3, 0.4, lambda z: z.real / 9 + 0.3, 4)
    for x in (-16, 11):
        p.solid(pier := box(x, 5, -33), p.palette.stone, 0.8)
        courses(p, pier, 0.9)
    voussoirs(p, gap, 5)


def _fence(p: Stage) -> None:
    props.fence(p, shape("-46,0 0,3 46,0"), 17)
    p.reach(shape("-47,-19 47,3"))


WORKS = {
    "cottage": Thing(7.5, "", _cottage),
    "hovel": Thing(
        4.4,
        "",
        "stone 5,13 7.4,13 7.2,18.6 5.2,18.6; ink.6 4.8,18.6 7.6,18.6; line~ 6.2,19 5.4,20.4 7,21.4 9,21.8;"
        " wood# 5,0 12,1.4 12,8.6 8.4,14 5,8; plaster -11,0 5,0 5,8.4 -10.6,8; ink.5 -10.8,0 -10.5,8 2x15.8,0;"
        " ink.35 -10.6,2.6 -3,2.6; ink.35 -10.6,2.6 -8,0; ink -2.6,0 1.4,0 1.4,6.2 -2.4,6; ink -8.4,3.8 -5.4,3.8"
        " -5.4,6 -8.4,6; chalk.25 -6.9,3.8 -6.9,6; thatch~ -13,6.6 -13,6.6 -8,15.4 -8,15.4 0,14.6 8.6,16 8.6,16"
        " 6,6.8 6,6.8 -3,7.6; line -11,7 -9.4,10.4 9x1.9,.05; line -8.6,11.4 -7.2,14.4 8x1.9,0;"
        " ink.8~ -8,15.4 0,14.6 8.6,16; ink.9 8.6,16 13.4,7.6",
    ),
    "tent": Thing(4, "", lambda p: p.put(props.tent(p), 0)),
    "pavilion": Thing(
        6,
        "awning",
        "plaster| 0,12 12,12 13.4,0 0,-.6; tile#= 5,12 8.4,12 9.4,-.2 5.6,-.4; ink| 0,11 1.4,5 4,-.5 0,-.5;"
        " plaster~| 0,23 0,23 4,17 13.4,12 13.4,12 0,11.4; ink= 0,23 2,11.6 5.6,11.7; ink= 1,21 9,11.8 12,12;"
        " tile@. -11.4,11.4 1.6,1.3 8x3.25,0; ink.5 0,23 0,28; ink 0,28 6,27 0,25.4; line= 13,12 19,0",
    ),
    "shrine": Thing(
        2.8,
        "",
        "stone| 0,2.4 9,2.4 9,0 0,0; stone| 0,21 6.6,15 6.6,2.4 0,2.4; ink~| 0,15.4 3.8,13 3.8,4 3.8,4 0,4;"
        " glow~|. 0,10 1.3,6.6 .8,4.6 0,4.6; glow2.2.| 0,22 9,14; ink.7 0,23 0,27; ink.6 -1.5,25.6 1.5,25.6",
    ),
    "granary": Thing(
        4.4,
        "",
        "stone.= 7,0 9.4,0 8.8,5 7.6,5; stone. -1.2,0 1.2,0 .6,5 -.6,5; ink@ -8.2,5.2 2.2,.7 3x8.2,0; wood| 0,16 10,16"
        " 10,6 0,6; line -10,8 10,8 4x0,2; ink| 0,14 2,14 2,7 0,7; thatch| 0,24 6,24 12.6,15 0,15; line -5,23 -9,15.4"
        " 3x3.4,0",
    ),
    "sentry box": Thing(2.6, "", "wood| 0,22 5,17 5,0 0,0; ink~| 0,17 3,15 3,0 3,0 0,0; tile1.6.| 0,22.6 6.6,16.4"),
    "kiln": Thing(
        4,
        "oven",
        "tile~| 0,24 2.6,24 2.6,24 2.6,18 10,12 10.6,0 10.6,0 0,0; ink@ 0,24 2.8,.7; ink.6~ -9.6,9 0,7.6 9.6,9;"
        " ink.6~ -6.6,14.4 0,13.4 6.6,14.4; line -8,5 -5,4.8 2x1,6; line -9,2.6 -6,2.4; line -2,17 1,17;"
        " ink~| 0,6.6 3,6 3,0 3,0 0,0; glow|. 0,3.6 1.5,.3 0,.3",
    ),
    "hive": Thing(
        0.7,
        "skep",
        "thatch~| 0,16 5,15 8,8 8,0 8,0 0,0; ink.3~ -8,2.4 0,1.4 8,2.4 3x0,2.4; ink.3~ -7.2,9.6 0,8.6 7.2,9.6;"
        " ink.3~ -6.2,12 0,11 6.2,12; ink.3~ -4.6,14 0,13.2 4.6,14; ink~| 0,4.4 1.8,4 1.8,0 1.8,0 0,0;"
        " stone|. 0,0 9.4,0 9.4,-1.2 0,-1.2",
    ),
    "chimney": Thing(
        3,
        "",
        "ink 2,0 6.4,1 4.4,25 2,25; tile -4.6,0 3.6,0 2.6,23 3.2,23 3.2,25 -3.6,25 -3.6,23 -3,23; line -3.6,8 2.8,8"
        " 6x0,2.6; line -1,8 -1,10.6 3x.6,5.2; line~ 0,25.4 -1,28 3,29 3,32; line~ 1.6,25.4 2,27.4 5,28.4 6,31",
    ),
    "well": Thing(
        2.5,
        "",
        "wood1.3.= 7,6 7,19; stone| 0,7 9,7 9,0 0,-1; line -9,2.4 0,1.4 9,2.4 2x0,2.2; line -5,0 -5,2 4x3.4,0;"
        " stone@. 0,7 9,1.8; ink@ 0,7 7,1.1; ink1.2 -7,15 10,15 10,12.6; line 0,15 0,11; ink| 0,11.4 1.6,11.4 1.2,8.6"
        " 0,8.6; thatch|# 0,23 6,23 10,17.6 0,17.6",
    ),
    "pump": Thing(
        1.5,
        "",
        "stone -5,0 12,0 12,4 -5,4; ink3 0,4 0,18; ink@ 0,18.6 2,1.4; ink1.2~ 0,13 6,14 6,10; ink.8~ 0,18 -5,19 -8,9",
    ),
    "pipe": Thing(
        1.2,
        "vent",
        "tile3.4~ 0,0 0,10 1,14 6,14; ink@ 6.4,14 1.4,2.6; ink.7 -2,4 2,4 2x0,4; stone~ -6,0 -3,2.4 3,2.4 6,0",
    ),
    "cross": Thing(
        3,
        "",
        "stone| 0,2 7,2 7,0 0,0; stone| 0,4 4.6,4 4.6,2 0,2; ink.9@ 0,20 3.2,3.2; stone| 0,26 1.2,26 1.2,21.2 5,21.2"
        " 5,18.8 1.2,18.8 1.6,4 0,4",
    ),
    "milestone": Thing(
        0.9,
        "",
        "ink~| 0,15 7,14 7,0 7,0 0,0; stone~ -6.6,0 -6.6,0 -6.6,14 -1,15.4 4.6,14 4.6,0 4.6,0; ink.7 -4,7 -2,11;"
        " ink.7 -4,11 -2,7; ink.7 -.9,7 -.9,11; ink.7 .2,7 2.2,11; ink.7 .2,11 2.2,7; line -4.4,4.6 2.4,4.6",
    ),
    "grave": Thing(0.9, "headstone, tombstone", lambda p: p.put(props.headstone(p), 0)),
    "gallows": Thing(
        4.4,
        "",
        "wood1.8. -6,0 -6,28; wood1.7. -7.6,27.4 9,27.4; wood1.1. -6,20.6 1,27; ink.5 7,27 7,19; ink.55@ 7,16.8"
        " 1.3,2.2; wood# -10,0 11,0 11,3 -10,3",
    ),
    "sign": Thing(
        1.6,
        "board, notice",
        "ink1.3 0,0 .4,19; wood. -8,10 8,10.6 8,18.6 -8,18; ink.8 -6,16 -1,16.2; ink.8 .6,16.2 6,16.4; ink.6 -5,13"
        " 5,13.4",
    ),
    "manhole": Thing(
        2,
        "",
        "plaster@. 0,3 13,3.6; ink@ 0,3 10.6,2.6; wood1.1. -4,1.4 -2,20; wood1.1. 2,1.4 4,20; ink.7 -3.4,7 2.6,7"
        " 4x.38,3.6; chalk.6 -3.8,3.4 2.2,3.4",
    ),
    "niche": Thing(0.25, "pigeonhole", "ink~| 0,8 3,7.4 3,0 3,0 0,0"),
    "stake": Thing(1.3, "stick, post, pole", "plaster|. 0,20 .9,19 .9,0 0,0; ink1 -.9,16 .9,16"),
    "fence": Thing(8, "paddock", _fence),
    "wall": Thing(8, "", lambda p: wall(p, -45 + 0j, 45 + 2j, 24, "flat")),
    "gate": Thing(
        2.4,
        "",
        "wood1.1. -12,2.6 12,2.6 5x0,3.4; wood1.1. -12,2.6 12,16; wood1.3.= 11,1.4 11,17.6; wood2.6= 13.4,0 13.4,21;"
        " ink@= 13.4,21 1.4,.7",
    ),
    "oak gate": Thing(
        5,
        "",
        "stone| 0,25 2,25 2,23 5,23 5,25 8,25 8,23 11,23 11,25 14,25 14,0 0,0; line= 9.6,4 14,4 6x0,3; ink~| 0,20.6"
        " 9,19 9,0 9,0 0,0; wood~= .3,19.4 .3,19.4 8,18 8,.2 8,.2 .3,.2 .3,.2; line= 2.2,0 2.2,17 3x2,0; ink.9 -8,4"
        " 8,4 2x0,9; ink.6@= 2,8.6 1,1",
    ),
    "door": Thing(
        2.2,
        "",
        "ink| 0,21 6.4,21 6.4,0 0,0; wood -4.6,0 3.4,.4 3.4,19 -4.6,19.4; line -2.6,0 -2.6,19 3x2,0; ink.8 -4.6,4 1,4"
        " 2x0,11; ink@ 2,9.6 .7,.7; wood1.6.= 5.8,0 5.8,21; wood1.8. -7.6,21 7.6,21",
    ),
    "arch": Thing(4, "", tuple(partial(_arch, *view) for view in OTHER_COUNTRIES)),
    "stile": Thing(
        1.4,
        "",
        "wood1.6.= 6,0 6,20; wood1.3. -8,6 8,6 3x0,5.4; wood1.2. -3,0 -3,4; wood1.2. 3,-1 3,8; wood1.8. -7,3 7,9",
    ),
    "screen": Thing(
        2.8,
        "backcloth",
        "plaster. -9,2 9,2 9,22 -9,22; ink.8 -9,0 -9,22 9,22 9,0; ink -8,10 -4,18 -1,13 2,16 8,9 2,13 -1,10 -4,14;"
        " line~ 1,10 -4,7 4,5 -2,2.6; line@ 5,19 1.4,1.4",
    ),
    "swing": Thing(
        3,
        "",
        "wood1.3.= 9,24 13,0; wood1.3.= 9,24 7,1; wood1.5. -11,23.6 11,23.6; line= 3,23 3,6; ink1.1 -4,6 4,6",
    ),
    "clock": Thing(
        4,
        "",
        "stone| 0,31 7.6,23 7.6,0 0,0; tile1.6.| 0,31.6 9,22.4; ink@ 0,17 6.6,6.6; plaster@. 0,17 5.6,5.6;"
        " ink.7 -2.6,19 0,17 1.6,21.4; ink@= 4.6,17 .4,.4 3.2,20.2 .3,.3 3.2,13.8 .3,.3 0,12.4 .4,.4 0,21.6 .4,.4;"
        " ink~| 0,7 2.4,6.4 2.4,0 2.4,0 0,0",
    ),
    "block": Thing(0.6, "brick", "stone. -7,0 4,0 4,7 -7,7; stone. -7,7 4,7 7,9 -4,9; ink 4,0 7,2 7,9 4,7"),
    "plank": Thing(
        2, "spar", "wood. -15,0 14,0 14,2.6 -15,2.6; ink 14,0 16,1 16,3.4 14,2.6; line -11,1.2 4,1.4", swims=True
    ),
    "log": Thing(
        1.6,
        "roller",
        "wood# -10,0 10,2.6 11.6,5 10,8 -10,6; plaster@. -10,3 2.4,3; line@ -10,3 1,1.3",
    ),
    "haystack": Thing(
        3.4,
        "rick",
        "ink.5 0,20 .4,24; thatch~| 0,21.6 0,21.6 5,17 11,9 11,9 9.6,8.4 8.4,0 8.4,0 0,-.4; ink.6~ -10.4,8.8 0,7"
        " 10.4,8.8; line= .4,20 3,8; line= 1.6,18 6.6,8.6; line -7,7 -6.4,.6 6x2.2,0",
    ),
    "disc": Thing(
        0.8, "", "ink@ 0,2.4 9,3; glow@. 0,3 8,2.4; line -4,2.4 -1,4 2x3,0; line 0,7 0,12; line= 5,6.6 7.6,11"
    ),
}
