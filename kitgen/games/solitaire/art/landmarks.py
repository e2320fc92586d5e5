"""The buildings that stand over the delves, up to 100 units tall, with the door at the origin."""

from functools import cache

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.games.solitaire.art.emblems import figure
from kitgen.games.solitaire.art.ink import Inks, outline

DOOR = "white M-8.5 0 L-8.5 11 Q-8.5 20 0 20 8.5 20 8.5 11 L8.5 0 Z; dark M-5.5 0 L-5.5 11 Q-5.5 17 0 17 5.5 17 5.5 11 L5.5 0 Z"
# Layers from the back. Beside the paints of a figure there are the textures `stone`, `thatch` and `bark`.
LANDMARKS = {
    "bakehouse": "stone R22 30 11 38; white R20 68 15 3; stone R-40 0 80 32; thatch M-47 30 -30 58 18 58 18 50 36 50 47 30 Z;"
    "gold R-31 11 13 11 R18 11 13 11 R-10 38 9 9; line M-24.5 11 -24.5 22 M-31 16.5 -18 16.5 M24.5 11 24.5 22 M18 16.5 31 16.5"
    " M-5.5 38 -5.5 47 M-40 26 -58 26 M-55 26 -55 23 M-47 26 -47 23 M27 74 Q20 80 29 84 38 88 33 95 M31 74 Q36 79 42 80 50 82 48 89;"
    f"white R-57 13 12 10; line O-51 18 2.6; white R43 0 10 13; line M43 3 53 3 M43 10 53 10; {DOOR}",
    "lighthouse": "stone M-18 0 -10 70 10 70 18 0 Z; red M-14.8 28 -13.8 37 13.8 41 14.5 32 Z M-12.3 50 -11.4 58 11 62 11.9 54 Z;"
    "gold R-7 73 14 13; white R-15 70 30 3; thatch M-10 86 0 97 10 86 Z; line M-2.4 73 -2.4 86 M2.4 73 2.4 86 M-14 73 -14 78 14 78 14 73"
    " M-18 82 -62 92 M-18 79 -70 79 M-18 76 -62 66 M18 82 62 92 M18 79 70 79 M18 76 62 66;"
    f"thatch M28 9 Q32 0 40 0 L56 0 Q63 3 65 11 Z; {DOOR}",
    "belfry": "stone R14 0 42 22; thatch M14 21 14 38 50 38 60 21 Z; stone R-17 0 34 60; thatch M-21 60 Q-6 68 0 94 6 68 21 60 Z;"
    "dark M-9 33 L-9 47 Q-9 56 0 56 9 56 9 47 L9 33 Z R27 7 4 9 R42 7 4 9; gold M-6.5 38 Q-4 41 -4 46 -4 51 0 51 4 51 4 46 4 41 6.5 38 Z;"
    f"line M0 94 0 101 M-5 98 5 98; white M-36 0 L-37 9 Q-33 14 -29 9 L-29 0 Z M-50 0 L-49 7 Q-45 11 -42 6 L-43 0 Z; {DOOR}",
    "well": "bark R-27 20 5 44 R22 20 5 44; white R-22 45 44 5; thatch M-38 60 -22 84 22 84 38 60 Z; line M27 47.5 35 47.5 35 38 42 38"
    " M0 45 0 39 M-3 45 -2 50 M0 45 1 50 M3 45 4 50 M-5 35 Q0 43 5 35; bark M-5.5 35 -4 27 4 27 5.5 35 Z; stone R-30 0 60 20;"
    "white R-33 20 66 4; gold O44 2 2 O50 2 2 O-42 2 2; dark M-6 0 -7 7 -3 9 -2 13 4 12 4 8 7 6 6 0 Z",
    "windmill": "stone M-21 0 -13 56 13 56 21 0 Z; thatch M-16 56 Q-14 73 0 75 14 73 16 56 Z;"
    "bark M5 67 34 96 42 88 13 59 Z M5 57 34 28 26 20 -3 49 Z M-5 57 -34 28 -42 36 -13 65 Z M-5 67 -34 96 -26 104 3 75 Z;"
    f"line M-35 27 35 97 M35 27 -35 97; white O0 62 3; white M30 0 Q26 10 33 13 L31 16 38 16 36 13 Q43 10 39 0 Z; {DOOR}",
    "portico": "stone R-44 0 88 52; white R-45 6 7 42 R-30 6 7 42 R-17 6 7 42 R10 6 7 42 R23 6 7 42 R38 6 7 42;"
    "white R-49 48 98 7 R-52 0 43 3 R9 0 43 3 R-49 3 40 3 R9 3 40 3; thatch M-53 55 0 80 53 55 Z; gold O0 65 6; line O0 65 3.5"
    f" M-41.5 9 -41.5 45 M-26.5 9 -26.5 45 M-13.5 9 -13.5 45 M13.5 9 13.5 45 M26.5 9 26.5 45 M41.5 9 41.5 45; {DOOR}",
    "barrow": "bark M-14 44 -13 68 -6 72 -3 66 -4 44 Z M8 44 9 62 15 64 18 42 Z; leaf M-78 0 Q-45 48 0 48 45 48 78 0 Z;"
    "line M-45 18 -43 22 M-41 18 -41 23 M-25 34 -24 38 M-21 34 -20 38 M30 30 31 34 M34 29 36 33 M50 12 51 16 M54 11 56 15;"
    "stone M-42 0 -16 20 16 20 42 0 Z; dark R-8 0 16 23; bark M-17 0 -16 24 -7 23 -6.5 0 Z M17 0 15 24 7 23 6.5 0 Z;"
    "white M-22 23 -20 32 4 34 21 31 22 23 Z; line O-9 28 2.6 O0 28.5 2.6 O9 28 2.6",
    "pithead": "thatch M-80 0 Q-60 36 -52 34 -44 34 -22 0 Z; white O0 76 16; line O0 76 13 M-13 76 13 76 M0 63 0 89 M-9 67 9 85"
    " M9 67 -9 85 M11 88 56 22 M-16 22 12 44 -9 62 M16 22 -12 44 9 62 M0 62 0 18; bark M-22 0 -9 66 -5 66 -17 0 Z M22 0 9 66 5 66 17 0 Z;"
    f"white R-14 62 28 4 R-16 42 32 3; dark M-4 66 0 78 4 66 Z; stone R42 0 28 18; thatch M38 18 56 30 74 18 Z; gold R52 6 7 7; {DOOR}",
    "oak": "leaf M-30 48 Q-58 42 -54 62 -64 78 -42 84 -38 102 -16 96 0 108 16 96 40 102 42 84 64 78 54 62 58 42 30 48 Z;"
    "bark M-34 0 Q-15 6 -15 26 -15 44 -36 62 L-30 65 -10 52 -6 78 1 78 5 54 28 70 33 66 Q15 46 15 26 15 6 34 0 Z; gold O2 34 4;"
    "line M-2 34 6 34 M2 30 2 38 M-44 70 Q-40 65 -35 70 M-28 84 Q-23 78 -18 84 M10 86 Q15 80 20 86 M34 76 Q39 71 44 76"
    f" M38 58 Q42 53 47 58; {DOOR}",
    "dome": "white M-27 44 Q-26 74 0 75 26 74 27 44 Z; line M0 75 Q-17 66 -17 44 M0 75 Q-7 64 -7 44; dark M5 74 Q12 62 10 44 L19 44"
    " Q20 62 12 72 Z; gold M12 62 36 44 30 35 9 56 Z; gold M35 47 58 26 48 14 27 35 Z; stone R-26 0 52 40; white R-30 40 60 4;"
    f"gold O-14 29 3.5; line M-50 80 -44 80 M-47 77 -47 83 M44 84 50 84 M47 81 47 87 M-62 56 -58 56 M-60 54 -60 58; {DOOR}",
    "turret": "stone M16 0 17 26 24 25 24 20 31 19 31 24 38 23 38 18 45 17 45 22 52 21 50 0 Z M-58 0 -60 15 -40 18 -38 0 Z;"
    "thatch M-64 14 -54 42 -36 18 Z; stone M-20 0 -15 56 -20 61 -19 74 -11 73 -11 68 -4 67.5 -4 72.5 5 72 5 67 12 66 12 71 21 70"
    f" 20 57 17 53 19 0 Z; dark R-2 36 3 12 R31 4 3 8; line M1 72 3 100; red M3 100 Q12 101 24 94 12 93 2.4 90 Z; {DOOR}",
    "head": "white M-36 26 Q-48 28 -46 42 -44 50 -35 46 Z M36 26 Q48 28 46 42 44 50 35 46 Z; white M-33 0 Q-40 30 -36 56 -32 84 0 84"
    " 32 84 36 56 40 30 33 0 Z; thatch M-37 58 Q-34 90 0 88 34 90 37 58 L26 68 18 64 6 71 -6 65 -18 70 -26 64 Z;"
    "line M-26 48 Q-17 41 -8 48 M26 48 Q17 41 8 48 M-28 55 Q-18 60 -7 54 M28 55 Q18 60 7 54 M-4 48 -8 34 Q0 28 8 34 L4 48"
    " M-14 33 Q-23 24 -22 8 M14 33 Q23 24 22 8 M30 40 26 35 28 31 25 26; dark M-13 0 Q-16 25 0 25 16 25 13 0 Z;"
    "white R-8 18 5 6 R-2.5 19 5 6 R3 18 5 6; bark M60 0 58 16 62 26 65 25 64 17 68 28 71 27 69 17 74 25 77 23 72 12 72 0 Z",
}


