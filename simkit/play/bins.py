"""The bins of histograms: which one a value falls in, and which values each one stands for.

A histogram with no range of its own has a bin for each value within 256 of zero. Beyond, they double
in width as the value doubles. They are the same for every chunk, so their counts add up exactly.
"""

import bisect
import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from simkit.engine.measures import Histogram
from simkit.jit import inline, rarely
from simkit.jit.primitives import highest_bit
from simkit.play.job import MOST_BINS, OPEN_BINS

_BITS = 7
_PER_DOUBLING = 1 << _BITS
_ZERO = OPEN_BINS // 2
_TAIL = 0.001
"""The share at each end that has no say in the step."""


def _bins_of(histogram: Histogram, scale: int) -> tuple[int, int, int]:
    """The first bin's lower edge, the width and the number of bins, in steps of 1 / scale."""
    assert histogram.low is not None and histogram.high is not None
    low, step = round(histogram.low * scale), round(histogram.step * scale)
    bins = (round(histogram.high * scale) - low) // step + 1
    if not 0 < bins <= MOST_BINS:
        raise TypeError(f"'{histogram.label}' needs a wider step: the limit is {MOST_BINS} bins")
    return low, step, bins


def binner(histogram: Histogram, scale: int) -> Callable[[int], int]:
    if histogram.low is None:
        return _open_bin
    low, step, bins = _bins_of(histogram, scale)

    @inline
    def bin_of(value: int) -> int:
        if rarely(not 0 <= value - low < bins * step):
            return 0 if value < low else bins - 1
        return (value - low) // step

    return bin_of


@inline
def _open_bin(value: int) -> int:
    size = ~value if value < 0 else value
    shift = max(highest_bit(size) - _BITS, 0)
    place = min(shift * _PER_DOUBLING + (size >> shift), _ZERO - 1)
    return _ZERO + (~place if value < 0 else place)


def _open_span(place: int) -> tuple[int, int]:
    """A bin's lower edge and its width."""
    from_zero = place - _ZERO if place >= _ZERO else _ZERO - 1 - place
    shift = max(from_zero // _PER_DOUBLING - 1, 0)
    size = from_zero - shift * _PER_DOUBLING << shift
    return size if place >= _ZERO else -size - (1 << shift), 1 << shift


def step_of(histogram: Histogram, scale: int, entries: Iterable[Mapping[int, int]]) -> int:
    """One width of bin for all the entries, which are each given as counts by bin, in order."""
    if histogram.low is not None:
        return _bins_of(histogram, scale)[1]
    step = 1
    for counts in filter(None, entries):
        places, below = list(counts), list(itertools.accumulate(counts.values()))
        for share in (_TAIL, 1 - _TAIL):
            step = max(step, _open_span(places[bisect.bisect_left(below, share * below[-1])])[1])
    return step


def by_lower_edge(
    histogram: Histogram, scale: int, step: int, counts: Mapping[int, int]
) -> dict[int, int]:
    if histogram.low is not None:
        low = _bins_of(histogram, scale)[0]
        return {low + place * step: count for place, count in counts.items()}
    (first, last), merged = end_bins(histogram, scale, step), Counter[int]()
    for place, count in counts.items():
        merged[min(max(_open_span(place)[0] // step * step, first), last)] += count
    return merged


def end_bins(histogram: Histogram, scale: int, step: int) -> tuple[int, int]:
    """The lower edges of the two bins that take all beyond them."""
    if histogram.low is None:
        reach = 2 * _PER_DOUBLING  # any further out, a bin is wider than the step
        return -reach * step, (reach - 1) * step
    low, _, bins = _bins_of(histogram, scale)
    return low, low + (bins - 1) * step
