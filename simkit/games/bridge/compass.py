"""Seats as points of the compass, and a board's dealer and vulnerability. Python only."""

from simkit.engine.state import HAND_OVER
from simkit.games.bridge.state import State

POINTS = ("East", "South", "West", "North")
"""By seat. North deals first, as on board 1."""
LETTERS = "ESWN"


def next_dealer(s: State) -> int:
    """Before the deal: whose turn it is to deal."""
    return (s.dealer + 1) % 4 if s.phase == HAND_OVER else s.dealer


def set_board(s: State, dealer: int, vulnerable: int | None) -> None:
    """Before the deal: say who deals it, and which set of sides is vulnerable if that is known.

    At rubber, a side is vulnerable by having a game. At duplicate, the rule `vulnerable` wins.
    """
    s.dealer = (dealer - 1) % 4 if s.phase == HAND_OVER else dealer
    if vulnerable is None:
        return
    if s.rules.scoring == "rubber":
        s.games[0], s.games[1] = vulnerable & 1, vulnerable >> 1
    elif s.rules.vulnerable == "usual":
        ours = 1 << dealer % 2
        names = {0: "none", 3: "both", ours: "dealer", 3 - ours: "non-dealer"}
        s.rules.vulnerable = names[vulnerable]  # type: ignore[assignment]
