"""Putting the pages of one PDF on the sheets of another."""

from io import BytesIO
from typing import NamedTuple

from pikepdf import Dictionary, Matrix, Name, Object, Page, Pdf, Rectangle

from kitgen.draw.drawing import Drawing
from kitgen.press.assembly import CREATOR, LANGUAGE, duplex
from kitgen.press.documents import Size
from kitgen.press.engraving import transform
from kitgen.press.stamps import Stamper


class Leaf(NamedTuple):
    """A page as a form, stored once however many sheets show it."""

    form: Object
    bounds: Rectangle


def _crop(page: Page) -> Rectangle:
    return Rectangle(page.cropbox) & Rectangle(page.mediabox)


def _as_read(page: Page) -> Matrix:
    unit = float(page.obj.get("/UserUnit", 1))
    return Matrix().rotated(-int(page.obj.get("/Rotate", 0))).scaled(unit, unit)


def visible_bounds(page: Page) -> Rectangle:
    """As a reader sees the page: cropped, and turned if it asks to be."""
    return _as_read(page).transform(_crop(page))


class Sheetwork:
    """Sheets of one size. Positions are in points from the bottom left, as in PDF."""

    def __init__(self, source: Pdf, size: Size) -> None:
        self.pdf, self.size, self._pages = Pdf.new(), size, list(source.pages)
        self._stamper = Stamper(self.pdf)

    def leaf(self, index: int) -> Leaf:
        page = self._pages[index]
        form = self.pdf.copy_foreign(page.as_form_xobject(handle_transformations=False))
        form.BBox, form.Matrix = _crop(page).as_array(), _as_read(page).as_array()
        return Leaf(form, visible_bounds(page))

    def add_sheet(
        self,
        placed: list[tuple[Leaf, Matrix]],
        marks: Drawing | None = None,
        upside_down: bool = False,
        window: Rectangle | None = None,
    ) -> None:
        """`marks` go on top. Only what lies in `window` shows of the leaves."""
        (width, height), forms = self.size, Dictionary()
        steps = [transform((-1, 0, 0, -1, width, height))] if upside_down else []
        steps.append(
            f"q {window.llx:.2f} {window.lly:.2f} {window.width:.2f} {window.height:.2f} re W n" if window else "q"
        )
        for number, (leaf, matrix) in enumerate(placed):
            forms[f"/Leaf{number}"] = leaf.form
            steps.append(f"q {transform(matrix.shorthand)} /Leaf{number} Do Q")
        steps.append("Q")
        if marks:
            forms.Marks = self._stamper.form(marks)
            steps.append(f"{transform((1, 0, 0, -1, 0, height))} /Marks Do")
        sheet = self.pdf.add_blank_page(page_size=self.size).obj
        sheet.Resources = Dictionary(XObject=forms)
        sheet.Contents = self.pdf.make_stream("\n".join(steps).encode())

    def save(self, title: str, flip: str | None = None) -> bytes:
        """With no date or random id, so that the same pages give the same bytes."""
        self._stamper.finish()
        pdf, file = self.pdf, BytesIO()
        pdf.docinfo, pdf.Root.Lang = pdf.make_indirect(Dictionary(Title=title, Creator=CREATOR)), LANGUAGE
        hints = Dictionary(Duplex=Name(duplex(flip)), DisplayDocTitle=True, PrintScaling=Name("/None"))
        pdf.Root.ViewerPreferences = hints
        pdf.save(file, deterministic_id=True, min_version="1.7", fix_metadata_version=False)
        return file.getvalue()


def centred(leaf: Leaf, box: Rectangle, turn: int = 0) -> Matrix:
    """Fits a leaf into a box, turned anticlockwise by `turn` degrees."""
    bounds = leaf.bounds
    width, height = (bounds.height, bounds.width) if turn % 180 else (bounds.width, bounds.height)
    scale = min(box.width / width, box.height / height)
    to_origin = Matrix().translated(-bounds.llx - bounds.width / 2, -bounds.lly - bounds.height / 2)
    to_box = Matrix().translated(box.llx + box.width / 2, box.lly + box.height / 2)
    return to_origin @ Matrix().rotated(turn).scaled(scale, scale) @ to_box
