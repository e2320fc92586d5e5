"""Pre-rolled heroes. A party repeats no best stat until it must."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.dice.stream import Stream
from kitgen.english import curled
from kitgen.games.party import namer
from kitgen.games.spend.rules import POINTS, STATS
from kitgen.rolltables.decks import Dealer
from kitgen.rolltables.grammar import Expander
from kitgen.rolltables.library import bundled

SHAPES = ((30, 22, 16, 13, 11, 8), (26, 25, 16, 14, 12, 7), (24, 21, 17, 14, 13, 11), (28, 23, 19, 12, 10, 8))
"""Shares of the points, from the best stat to the worst."""


@dataclass
class Hero:
    name: str
    calling: str
    stats: dict[str, int]
    effort: str
    """What spending looks like."""
    arcana: str
    want: str
    gear: str


def share_out(points: int, shares: Sequence[int]) -> list[int]:
    """In proportion, with at least one each; odd points go to the first."""
    spare = points - len(shares)
    parts = [1 + spare * (share - 1) // (sum(shares) - len(shares)) for share in shares]
    odd = points - sum(parts)
    return [part + (place < odd) for place, part in enumerate(parts)]


def roll_heroes(stream: Stream, count: int, points: int = POINTS) -> list[Hero]:
    tables, name, dealer = bundled("spend"), namer(stream.fork("names")), Dealer(stream.fork("text"))
    bests, shapes = stream.shuffled(STATS), stream.shuffled(SHAPES)

    def hero(place: int) -> Hero:
        own, best = stream.fork("hero", place), bests[place % len(bests)]
        text = Expander(tables, own, tags=frozenset([best.lower()]), dealer=dealer)
        calling = {column: curled(cell) for column, cell in text.draw(tables["Callings"]).cells.items()}
        order = [best, calling["second"], *own.shuffled(s for s in STATS if s not in (best, calling["second"]))]
        pools = dict(zip(order, share_out(points, shapes[place % len(shapes)]), strict=True))
        return Hero(
            name=name(),
            calling=calling["text"],
            stats={stat: pools[stat] for stat in STATS},
            effort=calling["effort"],
            arcana=curled(text.phrase("[arcana]")),
            want=curled(text.phrase("[wants]")),
            gear=calling["gear"],
        )

    return [hero(place) for place in range(count)]
