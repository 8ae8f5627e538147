"""A chunk is played in pieces, and where they are cut changes nothing."""

import pytest

from simkit.play.job import Word
from simkit.runs.chunk import play_chunk, trials_needed
from simkit.runs.plan import Plan
from tests.support import plan_of


@pytest.mark.parametrize(("game", "spec"), [("blackjack", "basic"), ("thirty-one", "knock-at")])
def test_small_pieces_give_the_sums_of_one_and_find_the_same_end(monkeypatch, game, spec):
    plan = plan_of(game, spec)
    whole = play_chunk(plan, 3, 40)
    hands = [play_chunk(plan, 3, last).sums.hands for last in range(4, 41)]
    monkeypatch.setattr(Plan, "most_trials", lambda *_: 7)
    cut = play_chunk(plan, 3, 40)
    assert (cut.sums.to_json(), cut.last_hands) == (whole.sums.to_json(), whole.last_hands)
    for trials, played in enumerate(hands[:-1], 1):
        assert trials_needed(plan, 3, 40, [played], Word()) == trials
        assert trials_needed(plan, 3, 40, [played + 1], Word()) == trials + 1
