"""The hidden cards of Thirty-One, dealt as a seat may suppose them to lie.

An even deal would flatter the deciding seat: the others have been improving their hands. So a hand is
kept only if a sound player who held it might have made that seat's draws, discards and knock. For a
seat whose play no hand explains, the one that explains the most of it is taken.
"""

from simkit.cards import Card, Cards, count, has, in_suit, lowest, only, suit_of
from simkit.chance import Rng, restock
from simkit.games.shared.circle import NO_SEAT
from simkit.games.thirty_one.habits import usual_knock
from simkit.games.thirty_one.hands import THIRTY_ONE, score_of, spare_card, value_of
from simkit.games.thirty_one.state import REMEMBERED, State, hold, turn_of, unseen
from simkit.jit import kernel, seldom

_TRIES = 150
_BEST_PAIR = 21
_ALL_EXPLAINED = REMEMBERED + 1
_TEMPTING = 4
"""An upcard that adds this many points is not passed over."""


@seldom
def imagine(s: State) -> None:
    hold(s, s.seat, s.hand)
    while not _deal_others(s):
        pass


@kernel
def _deal_others(s: State) -> bool:
    """False if a seat got 31, which would have ended the hand."""
    left = unseen(s)
    for seat in range(s.players):
        if seat != s.seat and has(s.still_in, seat):
            hold(s, seat, _likely_hand(s, seat, left))
            left &= ~s.hands[seat]
            if s.strengths[seat] == THIRTY_ONE:
                return False
    restock(s.pack, left)
    return True


@seldom
def _likely_hand(s: State, seat: int, left: Cards) -> Cards:
    rng, best, most = s.pack.rng, 0, -1
    if count(s.shown[seat]) == 3:
        return s.shown[seat]
    for attempt in range(_TRIES):
        boldness = rng.below(3) + rng.below(3) - 2
        needed = (
            min(usual_knock(s, s.turns_taken[seat] + 1) - boldness, 30) if seat == s.knocker else 0
        )
        flush = needed > _BEST_PAIR and not s.unrecorded and attempt > 0  # each flush may be 31
        hand = _any_hand(s, seat, left, flush)
        explained = 0
        if s.unrecorded:
            hand, explained = _played_forward(s, seat, hand, left, boldness)
        if score_of(s.rules, hand) < needed or score_of(s.rules, hand) == 31:
            explained = 0
        elif not s.unrecorded:
            explained = _turns_explained(s, seat, hand, boldness)
        merit = 32 * explained + (0 if explained else score_of(s.rules, hand) % 31)
        if merit > most:
            best, most = hand, merit
        if explained == _ALL_EXPLAINED:
            break
    return best


@kernel
def _any_hand(s: State, seat: int, left: Cards, flush: bool) -> Cards:
    """With `flush`, of one suit if that can be: only such a hand explains a knock that needs 22."""
    rng, shown, fresh = s.pack.rng, s.shown[seat], s.fresh[seat]
    older = 3 - count(shown) - fresh
    if flush and not s.rules.three_of_a_kind:
        suited = in_suit(left, suit_of(rng.pick(shown if shown else left)))
        if count(suited & s.shuffled) >= fresh and count(suited & ~s.shuffled) >= older:
            left = suited
    return shown | _some(rng, left & s.shuffled, fresh) | _some(rng, left & ~s.shuffled, older)


@kernel
def _some(rng: Rng, cards: Cards, size: int) -> Cards:
    chosen = 0
    for _ in range(size):
        chosen |= only(rng.pick(cards & ~chosen))
    return chosen


@kernel
def _would_knock(s: State, seat: int, hand: Cards, turn: int, boldness: int) -> bool:
    """Whether a seat would have knocked on one of its past turns, and so drawn no card."""
    too_late = s.knocker != NO_SEAT and turn == s.turns_taken[seat] and _has_answered(s, seat)
    return not too_late and score_of(s.rules, hand) >= usual_knock(s, turn) + 1 - boldness


@kernel
def _has_answered(s: State, seat: int) -> bool:
    """Whether a seat lies between the knocker and the deciding seat."""
    return 0 < (seat - s.knocker) % s.players < (s.seat - s.knocker) % s.players


@kernel
def _sound_discard(s: State, four: Cards, card: Card) -> bool:
    """It costs next to no points, and no much lower card could have gone as well."""
    cost = score_of(s.rules, four) - score_of(s.rules, four ^ only(card))
    return cost <= 1 and value_of(card) <= value_of(spare_card(s.rules, four, four)) + 2


@kernel
def _turns_explained(s: State, seat: int, hand: Cards, boldness: int) -> int:
    """Undo a seat's turns from the last, for as long as each looks like sound play."""
    for undone in range(min(s.turns_taken[seat], REMEMBERED)):
        number = s.turns_taken[seat] - undone
        turn = turn_of(s, seat, number)
        four = hand | only(turn.discard)
        if four == hand:  # thrown before the stock was replaced, and drawn again
            break
        if not _sound_discard(s, four, turn.discard):
            return 1 + undone
        hand = four ^ only(turn.upcard if turn.took_upcard else s.pack.rng.pick(four & ~turn.shown))
        gain = score_of(s.rules, hand | only(turn.upcard)) - score_of(s.rules, hand)
        odd_draw = gain == 0 if turn.took_upcard else gain >= _TEMPTING
        if odd_draw or _would_knock(s, seat, hand, number, boldness):
            return 1 + undone
    return _ALL_EXPLAINED


@kernel
def _played_forward(
    s: State, seat: int, hand: Cards, left: Cards, boldness: int
) -> tuple[Cards, int]:
    """With no record of a seat's turns, let it take them: its hand, and how much that explains."""
    rng, shown, turns = s.pack.rng, s.shown[seat], s.turns_taken[seat]
    for number in range(1, turns - count(shown) + 1):
        if _would_knock(s, seat, hand, number + count(shown), boldness):
            return hand, min(number, REMEMBERED)
        four = hand | only(lowest(_some(rng, left & ~hand, 2)))  # upcards are cards thrown away
        if score_of(s.rules, four) < score_of(s.rules, hand) + _TEMPTING:
            four = hand | only(rng.pick(left & ~hand))
        hand = four ^ only(spare_card(s.rules, four, four & ~shown))
    needed = score_of(s.rules, hand & ~shown) < score_of(s.rules, hand)
    return hand, _ALL_EXPLAINED if needed or not shown else 1
