"""Partnership Pinochle."""

import collections
import math
import random

import pytest

import simkit
from simkit.cards import SPADES, names, parse_cards
from simkit.games.pinochle import GAME, meld_cards, meld_points
from simkit.games.shared.pinochle import DECK, PACK, counters_in
from simkit.games.shared.tricks import listed_cards, together
from tests.games.strength import assert_ladder
from tests.games.tables import club_plays, deck_of, events, imagined, random_positions, table
from tests.support import assert_agrees

DOUBLED = table("pinochle").state


def holding(text):
    cards = 0
    for card in parse_cards(text):
        cards = together(DOUBLED, cards, 1 << card)
    return cards


@pytest.mark.parametrize(
    ("cards", "rules", "points"),
    [
        ("As Ts Ks Qs Js", {}, 150),
        ("Ah Th Kh Qh Jh", {}, 20),
        ("As Ts Ks Qs Js As Ts Ks Qs Js", {}, 1500),
        ("As Ts Ks Qs Js As Ts Ks Qs Js", {"double_melds": False}, 300),
        ("As Ts Ks Qs Js Ks Qs", {}, 190),
        ("As Ts Ks Qs Js Ks Qs", {"run_extras": True}, 230),
        ("As Ts Ks Qs Js Qs", {"run_extras": True}, 190),
        ("As Ts Ks Qs Js As Ts Ks Qs Js", {"run_extras": True}, 1500),
        ("As Ts Ks Qs Ks Qs", {"run_extras": True}, 80),
        ("As Ts Ks Qs Js Ks", {"run_extras": True}, 190),
        ("As Ts Ks Qs Js Ks", {}, 150),
        ("Ks Qs", {}, 40),
        ("Ks Qs Ks Qs", {}, 80),
        ("Kh Qh Qh", {}, 20),
        ("Kh Qh Kh Qh", {}, 40),
        ("9s 9h", {}, 10),
        ("9s 9s", {}, 20),
        ("Qs Jd Jd", {}, 40),
        ("Qs Jd Qs Jd", {}, 300),
        ("Qs Jd Qs Jd", {"double_melds": False}, 80),
        *(
            (f"{r}s {r}h {r}d {r}c", {}, n)
            for r, n in zip("AKQJT9", (100, 80, 60, 40, 0, 10), strict=True)
        ),
        *(
            (f"{r}s {r}h {r}d {r}c " * 2, {}, n)
            for r, n in zip("AKQJ", (1000, 800, 600, 400), strict=True)
        ),
        ("As As Ah Ad", {}, 0),
        ("Ks Qs Kh Qh Kd Qd Kc Qc", {}, 240),
        ("As Ts Js Ks Qs Kh Qh Kd Qd Kc Qc", {}, 350),
        ("Ks Qs Jd Qh Qd Qc", {}, 140),
    ],
)
def test_each_meld_with_spades_as_trumps(cards, rules, points):
    rules = GAME.rules.of(rules)
    assert meld_points(rules, holding(cards), SPADES) == points
    assert meld_points(rules, meld_cards(rules, holding(cards), SPADES), SPADES) == points


def test_only_the_cards_that_meld_are_shown():
    shown = meld_cards(GAME.rules.of(), holding("Kh Kh Qh Qs Jd Jd 9s 9s As Ah Ad Tc"), SPADES)
    assert names(listed_cards(DOUBLED, shown)) == "Qs 9s 9s Kh Qh Jd"


@pytest.mark.parametrize("counting", ["simple", "fives", "classic"])
def test_each_way_of_counting_has_240_in_the_pack(counting):
    rules = GAME.rules.of({"counting": counting})
    values = {
        "simple": [10, 10, 10, 0, 0, 0],
        "fives": [10, 10, 5, 5, 0, 0],
        "classic": [11, 10, 4, 3, 2, 0],
    }
    assert [counters_in(rules, holding(f"{rank}h")) for rank in "ATKQJ9"] == values[counting]
    assert counters_in(rules, DECK) == 240


def whole(letter):
    return " ".join(rank + letter for rank in "AATTKKQQJJ99")


