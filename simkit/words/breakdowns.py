"""What a breakdown comes to, in a sentence."""

import math
from statistics import NormalDist

from simkit._numbers import written
from simkit.results.result import BreakdownResult, CellResult, Result
from simkit.words import wording

_FEWEST_QUOTED = 10


def well_known(breakdown: BreakdownResult) -> list[CellResult]:
    """A mean of a handful of cases would stretch an axis until nothing else could be read."""
    most = max((cell.count for cell in breakdown.cells), default=0)
    enough = min(30, most // 4) if breakdown.unit else 0
    return [cell for cell in breakdown.cells if cell.count >= enough]


def _quotable(breakdown: BreakdownResult) -> list[CellResult]:
    charted = breakdown.cells if breakdown.columns else well_known(breakdown)
    return [cell for cell in charted if cell.count >= _FEWEST_QUOTED]


def _ends(breakdown: BreakdownResult) -> tuple[CellResult, CellResult] | None:
    """The cells most surely low and most surely high."""
    if len(cells := _quotable(breakdown)) < 2:
        return None
    low = min(cells, key=lambda cell: cell.value + cell.margin)
    return low, max(cells, key=lambda cell: cell.value - cell.margin)


def _apart(breakdown: BreakdownResult, low: CellResult, high: CellResult) -> bool:
    """The two were picked from many pairs, and may be opposite sides of the same games."""
    pairs = math.comb(len(_quotable(breakdown)), 2)
    among_many = NormalDist().inv_cdf(1 - 0.025 / pairs) / 1.96
    doubt = max(high.margin + low.margin, among_many * math.hypot(high.margin, low.margin))
    return high.value - low.value > doubt


def extremes(breakdown: BreakdownResult) -> str:
    if not (ends := _ends(breakdown)):
        return ""
    (low, high), unit = ends, breakdown.unit
    if not unit:
        share = wording.figure(high, "%")
        return f"{breakdown.label}: the commonest, at {share}, is {_place(breakdown, high)}."
    if not _apart(breakdown, low, high):
        return f"{breakdown.label}: no clear difference in this many deals."
    beyond = any(not low.value <= cell.value <= high.value for cell in breakdown.cells)
    return (
        f"{breakdown.label}: from {wording.figure(low, unit)} ({_place(breakdown, low)})"
        f" to {wording.amount(high, unit)} ({_place(breakdown, high)})"
        f"{', rougher figures aside' if beyond else ''}."
    )


def _place(breakdown: BreakdownResult, cell: CellResult) -> str:
    """An axis is named where its value alone would not do."""
    parts = []
    for axis, at in [(breakdown.rows, cell.row), (breakdown.columns, cell.column)]:
        if axis:
            name, value = (
                wording.in_sentence(axis.label.partition(" (")[0]),
                written(axis.values[at]),
            )
            telling = len(value) > 3 and value[0].isalpha()
            plain = not breakdown.columns and (telling or len(name.split()) > 3)
            parts.append(value if plain else f"{name}: {value}")
    return "; ".join(parts)


def seat_breakdown(result: Result) -> str:
    """Of a run in which all play alike: the breakdown of the headline by seat or by position."""
    entry, *others = result.entries
    if others or entry.against != [entry.strategy] or not result.measures:
        return ""
    headline, measure = next(iter(result.measures.items()))
    found = [
        name
        for name, breakdown in entry.breakdowns.items()
        if name.endswith(("_by_seat", "_by_position"))
        and (breakdown.unit, breakdown.columns) == (measure.unit, None)
    ]
    return next((name for name in found if name.startswith(headline)), found[0] if found else "")


def seat_edge(result: Result) -> str:
    """Nothing, unless all play alike."""
    if not (name := seat_breakdown(result)):
        return ""
    breakdown, place = result.entries[0].breakdowns[name], name.rpartition("_")[2]
    if not (ends := _ends(breakdown)):
        return ""
    if not _apart(breakdown, *ends):
        return f"No {place} has a clear edge in this many {result.game_word}s."
    measure = next(iter(result.measures.values()))
    good, bad = ends if measure.better == "lower" else ends[::-1]
    return (
        f"{place.capitalize()} {good.row} has an edge over {place} {bad.row} in"
        f" {wording.in_sentence(measure.label)}: {wording.figure(good, measure.unit)} against"
        f" {wording.amount(bad, measure.unit)}."
    )
