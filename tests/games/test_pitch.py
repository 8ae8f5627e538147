"""Pitch and Partnership Pitch: high, low, jack and game."""

import random

import pytest

import simkit
from simkit.replay.replay import Replay
from tests.games.strength import assert_ladder
from tests.games.tables import club_plays, deck_of, events, table, tallied
from tests.support import assert_beats

FOUR = deck_of("As Ks Js 2s Ah Kh", "Qs 5s 9h 8h 4c 3c", "Ts 7h 6h 5d 4d 3d", "Td 9d 8d 7c 6c 5c")
SWEEP = deck_of("As Ks Qs Js 2s Ah", "Ts 9h 8h 7h 6h 5h")
SWEEP_PLAY = "As Ts Ks 5h Qs 6h Js 7h 2s 8h Ah 9h"
# Seat 0 takes high and game. Seat 1 has the low trump, and catches the jack.
SPLIT = deck_of("As Js Ah Kh Th Ad", "Ks 2s 4h 3h 2h 2d")
SPLIT_PLAY = "As 2s Js Ks 2d Ad Ah 2h Kh 3h Th 4h"


def heads_up(deck, actions, totals=(0, 0), **rules):
    hand = table("pitch", deck, players=2, **rules)
    hand.state.totals[:2] = totals
    hand.follow(actions)
    return hand


@pytest.mark.parametrize(
    ("actions", "rules", "legal"),
    [
        ("", {}, "pass 2 3 4 smudge"),
        ("", {"min_bid": 1, "smudge": "none"}, "pass 1 2 3 4"),
        ("3", {}, "pass 4 smudge"),
        ("3 pass pass", {}, "pass 3 4 smudge"),
        ("3 pass pass", {"dealer_steals": False}, "pass 4 smudge"),
        ("smudge pass pass", {}, "pass"),
        ("pass pass pass", {}, "2 3 4 smudge"),
        ("pass pass pass", {"stick_the_dealer": False}, "pass 2 3 4 smudge"),
        ("2 3 pass pass", {"bidding": "open"}, "pass 4 smudge"),
    ],
)
def test_the_bids_on_offer(actions, rules, legal):
    assert table("pitch", FOUR, actions, **rules).legal_names() == legal.split()


def test_the_highest_bidder_pitches_and_that_suit_is_trumps():
    hand = table("pitch", FOUR, "2 pass pass 2 5c")
    assert (hand.state.bidder, hand.state.trumps, hand.state.seat) == (3, 0, 0)


def test_open_bidding_skips_those_who_have_passed():
    hand = table("pitch", FOUR, "2 pass 3 pass 4 pass", bidding="open")
    assert (hand.decision.name, hand.state.seat, hand.state.high_bid) == ("pitch", 0, 4)


def test_three_points_are_every_point_when_the_jack_is_not_dealt():
    deck = deck_of("As Ks Qs 3s 2s Ah", "Ts 9h 8h 7h 6h 5h")
    hand = heads_up(deck, f"2 pass {SWEEP_PLAY.replace('Js', '3s')}")
    assert (hand.scores, tallied(hand, 0).sweeps) == ([3, 0], 1)
    assert tallied(heads_up(SPLIT, f"2 pass {SPLIT_PLAY}"), 0).sweeps == 0


def test_a_hand_that_all_pass_scores_nothing_and_the_deal_moves_on():
    hand = table("pitch", FOUR, "pass pass pass pass", stick_the_dealer=False)
    assert hand.scores == [0, 0, 0, 0] and tallied(hand, 0).passed_out == 1
    hand.deal()
    assert hand.state.seat == 1


