"""What is drawn in each kind of room. Each is about 20 points across, round its origin."""

from functools import cache

from kitgen.draw.drawing import BLACK, WHITE, Drawing
from kitgen.games.solitaire.art.ink import Inks, outline

# Layers from the back, each a paint and an outline.
MONSTERS = [
    "white M-5 3 -12 6 -6 -2 Z M5 3 12 6 6 -2 Z; white M-6 1 Q-6 8 0 8 6 8 6 1 6 -7 0 -8 -6 -7 -6 1 Z;"
    "line M-4.5 3.8 -1 2 M4.5 3.8 1 2 M0 1 -1 -1.5 .6 -1.5 M-3.6 -3.2 Q0 -6 3.6 -3.2 M-2 -4.3 -1.8 -2.6 M2 -4.3 1.8 -2.6"
    " M-1 8 -2 9.5 M1 8 1.5 9.8; dark O-2.7 1.3 .8 O2.7 1.3 .8",
    "line M-10 -7 10 5 M10 -7 -10 5 O-10 -7 .9 O10 -7 .9 O-10 5 .9 O10 5 .9;"
    "white M-3.6 -7.5 L-3.6 -3.5 Q-6.5 -2.5 -6.5 2 -6.5 8.5 0 8.5 6.5 8.5 6.5 2 6.5 -2.5 3.6 -3.5 L3.6 -7.5 Z;"
    "dark O-2.7 1.4 1.7 O2.7 1.4 1.7 M0 -.8 -.8 -2.8 .8 -2.8 Z; line M-1.2 -5 -1.2 -7.5 M1.2 -5 1.2 -7.5",
    "red M0 -9 -8 -6 -11 4 0 -2 11 4 8 -6 Z; white M-5 3 Q-5 -5 0 -7.5 5 -5 5 3 5 8.5 0 8.5 -5 8.5 -5 3 Z;"
    "dark M-5 3 Q-5 8.5 0 8.5 5 8.5 5 3 L3.2 6 0 3.4 -3.2 6 Z O-2.1 1 .5 O2.1 1 .5;"
    "line M-2.6 -2.6 2.6 -2.6 M-2 -2.6 -1.5 -4.8 -1 -2.6 M2 -2.6 1.5 -4.8 1 -2.6",
    "red M-5 3 Q-10 5 -7.5 10 -6.5 6 -2.5 5.5 Z M5 3 Q10 5 7.5 10 6.5 6 2.5 5.5 Z;"
    "white M-5.5 1 Q-5.5 6.5 0 6.5 5.5 6.5 5.5 1 5 -4 0 -7 -5 -4 -5.5 1 Z;"
    "dark M-4 2.6 -1 .8 -3.2 .6 Z M4 2.6 1 .8 3.2 .6 Z M-1.4 -6 0 -9.5 1.4 -6 Z; line M-3 -2 Q0 -5 3 -2",
    "red M0 5 3 9.5 4 5 8.5 7 7 2.5 11 2 8 -1.5 11 -4 7 -5 Z;"
    "white M0 -8.5 L0 -3.5 -9 -2 Q-11 0 -9 2 L-2 5 Q7 7 8 -8.5 Z; dark O-.5 2.4 .9;"
    "line M-10 -.3 0 -1 M-10 -.5 -12 -3 -14 -3 M-12 -3 -12 -5 M0 -5.5 4 -5.5",
]
BEASTS = [
    "line M8 -3 Q14 -3 12 2 10 6 13 7 M-3 -4 -5 -6.5 M5 -4 3 -6.5 6 -6.5 M-11 -1 -13 2 M-11 -2 -13 -4.5;"
    "white M-12 -1.5 L-5 3 Q1 8 6 4.5 10 1 8 -4 L-4 -4 Z; white O-4.5 4 2; dark O-7.3 0 .5 O-12 -1.5 .6;"
    "line M0 3 2 1.5 M3 3 5 1 M1 0 3 -1.5",
    "white O-5.6 6 2.6 O5.6 6 2.6; white O0 0 7.6; white O0 -3.2 3.6; dark O0 -2 1.2 O3.1 2.2 1.3;"
    "line M-4.4 3.5 -1.8 .9 M-4.4 .9 -1.8 3.5 M-2 -4.8 2 -4.8 M0 7.4 1 4.4 M-.7 6.4 1.4 6.8 M-.3 5 1.8 5.5",
    "dark M0 -6 Q-2 -1 -5 -4 -6 0 -9.5 -2 -10 2 -14 2 -10 8 -5 7 -4 3 -2 3 L-2 7 -.8 5 .8 5 2 7 2 3"
    " Q4 3 5 7 10 8 14 2 10 2 9.5 -2 6 0 5 -4 2 -1 0 -6 Z; white O-1 3 .9 O1 3 .9",
    "white M1 -8 L0 -4 -7 -5 -7.5 -3.5 -2 -1 -10 -.5 -10.5 2.5 -4 4 -1 6 1 10 3 6 5.5 9 Q8 2 9 -8 Z;"
    "dark O-10 2 .8 M-3 3 .4 4 -.6 2.2 Z; red M.4 -5.6 8.6 -4 8.8 -6 .8 -7.6 Z; line M-8 -.7 -7.4 -2 -6.6 -.8",
    "line M3 -3 Q12 -8 11 1 M-1 -4 -2 -8 -4 -8 M2 -4 2 -8 0 -8; dark M11 4 9.3 0 12.7 .4 Z;"
    "white M-2 -1 0 9 9 7 Q5 5 7 2 3 2 3 -2 Z; line M0 9 3 -1 M0 9 7 2;"
    "white M-12 3 L-8 6 -5 8 -6 5 Q-4 -1 0 -1 4 -1 5 -4 -6 -7 -8 2.5 Z; dark O-8 4.3 .4",
]
CROWN = "gold M-5 0 -6.5 6 -3 3 0 7 3 3 6.5 6 5 0 Z"
EMBLEMS = {
    "trap": [
        "white R-11 -7.5 22 15; line R-9.5 -6 19 12; dark M-8.5 -6 -6.8 3 -5 -6 Z M-4 -6 -2.2 4.5 -.5 -6 Z"
        " M.5 -6 2.2 2.5 4 -6 Z M5 -6 6.8 4 8.5 -6 Z",
        "white M-11 -4 Q-12 6 -3 8 L-6 4.5 -3.5 4 -7.5 1.5 -4.5 .2 -8 -1.5 -4 -4 Z"
        " M11 -4 Q12 6 3 8 L6 4.5 3.5 4 7.5 1.5 4.5 .2 8 -1.5 4 -4 Z; dark R-12 -6.5 24 2 R-2 -4 4 1.2",
    ],
    "key": [
        "gold M-3 1.1 11 1.1 11 -5 8.8 -5 8.8 -3 7.2 -3 7.2 -5 5 -5 5 -1.1 -3 -1.1 Z; gold O-7 0 4.8; white O-7 0 2.2"
    ],
    "gold": [
        "white M-9 0 Q-9 7 -5 7 L5 7 Q9 7 9 0 Z; white R-9 -7 18 7; gold R-6.4 -7 2 14 R4.4 -7 2 14 R-1.6 -2.6 3.2 4.4;"
        "line M-12 5 -14 6.5 M12 5 14 6.5 M12 1 14.5 1 M-12 1 -14.5 1",
        "white M-5 4 Q-13 -7.5 -3 -7.5 7 -7.5 -1 4 L1 8 -3 7 -7 8 Z; line M-6 4 0 4 M-6 -1 Q-7.5 -4 -5 -5.5;"
        "gold R4 -7.5 7 2 R4.5 -5.5 7 2 R3.8 -3.5 7 2 R4.3 -1.5 7 2 O-11 -5.5 2",
    ],
    "room": [
        "white O-10 5 1.8 O0 5 1.8 O10 5 1.8 O-10 -5 1.8 O0 -5 1.8; line M8 -6 9 -4 11 -5 10 -7 Z M12.5 -4 13 -3",
        "white M-7 -7 7 -3.5 7.5 -5.5 -6.5 -9 Z; white M7 -7 -7 -3.5 -7.5 -5.5 6.5 -9 Z;"
        "gold M-3 -3.5 Q-6 1 -2 4 -2 2 -.5 1.5 -1 6 2 8 1.5 4 4 1.5 5 -2 3 -3.5 Z",
        "white O-8 3.5 3.6 O-7 -4 3.6 R1 -7 9 9; line O-8 3.5 2.2 O-7 -4 2.2 M1 -7 10 2 M1 2 10 -7",
        "white O-6.5 0 1.7 O6.5 0 1.7 O-2.5 6.5 1.7 O3 -6.5 1.7; white R-9 -3.5 18 7; line M-9 -1.2 9 -1.2 M-9 1.2 9 1.2",
    ],
    "corridor": ["line M-12 1 -10 1.5 M-7 -1.5 -5 -1 M-2 1.2 0 1.6 M3 -1.5 5 -1 M8 1 10 1.5"],
    "stairs": [
        "white R-12 -8.5 24 17; line M-12 6 12 6 M-10.5 3.4 10.5 3.4 M-9 1 9 1 M-7.5 -1.1 7.5 -1.1 M-6.4 -3 6.4 -3"
        " M-5.2 -4.6 5.2 -4.6 M-4.4 -6 4.4 -6; dark M-12 7 -12 -8.5 12 -8.5 12 7 3.5 -7.3 -3.5 -7.3 Z"
    ],
    "escape": [
        "gold M-5.5 -6 Q-5.5 0 0 0 5.5 0 5.5 -6 Z; line M-14 -6 14 -6 M-8 -3.5 -13 -2 M8 -3.5 13 -2 M-6 0 -10 4"
        " M6 0 10 4 M-2.5 2 -4 7 M2.5 2 4 7"
    ],
}
HERO = (
    "line M-1.5 6 -3.5 0 -1.5 0 M1.5 6 3.5 0 5.5 0 M1 13 7 12 7 11 M-7 7 -3 11; white R-7 10 4 6;"
    "red M-5 5 Q-4 13 -1.5 16.5 L2 16.5 Q3.5 11 3.5 5.5 Z; white O.6 18.6 2.4; dark M-3.4 19.4 4.6 20.4 2 21 -1.5 25 -1.5 20.5 Z;"
    "gold R5.5 7 3 4; line M10.5 9 13 9 M10 12 12 13.5 M10 6 12 4.5"
)


