"""The rules of Chaos Boundary, and the exact odds that follow from them."""

from fractions import Fraction
from functools import cache
from itertools import product

TITLE = "Chaos Boundary"
CREDIT = "Chaos Boundary, pocket edition (author unknown), retold by kitgen"
GENRES = ("magic", "horror", "technology", "cyberpunk", "dystopian", "space", "post-apocalyptic", "fantasy")
GOOD_THINGS = BAD_THINGS = 2
KINDS = ("humanoid", "android", "fantastic", "animal")
ABILITIES = ("Strength", "Dexterity", "Wisdom", "Intelligence", "Social")
PLUS_POINTS, MINUS_POINTS = 3, 2
MOST_DP = 3
SLEEP_HEALS = 1
DIFFICULTIES = {"easy": 1, "difficult": -1, "very hard": -3}
MOST_OBSTACLE_DP = 7
SUCCESS, MIXED = 9, 6
DAMAGE = EXTRA_DAMAGE = 1
WORST_DICE, BEST_DICE = 2, 12
SOFT_SPOT = 1
"""A bonus of kitgen's own, for its cards."""
THROWS = tuple(first + second for first, second in product(range(1, 7), repeat=2))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def modifier(ability: int, difficulty: str, own_dp: int = 0) -> int:
    return ability + DIFFICULTIES[difficulty] - own_dp


def result(total: int) -> str:
    return "success" if total >= SUCCESS else "mixed" if total >= MIXED else "failure"


def damage(dice: int, modifier: int) -> tuple[int, int]:
    """What the player and the GM may deal."""
    outcome = result(dice + modifier)
    return (
        DAMAGE * (outcome != "failure") + EXTRA_DAMAGE * (dice == BEST_DICE),
        DAMAGE * (outcome != "success") + EXTRA_DAMAGE * (dice == WORST_DICE),
    )


def throws_for(outcome: str, modifier: int) -> list[int]:
    """Those of the 36 throws that give an outcome, as sums from the lowest."""
    return sorted(dice for dice in THROWS if result(dice + modifier) == outcome)


def chance(outcome: str, modifier: int) -> Fraction:
    return Fraction(len(throws_for(outcome, modifier)), len(THROWS))


@cache
def chance_to_fell(ability: int, difficulty: str, obstacle_dp: int, own_dp: int = 0) -> Fraction:
    """For one character who takes all Damage, and gives up when one more would kill."""
    if obstacle_dp < 0:
        return Fraction(own_dp <= MOST_DP)
    if own_dp >= MOST_DP:
        return Fraction(0)
    blows = [damage(dice, modifier(ability, difficulty, own_dp)) for dice in THROWS]
    chances = (chance_to_fell(ability, difficulty, obstacle_dp - dealt, own_dp + taken) for dealt, taken in blows)
    return sum(chances, Fraction(0)) / len(THROWS)
