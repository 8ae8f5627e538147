"""Solitaire's own questions: which deals can be won, with every card known."""

from simkit.tools.solitaire.solving import Solution, solve
from simkit.tools.solitaire.summaries import ceiling

__all__ = ["Solution", "ceiling", "solve"]

STEPS = {"ceiling": ceiling}
