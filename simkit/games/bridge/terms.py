"""What a player of Bridge looks at, beside what any player of tricks does."""

from simkit.cards import CLUBS, DIAMONDS, HEARTS, NO_SUIT, SPADES, has
from simkit.engine.terms import term
from simkit.games.bridge.calls import BOOK, ONE_CLUB, PASS, is_game, level_of, strain_of
from simkit.games.bridge.hands import high_card_points, is_balanced, suit_length
from simkit.games.bridge.state import BID, PLAY, View
from simkit.games.shared.tricks import tricks_of_side
from simkit.jit import inline

_BIDS = (BID,)
_SO_FAR = "in the auction, the contract is the highest bid so far"


@inline
def _held_in(view: View, bid: int) -> int:
    return (
        0 if bid < ONE_CLUB or strain_of(bid) == NO_SUIT else suit_length(view.hand, strain_of(bid))
    )


@inline
def _strains_of(view: View, seat: int) -> int:
    found = 0
    for place in range((seat - view.dealer) % 4, view.call_count, 4):
        found |= (view.calls[place] >= ONE_CLUB) << strain_of(view.calls[place])
    return found


@term("high-card points", clause="you hold {} high-card points", counts=True, kinds=_BIDS)
def points(view: View) -> int:
    return high_card_points(view.hand)


@term("your hand is balanced", "your hand is not balanced", kinds=_BIDS)
def balanced(view: View) -> bool:
    return is_balanced(view.hand)


@term("spades in your hand", clause="you hold {} spades", counts=True, kinds=_BIDS)
def spades(view: View) -> int:
    return suit_length(view.hand, SPADES)


@term("hearts in your hand", clause="you hold {} hearts", counts=True, kinds=_BIDS)
def hearts(view: View) -> int:
    return suit_length(view.hand, HEARTS)


@term("diamonds in your hand", clause="you hold {} diamonds", counts=True, kinds=_BIDS)
def diamonds(view: View) -> int:
    return suit_length(view.hand, DIAMONDS)


@term("clubs in your hand", clause="you hold {} clubs", counts=True, kinds=_BIDS)
def clubs(view: View) -> int:
    return suit_length(view.hand, CLUBS)


@term("the bidding has been opened", "nobody has bid", kinds=_BIDS)
def opened(view: View) -> bool:
    return view.contract != PASS


@term("the level of the contract", doc=_SO_FAR)
def level(view: View) -> int:
    return level_of(view.contract)


@term("your side has the contract", "your side does not have the contract", doc=_SO_FAR)
def is_ours(view: View) -> bool:
    return view.contract != PASS and view.declarer % 2 == view.seat % 2


@term("the contract is a game undoubled", "the contract is below game", doc=_SO_FAR)
def at_game(view: View) -> bool:
    return view.contract != PASS and is_game(view.contract)


@term("the contract is doubled", "the contract is not doubled", doc=_SO_FAR)
def doubled(view: View) -> bool:
    return view.doubled != 0


@term("cards of the contract's suit in your hand", counts=True, doc=_SO_FAR, kinds=_BIDS)
def support(view: View) -> int:
    return _held_in(view, view.contract)


@term("your partner has named a strain", "your partner has named no strain", kinds=_BIDS)
def partner_has_bid(view: View) -> bool:
    return _strains_of(view, view.seat ^ 2) != 0


@term("you have named a strain", "you have named no strain", kinds=_BIDS)
def has_bid(view: View) -> bool:
    return _strains_of(view, view.seat) != 0


@term("a pass would end the auction", "a pass would not end the auction", kinds=_BIDS)
def is_last(view: View) -> bool:
    return view.passes_in_a_row == (2 if view.contract != PASS else 3)


@term("your side is vulnerable", "your side is not vulnerable")
def vulnerable(view: View) -> bool:
    return has(view.vulnerable, view.seat % 2)


@term("it is dummy's turn", "it is not dummy's turn", kinds=(PLAY,))
def from_dummy(view: View) -> bool:
    return view.on_turn == view.dummy


@term(
    "tricks that the declarer needs",
    clause="the declarer needs {} tricks",
    counts=True,
    kinds=(PLAY,),
)
def needed(view: View) -> int:
    return max(0, BOOK + level_of(view.contract) - tricks_of_side(view, view.declarer))


@term("level", kinds=_BIDS, doc="a pass, a double and a redouble are at level 0")
def level_bid(view: View, action: int) -> int:
    return level_of(action)


@term(
    "cards of its suit in your hand",
    clause="it names a suit in which you hold {} cards",
    counts=True,
    kinds=_BIDS,
)
def length_bid(view: View, action: int) -> int:
    return _held_in(view, action)


@term("it is in your partner's strain", "it is not in your partner's strain", kinds=_BIDS)
def raises_partner(view: View, action: int) -> bool:
    return action >= ONE_CLUB and has(_strains_of(view, view.seat ^ 2), strain_of(action))
