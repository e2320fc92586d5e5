"""Form fields, laid over the lines and boxes that a pencil would use."""

from functools import cached_property

from pydyf import Array, Dictionary, Stream, String

from kitgen.press.assembly import Assembly
from kitgen.press.jobs import Blank

FONT_SIZE = 10
MULTILINE, PRINTED = 1 << 12, 4
LOOKS = {"Yes": b"0.12 w 1 J .2 .2 m .8 .8 l .2 .8 m .8 .2 l S", "Off": b""}


class Form:
    def __init__(self, file: Assembly) -> None:
        self._file = file
        self._fields: list[bytes] = []

    @cached_property
    def _tick_looks(self) -> object:
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": Array([0, 0, 1, 1])}
        return Dictionary({state: self._file.add(Stream([content], form)) for state, content in LOOKS.items()})

    def add(self, page: bytes, blank: Blank, rectangle: bytes) -> bytes:
        """`page` and what it gives are references."""
        field = Dictionary({"Type": "/Annot", "Subtype": "/Widget", "Rect": rectangle, "P": page, "F": PRINTED})
        field["T"] = String(f"{blank.kind}-{len(self._fields) + 1}")
        if blank.kind == "tick":
            field.update(FT="/Btn", V="/Off", AS="/Off", AP=Dictionary({"N": self._tick_looks}))
        else:
            field.update(FT="/Tx", Ff=MULTILINE * (blank.kind == "lines"), DA=String(f"/Helv {FONT_SIZE} Tf 0 g"))
        self._fields.append(self._file.add(field))
        return self._fields[-1]

    def finish(self) -> None:
        if self._fields:
            # Typed text needs a whole font, and every viewer has this one.
            font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
            resources = Dictionary({"Font": Dictionary({"Helv": self._file.add(Dictionary(font))})})
            self._file.catalog["AcroForm"] = self._file.add(
                Dictionary({"Fields": Array(self._fields), "DR": resources})
            )
