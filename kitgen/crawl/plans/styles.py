"""How each kind of site is built. A Plan saves the name of its style."""

import re
from typing import Literal, NamedTuple

from kitgen.crawl.model.plans import Plan, Room


class Style(NamedTuple):
    form: str = "underground"
    door_percent: int = 60
    walls: Literal["dressed", "hewn", "natural", "broken"] = "dressed"
    axial: bool = False
    """Whether the main way runs dead straight."""
    shapes: tuple[str, ...] = ("plain",)


STYLES = {
    "masonry": Style(shapes=("plain", "plain", "plain", "round", "bevelled", "cross")),
    "cave": Style("cave", 0, "natural"),
    "mine": Style(door_percent=25, walls="hewn"),
    "temple": Style(axial=True, shapes=("plain", "round", "cross", "apse")),
    "ruins": Style(door_percent=25, walls="broken", shapes=("plain", "plain", "round")),
    "laboratory": Style(door_percent=85, shapes=("bevelled", "round", "plain")),
    "tunnel": Style(door_percent=35, walls="hewn", axial=True),
    "tower": Style("tower", 75, shapes=("plain", "round")),
}
IN_A_TREE = re.compile(r"\b(boughs?|branch(es)?|trunk|canopy|treetop)\b", re.IGNORECASE)
ON_A_CLIFF = re.compile(r"\b(cliff|crag|eyrie|summit|peak)s?\b", re.IGNORECASE)


def form_of(plan: Plan) -> str:
    return plan.form or STYLES[plan.style].form


def side_setting(style: str, rooms: list[Room]) -> Literal["tree", "cliff", "shaft"]:
    """What a side view cuts through. A shaft is entered at the top, and the others at the foot."""
    names = " ".join(room.name for room in rooms)
    if IN_A_TREE.search(names) or any(prop.startswith("tree") for prop in rooms[0].props):
        return "tree"
    return "cliff" if style == "tower" or ON_A_CLIFF.search(names) else "shaft"
