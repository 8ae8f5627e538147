from simkit.cards import ACE
from simkit.games.up_the_river import View


def bid(view: View, per_trump: float = 0.7) -> int:
    """A trick for each plain ace, and part of one for each trump."""
    trumps = [card for card in view.hand if card.suit == view.trumps]
    aces = [card for card in view.hand if card.rank == ACE and card.suit != view.trumps]
    wanted = len(aces) + per_trump * len(trumps)
    return min(view.legal, key=lambda bid: abs(bid - wanted))  # the hook may forbid one bid
