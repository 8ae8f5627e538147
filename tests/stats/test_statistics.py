"""The intervals are honest. Known values are from Eric Farmer's analyzer, and from counting."""

import math
import random
from functools import partial

import numpy as np
import pytest
from scipy import stats

import simkit
from simkit.games.blackjack import HIT, STAND
from simkit.games.blackjack.rules import MOST_BET
from simkit.questions.compare import Comparison
from simkit.questions.run import Run
from simkit.questions.study.request import request_of
from simkit.results.estimate import Estimate
from simkit.runs.chunk import play_chunk
from simkit.runs.runner import next_mark
from simkit.runs.sums import products
from simkit.stats import intervals
from simkit.stats.estimates import Figures
from simkit.words import wording

NATURAL = 2 * 96 * 24 / (312 * 311)
FRESH_SHOE = {"penetration": 0}


def repeated(strategies, trials, times, seed=1, **asked):
    """The figures and standings of many small, separate runs."""
    kind = Comparison if len(strategies) > 1 else Run
    study = kind(request_of("blackjack", strategies, seed=seed, **asked))
    for first in range(0, trials * times, trials):
        figures = Figures(study.plan, play_chunk(study.plan, first, first + trials).sums, 0.95)
        yield (
            figures.estimate(0, study.metric),
            study.standings(figures)[0],
        )


def assert_covers(estimates, truth):
    hits = [estimate.low <= truth <= estimate.high for estimate in estimates]
    share, allowed = sum(hits) / len(hits), 4 * math.sqrt(0.95 * 0.05 / len(hits))
    assert 0.95 - allowed <= share <= 0.95 + allowed


def test_a_ratio_over_shoes_is_covered():
    assert_covers([ev for ev, _ in repeated(["basic"], 12, 2000)], -0.00427)


def test_a_formula_is_covered():
    runs = repeated(["basic"], 3000, 1000, rules=FRESH_SHOE, metric="sd")
    assert_covers([sd for sd, _ in runs], 1.154)


def test_a_rare_event_is_covered():
    """Counts are whole, so coverage swings with the size of the run: these are of many sizes."""
    rates = []
    for hands in range(20, 220, 10):
        runs = repeated(["basic"], hands, 100, seed=hands, rules=FRESH_SHOE, metric="natural_rate")
        rates += [rate for rate, _ in runs]
    assert_covers(rates, NATURAL)


def test_a_paired_difference_is_covered():
    runs = repeated(["basic", "mimic"], 400, 1500, rules=FRESH_SHOE)
    assert_covers([standing.differences[0] for _, standing in runs], 0.05676 - 0.00406)


def coin(view, rng, salt=0):
    """The same strategy for any salt, with other luck."""
    for _ in range(salt):
        rng.random()
    return HIT if view.total < 12 + rng.below(6) else STAND


def equals(count):
    return [partial(coin, salt=salt) for salt in range(count)]


def test_ten_equal_entries_seldom_show_any_gap():
    standings = [standing for _, standing in repeated(equals(10), 20, 400)]
    alarms = sum(any(gap.significant for gap in standing.differences) for standing in standings)
    assert 0 < alarms <= 400 * 0.05 + 4 * math.sqrt(400 * 0.05 * 0.95)


def test_a_strategy_against_itself_differs_by_exactly_nothing():
    result = simkit.compare("blackjack", ["random", "random"], hands=1e4, metric="sd")
    (gap,) = result.differences
    assert (gap.value, gap.stderr, gap.low, gap.high, gap.significant) == (0, 0, 0, 0, False)
    assert "exactly alike" in result.verdict


def test_the_standard_error_is_that_of_the_ratio_over_shoes(folder):
    import polars as pl

    ev = simkit.run("blackjack", games=500, seed=1, records="hands.parquet")["ev"]
    shoes = pl.read_parquet("hands.parquet").group_by("trial").agg(pl.sum("score_0"), pl.len())
    nets, rounds = shoes["score_0"].to_numpy(), shoes["len"].to_numpy()
    ratio = nets.sum() / rounds.sum()
    assert ev.value == pytest.approx(ratio)
    assert ev.stderr == pytest.approx(
        np.std(nets - ratio * rounds, ddof=1) / rounds.mean() / 500**0.5
    )


