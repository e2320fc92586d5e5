"""The lines that several kinds of entry have: people, foes, items and dates."""

import re
from collections.abc import Iterable

from kitgen.crawl.entries.model import Entry, Line
from kitgen.crawl.entries.play import day_of as day_of
from kitgen.crawl.entries.wording import Wording
from kitgen.crawl.model.layers import Event
from kitgen.crawl.model.marks import BOLD, Mark, literal, marks_in, subject_of, with_marks_changed, words_of
from kitgen.crawl.model.names import mention
from kitgen.crawl.model.records import Campaign
from kitgen.crawl.model.threads import Item, Person, Step
from kitgen.english import capital
from kitgen.systems.creatures import Creature

WANTS = Mark("cue", "wants", words="Wants")
SENTENCE_END = re.compile(r"(?<=[.!?]) (?![^\[]*\]\()")
NUMBER_APPEARING = re.compile(r" \((\d[\dd+]*)\)(?=\.?$)")
EMPTY_WORDS = {"that", "with", "when", "from", "them", "they", "thei", "into", "than", "what", "whoe", "anyo", "will"}
NAME_GOES_ON = re.compile(r"[\w’-]| [A-Z]|[^[]*\]\(")
"""After some words: they are part of a longer name, or inside a mark."""


def bold(text: str) -> str:
    return f"{BOLD}{text}{BOLD}"


def joined(*texts: str) -> str:
    return " ".join(filter(None, texts))


def stopped(text: str) -> str:
    return text if not text or text.rstrip("”’*")[-1:] in ".!?" else f"{text}."


def person_line(person: Person, death: Event | None = None) -> Line:
    if death:
        who = f"{bold(mention(person))}, {person.role}" if person.role else bold(mention(person))
        return Line(f"{stopped(who)} Dead since day {death.day}.", person=person.id)
    if person.text:
        return Line(person.text.replace(mention(person), bold(mention(person)), 1), person=person.id)
    want = person.want and f"{WANTS} {stopped(person.want)}"
    return Line(
        joined(f"{bold(mention(person))}, {stopped(person.role)}", stopped(person.manner), want), person=person.id
    )


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{4,}", words_of(text).lower())} - EMPTY_WORDS


def _habit(foe: Creature) -> str:
    """Without any later sentence that its power says again."""
    (look, *habits), power = SENTENCE_END.split(foe.text), _stems(foe.power)
    return joined(look, *(each for each in habits if len(_stems(each) & power) < max(2, len(_stems(each)) / 3)))


def foe_line(foe: Creature, wording: Wording, habit: str) -> Line:
    number, stats = wording.system.number_and_line(foe, wording.level)
    name = bold(joined(foe.name, number and f"({number})") + ".")
    return Line(f"{name} {literal(capital(stats))}.", aside=joined(stopped(habit), stopped(foe.power)))


def foe_name(line: Line) -> str:
    """With its full stop, and without the number appearing."""
    return NUMBER_APPEARING.sub("", subject_of(line.text))


def uncounted(foe: Line) -> Line:
    """For beside a row that says how many there are."""
    return foe._replace(text=foe.text.replace(subject_of(foe.text), foe_name(foe), 1))


def foe_lines(foes: Iterable[Creature], wording: Wording, is_minor: bool = False) -> list[Line]:
    """A minor foe's power stands for its habit too."""
    return [foe_line(foe, wording, "" if is_minor and foe.power else _habit(foe)) for foe in foes]


def give_bearings_once(entry: Entry, keys: tuple[str, ...]) -> None:
    """Those rows lose any bearing that an earlier line has given."""
    given: set[str] = set()

    def plainer(mark: Mark) -> Mark:
        return mark._replace(form="") if mark.form == "way" and mark.ref in given else mark

    for row in entry.rows:
        for number, line in enumerate(row.lines):
            if row.key in keys:
                row.lines[number] = line._replace(text=with_marks_changed(line.text, plainer))
            given |= {mark.ref for mark in marks_in(line.text, "place") if mark.form == "way"}


def _with_number(text: str, name: str, number: int) -> str:
    first, *rest = text.split(spoken := f"he {name}")
    return first + "".join(spoken + f"\u00a0({number})" * (not NAME_GOES_ON.match(after)) + after for after in rest)


def number_rooms(entry: Entry, names: list[str]) -> None:
    """So that "the Back run" reads "the Back run (6)", but for in its own row."""
    rooms = list(enumerate(map(literal, names), 1))
    for row in (row for row in entry.rows if row.key.startswith(("danger", "reward", "wandering", "room "))):
        for at, line in enumerate(row.lines):
            for number, name in rooms:
                if name in line.text and row.key != f"room {number}":
                    row.lines[at] = line = line._replace(text=_with_number(line.text, name, number))


def without_number(text: str, label: str) -> str:
    """For a line that stands beside that hex's number."""

    def named(mark: Mark) -> Mark:
        is_it = (mark.kind, mark.ref) == ("place", label) and mark.form in ("", "way")
        return mark._replace(form="name") if is_it else mark

    return with_marks_changed(text, named)


def item_line(item: Item) -> Line:
    return Line(f"{bold(mention(item) + '.')} {item.rule}")


def step_line(campaign: Campaign, step: Step) -> Line:
    return Line(step.text, f"Day {day_of(campaign, step)}", aside=step.then)
