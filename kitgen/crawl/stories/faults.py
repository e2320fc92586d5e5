"""What is wrong with a story's form, by file and line."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from kitgen.crawl.model.rules import ENCOUNTER_DIE, TONES
from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.crawl.plans.props import FORMS
from kitgen.crawl.stories import words
from kitgen.crawl.stories.story import FACTION, HEX, MYSTERY, ROOMS, SETTLEMENT, Line, Story, slot_name
from kitgen.systems.ruleset import RANKS

MOST_ROOMS, MOST_LEVELS, ROOMS_ON_A_LEVEL = 12, 3, range(5, 10)
CONCLUSIONS = "ABC"
WAYS_TO_FIND = ("told", "found", "seen")
HOSTS = ("site", "town", "wild")


def _plain(names: str) -> dict[str, tuple[int, ...]]:
    return dict.fromkeys(names.split(), (1,))


ANY_STORY = _plain("id tone when vary kin")
PLACE = _plain("look picture solo fact after later rumour") | {
    "person": (1, 4), "foe": (3, 6), "item": (3,), "date": (2, 3), "lie": (2,),
    "ask": (2,), "way": (6,), "better": (2,), "choice": (4,),
}  # fmt: skip
PART = _plain("is lies") | {"clue": (3, 4)}
PARTS_OF_FIELDS = {
    "site": PLACE
    | _plain("name past now reward lead hook form level")
    | dict.fromkeys(ROOMS, (2, 3))
    | {"danger": (1, 2), "sign": (1, 2), "roamer": (1, 2, 3, 4), "wander": (1, 2)},
    SETTLEMENT: PLACE | {"living": (1, 2), "trouble": (1, 2), "job": (1,), "sights": (1,)},
    HEX: _plain("name picture") | {"text": (1, 2)} | {name: PLACE[name] for name in ("person", "foe", "item", "date")},
    FACTION: _plain("name badge sex leader aim offer holds wants enmity pact step rumour seat")
    | {"member": (3, 6), "foe": (3, 6), "lie": (2,), "holds at": (1,), "wants at": (1,)},
    MYSTERY: _plain("title fall pitch history omen goal opening truth dilemma villain culprit conclusion finale")
    | _plain("picture told found seen doom letter rumour")
    | {name: PLACE[name] for name in ("person", "foe", "item", "lie")}
    | {"ending": (3,), "stage": (3, 4), "trace": (3,), "encounter": (6,)},
}
"""How many parts each field may have."""


class Fault(NamedTuple):
    place: str
    text: str
    is_fatal: bool = True
    """If not, the line is passed over and the story can still be told."""

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


def _foe(parts: list[str]) -> None:
    if "[" not in parts[1]:
        words.one_of(parts[1], RANKS, "rank")
    words.traits(parts[3] if parts[3:] else "")


def _person(parts: list[str]) -> None:
    slot, _, sex = parts[0].strip("[]").partition(",")
    if parts[1:] and (sex or slot.rstrip("0123456789")).strip() not in ("woman", "man"):
        raise ValueError(f"a person starts with a slot such as `woman2` or `ferryman, man`, not {parts[0][:40]!r}.")


WORD_CHECKS: dict[str, Callable[[list[str]], object]] = {
    "foe": _foe,
    "member": _foe,
    "person": _person,
    "picture": lambda parts: words.picture(parts[0]),
    "sights": lambda parts: words.sights(parts[0]),
    "form": lambda parts: words.one_of(parts[0], FORMS, "form"),
    "tone": lambda parts: [words.one_of(tone, TONES, "tone") for tone in words.listed_words(parts[0])],
    "date": lambda parts: words.date(parts[0]),
    "stage": lambda parts: words.date(parts[0]),
    "way": lambda parts: (words.means(parts[1]), words.one_of(parts[2], words.RISKS, "risk")),
    "clue": lambda parts: words.one_of(parts[0], CONCLUSIONS.lower(), "conclusion"),
    "trace": lambda parts: words.one_of(parts[0], HOSTS, "place for a trace"),
    "encounter": lambda parts: words.one_of(parts[1], [str(n + 1) for n in range(ENCOUNTER_DIE)], "kind of encounter"),
    "is": lambda parts: words.one_of(parts[0].replace("’", "'"), (SETTLEMENT, FACTION, HEX, *SITE_KINDS), "part"),
    **dict.fromkeys(ROOMS, lambda parts: words.props(parts[2] if parts[2:] else "")),
}


def _line_faults(line: Line, fields: dict[str, tuple[int, ...]]) -> Iterator[Fault]:
    counts, parts = (1, 2) if line.field.startswith("at ") else fields.get(line.field), line.parts
    try:
        if counts is None:
            words.one_of(line.field, fields, "field here")
        elif len(parts) in counts:
            WORD_CHECKS.get(line.field, len)(parts)
        elif counts != (1,) and len(parts) == line.text.count("::") + 1:  # Or else a choice decides how many.
            needed = " or ".join(map(str, counts))
            yield Fault(line.place, f"`{line.field}` needs {needed} parts with ' :: ' between them, not {len(parts)}.")
    except ValueError as error:
        yield Fault(line.place, str(error), is_fatal=counts is not None)


def levels_of(story: Story) -> list[list[Line]]:
    levels: list[list[Line]] = [[]]
    for line in story.all("level", *ROOMS):
        if line.field != "level":
            levels[-1].append(line)
        elif levels[-1]:
            levels.append([])
    return levels


def _room_faults(story: Story) -> Iterator[Fault]:
    levels = levels_of(story)
    rooms = [line for level in levels for line in level]
    if "entrance" not in story.fields:
        yield from (Fault(line.place, "a site with rooms needs an `entrance`.", False) for line in rooms[:1])
    elif len(story.all("heart")) > 1 or len([line for line in rooms if line.field != "extra"]) < 4:
        yield Fault(story.place, "a site with rooms needs at least four, and has at most one `heart`.")
    elif len(levels) > MOST_LEVELS or (levels[1:] and any(len(level) not in ROOMS_ON_A_LEVEL for level in levels)):
        yield Fault(story.place, f"a dungeon has at most {MOST_LEVELS} levels, of five to nine rooms each.")
    elif len([line for line in levels[0] if line.field != "extra"]) > MOST_ROOMS:
        yield Fault(story.place, f"a site has at most {MOST_ROOMS} rooms.")
    names = {line.parts[0].casefold() for line in rooms}
    asked = [(line, name) for line in rooms if line.parts[2:] for name in words.props(line.parts[2]).beside]
    for line, name in asked + [(line, line.parts[3]) for line in story.all("clue") if line.parts[3:]]:
        if name and name.casefold() not in names:
            yield Fault(line.place, f"there is no room called {name[:40]!r}.")


def _prize_faults(story: Story, items: Iterable[str]) -> Iterator[Fault]:
    known = (*words.PRIZES, "relic", *items)
    for line in story.all("way"):
        for prize in words.listed_words(line.parts[3]):
            if slot_name(prize).casefold() not in known:
                yield Fault(line.place, f"{prize[:40]!r} is no prize. Use any of: {', '.join(known)}.")


def _slots(stories: Iterable[Story], field: str) -> list[str]:
    return [slot_name(line.parts[0]) for story in stories for line in story.all(field)]


def _plot_faults(plot: Story, parts: dict[str, Story]) -> Iterator[Fault]:
    has_clues = any("clue" in part.fields for part in parts.values())
    for field in ("title", "fall", "conclusion", *(() if has_clues else ("foe", *WAYS_TO_FIND))):
        if field not in plot.fields:
            yield Fault(plot.place, f"a mystery needs a line '- {field}: ...'.")
    places = {"home", "heart", "culprit", *(name for name, part in parts.items() if part.part_kind != FACTION)}
    for story in (plot, *parts.values()):
        named = [(line, line.text) for line in story.all("culprit", "seat", "holds at", "wants at")]
        named += [(line, line.parts[1]) for line in story.all("stage")]
        named += [(line, line.text.split()[-1]) for line in story.all("lies") if line.text]
        named += [(line, line.field[3:]) for line in story.lines if line.field.startswith("at ")]
        for line, name in named:
            if slot_name(name).casefold() not in (
                *places,
                *(HOSTS if line.field[:3] == "at " else ()),
                "holds",
                "wants",
            ):
                yield Fault(line.place, f"this plot has no place called {name[:40]!r}.")
        yield from _prize_faults(story, _slots([plot, *parts.values()], "item"))
    for name, kinds, what in (("home", [SETTLEMENT], "a settlement"), ("heart", list(SITE_KINDS), "a kind of site")):
        if name in parts and parts[name].part_kind not in kinds:
            yield Fault(parts[name].place, f"the part `{name}` needs an `is` that is {what}.")
    for line in plot.all("villain"):
        if slot_name(line.text) not in _slots([plot, *parts.values()], "person"):
            yield Fault(line.place, f"the villain {line.text[:40]!r} needs a `person` line.")


def tellings(story: Story) -> Iterator[tuple[Story, dict[str, Story]]]:
    """Each way that it can be dealt, with a plot's parts."""
    toned = {line.tone for each in (story, *story.branches.values()) for line in each.lines if line.tone}
    for tone in sorted({TONES[0], *toned}):
        if story.kind == MYSTERY:
            yield story.in_tone(tone), {name: part.in_tone(tone) for name, part in story.branches.items()}
        else:
            yield from ((story.told_as(variant, tone), {}) for variant in story.branches.values() or [story])


def _faults(story: Story) -> Iterator[Fault]:
    found: list[Fault] = []
    for each in (story, *story.branches.values()):
        is_part = story.kind == MYSTERY and each is not story
        kind = each.part_kind if is_part else story.kind
        fields = ANY_STORY | PARTS_OF_FIELDS.get(kind, PARTS_OF_FIELDS["site"]) | (PART if is_part else {})
        found += [fault for line in each.lines for fault in _line_faults(line, fields)]
    yield from found
    if any(fault.is_fatal for fault in found):
        return  # What follows takes each line to have its parts.
    for told, parts in tellings(story):
        for each in (told, *parts.values()):
            if (each.part_kind if parts and each is not told else told.kind) in SITE_KINDS:
                yield from _room_faults(each)
        yield from _plot_faults(told, parts) if story.kind == MYSTERY else _prize_faults(told, _slots([told], "item"))


def story_faults(stories: Iterable[Story]) -> list[Fault]:
    return list(dict.fromkeys(fault for story in stories for fault in _faults(story)))
