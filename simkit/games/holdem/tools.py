"""The first release's name for `simkit.tools.holdem`."""

from simkit.tools.holdem import equity

__all__ = ["equity"]
