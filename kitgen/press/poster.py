"""One page enlarged over many sheets, which overlap."""

from math import ceil
from typing import NamedTuple

from pikepdf import Matrix, Pdf, Rectangle

from kitgen.draw.drawing import BLACK, MM, WHITE, Drawing, Path
from kitgen.errors import KitgenError
from kitgen.press.documents import Size
from kitgen.press.furniture import GREY
from kitgen.press.sheetwork import Sheetwork, visible_bounds

MARGIN = 10 * MM
MOST_SHEETS = 200
TARGET = 2.2 * MM


class Tiling(NamedTuple):
    sheet: Size
    across: int
    down: int
    overlap: float
    whole: Size

    @property
    def window(self) -> Size:
        return self.sheet[0] - 2 * MARGIN, self.sheet[1] - 2 * MARGIN


def _tiling(whole: Size, paper: Size, overlap: float) -> Tiling:
    """With the sheets tall or wide, whichever takes fewer."""
    tilings = []
    for sheet in (paper, (paper[1], paper[0])):
        across, down = (
            max(1, ceil((whole[way] - overlap - 0.01) / (sheet[way] - 2 * MARGIN - overlap))) for way in (0, 1)
        )
        tilings.append(Tiling(sheet, across, down, overlap, whole))
    return min(tilings, key=lambda tiling: tiling.across * tiling.down)


def _marks(tiling: Tiling, column: int, row: int) -> Drawing:
    """Targets lie in the middle of each overlap, so that both sheets show them."""
    marks, targets, cuts = Drawing(*tiling.sheet), Path(), Path()
    (width, height), inset = tiling.window, tiling.overlap / 2
    upright = [inset] * (column > 0) + [width - inset] * (column < tiling.across - 1)
    level = [inset] * (row > 0) + [height - inset] * (row < tiling.down - 1)
    shares = (0.15, 0.85)
    points = [(x, share * height) for x in upright for share in shares]
    for x, y in points + [(share * width, y) for y in level for share in shares]:
        x, y = x + MARGIN, y + MARGIN
        targets.circle(x, y, TARGET / 2).move(x - TARGET, y).line(x + TARGET, y).move(x, y - TARGET).line(x, y + TARGET)
    # Cutting through the targets leaves half of each, to match with the whole one beneath.
    if column:
        cuts.move(MARGIN + inset, 6 * MM).line(MARGIN + inset, MARGIN)
        cuts.move(MARGIN + inset, MARGIN + height).line(MARGIN + inset, marks.height - 6 * MM)
    if row:
        cuts.move(6 * MM, MARGIN + inset).line(MARGIN, MARGIN + inset)
        cuts.move(MARGIN + width, MARGIN + inset).line(marks.width - 6 * MM, MARGIN + inset)
    marks.shape(targets, stroke=WHITE, width=1.6)
    marks.shape(targets, stroke=BLACK, width=0.4)
    marks.shape(cuts, stroke=BLACK, width=0.5)
    label = f"Row {row + 1} of {tiling.down} · column {column + 1} of {tiling.across}"
    marks.text(label, marks.width / 2, marks.height - 6.3 * MM, 9, align="middle", colour=GREY)
    return marks


def poster(source: Pdf, index: int, title: str, paper: Size, scale: float, overlap: float) -> tuple[bytes, Tiling]:
    bounds = visible_bounds(source.pages[index])
    tiling = _tiling((bounds.width * scale, bounds.height * scale), paper, overlap)
    if (sheets := tiling.across * tiling.down) > MOST_SHEETS:
        raise KitgenError(f"That poster would take {sheets:,} sheets, and the limit is {MOST_SHEETS}. Make it smaller.")
    work, (width, height) = Sheetwork(source, tiling.sheet), tiling.window
    leaf, window = work.leaf(index), Rectangle(MARGIN, MARGIN, MARGIN + width, MARGIN + height)
    centre = Matrix().translated(-bounds.llx - bounds.width / 2, -bounds.lly - bounds.height / 2)
    for row in range(tiling.down):
        for column in range(tiling.across):
            x = tiling.sheet[0] / 2 + ((tiling.across - 1) / 2 - column) * (width - overlap)
            y = tiling.sheet[1] / 2 - ((tiling.down - 1) / 2 - row) * (height - overlap)
            placed = leaf, centre @ Matrix(scale, 0, 0, scale, x, y)
            work.add_sheet([placed], _marks(tiling, column, row), window=window)
    return work.save(title), tiling
