"""One round, played by the game's own rules and the strategy's own functions."""

from simkit.cards import has
from simkit.engine.state import DECIDING, begin_hand, is_legal
from simkit.games.blackjack.counting.count import tags_of, true_count
from simkit.games.blackjack.counting.counter import INSURES
from simkit.games.blackjack.counting.decisions import cell_of
from simkit.games.blackjack.play import deal, observe, step
from simkit.games.blackjack.state import BET, INSURE, SURRENDER, State
from simkit.jit import FAILED, Record, field, kernel, scratch
from simkit.jit.primitives import array_at, call, record_at
from simkit.play.blackjack.layout import COUNTER_LIKE, Layout
from simkit.play.job import CONSTANT, Chair, Slot

PLAYED, FORKED, REFUSED = range(3)
ACTION_BITS = 3


class Script(Record):
    """What a round is told, and what it tells."""

    exploring: bool = field("decisions that depend on the count are taken from `actions`")
    running: int = field("otherwise they go by this running count, and then `s.seen`")
    actions: int = field("the first is in the lowest bits")
    left: int = field("how many of them are still to be taken")
    bet: int = field("what the strategy bet, unless it is a counter")
    action: int = field("the last one taken")
    cell: int = field("the counter's cell for the decision that had no action left")


def play_round(s: State, table: Layout, script: Script) -> int:
    """Play from the top of `s.pack`. If the cards run out it raises, and `s` stays at that draw."""
    chair = scratch(Chair)
    s.hands_played, s.cut = 1, s.pack.dealt + 1  # so that the shoe is not shuffled
    begin_hand(s)
    deal(s)
    while s.phase == DECIDING:
        observe(s)
        slot = record_at(Slot, table.slots, s.kind)
        if has(table.counting, s.kind):
            action = _as_the_counter(s, table, script)
            if action == FAILED:
                return FORKED
        elif slot.address == CONSTANT:
            action = slot.constant
        else:
            action = call(slot.address, s, chair, slot)
        if not is_legal(s, action):
            return REFUSED
        if s.kind == BET:
            script.bet = action
        script.action = action
        step(s, action)
    return PLAYED


@kernel
def _as_the_counter(s: State, table: Layout, script: Script) -> int:
    """Its action, or FAILED at a fork that the script does not cover. Its bets are left for later."""
    if s.kind == BET:
        return 1
    counter = array_at(COUNTER_LIKE, table.counter, table.counter_size)
    script.cell = INSURES if s.kind == INSURE else cell_of(s, counter)
    if script.cell <= SURRENDER:
        return script.cell
    if not script.exploring:
        running = script.running + tags_of(s.seen, counter)
        return counter[script.cell + true_count(running, s.cards_left, counter)]
    if not script.left:
        return FAILED
    action = script.actions & (1 << ACTION_BITS) - 1
    script.actions, script.left = script.actions >> ACTION_BITS, script.left - 1
    return action
