"""The play of compiled.py, in Python that cannot be compiled."""

from fractions import Fraction

from simkit.games.blackjack import DOUBLE, HIT, STAND

MEMORY = 1


def prepare(rules, stand_on=16):
    against_weak = 12 if rules.decks > 2 else 13
    return [against_weak if 2 <= upcard <= 6 else stand_on for upcard in range(12)]


def play(view, rng, table, memory, whim=0.1):
    memory[0] += 1
    if rng.random() < whim:
        return STAND
    if view.can_double and view.total == 11:
        return DOUBLE
    bolder = Fraction(int(memory[0]), 3).denominator == 1
    return HIT if view.total < table[view.upcard] + bolder else STAND
