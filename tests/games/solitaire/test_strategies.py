import random

import pytest

import simkit
from tests.games.solitaire.tables import deck_with, random_rules
from tests.support import assert_agrees, assert_beats


def run(strategy, games, **options):
    return simkit.run("solitaire", strategy, games=games, seed=1, jobs=1, **options)


def first_actions(strategy, columns, stock="", **rules):
    trace = simkit.trace("solitaire", strategy, deck=deck_with(columns, stock), rules=rules, seed=1)
    return [event["action"] for event in trace.events if event["event"] == "action"]


# From 500,000 games in a separate program of ours.
@pytest.mark.parametrize("games", [20_000, pytest.param(500_000, marks=pytest.mark.validate)])
@pytest.mark.parametrize(
    ("draw", "passes", "expected"),
    [
        (1, 3, 0.3180),
        (3, 3, 0.0374),
        (1, "unlimited", 0.3407),
        (3, "unlimited", 0.0873),
        (1, 1, 0.0179),
        (3, 1, 0.0006),
    ],
)
def test_greedy_wins_as_often_as_in_a_separate_program(draw, passes, expected, games):
    found = run("greedy", games, rules={"draw": draw, "passes": passes})["win_rate"]
    error = (expected * (1 - expected) / 500_000) ** 0.5
    assert_agrees(found, expected, error, resolves=min(0.015, 2 * expected))


def test_greedy_moves_the_run_on_most_face_down_cards_to_the_leftmost_column():
    assert first_actions("greedy", "9s 9c 8d Qc Qd 8h Qs")[0] == "8h-1"


# What github.com/danielrcollins1/SolitaireSolver reports for its rules of thumb.
@pytest.mark.parametrize(("draw", "published"), [(1, 0.535), (3, 0.165)])
def test_careful_beats_the_best_public_rules_of_thumb(draw, published):
    found = run("careful", 3000, preset="standard", rules={"draw": draw})["win_rate"]
    assert found.value - 4 * found.stderr > published


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(("preset", "metric"), [(None, "win_rate"), ("vegas", "vegas_net")])
def test_careful_beats_greedy_with_limited_passes(draw, preset, metric):
    options = {"rules": {"draw": draw}, "preset": preset, "metric": metric}
    assert_beats("solitaire", "careful", "greedy", games=4000, jobs=1, **options)


def test_careful_builds_a_ladder_from_the_stock_to_uncover_a_card():
    actions = first_actions("careful", "Qc Qd Qh Qs 8c 8d 5s", "6h 7c", passes="unlimited")
    moves = [action for action in actions if action != "turn"]
    assert moves.index("7c-6") < moves.index("6h-6") == moves.index("5s-6") - 1


@pytest.mark.parametrize("strategy", ["careful", "greedy"])
@pytest.mark.parametrize("flag", ["must_play", "burn", "force_aces", "worry_back"])
def test_no_game_goes_round_in_circles(strategy, flag):
    for draw in (1, 3):
        rules = {flag: True, "draw": draw, "max_moves": 300}
        assert run(strategy, 500, preset="standard", rules=rules)["unfinished_rate"].value == 0


def test_the_metrics_agree_with_the_cards_reached():
    (entry,) = run("greedy", 2000).entries
    reached = entry.breakdowns["cards_reached"]
    assert reached.cell("52").value == pytest.approx(entry["win_rate"].value)
    ends = dict(zip(entry.outcomes.values, entry.outcomes.counts, strict=True))
    assert reached.cell("4-7").count == sum(ends[cards] for cards in (4, 5, 6, 7))
    mean = sum(cards * count for cards, count in ends.items()) / 2000
    assert entry["foundation_cards"].value == pytest.approx(mean)
    assert entry["vegas_net"].value == pytest.approx(5 * mean - 52)
    assert entry["moves"].value > mean


@pytest.mark.validate
def test_search_wins_over_40_percent_of_standard_games_on_a_small_budget():
    found = run("search:samples=200", 1500, preset="standard")
    assert found["win_rate"].value - 4 * found["win_rate"].stderr > 0.4
    assert found["unfinished_rate"].value == 0


@pytest.mark.validate
@pytest.mark.parametrize(("draw", "games"), [(1, 4000), (3, 1500)])
def test_search_beats_careful_with_three_passes(draw, games):
    options = {"rules": {"draw": draw}, "games": games, "jobs": 1}
    assert_beats("solitaire", "search:samples=100", "careful", **options)


@pytest.mark.validate
def test_search_does_not_see_hidden_cards():
    firsts = set()
    for under, other in [("2c", "Ks"), ("Ks", "2c")]:
        columns = f"9s 9c {under}/8d Tc Qd {other}/8h Js"
        actions = first_actions("search:samples=50", columns, passes="unlimited")
        uncovering = next(n for n, action in enumerate(actions) if action[:2] in columns)
        firsts.add(tuple(actions[: uncovering + 1]))
    assert len(firsts) == 1


@pytest.mark.validate
def test_search_plays_legally_and_ends_under_any_rules():
    for seed in range(40):
        rules = random_rules(random.Random(seed))
        assert run("search:samples=10", 50, rules=rules)["unfinished_rate"].value == 0


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ({}, 123_952),
        ({"draw": 3, "must_play": True, "burn": True}, 63_484),
        ({"draw": 3, "passes": "unlimited", "force_aces": False, "worry_back": True}, 86_280),
    ],
)
def test_careful_makes_the_moves_that_it_always_has(rules, moves):
    assert round(2000 * run("careful", 2000, rules=rules)["moves"].value) == moves
