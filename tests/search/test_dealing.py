"""Whole hands in `--deck`."""

import random

import pytest

from simkit import InputError
from simkit.cards import name, names
from simkit.replay.replay import Replay
from simkit.search.dealing import deal_as_typed

PACK = [rank + suit for suit in "shdc" for rank in "AKQJT9"]
HAND = "AKQ2.J53.T9.8764"


def dotted(cards):
    return ".".join("".join(card[0] for card in cards if card[1] == suit) for suit in "shdc")


def held(table, seat):
    (cards,) = (p.cards for p in table.game.places_in(table.state) if p.seen_by == 1 << seat)
    return set(names(cards).split() if isinstance(cards, int) else map(name, cards))


@pytest.mark.parametrize(
    ("game", "size"),
    [("spades", 12), ("euchre", 5), ("pitch", 6), ("gin-rummy", 10), ("holdem", 2)]
    + [("crazy-eights", 5), ("casino", 3)],
)
def test_each_hand_goes_whole_to_a_seat(game, size):
    for seed in range(15):
        cards = random.Random(seed).sample(PACK, 2 * size)
        hands, table = [cards[:size], cards[size:]], Replay(game, seed=seed)
        deal_as_typed(table, " ".join(map(dotted, hands)))
        assert held(table, 0) >= set(hands[0]) and held(table, 1) >= set(hands[1])


def test_in_a_later_hand_the_first_goes_to_the_new_dealers_left():
    table = Replay("spades")
    table.deal()
    while table.deciding:
        table.act(table.legal()[-1])
    deal_as_typed(table, "♠AKQ2 ♥J53 ♦T9 ♣8764")
    assert held(table, 1) == set("As Ks Qs 2s Jh 5h 3h Td 9d 8c 7c 6c 4c".split())


@pytest.mark.parametrize(
    ("game", "deck", "reason"),
    [
        ("pitch", HAND, "has 13 cards, but its seat is dealt 6"),
        ("gin-rummy", "A... K... Q...", "3 hands, but only 2"),
        ("hearts", f"{HAND} {HAND}", "names As twice"),
        ("euchre", "2...", "names 2s once, but the pack has none"),
        ("blackjack", HAND, "cannot give out whole hands"),
        ("pinochle", "AK...", "cannot give out whole hands"),
        ("old-maid", "AK...", "cannot give out whole hands"),
        ("whist", f"N:{HAND} - - -", "compass are for bridge"),
        ("whist", "deal.pbn", "whist, --deck cannot read a file"),
    ],
)
def test_hands_that_cannot_be_dealt_are_refused_with_the_reason(game, deck, reason):
    with pytest.raises(InputError, match=reason):
        deal_as_typed(Replay(game), deck)
