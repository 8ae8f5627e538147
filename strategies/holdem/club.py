"""Start with good cards, and then weigh the hand's chances against the pot odds.

`search` wins 110 ± 40 big blinds per 100 hands from it:

    simkit run holdem -s search --against club --hands 5000 --seed 1
"""

from collections.abc import Sequence

from simkit.cards import ALL_CARDS
from simkit.chance import Rng
from simkit.games.holdem import PREFLOP, View
from simkit.games.holdem.imagine import likely_hand, read_hand
from simkit.games.holdem.starts import standing_of
from simkit.games.shared.poker.reading import Reading, starting_band
from simkit.games.shared.poker.rules import MOST_PLAYERS
from simkit.jit import array, inline, scratch

from ..shared.poker.betting import Style, starter, weigher
from ..shared.poker.club import BLIND_SAYS, PARAMETERS, club, size
from ..shared.poker.outlook import Outlook

__all__ = ["bet", "prepare", "size"]
__doc__ = f"{__doc__}{PARAMETERS}"

VERSION = 3
CALLED = "club play"
SAYS = BLIND_SAYS

_play_start, _weigh = starter(starting_band, edge=0.5), weigher(read_hand, likely_hand, sure=1.1)


class _Outlook(Outlook):
    readings: Sequence[Reading] = array(MOST_PLAYERS)


@inline
def _choose(view: View, table: int, style: Style, rng: Rng) -> int:
    if view.street == PREFLOP:
        return _play_start(view, standing_of(view.hand), style)
    outlook = scratch(_Outlook)
    outlook.mine, outlook.board = view.hand, view.board
    outlook.unseen = ALL_CARDS & ~view.hand & ~view.board
    outlook.board_to_come = 5 - len(view.board)
    return _weigh(view, outlook, style, rng)


prepare, bet = club(lambda game: 0, _choose)
