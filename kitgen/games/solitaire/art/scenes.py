"""The larger pictures: the way in, the pause on the stairs, the way out, and the cover."""

from functools import cache
from math import sin

from kitgen.dice.stream import Stream
from kitgen.draw.dice_faces import SIDE, die_face
from kitgen.draw.drawing import BLACK, Drawing, Path, Point
from kitgen.games.solitaire.art.emblems import BEASTS, HERO, MONSTERS, emblem, figure
from kitgen.games.solitaire.art.ink import TUFT, Inks, hatching
from kitgen.games.solitaire.art.landmarks import landmark

TREES = (
    "line M0 0 0 6; leaf M-7 5 -2.5 12 -5 12 -1.5 18 -3.5 18 0 25 3.5 18 1.5 18 5 12 2.5 12 7 5 Z",
    "leaf M-3 7 Q-11 7 -8 14 -9 21 -2 21 3 25 6 19 12 17 8 11 8 6 3 7 Z; line M0 0 0 13 M0 8 3 12",
)
CLOUD = "white M-22 0 Q-22 6 -14 6 -12 14 -3 11 4 17 10 8 20 9 22 0 Z"
BIRD = "line M-4 1.5 Q-1.5 2.5 0 0 1.5 2.5 4 1.5"
MOON = "gold M2 10 Q-11 9 -10 -1 -8 -11 5 -9 -4 -7 -4 0 -4 6 2 10 Z"
GRASS = "line M-2 0 -3.5 3 M0 0 0 4.5 M2 0 3.5 3"
BURIED = (
    "white M-9 2 Q-12 5 -13 2 -14 0 -12 0 -14 -2 -12 -3 -10 -4 -9 -1.5 L9 -1.5 Q10 -4 12 -3 14 -2 12 0 14 0 13 2 12 5 9 2 Z",
    "white O0 0 8; line O1 0 5 O2 0 2 M-8 0 -4 0 M-5 6 -2.5 3.5 M0 8 .5 5 M-5 -6 -2.5 -3.5 M0 -8 .5 -5",
    "white M-3 9 L-2 5 Q-11 0 -3 -9 L3 -9 Q11 0 2 5 L3 9 Z; line M-6 0 -3 -2 0 0 3 -2 6 0",
    "white M-5 9 2 9 2 -1 Q10 -2 10 -7 L-5 -7 Z; line M-5 6 2 6 M-5 -5 10 -5",
)
TILE_TUFTS = 12
HEADROOM, TREAD = 40, 11


@cache
def _rock_tile(inks: Inks) -> Drawing:
    side = (TILE_TUFTS - 0.5) * TUFT
    return hatching(side, side, Stream("rock"), inks.rock)


@cache
def rock(width: float, height: float, inks: Inks) -> Drawing:
    tiles, drawing, side = Drawing(), Drawing(width, height), TILE_TUFTS * TUFT
    for row in range(int(height / side) + 2):
        for column in range(int(width / side) + 2):
            tiles.place(_rock_tile(inks), column * side - TUFT, row * side)
    drawing.place(tiles, clip=Path().rect(0, 0, width, height))
    return drawing


def _country(width: float, ground: float, stream: Stream, inks: Inks) -> Drawing:
    """Sky, hills and trees, standing on the line `ground`."""
    drawing = Drawing(width, ground)
    for third in range(3):
        x = width * (third + stream.uniform(0.3, 0.7)) / 3
        drawing.place(figure(CLOUD, inks), x, ground * stream.uniform(0.16, 0.4) + 6, scale=stream.uniform(0.7, 1.2))
        drawing.place(figure(BIRD, inks), x + stream.uniform(-25, 25), ground * stream.uniform(0.47, 0.56))
    for rise in (min(52, ground * 0.34), min(26, ground * 0.17)):
        phase, length = stream.uniform(0, 6), stream.uniform(35, 60)
        crest = [
            (width * step / 48, ground - rise * (0.8 + 0.3 * sin(phase + step * 7 / length))) for step in range(49)
        ]
        drawing.shape(Path().polygon([*crest, (width, ground), (0, ground)]), fill=inks.floor)
        drawing.shape(Path().polyline(crest), stroke=inks.rock, width=0.5)
        for x, y in sorted(stream.shuffled(crest[2:-2])[:7]):
            drawing.place(figure(stream.pick(TREES), inks), x, y + 2, scale=stream.uniform(0.45, 0.8))
    for _ in range(12):
        drawing.place(figure(GRASS, inks), stream.uniform(5, width - 5), ground)
    drawing.shape(Path().move(0, ground).line(width, ground), stroke=BLACK, width=1.4)
    return drawing


def _dig(drawing: Drawing, roof: list[Point], floor: list[Point], inks: Inks) -> None:
    drawing.shape(Path().polygon(roof + floor[::-1]), fill=inks.floor)
    drawing.shape(Path().polyline(roof).polyline(floor), stroke=BLACK, width=1.5)


