"""WeasyPrint works out each property of each style as it is asked for, though nearly all are inherited or initial."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from weasyprint import css
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block as blocks
from weasyprint.layout import inline, percent

T = TypeVar("T")
ALWAYS_WORKED_OUT = ("text_decoration_", "page", "position", "float", "display")
INITIAL = {
    name: value
    for name, value in INITIAL_VALUES.items()
    if name not in INHERITED and name not in INITIAL_NOT_COMPUTED and not name.startswith(ALWAYS_WORKED_OUT)
}
PASSED_ON = sorted(INHERITED & INITIAL_VALUES.keys())
ORDINARY = (boxes.TextBox, boxes.InlineBox, boxes.LineBox, boxes.BlockBox)
SIDES = ("top", "right", "bottom", "left")
USED_LENGTHS = (
    *(pattern.format(side) for pattern in ("margin_{}", "padding_{}", "border_{}_width") for side in SIDES),
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
)
_start_computed, _start_anonymous = css.ComputedStyle.__init__, css.AnonymousStyle.__init__
_is_in_normal_flow = boxes.Box.is_in_normal_flow
_of_text: dict[Any, dict[str, Any]] = {}


def remembered(ask: Callable[[Any], T]) -> Callable[[Any], T]:
    """A fact about a style, kept on it, since it cannot be hashed."""

    def answer(style: Any) -> T:
        known = style.__dict__
        found: T = known[name] if name in known else known.setdefault(name, ask(style))
        return found

    name = f"{ask.__module__}.{ask.__name__}"
    return answer


@remembered
def _defaults(parent: Any) -> dict[str, Any]:
    """The style of a child that sets nothing."""
    return INITIAL | {name: parent[name] for name in PASSED_ON}


@cache
def _set_by(name: str) -> tuple[str, ...]:
    """A logical property, such as `margin_inline_start`, also sets a physical one."""
    return name, *(
        physical
        for physical, logical in PHYSICAL_FUNCTIONS.items()
        if name in (logical(block="ttb", inline="ltr"), logical(block="ttb", inline="rtl"))
    )


def _computed(style: Any, parent: Any, cascaded: dict[str, Any], *more: Any) -> None:
    _start_computed(style, parent, cascaded, *more)
    if parent is not None:
        style.update(_defaults(parent))
        for declared in cascaded:
            for name in _set_by(declared):
                style.pop(name, None)


def _anonymous(style: Any, parent: Any) -> None:
    style.update(_defaults(parent))
    _start_anonymous(style, parent)


def lengths(box: Any, block: Any) -> dict[str, Any]:
    """Those of an ordinary box depend only on its style and the size of its block, and those of text on neither."""
    is_text = isinstance(box, (boxes.TextBox, boxes.LineBox))
    known = _of_text if is_text else vars(box.style).setdefault("lengths", {})
    if (size := None if is_text else (block.width, block.height)) not in known:
        percent.resolve_percentages(box, block)
        known[size] = {name: getattr(box, name) for name in USED_LENGTHS}
    found: dict[str, Any] = known[size]
    return found


def _resolve_lengths(box: Any, block: Any) -> None:
    # Flex, grid and tables change the styles of their boxes as they go.
    is_ordinary = type(box) in ORDINARY and not (box.is_flex_item or box.is_grid_item or box.is_table_wrapper)
    if is_ordinary and isinstance(block, boxes.Box):
        vars(box).update(lengths(box, block))
    else:
        percent.resolve_percentages(box, block)


def _in_normal_flow(box: Any) -> bool:
    return bool((box.style["position"] == "static" and box.style["float"] == "none") or _is_in_normal_flow(box))


REPLACEMENTS = [
    (css.ComputedStyle, "__init__", _computed),
    (css.AnonymousStyle, "__init__", _anonymous),
    (inline, "resolve_percentages", _resolve_lengths),
    (blocks, "resolve_percentages", _resolve_lengths),
    (boxes.Box, "is_in_normal_flow", _in_normal_flow),
    (boxes.ParentBox, "page_values", boxes.Box.page_values),  # No page is named.
]