# With spades as trumps, seat 0 melds 1520 and wins every trick. Each of the others melds 40.
SUITS = deck_of(*map(whole, "shdc"))
# Unpassed and with spades as trumps, the melds are 150, 50, 10 and a roundhouse of 240.
MIXED = deck_of(
    "As Ts Ks Qs Js Ah Kh 9h Ad Td 9d 9c",
    "As 9s Th Qh Jh Kd Qd Ac Tc Kc Qc Jc",
    "Ts 9s Ah Th Jh Ad Td Jd Jd 9d Tc 9c",
    "Ks Js Qs Kh Qh 9h Kd Qd Ac Kc Qc Jc",
)
WON = "250 pass pass pass spades"


def finish(hand):
    while hand.deciding:
        hand.decide()
    return hand


def test_bidding_goes_round_in_tens_until_three_have_passed():
    hand = table("pinochle", MIXED, "250 pass 300 310", max_raise=60)
    assert hand.legal_names() == "pass 320 330 340 350 360 370".split()
    hand.follow("320")
    assert hand.state.seat == 2
    hand.follow("pass pass")
    assert (hand.decision.name, hand.state.bidder, hand.state.high_bid) == ("name_trumps", 0, 320)


def test_the_dealer_is_stuck_or_the_hand_is_passed_out():
    assert table("pinochle", MIXED, "pass pass pass").legal_names()[0] == "250"
    assert table("pinochle", MIXED, "pass pass pass pass", stick_the_dealer=False).scores == [0] * 4


def test_bids_that_are_not_in_tens_are_refused():
    with pytest.raises(simkit.InputError, match="multiple of 10"):
        table("pinochle", min_bid=255)


def test_partner_passes_first_and_the_bidder_may_return_the_same_card():
    hand = table("pinochle", MIXED, f"{WON} Ts 9s Jd Jd")
    assert (hand.state.seat, hand.state.hand_sizes[:4].tolist()) == (0, [16, 12, 8, 12])
    hand.follow("Jd 9h 9d 9c")
    assert hand.state.melds.tolist() == [200, 50, 0, 240]
    assert hand.view().passed == holding("Jd 9h 9d 9c")
    assert hand.view().received == holding("Ts 9s Jd")


def test_a_hand_thrown_in_loses_the_bid_and_the_others_score_their_meld():
    assert table("pinochle", MIXED, f"{WON} throw-in", pass_size=0).scores == [-250, 290] * 2
    assert table("pinochle", MIXED, WON, pass_size=0, throw_in=False).decision.name == "play"


@pytest.mark.parametrize(
    ("plays", "rules", "legal"),
    [
        ("Kh", {}, "Th"),
        ("Kh", {"heading": "trumps"}, "Jh Qh Th"),
        ("Ah", {}, "Jh Qh Th"),
        ("Kh Th", {}, "Ah"),
        ("Js", {"heading": "trumps"}, "As"),
        ("Ad Qd 9d Qd Td Kd Ad Kd Jd", {}, "Js Qs Ks"),
        ("Ad Qd 9d Qd Td Kd Ad Kd Jd Js 9d", {}, "As"),
    ],
)
def test_follow_suit_or_trump_and_head_the_trick(plays, rules, legal):
    hand = table("pinochle", MIXED, f"{WON} {plays}", pass_size=0, **rules)
    assert set(hand.legal_names()) == set(legal.split())


def test_the_first_of_two_equal_cards_wins():
    hand = table("pinochle", MIXED, f"{WON} As As 9s Js", pass_size=0)
    assert events(hand, "trick")[0]["winner"] == 0


@pytest.mark.parametrize(("rules", "defenders"), [({}, 0), ({"trick_saves_meld": False}, 80)])
def test_a_side_with_no_trick_loses_its_meld(rules, defenders):
    hand = finish(table("pinochle", SUITS, WON, pass_size=0, **rules))
    assert hand.scores == [1520 + 40 + 250, defenders] * 2
    assert hand.game_over and hand.state.winners == 0b0101


@pytest.mark.parametrize(("bid", "score"), [(610, 610), (620, -620)])
def test_the_bid_must_be_reached_by_meld_and_counters(bid, score):
    # With hearts as trumps and no bonus for doubles, seats 1 and 3 have 360 in meld and every trick.
    hand = table("pinochle", SUITS, pass_size=0, double_melds=False, max_raise=600)
    hand.follow(f"pass {bid} pass pass hearts")
    assert finish(hand).scores[1] == score


