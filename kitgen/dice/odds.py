"""Exact odds of a dice expression."""

from collections import Counter
from fractions import Fraction
from math import comb

from kitgen.dice.notation import Dice, Pool
from kitgen.errors import KitgenError

MOST_STEPS = 3_000_000
STEPS_TO_SHOW = 100
"""What one total costs to turn into a chance."""


class _Counting:
    """Counts the ways to each total, and refuses a job that would take more than about a second."""

    def __init__(self) -> None:
        self.steps = 0

    def foresee(self, steps: int) -> None:
        if self.steps + steps > MOST_STEPS:
            raise KitgenError("Those dice have too many outcomes to count exactly. Use fewer or smaller dice.")

    def spend(self, steps: int) -> None:
        self.foresee(steps)
        self.steps += steps

    def added(self, first: Counter[int], second: Counter[int]) -> Counter[int]:
        self.spend(len(first) * len(second))
        ways: Counter[int] = Counter()
        for a, a_ways in first.items():
            for b, b_ways in second.items():
                ways[a + b] += a_ways * b_ways
        return ways

    def of_pool(self, pool: Pool) -> Counter[int]:
        self.foresee(STEPS_TO_SHOW * len(pool.faces))
        self.foresee(pool.count * (pool.keep - 1) * len(pool.faces) ** 2 // 2)
        if pool.keep < pool.count:
            return self.of_kept(pool)
        ways, one_die = Counter({0: 1}), Counter(face * pool.factor for face in pool.faces)
        for _ in range(pool.count):
            ways = self.added(ways, one_die)
        return ways

    def of_kept(self, pool: Pool) -> Counter[int]:
        """Go through the faces from the kept end, choosing how many dice show each."""
        states = Counter({(0, 0): 1})
        for face in sorted(pool.faces, reverse=not pool.keep_lowest):
            self.spend(len(states) * pool.count * (2 + pool.count // 20))
            following: Counter[tuple[int, int]] = Counter()
            for (placed, total), ways in states.items():
                for more in range(pool.count - placed + 1):
                    kept = max(0, min(more, pool.keep - placed))
                    following[placed + more, total + kept * face * pool.factor] += ways * comb(
                        pool.count - placed, more
                    )
            states = following
        return Counter({total: ways for (placed, total), ways in states.items() if placed == pool.count})


def ways_to_roll(dice: Dice) -> dict[int, int]:
    """How many throws give each total, from the lowest."""
    counting, ways = _Counting(), Counter({dice.bonus: 1})
    for pool in dice.pools:
        ways = counting.added(ways, counting.of_pool(pool))
    counting.foresee(STEPS_TO_SHOW * len(ways))
    return dict(sorted(ways.items()))


def odds(dice: Dice) -> dict[int, Fraction]:
    """The chance of each total, from the lowest."""
    ways = ways_to_roll(dice)
    outcomes = sum(ways.values())
    return {total: Fraction(count, outcomes) for total, count in ways.items()}
