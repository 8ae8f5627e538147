"""Choosing an action by playing each one out on the same imagined deals.

With few deals, the action that happens to lead is often worse than the one that the playout strategy
would have taken. So that one is the favourite, and each other action is a challenger, judged by its
gains over the favourite deal by deal. Challengers that fall behind are dropped as the deals go on.
"""

import functools
import math
from collections.abc import Callable
from typing import Any

from simkit.chance import derive
from simkit.engine.game import Game
from simkit.engine.rules import BaseRules
from simkit.errors import InputError
from simkit.jit import (
    FAILED,
    Array,
    Compiled,
    Floats,
    Record,
    array,
    copy,
    field,
    kernel,
    narration,
    scratch,
)
from simkit.jit.primitives import call
from simkit.loading.strategy import load_strategy
from simkit.play.choice import LocalTable
from simkit.play.driver import for_search
from simkit.play.entry import Player
from simkit.search.playouts import (
    MOST_ACTIONS,
    Candidates,
    Playouts,
    Policy,
    add_option,
    ask,
    lister,
    sampler,
    scratch_table,
    take_chair,
)

MOST_SAMPLES = 10**7
_FIRST_LOOK = 8
# In standard errors: how far behind a challenger is dropped, and how far ahead it has won.
_BEHIND, _OUTCLASSED, _CERTAIN = 1.5, 2.0, 3.5
_choosers: dict[int, Callable[..., int]] = {}
"""The Python of each chooser, by the address of its machine code."""


class _Orders(Record):
    policy: Policy = field()
    samples: int
    caution: float


class Contest(Record):
    """The favourite is option 0. The sums are of each option's gains over it."""

    options: Candidates = field()
    gains: Floats = array(MOST_ACTIONS)
    squares: Floats = array(MOST_ACTIONS)


class Search(LocalTable):
    """The table of the strategy `search`, which `best_action` reads."""

    def __init__(
        self, game: Game, rules: BaseRules, samples: int, playout: str, caution: float
    ) -> None:
        if not 0 <= samples <= MOST_SAMPLES:
            raise InputError(
                f"The parameter samples must be from 1 to {MOST_SAMPLES:,}, or 0 for the game's own"
                f" budget, not {samples}."
            )
        if caution < 0:
            raise InputError(f"The parameter caution must be 0 or more, not {caution:g}.")
        self._game, self._rules = game, rules
        self._playout = load_strategy(game, playout or game.playout or None)
        self.plays_with = list(Player(game, rules, self._playout).choices.values())
        self._samples, self._caution = samples or game.samples, caution

    def build(self) -> tuple[list[int], object]:
        playouts, orders = Playouts(self._game, self._rules, self._playout), _Orders()
        copy(orders.policy, playouts.policy)
        orders.samples, orders.caution = self._samples, self._caution
        code = _chooser(self._game, playouts.room)
        return [code.address, orders._address], (playouts, orders)


@kernel
def best_action(table: Array, view: Any, key: int) -> int:
    """What a `Search` chooses. The key picks the deals."""
    action = call(table[0], view, table[1], key)
    if action == FAILED:
        _choose_in_python(table, view, key)
        raise ValueError("in an imagined deal, the playout strategy or the game's `imagine` failed")
    return action


@narration
def _choose_in_python(table: Array, view: Any, key: int) -> None:
    """It fails as the machine code did, and with a line."""
    _choosers[table[0]](view, _Orders._at(table[1]), key)


@functools.cache
def _chooser(game: Game, room: int) -> Compiled:
    sample, add_options, table_type = sampler(game), lister(game), scratch_table(game, room)
    # An optional decision, such as a bet before the deal, is about the bankroll and not the hand.
    unsearched = sum(1 << decision for decision in game.decisions if decision.optional)

    def choose(view: Any, orders: _Orders, key: int) -> int:
        table, race = scratch(table_type), scratch(Contest)
        options, policy = race.options, orders.policy
        add_option(options, ask(policy, view, take_chair(table, view.seat, policy, key)))
        if not unsearched >> view.kind & 1:
            add_options(options, view)
        played, look = 0, _FIRST_LOOK
        while played < orders.samples and options.count > 1:
            sample(table, view, policy, options, derive(key, 100 + played))
            _add_gains(race)
            played += 1
            if played == look:
                look += look // 2
                _thin_out(race, played / orders.samples)
                if options.count == 2 and leader_of(race, max(_CERTAIN, _doubt(orders, played))):
                    break
        return options.actions[leader_of(race, _doubt(orders, played))]

    code = for_search(game, choose, game.view, _Orders, int)
    _choosers[code.address] = choose
    return code


@kernel
def _doubt(orders: _Orders, played: int) -> float:
    """The lead that a challenger needs. Most are worse, so after a few deals a lead is mostly luck."""
    return orders.caution * (1 + _FIRST_LOOK / max(played, 1))


@kernel
def _add_gains(race: Contest) -> None:
    for index in range(1, race.options.count):
        gain = race.options.worths[index] - race.options.worths[0]
        race.gains[index] += gain
        race.squares[index] += gain * gain


@kernel
def _margin(race: Contest, index: int, errors: float) -> float:
    """An option's gains, less so many standard errors of an option that is really no better.

    That error is sound even for one deal, or when only a few deals have told the options apart.
    """
    return race.gains[index] - errors * math.sqrt(race.squares[index])


@kernel
def leader_of(race: Contest, caution: float) -> int:
    """The challenger that is furthest ahead after losing so many standard errors, or else 0."""
    leader, most = 0, 1e-9
    for index in range(1, race.options.count):
        if _margin(race, index, caution) > most:
            leader, most = index, _margin(race, index, caution)
    return leader


@kernel
def _thin_out(race: Contest, spent: float) -> None:
    """Drop the challengers that more deals are unlikely to save."""
    options, leader = race.options, leader_of(race, 0.0)
    lead, lead_squares, kept = race.gains[leader], race.squares[leader], 1
    for index in range(1, options.count):
        behind = _margin(race, index, -_BEHIND * (1 - spent)) < 0
        no_different = race.squares[index] == 0 and spent >= 0.25
        error = math.sqrt(race.squares[index] + lead_squares)
        if not (behind or no_different or lead - race.gains[index] > _OUTCLASSED * error):
            options.actions[kept] = options.actions[index]
            race.gains[kept], race.squares[kept] = race.gains[index], race.squares[index]
            kept += 1
    options.count = kept
