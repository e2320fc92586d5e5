"""Foes as a lone hero meets them: one at a time, each with a trick."""

import re

from msgspec.structs import replace

from kitgen.crawl.model.marks import marks_in
from kitgen.crawl.solo.decisions import prose
from kitgen.crawl.solo.draft import Draft
from kitgen.crawl.solo.model import Foe, Test
from kitgen.crawl.solo.reading import sentences, test_in
from kitgen.rolltables.library import bundled
from kitgen.rolltables.model import holds
from kitgen.systems.creatures import Creature

DOES = re.compile(
    r"(?!Eyes)(?:\w+(?<![su'’])s|Never|Always|Will|Would|Can|Cannot|Must|May|Only|Still|Just|Did|Had)\b(?!-)"
)
STANDS_ALONE = re.compile(r"(?:He|She|It|They|His|Her|Its|Their|The|Each|Every|All|If|When|No|Nobody)\b|\W")


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def called(creature: Creature) -> str:
    """Its name in the middle of a sentence."""
    name = creature.name
    if name.startswith(("The ", "A ", "An ")):
        return _lowered(name)
    is_proper = marks_in(name, "person") or not name[1:].islower()
    return name if is_proper else f"the {_lowered(name)}"


def introduced(creature: Creature) -> str:
    """The GM's note, such as "Never kneels.", as the end of a sentence: "the miner, who never kneels."."""
    name, note = called(creature), sentences(creature.text)[0]
    if ";" in note:  # What follows is how to beat it, which the book does not play.
        note = f"{note.partition(';')[0]}."
    if not note or STANDS_ALONE.match(note):
        return f"{name}. {note}".strip()
    if not DOES.match(note):
        return f"{name}: {_lowered(note)}"
    is_somebody = creature.nature in ("person", "giant", "fey") or marks_in(name, "person")
    return f"{name}, {'who' if is_somebody else 'which'} {_lowered(note)}"


def foe_of(draft: Draft, creature: Creature, may_yield: bool = True) -> Foe:
    """It has its own build, but not the strength that distance from home adds for a party."""
    tags = frozenset(filter(None, (creature.build, creature.nature, creature.nerve, creature.movement)))
    own = test_in(creature.power)
    tricks = [row for row in bundled("solo")["Tricks"].rows if may_yield or row.cells["effect"] != "yields"]
    row = min(
        (row for row in tricks if holds(row.when, tags)),
        key=lambda row: (
            not row.when,
            not row.cells["test"].endswith(own.approach if own else ""),
            draft.stream.rank(row.id + creature.name),
        ),
    )
    grade, _, approach = row.cells["test"].rpartition(" ")
    # Its pace and nerve have chosen the trick, and would mean nothing more in the stat line.
    alone = replace(creature, number="1", tier=0, movement="walks", nerve="steady")
    return Foe(alone, prose(row.text), Test(grade, approach), row.cells["effect"] == "yields")
