import itertools
import math

import pytest

import simkit
from simkit import cards
from simkit.errors import InputError
from simkit.games.bridge import GAME, duplicate_score, high_card_points, suit_length
from simkit.games.bridge.calls import CALL_NAMES
from simkit.replay.replay import Replay
from tests.games import open_spiel
from tests.games.tables import choices, dealt, deck_of, finish, story, suit, tallied
from tests.support import assert_agrees

# Seat 3 deals and calls first. With a suit each, whoever has the trumps takes every trick.
SWEEP = tuple(map(suit, "shdc"))
ALL_PASS = "pass pass pass"


def auction(calls, **rules):
    return dealt("bridge", *SWEEP, actions=calls, **rules)


def play_on(table, calls, hands=SWEEP):
    """The next hand, in which seat 0 makes the first of these calls and holds the first hand."""
    dealer = (3 + table.state.hands_played + table._dealt) % 4
    table.deal(deck_of(*(hands[(dealer + 1 + step) % 4] for step in range(4))))
    table.follow("pass " * (-dealer % 4) + f"{calls} {ALL_PASS}")
    return finish(table)


def test_a_bid_must_outrank_the_last():
    assert choices(auction("")) == set(CALL_NAMES) - {"double", "redouble"}
    assert choices(auction("7H")) == {"pass", "double", "7S", "7NT"}
    with pytest.raises(InputError, match="'1D' is not legal for seat 0"):
        auction("1H 1D")


@pytest.mark.parametrize(
    ("calls", "allowed"),
    [
        ("7N p", set()),
        ("7N p p", {"double"}),
        ("7N x", {"redouble"}),
        ("7N x p", set()),
        ("7N x p p", {"redouble"}),
        ("7N x xx", set()),
        ("7S x xx 7N", {"double"}),
    ],
)
def test_only_their_bid_may_be_doubled_and_only_their_double_redoubled(calls, allowed):
    assert choices(auction(calls)) == {"pass"} | allowed


def test_four_passes_throw_the_hand_in_but_three_do_not():
    assert auction(ALL_PASS).decision.name == "bid"
    table = auction(f"pass {ALL_PASS}")
    assert (table.deciding, table.game_over, table.scores) == (False, False, [0] * 4)


def test_the_longest_auction_fits():
    calls = " p p ".join(f"{bid} p p x p p xx" for bid in CALL_NAMES[3:])
    table = auction(f"{ALL_PASS} {calls} {ALL_PASS}")
    assert (table.state.call_count, table.decision.name) == (319, "play")


def test_the_declarer_is_the_first_of_its_side_to_name_the_strain():
    view = auction(f"1S 2S 3C 4S {ALL_PASS}").view()
    assert (view.declarer, view.dummy, view.seat) == (0, 2, 1)


def test_a_contract_is_counted_for_the_declarer_alone():
    table = finish(auction(f"pass 4S {ALL_PASS}"))
    assert [tallied(table, seat).contracts for seat in range(4)] == [1, 0, 0, 0]


def test_the_dummy_is_shown_after_the_lead_and_played_by_the_declarer():
    table = auction(f"pass 1S {ALL_PASS}")
    assert not any(table.view().shown)
    table.act("2h")
    view = table.view()
    assert (view.seat, view.on_turn, cards.names(view.hand)) == (0, 2, SWEEP[0])
    assert choices(table) == set(SWEEP[2].split())
    table.act("2d")
    assert (table.view().seat, cards.names(table.view().shown[2])) == (3, SWEEP[2][:-3])


def test_three_no_trumps_made_exactly_is_400_at_duplicate():
    """Seat 1 cashes four hearts and then leads a spade."""
    hands = (
        f"{suit('s', 'AKQJT9876')} 5c 4c 3c 2c",
        f"{suit('h', 'AKQJ')} 5s 4s 3s 2s {suit('d', '65432')}",
        f"{suit('h', 'T98765432')} 9c 8c 7c 6c",
        f"{suit('d', 'AKQJT987')} {suit('c', 'AKQJT')}",
    )
    hearts = "Ah 2h 7d 2c Kh 3h 8d 3c Qh 4h 9d 4c Jh 5h Td 5c 2s"
    actions, rules = f"pass 3NT {ALL_PASS} {hearts}", {"scoring": "duplicate"}
    hand = simkit.trace("bridge", deck=deck_of(*hands), actions=actions, rules=rules, seed=1)
    assert hand.scores == [400, -400, 400, -400]
    assert "3NT by seat 0, made: 400 to seats 0 and 2" in str(hand)


