"""Reads in a settlement's own words what its plan is to show: its sights, its trade, and how it is built."""

import re
from typing import NamedTuple

from kitgen.crawl.model.marks import subject_of, words_of
from kitgen.crawl.model.places import Settlement
from kitgen.crawl.plans.props import MOST_SIGHTS, SIGHTS, prop_and_label
from kitgen.crawl.plans.reading import NOT_THERE, NUMBERS, PLURAL, words_in
from kitgen.english import plural

NAMED = {
    "gate": "gate barricade",
    "wall": "palisade rampart",
    "bridge": "bridge footbridge",
    "quay": "quay harbour wharf slipway waterfront landing pier",
    "temple": "temple shrine chapel church abbey",
    "keep": "keep castle fort manor",
    "tower": "tower beacon lighthouse clock",
    "hall": "hall barn granary brewhouse bakehouse school schoolroom warehouse guild",
    "mill": "mill",
    "hut": "hovel cottage smithy forge",
    "kilns": "kiln mound clamp dome",
    "yard": "yard",
    "fold": "paddock sheepfold",
    "garden": "garden orchard",
    "graveyard": "graveyard churchyard",
    "field": "field meadow racecourse",
    "green": "green common square",
    "gallows": "gallows gibbet",
    "well": "well cistern fountain",
    "pool": "pond pool spring",
    "pit": "pit quarry shaft",
    "statue": "statue idol",
    "boulder": "boulder cairn",
    "heap": "heap midden stack dune hillock",
    "bell": "bell",
    "fire": "campfire bonfire blaze",
    "cart": "cart wagon carriage caravan",
    "tents": "tent camp",
    "hives": "hive",
}
"""Each kind of sight, with the nouns for it."""
TRADES = {
    "fold": "mule horse wool sheep goat herd herding bull poultry meat hound watchdog pig truffle",
    "field": "wheat barley rye corn grain seed saffron flax linen ploughland garden fruit green herb mushroom",
    "quay": "fish fishing eel herring pearl seaweed leech oil eider",
    "kilns": "pot lime charcoal glass copperware ironwork tinware nail lock needle chain fire loaf",
    "vats": "beer dye leather leatherwork salt cheese candle felt",
    "rack": "weaving cloth broadcloth embroidery needlework rope bow harness blanket wig paper basketwork",
    "heap": "peat timber dung reed joinery straw plait",
    "hives": "honey",
    "cart": "wheel wheelwrighting carrying portering carrier road",
    "mill": "milling",
    "hall": "banking",
    "pit": "digging mine mining",
}
PREMISES = {"fold": "pens", "field": "fields", "quay": "quay", "kilns": "kilns", "vats": "vats", "rack": "workshop"}
PREMISES |= {"heap": "stacks", "hives": "hives", "cart": "yard", "mill": "yard", "pit": "works"}
PREMISES |= {"hall": "house", "hut": "house", "keep": "house", "garden": "garden"}
"""What the place of each kind of trade is called."""
KIND_OF, TRADE_OF = (
    {word: kind for kind, nouns in table.items() for noun in nouns.split() for word in (noun, plural(noun))}
    for table in (NAMED, TRADES)
)
ARTICLES = {"a", "an", "the", "its", "his", "her", "their", "one", "every", "each", "this"}
JOINING = {
    "of",
    "in",
    "on",
    "at",
    "by",
    "to",
    "and",
    "with",
    "from",
    "into",
    "under",
    "among",
    "are",
    "is",
    "has",
    "have",
}
VERBS = {"keep", "well", "green", "common", "square", "spring", "guild", "landing", "camp", "stack", "clamp"}
"""These are nouns only after an article, at the end of their phrase."""
AFTER_A_NOUN = {*JOINING, "stands", "with", "should", "lies", *".,;:"}
ON_STILTS = re.compile(r"stilt village|\b(houses?|huts?|town|village)\b[^.]* on (stilts|piles)", re.I)
WALLED = re.compile(r"stockade|\bwall (rings|surrounds)|\b(walled (town|village)|palisade)", re.I)


class Sight(NamedTuple):
    kind: str
    label: str


