"""Numbers, labels and the scale of a plan, each put where it hides least."""

from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from kitgen.crawl.plans.sheet import Floor, Sheet
from kitgen.draw.drawing import BLACK, WHITE, Path
from kitgen.draw.fonts import text_width
from kitgen.draw.pen import line, unit
from kitgen.draw.space import Box, Space
from kitgen.draw.wrapping import halved
from kitgen.press.furniture import shortened

DISC, LABEL, LEADING, LONGEST_LABEL = 5.6, 7, 6.9, 90
"""In points."""
CHOICES = 3
NEAR, FAR = (0.27,), (0.7, 1.3, 2, 2.8, 3.7, 4.8, 6)
"""Gaps between a thing and its label, in squares."""


def number_room(sheet: Sheet, room: int, at: complex) -> None:
    point = sheet.on_paper(at)
    x, y, size = point.real, point.imag, 8.5 if room < 9 else 7.5
    sheet.lettering.shape(Path().circle(x, y, DISC), fill=BLACK, stroke=WHITE, width=0.5)
    sheet.lettering.text(str(room + 1), x, y + size * 0.32, size, face="Bold", align="middle", colour=WHITE)


def mark_secret(sheet: Sheet, at: complex) -> None:
    point = sheet.on_paper(at)
    sheet.lettering.shape(Path().circle(point.real, point.imag, 4.2), fill=WHITE, stroke=BLACK, width=0.7)
    sheet.lettering.text("S", point.real, point.imag + 2.3, 7, face="Bold", align="middle")
    sheet.take(Box.around(at, 8.4 / sheet.square, 8.4 / sheet.square))


def _spots(thing: Box, gap: float, width: float, height: float, space: Space, page: Box) -> Iterator[Box]:
    """Those round the thing that are free. One that would overhang the page is moved on to it."""
    left, top, right, bottom = thing
    west, centre, east = left - gap - width, (left + right - width) / 2, right + gap
    north, level, south = top - gap - height, (top + bottom - height) / 2, bottom + gap
    corners = [(east, level), (west, level), (centre, south), (centre, north)]
    slants = ((x, y) for y in (north + 0.3, south - 0.3) for x in (east, west))
    corners += slants if gap > 0.5 else ((x, y) for x in (left, right - width) for y in (south, north))
    first_x, first_y, last_x, last_y = page.left, page.top, page.right - width, page.bottom - height
    for x, y in corners:
        x = first_x if x < first_x else last_x if x > last_x else x
        y = first_y if y < first_y else last_y if y > last_y else y
        if space.is_free(sides := (x, y, x + width, y + height)):
            yield Box(*sides)


def _leader(spot: Box, thing: Box) -> tuple[complex, complex]:
    middle = thing.middle
    start = _nearest(middle, spot, 0)
    if min(thing.width, thing.height) > 2.2:
        way = unit(complex((start - middle).real / thing.width, (start - middle).imag / thing.height))
        return start, middle + complex(way.real * thing.width, way.imag * thing.height) * 0.28
    return start, _nearest(start, thing, 0.12)


def _nearest(to: complex, box: Box, depth: float) -> complex:
    left, top, right, bottom = box
    return complex(min(max(to.real, left + depth), right - depth), min(max(to.imag, top + depth), bottom - depth))


def _steps(start: complex, end: complex) -> list[complex]:
    way = unit(start - end) / 2
    return [end + way * (step + 0.4) for step in range(1, int(2 * abs(start - end) + 0.6))]


def _crossings(sheet: Sheet, spot: Box, thing: Box, floor: Floor | None, is_anywhere: bool) -> int:
    """How much else a line from the spot to the thing would cross, and whether the spot is in another room."""
    middle, is_free = spot.middle, sheet.marked.is_free
    is_astray = is_anywhere and any(other is not floor and other.has(middle) for other in sheet.floors.values())
    steps = _steps(*_leader(spot, thing))[3 if thing.width > 2.2 else 0 :]
    return 6 * is_astray + sum(not is_free((at.real, at.imag, at.real, at.imag)) for at in steps)


