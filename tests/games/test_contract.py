"""What every game promises. A game gets these tests by existing."""

import numpy as np
import pytest

import simkit
from simkit.engine.measures import UNLIMITED, ends_of
from simkit.loading import catalog
from simkit.loading.strategy import load_strategy
from simkit.play.entry import Entry
from simkit.questions.check.contract import CLAUSES
from simkit.questions.check.walking import rule_sets
from simkit.runs.chunk import play_chunk
from simkit.runs.plan import Plan
from simkit.runs.runner import Goal, Runner, Threads


@pytest.fixture(params=catalog.game_names())
def game(request):
    return catalog.find_game(request.param)


def mixed_table(game, rules):
    """The default strategy among random players."""
    others = [load_strategy(game, "random")] * (rules.sides > 1)
    return Entry(game, rules, load_strategy(game), others)


@pytest.mark.parametrize("clause", CLAUSES)
def test_it_keeps_the_contract_that_users_games_are_checked_against(game, clause):
    if clause == "imagine" and not game.imagine:
        pytest.skip("the game has no search")
    assert not CLAUSES[clause].test(game, 1).startswith("0 ")


def test_no_score_passes_the_limits_that_the_game_states(game):
    for rules in rule_sets(game, 12):
        least, most = ends_of(game.outcome.limits, rules)
        if (least, most) != UNLIMITED:
            random_table = Entry(game, rules, load_strategy(game, "random"))
            log = play_chunk(Plan([random_table], seed=1), 0, 2, logged=[0]).logs[0]
            scores = np.array([log[f"score_{n}"] for n in range(rules.seats)]) / game.extras.scale
            assert least <= scores.min() and scores.max() <= most, rules


def test_results_do_not_depend_on_jobs_or_chunks(game):
    plan = Plan([mixed_table(game, game.rules.of())], seed=2)
    whole, pieces = play_chunk(plan, 0, 40).sums, play_chunk(plan, 0, 1).sums
    for first, last in [(1, 8), (8, 9), (9, 40)]:
        pieces.add(play_chunk(plan, first, last).sums)
    threaded = Runner(plan, Threads(3))
    threaded.trial_seconds = 0.004  # so that even these few trials are shared out
    threaded.play(Goal(trials=40))
    assert whole.to_json() == pieces.to_json() == threaded.sums.to_json()


def test_a_hand_is_narrated(game):
    assert simkit.trace(game, seed=3).lines


def test_it_is_described(game):
    page = simkit.describe(game)
    assert page["doc"] and page["summary"] and game.rules.of().sentence()
    assert "random" in [strategy["name"] for strategy in page["strategies"]]
    for part in ("rules", "decisions", "view", "strategies"):
        assert not [item["name"] for item in page[part] if not item["doc"]]
    for alias in game.aliases:
        assert catalog.find_game(alias.upper()) is game
    assert game.rules.of(game.rules.of().settings()) == game.rules.of()


@pytest.mark.validate
def test_every_shipped_strategy_plays_legally_under_any_rules(game):
    names = [name for name in catalog.strategies_of(game) if name != game.extras.file_strategy]
    for rules in rule_sets(game, 6):
        for name in names:
            spec, hands = ("search:samples=2", 1) if name == "search" else (name, 300)
            result = simkit.run(game, spec, rules=rules.settings(), hands=hands, seed=1)
            assert result.entries[0].hands >= hands
