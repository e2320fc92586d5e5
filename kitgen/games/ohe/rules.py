"""The numbers of OHE v0.20, then kitgen's additions. Every page prints from these."""

from typing import Literal, NamedTuple

TITLE = "One Hero Engine"
CREDIT = "OHE, the One Hero Engine (v0.20), is from vicknesh.info."

Edge = Literal["none", "advantage", "disadvantage"]
EDGES: tuple[Edge, ...] = ("none", "advantage", "disadvantage")


class Calling(NamedTuple):
    """A class of hero. Its weapon die is kitgen's addition."""

    hp: int
    mp: int
    rest: int
    weapon: int


DIE, BEST, WORST = 20, 1, 20
LOWEST_TARGET, HIGHEST_TARGET = 1, 19
DIFFICULTIES = {"Standard": 0, "Difficult": -2, "Severe": -4}
ATTRIBUTES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
BODILY_DEFENCES = ATTRIBUTES[:3]
SCORES = (14, 13, 12, 11, 11, 11)
ANCESTRIES = ("Human", "Dwarf", "Elf", "Tiefling")
CLASSES = {"Fighter": Calling(6, 0, 2, 8), "Rogue": Calling(3, 0, 1, 6), "Magic User": Calling(0, 7, 0, 4)}
TAGS = TRAITS = 3
GROWTH_LEVELS, HP_GROWTH, MP_GROWTH = (3, 5, 7, 9), 2, 1
HP_FOR_MP, HP_AFTER_DEFEAT = 2, 1
REST_DIE, REST_MINUTES = 6, 10
ORACLE_DIE, HIGHEST_BUT, TWIST_LIMIT = 6, 3, 3

# kitgen's additions.
TOP_LEVEL = 10
TAG_LEVELS, MASTERY_LEVELS = (2, 6, 10), (4, 8)
DAMAGE_STEPS, PAST_TOP_STEP = (4, 6, 8, 10, 12), 1
SPELLS, CASTING, FLEEING, DISCOVERY = 3, "Intelligence", "Dexterity", "Wisdom"
CAMP_MP = 2
HARMS = {"light": "1d4", "heavy": "2d4", "deadly": "3d6"}
LEVELS_PER_HARM = 3
LEVELS_TO_DOUBLE_FOES = 9


class Foe(NamedTuple):
    hp: int
    die: int
    difficulty: str

    def __str__(self) -> str:
        return f"HP {self.hp}, d{self.die}, {self.difficulty}"


FOES = {
    "weak": Foe(4, 4, "Standard"),
    "fair": Foe(10, 8, "Standard"),
    "strong": Foe(17, 10, "Difficult"),
    "dire": Foe(26, 12, "Severe"),
}


def target(attribute: int, difficulty: str = "Standard") -> int:
    """The highest roll that succeeds."""
    return max(LOWEST_TARGET, min(HIGHEST_TARGET, attribute + DIFFICULTIES[difficulty]))


def net_edge(advantage: bool, disadvantage: bool) -> Edge:
    return "none" if advantage == disadvantage else "advantage" if advantage else "disadvantage"


def kept(first: int, second: int, edge: Edge) -> int:
    """The die that counts. With no edge the second is never rolled."""
    return {"none": first, "advantage": min(first, second), "disadvantage": max(first, second)}[edge]


def oracle(chance: int, risk: int) -> str:
    """The answer for the highest die of each kind. A tie also adds a Twist."""
    if chance == risk:
        return "Yes, but"
    return f"{'Yes' if chance > risk else 'No'}, {'but' if max(chance, risk) <= HIGHEST_BUT else 'and'}"


def reached(levels: tuple[int, ...], level: int) -> int:
    return sum(level >= step for step in levels)


def max_hp(calling: str, constitution: int, level: int) -> int:
    return constitution + CLASSES[calling].hp + HP_GROWTH * reached(GROWTH_LEVELS, level)


def max_mp(calling: str, level: int) -> int:
    start = CLASSES[calling].mp
    return start + MP_GROWTH * reached(GROWTH_LEVELS, level) if start else 0


def weapon_die(calling: str, level: int) -> int:
    return DAMAGE_STEPS[DAMAGE_STEPS.index(CLASSES[calling].weapon) + reached(MASTERY_LEVELS, level)]


def stepped_up(die: int) -> tuple[int, int]:
    """The die one Damage Step higher, and what is added to it."""
    return (die, PAST_TOP_STEP) if die == DAMAGE_STEPS[-1] else (DAMAGE_STEPS[DAMAGE_STEPS.index(die) + 1], 0)


def short_rest(calling: str) -> str:
    return _plus(f"1d{REST_DIE}", CLASSES[calling].rest)


def harm_dice(harm: str, level: int = 1) -> str:
    return _plus(HARMS[harm], (level - 1) // LEVELS_PER_HARM)


def foe_at(rank: str, level: int) -> Foe:
    foe = FOES[rank]
    return foe._replace(hp=foe.hp + foe.hp * (level - 1) // LEVELS_TO_DOUBLE_FOES)


def _plus(dice: str, bonus: int) -> str:
    return f"{dice}+{bonus}" if bonus else dice
