"""A gamebook as data. Entries and codewords go by keys; `Gamebook` gives each its number or its word.

It holds no wording of its own: a `Say` names a macro in templates/hexcrawl/solo/words.html.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.crawl.solo.rules import Tuning
from kitgen.systems.creatures import Creature

START, DOOM, BEATEN, FALLEN, EPILOGUE = "start", "doom", "beaten", "fallen", "epilogue"
ONWARD = "onward"
"""Not an entry: the hex that the player is in or bound for, whose number is on their calendar."""
HORSE, GUIDE, BOAT, ARMOUR, TRAINING = GEAR = ("horse", "guide", "boat", "armour", "training")
HEALING, HIDING, FEEDING = "healing", "hiding", "feeding"


def hex_key(label: str) -> str:
    return f"hex {label}"


def settled(label: str) -> str:
    """The codeword for having dealt with a place."""
    return f"settled {label}"


def fact(label: str) -> str:
    """Both the entry that tells something of a place, and the codeword that it gives."""
    return f"fact {label}"


def answer(question: int) -> str:
    """Both an entry and the codeword that it gives."""
    return f"answer {question}"


class Say:
    def __init__(self, words: str, **data: Any) -> None:
        self.words, self.data = words, data


class Talent(NamedTuple):
    hero: str
    trait: str


class Test(NamedTuple):
    grade: str
    approach: str
    eased_by: tuple[str, ...] = ()
    """Any of these codewords makes it one grade easier. An easy test is then passed with no roll."""
    talent: Talent | None = None
    """The one hero for whom it is a grade easier again."""
    is_final: bool = False
    """It cannot be retaken."""


class Foe(NamedTuple):
    creature: Creature
    trick: str
    test: Test
    """Made before the fight."""
    yields: bool
    """Whether passing wins outright. If not, failing does harm."""


class Thing(NamedTuple):
    """A named item."""

    name: str
    tale: str
    """What is said of it, less any rule of the GM's."""
    knack: str
    """The approach whose test it retakes; or HEALING, HIDING or FEEDING; or the gear that it serves as."""
    use: str
    """How its own rule comes to do that."""


class Outcome(NamedTuple):
    to: str = ""
    """With none, the player reads on."""
    silver: int = 0
    food: int = 0
    luck: int = 0
    friends: int = 0
    harm: str = ""
    days: int = 0
    rest: bool = False
    gains: tuple[str, ...] = ()
    """Codewords, gear and the ids of things."""
    alarm: int = 0
    renown: int = 0
    drops: str = ""
    """Gear that is given up."""


NOTHING = Outcome()


@dataclass
class Step:
    """A choice, or with `must` an order. A test or fight leads to `win` or `lose`; anything else, to `win`."""

    say: Say | None
    win: Outcome = NOTHING
    lose: Outcome = NOTHING
    test: Test | None = None
    foe: Foe | None = None
    cost: Outcome = NOTHING
    """Paid first. Whoever cannot pay cannot choose it."""
    hope: Outcome = NOTHING
    fear: Outcome = NOTHING
    """What the entries at `win` and `lose` will do, to be told beforehand."""
    peril: str = ""
    """Or failure may bring a `fight`, or `ruin`."""
    must: bool = False
    once: bool = False
    """It has a box to tick. Only a choice can: an order is obeyed at every reading."""
    needs: tuple[str, ...] = ()
    needs_one_of: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    from_day: int = 0
    before_day: int = 0
    from_alarm: int = 0
    below_alarm: int = 0


@dataclass
class Scene:
    """It happens once, and only one of its steps is taken."""

    text: list[Say]
    steps: list[Step]
    forced: bool = False


class Exit(NamedTuple):
    direction: str
    hex: str
    terrain: str
    days: int
    road: bool = False
    water: bool = False
    landmark: bool = False


@dataclass
class Passage:
    key: str
    story: str
    """Entries of one story are printed far apart."""
    text: list[Say]
    steps: list[Step] = field(default_factory=list)
    """Orders come before choices."""
    scene: Scene | None = None
    then: str = ""
    """Where to turn, if no step has led elsewhere."""
    exits: list[Exit] = field(default_factory=list)
    picture: str = ""
    """The hex whose place it shows."""
    memories: list[Step] = field(default_factory=list)
    """Lines to be looked up by the one codeword that each needs."""

    @property
    def every_step(self) -> list[Step]:
        return self.steps + (self.scene.steps if self.scene else [])

    @property
    def is_ending(self) -> bool:
        return self.key in (EPILOGUE, DOOM, BEATEN, FALLEN)

    @property
    def is_fork(self) -> bool:
        """The only way on is by one of its choices."""
        return not (self.then or self.exits)

    @property
    def is_long(self) -> bool:
        """It may run on to a second page."""
        return bool(self.picture) or self.is_ending

    def says(self) -> Iterator[Say]:
        """All that is told, as against offered."""
        yield from (*self.text, *(self.scene.text if self.scene else []))
        yield from (step.say for step in self.steps if step.must and step.say)

    def outcomes(self) -> Iterator[Outcome]:
        for step in self.every_step:
            yield from (step.win, step.lose)


class Date(NamedTuple):
    weather: str
    entry: str = ""
    is_meeting: bool = False


@dataclass
class Gamebook:
    entries: dict[str, Passage]
    """In the order of the book."""
    numbers: dict[str, int]
    codewords: dict[str, str]
    things: dict[str, Thing]
    calendar: list[Date]
    """A day past its end is DOOM."""
    questions: int
    hexes: frozenset[str]
    tuning: Tuning


def turn(to: str, words: str, **data: Any) -> Step:
    return Step(Say(words, **data), Outcome(to))


def order(outcome: Outcome) -> list[Step]:
    """None, if there is nothing to do."""
    return [Step(None, outcome, must=True)] * (outcome != NOTHING)


def told(*texts: str) -> list[Say]:
    """One paragraph of marked text, if there is any."""
    return [Say("plain", text=text)] if (text := " ".join(filter(None, texts))) else []
