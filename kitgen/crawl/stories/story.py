"""A story's lines, its variants and its parts. docs/writing-tables.md describes the form."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from kitgen.crawl.model.site_kinds import SITE_KINDS
from kitgen.rolltables.brackets import pieces
from kitgen.rolltables.model import Table, title_key

SETTLEMENT, FACTION, MYSTERY, HEX = "settlement", "faction", "mystery", "hex"
STORY_KINDS = {title_key(kind): kind for kind in (*SITE_KINDS, SETTLEMENT, FACTION, MYSTERY)}
ROOMS = ("entrance", "room", "extra", "heart", "secret")
NAMED_BY_FIRST_PART = ("person", "foe", "item", "clue")
STRESS = "\ufdd2"
"""Starts and ends a bold cue in a bundled story. It is no letter, so a user's own asterisks stay text."""
TONED = re.compile(r"(.+?) ?\((classic|grim|whimsical)\)")


def split_parts(text: str) -> list[str]:
    """At each `::` that is not inside brackets."""
    parts = [""]
    for run, bracketed in pieces(text) if "::" in text else [(text, False)]:
        first, *others = [f"[{run}]"] if bracketed else run.split("::")
        parts[-1] += first
        parts += others
    return [part.strip() for part in parts]


def slot_name(text: str) -> str:
    """`odile` from `odile, woman` or `[odile]`."""
    return text.partition(",")[0].strip("[] ")


class Line(NamedTuple):
    field: str
    text: str
    tone: str = ""
    place: str = ""
    """Its file and line, for a message."""

    @property
    def parts(self) -> list[str]:
        return split_parts(self.text)

    @property
    def key(self) -> tuple[str, str]:
        """A line of a variant replaces the lines that share this."""
        if self.field in NAMED_BY_FIRST_PART:
            return self.field, slot_name(self.parts[0]).casefold()
        if self.field in ROOMS and self.field != "heart":
            return "room", self.parts[0].casefold()
        return self.field, ""


def _overridden(lines: list[Line], overrides: Callable[[int], bool]) -> list[Line]:
    """Each overriding line stands where the first that it replaces stood, since rooms keep their order."""
    new: dict[tuple[str, str], list[Line]] = {}
    for number, line in enumerate(lines):
        if overrides(number):
            new.setdefault(line.key, []).append(line)
    waiting = dict(new)
    return [each for line in lines for each in (waiting.pop(line.key, []) if line.key in new else [line])]


@dataclass(eq=False)
class Story:
    kind: str
    title: str
    lines: list[Line]
    place: str = ""
    name: str = ""
    """Of a variant, or of a plot's part."""
    branches: dict[str, "Story"] = field(default_factory=dict)
    """Its variants, or a plot's parts."""

    @cached_property
    def fields(self) -> dict[str, list[Line]]:
        found: dict[str, list[Line]] = {}
        for line in self.lines:
            found.setdefault(line.field, []).append(line)
        return found

    @cached_property
    def id(self) -> str:
        own = title_key(f"{self.kind}: {self.text('id') or self.title}")
        return f"{own} / {self.name}" if self.name else own

    def all(self, *fields: str) -> list[Line]:
        return self.fields.get(fields[0], []) if len(fields) == 1 else [x for x in self.lines if x.field in fields]

    def text(self, name: str) -> str:
        """The first line of that field, as it is written."""
        return self.fields[name][0].text if name in self.fields else ""

    def suits(self, tone: str) -> bool:
        return tone in self.text("tone").casefold() if "tone" in self.fields else True

    def in_tone(self, tone: str) -> "Story":
        lines = [line for line in self.lines if line.tone in ("", tone)]
        return replace(self, lines=_overridden(lines, lambda number: bool(lines[number].tone)))

    def variants(self, tone: str) -> list["Story"]:
        """Those that suit the tone; or itself, if it has none."""
        return [each for each in self.branches.values() or [self] if each.suits(tone)]

    def told_as(self, variant: "Story", tone: str) -> "Story":
        base = self.in_tone(tone).lines
        lines = base if variant is self else base + variant.in_tone(tone).lines
        return replace(self, lines=_overridden(lines, lambda number: number >= len(base)), name=variant.name)

    @property
    def part_kind(self) -> str:
        """What a plot's part is."""
        stated = title_key(self.text("is"))
        return STORY_KINDS.get(stated, stated or (SETTLEMENT if self.name == "home" else HEX))


def story_kind(title: str) -> str:
    """Empty for a table that is no story."""
    kind, colon, _ = title.partition(":")
    return STORY_KINDS.get(title_key(kind), "") if colon else ""


def _lines(table: Table) -> list[Line]:
    lines = []
    for row in table.rows:
        name, _, text = row.text.partition(":")
        name = name.strip().casefold()
        toned = TONED.fullmatch(name) if "(" in name else None
        lines.append(Line(toned[1] if toned else name, text.strip(), toned[2] if toned else "", table.place(row)))
    return lines


def read_stories(tables: Iterable[Table]) -> list[Story]:
    """A title with ` / ` is a branch of the story that it names, if there is one."""
    stories = {
        table.id: (table, Story(kind, table.title.partition(":")[2].strip(), _lines(table), table.place()))
        for table in tables
        if (kind := story_kind(table.title))
    }
    trunks = []
    for table, story in stories.values():
        title, _, name = table.title.rpartition(" / ")
        if found := stories.get(title_key(title)):
            trunk = found[1]
            story.title, story.name = trunk.text("id") or trunk.title, name.strip().casefold()
            trunk.branches[story.name] = story
        else:
            trunks.append(story)
    return trunks
