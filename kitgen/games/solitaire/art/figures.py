"""The creatures, things and buildings that tables/solitaire/figures.md describes."""

from functools import cache

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.games.solitaire.art.ink import Inks, outline
from kitgen.rolltables.library import bundled

VARIANTS = {"room": 4, "trap": 2, "gold": 2}
BOSS_LOOKS = "beast", "monster", "monster", "beast", "beast"
"""Which of its level's foes each boss is the crowned head of."""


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
def figure(name: str, inks: Inks) -> Drawing:
    drawing = Drawing()
    fills = {"white": WHITE, "dark": BLACK, "gold": inks.gold, "red": inks.accent, "leaf": inks.leaf, "line": None}
    for layer in bundled("solitaire")[f"Figure: {name}"].rows:
        paint, _, notation = layer.text.partition(":")
        edge = outline(notation)
        if paint in fills:
            drawing.shape(edge, fill=fills[paint], stroke=BLACK, width=0.4 if paint == "dark" else 0.7)
        else:
            drawing.shape(edge, fill=WHITE if paint == "stone" else inks.floor)
            drawing.place(_texture(paint), clip=edge)
            drawing.shape(edge, stroke=BLACK, width=0.9)
    return drawing


@cache
def _boss(level: int, inks: Inks) -> Drawing:
    drawing = Drawing()
    for x in (-17, 17):
        drawing.place(figure("sword", inks), x, 0)
    drawing.place(figure(f"{BOSS_LOOKS[level - 1]} {level}", inks), 0, 3, scale=0.85)
    drawing.place(figure("crown", inks), 0, -4.5, scale=0.8)
    return drawing


def emblem(kind: str, level: int, variant: int, inks: Inks) -> Drawing:
    """What stands in a room of that kind."""
    if kind == "boss":
        return _boss(level, inks)
    number = level if kind in ("monster", "beast") else variant % VARIANTS.get(kind, 1) + 1
    return figure(f"{kind} {number}", inks)
