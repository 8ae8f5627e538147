"""What every game promises. A game gets these tests by existing."""

import numpy as np
import pytest

import simkit
from simkit.loading import catalog
from simkit.loading.strategy import load_strategy
from simkit.play.entry import Entry
from simkit.replay.seated import SeatedReplay
from simkit.runs.chunk import play_chunk
from simkit.runs.plan import Plan
from simkit.runs.runner import Goal, Runner, Threads
from tests import contract


@pytest.fixture(params=catalog.game_names())
def game(request):
    return catalog.find_game(request.param)


def mixed_table(game, rules):
    """The default strategy among random players."""
    others = [load_strategy(game, "random")] * (rules.sides > 1)
    return Entry(game, rules, load_strategy(game), others)


def test_each_card_is_in_one_place_and_a_legal_action_exists(game):
    for seed, rules in enumerate(contract.rule_sets(game, 4)):
        for _, table in contract.random_play(game, rules, 400 if seed == 0 else 100, seed):
            contract.assert_sound(table)


def test_a_view_does_not_change_when_unseen_cards_are_swapped(game):
    sets = contract.rule_sets(game, 4)
    trials = enumerate([sets[0]] * 6 + sets)
    counts = [contract.views_compared_after_a_swap(game, rules, seed) for seed, rules in trials]
    assert any(counts) or set(counts) == {None}


def test_an_imagined_deal_fits_the_view(game):
    if not game.imagine:
        pytest.skip("the game has no search")
    for seed, rules in enumerate(contract.rule_sets(game, 3)):
        for step, table in contract.random_play(game, rules, 120 if seed == 0 else 50, seed):
            if table.deciding and step % 11 == seed % 11:
                contract.assert_imagined_fits(table, step)


def test_random_games_end_within_bounds_under_any_rules(game):
    for rules in contract.rule_sets(game, 12):
        random_table = Entry(game, rules, load_strategy(game, "random"))
        (sums,) = play_chunk(Plan([random_table], seed=1), 0, 20).sums.entries
        assert sums.games == 20 <= sums.hands


def test_results_do_not_depend_on_jobs_or_chunks(game):
    plan = Plan([mixed_table(game, game.rules.of())], seed=2)
    whole, pieces = play_chunk(plan, 0, 40).sums, play_chunk(plan, 0, 1).sums
    for first, last in [(1, 8), (8, 9), (9, 40)]:
        pieces.add(play_chunk(plan, first, last).sums)
    threaded = Runner(plan, Threads(3))
    threaded.trial_seconds = 0.004  # so that even these few trials are shared out
    threaded.play(Goal(trials=40))
    assert whole.to_json() == pieces.to_json() == threaded.sums.to_json()


def test_plain_python_plays_the_same_hands_as_machine_code(game):
    entry = mixed_table(game, game.rules.of())
    plan = Plan([entry], seed=3)
    (log,) = play_chunk(plan, 4, 5, log=True).logs
    table = SeatedReplay(entry, seed=3, trial=4)
    for logged in log[log["rotation"] == 0][:2]:
        table.deal()
        table.finish_hand()
        assert np.array_equal(table.state.scores, logged["scores"])
        assert any(event["text"] for event in table.events)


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
    for rules in contract.rule_sets(game, 6):
        for name in names:
            spec, hands = ("search:samples=2", 1) if name == "search" else (name, 300)
            result = simkit.run(game, spec, rules=rules.settings(), hands=hands, seed=1)
            assert result.entries[0].hands >= hands
