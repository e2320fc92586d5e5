"""Pages to write and draw on, which fill a book out to whole sheets."""

from math import sqrt

from kitgen.draw.drawing import MM, Drawing, Path
from kitgen.press.documents import Plate, Size
from kitgen.press.furniture import BOTTOM_MARGIN, PALE, SIDE_MARGIN, TOP_MARGIN, add_note_lines

SQUARE, HEX = 5 * MM, 12 * MM


def _ruled(page: Drawing) -> None:
    add_note_lines(page, TOP_MARGIN)


def _room(page: Drawing) -> Size:
    return page.width - 2 * SIDE_MARGIN, page.height - TOP_MARGIN - BOTTOM_MARGIN


def _squared(page: Drawing) -> None:
    (across, down), lines = (int(side // SQUARE) for side in _room(page)), Path()
    left = (page.width - across * SQUARE) / 2
    for column in range(across + 1):
        lines.move(left + column * SQUARE, TOP_MARGIN).line(left + column * SQUARE, TOP_MARGIN + down * SQUARE)
    for row in range(down + 1):
        lines.move(left, TOP_MARGIN + row * SQUARE).line(page.width - left, TOP_MARGIN + row * SQUARE)
    page.shape(lines, stroke=PALE, width=0.3)


def _hexed(page: Drawing) -> None:
    (width, height), side, lines = _room(page), HEX / sqrt(3), Path()
    across, down = int((width - side / 2) // (1.5 * side)), int(height / HEX - 0.5)
    left = (page.width - 1.5 * side * (across - 1)) / 2
    top = [(-side, 0), (-side / 2, -HEX / 2), (side / 2, -HEX / 2)]
    corners = [*top, *((-x, -y) for x, y in top)]
    for column in range(across):
        for row in range(down):
            x, y = left + 1.5 * side * column, TOP_MARGIN + HEX * (row + (1 + column % 2) / 2)
            lines.polygon((x + dx, y + dy) for dx, dy in corners)
    page.shape(lines, stroke=PALE, width=0.4)


def padding(number: int, size: Size) -> Plate:
    """Ruled, hex and squared paper in turn."""
    rule = (_ruled, _hexed, _squared)[number % 3]

    def draw() -> Drawing:
        page = Drawing(*size)
        rule(page)
        return page

    return Plate(draw)
