"""A result as one data frame."""

from typing import Any

import polars as pl

from simkit._numbers import written
from simkit._text import harmless
from simkit.results.result import EntryResult, Result


def _row(result: Result, entry: EntryResult) -> dict[str, Any]:
    row: dict[str, Any] = {"game": result.game, "label": entry.label, "strategy": entry.strategy}
    row |= {"against": " ".join(entry.against), "hands": entry.hands, "games": entry.games}
    metrics = {
        name if part == "value" else f"{name}_{part}": number
        for name, estimate in entry.metrics.items()
        for part, number in vars(estimate).items()
    }
    first = result.entries[0].rules
    rules = {
        n: v
        for n, v in entry.rules.items()
        if any(e.rules.get(n) != first.get(n) for e in _unlike(result))
    }
    for name, value in (rules | entry.varied).items():
        if name not in ("strategy", "against"):
            row[f"varied_{name}" if name in row or name in metrics else name] = value
    return row | metrics


def _unlike(result: Result) -> list[EntryResult]:
    """The entries that may bring rules of their own. A sweep's are in `varied` already."""
    return [] if result.entries[0].varied else result.entries


def to_polars(result: Result) -> pl.DataFrame:
    if result.steps:
        rows = [
            {"question": step.question, **_row(step, entry)}
            for step in result.steps
            for entry in step.entries
        ]
    elif result.tables and not result.entries:
        rows = [
            dict(zip(result.tables[0].columns, row, strict=True)) for row in result.tables[0].rows
        ]
    else:
        rows = [_row(result, entry) for entry in result.entries]
    rows, columns = harmless(rows), {}
    for name in dict.fromkeys(name for row in rows for name in row):
        values = [row.get(name) for row in rows]
        if any(isinstance(value, str) for value in values):  # passes: 3 and "unlimited"
            values = [None if value is None else written(value) for value in values]
        columns[name] = pl.Series(values, strict=False)
    return pl.DataFrame(columns)
