"""WeasyPrint's pages as pieces, each of which needs nothing of the others. Only worker processes import this."""

import re
import struct
from collections import defaultdict
from functools import cache
from typing import Any, get_args
from zlib import compress

import pydyf
from weasyprint import DEFAULT_OPTIONS
from weasyprint.pdf import generate_pdf

from kitgen.draw.fonts import Face, font, font_file
from kitgen.press.pieces import REFERENCE, Glyphs, Key, Piece, Pieces, glyph_list, key_of

COMPRESSION = 4
A_REFERENCE, GLYPH_IDS = re.compile(rb"(\d+) 0 R"), re.compile(rb"<(\w*)>")
Shared = dict[str, tuple[Face, dict[int, str]]]
"""Bundled fonts, by the names that the pages give them, each with the text of its glyphs."""


@cache
def _faces() -> dict[bytes, Face]:
    return {font_file(face): face for face in get_args(Face)}


@cache
def _letters(face: Face) -> dict[int, str]:
    """Each glyph's own. WeasyPrint would make every space a hard one if it met that first."""
    codes = sorted(font(face).face.unicodes, reverse=True)
    return {font(face).get_nominal_glyph(code): chr(code) for code in codes if code >= ord(" ")}


class _Fonts(dict[Any, Any]):
    """A document's fonts. WeasyPrint is left to embed those that are not bundled, or that were asked for more."""

    def __init__(self) -> None:
        self.shared: Shared = {}
        self._others: list[Any] | None = None

    def values(self) -> Any:
        if self._others is None:
            fonts = list(super().values())
            apart = {each.hash for each in fonts if each.missing or each.file_content not in _faces()}
            self._others = [each for each in fonts if each.hash in apart]
            for each in (each for each in fonts if each.hash not in apart):
                face = _faces()[each.file_content]
                texts = self.shared.setdefault(each.hash, (face, {}))[1]
                for glyph, text in each.to_unicode.items():
                    texts[glyph] = text if len(text) > 1 else _letters(face).get(glyph, text)
        return self._others


class _Cutter:
    def __init__(self, pdf: Any, shared: Shared) -> None:
        self.pieces: Pieces = {}
        self._objects, self._shared = pdf.objects, shared
        self._keys: dict[int, Key] = {}

    def resolved(self, value: Any) -> Any:
        found = isinstance(value, bytes) and A_REFERENCE.fullmatch(value)
        return self._objects[int(found[1])] if found else value

    def _syntax(self, value: Any, refs: list[Key]) -> bytes:
        if isinstance(value, dict):
            entries = (self._syntax(f"/{name} ", refs) + self._syntax(each, refs) for name, each in value.items())
            return b"<<%s>>" % b"".join(entries)
        if isinstance(value, list):
            return b"[%s]" % b" ".join(self._syntax(each, refs) for each in value)
        if isinstance(value, tuple):  # A shared font.
            refs.append(value[0].encode())
            return REFERENCE
        if (target := self.resolved(value)) is not value:
            refs.append(self.key(target))
            return REFERENCE
        written: bytes = pydyf.Array([value]).data[1:-1]
        return written.replace(b"%", b"%%")

    def _used(self, resources: Any, content: bytes) -> dict[str, Any]:
        """WeasyPrint gives each page the resources of all."""
        kinds = {kind: self.resolved(each) for kind, each in self.resolved(resources).items()}
        kinds["Font"] = {**kinds["Font"], **self._shared}
        used = {
            kind: {name: each for name, each in sorted(named.items()) if f"/{name} ".encode() in content}
            for kind, named in kinds.items()
            if isinstance(named, dict)
        }
        # Pictures and gradients may name a colour space too.
        if any(used.get(kind) for kind in ("XObject", "Shading")):
            used["ColorSpace"] = kinds["ColorSpace"]
        return {kind: named for kind, named in used.items() if named}

    def _glyphs(self, content: bytes) -> Glyphs:
        shown: dict[str, list[bytes]] = defaultdict(list)
        lines: list[bytes] = []
        for line in content.split(b"\n"):
            if line.endswith(b" TJ"):
                lines.append(line)
            elif line.endswith(b" Tf"):
                lines = shown[line.split()[0][1:].decode()]
        glyphs: Glyphs = {}
        for name in sorted(shown.keys() & self._shared.keys()):
            face, texts = self._shared[name]
            ids = bytes.fromhex(b"".join(GLYPH_IDS.findall(b"".join(shown[name]))).decode())
            used = sorted(set(struct.unpack(f">{len(ids) // 2}H", ids)))
            glyphs[face] = glyphs.get(face, "") + glyph_list((glyph, texts.get(glyph, "")) for glyph in used)
        return glyphs

    def _piece(self, thing: Any) -> Piece:
        refs: list[Key] = []
        if not isinstance(thing, pydyf.Stream):
            return Piece(self._syntax(thing, refs), refs)
        entries, glyphs = dict(thing.extra), {}
        content = b"\n".join(
            each if isinstance(each, bytes) else pydyf.Array([each]).data[1:-1] for each in thing.stream
        )
        if "Resources" in entries:
            entries["Resources"], glyphs = self._used(entries["Resources"], content), self._glyphs(content)
        if thing.compress:
            content, entries["Filter"] = compress(content, COMPRESSION), "/FlateDecode"
        return Piece(self._syntax(entries | {"Length": len(content)}, refs), refs, content, glyphs)

    def key(self, thing: Any) -> Key:
        if thing.number not in self._keys:
            piece = self._piece(thing)
            self._keys[thing.number] = key_of(piece)
            self.pieces[self._keys[thing.number]] = piece
        return self._keys[thing.number]


def page_forms(document: Any) -> tuple[list[Key], Pieces]:
    """Each page as a form, and all the pieces that those are made of."""
    document.fonts = _Fonts()
    pdf = generate_pdf(document, None, 1, **DEFAULT_OPTIONS)
    cutter, keys = _Cutter(pdf, document.fonts.shared), []
    for page in map(cutter.resolved, pdf.page_references):
        text = cutter.resolved(page["Contents"])
        text.extra = {"Type": "/XObject", "Subtype": "/Form", "BBox": page["MediaBox"], "Resources": page["Resources"]}
        keys.append(cutter.key(text))
    return keys, cutter.pieces
