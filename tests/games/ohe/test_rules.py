from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from kitgen.games.ohe import odds, rules
from kitgen.games.party import percent


@pytest.mark.parametrize(("difficulty", "penalty"), [("Standard", 0), ("Difficult", 2), ("Severe", 4)])
@pytest.mark.parametrize("edge", rules.EDGES)
def test_chances_agree_with_every_roll(difficulty, penalty, edge):
    kept = [rules.kept(first, second, edge) for first, second in product(range(1, 21), repeat=2)]
    for attribute in range(1, 25):
        wins = sum(roll == 1 or (roll != 20 and roll <= attribute - penalty) for roll in kept)
        assert odds.success(attribute, difficulty, edge) == Fraction(wins, 400)


def test_check_values():
    assert [percent(odds.success(12, edge=edge)) for edge in rules.EDGES] == ["60%", "84%", "36%"]
    assert percent(odds.success(3, "Severe")) == "5%"
    assert rules.net_edge(advantage=True, disadvantage=True) == "none"


@pytest.mark.parametrize(("chance_dice", "risk_dice"), list(product((1, 2), repeat=2)))
def test_oracle_odds_agree_with_every_roll(chance_dice, risk_dice):
    throws, seen = list(product(range(1, 7), repeat=chance_dice + risk_dice)), Counter()
    for throw in throws:
        chance, risk = max(throw[:chance_dice]), max(throw[chance_dice:])
        if chance == risk:
            seen.update(["Yes, but", "Twist"])
        elif chance > risk:
            seen["Yes, and" if chance >= 4 else "Yes, but"] += 1
        else:
            seen["No, and" if risk >= 4 else "No, but"] += 1
    assert odds.answers(chance_dice, risk_dice) == {name: Fraction(n, len(throws)) for name, n in seen.items()}
