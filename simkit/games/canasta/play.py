"""Canasta's deal and turns."""

from simkit.cards import JOKER, NO_CARD, SECOND_JOKER, Card, first, has, name, names, only
from simkit.chance import draw, shuffle
from simkit.engine import YES, left_of, offer, offer_yes_no, pass_deal, say, side_of
from simkit.games.canasta.counts import (
    BLACK_THREE,
    JOKER_RANK,
    PACKS,
    RED_THREE,
    RED_THREES,
    TWO,
    add,
    alike,
    canastas,
    cards_in,
    held,
    is_natural,
    kind_of,
    one,
    points,
    remove,
    size,
)
from simkit.games.canasta.melding import can_go_out, cards_for, legal_steps, melds_after, needs_pair
from simkit.games.canasta.narration import say_discard, say_meld, say_pile, say_scores
from simkit.games.canasta.rules import card_count, draws, hand_size_of, minimum
from simkit.games.canasta.scoring import going_out_bonus, on_table
from simkit.games.canasta.state import ASK, DISCARD, DONE, DRAW, MELD, PERMIT, PILE, STOCK, State
from simkit.games.shared.narration import say_hands
from simkit.games.shared.race import add_scores
from simkit.jit import clear, copy, kernel, seldom


@seldom
def deal(s: State) -> None:
    pass_deal(s)
    shuffle(s.pack, PACKS[: card_count(s.rules)])
    s.stock_size, s.frozen, s.opened, s.denied, s.turns = s.pack.size, False, 0, 0, 0
    s.out, s.concealed = -1, False
    clear(s.discards)
    for seat in range(s.players):
        clear(s.hands[seat])
        clear(s.shown[seat])
        clear(s.tabled[seat])
        clear(s.deeds[seat])
        s.naturals[seat] = s.wilds[seat] = 0
        s.hand_sizes[seat] = hand_size_of(s.rules)
    seat = s.dealer
    for _ in range(hand_size_of(s.rules) * s.players):
        seat = left_of(s, seat)
        add(s.hands[seat], _top_of_stock(s))
    say_hands(s, map(names, map(cards_in, s.hands)))
    while _turn_up(s):
        s.frozen = True
    for _ in range(s.players):
        seat = left_of(s, seat)
        _draw(s, seat, _lay_out_threes(s, seat))
    _start_turn(s, left_of(s, s.dealer))


@seldom
def _top_of_stock(s: State) -> Card:
    s.stock_size -= 1
    return draw(s.pack)


@kernel
def _turn_up(s: State) -> bool:
    """True if the card has to be covered."""
    s.upcard = _top_of_stock(s)
    add(s.discards, s.upcard)
    say(s, "upcard", f"The upcard is {name(s.upcard)}", card=name(s.upcard))
    return not BLACK_THREE <= kind_of(s.upcard) < JOKER_RANK


@seldom
def _lay_out_threes(s: State, seat: int) -> int:
    threes = held(s.hands[seat].counts, RED_THREE)
    for _ in range(threes):
        card = first(s.hands[seat].once & RED_THREES)
        _part_with(s, seat, card)
        add(s.tabled[side_of(s, seat)], card)
        say(s, "red-three", f"Seat {seat} lays out {name(card)}", seat=seat, card=name(card))
    return threes


@seldom
def _draw(s: State, seat: int, cards: int) -> bool:
    """Draw as many as there are, replacing red threes. False if the last card was a red three."""
    replace = 0
    while cards and s.stock_size:
        card = _top_of_stock(s)
        say(s, "draw", f"Seat {seat} draws {name(card)}", seat=seat, card=name(card))
        add(s.hands[seat], card)
        s.hand_sizes[seat] += 1
        replace = _lay_out_threes(s, seat) if kind_of(card) == RED_THREE else 0
        cards += replace - 1
    return not replace


@kernel
def _part_with(s: State, seat: int, card: Card) -> None:
    remove(s.hands[seat], card)
    s.hand_sizes[seat] -= 1
    if has(s.shown[seat].once, card):
        remove(s.shown[seat], card)


@seldom
def _start_turn(s: State, seat: int) -> None:
    side, rank = side_of(s, seat), kind_of(s.upcard)
    s.on_turn, s.side, s.melds_before = seat, side, s.naturals[side] + s.wilds[side]
    s.short = 0 if s.melds_before else minimum(s.totals[side])
    s.asked = s.going_out = s.barred = False
    legal = 1 << STOCK
    if is_natural(rank) and (s.hand_sizes[seat] > 1 or size(s.discards.counts) > 1):
        _claim_pile(s, True)
        legal |= (legal_steps(s, s.hands[seat].counts + one(rank)) != 0) << PILE
        _claim_pile(s, False)
    if not s.stock_size and has(legal, PILE):
        if held(s.melds_before, rank) and not needs_pair(s, side, rank):
            legal = 1 << PILE
    if s.stock_size or has(legal, PILE):
        offer(s, seat, DRAW, legal)
    else:
        _score(s)


@kernel
def _claim_pile(s: State, claimed: bool) -> None:
    s.taking, s.owed = claimed, kind_of(s.upcard) * claimed
    s.under = (s.discards.counts - one(s.owed) & ~(15 * one(RED_THREE))) * claimed


