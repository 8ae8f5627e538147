"""Intervals, and how many standard errors wide they must be."""

import functools
import math
from statistics import NormalDist

from simkit.engine.measures import UNLIMITED, Ends
from simkit.results.estimate import Estimate

_MIXTURE = 256
"""The sequential test is at its sharpest from about ten times this many trials."""
ENOUGH_ALIKE = 30
"""A figure that is the same in this many trials, and in all, is given as a constant."""


def exact(value: float) -> Estimate:
    """A figure that was counted rather than sampled."""
    return Estimate(value, 0.0, value, value)


def constant(value: float, stderr: float) -> Estimate:
    """A figure that never varied. Only its error, which allows for unseen trials, says it is sampled."""
    return Estimate(value, stderr, value, value)


def reached(estimate: Estimate) -> float:
    """The precision that a figure has. One that never varied must still allow for unseen trials."""
    return estimate.margin or 2 * (estimate.stderr or 0)


def around(value: float, stderr: float, margin: float, limits: Ends) -> Estimate:
    """An interval of this margin, cut at the limits, unless the value itself shows them wrong."""
    least, most = limits if _is_within(value, limits) else UNLIMITED
    low, high = max(value - margin, least), min(value + margin, most)
    return Estimate(value, stderr, float(min(low, value)), float(max(high, value)))


def _is_within(value: float, limits: Ends) -> bool:
    return limits[0] <= value <= limits[1] or any(math.isclose(value, end) for end in limits)


def _student_share(t: float, freedom: int) -> float:
    """The share of Student's distribution within ±t (Abramowitz and Stegun, 26.7.3 and 26.7.4)."""
    angle, odd = math.atan(t / math.sqrt(freedom)), freedom % 2
    total, term = 0.0, math.cos(angle) if odd else 1.0
    for k in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (k + 1) / (k + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if odd else math.sin(angle) * total


@functools.lru_cache(maxsize=4096)
def student(confidence: float, trials: int) -> float:
    """Student's multiplier. It is worked out here because importing SciPy would slow every start."""
    freedom, z = trials - 1, -NormalDist().inv_cdf((1 - confidence) / 2)
    if freedom >= 30:  # Abramowitz and Stegun, 26.7.5
        terms = [
            (z**3 + z) / 4,
            (5 * z**5 + 16 * z**3 + 3 * z) / 96,
            (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
            (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
        ]
        return z + math.fsum(term / freedom**power for power, term in enumerate(terms, 1))
    low, high = z, 1e16
    for _ in range(48):
        middle = math.sqrt(low * high)
        low, high = (
            (middle, high) if _student_share(middle, freedom) < confidence else (low, middle)
        )
    return high


def sequential(confidence: float, trials: int) -> float:
    """A multiplier that holds at every look at once: Robbins's normal mixture (1970)."""
    growth = math.log1p(trials / _MIXTURE) - 2 * math.log(1 - confidence)
    return max(math.sqrt((1 + _MIXTURE / trials) * growth), student(confidence, trials))


def jointly(confidence: float, comparisons: int) -> float:
    """The level for each of many intervals that must all hold together (Bonferroni)."""
    return 1 - (1 - confidence) / max(1, comparisons)


def unseen_share(multiplier: float, trials: float) -> float:
    """How common something can be that none of these trials has shown: Wilson's bound at zero."""
    return multiplier**2 / (trials + multiplier**2)


def mean(
    value: float,
    stderr: float,
    trials: int,
    confidence: float,
    step: float = 1,
    limits: Ends = UNLIMITED,
) -> Estimate:
    """Student's interval. If all trials agree, it allows for unseen ones that differ by `step`.

    Past a few trials that is kept only for 0, which may be something that has yet to happen.
    """
    if trials < 2:
        return Estimate(value, None, None, None)
    z = student(confidence, trials)
    if not stderr:
        stderr = step * unseen_share(z, trials) / z
        if trials >= ENOUGH_ALIKE and value:
            return constant(value, stderr)
    return around(value, stderr, z * stderr, limits)


def rate(value: float, stderr: float, trials: int, confidence: float) -> Estimate:
    """Wilson's interval, for as many independent events as would give this standard error."""
    if not _is_within(value, (0, 1)):  # a game has declared as a rate what is none
        return mean(value, stderr, trials, confidence)
    if trials < 2:
        return Estimate(value, None, 0.0, 1.0)
    z, spread = student(confidence, trials), max(0.0, value * (1 - value))
    if spread and not stderr:  # every trial had this very share, as when one seat in six wins
        room = unseen_share(z, trials)
        if trials >= ENOUGH_ALIKE:
            return constant(value, room / z)
        return Estimate(value, room / z, value * (1 - room), value + (1 - value) * room)
    pull = unseen_share(z, spread / stderr**2 if spread else trials)
    middle = value + pull * (0.5 - value)
    half = math.sqrt(pull * (1 - pull) * spread + pull**2 / 4)
    low, high = min(value, max(0.0, middle - half)), max(value, min(1.0, middle + half))
    return Estimate(value, stderr or half / z, low if value else 0.0, high)


def share(count: int, trials: int, confidence: float) -> Estimate:
    """Wilson's interval for something that happened in `count` of the trials."""
    value = count / trials
    return rate(value, math.sqrt(value * (1 - value) / trials), trials, confidence)
