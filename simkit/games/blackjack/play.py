"""A round of blackjack, from the bets to the settlement."""

from simkit.chance import cards_left
from simkit.engine import NOBODY, end_game, end_hand, offer, offer_amount, offer_yes_no
from simkit.games.blackjack import session
from simkit.games.blackjack.counting.books import take_count
from simkit.games.blackjack.hands import BUST, NATURAL, PLUS, SOFT, TWO_CARDS, total_of
from simkit.games.blackjack.narration import (
    say_deal,
    say_dealer,
    say_hand,
    say_play,
    say_result,
    say_shuffle,
)
from simkit.games.blackjack.rules import MOST_BET, UNIT
from simkit.games.blackjack.seen import ONE_VALUE, fill_seen
from simkit.games.blackjack.shoe import (
    dealer_draws,
    face_down,
    face_up,
    is_ready,
    new_shoe,
    value_if,
)
from simkit.games.blackjack.state import (
    BET,
    DOUBLE,
    HIT,
    INSURE,
    PLAY,
    SPLIT,
    STAND,
    SURRENDER,
    State,
)
from simkit.jit import inline, kernel, rarely, seldom, select

UNASKED = -1


@inline
def usual(s: State) -> bool:
    plain = s.rules.peek and s.rules.double == "any" and s.rules.surrender != "early"
    return s.players == 1 and plain and not (s.rules.bankroll or s.rules.table_limit or s.by_count)


@inline
def deal(s: State) -> None:
    if s.hands_played == 0:
        open_table(s)
        new_shoe(s)
    elif rarely(s.rules.bankroll) and s.pack.dealt >= s.cut:
        new_shoe(s)
        say_shuffle(s)
    if rarely(s.by_count):
        take_count(s)
    offer_amount(s, 0, BET, 0, MOST_BET)


@inline
def open_table(s: State) -> None:
    s.natural_wins = int(s.rules.natural_pays * UNIT + 0.5)


@inline
def observe(s: State) -> None:
    s.cards_left = cards_left(s.pack) + s.hole_down
    fill_seen(s)
    if s.kind == BET:
        s.hand = s.upcard = s.card_count = s.splits = s.bet = s.pair = 0
    s.total, s.soft = total_of(s.hand), s.hand >= SOFT
    s.can_double = s.legal >> DOUBLE & 1 != 0
    s.can_split = s.legal >> SPLIT & 1 != 0
    s.can_surrender = s.legal >> SURRENDER & 1 != 0


@inline
def step(s: State, action: int) -> None:
    seat = s.seat = 0 if s.players == 1 else s.seat  # so that the compiler knows it too
    if s.kind == PLAY:
        if rarely(s.rules.surrender == "early" and s.before_peek):
            seat = _choose_early(s, action)
        else:
            seat = UNASKED if _play(s, action) else seat + 1
    elif s.kind == BET:
        seat = _bet(s, action)
    else:
        seat = _insure(s, action)
    if seat != UNASKED and not _play_from(s, seat):
        _settle(s)


# ---- Before the play. Each of these offers a decision, or returns the first seat to play.


@inline
def _bet(s: State, units: int) -> int:
    if rarely(s.rules.bankroll or s.rules.table_limit):
        units = session.allowed_bet(s, units)
    s.spots[s.seat].bet = units
    if s.seat + 1 < s.players:
        s.seat += 1
        return UNASKED
    if is_ready(s, 2 * s.players + 2):
        _deal_cards(s, True)
    else:
        _deal_cards(s, False)
    if rarely(s.upcard == 11):
        return _offer_insurance(s, 0)
    return _offer_early(s, 0) if rarely(s.rules.surrender == "early") else _peek(s)


@inline
def split_allowance(s: State) -> int:
    """A pack has 340 pips, a player's hand ends with 30 at most, and the dealer's with 26."""
    return 11 * s.rules.decks - 1 - s.players


@inline
def _deal_cards(s: State, ready: bool) -> None:
    s.round_start = s.pack.dealt
    s.live = s.played = 0
    s.splits_left = split_allowance(s)
    for seat in range(s.players):
        s.spots[seat].first = face_up(s, ready)
    s.upcard = face_up(s, ready)
    for seat in range(s.players):
        spot = s.spots[seat]
        spot.second, spot.insured, spot.early_action = face_up(s, ready), False, UNASKED
        spot.start = TWO_CARDS[spot.first, spot.second]
    s.hole, s.hole_down = face_down(s, ready) if s.rules.peek else 0, s.rules.peek
    say_deal(s)


