"""Numbers, labels and the scale of a plan, each put where it hides least."""

from collections.abc import Iterator
from itertools import islice, product
from math import inf
from operator import itemgetter

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.placing import Placer
from kitgen.crawl.plans.sheet import Floor, Sheet
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path
from kitgen.draw.fonts import text_width
from kitgen.draw.pen import line, unit
from kitgen.draw.space import Box, Space
from kitgen.draw.wrapping import halved
from kitgen.press.furniture import shortened

DISC, LABEL, LEADING, LONGEST_LABEL = 5.6, 7, 6.9, 90
"""In points."""
TOKEN, CLEAR_OF_WALL = 1.0, 0.16
NEAR, FAR = (0.17, 0.4), (0.8, 1.4, 2.2, 3.2, 4.5)
"""Gaps between a thing and its label, in squares."""


def draw_disc(drawing: Drawing, number: int, at: complex, rim: float = 0.5) -> None:
    """`rim` is the white that parts it from whatever it lies on."""
    x, y, size = at.real, at.imag, 8.5 if number < 10 else 7.5
    drawing.shape(Path().circle(x, y, DISC - 0.25 + rim / 2), fill=BLACK, stroke=WHITE, width=rim)
    drawing.text(str(number), x, y + size * 0.32, size, face="Bold", align="middle", colour=WHITE)


def draw_secret(art: Drawing, at: complex) -> None:
    art.shape(Path().circle(at.real, at.imag, 4.2), fill=WHITE, stroke=BLACK, width=0.7)
    art.text("S", at.real, at.imag + 2.3, 7, face="Bold", align="middle")


def draw_scale(art: Drawing, words: str, at: complex, square: float, paper: str) -> None:
    """A bar of four squares, with its top left at the point."""
    x, y = at.real, at.imag
    art.shape(Path().rect(x - 1, y - 3, 4 * square + 7 + text_width(words, LABEL, "Italic"), 7.8), fill=paper)
    art.shape(Path().rect(x, y, 4 * square, 2.2), fill=WHITE, stroke=BLACK, width=0.4)
    art.shape(Path().rect(x, y, square, 2.2).rect(x + 2 * square, y, square, 2.2), fill=BLACK)
    art.text(words, x + 4 * square + 3, y + 3, LABEL, face="Italic")


def number_room(sheet: Sheet, room: int, at: complex) -> None:
    draw_disc(sheet.lettering, room + 1, sheet.on_paper(at))


def mark_secret(sheet: Sheet, at: complex) -> None:
    draw_secret(sheet.lettering, sheet.on_paper(at))
    sheet.take(Box.around(at, 8.4 / sheet.square, 8.4 / sheet.square))


def _spots(thing: Box, gap: float, width: float, height: float, space: Space, page: Box) -> Iterator[Box]:
    """Those round the thing that are free. One that would overhang the page is moved on to it."""
    left, top, right, bottom = thing
    west, centre, east = left - gap - width, (left + right - width) / 2, right + gap
    north, level, south = top - gap - height, (top + bottom - height) / 2, bottom + gap
    corners = [(east, level), (west, level), (centre, south), (centre, north)]
    slants = ((x, y) for y in (north + 0.3, south - 0.3) for x in (east, west))
    corners += slants if gap > 0.5 else ((x, y) for x in (left, right - width) for y in (south, north))
    if gap < 0.5:
        corners += ((x, y) for y in (top - height / 2, bottom - height / 2) for x in (east, west))
    first_x, first_y, last_x, last_y = page.left, page.top, page.right - width, page.bottom - height
    for x, y in corners if first_x <= last_x and first_y <= last_y else ():
        x = first_x if x < first_x else last_x if x > last_x else x
        y = first_y if y < first_y else last_y if y > last_y else y
        if space.is_free((x, y + 0.06, x + width, y + height - 0.06)):
            yield Box(x, y, x + width, y + height)


def _leader(spot: Box, thing: Box) -> tuple[complex, complex]:
    middle = thing.middle
    start = _nearest(middle, spot, 0)
    if min(thing.width, thing.height) > 1.5:
        way = unit(complex((start - middle).real / thing.width, (start - middle).imag / thing.height))
        return start, middle + complex(way.real * thing.width, way.imag * thing.height) * 0.44
    return start, _nearest(start, thing, 0.12)


