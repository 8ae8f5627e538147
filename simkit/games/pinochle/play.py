"""A hand of Pinochle, from the deal to the score."""

from simkit.cards import Card, only
from simkit.chance import shuffle
from simkit.engine import end_game, left_of, offer, offer_yes_no, pass_deal, say
from simkit.games.pinochle.melds import meld_cards, meld_points
from simkit.games.pinochle.narration import say_melds, say_pass, say_scores
from simkit.games.pinochle.rules import MOST_BID, STEP
from simkit.games.pinochle.state import (
    BID,
    NAME_TRUMPS,
    PASS_CARD,
    PLAY,
    RAISE,
    THROW_IN,
    State,
    View,
)
from simkit.games.shared import tricks
from simkit.games.shared.auction import PASS, all_passed_to_dealer, open_auction, place_bid, say_bid
from simkit.games.shared.circle import NO_SEAT
from simkit.games.shared.narration import say_winners
from simkit.games.shared.pinochle import (
    DECK,
    FACES,
    HAND_SIZE,
    LAST_TRICK,
    PACK,
    counters_in,
    run_in,
    times_held,
)
from simkit.games.shared.race import end_hand_or_game, winning_sides
from simkit.games.shared.tricks import (
    DOUBLED,
    HEAD_ALWAYS,
    HEAD_TRUMPS,
    say_deal,
    together,
    without,
)
from simkit.jit import clear, kernel, seldom


@kernel
def partner_of(seat: int) -> int:
    return seat ^ 2


@kernel
def meld_of_side(view: View, seat: int) -> int:
    return view.melds[seat] + view.melds[partner_of(seat)]


@kernel
def deal(s: State) -> None:
    pass_deal(s)
    tricks.new_hand(s, DECK, DOUBLED, HEAD_ALWAYS if s.rules.heading == "always" else HEAD_TRUMPS)
    shuffle(s.pack, PACK)
    tricks.deal_cards(s, HAND_SIZE)
    for seat in range(4):
        s.dealt[seat], s.gifts[seat], s.melds[seat] = s.hands[seat], 0, 0
    clear(s.counters)
    s.cards_passed, s.meld_shown, s.thrown_in = 0, False, False
    say_deal(s)
    open_auction(s)
    _offer_bid(s, left_of(s, s.dealer))


@kernel
def observe(s: State) -> None:
    s.hand = s.hands[s.seat]
    s.passed, s.received = s.gifts[partner_of(s.seat)], s.gifts[s.seat]


@kernel
def step(s: State, action: int) -> None:
    if s.kind == PLAY:
        _play(s, action)
    elif s.kind == BID:
        _bid(s, action)
    elif s.kind == THROW_IN:
        _start_play(s, action != 0)
    else:
        if s.kind == NAME_TRUMPS:
            s.trumps = action
        else:
            _pass_card(s, action)
        _offer_pass(s)


@kernel
def _offer_bid(s: State, seat: int) -> None:
    s.next_bid = max(s.rules.min_bid, s.high_bid + STEP)
    raises = min(s.rules.max_raise, MOST_BID + STEP - s.next_bid) // STEP
    may_pass = not (s.rules.stick_the_dealer and all_passed_to_dealer(s, seat))
    offer(s, seat, BID, (1 << raises) - 1 << RAISE | may_pass << PASS)


@kernel
def _bid(s: State, action: int) -> None:
    amount = PASS if action == PASS else s.next_bid + STEP * (action - RAISE)
    say_bid(s, amount)
    seat = place_bid(s, amount)
    if seat != NO_SEAT:
        _offer_bid(s, seat)
    elif s.high_bid:
        offer(s, s.bidder, NAME_TRUMPS, 0b1111)
    else:
        say(s, "passed", "Nobody bids, and the deal moves on")
        _go_on(s)


@kernel
def _offer_pass(s: State) -> None:
    if s.cards_passed == 2 * s.rules.pass_size:
        _show_meld(s)
    else:
        seat = partner_of(s.bidder) if s.cards_passed < s.rules.pass_size else s.bidder
        offer(s, seat, PASS_CARD, s.hands[seat] & FACES)


@kernel
def _pass_card(s: State, card: Card) -> None:
    seat, partner = s.seat, partner_of(s.seat)
    tricks.take(s, seat, only(card))
    tricks.give(s, partner, only(card))
    s.gifts[seat] = without(s, s.gifts[seat], only(card))
    s.gifts[partner] = together(s, s.gifts[partner], only(card))
    s.cards_passed += 1
    say_pass(s, partner)


@seldom
def _show_meld(s: State) -> None:
    for seat in range(4):
        s.melds[seat] = meld_points(s.rules, s.hands[seat], s.trumps)
        s.shown[seat] = meld_cards(s.rules, s.hands[seat], s.trumps)
    s.meld_shown, s.has_run = True, times_held(s.hands[s.bidder], run_in(s.trumps)) > 0
    say_melds(s)
    if s.rules.throw_in:
        offer_yes_no(s, s.bidder, THROW_IN)
    else:
        _start_play(s, False)


@kernel
def _start_play(s: State, thrown_in: bool) -> None:
    s.thrown_in = thrown_in
    if thrown_in:
        _score(s)
    else:
        tricks.start_trick(s, s.bidder)
        tricks.offer_play(s, PLAY)


@kernel
def _play(s: State, card: Card) -> None:
    s.gifts[s.seat] = without(s, s.gifts[s.seat], only(card))
    if tricks.play_on(s, card):
        tricks.offer_play(s, PLAY)
    else:
        _score(s)


@kernel
def counters_of_side(view: View, seat: int) -> int:
    """What a side has won so far, without the last trick's bonus."""
    taken, partners = view.taken[seat], view.taken[partner_of(seat)]
    return counters_in(view.rules, taken) + counters_in(view.rules, partners)


@seldom
def _score(s: State) -> None:
    for side in range(2):
        saved = s.thrown_in or not s.rules.trick_saves_meld or tricks.tricks_of_side(s, side) > 0
        last_trick = not s.thrown_in and s.winner % 2 == side
        s.counters[side] = counters_of_side(s, side) + LAST_TRICK * last_trick
        score = s.counters[side] + meld_of_side(s, side) * saved
        if side == s.bidder % 2:
            s.made = score >= s.high_bid and not s.thrown_in
            score = score if s.made else -s.high_bid
        s.scores[side] = s.scores[partner_of(side)] = score
        s.totals[side] += score
    say_scores(s)
    _go_on(s)


@kernel
def _go_on(s: State) -> None:
    over = max(s.totals[0], s.totals[1]) >= s.rules.target
    if over and s.totals[s.bidder % 2] >= s.rules.target:
        end_game(s, tricks.seats_of_side(s, s.bidder))
    else:
        end_hand_or_game(s, over, winning_sides(s, s.totals))
    say_winners(s)
