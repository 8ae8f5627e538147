"""Holding a user's `deal` and `step` to what the engine expects of a move.

The loops trust each move to end in one sound offer, or in the end of the hand. One that does not
would play on, and give figures for a game that nobody wrote.
"""

from collections.abc import Callable, Sequence
from typing import Any

from simkit.cards import JOKERS, has, members, with_ranks
from simkit.cards._types import Card
from simkit.engine.decision import MOST_KINDS, Decision
from simkit.engine.measures import LARGEST_NOTE
from simkit.engine.state import DECIDING, GAME_OVER, MOST_SEATS, BaseState
from simkit.jit import Array, constant, inline, kernel, narration, rarely
from simkit.jit.primitives import typed

MOST_DECISIONS = 100_000
"""In one hand."""
MOST_HANDS = 1_000_000
"""In one game."""
_ANY_CARD = with_ranks(0x7FFF) | JOKERS
"""Ranks 0 and 1 are there for games that keep a card's second copy in them."""
_YES_OR_NO = 0b11

_NO_OFFER, _NO_SEAT, _NO_KIND, _NO_ACTION, _NO_AMOUNT, _STRAY_ACTION = range(1, 7)
_NO_DEALER, _STRAY_SCORE, _STRAY_WINNER, _LONE_WINNER, _ENDLESS_HAND, _ENDLESS_GAME = range(7, 13)
_HUGE_SCORE = 13


class Misuse(Exception):
    """A move that broke the engine's rules, with the line that did it."""

    def __init__(self, reason: str = "", file: str = "", line: int = 0) -> None:
        super().__init__(reason)
        self.file, self.line = file, line


class Referee:
    """It has a game's `deal` and `step`, each followed by a look at what it left."""

    def __init__(
        self,
        deal: Callable[[Any], None],
        step: Callable[[Any, int], None],
        decisions: Sequence[Decision],
    ) -> None:
        by_kind = {int(decision): decision for decision in decisions}
        actions = constant([_actions(by_kind.get(kind)) for kind in range(MOST_KINDS)])

        as_meant = _meaning(decisions)

        @narration
        def object_to(s: Any, fault: int) -> None:
            _object_to(s, fault, step if s.referee.decisions else deal, by_kind)

        @kernel
        def end_move(s: Any) -> None:
            s.referee.in_move = False
            fault = _fault(s, actions)
            if rarely(fault):
                object_to(s, fault)
                raise Misuse

        def refereed_deal(s: Any) -> None:
            _begin_move(s, 0)
            deal(s)
            end_move(s)

        def refereed_step(s: Any, action: int) -> None:
            _begin_move(s, s.referee.decisions + 1)
            step(s, as_meant(s, action))
            end_move(s)

        self.deal, self.step, self.end_move = refereed_deal, refereed_step, end_move


class _Action(Card):
    """A card, in a `step` that takes numbers too. To compare it with one is then no slip."""

    __slots__ = ()

    @classmethod
    def _slip(cls, operation: str, origin: str, other: object, other_origin: str) -> str:
        return ""


def _meaning(decisions: Sequence[Decision]) -> Callable[[Any, int], int]:
    """A kernel that gives an action as a `Card`, where the decision is of cards."""
    kinds = sum(1 << decision for decision in decisions if decision.actions == "card")
    if not kinds:
        return inline(lambda s, action: action)
    if kinds.bit_count() == len(decisions):
        return inline(lambda s, action: typed(Card, action))
    return inline(lambda s, action: typed(_Action, action) if has(kinds, s.kind) else int(action))


def _actions(decision: Decision | None) -> int:
    """The set of actions that a kind of decision has names for."""
    if decision is None:
        return 0
    if isinstance(decision.actions, str):
        return {"card": _ANY_CARD, "yes-no": _YES_OR_NO}.get(decision.actions, -1)
    return -1 if callable(decision.actions) else (1 << min(len(decision.actions), 63)) - 1


@inline
def _begin_move(s: BaseState, decisions: int) -> None:
    s.referee.in_move, s.referee.offered, s.referee.decisions = True, False, decisions
    s.referee.asked = s.seat


def is_endless(s: BaseState) -> bool:
    return s.referee.decisions >= MOST_DECISIONS or s.hands_played + 1 >= MOST_HANDS