@cache
def figure(layers: str, inks: Inks) -> Drawing:
    drawing = Drawing()
    fills = {"white": WHITE, "dark": BLACK, "gold": inks.gold, "red": inks.accent, "leaf": inks.leaf, "line": None}
    for layer in layers.split(";"):
        paint, notation = layer.split(maxsplit=1)
        drawing.shape(outline(notation), fill=fills[paint], stroke=BLACK, width=0.4 if paint == "dark" else 0.7)
    return drawing


@cache
def _boss(level: int, inks: Inks) -> Drawing:
    """The level's beast or monster, crowned, between two swords."""
    drawing, is_beast = Drawing(), level not in (2, 3)
    sword = figure("white M-1 -4 -1 6 0 8.5 1 6 1 -4 Z; line M-3 -4 3 -4 M0 -4 0 -7.5 O0 -8 .7", inks)
    for x in (-17, 17):
        drawing.place(sword, x, 0)
    drawing.place(figure((BEASTS if is_beast else MONSTERS)[level - 1], inks), 0, 3, scale=0.85)
    drawing.place(figure(CROWN, inks), 0, -4.5, scale=0.8)
    return drawing


def emblem(kind: str, level: int, variant: int, inks: Inks) -> Drawing:
    if kind == "boss":
        return _boss(level, inks)
    if kind in ("monster", "beast"):
        return figure((MONSTERS if kind == "monster" else BEASTS)[level - 1], inks)
    return figure(EMBLEMS[kind][variant % len(EMBLEMS[kind])], inks)
