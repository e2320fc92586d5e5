from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from kitgen.dice.notation import parse_dice
from kitgen.dice.odds import odds
from kitgen.dice.stream import Stream

D4, D6 = range(1, 5), range(1, 7)
BY_HAND = {
    "2d6+1": ([D6, D6], lambda a, b: a + b + 1),
    "D%": ([range(1, 101)], lambda a: a),
    "d66": ([D6, D6], lambda a, b: 10 * a + b),
    "4d6kh3": ([D6] * 4, lambda *dice: sum(dice) - min(dice)),
    "5d4kl2": ([D4] * 5, lambda *dice: sum(sorted(dice)[:2])),
    "2d20k1": ([range(1, 21)] * 2, max),
    "2d6 × 10 − d4 - 3": ([D6, D6, D4], lambda a, b, c: 10 * (a + b) - c - 3),
    "d6-3d4kh2x2": ([D6, D4, D4, D4], lambda a, *dice: a - 2 * (sum(dice) - min(dice))),
}


@pytest.mark.parametrize("expression", BY_HAND)
def test_odds_agree_with_brute_force(expression):
    faces, total = BY_HAND[expression]
    ways = Counter(total(*throw) for throw in product(*faces))
    expected = [(total, Fraction(ways[total], ways.total())) for total in sorted(ways)]
    assert list(odds(parse_dice(expression)).items()) == expected


@pytest.mark.parametrize("expression", BY_HAND)
def test_rolls_follow_the_odds(expression):
    dice, stream = parse_dice(expression), Stream(expression)
    rolls = Counter(dice.roll(stream) for _ in range(3000))
    chances = odds(dice)
    assert set(rolls) <= set(chances)
    assert all(abs(rolls[total] / 3000 - chance) < 0.03 for total, chance in chances.items())
