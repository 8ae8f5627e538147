"""The first release's name for `simkit.tools.solitaire`."""

from simkit.tools.solitaire import Solution, ceiling, solve

__all__ = ["Solution", "ceiling", "solve"]
