"""Playing a position out: deal the unseen cards as they could lie, try an action, and play on.

`search` and `advise` both rest on this. All that it is given of the real table is one seat's view.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from simkit.chance import derive
from simkit.engine.game import Game
from simkit.engine.measures import Ends, ends_of
from simkit.engine.rules import BaseRules
from simkit.engine.state import DECIDING, MOST_SEATS, BaseView, is_legal, side_of
from simkit.errors import InputError
from simkit.jit import (
    Array,
    Floats,
    Ints,
    Record,
    array,
    clear,
    copy,
    field,
    inline,
    kernel,
    seldom,
)
from simkit.jit.primitives import address_of, call, copy_bytes, record_at, scratch_ints
from simkit.loading.strategy import Strategy, StrategyLike, load_strategy
from simkit.play.entry import Player
from simkit.play.job import CONSTANT, IN_PYTHON, Chair, Slot

MOST_ACTIONS = 64
NO_ACTION = -(2**63) + 1
_MOST_MEMORY = 2**20
"""In bytes, for all seats together: it lies on the stack of whichever thread is playing."""
_AMOUNT_STEPS = 4


class PlayoutFailed(ValueError):
    """The strategy that plays an imagined deal out raised, or chose an illegal action."""


class Policy(Record):
    """The strategy that every seat plays hands out with."""

    slots: int = field("the address of a slot for each kind of decision")
    memory: int = field("the address of what its memory starts as")
    memory_size: int


class Candidates(Record):
    """Actions to try, and what each came to in the latest deal."""

    count: int
    steps: int = field("the actions played so far in trying them: a measure of the work done")
    actions: Ints = array(MOST_ACTIONS)
    follow_ups: Ints = array(MOST_ACTIONS, "the seat's very next action, or NO_ACTION")
    worths: Floats = array(MOST_ACTIONS)


def require_imagine(game: Game, purpose: str = "searched or advised on") -> None:
    if not game.imagine:
        raise InputError(f"{game.name} cannot be {purpose}: {game.unimaginable}.")


class Playouts:
    """A game's playout strategy, made ready. It owns the memory that `policy` points to."""

    def __init__(
        self, game: Game, rules: BaseRules, wanted: StrategyLike | Strategy | None = None
    ) -> None:
        require_imagine(game)
        self.strategy = load_strategy(game, wanted or game.playout or None)
        self._player = Player(game, rules, self.strategy)
        self._memory = np.frombuffer(self._player.memory, np.uint8)
        slots, needed = self._player.slots, len(self._memory) * rules.seats
        if any(slots.by_kind[kind].address == IN_PYTHON for kind in game.decisions):
            raise InputError(
                f"Hands cannot be played out with {self.strategy.spec}, which runs as Python."
                " Choose a strategy that compiles."
            )
        if needed > _MOST_MEMORY:
            raise InputError(
                f"Hands cannot be played out with {self.strategy.spec}: its memory for all seats"
                f" is {needed // 8:,} numbers, and the limit is {_MOST_MEMORY // 8:,}."
            )
        self.policy = Policy()
        self.policy.slots, self.policy.memory = slots._address, self._memory.ctypes.data
        self.policy.memory_size = len(self._memory)
        self.room = 1 << (needed // 8).bit_length()
        """Words of memory to compile for: rounded up, so that few rules need code of their own."""
        searches = [part for part in self.strategy.parts if part.name == "search"]
        asked = [(part.defaults | part.settings).get("samples") for part in searches]
        self.samples: int = max((samples or game.samples for samples in asked), default=0)
        """The deals that the strategy itself imagines for a decision: 0 unless it is `search`."""


def scratch_table(game: Game, room: int) -> Any:
    """The record in which hands are played out."""
    memory = type("Memory", (Record,), {"__annotations__": {"words": Ints}, "words": array(room)})
    fields = {"dealt": game.state, "state": game.state, "chairs": Sequence[Chair], "memory": memory}
    return type("ScratchTable", (Record,), {"__annotations__": fields, "chairs": array(MOST_SEATS)})


@kernel
def take_chair(table: Any, seat: int, policy: Policy, key: int) -> Chair:
    """A seat's stream and memory, as they are when a game starts."""
    chair = table.chairs[seat]
    chair.rng.state = derive(key, 2 + seat)
    chair.memory = address_of(table.memory) + seat * policy.memory_size
    if policy.memory_size:
        copy_bytes(chair.memory, policy.memory, policy.memory_size)
    return chair


@kernel
def ask(policy: Policy, view: BaseView, chair: Chair) -> int:
    slot = record_at(Slot, policy.slots, view.kind)
    action = slot.constant if slot.address == CONSTANT else call(slot.address, view, chair, slot)
    if not is_legal(view, action):
        raise PlayoutFailed("the playout strategy failed")
    return action


def imaginer(game: Game) -> Callable[[Any, Any, int], None]:
    """A kernel that sets a state to one of those that a view could belong to, picked by a key."""
    imagine = game.imagine
    assert imagine

    @seldom
    def imagine_from(s: Any, view: Any, key: int) -> None:
        clear(s)
        copy(s, view)
        s.pack.key, s.pack.rng.state = derive(key, 0), derive(key, 1)
        imagine(s)
        s.phase = DECIDING

    return imagine_from


@inline
def _no_watching(table: Any, seat: int, index: int) -> None:
    pass


def sampler(
    game: Game, watch: Callable[[Any, int, int], None] = _no_watching
) -> Callable[[Any, Any, Policy, Candidates, int], None]:
    """A kernel that plays each option out on one deal, with the same luck for all of them.

    `watch` is a kernel. It gets the table as each option leaves it, the seat and the option's index.
    """
    imagine_from, observe, step = imaginer(game), game.observe, game.step
    worth = worth_of(game)

    @seldom
    def play_out(table: Any, policy: Policy, options: Candidates, index: int) -> None:
        s, seat = table.state, table.state.seat
        action, follow_up = options.actions[index], options.follow_ups[index]
        while True:
            step(s, action)
            options.steps += 1
            if s.phase != DECIDING:
                return
            if follow_up != NO_ACTION and s.seat == seat and is_legal(s, follow_up):
                action = follow_up
            elif s.low == s.high and not policy.memory_size:
                action = s.low
            else:
                observe(s)
                action = ask(policy, s, table.chairs[s.seat])
            follow_up = NO_ACTION

    @kernel
    def sample(table: Any, view: Any, policy: Policy, options: Candidates, key: int) -> None:
        imagine_from(table.dealt, view, key)
        for index in range(options.count):
            copy(table.state, table.dealt)
            for seat in range(view.players):
                take_chair(table, seat, policy, key)
            play_out(table, policy, options, index)
            options.worths[index] = worth(table.state, view.seat)
            watch(table, view.seat, index)

    return sample


def worth_limits(game: Game, rules: BaseRules) -> Ends:
    if game.worth:
        return ends_of(game.extras.worth_limits, rules)
    least, most = ends_of(game.outcome.limits, rules)
    return (least - most, most - least) if game.rivals and rules.sides > 1 else (least, most)


def worth_of(game: Game) -> Callable[[Any, int], float]:
    """A kernel of a finished hand and a seat: how well it came out, where more is better."""
    return game.worth or _lead_in_score(game)


def _lead_in_score(game: Game) -> Callable[[Any, int], float]:
    """The mean score of a seat and its partners, less that of its rivals. More is better."""
    scale = -game.extras.scale if game.low_wins else game.extras.scale
    rivals, in_hand = game.rivals, game.in_hand

    @kernel
    def lead(s: Any, seat: int) -> float:
        if not rivals:
            return s.scores[seat] / scale
        ours = theirs = we = they = 0
        for other in range(s.players):
            if side_of(s, other) == side_of(s, seat):
                ours, we = ours + s.scores[other], we + 1
            elif in_hand(s, other):
                theirs, they = theirs + s.scores[other], they + 1
        return (ours / we - theirs / max(they, 1)) / scale

    return lead


@kernel
def add_option(options: Candidates, action: int) -> None:
    for index in range(options.count):
        if options.actions[index] == action:
            return
    if options.count < MOST_ACTIONS:
        options.actions[options.count], options.follow_ups[options.count] = action, NO_ACTION
        options.count += 1


def lister(game: Game) -> Callable[[Candidates, Any], None]:
    """A kernel that adds the actions worth trying: those that the game names, or else all."""
    candidates = game.candidates or _no_candidates

    @kernel
    def add_options(options: Candidates, view: Any) -> None:
        named = scratch_ints(MOST_ACTIONS)
        count = candidates(view, named)
        for index in range(count):
            if is_legal(view, named[index]):
                add_option(options, named[index])
        if not count:
            add_every_option(options, view)

    return add_options


@kernel
def _no_candidates(view: Any, actions: Array) -> int:
    return 0


@kernel
def add_every_option(options: Candidates, view: BaseView) -> None:
    """Each legal action. Of many amounts: both ends, and a few between them that grow by steps."""
    if view.legal or view.high - view.low <= 2 * _AMOUNT_STEPS:
        for action in range(view.low, view.high + 1):
            if is_legal(view, action):
                add_option(options, action)
        return
    start = max(view.low, 1)
    growth = ((view.high - view.low + start) / start) ** (1 / _AMOUNT_STEPS)
    add_option(options, view.low)
    for steps in range(1, _AMOUNT_STEPS):
        add_option(options, min(view.low - start + int(start * growth**steps + 0.5), view.high))
    add_option(options, view.high)