@pytest.mark.parametrize(
    ("bid", "doubled", "tricks", "scores"),
    [
        ("1C", 0, 7, (70, 70)),
        ("2NT", 0, 9, (150, 150)),
        ("4S", 0, 10, (420, 620)),
        ("5D", 0, 12, (420, 620)),
        ("6H", 0, 12, (980, 1430)),
        ("7NT", 0, 13, (1520, 2220)),
        ("2D", 1, 8, (180, 180)),
        ("2H", 1, 9, (570, 870)),
        ("1NT", 2, 8, (760, 1160)),
        ("7NT", 2, 13, (2280, 2980)),
        ("4S", 0, 7, (-150, -300)),
        ("4S", 1, 9, (-100, -200)),
        ("4S", 1, 7, (-500, -800)),
        ("4S", 1, 6, (-800, -1100)),
        ("7NT", 2, 0, (-7000, -7600)),
    ],
)
def test_duplicate_scores_not_vulnerable_and_vulnerable(bid, doubled, tricks, scores):
    bid = CALL_NAMES.index(bid)
    assert tuple(duplicate_score(bid, doubled, vul, tricks) for vul in (False, True)) == scores


def test_vulnerability_follows_the_standard_boards_and_the_match_ends_after_them():
    table, seen = Replay("bridge", {"scoring": "duplicate"}), []
    while not table.game_over:
        table.deal()
        seen.append(("-", "EW", "NS", "all")[table.view().vulnerable])
        table.follow(f"pass {ALL_PASS}")
    assert " ".join(seen) == "- NS EW all NS EW all - EW all - NS all - NS EW"
    assert table.state.winners == 0b1111


def test_part_scores_add_up_to_a_game_which_wipes_out_the_other_sides():
    table = Replay("bridge", {"honours": False})
    assert play_on(table, "2S").scores[0] == 60 + 5 * 30
    assert play_on(table, "pass 3H").scores[1] == 90 + 4 * 30
    assert list(play_on(table, "1S").state.part_scores) == [90, 90]
    play_on(table, "1S")
    assert (list(table.state.games), list(table.state.part_scores)) == ([1, 0], [0, 0])
    assert play_on(table, "1NT").scores[0] == -7 * 100
    assert play_on(table, "pass 1NT").scores[1] == -7 * 50


@pytest.mark.parametrize(("between", "bonus"), [([], 700), (["pass 4H"], 500)])
def test_the_second_game_wins_the_rubber(between, bonus):
    table = Replay("bridge", {"honours": False})
    for calls in ["4S", *between]:
        assert not play_on(table, calls).game_over
    assert play_on(table, "6S").scores[0] == 180 + 30 + 750 + bonus
    assert (table.game_over, table.state.winners) == (True, 0b0101)


def test_the_side_that_wins_the_games_can_lose_on_points():
    table = Replay("bridge")
    for calls in ["7NT double", "4S", "4S"]:
        play_on(table, calls)
    assert (table.game_over, table.state.winners) == (True, 0b1010)


@pytest.mark.parametrize(("calls", "score"), [("4S", 210 + 300), ("1S", 210 + 100)])
def test_an_unfinished_rubber(calls, score):
    table = play_on(Replay("bridge", {"honours": False, "max_hands": 1}), calls)
    assert (table.game_over, table.state.unfinished, table.scores[0]) == (True, True, score)


def swapped(*pairs):
    swap = {a: b for pair in pairs for a, b in (pair.split(), pair.split()[::-1])}
    return [" ".join(swap.get(card, card) for card in hand.split()) for hand in SWEEP]


@pytest.mark.parametrize(
    ("hands", "calls", "rules", "honours"),
    [
        (SWEEP, "1S", {}, [150, 0]),
        (SWEEP, "1H", {}, [0, 150]),
        (swapped("Ts 2d"), "1S", {}, [100, 0]),
        (swapped("Ts 2d", "As 3d"), "1S", {}, [0, 0]),
        (swapped("2s Ah", "3s Ad", "4s Ac"), "1NT", {}, [150, 0]),
        (SWEEP, "1NT", {}, [0, 0]),
        (SWEEP, "1S", {"honours": False}, [0, 0]),
        (SWEEP, "1S", {"scoring": "duplicate"}, [0, 0]),
    ],
)
def test_honours_must_be_in_one_hand_of_either_side(hands, calls, rules, honours):
    assert list(play_on(Replay("bridge", rules), calls, hands).state.honours) == honours


@pytest.mark.parametrize(
    "rules", [{"vulnerable": "both"}, {"boards": 4}, {"scoring": "duplicate", "max_hands": 4}]
)
def test_a_rule_of_the_other_scoring_is_refused(rules):
    with pytest.raises(InputError, match="needs scoring="):
        Replay("bridge", rules)


