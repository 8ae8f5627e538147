"""A row for each hand, for one's own analysis."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from simkit._frames import save_frame
from simkit._text import harmless
from simkit.play.played import Numbers
from simkit.runs.plan import Plan

_ENGINES_OWN = ("hands", "seat_hands", "seat_games", "games")


def _frame(plan: Plan, index: int, log: Numbers) -> pl.DataFrame:
    game, entry = plan.game, plan.entries[index]
    columns = {name: log[name] + 1 for name in ("trial", "rotation", "number")}
    scores = log["scores"] / game.extras.scale if game.extras.scale > 1 else log["scores"]
    # The log has the trial's tally after each hand, so a hand's own counts are the steps in it.
    first_of_trial = np.diff(log["trial"], prepend=-1) != 0
    for name, scale in game.counters.items():
        running = log["tally"][name]
        own = np.where(first_of_trial, running, np.diff(running, prepend=0))
        if name == "games":
            columns["last_of_game"] = own != 0
        elif name not in _ENGINES_OWN and (game.rivals or name != "wins"):
            columns[name] = own / scale if scale > 1 else own
    columns |= {f"score_{seat}": scores[:, seat] for seat in range(entry.rules.seats)}
    seat = pl.col("rotation") - 1 if plan.rotates else pl.lit(None, pl.Int64)
    frame = pl.DataFrame({name: np.ascontiguousarray(part) for name, part in columns.items()})
    return frame.select(pl.lit(harmless(entry.label)).alias("entry"), pl.all(), seat.alias("seat"))


def save_records(plan: Plan, logs: Sequence[Sequence[Numbers]], path: str | Path) -> None:
    frames = [_frame(plan, index, np.concatenate(log)) for index, log in enumerate(logs)]
    save_frame(pl.concat(frames, how="diagonal"), path)
