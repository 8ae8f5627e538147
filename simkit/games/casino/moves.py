"""The parts of a Casino move that can be completed. A set of values has a bit for each value."""

from simkit.cards import (
    ACE,
    Card,
    Cards,
    first,
    has,
    of_rank,
    only,
    rank_of,
    ranks_held,
    with_ranks,
)
from simkit.games.casino.state import BUILD, CAPTURE, MOST_VALUE, RAISE, TRAIL, View
from simkit.jit import kernel, seldom
from simkit.jit.wholes import Bits

_NUMBERS = (2 << MOST_VALUE) - 1


@kernel
def value_of(card: Card) -> int:
    """1 for an ace. A picture keeps its rank, above any value that can be added up to."""
    return 1 if rank_of(card) == ACE else rank_of(card)


@kernel
def with_value(cards: Cards, value: int) -> Cards:
    return of_rank(cards, ACE if value == 1 else value)


@kernel
def values_in(cards: Cards) -> int:
    """The set of values, from 1 to 10, that these cards have."""
    ranks = ranks_held(cards)
    return (ranks | ranks >> ACE - 1 & 2) & _NUMBERS


@kernel
def _below(cards: Cards, value: int) -> Cards:
    """The cards of a lower value."""
    return cards & with_ranks((1 << value) - 1 | (value > 1) << ACE)


@kernel
def sums(cards: Cards) -> int:
    """The set of values, from 0 to 10, that some of these cards add up to."""
    found = 1
    for card in cards:
        found = (found | found << value_of(card)) & _NUMBERS
    return found


@kernel
def starters(loose: Cards, wanting: int) -> Cards:
    """The cards that are part of some group that adds up to `wanting`."""
    found, lower = with_value(loose, wanting), _below(loose, wanting)
    for value in Bits(values_in(lower) * has(sums(lower), wanting)):
        alike = with_value(lower, value)
        found |= alike * has(sums(lower & ~only(first(alike))), wanting - value)
    return found


@kernel
def partners_builds(view: View) -> int:
    """The values that the deciding seat may build without holding them."""
    shared = view.rules.partner_builds and view.sides < view.players
    return view.owned[view.seat ^ 2] if shared else 0


@seldom
def uses(view: View, card: Card, kept: Cards) -> int:
    """The set of things that the deciding seat may do with a card, while it keeps the cards `kept`."""
    value, owned, totals = value_of(card), view.owned[view.seat], sums(view.loose)
    found = (view.rules.trail_on_build or not owned) << TRAIL
    if value > MOST_VALUE:
        return found | (with_value(view.loose, value) != 0) << CAPTURE
    matched = (totals | view.built) & 1 << value
    aims = values_in(kept) | partners_builds(view)
    orphaned = owned & ~values_in(kept)
    single = view.built & ~view.multiple
    if orphaned:
        # The last card for one's own build must take it, or raise it.
        return 1 << CAPTURE | ((single & orphaned) << value & aims) << RAISE
    found |= (matched != 0) << CAPTURE | (single << value & aims) << RAISE
    return found | (((totals & ~1) << value | matched) & aims) << BUILD


@kernel
def playable(view: View, hand: Cards) -> Cards:
    """Any card can trail, except for a builder, who can at least capture the build."""
    if not view.owned[view.seat]:
        return hand
    found = 0
    for card in hand:
        found |= only(card) * (uses(view, card, hand & ~only(card)) != 0)
    return found
