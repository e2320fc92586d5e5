"""Dice notation: `2d6+1`, `d%`, `d66`, `4d6kh3`, `2d6x10`."""

import re
from dataclasses import dataclass

from kitgen.dice.stream import Stream
from kitgen.errors import KitgenError

D6_FACES = "⚀⚁⚂⚃⚄⚅"
MOST_DICE = 1000
MOST_SIDES = 1_000_000
LONGEST_EXPRESSION = 200
TERM = re.compile(r"([+-]?)(?:(\d*)d(\d+|%)(?:k([hl]?)(\d+))?|(\d+))(?:[x×*](\d+))?", re.ASCII)


@dataclass(frozen=True)
class Pool:
    """Like dice, of which the highest or lowest `keep` are added up and multiplied by `factor`."""

    count: int
    sides: int
    keep: int
    keep_lowest: bool = False
    factor: int = 1

    @property
    def faces(self) -> range | list[int]:
        """What one die can show. A d66 is two d6, read as tens and ones."""
        if self.sides == 66:
            return [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
        return range(1, self.sides + 1)

    def kept(self, shown: list[int]) -> list[int]:
        return sorted(shown, reverse=not self.keep_lowest)[: self.keep]

    def total(self, shown: list[int]) -> int:
        return self.factor * sum(self.kept(shown))


@dataclass(frozen=True)
class Dice:
    pools: tuple[Pool, ...]
    bonus: int = 0

    def throw(self, stream: Stream) -> list[list[int]]:
        """What each die shows, pool by pool."""
        return [[stream.pick(pool.faces) for _ in range(pool.count)] for pool in self.pools]

    def total(self, thrown: list[list[int]]) -> int:
        return self.bonus + sum(pool.total(shown) for pool, shown in zip(self.pools, thrown, strict=True))

    def roll(self, stream: Stream) -> int:
        return self.total(self.throw(stream))


def looks_like_dice(text: str) -> bool:
    return bool(re.fullmatch(r"\d*d[\d%][\d%dkhlx×*+\- ]*", text.strip(), re.I | re.ASCII))


def parse_dice(expression: str) -> Dice:
    if len(expression) > LONGEST_EXPRESSION:
        raise KitgenError(f"That dice expression is too long: the limit is {LONGEST_EXPRESSION} characters.")
    text = re.sub(r"\s*([+\-x×*])\s*", r"\1", expression.strip().lower().replace("−", "-"))
    pools, bonus = [], 0
    for part in re.split(r"(?<=.)(?=[+-])", text):
        term = TERM.fullmatch(part)
        if not term:
            raise KitgenError(f"Cannot read the dice {expression!r}. Write them like 2d6+1, d%, d66 or 4d6kh3.")
        sign, count, sides, end, keep, number, times = term.groups()
        factor = int(times or 1) * (-1 if sign == "-" else 1)
        if number:
            bonus += factor * int(number)
        else:
            dice = int(count or 1)
            pools.append(Pool(dice, 100 if sides == "%" else int(sides), int(keep or dice), end == "l", factor))
    if sum(pool.count for pool in pools) > MOST_DICE or any(pool.sides > MOST_SIDES for pool in pools):
        raise KitgenError(f"{expression!r} is too big: the limit is {MOST_DICE:,} dice of {MOST_SIDES:,} sides.")
    if not all(pool.sides and 1 <= pool.keep <= pool.count for pool in pools):
        raise KitgenError(f"{expression!r} cannot be rolled: dice need sides, and you keep from one to all of them.")
    return Dice(tuple(pools), bonus)
