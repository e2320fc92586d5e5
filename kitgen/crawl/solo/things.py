"""Named items, each with a rule that the book can play."""

from collections.abc import Iterable

from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.model.threads import Item
from kitgen.crawl.solo.model import Thing
from kitgen.crawl.solo.reading import cues_met
from kitgen.crawl.solo.retelling import tale_of
from kitgen.rolltables.library import bundled


def _thing(item: Item) -> Thing:
    """What is printed of its rule counts twice, so that the use follows from it."""
    tale, terms = tale_of(item.rule), " ".join(mark.ref for mark in marks_in(item.rule, "term"))
    row = max(
        bundled("solo")["Knacks"].rows,
        key=lambda row: (row.cells["knack"] in terms, cues_met(row, item.rule) + cues_met(row, tale)),
    )
    return Thing(item.name, tale, row.cells["knack"], row.text)


def things_in(campaign: Campaign, text: str, label: str) -> tuple[str, ...]:
    """Those that a text names and that are in that hex, as against any that it only speaks of."""
    named = {mark.ref for mark in marks_in(text, "item")}
    return tuple(item.id for item in campaign.items if item.id in named and item.at == label)


def things_of(items: Iterable[Item]) -> dict[str, Thing]:
    return {item.id: _thing(item) for item in items}