def test_the_hand_record():
    lines = "\n".join(story(play_on(Replay("bridge"), "1S double 2D pass 4S"))).splitlines()
    assert lines[0] == "Seat 3 deals; nobody is vulnerable"
    assert lines[16:19] == [
        "Seat 3    Seat 0    Seat 1    Seat 2",
        "pass      1S        double    2D",
        "pass      4S        pass      pass",
    ]
    assert "4S by seat 0, made with 3 over: 210 to seats 0 and 2" in lines
    assert "Seats 0 and 2 score 150 for honours" in lines
    assert max(map(len, lines)) < 78


def _modest(chance, words):
    if "pass" not in words:
        return chance.choice(words)
    return "pass" if chance.random() < 0.6 else chance.choice(words[:8])


def agrees_with_open_spiel(seed):
    """It plays one duplicate board. Its dealer is player 0, and gets the first card, not the last."""
    vulnerable = ("none", "dealer", "non-dealer", "both")[seed % 4]
    theirs = open_spiel.random_hand(
        "bridge",
        seed,
        _modest if seed % 5 else None,
        use_double_dummy_result=False,
        dealer_vul=bool(seed & 1),
        non_dealer_vul=bool(seed & 2),
    )
    table = Replay("bridge", {"scoring": "duplicate", "vulnerable": vulnerable})
    table.deal(deck_of(*(" ".join(theirs.dealt[player::4]) for player in (1, 2, 3, 0))))
    first_card = next((n for n, turn in enumerate(theirs.turns) if "pass" not in turn.legal), 999)
    words = {name.lower(): name for name in CALL_NAMES} | {"dbl": "double", "rdbl": "redouble"}
    words |= {"1♣": "1C", "1♦": "1D", "1♥": "1H", "1♠": "1S"}
    calls = open_spiel.renamed(theirs.turns[:first_card], words)
    open_spiel.assert_same_play(table, calls + theirs.turns[first_card:], first_seat=1)
    assert table.scores == open_spiel.by_our_seats(theirs.returns, 1)


def test_open_spiel_plays_alike():
    for seed in range(20):
        agrees_with_open_spiel(seed)


@pytest.mark.validate
def test_open_spiel_plays_many_hands_alike():
    for seed in range(1000):
        agrees_with_open_spiel(seed)


def test_points_and_shapes_are_dealt_as_often_as_counting_says():
    hands = math.comb(52, 13)
    ten_points = sum(
        math.prod(math.comb(4, n) for n in held) * math.comb(36, 13 - sum(held))
        for held in itertools.product(range(5), repeat=4)
        if sum(n * value for value, n in enumerate(held, 1)) == 10
    )
    shapely = 12 * math.prod(math.comb(13, length) for length in (4, 4, 3, 2))
    assert (round(ten_points / hands, 6), round(shapely / hands, 6)) == (0.094051, 0.215512)
    entry = simkit.run("bridge", "random", against=["random"], hands=100_000, seed=1).entries[0]
    assert_agrees(entry.breakdowns["points_dealt"].cell(10), 0.094051, resolves=0.003)
    assert_agrees(entry.breakdowns["shapes_dealt"].cell("4-4-3-2"), 0.215512, resolves=0.004)


def others_of(hand, seat):
    left = cards.members(cards.ALL_CARDS & ~cards.parse_set(hand))
    hands = [cards.names(left[start::3]) for start in range(3)]
    return [*hands[:seat], hand, *hands[seat:]]


def imagined(table, seed):
    s, size = Replay("bridge").state, GAME.view._size
    s._memory[:size] = table.view()._memory
    s.pack.rng.state = seed
    GAME.imagine(s)
    return s.hands


def test_imagined_hands_lean_towards_the_auction():
    """Unprompted, a hand has 10 points and 3.25 hearts on average."""
    flat = "As Ks 4s 3s 7h 6h 5h Qd 3d 2d Jc 3c 2c"
    table = Replay("bridge")
    table.deal(deck_of(*others_of(flat, 1)))
    table.follow("1NT 2H")
    deals = [imagined(table, seed) for seed in range(20)]
    assert 14 <= sum(high_card_points(hands[3]) for hands in deals) / 20 <= 17
    assert sum(suit_length(hands[0], cards.HEARTS) >= 5 for hands in deals) >= 15


def test_imagined_hands_keep_the_dummy_and_the_voids():
    table = auction(f"pass 1S {ALL_PASS} 2h 2d 2c")
    for seed in range(5):
        hands = imagined(table, seed)
        assert (hands[2], suit_length(hands[3], cards.HEARTS)) == (table.state.hands[2], 0)
