"""A result's figures as tables of text."""

from collections.abc import Sequence
from dataclasses import replace

from simkit._numbers import written
from simkit.results.result import BreakdownResult, Difference, EntryResult, Fan, Result, Table
from simkit.words import wording
from simkit.words.breakdowns import seat_breakdown

SHARE = "% of all"
_MOST_PAIRS = 10
_MOST_RACED = 15
_OTHER_METRICS = 2


def tables_of(result: Result, most_rows: int = 10_000) -> list[Table]:
    if not any(entry.metrics for entry in result.entries):
        return list(result.tables)
    if len(result.entries) == 1:
        tables = [_metrics(result, result.entries[0])]
    elif result.ranking:
        tables = [
            _matrix(result),
            _entries(result, result.ranking, "Ranking: the mean of each row"),
        ]
    else:
        most = min(most_rows, _MOST_RACED) if result.layout == "race" else most_rows
        tables = [_entries(result, most_telling(result, most), "")]
    if result.layout == "pairs" and 1 < len(result.differences) <= _MOST_PAIRS:
        tables.append(_differences(result))
    if len(result.best) > 1:
        tables.append(_leaders(result))
    elif len(result.confirmed) > 1:
        tables.append(_entries(result, result.confirmed, "Again, on fresh deals"))
    for entry in result.entries:
        whose = f": {entry.label}" if len(result.entries) > 1 else ""
        for name in shown_in_tables(result):
            if name in entry.breakdowns:
                tables.append(_breakdown(name, entry.breakdowns[name], whose))
            if name in entry.fans:
                tables.append(_fan(name, entry.fans[name], whose))
    return [*tables, *result.tables]


def shown_in_tables(result: Result) -> Sequence[str]:
    """Among equals, who wins is a matter of the seat."""
    if result.shown is not None:
        return result.shown
    return list(filter(None, [seat_breakdown(result)]))


def _interval_heading(result: Result) -> str:
    return f"{wording.level(result.confidence)} interval"


def _metrics(result: Result, entry: EntryResult) -> Table:
    rows = []
    for name in sorted(entry.metrics, key=lambda name: name != result.metric):
        measure, estimate = result.measures[name], entry.metrics[name]
        unit = measure.unit
        figures = [wording.value(estimate, unit), wording.interval(estimate, unit)]
        rows.append([measure.label, *figures, wording.after_figure(unit)])
    return Table("metrics", "", ["", "Estimate", _interval_heading(result), ""], rows)


def _figure(result: Result, entry: EntryResult, metric: str) -> str:
    estimate = entry.metrics.get(metric)
    return wording.figure(estimate, result.measures[metric].unit) if estimate else "–"


def gaps_to_best(result: Result) -> dict[str, Difference]:
    """By label: an entry less its group's leader."""
    gaps, best = {}, set(result.best)
    for gap in result.differences:
        if gap.b in best:
            gaps[gap.a] = gap
        elif gap.a in best:
            low, high = (None if end is None else -end for end in (gap.high, gap.low))
            turned = replace(gap, value=-gap.value, low=low, high=high, gain=-gap.gain)
            gaps[gap.b] = replace(turned, a=gap.b, b=gap.a)
    return gaps


def most_telling(result: Result, most: int) -> list[EntryResult]:
    """All the entries; or, of too many, the leaders and those nearest to them."""
    gaps = gaps_to_best(result)

    def distance(entry: EntryResult) -> float:
        gap = gaps.get(entry.label)
        unraced = result.layout == "race" and not gap
        far = 1e9 + 1e9 / max(1, entry.hands) if unraced else float("inf")
        return -1 if entry.label in result.best else abs(gap.value) if gap else far

    kept = {entry.label for entry in sorted(result.entries, key=distance)[:most]}
    groups = {label: place for place, label in enumerate(result.best)}
    groups |= {label: groups[gap.b] for label, gap in gaps.items()}
    return sorted(
        (e for e in result.entries if e.label in kept), key=lambda e: groups.get(e.label, 0)
    )


