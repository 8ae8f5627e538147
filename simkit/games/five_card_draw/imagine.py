"""The hidden cards of five-card draw, dealt to fit the bets and the draws that a seat has seen.

A draw claims a hand: standing pat claims a straight or better, and two cards three of a kind. The
claim is doubted as far as the seat plays many weaker hands, and has made that draw too often before.
"""

from simkit.cards import ACE, ALL_CARDS, JACK, Cards, count, has, in_suit, of_rank, rank_of
from simkit.chance import Rng, draw_set, restock
from simkit.games.five_card_draw.starts import (
    ABOVE_A_PAIR,
    EACH_PAIR,
    OPENERS,
    PAIRS_OR_BETTER,
    PAT_HANDS,
    THREES,
    TWO_PAIRS,
    pair_standing,
    standing_of,
)
from simkit.games.five_card_draw.state import State, View, can_open
from simkit.games.shared.circle import first_from
from simkit.games.shared.poker.likely import DRAW_RANK, hand_dealer, likely_band
from simkit.games.shared.poker.reading import Reading, read_bets, starting_band
from simkit.games.shared.poker.sampling import from_a_few, random_cards
from simkit.jit import constant, field, kernel, scratch, seldom

_CLAIMED = constant([PAT_HANDS, TWO_PAIRS, THREES], float)
"""By the cards drawn: the share of all hands that are what the draw claims."""
_FAKED = constant([0.005, 0.02, 0.06], float)
"""How often a usual player makes that draw with a lesser hand."""
_USUAL_DRAWS = 8
"""A seat's record starts as if from this many draws of a usual player's."""
_FOUR_CARD_DRAWS = 0.07
"""The share of hands that draw one card to a flush or a straight."""
_TRIES = 200
_NOT_YET = -1


class DrawReading(Reading):
    drawn: int = field("how many cards it drew, or _NOT_YET")
    made: float = field("the chance that it kept what the draw claims")
    four_cards: float = field("if not: the chance that it kept four to a flush or a straight")
    opened: bool = field("it is known to have had jacks or better")


@kernel
def band_of(view: View, seat: int) -> tuple[float, float]:
    """As `starting_band`, with what jacks or better makes known."""
    best, worst = starting_band(view, seat)
    if seat == view.opener and view.raises[0, seat] == 1 and not view.calls[0, seat]:
        return 0.0, OPENERS
    return (best, worst) if seat != view.opener else (min(best, OPENERS / 2), min(worst, OPENERS))


@kernel
def read_hand(view: View, seat: int, reading: DrawReading) -> None:
    read_bets(view, seat, reading)
    reading.best, reading.worst = band_of(view, seat)
    reading.opened, reading.drawn = seat == view.opener, _NOT_YET
    reading.made, reading.four_cards, reading.dealt[1] = 0.0, 0.0, 0
    if has(view.to_draw, seat):
        return
    drawn = reading.drawn = reading.dealt[1] = view.drawn[seat]
    reading.street = 1
    if drawn < len(_CLAIMED):
        drawing = drawn == 1 and not reading.opened
        reach = min(reading.worst / pair_standing(DRAW_RANK), 1.0)
        four_cards = _FOUR_CARD_DRAWS * reach**3 if drawing else 0.0
        made = _CLAIMED[drawn] * (0.5 if reading.best > ABOVE_A_PAIR / 2 else 1.0)
        lesser = max(reading.worst - ABOVE_A_PAIR, EACH_PAIR)
        faked = _faking(view, seat, (made + four_cards) / (ABOVE_A_PAIR + lesser)) * lesser
        reading.made = made / (made + four_cards + faked)
        reading.four_cards = four_cards / (four_cards + faked)


@kernel
def _faking(view: View, seat: int, honest: float) -> float:
    """How often the seat makes its draw with a lesser hand, if `honest` of its hands call for it."""
    drawn, before = view.drawn[seat], -1
    if drawn == view.rules.max_draw:
        return 1.0
    for cards in range(6):
        before += view.draws[seat, cards]
    excess = max(view.draws[seat, drawn] - 1 - honest * before, 0.0)
    return (_FAKED[drawn] * _USUAL_DRAWS + excess) / (_USUAL_DRAWS + before)


@kernel
def _alike(rng: Rng, unseen: Cards, cards: int) -> Cards:
    """So many of one rank, unless a few tries find no rank with enough left."""
    alike = 0
    for _ in range(4):
        alike = of_rank(unseen, rank_of(rng.pick(unseen)))
        if count(alike) >= cards:
            break
    return from_a_few(rng, alike, cards)


