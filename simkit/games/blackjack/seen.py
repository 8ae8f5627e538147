"""The cards seen since the shuffle. Play counts them in one word, and `observe` spreads that out."""

from simkit.games.blackjack.hands import VALUES
from simkit.games.blackjack.state import State
from simkit.jit import constant, inline

_PLACES = constant([0, 0, 0, 6, 12, 18, 24, 30, 36, 42, 54, 48])
"""By value: where its count starts. Six bits hold 32 of a kind, and the tens have the top."""

ONE_VALUE = constant([0, 0, *(1 << place for place in _PLACES[2:].tolist())])
"""By value: what seeing such a card adds to the word."""
ONE_CARD = constant([ONE_VALUE[value] for value in VALUES])


@inline
def fill_seen(s: State) -> None:
    for value in range(2, 12):
        s.seen[value] = s.counted >> _PLACES[value] & (255 if value == 10 else 63)
