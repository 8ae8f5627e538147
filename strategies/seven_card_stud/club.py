"""Start with good cards, and then weigh the hand's chances, given all upcards, against the pot odds.

At a table of six, `search` has shown no gain on it. Heads-up it wins 26 ± 9 small bets per 100 hands:

    simkit run seven-card-stud -s search --against club -r players=2 --hands 4000 --seed 1
"""

from ..shared.poker.club import PARAMETERS, STUD_SAYS, size
from ..shared.poker.stud import bet, prepare

__all__ = ["bet", "prepare", "size"]
__doc__ = f"{__doc__}{PARAMETERS}"

VERSION = 3
CALLED = "club play"
SAYS = STUD_SAYS
