"""Draws the forms whose rooms lie apart: halls and caves under the ground, and clearings in the open air."""

from cmath import phase
from math import degrees

from kitgen.crawl.model.plans import Passage
from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.architecture import alcoves, chequer
from kitgen.crawl.plans.chambers import chamber
from kitgen.crawl.plans.expanses import draw_line
from kitgen.crawl.plans.grounds import break_walls, is_watery, lay_floors, point_in, shut
from kitgen.crawl.plans.outlines import Polygon, along, centre_line, roughened, strip, winding
from kitgen.crawl.plans.sheet import OUTWARDS, WAY_IN, Sheet
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point
from kitgen.draw.space import Box

WALL = 0.16


def _hollow_out(sheet: Sheet, walls: str) -> None:
    doors: dict[int, list[complex]] = {room: [] for room in sheet.boxes}
    for passage in sheet.passages:
        line = centre_line(sheet.plan, passage)
        for room, end in zip(passage.rooms, (0, -1), strict=True):
            doors[room].append(complex(*line[end]))
    for entrance in sheet.entrances:
        (x, y, width, height), out = sheet.boxes[entrance.room], OUTWARDS.get(entrance.side, 0j)
        reach = complex(out.real * (width - 1), out.imag * (height - 1)) / 2
        doors[entrance.room].append(complex(x + width / 2, y + height / 2) + reach)
    sheet.floors = {room: chamber(sheet, room, walls, doors[room]) for room in sheet.boxes}
    for floor in sheet.floors.values():
        sheet.outside.take(floor.box.grown(0.1))


def _line(sheet: Sheet, passage: Passage) -> list[Point]:
    """A way's centre line. It runs on into each room until it meets the floor, whatever the room's shape."""
    points = [complex(*point) for point in centre_line(sheet.plan, passage)]
    doorways = points[:]
    for room, end, step in zip(passage.rooms, (0, -1), (1, -2), strict=True):
        floor, way = sheet.floors[room], doorways[end] - doorways[step]
        depth = sheet.boxes[room][2 if way.real else 3]
        onward = [points[end] + way * half / 2 for half in range(2 * depth - 1)]
        points[end] = next((at for at in onward if floor.has(at - way * 0.2)), onward[depth - 1])
        floor.keep_doorway(points[end])
    sheet.corridors.append((passage, points[:]))
    for room, end, step in zip(passage.rooms, (0, -1), (1, -2), strict=True):
        onward = [points[end] + (doorways[end] - doorways[step]) * reach for reach in (0.9, 0.5, 0.2)]
        points[end] = next((at for at in onward if sheet.floors[room].has(at)), points[end])
    return [(point.real, point.imag) for point in points]


def _ways_in(sheet: Sheet) -> list[tuple[complex, complex]]:
    """The mouth of each, with the heading that leads out of it."""
    mouths = []
    for entrance in sheet.entrances:
        if out := OUTWARDS.get(entrance.side):
            at = sheet.threshold(entrance)
            sheet.floors[entrance.room].keep_doorway(at - out / 2)
            sheet.outside.take(Box.around(at + out / 2, 1.4, 1.4))
            mouths.append((at + out * (WAY_IN - 0.2), out))
    return mouths


def _approach(mouth: complex, out: complex) -> list[Point]:
    return [((at := mouth - out * back).real, at.imag) for back in (0, 0.6, 1.2, WAY_IN + 0.5)]


def draw_underground(sheet: Sheet) -> None:
    stream, walls = sheet.stream, "natural" if sheet.form == "cave" else sheet.style.walls
    walls = "hewn" if walls == "natural" and sheet.form != "cave" else walls
    _hollow_out(sheet, walls)
    lines, mouths = [_line(sheet, passage) for passage in sheet.passages], _ways_in(sheet)
    kinds = [passage.kind for passage in sheet.passages] + ["way in"] * len(mouths)
    outlines = [floor.outline for floor in sheet.floors.values()]
    for line, kind in zip(lines + [_approach(*mouth) for mouth in mouths], kinds, strict=True):
        is_wide = sheet.style.axial and kind in ("open", "way in") and all(y == sheet.nave_row + 0.5 for _, y in line)
        if walls == "natural":
            way = strip(
                winding(line, 0.25 * (kind == "open"), stream), 0.45 if kind == "secret" else stream.uniform(0.45, 0.7)
            )
        else:
            way = strip(line, 1.5 if is_wide and walls == "hewn" else 0.5)
        outlines.append(roughened(way, 0.09, stream) if walls in ("natural", "hewn") else way)

    outlines += alcoves(sheet) if walls in ("dressed", "broken") else []
    sheet.hollows = outlines
    sheet.unshaded += [Box.around(mouth + out * 1.6, 4, 4) for mouth, out in mouths]
    sheet.under.place(sheet.country)
    lay_floors(sheet, outlines, WALL)
    chequer(sheet, list(sheet.boxes) if walls in ("dressed", "broken") else [])
    for mouth, out in mouths:
        across = 3.6 if sheet.plan.style == "tunnel" and out.real else 2.2
        gap = Box.around(mouth + out * 0.1, *((0.6, across) if out.real else (across, 0.6)))
        sheet.under.shape(gap.path(), fill=WHITE)
        if walls in ("dressed", "broken"):
            sheet.under.place(
                stamps.TREAD, (mouth - out * 0.8).real, (mouth - out * 0.8).imag, angle=degrees(phase(out))
            )
        point_in(sheet, mouth + out * 0.6, out)
    for passage, line in zip(sheet.passages, lines, strict=True):
        _fit_out(sheet, passage, [complex(*point) for point in line], walls)
    break_walls(sheet)


