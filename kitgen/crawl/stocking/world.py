"""A campaign while it is being written: its tables, its decks, and what lies where."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import cached_property
from typing import TypeVar

from kitgen.crawl.model.grid import distance, within
from kitgen.crawl.model.ground import Ground
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.rules import CALENDAR_DAYS, MILES_IN_A_DAY, TIER_FROM
from kitgen.crawl.stocking.naming import Namer
from kitgen.crawl.stocking.nearby import Nearby
from kitgen.crawl.stories.library import StoryLibrary
from kitgen.crawl.stories.story import Story
from kitgen.dice.stream import Stream
from kitgen.rolltables.decks import Dealer
from kitgen.rolltables.library import Library
from kitgen.rolltables.model import Row, holds

C = TypeVar("C", Row, Story)
NO_REPEAT_WITHIN = 5
ASKS_FOR_WATER = re.compile(r"(?<![!\w])(water|sea|lake|inshore)\b", re.I)
DAYS_TO_DOOM_FOR_A_HEX, FEWEST_DAYS_TO_DOOM = 3, 18


def story_fits(story: Story, tags: frozenset[str]) -> bool:
    """A story is for land unless its condition asks for water."""
    when = story.text("when")
    return holds(when, tags) and ("land" in tags or bool(ASKS_FOR_WATER.search(when)))


def favourite_plot(seed: str, ids: Sequence[str]) -> str:
    """The one that a seed is dealt, if its land can hold it."""
    return min(ids, key=Stream(seed, "lore").fork("decks").rank)


def cell(row: Row, column: str) -> str:
    return next((text for name, text in row.cells.items() if name.casefold() == column), "")


class World:
    """Make one after the land is settled. `sites` and `towns` are fixed when first read."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.ground, self.tone = campaign, Ground(campaign), campaign.settings.tone
        self.tags = self.ground.tags
        self.stream = Stream(campaign.seed, "lore")
        self.dealer = Dealer(self.stream.fork("decks"), campaign.dealt)
        self.avoided = set(campaign.avoided)
        self.spared: set[str] = set()
        """When the plot is rolled again: the hexes that it may not take, and the id of the plot that it was."""
        self.namer = Namer(campaign)
        self.payoffs = Counter(tie.about for tie in campaign.ties if tie.payoff)
        """How many far ends each hex holds."""
        self.pointers: dict[str, str] = {}
        """By a row's id, the slot that its far end is at."""
        self._rows: dict[tuple[str, frozenset[str]], list[Row]] = {}
        self._stories: dict[tuple[str, frozenset[str]], list[Story]] = {}

    @cached_property
    def shelf(self) -> StoryLibrary:
        """Most edits deal no story, and need not read them."""
        return StoryLibrary(self.tone, self.campaign.own_tables)

    @cached_property
    def library(self) -> Library:
        return self.shelf.tables

    @cached_property
    def own_ids(self) -> set[str]:
        return self.shelf.own_ids

    @cached_property
    def replaced(self) -> set[str]:
        return self.shelf.replaced

    @property
    def home(self) -> Hex:
        return self.campaign.by_label[self.campaign.home]

    @cached_property
    def sites(self) -> Nearby:
        return Nearby(hex for hex in self.campaign.hexes if hex.site)

    @cached_property
    def towns(self) -> Nearby:
        return Nearby(hex for hex in self.campaign.hexes if hex.settlement)

    @cached_property
    def days_to_doom(self) -> int:
        """Time to cross the map and come back, through rough country."""
        side = max(self.campaign.settings.cols, self.campaign.settings.rows)
        return min(max(DAYS_TO_DOOM_FOR_A_HEX * side, FEWEST_DAYS_TO_DOOM), CALENDAR_DAYS)

    @property
    def doom_day(self) -> int:
        return self.today - 1 + self.days_to_doom

    @property
    def today(self) -> int:
        """As the timeline counts, in which a hex is always a day's walk."""
        return 1 + (self.campaign.day - 1) * MILES_IN_A_DAY // (self.campaign.settings.hex_miles or MILES_IN_A_DAY)

    def tier(self, hex: Hex) -> int:
        return sum(distance(hex.cell, self.home.cell) >= hexes for hexes in TIER_FROM)

    def around(self, hex: Hex, radius: int) -> list[Hex]:
        """Nearest first."""
        return list(filter(None, map(self.campaign.by_cell.get, within(hex.cell, radius))))

    def stream_for(self, purpose: str, hex: Hex) -> Stream:
        return self.stream.fork(purpose, hex.label, hex.rolls)

    def rows(self, title: str, tags: frozenset[str]) -> list[Row]:
        """Those of a table that fit; none if there is no such table."""
        if (title, tags) not in self._rows:
            table = self.library.get(title)
            self._rows[title, tags] = [row for row in table.rows if holds(row.when, tags)] if table else []
        return self._rows[title, tags]

    def stories(self, kind: str, tags: frozenset[str]) -> list[Story]:
        """Those that fit, or else all."""
        if (kind, tags) not in self._stories:
            stories = self.shelf.stories(kind)
            self._stories[kind, tags] = [story for story in stories if story_fits(story, tags)] or stories
        return self._stories[kind, tags]

    def wear(self, card: C) -> int:
        """A story of an avoided campaign is better than one that this campaign has had."""
        return 2 * self.dealer.uses(card) + (card.id in self.avoided)

    def fresh(self, cards: Sequence[C]) -> list[C]:
        dealt = self.campaign.dealt
        return [card for card in cards if card.id not in dealt]

    def deal(self, cards: Sequence[C], avoid: Container[str] = ()) -> C:
        """A user's own rows come first: they were brought to be used."""
        own = self.own_ids and self.fresh([card for card in cards if card.id in self.own_ids])
        cards = own or cards
        unmet = self.avoided and self.fresh([card for card in cards if card.id not in self.avoided])
        return self.dealer.deal(unmet or cards, avoid)

    def deal_at(self, hex: Hex, cards: Sequence[C]) -> C:
        """Once all have been dealt, one that the neighbourhood lacks, so that a large map's repeats lie far apart."""
        if self.fresh(cards):
            return self.deal(cards)
        near = self.around(hex, NO_REPEAT_WITHIN)
        return self.deal(cards, {other.place.source if other.place else other.source for other in near})

    def deal_row(self, title: str, tags: frozenset[str]) -> Row:
        return self.deal(self.rows(title, tags) or self.library[title].rows)

    def variant_of(self, story: Story) -> Story:
        """The story as it is told this time."""
        variants = story.variants(self.tone) or list(story.branches.values())
        return story.told_as(self.deal(variants) if story.branches else story, self.tone)

    def faction_at(self, hex: Hex) -> Faction | None:
        by_label = self.campaign.by_label

        def reach(faction: Faction) -> int:
            return min(distance(hex.cell, by_label[held].cell) for held in (faction.seat, faction.holds) if held)

        return min(self.campaign.factions, key=reach, default=None)
