"""The hidden cards of Rummy, dealt as a seat may suppose them to lie."""

from simkit.games.rummy.play import unseen
from simkit.games.rummy.state import DISCARD, State, View
from simkit.games.shared.draw_and_discard import (
    imagine_hands,
    likely_discards,
)
from simkit.games.shared.melds import (
    unmelded,
)
from simkit.jit import Array, copy, kernel


@kernel
def imagine(s: State) -> None:
    imagine_hands(s, unseen(s), ~s.opened)
    copy(s.offered, s.moves)
    s.offered_to_sets = s.to_sets


@kernel
def candidates(view: View, actions: Array) -> int:
    loose = unmelded(view.hand, view.runs, view.sets, view.rules.ace_high)
    return likely_discards(view, loose, actions) if view.kind == DISCARD else 0