def _fit_out(sheet: Sheet, passage: Passage, line: list[complex], walls: str) -> None:
    """A corridor's door, and its steps, rails or fallen roof."""
    straights = [(at, after - before) for before, at, after in zip(line, line[1:], line[2:], strict=False)]
    straights = [(at, run) for at, run in straights if not (run.real and run.imag)] or straights
    # A secret door is at the end from which it is looked for.
    at, run = straights[-1 if sheet.rooms[passage.rooms[0]].role == "secret" else 0]
    is_short = len(line) == 4 and len(straights) == 2 and passage.kind == "door"
    shut(sheet, passage.kind, (line[1] + line[2]) / 2 if is_short else at, run)
    if passage.kind != "open" or walls == "natural":
        return
    if sheet.plan.style == "mine":
        if len(line) > 3:
            draw_line(sheet.under, line[1:-1], "rails")
        sheet.under.place(stamps.TIMBERS, at.real, at.imag, angle=degrees(phase(run)))
    elif sheet.plan.style == "tunnel":
        if at.imag == sheet.nave_row + 0.5:
            sheet.under.place(
                stamps.symbol("rubble", sheet.inks), at.real + 0.5, at.imag + sheet.stream.pick((-0.7, 0.7))
            )
    elif sheet.stream.chance(22):
        for at, run in straights[:4]:
            sheet.under.place(stamps.TREAD, at.real, at.imag, angle=degrees(phase(run)))


def draw_open(sheet: Sheet, terrain: str) -> None:
    """Clearings joined by paths, or islets joined by planks."""
    stream, inks, art = sheet.stream, sheet.inks, sheet.under
    is_wet, is_walled = is_watery(sheet, terrain), sheet.style.walls == "broken"
    _hollow_out(sheet, "natural")
    outlines = [floor.outline for floor in sheet.floors.values()]
    ways = [(winding(_line(sheet, way), 0.25 * (not is_wet), stream), way.kind) for way in sheet.passages]
    for mouth, out in _ways_in(sheet):
        ways.append((_approach(mouth, out), "open"))
        point_in(sheet, mouth + out * 0.6, out)
        sheet.take(Box.around(mouth - out * 0.7, 1.4, 1.4))
    paths, hidden = Path(), Path()
    for line, kind in ways:
        (hidden if kind == "secret" else paths).polyline(line)
    shores = stamps.path_of(outlines)
    sheet.surround = inks.water if is_wet and inks is stamps.COLOUR else inks.land
    art.shape(sheet.page.path(), fill=sheet.surround)
    if is_wet:
        for width, ink in ((1.5, BLACK), (1.44, inks.water), (0.7, BLACK), (0.62, inks.water)):
            art.shape(shores, stroke=ink, width=width)
    art.shape(paths, stroke=BLACK, width=1.12)
    art.shape(hidden, stroke=BLACK, width=0.3, dash=(0.01, 0.5))
    if is_wet:
        art.shape(paths, stroke=inks.timber, width=0.98)
        art.shape(_planking([line for line, kind in ways if kind != "secret"]), stroke=BLACK, width=0.04)
    art.shape(shores, stroke=BLACK, width=0.2 if is_wet else 0.14)
    if not is_wet:
        art.shape(paths, stroke=inks.floor, width=0.98)
        art.shape(paths, stroke=inks.grid, width=0.1, dash=(0.3, 0.35))
    art.shape(shores, fill=inks.floor)
    for passage in sheet.passages:
        x, y = passage.squares[len(passage.squares) // 2]
        shut(sheet, passage.kind, complex(x + 0.5, y + 0.5), 1)
    if is_walled:
        _old_walls(art, outlines)
    art.place(sheet.country)


def _planking(lines: list[list[Point]]) -> Path:
    planks = Path()
    for line in lines:
        for x, y, east, south in along(line, 0.4):
            planks.move(x - east / 2, y - south / 2).line(x + east / 2, y + south / 2)
    return planks


def _old_walls(art: Drawing, outlines: list[Polygon]) -> None:
    walls = stamps.path_of(outlines)
    art.shape(walls, stroke=BLACK, width=0.34, dash=(2.2, 1.4, 0.6, 2.6))
    art.shape(walls, stroke=WHITE, width=0.16, dash=(2.2, 1.4, 0.6, 2.6))
