"""Histograms that find their own range."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from simkit.engine import Histogram
from simkit.play.bins import binner, by_lower_edge, step_of

OPEN = Histogram("Score")


def counted(values):
    return dict(sorted(Counter(map(binner(OPEN, 1), values)).items()))


@given(st.lists(st.integers(-(2**22), 2**22 - 1) | st.integers(-600, 600), min_size=1))
def test_it_is_the_histogram_of_the_values_at_its_step(values):
    step = step_of(OPEN, 1, [counted(values)])
    assert by_lower_edge(OPEN, 1, step, counted(values)) == Counter(v - v % step for v in values)
    assert step == 1 or step <= max(map(abs, values)) / 128


def test_a_far_tail_goes_in_the_end_bins_and_leaves_the_step_alone():
    counts = counted([-(2**62), *[7] * 5000, 2**63 - 1])
    assert step_of(OPEN, 1, [counts]) == 1
    assert by_lower_edge(OPEN, 1, 1, counts) == {-256: 1, 7: 5000, 255: 1}


def test_entries_share_the_widest_step():
    assert step_of(OPEN, 1, [counted([1, 2]), {}, counted([1000])]) == 4