def _entries(result: Result, entries: Sequence[EntryResult], label: str) -> Table:
    names = dict.fromkeys(name for entry in entries for name in entry.metrics)
    telling = [n for n in names if n != result.metric and _tells(entries, n, result.metric)]
    metrics = [result.metric, *telling[:_OTHER_METRICS]] if result.metric else telling
    measures = [result.measures[name] for name in metrics]
    rows = [[entry.label, *(_figure(result, entry, name) for name in metrics)] for entry in entries]
    columns = ["", *(measure.label for measure in measures)]
    notes = [f"{m.label}: {m.unit}." for m in measures if m.unit]
    sampled = any(wording.is_sampled(each) for entry in entries for each in entry.metrics.values())
    notes.append(f"Each ± is the {_interval_heading(result)}." if sampled else "These are exact.")
    gaps = gaps_to_best(result)
    if result.layout == "race" and not label:  # the race, in which losers stopped early
        columns.insert(2, f"{result.hand_word}s raced".capitalize())
        for row, entry in zip(rows, entries, strict=True):
            row.insert(2, f"{entry.hands:,}")
    elif gaps:
        highest = "highest" if measures[0].better == "neither" else "best"
        highest = "winner" if result.layout == "race" else highest
        columns.insert(2, f"Against the {highest}")
        for row in rows:
            gap = gaps.get(row[0])
            row.insert(2, wording.figure(gap, measures[0].unit) if gap else "–")
    if not label and len(entries) < len(result.entries):
        notes.append(
            f"These are the leading {len(entries)} of {len(result.entries):,}; a CSV has all."
        )
    return Table("entries", label, columns, rows, " ".join(notes))


def _tells(entries: Sequence[EntryResult], metric: str, judged: str) -> bool:
    """Whether a column would add anything: not all alike, and not the judged one again."""
    values = {
        name: [e.metrics[name].value for e in entries if name in e.metrics]
        for name in (metric, judged)
    }
    same = zip(values[metric], values[judged], strict=False)
    return len(set(values[metric])) > 1 and (not judged or any(abs(a - b) > 1e-12 for a, b in same))


def _differences(result: Result) -> Table:
    unit = result.measures[result.metric].unit

    def reading(gap: Difference) -> str:
        return "a real gap" if gap.significant else "too close" if gap.margin else "alike"

    rows = [[f"{d.a} less {d.b}", wording.figure(d, unit), reading(d)] for d in result.differences]
    note = f"These intervals all hold together, at {wording.level(result.confidence)}."
    return Table("differences", "Each against each", ["", "Difference", ""], rows, note)


def _leaders(result: Result) -> Table:
    entries = {entry.label: entry for entry in [*result.entries, *result.confirmed]}
    gaps = gaps_to_best(result).values()
    rows = []
    for label in result.best:
        own = entries[label].varied
        tied = [
            " ".join(written(v) for k, v in entries[gap.a].varied.items() if v != own.get(k))
            for gap in gaps
            if gap.b == label and not gap.significant
        ]
        close = ", ".join([*tied[:6], "..."] if len(tied) > 6 else tied)
        rows.append([label, _figure(result, entries[label], result.metric), close or "–"])
    heading = result.measures[result.metric].label + (
        ", on fresh deals" if result.confirmed else ""
    )
    return Table("leaders", "The best in each case", ["", heading, "Too close to call"], rows)


def _matrix(result: Result) -> Table:
    cells = {(e.varied.get("strategy"), e.varied.get("against")): e for e in result.entries}
    order = [entry.label for entry in result.ranking]
    rows = [
        [
            a,
            *(
                _figure(result, cells[a, b], result.metric) if (a, b) in cells else "–"
                for b in order
            ),
        ]
        for a in order
    ]
    label = (
        f"{result.measures[result.metric].label}: each row's strategy at a table of the column's"
    )
    return Table("matrix", label, ["", *order], rows)


def unit_of(breakdown: BreakdownResult) -> str:
    return breakdown.unit or SHARE


def _fan(name: str, fan: Fan, whose: str) -> Table:
    rows = [
        [written(stage), *(f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in row)]
        for stage, row in zip(fan.stages.values, fan.quantiles, strict=True)
    ]
    columns = [fan.stages.label, *(f"{share:.0%}" for share in fan.shares)]
    note = f"Across: percentiles. Figures are {fan.unit}."
    return Table(name, fan.label + whose, columns, rows, note)


def _breakdown(name: str, breakdown: BreakdownResult, whose: str) -> Table:
    unit = unit_of(breakdown)
    cells = {(cell.row, cell.column): wording.figure(cell, unit) for cell in breakdown.cells}
    rows, columns = (sorted(set(places)) for places in zip(*cells, strict=True))
    across = breakdown.columns
    headings = [written(across.values[column]) for column in columns] if across else [unit]
    body = [
        [
            written(breakdown.rows.values[row]),
            *(cells.get((row, column), "–") for column in columns),
        ]
        for row in rows
    ]
    note = f"Across: {wording.in_sentence(across.label)}. Figures are {unit}." if across else ""
    return Table(name, breakdown.label + whose, [breakdown.rows.label, *headings], body, note)
