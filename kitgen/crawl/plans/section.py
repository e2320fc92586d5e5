"""Draws a side view: down a shaft, up a crag or through a great tree."""

from math import sin

from kitgen.crawl.model.plans import Passage
from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.digging import bounds
from kitgen.crawl.plans.grounds import point_in, shut
from kitgen.crawl.plans.outlines import Polygon, along, rectangle, roughened
from kitgen.crawl.plans.sheet import OUTWARDS, WAY_IN, Floor, Sheet, box_of
from kitgen.crawl.plans.styles import side_setting
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.pen import blend
from kitgen.draw.space import Box

HEADROOM, SHAFT = 1.8, 2.2


def draw_section(sheet: Sheet) -> None:
    setting = side_setting(sheet.plan.style, [sheet.rooms[room] for room in sheet.boxes])
    is_rough = setting == "tree" or sheet.style.walls != "dressed"
    for room, squares in sheet.boxes.items():
        sheet.floors[room] = Floor(_vault(sheet, box_of(squares), is_rough))
    ladders, surface = Path(), sheet.extent.top - 1.5
    ways = [_way(sheet, passage, ladders) for passage in sheet.passages]
    mouths = []
    for entrance in sheet.entrances:
        floor = sheet.floors[entrance.room]
        box, out = floor.box, OUTWARDS.get(entrance.side)
        if out and out.real:
            face = box if setting == "tree" else sheet.extent
            wall = complex(face.right if out.real > 0 else face.left, box.bottom)
            ways.append(Box.holding([complex(box.middle.real, box.bottom), wall + out * WAY_IN - HEADROOM * 1j]))
            mouths.append(Box.around(wall + out * WAY_IN - HEADROOM * 0.5j, 0.5, HEADROOM))
            point_in(sheet, wall + out * (WAY_IN + 0.2) - HEADROOM * 0.5j, out)
        elif out:
            x = sheet.shaft_column + 0.5 if box.left + 2 < sheet.shaft_column < box.right - 2 else box.middle.real
            ways.append(Box(x - SHAFT / 2, surface, x + SHAFT / 2, box.top + 1))
            mouths.append(Box.around(complex(x, surface - 0.1), SHAFT, 0.5))
            _ladder(ladders, floor, x, surface - 0.2)
            point_in(sheet, complex(x, surface - 0.9), out)
    outlines = [floor.outline for floor in sheet.floors.values()]
    outlines += [rectangle(way.left, way.top, way.width, way.height) for way in ways]
    if setting == "tree":
        _tree(sheet)
    else:
        _rock(sheet, _crag(sheet) if setting == "cliff" else _ground(sheet, surface), outlines)
    path = stamps.path_of(outlines)
    sheet.under.shape(path, stroke=BLACK, width=0.34)
    sheet.under.shape(path, fill=sheet.inks.floor)
    for mouth in mouths:
        sheet.under.shape(mouth.path(), fill=WHITE)
    sheet.under.shape(ladders, stroke=BLACK, width=0.06)
    for way in ways:
        sheet.take(way)
    for floor in sheet.floors.values():
        sheet.outside.take(floor.box.grown(0.3))


def _vault(sheet: Sheet, box: Box, is_rough: bool) -> Polygon:
    """A level floor under an arched or ragged roof."""
    left, top, right, bottom = box
    roof = [
        (left, top + 1.5),
        (left + 0.4, top + 0.6),
        (left + 1.4, top),
        (right - 1.4, top),
        (right - 0.4, top + 0.6),
        (right, top + 1.5),
    ]
    if is_rough:
        roof = [(x, y + sheet.stream.uniform(-0.2, 0.25)) for x, y, _, _ in along(roof, 0.7)]

    return [*roof, (right, bottom - HEADROOM), (right, bottom), (left, bottom), (left, bottom - HEADROOM)]


def _way(sheet: Sheet, passage: Passage, ladders: Path) -> Box:
    box = box_of(bounds((x, y, 1, 1) for x, y in passage.squares))
    upper, lower = sorted((sheet.floors[room] for room in passage.rooms), key=lambda floor: floor.box.bottom)
    x = box.middle.real
    if upper.box.bottom == lower.box.bottom:
        at = complex(x, box.bottom - HEADROOM / 2)
        if passage.kind == "door":
            sheet.over.shape(Box.around(at, 0.36, HEADROOM).path(), fill=sheet.inks.timber, stroke=BLACK, width=0.09)
        elif passage.kind == "secret":
            sheet.over.shape(Box.around(at, 0.4, HEADROOM).path(), fill=BLACK)
            shut(sheet, passage.kind, at, 1)
        return Box(box.left - 0.5, box.bottom - HEADROOM, box.right + 0.5, box.bottom)
    reach = SHAFT / 2 if passage.kind == "open" else 0.55
    shut(sheet, passage.kind, complex(x, box.top + 0.3), 1j)
    upper.space.take(Box(x - reach, box.top - 0.5, x + reach, box.top))
    _ladder(ladders, lower, x, box.top - 0.4 * (passage.kind == "open"))
    return Box(x - reach, box.top - 0.2, x + reach, box.bottom + 0.8)


def _ladder(path: Path, foot: Floor, x: float, top: float) -> None:
    bottom = foot.box.bottom
    for side in (-0.28, 0.28):
        path.move(x + side, top).line(x + side, bottom)
    for _, y, _, _ in along([(x, top + 0.2), (x, bottom)], 0.42):
        path.move(x - 0.28, y).line(x + 0.28, y)
    foot.space.take(Box(x - 0.3, foot.box.top, x + 0.3, bottom))


