"""Pieces become a PDF file. Nothing in them is parsed or compressed again, so a long book takes a moment."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from io import BytesIO
from typing import Any, get_args

import pydyf
from pydyf import Array, Dictionary, Stream, String

from kitgen.draw.fonts import Face
from kitgen.press.embedded_fonts import embed_font
from kitgen.press.pieces import REFERENCE, Key, Piece

FACES: dict[Key, Face] = {face.encode(): face for face in get_args(Face)}
LANGUAGE, CREATOR = "en-GB", "kitgen"


def duplex(flip: str | None) -> str:
    """Print dialogues that read this hint start on the right setting."""
    return f"/DuplexFlip{flip.title()}Edge" if flip else "/Simplex"


class _Written(pydyf.Object):  # type: ignore[misc]
    """An object that is in PDF syntax already."""

    def __init__(self, head: bytes, stream: bytes | None = None) -> None:
        super().__init__()
        self._head, self._stream = head, stream

    @property
    def data(self) -> bytes:
        return self._head if self._stream is None else b"%s\nstream\n%s\nendstream" % (self._head, self._stream)


class Assembly:
    """One file. Each piece that it needs is stored once, and so is each bundled font."""

    def __init__(self, find: Callable[[Key], Piece]) -> None:
        self._pdf, self._find = pydyf.PDF(), find
        self.catalog = self._pdf.catalog
        self.preferences = Dictionary({"DisplayDocTitle": "true", "PrintScaling": "/None"})
        self._numbers: dict[Key, int] = {}
        self._fonts: dict[Face, Any] = {}
        self._glyphs: dict[Face, set[tuple[int, str]]] = defaultdict(set)

    def add(self, thing: Any) -> bytes:
        """Gives a reference to it. It is a pydyf object, which may be changed until saving, or else PDF syntax."""
        self._pdf.add_object(added := _Written(thing) if isinstance(thing, bytes) else thing)
        return REFERENCE % added.number  # type: ignore[no-any-return]

    def _number(self, key: Key) -> int:
        if key not in self._numbers:
            if face := FACES.get(key):
                added = self._fonts[face] = Dictionary()
            else:
                piece = self._find(key)
                added = _Written(piece.head % tuple(map(self._number, piece.refs)), piece.stream)
                for face, glyphs in piece.glyphs.items():
                    self._glyphs[face].update(glyphs)
            self._pdf.add_object(added)
            self._numbers[key] = added.number
        return self._numbers[key]

    def refer(self, key: Key) -> bytes:
        return REFERENCE % self._number(key)

    def add_page(self, size: tuple[float, float], steps: str, forms: Mapping[str, Key]) -> Any:
        """Gives its dictionary. `steps` use the `forms` by their names."""
        resources = Dictionary({"XObject": Dictionary({name: self.refer(key) for name, key in forms.items()})})
        page = Dictionary({"Type": "/Page", "Parent": self._pdf.pages.reference, "MediaBox": Array([0, 0, *size])})
        page.update(Resources=resources, Contents=self.add(Stream([steps])))
        self._pdf.add_page(page)
        return page

    def save(self, title: str = "") -> bytes:
        """With no date or random id, so that the same pages give the same bytes."""
        for face, font in self._fonts.items():
            font.update(embed_font(self.add, face, self._glyphs[face]))
        self._pdf.info.update(Title=String(title), Creator=String(CREATOR))
        self.catalog.update(Lang=String(LANGUAGE), ViewerPreferences=self.preferences)
        self._pdf.write(file := BytesIO())
        return file.getvalue()
