"""The larger pictures: the way in, the pause on the stairs, the way out, and the cover."""

from functools import cache
from math import cos, pi, sin

from kitgen.dice.stream import Stream
from kitgen.draw.dice_faces import SIDE, die_face
from kitgen.draw.drawing import BLACK, Drawing, Path, Point
from kitgen.games.solitaire.art.figures import figure
from kitgen.games.solitaire.art.ink import MONO, PALE, TUFT, Inks, hatching

TREES = "fir", "ash"
BURIED = "bone", "ammonite", "urn", "boot"
GALLERIES = (
    ("hero", "trap 2", "beast 1", "monster 1"),
    ("key 1", "beast 3", "monster 2", "room 2"),
    ("monster 4", "gold 1", "monster 3", "beast 5"),
)
TILE_TUFTS, COARSE = 12, 1.5
HEADROOM, TREAD = 40, 11


@cache
def _rock_tile(inks: Inks) -> Drawing:
    side = (TILE_TUFTS - 0.5) * TUFT
    return hatching(side, side, Stream("rock"), PALE if inks is MONO else inks.rock)


@cache
def rock(width: float, height: float, inks: Inks) -> Drawing:
    tiles, drawing, side = Drawing(), Drawing(width, height), TILE_TUFTS * TUFT * COARSE
    for row in range(int(height / side) + 2):
        for column in range(int(width / side) + 2):
            tiles.place(_rock_tile(inks), column * side - TUFT, row * side, scale=COARSE)
    drawing.place(tiles, clip=Path().rect(0, 0, width, height))
    return drawing


def _country(width: float, ground: float, stream: Stream, inks: Inks, hills: float = 52) -> Drawing:
    """Sky, hills and trees, standing on the line `ground`."""
    drawing, near = Drawing(width, ground), min(1, ground / 130)
    for third in range(3):
        x = width * (third + stream.uniform(0.3, 0.7)) / 3
        drawing.place(
            figure("cloud", inks), x, ground * stream.uniform(0.16, 0.4) + 6, scale=stream.uniform(0.7, 1.2) * near
        )
        drawing.place(figure("bird", inks), x + stream.uniform(-25, 25), ground * stream.uniform(0.47, 0.56))
    for rise, trees in ((hills, 6), (hills * 0.65, 6), (hills * 0.3, 0)):
        phase, length = stream.uniform(0, 6), stream.uniform(35, 60)
        crest = [
            (width * step / 48, ground - rise * (0.8 + 0.3 * sin(phase + step * 7 / length))) for step in range(49)
        ]
        drawing.shape(Path().polygon([*crest, (width, ground), (0, ground)]), fill=inks.floor)
        drawing.shape(Path().polyline(crest), stroke=inks.rock, width=0.5)
        for x, y in sorted(stream.shuffled(crest[2:-2])[:trees]):
            drawing.place(figure(stream.pick(TREES), inks), x, y + 2, scale=stream.uniform(0.45, 0.8) * near)
    for _ in range(12):
        drawing.place(figure("grass", inks), stream.uniform(5, width - 5), ground)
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
    drawing.place(figure("moon", inks), width * stream.uniform(0.85, 0.94), 16)
    drawing.place(figure(name, inks), door, ground, scale=min(1.75, ground / 112))
    drawing.place(rock(width, depth, inks), 0, ground)
    count, left, bottom = 10, door - 16, height - 14
    floor = [(left, ground), *_steps(left, ground, count, (bottom - ground) / count), (width + 1, bottom)]
    roof = [(left + 48, ground), (left + TREAD * count + 4, bottom - HEADROOM), (width + 1, bottom - HEADROOM)]
    _dig(drawing, roof, floor, inks)
    drawing.place(figure("hero", inks), left + TREAD * count + 14, bottom - 1, scale=1.3)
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
    drawing.place(figure("hero", inks), 54, bottom - 1, scale=1.25)
    drawing.place(figure("room 2", inks), 82, bottom - 9, scale=0.9)
    return drawing


def way_out(width: float, height: float, stream: Stream, inks: Inks) -> Drawing:
    ground, drawing = height - 2, Drawing(width, height)
    hills, sun, radius = ground * 0.42, width * stream.uniform(0.3, 0.7), min(ground * 0.2, width * 0.12)
    rays, horizon = Path(), ground - hills * 0.9
    for ray in range(1, 18):
        dx, dy, reach = cos(pi * ray / 18), -sin(pi * ray / 18), radius * (2.3 if ray % 2 else 1.8)
        rays.move(sun + dx * radius * 1.25, horizon + dy * radius * 1.25).line(sun + dx * reach, horizon + dy * reach)
    drawing.shape(rays, stroke=inks.rock, width=0.5)
    drawing.shape(Path().circle(sun, horizon, radius), fill=inks.gold, stroke=BLACK)
    drawing.place(_country(width, ground, stream, inks, hills))
    drawing.place(figure("hero", inks), width * 0.6, ground - 1, scale=min(1.5, height / 50))
    return drawing


def cover_picture(width: float, height: float, name: str, stream: Stream, inks: Inks) -> Drawing:
    """A landmark over three galleries, with a sample of what such places hold."""
    storey, ground = 62, height - 3 * 62 - 14
    drawing = _country(width, ground, stream, inks)
    drawing.place(figure(name, inks), width / 2, ground, scale=min(1.6, ground / 112))
    drawing.place(rock(width, height - ground, inks), 0, ground)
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
    for level, things in enumerate(GALLERIES, 1):
        for share, thing in zip((0.22, 0.39, 0.61, 0.78), things, strict=True):
            lift = 1 if thing == "hero" else 16
            drawing.place(figure(thing, inks), width * share, ground + level * storey - lift, scale=1.5)
    return drawing


def dice_row(faces: list[int], size: float) -> Drawing:
    drawing = Drawing(size * (1.15 * len(faces) - 0.15), size)
    for place, face in enumerate(faces):
        drawing.place(die_face(face), place * size * 1.15, 0, scale=size / SIDE)
    return drawing
