"""The rules of Bridge up to the last trick: the deal, the auction, the dummy and the play."""

from simkit.cards import ALL_CARDS, PACK, Card, has
from simkit.chance import shuffle
from simkit.engine import left_of, offer, pass_deal
from simkit.games.bridge.calls import ALL_BIDS, DOUBLE, ONE_CLUB, PASS, REDOUBLE, Call, strain_of
from simkit.games.bridge.narration import say_auction, say_deal, say_dummy
from simkit.games.bridge.scoring import score, vulnerable_sides
from simkit.games.bridge.state import BID, PLAY, State
from simkit.games.shared.circle import NO_SEAT
from simkit.games.shared.tricks import deal_cards, new_hand, play_on, playable, start_trick
from simkit.jit import clear, kernel, seldom, select


@seldom
def deal(s: State) -> None:
    pass_deal(s)
    shuffle(s.pack, PACK)
    new_hand(s)
    deal_cards(s, 13)
    for seat in range(4):
        s.dealt[seat], s.named[seat] = s.hands[seat], 0
    s.vulnerable = vulnerable_sides(s)
    s.contract, s.doubled, s.declarer, s.dummy = PASS, 0, NO_SEAT, NO_SEAT
    s.passes_in_a_row = s.call_count = 0
    clear(s.calls)
    say_deal(s)
    _offer_call(s, s.dealer)


@kernel
def step(s: State, action: int) -> None:
    if s.kind == PLAY:
        _play(s, action)
    else:
        _call(s, action)


@kernel
def _offer_call(s: State, seat: int) -> None:
    legal = 1 << PASS | ALL_BIDS & -2 << s.contract
    if s.contract != PASS:
        ours = seat % 2 == s.declarer % 2
        legal |= (not ours and s.doubled == 0) << DOUBLE | (ours and s.doubled == 1) << REDOUBLE
    s.on_turn = seat
    offer(s, seat, BID, legal)


@seldom
def _call(s: State, call: Call) -> None:
    seat = s.seat
    s.calls[s.call_count] = call
    s.call_count += 1
    s.passes_in_a_row = s.passes_in_a_row + 1 if call == PASS else 0
    if call >= ONE_CLUB:
        s.declarer = seat ^ 2 if has(s.named[seat ^ 2], strain_of(call)) else seat
        s.named[s.declarer] |= 1 << strain_of(call)
        s.contract, s.doubled, s.dummy = call, 0, s.declarer ^ 2
    elif call != PASS:
        s.doubled += 1
    if s.passes_in_a_row < 3 or s.call_count < 4:
        _offer_call(s, left_of(s, seat))
        return
    say_auction(s)
    if s.contract == PASS:
        score(s)
        return
    s.trumps = strain_of(s.contract)
    start_trick(s, left_of(s, s.declarer))
    _offer_card(s)


@kernel
def _offer_card(s: State) -> None:
    offer(
        s,
        select(s.on_turn == s.dummy, s.declarer, s.on_turn),
        PLAY,
        playable(s, s.hands[s.on_turn]),
    )


@kernel
def _play(s: State, card: Card) -> None:
    if not play_on(s, card):
        score(s)
        return
    if s.play_count == 1:
        _show_dummy(s)
    _offer_card(s)


@seldom
def _show_dummy(s: State) -> None:
    shown = s.shown[s.dummy] = s.hands[s.dummy]
    for seat in range(4):
        s.lacks[seat] |= ALL_CARDS & ~shown if seat == s.dummy else shown
    say_dummy(s)