@pytest.mark.parametrize(
    ("plays", "rules", "legal"),
    [
        ("", {}, "5s Qs"),
        ("5s Ts 5c Ah", {}, "8h 9h Qs"),
        ("5s Ts 5c Ah", {"trump_any_time": False}, "8h 9h"),
        ("5s Ts 5c Ah 8h 6h", {}, "6c 7c 8d 9d Td"),
    ],
)
def test_follow_suit_or_trump(plays, rules, legal):
    hand = table("pitch", FOUR, f"2 pass pass pass As {plays}", **rules)
    assert hand.legal_names() == legal.split()


def test_the_bidder_scores_all_that_is_taken_and_not_just_the_bid():
    assert heads_up(SWEEP, f"2 pass {SWEEP_PLAY}").scores == [4, 0]


def test_a_bidder_who_falls_short_is_set_back_and_the_others_still_score():
    assert heads_up(SPLIT, f"2 pass {SPLIT_PLAY}").scores == [2, 2]
    assert heads_up(SPLIT, f"3 pass {SPLIT_PLAY}").scores == [-3, 2]


def test_low_can_go_to_whoever_wins_it():
    assert heads_up(SPLIT, f"3 pass {SPLIT_PLAY}", low="taker").scores == [3, 1]


def test_a_lone_jack_is_high_low_and_jack_and_a_tie_for_game_scores_nothing():
    deck = deck_of("Js 2h 3h 4h 5h 6h", "2c Jh 7h 8h 9h 3c")
    plays = "Js 2c 2h Jh 7h 3h 8h 4h 9h 5h 3c 6h"
    assert heads_up(deck, f"3 pass {plays}").scores == [3, 0]


def test_with_no_jack_dealt_there_are_only_three_points():
    assert heads_up(
        SWEEP.replace("Js", "9s"), f"4 pass {SWEEP_PLAY.replace('Js', '9s')}"
    ).scores == [-4, 0]


def test_a_smudge_needs_all_six_tricks():
    assert heads_up(SWEEP, f"smudge pass {SWEEP_PLAY}").scores == [5, 0]
    lost = heads_up(SWEEP.replace("Ah", "2h"), f"smudge pass {SWEEP_PLAY.replace('Ah', '2h')}")
    assert lost.scores == [-5, 0]


@pytest.mark.parametrize(("total", "wins"), [(0, True), (-1, False)])
def test_four_bid_and_made_can_win_the_game_unless_below_zero(total, wins):
    assert heads_up(SWEEP, f"4 pass {SWEEP_PLAY}", (total, 10), smudge="wins").game_over == wins


@pytest.mark.parametrize(
    ("bid", "totals", "rules", "winners"),
    [
        (2, (9, 10), {}, 0b01),
        (2, (8, 9), {}, 0b10),
        (3, (10, 9), {}, 0b10),
        (2, (8, 8), {}, None),
        (2, (8, 10), {"bid_to_win": True}, None),
        (2, (9, 15), {"bid_to_win": True}, 0b01),
        (2, (1, 3), {"max_hands": 1}, 0b10),
    ],
)
def test_going_out(bid, totals, rules, winners):
    hand = heads_up(SPLIT, f"{bid} pass {SPLIT_PLAY}", totals, **rules)
    assert (hand.state.winners if hand.game_over else None) == winners
    assert hand.state.unfinished == ("max_hands" in rules)


def test_others_go_out_in_the_order_high_low_jack_game():
    # Seat 2 takes high and game. Seat 1 has only low, but needs only that.
    hand = table(
        "pitch", deck_of("5s 2h 3h 4h 5h 6h", "2s 2d 3d 4d 5d 6d", "As Ac Kc Qc Jc Tc"), players=3
    )
    hand.state.totals[:3] = 0, 10, 9
    hand.follow("2 pass pass 5s 2s As Ac 2h 2d Kc 3h 3d Qc 4h 4d Jc 5h 5d Tc 6h 6d")
    assert (hand.scores, hand.state.winners) == ([-2, 1, 2], 0b010)


