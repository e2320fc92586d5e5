"""The rules of spend-to-succeed, kitgen's additions to them, and the exact odds."""

from fractions import Fraction
from typing import NamedTuple

TITLE = "Spend-to-Succeed"
CREDIT = "Spend-to-succeed (author unknown), retold and added to by kitgen"
STATS = ("STR", "WIS", "CHAR", "INT", "ARC", "DEX")
POINTS = 100
FEWEST_POINTS, MOST_POINTS = len(STATS), 999
SIDES = 20
REST_AN_HOUR = 10
POINTS_A_WOUND = 10
POINTS_A_ROLL = 1

# The rest are kitgen's additions.
SURPLUS_AN_EFFECT = 5
DIFFICULTIES = {"easy": 8, "hard": 12, "very hard": 16}
FIGHTING_STATS = ("STR", "DEX", "ARC")
HOURS_A_CAMP = 1
OTHER_STAT = 4
"""How much harder a problem is with a stat that it does not name."""


class Foe(NamedTuple):
    difficulty: int
    successes: int
    wounds: int
    """Taken at each failure."""


FOES = {"weak": Foe(8, 1, 1), "fair": Foe(14, 2, 1), "strong": Foe(17, 3, 2), "dire": Foe(20, 4, 3)}


def surplus(roll: int, difficulty: int, spent: int) -> int:
    """Below 0 is a failure."""
    return roll - (difficulty - spent)


def successes(roll: int, difficulty: int, spent: int) -> int:
    """Against a foe, where the damage effect is a second success."""
    over = surplus(roll, difficulty, spent)
    return (over >= 0) + (over >= SURPLUS_AN_EFFECT)


def chance(difficulty: int, spent: int = 0, effects: int = 0) -> Fraction:
    """Of succeeding with at least that many effects."""
    rolls = range(1, SIDES + 1)
    return Fraction(sum(surplus(roll, difficulty, spent) >= effects * SURPLUS_AN_EFFECT for roll in rolls), SIDES)


def sure_spend(difficulty: int) -> int:
    """The fewest points with which even a 1 succeeds."""
    return difficulty - 1
