"""What runs from one room into the next: water, chains and rails, and the ways of secret rooms."""

from kitgen.crawl.plans.expanses import draw_line
from kitgen.crawl.plans.lettering import label
from kitgen.crawl.plans.outlines import along
from kitgen.crawl.plans.reading import secret_way_of
from kitgen.crawl.plans.sheet import Sheet
from kitgen.draw.drawing import BLACK, Drawing
from kitgen.draw.pen import line
from kitgen.draw.space import Box

WET = ("water", "stream", "pool", "basin", "fountain")
RUNS = (
    ("water", WET[:2], WET),
    ("chains", ("chains",), ("wheel", "winch", "machine", "anchor", "chains")),
    ("rails", ("rails",), ("rails", "cart")),
)
"""What is drawn, if one room has one of the first things and its neighbour one of the second."""


def draw_runs(sheet: Sheet, art: Drawing, things: dict[int, dict[str, Box]]) -> None:
    """`things` are what has been drawn in each room so far."""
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


def _draw(sheet: Sheet, art: Drawing, route: list[complex], run: str, rooms: tuple[int, int]) -> None:
    if run == "water":
        inner = [route[0] + (route[1] - route[0]) * 0.3, *route[1:-1], route[-1] + (route[-2] - route[-1]) * 0.3]
        art.shape(line(inner), stroke=BLACK, width=0.72)
        art.shape(line(route), stroke=sheet.inks.water, width=0.62)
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
            label(sheet, f"secret {way} to {other + 1}", Box.around(corridor[len(corridor) // 2], 0.6, 0.6), None)
