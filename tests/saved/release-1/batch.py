"""The play of compiled.py, for many tables at once."""

import numpy as np

from simkit.games.blackjack import DOUBLE, HIT, STAND

MEMORY = np.zeros(1, np.int64)


def prepare(rules, stand_on=16):
    goals = np.full(12, stand_on)
    goals[2:7] = 12 if rules.decks > 2 else 13
    return goals


def play_batch(views, rng, table, memory, whim=0.1):
    memory[:, 0] += 1
    goals = table[views.upcard] + (memory[:, 0] % 3 == 0)
    cases = [rng.random() < whim, views.can_double & (views["total"] == 11), views.total < goals]
    return np.select(cases, [STAND, DOUBLE, HIT], STAND)
