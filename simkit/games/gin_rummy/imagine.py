"""The hidden cards of Gin Rummy, dealt as a seat may suppose them to lie."""

from simkit.engine import EVERYONE
from simkit.games.gin_rummy.state import (
    DISCARD,
    State,
    View,
)
from simkit.games.shared.draw_and_discard import (
    imagine_hands,
    likely_discards,
    unseen,
)
from simkit.games.shared.melds import (
    unmelded,
)
from simkit.jit import Array, kernel


@kernel
def imagine(s: State) -> None:
    imagine_hands(s, unseen(s), EVERYONE)


@kernel
def candidates(view: View, actions: Array) -> int:
    return likely_discards(view, unmelded(view.hand), actions) if view.kind == DISCARD else 0
