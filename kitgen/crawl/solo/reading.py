"""What the gamebook can take from the marks in a text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.crawl.model.marks import Mark, marks_in, pieces, with_marks_changed, words_of
from kitgen.crawl.solo.model import Test
from kitgen.crawl.solo.rules import PIECES_OF_WORK
from kitgen.dice.notation import parse_dice
from kitgen.dice.stream import Stream
from kitgen.english import capital, number_word
from kitgen.rolltables.model import Row

OFFERS = ("test", "save", "harm", "loot", "price", "item", "cue")
"""Kinds of mark that show a text to hold something that a player would want to act on."""
# A mark says how a sum is scaled, and not who pays it. The word before it does.
ASKED = ("owes", "owe", "owing", "costs", "asks", "charges", "demands", "wants", "takes", "for", "at")
GIVEN = ("offers", "offer", "pays", "pay", "gives", "worth", "holds")
ENTRUSTED = ("saved", "sends", "entrusts")
WORD = re.compile(r"\w+")
PIECEWORK = re.compile(r" (?:for each|apiece|a head)\b")
SENTENCE_END = re.compile(r"(?<=[.!?]) (?![^\[]*\]\()|(?<=[.!?]”) ")


class Sums(NamedTuple):
    price: int
    pay: int


def test_in(text: str) -> Test | None:
    return next((Test(mark.ref, mark.form) for mark in marks_in(text, "test", "save")), None)


def harm_in(text: str) -> str:
    return next((mark.ref for mark in marks_in(text, "harm")), "")


def places_in(text: str) -> list[str]:
    return [mark.ref for mark in marks_in(text, "place")]


def sentences(text: str) -> list[str]:
    return SENTENCE_END.split(text)


def _sums(text: str) -> Iterator[tuple[str, str, int]]:
    """The word before each, its kind, and what it comes to."""
    parts = ("", *pieces(text), "")
    for before, mark, after in zip(parts, parts[1:], parts[2:], strict=False):
        if isinstance(mark, Mark) and mark.kind in ("loot", "price") and mark.ref.isdecimal():
            times = PIECES_OF_WORK if PIECEWORK.match(str(after)) else 1
            yield str(before).rstrip().rpartition(" ")[2], mark.kind, int(mark.ref) * times


def silver_in(text: str) -> int:
    """Its greatest treasure, since several are mostly alternatives; or with none, its greatest price.

    For a text that can only be a reward.
    """
    return max(((kind == "loot", amount) for _, kind, amount in _sums(text)), default=(False, 0))[1]


def sums_in(text: str) -> Sums:
    price = pay = 0
    for verb, kind, amount in _sums(text):
        if verb in ASKED or (kind == "price" and verb not in GIVEN):
            price = price or amount
        else:
            pay = max(pay, amount)
    return Sums(price, pay)


def entrusted_in(text: str) -> int:
    """A sum that is to be carried for somebody."""
    return next((amount for verb, _, amount in _sums(text) if verb in ENTRUSTED), 0)


def cues_met(row: Row, text: str) -> int:
    """How many of a row's `cues` a text has, with or without a last s."""
    words = set(WORD.findall(words_of(text).casefold()))
    return sum(cue in words or f"{cue}s" in words for cue in row.cells["cues"].split())


def with_dice_rolled(text: str, stream: Stream) -> str:
    def rolled(mark: Mark) -> Mark | str:
        if mark.kind != "dice":
            return mark
        # The noun after it is plural.
        word = number_word(max(2, parse_dice(mark.ref).roll(stream)))
        before = text.partition(str(mark))[0].rstrip("* ")
        return capital(word) if before[-1:] in ".!?" else word

    return with_marks_changed(text, rolled)
