"""A job to start with, and a deck of problems and foes that holds its scenes."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.dice.stream import Stream
from kitgen.english import curled
from kitgen.games.party import namer, told
from kitgen.games.spend.rules import FOES, POINTS, STATS
from kitgen.rolltables.decks import Dealer
from kitgen.rolltables.grammar import Expander
from kitgen.rolltables.library import bundled

HOURS = 5
RANKS_FROM = {185: ("strong", "dire"), 95: ("fair", "strong"), 50: ("weak", "fair"), 0: ("weak", "weak")}
"""The foe on the way and the last one, for heroes of at least so many points."""


@dataclass
class Problem:
    name: str
    difficulty: int
    text: str
    effects: list[tuple[str, str]]
    stat: str = ""
    danger: bool = False
    failure: str = ""
    rank: str = ""
    """A foe has this in place of a stat and a failure."""


@dataclass
class Job:
    title: str
    opening: str
    truth: str
    late: str
    pay: str
    hours: int
    scenes: list[Problem]
    spares: list[Problem]


def _problem(cells: Mapping[str, str], text: Expander) -> Problem:
    parts = (curled(text.phrase(effect)).partition(": ") for effect in cells["effects"].split(" :: "))
    effects = [(kind, effect) for kind, _, effect in parts]
    name, seen = curled(cells["name"]), told(text, cells["text"])
    if rank := cells.get("rank"):
        return Problem(name, FOES[rank].difficulty, seen, effects, rank=rank)
    danger, failure = cells["danger"] == "yes", told(text, cells["failure"])
    return Problem(name, int(cells["difficulty"]), seen, effects, cells["stat"], danger, failure)


def roll_job(stream: Stream, points: int = POINTS) -> Job:
    """The deck has a danger and a plain problem for each stat. The scenes try four different stats."""
    tables, dealer, name = bundled("spend"), Dealer(stream.fork("deal")), namer(stream.fork("names"))
    text = Expander(tables, stream.fork("text"))
    text.bound.update(place=name("places"), who=name("women"), who2=name("men"))

    def deal(title: str, **wanted: str) -> Problem:
        return _problem(
            dealer.deal(row for row in tables[title].rows if wanted.items() <= row.cells.items()).cells, text
        )

    story = dealer.deal(tables.stories("Job"))
    title = story.title.partition(": ")[2]
    first, last = (_problem(row.cells, text) for row in tables[f"{title} problems"].rows)
    deck = {(stat, danger): deal("Problems", stat=stat, danger=danger) for stat in STATS for danger in ("no", "yes")}
    one, other, *_ = stream.shuffled(stat for stat in STATS if stat not in (first.stat, last.stat))
    lesser, greater = next(ranks for least, ranks in RANKS_FROM.items() if points >= least)
    finale = _problem({**tables[f"{title} foe"].rows[0].cells, "rank": greater}, text)
    on_the_way = [deck.pop((one, "yes")), deal("Foes", rank=lesser), deck.pop((other, "no"))]
    opening, truth, late = (told(text, story.fields[field][0]) for field in ("opening", "truth", "late"))
    return Job(
        title=curled(title),
        opening=opening,
        truth=truth,
        late=late,
        pay=curled(text.phrase(story.fields["pay"][0])),
        hours=HOURS,
        scenes=[first, *on_the_way, last, finale],
        spares=[*deck.values(), deal("Foes", rank="weak"), deal("Foes", rank=stream.pick(("strong", "dire")))],
    )