def test_looking_at_every_mark_keeps_the_error_rate():
    """Skewed gaps with no mean. Student's interval at the same marks would cry wolf most times."""
    marks = [64]
    while marks[-1] < 2**14:
        marks.append(next_mark(marks[-1], fine=True))
    chance, at = np.random.default_rng(1), np.array(marks)
    gaps = chance.choice([-1, 0, 4], (1000, marks[-1]), p=[0.2, 0.75, 0.05]).astype(np.int8)
    totals, squares = (each.cumsum(axis=1, dtype=np.int32)[:, at - 1] for each in (gaps, gaps**2))
    errors = np.abs(totals) / np.sqrt(squares - totals**2 / at)

    def alarms(multiplier):
        return (errors > [multiplier(0.95, mark) for mark in marks]).any(axis=1).mean()

    assert alarms(intervals.sequential) <= 0.05 < 0.3 < alarms(intervals.student)


@pytest.mark.validate
def test_until_decided_seldom_names_a_winner_between_equals():
    options = {"until_decided": True, "games": 2048, "jobs": 1}
    runs = [simkit.compare("blackjack", equals(2), seed=seed, **options) for seed in range(300)]
    assert sum(result.differences[0].significant for result in runs) <= 300 * 0.05


@pytest.mark.parametrize("trials", [2, 3, 4, 9, 30, 31, 100, 10**6])
@pytest.mark.parametrize("level", [0.5, 0.95, 0.9999])
def test_students_multiplier(trials, level):
    assert intervals.student(level, trials) == pytest.approx(
        stats.t.isf((1 - level) / 2, trials - 1), 1e-4
    )


def test_wilsons_interval():
    theirs = stats.binomtest(3, 10**6).proportion_ci(method="wilson")
    ours = intervals.rate(3e-6, math.sqrt(3e-6 * (1 - 3e-6) / 10**6), 10**6, 0.95)
    assert (ours.low, ours.high) == pytest.approx(theirs, 1e-5)


def test_a_share_that_has_yet_to_vary_allows_only_for_unseen_trials():
    """With Student's 2.093, 4.38 in 24.38 trials may have gone unseen, each with any share."""
    found = intervals.rate(0.25, 0, 20, 0.95)
    assert (found.low, found.high) == pytest.approx((0.2051, 0.3848), abs=1e-4)


@pytest.mark.parametrize("games", [1, 2, 3])
def test_a_tiny_run_never_claims_certainty(games):
    for seed in range(10):
        result = simkit.run("blackjack", games=games, rules=FRESH_SHOE, seed=seed)
        assert all(estimate.margin > 0 for estimate in result.entries[0].metrics.values())


def test_sums_of_the_largest_numbers_are_exact():
    chance = random.Random(1)
    rows = [[chance.randint(-(2**bits), 2**bits) for bits in (3, 30, 62)] for _ in range(5000)]
    padded = np.array([[1, *row] for row in rows], object)
    assert (products(np.array(rows)) == padded.T @ padded).all()


def test_the_largest_bets_scale_every_figure_exactly():
    def bet(view):
        return MOST_BET

    rules = {"players": 7, "decks": 8, "penetration": 0.95}
    large = simkit.run("blackjack", bet, against=bet, rules=rules, games=3000, seed=1)
    small = simkit.run("blackjack", rules=rules, games=3000, seed=1)
    for name in ("ev", "sd"):
        assert large[name].value == pytest.approx(MOST_BET * small[name].value, 1e-12)
        assert large[name].stderr == pytest.approx(MOST_BET * small[name].stderr, 1e-9)


@pytest.mark.parametrize(
    ("value", "low", "high", "unit", "text"),
    [
        (0.05234, 0.05134, 0.05334, "% of the bet", "5.23 ± 0.10% of the bet"),
        (-0.004312, -0.00501, -0.003614, "%", "-0.43 ± 0.07%"),
        (12345.6, 11845.6, 12845.6, "moves", "12,300 ± 500 moves"),
        (0.0, 0.0, 0.037, "%", "0% (0 to 4%)"),
        (0.25, 0.25, 0.25, "%", "25%"),
        (0.9, 0.78, 0.99, "%", "90% (78 to 99%)"),
        (0.1, 0.01, 0.22, "%", "10% (1 to 22%)"),
        (47.5, 42.3, 52, "cards", "48 (42 to 52) cards"),
        (1.2, -0.3, 2.7, "%", "120 ± 150%"),
    ],
)
def test_no_more_digits_than_the_interval_supports(value, low, high, unit, text):
    assert wording.amount(Estimate(value, 0, low, high), unit) == text
