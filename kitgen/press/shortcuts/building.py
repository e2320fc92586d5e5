"""Turning elements into boxes. Most have no counter, note or generated text, and most pages no table, flex or grid."""

from typing import Any
from urllib.parse import unquote

from weasyprint import html
from weasyprint.formatting_structure import boxes, build
from weasyprint.formatting_structure.boxes import BlockBox, InlineBox, TextBox

from kitgen.press.shortcuts.styles import remembered

PLAIN = {"float": "none", "bookmark_level": "none", "string_set": "none", "counter_increment": "auto"}
PASSES = (
    (boxes.TableBox, build.anonymous_table_boxes),
    (boxes.FlexContainerBox, build.flex_boxes),
    (boxes.GridContainerBox, build.grid_boxes),
)
_element_to_box = build.element_to_box
_made: set[type] = set()
"""The kinds of box in the tree that is being built."""


@remembered
def _plain_kind(style: Any) -> Any:
    has_extras = style.pseudos or style["counter_reset"] or style["counter_set"]
    is_plain = not has_extras and all(style[name] == value for name, value in PLAIN.items())
    return build.BOX_TYPE_FROM_DISPLAY.get(style["display"]) if is_plain else None


def _is_stack(children: list[Any]) -> bool:
    """Of blocks, with nothing between them but the template's own line breaks."""
    return all(
        type(child) is BlockBox or (type(child) is TextBox and not child.text.strip(" \n")) for child in children
    )


def _boxes(element: Any, style_for: Any, *more: Any) -> list[Any]:
    style = style_for(element) if isinstance(element.tag, str) else None
    href = element.get("href", "#top")
    is_special = element.tag in html.HTML_HANDLERS and not (element.tag == "a" and href.startswith("#"))
    if style is None or is_special or not (kind := _plain_kind(style)):
        made: list[Any] = _element_to_box(element, style_for, *more)
        _made.update(map(type, made))
        return made
    _made.add(kind)
    tag, inner = element.tag, style.anonymous_style
    box = kind(tag, style, element, ())
    children = [TextBox(tag, inner, element, element.text)] if element.text else []
    for child in element:
        children += _boxes(child, style_for, *more)
        if child.tail and children and type(children[-1]) is TextBox:
            children[-1].text += child.tail
        elif child.tail:
            children.append(TextBox(tag, inner, element, child.tail))
    if kind is BlockBox and len(element) and style["white_space"] == "normal" and _is_stack(children):
        children = [child for child in children if type(child) is BlockBox]
    box.children = children
    if "href" in element.attrib:
        box.link = "url", ("internal", unquote(href[1:]))
    return [box]


def _splits_a_line(box: Any) -> bool:
    for child in box.children:
        if isinstance(child, boxes.BlockLevelBox) and type(box) is InlineBox:
            return True
        if child.children and _splits_a_line(child):
            return True
    return False


def _with_anonymous_boxes(box: Any) -> Any:
    for kind, mend in PASSES:
        if any(issubclass(each, kind) for each in _made):
            box = mend(box)
    _made.clear()
    box = build.inline_in_block(box)
    return build.block_in_inline(box) if _splits_a_line(box) else box


REPLACEMENTS = [(build, "element_to_box", _boxes), (build, "create_anonymous_boxes", _with_anonymous_boxes)]
