"""What the gamebook can take from text that was written for a GM."""

import re

from kitgen.dice.notation import parse_dice
from kitgen.dice.stream import Stream
from kitgen.english import capital, number_word
from kitgen.games.hexcrawl.book.prose import HARM, TEST
from kitgen.games.hexcrawl.solo.model import Outcome, Say, Step, Test

SILVER = re.compile(r"\b(\d{1,6}) (?:\w+ )?silver\b")
DICE = re.compile(r"\b[1-9]d[1-9]\d?(?:\+\d\d?)?\b")
SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z“])|(?<=[.!?]”) (?=[A-Z“])")
PARTY = re.compile(r"\b(?:(?:one of )?([Tt])he party(?:(’s)|(?! (?:is|has|was|does|\w+[^su]s)\b))|you all)\b")
UNSTATED_TEST = Test("hard", "Wits")


def test_in(text: str) -> Test | None:
    match = TEST.search(text)
    return Test(match[2].lower(), match[3].capitalize()) if match else None


def harm_in(text: str) -> str:
    match = HARM.search(text)
    return match[1].lower() if match else ""


def silver_in(text: str) -> int:
    return max(map(int, SILVER.findall(text)), default=0)


def pay_in(text: str) -> Outcome:
    """A job pays the silver that it names, or else in kind."""
    silver = silver_in(text)
    return Outcome(silver=silver, boons=int(not silver))


def sentences(text: str) -> list[str]:
    return SENTENCE_END.split(text)


def without_tests(text: str) -> str:
    """For a passage whose tests the book replaces with its own choices."""
    return " ".join(sentence for sentence in sentences(text) if not TEST.search(sentence))


def for_one(text: str, stream: Stream) -> str:
    """Told to a lone hero, with the GM's dice already rolled."""

    def rolled(match: re.Match[str]) -> str:
        # The noun after it is plural.
        word = number_word(max(2, parse_dice(match[0]).roll(stream)))
        return capital(word) if text[: match.start()][-2:] in ("", ". ") else word

    def you(match: re.Match[str]) -> str:
        owning = "r" if text[match.end() :].startswith(" ") else "rs"
        return ("You" if match[1] == "T" else "you") + (owning if match[2] else "")

    return PARTY.sub(you, DICE.sub(rolled, text))


def trial_in(text: str, unavoidable: bool = False, once: bool = True) -> list[Step]:
    """The test that a passage names: a hazard if it can hurt and is in the way, or else a dare."""
    test, harm = test_in(text), harm_in(text)
    if not test:
        return []
    if harm and unavoidable:
        return [Step(Say("hazard"), lose=Outcome(harm=harm), test=test, must=True, once=once)]
    return [Step(Say("dare"), Outcome(boons=1), Outcome(harm=harm), test, once=once)]
