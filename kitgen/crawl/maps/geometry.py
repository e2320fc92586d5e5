"""Where hexes lie. Maps are drawn in their own units, and scaled on to the page."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from math import ceil, floor, sqrt

from kitgen.crawl.model.grid import Cell, label_of, neighbours
from kitgen.draw.drawing import Path
from kitgen.draw.fonts import text_width
from kitgen.draw.pen import line
from kitgen.draw.space import Box

RADIUS = 30
COLUMN, ROW = 1.5 * RADIUS, sqrt(3) * RADIUS
CORNER_STEPS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
CORNERS = tuple(complex(x * RADIUS / 2, y * ROW / 2) for x, y in CORNER_STEPS)
"""Side n, which faces grid.DIRECTIONS[n], runs from corner n to the next."""
MARGIN = 5
SMALLEST_TYPE = 6.05
"""In points, with a little over so that rounding never takes it below six."""
DIGIT_HEIGHT = 0.68
NUMBER_DROP = 2.2


@cache
def centre(cell: Cell) -> complex:
    col, row = cell
    return complex(COLUMN * col, ROW * (row + 0.5 - col % 2 / 2))


def cell_at(point: complex) -> Cell:
    west = floor(point.real / COLUMN)
    row = point.imag / ROW - 0.5
    level, raised = round(row), round(row + 0.5)
    first, second = ((west, raised), (west + 1, level)) if west % 2 else ((west, level), (west + 1, raised))
    return first if abs(centre(first) - point) <= abs(centre(second) - point) else second


def cells_in(box: Box) -> Iterator[Cell]:
    """Those whose centres are in the box."""
    for col in range(ceil(box.left / COLUMN), floor(box.right / COLUMN) + 1):
        drop = 0.5 - col % 2 / 2
        for row in range(ceil(box.top / ROW - drop), floor(box.bottom / ROW - drop) + 1):
            yield col, row


def bounds(cells: Iterable[Cell]) -> Box:
    left, top, right, bottom = Box.holding(map(centre, cells))
    return Box(left - RADIUS, top - ROW / 2, right + RADIUS, bottom + ROW / 2).grown(MARGIN)


def hexagon(middle: complex, scale: float = 1) -> Path:
    return line(middle + corner * scale for corner in CORNERS).close()


def add_grid_lines(path: Path, cell: Cell, cells: Container[Cell]) -> None:
    """A hex's upper sides, and those of its lower sides that no other hex will draw."""
    middle, around = centre(cell), neighbours(cell)
    line([middle + CORNERS[corner] for corner in (5, 0, 1, 2)], path)
    for side in (2, 3, 4):
        if around[side] not in cells:
            line([middle + CORNERS[side], middle + CORNERS[side + 1]], path)


def number_box(cell: Cell, size: float) -> Box:
    """What a hex's number covers, just inside its top side."""
    middle, label = centre(cell), label_of(cell)
    # Digits are all one width, and measuring is dear.
    half = text_width("0000" if label.isdigit() else label, size) / 2
    # A long number sits lower, where the hex is wider.
    top = middle.imag - ROW / 2 + max(NUMBER_DROP, sqrt(3) * (half - RADIUS / 2))
    return Box(middle.real - half, top, middle.real + half, top + size * DIGIT_HEIGHT)
