"""Start with a good pair or better, draw by the book, and weigh the hand against the pot odds.

It stands pat on a straight or better, and otherwise draws to pairs and three of a kind, to four of a
suit or four in a row (breaking a pair below tens only for the flush), or to its highest card. It reads
the others' hands from how many cards they drew, and doubts one who too often draws few or none.
At jacks or better it opens whenever it may.

`search` wins 34 ± 8 big blinds per 100 hands from it:

    simkit run five-card-draw -s search --against club --hands 2000 --seed 1
"""

from collections.abc import Sequence

from simkit.cards import ALL_CARDS, count, highest, only
from simkit.chance import Rng
from simkit.games.five_card_draw import RAISE, View, discarding
from simkit.games.five_card_draw.imagine import DrawReading, band_of, likely_hand, read_hand
from simkit.games.five_card_draw.starts import standing_of, worth_keeping
from simkit.games.five_card_draw.state import awaits_opener
from simkit.games.shared.poker.rules import MOST_PLAYERS
from simkit.jit import array, inline, scratch

from ..shared.poker.betting import Style, starter, weigher
from ..shared.poker.club import BLIND_SAYS, PARAMETERS, club, size
from ..shared.poker.outlook import Outlook

__all__ = ["bet", "discard", "prepare", "size"]
__doc__ = f"{__doc__}{PARAMETERS}"

VERSION = 4
CALLED = "club play"
SAYS = BLIND_SAYS

_play_start, _weigh = starter(band_of, edge=0.8), weigher(read_hand, likely_hand)


class _Outlook(Outlook):
    readings: Sequence[DrawReading] = array(MOST_PLAYERS)


def discard(view: View) -> int:
    thrown = view.hand & ~worth_keeping(view.hand)
    while count(thrown) > view.rules.max_draw:
        thrown ^= only(highest(thrown))
    return discarding(view.hand, thrown)


@inline
def _choose(view: View, table: int, style: Style, rng: Rng) -> int:
    if awaits_opener(view) and RAISE in view.legal:
        return RAISE
    if view.street == 0:
        return _play_start(view, standing_of(view.hand), style)
    outlook = scratch(_Outlook)
    outlook.mine = view.hand
    outlook.unseen = ALL_CARDS & ~view.hand & ~view.discarded
    return _weigh(view, outlook, style, rng)


prepare, bet = club(lambda game: 0, _choose)
