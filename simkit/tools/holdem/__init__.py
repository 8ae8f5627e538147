"""Hold'em's own question: each hand's share of the pot."""

from simkit.tools.holdem.equities import equity

__all__ = ["equity"]

STEPS = {"equity": equity}
