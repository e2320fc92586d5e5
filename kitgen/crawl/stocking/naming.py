"""Names that are not confusable within one map."""

from itertools import count

from kitgen.crawl.model.names import name_key, names_in_use
from kitgen.crawl.model.records import Campaign
from kitgen.dice.stream import Stream
from kitgen.rolltables.names import style

# A vast map uses up the distinct names, so each demand is dropped after this many tries.
TRIES_FOR_SHORT, TRIES_FOR_UNLIKE, TRIES_FOR_NEW = 12, 40, 50
LONGEST_PERSON, LONGEST_PLACE = 6, 7
"""In letters, of a name that is easy to say and remember."""
WORDS_THAT_CAN_BE_UNLIKE = 600
SAME_START = 4


def _likenesses(word: str) -> set[str]:
    """Two words share one of these if they start alike or differ by a letter."""
    word = word.casefold()
    return {word, word[:SAME_START] + "…", *(word[:gap] + word[gap + 1 :] for gap in range(len(word)))}


class Namer:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._words = set(campaign.words)
        self._likenesses = {likeness for word in campaign.words for likeness in _likenesses(word)}
        self._names = set(map(name_key, names_in_use(campaign)))

    def word(self, culture: str, use: str, stream: Stream) -> str:
        """A made-up word for `women`, `men` or `places`."""
        tries = count(0 if len(self._words) < WORDS_THAT_CAN_BE_UNLIKE else TRIES_FOR_UNLIKE - 2)

        def is_distinct(word: str) -> bool:
            tried = next(tries)
            if tried < TRIES_FOR_SHORT and len(word) > (LONGEST_PLACE if use == "places" else LONGEST_PERSON):
                return False
            if tried < TRIES_FOR_UNLIKE:
                return self._likenesses.isdisjoint(_likenesses(word))
            return word not in self._words or tried >= TRIES_FOR_NEW

        word = style(culture, use).name(stream, is_distinct)
        if word not in self._words:
            self._words.add(word)
            self._likenesses |= _likenesses(word)
            self._campaign.words.append(word)
        return word

    def claim(self, name: str) -> bool:
        """Take a whole name, unless it is taken."""
        is_free = name_key(name) not in self._names
        self._names.add(name_key(name))
        return is_free
