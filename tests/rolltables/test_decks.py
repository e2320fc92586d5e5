from typing import NamedTuple

from kitgen.dice.stream import Stream
from kitgen.rolltables.decks import Dealer


class Card(NamedTuple):
    id: str


CARDS = [Card(f"card {number}") for number in range(12)]


def deal(dealer, count, cards=CARDS):
    return [dealer.deal(cards) for _ in range(count)]


def test_no_card_comes_twice_until_all_have_come():
    dealer = Dealer(Stream("a"))
    assert sorted(deal(dealer, 12)) == sorted(deal(dealer, 12)) == sorted(CARDS)


def test_a_saved_deal_goes_on_where_it_stopped():
    first = Dealer(Stream("a"))
    start = deal(first, 5)
    assert start + deal(Dealer(Stream("a"), dict(first.dealt)), 7) == deal(Dealer(Stream("a")), 12)


def test_a_new_card_leaves_the_others_in_order():
    more = deal(Dealer(Stream("a")), 13, [Card("new"), *CARDS])
    assert [card for card in more if card.id != "new"] == deal(Dealer(Stream("a")), 12)


def test_an_avoided_card_is_the_last_resort():
    dealer = Dealer(Stream("a"))
    assert {dealer.deal(CARDS[:2], avoid={"card 0"}) for _ in range(4)} == {CARDS[1]}
    assert dealer.deal(CARDS[:1], avoid={"card 0"}) == CARDS[0]
