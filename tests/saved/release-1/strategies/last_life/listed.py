"""Swap the ranks that a file lists."""

from pathlib import Path

from simkit.cards import rank_of


def prepare(rules, file=""):
    ranks = Path(file).read_text().split() if file else []
    return [int(str(rank) in ranks) for rank in range(15)]


def swap(view, table):
    return table[rank_of(view.card)]
