"""Casino's deal, turns and scoring."""

from simkit.cards import (
    ACE,
    ALL_CARDS,
    DIAMONDS,
    NO_CARD,
    PACK,
    SPADES,
    TEN,
    Card,
    Cards,
    card_of,
    count,
    first,
    has,
    in_suit,
    names,
    of_rank,
    only,
)
from simkit.chance import draw_set, shuffle
from simkit.engine import leaders, left_of, offer, pass_deal, side_of
from simkit.games.casino.moves import (
    partners_builds,
    playable,
    starters,
    uses,
    value_of,
    with_value,
)
from simkit.games.casino.narration import say_leftovers, say_move, say_scores, say_table
from simkit.games.casino.state import (
    BUILD,
    CAPTURE,
    DONE,
    MOST_VALUE,
    PLAY,
    RAISE,
    TAKE,
    TRAIL,
    USE,
    State,
    View,
)
from simkit.games.shared.circle import deal_hands
from simkit.games.shared.narration import say_hands
from simkit.games.shared.race import add_scores
from simkit.jit import kernel, scratch_ints, seldom

BIG_CASINO, LITTLE_CASINO = card_of(TEN, DIAMONDS), card_of(2, SPADES)


@kernel
def deal(s: State) -> None:
    pass_deal(s)
    shuffle(s.pack, PACK)
    for side in range(s.sides):
        s.captured[side] = s.sweeps[side] = s.builds_made[side] = s.builds_lost[side] = 0
    s.stock_size, s.last_capture, s.card = 48, side_of(s, s.dealer), NO_CARD
    _deal_four(s)
    s.loose = draw_set(s.pack, 4)
    say_table(s)
    _offer_play(s, left_of(s, s.dealer))


@seldom
def _deal_four(s: State) -> None:
    deal_hands(s, s.hands, 4 * s.players)
    for seat in range(s.players):
        s.hand_sizes[seat] = 4
    s.stock_size -= 4 * s.players
    say_hands(s, map(names, s.hands))


@kernel
def observe(s: State) -> None:
    s.hand = s.hands[s.seat]


@kernel
def step(s: State, action: int) -> None:
    if s.kind == PLAY:
        s.hands[s.seat] &= ~only(action)
        s.hand_sizes[s.seat] -= 1
        s.promised[s.seat] &= ~(1 << value_of(action))
        s.card, s.gathered = action, only(action)
        offer(s, s.seat, USE, uses(s, action, s.hands[s.seat]))
        return
    if s.kind == USE:
        _begin(s, action)
    elif action != DONE:
        _gather(s, action)
    finished = s.use == TRAIL or (s.kind == TAKE and action == DONE)
    more = 0 if finished else _takeable(s)
    if more:
        whole = not s.wanting and s.groups and s.gathered != only(s.card)
        offer(s, s.seat, TAKE, more | (1 << DONE if whole else 0))
    else:
        _finish(s)


@kernel
def _begin(s: State, use: int) -> None:
    own = value_of(s.card)
    s.use, s.value = use, use % BUILD if use > BUILD else own
    if use > RAISE:
        _lift_build(s, s.value - own)
    elif use > BUILD:
        s.wanting = s.value - own
        s.groups = int(s.wanting == 0)
    if use != TRAIL and has(s.built, s.value):
        _lift_build(s, s.value)


@kernel
def _lift_build(s: State, value: int) -> None:
    s.gathered |= s.builds[value]
    s.groups += 1 + has(s.multiple, value)
    s.builds[value] = 0
    s.built &= ~(1 << value)
    s.multiple &= ~(1 << value)
    if s.use > BUILD and value == s.value and has(partners_builds(s), value):
        return
    for seat in range(s.players):
        if has(s.owned[seat], value):
            s.owned[seat] &= ~(1 << value)
            s.builds_lost[side_of(s, seat)] += side_of(s, seat) != side_of(s, s.seat)


@kernel
def _gather(s: State, card: Card) -> None:
    s.loose &= ~only(card)
    s.gathered |= only(card)
    s.wanting = (s.wanting or s.value) - value_of(card)
    s.groups += s.wanting == 0


@kernel
def _takeable(s: State) -> Cards:
    if s.value > MOST_VALUE:
        return 0 if s.groups else with_value(s.loose, s.value)
    return starters(s.loose, s.wanting or s.value)


@seldom
def _finish(s: State) -> None:
    side = side_of(s, s.seat)
    if s.use == TRAIL:
        s.loose |= s.gathered
    elif s.use == CAPTURE:
        s.captured[side] |= s.gathered
        s.sweeps[side] += not (s.loose or s.built)
        s.last_capture = side
    else:
        s.builds[s.value] = s.gathered
        s.built |= 1 << s.value
        s.multiple |= (s.groups > 1) << s.value
        s.owned[s.seat] |= 1 << s.value & ~partners_builds(s)
        s.builds_made[side] += 1
    s.promised[s.seat] |= s.owned[s.seat]
    say_move(s)
    s.card, s.use, s.value, s.gathered, s.groups = NO_CARD, 0, 0, 0, 0
    seat = left_of(s, s.seat)
    if not s.hands[seat]:
        if not s.stock_size:
            _score(s)
            return
        _deal_four(s)
        say_table(s)
    _offer_play(s, seat)


@kernel
def _offer_play(s: State, seat: int) -> None:
    s.seat = seat
    offer(s, seat, PLAY, playable(s, s.hands[seat]))


@kernel
def card_points(cards: Cards) -> int:
    """For the aces and the two casinos."""
    return count(of_rank(cards, ACE)) + 2 * has(cards, BIG_CASINO) + has(cards, LITTLE_CASINO)


@seldom
def sole_majority(view: View, among: Cards) -> int:
    """The side that has captured more of these cards than any other, or -1."""
    counts = scratch_ints(4)
    for side in range(view.sides):
        counts[side] = count(view.captured[side] & among)
    most = leaders(counts, view.sides)
    return first(most) if count(most) == 1 else -1


@seldom
def _score(s: State) -> None:
    say_leftovers(s)
    s.captured[s.last_capture] |= s.loose
    s.loose = 0
    most_cards = sole_majority(s, ALL_CARDS)
    most_spades = sole_majority(s, in_suit(ALL_CARDS, SPADES))
    for seat in range(s.players):
        side = side_of(s, seat)
        majorities = 3 * (side == most_cards) + (side == most_spades)
        s.scores[seat] = (
            majorities + card_points(s.captured[side]) + s.rules.sweeps * s.sweeps[side]
        )
    say_scores(s)
    add_scores(s)


@kernel
def unseen(view: View) -> Cards:
    """The cards in other hands and in the stock."""
    seen = view.hand | view.loose | view.gathered
    for side in range(view.sides):
        seen |= view.captured[side]
    for value in range(1, MOST_VALUE + 1):
        seen |= view.builds[value]
    return ALL_CARDS & ~seen
