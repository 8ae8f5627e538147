"""Advice at any game of poker."""

from typing import Any

from simkit.cards import count, has, members
from simkit.engine import Advice, Chance, Scene, Spread
from simkit.engine.advice import Steps, player_at
from simkit.games.shared.advice import others
from simkit.games.shared.narration import counted
from simkit.games.shared.poker.table import BET, FOLD, RAISE, SIZE


def _stays_in(view: Any, action: int) -> bool:
    return view.kind != BET or action != FOLD


_CHANCES = [
    Chance(
        "pot_win_rate",
        "Pot won or shared",
        lambda s, seat: has(s.paid, seat),
        "and you win or share the pot {} of the time",
        when=_stays_in,
    ),
    Chance(
        "showdown_win_rate",
        "Showdown won",
        lambda s, seat: has(s.paid, seat),
        "and you win or share {} of your showdowns",
        among=lambda s, seat: has(s.live, seat) and count(s.live) > 1,
        when=_stays_in,
    ),
]


def _spread(label: str, cards: Any, face_down: int = 0) -> Spread:
    ranked = sorted(members(cards), key=lambda card: (card.rank, card), reverse=True)
    return Spread.of(label, ranked, face_down)


def _scene(view: Any) -> Scene:
    """Only some of the games have a board, or upcards."""
    board, upcards = getattr(view, "board", 0), getattr(view, "upcards", [0] * view.players)
    up, down = upcards[view.seat], view.hand & ~upcards[view.seat]
    theirs = [
        _spread(player_at(view, n).capitalize(), upcards[n], count(down))
        if n in view.live
        else _spread(f"{player_at(view, n).capitalize()}, folded", upcards[n])
        for n in others(view)
    ]
    own = [_spread("Your cards, face down" if up else "Your hand", down)]
    own.append(_spread("Your cards, face up", up))
    rows = [theirs, [_spread("The board", board)], own]
    to_call = (
        f", and it is {view.to_call:,} to call" if view.to_call and not view.bring_in_due else ""
    )
    staked = view.staked[view.seat]
    facts = [
        f"The pot is {view.pot:,}{to_call}.",
        f"{counted(len(view.live), 'player')} are in.",
    ]
    if staked:
        facts.append(f"You have put in {staked:,}, which is lost if you fold.")
    if view.bring_in_due:
        facts.append("Your upcard must open the betting, so you may not fold.")
    if view.kind == BET and not has(view.legal, RAISE):
        facts.append(f"You may not raise: {view._why_not(RAISE)}.")
    return Scene([[spread for spread in row if spread.cards] for row in rows], facts)


def _move(steps: Steps) -> str:
    view, action = next(steps)
    if view.kind == BET and action == RAISE and view.rules.limit != "fixed":
        return SIZE.advised(*next(steps))
    return ""


ADVICE = Advice(chances=_CHANCES, scene=_scene, move=_move)
