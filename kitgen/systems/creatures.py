"""A creature in no game's numbers. Each game works out a stat line from these facts."""

from typing import Literal

from kitgen.record import Marked, Record
from kitgen.systems.ruleset import Rank

Build = Literal["brute", "skirmisher", "archer", "swarm", "caster", "leader", "lurker"]
Nature = Literal[
    "person", "beast", "monster", "undead", "spirit", "elemental",
    "fey", "construct", "plant", "ooze", "giant", "dragon",
]  # fmt: skip
Bulk = Literal["tiny", "small", "medium", "large", "huge"]
Armour = Literal["unarmoured", "leather", "hide", "mail", "scales", "plate", "stone"]
Movement = Literal["rooted", "slow", "walks", "fast", "flies", "swims", "climbs", "burrows"]
Nerve = Literal["timid", "steady", "bold", "fearless"]
Mind = Literal["ordinary", "clever"]


class Creature(Record):
    name: Marked
    rank: Rank
    text: Marked
    """Its look or habit."""
    id: str = ""
    build: Build | None = None
    """With none, as in a story that gives only a rank, the game picks numbers that suit the rank."""
    nature: Nature | None = None
    bulk: Bulk = "medium"
    number: str = "1"
    """How many are met: a number, or dice such as `2d4`."""
    attack: str = ""
    """Such as `spear` or `bite`."""
    armour: Armour = "unarmoured"
    movement: Movement = "walks"
    nerve: Nerve = "steady"
    mind: Mind = "ordinary"
    """A clever one has at least a person's wits, whatever its nature."""
    power: Marked = ""
    """One special power or weakness that works as a rule."""
    tier: int = 0
    """How far from home it lives, from 0 to 3. Each tier is a level's more danger."""
