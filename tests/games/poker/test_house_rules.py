"""Ten seats and rising blinds at hold'em, and jacks or better at draw."""

import tomllib

import pytest

import simkit
from simkit.cards import parse_set
from simkit.errors import InputError
from simkit.games.five_card_draw.state import DISCARD, can_open
from simkit.loading.catalog import find_game
from simkit.search.position import described
from tests.games.poker.table import call_down, play, turn
from tests.games.tables import deck_of, story, tallied
from tests.support import assert_beats

RISING = {"freeze_out": True, "blinds_rise_every": 2}
JACKS = {"jacks_or_better": True, "blinds": False, "ante": 1}
TENS, TWO_JACKS, NOTHING = "Tc Td Ah Ks 2c", "Jc Jd 4h 3s 2d", "9c 7d 5h 4s 2h"


def test_ten_seats_act_in_turn_and_the_tenth_can_win():
    deck = deck_of(*(f"{rank}c {rank}d" for rank in "23456789TA"), then="Ah Kh Ks Qh Js")
    table = play("holdem", deck=deck, players=10)
    assert call_down(table) == [*range(2, 10), 0, 1, *list(range(10)) * 3]
    assert table.scores == [-2] * 9 + [18]


@pytest.mark.parametrize(("players", "last_early"), [(8, "+1"), (9, "+2"), (10, "+3")])
def test_each_position_at_a_full_table_has_a_name(players, last_early):
    game = find_game("holdem")
    names = game.positions(game.rules.of({"players": players}))
    assert len(set(names)) == len(names) == players
    assert names[-5:-3] == [f"under the gun {last_early}", "the lojack"]


def after_folds(hands, **rules):
    """The table as the next hand starts, when so many have been folded to the big blind."""
    table = play("holdem", **{"players": 3, **RISING, **rules})
    for _ in range(hands):
        table.follow("fold,fold")
        table.deal()
    return table


@pytest.mark.parametrize(("hands", "times"), [(0, 1), (1, 1), (2, 2), (3, 2), (4, 4), (6, 8)])
def test_blinds_and_antes_double_on_schedule(hands, times):
    s = after_folds(hands, ante=1).state
    assert (s.pot, s.to_call, s.min_raise) == (6 * times, 2 * times, 2 * times)


def test_fixed_bets_rise_with_the_blinds_and_the_record_says_so():
    table = after_folds(2, limit="fixed", big_bet=5)
    assert "The blinds have risen to 2 and 4." in story(table)
    table.follow("call,call,check,check,check,check,bet")
    assert table.state.to_call == 10
    call_down(table)
    saved = tomllib.loads(table.game.extras.writers["phh"](table.rules, table.events, table.scores))
    assert (saved["blinds_or_straddles"], saved["big_bet"]) == ([2, 4, 0], 10)


def test_blinds_stop_rising_once_they_cover_every_chip():
    table = play("holdem", "fold,fold", players=3, **RISING)
    table.state.hands_played = 900
    table.deal()
    assert table.state.small_bet == 1024  # the first doubling of 2 beyond 3 stacks of 200


def test_rising_blinds_end_a_freeze_out_that_callers_would_not_finish():
    def unfinished(every):
        rules = RISING | {"blinds_rise_every": every, "max_hands": 100}
        result = simkit.run(
            "holdem", "call", against="call", rules=rules, hands=3000, seed=1, jobs=1
        )
        return result["unfinished_rate"].value

    assert (unfinished("never"), unfinished(5)) == (1, 0)


def jackpots(*hands, actions="", **rules):
    return play("five-card-draw", actions, deck_of(*hands), players=len(hands), **JACKS | rules)


@pytest.mark.parametrize(
    ("hand", "opens"),
    [(TENS, False), (TWO_JACKS, True), ("3c 3d 2s 2c 6h", True), ("Ac 2c 3d 4d 5s", True)]
    + [("Ac Kc Qc Jc 9d", False), ("3c 3d 3h 2c 6h", True)],
)
def test_it_takes_jacks_or_better_to_open(hand, opens):
    assert turn(jackpots(hand, NOTHING)) == (0, ["check", "bet"] if opens else ["check"])


def test_a_bet_without_openers_is_refused_with_the_reason():
    with pytest.raises(InputError, match="jacks or better to open"):
        jackpots(TENS, NOTHING, actions="bet")


