"""Named items, each with a rule that the book can play."""

from collections.abc import Iterable
from functools import cache

from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.model.threads import Item
from kitgen.crawl.solo.decisions import listed_in
from kitgen.crawl.solo.model import Thing
from kitgen.crawl.solo.reading import cues_met
from kitgen.crawl.solo.retelling import tale_of
from kitgen.english import curled
from kitgen.rolltables.library import bundled
from kitgen.rolltables.model import Row


@cache
def _named_knacks() -> dict[str, Row]:
    return {curled(name): row for row in bundled("solo")["Knacks"].rows for name in listed_in(row.cells["things"])}


def _thing(item: Item) -> Thing:
    """A bundled item has its knack by name, and any other by the words of its rule."""
    terms = " ".join(mark.ref for mark in marks_in(item.rule, "term"))
    row = _named_knacks().get(item.name.removeprefix("the ")) or max(
        bundled("solo")["Knacks"].rows, key=lambda row: (row.cells["knack"] in terms, cues_met(row, item.rule))
    )
    return Thing(item.name, tale_of(item.rule), row.cells["knack"], curled(row.text))


def things_in(campaign: Campaign, text: str, label: str) -> tuple[str, ...]:
    """Those that a text names and that are in that hex, as against any that it only speaks of."""
    named = {mark.ref for mark in marks_in(text, "item")}
    return tuple(item.id for item in campaign.items if item.id in named and item.at == label)


def things_of(items: Iterable[Item]) -> dict[str, Thing]:
    return {item.id: _thing(item) for item in items}
