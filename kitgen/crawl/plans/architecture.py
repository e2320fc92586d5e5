"""What makes a building more than its rooms: turrets, bays, buttresses, a porch and a path."""

from math import pi
from typing import NamedTuple

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.outlines import Polygon, along, arc
from kitgen.crawl.plans.sheet import OUTWARDS, Sheet
from kitgen.draw.drawing import BLACK, Drawing, Path
from kitgen.draw.pen import blend, line, unit
from kitgen.draw.space import Box

TURRET = 1.15
BAY = (-1.5j - 0.2, -1.5j, 1 - 0.8j, 1 + 0.8j, 1.5j, 1.5j - 0.2)
RECESS = (-0.2 - 0.5j, 0.6 - 0.5j, 0.6 + 0.5j, -0.2 + 0.5j)
ROUND_RECESS = (-0.2 - 0.55j, *(complex(*point) for point in arc(0.1, 0, 0.55, -pi / 2, pi)), -0.2 + 0.55j)
BUTTRESS = (-0.26j, 0.8 - 0.2j, 0.8 + 0.2j, 0.26j)


class Manner(NamedTuple):
    wall: float = 0.2
    """Its thickness, in squares."""
    has: tuple[str, ...] = ()


MANNERS = {
    **dict.fromkeys(("castle", "keep", "fort", "undermined fort"), Manner(0.36, ("turrets",))),
    **dict.fromkeys(
        ("abbey", "rain abbey", "padded convent", "temple", "two temples", "chapel", "rider's chapel"),
        Manner(0.3, ("buttresses", "apses", "columns")),
    ),
    **dict.fromkeys(("dome", "floating dome", "theatre"), Manner(0.3, ("apses", "columns"))),
    **dict.fromkeys(("ruins", "menagerie", "arches", "lost city", "old city", "ziggurat"), Manner(0.3, ("columns",))),
    **dict.fromkeys(("blockhouse", "gate", "gateway", "great wall", "dam", "dry dam"), Manner(0.36)),
    "manor": Manner(0.24, ("bays", "columns")),
}
"""By the subject of a site's picture. Any other is built plainly, with thin walls."""


def _polygon(at: complex, out: complex, corners: tuple[complex, ...]) -> Polygon:
    return [((point := at + out * corner).real, point.imag) for corner in corners]


def turrets(sheet: Sheet, outlines: list[Polygon]) -> list[Polygon]:
    """On each square corner that stands free."""
    found = []
    for outline in outlines:
        points = [complex(*point) for point in outline]
        for before, at, after in zip(points[-1:] + points, points, points[1:] + points[:1], strict=False):
            back, on = unit(at - before), unit(at - after)
            around = (at + back + on, at + back - on * 0.9, at + on - back * 0.9)
            if abs(back + on) > 1.3 and all(sheet.outside.is_free(Box.around(x, 0.7, 0.7)) for x in around):
                hub = at + (back + on) * 0.1
                found.append(arc(hub.real, hub.imag, TURRET, 0, 2 * pi)[:-1])
                sheet.outside.take(Box.around(hub, 2.6, 2.6))
    return found


def bays(sheet: Sheet, rooms: list[int]) -> list[tuple[Polygon, complex, complex]]:
    """One in the middle of a free wall of each fair-sized room, with its place and the way that it faces."""
    found = []
    for room in rooms:
        floor = sheet.floors[room]
        for out in sheet.stream.shuffled(OUTWARDS.values()) if len(floor.outline) < 9 else ():
            box = floor.box
            at = box.middle + complex(out.real * box.width, out.imag * box.height) / 2
            site = Box.holding([at + out * (0.6 - 2j), at + out * (1.3 + 2j)])
            if (box.height if out.real else box.width) >= 6 and sheet.outside.is_free(site):
                found.append((_polygon(at, out, BAY), at, out))
                sheet.outside.take(site)
                floor.space.take(Box.holding([at - out * 1.1j, at + out * (1.1j - 0.3)]))
                break
    return found[:3]