class Character(NamedTuple):
    sights: tuple[Sight, ...] = ()
    is_on_stilts: bool = False
    is_flooded: bool = False
    is_walled: bool = False
    """Even if it is a village."""
    has_gates: bool = True
    is_snowbound: bool = False


def character_of(town: Settlement) -> Character:
    """A stated sight is left out once the town's text no longer has its words."""
    said = words_of(f"{town.look} {town.trouble} {town.living}").lower()
    stated = [Sight(kind, label or kind) for kind, label in map(prop_and_label, town.sights[:MOST_SIGHTS])]
    chosen = [sight for sight in stated if sight.kind in SIGHTS and sight.label.lower() in said] or _read(town)
    seen = f"{town.picture}. {words_of(town.look)}"
    return Character(
        tuple(_as_a_place(sight, town.living) for sight in chosen),
        is_on_stilts=bool(ON_STILTS.search(seen)),
        is_flooded="flooded" in town.picture,
        is_walled=bool(WALLED.search(seen)),
        has_gates="no gate" not in seen,
        is_snowbound="snow" in town.picture,
    )


def _as_a_place(sight: Sight, living: str) -> Sight:
    """A legend lists "mule pens" and "banking house", and not the bare trade."""
    word, premises = sight.label.lower().rpartition(" ")[2], PREMISES.get(sight.kind, "yard")
    if word in KIND_OF:
        return sight
    if word in TRADE_OF:
        trade = next(noun for noun in TRADES[TRADE_OF[word]].split() if word in (noun, plural(noun)))
        return sight._replace(label=f"{trade} {premises}")
    is_trade = sight.label.lower() == words_of(subject_of(living)).lower().rstrip(".") and not PLURAL.search(word)
    return sight._replace(label=f"{sight.label} {premises}") if is_trade else sight


def _read(town: Settlement) -> list[Sight]:
    """What both its look and its trouble speak of matters most. Its trade comes last."""
    sights: dict[str, Sight] = {}
    look, trouble = _sights_in(town.look), _sights_in(town.trouble)
    in_both = [sight for sight in look if sight.kind in {other.kind for other in trouble}]
    for sight in (*in_both, *look[:2], *trouble[:1], *look[2:]):
        sights.setdefault(sight.kind, sight)
    chosen = list(sights.values())[: MOST_SIGHTS - 1]
    trade = _trade(town.living)
    return [*chosen, trade] if trade and not any(trade.label in sight.label for sight in chosen) else chosen


def inn_of(town: Settlement) -> str:
    return words_of(subject_of(town.inn)).rstrip(".:")


def _sights_in(text: str) -> list[Sight]:
    words, sights = [".", ".", *words_in(text), "."], []
    for at, word in enumerate(words):
        if (
            word not in KIND_OF
            or word in ("keeps", "springs")
            or words[at + 1] in KIND_OF
            or not NOT_THERE.isdisjoint(words[max(0, at - 3) : at])
        ):
            continue
        # Adjectives are known by standing between an article and the noun.
        opens = next((n for n in (1, 2, 3) if words[at - n] in ARTICLES or not words[at - n].isalnum()), 0)
        before = words[at + 1 - opens : at] if opens else []
        is_phrase = bool(opens) and JOINING.isdisjoint(before) and not any(each.endswith("s") for each in before)
        if word in VERBS and not (is_phrase and words[at - opens] in ARTICLES and words[at + 1] in AFTER_A_NOUN):
            continue
        is_described = is_phrase and (words[at - opens] in ARTICLES or len(before) == 1)
        before = [each for each in before if is_described and each not in NUMBERS]
        sights.append(Sight(KIND_OF[word], " ".join([*before, word])))
    return sights


def _trade(living: str) -> Sight | None:
    """By its heading, or the first clause of a living that has none."""
    heading = words_in(subject_of(living) or living)
    heading = heading[1 : next((at for at, word in enumerate(heading) if at and not word[0].isalnum()), None)]
    heading = heading[bool(heading) and heading[0] in ARTICLES :]
    word = next((word for word in heading if word in TRADE_OF or word in KIND_OF), "")
    if not word:
        return None
    return Sight(
        TRADE_OF.get(word) or KIND_OF[word], " ".join(heading) if word == heading[-1] and len(heading) < 4 else word
    )
