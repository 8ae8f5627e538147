"""Ten Point Pitch and Call Pitch."""

import random

import pytest

from simkit import InputError
from simkit.cards import ALL_CARDS, JOKERS, count, names, parse_set
from simkit.games.shared.tricks import trump_cards
from tests.games.strength import assert_ladder
from tests.games.tables import club_plays, deck_of, events, imagined, table, tallied
from tests.support import assert_beats

TEN, CALL = "ten-point-pitch", "call-pitch"
# Spades will be trumps. The others draw only plain cards, and the last of the stock is 4s.
FOUR = deck_of(
    "As Ks Qs 9s 2h 3h 4h 5h 6h",
    "Js Jc 2s 7h 8h 9h Th Jh Qh",
    "Jk 3s 8s 7s 2d 3d 4d 5d 6d",
    "Jk Ts 6s 5s 7d 8d 9d Td Jd",
    then="Ah Kh Ad Kd Qd Ac Kc 2c 3c 4c 5c 6c 7c 8c 9c Tc Qc 4s",
)
READY = "pass pass pass spades 2h 3h 4h 5h 6h 2c 3c 4c 5c 6c 7c 8c 9c Tc"
# Seat 3 wins the fourth trick. It has no points, so seats 0 and 2 take all but the two.
PLAYS = "As 2s 3s 5s Ks Jc Jk Ts Qs Js 7s Jk 4s Kh 8s 6s Kd Kc 9s Ad Qc Ah Qd Ac"


def hand_of(hand, seat):
    return hand.state.hands[seat]


def guesses(hand, times):
    return [imagined(hand, seed) for seed in range(times)]


def finish(hand):
    while hand.deciding:
        hand.decide()
    return hand


def test_bids_run_from_four_to_the_moon_and_the_dealer_can_be_stuck():
    assert table(TEN, FOUR).legal_names() == "pass 4 5 6 7 8 9 10 moon".split()
    assert table(TEN, FOUR, "9 pass pass", moon="none").legal_names() == ["pass", "10"]
    assert table(TEN, FOUR, "pass pass pass").legal_names()[0] == "4"


def test_the_others_keep_trumps_and_draw_to_six_and_the_bidder_takes_the_rest():
    hand = table(TEN, FOUR, "4 pass pass pass spades")
    assert hand_of(hand, 1) == parse_set("Js Jc 2s Ah Kh Ad")
    assert hand.view().drawn[:4].tolist() == [11, 3, 2, 2]
    assert (count(hand_of(hand, 0)), hand.state.stock_size) == (20, 0)
    assert not hand.state.legal & trump_cards(hand.state)


def test_with_sleepers_the_bidder_draws_only_enough_for_six_trumps():
    hand = table(TEN, FOUR, "4 pass pass pass spades", sleepers=True)
    assert (hand.state.drawn[0], hand.state.stock_size) == (2, 9)


def test_a_bidder_who_draws_two_sleepers_is_never_imagined_with_fewer_than_four_trumps():
    hand = table(TEN, FOUR, "4 pass pass pass spades 2h 3h 4h 5h 6h As", sleepers=True)
    assert hand.state.seat == 1
    assert min(count(s.hands[0] & trump_cards(s)) for s in guesses(hand, 40)) == 3  # and the ace


def test_the_moon_is_a_bid_for_ten_points():
    assert tallied(table(TEN, FOUR, f"moon {READY} {PLAYS}"), 0).points_bid == 10


def test_six_players_share_out_the_pack_or_leave_a_widow_for_the_bidder():
    whole = table(TEN, "", "4 pass pass pass pass pass", players=6)
    assert whole.state.hand_sizes[:6].tolist() == [9] * 6
    widow = table(TEN, "", "4 pass pass pass pass pass", players=6, hand_size=8)
    assert (widow.decision.name, widow.state.hand_sizes[:2].tolist()) == ("name_trumps", [14, 8])


@pytest.mark.parametrize(("side_size", "sides"), [(2, 3), (3, 2)])
def test_six_play_in_pairs_or_in_threes(side_size, sides):
    scores = finish(table(TEN, players=6, side_size=side_size, min_bid=10)).scores
    assert scores == scores[:sides] * side_size and scores.count(-10) == side_size


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"players": 5}, "call-pitch"),
        ({"side_size": 3}, "players=6"),
        ({"players": 6, "sleepers": True}, "draw"),
    ],
)
def test_impossible_tables_are_refused(rules, cause):
    with pytest.raises(InputError, match=cause):
        table(TEN, **rules)


