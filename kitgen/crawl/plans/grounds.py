"""What the forms of plan have in common: floors, doors, arrows and the country round about."""

from cmath import phase
from math import degrees, sin

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.lettering import mark_secret
from kitgen.crawl.plans.outlines import Polygon
from kitgen.crawl.plans.sheet import STEP, Sheet
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.space import Box, Space

SHADOW = 0.24
COVER = {
    "water": ("ripple", "ripple", "tuft"),
    "swamp": ("tuft", "tuft", "ripple", "bush"),
    "desert": ("boulder", "craze", "tuft"),
    "tundra": ("boulder", "tuft", "tuft"),
    "mountains": ("boulder", "boulder", "boulder", "tuft"),
    "hills": ("boulder", "bush", "bush", "tuft"),
    "plains": ("bush", "tuft", "tuft"),
}
"""What stands round a site in each terrain. Any other is wooded."""


def lay_floors(sheet: Sheet, outlines: list[Polygon], wall: float, planked: bool = False) -> None:
    """Outline every shape and then fill them all, which leaves walls only round the whole."""
    path, lines, grid = stamps.path_of(outlines), Path(), Drawing()
    sheet.under.shape(path, stroke=BLACK, width=2 * wall)
    sheet.under.shape(path, fill=sheet.inks.shadow)
    # The same floor, moved a little, leaves a shadow under the north and west walls.
    lit = Drawing()
    lit.shape(path, fill=sheet.inks.floor)
    grid.place(lit, SHADOW, SHADOW)
    left, top, right, bottom = map(int, sheet.extent.grown(2))
    for x in range(left, right) if not planked else ():
        lines.move(x, top).line(x, bottom)
    for half in range(2 * top, 2 * bottom, 1 if planked else 2):
        lines.move(left, half / 2).line(right, half / 2)
    grid.shape(lines, stroke=sheet.inks.grid, width=0.02 if planked else 0.035)
    sheet.under.place(grid, clip=path)


def shut(sheet: Sheet, kind: str, at: complex, heading: complex) -> None:
    """Put a door or a secret door across a way."""
    if kind == "door":
        sheet.over.place(stamps.DOOR, at.real, at.imag, angle=degrees(phase(heading)))
        sheet.take(Box.around(at, 0.8, 0.8))
    elif kind == "secret":
        mark_secret(sheet, at)


def point_in(sheet: Sheet, at: complex, out: complex) -> None:
    sheet.over.place(stamps.ARROW, at.real, at.imag, angle=degrees(phase(-out)))
    sheet.take(arrow := Box.around(at, 1.1, 1.1))
    sheet.arrows.append(arrow)


def break_walls(sheet: Sheet) -> None:
    """In ruins, corners have slumped into heaps. They are as hard to pass as the wall was."""
    for floor in sheet.floors.values() if sheet.style.walls == "broken" and sheet.form != "cave" else ():
        corners = [at for at in floor.outline if all(abs(complex(*at) - door) > 1.8 for door in floor.doors)]
        others = [other.box.grown(0.9) for other in sheet.floors.values() if other is not floor]
        corners = [at for at in corners if not any(other.has(complex(*at)) for other in others)]
        for x, y in sheet.stream.shuffled(corners)[: sheet.stream.chance(30)]:
            sheet.over.shape(Path().circle(x, y, 0.75), fill=WHITE)
            for angle in (0, 130):
                sheet.over.place(stamps.symbol("rubble", sheet.inks), x, y, scale=0.9, angle=angle)
            sheet.take(Box.around(complex(x, y), 1.6, 1.6), floor)


def is_watery(sheet: Sheet, terrain: str) -> bool:
    wet = sum(any(prop.startswith(("water", "boat")) for prop in sheet.rooms[room].props) for room in sheet.boxes)
    return terrain in ("swamp", "lake", "sea") or wet > 1


def draw_country(sheet: Sheet, terrain: str) -> None:
    stamps.shade_round(sheet.country, sheet.hollows, stipple=False, clear=sheet.unshaded)
    if sheet.form == "building" and not sheet.level:
        _scatter(sheet, terrain or "plains", 45)
    elif sheet.form == "open":
        usual = "forest" if sheet.style.walls in ("dressed", "broken") else "mountains"
        _scatter(sheet, "water" if is_watery(sheet, terrain) else terrain or usual, 90)


def _scatter(sheet: Sheet, terrain: str, percent: int) -> None:
    """Trees, rocks or ripples, in drifts, wherever the plan leaves ground."""
    cover, page, stream = COVER.get(terrain, ("bush",)), sheet.page.grown(-0.9), sheet.stream.fork("country")
    ground, drift = Space(sheet.page, STEP), stream.uniform(0, 6)
    ground.rows = sheet.outside.rows[:]
    if sheet.form == "open":
        ground = _between_clearings(sheet)
    for row in range(int(page.height / 1.15) + 1):
        for col in range(int(page.width / 1.3)):
            x, y = page.left + (col + row % 2 / 2) * 1.3, page.top + row * 1.15
            if not ground.is_free((x, y, x + 0.4, y + 0.3)):
                continue
            jitter, luck = divmod(stream.below(2500), 100)
            x, y = x + jitter % 5 / 9, y + jitter // 5 / 12
            thickness = percent * (0.75 + 0.3 * (sin(x / 2.7 + drift) + sin(y / 2.1 + 2 * drift)))
            name = cover[(luck + jitter) % len(cover)]
            if (
                luck < thickness * (0.5 if terrain == "water" else 1)
                and y < page.bottom
                and ground.is_free((x - 0.55, y - 0.55, x + 0.55, y + 0.55))
            ):
                angle = luck * 37 * (name == "boulder")
                sheet.country.place(stamps.symbol(name, sheet.inks), x, y, scale=0.6 + jitter % 7 / 18, angle=angle)


def _between_clearings(sheet: Sheet) -> Space:
    """Clearings are round, so the corners of their boxes are country too."""
    ground = sheet.marked | sheet.marked
    for floor in sheet.floors.values():
        half = len(floor.outline) // 2
        for x, y in floor.outline[:half:2] + floor.outline[half::2]:
            ground.take(Box.holding([complex(x, y), floor.box.middle]))
    for passage in sheet.passages:
        for x, y in passage.squares:
            ground.take((x - 0.1, y - 0.1, x + 1.1, y + 1.1))
    return ground
