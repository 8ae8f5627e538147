"""A figure with its interval."""

import math
from dataclasses import dataclass


@dataclass
class Estimate:
    """A figure with its interval. All but the value are None where the trials cannot give them."""

    value: float
    stderr: float | None
    low: float | None
    high: float | None

    @property
    def margin(self) -> float:
        """The longer side of the interval."""
        if self.low is None or self.high is None:
            return math.inf
        return max(self.high - self.value, self.value - self.low)
