"""What runs from one room into the next: water, chains and rails, and the ways of secret rooms."""

from typing import NamedTuple

from kitgen.crawl.plans.expanses import EXPANSES, draw_line
from kitgen.crawl.plans.lettering import label
from kitgen.crawl.plans.outlines import along
from kitgen.crawl.plans.reading import build_of, features_of, secret_way_of
from kitgen.crawl.plans.sheet import Floor, Sheet
from kitgen.draw.drawing import BLACK, Drawing
from kitgen.draw.pen import eased, line, spline
from kitgen.draw.space import Box

WET = ("water", "stream", "pool", "basin", "fountain")
RUNS = (
    ("water", WET[:2], WET),
    ("chains", ("chains",), ("wheel", "winch", "machine", "anchor", "chains")),
    ("rails", ("rails",), ("rails", "cart")),
)
"""What is drawn, if one room has one of the first things and its neighbour one of the second."""


class Brook(NamedTuple):
    source: int
    route: list[complex]


def trace_brook(sheet: Sheet) -> Brook | None:
    """In a cave, water runs on from its room through as many as three dry ones, and sinks under a wall."""
    props = {room: {feature.prop for feature in features_of(sheet.rooms[room])} for room in sheet.boxes}
    springs = [room for room in props if not props[room].isdisjoint(("stream", "pool", "fountain", "water"))]
    if sheet.form != "cave" or not springs:
        return None
    dry = {room for room in props if props[room].isdisjoint((*WET, *EXPANSES, "fire"))}
    dry -= {room for room in dry if build_of(sheet.rooms[room]) == "narrow"}
    here, route = springs[0], list[complex]()
    for _ in range(3):
        ways = [
            (sum(passage.rooms) - here, corridor if passage.rooms[0] == here else corridor[::-1])
            for passage, corridor in sheet.corridors
            if passage.kind == "open" and here in passage.rooms and sum(passage.rooms) - here in dry
        ]
        if not ways:
            break
        there, corridor = min(ways, key=lambda way: way[0])
        route += (_skirt(sheet.floors[here], route[-1], corridor[0]) if route else []) + corridor
        dry.remove(here := there)
    if not route:
        return None
    floor = sheet.floors[here]
    wall = [complex(*point) for point in floor.outline]
    sink = min(wall, key=lambda at: abs(abs(at - route[-1]) - 4) + 9 * any(abs(at - door) < 2 for door in floor.doors))
    route += [*_skirt(floor, route[-1], sink), sink]
    for x, y, _, _ in along([(at.real, at.imag) for at in route], 0.5):
        for floor in sheet.floors.values():
            if floor.box.has(complex(x, y)):
                floor.space.take((x - 0.2, y - 0.2, x + 0.2, y + 0.2))
    return Brook(springs[0], route)


def _skirt(floor: Floor, start: complex, end: complex) -> list[complex]:
    """The shorter way round by the wall, which leaves the middle of the room clear."""
    wall, middle = [complex(*point) for point in floor.outline], floor.box.middle
    first, last = (min(range(len(wall)), key=lambda step: abs(wall[step] - at)) for at in (start, end))
    steps = (last - first + len(wall) // 2) % len(wall) - len(wall) // 2
    way = [wall[(first + step) % len(wall)] for step in range(0, steps, 3 if steps > 0 else -3)]
    return [middle + (at - middle) * 0.7 for at in way[1:]]


def draw_runs(sheet: Sheet, art: Drawing, things: dict[int, dict[str, Box]], brook: Brook | None) -> None:
    """`things` are what has been drawn in each room so far."""
    if brook and (source := next((prop for prop in WET if prop in things[brook.source]), "")):
        spring = _reach(source, things[brook.source][source], *brook.route[:2])
        _draw(sheet, art, spline(eased(eased([*spring[::-1], *brook.route])), 0.5), "water", (brook.source,), 0.42)
    for passage, corridor in sheet.corridors if sheet.form != "open" else ():
        for run, sources, ends in RUNS if passage.kind != "secret" else ():
            found = [next((prop for prop in ends if prop in things[room]), "") for room in passage.rooms]
            if all(found) and not set(sources).isdisjoint(found):
                first, last = (
                    _reach(prop, things[room][prop], corridor[end], corridor[step])
                    for room, prop, end, step in zip(passage.rooms, found, (0, -1), (1, -2), strict=True)
                )
                _draw(sheet, art, [*first[::-1], *corridor, *last], run, passage.rooms)
                break


def _reach(prop: str, thing: Box, door: complex, outside: complex) -> list[complex]:
    """From a doorway, straight in and then across to the thing."""
    if prop == "water":
        return []
    way = (door - outside) / abs(door - outside)
    end = Box.around(door, 0, 0).moved_into(thing.grown(-0.2)).middle
    ahead, aside = ((end - door) / way).real, ((end - door) / way).imag
    return [door + way * ahead] * (ahead > 0.1 and abs(aside) > 0.1) + [end] * (abs(end - door) > 0.2)


def _draw(
    sheet: Sheet, art: Drawing, route: list[complex], run: str, rooms: tuple[int, ...], width: float = 0.62
) -> None:
    if run == "water":
        inner = [route[0] + (route[1] - route[0]) * 0.3, *route[1:-1], route[-1] + (route[-2] - route[-1]) * 0.3]
        art.shape(line(inner), stroke=BLACK, width=width + 0.1)
        art.shape(line(route), stroke=sheet.inks.water, width=width)
        art.shape(line(route), stroke=BLACK, width=0.035, dash=(0.4, 0.7))
    else:
        draw_line(art, route, run)
    for x, y, _, _ in along([(at.real, at.imag) for at in route], 0.5):
        for room in rooms:
            sheet.floors[room].space.take((x - 0.2, y - 0.2, x + 0.2, y + 0.2))


def label_secret_ways(sheet: Sheet) -> None:
    """In the words of the secret room, where its text has one for the way."""
    for passage, corridor in sheet.corridors:
        secret, other = sorted(passage.rooms, key=lambda room: sheet.rooms[room].role != "secret")
        if passage.kind == "secret" and len(corridor) > 5 and (way := secret_way_of(sheet.rooms[secret])):
            label(sheet, f"secret {way} to {other + 1}", [Box.around(corridor[len(corridor) // 2], 1.2, 1.2)], None)
