"""What a loop leaves of one entry's trials."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

Numbers = np.ndarray[Any, Any]


@dataclass
class Played:
    rows: Numbers
    """A tally for each trial or, with `row_of`, for each of a few ways in which a trial can go."""
    cells: Numbers
    outcomes: Numbers
    lengths: Numbers
    row_of: Numbers | None = None
    """By trial."""
    times: Numbers | None = None
    """With `row_of`: how many trials each row has."""
    log: Numbers = field(default_factory=lambda: np.empty(0))
    """A row for each hand, if that was asked for."""

    def by_trial(self, counters: Sequence[int], trials: slice = slice(None)) -> Numbers:
        """Some of the counters, by their places, with a row for each of some trials."""
        columns = [1 + counter for counter in counters]
        if self.row_of is None:
            return self.rows[trials, columns]
        return self.rows[:, columns][self.row_of[trials]]
