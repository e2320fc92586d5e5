"""Draws the forms whose rooms share walls: buildings, the floors of a tower and the decks of a ship."""

import re
from cmath import phase
from itertools import combinations
from math import ceil, degrees, pi

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.architecture import MANNERS, Manner, approach, bays, buttress, stations, turrets
from kitgen.crawl.plans.digging import Box as Squares
from kitgen.crawl.plans.digging import overlap, shared_wall
from kitgen.crawl.plans.elevation import draw_elevation
from kitgen.crawl.plans.grounds import break_walls, lay_floors, point_in, shut
from kitgen.crawl.plans.lettering import label
from kitgen.crawl.plans.outlines import Polygon, along, arc, bevelled, centre, cropped, rectangle, shaped
from kitgen.crawl.plans.reading import build_of
from kitgen.crawl.plans.sheet import OUTWARDS, Floor, Sheet, box_of
from kitgen.draw.drawing import BLACK, Drawing, Path
from kitgen.draw.pen import line, unit
from kitgen.draw.space import Box

UNROOFED = re.compile(r"\b(\w*yard|garden|green|court|orchard|paddock|fold|garth)s?$", re.IGNORECASE)
ALOFT = re.compile(r"\b(loft|attic|roof|upper|belfry|balcony|rafters|spire|leads|window)s?\b", re.IGNORECASE)
FLOORS = ("ground", "first", "second", "third", "fourth", "fifth")
PARTITION = 0.18


def draw_building(sheet: Sheet) -> None:
    yards = [room for room in sheet.boxes if UNROOFED.search(sheet.rooms[room].name)]
    wall, has = MANNERS.get(sheet.subject, Manner())
    for room, box in sheet.boxes.items():
        sheet.floors[room] = Floor(_with_apse(sheet, room) if "apses" in has and room not in yards else rectangle(*box))
    roofed = [floor.outline for room, floor in sheet.floors.items() if room not in yards]
    indoors = [room for room in sheet.boxes if room not in yards]
    is_cellar = bool(sheet.level) and not any(ALOFT.search(sheet.rooms[room].name) for room in sheet.boxes)
    if not sheet.level:
        approach(sheet, "columns" in has)
    _doors(sheet, wall / 2)
    towers = turrets(sheet, roofed) if "turrets" in has else []
    oriels = bays(sheet, indoors) if "bays" in has and not is_cellar else []
    sheet.under.place(sheet.country)
    for room in yards:
        fence = box_of(sheet.boxes[room]).path()
        sheet.under.shape(fence, fill=sheet.inks.land, stroke=BLACK, width=0.07)
        sheet.under.shape(fence, stroke=BLACK, width=0.28, dash=(0.001, 0.999))
    shell = [*roofed, *towers, *(outline for outline, _, _ in oriels)]
    lay_floors(sheet, shell, wall)
    if is_cellar:
        sheet.hollows = shell
    else:
        _windows(sheet, roofed, wall / 2)
        for _, at, out in oriels:
            pane = at + out * (1 + wall / 2)
            sheet.over.place(stamps.WINDOW, pane.real, pane.imag, angle=degrees(phase(out)))
    if "buttresses" in has:
        buttress(sheet, roofed)
    for room in indoors:
        sheet.outside.take(sheet.floors[room].box.grown(0.4))
    _partitions(sheet, roofed, yards)
    break_walls(sheet)


def _with_apse(sheet: Sheet, room: int) -> Polygon:
    """A round room or a great one ends in an apse, or has its corners cut, where no other room touches it."""
    box, build = sheet.boxes[room], build_of(sheet.rooms[room])
    others = [box_of(other).grown(0.1) for number, other in sheet.boxes.items() if number != room]
    corners = [complex(*corner) for corner in rectangle(*box)]

    def is_clear(corner: int, reach: float) -> bool:
        ways = (unit(corners[(corner + turn) % 4] - corners[corner % 4]) for turn in (-1, 1))
        return not any(o.has(corners[corner % 4] + way * n) for way in ways for n in range(ceil(reach)) for o in others)

    if build not in ("round", "great"):
        return rectangle(*box)
    for side in range(4):
        start, end, *rest = corners[side:] + corners[:side]
        radius, back = abs(end - start) / 2, rest[0] - end
        if radius < min(6, abs(back) - 2) and is_clear(side, radius) and is_clear(side + 1, radius):
            hub = (start + end) / 2 + unit(back) * radius
            return arc(hub.real, hub.imag, radius, phase(start - end), pi) + [(at.real, at.imag) for at in rest]
    return bevelled(box, [2 * (min(box[2:]) > 5 and is_clear(corner, 2)) for corner in range(4)])


