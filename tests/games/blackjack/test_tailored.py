"""A tailored loop is only quicker: every number and every message is the general loop's."""

import subprocess
import sys

import pytest

import simkit
from simkit.engine import chunk, tailor
from simkit.errors import InputError, StrategyError
from tests.support import numbers, plan_of, wait_for

CROWDED = {"players": 3, "decks": 1, "penetration": 0.95, "surrender": "early", "bankroll": 40}
OWN = """
from simkit.games.blackjack import HIT, SPLIT, STAND
import limits

with open(__file__ + ".runs", "a") as runs:
    runs.write("ran ")

def play(view, rng, stand_at=15):
    if view.card_count == limits.CARDS[stand_at % 2]:
        return SPLIT
    return HIT if view.total < stand_at + rng.below(2) else STAND
"""


def assert_same_in_both(monkeypatch, strategy, rules, hands):
    against = [strategy] if "players" in rules else []

    def run():
        return simkit.run("blackjack", strategy, against=against, rules=rules, hands=hands, seed=1)

    monkeypatch.setenv("SIMKIT_TAILOR", "never")
    general = run()
    monkeypatch.setenv("SIMKIT_TAILOR", "always")
    monkeypatch.setattr(chunk._Tables, "play", lambda self: pytest.fail("the general loop played"))
    assert numbers(run()) == numbers(general)


def test_a_crowded_table_gives_the_same_numbers(monkeypatch):
    assert_same_in_both(monkeypatch, "hi-lo", CROWDED, 300_000)


@pytest.mark.validate
@pytest.mark.parametrize(
    ("strategy", "rules"),
    [
        ("basic", {}),
        ("basic", {"penetration": 0, "hit_soft_17": True, "natural_pays": "6:5"}),
        ("basic", {"peek": False, "double": "9-11", "surrender": "late"}),
        ("hi-lo", {"decks": 2, "surrender": "late", "resplit_aces": True}),
        ("martingale", {"bankroll": 100, "goal": 30, "table_limit": 20}),
        ("random", {"players": 7, "decks": 1, "hit_split_aces": True, "split_hands": 3}),
    ],
)
def test_other_tables_give_the_same_numbers(monkeypatch, strategy, rules):
    assert_same_in_both(monkeypatch, strategy, rules, 5_000_000)


def test_a_long_run_orders_its_loop_and_changes_to_it(folder, monkeypatch):
    (folder / "own.py").write_text(OWN)
    (folder / "limits.py").write_text("import numpy as np\nCARDS = np.array([6, 99])")
    (folder / "pickle.py").write_text("raise SystemExit")  # the second process must not import it
    plan = plan_of("blackjack", "own.py")
    own = plan.lineups[0].tailor
    monkeypatch.setenv("SIMKIT_CACHE_DIR", str(folder))
    general = chunk.play_chunk(plan, 0, 500).sums.entries[0]
    wait_for(lambda: own.played(10) or own.loop, seconds=300)
    assert (folder / "own.py.runs").read_text() == "ran "
    with monkeypatch.context() as patch:
        patch.setattr(chunk._Tables, "play", lambda self: pytest.fail("the general loop played"))
        tailored = chunk.play_chunk(plan, 0, 500).sums.entries[0]
    assert tailored.counters.tolist() == general.counters.tolist()

    # Another value of a parameter needs no new loop. This one makes the strategy split six cards.
    monkeypatch.setattr(tailor, "_ordered", lambda pattern: pytest.fail("it was ordered again"))
    failing = plan_of("blackjack", "own.py:stand_at=20")
    with pytest.raises(StrategyError) as in_general:
        chunk.play_chunk(failing, 0, 500)
    failing.lineups[0].tailor.played(1)
    assert failing.lineups[0].tailor.loop is own.loop
    with pytest.raises(StrategyError) as in_tailored:
        chunk.play_chunk(failing, 0, 500)
    assert str(in_tailored.value) == str(in_general.value)


def test_the_second_process_ends_when_its_run_has_gone():
    """It is told of a parent that is not its own, and its order never arrives."""
    words = [sys.executable, "-m", tailor.__name__, "0"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as orphan:
        assert orphan.wait(timeout=60) == 1 and not orphan.stderr.read()


def test_a_short_run_orders_nothing(monkeypatch):
    monkeypatch.setattr(tailor, "_ordered", lambda pattern: pytest.fail("a loop was ordered"))
    assert simkit.run("blackjack", rules={"decks": 5}, hands=1e6, seed=1).entries[0].hands >= 1e6


def test_seats_that_play_differently_stay_in_the_general_loop(monkeypatch):
    monkeypatch.setenv("SIMKIT_TAILOR", "always")
    assert plan_of("blackjack", "basic", ["mimic"], players=2).lineups[0].tailor is None


def test_a_misspelt_setting_is_refused(monkeypatch):
    monkeypatch.setenv("SIMKIT_TAILOR", "alwys")
    with pytest.raises(InputError, match=r"SIMKIT_TAILOR.*always"):
        simkit.run("blackjack", hands=10, seed=1)