@kernel
def _in_a_row(rng: Rng, unseen: Cards, cards: int) -> Cards:
    low, row = 2 + rng.below(ACE - 5), 0
    for rank in range(low, low + cards):
        row |= from_a_few(rng, of_rank(unseen, rank), 1)
    return row


@seldom
def _claimed(rng: Rng, unseen: Cards, drawn: int) -> Cards:
    """Half of all pat hands are straights, and a quarter are flushes."""
    kind = rng.below(4)
    if drawn == 0 and kind < 3:
        return _suited_or_in_a_row(rng, unseen, 5, kind == 0)
    most = _alike(rng, unseen, 2 if drawn == 1 else 3)
    return most if drawn == 2 else most | _alike(rng, unseen & ~most, 2)


@kernel
def _suited_or_in_a_row(rng: Rng, unseen: Cards, cards: int, suited: bool) -> Cards:
    if suited:
        return from_a_few(rng, in_suit(unseen, rng.below(4)), cards)
    return _in_a_row(rng, unseen, cards)


@kernel
def _lesser(reading: DrawReading, unseen: Cards, rng: Rng) -> Cards:
    """The pair that a hand in the reading's band has, or else its high card."""
    best, worst = likely_band(reading, rng)
    best = max(best, ABOVE_A_PAIR)
    worst = max(worst, best + EACH_PAIR)
    if reading.drawn == 3 and best < PAIRS_OR_BETTER:
        worst = min(worst, PAIRS_OR_BETTER)
    standing = best + rng.random() * (worst - best)
    if reading.drawn > 3 or standing >= PAIRS_OR_BETTER and not reading.opened:
        return from_a_few(rng, of_rank(unseen, ACE - rng.below(3)), min(1, 5 - reading.drawn))
    rank = max(ACE - int((standing - ABOVE_A_PAIR) / EACH_PAIR), JACK if reading.opened else 2)
    for other in range(rank, ACE + 1):
        if count(of_rank(unseen, other)) >= 2:
            return from_a_few(rng, of_rank(unseen, other), 2)
    return 0


@seldom
def _undrawn(reading: DrawReading, unseen: Cards, rng: Rng) -> Cards:
    best, worst = likely_band(reading, rng)
    tries = 0
    while True:
        hand, tries = random_cards(rng, unseen, 5), tries + 1
        if can_open(hand) or not reading.opened:
            if tries >= _TRIES or best <= standing_of(hand) <= worst:
                return hand


@seldom
def _kept(reading: DrawReading, unseen: Cards, rng: Rng) -> Cards:
    """The cards that the seat was dealt and still has."""
    if reading.drawn == _NOT_YET:
        return _undrawn(reading, unseen, rng)
    if rng.random() < reading.made:
        kept = _claimed(rng, unseen, reading.drawn)
    elif reading.four_cards and rng.random() < reading.four_cards:
        kept = _suited_or_in_a_row(rng, unseen, 4, rng.below(2) == 0)
    else:
        kept = _lesser(reading, unseen, rng)
    missing = 5 - reading.drawn - count(kept)
    return kept | random_cards(rng, unseen & ~kept, missing) if missing else kept


likely_hand = hand_dealer(_kept, range(1, 2))


@kernel
def imagine(s: State) -> None:
    """A seat's discards can be only in the muck, or in what came from a later reshuffle.

    The opener is dealt to first, while there are surely openers left.
    """
    s.hands[s.seat], s.thrown[s.seat] = s.hand, s.discarded
    since, reading = s.reshuffled[s.seat], scratch(DrawReading)
    s.muck = ALL_CARDS & ~s.hand
    waiting = s.live & ~(1 << s.seat)
    while waiting:
        seat = first_from(waiting, max(s.opener, 0))
        read_hand(s, seat, reading)
        if s.reshuffled[seat] > since:
            s.hands[seat] = _kept(reading, s.muck & ~s.discarded, s.pack.rng)
        else:
            s.hands[seat] = likely_hand(reading, s.muck & ~s.discarded, s.pack.rng)
        s.muck &= ~s.hands[seat]
        waiting ^= 1 << seat
    restock(s.pack, s.muck if s.reshuffles > since else s.muck & ~s.discarded)
    for seat in range(s.players):
        if has(s.live, seat):
            s.hands[seat] |= draw_set(s.pack, 5 - count(s.hands[seat]))
            s.muck &= ~s.hands[seat]
    stock = draw_set(s.pack, s.stock_size)
    s.muck &= ~stock
    restock(s.pack, stock)
