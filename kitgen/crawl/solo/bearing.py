"""Which of a place's ways make sense after which answer, judged by the words that they share."""

import re
from itertools import permutations
from typing import NamedTuple

from kitgen.crawl.model.marks import marks_in, words_of
from kitgen.crawl.model.places import Way

SMALL_WORDS = (
    "a|an|and|as|at|away|back|by|down|for|from|he|her|him|himself|his|in|into|is|it|its|of|off|on|out|over|she|that"
    "|the|their|them|they|through|to|under|up|what|who|with|you|your|yourself"
)
WORD = rf"\b(?!(?:{SMALL_WORDS})\b)[a-z]{{3,}}"
KNOWN_THING = re.compile(rf"\b(?:the|his|her|their|its|both) ({WORD}(?:(?:’s|’|)[ -]{WORD})?)")
"""What a deed speaks of as if the reader had met it."""
STEM = 4


class Bearing(NamedTuple):
    helper: int
    """The answer that makes the way easier."""
    is_plain: bool
    """Whether it can be understood from the symptom alone."""


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:STEM] for word in re.findall(WORD, words_of(text).casefold())}


def _things(deed: str) -> set[str]:
    names = [mark.words for mark in marks_in(deed, "person", "creature", "item")]
    return _stems(" ".join([*KNOWN_THING.findall(words_of(deed).casefold()), *names]))


def bearings(symptom: str, answers: list[str], ways: list[Way]) -> list[Bearing]:
    """One for each way, each with its own answer. There are none if some way would then name what another tells."""
    if not 1 < len(answers) == len(ways) <= 2:
        return []
    seen, told = _stems(symptom), [_stems(answer) for answer in answers]
    news = set().union(*told) - seen

    def fit(helpers: tuple[int, ...]) -> int:
        return sum(
            3 * len(_stems(way.deed) & told[helper] & news) + len(_stems(f"{way.deed} {way.success}") & told[helper])
            for way, helper in zip(ways, helpers, strict=True)
        )

    sound = [
        helpers
        for helpers in permutations(range(len(answers)))
        if all(_things(way.deed) & news <= told[helper] for way, helper in zip(ways, helpers, strict=True))
    ]
    return [
        Bearing(helper, bool(things := _things(way.deed)) and things <= seen and not _stems(way.deed) & news)
        for way, helper in zip(ways, max(sound, key=fit, default=()), strict=False)
    ]
