"""The battles of War, and the watch for a game that cannot end."""

from simkit.cards import ACE, PACK, count, first, has, members, name, names, only, rank_of
from simkit.chance import shuffle, undealt
from simkit.engine import EVERYONE, NOBODY, Place, end_game, leaders, offer, say
from simkit.engine.seats import Seats
from simkit.games.shared.circle import deal_piles, with_cards
from simkit.games.shared.narration import say_dealt, say_winners, say_wrapped, seat_names
from simkit.games.shared.piles import (
    Pile,
    card_at,
    cards_in,
    move_under,
    put_under,
    shuffle_pile,
    swap,
    take_top,
)
from simkit.games.war.state import (
    HIGH_FIRST,
    LOW_FIRST,
    MINE_FIRST,
    MINE_LAST,
    ORDERS,
    PICK_UP,
    SHUFFLED,
    State,
)
from simkit.jit import copy, inline, kernel, narration, seldom


@kernel
def deal(s: State) -> None:
    shuffle(s.pack, PACK)
    each = len(PACK) // s.players
    deal_piles(s, s.piles, each * s.players)
    say_dealt(s, map(cards_in, s.piles))
    for seat in range(s.players):
        s.hand_sizes[seat] = each
        for depth in range(each):
            rank = rank_of(card_at(s.piles[seat], depth))
            s.aces_dealt[seat] += rank == ACE
            s.pips_dealt[seat] += rank
    _play_on(s)


@seldom
def _play_on(s: State) -> None:
    """Fight battles until there is a choice to make, or the game is over."""
    while count(_with_cards(s)) > 1:
        if s.endless or s.battles == s.rules.max_turns:
            s.unfinished = True
            break
        s.battles += 1
        winners = _battle(s)
        _say_result(s, winners)
        if count(winners) > 1:
            if not _with_cards(s):
                return _end(s, winners)
        elif s.rules.pickup == "chosen":
            return offer(s, first(winners), PICK_UP, only(len(ORDERS)) - 1)
        elif s.rules.pickup == "shuffled":
            shuffle_pile(s.pot, s.pack.rng)
            _take_pot(s, first(winners), s.piles[first(winners)])
        else:
            _take_pot(s, first(winners), s.aside[first(winners)])
    if not s.unfinished:
        _take_pot(s, first(_with_cards(s)), s.piles[first(_with_cards(s))])
    return _end(s, leaders(s.hand_sizes, s.players))


@inline
def _with_cards(s: State) -> Seats:
    return with_cards(s.hand_sizes, s.players)


@inline
def _battle(s: State) -> Seats:
    """Returns the winner, or those who ran out of cards together."""
    s.face_up = 0
    everyone = _with_cards(s)
    _lay(s, everyone, True)
    best = _highest(s, everyone)
    while count(best) > 1:
        s.wars += 1
        fighters = best | _with_cards(s) if s.rules.all_join_wars else best
        for layer in range(s.rules.face_down + 1):
            able = fighters & _with_cards(s)
            if not s.rules.last_card_fights and able != fighters and count(able) <= 1:
                return able or fighters
            if not able and layer == 0:
                return fighters
            _lay(s, able, layer == s.rules.face_down)
            fighters = fighters if s.rules.last_card_fights else able
        best = _highest(s, fighters)
    return best


@inline
def _lay(s: State, seats: Seats, face_up: bool) -> None:
    for seat in range(s.players):
        if has(seats, seat):
            pile = s.piles[seat]
            if not pile.size:
                move_under(pile, s.aside[seat])
                shuffle_pile(pile, s.pack.rng)
            card = take_top(pile)
            put_under(s.pot, card)
            s.hand_sizes[seat] -= 1
            s.laid_by[card] = seat
            if face_up or (s.rules.last_card_fights and not s.hand_sizes[seat]):
                s.showing[seat] = card
                s.face_up |= only(card)
    s.pot_size = s.pot.size


@inline
def _highest(s: State, seats: Seats) -> Seats:
    _say_cards(s, seats)
    best, found = 0, 0
    for seat in range(s.players):
        rank = rank_of(s.showing[seat]) * has(seats, seat)
        found = found * (rank <= best) | (rank >= best) << seat
        best = max(best, rank)
    return found


@inline
def _take_pot(s: State, seat: int, pile: Pile) -> None:
    s.hand_sizes[seat] += s.pot.size
    s.pot_size = 0
    move_under(pile, s.pot)


@kernel
def pick_up(s: State, order: int) -> None:
    if order == SHUFFLED:
        shuffle_pile(s.pot, s.pack.rng)
        s.earlier_battle = 0
    for depth in range(1, s.pot.size):
        while depth and _sort_key(s, depth, order) < _sort_key(s, depth - 1, order):
            swap(s.pot, depth, depth - 1)
            depth -= 1
    _take_pot(s, s.seat, s.piles[s.seat])
    if order != SHUFFLED:
        _look_for_a_cycle(s)
    _play_on(s)


@inline
def _sort_key(s: State, depth: int, order: int) -> int:
    card = card_at(s.pot, depth)
    if order in (MINE_FIRST, MINE_LAST):
        return int((s.laid_by[card] == s.seat) == (order == MINE_LAST))
    return rank_of(card) * (int(order == LOW_FIRST) - int(order == HIGH_FIRST))


@kernel
def _look_for_a_cycle(s: State) -> None:
    """Brent's method: keep one earlier position, and renew it each time the game doubles in length."""
    if s.earlier_battle and _as_earlier(s):
        s.endless = True
        say(
            s,
            "cycle",
            f"The piles are as they were after battle {s.earlier_battle}: this is endless",
        )
    elif s.battles >= 2 * s.earlier_battle:
        s.earlier_battle = s.battles
        for seat in range(s.players):
            copy(s.earlier[seat], s.piles[seat])


@kernel
def _as_earlier(s: State) -> bool:
    for seat in range(s.players):
        pile, earlier = s.piles[seat], s.earlier[seat]
        if pile.size != earlier.size:
            return False
        for depth in range(pile.size):
            if rank_of(card_at(pile, depth)) != rank_of(card_at(earlier, depth)):
                return False
    return True


@kernel
def _end(s: State, winners: Seats) -> None:
    copy(s.scores, s.hand_sizes)
    s.length = s.battles
    end_game(s, winners)
    say_winners(s)


@narration
def _say_cards(s: State, seats: Seats) -> None:
    shown = [name(s.showing[seat]) if has(seats, seat) else "--" for seat in range(s.players)]
    s.__dict__.setdefault("shown", []).append(" v ".join(shown))


@narration
def _say_result(s: State, winners: Seats) -> None:
    shown = s.__dict__.pop("shown")
    result = (
        f"{seat_names(winners)} run out"
        if count(winners) > 1
        else f"Seat {first(winners)} takes {s.pot.size}"
    )
    text = f"Battle {s.battles}: {', war, '.join(shown)}. {result}"
    cards = names(cards_in(s.pot)).split()
    say_wrapped(s, "battle", text, battle=s.battles, seats=members(winners), cards=cards)


def places(s: State) -> list[Place]:
    pot = cards_in(s.pot)
    return [
        *(Place(f"seat {n}'s pile", cards_in(s.piles[n]), NOBODY) for n in range(s.players)),
        *(Place(f"seat {n}'s winnings", cards_in(s.aside[n]), NOBODY) for n in range(s.players)),
        Place("face up", [card for card in pot if has(s.face_up, card)], EVERYONE),
        Place("face down", [card for card in pot if not has(s.face_up, card)], NOBODY),
        Place("not dealt", undealt(s.pack), NOBODY),
    ]
