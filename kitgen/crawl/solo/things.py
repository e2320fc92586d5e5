"""Named items, each with a rule that the book can play."""

from collections import Counter
from collections.abc import Iterable

from kitgen.crawl.model.marks import marks_in, words_of
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.model.threads import Item
from kitgen.crawl.solo.model import ARMOUR, GEAR, HEALING, Thing
from kitgen.crawl.solo.reading import test_in
from kitgen.crawl.solo.retelling import tale_of
from kitgen.rolltables.library import bundled

WORD_ENDS = str.maketrans(".,;:", "    ")
CUES_FOR_A_REPEAT = 2


def _knack(item: Item, taken: Counter[str]) -> str:
    terms = " ".join(mark.ref for mark in marks_in(item.rule, "term"))
    if knack := next((each for each in (HEALING, ARMOUR) if each in terms), ""):
        return knack
    words = set(words_of(item.rule).casefold().translate(WORD_ENDS).split())
    test = test_in(item.rule)
    best = max(
        (
            row
            for row in bundled("solo")["Knacks"].rows
            if row.text not in GEAR or words & set(row.cells["cues"].split())
        ),
        key=lambda row: (
            len(words.intersection(row.cells["cues"].split())) - CUES_FOR_A_REPEAT * taken[row.text],
            bool(test and test.approach == row.text),
        ),
    )
    return best.text


def things_in(campaign: Campaign, text: str, label: str) -> tuple[str, ...]:
    """Those that a text names and that are in that hex, as against any that it only speaks of."""
    named = {mark.ref for mark in marks_in(text, "item")}
    return tuple(item.id for item in campaign.items if item.id in named and item.at == label)


def things_of(items: Iterable[Item]) -> dict[str, Thing]:
    """Two share a knack only if their own rules clearly call for it."""
    things: dict[str, Thing] = {}
    for item in items:
        things[item.id] = Thing(
            item.name, tale_of(item.rule), _knack(item, Counter(each.knack for each in things.values()))
        )
    return things
