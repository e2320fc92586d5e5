"""Most paragraphs come already broken, or are one short line. Their runs need only be put side by side."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure.boxes import InlineBlockBox, InlineBox, TextBox
from weasyprint.layout import block as blocks
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.layout.inline import atomic_box, iter_line_boxes, text_align

from kitgen.press.jobs import MARKED
from kitgen.press.shortcuts.lines import NARROWEST_LETTERS, SLACK, UNUSUAL, type_of
from kitgen.press.shortcuts.runs import Line, PlainLine, Run
from kitgen.press.shortcuts.styles import SIDES, lengths, remembered

NAMING = frozenset(("href", "id", MARKED))
"""An element with one of these attributes has its box looked for."""


@remembered
def _is_on_baseline(style: Any) -> bool:
    is_placed = style["position"] != "static" or style["vertical_align"] != "baseline" or style["float"] != "none"
    return not (is_placed or style["opacity"] < 1 or "auto" in (style["margin_left"], style["margin_right"]))


@remembered
def _is_painted(style: Any) -> bool:
    return bool(style["background_color"].alpha or any(style[f"border_{side}_width"] for side in SIDES))


def _is_text(box: Any) -> bool:
    return type(box) is TextBox and bool(box.text and box.style["font_size"]) and not UNUSUAL.search(box.text)


def _is_block_in_line(box: Any) -> bool:
    """One that is laid out by itself, and then stands at the top of the line or by its baseline."""
    align = box.style["vertical_align"]
    is_aligned = align in ("baseline", "top") or isinstance(align, float)
    return type(box) is InlineBlockBox and is_aligned and box.style["position"] == "static"


def _words_of(box: Any, is_kept: bool) -> str | None:
    """None unless it is text, one line of text in an element, or a block. `is_kept` is for lines broken in advance."""
    if type(box) is InlineBox:
        if len(box.children) != 1 or box.is_leader or not _is_on_baseline(box.style):
            return None
        if not _is_text(box := box.children[0]) or "\n" in box.text:
            return None
    elif type(box) is not TextBox:
        return "#" if _is_block_in_line(box) or (is_kept and box.style["position"] == "absolute") else None
    elif not _is_text(box):
        return None
    text: str = box.text
    return None if is_kept and box.style["white_space"] != "pre" and text != text.strip() else text


def _needs_no_breaking(line: Any, block: Any) -> bool:
    style = line.style
    if style["direction"] != "ltr" or style["text_indent"].unit == "%" or style["text_align_all"] == "justify":
        return False
    is_kept, whole = style["white_space"] == "pre", ""
    for child in line.children:
        if (words := _words_of(child, is_kept)) is None:
            return False
        whole += words
    if is_kept:
        return bool(whole) and whole[-1] != "\n"
    may_fit = style["white_space"] == "nowrap" or len(whole) * style["font_size"] * NARROWEST_LETTERS < block.width
    return may_fit and bool(whole) and "\n" not in whole and whole == whole.strip(" ")


class _Row:
    """A line's boxes, with their tops measured from its baseline."""

    def __init__(self, x: float, line: Any) -> None:
        leading, baseline = type_of(line.style).strut
        self.x, self.top, self.bottom, self.hanging = x, -baseline, leading - baseline, 0.0
        self.children: list[Any] = []
        self.runs: list[Any] = []
        self.blocks: list[Any] = []
        self.is_plain = True
        self.resume_at: Any = None

    def _reach(self, top: float, height: float) -> None:
        if top < self.top:
            self.top = top
        if top + height > self.bottom:
            self.bottom = top + height

    def run(self, box: Any, words: str) -> Run:
        kind = type_of(box.style)
        self.runs.append(run := Run(box, kind.shaped(words), self.x))
        self._reach(run.position_y, kind.strut[0])
        self.x += run.width
        return run

    def element(self, box: Any, block: Any) -> Any:
        """Just its text, if nothing needs its own box."""
        used, (text,), x = lengths(box, block), box.children, self.x
        self.x += used["margin_left"] + used["padding_left"] + used["border_left_width"]
        run, (height, baseline) = self.run(text, text.text), type_of(text.style).strut
        self._reach(-baseline, height)
        self.x += used["margin_right"] + used["padding_right"] + used["border_right_width"]
        if _is_painted(box.style):
            self.is_plain = False
        elif NAMING.isdisjoint(box.element.attrib) and not box.bookmark_label:
            return run
        new = object.__new__(InlineBox)
        new.__dict__ = {**vars(box), **used, "background": None, "children": [run], "width": run.width}
        new.position_x, new.position_y, new.baseline, new.height = x, -baseline, baseline, box.style["font_size"]
        new.margin_top = (height - new.height) / 2 - new.border_top_width - new.padding_top
        new.margin_bottom = (height - new.height) / 2 - new.border_bottom_width - new.padding_bottom
        new.remove_decoration_sides = set()
        self.runs.append(new)
        return new

    def block(self, context: Any, box: Any, block: Any, placed: list[Any]) -> Any:
        self.is_plain = False
        if box.style["position"] == "absolute":
            box.position_x, box.position_y = self.x, 0
            placed.append(new := AbsolutePlaceholder(box))
            self.blocks.append(new)
            return new
        new, align = atomic_box(context, box, self.x, None, block, placed, []), box.style["vertical_align"]
        if align == "top":
            self.hanging = max(self.hanging, new.margin_height())
        else:
            new.translate(dy=-(0 if align == "baseline" else align) - new.baseline - new.position_y)
            self._reach(new.position_y, new.margin_height())
        self.x += new.margin_width()
        self.blocks.append(new)
        return new

    def line(self, context: Any, source: Any, block: Any, y: float) -> Line:
        left, drop = block.content_box_x(), y - self.top
        for box in self.runs:
            box.position_y += drop
        for box in self.blocks:
            is_at_top = box.style["vertical_align"] == "top" or box.style["position"] == "absolute"
            box.translate(dy=y - box.position_y if is_at_top else drop)
        line = (PlainLine if self.is_plain else Line)(source, self.children, left, y, self.x - left)
        line.height, line.baseline = max(self.bottom - self.top, self.hanging), -self.top
        if source.style["text_align_all"] != "start":
            line.translate(text_align(context, line, block.width, last=True))
        return line


