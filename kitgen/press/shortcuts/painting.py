"""Writing laid-out pages as PDF."""

from typing import Any

from weasyprint import anchors, draw, layout, stacking
from weasyprint.layout import background
from weasyprint.layout.absolute import AbsolutePlaceholder

from kitgen.press.shortcuts.borders import CORNERS, is_square
from kitgen.press.shortcuts.runs import PlainLine, Run
from kitgen.press.shortcuts.styles import remembered

CLEAR = {"background": None, **{f"border_{corner}_radius": (0, 0) for corner in CORNERS}}
_gather_anchors = anchors.gather_anchors
_dispatch_children = stacking._dispatch_children
_lay_out_backgrounds = background.layout_box_backgrounds


@remembered
def _is_clear(style: Any) -> bool:
    """With no background, and no corners to round."""
    images = {kind for kind, _ in style["background_image"]}
    return not style["background_color"].alpha and images == {"none"} and is_square(style)


def _backgrounds(page: Any, box: Any, get_image: Any, *more: Any, **options: Any) -> None:
    if type(box) is PlainLine:
        return
    if box is page or not _is_clear(box.style) or type(box) is AbsolutePlaceholder:
        _lay_out_backgrounds(page, box, get_image, *more, **options)
        return
    vars(box).update(CLEAR)
    for child in box.all_children():
        _backgrounds(page, child, get_image)


def _sorted_into_layers(box: Any, *layers: Any) -> Any:
    return box if all(type(child) is PlainLine for child in box.children) else _dispatch_children(box, *layers)


def _anchors_in(box: Any, *found: Any) -> None:
    """A line is no link or anchor, and nor are its runs."""
    for each in box.children if type(box) is PlainLine else (box,):
        if type(each) is not Run:
            _gather_anchors(each, *found)


REPLACEMENTS = [
    (anchors, "gather_anchors", _anchors_in),
    (background, "layout_box_backgrounds", _backgrounds),
    (layout, "make_margin_boxes", lambda *page: ()),  # The binder adds the running heads.
    (stacking, "_dispatch_children", _sorted_into_layers),
    (draw, "draw_outline", lambda stream, box: None),
]
