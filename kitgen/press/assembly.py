"""Pieces become a PDF file. Nothing in them is parsed or compressed again, so a long book takes a moment."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args

from pydyf import Array, Dictionary, Stream, String

from kitgen.draw.fonts import Face
from kitgen.press.embedded_fonts import embed_font
from kitgen.press.pieces import REFERENCE, Key, Piece, glyphs_in, named

FACES: dict[Key, Face] = {face.encode(): face for face in get_args(Face)}
LANGUAGE, CREATOR = "en-GB", "kitgen"
HEADER, STREAM, END_OF_STREAM = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", b"\nstream\n", b"\nendstream"


def duplex(flip: str | None) -> str:
    """Print dialogues that read this hint start on the right setting."""
    return f"/DuplexFlip{flip.title()}Edge" if flip else "/Simplex"


class Assembly:
    """One file. Each piece that it needs is stored once, and so is each bundled font."""

    def __init__(self, find: Callable[[Key], Piece]) -> None:
        self._find = find
        self._objects: list[Any] = []
        """By number, from 1. Each is a pydyf object, or else parts in PDF syntax."""
        self._pages = Dictionary({"Type": "/Pages", "Kids": Array()})
        self.catalog = Dictionary({"Type": "/Catalog", "Pages": self.add(self._pages)})
        self.preferences = Dictionary({"DisplayDocTitle": "true", "PrintScaling": "/None"})
        self._numbers: dict[Key, int] = {}
        self._fonts: dict[Face, Any] = {}
        self._glyphs: dict[Face, list[str]] = defaultdict(list)

    def add(self, thing: Any) -> bytes:
        """Gives a reference to it. It is a pydyf object, which may be changed until saving, or else PDF syntax."""
        if isinstance(thing, bytes):
            thing = (thing,)
        else:
            thing.number = len(self._objects) + 1
        self._objects.append(thing)
        return REFERENCE % len(self._objects)

    def _store(self, key: Key) -> int:
        if face := FACES.get(key):
            self.add(self._fonts.setdefault(face, Dictionary()))
        else:
            piece = self._find(key)
            head = piece.head % self._numbers_of(piece.refs)
            self._objects.append((head,) if piece.stream is None else (head, STREAM, piece.stream, END_OF_STREAM))
            for face, glyphs in piece.glyphs.items():
                self._glyphs[face].append(glyphs)
        return self._numbers.setdefault(key, len(self._objects))

    def _numbers_of(self, keys: Iterable[Key]) -> tuple[int, ...]:
        return tuple([self._numbers.get(key) or self._store(key) for key in keys])

    def add_page(self, size: tuple[float, float], steps: str, forms: Mapping[str, Key]) -> Any:
        """Gives its dictionary. `steps` use the `forms` by their names."""
        resources = b"<<%s>>" % (named(b"XObject", [f"/{name}" for name in forms]) % self._numbers_of(forms.values()))
        page = Dictionary({"Type": "/Page", "Parent": self._pages.reference, "MediaBox": Array([0, 0, *size])})
        page.update(Resources=resources, Contents=self.add(Stream([steps])))
        self._pages["Kids"].append(self.add(page))
        return page

    def save(self, title: str = "") -> bytes:
        """With no date or random id, so that the same pages give the same bytes."""
        for face, font in self._fonts.items():
            font.update(embed_font(self.add, face, glyphs_in(self._glyphs[face])))
        self._pages["Count"] = len(self._pages["Kids"])
        self.catalog.update(Lang=String(LANGUAGE), ViewerPreferences=self.preferences)
        root, about = self.add(self.catalog), self.add(Dictionary({"Title": String(title), "Creator": String(CREATOR)}))
        return _file_of(self._objects, root, about)


def _file_of(objects: list[Any], root: bytes, about: bytes) -> bytes:
    """ISO 32000-1, 7.5. pydyf's own writer would copy each stream five times."""
    parts, places, place = [HEADER], [], len(HEADER)
    for number, thing in enumerate(objects, 1):
        whole = b"%d 0 obj\n" % number, *(thing if isinstance(thing, tuple) else [thing.data]), b"\nendobj\n"
        parts += whole
        places.append(b"%010d 00000 n \n" % place)
        place += sum(map(len, whole))
    count = len(objects) + 1
    trailer = b"trailer\n<</Size %d/Root %s/Info %s>>\nstartxref\n%d\n%%%%EOF\n" % (count, root, about, place)
    return b"".join([*parts, b"xref\n0 %d\n0000000000 65535 f \n" % count, *places, trailer])