def test_the_first_lead_is_a_trump():
    assert table(TEN, FOUR, f"4 {READY}").legal_names() == "4s 9s Qs Ks As".split()


def test_the_off_jack_and_jokers_follow_to_trumps():
    assert table(TEN, FOUR, f"4 {READY} As").legal_names() == "Jc 2s Js".split()
    assert table(TEN, FOUR, f"4 {READY} As 2s").legal_names() == "Jk 3s 7s 8s".split()


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("9s Jc Jk Jk", 1), ("9s 2s Jk Jk", 2), ("9s 2s 3s Jk", 3), ("Qs Js Jk Jk", 0)],
)
def test_trumps_rank_jack_off_jack_high_joker_low_joker_ten(trick, winner):
    assert events(table(TEN, FOUR, f"4 {READY} {trick}"), "trick")[0]["winner"] == winner


@pytest.mark.parametrize(
    ("bid", "rules", "scores"),
    [
        ("9", {}, [9, 1]),
        ("4", {}, [9, 1]),
        ("10", {}, [-10, 1]),
        ("10", {"low": "taker"}, [10, 0]),
        ("moon", {}, [-20, 1]),
        ("moon", {"low": "taker"}, [20, 0]),
    ],
)
def test_scoring(bid, rules, scores):
    hand = table(TEN, FOUR, f"{bid} {READY} {PLAYS}", **rules)
    assert hand.scores == scores * 2 and not hand.game_over


def test_the_moon_can_win_the_game():
    hand = table(TEN, FOUR, f"moon {READY} {PLAYS}", low="taker", moon="wins")
    assert hand.game_over and hand.state.winners == 0b0101


def test_where_only_trumps_are_played_those_without_drop_out():
    hand = table(TEN, FOUR, f"9 {READY} As 2s 3s 5s Ks Jc Jk Ts Qs Js 7s Jk", trumps_only=True)
    assert hand.legal_names() == ["4s", "9s"] and hand.view().active == 0b1111
    hand.follow("4s 8s 6s 9s")
    assert [trick["cards"] for trick in events(hand, "trick")[3:]] == [["4s", "8s", "6s"], ["9s"]]
    assert hand.scores == [9, 1, 9, 1]


def test_a_seventh_trump_is_burnt_face_up_and_a_point_only_if_there_is_no_other():
    long = deck_of(
        "As Js Jc Jk Jk Ts 3s 2s 9s", *(" ".join(r + s for r in "23456789T") for s in "hdc")
    )
    hand = table(TEN, long, "4 pass pass pass spades", sleepers=True)
    assert hand.legal_names() == ["9s"]
    hand.follow("9s")
    assert {"Jk", "low-joker", "3s"} <= set(hand.legal_names())
    hand.follow("low-joker 2s")
    assert [burnt["cards"] for burnt in events(hand, "burn")] == [["9s"], ["Jk"], ["2s"]]
    assert names((ALL_CARDS | JOKERS) & ~hand.view().deck) == "9s 2s Jk"
    assert sum(finish(hand).state.values[: hand.state.point_count]) == 8


FIVE = deck_of(
    "Ks Qs 9s 8s 2h 3h 4h 5h 6h 7h",
    "Js 2s 8h 9h Th Jh Qh Kh Ah 2d",
    "As 3s 3d 4d 5d 6d 7d 8d 9d Td",
    "Jc Ts 7s Jd Qd Kd Ad 2c 3c 4c",
    "Jk Jk 6s 5s 5c 6c 7c 8c 9c Tc",
    then="4s Qc Kc Ac",
)
DISCARDS = (
    "pass pass pass pass spades 2h 3h 4h 5h 6h 7h Qc Kc"
    " 8h 9h Th 2d 3d 4d 5d 6d 2c 3c 4c Jd 5c 6c 7c 8c"
)
# Seat 0 wins two tricks and seat 2 one. Seat 4 then wins with a joker, and seat 0 has the rest.
FIVE_PLAYS = (
    "Ks 2s 3s 7s 5s 4s Js As Ts 6s 7d Qd 9c Qs Jh 8s Qh 8d Jc low-joker"
    " Kd Jk 9s Kh 9d Tc Ac Ah Td Ad"
)


