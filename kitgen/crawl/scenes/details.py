"""The things that a picture shows besides its subject, and how each is set out: "coffins in trees"."""

import re
from typing import NamedTuple

from kitgen.crawl.scenes.things.catalogue import THINGS

AT_HOME = ("at doors", "on doors", "in windows")
"""Placings that need near houses. With none, things stand in the foreground."""
NEAR = (
    *AT_HOME,
    "in rows",
    "in a line",
    "in heaps",
    "on racks",
    "on lines",
    "on poles",
    "in trees",
    "under eaves",
    "on a wall",
    "scattered",
)
"""Placings in the foreground, where things also go that have none."""
ON_THE_SUBJECT = ("in a ring", "all over", "on top", "overhead", "on strings")
PLACINGS = NEAR + ON_THE_SUBJECT
ODD_PLURALS = {
    "person": "people",
    "child": "children",
    "wife": "wives",
    "ox": "oxen",
    "cow": "cattle",
    "wolf": "wolves",
    "goose": "geese",
    "cactus": "cacti",
    "sheaf": "sheaves",
    **{same: same for same in ("sheep", "shorn sheep", "deer", "turned deer", "corn")},
}
COUNTS = {"a": 1, "an": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
MOST_DETAILS = 3


class Detail(NamedTuple):
    thing: str
    number: int | None = 1
    """None is as many as fit."""
    placing: str = ""
    giant: bool = False

    @property
    def many(self) -> bool:
        return self.number != 1


def plural(noun: str) -> str:
    for ending, many in (("man", "men"), ("(?<![aeo])y", "ies"), ("(?<=ch)|(?<=x)|(?<=ss)", "es"), ("s?", "s")):
        if (found := re.search(f"(?:{ending})$", noun)) and noun not in ODD_PLURALS:
            return noun[: found.start()] + many
    return ODD_PLURALS[noun]


NOUNS = {thing: Detail(thing) for thing in THINGS} | {
    plural(thing): Detail(thing, None) for thing in THINGS if plural(thing) != thing or thing in ODD_PLURALS
}
PHRASE = re.compile(rf"(?:({'|'.join(COUNTS)}) )?(giant )?(.*?)(?: ({'|'.join(PLACINGS)}))?", re.S)


def read_detail(phrase: str) -> Detail:
    """Its thing is as written, and may be no thing at all."""
    found = PHRASE.fullmatch(phrase)
    assert found
    word, giant, noun, placing = found.groups()
    thing, number, *_ = NOUNS.get(noun, Detail(noun))
    return Detail(thing, COUNTS.get(word, number), placing or "", bool(giant))
