"""Figures from outside, for one player with a flat bet and no insurance."""

import pytest

from simkit.games.blackjack import Rules

# From Eric Farmer's analyzer (github.com/possibly-wrong/blackjack), shuffled before every round.
# `ev` is exact to 0.00001, but we derived those with no hole card, which it does not have.
# `sd` is simulated by a separate program of ours, to 0.002.
BY_TOTALS = [
    ("decks=1", +0.00144, 1.162),
    ("decks=1 hit_soft_17=true", -0.00044, 1.162),
    ("decks=2", -0.00193, 1.158),
    ("decks=2 hit_soft_17=true", -0.00392, 1.162),
    ("decks=6", -0.00406, 1.154),
    ("decks=6 hit_soft_17=true", -0.00618, 1.160),
    ("decks=8", -0.00432, 1.154),
    ("decks=8 hit_soft_17=true", -0.00646, 1.161),
    ("decks=6 double_after_split=false", -0.00548, 1.134),
    ("decks=6 hit_soft_17=true double_after_split=false", -0.00763, 1.140),
    ("decks=6 surrender=late", -0.00333, 1.141),
    ("decks=6 hit_soft_17=true surrender=late", -0.00530, 1.144),
    ("decks=6 resplit_aces=true", -0.00337, 1.155),
    ("decks=6 hit_soft_17=true natural_pays=1.2", -0.01978, 1.144),
    ("decks=6 double=10-11", -0.00598, 1.115),
    ("decks=6 split_hands=2", -0.00460, 1.146),
    ("decks=6 peek=false", -0.00518, 1.135),
    ("decks=8 split_hands=2 peek=false", -0.00598, 1.128),
    ("decks=1 hit_soft_17=true double_after_split=false", -0.00188, 1.147),
]
BY_CARDS = [("decks=1", +0.00182), ("decks=6", -0.00403)]

# The rest are for six decks.
SIMPLE = [("mimic", -0.05676), ("never-bust", -0.06013)]
NATURAL_RATE = 0.0474895
DEALER_BUSTS = 0.281921
BUSTS_BY_UPCARD = [0.3535, 0.3742, 0.3958, 0.4184, 0.4228, 0.2619, 0.2437, 0.2292, 0.2125, 0.1155]


def settings(text):
    return dict(setting.split("=") for setting in text.split())


def rules_of(text=""):
    return Rules.of(settings(text))


def quick(rows, *chosen):
    """Rows as test cases, of which all but the chosen are left for `make validate`."""
    slow = [pytest.mark.validate]
    return [pytest.param(*row, id=row[0], marks=[] if row[0] in chosen else slow) for row in rows]
