"""A net under the compiler: a user's strategy takes its first decisions as Python too."""

import copy
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from simkit.errors import StrategyError
from simkit.jit.faults import WRITES_A_GLOBAL
from simkit.jit.fingerprint import names_in
from simkit.loading.inspection import reachable
from simkit.play.adapter import Adapted
from simkit.play.choice import Choice
from simkit.play.lineup import Lineup
from simkit.replay.seated import SeatedReplay

_DECISIONS, _SECONDS = 200, 0.2
_CHANGEABLE = np.ndarray, list, dict, set, int, float
Globals = list[tuple[dict[str, Any], str, Any]]
"""Each with its module's names, its own name, and a value."""


def rehearse(lineup: Lineup, seed: int, trials: range) -> None:
    """Once for each function. Machine code that differs is given up, and a failure is raised."""
    choices = [choice for player in lineup.entry.players for choice in player.choices.values()]
    if not any(map(_is_due, choices)):
        return
    with lineup.turn:
        due = list(filter(_is_due, choices))
        at_first = {id(choice): _globals_of(choice) for choice in due if not _of(choice).code}
        deadline = time.thread_time() + _SECONDS
        for taken, table in enumerate(_decisions(lineup, seed, trials) if due else ()):
            if first := at_first.get(id(table.choice())):
                _require_same_play(table, first)
            if taken == _DECISIONS or time.thread_time() > deadline:
                break
        for choice in due:
            _of(choice).is_rehearsed = True


def _of(choice: Choice) -> Adapted:
    assert choice.adapted
    return choice.adapted


def _is_due(choice: Choice) -> bool:
    if not (adapted := choice.adapted) or adapted.is_rehearsed:
        return False
    return bool(adapted.code or adapted.refusal and adapted.refusal.reason == WRITES_A_GLOBAL)


def _decisions(lineup: Lineup, seed: int, trials: range) -> Iterator[SeatedReplay]:
    """The table before each decision. It ends where the rules fail, which the run will report."""
    for trial in trials:
        table = SeatedReplay(lineup.entry, seed, trial)
        try:
            while not table.game_over and table.state.hands_played < _DECISIONS:
                table.deal()
                while table.deciding:
                    yield table
                    table.decide()
        except StrategyError:
            raise
        except (Exception, SystemExit):
            return


def _globals_of(choice: Choice) -> Globals:
    return [
        (names, name, copy.deepcopy(names[name]))
        for function in reachable([choice.function])
        for names in [function.__globals__]
        for name in names_in(function)
        if isinstance(names.get(name), _CHANGEABLE)
    ]


def _require_same_play(table: SeatedReplay, first: Globals) -> None:
    """A global may serve as a cache or a log, but must not change an action."""
    now = [(names, name, names[name]) for names, name, _ in first]
    if _action_with(table, now) != _action_with(table, first):
        adapted = _of(table.choice())
        assert adapted.refusal
        cause = (
            ": this global changes what the strategy plays. All the tables share it, so one seed"
            " would give a new answer each time. To remember things within a game, use `memory`."
        )
        raise table.failure(adapted.at(adapted.refusal.file, adapted.refusal.line, cause))


def _action_with(table: SeatedReplay, values: Globals) -> int:
    """What the strategy would do with copies of these globals. Nothing is left changed."""
    kept, own = table.kept(), [(names, name, names[name]) for names, name, _ in values]
    try:
        for names, name, value in values:
            names[name] = copy.deepcopy(value)
        return table.suggestion()
    finally:
        table.restore(kept)
        for names, name, value in own:
            names[name] = value
