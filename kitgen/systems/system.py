"""A game's conversions: what a crawl's tests, harm, money and creatures are in its numbers, as plain text.

`level` is the party's, from 1 to 10, and `tier` is the distance from home, from 0 to 3.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import msgpack

from kitgen.systems import rules_file
from kitgen.systems.cells import Value, worked
from kitgen.systems.creatures import Creature
from kitgen.systems.foes import cued, place_facts, work_out
from kitgen.systems.names import SYSTEMS

__all__ = ["SYSTEMS", "System", "load_system", "read_system_file"]
SMALL_CHANGE_BELOW = 5
"""In the main coin. Dearer things are priced in whole coins."""
RISK = re.compile(r"\b(?:fail\w*|miss|mistake|slip|or|unless|against|passing|avoids?|prevents?)\b|;|\(\)", re.I)
"""Signs that failing a test has a cost: a word, a further clause, or brackets round the test of a choice."""
ROLLS = re.compile(
    r"\b(?:(?P<attack>attack|fight|strik|struck|hit|blow|blade|sho[ot]|sl[ui]ng|aim|arrow|charg|rush|leap|spring|throw)"
    r"|sav(?:e|ing)|check|test|acts?\b)",
    re.I,
)
"""Words for what is being rolled. The last before a term is the one that it bears on."""


def _rounded(amount: int) -> int:
    """To two figures, and to a 5 or a 0 above twenty."""
    unit: int = 1 if amount <= 20 else max(5, 10 ** (len(str(amount)) - 2))
    return (amount + unit // 2) // unit * unit


class System:
    def __init__(self, name: str, data: dict[str, Any]) -> None:
        self.name, self._data, self._money = name, data, data["money"]
        self.title: str = data["title"]
        self.credit: str = data["credit"]
        self.coin: str = self._money["coin"]
        self.procedures: list[tuple[str, str]] = [each for each in data["procedures"].items() if each[1]]
        self.price_list: dict[str, str] = dict(data["prices"])
        self.terms: dict[str, str] = {phrase: self.term(phrase, 1) for phrase in data["terms"]}
        """At level 1."""
        self._stat_lines: dict[bytes, str] = {}

    def _words(self, cell: Any, level: int, tier: int = 0, **more: Value) -> str:
        return str(worked(cell, place_facts(level, tier) | more))

    def _roll(self, kind: str, grade: str, approach: str, level: int, about: str) -> str:
        rolls = self._data[kind]
        skills = rolls.get("skills", {}).get(approach, {})
        skill = cued(skills, about) or next(iter(skills), "")
        risk = int(bool(RISK.search(about)))
        cell = rolls.get(f"{grade} {approach}", rolls[approach])
        return self._words(cell, level, grade=self._words(rolls[grade], level), skill=skill, risk=risk)

    def test(self, grade: str, approach: str, level: int, about: str = "") -> str:
        """What stands for "hard Agility test", with no article. `about`, the words around it, picks the skill."""
        return self._roll("test", grade, approach, level, about)

    def save(self, grade: str, approach: str, level: int, about: str = "") -> str:
        """As `test`, for resisting something."""
        return self._roll("save", grade, approach, level, about)

    def discovery(self, grade: str, level: int) -> str:
        return self._words(self._data["discovery"][grade], level)

    def harm(self, harm: str, level: int, tier: int) -> str:
        return self._words(self._data["harm"][harm], level, tier)

    def term(self, phrase: str, level: int, before: str = "") -> str:
        """`before` is its sentence so far, which shows whether it bears on an attack."""
        rolls = ROLLS.findall(before)
        return self._words(self._data["terms"][phrase], level, attack=int(bool(rolls and rolls[-1])))

    def levels(self, level: int, tier: int) -> str:
        """Whom a place suits, such as "levels 2–4", or a word of danger in a game with no levels."""
        danger = level + tier
        return self._words(self._data["levels"], level, tier, low=max(1, danger - 1), high=danger + 1)

    def price(self, silver: int | str) -> str:
        """An everyday price, which is the same at every level. Words are dice, such as "3d10"."""
        rate, small, change = (self._money[key] for key in ("price", "small_coin", "small_in_coin"))
        if isinstance(silver, str) and not silver.strip().isdecimal():
            times, coin = (rate, small) if rate % change else (rate // change, self.coin)
            dice = silver if times == 1 or silver.isalnum() else f"({silver})"
            return f"{dice}{f' × {times}' * (times != 1)} {coin}"
        amount = int(silver) * rate
        if amount % change and amount < SMALL_CHANGE_BELOW * change:
            return f"{amount} {small}"
        return f"{(amount + change // 2) // change:,} {self.coin}"

    def supply(self, item: str, silver: int, usual: int) -> str:
        """The game's own price, raised or lowered as `silver` is from the `usual` silver."""
        listed = self.price_list.get(item, "")
        if listed and silver == usual:
            return listed
        if usual and (price := re.fullmatch(r"([0-9]{1,9})( \D+)", listed)):
            return f"{max(1, (int(price[1]) * silver + usual // 2) // usual)}{price[2]}"
        return self.price(silver)

    def treasure_value(self, silver: int, level: int, tier: int) -> int:
        """In the main coin. A game that takes silver as it is keeps the exact sum."""
        percent = int(worked(self._money["treasure"], place_facts(level, tier)))
        return silver if percent == 100 or not silver else _rounded(max(1, (silver * percent + 50) // 100))

    def treasure(self, silver: int, level: int, tier: int) -> str:
        return f"{self.treasure_value(silver, level, tier):,} {self.coin}"

    def stats(self, creature: Creature, level: int) -> dict[str, Value]:
        """Every number and word that the game works out, by the names in its file."""
        return work_out(self._data["foes"], self._data["weapons"], creature, level)

    def stat_line(self, creature: Creature, level: int) -> str:
        """Without the name, habit or power, and with no full stop at the end."""
        if (key := msgpack.encode((creature, level))) not in self._stat_lines:
            self._stat_lines[key] = str(worked(self._data["foes"]["line"], self.stats(creature, level)))
        return self._stat_lines[key]

    def number_and_line(self, creature: Creature, level: int) -> tuple[str, str]:
        """The number appearing, if the game gives it as `group`, and the stat line without that."""
        stats, line = self.stats(creature, level), self._data["foes"]["line"]
        number = str(stats["appearing"])
        if "{group}" in str(line) and number in str(stats.get("group")):
            return number, str(worked(line, {**stats, "group": ""}))
        return "", str(worked(line, stats))


@lru_cache(maxsize=16)
def load_system(name: str, text: str = "") -> System:
    """A bundled game by its name, or a user's from the text of its file."""
    return System(name, rules_file.checked(text, name) if text else rules_file.bundled(name))


def read_system_file(path: Path) -> str:
    """The text of a user's rules file, which `load_system` is sure to accept."""
    from kitgen.rolltables.readers.decoding import read_text

    text = read_text(path)
    rules_file.checked(text, str(path))
    return text
