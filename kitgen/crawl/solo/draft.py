"""A gamebook while it is being written."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from kitgen.crawl.model.edition import solo_game
from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.ground import Ground
from kitgen.crawl.model.plots import Mystery
from kitgen.crawl.model.records import Campaign, Hex
from kitgen.crawl.model.threads import Step as Happening
from kitgen.crawl.solo.country import country_of
from kitgen.crawl.solo.model import ONWARD, Passage, Say, Step, hex_key, settled
from kitgen.crawl.solo.reading import places_in
from kitgen.crawl.solo.rules import PERCENT_OF_TRAIL, tuning
from kitgen.crawl.solo.travel import days_from, exits_of
from kitgen.dice.stream import Stream
from kitgen.rolltables.library import bundled
from kitgen.rolltables.model import Row, holds


class Draft:
    def __init__(self, campaign: Campaign, mystery: Mystery) -> None:
        self.campaign, self.mystery, self.ground = campaign, mystery, Ground(campaign)
        self.stream, self.hexes = Stream(campaign.seed, "solo"), country_of(campaign, mystery)
        self.tuning = tuning(solo_game(campaign.settings), campaign.settings.tone)
        self.exits = exits_of(campaign, self.hexes)
        self.entries: dict[str, Passage] = {}
        self.memories: list[Step] = []
        """The lines of the epilogue."""
        self.lore: Counter[str] = Counter()
        """For each place that has a fact, how many others tell it."""
        self.stories: set[str] = set()
        """The places that can be settled."""
        self.closes: dict[str, int] = {}
        """The day when each place's chance is gone."""
        self._dealt: Counter[str] = Counter()
        self.hunter = self.deal("Hunters", frozenset({campaign.settings.tone}))
        self.days = min(self._trail_days() * PERCENT_OF_TRAIL // 100 + self.tuning.spare_days, len(campaign.calendar))
        self._last_date = max((step.day for step in campaign.timeline), default=1)
        for label, hex in self.hexes.items():
            region = self.ground.regions[hex.region].name if hex.region in self.ground.regions else ""
            heading = Say("hex", hex=hex, features=self.ground.features(hex), region=region)
            self.entries[hex_key(label)] = Passage(hex_key(label), label, [heading], exits=self.exits[label])

    def _trail_days(self) -> int:
        """The shortest journey from home through a clue to each question in turn, and on to the end."""
        stages = [[clue.at for clue in each.clues] for each in self.mystery.conclusions]
        spent = {self.campaign.home: 0}
        for labels in (*stages, [self.mystery.heart]):
            days = {start: days_from(self.exits, start) for start in spent}
            spent = {label: min(spent[start] + days[start][label] for start in spent) for label in labels}
        return spent[self.mystery.heart]

    def hub(self, label: str) -> Passage:
        return self.entries[hex_key(label)]

    def add(
        self, key: str, story: str, text: list[Say], steps: Iterable[Step] = (), then: str = ONWARD, **more: Any
    ) -> str:
        self.entries[key] = Passage(key, story, text, list(steps), then=then, **more)
        return key

    def remember(self, codeword: str, say: Say) -> None:
        self.memories.append(Step(say, must=True, needs=(codeword,)))

    def put_right(self, label: str) -> tuple[str, ...]:
        """Any codeword that spares a place the plot's next stages. Nothing spares the place where it ends."""
        return (settled(label),) * (label in self.stories and label != self.mystery.heart)

    def covers(self, text: str) -> bool:
        """Whether every place that it speaks of is in the book."""
        return all(label in self.hexes for label in places_in(text))

    def nearest(self, labels: Iterable[str], hex: Hex) -> list[str]:
        return sorted(labels, key=lambda label: (distance(self.hexes[label].cell, hex.cell), label))

    def lore_near(self, hex: Hex) -> str:
        """Another place, whose fact is now told here too. There may be none."""
        others = [label for label in self.lore if label != hex.label]
        label = min(
            others, key=lambda each: 3 * self.lore[each] + distance(self.hexes[each].cell, hex.cell), default=""
        )
        self.lore.update([label] if label else [])
        return label

    def day_of(self, happening: Happening) -> int:
        """The GM's dates are fitted to the book's calendar."""
        return max(2, min(self.days, happening.day * self.days // self._last_date))

    def deal(self, title: str, tags: frozenset[str]) -> Row:
        """A row of tables/solo that fits. None comes twice while another is unused."""
        rows = [row for row in bundled("solo")[title].rows if holds(row.when, tags)]
        row = min(rows, key=lambda row: (self._dealt[row.id], self.stream.rank(row.id)))
        self._dealt[row.id] += 1
        return row
