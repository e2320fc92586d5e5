"""Making the pages of a user's PDF hold what a viewer would print, and nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf, Stream

from kitgen.press.appearances import Appearance, inherited
from kitgen.press.layers import Layers, Unprintable
from kitgen.press.stamps import Stamper

HIDDEN, PRINTED = 2, 4
NEVER_DRAWN = (Name.Link, Name.Popup)


class _Notes:
    def __init__(self, pdf: Pdf, layers: Layers) -> None:
        self.pdf, self.layers, self.stamper = pdf, layers, Stamper(pdf)
        self.form: Any = pdf.Root.get("/AcroForm", Dictionary())
        self.are_fields_stale = bool(self.form.get("/NeedAppearances", False))
        self.form.NeedAppearances = False

    def _prints(self, note: Any) -> bool:
        if not isinstance(note, Dictionary) or int(note.get("/F", 0)) & (HIDDEN | PRINTED) != PRINTED:
            return False
        return ("/AP" in note or note.get("/Subtype") not in NEVER_DRAWN) and self.layers.prints(note.get("/OC"))

    def _has_appearance(self, note: Any) -> bool:
        stored = note.get("/AP", {}).get("/N")
        if inherited(note, "/FT") in (Name.Tx, Name.Ch):
            return isinstance(stored, Stream) and not self.are_fields_stale
        if isinstance(stored, Dictionary) and "/AS" not in note:
            note.AS = inherited(note, "/V", Name.Off)
        return stored is not None

    def _drawn(self, note: Any) -> Object:
        drawing, opacity = Appearance(note, self.form).draw(), note.get("/CA", 1)
        blend = Name.Multiply if note.get("/Subtype") == Name.Highlight else Name.Normal
        return self.pdf.make_stream(
            b"/Ink gs 1 0 0 -1 0 %.2f cm /Marks Do" % drawing.height,
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=[0, 0, drawing.width, drawing.height],
            Resources=Dictionary(
                XObject=Dictionary(Marks=self.stamper.form(drawing)),
                ExtGState=Dictionary(Ink=Dictionary(CA=opacity, ca=opacity, BM=blend)),
            ),
        )

    def prepare(self, page: Page) -> None:
        """Leaves the page only the annotations that print, each with an appearance."""
        notes = [note for note in page.obj.get("/Annots", Array()).as_list() if self._prints(note)]
        for note in notes:
            if not self._has_appearance(note):
                note.AP = Dictionary(N=self._drawn(note))
        page.obj.Annots = Array(notes)


@contextmanager
def _on_page(index: int) -> Iterator[None]:
    try:
        yield
    except Unprintable as error:
        raise Unprintable(f"page {index + 1} {error}") from error


def flatten(pdf: Pdf, indexes: set[int]) -> None:
    """Only the pages at `indexes` are fit to use afterwards."""
    layers, pages = Layers(pdf), list(pdf.pages)
    notes = _Notes(pdf, layers)
    for index, page in enumerate(pages):
        if index not in indexes:
            page.obj.Annots = Array()
        with _on_page(index):
            notes.prepare(page)
    notes.stamper.finish()
    pdf.flatten_annotations("print")
    for index in sorted(indexes):
        with _on_page(index):
            layers.remove_hidden(pages[index])
        if len(indexes) < len(pages):  # Pages may share one list of pictures, which would bring along the others'.
            pages[index].remove_unreferenced_resources()
    layers.release()