def _ground(sheet: Sheet, surface: float) -> Polygon:
    left, _, right, bottom = sheet.page
    for step in range(int(sheet.page.width / 1.7) - 1):
        name = sheet.stream.pick(("tree", "tuft", "tuft", "rubble", "plants", "tuft"))
        stamp, x = stamps.symbol(name, sheet.inks, True), left + 1.5 + step * 1.7
        scale = min(0.8, 1.5 / stamp.height)
        if sheet.marked.is_free(Box.around(complex(x, surface - 0.7), 2.4, 0.4)):
            sheet.under.place(stamp, x, surface - stamp.height * scale / 2, scale=scale)
    return rectangle(left - 1, surface, right - left + 2, bottom - surface + 1)


def _crag(sheet: Sheet) -> Polygon:
    """The rock steps out at each tier, to hold the rooms of that tier and all above."""
    tiers: dict[float, list[complex]] = {}
    for floor in sorted(sheet.floors.values(), key=lambda floor: floor.box.bottom):
        tiers.setdefault(floor.box.bottom, []).extend(complex(*corner) for corner in (floor.box[:2], floor.box[2:]))
    held: list[complex] = []
    west, east = [], []
    for corners in tiers.values():
        tier, held = Box.holding(corners), held + corners
        box = Box.holding(held)
        west += [(box.left - 0.3, tier.top - 0.9), (box.left - 1.1, tier.top + 1), (box.left - 1.3, tier.bottom - 0.6)]
        east += [
            (box.right + 0.3, tier.top - 0.9),
            (box.right + 1.1, tier.top + 1),
            (box.right + 1.3, tier.bottom - 0.6),
        ]
    (left, top), (right, _), page, foot = west[0], east[0], sheet.page.grown(1), sheet.extent.bottom + 0.15
    peaks = [
        (left + (right - left) * share, top - rise)
        for share, rise in ((0.2, 1.2), (0.35, 0.7), (0.55, 1.9), (0.8, 0.6))
    ]
    skyline = [
        (page.left, foot),
        (west[-1][0], foot),
        *west[::-1],
        *peaks,
        *east,
        (east[-1][0], foot),
        (page.right, foot),
    ]
    return roughened([*skyline, (page.right, page.bottom), (page.left, page.bottom)], 0.14, sheet.stream)


def _rock(sheet: Sheet, mass: Polygon, outlines: list[Polygon]) -> None:
    path, inside, strata, page = stamps.path_of([mass]), Drawing(), Path(), sheet.page
    for row in range(int(page.height / 1.3)):
        xs = (page.left + step for step in range(int(page.width) + 2))
        strata.polyline((x, page.top + row * 1.3 + 0.35 * sin(x / 3 + row * 0.8)) for x in xs)
    inside.shape(strata, stroke=sheet.inks.grid, width=0.05, dash=(4, 0.6, 0.2, 0.6, 2, 1))
    stamps.shade_round(inside, outlines, stipple=False, clear=[])
    sheet.surround = blend(sheet.inks.shadow, WHITE, 0.3)
    sheet.under.shape(path, fill=sheet.surround)
    sheet.under.place(inside, clip=path)
    sheet.under.shape(path, stroke=BLACK, width=0.15)


def _tree(sheet: Sheet) -> None:
    """A trunk holds the middle rooms, and each of the others sits on a bough among leaves."""
    art, inks, stream, (_, top, _, foot) = sheet.under, sheet.inks, sheet.stream, sheet.extent
    lowest = max(
        sheet.floors.values(), key=lambda floor: (floor.box.bottom, -abs(floor.box.middle.real - sheet.shaft_column))
    )
    x, leaves = lowest.box.middle.real, stamps.symbol("bush", inks)
    aloft = [floor for floor in sheet.floors.values() if floor.box.bottom < foot]
    for floor in aloft:
        for a, b, east, south in along(floor.outline[:-2], 9)[::2] + along(
            [floor.box[:2], (floor.box.right, floor.box.top)], 1.6
        ):
            art.place(leaves, a + east * 0.3, b + south * stream.uniform(0.1, 0.7), scale=stream.uniform(0.85, 1.15))
    wood = [(x - 9.5, foot + 0.9), (x - 7.4, foot - 1), (x - 6.8, foot - 5), (x - 6.3, top + 2), (x + 6.3, top + 2)]
    wood += [(x + 6.8, foot - 5), (x + 7.4, foot - 1), (x + 9.5, foot + 0.9)]
    limbs = [roughened(wood, 0.1, stream)]
    for box in (floor.box for floor in aloft if abs(floor.box.middle.real - x) > 6):
        tip, root = (box.left - 0.8, x - 6) if box.left < x else (box.right + 0.8, x + 6)
        bough = [
            (root, box.bottom - 2.5),
            (tip, box.bottom - 0.2),
            (tip, box.bottom + 0.4),
            ((tip + root) / 2, box.bottom + 0.9),
            (root, box.bottom + 2.2),
        ]
        limbs.append(bough if tip > root else bough[::-1])
    path, bark, grain = stamps.path_of(limbs), Drawing(), Path()
    art.shape(Path().move(sheet.page.left, foot + 0.2).line(sheet.page.right, foot + 0.2), stroke=BLACK, width=0.15)
    art.shape(path, stroke=BLACK, width=0.24)
    art.shape(path, fill=inks.timber)
    for col in range(-18, 19):
        grain.polyline((x + col / 2 + 0.15 * sin(y + col), y) for y in range(int(top) + col % 3, int(foot) + 2))
    bark.shape(grain, stroke=BLACK, width=0.04, dash=(1.8, 0.5, 0.7, 0.4))
    art.place(bark, clip=path)
