"""Names from letter pairs: each letter is drawn by how often it follows the last in a text."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise

from kitgen.dice.stream import Stream
from kitgen.errors import KitgenError, unknown
from kitgen.rolltables.library import bundled

EDGE = " "
SHORTEST, LONGEST = 4, 8
STRICT_TRIES, ALL_TRIES = 150, 3000


def _triples(word: str) -> set[str]:
    padded = EDGE + word + EDGE
    return {padded[start : start + 3] for start in range(len(word))}


class LetterPairs:
    def __init__(self, words: Iterable[str]) -> None:
        counts = Counter(words)
        self.words = set(counts)
        self._triples = {triple for word in counts for triple in _triples(word)}
        followers: dict[str, Counter[str]] = defaultdict(Counter)
        for word, count in counts.items():
            for letter, following in pairwise(EDGE + word + EDGE):
                followers[letter][following] += count
        self._followers = {letter: (list(seen), list(seen.values())) for letter, seen in followers.items()}

    def after(self, letter: str, stream: Stream) -> str:
        return stream.weighted(*self._followers[letter])

    def name(self, stream: Stream, accept: Callable[[str], bool] = lambda name: True) -> str:
        """A name that is easy to say, not rude, and passes `accept`."""
        for attempt in range(ALL_TRIES):
            word = self._word(stream, strict=attempt < STRICT_TRIES)
            if word and not is_refused(word) and accept(word.capitalize()):
                return word.capitalize()
        raise KitgenError("These letter pairs have run out of new names. Give a longer text, or ask for fewer names.")

    def _word(self, stream: Stream, strict: bool) -> str | None:
        """Pairs alone give words like "strlla", so a strict word keeps to runs of three that the text has."""
        word = EDGE
        for _ in range(4 * LONGEST):
            letter = self.after(word[-1], stream)
            if strict and len(word) > 1 and word[-2:] + letter not in self._triples:
                continue
            if letter != EDGE:
                word += letter
            elif len(word) > SHORTEST:
                return word[1:] if len(word) <= LONGEST + 1 and not re.search(r"(.)\1\1|(..+)\2", word) else None
        return None


@cache
def _refused() -> tuple[re.Pattern[str], set[str]]:
    parts, words = (bundled("names")[title].rows[0].text.split() for title in ("Refused parts", "Refused words"))
    return re.compile("|".join(parts)), set(words)


def is_refused(word: str) -> bool:
    parts, words = _refused()
    return word in words or bool(parts.search(word))


@cache
def style_words() -> dict[str, dict[str, list[str]]]:
    """Each bundled style's word lists: `women`, `men` and `places`."""
    return {
        table.id.partition(": ")[2]: {use: texts[0].split() for use, texts in table.fields.items()}
        for table in bundled("names").stories("Style")
    }


@cache
def style(name: str, *uses: str) -> LetterPairs:
    """The letter pairs of a bundled style, from those of its lists or from all."""
    if name not in style_words():
        raise unknown("name style", name, style_words())
    lists = style_words()[name]
    return LetterPairs(word for use in uses or lists for word in lists[use])
