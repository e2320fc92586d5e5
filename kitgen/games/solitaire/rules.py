"""The rules of HEX Solitaire (Jeff Moore, 2010), with the rulings in docs/small-games.md."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

SIDES = 6
FULL = 6
"""The most Health or Endurance, and what a hero starts with."""
DEEPEST = 5
HIGHEST_KEY_TOTAL = MOST_KEYS = 3
BOSS_FACTOR = 2
MARK_PRICE = 50
MOST_MARKS = 5
ROOMS = {
    1: "corridor",
    2: "trap",
    3: "room",
    4: "monster",
    5: "beast",
    6: "treasury",
    7: "stairs",
    8: "boss",
    9: "escape",
}
"""By d6 + Keys. A treasury turns out to be a `key` or `gold`."""


class Marks(NamedTuple):
    armour: int = 0
    weapon: int = 0


class Choice(NamedTuple):
    name: str
    health: int = 0
    endurance: int = 0
    xp: int = 0


REST, SCAVENGE, MOVE_ON = Choice("rest", 1, 3), Choice("scavenge", 3, -1), Choice("move on")
FLEE = Choice("flee")


class Room(NamedTuple):
    kind: str
    level: int
    keys: int
    """Level and Keys are as the hero enters."""
    dice: tuple[int, ...] = ()

    @property
    def next_level(self) -> int:
        return min(DEEPEST, self.level + (self.kind == "stairs"))

    @property
    def next_keys(self) -> int:
        return self.keys + (self.kind == "key")


class Hero(NamedTuple):
    health: int = FULL
    endurance: int = FULL
    xp: int = 0

    @property
    def fallen(self) -> bool:
        return self.health <= 0 or self.endurance <= 0

    @property
    def score(self) -> int:
        """The XP that is carried out. A fallen hero keeps the larger half."""
        return (self.xp + 1) // 2 if self.fallen else self.xp

    def after(self, choice: Choice) -> "Hero":
        health, endurance = min(FULL, self.health + choice.health), min(FULL, self.endurance + choice.endurance)
        return Hero(health, endurance, self.xp + choice.xp * (health > 0 and endurance > 0))


class Turn(NamedTuple):
    choice: Choice
    hero: Hero
    """After the choice."""


Player = Callable[[Room, Hero], Choice]


def treasure(total: int) -> str:
    return "key" if total <= HIGHEST_KEY_TOTAL else "gold"


@cache
def choices(kind: str, level: int, marks: Marks) -> tuple[Choice, ...]:
    """What a hero may do in a room, with the marks already taken off the costs."""
    size = level * (BOSS_FACTOR if kind == "boss" else 1)
    wound, strain = -max(0, size - marks.armour), -max(0, size - marks.weapon)
    match kind:
        case "corridor" | "room":
            return REST, SCAVENGE, MOVE_ON
        case "trap":
            return Choice("trigger", health=wound), Choice("disarm", endurance=strain)
        case "monster" | "beast":
            return Choice("fight", wound, strain, size), FLEE
        case "boss":
            return (Choice("fight", wound, strain, size),)
        case "gold":
            return (Choice("take", xp=size),)
    return (MOVE_ON,)


def rooms_from(rolls: Iterable[int]) -> Iterator[Room]:
    """The rooms that raw d6 make, treasury rolls in line, until the escape or the last whole room."""
    level, keys, dice = 1, 0, iter(rolls)
    for die in dice:
        kind = ROOMS[die + keys]
        if kind != "treasury":
            room = Room(kind, level, keys, (die,))
        elif second := next(dice, 0):
            room = Room(treasure(second + keys), level, keys, (die, second))
        else:
            return
        yield room
        if kind == "escape":
            return
        level, keys = room.next_level, room.next_keys


def play(rooms: Iterable[Room], player: Player) -> list[Turn]:
    """Go through the rooms until the hero falls or they end."""
    hero, steps = Hero(), []
    for room in rooms:
        choice = player(room, hero)
        hero = hero.after(choice)
        steps.append(Turn(choice, hero))
        if hero.fallen:
            break
    return steps