def stations(outline: Polygon, offset: float) -> list[tuple[complex, complex]]:
    """Places three squares apart on a wall, with the way out. They keep in step from one room to the next."""
    found = []
    for step, (x, y, east, south) in enumerate(along([*outline, outline[0]], 0.5)):
        run = x if not east else y if not south else step * 0.4
        if (run - offset + 0.1) % 3 < 0.4:
            found.append((complex(x, y), complex(east, south)))
    return found


def alcoves(sheet: Sheet) -> list[Polygon]:
    """Recesses in the long walls of dressed rooms, wherever there is rock behind them."""
    found = []
    for room, floor in sheet.floors.items():
        box, is_round = floor.box, room % 2
        run, (short, long) = 1 + 0j if box.width > box.height else 1j, sorted((box.width, box.height))
        count = int((long - 1.5) / 2) if short > 3 and not floor.niches and room % 3 != 1 else 0
        for out in (run * 1j, run * -1j):
            places = [box.middle + out * short / 2 + run * (2 * n + 1 - count) for n in range(count)]
            places = [at for at in places if all(floor.has(at - out * 0.2 + run * side) for side in (-0.7, 0.7))]
            places = [at for at in places if sheet.outside.is_free(Box.around(at + out * 1.1, 1, 1))]
            for at in places if len(places) > 1 else ():
                if all(abs(at - door) > 1.5 for door in floor.doors):
                    found.append(_polygon(at, out, ROUND_RECESS if is_round else RECESS))
                    sheet.outside.take(Box.around(at + out * 0.4, 0.9, 0.9))
    return found


def buttress(sheet: Sheet, outlines: list[Polygon]) -> None:
    piers = []
    for outline in outlines:
        for at, out in stations(outline, 0):
            if sheet.outside.is_free(spot := Box.around(at + out * 0.8, 0.5, 0.5)):
                piers.append(_polygon(at, out, BUTTRESS))
                sheet.outside.take(spot)
    sheet.under.shape(stamps.path_of(piers), fill=BLACK)


def approach(sheet: Sheet, has_columns: bool) -> None:
    """A path leads to each outer door, which may have a porch on two columns."""
    for entrance in sheet.entrances:
        if out := OUTWARDS.get(entrance.side):
            at = sheet.threshold(entrance)
            path = line(at + out * step for step in (0, 3, 5 + 0.3j, 8 + 1.2j, 14 + 1.5j))
            sheet.under.shape(path, stroke=sheet.inks.grid, width=1.75)
            sheet.under.shape(path, stroke=sheet.inks.floor, width=1.6)
            sheet.outside.take(Box.holding([at - out * 0.7j, at + out * (9 + 0.7j)]).grown(-0.3))
            if not has_columns:
                continue
            porch = Box.holding([at - out * 1.2j, at + out * (1.45 + 1.2j)])
            sheet.under.shape(porch.path(), fill=sheet.inks.floor, stroke=BLACK, width=stamps.FINE)
            for column in (at + out * complex(1.05, side) for side in (-0.85, 0.85)):
                sheet.under.shape(Path().circle(column.real, column.imag, 0.22), fill=BLACK)
            sheet.take(porch.grown(-0.1))


def chequer(sheet: Sheet, rooms: list[int]) -> None:
    """The heart of a site is paved in two tones, so that the eye goes to it first."""
    for floor in (sheet.floors[room] for room in rooms if sheet.rooms[room].role == "heart"):
        left, top, right, bottom = map(int, floor.box.grown(0.5))
        flags, paving = Path(), Drawing()
        for y in range(top - 1, bottom + 1):
            for x in range(left - 1 + (left + y) % 2, right + 1, 2):
                flags.rect(x + 0.02, y + 0.02, 0.96, 0.96)
        paving.shape(flags, fill=blend(sheet.inks.shadow, sheet.inks.floor, 0.55))
        sheet.under.place(paving, clip=stamps.path_of([floor.outline]))
