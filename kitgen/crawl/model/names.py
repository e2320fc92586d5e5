"""The present name of whatever a mark refers to."""

from functools import cache, cached_property
from typing import Any

from kitgen.crawl.model.grid import bearing, distance
from kitgen.crawl.model.ground import Ground
from kitgen.crawl.model.marks import NAMES, Mark, change_marks
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.rules import WATER
from kitgen.crawl.model.threads import Item, Person
from kitgen.english import number_word

GONE = {"river": "the old river bed", "road": "the old road"}


def own_name(hex: Hex) -> str:
    """Empty for most wild hexes."""
    return hex.place.name if hex.place else hex.name


def name_of(hex: Hex) -> str:
    """What a sentence calls it."""
    ground = hex.terrain if hex.terrain != WATER else "sea" if hex.sea else "lake"
    return own_name(hex) or hex.called or f"the {ground}"


def way(start: Hex, end: Hex) -> str:
    """Such as "two hexes north"."""
    hexes = distance(start.cell, end.cell)
    return f"{number_word(hexes)} {'hex' if hexes == 1 else 'hexes'} {bearing(start.cell, end.cell)}"


def mention(what: Hex | Person | Faction | Item, form: str = "") -> str:
    """Marked text. A place's forms are `way`, `name` and `hex`, and a person's is `first`."""
    if isinstance(what, Hex):
        return str(Mark("place", what.label, form, name_of(what)))
    words = what.name.partition(" ")[0] if form == "first" else what.name
    return str(Mark(type(what).__name__.lower(), what.id, form, words))


def name_key(name: str) -> str:
    return name.casefold().removeprefix("the ")


def names_in_use(campaign: Campaign) -> list[str]:
    named: list[Any] = [*campaign.regions, *campaign.rivers, *campaign.roads, *campaign.factions, *campaign.people]
    named += [event.heir for event in campaign.events if event.heir]
    return list(filter(None, (campaign.realm.name, *map(own_name, campaign.hexes), *(each.name for each in named))))


class Names:
    """Make another after the campaign changes."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.ground = campaign, Ground(campaign)
        self.people = {person.id: person for person in campaign.people}
        self.factions = {faction.id: faction for faction in campaign.factions}
        self.items = {item.id: item for item in campaign.items}

    @cached_property
    def _made_up(self) -> set[str]:
        return set(self.campaign.words)

    def of(self, mark: Mark) -> str:
        """Somebody or something that is gone keeps the name that the mark has for it."""
        campaign, kind = self.campaign, mark.kind
        if kind == "realm":
            return str(getattr(campaign.realm, mark.ref)) if mark.ref in ("name", "ancients", "fall") else mark.words
        if kind == "person" and (person := self.people.get(mark.ref)):
            first = person.name.partition(" ")[0]
            # A name that the GM gave is used whole, since its first word may be "Old" or "the".
            return first if mark.form == "first" and first in self._made_up else person.name
        if named := (self.factions if kind == "faction" else self.items).get(mark.ref):
            return named.name
        if not (hex := campaign.by_label.get(mark.ref)):
            return mark.words
        if kind in GONE:
            line = (self.ground.rivers if kind == "river" else self.ground.roads).get(hex.label)
            return line.name or f"the {kind}" if line and not campaign.is_water(hex) else GONE[kind]
        return self.ground.regions[hex.region].name or campaign.realm.name if kind == "region" else name_of(hex)


def refresh_names(campaign: Campaign) -> None:
    """Keeps the words of marks true, for whoever reads the file."""
    names = Names(campaign)
    change_marks(campaign, cache(lambda mark: mark._replace(words=names.of(mark)) if mark.kind in NAMES else mark))
