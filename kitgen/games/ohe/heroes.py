"""Rolling heroes. A hero holds all its own text, so printing one reads no table."""

from msgspec import Struct

from kitgen.dice.stream import Stream
from kitgen.english import curled
from kitgen.games.ohe import rules
from kitgen.rolltables.decks import Dealer
from kitgen.rolltables.library import bundled
from kitgen.rolltables.model import Row, holds
from kitgen.rolltables.names import style

NAME_STYLES = {"Human": "lowland", "Dwarf": "northern", "Elf": "highland", "Tiefling": "dune"}
TRAIT_TABLES = ("Ancestry traits", "Fighting traits", "Knacks")
ODDMENTS = 2


class Tag(Struct):
    name: str
    attribute: str


class Trait(Struct):
    name: str
    text: str
    daily: bool
    effect: str
    """What `Adventurer` does with it, if anything."""
    amount: int


class Spell(Struct):
    name: str
    cost: int
    text: str
    die: int
    """0 unless it is an attack."""


class Hero(Struct):
    name: str
    ancestry: str
    calling: str
    level: int
    attributes: dict[str, int]
    hp: int
    mp: int
    weapon: str
    weapon_attribute: str
    weapon_die: int
    tags: list[Tag]
    traits: list[Trait]
    spells: list[Spell]
    gear: list[str]
    past: str


def read_trait(row: Row) -> Trait:
    cells = row.cells
    text = curled(row.text.replace("[amount]", cells["amount"]))
    return Trait(curled(cells["name"]), text, bool(cells["daily"]), cells["effect"], int(cells["amount"] or 0))


def read_spell(row: Row) -> Spell:
    cells = row.cells
    text = curled(row.text.replace("[die]", f"d{cells['die']}"))
    return Spell(curled(cells["name"]), int(cells["cost"]), text, int(cells["die"] or 0))


def roll_heroes(stream: Stream, count: int, level: int = 1) -> list[Hero]:
    """Classes and ancestries take turns, and no row is dealt twice until its table runs out."""
    dealer = Dealer(stream.fork("rows"))
    callings, ancestries = stream.shuffled(rules.CLASSES), stream.shuffled(rules.ANCESTRIES)
    return [
        _roll_hero(stream.fork(n), dealer, callings[n % len(callings)], ancestries[n % len(ancestries)], level)
        for n in range(count)
    ]


def _roll_hero(stream: Stream, dealer: Dealer, calling: str, ancestry: str, level: int) -> Hero:
    conditions = frozenset({calling.casefold(), ancestry.casefold()})
    held: set[str] = set()

    def deal(title: str) -> Row:
        row = dealer.deal((row for row in bundled("ohe")[title].rows if holds(row.when, conditions)), held)
        held.add(row.id)
        return row

    weapon, mp = deal("Weapons"), rules.max_mp(calling, level)
    prime = rules.CASTING if mp else weapon.cells["attribute"]
    order = [prime, *stream.shuffled(name for name in rules.ATTRIBUTES if name != prime)]
    scores = dict(zip(order, rules.SCORES, strict=True))
    tagged = stream.shuffled(rules.ATTRIBUTES)[: rules.TAGS + rules.reached(rules.TAG_LEVELS, level)]
    spells = ["Attack spells"] + ["Spells"] * (rules.SPELLS - 1 + rules.reached(rules.MASTERY_LEVELS, level))
    first = style(NAME_STYLES[ancestry], stream.pick(("women", "men"))).name(stream.fork("name"))
    return Hero(
        name=f"{first} {dealer.deal(bundled('names')['Bynames'].rows).text}",
        ancestry=ancestry,
        calling=calling,
        level=level,
        attributes={name: scores[name] for name in rules.ATTRIBUTES},
        hp=rules.max_hp(calling, scores["Constitution"], level),
        mp=mp,
        weapon=curled(weapon.text),
        weapon_attribute=weapon.cells["attribute"],
        weapon_die=rules.weapon_die(calling, level),
        tags=[Tag(curled(deal(f"{name} tags").text), name) for name in tagged],
        traits=[read_trait(deal(title)) for title in TRAIT_TABLES],
        spells=[read_spell(deal(title)) for title in spells] if mp else [],
        gear=[curled(deal("Oddments").text) for _ in range(ODDMENTS)],
        past=curled(deal("Pasts").text),
    )
