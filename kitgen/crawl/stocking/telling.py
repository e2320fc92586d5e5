"""Dealing one story or row: its lines become marked text, people, items, foes, dates and ties."""

import re
from functools import cache
from itertools import count

from kitgen.crawl.model.grid import distance
from kitgen.crawl.model.marks import BOLD, first_ref, marks_in, words_of
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.records import Hex
from kitgen.crawl.model.threads import OUTSIDE, Person, Step, Tie, TieKind
from kitgen.crawl.stocking.cast import Cast
from kitgen.crawl.stocking.hosts import NEEDS
from kitgen.crawl.stocking.marking import with_creatures, with_terms
from kitgen.crawl.stocking.slots import LOOT, Slots
from kitgen.crawl.stocking.world import World, cell
from kitgen.crawl.stories import words
from kitgen.crawl.stories.story import Line, Story, slot_name, split_parts
from kitgen.dice.stream import Stream
from kitgen.english import capital
from kitgen.errors import KitgenError
from kitgen.rolltables.grammar import Expander
from kitgen.rolltables.model import Row
from kitgen.systems.creatures import Creature
from kitgen.systems.ruleset import RANKS

TRIES_FOR_A_FREE_NAME = 30
DAYS_TO_HEAR = 3
ROLLED_SUM = re.compile(r"\[(\d*d\d+[-+x\d]*)\] silver\b")
POINTER = re.compile(r"\[(site|town|wild|home)(?:\.way)?\]")
OUT_OF_DOORS = re.compile(
    r"\b(near ?by|close by|outside|camps?|camped|near here|approach|way in|path|track|cairn|tree|bush|graz|tether)",
    re.I,
)
DAYS_OF_PLAY = 3
"""A date falls up to so many days early, so that they do not all come together."""


def pointer_in(row: Row) -> str:
    """The slot that a row's payoff is at."""
    found = POINTER.search(row.text) if cell(row, "payoff") else None
    return found[1] if found else ""


def story_of(row: Row, field: str) -> Story:
    """A row of a plain table, as a story of one line and its far end."""
    far_end = [Line(f"at {slot}", cell(row, "payoff"))] if (slot := pointer_in(row)) else []
    return Story("", row.text[:40], [Line(field, row.text), *far_end])


@cache
def needs_of(slot: str, far_end: str) -> str:
    *condition, words = split_parts(far_end)
    return ", ".join([NEEDS[slot], *condition, *[OUTSIDE] * bool(slot == "site" and OUT_OF_DOORS.search(words))])


