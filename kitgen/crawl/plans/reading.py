"""Reads in a room's text what its plan is to draw, and the words to letter beside each thing."""

import re
from functools import lru_cache
from typing import NamedTuple

from kitgen.crawl.model.marks import BOLD, PIECE
from kitgen.crawl.model.plans import Room
from kitgen.crawl.plans.props import MOST_PROPS, NOUNS, PROPS, prop_and_label

MOST_BOLD = 3
WORD = re.compile(r"[\w’'-]+")


class Feature(NamedTuple):
    prop: str
    label: str
    """Empty if the story gives none and the text has no word for it."""


def features_of(room: Room) -> tuple[Feature, ...]:
    return _features(room.text, tuple(room.props))


@lru_cache(maxsize=2000)
def _features(text: str, props: tuple[str, ...]) -> tuple[Feature, ...]:
    words = WORD.findall(" ".join(PIECE.split(text)[::6]).lower())
    stated = [prop_and_label(prop) for prop in props[:MOST_PROPS]]
    return tuple(
        Feature(prop, label or next((word for word in words if NOUNS.get(word) == prop), ""))
        for prop, label in stated
        if prop in PROPS
    )


def with_features_bold(room: Room) -> str:
    """Its text, with the first few things that the plan labels in bold. Marks and other bold are left alone."""
    text = room.text
    for label in [feature.label for feature in features_of(room) if feature.label][:MOST_BOLD]:
        marks = [range(*mark.span()) for mark in PIECE.finditer(text)]
        for found in re.finditer(rf"(?<![\w*-]){re.escape(label)}(?![\w*-])", text, re.IGNORECASE):
            start, end = found.span()
            if text.count(BOLD, 0, start) % 2 == 0 and not any(start in mark or end - 1 in mark for mark in marks):
                text = f"{text[:start]}{BOLD}{found[0]}{BOLD}{text[end:]}"
                break
    return text
