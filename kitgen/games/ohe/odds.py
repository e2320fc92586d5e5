"""Exact chances of tests and of the oracle."""

from collections import defaultdict
from fractions import Fraction

from kitgen.games.ohe import rules


def at_most(number: int, edge: rules.Edge) -> Fraction:
    """The chance that the kept d20 shows this number or less."""
    once = Fraction(number, rules.DIE)
    return {"none": once, "advantage": 1 - (1 - once) ** 2, "disadvantage": once**2}[edge]


def success(attribute: int, difficulty: str = "Standard", edge: rules.Edge = "none") -> Fraction:
    return at_most(rules.target(attribute, difficulty), edge)


def answers(chance_dice: int, risk_dice: int) -> dict[str, Fraction]:
    """The chance of each answer, and of a `Twist`, which is also counted as its answer."""
    found: dict[str, Fraction] = defaultdict(Fraction)
    faces = range(1, rules.ORACLE_DIE + 1)
    for chance in faces:
        for risk in faces:
            share = _highest(chance, chance_dice) * _highest(risk, risk_dice)
            found[rules.oracle(chance, risk)] += share
            if chance == risk:
                found["Twist"] += share
    return dict(found)


def _highest(face: int, dice: int) -> Fraction:
    return Fraction(face**dice - (face - 1) ** dice, rules.ORACLE_DIE**dice)
