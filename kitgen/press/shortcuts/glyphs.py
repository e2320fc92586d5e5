"""WeasyPrint asks Pango about each glyph of a line in turn. A glyph at a given width is always written alike."""

from typing import Any

from weasyprint import draw
from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

from kitgen.draw.fonts import FAMILY
from kitgen.press.shortcuts.lines import GLYPH_SIZE, UNUSUAL, Shaped, type_of
from kitgen.press.shortcuts.runs import PlainLine
from kitgen.press.shortcuts.styles import remembered

FIELDS = GLYPH_SIZE // 4
"""They start with its id, its width, and how far it is moved across and up."""
_draw_text, _draw_inline_level = draw.draw_text, draw.draw_inline_level


class _Codes(dict[tuple[int, int, int], str]):
    """Each glyph of a font at one size, with its kerning and tracking."""

    def __init__(self, stream: Any, pango_font: Any) -> None:
        self.pango_font, self.extents = pango_font, stream.logical_rect
        self.font, self.size = stream.add_font(pango_font)
        self.is_bundled = self.font.family.endswith(FAMILY)

    def __missing__(self, key: tuple[int, int, int]) -> str:
        glyph, width, across = key
        offset = across / self.size
        kerning = int(self.font.widths[glyph] + offset - width * 1000 * FROM_UNITS / self.size)
        return self.setdefault(key, f">{-offset}<" * bool(offset) + f"{glyph:04x}" + f">{kerning}<" * bool(kerning))

    def _learn(self, ids: list[int], text: str) -> bool:
        new = set(ids).difference(self.font.to_unicode)
        if len(ids) != len(text) or max(new) >= self.font.glyph_count:
            return False
        for glyph in sorted(new):
            pango.pango_font_get_glyph_extents(self.pango_font, glyph, ffi.NULL, self.extents)
            self.font.widths[glyph] = round(self.extents.width * 1000 * FROM_UNITS / self.size)
            self.font.to_unicode[glyph] = text[ids.index(glyph)]
        return True

    def written(self, line: Shaped) -> str | None:
        """None if a glyph is raised, or new and not plainly one letter's."""
        fields = memoryview(line.glyphs).cast("i")
        if not self.is_bundled or any(fields[3::FIELDS]):
            return None
        ids = fields[::FIELDS].tolist()
        try:
            return "".join(
                map(self.__getitem__, zip(ids, fields[1::FIELDS].tolist(), fields[2::FIELDS].tolist(), strict=True))
            )
        except KeyError:
            return self.written(line) if self._learn(ids, line.text) else None


_codes: dict[Any, _Codes] = {}


def forget() -> None:
    _codes.clear()


@remembered
def _is_just_ink(style: Any) -> bool:
    return bool(style["visibility"] == "visible" and style["text_decoration_line"] == "none")


def _painted(stream: Any, box: Any, ink: Any = None) -> bool:
    """Whether it could be done the quick way. `ink` is the colour that is already chosen."""
    line, style = box.pango_layout, box.style
    if not _is_just_ink(style) or box.justification_spacing:
        return False
    if not box.text.strip():
        return True
    if type(line) is not Shaped:
        if "\n" in line.text or UNUSUAL.search(line.text):
            return False
        line = type_of(style).shaped(line.text)
    if line.font is None:
        return False
    codes = _codes[line.font] if line.font in _codes else _codes.setdefault(line.font, _Codes(stream, line.font))
    if (glyphs := codes.written(line)) is None:
        return False
    if style["color"] is not ink:
        stream.set_color(style["color"])
    stream.begin_text()
    stream.set_font_size(codes.font.hash, codes.size)
    shown = f"<{glyphs}>".removesuffix("<>")
    stream.stream.append(f"1 0 0 -1 {box.position_x:f} {box.position_y + box.baseline:f} Tm [{shown}] TJ".encode())
    stream.end_text()
    return True


def _text(stream: Any, box: Any, *more: Any) -> None:
    if not _painted(stream, box):
        _draw_text(stream, box, *more)


def _inline(stream: Any, page: Any, box: Any, *more: Any) -> None:
    if type(box) is not PlainLine:
        _draw_inline_level(stream, page, box, *more)
        return
    ink = None
    for child in box.children:
        run = child if isinstance(child, TextBox) else child.children[0]
        if not _painted(stream, run, ink):
            _draw_text(stream, run, run.position_x - box.position_x, "clip", "none")
        ink = run.style["color"] if run.text.strip() else None


REPLACEMENTS = [(draw, "draw_text", _text), (draw, "draw_inline_level", _inline)]
