"""Form fields, laid over the lines and boxes that a pencil would use."""

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf

from kitgen.press.jobs import Blank

FONT_SIZE = 10
MULTILINE, PRINTED = 1 << 12, 4


class Form:
    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._fields: list[Object] = []
        self._cross = self._look(b"0.12 w 1 J .2 .2 m .8 .8 l .2 .8 m .8 .2 l S")
        self._empty = self._look(b"")

    def _look(self, content: bytes) -> Object:
        return self._pdf.make_stream(content, Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, 1, 1])

    def add(self, page: Page, blank: Blank, rectangle: list[float]) -> Object:
        field = Dictionary(Type=Name.Annot, Subtype=Name.Widget, Rect=rectangle, P=page.obj, F=PRINTED)
        field.T = f"{blank.kind}-{len(self._fields) + 1}"
        if blank.kind == "tick":
            field.FT, field.V, field.AS = Name.Btn, Name.Off, Name.Off
            field.AP = Dictionary(N=Dictionary(Yes=self._cross, Off=self._empty))
        else:
            field.FT, field.Ff = Name.Tx, MULTILINE * (blank.kind == "lines")
            field.DA = f"/Helv {FONT_SIZE} Tf 0 g"
        self._fields.append(self._pdf.make_indirect(field))
        return self._fields[-1]

    def finish(self) -> None:
        if self._fields:
            # Typed text needs a whole font, and every viewer has this one.
            font = Dictionary(
                Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding
            )
            resources = Dictionary(Font=Dictionary(Helv=self._pdf.make_indirect(font)))
            self._pdf.Root.AcroForm = self._pdf.make_indirect(Dictionary(Fields=Array(self._fields), DR=resources))
