import pytest

import simkit
from simkit import cards
from tests.games.tables import choices, dealt, deck_of, finish, suit
from tests.support import assert_beats

ONE_SUIT_EACH = tuple(map(suit, "shdc"))
# Trumps are clubs. Seat 0 draws four rounds, and loses the last nine tricks to the other nine.
HONOURS = (
    f"{suit('c', 'AKQJ')} {suit('d', 'AKQJT9876')}",
    suit("s"),
    f"{suit('h', 'T98765432')} {suit('d', '5432')}",
    f"{suit('h', 'AKQJ')} {suit('c', 'T98765432')}",
)
DRAWING = "Ac As 2h 2c Kc Ks 3h 3c Qc Qs 4h 4c Jc Js 5h 5c Ad Ts 2d 6c"


def test_the_dealers_last_card_is_trumps_and_is_remembered():
    view = dealt("whist", *ONE_SUIT_EACH).view()
    assert (view.seat, view.trumps, cards.names(view.shown[3])) == (0, cards.CLUBS, "2c")


def test_follow_suit_and_the_winner_leads():
    table = dealt("whist", *HONOURS, actions="Ad As")
    assert choices(table) == {"5d", "4d", "3d", "2d"}
    table.follow("2d 2c")
    assert table.state.seat == 3


def test_all_thirteen_tricks_score_seven_and_win_the_game():
    table = finish(dealt("whist", *ONE_SUIT_EACH))
    assert table.scores == [0, 7, 0, 7] and table.game_over and table.state.winners == 0b1010


@pytest.mark.parametrize(
    ("rules", "totals", "scores", "winners"),
    [
        ({}, [0, 0], [0, 3], 0),
        ({"honours": True}, [0, 0], [4, 3], 0),
        ({"honours": True}, [1, 0], [4, 3], 0b0101),
        ({"honours": True}, [4, 0], [0, 3], 0),
        ({"honours": True}, [3, 2], [0, 3], 0b1010),
    ],
)
def test_honours_come_after_tricks_and_not_from_one_short(rules, totals, scores, winners):
    table = finish(dealt("whist", *HONOURS, actions=DRAWING, totals=totals, **rules))
    assert (table.scores, table.state.winners) == (scores * 2, winners)


def test_three_honours_score_two():
    hands = [hand.replace("Jc", "?").replace("Tc", "Jc").replace("?", "Tc") for hand in HONOURS]
    table = dealt("whist", *hands, actions=DRAWING.replace("Jc", "Tc"), honours=True)
    assert finish(table).scores == [2, 3, 2, 3]


@pytest.mark.parametrize(
    ("actions", "choice"),
    [("Ad As", "2d"), ("6d As 2d", "2c")],
)
def test_club_follows_low_under_its_partner_and_trumps_cheaply(actions, choice):
    events = simkit.trace("whist", deck=deck_of(*HONOURS), actions=actions, seed=1).events
    assert next(e["action"] for e in events if e.get("forced") is False) == choice


def test_club_beats_random():
    assert_beats("whist", "club", "random", games=200)


@pytest.mark.validate
def test_club_beats_simple_which_beats_random():
    assert_beats("whist", "club", "simple", games=2000)
    assert_beats("whist", "simple", "random", games=2000)
