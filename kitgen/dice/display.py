"""Rolls and odds as lines of text."""

from collections import Counter
from fractions import Fraction

from kitgen.dice.notation import D6_FACES, Dice, Pool
from kitgen.dice.odds import ways_to_roll

LONGEST_BAR = 30


def _die(pool: Pool, shown: int, has_faces: bool) -> str:
    if has_faces and pool.sides in (6, 66):
        return " ".join(D6_FACES[int(digit) - 1] for digit in str(shown))
    return f"[{shown}]"


def throw_line(dice: Dice, thrown: list[list[int]], has_faces: bool) -> str:
    """`⚂ ⚄ (⚀) + 1 = 9`, with the dice that are not kept in round brackets."""
    terms = []
    for pool, shown in zip(dice.pools, thrown, strict=True):
        kept, words = Counter(pool.kept(shown)), ["-" if pool.factor < 0 else "+"]
        for number in shown:
            kept[number] -= 1
            die = _die(pool, number, has_faces)
            words.append(die if kept[number] >= 0 else f"({die.strip('[]')})")
        terms += words if abs(pool.factor) == 1 else [*words, f"x {abs(pool.factor)}"]
    if dice.bonus:
        terms += ["-" if dice.bonus < 0 else "+", str(abs(dice.bonus))]
    return f"{' '.join(terms).removeprefix('+ ')} = {dice.total(thrown)}"


def _decimal(number: Fraction) -> str:
    whole, hundredths = divmod(int(abs(number) * 100 + Fraction(1, 2)), 100)
    return f"{'-' * (number < 0)}{whole}.{hundredths:02}"


def _percent(ways: int, outcomes: int) -> str:
    """Only a certainty shows as 100%, and nothing possible as 0%."""
    text = _decimal(Fraction(100 * ways, outcomes))
    return {"0.00": "<0.01", "100.00": text if ways == outcomes else ">99.99"}.get(text, text) + "%"


def odds_lines(dice: Dice) -> list[str]:
    """A table of every total, with a bar for its chance."""
    ways = ways_to_roll(dice)
    outcomes = at_least = sum(ways.values())
    rows, most = [("Total", "Ways", "Chance", "At least", "")], max(ways.values())
    for total, count in ways.items():
        bar = "#" * ((LONGEST_BAR * count + most // 2) // most)
        rows.append((str(total), str(count), _percent(count, outcomes), _percent(at_least, outcomes), bar))
        at_least -= count
    widths = [max(len(row[column]) for row in rows) for column in range(4)] + [0]
    average = Fraction(sum(total * count for total, count in ways.items()), outcomes)
    lines = ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
    return [*lines, f"Out of {outcomes} ways. The average is {_decimal(average)}."]
