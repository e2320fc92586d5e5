"""Which rolls a table's dice can give, and how often."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product
from math import lcm

from kitgen.dice.notation import parse_dice
from kitgen.dice.odds import odds

MOST_FACES_COUNTED = 400


@dataclass(frozen=True)
class Chances:
    rolls: Sequence[int]
    """From the lowest."""
    running_ways: Sequence[int] = ()
    """The ways to roll less than each roll, and then all of them. Empty if every roll is as likely."""
    digit_sides: int = 0
    """For dice read as digits, such as d66, the sides of each."""

    def indexes(self, low: int, high: int) -> range:
        return range(bisect_left(self.rolls, low), bisect_right(self.rolls, high))

    def ways(self, low: int, high: int) -> int:
        if isinstance(self.rolls, range) and not self.running_ways:
            return high - low + 1  # Also past the die's end, so that a wrong die loses no rows.
        found = self.indexes(low, high)
        return self.running_ways[found.stop] - self.running_ways[found.start] if self.running_ways else len(found)


def chances(die: str, lowest: int, highest: int) -> Chances:
    """The table's own ends tell a d66 from a die of 66 sides, and 00 to 99 from 1 to 100."""
    if not (plain := re.fullmatch(r"d(\d+)", die)):
        return _of_expression(die) if die else Chances(range(lowest, highest + 1))
    sides = plain[1]
    if re.fullmatch(r"([468])\1{1,2}", sides) and lowest >= int("1" * len(sides)):
        faces = "12345678"[: int(sides[0])]
        return Chances([int("".join(shown)) for shown in product(faces, repeat=len(sides))], (), len(faces))
    first = 0 if (lowest, highest) == (0, int(sides) - 1) else 1
    return Chances(range(first, first + int(sides)))


@cache
def _of_expression(die: str) -> Chances:
    dice = parse_dice(die)
    if sum(pool.count * pool.sides for pool in dice.pools) > MOST_FACES_COUNTED:
        ends = [sorted((pool.keep * pool.factor, pool.keep * pool.sides * pool.factor)) for pool in dice.pools]
        return Chances(range(dice.bonus + sum(end[0] for end in ends), dice.bonus + sum(end[1] for end in ends) + 1))
    exact = odds(dice)
    outcomes = lcm(*(chance.denominator for chance in exact.values()))
    return Chances(list(exact), list(accumulate((int(chance * outcomes) for chance in exact.values()), initial=0)))
