"""What a player of any game of tricks looks at, for `simkit learn`."""

from simkit.cards import (
    ACE,
    ALL_CARDS,
    KING,
    NO_CARD,
    NO_SUIT,
    QUEEN,
    Card,
    Cards,
    card_of,
    count,
    first,
    has,
    last,
    of_rank,
    only,
    with_ranks,
)
from simkit.engine.terms import BY_RANK, RANKS, term
from simkit.games.shared.tricks.imagine import outstanding
from simkit.games.shared.tricks.order import (
    cards_of_suit,
    higher,
    strength,
    suit_in_play,
    together,
    trump_cards,
)
from simkit.games.shared.tricks.play import beating
from simkit.games.shared.tricks.state import ACE_HIGH, DOUBLED, TrickView
from simkit.jit import inline

_FROM_NINE, _TO_SIX = with_ranks(0x7E00), with_ranks(0x7C)
PLAIN = "a plain card is one that is not a trump"


@inline
def plain(view: TrickView) -> Cards:
    return view.hand & ALL_CARDS & ~trump_cards(view)


@inline
def _on_turn(view: TrickView) -> Cards:
    """The hand that is to play, which at Bridge may be the dummy's."""
    shown = view.shown[view.on_turn]
    return shown if view.legal & shown & ~view.hand else view.hand


@inline
def suit_with(view: TrickView, card: Card) -> Cards:
    return cards_of_suit(view, suit_in_play(view, card))


@inline
def to_follow(view: TrickView) -> int:
    return view.waiting & ~(1 << view.on_turn)


@inline
def _suits_of_length(view: TrickView, length: int) -> int:
    found = 0
    for suit in range(4):
        found += suit != view.trumps and count(view.hand & cards_of_suit(view, suit)) == length
    return found


@inline
def _with_copies(view: TrickView, cards: Cards) -> Cards:
    return together(view, cards, cards)


@inline
def _trumps_from(view: TrickView, rank: int) -> Cards:
    """Those held that are at least as strong in play as the trump of this rank."""
    least = card_of(rank, view.trumps & 3)
    return view.hand & trump_cards(view) & (higher(view, least) | _with_copies(view, only(least)))


@inline
def _plain_of_rank(view: TrickView, rank: int) -> int:
    return count(plain(view) & _with_copies(view, of_rank(ALL_CARDS, rank)))


@term("cards in your hand", clause="you hold {} cards", counts=True)
def cards_held(view: TrickView) -> int:
    return count(view.hand)


@term("there are no trumps", "there are trumps")
def no_trumps(view: TrickView) -> bool:
    return view.trumps == NO_SUIT


@term("trumps in your hand", clause="you hold {} trumps", counts=True, has_parts=True)
def trumps(view: TrickView) -> int:
    return count(view.hand & trump_cards(view))


@term("your trumps below the nine", clause="you hold {} trumps below the nine", counts=True)
def low_trumps(view: TrickView) -> int:
    return count(view.hand & trump_cards(view) & ~_trumps_from(view, 9))


@term("your trumps from nine to jack", clause="you hold {} trumps from nine to jack", counts=True)
def middle_trumps(view: TrickView) -> int:
    return count(_trumps_from(view, 9) & ~_trumps_from(view, QUEEN))


@term("your trumps from the queen up", clause="you hold {} trumps from the queen up", counts=True)
def top_trumps(view: TrickView) -> int:
    return count(_trumps_from(view, QUEEN))


@term("your plain aces", clause="you hold {} plain aces", counts=True, doc=PLAIN)
def aces(view: TrickView) -> int:
    return _plain_of_rank(view, ACE)


@term("your plain kings", clause="you hold {} plain kings", counts=True, doc=PLAIN)
def kings(view: TrickView) -> int:
    return _plain_of_rank(view, KING)


@term("your plain queens", clause="you hold {} plain queens", counts=True, doc=PLAIN)
def queens(view: TrickView) -> int:
    return _plain_of_rank(view, QUEEN)


