"""A small view of a tower from outside, which tells the rooms of each floor. It fills an empty corner."""

from itertools import product

from kitgen.crawl.plans import stamps
from kitgen.crawl.plans.digging import overlap
from kitgen.crawl.plans.lettering import LABEL
from kitgen.crawl.plans.sheet import Sheet
from kitgen.draw.drawing import BLACK, Drawing, Path, Point
from kitgen.draw.space import Box
from kitgen.press.furniture import shortened

WIDTH, WALL, FLOOR, TOP = 88, 15, 17, 14
"""In points. The wall is so far from the middle of the tower."""


def draw_elevation(sheet: Sheet, is_round: bool) -> None:
    floors, page = len(sheet.storeys), sheet.page.grown(-0.3)
    width, height = WIDTH / sheet.square, (floors * FLOOR + TOP + 2) / sheet.square
    corners = product((page.top, page.bottom - height - 10 / sheet.square), (page.left, page.right - width))
    if not (box := next(filter(sheet.outside.is_free, (Box(x, y, x + width, y + height) for y, x in corners)), None)):
        return
    sheet.take(box)
    art, inks, top = Drawing(), sheet.inks, -floors * FLOOR
    body = Path().polygon([(-WALL - 3, 0), (-WALL, -9), (-WALL, top), (WALL, top), (WALL, -9), (WALL + 3, 0)])
    art.shape(body, fill=inks.floor)
    art.shape(Path().rect(WALL - 7, top, 7, -top), fill=inks.shadow)
    courses, openings = Path(), Path().move(-3, 0).line(-3, -7).curve(-3, -11, 3, -11, 3, -7).line(3, 0).close()
    for course in range(1, floors * 5):
        start = (course * 11) % 19 - WALL
        courses.move(start, -course * FLOOR / 5).line(start + 7 + 4 * is_round, -course * FLOOR / 5)
    for floor, storey in enumerate(sheet.storeys):
        level = -(floor + 1) * FLOOR
        courses.move(-WALL, level).line(WALL + 5, level)
        for x in (-7, 4) if floor else ():
            openings.rect(x, level + 5, 2, 7)
        rooms = [str(room + 1) for room, squares in sheet.boxes.items() if overlap(storey, squares)]
        words = f"room{'s' * (len(rooms) > 1)} {', '.join(rooms)}"
        art.text(shortened(words, LABEL, WIDTH - 2 * WALL - 8), WALL + 4, level + 11, LABEL, face="Italic")
    art.shape(courses, stroke=BLACK, width=0.3)
    art.shape(body, stroke=BLACK, width=0.9)
    art.shape(openings, fill=BLACK)
    merlons = [(-WALL - 2 + 7.4 * n + x, top - y) for n in range(5) for x, y in ((0, 6), (0, 9), (4.4, 9), (4.4, 6))]
    parapet: list[Point] = [(-WALL, top), (-WALL - 2, top - 2), *merlons[1:-1], (merlons[-1][0], top - 2), (WALL, top)]
    art.shape(stamps.path_of([parapet]), fill=inks.stone, stroke=BLACK, width=0.8)
    art.shape(Path().move(-WALL - 5, 0).line(WIDTH - WALL - 8, 0), stroke=BLACK, width=0.9)
    foot = sheet.on_paper(complex(box.left, box.bottom))
    sheet.leaders.place(art, foot.real + WALL + 5, foot.imag - 1)
