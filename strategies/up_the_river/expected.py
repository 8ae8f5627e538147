"""Bid for the best expected score, and play each card for the best chance of making the bid.

To bid, it works out how many tricks its hand can win and how many it must. To play, it counts the
cards, the voids shown and the tricks that each seat still needs, and looks up the merit of each card.
Its weights and tables are fitted to its own play, and it does not try to spoil other bids.

What is sure comes before the odds. It makes no bid that its trumps rule out. Needing every trick, it
leads trumps from the top and then its sure winners; needing none, it plays under the trick when it can.

`bias` is added to its estimate of its tricks when it bids, and `zero_bonus` is extra points that it
imagines a bid of zero to be worth.

`search` gains 1.05 ± 0.23 points a hand on it:

    simkit compare up-the-river search expected --metric score --hands 2200 --seed 1
"""

from simkit.cards import NO_SUIT
from simkit.games.up_the_river import View
from simkit.games.up_the_river.sound import sound_cards
from simkit.games.up_the_river.sure import possible_bids
from simkit.jit import constant

from ._choices import best_bid, best_card
from ._weights import BIDDING, HOPES, MERITS, WINS

CALLED = "bidding by the odds"
SAYS = {"bias": "a lean of {:+g} trick(s)", "zero_bonus": "a lean of {:+g} point(s) towards zero"}

VERSION = 4

_LEANS = constant(
    [(0, 0), (0, 0), (44, -27), (-9, -77), (-20, -71), (-16, -64), (-9, -57), (-3, -49), (0, -51)]
)
"""By the number of players, with trumps and without: thousandths of a trick to add for each card.

The fit aims at true chances, and leaves most bids a little too high for the best score. Each pair was
measured as about the best against a table that leans so too. After a new fit, `simkit review` tests them.
"""


def bid(view: View, bias: float = 0.0, zero_bonus: float = 0.0) -> int:
    lean = _LEANS[min(view.players, len(_LEANS) - 1), int(view.trumps == NO_SUIT)]
    bias += lean * view.hand_size / 1000
    return best_bid(view, possible_bids(view), BIDDING, bias, zero_bonus)


def play(view: View) -> int:
    return best_card(view, sound_cards(view), HOPES, WINS, MERITS)
