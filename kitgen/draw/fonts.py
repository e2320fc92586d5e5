"""The bundled typefaces: shaping, measuring, outlines and subsets."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple
from unicodedata import east_asian_width

import fontpkg_spectral
import uharfbuzz as hb

Face = Literal["Regular", "Italic", "Bold", "BoldItalic", "ExtraBold"]
UNITS_PER_EM = 1000
FAMILY = "Spectral"


class Glyph(NamedTuple):
    id: int
    advance: int
    text: str


_glyph = cache(Glyph)
"""A map's lines have the same few again and again."""


def font_path(face: Face) -> Path:
    return Path(fontpkg_spectral.ROOT, "files", f"{FAMILY}-{face}.ttf")


@cache
def font_file(face: Face) -> bytes:
    return font_path(face).read_bytes()


@cache
def font(face: Face) -> Any:
    return hb.Font(hb.Face(font_file(face)))


def _shaped(text: str, face: Face, small_caps: bool) -> Any:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    hb.shape(font(face), buffer, {"smcp": small_caps, "liga": False, "tnum": True, "lnum": True})
    return buffer


@lru_cache(maxsize=2_000)
def shape(text: str, face: Face, small_caps: bool = False) -> tuple[Glyph, ...] | None:
    """The kerned glyphs of a line, or None if the typeface lacks one of its letters."""
    if not text:
        return ()
    buffer = _shaped(text, face, small_caps)
    infos = buffer.glyph_infos
    if not all(info.codepoint for info in infos):
        return None
    ends = [info.cluster for info in infos[1:]] + [len(text)]
    return tuple(
        _glyph(info.codepoint, position.x_advance, text[info.cluster : end])
        for info, position, end in zip(infos, buffer.glyph_positions, ends, strict=True)
    )


@cache
def plain_advance(glyph: int, face: Face) -> int:
    return int(font(face).get_glyph_h_advance(glyph))


@lru_cache(maxsize=10_000)
def _measured(text: str, face: Face, small_caps: bool) -> tuple[int, int] | None:
    """The sum of its advances, and its gaps. Far cheaper than `shape`, for the many words that are only measured."""
    buffer = _shaped(text, face, small_caps)
    if not all(info.codepoint for info in buffer.glyph_infos):
        return None
    return sum([position.x_advance for position in buffer.glyph_positions]), max(0, len(buffer) - 1)


def text_width(text: str, size: float, face: Face = "Regular", small_caps: bool = False, tracking: float = 0) -> float:
    """In points. Text that needs a system font gets a generous guess."""
    measured = _measured(text, face, small_caps) if text else (0, 0)
    if measured is None:
        return size * sum(1.05 if east_asian_width(letter) in "WF" else 0.72 for letter in text)
    return size * (measured[0] / UNITS_PER_EM + tracking * measured[1])


@cache
def outline(glyph: int, face: Face) -> str:
    """SVG path data in font units, y upwards."""
    steps: list[str] = []
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: steps.append(f"M{x:g} {y:g}"))
    pen.set_line_to_func(lambda x, y, _: steps.append(f"L{x:g} {y:g}"))
    pen.set_quadratic_to_func(lambda a, b, x, y, _: steps.append(f"Q{a:g} {b:g} {x:g} {y:g}"))
    pen.set_close_path_func(lambda _: steps.append("Z"))
    font(face).draw_glyph(glyph, pen, None)
    return "".join(steps)


def subset(file: bytes, glyphs: Iterable[int]) -> bytes:
    """A font file of those glyphs alone, under their old ids."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.flags |= hb.SubsetFlags.NOTDEF_OUTLINE
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
    return bytes(hb.subset(hb.Face(file), wanted).blob.data)