@cache
def _texture(name: str) -> Drawing:
    stream, lines, drawing = Stream("texture", name), Path(), Drawing()
    if name == "stone":
        for y in range(0, -80, -5):
            lines.move(-70, y).line(75, y)
            for x in range(-70 + y % 2 * 4, 75, 9):
                joint = x + stream.uniform(-2, 2)
                lines.move(joint, y).line(joint, y - 5)
    elif name == "thatch":
        for x in range(-120, 80, 2):
            lines.move(x, 0).line(x + 45, -105)
    else:
        for x in range(-45, 80, 3):
            lines.polyline((x + stream.uniform(-1, 1), y) for y in range(0, -115, -10))
    drawing.shape(lines, stroke=BLACK, width=0.25)
    return drawing


@cache
def landmark(name: str, inks: Inks) -> Drawing:
    drawing = Drawing()
    for layer in LANDMARKS[name].split(";"):
        paint, notation = layer.split(maxsplit=1)
        if paint in ("stone", "thatch", "bark"):
            edge = outline(notation)
            drawing.shape(edge, fill=WHITE if paint == "stone" else inks.floor)
            drawing.place(_texture(paint), clip=edge)
            drawing.shape(edge, stroke=BLACK, width=0.9)
        else:
            drawing.place(figure(layer, inks))
    return drawing
