"""A sketch's numbers, labels and scale. They are in points, so that they stay legible when the plan is made smaller."""

import re
from collections.abc import Callable
from typing import NamedTuple

from kitgen.crawl.plans.lettering import DISC, LABEL, LEADING, LONGEST_LABEL, draw_disc, draw_scale, draw_secret
from kitgen.crawl.plans.sketches.notation import Order
from kitgen.draw.drawing import BLACK, WHITE, Drawing
from kitgen.draw.fonts import Face, text_width
from kitgen.draw.pen import line
from kitgen.draw.space import Box
from kitgen.press.furniture import shortened

PERSON = re.compile(r"\{(\w+)\}")
RING = 1.7
"""The paper round a room's number."""
VERBS = ("number", "label", "secret", "scale")
SIDE_VIEW = "side view, not to scale"


class Caption(NamedTuple):
    order: Order
    lines: list[str]
    box: Box


def _face(order: Order) -> tuple[Face, bool]:
    """And whether it is in small capitals."""
    return ("Bold", True) if "caps" in order.flags else ("Italic", False)


def set_caption(order: Order, square: float, page: Box, names: dict[str, str]) -> Caption:
    if not order.points:
        raise ValueError("it needs a point")
    at = order.points[0] * square
    if order.verb in ("number", "secret"):
        return Caption(order, [], Box.around(at, *[2 * DISC if order.verb == "number" else 8.4] * 2))
    if order.verb == "scale":
        bar = (4 * square + 7) * (order.text != SIDE_VIEW)
        box = Box(at.real, at.imag - 4, at.real + bar + text_width(order.text, LABEL, "Italic"), at.imag + 4)
        return Caption(order, [order.text], box.moved_into(page))
    lines = [PERSON.sub(lambda found: names.get(found[1], ""), each).strip() for each in order.text.split("/")]
    lines = [shortened(each, LABEL, 1.5 * LONGEST_LABEL) for each in lines]
    width = max(text_width(each, LABEL, *_face(order)) for each in lines) + 1.5
    return Caption(order, lines, Box.around(at, width, LEADING * len(lines) + 0.6).moved_into(page))


def draw_captions(art: Drawing, captions: list[Caption], square: float, tint_at: Callable[[complex], str]) -> None:
    for order, _, box in captions:
        for target in order.points[1:] if order.verb == "label" else ():
            end, (left, top, right, bottom) = target * square, box.grown(0.6)
            leader = line([complex(min(max(end.real, left), right), min(max(end.imag, top), bottom)), end])
            art.shape(leader, stroke=WHITE, width=1.3)
            art.shape(leader, stroke=BLACK, width=0.4)
    for order, lines, box in captions:
        if order.verb == "number":
            draw_disc(art, order.room, box.middle, RING)
        elif order.verb == "secret":
            draw_secret(art, box.middle)
        elif order.verb == "scale" and order.text != SIDE_VIEW:
            draw_scale(art, order.text, complex(box.left + 1, box.top + 3), square, tint_at(box.middle / square))
        else:
            (face, caps), paper = _face(order), tint_at(box.middle / square)
            ink = WHITE if paper < "#8" else BLACK
            art.shape(box.grown(-0.3).path(), fill=paper)
            for row, words in enumerate(lines):
                y = box.top + LEADING * (row + 0.8)
                art.text(words, box.middle.real, y, LABEL, face=face, small_caps=caps, align="middle", colour=ink)