@kernel
def observe(s: State) -> None:
    copy(s.holding, s.hands[s.seat])
    s.hand = s.holding.once


@kernel
def step(s: State, action: int) -> None:
    if s.kind == DISCARD:
        _discard(s, action)
    elif s.kind == MELD and action == DONE:
        _offer_discard(s)
    elif s.kind == ASK and action == YES:
        offer_yes_no(s, (s.on_turn + s.sides) % s.players, PERMIT)
    elif s.kind == DRAW and action == STOCK:
        if s.stock_size and _draw(s, s.on_turn, draws(s.rules)):
            _offer_melds(s)
        else:
            _score(s)
    else:
        if s.kind == DRAW:
            say_pile(s)
            _claim_pile(s, True)
            _pick_up(s, s.upcard)
            s.upcard = NO_CARD
        elif s.kind == MELD:
            _meld(s, action)
        elif s.kind == PERMIT:
            _answer(s, action == YES)
        _offer_melds(s)


@kernel
def _pick_up(s: State, card: Card) -> None:
    remove(s.discards, card)
    add(s.hands[s.on_turn], card)
    add(s.shown[s.on_turn], card)
    s.hand_sizes[s.on_turn] += 1


@kernel
def able_to_go_out(s: State) -> bool:
    return can_go_out(s, s.hands[s.on_turn].counts, s.naturals[s.side], s.wilds[s.side])


@kernel
def _answer(s: State, yes: bool) -> None:
    say(s, "answer", f"Seat {s.seat} says {'yes' if yes else 'no'}", seat=s.seat)
    # Whoever asks is able, except in an imagined deal for which no such hand was found.
    s.going_out, s.barred = yes and able_to_go_out(s), not yes
    s.denied |= s.barred << s.on_turn


@seldom
def _meld(s: State, step: int) -> None:
    seat, side, rank = s.on_turn, s.side, step % 16
    cards = cards_for(s, s.hands[seat].counts, step)
    s.naturals[side], s.wilds[side] = melds_after(s, step, cards)
    s.short, s.owed = max(0, s.short - points(cards)) if s.short else 0, 0
    s.going_out |= rank == BLACK_THREE
    say_meld(s, rank, cards)
    while cards:
        kind = first(cards) // 4
        # A card that the table knows about goes first, as that tells it least.
        card = first(alike(s.shown[seat].once, kind) or alike(s.hands[seat].once, kind))
        _part_with(s, seat, card)
        add(s.tabled[side], card)
        cards -= one(kind)
    if s.taking and not s.short:
        deeds = s.deeds[side]
        deeds.piles += 1
        deeds.largest_pile = max(deeds.largest_pile, 1 + size(s.discards.counts))
        while s.discards.once:
            _pick_up(s, first(s.discards.once))
        s.taking, s.under, s.frozen = False, 0, False
        _lay_out_threes(s, seat)


@seldom
def _offer_melds(s: State) -> None:
    hand = s.hands[s.on_turn].counts
    if not (hand or s.taking):
        _go_out(s)
        return
    if not (s.asked or s.taking):
        s.asked = True
        if s.rules.asking and s.sides < s.players and size(hand) > 1 and able_to_go_out(s):
            offer_yes_no(s, s.on_turn, ASK)
            return
    steps = legal_steps(s, hand)
    if steps == 1 << DONE:
        _offer_discard(s)
    else:
        offer(s, s.on_turn, MELD, steps)


@kernel
def _offer_discard(s: State) -> None:
    cards = s.hands[s.on_turn].once
    offer(s, s.on_turn, DISCARD, cards & ~only(SECOND_JOKER) if has(cards, JOKER) else cards)


@kernel
def _discard(s: State, card: Card) -> None:
    seat = s.on_turn
    wild = kind_of(card) == TWO or kind_of(card) == JOKER_RANK
    freezes = wild and not s.frozen and s.hand_sizes[seat] > 1
    say_discard(s, card, freezes)
    _part_with(s, seat, card)
    add(s.discards, card)
    s.upcard = card
    if not s.hand_sizes[seat]:
        _go_out(s)
        return
    s.frozen |= freezes
    s.deeds[s.side].freezes += freezes
    s.opened |= (s.naturals[s.side] + s.wilds[s.side] != s.melds_before) << seat
    s.turns += 1
    _start_turn(s, left_of(s, seat))


@seldom
def _go_out(s: State) -> None:
    melds = s.naturals[s.side] + s.wilds[s.side]
    s.out, s.turns = s.side, s.turns + 1
    s.concealed = not has(s.opened, s.on_turn) and canastas(melds) > canastas(s.melds_before)
    for rank in range(JOKER_RANK):
        if 0 < held(s.melds_before, rank) < held(melds, rank):
            s.concealed = False
    how = ", concealed" if s.concealed else ""
    say(s, "out", f"Seat {s.on_turn} goes out{how}", seat=s.on_turn)
    _score(s)


@seldom
def _score(s: State) -> None:
    for side in range(s.sides):
        score = on_table(s, side) + going_out_bonus(s, side)
        for seat in range(side, s.players, s.sides):
            score -= points(s.hands[seat].counts)
        for seat in range(side, s.players, s.sides):
            s.scores[seat] = score
    say_scores(s)
    add_scores(s)
