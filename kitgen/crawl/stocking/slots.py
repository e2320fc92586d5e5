"""The slots of docs/writing-tables.md, bound to this map for one story."""

import re

from kitgen.crawl.model.marks import BOLD, Mark, words_of
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.plots import Faction
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.threads import Item, Person
from kitgen.crawl.stocking.cast import Cast
from kitgen.crawl.stocking.hosts import NEEDS, choose_host
from kitgen.crawl.stocking.marking import marked, with_terms
from kitgen.crawl.stocking.world import World, cell
from kitgen.crawl.stories.slot_names import PERSON, SUM
from kitgen.crawl.stories.story import STRESS
from kitgen.dice.notation import looks_like_dice, parse_dice
from kitgen.dice.stream import Stream
from kitgen.english import curled
from kitgen.rolltables.grammar import Expander

SUMS = {"coins": "2d6+3", "purse": "2d4x10", "chest": "4d4x25", "hoard": "3d3x100", "fortune": "4d2x250"}
OPEN, CLOSE = "\ufdd0", "\ufdd1"
HELD = re.compile(f"{OPEN}([0-9]{{1,6}}){CLOSE}")
"""Unicode keeps these two for a program's own use."""
LOOT = "loot "


class Slots:
    """`hex` is what the story is about. Whoever and whatever it makes up belongs to `owner`."""

    def __init__(self, world: World, hex: Hex, stream: Stream, owner: str, cast: Cast) -> None:
        self.world, self.hex, self.stream, self.owner, self.cast = world, hex, stream, owner, cast
        self.places: dict[str, Hex | None] = {"here": hex}
        self.needs: dict[str, str] = {}
        """For each slot that has a far end, what its hex must be."""
        self.faction: Faction | None = None
        self.words: dict[str, str] = {}
        self.at = hex.label
        """The hex of whoever and whatever is made up next."""
        self.tier = world.tier(hex)

    def held(self, text: str) -> str:
        self.cast.marks.append(text)
        return f"{OPEN}{len(self.cast.marks) - 1}{CLOSE}"

    def release(self, expanded: str) -> str:
        """As marked text."""
        runs, marks = HELD.split(curled(expanded)), self.cast.marks
        return "".join(
            marked(run) if number % 2 == 0 else marks[int(run)] if int(run) < len(marks) else ""
            for number, run in enumerate(runs)
        ).replace(STRESS, BOLD)

    def made_up(self, use: str) -> str:
        world = self.world
        return world.namer.word(world.ground.regions[self.hex.region].culture, use, self.stream)

    def new_person(self, slot: str, sex: str) -> Person:
        world, people = self.world, self.cast.people
        relatives = (people[other] for kin in self.cast.kin if slot in kin for other in kin if other in people)
        surname = next((relative.name.partition(" ")[2] for relative in relatives), "")
        while True:
            given = self.made_up("women" if sex == "woman" else "men")
            name = f"{given} {surname or curled(world.deal_row('Bynames', frozenset({world.tone})).text)}"
            if world.namer.claim(name):
                people[slot] = Person(id=world.campaign.new_id("p"), name=name, at=self.at, owner=self.owner)
                world.campaign.people.append(people[slot])
                return people[slot]

    def new_item(self, slot: str, name: str) -> Item:
        campaign = self.world.campaign
        self.cast.items[slot] = Item(id=campaign.new_id("i"), name=name, rule="", at=self.at, owner=self.owner)
        campaign.items.append(self.cast.items[slot])
        return self.cast.items[slot]

    def place(self, name: str) -> Hex | None:
        if name in self.cast.places:
            return self.cast.places[name]
        if name not in self.places:
            taken = {hex.label for hex in (*self.places.values(), *self.cast.places.values()) if hex}
            if self.faction:  # Its steps reach home at last, which has enough of the plot's before then.
                taken.add(self.world.home.label)
            is_home = name == "home" or name not in NEEDS
            host = None if is_home else choose_host(self.world, self.hex, name, self.needs.get(name, ""), taken)
            self.places[name] = self.world.home if is_home else host
        return self.places[name]

    def __call__(self, slot: str) -> str | None:
        name, _, part = slot.partition(".")
        cast = self.cast
        if name not in cast.people and (person := PERSON.fullmatch(name)):
            self.new_person(name, person[1])
        if name == "leader" and self.faction:
            return self._of_faction(self.faction, "leader", part)
        if name in cast.people:
            return self.held(mention(cast.people[name], "first" if part == "first" else ""))
        if name in cast.items:
            return self.held(mention(cast.items[name]))
        if name in self.places or name in cast.places or name in ("home", "town", "site"):
            return self._place(name, part)
        if faction := self._faction(name):
            return self._of_faction(faction, *part.partition(".")[::2])
        if slot == "word":
            return self.words.get(slot) or self.words.setdefault(slot, self.made_up("places"))
        if slot.startswith(LOOT) and looks_like_dice(slot.removeprefix(LOOT)):
            return self._loot(slot.removeprefix(LOOT))
        if (feature := self._feature(slot)) or self.world.library.get(name):
            return feature  # A user's table called "Hoard" or "Relic" keeps its name.
        if size := SUM.fullmatch(slot):
            return self.words.get(slot) or self.words.setdefault(slot, self._loot(SUMS[size[1]]))
        return self._place(name, part) if name == "wild" else self._relic() if slot == "relic" else None

    def _loot(self, dice: str) -> str:
        silver = max(0, parse_dice(dice).roll(self.stream))
        return self.held(str(Mark("loot", str(silver), str(self.tier), f"{silver} silver")))

    def _relic(self) -> str:
        world = self.world
        row, expander = (
            world.deal_row("Magic items", world.tags(self.hex)),
            Expander(world.library, self.stream, slots=self),
        )
        item = self.new_item("relic", words_of(self.release(expander.phrase(cell(row, "name") or "a relic"))))
        item.rule = with_terms(self.release(expander.sentence(row.text)))
        return self.held(mention(item))

    def _feature(self, slot: str) -> str | None:
        ground, realm, label = self.world.ground, self.world.campaign.realm, self.hex.label
        if slot in ("realm", "ancients", "fall"):
            ref = "name" if slot == "realm" else slot
            return self.held(str(Mark("realm", ref, words=getattr(realm, ref))))
        if slot == "region":
            return self.held(str(Mark(slot, label, words=ground.regions[self.hex.region].name or realm.name)))
        if slot in ("river", "road"):
            line = (
                (ground.rivers if slot == "river" else ground.roads).get(label)
                if slot in ground.tags(self.hex)
                else None
            )
            return self.held(str(Mark(slot, label, words=line.name))) if line else f"the {slot}"
        return None

    def _place(self, name: str, part: str) -> str:
        if not (target := self.place(name)):  # A map too small to have one: it lies over the border.
            return self.words.get(name) or self.words.setdefault(name, "far-off " + self.made_up("places"))
        is_read_there = name == "here" and self.at == target.label
        return self.held(mention(target, part if part in ("way", "name") else "name" if is_read_there else ""))

    def _faction(self, name: str) -> Faction | None:
        if name not in ("faction", "rival", "ally"):
            return self.cast.factions.get(name)
        own = self.faction or self.world.faction_at(self.hex)
        if not own or name == "faction":
            return own
        other = (own.ally if name == "ally" else "") or own.rival
        return next((each for each in self.world.campaign.factions if other.endswith(f"(faction:{each.id})")), own)

    def _of_faction(self, faction: Faction, part: str, form: str) -> str | None:
        if part == "leader":
            return self.held(faction.leader[:-1] + "/first)" if form == "first" else faction.leader)
        return faction.badge if part == "badge" else None if part not in ("", "name") else self.held(mention(faction))
