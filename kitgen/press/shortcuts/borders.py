"""Rules above and below rows and round cells: the same operators as WeasyPrint's, written at once."""

from typing import Any

from weasyprint import draw
from weasyprint.draw.color import get_color
from weasyprint.formatting_structure.boxes import LineBox

from kitgen.press.shortcuts.styles import SIDES, remembered

CORNERS = ("top_left", "top_right", "bottom_right", "bottom_left")
SIDE = "q %f %f m %f %f l %f %f l %f %f l W* n %s %s Q"
"""It is cut out of the whole frame, with mitred ends."""
_draw_border = draw.draw_border


@remembered
def is_square(style: Any) -> bool:
    return all(radius == (0, "px") for corner in CORNERS for radius in style[f"border_{corner}_radius"])


@remembered
def _inks(style: Any) -> dict[str, str] | None:
    """For each side that has a border, if those are plain."""
    colours = {side: get_color(style, f"border_{side}_color") for side in SIDES if style[f"border_{side}_width"]}
    is_plain = all(style[f"border_{side}_style"] == "solid" and colours[side].alpha == 1 for side in colours)
    if (
        not (is_plain and is_square(style))
        or style["visibility"] != "visible"
        or style["border_collapse"] == "collapse"
    ):
        return None
    return {side: "{:f} {:f} {:f} rg".format(*colour.to("srgb").coordinates) for side, colour in colours.items()}


def _border(stream: Any, box: Any) -> None:
    if isinstance(box, LineBox):
        return
    top, right = box.border_top_width, box.border_right_width
    bottom, left = box.border_bottom_width, box.border_left_width
    if box.style["column_rule_width"]:
        _draw_border(stream, box)
    elif top or right or bottom or left:
        if inks := _inks(box.style):
            stream.set_alpha(1.0)
            stream.stream.append(_frame(box, inks, top, right, bottom, left).encode())
        else:
            _draw_border(stream, box)


def _frame(box: Any, inks: dict[str, str], top: float, right: float, bottom: float, left: float) -> str:
    x, y, width, height = box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
    inner = f"{x + left:f} {y + top:f} {width - left - right:f} {height - top - bottom:f} re"
    frame, far, low = f"{inner} {x:f} {y:f} {width:f} {height:f} re f*", x + width, y + height
    if top and right and bottom and left and len(set(inks.values())) == 1:
        return f"q {inks['top']} {frame} Q"
    sides = (
        ("bottom", bottom, (far, low, x, low, x + left, low - bottom, far - right, low - bottom)),
        ("left", left, (x, low, x, y, x + left, y + top, x + left, low - bottom)),
        ("right", right, (far, low, far, y, far - right, y + top, far - right, low - bottom)),
        ("top", top, (far, y, x, y, x + left, y + top, far - right, y + top)),
    )
    return "\n".join([SIDE % (*corners, inks[side], frame) for side, thickness, corners in sides if thickness])


REPLACEMENTS = [(draw, "draw_border", _border)]
