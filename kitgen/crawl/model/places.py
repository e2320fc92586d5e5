"""Sites and settlements."""

from typing import Literal

from kitgen.crawl.model.plans import Plan, Room
from kitgen.record import Marked, Record
from kitgen.systems.creatures import Creature
from kitgen.systems.ruleset import Grade

Size = Literal["village", "town", "city"]


class Way(Record):
    """One thing that a lone hero can try."""

    deed: Marked
    test: Marked = ""
    success: Marked = ""
    failure: Marked = ""
    means: str = "test"
    """Or `fight`, `pay` or `free`."""
    risk: str = ""
    prize: list[str] = []
    """Words such as `money`, and the ids of items."""


class Asking(Record):
    whom: Marked
    answer: Marked


class SoloScene(Record):
    text: Marked = ""
    askings: list[Asking] = []
    ways: list[Way] = []
    fact: Marked = ""
    """Learnt elsewhere, it opens `better`."""
    better: Way | None = None
    after: Marked = ""


class Site(Record):
    kind: str
    name: str
    grade: Grade = "easy"
    source: str = ""
    """The id of the story or row that it was made from."""
    variant: str = ""
    picture: str = ""
    setting: Marked = ""
    """How it comes to be in a place that does not suit it."""
    look: Marked = ""
    past: Marked = ""
    now: Marked = ""
    danger: Marked = ""
    reward: Marked = ""
    later: Marked = ""
    """What happens if it is left alone, where its story gives no dates."""
    lead: Marked = ""
    foes: list[Creature] = []
    rooms: list[Room] = []
    levels: list[str] = []
    """Their names, in a dungeon of several."""
    wandering: list[Marked] = []
    plan: Plan | None = None
    solo: SoloScene | None = None
    found: bool = False


class Settlement(Record):
    name: str = ""
    size: Size = "village"
    source: str = ""
    variant: str = ""
    picture: str = ""
    sights: list[str] = []
    """What its plan draws. With none, they are read from its text."""
    look: Marked = ""
    living: Marked = ""
    trouble: Marked = ""
    later: Marked = ""
    inn: Marked = ""
    ware: Marked = ""
    prices: dict[str, int] = {}
    job: Marked = ""
    solo: SoloScene | None = None