def _rows(context: Any, line: Any, block: Any, placed: list[Any]) -> list[_Row]:
    left = block.content_box_x()
    rows = [row := _Row(left + line.style["text_indent"].value, line)]
    for number, child in enumerate(line.children):
        if type(child) is InlineBox:
            row.children.append(row.element(child, block))
        elif type(child) is TextBox:
            done = 0
            for words in child.text.split("\n"):
                if done:
                    row.resume_at = {number: {done: None}}
                    rows.append(row := _Row(left, line))
                if words:
                    row.children.append(row.run(child, words))
                done += len(words.encode()) + 1
        else:
            row.children.append(row.block(context, child, block, placed))
    return rows


def _stacked(context: Any, line: Any, rows: list[_Row], y: float, block: Any) -> Iterator[tuple[Line, Any]]:
    for row in rows:
        new = row.line(context, line, block, y)
        yield new, row.resume_at
        y += new.height


def line_boxes(context: Any, line: Any, y: float, room: float, resume_at: Any, block: Any, *more: Any) -> Any:
    absolute_boxes, _, *first_styles = more
    if not (resume_at or context.excluded_shapes or any(first_styles)) and _needs_no_breaking(line, block):
        placed: list[Any] = []
        rows = _rows(context, line, block, placed)
        if line.style["white_space"] in ("pre", "nowrap") or rows[0].x + SLACK < block.content_box_x() + block.width:
            absolute_boxes += placed
            return _stacked(context, line, rows, y, block)
    return iter_line_boxes(context, line, y, room, resume_at, block, *more)


REPLACEMENTS = [(blocks, "iter_line_boxes", line_boxes)]