class Telling:
    def __init__(
        self,
        world: World,
        hex: Hex,
        stream: Stream,
        story: Story | None = None,
        owner: str = "",
        cast: Cast | None = None,
    ) -> None:
        self.world, self.hex, self.stream, self.story = world, hex, stream, story or Story("", "", [])
        self.owner, self.cast = owner or hex.label, cast or Cast()
        self.slots = Slots(world, hex, stream, self.owner, self.cast)
        self.slots.needs = {
            slot: needs_of(slot, self.story.text(f"at {slot}")) for slot in NEEDS if f"at {slot}" in self.story.fields
        }
        self.expander = Expander(world.library, stream, slots=self.slots, tags=world.tags(hex))
        self.cast.kin += [re.findall(r"\w+", line.text) for line in self.story.all("kin")]
        self._foes: list[tuple[str, str]] = []
        self._is_varied = False

    def vary(self) -> None:
        """Not before it is needed, since a slot may mean a place that is not founded yet."""
        self._is_varied = True
        self.expander.bound |= self.cast.bound
        for setting in self.stream.pick(lines).text.split(";") if (lines := self.story.all("vary")) else []:
            name, _, value = setting.partition("=")
            self.expander.bound[name.strip()] = self._expanded(value.strip(), False)

    def _expanded(self, text: str, is_sentence: bool) -> str:
        if not self._is_varied:
            self.vary()
        text = ROLLED_SUM.sub(rf"[{LOOT}\1]", text) if "] silver" in text else text
        return self.expander.sentence(text) if is_sentence else self.expander.phrase(text)

    def say(self, text: str) -> str:
        return with_creatures(self.slots.release(self._expanded(text, True)), self._foes)

    def phrase(self, text: str) -> str:
        """Like `say`, for words that do not open a sentence."""
        return self.slots.release(self._expanded(text, False))

    def plain(self, text: str) -> str:
        return words_of(self.phrase(text))

    def parts(self, line: Line, most: int) -> list[str]:
        """So many, of which the last may be empty."""
        parts = line.parts
        if len(parts) <= line.text.count("::"):
            parts = split_parts(self._expanded(line.text, True))
        return [*parts[: most - 1], " :: ".join(parts[most - 1 :]), *[""] * (most - len(parts))][:most]

    def all(self, field: str) -> list[str]:
        return [self.say(line.text) for line in self.story.all(field)]

    def one(self, field: str) -> str:
        return " ".join(self.all(field))

    def with_subject(self, subject: str, rest: str, *, runs_on: bool = False) -> str:
        """The subject is a heading of a word or two, unless the rest `runs_on` from it as one sentence."""
        if not rest:
            return self.say(subject)
        if runs_on:
            return f"{BOLD}{capital(self.say(subject))}{BOLD}{'' if rest[0] in ',.:;' else ' '}{self.phrase(rest)}"
        subject = capital(self.say(subject))
        return f"{BOLD}{subject}{'' if subject[-1:] in '.!?:' else '.'}{BOLD} {capital(self.say(rest))}"

    def headed(self, field: str) -> str:
        return " ".join(self.with_subject(*self.parts(line, 2)) for line in self.story.all(field))

    def fault(self, line: Line, message: str) -> KitgenError:
        return KitgenError(f"{line.place.removeprefix(', line 0') or f'In {self.story.title!r}'}: {message}")

    def new_name(self, patterns: list[str]) -> str:
        """A name that nothing else on the map has."""
        for tried in count():
            name = self.plain(self.stream.pick(patterns))
            if tried >= TRIES_FOR_A_FREE_NAME:
                name = f"{name} {self.slots('word')}"
            if self.world.namer.claim(name):
                break
            self.slots.words.pop("word", None)
        return name

    def name_from(self, title: str) -> str:
        rows = self.world.rows(title, self.expander.tags) or self.world.library[title].rows
        own = [row for row in rows if row.id in self.world.own_ids]
        return self.new_name([self.world.deal(own).text] if self.world.fresh(own) else [row.text for row in rows])

    def introduce(self) -> None:
        """Makes up its people and items, before any line can speak of them."""
        for line in self.story.all("person"):
            if line.parts[1:] and (slot := slot_name(line.parts[0])) not in self.cast.people:
                sex = line.parts[0].partition(",")[2].strip() or slot.rstrip("0123456789")
                self.slots.new_person(slot, sex)
        for line in self.story.all("item"):
            self.slots.new_item(slot_name(line.parts[0]), "")

    def name_items(self) -> None:
        for line in self.story.all("item"):
            self.cast.items[slot_name(line.parts[0])].name = self.plain(line.parts[1])

    def describe(self) -> None:
        """Writes what `introduce` made up."""
        self.name_items()
        for line in self.story.all("item"):
            self.cast.items[slot_name(line.parts[0])].rule = with_terms(self.say(line.parts[2]))
        for line in self.story.all("person"):
            if line.parts[1:]:
                slot, role, manner, want = self.parts(line, 4)
                person = self.cast.people[slot_name(slot)]
                person.role, person.manner, person.want = self.phrase(role), self.say(manner), self.phrase(want)
            else:
                self._describe_in_prose(self.say(line.text))

    def _describe_in_prose(self, text: str) -> None:
        campaign, subject = self.world.campaign, first_ref(text, "person")
        person = next(
            (each for each in self.cast.people.values() if each.id == subject and not each.is_described), None
        )
        if not person:
            campaign.people.append(
                person := Person(id=campaign.new_id("p"), name="", at=self.hex.label, owner=self.owner)
            )
        person.text = text

    def creature(self, line: Line) -> Creature:
        name, rank, habit, traits, attack, power = self.parts(line, 6)
        person = self.cast.people.get(slot_name(name))
        try:
            rank = words.one_of(self.plain(rank) or "fair", RANKS, "rank")
            stated = words.traits(self.plain(traits))
        except ValueError as error:
            raise self.fault(line, str(error)) from None
        return Creature(
            id=self.world.campaign.new_id("c"),
            name=mention(person) if person else capital(self.phrase(name)),
            rank=next(each for each in RANKS if each == rank),
            text=self.say(habit),
            attack=self.plain(attack),
            power=with_terms(self.say(power)),
            tier=self.slots.tier,
            **stated,
        )

    def foes(self, field: str = "foe") -> list[Creature]:
        """Call this before the prose, in which they are then marked."""
        foes = [self.creature(line) for line in self.story.all(field)]
        self.cast.foes += foes
        self._foes += [(foe.name, foe.id) for foe in foes if "[" not in foe.name]
        return foes

    def foes_named(self, name: str) -> list[Creature]:
        """Of those told so far, by a name or a person's slot."""
        person = self.cast.people.get(slot_name(name))
        named = (person.name if person else self.plain(name)).casefold()
        return [foe for foe in self.cast.foes if words_of(foe.name).casefold() == named]

    def day(self, date: int, last: int) -> int:
        """The day of the `date`th of `last` dates, all of which come before the doom."""
        return self.world.today + max(2, self.world.days_to_doom * date // (last + 1) - 1)

    def dates(self) -> None:
        for line in self.story.all("date"):
            date, text, then = self.parts(line, 3)
            day = self.day(words.date(date), words.LAST_DATE) + self.stream.between(-1, DAYS_OF_PLAY - 1)
            # Not before anybody could hear of it and get there from home, at two days for a hex.
            day = max(day, self.world.campaign.day + 2 * distance(self.hex.cell, self.world.home.cell) + DAYS_TO_HEAR)
            step = Step(day=day, hex=self.hex.label, owner=self.owner, text=self.say(text), then=self.say(then))
            self.world.campaign.timeline.append(step)

    def elsewhere(self, text: str, label: str = "") -> str:
        """Text that is read in another hex, where `[here]` needs its number."""
        self.slots.at = label
        said = self.say(text)
        self.slots.at = self.hex.label
        return said

    def tie(self, kind: TieKind, target: Hex, far_end: str = "", needs: str = "") -> Tie:
        payoff = self.elsewhere(split_parts(far_end)[-1], target.label)
        tie = Tie(kind=kind, at=self.hex.label, about=target.label, owner=self.owner, payoff=payoff, about_needs=needs)
        self.world.campaign.ties.append(tie)
        self.world.payoffs[target.label] += bool(payoff)
        return tie

    def tie_up(self, pointing: str = "", kind: TieKind = "errand") -> list[Tie]:
        """Puts each far end in its place. `pointing` is the lead or entry, whose every hex is a tie of that `kind`."""
        named = dict.fromkeys(mark.ref for mark in marks_in(pointing, "place") if mark.form != "name")
        ties = []
        for line in self.story.lines:
            slot = line.field.removeprefix("at ")
            target = self.slots.place(slot) if slot != line.field and slot not in ("holds", "wants") else None
            if target and target is not self.hex:
                needs = "" if slot in self.cast.places else self.slots.needs.get(slot, "")
                ties.append(self.tie(kind if target.label in named else "errand", target, line.text, needs))
        for label in named:
            if label != self.hex.label and all(tie.about != label for tie in ties):
                target = self.world.campaign.by_label[label]
                slot = "town" if target.settlement else "site" if target.site else "wild"
                ties.append(self.tie(kind, target, needs="" if target in self.cast.places.values() else NEEDS[slot]))
        return ties
