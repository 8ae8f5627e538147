"""Digests that tell whether a saved run, or another machine, plays with the same code."""

import functools
from collections.abc import Sequence

import numpy as np

from simkit.engine.game import Game
from simkit.jit.fingerprint import fingerprint
from simkit.play.driver import main_loop
from simkit.play.entry import Entry


@functools.cache
def rules_code(game: Game) -> str:
    """It covers all that the compiled loop reaches: the rules, the shuffle and the tallies."""
    return fingerprint(main_loop(game), game.counters)


def strategy_code(entries: Sequence[Entry]) -> dict[str, str]:
    """By strategy: its text, or its code if it is not from a file, and its prepared tables."""
    found: dict[str, dict[int, object]] = {}
    for player in (player for entry in entries for player in entry.players):
        for choice in player.choices.values():
            own = found.setdefault(choice.part.name, {})
            own[id(choice.function)] = choice.part.digest or choice.function
            if isinstance(choice.prepared, np.ndarray):
                own[id(choice.prepared)] = choice.prepared
    return {name: fingerprint(list(parts.values())) for name, parts in found.items()}
