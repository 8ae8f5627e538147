"""Thirty-One's own question: the score from which a knock is sound."""

from simkit.tools.thirty_one.knocking import knocks

__all__ = ["knocks"]

STEPS = {"knocks": knocks}
