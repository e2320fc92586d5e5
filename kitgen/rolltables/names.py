"""Names from letter pairs: each letter is drawn by how often it follows the last in a text."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from itertools import accumulate

from kitgen.dice.stream import Stream
from kitgen.errors import KitgenError, unknown
from kitgen.rolltables.library import bundled

EDGE = " "
LENGTHS = range(5, 10)
STRICT_TRIES, ALL_TRIES = 120, 3000
OWN_WEIGHT = 6
"""How much more a list's own words count than those of its kin."""
SOUNDS = re.compile(r" ?(?:[aeiou]+|[^aeiou ]+) ?")
"""A run of vowels or of consonants, with the edge of the word if it is there."""
VOWELS = re.compile(r"[aeiou]+|(?<=[^aeiou])y")
STUTTER = re.compile(r"(.)\1\1|(..+)\2|(...).*\3|(.)(?:.*\4){3}")

Followers = dict[str, tuple[list[str], list[int]]]
"""For some letters, those that may come next and their running weights."""


def _runs(words: Mapping[str, int], length: int) -> Counter[str]:
    runs: Counter[str] = Counter()
    for word, count in words.items():
        padded = EDGE * (length - 1) + word + EDGE
        for start in range(len(word) + 1):
            runs[padded[start : start + length]] += count
    return runs


def _followers(weights: Mapping[str, int]) -> Followers:
    runs = defaultdict(list)
    for run in weights:
        runs[run[:-1]].append(run)
    return {
        start: ([run[-1] for run in found], list(accumulate(weights[run] for run in found)))
        for start, found in runs.items()
    }


def _walk(followers: Followers, memory: int, longest: int, stream: Stream) -> str:
    """Draw letters until the word ends, or is one too long."""
    word = EDGE * memory
    for _ in range(longest + 1):
        letters, weights = followers[word[-memory:]]
        letter = letters[bisect(weights, stream.below(weights[-1]))]
        if letter == EDGE:
            break
        word += letter
    return word[memory:]


class LetterPairs:
    def __init__(self, words: Iterable[str], kin: Iterable[str] = (), lengths: range = LENGTHS) -> None:
        """Names end as `words` do. `kin` are words in the same style, which lend more beginnings and middles."""
        self._counts, self._lengths = Counter(words), lengths
        self._words = dict.fromkeys(kin, 1) | dict.fromkeys(self._counts, OWN_WEIGHT)
        self._endings = {word[-3:] for word in self._counts}
        self._sounds = {sound for word in self._counts for sound in SOUNDS.findall(EDGE + word + EDGE)}

    @cached_property
    def _pairs(self) -> Followers:
        return _followers(_runs(self._words, 2))

    @cached_property
    def _triples(self) -> Followers:
        return _followers(_runs(self._words, 3))

    def name(self, stream: Stream, accept: Callable[[str], bool] = lambda name: True) -> str:
        """A name that is easy to say, not rude, not one of the words learnt from, and passes `accept`."""
        # Pairs alone give words like "strlla", so names keep to the text's runs of three for as long as they last.
        for attempt in range(ALL_TRIES):
            is_strict = attempt < STRICT_TRIES
            word = _walk(self._triples if is_strict else self._pairs, 1 + is_strict, self._lengths[-1], stream)
            if self._is_good(word) and accept(word.capitalize()):
                return word.capitalize()
        raise KitgenError("These letter pairs have run out of new names. Give a longer text, or ask for fewer names.")

    def names(self, count: int, stream: Stream, taken: Iterable[str] = ()) -> list[str]:
        """That many different names."""
        names, seen = [], set(taken)
        for _ in range(count):
            names.append(self.name(stream, lambda name: name not in seen))
            seen.add(names[-1])
        return names

    def _is_good(self, word: str) -> bool:
        if len(word) not in self._lengths or word in self._words or STUTTER.search(word):
            return False
        if len(word) in LENGTHS and word[-3:] not in self._endings:
            return False
        # Only in the Latin alphabet do we know which letters are vowels.
        if word.isascii() and not (
            2 <= len(VOWELS.findall(word)) <= 3 and self._sounds.issuperset(SOUNDS.findall(EDGE + word + EDGE))
        ):
            return False
        return not is_refused(word)

    def blob(self, letters: int, stream: Stream) -> list[str]:
        """Raw letter pairs to hunt for names in: that many letters, broken where the text's words would end."""
        pairs, words, tail = _followers(_runs(self._counts, 2)), [], ""
        while letters:
            tries = (_walk(pairs, 1, letters, stream)[:letters] for _ in range(ALL_TRIES))
            word = next((word for word in tries if not _refused()[0].search(tail + word)), None)
            if word is None:
                raise KitgenError("These letter pairs make only rude words. Give a longer text.")
            words.append(word)
            letters, tail = letters - len(word), (tail + word)[-LENGTHS[-1] :]
        return words


@cache
def _refused() -> tuple[re.Pattern[str], set[str]]:
    parts, *words = (
        " ".join(row.text for row in bundled("names")[title].rows).split()
        for title in ("Refused parts", "Refused words", "Ordinary words")
    )
    return re.compile("|".join(parts)), set().union(*words)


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
    return LetterPairs(
        (word for use in uses or lists for word in lists[use]), (word for words in lists.values() for word in words)
    )
