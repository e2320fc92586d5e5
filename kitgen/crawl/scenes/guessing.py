"""A picture for a place whose story asks for none, from the words of its first look."""

import re
from functools import cache

from kitgen.crawl.scenes.details import plural
from kitgen.crawl.scenes.subjects import SUBJECTS
from kitgen.crawl.scenes.things.catalogue import THINGS

MOST_GUESSED = 2
UNSEEN = re.compile(
    r"\b(?:no|not|nor|never|without|like|as \w+ as|\w+er than|size of|shape of|smells? of|sound of|as if)\b[^,.;:]*"
)
"""What is denied, or is only a likeness."""
TOO_VAGUE = frozenset(
    {"block", "body", "cross", "door", "hand", "head", "heart", "hole", "person", "pointer", "ring", "sign", "wall"}
    | {"bear", "heap", "hide", "log", "net", "sail", "scales", "stake", "swing", "tree", "well"}
)
"""Words that as often mean something else, or that are in any street."""
PLACINGS = {
    "in trees": r"\b(?:hang|hung|swing|dangl).*\b(?:tree|branch|bough)",
    "on racks": r"\b(?:racks?|frames?)\b",
    "under eaves": r"\b(?:hang|hung|nailed).*\b(?:eave|door|window|shop|house|beam)",
    "on lines": r"\b(?:hangs?|hung|hanging|dry|drying)\b",
    "on poles": r"\bon (?:\w+ )?(?:pole|stake|spike|post)s\b",
    "in heaps": r"\b(?:heap|stack|pile)",
    "in a ring": r"\bring\b",
    "in rows": r"\b(?:rows?|ranks)\b",
    "scattered": r"\b(?:scatter|strewn|litter)",
}
TOUCHES = {
    "ruined": r"\b(?:ruin|roofless|tumbledown)",
    "night": r"\b(?:midnight|at night|after dark|in the night)",
    "mist": r"\b(?:mist|fog)",
    "smoke": r"\bsmok(?:e|es|ing)\b",
    "snow": r"\bsnow",
    "overgrown": r"\b(?:ivy|overgrown|creeper|vines)",
}


@cache
def _nouns() -> dict[str, str]:
    """Each word for a thing, singular and plural, with what to ask for."""
    nouns: dict[str, str] = {}
    names = [(name, name) for name in THINGS]
    names += [(word, name) for name, thing in THINGS.items() for word in thing.called.split(", ") if word]
    for word, name in names:
        if name not in TOO_VAGUE:
            nouns = {word: f"a {name}", plural(word): plural(name)} | nouns
    return nouns


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(words, key=len, reverse=True))})\b")


def _touches(seen: str) -> list[str]:
    return [touch for touch, signs in TOUCHES.items() if re.search(signs, seen)]


def guess(subject: str, look: str, *, may_change: bool = False) -> str:
    """`subject` is what such a place usually shows. If it `may_change`, one that the look opens with replaces it."""
    seen = UNSEEN.sub("", look.lower())
    sentences = seen.split(".")
    if may_change and subject.split()[-1] not in seen and (named := _any_of(SUBJECTS).search(sentences[0])):
        subject = named[0]
    things: dict[str, str] = {}
    for sentence in sentences:
        placing = next((placing for placing, signs in PLACINGS.items() if re.search(signs, sentence)), "")
        for word in _any_of(tuple(_nouns())).findall(sentence):
            if word not in subject:
                noun = _nouns()[word]
                things.setdefault(noun, noun if noun.startswith("a ") else f"{noun} {placing}".strip())
                placing = ""
    return ", ".join([subject, *_touches(seen), *list(things.values())[:MOST_GUESSED]])


def guess_opening(home: str, opening: str) -> str:
    """Where play starts, which is never what `home`'s own picture shows, but has its weather."""
    subject, *shown = home.split(", ")
    seen = UNSEEN.sub("", opening.lower())
    at_inn = subject == "street" or (subject != "inn" and re.search(r"\b(?:inn|innkeeper|landlord)\b", seen))
    weather = [touch for touch in shown if touch in ("snow", "flooded")]
    return ", ".join(["inn" if at_inn else "street", *weather, *[each for each in _touches(seen) if each != "ruined"]])