def test_when_both_sides_reach_the_target_the_bidders_win():
    hand = table("pinochle", SUITS, pass_size=0, trick_saves_meld=False)
    hand.state.totals[:] = -300, 1490
    hand.follow(WON)
    assert finish(hand).state.totals.tolist() == [1510, 1570] and hand.state.winners == 0b0101


def counted_meld(cards, trumps):
    """Meld by counting the cards' names."""
    held = collections.Counter(cards)

    def times(names):
        return min(held[name] for name in names)

    runs = times(rank + trumps for rank in "ATKQJ")
    points = [0, 150, 1500][runs] + [0, 40, 300][times(["Qs", "Jd"])] + 10 * held["9" + trumps]
    for rank, single in zip("AKQJ", (100, 80, 60, 40), strict=True):
        points += [0, single, 10 * single][times(rank + suit for suit in "cdhs")]
    for suit in "cdhs":
        marriages = times(["K" + suit, "Q" + suit])
        points += 40 * (marriages - runs) if suit == trumps else 20 * marriages
    return points


def test_random_hands_meld_what_a_separate_count_says():
    chance, rules = random.Random(1), GAME.rules.of()
    for _ in range(400):
        cards = names(chance.sample(PACK.tolist(), chance.choice([12, 24, 40])))
        suit = chance.randrange(4)
        assert meld_points(rules, holding(cards), suit) == counted_meld(cards.split(), "cdhs"[suit])


@pytest.mark.parametrize("seed", range(4))
def test_imagined_hands_keep_the_pass_the_meld_and_the_voids(seed):
    for hand in random_positions("pinochle", seed, every=7, throw_in=False, max_raise=10):
        assert_fits(imagined(hand, seed))


@pytest.mark.parametrize(("seed", "plays"), [(70, 31), (76, 25), (227, 40)])
def test_imagined_hands_keep_the_meld_when_the_voids_allow_no_swap_of_two_cards(seed, plays):
    positions = random_positions("pinochle", seed, throw_in=False, max_raise=10)
    assert_fits(imagined(next(hand for hand in positions if hand.state.play_count == plays), seed))


def assert_fits(s):
    assert s.passed & ~s.hands[s.seat ^ 2] == 0
    for seat in range(4 * s.meld_shown):
        played = [s.plays[n] for n in range(s.play_count) if s.played_by[n] == seat]
        cards = names(listed_cards(s, s.hands[seat]) + played).split()
        assert counted_meld(cards, "cdhs"[s.trumps]) == s.melds[seat]
        assert not s.hands[seat] & s.lacks[seat] and not s.shown[seat] & ~s.hands[seat]


def dealt_one_of_each(pairs):
    """The chance that twelve cards have one or both of each of so many pairs."""
    ways = sum(
        (-1) ** n * math.comb(pairs, n) * math.comb(48 - 2 * n, 12) for n in range(pairs + 1)
    )
    return ways / math.comb(48, 12)


def test_how_often_a_pinochle_and_aces_around_are_dealt():
    assert (round(dealt_one_of_each(2), 6), round(dealt_one_of_each(4), 6)) == (0.185708, 0.027624)
    result = simkit.run("pinochle", hands=60_000, seed=1, jobs=1)
    assert_agrees(result["pinochle_rate"], dealt_one_of_each(2), resolves=0.004)
    assert_agrees(result["aces_rate"], dealt_one_of_each(4), resolves=0.002)


def test_club_bids_its_run_and_gets_trumps_and_aces_from_partner():
    assert club_plays("pinochle", MIXED, "") == "250"
    assert club_plays("pinochle", MIXED, "250 pass pass pass") == "spades"
    assert club_plays("pinochle", MIXED, WON) == "Ts"
    assert club_plays("pinochle", MIXED, f"{WON} Ts") in ("Ah", "Ad")


def test_club_smears_a_counter_on_partners_ace():
    assert club_plays("pinochle", MIXED, f"{WON} Ah Jh", pass_size=0) == "Th"


def test_club_beats_simple_beats_random():
    assert_ladder("pinochle", "club", 200)