@inline
def _fault(s: BaseState, actions: Array) -> int:
    if not 0 <= s.dealer < s.players:
        return _NO_DEALER
    return _fault_in_offer(s, actions) if s.phase == DECIDING else _fault_in_ending(s)


@inline
def _fault_in_offer(s: BaseState, actions: Array) -> int:
    if not s.referee.offered and not _is_handed_on(s, actions):
        return _NO_OFFER
    if not 0 <= s.seat < s.players:
        return _NO_SEAT
    if not 0 <= s.kind < MOST_KINDS or not actions[s.kind]:
        return _NO_KIND
    if s.low > s.high:
        return _NO_AMOUNT if s.referee.offered_amount else _NO_ACTION
    if s.legal & ~actions[s.kind]:
        return _STRAY_ACTION
    if not s.legal and actions[s.kind] != -1:
        if s.low < 0 or s.high > 62 or not has(actions[s.kind], s.high):
            return _STRAY_ACTION
    return _ENDLESS_HAND if s.referee.decisions >= MOST_DECISIONS else 0


@kernel
def _is_handed_on(s: BaseState, actions: Array) -> bool:
    """Whether a step put the same question to another seat, as it may for an amount or a yes or no."""
    if not s.referee.decisions or s.seat == s.referee.asked or not 0 <= s.kind < MOST_KINDS:
        return False
    return not s.legal or actions[s.kind] == _YES_OR_NO


@kernel
def _fault_in_ending(s: BaseState) -> int:
    for seat in range(s.players, MOST_SEATS):
        if s.scores[seat]:
            return _STRAY_SCORE
    for seat in range(s.players):
        if not -LARGEST_NOTE < s.scores[seat] < LARGEST_NOTE:
            return _HUGE_SCORE
    if s.phase != GAME_OVER:
        return _ENDLESS_GAME if s.hands_played + 1 >= MOST_HANDS else 0
    if s.winners >> s.players:
        return _STRAY_WINNER
    for seat in range(s.sides, s.players):
        if has(s.winners, seat) != has(s.winners, seat - s.sides):
            return _LONE_WINNER
    return 0


def _object_to(s: Any, fault: int, move: Any, by_kind: dict[int, Decision]) -> None:
    """Raise Misuse at the move's call of `offer` or the like, or else at its first line."""
    name = move.__name__
    seats = f"the seats are 0 to {s.players - 1}" if s.players > 1 else "the only seat is 0"
    asked = f"'{by_kind[s.kind].name}'" if s.kind in by_kind else ""
    of_move = {
        _NO_OFFER: f"{name} returned without an offer, an end_hand or an end_game",
        _NO_DEALER: f"{name} made seat {s.dealer} the dealer, but {seats}",
        _STRAY_SCORE: f"{name} gave a score to a seat that is not at the table: {seats}",
        _HUGE_SCORE: f"{name} gave a score of more than 11 digits",
        _ENDLESS_HAND: f"{name} has not ended the hand after {MOST_DECISIONS:,} decisions",
        _ENDLESS_GAME: f"nothing has called end_game after {MOST_HANDS:,} hands",
    }
    if fault in of_move:
        raise Misuse(of_move[fault], move.__code__.co_filename, move.__code__.co_firstlineno)
    offered = f"the set {members(s.legal)}" if s.legal else f"{s.low} to {s.high}"
    winners = members(s.winners) if s.winners >= 0 else "a negative number"
    of_call = {
        _NO_SEAT: f"the offer is to seat {s.seat}, but {seats}",
        _NO_KIND: f"decision number {s.kind} is offered, but it is not in the game's `decisions`",
        _NO_ACTION: f"seat {s.seat} must decide {asked}, but is offered no legal action",
        _NO_AMOUNT: f"seat {s.seat} must decide {asked}, but no amount is from {offered}",
        _STRAY_ACTION: f"the offer is {offered}, and not all of those are actions of {asked}",
        _STRAY_WINNER: f"the winners are {winners}, but {seats}. For one, write one_of(seat)",
        _LONE_WINNER: f"the winners are {winners}, but partners win together",
    }
    raise Misuse(of_call[fault], *s.__dict__.get("last_call", ("", 0)))
