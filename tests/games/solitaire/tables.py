"""Decks and rules for solitaire's tests."""

import random

from simkit import cards
from simkit.replay.replay import Replay

PACK = cards.names(cards.PACK.tolist()).split()
_DEALT = [(column, row) for row in range(7) for column in range(row, 7)]
STUCK = "Qc Qd Qh Qs 8c 8d 8h"
"""Face-up cards among which nothing can move."""


def deck_with(columns=STUCK, stock=""):
    """Each column is its last cards, parted by /, as in 5d/Qc for the Qc on a face-down 5d.

    Of the cards not named, the aces are buried deepest.
    """
    piles = [word.split("/") for word in columns.split()]
    named = {card for pile in piles for card in pile} | set(stock.split())
    spare = sorted((card for card in PACK if card not in named), key=lambda card: card[0] != "A")
    deck = [
        piles[column][row - column - 1] if column - row < len(piles[column]) else spare.pop(0)
        for column, row in _DEALT
    ]
    return " ".join(deck + stock.split() + spare)


def dealt(columns=STUCK, stock="", actions="", **rules):
    game = Replay("solitaire", rules)
    game.deal(deck_with(columns, stock))
    game.follow(actions)
    return game


def shuffled(seed):
    return " ".join(random.Random(seed).sample(PACK, 52))


def random_rules(chance):
    flags = ["must_play", "burn", "force_aces", "worry_back"]
    rules = {
        "draw": chance.choice([1, 3]),
        "passes": chance.choice([1, 2, 3, "unlimited"] * 2 + ["unlimited"]),
    }
    return rules | {flag: chance.random() < 0.4 for flag in flags} | {"max_moves": 1000}


def replays_to_a_win(deck, moves, rules):
    game = Replay("solitaire", rules)
    game.deal(deck)
    game.follow(moves)
    return game.game_over and game.scores == [52]
