"""Pre-rolled characters. A party repeats no kind or best Ability until it must."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.dice.stream import Stream
from kitgen.english import curled
from kitgen.games.chaos.rules import ABILITIES, KINDS
from kitgen.games.party import namer
from kitgen.rolltables.decks import Dealer
from kitgen.rolltables.grammar import Expander
from kitgen.rolltables.library import bundled

Spread = tuple[int, ...]
"""Scores from best to worst."""
STEADY_SPREADS: tuple[Spread, ...] = ((2, 1, 0, -1, -1), (2, 1, 0, 0, -2))
SPREADS = (*STEADY_SPREADS, (1, 1, 1, -1, -1), (3, 0, 0, -1, -1), (1, 1, 1, 0, -2))
THINGS_CARRIED = 3


@dataclass
class Hero:
    name: str
    kind: str
    concept: str
    abilities: dict[str, int]
    knack: str
    flaw: str
    want: str
    gear: list[str]
    bond: str


def roll_heroes(
    stream: Stream, count: int, genres: Sequence[str], spreads: Sequence[Spread] = SPREADS, bonded: bool = True
) -> list[Hero]:
    """With `bonded`, each has a tie to the one before, if there is one."""
    name, dealer = namer(stream.fork("names")), Dealer(stream.fork("text"))
    names = [name() for _ in range(count)]
    kinds, bests, shapes = stream.shuffled(KINDS), stream.shuffled(ABILITIES), stream.shuffled(spreads)

    def hero(place: int) -> Hero:
        own = stream.fork("hero", place)
        kind, best = kinds[place % len(kinds)], bests[place % len(bests)]
        order = [best, *own.shuffled(ability for ability in ABILITIES if ability != best)]
        # The extra step keeps the sixth hero from having the first one's shape as well as their best Ability.
        scores = dict(zip(order, shapes[(place + place // len(bests)) % len(shapes)], strict=True))

        def deal(title: str, *tags: str) -> str:
            text = Expander(bundled("chaos"), own, tags=frozenset((*genres, *map(str.lower, tags))), dealer=dealer)
            text.bound["friend"] = names[place - 1]
            return curled(text.phrase(f"[{title}]"))

        return Hero(
            name=names[place],
            kind=kind,
            concept=deal(f"{kind} characters"),
            abilities={ability: scores[ability] for ability in ABILITIES},
            knack=deal("knacks", best),
            flaw=deal("flaws", order[-1]),
            want=deal("wants"),
            gear=[deal("gear") for _ in range(THINGS_CARRIED)],
            bond=deal("bonds") if bonded and count > 1 else "",
        )

    return [hero(place) for place in range(count)]