def _nearest(to: complex, box: Box, depth: float) -> complex:
    left, top, right, bottom = box
    return complex(min(max(to.real, left + depth), right - depth), min(max(to.imag, top + depth), bottom - depth))


def _steps(start: complex, end: complex) -> list[complex]:
    way = unit(start - end) / 2
    return [end + way * (step + 0.4) for step in range(1, int(2 * abs(start - end) + 0.6))]


def _cross(start: complex, end: complex, first: complex, last: complex) -> bool:
    def parts(a: complex, b: complex, c: complex, d: complex) -> bool:
        return ((c - a) * (b - a).conjugate()).imag * ((d - a) * (b - a).conjugate()).imag < 0

    return parts(start, end, first, last) and parts(first, last, start, end)


def _faults(sheet: Sheet, spot: Box, thing: Box) -> float:
    """The length of a line from the spot to the thing, and much more for whatever it would cross."""
    start, end = _leader(spot, thing)
    is_free, clear = sheet.marked.is_free, thing.grown(0.3)
    hits = sum(not clear.has(at) and not is_free((at.real, at.imag, at.real, at.imag)) for at in _steps(start, end))
    return abs(start - end) + 4 * hits + 20 * any(_cross(start, end, *other) for other in sheet.pointers)


def _trespass(sheet: Sheet, spot: Box, home: Floor | None) -> float:
    """The fault of lying over a wall or a corridor, or in another room."""
    left, top, right, bottom = spot.grown(0.12)
    rim = [complex(x, y) for x in (left, (left + right) / 2, right) for y in (top, bottom)]
    near = spot.grown(0.55)
    faults = 6.0 * any(near.has(at) for _, corridor in sheet.corridors for at in corridor)
    for floor in sheet.floors.values():
        if floor.box.left < right and left < floor.box.right and (inside := sum(map(floor.has, rim))):
            faults += 6 * (inside < len(rim)) + 4 * (floor is not home)
    return faults


def _shapes(text: str, square: float) -> list[tuple[list[str], float, float]]:
    """On one line, and on two if it is long, each with its size in squares."""
    ways = [[text], halved(text)] if " " in text and len(text) > 5 else [[text]]
    widths = (max(text_width(each, LABEL, "Italic") for each in lines) + 1.5 for lines in ways)
    return [(lines, width / square, LEADING * len(lines) / square) for lines, width in zip(ways, widths, strict=True)]


def label_beside(sheet: Sheet, text: str, things: list[Box], floor: Floor, paper: str) -> bool:
    """On the floor next to any of the things, if there is room."""
    shapes = _shapes(shortened(text, LABEL, LONGEST_LABEL), sheet.square)
    space, walls = floor.for_lettering(), floor.box.grown(-CLEAR_OF_WALL)
    for gap in NEAR:
        for lines, width, height in shapes:
            for thing in things:
                for spot in _spots(thing, gap, width, height, space, walls):
                    if sheet.marked.is_free(spot.grown(-0.06)):
                        _letter(sheet, lines, spot, thing, floor, paper)
                        return True
    return False


def name_person(sheet: Sheet, name: str, placer: Placer, near: complex, paper: str) -> bool:
    """A token and its name go down together, side by side or one over the other, if there is floor for both."""
    (lines, width, height), *_ = _shapes(shortened(name, LABEL, LONGEST_LABEL), sheet.square)
    ways = (complex(TOKEN + width + 0.1, TOKEN), complex(max(width, TOKEN), TOKEN + height))
    found = [spot.box for size in ways for spot in islice(placer.near(near, size + (0.3 + 0.26j), 5.5), 1)]
    if not found:
        return False
    box = min(found, key=lambda box: abs(box.middle - near))
    if box.height > TOKEN + 0.4:
        way = 1j if box.middle.imag > near.imag else -1j
        at, words = box.middle - way * height / 2, box.middle + way * TOKEN / 2
    else:
        way = 1 if box.middle.real > near.real else -1
        at, words = box.middle - way * (width + 0.1) / 2, box.middle + way * (TOKEN + 0.1) / 2
    sheet.things.place(stamps.symbol("person", sheet.inks), at.real, at.imag)
    sheet.take(token := Box.around(at, TOKEN, TOKEN), placer.floor)
    _letter(sheet, lines, Box.around(words, width, height), token, placer.floor, paper)
    return True


