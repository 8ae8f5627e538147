"""Positions of Hearts, Spades and Euchre as `advise --hand --given` describes them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simkit import InputError, cards
from simkit.questions.check.contract import fault_in_offer
from simkit.questions.check.walking import misplaced
from simkit.replay.replay import Replay
from tests.games.tables import choices, suit

FIVE, THIRTEEN = "Jh Jd Ah 9c Ts", suit("h")


def position(game, hand, **facts):
    table = Replay(game)
    table.game.set_up(table.state, hand, facts)
    assert misplaced(table) == fault_in_offer(table) == ""
    assert table.view().hand == cards.parse_set(hand)
    return table


@pytest.mark.parametrize(
    ("game", "hand", "facts", "seat", "legal"),
    [
        ("euchre", FIVE, {"upcard": "9h"}, 0, "hearts pass"),
        ("euchre", FIVE, {"upcard": "9h", "passes": "5"}, 1, "clubs diamonds spades pass"),
        ("spades", THIRTEEN, {"bids": "3, Nil"}, 2, "nil 1 2 3 4 5 6 7 8 9 10 11 12 13"),
        ("hearts", THIRTEEN, {"passed": "Ah Kh"}, 0, suit("h", "QJT98765432")),
    ],
)
def test_whose_choice_it_is(game, hand, facts, seat, legal):
    table = position(game, hand, **facts)
    assert (table.state.seat, choices(table)) == (seat, set(legal.split()))


@pytest.mark.parametrize(
    ("game", "hand", "facts", "reason"),
    [
        ("euchre", FIVE, {}, "upcard=9h"),
        ("euchre", FIVE, {"upcard": "2h"}, "has no 2h"),
        ("euchre", FIVE, {"upcard": "Jh"}, "both in the hand"),
        ("euchre", FIVE, {"upcard": "9h", "passes": "8"}, "limit is 7"),
        ("spades", FIVE, {}, "13 cards, not 5"),
        ("spades", THIRTEEN, {"bids": "1 2 3 4"}, "At most 3"),
        ("hearts", THIRTEEN, {"passed": "Qs"}, "must list Qs"),
        ("hearts", THIRTEEN, {"passed": "2h 3h 4h"}, "none left"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(game, hand, facts, reason):
    with pytest.raises(InputError, match=reason):
        position(game, hand, **facts)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(
        [
            ("euchre", FIVE, "upcard"),
            ("euchre", FIVE, "passes"),
            ("spades", THIRTEEN, "bids"),
            ("hearts", THIRTEEN, "passed"),
        ]
    ),
    st.lists(st.sampled_from(["9h", "Ah", "Jk", "3", "nil", "-1", "1e9", "é", ","]), max_size=3),
)
def test_any_text_gives_a_sound_position_or_an_input_error(case, words):
    game, hand, fact = case
    facts = {"upcard": "9h"} if game == "euchre" else {}
    try:
        position(game, hand, **facts | {fact: " ".join(words)})
    except InputError as error:
        assert str(error).rstrip().endswith(".")
