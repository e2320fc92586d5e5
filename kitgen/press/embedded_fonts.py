"""A bundled typeface as a PDF font (ISO 32000-1, 9.7 and 9.10.3)."""

from collections.abc import Callable, Collection
from functools import partial
from hashlib import blake2b
from typing import Any
from zlib import compress

from pydyf import Array, Dictionary, Stream, String

from kitgen.draw.fonts import FAMILY, Face, font, font_file, plain_advance, subset
from kitgen.press.commissions import recalled

SYMBOLIC = 4
CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def _meanings(glyphs: Collection[tuple[int, str]]) -> dict[int, str]:
    """Of the texts that a glyph stands for, the plainest."""
    meanings: dict[int, str] = {}
    for glyph, text in sorted(glyphs, key=lambda use: (use[0], not use[1], len(use[1]), use[1])):
        meanings.setdefault(glyph, text)
    return meanings


def _deflated(content: bytes, **more: object) -> Any:
    return Stream([content], {"Filter": "/FlateDecode", **more})


def _subset(face: Face, glyphs: Collection[int]) -> tuple[str, int, bytes]:
    """Its tag, its length, and itself compressed."""
    file = subset(font_file(face), glyphs)
    tag = "".join(chr(ord("A") + byte % 26) for byte in blake2b(file, digest_size=6).digest())
    return tag, len(file), compress(file, 3)


def embed_font(add: Callable[[Any], bytes], face: Face, glyphs: Collection[tuple[int, str]]) -> dict[str, object]:
    """The font's dictionary. `glyphs` gives the text that each stands for, so that it can be searched and copied."""
    meanings, extents = _meanings(glyphs), font(face).get_font_extents("ltr")
    cut = partial(_subset, face, [*meanings])
    tag, length, file = recalled(cut, cut, tuple[str, int, bytes])
    name = f"/{tag}+{FAMILY}-{face}"
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": SYMBOLIC,
        "FontBBox": Array([-500, extents.descender, 1500, extents.ascender]),
        "ItalicAngle": -10 if "Italic" in face else 0,
        "Ascent": extents.ascender,
        "Descent": extents.descender,
        "CapHeight": 660,
        "StemV": 80,
        "FontFile2": add(_deflated(file, Length1=length)),
    }
    outlines = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": Dictionary({"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0}),
        "CIDToGIDMap": "/Identity",
        "W": Array(f"{glyph} [{plain_advance(glyph, face)}]" for glyph in meanings),
        "FontDescriptor": add(Dictionary(descriptor)),
    }
    letters = "\n".join(
        f"1 beginbfchar <{glyph:04x}> <{text.encode('utf-16-be').hex()}> endbfchar" for glyph, text in meanings.items()
    )
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": Array([add(Dictionary(outlines))]),
        "ToUnicode": add(_deflated(compress(CMAP.format(letters).encode(), 3))),
    }
