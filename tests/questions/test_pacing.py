"""How long a run is when nobody says."""

from types import SimpleNamespace

import pytest

from simkit.questions.study.pacing import hands_in


class Clockwork:
    """A runner whose trials are 10 hands, and whose every step costs 3 ms more than its play."""

    ended, seconds, trial_seconds = False, 0.0, float("inf")

    def __init__(self, each, held_up_at):
        self.each, self.held_up_at = each, held_up_at
        self.sums = SimpleNamespace(trials=0, hands=0)

    def play(self, goal):
        self.seconds += 0.003 + self.each * (goal.trials - self.sums.trials)
        self.seconds += 0.5 * (goal.trials == self.held_up_at)
        self.sums.trials, self.sums.hands = goal.trials, 10 * goal.trials


ONE_THREAD = SimpleNamespace(workers=SimpleNamespace(count=1))


@pytest.mark.parametrize("held_up_at", [None, 1, 16, 1024, 8192, 16384])
def test_one_delay_does_not_shorten_the_run(held_up_at):
    # 3 s is 1.5 million hands, and the round number below that is a million.
    assert hands_in(3, Clockwork(2e-5, held_up_at), ONE_THREAD) == 1_000_000


def test_a_slow_trial_is_timed_only_once():
    runner = Clockwork(2, None)
    assert hands_in(3, runner, ONE_THREAD) == 20 and runner.sums.trials == 1
