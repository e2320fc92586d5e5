"""Drawings as forms in a PDF that pikepdf has open."""

from io import BytesIO

from pikepdf import Dictionary, Name, Object, Pdf

from kitgen.draw.drawing import Drawing
from kitgen.press.assembly import Assembly
from kitgen.press.pieces import EVERYWHERE
from kitgen.press.reuse import Workshop


class Stamper:
    """Call `finish` before saving the PDF."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._forms: dict[Drawing, Object] = {}

    def form(self, drawing: Drawing) -> Object:
        """In the drawing's own units, y downwards. It is empty until `finish`."""
        if drawing not in self._forms:
            box = Object.parse(EVERYWHERE)
            self._forms[drawing] = self._pdf.make_stream(b"/Art Do", Type=Name.XObject, Subtype=Name.Form, BBox=box)
        return self._forms[drawing]

    def finish(self) -> None:
        """All are copied from one file, so that they share their fonts and whatever they place."""
        workshop = Workshop()
        assembly = Assembly(workshop.piece)
        for drawing in self._forms:
            assembly.add_page((1, 1), "", {"Art": workshop.draw(drawing)})
        source = Pdf.open(BytesIO(assembly.save()))
        for form, page in zip(self._forms.values(), source.pages, strict=True):
            form.Resources = Dictionary(XObject=Dictionary(Art=self._pdf.copy_foreign(page.Resources.XObject.Art)))
