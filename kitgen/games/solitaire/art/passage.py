"""The chain of rooms down the side of a page. Nothing of a room is drawn above the line that hides it."""

from collections.abc import Sequence
from functools import cache
from math import cos, hypot, sin, tau

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point
from kitgen.games.solitaire.art.figures import emblem
from kitgen.games.solitaire.art.ink import Inks, hatching
from kitgen.games.solitaire.rules import Room

WIDTH = 70
HALF_HEIGHT, ROCK, WALL, WAY = 12, 5, 1.3, 7
SHAPES = {
    "corridor": ["gallery"],
    "room": ["hall", "bevelled", "cross", "round"],
    "trap": ["hall", "cross"],
    "monster": ["hall", "bevelled", "round"],
    "beast": ["cave"],
    "key": ["round", "bevelled"],
    "gold": ["cross", "bevelled"],
    "stairs": ["well"],
    "boss": ["great"],
    "escape": ["cave"],
}
HALF_WIDTHS = {"gallery": 23, "hall": 18, "bevelled": 20, "cross": 21, "round": 20, "cave": 22, "well": 13, "great": 27}
VARIANTS = 4


def _corners(shape: str, stream: Stream) -> list[Point]:
    w, h = HALF_WIDTHS[shape], HALF_HEIGHT
    if shape in ("round", "cave"):
        count, rough = (28, 0.0) if shape == "round" else (17, 0.11)
        turns = [(tau * step / count, stream.uniform(1 - rough, 1 + rough)) for step in range(count)]
        return [(w * cos(turn) * out, max(-h, min(h, 1.15 * h * sin(turn) * out))) for turn, out in turns]
    quarters: dict[str, list[Point]] = {
        "gallery": [(w, 4)],
        "hall": [(w, h)],
        "well": [(w, h - 2.5)],
        "bevelled": [(w, h - 6), (w - 6, h)],
        "cross": [(w, h - 6), (w - 5, h - 6), (w - 5, h)],
        "great": [(w, 4), (w - 4, 4), (w - 4, h)],
    }
    half = quarters[shape] + [(-x, y) for x, y in reversed(quarters[shape])]
    return half + [(-x, -y) for x, y in half]


@cache
def _chamber(shape: str, variant: int, inks: Inks) -> tuple[Drawing, Drawing, Drawing]:
    """The rock, wall and floor of a room round its origin. They go on in three passes, so that doorways stay open."""
    stream = Stream("chamber", shape, variant)
    corners = _corners(shape, stream)
    w, h = HALF_WIDTHS[shape], max(y for _, y in corners)
    left, top, bend = w + ROCK, h + ROCK - 1.5, 9 if shape in ("round", "cave") else 2

    def near_wall(x: float, y: float) -> bool:
        across, down = abs(x - left), abs(y - top)
        outside = hypot(max(0, across - w + bend), max(0, down - h + bend)) - bend
        return (across > w - 9 or down > h - 3) and outside < stream.uniform(ROCK - 1.5, ROCK + 1)

    rock, wall, floor = Drawing(), Drawing(), Drawing()
    rock.place(hatching(2 * left, 2 * top, stream, inks.rock, near_wall), -left, -top)
    wall.shape(Path().polygon(corners), stroke=BLACK, width=2 * WALL)
    floor.shape(Path().polygon(corners), fill=inks.floor)
    return rock, wall, floor


def passage(rooms: Sequence[Room], pitch: float, stream: Stream, inks: Inks) -> Drawing:
    """One room to each `pitch` of height. The ways between are placed first, so they tell nothing of what follows."""
    doors = [WIDTH / 2 + stream.uniform(-8, 8) for _ in range(len(rooms) + 1)]
    rocks, walls, floors, contents = Drawing(), Drawing(), Drawing(), Drawing()
    ways, leaves = Path(), Path()
    for index, room in enumerate(rooms):
        shape, variant = stream.pick(SHAPES[room.kind]), stream.below(VARIANTS)
        entry, leave = doors[index : index + 2]
        slack = WIDTH / 2 - ROCK - HALF_WIDTHS[shape]
        x = max(WIDTH / 2 - slack, min(WIDTH / 2 + slack, (entry + leave) / 2))
        top, y, bottom = index * pitch, (index + 0.5) * pitch, (index + 1) * pitch
        for layer, part in zip((rocks, walls, floors), _chamber(shape, variant % 2, inks), strict=True):
            layer.place(part, x, y)
        contents.place(emblem(room.kind, room.level, variant, inks), x, y)
        ways.rect(entry - WAY / 2, top - 2 * WALL, WAY, y - top + 2 * WALL)
        ways.rect(leave - WAY / 2, y, WAY, bottom - y + 2 * WALL)
        if stream.chance(55) and room.kind != "escape":
            leaves.rect(leave - WAY / 2, bottom - 3.6, WAY, 2.4)
    walls.shape(ways, stroke=BLACK, width=2 * WALL)
    floors.shape(ways, fill=inks.floor)
    contents.shape(leaves, fill=WHITE, stroke=BLACK, width=0.6)
    drawing = Drawing(WIDTH, pitch * len(rooms))
    for layer in (rocks, walls, floors, contents):
        drawing.place(layer, clip=Path().rect(-ROCK, 0, WIDTH + 2 * ROCK, drawing.height))
    return drawing
