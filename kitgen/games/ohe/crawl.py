"""OHE as the hex crawl sees it. Whatever prints is imported late, so that this module stays light."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec

from kitgen.dice.stream import Stream
from kitgen.games.ohe import rules
from kitgen.games.ohe.adventurer import ATTRIBUTE_OF, Adventurer
from kitgen.games.ohe.heroes import Hero, roll_heroes
from kitgen.rolltables.library import bundled
from kitgen.systems.ruleset import RuleSet, SavedHero

if TYPE_CHECKING:
    from kitgen.press.documents import Part, PrintOptions


class OneHeroEngine:
    title = rules.TITLE
    credit = rules.CREDIT
    dice = tuple(f"d{sides}" for sides in (rules.DIE, *rules.DAMAGE_STEPS))
    styles: tuple[str, ...] = ("ohe/ohe.css",)
    abilities: dict[str, str] = dict(ATTRIBUTE_OF)

    def roll_heroes(self, stream: Stream, count: int) -> list[SavedHero]:
        return [msgspec.to_builtins(hero) for hero in roll_heroes(stream, count)]

    def talents(self, hero: SavedHero) -> dict[str, str]:
        """Traits that would need a referee. Tags have a daily use already, so serve only for want of those."""
        held, traits = {trait["name"] for trait in hero["traits"]}, dict[str, list[str]]()
        for row in bundled("ohe")["Openings"].rows:
            if row.text in held:
                traits.setdefault(row.cells["approach"], []).append(row.text)
        if traits:
            return {approach: " or ".join(names) for approach, names in traits.items()}
        tags = {tag["attribute"]: tag["name"] for tag in hero["tags"]}
        return {approach: tags[attribute] for approach, attribute in self.abilities.items() if attribute in tags}

    def primer(self) -> "Part":
        from kitgen.games.ohe.pages import part

        return part("primer")

    def hero_page(self, hero: SavedHero) -> "Part":
        from kitgen.games.ohe.pages import part

        return part("hero-page", hero=msgspec.convert(hero, Hero))

    def player_sheets(self, heroes: Sequence[SavedHero], options: "PrintOptions") -> "list[Part]":
        from kitgen.games.ohe.pages import hero_sheet

        return [*(hero_sheet(msgspec.convert(hero, Hero)) for hero in heroes), hero_sheet(None)]

    def adventurer(self, hero: SavedHero, stream: Stream) -> Adventurer:
        return Adventurer(msgspec.convert(hero, Hero), stream)


RULES: RuleSet = OneHeroEngine()