def draw_tower(sheet: Sheet) -> None:
    is_great = len({room.level for room in sheet.rooms}) > 1
    # Every level has one shape, and a round one would cut off the doors of a wide floor's corner rooms.
    shape = "bevelled" if is_great else sheet.stream.pick(("round", "round", "bevelled", "plain"))
    shells = [
        arc(*centre(box), box[2] / 2)[:-1] if shape == "round" else shaped(shape, box, sheet.stream)
        for box in sheet.storeys
    ]
    _divide(sheet, shells)
    stamps.shade_round(sheet.under, shells[:1], stipple=True, clear=[])
    lay_floors(sheet, shells, 0.44)
    battlements = Path()
    for x, y, east, south in along([*shells[-1], shells[-1][0]], 1.2)[:: 3 if shape == "round" else 1]:
        corners = (complex(x, y) + complex(east, south) * step for step in (-0.25j, 0.7 - 0.25j, 0.7 + 0.25j, 0.25j))
        line(corners, battlements).close()
    sheet.under.shape(battlements, fill=BLACK)
    _doors(sheet, 0.2)
    _windows(sheet, shells[1:-1], 0.22)
    _partitions(sheet, shells, [])
    if not is_great:
        names = [f"{name} floor" for name in FLOORS] + [""] * len(shells)
    else:
        names = ["lowest floor", *[""] * (len(shells) - 2), "highest floor"] if shells[1:] else [""]
    _caption(sheet, names)
    if not is_great and shells[1:]:
        draw_elevation(sheet, shape == "round")


def draw_ship(sheet: Sheet) -> None:
    hulls = [_hull(box) for box in sheet.storeys or sheet.boxes.values()]
    _divide(sheet, hulls)
    art, inks = sheet.under, sheet.inks
    for deck, box in enumerate(map(box_of, sheet.storeys)):
        y = box.middle.imag
        spar = Path().rect(box.left - 0.85, y - 0.15, 1, 0.3)
        if not deck:
            spar.polygon(
                [
                    (box.right - 1, y - 0.25),
                    (box.right + 2.7, y - 0.08),
                    (box.right + 2.7, y + 0.08),
                    (box.right - 1, y + 0.25),
                ]
            )
            art.shape(
                Path().polyline([(box.right - 4, y - 3), (box.right + 2.5, y), (box.right - 4, y + 3)]),
                stroke=BLACK,
                width=0.04,
            )
        art.shape(spar, fill=inks.timber, stroke=BLACK, width=0.08)
    art.shape(stamps.path_of(hulls), stroke=BLACK, width=0.95)
    art.shape(stamps.path_of(hulls), stroke=inks.timber, width=0.7)
    ribs = Path()
    for hull in hulls:
        for x, y, east, south in along([*hull, hull[0]], 1.3):
            ribs.move(x, y).line(x + east * 0.4, y + south * 0.4)
    art.shape(ribs, stroke=BLACK, width=0.07)
    lay_floors(sheet, hulls, 0.07, planked=True)
    _doors(sheet, 0.2)
    _partitions(sheet, hulls, [])
    for share in (0.35, 0.65):
        _step_mast(sheet, share)
    _caption(sheet, ["upper deck", *["middle deck"] * (len(hulls) - 2), "lower deck"] if len(hulls) > 1 else [])


def _hull(box: Squares) -> Polygon:
    """With its bow to the east."""
    x, y, length, beam = box
    stern = [(x + run, 1 - 0.3 * (1 - run / 6) ** 2) for run in (0, 1.5, 3, 4.5, 6) if run < length / 3]
    bow = [(x + length - min(9, length / 2) * (1 - step / 10), 1 - (step / 10) ** 2.3) for step in range(11)]
    port = [(at, y + beam / 2 * (1 - share)) for at, share in stern + bow]
    return port + [(at, 2 * y + beam - level) for at, level in port[-2::-1]]


def _step_mast(sheet: Sheet, share: float) -> None:
    """A mast goes through every deck, at the nearest place that is clear on all of them."""
    for shift in (0, 1, -1, 2, -2, 3, -3):
        spots = [
            Box.around(complex(x + length * share + shift, y + beam / 2), 1, 1) for x, y, length, beam in sheet.storeys
        ]
        homes = [[floor for floor in sheet.floors.values() if floor.space.is_free(spot)] for spot in spots]
        if all(homes):
            for spot, (floor, *_) in zip(spots, homes, strict=True):
                sheet.over.place(stamps.symbol("mast", sheet.inks), spot.middle.real, spot.middle.imag)
                sheet.take(spot, floor)
            return


