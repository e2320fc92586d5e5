"""Draws a site's floor plan, at the size that it is printed."""

from math import atan2, cos, degrees, dist, sin
from typing import NamedTuple

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, MM, WHITE, Drawing, Path, Point
from kitgen.draw.fonts import Face
from kitgen.games.hexcrawl.campaign.records import Plan
from kitgen.games.hexcrawl.plans import stamps
from kitgen.games.hexcrawl.plans.furnishings import furnish
from kitgen.games.hexcrawl.plans.outlines import (
    WAY_IN,
    Polygon,
    arc,
    centre,
    centre_line,
    entrance_row,
    floors_of,
    rectangle,
)
from kitgen.games.hexcrawl.plans.styles import STYLES, TOWER
from kitgen.games.hexcrawl.plans.tower import FLOOR, FLOOR_PITCH, shared_wall

WIDEST, TALLEST = 116 * MM, 48 * MM
SMALLEST_SQUARE, LARGEST_SQUARE = 8.2, 11.5
WALL = 0.14
NOTE_HEIGHT = 9
FEET_TO_A_SQUARE, FEET_IN_A_TOWER = 10, 5
FLOOR_NAMES = ("ground floor", "first floor", "second floor", "third floor")


class Inks(NamedTuple):
    floor: str
    grid: str
    water: str
    key: str


MONO, COLOUR = Inks(WHITE, "#b4b4b4", "#e4e4e4", BLACK), Inks("#fbf4e2", "#c9bb9a", "#bcdbe8", "#8c2318")


class Label(NamedTuple):
    """Lettering is placed in squares but sized in points, so that it stays legible on any plan."""

    text: str
    at: Point
    size: float
    face: Face = "Bold"
    clears: float = 0
    """The radius of floor that is wiped behind it, in points."""


def draw_plan(plan: Plan, colour: bool) -> Drawing:
    inks, stream, art = COLOUR if colour else MONO, Stream("plan", str(plan.rooms)), Drawing()
    is_tower = plan.style == TOWER
    floors, labels = (_draw_tower if is_tower else _draw_warren)(art, plan, inks, stream)
    xs, ys = zip(*(point for floor in floors for point in floor), strict=True)
    left, right = min(xs) - 0.95, max(xs) + (0.3 if is_tower else 1)
    top, bottom = (-1.9, FLOOR + 3) if is_tower else (min(ys) - 1, max(ys) + 1)
    square = min(
        LARGEST_SQUARE, max(SMALLEST_SQUARE, (TALLEST - NOTE_HEIGHT) / (bottom - top)), WIDEST / (right - left)
    )
    drawing = Drawing((right - left) * square, (bottom - top) * square + NOTE_HEIGHT)
    drawing.place(art, -left * square, -top * square, scale=square)
    for label in labels:
        x, y = (label.at[0] - left) * square, (label.at[1] - top) * square
        if label.clears:
            drawing.shape(Path().circle(x, y, label.clears), fill=inks.floor)
        ink = inks.key if label.face == "Bold" else BLACK
        drawing.text(label.text, x, y + label.size * 0.32, label.size, face=label.face, align="middle", colour=ink)
    _draw_scale(drawing, square, FEET_IN_A_TOWER if is_tower else FEET_TO_A_SQUARE)
    return drawing


def _draw_scale(drawing: Drawing, square: float, feet: int) -> None:
    x, y = drawing.width - 4 * square - 22, drawing.height - 4.5
    drawing.shape(Path().rect(x, y, 3 * square, 2), stroke=BLACK, width=0.4)
    drawing.shape(Path().rect(x, y, square, 2).rect(x + 2 * square, y, square, 2), fill=BLACK)
    drawing.text(f"{3 * feet} feet", x + 3 * square + 3, y + 3, 7, face="Italic")


def _lay_floors(art: Drawing, floors: list[Polygon], inks: Inks, wall: float) -> None:
    """Outline every shape and then fill them all, which leaves walls only round the whole."""
    path, lines, grid = stamps.path_of(floors), Path(), Drawing()
    art.shape(path, stroke=BLACK, width=2 * wall)
    art.shape(path, fill=inks.floor)
    right, bottom = (int(max(point[axis] for floor in floors for point in floor)) + 1 for axis in (0, 1))
    for x in range(right):
        lines.move(x, -1).line(x, bottom)
    for y in range(bottom):
        lines.move(0, y).line(right, y)
    grid.shape(lines, stroke=inks.grid, width=0.03)
    art.place(grid, clip=path)


def _number(room: int, at: Point) -> Label:
    return Label(str(room + 1), at, 10, clears=4.8 if room < 9 else 6)


