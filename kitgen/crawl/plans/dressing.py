"""Fills the floor that a room's own things leave bare. No text relies on any of it, so furniture is drawn faintly."""

from itertools import pairwise
from math import pi, sin

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.reading import WORD, build_of
from kitgen.crawl.plans.setting_out import Setter
from kitgen.crawl.plans.styles import side_setting
from kitgen.draw.drawing import BLACK, Path
from kitgen.draw.pen import line, unit
from kitgen.draw.space import Box

FAINT = "#808080"
FURNITURE = {
    "store storeroom cellar hold pantry larder granary loft cupboard closet locker warehouse": "crates barrels sacks",
    "kitchen bakehouse scullery stillroom brewhouse mess galley": "oven workbench barrels",
    "study library office archive schoolroom vestry records": "shelves desk",
    "dormitory ward barracks quarters berth cabin bedroom sickroom cell lodge": "beds chair",
    "shop workshop smithy forge mill laboratory works": "workbench shelves crates",
    "chapel nave shrine sanctuary hall porch gatehouse gallery parlour lobby landing": "benches",
}
"""By the nouns in a room's name."""
FURNITURE_OF = {noun: props.split() for nouns, props in FURNITURE.items() for noun in nouns.split()}
USUAL = {"ship": "barrels rope", "building": "benches shelves", "tower": "shelves"}
IN_A_ROW = {"crates": 3, "barrels": 3, "sacks": 3, "beds": 3, "benches": 2, "shelves": 2}


def dress(setter: Setter, present: set[str]) -> None:
    """`present` are the room's own props, which are not to be taken for any of these."""
    sheet, box, room = setter.sheet, setter.floor.box, setter.sheet.rooms[setter.room]
    area = box.width * box.height
    is_hall = build_of(room) == "great" and sheet.form in ("building", "underground") and not sheet.is_rough
    if sheet.form == "cave":
        _ledge(setter)
        _strew(setter, "column", int(area / 12) * (setter.room % 2), 2)
        _strew(setter, "stalagmites", int(area / 6), 1)
    elif setter.is_side:
        _hang_stalactites(setter)
    elif is_hall and area > 60 and "pillars" not in present:
        setter.colonnade(least=2)
    if sheet.is_rough or (sheet.style.walls == "broken" and not setter.is_side):
        _strew(setter, "tuft" if sheet.form == "open" else "pebbles", int(area / 10), 1.1)
    if sheet.form not in ("cave", "open"):
        usual = USUAL.get(sheet.form, "").split()
        props = next((FURNITURE_OF[word] for word in WORD.findall(room.name.lower()) if word in FURNITURE_OF), usual)
        setter.inks = sheet.inks._replace(line=FAINT)
        for prop in [prop for prop in props if prop not in present][: min(2, int(area / 16))]:
            setter.fill_in(prop, IN_A_ROW.get(prop, 1))


def _strew(setter: Setter, name: str, tries: int, from_wall: float) -> None:
    floor, stream, stamp = setter.floor, setter.stream, stamps.symbol(name, setter.inks)
    for _ in range(tries):
        at, scale = complex(*stream.pick(floor.outline)), stream.uniform(0.7, 1.1)
        at += unit(floor.box.middle - at) * from_wall * stream.uniform(0.8, 1.3)
        if floor.space.is_free(spot := Box.around(at, stamp.width * scale, stamp.width * scale)):
            setter.sheet.things.place(stamp, at.real, at.imag, scale=scale, angle=stream.below(360) * (name != "tuft"))
            floor.space.take(spot)


def _ledge(setter: Setter) -> None:
    """A shelf of rock along the longest bare stretch of wall, with strokes down its slope."""
    floor, sheet, middle = setter.floor, setter.sheet, setter.floor.box.middle
    wall, stretches = [complex(*point) for point in floor.outline], [list[complex]()]
    for at in wall:
        inward = unit(middle - at)
        if all(floor.space.is_free(Box.around(at + inward * depth, 0.1, 0.1)) for depth in (0.7, 1.3)):
            stretches[-1].append(at)
        else:
            stretches.append([])
    back = max(stretches, key=len)[: len(wall) // 3]
    if len(back) < 6:
        return
    lip = [at + unit(middle - at) * 1.15 * abs(sin(pi * n / (len(back) - 1))) ** 0.6 for n, at in enumerate(back)]
    strokes = line(lip)
    for start, end in pairwise(lip[1:-1]):
        for at, length in ((start, 0.36), ((start + end) / 2, 0.2)):
            line([at, at + unit(middle - at) * length], strokes)
    sheet.dressing.shape(
        line([*(at + unit(middle - at) * 0.03 for at in back), *lip[::-1]]).close(), fill=sheet.inks.shadow
    )
    sheet.dressing.shape(strokes, stroke=BLACK, width=0.045)
    floor.space.take_line(lip, 0.2)


def _hang_stalactites(setter: Setter) -> None:
    """From a ragged roof of rock."""
    sheet, floor, teeth = setter.sheet, setter.floor, Path()
    if (
        sheet.style.walls == "dressed"
        or side_setting(sheet.plan.style, [sheet.rooms[n] for n in sheet.boxes]) == "tree"
    ):
        return
    for x, y in floor.outline[3:-7]:
        drop = setter.stream.uniform(0.1, 1.3)
        if drop > 0.5 and floor.space.is_free((x - 0.2, y + 0.5, x + 0.2, y + drop)):
            teeth.polyline([(x - 0.22, y + 0.05), (x, y + drop), (x + 0.22, y + 0.05)])
    sheet.dressing.shape(teeth, fill=sheet.inks.shadow, stroke=BLACK, width=0.05)