def test_the_bidder_takes_the_widow_before_naming_trumps_and_calls_any_trump():
    assert count(hand_of(table(CALL, FIVE, "4 pass pass pass pass"), 0)) == 14
    assert len(table(CALL, FIVE, f"4 {DISCARDS}").legal_names()) == 16
    assert "As" not in table(CALL, FIVE, f"4 {DISCARDS}", call_ace=False).legal_names()


@pytest.mark.parametrize(
    ("bid", "call", "scores"),
    [
        # Seat 0 takes 3s, seat 1 keeps 2s, seat 2 takes As Js Ts, seat 3 Jc Jk, and seat 4 Jk.
        (6, "As", [6, 4, 6, 4, 4]),
        (7, "As", [-7, 4, -7, 4, 4]),
        (4, "Jc", [5, 5, 5, 5, 5]),
        (4, "Js", [4, 4, 6, 6, 6]),
        (4, "Ks", [-4, 7, 7, 7, 7]),
    ],
)
def test_the_holder_of_the_called_card_shares_the_bidders_fate(bid, call, scores):
    assert table(CALL, FIVE, f"{bid} {DISCARDS} {call} {FIVE_PLAYS}").scores == scores


@pytest.mark.parametrize(
    ("totals", "winners"),
    [((36, 41, 41, 0, 0), 0b00001), ((0, 41, 36, 0, 0), 0b00100), ((0, 41, 0, 41, 38), 0b01010)],
)
def test_the_bidder_goes_out_first_and_then_the_partner(totals, winners):
    hand = table(CALL, FIVE)
    hand.state.totals[:5] = totals
    hand.follow(f"6 {DISCARDS} As {FIVE_PLAYS}")
    assert hand.game_over and hand.state.winners == winners


def test_the_partner_is_secret_until_the_called_card_falls():
    hand = table(CALL, FIVE, f"4 {DISCARDS} As Ks 2s 3s")
    ace = parse_set("As")
    assert hand.view().partner == -1
    holders = {next(n for n in range(5) if s.hands[n] & ace) for s in guesses(hand, 40)}
    assert {1, 2, 4} <= holders
    hand.follow("7s 5s 4s Js As")
    assert hand.view().partner == 2


def test_the_partner_can_be_made_to_speak_up():
    hand = table(CALL, FIVE, f"4 {DISCARDS} As", secret=False)
    assert hand.view().partner == 2
    assert all(s.hands[2] & parse_set("As") for s in guesses(hand, 10))


def test_imagined_hands_have_every_trump_and_respect_the_draw_and_the_voids():
    early = table(TEN, FOUR, f"4 {READY}")
    for s in guesses(early, 20):
        held = [count(s.hands[seat] & trump_cards(s)) for seat in range(4)]
        assert held == [5, 3, 4, 4]
    late = table(CALL, FIVE, f"4 {DISCARDS} As {' '.join(FIVE_PLAYS.split()[:18])}")
    for s in guesses(late, 20):
        assert not (s.hands[1] | s.hands[2]) & trump_cards(s)
        assert not trump_cards(s) & ~(s.played | s.hands[0] | s.hands[3] | s.hands[4])


@pytest.mark.parametrize(
    ("game", "rules"), [(TEN, {}), (TEN, {"trumps_only": True}), (TEN, {"players": 6}), (CALL, {})]
)
def test_all_ten_points_are_scored_unless_one_is_burnt(game, rules):
    chance = random.Random(game)
    for seed in range(8):
        hand = table(game, seed=seed, **rules)
        while hand.deciding:
            hand.act(chance.choice(hand.legal()))
        burnt = [event["cards"][0] for event in events(hand, "burn")]
        lost = sum({"A": 1, "J": 1, "T": 1, "3": 3, "2": 1}.get(card[0], 0) for card in burnt)
        assert sum(hand.state.values[: hand.state.point_count]) == 10 - lost


def test_club_puts_the_three_on_partners_ace_and_calls_the_best_card_missing():
    assert club_plays(TEN, FOUR, f"4 {READY} As 2s") == "3s"
    assert club_plays(CALL, FIVE, f"4 {DISCARDS}") == "As"


@pytest.mark.parametrize("game", [TEN, CALL])
def test_club_beats_simple_beats_random(game):
    assert_ladder(game, "club", 500)


@pytest.mark.validate
@pytest.mark.parametrize(
    "rules",
    [{"players": 6}, {"players": 6, "side_size": 3}, {"trumps_only": True}, {"sleepers": True}],
)
def test_club_beats_simple_under_other_rules(rules):
    assert_beats(TEN, "club", "simple", rules=rules, games=1200, jobs=1)
