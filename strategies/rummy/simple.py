"""Take an upcard that melds, put down all it can at once, and discard the highest card."""

from simkit.games.rummy import STOCK, UPCARD, View

from ..shared.melds import fits, highest_loose


def draw(view: View) -> int:
    table = (view.runs, view.sets, view.rules.ace_high)
    return UPCARD if fits(view.hand, view.upcard, table) else STOCK


def meld(view: View) -> int:
    return 1


def discard(view: View) -> int:
    return highest_loose(view, (view.runs, view.sets, view.rules.ace_high))