@term(
    "your plain cards below the seven",
    clause="you hold {} plain cards below the seven",
    counts=True,
    doc=PLAIN,
)
def low_cards(view: TrickView) -> int:
    return 0 if view.ranking_in_force() == DOUBLED else count(plain(view) & _TO_SIX)


@term()
def high_cards(view: TrickView) -> int:
    return count(plain(view) & _FROM_NINE)


@term("plain suits that you lack", counts=True, doc=PLAIN)
def voids(view: TrickView) -> int:
    return _suits_of_length(view, 0)


@term()
def singletons(view: TrickView) -> int:
    return _suits_of_length(view, 1)


@term("you lead", "you do not lead")
def leads(view: TrickView) -> bool:
    return view.led == NO_SUIT


@term("players after you in this trick", counts=True)
def followers(view: TrickView) -> int:
    return count(to_follow(view))


@term("you can follow suit", "you lead or cannot follow suit")
def can_follow(view: TrickView) -> bool:
    return _on_turn(view) & cards_of_suit(view, view.led) != 0


@term("your partner is winning the trick", "your partner is not winning the trick")
def partner_wins(view: TrickView) -> bool:
    return view.best != NO_CARD and (view.winner - view.seat) % view.sides == 0


@term()
def to_beat(view: TrickView) -> int:
    return 0 if view.best == NO_CARD else strength(view, view.best)


@term("trumps that you have not seen", counts=True, of_play=True)
def trumps_out(view: TrickView) -> int:
    return count(outstanding(view) & trump_cards(view))


@term("rank", values=RANKS, ends=BY_RANK)
def rank(view: TrickView, action: Card) -> int:
    """Where play has an order of its own, "highest" would mislead. It is then 0, and is dropped."""
    return action & 15 if view.ranking_in_force() == ACE_HIGH else 0


@term(
    "strength",
    ends=("weakest", "strongest"),
    only_ends=True,
    doc="any trump is stronger than any other card",
)
def power(view: TrickView, action: Card) -> int:
    return strength(view, action)


@term("it is a trump", "it is not a trump")
def is_trump(view: TrickView, action: Card) -> bool:
    return has(trump_cards(view), action)


@term(
    "it would be winning the trick",
    "it would lose the trick",
    doc="any card that you lead is winning so far",
)
def wins(view: TrickView, action: Card) -> bool:
    return has(beating(view), action)


@term(
    "unseen cards above it in its suit",
    counts=True,
    ends=("nearest to being the best left in its suit", "furthest from being the best in its suit"),
)
def out_above(view: TrickView, action: Card) -> int:
    return count(outstanding(view) & higher(view, action))


@term()
def out_below(view: TrickView, action: Card) -> int:
    return count(outstanding(view) & suit_with(view, action) & ~higher(view, action))


@term(
    "length",
    clause="it is from a suit in which you hold {} cards",
    counts=True,
    ends=("from your shortest suit", "from your longest suit"),
)
def length(view: TrickView, action: Card) -> int:
    return count(_on_turn(view) & suit_with(view, action))


@term("higher cards of its suit in your hand", counts=True, ends=("", ""))
def held_above(view: TrickView, action: Card) -> int:
    return count(_on_turn(view) & higher(view, action))


@term()
def out_above_best(view: TrickView, action: Card) -> int:
    """Of the highest other card held in its suit, or -1."""
    others = _on_turn(view) & suit_with(view, action) & ~(1 << action)
    return count(outstanding(view) & higher(view, last(others))) if others else -1


@term()
def out_below_least(view: TrickView, action: Card) -> int:
    """Of the lowest other card held in its suit, or -1."""
    suit = suit_with(view, action)
    others = _on_turn(view) & suit & ~(1 << action)
    return count(outstanding(view) & suit & ~higher(view, first(others))) if others else -1


@term()
def shown_out(view: TrickView, action: Card) -> int:
    suit = suit_with(view, action) if view.led == NO_SUIT else cards_of_suit(view, view.led)
    found = 0
    for seat in range(view.players):
        found += (to_follow(view) >> seat & 1) * (suit & ~view.lacks[seat] == 0)
    return found
