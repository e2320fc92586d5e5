"""Parts made from templates/ohe/, each with the rules, the odds and the ornaments to hand."""

from typing import Any

from kitgen.games.ohe import odds, ornament, rules
from kitgen.games.ohe.heroes import Hero
from kitgen.games.party import percent
from kitgen.press.documents import Part

STYLES = ("ohe/ohe.css",)
TOOLS = {"rules": rules, "odds": odds, "ornament": ornament, "percent": percent}


def part(name: str, **data: Any) -> Part:
    return Part(f"ohe/{name}.html", {**TOOLS, **data})


def hero_sheet(hero: Hero | None) -> Part:
    return part("hero-sheet", hero=hero)
