"""Bid the likely tricks or a safe nil, make the contract, then set the others or dodge bags.

It counts the cards and the voids shown. It covers its partner's nil, and attacks a rival's with low
leads and by ducking, for as long as its contract can afford that. Among the cards and bids that are
worth a thought, it chooses by weights that are fitted to its own play. It bids nil when it puts the
chance of failing below `nil_risk`, more boldly with few tricks or opposite a high bid; 0 never does.
`bias` is added to its count of tricks. It bids blind nil when `blind_behind` points behind, which pays
only with the swap of cards: under `pass_size=0`, `blind_behind=5000` wins 56% of games against it.

`search` wins 61 ± 3% of games against it:

    simkit run spades -s search --against club --games 1400 --seed 2
"""

from simkit.games.spades import View

from ..shared.merits import best_action
from ._bids import choose_bid
from ._play import choose_pass, choose_play
from ._weights import NETS

CALLED = "club play"
SAYS = {
    "nil_risk": {0: "never bidding nil", ...: "accepting {:.0%} risk on a nil"},
    "blind_behind": "bidding blind nil from {} behind",
    "bias": "stretching bids by {:+g} trick(s)",
}

VERSION = 2

_BOLDNESS = 0.3
"""In tricks. The nets aim at points in a hand, but a side that falls behind gets the blind nil, so
bolder bids and nils win more games. To choose this and `nil_risk` again:
`simkit optimize spades --vary nil_risk=0.3..0.6:0.05 --vary bias=-0.3..0.3:0.15 --self-play`."""


def blind_nil(view: View, blind_behind: int = 100) -> int:
    side = view.seat % 2
    return view.totals[1 - side] - view.totals[side] >= blind_behind


def bid(view: View, nil_risk: float = 0.5, bias: float = 0.0) -> int:
    return choose_bid(view, NETS, best_action, nil_risk, bias + _BOLDNESS)


def pass_card(view: View) -> int:
    return choose_pass(view, NETS, best_action)


def play(view: View) -> int:
    return view.low if view.low == view.high else choose_play(view, NETS, best_action)
