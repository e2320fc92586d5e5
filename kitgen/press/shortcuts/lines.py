"""WeasyPrint shapes a line up to three times: to break it, to measure it and to paint it. Most need no breaking."""

import re
from functools import cache, cached_property
from typing import Any

import pyphen
from weasyprint.layout import inline, preferred
from weasyprint.text import line_break
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

UNUSUAL = re.compile("[\t\r\v\f\x85\xad\u2028\u2029]")
NARROWEST_LETTERS, SLACK = 0.36, 1
"""The mean width in ems that a line is taken to have at least, and the pixels that it must have to spare."""
GLYPH_SIZE, MOST_LINES = ffi.sizeof("PangoGlyphInfo"), 500
_split_first_line, _strut = line_break.split_first_line, line_break.strut
_font_description = line_break.get_font_description


class Shaped(line_break.Layout):  # type: ignore[misc]
    """A line's size, and its glyphs if they are all of one font. It has a Pango layout only if WeasyPrint paints it."""

    justification_spacing, max_width, first_line_direction = 0, None, 0

    def __init__(self, text: str, kind: "Type") -> None:
        self.text, self.kind, layout = text, kind, kind.holding(text)
        line = pango.pango_layout_get_line_readonly(layout, 0)
        pango.pango_layout_line_get_extents(line, ffi.NULL, _extents)
        self.length, run = line.length, line.runs
        self.width, self.height = _extents.width * FROM_UNITS + kind.tracking, _extents.height * FROM_UNITS
        self.baseline = -_extents.y * FROM_UNITS
        self.font = None
        if run and not run.next:
            self.font, glyphs = run.data.item.analysis.font, run.data.glyphs
            self.glyphs = ffi.buffer(glyphs.glyphs, GLYPH_SIZE * glyphs.num_glyphs)[:]
            if self.font not in _holders:
                _holders[self.font], kind.layout = kind.layout, None

    def __getattr__(self, name: str) -> Any:
        """Such as where to underline it."""
        return getattr(line_break.Layout(self.kind.style), name)


class Type:
    """All that styles which set text alike have in common."""

    def __init__(self, style: Any) -> None:
        self.style, self.description = style, _font_description(style)
        self.tracking = 0 if style["letter_spacing"] == "normal" else style["letter_spacing"]
        self.lines: dict[str, Shaped] = {}
        self.layout: Any = None

    @cached_property
    def strut(self) -> tuple[float, float]:
        """The height of a line, and its baseline."""
        found: tuple[float, float] = _strut(self.style)
        return found

    def holding(self, text: str) -> Any:
        """Pango's layout of a line. One serves for all, unless their words are spaced."""
        if self.layout is None or self.style["word_spacing"]:
            self.layout = line_break.Layout(self.style)
            pango.pango_layout_set_single_paragraph_mode(self.layout.layout, True)
        if self.tracking or self.style["word_spacing"]:
            self.layout.set_text(text)
        else:
            pango.pango_layout_set_text(self.layout.layout, text.encode(), -1)
        return self.layout.layout

    def shaped(self, text: str) -> Shaped:
        return self.lines.get(text) or self.lines.setdefault(text, Shaped(text, self))


_types: dict[tuple[Any, ...], Type] = {}
_holders: dict[Any, Any] = {}
"""For each font, a layout that keeps Pango from freeing it."""
_extents = ffi.new("PangoRectangle *")


def forget() -> None:
    for kind in _types.values():
        if len(kind.lines) > MOST_LINES:
            kind.lines.clear()


def type_of(style: Any) -> Type:
    known = vars(style)
    if "type" not in known and known.get("estate", style) is not style:
        known["type"] = type_of(style.estate)
    elif "type" not in known:
        key = (
            line_break._font_style_cache_key(style, include_size=True),
            *(style[name] for name in ("letter_spacing", "word_spacing", "font_kerning", "direction")),
            style["text_decoration_line"] == "none",
        )
        known["type"] = _types.get(key) or _types.setdefault(key, Type(style))
    found: Type = known["type"]
    return found


def _first_line(text: str, style: Any, context: Any, room: float | None, spacing: float, **options: bool) -> Any:
    words, newline, _ = text.partition("\n")
    spaces = style["white_space"]
    if spaces == "pre" or (spaces == "nowrap" and not newline):
        room_needed, may_fit = False, True
    else:
        room_needed = room is not None
        may_fit = not newline and (room is None or len(text) * style["font_size"] * NARROWEST_LETTERS < room)
    if may_fit and not spacing and not UNUSUAL.search(words):
        line = type_of(style).shaped(words)
        if not room_needed or line.width + SLACK < room:
            return (
                line,
                line.length,
                len(words.encode()) + 1 if newline else None,
                line.width,
                line.height,
                line.baseline,
            )
    return _split_first_line(text, style, context, room, spacing, **options)


REPLACEMENTS = [
    (pyphen, "language_fallback", cache(pyphen.language_fallback)),
    (inline, "split_first_line", _first_line),
    (preferred, "split_first_line", _first_line),
    (inline, "strut", lambda style: type_of(style).strut),
    (line_break, "get_font_description", lambda style: type_of(style).description),
]
