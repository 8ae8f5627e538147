"""The decisions of every blackjack counter. The systems differ only in the table they prepare."""

from simkit.games.blackjack.counting.decisions import MEMORY, bet, insure, play

__all__ = ["MEMORY", "bet", "insure", "play"]
