"""The print guide's pictures of folding and cutting."""

from collections.abc import Iterable

from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point
from kitgen.press.furniture import GREY

WIDTH, HEIGHT = 100, 62


def _paper(*leaves: Iterable[Point]) -> Drawing:
    """Later leaves lie on top."""
    picture = Drawing(WIDTH, HEIGHT)
    for corners in leaves:
        picture.shape(Path().polygon(corners), fill=WHITE, stroke=BLACK, width=0.8)
    return picture


def _oblong(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _creases(picture: Drawing, path: Path) -> None:
    picture.shape(path, stroke=GREY, width=0.6, dash=(2, 2))


def _bold(picture: Drawing, path: Path) -> None:
    picture.shape(path, stroke=BLACK, width=2)


def _arrow(picture: Drawing, start: float, end: float, y: float) -> None:
    barb = end + (4 if end < start else -4)
    picture.shape(Path().move(start, y).line(end, y).polyline([(barb, y - 3), (end, y), (barb, y + 3)]), stroke=BLACK)


def booklet() -> list[Drawing]:
    stack = _paper(*(_oblong(12 + step, 11 - step, 68, 48) for step in (0, 4, 8)))
    _creases(stack, Path().move(54, 3).line(54, 51))
    stack.text("1", 71, 32, 14, align="middle")
    folded = _paper(
        *(
            [(34, 12), (34 + reach, 12 - rise), (34 + reach, 52 - rise), (34, 52)]
            for reach, rise in ((24, 10), (30, 5), (33, -1), (30, -8))
        )
    )
    folded.text("1", 49, 41, 14, align="middle")
    stapled = _paper([(50, 10), (16, 4), (16, 52), (50, 58)], [(50, 10), (84, 4), (84, 52), (50, 58)])
    _bold(stapled, Path().move(50, 19).line(50, 26).move(50, 42).line(50, 49))
    return [stack, folded, stapled]


def pocket() -> list[Drawing]:
    creased = _paper(_oblong(12, 4, 76, 54))
    _creases(
        creased,
        Path().move(12, 31).line(88, 31).move(31, 4).line(31, 58).move(50, 4).line(50, 58).move(69, 4).line(69, 58),
    )
    creased.text("1", 78.5, 49, 12, align="middle")
    cut = _paper(_oblong(34, 6, 38, 54), _oblong(31, 4, 38, 54))
    _creases(cut, Path().move(50, 31).line(69, 31).move(50, 4).line(50, 58))
    _bold(cut, Path().move(31, 31).line(50, 31))
    ridges = [
        ((35, 18), (50, 6)),
        ((50, 6), (65, 18)),
        ((16, 18), (35, 18)),
        ((65, 18), (84, 18)),
        ((35, 18), (50, 30)),
        ((50, 30), (65, 18)),
    ]
    pushed = _paper(*([a, b, (b[0], b[1] + 27), (a[0], a[1] + 27)] for a, b in ridges))
    _arrow(pushed, 1, 13, 31)
    _arrow(pushed, 99, 87, 31)
    closed = _paper(
        *(
            [(38, 14), (38 + reach, 14 - rise), (38 + reach, 48 - rise), (38, 48)]
            for reach, rise in ((17, 10), (22, 5), (24, -1), (22, -8))
        )
    )
    closed.text("1", 49, 40, 12, align="middle")
    return [creased, cut, pushed, closed]
