"""Describing a turn to bid at Pitch or Pinochle."""

import pytest

import simkit
from simkit.cards import names
from simkit.games.shared.tricks import listed_cards
from simkit.loading.catalog import find_game
from simkit.search.position import described

SIX, TWELVE = "As Ks Js 2s 9h 4d", "As As Ts Ks Qs 9s Ah Kh Qh Ad Jd 9c"


def view_of(name, hand, **given):
    game = find_game(name)
    return described(game, game.rules.of(), hand, given).view


@pytest.mark.parametrize(
    ("game", "hand", "bids", "seat", "next_bid"),
    [
        ("pitch", SIX, "", 0, 2),
        ("partnership-pitch", SIX, "pass, 3, PASS", 3, 3),
        ("ten-point-pitch", f"Jk Jk {SIX} 2c", "6", 1, 7),
        ("call-pitch", f"Jk Jk {SIX} 3c 2c", "pass 8", 2, 9),
        ("pinochle", TWELVE, "250 pass 300 310", 0, 320),
    ],
)
def test_the_hand_and_the_bids_reach_the_view(game, hand, bids, seat, next_bid):
    view = view_of(game, hand, bids=bids)
    assert (view.seat, view.next_bid) == (seat, next_bid)
    assert names(listed_cards(view, view.hand)) == hand


@pytest.mark.parametrize(
    ("game", "hand", "given", "cause"),
    [
        ("pitch", "As Ks", {}, "must be 6 cards"),
        ("pitch", SIX.replace("2s", "Jk"), {}, "no Jk"),
        ("pitch", SIX, {"bids": "3 2"}, "pass, 4 or smudge"),
        ("pitch", SIX, {"bids": "2 pass pass pass"}, "auction is over"),
        ("pitch", SIX, {"trumps": "s"}, "bids"),
        ("pinochle", TWELVE.replace("Ts", "As"), {}, "only two of As"),
        ("pinochle", TWELVE.replace("9c", "2s"), {}, "no 2s"),
    ],
)
def test_a_position_that_cannot_be_is_refused(game, hand, given, cause):
    with pytest.raises(simkit.InputError, match=cause):
        view_of(game, hand, **given)
