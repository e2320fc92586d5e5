"""Dealing without repeats."""

from collections.abc import Container, Iterable
from typing import Protocol, TypeVar

from kitgen.dice.stream import Stream


class Card(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=Card)


class Dealer:
    """Deals rows or stories, none twice until every other that fits has been dealt.

    `dealt` counts the uses of each id, and is what a campaign saves.
    """

    def __init__(self, stream: Stream, dealt: dict[str, int] | None = None) -> None:
        self.dealt = {} if dealt is None else dealt
        self._stream = stream
        self._ranks: dict[str, int] = {}

    def uses(self, card: Card) -> int:
        return self.dealt.get(card.id, 0)

    def best(self, cards: Iterable[C], avoid: Container[str] = ()) -> C:
        """The card that would be dealt. Those in `avoid` are the last resort."""
        dealt, ranks = self.dealt, self._ranks

        def order(card: C) -> tuple[bool, int, int]:
            name = card.id
            if name not in ranks:
                ranks[name] = self._stream.rank(name)
            return name in avoid, dealt.get(name, 0), ranks[name]

        return min(cards, key=order)

    def deal(self, cards: Iterable[C], avoid: Container[str] = ()) -> C:
        card = self.best(cards, avoid)
        self.dealt[card.id] = self.uses(card) + 1
        return card
