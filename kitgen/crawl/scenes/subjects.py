"""The words that a story may use to ask for a picture or a badge."""

import re
from typing import NamedTuple

from kitgen.crawl.scenes.details import MOST_DETAILS, NOUNS, Detail, read_detail
from kitgen.crawl.scenes.places.catalogue import PLACES
from kitgen.errors import KitgenError, unknown


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


SUBJECTS = tuple(PLACES)
TOUCHES = _words(
    """ruined, night, mist, storm, smoke, birds, flooded, overgrown, snow, lit, tents, graves, bones, banners, crag,
    island, leaning, scaffolding, beam, steam, rope, strings, ice, swarm, fumes, floss, raft"""
)
CHARGES = _words(
    """key, wheel, crown, fish, sun, moon, star, tower, hand, eye, sword, axe, hammer, anvil, bell, lantern, candle,
    flame, tree, leaf, sheaf, sickle, anchor, ship, horn, cup, scales, chain, arrow, skull, raven, stag, wolf, boar,
    horse, serpent, bee, feather, book, coin, spade, gate, rose, shell, mask, pad, tusk, nail, float, apron,
    knucklebone, letter, salamander, pin, kite, paw, bob, armband, scale, horseshoe, sprig, jar, mouse, spoon, purse,
    drop"""
)
ALSO_CALLED = {
    **dict.fromkeys(("crow", "rook", "magpie", "bird"), "raven"),
    **dict.fromkeys(("snake", "adder", "eel"), "serpent"),
    **dict.fromkeys(("dagger", "knife", "blade"), "sword"),
    **dict.fromkeys(("hart", "deer", "antler"), "stag"),
    **dict.fromkeys(("glove", "gauntlet", "fist"), "hand"),
    **dict.fromkeys(("chalice", "goblet"), "cup"),
    **dict.fromkeys(("tear", "raindrop"), "drop"),
    **{"crescent": "moon", "lamp": "lantern", "oak": "tree", "boat": "ship", "quill": "feather", "shovel": "spade"},
}
QUALIFIERS = re.compile(r"\b(?:on|in|of|with|through|as|and|over|under|round|from)\b")


class Picture(NamedTuple):
    subject: str
    touches: frozenset[str]
    details: tuple[Detail, ...]


def read_picture(picture: str) -> Picture:
    """From a line such as "tower, ruined, night, crows on top"."""
    subject, *phrases = _words(picture.lower())
    if subject not in SUBJECTS:
        raise unknown("picture", subject, SUBJECTS)
    details = []
    for phrase in phrases:
        if phrase and phrase not in TOUCHES:
            if (detail := read_detail(phrase)).thing not in NOUNS:
                raise unknown("touch or thing for a picture", detail.thing, [*TOUCHES, *NOUNS])
            details.append(detail)
    if len(details) > MOST_DETAILS:
        raise KitgenError(f"A picture shows at most {MOST_DETAILS} things.")
    return Picture(subject, frozenset(phrases) & frozenset(TOUCHES), tuple(details))


def charge_of(badge: str) -> str | None:
    """What a badge is: in "a horn lantern on a chain" the lantern, as the last noun before any qualifying phrase."""
    for phrase in QUALIFIERS.split(badge.lower()):
        for word in reversed(re.findall(r"[a-z]+", phrase)):
            for noun in (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ves$", "f", word)):
                if (charge := ALSO_CALLED.get(noun, noun)) in CHARGES:
                    return charge
    return None
