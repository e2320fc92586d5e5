"""A writer's fixed phrases become marks as a story is dealt, so that nothing has to search prose afterwards."""

import re
from collections.abc import Iterable

from kitgen.crawl.model.marks import Mark, literal, pieces
from kitgen.crawl.stories.story import STRESS
from kitgen.crawl.stories.words import TEST
from kitgen.english import NUMBER_WORDS, plural
from kitgen.systems.ruleset import HARMS

DICE = r"[1-9]d[1-9]\d?(?:[+x]\d{1,3})?"
PHRASE = re.compile(
    rf"\b(?:(?:an? )?{TEST}|(?P<harm>{'|'.join(HARMS)}) harm"
    rf"|(?<![\d,.])(?P<price>{DICE}|\d{{1,3}}(?:,\d{{3}})+|\d{{1,6}}) silver|(?P<dice>{DICE}))\b",
    re.I,
)
LASTING = ("for", "in", "after", "lose", "loses", "take", "takes", "need", "needs")
"""After other words "a round" may be a rate, as in "twice a round"."""
A_ROUND = re.compile(
    f"(?:{'|'.join(f'(?<= {word} )' for word in LASTING)})" r"a round\b(?! (?!(?:to|and|or|of|at|in|unless|later)\b))"
)
SURE_TERM = re.compile(
    r"\b(?:(?:light|heavy) healing|morale check|armour as (?:leather|mail|plate)"
    r"|(?:with |(?<=\b[Hh]as )|(?<=\b[Hh]ave )|(?<=\b[Gg]ive )|(?<=\b[Gg]ives ))(?:dis)?advantage)\b"
)
"""The terms that are rules wherever they stand."""
WANTS = re.compile(r"\bwants\b")


def _phrase(match: re.Match[str]) -> Mark:
    if match[1]:
        return Mark(match[3].lower(), match[1].lower(), match[2].capitalize(), match[0])
    kind = match.lastgroup or ""
    return Mark(kind, match[kind].lower().replace(",", ""), words=match[0])


def marked(prose: str) -> str:
    """Plain prose as marked text."""
    return _marking(PHRASE.sub(lambda match: str(_phrase(match)), literal(prose)), SURE_TERM, "term")


def _marking(text: str, pattern: re.Pattern[str], kind: str, ref: str = "", count: int = 0) -> str:
    """Marks what matches in the plain runs of marked text."""
    if not pattern.search(text):
        return text
    return "".join(
        pattern.sub(lambda match: str(Mark(kind, ref or match[0], words=match[0])), literal(piece), count)
        if isinstance(piece, str)
        else str(piece)
        for piece in pieces(text)
    )


def with_terms(text: str) -> str:
    """For a power or an item's rule. Elsewhere "a round" may be one of drinks."""
    return _marking(text, A_ROUND, "term")


def with_wants(text: str) -> str:
    return _marking(text, WANTS, "cue", count=1)


def _noun(name: str) -> str:
    """What prose calls a creature for short: a boat raider is a raider, and a hornet swarm is hornets."""
    return name.removesuffix(" swarm").split()[-1]


def is_named(prose: str, name: str) -> bool:
    noun = _noun(name)
    return bool(re.search(rf"\b(?:{re.escape(noun)}|{re.escape(plural(noun))})\b", prose, re.I))


def number_met(prose: str, name: str) -> str:
    """How many of that creature the prose brings on, such as `2d4` or `3`, if it says."""
    noun, words = _noun(name), NUMBER_WORDS[2:13]
    several = rf"\b({DICE}|{'|'.join(words)})\]? (?:(?!of |and )[\w-]+ )?{re.escape(plural(noun))}\b"
    if found := re.search(several, prose := prose.replace(STRESS, ""), re.I):
        return str(NUMBER_WORDS.index(count)) if (count := found[1].lower()) in words else count
    is_alone = re.search(rf"\b(?:an?|the) (?:[\w-]+ )?{re.escape(noun)}\b", prose, re.I)
    return "1" if is_alone and plural(noun).lower() not in prose.lower() else ""


def with_creatures(text: str, names: Iterable[tuple[str, str]]) -> str:
    """`names` has the name and id of each creature that the text may speak of."""
    for name, id in names:
        if name.casefold()[:-3] in text.casefold():
            pattern = re.compile(rf"\b(?:{re.escape(plural(name))}|{re.escape(name)})\b", re.I)
            text = _marking(text, pattern, "creature", id, count=1)
    return text
