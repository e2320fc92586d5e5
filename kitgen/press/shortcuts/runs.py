"""Laid-out lines and text, as boxes that cost little to make and that later stages need not look into."""

from typing import Any

from weasyprint.formatting_structure.boxes import LineBox, TextBox

from kitgen.press.shortcuts.lines import Shaped


class _Bare:
    """WeasyPrint gives each box its own copy of all this."""

    margin_top = margin_right = margin_bottom = margin_left = 0.0
    padding_top = padding_right = padding_bottom = padding_left = 0
    border_top_width = border_right_width = border_bottom_width = border_left_width = 0
    background = None


class Run(_Bare, TextBox):  # type: ignore[misc]
    """Some of a text box's words, on a baseline at 0."""

    children = ()

    def __init__(self, source: Any, line: Shaped, x: float) -> None:
        self.element_tag, self.style, self.element = source.element_tag, source.style, source.element
        self.text, self.pango_layout, self.width, self.height = line.text, line, line.width, line.height
        self.margin_top = self.margin_bottom = lead = (line.kind.strut[0] - line.height) / 2
        self.baseline = line.baseline + lead
        self.position_x, self.position_y = x, -self.baseline


class Line(_Bare, LineBox):  # type: ignore[misc]
    def __init__(self, source: Any, children: list[Any], x: float, y: float, width: float) -> None:
        self.element_tag, self.style, self.element = source.element_tag, source.style, source.element
        self.children, self.position_x, self.position_y, self.width = children, x, y, width
        self.remove_decoration_sides: set[str] = set()


class PlainLine(Line):
    """It has only runs and elements round them, with no background or border."""
