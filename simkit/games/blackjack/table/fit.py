"""Which entries can be played from a table. It is proved from their code, never by trying them."""

import numpy as np

from simkit.engine.choice import Choice
from simkit.engine.entry import Lineup
from simkit.engine.inspection import attributes_read
from simkit.engine.strategy import wants
from simkit.games.blackjack.counting import decisions
from simkit.games.blackjack.counting.counter import system_of
from simkit.games.blackjack.rules import Rules

_PAST_THE_POSITION = {"hands_played", "bet", "cards_left", "seen", "cards", "winnings"}
"""The fields of a view that differ between rounds in one position."""


def fits(lineup: Lineup) -> bool:
    entry = lineup.entry
    rules, choices = entry.rules, list(entry.players[0].choices.values())
    assert isinstance(rules, Rules)
    if entry.game.origin != "blackjack" or rules.players > 1 or rules.bankroll or lineup.in_python:
        return False
    counters = [choice for choice in choices if is_counter(choice)]
    for choice in counters:
        system = system_of(choice.part, rules)
        if not system or system.packed() != lineup.new_state.system.tolist():
            return False
        if not np.array_equal(np.asarray(choice.table), np.asarray(counters[0].table)):
            return False
    return all(is_counter(choice) or _goes_by_position(choice) for choice in choices)


def is_counter(choice: Choice) -> bool:
    return choice.function is getattr(decisions, choice.decision.name)


def reads_card_count(choice: Choice) -> bool:
    return "card_count" in (attributes_read(choice.function) or ())


def _goes_by_position(choice: Choice) -> bool:
    if wants(choice.function, "rng") or wants(choice.function, "memory"):
        return False
    read = attributes_read(choice.function)
    return read is not None and not read & _PAST_THE_POSITION
