"""Dealing without repeats."""

from collections.abc import Container, Iterable
from functools import cache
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
        self._rank = cache(stream.rank)

    def uses(self, card: Card) -> int:
        return self.dealt.get(card.id, 0)

    def best(self, cards: Iterable[C], avoid: Container[str] = ()) -> C:
        """The card that would be dealt. Those in `avoid` are the last resort."""
        offered = list(cards)
        offered = [card for card in offered if card.id not in avoid] or offered
        uses = [self.dealt.get(card.id, 0) for card in offered]
        fewest = min(uses)
        least_used = {card.id: card for card, used in zip(offered, uses, strict=True) if used == fewest}
        return least_used[min(least_used, key=self._rank)]

    def deal(self, cards: Iterable[C], avoid: Container[str] = ()) -> C:
        card = self.best(cards, avoid)
        self.dealt[card.id] = self.uses(card) + 1
        return card
