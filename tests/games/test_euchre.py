import math

import pytest

from simkit import cards
from simkit.games.euchre.imagine import _value_cards
from simkit.games.shared.tricks import Leaning, trumps_if
from simkit.replay.replay import Replay
from tests.games import open_spiel
from tests.games.open_spiel import Turn
from tests.games.tables import choices, dealt, finish
from tests.support import assert_beats

# With hearts as trumps seat 0 takes every trick.
HANDS = ("Jh Jd Ah Kh Qh", "As Ks Qs Ad Kd", "Ac Kc Qc Qd Td", "Js Ts Jc Tc 9c")
ROUND = "pass pass pass pass"


def table(actions="", **options):
    return dealt("euchre", *HANDS, then="9h", actions=actions, **options)


def test_two_rounds_of_calling():
    assert choices(table()) == {"pass", "hearts"}
    assert choices(table(ROUND)) == {"pass", "clubs", "diamonds", "spades"}


def test_a_hand_that_all_pass_twice_is_thrown_in_unless_the_dealer_is_stuck():
    thrown = table(f"{ROUND} {ROUND}")
    assert not thrown.deciding and thrown.scores == [0] * 4
    thrown.deal()
    assert thrown.state.dealer == 0
    assert "pass" not in choices(table(f"{ROUND} pass pass pass", stick_the_dealer=True))
    assert table(f"{ROUND} {ROUND}", max_hands=1).state.unfinished


def test_the_dealer_takes_the_upcard_and_discards_unseen():
    hand = table("hearts no")
    assert (hand.state.seat, choices(hand)) == (3, set(HANDS[3].split()))
    hand.act("9c")
    assert (hand.view().discarded, cards.names(hand.view().shown[3])) == (0, "9h")
    hand.follow("Ah As Ac")
    assert (cards.names(hand.view().discarded), choices(hand)) == ("9c", {"9h"})


def test_the_left_bower_is_a_trump_in_every_way():
    assert choices(table("hearts 9c Jd")) == set(HANDS[1].split())
    assert choices(table(f"{ROUND} spades Ah As Ac Ts Ks Td")) == {"Js", "Jc"}
    assert table(f"{ROUND} spades Ah As Ac Jc").state.seat == 3


@pytest.mark.parametrize(
    ("actions", "rules", "scores"),
    [
        ("hearts no", {}, [2, 0]),
        ("hearts alone", {}, [4, 0]),
        ("pass hearts no", {}, [2, 0]),
        ("pass hearts alone", {}, [2, 0]),
        ("pass hearts alone alone", {"defend_alone": "against-loner"}, [4, 0]),
        ("pass hearts no 9c", {"defend_alone": "against-loner"}, [2, 0]),
        (
            f"{ROUND} clubs no Ah As Ac 9c Kc Tc Jh Ks Qc Js Kh Qs Jc Jd Ad Td Ts Qh Kd Qd",
            {},
            [0, 2],
        ),
        (
            f"{ROUND} pass clubs no Ah As Ac 9c Kc Tc Jh Ks Qc Js Kh Qs Jc Jd Ad Td Ts Qh Kd Qd",
            {},
            [0, 1],
        ),
    ],
)
def test_scoring(actions, rules, scores):
    assert finish(table(actions, **rules)).scores == scores * 2


def test_a_loners_partner_sits_out():
    hand = table("pass pass hearts alone 9c")
    assert hand.state.seat == 1
    assert finish(hand).state.play_count == 15
    assert table("pass hearts alone").decision.name == "play"


def test_search_ranks_the_bowers_highest_before_trumps_are_made():
    s, leaning = table("pass").state, Leaning()
    _value_cards(s, leaning)
    worths = [leaning.worth[card] for card in cards.parse_cards("Jh Jd Ah Kh Qh Th 9h")]
    assert worths == sorted(set(worths), reverse=True) and s.trumps == cards.NO_SUIT


def test_a_canadian_loner():
    assert choices(table("pass hearts", canadian_loner=True)) == {"alone"}
    assert choices(table("hearts", canadian_loner=True)) == {"alone", "no"}


def test_the_first_side_to_ten_wins():
    assert not finish(table("hearts no", totals=[7, 9])).game_over
    assert finish(table("hearts no", totals=[8, 9])).state.winners == 0b0101


@pytest.mark.validate
def test_both_bowers_of_a_suit_come_5_times_in_138():
    deals, both = 4000, 0
    for trial in range(deals):
        hand = Replay("euchre", seed=1, trial=trial)
        hand.deal()
        for suit in range(4):
            bowers = cards.of_rank(trumps_if(hand.state, suit), cards.JACK)
            both += any(held & bowers == bowers for held in hand.state.hands[:4].tolist())
    # Two suits share each pair of bowers, so a deal is two tries, each of four hands.
    rate, expected = both / (4 * deals), 4 * 5 / 138
    assert abs(rate - expected) < 4 * math.sqrt(expected * (1 - expected) / (2 * deals))


def _often_passing(chance, words):
    return "pass" if "pass" in words and chance.random() < 0.6 else chance.choice(words)


def agrees_with_open_spiel(seed):
    """There the dealer discards before the maker says whether to go alone. Here it is afterwards,
    and a dealer who sits out does not discard."""
    stick, defend = bool(seed & 1), bool(seed & 2)
    theirs = open_spiel.random_hand(
        "euchre", seed, _often_passing, stick_the_dealer=stick, allow_lone_defender=defend
    )
    dealer, *deck = theirs.dealt
    dealer, turns = "nesw".index(dealer), open_spiel.renamed(theirs.turns, {"partner": "no"})
    hand, first = (
        Replay(
            "euchre", {"stick_the_dealer": stick, "defend_alone": "always" if defend else "never"}
        ),
        dealer + 1,
    )
    # It deals to the dealer first.
    hand.deal(" ".join([*(deck[n - n % 4 + (n + 1) % 4] for n in range(20)), deck[20]]))
    alone = [n for n, turn in enumerate(turns) if "alone" in turn.legal]
    if alone and turns[alone[0] - 1].action not in cards.SUIT_NAMES:
        discard = turns.pop(alone[0] - 1)
        if Turn((dealer + 2) % 4, {"alone", "no"}, "alone") not in turns:
            turns.insert(alone[-1], discard)
    open_spiel.assert_same_play(hand, turns, first)
    net = [hand.scores[seat] - hand.scores[seat ^ 1] for seat in range(4)]
    assert net == open_spiel.by_our_seats(theirs.returns, first)


def test_open_spiel_plays_alike():
    for seed in range(60):
        agrees_with_open_spiel(seed)


@pytest.mark.validate
def test_open_spiel_plays_many_hands_alike():
    for seed in range(3000):
        agrees_with_open_spiel(seed)


def test_club_beats_random():
    assert_beats("euchre", "club", "random", games=200)


@pytest.mark.validate
def test_club_beats_simple_which_beats_random():
    assert_beats("euchre", "club", "simple", games=2000)
    assert_beats("euchre", "simple", "random", games=2000)
