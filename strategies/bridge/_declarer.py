"""The declarer's cards, from either hand: following suit, ruffing and discarding."""

from simkit.cards import (
    NO_CARD,
    NO_SUIT,
    Card,
    Cards,
    above,
    below,
    count,
    first,
    in_suit,
    last,
    rank_of,
    rest,
)
from simkit.games.bridge import View, level_of
from simkit.games.shared.tricks import beating, outstanding
from simkit.jit import scratch, select, unchecked

from ..shared.tricks import is_last
from ._plan import Hands, planned_lead, split
from ._suits import finesse_card, likely_tricks, sure_tricks, top_cards


@unchecked
def declarer_card(view: View) -> Card:
    h, dummy = scratch(Hands), view.shown[view.dummy]
    h.here, h.there = (dummy, view.hand) if view.on_turn == view.dummy else (view.hand, dummy)
    h.out = outstanding(view) & ~dummy
    h.needed = 6 + level_of(view.contract) - view.tricks[view.seat] - view.tricks[view.dummy]
    if view.led == NO_SUIT:
        return planned_lead(view, h)
    if in_suit(h.here, view.led):
        return _follow(view, h)
    return _ruff_or_discard(view, h)


def _follow(view: View, h: Hands) -> Card:
    suit = view.led
    here, there, out = view.legal, in_suit(h.there, suit), in_suit(h.out, suit)
    winners, low, after = here & beating(view), first(here), (view.on_turn + 1) % 4
    threats = out & ~view.lacks[after] if after in view.waiting else 0
    sure = top_cards(winners, threats)
    if view.winner == view.on_turn ^ 2:
        if not winners or not threats & above(view.best):
            # Overtake the short hand's last card, when the suit can spare the honour.
            runs = not there and 2 * count(top_cards(here, out)) >= len(out) + 2
            return first(winners) if winners and runs and len(here) > 1 else low
        if len(out & above(view.best)) == 1 and rank_of(view.best) >= 9:
            return low
    if not winners:
        return low
    if (view.on_turn ^ 2) in view.waiting:
        return _second_hand(view, h, sure)
    if is_last(view):
        return first(winners)
    finesse = finesse_card(here, there, out)
    safe = h.needed != 1 and sure_tricks(here, there, out) < max(len(here), len(there) + 1)
    if finesse != NO_CARD and finesse in winners and safe and out & ~view.lacks[after ^ 2]:
        if not sure or finesse < first(sure):
            return finesse
    if sure:
        return first(sure)
    equals = top_cards(winners, threats & below(last(winners)))
    return first(equals)


def _second_hand(view: View, h: Hands, sure: Cards) -> Card:
    here, there, out = view.legal, in_suit(h.there, view.led), in_suit(h.out, view.led)
    winners, covered = here & beating(view), top_cards(there & beating(view), out)
    if sure and (not covered or len(here) <= len(there) or first(sure) < first(covered)):
        finesse = finesse_card(here, there, out)
        if finesse != NO_CARD and finesse in winners and there and not covered:
            return min(finesse, first(sure))
        guarded = len(there) > 1 and len(out & above(last(there))) == 1 and len(here) > 1
        return first(here) if guarded and count(sure) == 1 else first(sure)
    if covered or (not there and in_suit(h.there, view.trumps)):
        return first(here)
    top = last(winners)
    if len(out & above(top)) == 1 and (not there or last(there) < top):
        equals = top_cards(winners, out & below(top))
        if count(equals) > 1 or len(here) == 2:
            return first(equals)
    return first(here) if there & beating(view) else first(winners)


def _ruff_or_discard(view: View, h: Hands) -> Card:
    suit, after = view.led, (view.on_turn + 1) % 4
    possible = h.out & ~view.lacks[after] if after in view.waiting else 0
    threats = in_suit(possible, suit)
    their_ruffs = 0 if threats or suit == view.trumps else in_suit(possible, view.trumps)
    if view.winner == view.on_turn ^ 2:
        won = not threats & above(view.best) and not their_ruffs
    else:
        coming = in_suit(h.there, suit) & beating(view) if (view.on_turn ^ 2) in view.waiting else 0
        won = top_cards(coming, threats) != 0 and not their_ruffs
    ruffs = in_suit(h.here, view.trumps) & beating(view)
    if ruffs and not won:
        high = top_cards(ruffs, their_ruffs)
        return first(high or ruffs)
    return _discard(view, h)


def _discard(view: View, h: Hands) -> Card:
    """The low card whose loss costs least. With trumps, shortening a suit gains a ruff."""
    best, least = view.low, 1e9
    for suit in range(4):
        here, there, out = split(h, suit)
        if here:
            cost = likely_tricks(here, there, out) - likely_tricks(rest(here), there, out)
            cost += 1.4 * (sure_tricks(here, there, out) - sure_tricks(rest(here), there, out))
            cost += 0.2 * (
                (len(out & above(last(here))) == len(here) - 1) & (len(there) < len(here))
            )
            cost += 0.01 * rank_of(first(here)) + 5.0 * (suit == view.trumps)
            if in_suit(h.here, view.trumps):
                cost -= 0.8 * (len(here) > count(top_cards(here | there, out))) / len(here)
            best, least = select(cost < least, first(here), best), min(cost, least)
    return best
