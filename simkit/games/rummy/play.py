"""Rummy's deal, turns and scoring."""

from simkit.cards import ACE, QUEEN, Cards, count, first, has, of_rank, only, rank_of, rest
from simkit.engine import EVERYONE, Place, left_of, offer, pass_deal, say
from simkit.engine.seats import Seats
from simkit.games.rummy.rules import hand_size_of
from simkit.games.rummy.state import DISCARD, DONE, DRAW, MELD, State, View
from simkit.games.shared import draw_and_discard
from simkit.games.shared.circle import MOST_PLAYERS, NO_SEAT, least_collects
from simkit.games.shared.draw_and_discard import (
    STOCK,
    UPCARD,
    all_but_taken,
    deal_table,
    discard_card,
    draw_places,
    part_with,
    reshuffle,
    take_card,
)
from simkit.games.shared.melds import fourths, in_order, in_runs, in_sets, points, run_ends
from simkit.games.shared.race import add_scores
from simkit.jit import clear, copy, kernel, narration, scratch_ints, seldom


@kernel
def deal(s: State) -> None:
    pass_deal(s)
    deal_table(s, hand_size_of(s.rules))
    s.runs = s.sets = s.melded = s.opened = s.new_melds = s.put_down = s.reshuffles = 0
    offer(s, s.seat, DRAW, 1 << STOCK | 1 << UPCARD)


@kernel
def observe(s: State) -> None:
    s.hand = s.hands[s.seat]
    if s.kind == MELD:
        copy(s.moves, s.offered)
        s.to_sets = s.offered_to_sets
    else:
        clear(s.moves)
        s.to_sets = 0


@kernel
def step(s: State, action: int) -> None:
    if s.kind == DISCARD:
        discard_card(s, action)
        _end_turn(s)
    elif s.kind == MELD and action == DONE:
        _offer_discard(s)
    else:
        if s.kind == DRAW:
            take_card(s, action)
        else:
            _put_down(s, s.offered[action], has(s.offered_to_sets, action))
        _offer_moves(s)


@kernel
def _put_down(s: State, cards: Cards, as_set: bool) -> None:
    _say_move(s, cards, as_set)
    part_with(s, cards)
    s.put_down |= cards
    if as_set:
        s.sets |= cards
    else:
        s.runs |= cards
    if count(cards) > 1:
        s.melded |= 1 << s.seat
        s.new_melds += 1


@seldom
def _offer_moves(s: State) -> None:
    hand, ace_high = s.hands[s.seat], s.rules.ace_high
    spare = count(hand) - s.rules.discard_to_go_out
    may_meld = spare >= 3 and not (s.rules.one_meld and s.new_melds)
    may_lay_off = spare >= 1 and (has(s.melded, s.seat) or not s.rules.meld_first)
    clear(s.offered)
    end = _list_runs(s, hand, 1) if may_meld and in_runs(hand, 0, ace_high) else 1
    end = first_set = _list_each(s, hand & run_ends(s.runs, ace_high) * may_lay_off, end)
    end = _list_sets(s, in_sets(hand) * may_meld, end)
    end = _list_each(s, hand & fourths(s.sets) * may_lay_off, end)
    s.offered_to_sets = (1 << end) - (1 << first_set)
    if not hand:
        _end_turn(s)
    elif end > 1:
        offer(s, s.seat, MELD, (1 << end) - 1)
    else:
        _offer_discard(s)


@kernel
def _list_runs(s: State, hand: Cards, end: int) -> int:
    for card in hand:
        if card.rank == ACE:
            run = only(card) | 3 << card - ACE + 2
        elif card.rank < QUEEN + s.rules.ace_high:
            run = 7 << card
        else:
            continue
        if not run & ~hand:
            s.offered[end], end = run, end + 1
    return end


@kernel
def _list_sets(s: State, cards: Cards, end: int) -> int:
    """Of four of a kind, any one may be kept back."""
    left = cards
    while left:
        alike = of_rank(cards, rank_of(first(left)))
        if count(alike) == 3:
            s.offered[end], left = alike, left & ~alike
        else:
            s.offered[end], left = alike & ~only(first(left)), rest(left)
        end += 1
    return end


@kernel
def _list_each(s: State, cards: Cards, end: int) -> int:
    for card in cards:
        s.offered[end], end = only(card), end + 1
    return end


@kernel
def _offer_discard(s: State) -> None:
    offer(s, s.seat, DISCARD, all_but_taken(s, s.hands[s.seat]) or s.hands[s.seat])


@seldom
def _end_turn(s: State) -> None:
    s.turns += 1
    if not s.hands[s.seat]:
        _go_out(s)
        return
    s.opened |= (s.put_down != 0) << s.seat
    s.new_melds = s.put_down = 0
    if not s.stock_size and s.reshuffles < s.rules.reshuffles:
        s.reshuffles += 1
        reshuffle(s)
    if s.stock_size and s.turns < s.rules.max_turns:
        offer(s, left_of(s, s.seat), DRAW, 1 << STOCK | 1 << UPCARD)
    else:
        _block(s)


@kernel
def _held(s: State, seat: int) -> int:
    return points(s.hands[seat], s.rules.ace_high)


@kernel
def _go_out(s: State) -> None:
    s.out, s.rummy = s.seat, not has(s.opened, s.seat)
    say(s, "out", f"Seat {s.seat} goes {'rummy' if s.rummy else 'out'}", seat=s.seat)
    _score(s, 2 if s.rummy and s.rules.rummy_doubles else 1)


@kernel
def _block(s: State) -> None:
    say(s, "blocked", "The hand is blocked")
    s.out, s.rummy = NO_SEAT, False
    _score(s, 1)


@seldom
def _score(s: State, times: int) -> None:
    held = scratch_ints(MOST_PLAYERS)
    for seat in range(s.players):
        held[seat] = _held(s, seat)
    best = least_collects(s, held, times)
    _say_scores(s, best)
    add_scores(s)


@kernel
def unseen(view: View) -> Cards:
    """The cards whose place this seat does not know."""
    return draw_and_discard.unseen(view) & ~(view.runs | view.sets)


def places(s: State) -> list[Place]:
    return [*draw_places(s), Place("runs", s.runs, EVERYONE), Place("sets", s.sets, EVERYONE)]


@narration
def _say_move(s: State, cards: Cards, as_set: bool) -> None:
    text = f"melds {in_order(cards)}"
    if count(cards) == 1:
        text = f"lays off {in_order(cards)} on a {'set' if as_set else 'run'}"
    say(s, "meld", f"Seat {s.seat} {text}", seat=s.seat, cards=in_order(cards).split())


@narration
def _say_scores(s: State, best: Seats) -> None:
    for seat in range(s.players):
        if s.hands[seat]:
            text = f"Seat {seat} is left with {_held(s, seat)}: {in_order(s.hands[seat])}"
            say(s, "show", text, seat=seat, points=_held(s, seat))
    for seat in range(s.players):
        if has(best, seat):
            say(s, "score", f"Seat {seat} scores {s.scores[seat]}", seat=seat)