def _shut(art: Drawing, kind: str, at: Point, angle: float) -> list[Label]:
    """Put a door or a secret door across a way that heads along `angle`."""
    if kind == "door":
        art.place(stamps.DOOR, *at, angle=angle)
    elif kind == "secret":
        art.place(stamps.FALSE_WALL, *at, angle=angle)
        return [Label("S", at, 8, clears=3.1)]
    return []


def _draw_warren(art: Drawing, plan: Plan, inks: Inks, stream: Stream) -> tuple[list[Polygon], list[Label]]:
    floors, walls, row = floors_of(plan, stream), STYLES[plan.style].walls, entrance_row(plan)
    stamps.shade_round(art, floors, stipple=walls == "broken", west_edge=-WAY_IN)
    _lay_floors(art, floors, inks, WALL)
    art.shape(Path().rect(-WAY_IN - 0.4, row - 1.3, 0.55, 2.6), fill=WHITE)
    art.place(stamps.ARROW, -WAY_IN + 0.1, row)
    if walls in ("dressed", "broken"):
        art.place(stamps.STEPS, -WAY_IN + 0.1, row)
    furnish(art, plan, floors, inks.water, stream)
    labels = [_number(room, centre(box)) for room, box in enumerate(plan.rooms)]
    for passage in plan.passages:
        (ax, ay), (x, y), *_ = centre_line(plan, passage)
        labels += _shut(art, passage.kind, (x, y), degrees(atan2(y - ay, x - ax)))
    return floors, labels


def _draw_tower(art: Drawing, plan: Plan, inks: Inks, stream: Stream) -> tuple[list[Polygon], list[Label]]:
    is_round, half = stream.chance(65), FLOOR / 2
    middles = [(x + half, half) for x in range(0, max(box[0] for box in plan.rooms) + 1, FLOOR_PITCH)]
    storeys = [arc(x, y, half) if is_round else rectangle(x - half, 0, FLOOR, FLOOR) for x, y in middles]
    labels = [Label(name, (x, FLOOR + 2.2), 7.5, "Regular") for name, (x, _) in zip(FLOOR_NAMES, middles, strict=False)]
    turrets = []
    for passage in plan.passages:
        for (x, y), word, room in zip(passage.squares, ("up", "down"), passage.rooms[::-1], strict=False):
            middle = middles[x // FLOOR_PITCH]
            angle, reach = atan2(y + 0.5 - half, x + 0.5 - middle[0]), half + (0.45 if is_round else 1.15)
            turrets.append((middle[0] + reach * cos(angle), half + reach * sin(angle)))
            inwards = 0.5 if x < middle[0] else -0.5
            labels.append(
                Label(f"{word} to {room + 1}", (turrets[-1][0] + inwards, FLOOR + 1.2 if y else -1.3), 7, "Italic")
            )
    floors = [*storeys, *(arc(*turret, 0.8) for turret in turrets), rectangle(-1, half - 0.4, 1.5, 0.8)]
    _lay_floors(art, floors, inks, 2 * WALL)
    art.shape(Path().rect(-1.4, half - 1, 0.75, 2), fill=WHITE)
    art.place(stamps.DOOR, -0.2, half)
    art.place(stamps.ARROW, -0.7, half)
    for turret in turrets:
        art.place(stamps.SPIRAL_STAIR, *turret, angle=stream.below(360))

    def drawn_in(point: Point, share: float) -> Point:
        """In a round tower, move a point away from the corners that are not there."""
        middle = middles[int(point[0] // FLOOR_PITCH)]
        share = share if is_round and dist(point, middle) < 2.4 or is_round and point[1] != half else 1
        return middle[0] + (point[0] - middle[0]) * share, half + (point[1] - half) * share

    inner = Drawing()
    inner.shape(
        stamps.path_of(rectangle(*box) for box in plan.rooms if box[2:] != (FLOOR, FLOOR)), stroke=BLACK, width=WALL
    )
    art.place(inner, clip=stamps.path_of(storeys))
    for passage in plan.passages:
        if wall := shared_wall(*(plan.rooms[room] for room in passage.rooms)):
            (ax, ay), (bx, by) = wall
            at, angle = ((ax + bx) / 2, (ay + by) / 2), 0 if ax == bx else 90
            if passage.kind == "open":
                art.shape(Path().rect(at[0] - 0.45, at[1] - 0.45, 0.9, 0.9), fill=inks.floor)
            labels += _shut(art, passage.kind, at, angle)
    return floors, labels + [_number(room, drawn_in(centre(box), 0.85)) for room, box in enumerate(plan.rooms)]