def test_partners_pool_their_points_and_are_set_back_together():
    plays = "As 5s Ts 5c Ks Qs 3d 6c Js 3c 4d 7c 2s 4c 5d 8d Ah 8h 6h 9d Kh 9h 7h Td"
    assert table("partnership-pitch", FOUR, f"smudge pass pass pass {plays}").scores == [5, 0, 5, 0]
    # Seat 3 has the high diamond, so a bid of 4 in them must fail.
    hand = table("partnership-pitch", FOUR, "pass pass 4 pass 3d Td")
    while hand.deciding:
        hand.decide()
    assert hand.scores[0] == hand.scores[2] == -4


def _rank(card):
    return "23456789TJQKA".index(card[0])


def refereed(tricks, bidder, bid, sides, low):
    """Each side's score, worked out from the cards of the tricks alone."""
    trumps, points, pips, won = tricks[0]["cards"][0][1], [0] * sides, [0] * sides, [0] * sides
    fallen = []
    for trick in tricks:
        led = trick["cards"][0][1]
        plays = list(zip(trick["cards"], trick["seats"], strict=True))
        taker = (
            max(plays, key=lambda p: (p[0][1] == trumps, p[0][1] == led, _rank(p[0])))[1] % sides
        )
        won[taker] += 1
        for card, seat in plays:
            pips[taker] += {"T": 10, "A": 4, "K": 3, "Q": 2, "J": 1}.get(card[0], 0)
            points[taker] += card == f"J{trumps}"
            fallen += [(_rank(card), seat % sides, taker)] * (card[1] == trumps)
    points[max(fallen)[1]] += 1
    points[min(fallen)[1 if low == "holder" else 2]] += 1
    points[pips.index(max(pips))] += pips.count(max(pips)) == 1
    side = bidder % sides
    points[side] += bid == 5 and won[side] == 6
    points[side] = points[side] if points[side] >= bid else -bid
    return points


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7, 8, "pairs"])
def test_random_hands_score_as_a_separate_referee_says(players):
    chance = random.Random(players)
    for seed in range(12):
        rules = {"low": chance.choice(["holder", "taker"]), "min_bid": 1}
        game = "partnership-pitch" if players == "pairs" else "pitch"
        hand = Replay(game, rules | ({} if players == "pairs" else {"players": players}), seed)
        hand.deal()
        while hand.deciding:
            hand.act(chance.choice(hand.legal()[: 2 if hand.decision.name == "bid" else None]))
        s = hand.state
        expected = refereed(events(hand, "trick"), s.bidder, s.high_bid, s.sides, rules["low"])
        assert hand.scores == expected * (s.players // s.sides)


def test_club_bids_a_strong_hand_and_pitches_its_ace():
    assert club_plays("pitch", FOUR, "") in ("3", "4")
    assert club_plays("pitch", FOUR, "pass") == "pass"
    assert club_plays("pitch", FOUR, "2 pass pass pass") == "As"


def test_club_bids_and_makes_a_smudge_that_cannot_fail():
    assert simkit.trace("pitch", deck=SWEEP, rules={"players": 2}, seed=1).scores == [5, 0]


def test_club_gives_the_jack_to_a_partner_and_keeps_it_from_a_rival():
    deck = deck_of(
        "As 5s 9h 8h 7h 6h", "2s 3c 4c 5c 6c 7c", "Js 4s 2d 3d 4d 5d", "8c 9c 6d 7d 8d 9d"
    )
    assert club_plays("partnership-pitch", deck, "2 pass pass pass As 2s") == "Js"
    assert club_plays("pitch", deck, "2 pass pass pass As 2s") == "4s"


@pytest.mark.parametrize("game", ["pitch", "partnership-pitch"])
def test_club_beats_simple_beats_random(game):
    assert_ladder(game, "club", 600)


@pytest.mark.validate
@pytest.mark.parametrize("players", [2, 3, 5, 6, 7, 8])
def test_club_beats_simple_at_any_table(players):
    assert_beats("pitch", "club", "simple", rules={"players": players}, games=4000, jobs=1)