def label(
    sheet: Sheet, text: str, things: list[Box], floor: Floor | None, paper: str = WHITE, *, is_crowded: bool = False
) -> None:
    """Wherever the line to one of the things is shortest and crosses least, and in its room unless that is crowded."""
    shapes, page = _shapes(shortened(text, LABEL, LONGEST_LABEL), sheet.square), sheet.page.grown(-0.05)
    lines, *size = shapes[0]
    least, best = inf, (lines, Box.around(things[0].middle, *size).moved_into(page), things[0])
    spaces = (
        [(inside := floor.for_lettering(), 4.0 * is_crowded), (sheet.outside, 1.2 + 2 * (sheet.form == "side"))]
        if floor
        else [(sheet.outside, 0.0)]
    )
    searches = sorted(
        ((gap + cost, gap, cost, space) for space, cost in spaces for gap in NEAR + FAR), key=itemgetter(0)
    )
    anywhere = 2.5 + 4 * is_crowded
    searches += ((gap + anywhere, gap, anywhere, sheet.marked) for gap in NEAR + FAR)
    for at_least, gap, cost, space in searches:
        if least <= at_least + 0.4:
            break
        limits = floor.box.grown(-CLEAR_OF_WALL) if floor and space is inside else page
        for thing, (lines, width, height) in product(things[:2], shapes):
            for spot in _spots(thing, gap, width, height, space, limits):
                if sheet.marked.is_free(spot.grown(-0.06)) and (faults := cost + _faults(sheet, spot, thing)) < least:
                    faults += _trespass(sheet, spot, floor) if space is sheet.marked else 0
                    least, best = min((least, best), (faults, (lines, spot, thing)), key=itemgetter(0))
    _letter(sheet, *best, floor, paper)


def _letter(sheet: Sheet, lines: list[str], spot: Box, thing: Box, floor: Floor | None, paper: str) -> None:
    sheet.take(spot._replace(left=spot.left - 0.2, right=spot.right + 0.2), floor)
    sheet.unshaded.append(spot.grown(0.3))
    start, end = _leader(spot, thing)
    is_inside = floor is not None and floor.has(spot.middle)
    if abs(start - end) > (0.7 if is_inside or not floor else 0) and thing.width:
        sheet.pointers.append((start, end))
        leader = line([sheet.on_paper(start), sheet.on_paper(end)])
        sheet.leaders.shape(leader, stroke=WHITE, width=1.3)
        sheet.leaders.shape(leader, stroke=BLACK, width=0.4)
        for at in _steps(start, end):
            sheet.take(Box.around(at, 0.1, 0.1), floor)
    middle = sheet.on_paper(spot.middle)
    backing = Box.around(middle, spot.width * sheet.square, spot.height * sheet.square)
    is_in_the_sky = sheet.form == "side" and not floor
    sheet.lettering.shape(backing.grown(-0.4).path(), fill=paper if is_inside or is_in_the_sky else sheet.surround)
    for row, words in enumerate(lines):
        sheet.lettering.text(
            words, middle.real, backing.top + LEADING * (row + 0.77), LABEL, face="Italic", align="middle"
        )


def draw_margins(sheet: Sheet, feet: int) -> None:
    """The scale goes in the emptier corner of the foot, and no label but a way in may share its line."""
    square, (left, _, right, bottom) = sheet.square, sheet.page
    words = f"{feet}′ squares" if sheet.form in ("underground", "cave", "building", "tower") else f"{4 * feet} feet"
    width, y = 4 * square + 7 + text_width(words, LABEL, "Italic"), sheet.page.height * square - 4.8
    corners = [Box(x, bottom - 8 / square, x + width / square, bottom) for x in (left, right - width / square)]

    def headroom(box: Box) -> int:
        return sum(sheet.outside.is_free((box.left + 0.1, box.top - up, box.right - 0.1, box.top)) for up in (0, 1, 2))

    corner = max(corners, key=headroom)
    sheet.take(corner)
    for arrow in sheet.arrows:
        label(sheet, "way in", [arrow], None)
    sheet.take(corner._replace(left=left, right=right))
    sheet.unshaded.append(corner.grown(0.3))
    draw_scale(sheet.lettering, words, complex(sheet.on_paper(corner.left).real + 1, y), square, sheet.surround)