def _shapes(text: str, square: float) -> list[tuple[list[str], float, float]]:
    """On one line, and on two if it is long, each with its size in squares."""
    ways = [[text], halved(text)] if " " in text and len(text) > 10 else [[text]]
    widths = (max(text_width(each, LABEL, "Italic") for each in lines) + 1.5 for lines in ways)
    return [(lines, width / square, LEADING * len(lines) / square) for lines, width in zip(ways, widths, strict=True)]


def label(sheet: Sheet, text: str, thing: Box, floor: Floor | None, paper: str = WHITE, is_chief: bool = False) -> None:
    """Beside the thing if there is room, and else further off, with a line to it. A chief thing is left clear."""
    shapes = _shapes(shortened(text, LABEL, LONGEST_LABEL), sheet.square)
    inside, outside = floor.space if floor else sheet.outside, sheet.outside
    searches = [(outside, FAR[:4])] * is_chief + [(inside, NEAR), (outside, NEAR + FAR[:4]), (inside, FAR[:3])]
    searches += [(outside, FAR[4:6]), (sheet.marked, NEAR + FAR)]
    found, page = [], sheet.page.grown(-0.05)
    for space, gaps in searches:
        spots = ((at, lines) for gap in gaps for lines, w, h in shapes for at in _spots(thing, gap, w, h, space, page))
        for spot, lines in islice((each for each in spots if sheet.marked.is_free(each[0])), CHOICES):
            faults = _crossings(sheet, spot, thing, floor, space is sheet.marked) + (space is sheet.marked)
            found.append((faults, spot, lines))
            if not found[-1][0]:
                break
        if found and not found[-1][0]:
            break
    lines, *size = shapes[0]
    _, spot, lines = min(found, key=itemgetter(0), default=(0, Box.around(thing.middle, *size).moved_into(page), lines))
    sheet.take(spot, floor)
    sheet.unshaded.append(spot.grown(0.3))
    start, end = _leader(spot, thing)
    is_inside = floor is not None and floor.has(spot.middle)
    if abs(start - end) > (0.75 if is_inside or not floor else 0) and thing.width:
        leader = line([sheet.on_paper(start), sheet.on_paper(end)])
        sheet.leaders.shape(leader, stroke=WHITE, width=1.3)
        sheet.leaders.shape(leader, stroke=BLACK, width=0.4)
        for at in _steps(start, end):
            sheet.take(Box.around(at, 0.1, 0.1), floor)
    middle = sheet.on_paper(spot.middle)
    backing = Box.around(middle, spot.width * sheet.square, spot.height * sheet.square)
    sheet.lettering.shape(backing.path(), fill=paper if is_inside else sheet.surround)
    for row, words in enumerate(lines):
        sheet.lettering.text(
            words, middle.real, backing.top + LEADING * (row + 0.77), LABEL, face="Italic", align="middle"
        )


def draw_scale(sheet: Sheet, feet: int) -> None:
    """In whichever corner of the foot has more room."""
    square, (left, _, right, bottom) = sheet.square, sheet.page
    words = f"{feet}′ squares" if sheet.form in ("underground", "cave", "building", "tower") else f"{4 * feet} feet"
    width, y = 4 * square + 7 + text_width(words, LABEL, "Italic"), sheet.page.height * square - 4.8
    corners = [Box(x, bottom - 8 / square, x + width / square, bottom) for x in (left, right - width / square)]

    def headroom(box: Box) -> int:
        return sum(sheet.outside.is_free((box.left + 0.1, box.top - up, box.right - 0.1, box.top)) for up in (0, 1, 2))

    sheet.take(corner := max(corners, key=headroom))
    x = sheet.on_paper(corner.left).real + 1
    sheet.lettering.shape(Path().rect(x - 1, y - 3, width, 7.8), fill=sheet.surround)
    sheet.lettering.shape(Path().rect(x, y, 4 * square, 2.2), fill=WHITE, stroke=BLACK, width=0.4)
    sheet.lettering.shape(Path().rect(x, y, square, 2.2).rect(x + 2 * square, y, square, 2.2), fill=BLACK)
    sheet.lettering.text(words, x + 4 * square + 3, y + 3, LABEL, face="Italic")
