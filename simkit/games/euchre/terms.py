"""What a player of Euchre looks at, beside what any player of tricks does."""

from simkit.cards import ACE, JACK, Cards, count, in_suit, of_rank, only, rank_of, suit_of
from simkit.engine import position_of
from simkit.engine.terms import RANKS, term
from simkit.games.euchre.state import ALONE, BID, DISCARD, PASS, PLAY, View
from simkit.games.shared.tricks import tricks_of_side, trumps_if
from simkit.jit import inline

_CALLING, _CALLED = (BID, ALONE), (ALONE, DISCARD, PLAY)
_UPCARD = "a dealer counts the upcard while it is on offer"


@inline
def _in_reach(view: View) -> Cards:
    takes = view.seat == view.dealer and view.passes < 4 and view.kind in _CALLING
    return view.hand | only(view.upcard) * takes


@inline
def _trumps_with(view: View, suit: int) -> Cards:
    return 0 if suit == PASS else _in_reach(view) & trumps_if(view, suit)


@term("the upcard has been turned down", "the upcard is on offer", kinds=_CALLING)
def turned_down(view: View) -> bool:
    return view.passes >= 4


@term("the upcard", values=RANKS, kinds=_CALLING)
def upcard(view: View) -> int:
    return rank_of(view.upcard)


@term("you dealt", "you did not deal")
def deals(view: View) -> bool:
    return view.seat == view.dealer


@term("your partner dealt", "your partner did not deal")
def partner_deals(view: View) -> bool:
    return view.seat ^ 2 == view.dealer


@term("you sit on the dealer's left", "you do not sit on the dealer's left")
def is_eldest(view: View) -> bool:
    return position_of(view, view.seat) == 0


@term("bowers in your hand", clause="you hold {} bowers", counts=True, kinds=_CALLED, doc=_UPCARD)
def bowers(view: View) -> int:
    return count(of_rank(_trumps_with(view, view.trumps), JACK))


@term(
    "trumps once the upcard is taken",
    clause="you will hold {} trumps",
    counts=True,
    kinds=(ALONE,),
    doc=_UPCARD,
)
def trumps_to_come(view: View) -> int:
    return count(_trumps_with(view, view.trumps))


@term("you made trumps", "you did not make trumps", kinds=_CALLED)
def is_maker(view: View) -> bool:
    return view.seat == view.maker


@term("your side made trumps", "the other side made trumps", kinds=_CALLED)
def side_made(view: View) -> bool:
    return view.seat % 2 == view.maker % 2


@term("a player is alone", "nobody is alone", kinds=_CALLED)
def has_loner(view: View) -> bool:
    return view.alone != 0


@term("tricks that your side has", clause="your side has {} tricks", counts=True, of_play=True)
def won(view: View) -> int:
    return tricks_of_side(view, view.seat)


@term(of_play=True)
def lost(view: View) -> int:
    return tricks_of_side(view, view.seat ^ 1)


@term("trumps", clause="it gives you {} trumps", counts=True, kinds=(BID,), doc=_UPCARD)
def trumps_given(view: View, action: int) -> int:
    return count(_trumps_with(view, action))


@term("bowers", clause="it gives you {} bowers", counts=True, kinds=(BID,), doc=_UPCARD)
def bowers_given(view: View, action: int) -> int:
    return count(of_rank(_trumps_with(view, action), JACK))


@term(
    "it gives you the right bower",
    "it does not give you the right bower",
    kinds=(BID,),
    doc=_UPCARD,
)
def right_given(view: View, action: int) -> bool:
    return in_suit(of_rank(_trumps_with(view, action), JACK), action & 3) != 0


@term("plain aces", clause="it leaves you {} plain aces", counts=True, kinds=(BID,))
def aces_left(view: View, action: int) -> int:
    return 0 if action == PASS else count(of_rank(view.hand & ~trumps_if(view, action), ACE))


@term(
    "it is the other suit of the upcard's colour",
    "it is not the other suit of the upcard's colour",
    kinds=(BID,),
)
def is_next(view: View, action: int) -> bool:
    return action == 3 - suit_of(view.upcard)
