import pytest

import simkit
from simkit.engine import BaseState, offer_amount
from simkit.errors import InputError, StrategyError
from simkit.search.playouts import Candidates, add_every_option
from tests.support import ROOT

STAKES = ROOT / "tests" / "stakes.py"
TWO = {"players": 2}
COUNTING = """
import numpy as np
MEMORY = np.array([2])

def prepare(rules):
    return [10, 20, 30, 40]

def stake(view, table, memory, rng):
    memory[0] += 1  # past the table's end, unless each playout starts it afresh
    return table[memory[0]] + rng.below(2)
"""


def chosen(game, strategy, **options):
    events = simkit.trace(game, strategy, against=strategy, **{"seed": 1, **options}).events
    return [event["action"] for event in events if event["event"] == "action"]


@pytest.mark.parametrize(
    ("low", "high", "tried"),
    [(3, 6, [3, 4, 5, 6]), (2, 162, [2, 6, 18, 54, 162]), (0, 9999, [0, 9, 99, 999, 9999])],
)
def test_of_many_amounts_both_ends_and_a_few_between_are_tried(low, high, tried):
    view, options = BaseState(), Candidates()
    offer_amount(view, 0, 0, low, high)
    add_every_option(options, view)
    assert options.actions[: options.count].tolist() == tried


@pytest.mark.parametrize(
    ("spec", "reason"),
    [
        ("search:samples=-1", "from 1 to"),
        ("search:caution=-1", "0 or more"),
        ("search:playout=knok-at", "Did you mean 'knock-at'"),
    ],
)
def test_bad_parameters_are_refused(spec, reason):
    with pytest.raises(InputError, match=reason):
        simkit.trace("thirty-one", spec)


def test_a_playout_strategy_that_runs_as_python_is_refused(tmp_path):
    (tmp_path / "batch.py").write_text("def knock_batch(views):\n    return views.score > 20\n")
    with pytest.raises(InputError, match="runs as Python"):
        simkit.trace("thirty-one", f"search:playout={tmp_path / 'batch.py'}")


def test_swapping_unseen_cards_never_changes_the_choice():
    """Five samples leave the choice to chance, so that any leak would move it."""
    first_choices = set()
    for seed in range(12):
        decks = ["Ks Ah 9s Kh 2d 2c 3s 4c", "Ks 4c 9s 2c 2d Ah 3s Kh"]
        options = {"rules": TWO, "seed": seed, "actions": "no"}
        both = {chosen("31", "search:samples=5,caution=0", deck=d, **options)[1] for d in decks}
        assert len(both) == 1
        first_choices |= both
    assert first_choices == {"stock", "upcard"}


def test_it_overrules_a_playout_strategy_that_is_plainly_wrong():
    options = {"deck": "2s Ah 3d Kh 4c 2c 9c", "rules": TWO}
    assert chosen("31", "knock-at:at=0", **options)[0] == "knock"
    assert chosen("31", "search:playout=knock-at:at=0", **options)[0] == "no"


def test_one_sample_is_no_evidence_so_the_playout_strategy_plays():
    gap = simkit.compare("31", ["search:samples=1", "adaptive"], games=200, seed=1).differences[0]
    assert gap.value == 0


def test_a_playout_that_never_makes_progress_ends_at_the_games_own_limit():
    """Random players seldom make a set in 40 passes, so there the round is drawn."""
    asked = {"rules": {"max_turns": 40}, "against": "random", "games": 8, "seed": 1}
    result = simkit.run("spoons", "search:playout=random,samples=8", **asked)
    assert result["unfinished_rate"].value == 1


def test_a_failure_in_a_playout_is_reported(tmp_path):
    (tmp_path / "wrong.py").write_text("def discard(view):\n    return 0\n")
    with pytest.raises(StrategyError, match="playout strategy"):
        simkit.run("31", f"search:playout={tmp_path / 'wrong.py'}", games=4, seed=1)


@pytest.mark.validate
@pytest.mark.parametrize(
    ("rules", "stake"), [({"top": 13}, "1000"), ({"top": 3}, "0"), ({"named": 777}, "777")]
)
def test_amounts_are_judged_for_the_partnership_with_any_playout_strategy(tmp_path, rules, stake):
    (tmp_path / "counting.py").write_text(COUNTING)
    search = f"search:playout={tmp_path / 'counting.py'}"
    assert chosen(STAKES, search, rules=rules) == [stake] * 4
