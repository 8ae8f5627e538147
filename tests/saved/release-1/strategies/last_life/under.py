"""Swap any card under a rank."""

from simkit.cards import rank_of


def swap(view, rank=7):
    return rank_of(view.card) < rank