def _divide(sheet: Sheet, shells: list[Polygon]) -> None:
    for room, box in sheet.boxes.items():
        shell = next(
            (shell for shell, storey in zip(shells, sheet.storeys, strict=False) if overlap(storey, box)), None
        )
        sheet.floors[room] = Floor(cropped(shell, box) if shell else rectangle(*box))
    for shell, storey in zip(shells, sheet.storeys, strict=False):
        for x, y, _, _ in along([*shell, shell[0]], 3):
            sheet.outside.take(Box.holding([complex(x, y), complex(*centre(storey))]).grown(0.5))


def _caption(sheet: Sheet, names: list[str]) -> None:
    for name, box in zip(names, map(box_of, sheet.storeys), strict=False):
        if name and sheet.form == "ship":
            label(sheet, name, [Box.around(complex(box.right - 1, box.bottom - 1), 0, 0)], None)
        elif name:
            is_low = box.middle.imag > sheet.extent.middle.imag and len(sheet.storeys) < 4
            label(
                sheet,
                name,
                [Box.around(complex(box.middle.real, box.top if is_low else box.bottom), 0, 1.2)],
                None,
            )


def _doors(sheet: Sheet, out_of_wall: float) -> None:
    """The outer doors, each with its step or gangplank."""
    for entrance in sheet.entrances:
        if out := OUTWARDS.get(entrance.side):
            at = sheet.threshold(entrance)
            sheet.floors[entrance.room].keep_doorway(at - out / 2)
            step = at + out * 0.9
            sheet.over.shape(
                Box.around(step + out * 0.12, 1, 1).path(), fill=sheet.inks.timber, stroke=BLACK, width=stamps.FINE
            )
            sheet.over.place(stamps.TREAD, step.real, step.imag, angle=degrees(phase(out)))
            sheet.take(Box.around(step, 1.4, 1.4))
            shut(sheet, "door", at + out * out_of_wall, out)
            point_in(sheet, at + out * 2.1, out)


def _windows(sheet: Sheet, outlines: list[Polygon], out_of_wall: float) -> None:
    for outline in outlines:
        for at, out in stations(outline, 1.5):
            is_mid_wall = any(
                floor.box.grown(-0.01).has(at - out * 0.7 + out * 0.8j)
                and floor.box.grown(-0.01).has(at - out * 0.7 - out * 0.8j)
                for floor in sheet.floors.values()
            )
            if (
                is_mid_wall
                and sheet.outside.is_free(Box.around(at + out * 1.3, 0.3, 0.3))
                and sheet.marked.is_free(Box.around(at, 1, 1))
            ):
                at += out * out_of_wall
                sheet.over.place(stamps.WINDOW, at.real, at.imag, angle=degrees(phase(out)))


def _partitions(sheet: Sheet, shells: list[Polygon], yards: list[int]) -> None:
    """The walls between rooms, each with its door or gap."""
    walls, path = Drawing(), Path()
    for (first, a), (second, b) in combinations(sheet.boxes.items(), 2):
        if (wall := shared_wall(a, b, 1)) and not (first in yards or second in yards):
            path.polyline(wall)
    walls.shape(path, stroke=BLACK, width=PARTITION)
    sheet.over.place(walls, clip=stamps.path_of(shells) if shells else None)
    for passage in sheet.passages:
        floors = [sheet.floors[room] for room in passage.rooms]
        start, end = sheet.wall_of(passage)
        run, length = (end - start) / abs(end - start), round(abs(end - start))
        shifts = [*sheet.stream.shuffled(range(1, length - 1)), 0, length - 1]
        spots = [start + run * (shift + 0.5) for shift in shifts]
        sides = (run * 0.6j, run * -0.6j)
        clear = (
            at
            for at in spots
            if all(
                any(floor.space.is_free(Box.around(at + side * 1.2, 1.1, 1.1)) for floor in floors) for side in sides
            )
        )
        at = next(clear, (start + end) / 2)
        for floor in floors:
            floor.keep_doorway(at + (sides[0] if floor.box.has(at + sides[0]) else sides[1]) * 0.6)
        inward = sides[0] if floors[0].box.has(at + sides[0]) else sides[1]
        sheet.corridors.append((passage, [at + inward, at - inward]))
        if passage.kind == "open":
            sheet.over.shape(Box.around(at, *((1.2, 0.66) if run.real else (0.66, 1.2))).path(), fill=sheet.inks.floor)
        shut(sheet, passage.kind, at, run * 1j)