@kernel
def _offer_insurance(s: State, seat: int) -> int:
    _pick_up(s, seat)
    offer_yes_no(s, seat, INSURE)
    return UNASKED


@kernel
def _insure(s: State, taken: int) -> int:
    s.spots[s.seat].insured = taken != 0 and _can_add(s, 1)
    if s.seat + 1 < s.players:
        return _offer_insurance(s, s.seat + 1)
    return _offer_early(s, 0) if s.rules.surrender == "early" else _peek(s)


@seldom
def _offer_early(s: State, start: int) -> int:
    """Early surrender: each seat makes its first play before the dealer looks for a natural."""
    s.before_peek = s.rules.peek and s.upcard >= 10
    for seat in range(start, s.players if s.before_peek else 0):
        _pick_up(s, seat)
        if s.hand != NATURAL:
            offer(s, seat, PLAY, first_plays(s))
            return UNASKED
    s.before_peek = False
    return _peek(s)


@seldom
def _choose_early(s: State, action: int) -> int:
    s.spots[s.seat].early_action = action
    s.splits_left -= action == SPLIT  # held for this seat, so that no other can use it up
    return _offer_early(s, s.seat + 1)


@inline
def _peek(s: State) -> int:
    """With a natural the dealer shows it, and nobody plays."""
    if rarely(s.rules.peek and s.upcard + s.hole == 21):
        _lose_to_natural(s)
        return s.players
    return 0


@kernel
def _lose_to_natural(s: State) -> None:
    for seat in range(s.players):
        _pick_up(s, seat)
        if s.spots[seat].early_action == SURRENDER:
            _play_rare(s, SURRENDER)
        elif s.hand != NATURAL:
            _stand(s, s.bet)
    s.live = 0


# ---- The play. Each of these returns whether a decision has been offered.


@inline
def _play_from(s: State, start: int) -> bool:
    for seat in range(start, s.players):
        _pick_up(s, seat)
        if rarely(s.hand == NATURAL):
            continue
        if rarely(s.rules.surrender == "early" and s.spots[seat].early_action != UNASKED):
            if _play_chosen(s, s.spots[seat].early_action):
                return True
            continue
        offer(s, seat, PLAY, first_plays(s))
        return True
    return False


@inline
def _pick_up(s: State, seat: int) -> None:
    spot = s.spots[seat]
    s.seat, s.bet, s.splits = seat, spot.bet, 0
    _hold(s, spot.first, spot.second, spot.start)


@inline
def _hold(s: State, first: int, second: int, hand: int) -> None:
    s.cards[0], s.cards[1], s.card_count = first, second, 2
    s.hand, s.pair = hand, select(first == second, first, 0)


@inline
def first_plays(s: State) -> int:
    may_split = (s.pair != 0) & (s.rules.split_hands > 1) & (s.splits_left > 0)
    may_surrender = s.rules.surrender != "none"
    plays = 1 << HIT | 1 << STAND | _may_double(s) << DOUBLE
    return _affordable(s, plays | may_split << SPLIT | may_surrender << SURRENDER)


@inline
def _can_add(s: State, halves: int) -> bool:
    return not rarely(s.rules.bankroll) or session.can_add(s, halves)


@inline
def _affordable(s: State, plays: int) -> int:
    return plays if _can_add(s, 2) else plays & ~(1 << DOUBLE | 1 << SPLIT)


@inline
def _may_double(s: State) -> bool:
    if s.rules.double == "any":
        return True
    return s.rules.double != "none" and (9 if s.rules.double == "9-11" else 10) <= s.hand <= 11


@inline
def _play(s: State, action: int) -> bool:
    if rarely(action >= SPLIT):
        return _play_rare(s, action)
    value = value_if(s, action != STAND)
    s.cards[s.card_count] = value
    s.card_count += action != STAND
    s.hand, s.pair = PLUS[s.hand, value], 0
    say_play(s, action)
    # A hit that leaves less than 21. As one comparison, it is one branch to mispredict and not two.
    if total_of(s.hand) + 21 * (action - HIT) < 21:
        offer(s, s.seat, PLAY, 1 << HIT | 1 << STAND)
        return True
    _stand(s, s.bet << (action == DOUBLE))
    return rarely(s.waiting) and _next_split_hand(s)


