"""The decks: references, the prices of Defeat, spells and foes."""

from collections.abc import Iterable
from typing import Any

from kitgen.english import curled
from kitgen.games.ohe import ornament, rules
from kitgen.games.ohe.heroes import Spell, read_spell
from kitgen.games.ohe.pages import TOOLS
from kitgen.press.cards import Deck
from kitgen.rolltables.library import bundled

REFERENCES = ("oracle", "twists", "oracle odds", "odds", "fights")


def all_spells() -> list[Spell]:
    return [read_spell(row) for title in ("Attack spells", "Spells") for row in bundled("ohe")[title].rows]


def printed_rows(title: str) -> list[dict[str, str]]:
    return [{column: curled(text) for column, text in row.cells.items()} for row in bundled("ohe")[title].rows]


def decks(level: int, colour: bool) -> list[Deck]:
    def deck(name: str, cards: Iterable[dict[str, Any]]) -> Deck:
        faces = [{**TOOLS, **card} for card in cards]
        return Deck(name, f"ohe/cards/{name.lower()}.html", faces, ornament.emblem(colour), ornament.ACCENT)

    foes = [{"foe": foe, "numbers": rules.foe_at(foe["rank"], level), "level": level} for foe in printed_rows("Foes")]
    return [
        deck("Reference", ({"topic": topic, "twists": printed_rows("Twists")} for topic in REFERENCES)),
        deck("Defeat", ({"price": price} for price in printed_rows("Prices"))),
        deck("Spell", ({"spell": spell} for spell in all_spells())),
        deck("Foe", [*foes, {"foe": None}]),
    ]
