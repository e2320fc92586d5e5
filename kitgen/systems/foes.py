"""A creature's numbers, worked out by the `[foes]` part of a rules file."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

from kitgen.dice.notation import parse_dice
from kitgen.dice.stream import Stream
from kitgen.errors import KitgenError
from kitgen.systems.cells import Value, row, worked
from kitgen.systems.creatures import Armour, Build, Bulk, Creature, Mind, Movement, Nature, Nerve
from kitgen.systems.ruleset import RANKS

TRAITS: dict[str, tuple[str, ...]] = {
    "rank": RANKS,
    "nature": get_args(Nature),
    "build": get_args(Build),
    "bulk": get_args(Bulk),
    "armour": get_args(Armour),
    "movement": get_args(Movement),
    "nerve": get_args(Nerve),
    "mind": get_args(Mind),
}
QUIRKS = 4
GROUPS = {1: "1", 2: "1d3", 3: "1d4", 4: "1d6", 5: "2d4", 6: "1d6+2", 7: "2d6", 9: "2d8", 11: "3d6", 14: "4d6"}
GROUPS |= {18: "5d6", 22: "4d10"}
"""Dice that a GM would write, by their average rounded up."""
LEVELS_TO_GROW = {"weak": (6, 3), "fair": (4, 2)}
"""For folk and beasts; and for all else, with fair bands that cannot grow in number. Other ranks grow at each level."""
DANGEROUS_POWER = re.compile(r"\b(save|test|harm|healing)\b", re.I)


@cache
def _names_by_cue(cues: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {cue: name for name, words in cues for cue in words.casefold().split()}


def cued(cues: Mapping[str, str], text: str) -> str:
    """The name whose list of words holds the earliest word of the text, allowing for endings; or nothing."""
    names = _names_by_cue(tuple(cues.items()))
    for word in re.findall(r"[^\W\d]+", text.casefold()):
        stem = re.sub(r"(ing|ed|es|s)$", "", word)
        for form in (word, stem, f"{stem}e"):
            if form in names:
                return names[form]
    return ""


def _average(number: str) -> tuple[int, bool]:
    """How many are met, rounded up, and whether that is rolled. Words such as `a few` count as a fixed few."""
    try:
        dice = parse_dice(number or "1")
    except KitgenError:
        return 3, False
    halves = sum(pool.factor * pool.keep * (pool.sides + 1) for pool in dice.pools)
    return max(1, dice.bonus + (halves + 1) // 2), bool(dice.pools)


def place_facts(level: int, tier: int) -> dict[str, Value]:
    return {"level": level, "tier": tier, "danger": level + tier}


def facts(creature: Creature, level: int) -> dict[str, Value]:
    """What any game's sums may know of a creature."""
    rise = level + creature.tier - 1
    number, rolled = _average(creature.number)
    fixed_band = creature.rank == "fair" and number > 1 and not rolled
    grows_faster = fixed_band or creature.nature not in (None, "person", "beast")
    stream = Stream("foe", creature.name.casefold())
    return {
        **place_facts(level, creature.tier),
        "growth": rise // LEVELS_TO_GROW.get(creature.rank, (1, 1))[grows_faster],
        "number": number,
        "rolled": int(rolled),
        "built": int(creature.build is not None),
        "special": int(creature.build == "caster" or bool(DANGEROUS_POWER.search(creature.power))),
        **{f"quirk{count + 1}": stream.between(-1, 1) for count in range(QUIRKS)},
        "weapon": "attack",
        "appearing": creature.number or "1",
    }


def work_out(foes: Mapping[str, Any], weapons: Mapping[str, str], creature: Creature, level: int) -> dict[str, Value]:
    """Start from `base`; each trait adds its numbers and replaces words; then `work` is done in order."""
    values: dict[str, Any] = facts(creature, level) | foes.get("base", {})
    layers = [foes.get(trait, {}).get(getattr(creature, trait), {}) for trait in TRAITS]
    _lay(values, layers)
    values["weapon"] = creature.attack or values["weapon"]
    _lay(values, [foes.get("weapon", {}).get(cued(weapons, values["weapon"]), {})])
    # A fixed number is part of the story, as with three sisters, so only dice are changed.
    if values["rolled"] and (met := int(worked(foes.get("met", "=number"), values))) != values["number"]:
        values["appearing"] = GROUPS[min(GROUPS, key=lambda average: abs(average - met))]
    for name, cell in foes.get("work", {}).items():
        if isinstance(cell, dict) and "columns" in cell:
            cells = zip(cell["columns"], row(cell, values), strict=True)
            values |= {column: worked(each, values) for column, each in cells}
        else:
            values[name] = worked(cell, values)
    return values


def _lay(values: dict[str, Any], layers: list[Mapping[str, Value]]) -> None:
    for layer in layers:
        for name, value in layer.items():
            values[name] = value if isinstance(value, str) else values[name] + value
