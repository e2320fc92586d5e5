"""The book's wording, row by row, and what differs between two states of it."""

from collections.abc import Iterator
from functools import cache
from hashlib import blake2b

from kitgen.crawl.entries.chapters import every_entry
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.maps.views import gm_view, player_view
from kitgen.crawl.model.marks import NAMES, Mark, with_marks_changed
from kitgen.crawl.model.names import own_name
from kitgen.crawl.model.passages import HEADING, LOOSE, NAME, STORY, Passages, Spot
from kitgen.crawl.model.records import Campaign


def _names(campaign: Campaign) -> Iterator[tuple[str, str]]:
    yield from ((f"realm {key}", getattr(campaign.realm, key)) for key in ("name", "ancients", "fall"))
    yield from ((hex.label, own_name(hex)) for hex in campaign.hexes)
    for records in (campaign.people, campaign.factions, campaign.items, campaign.regions):
        yield from ((record.id, record.name) for record in records)
    for kind, courses in (("river", campaign.rivers), ("road", campaign.roads)):
        yield from ((f"{kind} {each.hexes[0]} {each.hexes[-1]}", each.name) for each in courses)


def passages(wording: Wording) -> Passages:
    """In the book's order, with today's names in the marks."""
    campaign, found = wording.campaign, Passages()

    @cache
    def named(mark: Mark) -> Mark:
        if mark.form == "hex":  # It prints no name.
            return mark._replace(words=mark.ref)
        return mark._replace(words=wording.names.of(mark)) if mark.kind in NAMES else mark

    for key, entry in every_entry(wording).items():
        found[Spot(key, HEADING)] = (entry.title, entry.kind, *entry.facts)
        if hex := entry.hex:
            found[Spot(key, STORY)] = (str(hex.rolls), (hex.place or hex).source)
        for row in entry.rows:
            lines = (f"{f'{line.cue} {line.hex}'.strip()}\t{f'{line.text} {line.aside}'.strip()}" for line in row.lines)
            found[Spot(key, row.key)] = (row.label, *(with_marks_changed(line, named) for line in lines))
    # A map is printed again and not corrected, so a digest of what it shows is enough.
    for name, view in (("gm map", gm_view), ("players map", player_view)):
        found[Spot(LOOSE, name)] = (blake2b(repr(view(campaign)).encode(), digest_size=8).hexdigest(),)
    return found | {Spot(NAME, id): (name,) for id, name in _names(campaign) if name}


def outdated(before: Passages, after: Passages, earlier: Passages) -> Passages:
    """What is on paper wherever it differs from `after`. `earlier` has what already differed from `before`."""
    on_paper = before | earlier
    return {spot: old for spot in after | on_paper if (old := on_paper.get(spot, ())) != after.get(spot, ())}


def nameless(line: str) -> str:
    """The same whatever has been renamed."""
    return with_marks_changed(line, lambda mark: mark._replace(words="") if mark.kind in NAMES else mark)
