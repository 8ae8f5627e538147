"""The melds that a seat may lay off on."""

from simkit.cards import has
from simkit.games.rummy import View

from ..shared.melds import Table


def table_for(view: View) -> Table:
    if view.rules.meld_first and not has(view.melded, view.seat):
        return 0, 0, view.rules.ace_high
    return view.runs, view.sets, view.rules.ace_high