@seldom
def _play_chosen(s: State, action: int) -> bool:
    s.splits_left += action == SPLIT
    return _play(s, action)


@seldom
def _play_rare(s: State, action: int) -> bool:
    say_play(s, action)
    if action == SURRENDER:
        s.spots[s.seat].early_action = SURRENDER
        return False
    s.splits, s.splits_left, s.waiting = s.splits + 1, s.splits_left - 1, s.waiting + 2
    return _next_split_hand(s)


@seldom
def _next_split_hand(s: State) -> bool:
    """Give a split card its second. 21 stands, and so does a split ace that has no choice."""
    while s.waiting:
        s.waiting -= 1
        first, second = s.spots[s.seat].first, face_up(s)
        _hold(s, first, second, TWO_CARDS[first, second])
        say_hand(s)
        plays = plays_after_split(s)
        if plays != 1 << STAND and total_of(s.hand) < 21:
            offer(s, s.seat, PLAY, plays)
            return True
        _stand(s, s.bet)
    return False


@kernel
def plays_after_split(s: State) -> int:
    rules, ace, plays = s.rules, s.spots[s.seat].first == 11, 1 << STAND
    if not ace or rules.hit_split_aces:
        plays |= 1 << HIT | (rules.double_after_split and _may_double(s)) << DOUBLE
    if s.pair and s.splits + 1 < rules.split_hands and s.splits_left > 0:
        plays |= (not ace or rules.resplit_aces) << SPLIT
    return _affordable(s, plays)


@inline
def _stand(s: State, stake: int) -> None:
    alive, hand = total_of(s.hand) < BUST, s.standing[s.played]
    hand.seat, hand.total, hand.stake = s.seat, total_of(s.hand) * alive, stake
    s.played += 1
    s.live += alive


# ---- The settlement.


@inline
def _settle(s: State) -> None:
    if s.rules.peek:
        second, s.hole_down = s.hole, False
        s.counted += ONE_VALUE[second]
    else:
        second = value_if(s, s.live > 0 or _natural_matters(s))
    start = TWO_CARDS[s.upcard, second]
    final = dealer_draws(s, second, s.live > 0)
    say_dealer(s, start, final)
    # Ranked so that a bust player (0) loses even to a bust dealer, and a natural beats any 21.
    dealer = select(total_of(final) < BUST, total_of(final), 1) + (start == NATURAL)
    if rarely(s.played != 1):
        for index in range(s.played):
            _pay(s, index, dealer)
    else:  # setting a loop up costs more than paying one hand
        _pay(s, 0, dealer)
    for seat in range(s.players):
        spot = s.spots[seat]
        if rarely(spot.start == NATURAL) and start != NATURAL:
            s.scores[seat] += s.natural_wins * spot.bet
        if rarely(spot.insured | (spot.early_action == SURRENDER)):
            s.scores[seat] += _side_money(s, seat, start == NATURAL)
        s.winnings[seat] += s.scores[seat]
    say_result(s)
    if session.is_over(s) if rarely(s.rules.bankroll) else s.pack.dealt >= s.cut:
        end_game(s, NOBODY)
    else:
        end_hand(s)


@inline
def _pay(s: State, index: int, dealer: int) -> None:
    hand = s.standing[index]
    seat = 0 if s.players == 1 else hand.seat
    s.scores[seat] += UNIT * hand.stake * ((hand.total > dealer) - (hand.total < dealer))


@kernel
def _natural_matters(s: State) -> bool:
    """With no hole card and no live hand, the dealer takes a second card only if money is on it."""
    for seat in range(s.players):
        spot = s.spots[seat]
        at_risk = spot.early_action == SURRENDER and s.rules.surrender == "late"
        if s.upcard >= 10 and (spot.insured or spot.start == NATURAL or at_risk):
            return True
    return False


@kernel
def _side_money(s: State, seat: int, dealer_natural: bool) -> int:
    """Insurance, which is half the bet at 2 to 1, and surrender."""
    spot = s.spots[seat]
    half = spot.bet * UNIT // 2
    won = (2 * half if dealer_natural else -half) if spot.insured else 0
    if spot.early_action == SURRENDER:
        won -= 2 * half if dealer_natural and s.rules.surrender == "late" else half
    return won
