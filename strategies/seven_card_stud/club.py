"""Start with good cards, and then weigh the hand's chances, given all upcards, against the pot odds.

`search` wins 25 ± 7 small bets per 100 hands from it:

    simkit run seven-card-stud -s search --against club --hands 12000 --seed 1
"""

from ..shared.poker.club import PARAMETERS, STUD_SAYS, size
from ..shared.poker.stud import bet, prepare

__all__ = ["bet", "prepare", "size"]
__doc__ = f"{__doc__}{PARAMETERS}"

VERSION = 3
CALLED = "club play"
SAYS = STUD_SAYS
