"""The fields of a story that are lists of fixed words. Each raises ValueError with what is wrong."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, NamedTuple, get_args

from kitgen.crawl.plans.props import MOST_PROPS, MOST_SIGHTS, PROPS, SIGHTS
from kitgen.crawl.scenes.details import MOST_DETAILS, NOUNS, read_detail
from kitgen.crawl.scenes.moments.catalogue import MOMENTS
from kitgen.crawl.scenes.subjects import SUBJECTS, TOUCHES
from kitgen.systems.creatures import Armour, Build, Bulk, Mind, Movement, Nature, Nerve
from kitgen.systems.ruleset import APPROACHES, GRADES, HARMS

TRAITS = {
    word: trait
    for trait, words in (
        ("build", Build), ("nature", Nature), ("bulk", Bulk),
        ("armour", Armour), ("movement", Movement), ("nerve", Nerve), ("mind", Mind),
    )
    for word in get_args(words)
}  # fmt: skip
NUMBER = re.compile(r"[1-9]\d{0,2}|[1-9]d[1-9]\d?(?:\+\d\d?)?")
TEST = rf"({'|'.join(GRADES)}) ({'|'.join(APPROACHES)}) (test|save)"
MEANS = ("fight", "pay", "free")
RISKS = (*(f"{harm} harm" for harm in HARMS), "a day", "money", "fight", "ruin")
PRIZES = ("money", "half money", "friend", "supplies", "healing")
LAST_DATE = 5


def listed_words(text: str) -> list[str]:
    return [word.strip() for word in re.split(r",(?![^()]*\))", text) if word.strip()]


def one_of(word: str, known: Collection[str], what: str) -> str:
    if word.casefold() in known:
        return word.casefold()
    close = get_close_matches(word.casefold()[:40], known, n=1)
    advice = f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(known)}."
    raise ValueError(f"{word[:40]!r} is no {what}. {advice}")


def traits(text: str) -> dict[str, Any]:
    """As the fields of a Creature. It has one movement, so of "swims, slow" it keeps the swimming."""
    return {
        "number" if NUMBER.fullmatch(word) else TRAITS[one_of(word, TRAITS, "trait")]: word
        for word in sorted(listed_words(text.casefold()), key=lambda word: word not in ("slow", "fast"))
    }


class Props(NamedTuple):
    drawn: list[str]
    beside: list[str]
    """The names of the rooms that it has a way to."""
    closed: bool


def _labelled(word: str, known: Collection[str], what: str) -> str:
    thing, bracket, label = word.partition("(")
    return f"{one_of(thing.strip(), known, what)} {bracket}{label}".strip()


def sights(text: str) -> list[str]:
    if len(found := [_labelled(word, SIGHTS, "sight") for word in listed_words(text)]) > MOST_SIGHTS:
        raise ValueError(f"a settlement has at most {MOST_SIGHTS} sights.")
    return found


def props(text: str) -> Props:
    drawn, beside, closed = [], [], False
    for word in listed_words(text):
        if way := re.match("(only )?by ", word, re.I):
            beside.append(word[way.end() :].strip())
            closed |= bool(way[1])
        else:
            drawn.append(_labelled(word, PROPS, "prop"))
    if len(drawn) > MOST_PROPS:
        raise ValueError(f"a room has at most {MOST_PROPS} props.")
    return Props(drawn, beside, closed)


def picture(text: str) -> str:
    subject, *phrases = listed_words(text) or [""]
    if subject.casefold() in MOMENTS:
        if phrases:
            raise ValueError(f"{subject!r} is a whole picture, and takes no touches or things.")
        return subject.casefold()
    shown = [phrase.casefold() for phrase in phrases]
    things = [read_detail(phrase).thing for phrase in shown if phrase not in TOUCHES]
    for thing in things:
        one_of(thing, [*TOUCHES, *NOUNS] if thing not in TOUCHES else NOUNS, "touch or thing")
    if len(things) > MOST_DETAILS:
        raise ValueError(f"a picture shows at most {MOST_DETAILS} things.")
    return ", ".join([one_of(subject, [*SUBJECTS, *MOMENTS], "subject"), *shown])


def date(text: str) -> int:
    return int(one_of(text, [str(number) for number in range(1, LAST_DATE + 1)], "date"))


def means(text: str) -> str:
    """How a way is tried."""
    return "test" if re.search(TEST, text, re.I) else one_of(text, ("hard Wits test", *MEANS), "test")