def test_any_hand_may_raise_and_the_opener_starts_the_second_round():
    table = jackpots(TENS, TWO_JACKS, NOTHING, actions="check,bet")
    assert turn(table) == (2, ["fold", "call", "raise"])
    table.follow("raise,call,call,stand-pat,Jc,stand-pat")
    assert turn(table) == (1, ["check", "bet"])


def test_a_check_does_not_show_whether_the_hand_could_have_opened():
    one, other = (jackpots(hand, NOTHING, actions="check").view() for hand in (TENS, TWO_JACKS))
    assert one._memory.tobytes() == other._memory.tobytes()


@pytest.mark.parametrize("freeze_out", [False, True])
def test_antes_that_nobody_opens_for_go_to_the_next_winner(freeze_out):
    table = jackpots(TENS, TWO_JACKS, NOTHING, actions="check,check,check", freeze_out=freeze_out)
    assert table.scores == [0, 0, 0] and not tallied(table, 1).showdowns
    table.deal(deck_of(TWO_JACKS, TENS, NOTHING))
    assert (table.state.pot, table.state.seat) == (6, 1)
    table.follow("bet,fold,fold")
    assert table.scores == [-2, 4, -2]
    table.deal()
    assert table.state.pot == 3


def test_players_whom_the_antes_put_all_in_need_no_opener():
    table = jackpots(TENS, NOTHING, stack=1)
    assert call_down(table) == [0, 1] and table.scores == [1, -1]


def position(hand, **given):
    game = find_game("five-card-draw")
    return described(game, game.rules.of(JACKS | {"players": 8}), hand, given).view


def test_a_described_position_keeps_to_the_openers():
    assert [len(position(hand, actions="check").legal) for hand in (TENS, TWO_JACKS)] == [1, 2]
    assert [position(TENS, actions="check," * n + "bet").opener for n in range(8)] == [*range(8)]
    with pytest.raises(InputError, match="have you open"):
        position(TENS, actions="bet", decision="discard")
    with pytest.raises(InputError, match="no draw unless a player opens"):
        position(TENS, decision="discard")
    assert position(TENS, actions="check,bet", decision="discard").kind == DISCARD


def test_club_opens_with_openers_and_only_with_them():
    for seed in range(20):
        events = simkit.trace("five-card-draw", preset="jacks-or-better", seed=seed).events
        hands = {e["seat"]: parse_set(" ".join(e["cards"])) for e in events if e["event"] == "deal"}
        for event in (e for e in events if e["event"] in ("check", "raise")):
            if event["event"] == "raise":
                assert can_open(hands[event["seat"]])
                break
            assert not can_open(hands[event["seat"]])


@pytest.mark.parametrize(
    ("game", "rules", "reason"),
    [
        ("holdem", {"blinds_rise_every": 10}, "only in a freeze-out"),
        ("holdem", RISING | {"blinds": False, "ante": 1}, "no blinds to rise"),
        ("five-card-draw", {"jacks_or_better": True}, "antes alone"),
        ("five-card-draw", JACKS | {"ante": 0}, "antes alone"),
    ],
)
def test_rules_that_make_no_sense_together_are_refused(game, rules, reason):
    with pytest.raises(InputError, match=reason):
        find_game(game).rules.of(rules)


@pytest.mark.validate
@pytest.mark.parametrize(
    ("game", "rules", "hands"),
    [
        ("holdem", RISING | {"players": 10, "stack": 20}, 30_000),
        ("five-card-draw", JACKS | {"players": 8}, 1500),
    ],
)
def test_search_wins_from_callers(game, rules, hands):
    """A short freeze-out is much of a lottery, so it needs many more hands."""
    options = {"against": "call", "rules": rules, "hands": hands, "seed": 1, "jobs": 1}
    won = simkit.run(game, "search:samples=16", **options)["bb_per_100"]
    assert won.value > 4 * won.stderr


@pytest.mark.validate
@pytest.mark.parametrize("other", ["call", "raiser"])
@pytest.mark.parametrize(
    ("game", "rules", "metric"),
    [
        ("holdem", {"players": 10}, "bb_per_100"),
        ("holdem", RISING | {"blinds_rise_every": 10}, "win_rate"),
        ("five-card-draw", JACKS, "bb_per_100"),
    ],
)
def test_the_default_copes(game, rules, metric, other):
    assert_beats(game, "club", other, rules=rules, metric=metric, hands=40_000, jobs=1)
