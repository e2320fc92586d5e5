"""Cuts the plan that was composed for a bundled story down to the rooms and people of one telling."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from kitgen.crawl.model.plans import Passage, Plan, Room
from kitgen.crawl.stories.story import STRESS, Line, Story

CONDITION = re.compile(r"(if|unless) ([^:]+): *(.*)")
SLOT = re.compile(r"\{([^}]+)\}")
GROUND = "ground"


class Part(NamedTuple):
    """What is drawn for one room, which may go by another name in each variant."""

    names: list[str]
    ways: list[str]
    lines: list[str]


def file_name(story: Story) -> str:
    """A plot's part has its own plan, and a site's variants share one."""
    title = f"{story.title} {story.name}" if story.text("is") else f"{story.kind} {story.text('id') or story.title}"
    return "-".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", title.lower()))) + ".plan"


def _names(text: str, separator: str) -> list[str]:
    return [name for each in text.split(separator) if (name := each.strip().casefold().replace("’", "'"))]


@cache
def _levels(name: str) -> list[list[Part]]:
    file, levels = files("kitgen.tables") / "plans" / name, list[list[Part]]()
    for line in map(str.strip, file.read_text("utf-8").splitlines() if file.is_file() else ()):
        if line.startswith("plan "):
            levels.append([Part([GROUND], [], [line])])
        elif line.startswith("@"):
            names, _, ways = line[1:].partition("::")
            levels[-1].append(Part(_names(names, " / "), _names(ways, ";"), []))
        elif line and not line.startswith("#"):
            levels[-1][-1].lines.append(line)
    return levels


def _kept(part: Part, told: str, slots: dict[str, str]) -> Iterator[str]:
    """A line that names a room or a person who is not in this telling is left out."""
    for line in part.lines:
        if found := CONDITION.fullmatch(line):
            line = found[3] * (any(words in told for words in _names(found[2], "|")) == (found[1] == "if"))
        if line and all(_names(slot, "|")[0] in slots for slot in SLOT.findall(line)):
            yield SLOT.sub(lambda slot: slots[_names(slot[1], "|")[0]], line)


def _passage(rooms: list[Room], first: int, second: int) -> Passage:
    ends = rooms[first], rooms[second]
    kind: Literal["open", "secret", "stairs"] = "open" if ends[0].level == ends[1].level else "stairs"
    return Passage(rooms=(first, second), kind="secret" if any(end.role == "secret" for end in ends) else kind)


def composed_plan(story: Story, style: str, told: list[Line], rooms: list[Room], people: dict[str, str]) -> Plan | None:
    """None if it has no plan that draws all of these rooms. `people` are ids, by their slots."""
    levels = _levels(file_name(story))
    numbers = {_names(line.parts[0], "|")[0]: number for number, line in enumerate(told)}
    parts = [part for level in levels for part in level]
    numbers |= {
        alias: numbers[name] for part in parts for name in part.names if name in numbers for alias in part.names
    }
    if len({numbers[part.names[0]] for part in parts if part.names[0] in numbers}) < len(rooms):
        return None
    slots = {slot.casefold(): f"{{{ref}}}" for slot, ref in people.items()}
    slots |= {name: str(number + 1) for name, number in numbers.items()}
    texts = [line.text.replace(STRESS, "").casefold().replace("’", "'") for line in told]
    sketches, ways = [], set()
    for level in levels:
        lines: list[str] = []
        for part in level:
            if part.names == [GROUND]:
                lines += ["@"] * bool(lines) + [*_kept(part, " ".join(texts), slots)]
            elif (number := numbers.get(part.names[0])) is not None:
                lines += [f"@ {number + 1}", *_kept(part, texts[number], slots)]
                ways |= {(min(number, numbers[way]), max(number, numbers[way])) for way in part.ways if way in numbers}
        sketches.append("\n".join(lines))
    return Plan(style=style, rooms=[], passages=[_passage(rooms, *way) for way in sorted(ways)], sketches=sketches)