def _steps(x: float, y: float, count: int, drop: float) -> list[Point]:
    return [(x + TREAD * step, y + drop * (step + down)) for step in range(count) for down in (0, 1)]


def way_in(width: float, height: float, name: str, stream: Stream, inks: Inks) -> Drawing:
    """A landmark, and the ground under it cut away to show stairs that lead off to the right."""
    depth = height * 0.36
    ground, door = height - depth, width * 0.42
    drawing = _country(width, ground, stream, inks)
    drawing.height = height
    drawing.place(figure(MOON, inks), width * stream.uniform(0.85, 0.94), 16)
    drawing.place(landmark(name, inks), door, ground, scale=min(1.75, ground / 112))
    drawing.place(rock(width, depth, inks), 0, ground)
    count, left, bottom = 10, door - 16, height - 14
    floor = [(left, ground), *_steps(left, ground, count, (bottom - ground) / count), (width, bottom)]
    roof = [(left + 48, ground), (left + TREAD * count + 4, bottom - HEADROOM), (width, bottom - HEADROOM)]
    _dig(drawing, roof, floor, inks)
    drawing.place(figure(HERO, inks), left + TREAD * count + 14, bottom - 1, scale=1.3)
    for x, thing in zip((0.1, 0.3), stream.shuffled(BURIED), strict=False):
        y = ground + depth * stream.uniform(0.3, 0.8)
        drawing.shape(Path().ellipse(width * x, y, 17, 14), fill=inks.floor)
        drawing.place(figure(thing, inks), width * x, y, angle=stream.uniform(-40, 40))
    return drawing


@cache
def landing(inks: Inks) -> Drawing:
    width, height, bottom = 96, 62, 53
    drawing = Drawing(width, height)
    drawing.place(rock(width, height, inks))
    floor = [(0, bottom - 18), *_steps(8, bottom - 18, 3, 6), (width, bottom)]
    _dig(drawing, [(0, 6), (20, 6), (40, 14), (width, 14)], floor, inks)
    drawing.place(figure(HERO, inks), 54, bottom - 1, scale=1.25)
    drawing.place(emblem("room", 1, 1, inks), 82, bottom - 9, scale=0.9)
    return drawing


def way_out(width: float, height: float, stream: Stream, inks: Inks) -> Drawing:
    ground = height - 2
    drawing = _country(width, ground, stream, inks)
    drawing.place(figure(HERO, inks), width * 0.6, ground - 1, scale=min(1.5, height / 50))
    return drawing


def cover_picture(width: float, height: float, name: str, stream: Stream, inks: Inks) -> Drawing:
    """A landmark over three galleries, with a sample of what such places hold."""
    storey, ground = 62, height - 3 * 62 - 14
    drawing = _country(width, ground, stream, inks)
    drawing.place(landmark(name, inks), width / 2, ground, scale=min(1.6, ground / 112))
    drawing.place(rock(width, height - ground, inks), 0, ground)
    holds = (
        (figure(HERO, inks), emblem("trap", 1, 1, inks), figure(BEASTS[0], inks), figure(MONSTERS[0], inks)),
        (emblem("key", 1, 0, inks), figure(BEASTS[2], inks), figure(MONSTERS[1], inks), emblem("room", 1, 1, inks)),
        (figure(MONSTERS[3], inks), emblem("gold", 1, 0, inks), figure(MONSTERS[2], inks), figure(BEASTS[4], inks)),
    )
    hollow, ladders = Path(), Path()
    for level, shaft in enumerate((width / 2, width - 36, 36)):
        top = ground + level * storey
        hollow.rect(22, top + 20, width - 44, storey - 20).rect(shaft - 8, top, 16, 22)
        for side in (-4.5, 4.5):
            ladders.move(shaft + side, top).line(shaft + side, top + storey)
        for rung in range(4, storey, 6):
            ladders.move(shaft - 4.5, top + rung).line(shaft + 4.5, top + rung)
    drawing.shape(hollow, stroke=BLACK, width=3)
    drawing.shape(hollow, fill=inks.floor)
    drawing.shape(ladders, stroke=BLACK, width=0.7)
    for level, things in enumerate(holds, 1):
        for share, thing in zip((0.22, 0.39, 0.61, 0.78), things, strict=True):
            lift = 1 if thing is holds[0][0] else 16
            drawing.place(thing, width * share, ground + level * storey - lift, scale=1.5)
    return drawing


def dice_row(faces: list[int], size: float) -> Drawing:
    drawing = Drawing(size * (1.15 * len(faces) - 0.15), size)
    for place, face in enumerate(faces):
        drawing.place(die_face(face), place * size * 1.15, 0, scale=size / SIDE)
    return drawing
