"""Stacking a few ordinary blocks that are nowhere near the foot of the page, without asking where they may break."""

from typing import Any

from weasyprint.formatting_structure.boxes import BlockBox, LineBox, TextBox
from weasyprint.layout import block as blocks

from kitgen.press.shortcuts.paragraphs import line_boxes
from kitgen.press.shortcuts.runs import PlainLine
from kitgen.press.shortcuts.styles import lengths, remembered

MOST_CHILDREN = 12
"""More are unlikely to fit on the page, and the work would be done twice."""
ORDINARY = {
    "position": "static",
    "float": "none",
    "display": ("block", "flow"),
    "overflow": "visible",
    "direction": "ltr",
    "column_count": "auto",
    "column_width": "auto",
    "max_lines": "none",
}
_block_box_layout = blocks.block_box_layout


@remembered
def _is_ordinary(style: Any) -> bool:
    breaks = {style["break_before"], style["break_after"]}
    if breaks - {"auto", "avoid"} or "auto" in (style["margin_top"], style["margin_bottom"]):
        return False
    return all(style[name] == value for name, value in ORDINARY.items())


def _has_no_float(box: Any) -> bool:
    return all(
        type(child) is TextBox or (child.style["float"] == "none" and _has_no_float(child)) for child in box.children
    )


def _is_stack(box: Any) -> bool:
    known = vars(box)
    if "is_stack" not in known:
        has_role = box.is_table_wrapper or box.is_column or box.is_flex_item or box.is_grid_item
        known["is_stack"] = (
            type(box) is BlockBox
            and not (has_role or box.is_for_root_element or box.first_line_style or box.first_letter_style)
            and len(box.children) <= MOST_CHILDREN
            and _is_ordinary(box.style)
            and all(_has_no_float(child) if type(child) is LineBox else _is_stack(child) for child in box.children)
        )
    return bool(known["is_stack"])


def _collapsed(margins: list[float]) -> float:
    return max(0, *margins) + min(0, *margins) if margins else 0


class _Stacker:
    """It keeps WeasyPrint's order of sums, and its lists of the margins that touch."""

    def __init__(self, context: Any) -> None:
        self.context = context
        self.absolute: list[Any] = []
        self.fixed: list[Any] = []

    def _lines(self, box: Any, source: Any, y: float) -> list[Any]:
        source.position_x, source.position_y, lines = box.content_box_x(), y, []
        for line, resume_at in line_boxes(self.context, source, y, 0, None, box, self.absolute, self.fixed, None, None):
            line.resume_at = resume_at
            lines.append(line)
        return lines

    def stack(self, box: Any, block: Any, margins: list[float]) -> tuple[list[float], bool, float]:
        """Gives the margins below it, whether they touch those above, and how far down the page it needs."""
        blocks.block_level_width(box, block)
        box.remove_decoration_sides = set()  # Its source may yet be split between pages.
        margins.append(box.margin_top)
        above = None if box.border_top_width or box.padding_top else margins
        if above is None:
            box.position_y += _collapsed(margins) - box.margin_top
            margins = []
        y = lowest = box.content_box_y() if above is None else box.position_y
        x, children = box.content_box_x(), []
        for index, source in enumerate(box.children):
            if type(source) is LineBox:
                y, margins = y + _collapsed(margins), []
                if children := self._lines(box, source, y):
                    y = lowest = children[-1].position_y + children[-1].height
                continue
            child = object.__new__(BlockBox)
            child.__dict__ = {**vars(source), **lengths(source, box), "position_x": x, "position_y": y, "index": index}
            margins, is_hollow, reach = self.stack(child, box, margins)
            if not is_hollow:
                y = child.border_box_y() + child.border_height()
            lowest = max(lowest, reach)
            margins.append(child.margin_bottom)
            children.append(child)
        if above is not None:
            box.position_y += _collapsed(above) - box.margin_top
        has_foot = box.border_bottom_width or box.padding_bottom
        is_hollow = not (children or box.min_height or above is None or has_foot) and box.height in ("auto", 0)
        if children and box.height != "auto":
            margins = []
        if has_foot or not (children or is_hollow):
            y, margins = y + _collapsed(margins), []
        top = box.content_box_y()
        height = max(0, y - top) if box.height == "auto" else box.height
        box.children, box.height = children, max(min(height, box.max_height), box.min_height)
        for child in children:
            if type(child) not in (BlockBox, PlainLine):
                blocks.relative_positioning(child, (box.width, height))
        foot = box.padding_bottom + box.border_bottom_width + max(0, box.margin_bottom)
        return margins, is_hollow, max(lowest, top + box.height) + foot


def _laid_out(
    context: Any, box: Any, room: float, resume_at: Any, block: Any, is_first: bool, *more: Any, **named: Any
) -> Any:
    if named:  # Only columns ask in this way.
        return _block_box_layout(context, box, room, resume_at, block, is_first, *more, **named)
    absolute_boxes, fixed_boxes, margins, *cutting = more
    drops_margins = is_first and context.current_page > 1 and not context.forced_break
    if not (resume_at or drops_margins or any(cutting) or context.excluded_shapes) and _is_stack(box):
        new, stacker, count = box.copy(), _Stacker(context), len(margins)
        below, is_hollow, lowest = stacker.stack(new, block, margins)
        if not context.overflows_page(room, lowest):
            absolute_boxes += stacker.absolute
            fixed_boxes += stacker.fixed
            return new, None, {"break": "any", "page": box.style["page"]}, below, is_hollow, None
        del margins[count:]
    return _block_box_layout(context, box, room, resume_at, block, is_first, *more)


REPLACEMENTS = [(blocks, "block_box_layout", _laid_out), (blocks, "collapse_margin", _collapsed)]
