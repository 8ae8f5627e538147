"""An illegal action is refused with the rule that forbids it."""

import pytest

import simkit
from simkit.replay.replay import Replay

TWOS, ACES = "2s 2d 2h 2c 2s", "As 9d Ah 9c Ad 5s"
CLUBS_TO_SEAT_0 = " ".join(rank + suit for rank in "23456789TJQKA" for suit in "cdhs")
HEARTS_LEFT = "2c 2d 3d 4d " + " ".join(rank + suit for rank in "56789TJQKA" for suit in "hcds")


@pytest.mark.parametrize(
    ("game", "rules", "deck", "actions", "reason"),
    [
        ("blackjack", {}, TWOS, "hit double", "only a hand of two cards"),
        ("blackjack", {"double": "9-11"}, TWOS, "double", "only on a hard 9 to 11"),
        ("blackjack", {}, TWOS, "hit split", "only two cards of one value"),
        ("blackjack", {"split_hands": 2}, TWOS, "split split", "2 hands at most"),
        ("blackjack", {"resplit_aces": True}, ACES, "split hit", "a split ace gets only one"),
        ("blackjack", {}, TWOS, "surrender", "has no surrender"),
        ("blackjack", {"surrender": "late"}, TWOS, "hit surrender", "only the first two cards"),
        ("up-the-river", {"players": 3, "min_cards": 2, "hook": True}, "", "0 1 1", "the hook"),
        ("up-the-river", {"min_cards": 2}, "", "3", "cards in a hand, which is 2"),
        ("31", {"rediscard": False}, CLUBS_TO_SEAT_0, "upcard 5c", "may not be thrown back"),
        ("31", {"players": 2}, "2c 3d 4h 5s 6c 7d 8h", "upcard As", "not in this seat's hand"),
        ("solitaire", {}, "", "2c-up", None),
        ("solitaire", {}, "Ks Ac", "Ac-up", "the Ac is not face up"),
        ("hearts", {"passing": "none"}, CLUBS_TO_SEAT_0, "3c", "the first lead must be the 2c"),
        ("hearts", {"passing": "none"}, HEARTS_LEFT, "2c 2d", "must follow the suit led, clubs"),
        ("spades", {"min_bid": 4}, "", "1 1 1", "add up to 4"),
        ("euchre", {"stick_the_dealer": True}, "", "pass " * 8, "the dealer is stuck"),
        ("bridge", {}, "", "1H 1D", "higher than the last, 1H"),
        ("bridge", {}, "", "1H pass double", "only the other side's bid"),
        ("bridge", {}, "", "1H redouble", "only the other side's double"),
        ("holdem", {"players": 2}, "", "call fold", "no bet to fold to"),
        ("holdem", {"limit": "fixed"}, "", "raise " * 4, "capped at 4 bets"),
        ("gin-rummy", {}, "", "stock", "until both have passed"),
        ("crazy-eights", {"must_play": False}, "", "pass", "only when it can draw no more"),
        ("pitch", {"min_bid": 2}, "", "3 2", "the lowest bid left is 4"),
    ],
)
def test_an_illegal_word_gets_its_reason(game, rules, deck, actions, reason):
    """A word that names no action gets only the choices."""
    why = f": [^.]*{reason}[^.]*" if reason else ""
    hand = Replay(game, rules, seed=1)
    hand.deal(deck)
    with pytest.raises(simkit.InputError, match=rf"is not legal .*'{why}\. Choose from"):
        hand.follow(actions)


def test_a_set_of_seats_or_moves_is_shown_as_numbers():
    for game, shown in [("whist", "waiting={0, 1, 2, 3}"), ("solitaire", "column_up={28}")]:
        hand = Replay(game, {"force_aces": False} if game == "solitaire" else {})
        hand.deal(
            "Ac Kc Kd Kh Ks Qc Qd Qh Qs Jc Jd Jh Js Tc Td Th Ts 9c 9d 9h 9s 8c 8d 8h 8s 7c 7d 7h"
        )
        assert shown in hand.position()
