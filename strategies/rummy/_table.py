"""The melds that a seat may lay off on."""

from simkit.cards import has
from simkit.games.rummy import View
from simkit.games.shared.melds import in_runs, in_sets

from ..shared.melds import Melded


def table_for(view: View) -> Melded:
    """With `meld_first` there are none until the seat has a meld, on the table or in its hand."""
    hand, ace_high = view.hand, view.rules.ace_high
    if view.rules.meld_first and not has(view.melded, view.seat):
        if not in_sets(hand) | in_runs(hand, 0, ace_high):
            return 0, 0, ace_high
    return view.runs, view.sets, ace_high
