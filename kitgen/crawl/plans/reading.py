"""Reads in a room's name and text its build, what its plan is to draw, and the words to letter beside each thing."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from kitgen.crawl.model.marks import BOLD, PIECE, Mark, pieces
from kitgen.crawl.model.plans import Room
from kitgen.crawl.plans.props import MOST_PROPS, NOUNS, PROPS, prop_and_label
from kitgen.english import number_word

Build = Literal["plain", "narrow", "long", "round", "small", "great"]
MOST_BOLD = MOST_FOUND = 3
READ = ("creature", "dice", "term", "bold", "italic")
"""Marks whose words are read. The rest are names and sums, such as a person called Bell."""
SEVERAL, MANY = 4, 99
WORD = re.compile(r"\w+(?:['’-]\w+)*|[.,;:!?]")
OPENS, ENDS = re.compile(r"(?<![\w*-])"), re.compile(r"(?![\w*’'-])")
NUMBERS = {number_word(number): number for number in range(2, 13)} | {str(number): number for number in range(2, 10)}
NUMBERS |= {"dozen": 12, "pair": 2}
MULTITUDE = re.compile(r"\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty\b.*|hundreds?|thousands?|rows|ranks|\d\d+")
PLURAL = re.compile(
    r"(?<![su])(?<!len)s$|\b(people|\w*men|children|folk|dead|fey|sheep|cattle|oxen|living|faithful|gang)$"
)
BEFORE_A_THING = {"a", "an", "the", "its", "his", "her", "their", "one", "of", "with", "and", ".", ",", *NUMBERS}
NOT_THERE = {"no", "like", "as", "than", "without", "or"}
HOLDERS = {"table", "workbench", "cage", "desk", "chest", "pit", "pool", "fire", "tomb", "oven", "trough", "dais"}
"""One of these may be labelled with the many things that it holds."""
KINDS = {
    *("stone", "iron", "bronze", "brass", "copper", "gold", "silver", "glass", "clay", "wooden", "marble", "great"),
    *("black", "white", "red", "green", "broken", "cracked", "locked", "sealed", "empty", "dry", "rotten", "rusty"),
}
"""Adjectives that are worth their room in a label."""
NAMED: dict[Build, str] = {
    "narrow": "squeeze crawl crawlway crack cleft flue duct vent bypass throat bore earth overflow space gap",
    "long": "gallery walk passage corridor street avenue road way tunnel adit ramp incline nave ward ranks stair steps "
    "flight cloister alley slide race run spine trench ladders stacks racks queue",
    "round": "shaft well pit pool pond cistern dome ring kiln furnace wheel treadwheel basin jar sump plunge orrery "
    "observatory socket eddy crown lump pillar theatre nest cradle bath hollow windlass apse rotunda",
    "small": "closet cupboard niche nook cell locker hole box drawer cache hatch hut porch lodge office vestry bunk "
    "berth cot safe snug bolthole doorstep doormat step threshold post pantry cabin corner",
    "great": "hall cavern vault lake court chapel sanctuary harbour square ballroom refectory den temple",
}
BUILDS = {noun: build for build, nouns in NAMED.items() for noun in nouns.split()}
TIGHT = re.compile(r"\b(tight crawl|shoulder wide|narrow (cut|passage|tunnel)|(foot|two feet) (high|wide))\b", re.I)
CLAUSE_OPENS = re.compile(r"(^|[.,;:!?]”? |\b(and|where|while|but|[Hh]ere|is|sits|stands|lies) )$")
ELSEWHERE = re.compile(
    r"[’']| (was|had|has (been|gone|left)|will|would|may|never|once|pays|left|took|made|\w+[^e]ed)\b"
)
SECRET_WAY = re.compile(r"\b(crawlway|crawl|passage|tunnel|stair|steps|chute|shaft|dive|trench|flue|drain)\b", re.I)


class Feature(NamedTuple):
    prop: str
    label: str
    """Empty if the story gives none and the room has no word for it."""
    many: int


def words_in(text: str) -> list[str]:
    """In lower case, with its stops, and a full stop first."""
    prose = "".join(x if isinstance(x, str) else x.words if x.kind in READ else " . " for x in pieces(text))
    return WORD.findall(f". {prose}".lower())


def features_of(room: Room) -> tuple[Feature, ...]:
    """The chief thing first. A room that states no props has those that its text names."""
    return _features(room.name, room.text, tuple(room.props))


@lru_cache(maxsize=2000)
def _features(name: str, text: str, props: tuple[str, ...]) -> tuple[Feature, ...]:
    words = words_in(text) + words_in(name)
    named: dict[str, str] = {}
    for at, word in enumerate(words):
        if word in NOUNS and _is_a_thing(words[max(0, at - 2) : at], word):
            named.setdefault(NOUNS[word], f"{words[at - 1]} {word}" if words[at - 1] in KINDS else word)
    stated = dict(map(prop_and_label, props[:MOST_PROPS])) or dict.fromkeys(list(named)[:MOST_FOUND], "")
    labels = {prop: label or named.get(prop, "") for prop, label in stated.items() if prop in PROPS}
    return tuple(Feature(prop, label, _how_many(prop, label, words)) for prop, label in labels.items())


def _is_a_thing(before: list[str], noun: str) -> bool:
    """And not a verb, a likeness or something that is missing."""
    if noun == "well":
        return before[-1] in ("a", "the", ".", *KINDS)
    return NOT_THERE.isdisjoint(before) and any(word in BEFORE_A_THING or MULTITUDE.fullmatch(word) for word in before)


def _how_many(prop: str, label: str, words: list[str]) -> int:
    phrase = WORD.findall(label.lower().partition(" of ")[0]) or [prop]
    if (prop in HOLDERS and NOUNS.get(phrase[-1]) != prop) or (prop == "figures" and not label):
        return 1
    if not PLURAL.search(phrase[-1]):
        return 2 if PROPS[prop].habit == "strewn" and prop not in ("crystals", "roots", "bones", "ribs") else 1
    if not label:
        return min(SEVERAL - 1, PROPS[prop].most)
    at = next((at for at in range(len(words)) if words[at : at + len(phrase)] == phrase), 0)
    for word in reversed([*words[max(0, at - 3) : at], *phrase]):
        if word in NUMBERS or MULTITUDE.fullmatch(word):
            return min(NUMBERS.get(word, MANY), PROPS[prop].most)
        if not word[0].isalnum():
            break
    return min(max(SEVERAL, PROPS[prop].most // 2), PROPS[prop].most)


def build_of(room: Room) -> Build:
    """By the last noun of its name that tells, as in "Chain shaft" or "Hall of keys"."""
    words = WORD.findall(room.name.lower().partition(" of ")[0]) or [""]
    build = BUILDS.get(words[-1], "plain")
    if room.role == "heart":
        is_grand = build == "great" or any(PROPS[feature.prop].largest > 1.6 for feature in features_of(room)[:1])
        return "round" if build == "round" else "great" if is_grand or not room.props else "plain"
    if TIGHT.search(room.text):
        return "narrow"
    if words[0] in ("long", "great") and build != "round":
        return "long" if words[0] == "long" else "great"
    return "small" if build == "plain" and room.role == "secret" else build


def people_in(room: Room) -> list[str]:
    """The ids of those whom its text shows doing something there, and does not merely speak of."""
    parts = ["", *(piece for piece in pieces(room.text) if isinstance(piece, str) or piece.kind != "bold"), ""]
    return [
        mark.ref
        for before, mark, after in zip(parts, parts[1:], parts[2:], strict=False)
        if isinstance(mark, Mark) and mark.kind == "person"
        if CLAUSE_OPENS.search(str(before)) and not ELSEWHERE.match(str(after))
    ]


def secret_way_of(room: Room) -> str:
    """What a secret room's text calls the way through it, if anything."""
    return found[1].lower() if (found := SECRET_WAY.search(room.text)) else ""


def _places_of(label: str, text: str) -> Iterator[tuple[int, int]]:
    """Where it stands as whole words, in any case."""
    lower, start = text.replace("İ", "I").lower(), -1  # That letter alone would become two.
    while (start := lower.find(label.lower(), start + 1)) >= 0:
        if OPENS.match(text, start) and ENDS.match(text, end := start + len(label)):
            yield start, end


def with_features_bold(room: Room) -> str:
    """Its text, with the first few things that the plan labels in bold. Marks and other bold are left alone."""
    text = room.text
    for label in [feature.label for feature in features_of(room) if feature.label][:MOST_BOLD]:
        marks = [range(*mark.span()) for mark in PIECE.finditer(text)]
        for start, end in _places_of(label, text):
            if text.count(BOLD, 0, start) % 2 == 0 and not any(start in mark or end - 1 in mark for mark in marks):
                text = f"{text[:start]}{BOLD}{text[start:end]}{BOLD}{text[end:]}"
                break
    return text
