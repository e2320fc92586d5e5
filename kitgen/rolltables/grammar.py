"""The bracket grammar of table text, described in docs/writing-tables.md."""

import re
from collections.abc import Callable, Iterator

from kitgen import english
from kitgen.dice.notation import looks_like_dice, parse_dice
from kitgen.dice.stream import Stream
from kitgen.errors import KitgenError
from kitgen.rolltables.decks import Dealer
from kitgen.rolltables.library import Library
from kitgen.rolltables.model import Row, Table, holds

MOST_DEPTH = 40
MOST_STEPS = 20_000
LONGEST_RESULT = 100_000
SENTENCE_START = re.compile(r"""(?:^|[.!?]["'”’)]* |:: )["“]?$""")
MODIFIERS: dict[str, Callable[[str], str]] = {
    "a": english.with_article,
    "plural": english.plural,
    "cap": english.capital,
    "words": lambda text: english.number_word(int(text)) if text.isdecimal() else text,
}


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Split text into runs, each with whether it stood in outermost brackets. Unmatched brackets are text."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[\[\]]", text):
        if bracket[0] == "[":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, bracket.end()))
    done = 0
    for start, end in spans:
        yield text[done:start], False
        yield text[start + 1 : end - 1], True
        done = end
    yield text[done:], False


def choices(inside: str) -> list[str]:
    """Split at the bars that are not in inner brackets."""
    found = [""]
    for run, bracketed in pieces(inside):
        first, *others = [f"[{run}]"] if bracketed else run.split("|")
        found[-1] += first
        found += others
    return found


class Expander:
    """Expands the texts of one entry, which share `bound` names and one budget.

    `slots` answers names such as `town.way`, or None. With a `dealer`, tables are dealt from and not rolled on.
    """

    def __init__(
        self,
        library: Library,
        stream: Stream,
        *,
        slots: Callable[[str], str | None] = lambda name: None,
        tags: frozenset[str] = frozenset(),
        dealer: Dealer | None = None,
    ) -> None:
        self.library, self.stream, self.slots, self.tags, self.dealer = library, stream, slots, tags, dealer
        self.bound: dict[str, str] = {}
        self._steps = 0

    def sentence(self, text: str) -> str:
        """Expand prose: a result that opens a sentence gets a capital."""
        return self._expand(text, 0, prose=True)

    def phrase(self, text: str) -> str:
        """Expand a name or a fragment, leaving letter case alone."""
        return self._expand(text, 0)

    def draw(self, table: Table) -> Row:
        rows = [row for row in table.rows if holds(row.when, self.tags)] or table.rows
        if self.dealer:
            return self.dealer.deal(rows)
        return self.stream.weighted(rows, [row.high - row.low + 1 for row in rows])

    def _expand(self, text: str, depth: int, prose: bool = False) -> str:
        if "[" not in text:
            return text
        result = ""
        for run, bracketed in pieces(text):
            if bracketed:
                run = self._bracket(run, depth + 1)
                if prose and SENTENCE_START.search(result, max(0, len(result) - 6)):
                    run = english.capital(run)
            result += run
            if len(result) > LONGEST_RESULT:
                raise KitgenError(f"{text[:60]!r} grows past {LONGEST_RESULT:,} characters. Use fewer references.")
        return result

    def _bracket(self, inside: str, depth: int) -> str:
        self._steps += 1
        if depth > MOST_DEPTH or self._steps > MOST_STEPS:
            raise KitgenError(f"[{inside[:60]}] never finishes: a table refers to itself, or to too many others.")
        if len(options := choices(inside)) > 1:
            return self._expand(self.stream.pick(options), depth)
        return self._value(self._expand(inside, depth).strip(), depth)

    def _value(self, name: str, depth: int) -> str:
        if name in self.bound:
            return self.bound[name]
        if (value := self.slots(name)) is not None:
            return value
        if looks_like_dice(name):
            return str(parse_dice(name).roll(self.stream))
        if table := self.library.get(name):
            return self._expand(self.draw(table).text, depth)
        subject, _, modifier = name.rpartition(":")
        if subject and modifier in MODIFIERS:
            return MODIFIERS[modifier](self._bracket(subject, depth + 1))
        subject, _, alias = name.rpartition(" as ")
        if subject:
            self.bound[alias] = self._bracket(subject, depth + 1)
            return self.bound[alias]
        # People put asides in square brackets too.
        return f"[{name}]"
