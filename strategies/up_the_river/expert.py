"""The strongest quick player: `expected`, overruled by nets that `simkit learn` fitted.

It was learned for the default rules, against three `expected`, and warns under other rules: with six
players it does worse than `expected`. With `card`, it plays by the learned card alone, and
`expert:card=true,only=bid` is the bidding guide. To make it again:

    simkit learn up-the-river --metric score --effort 5 --seed 1 -o strategies/up_the_river/_expert.py
"""

from simkit.engine import Game
from simkit.games.up_the_river import Rules
from simkit.learned import Learned

from . import _expert
from ._expert import SAYS, bid, play

__all__ = ["SAYS", "bid", "play", "prepare"]

CALLED = "expert play"

VERSION = 3


def prepare(rules: Rules, game: Game) -> Learned:
    """The order of the hands changes nothing in any one of them, so it calls for no warning."""
    usual_order = {"first_hand": "smallest", "middle_twice": True}
    return _expert.prepare(Rules.of(rules.settings() | usual_order), game)
