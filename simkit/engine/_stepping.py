"""Stepping a game's state by actions, given as numbers or in a player's words."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from simkit import _numbers, cards
from simkit._names import fold, listed
from simkit.engine.decision import Decision
from simkit.engine.game import Game
from simkit.engine.state import DECIDING, is_legal
from simkit.errors import InputError


class Stepper:
    """A state that takes one action at a time, with the rules run as plain Python."""

    def __init__(self, game: Game, state: Any) -> None:
        self.game, self.state = game, state
        self.events: list[dict[str, Any]] = state.__dict__.setdefault("events", [])
        self._declined: tuple[str, ...] = ()

    @property
    def deciding(self) -> bool:
        return bool(self.state.phase == DECIDING)

    @property
    def decision(self) -> Decision:
        return self.game.decision(self.state.kind)

    def legal(self) -> Sequence[int]:
        s = self.state
        return cards.members(s.legal) if s.legal else range(s.low, s.high + 1)

    def name(self, action: int) -> str:
        self.game.observe(self.state)
        return self.decision.action_name(self.state, action)

    def legal_names(self) -> list[str]:
        s = self.state
        return (
            [self.name(action) for action in self.legal()] if s.legal else [f"{s.low} to {s.high}"]
        )

    def find(self, text: str, among: Sequence[int] = ()) -> int | None:
        """The action that a word means, among the legal ones unless told otherwise.

        The word may start with the decision: `bid 3`, `bet=5`.
        """
        bare = re.sub(rf"(?i)^{self.decision.name.replace('_', '.')}[ =:]+", "", text.strip())
        if not self.state.legal or self.decision.actions == "amount":
            number = _numbers.exact(bare)
            exact = number is not None and number == int(number) and abs(number) < 2**63
            return int(number or 0) if exact and is_legal(self.state, int(number or 0)) else None
        if self.decision.actions == "yes-no" and fold(bare) == "yes":
            bare = self.name(1)
        among = among or self.legal()
        named = {_normal(self.name(action)): action for action in reversed(among)}
        named = {w: n for n, w in enumerate(self.decision.also) if n in among} | named
        # Several cards are a set, unless their order tells two actions apart.
        words = sorted(_normal(bare).split())
        alike = [n for name, n in named.items() if sorted(name.split()) == words]
        fallback = alike[0] if len(alike) == 1 else None
        return named.get(_normal(text), named.get(_normal(bare), fallback))

    def act(self, action: int | str, forced: bool = False) -> None:
        if not self.deciding:
            raise InputError(f"The hand is over, so '{action}' cannot be played.")
        number = self.find(action) if isinstance(action, str) else int(action)
        if number is None or not is_legal(self.state, number):
            raise InputError(
                f"'{action}' is not legal for seat {self.state.seat}'s decision '{self.decision.name}'"
                f"{self._reason(action)}. Choose from: {', '.join(self.legal_names())}."
            )
        decision, seat, name = self.decision, self.state.seat, self.name(number)
        silent = decision.actions == "yes-no" and not number
        self.events.append(
            {
                "event": "action",
                "text": "" if silent else decision.says.format(seat=seat, action=name),
                "seat": seat,
                "decision": decision.name,
                "action": name,
                "legal": self.legal_names(),
                "forced": forced,
            }
        )
        self.game.step(self.state, number)

    def _reason(self, action: int | str) -> str:
        """A colon and the rule that forbids an action, if it is a real one and the rule is known."""
        s, decision = self.state, self.decision
        if not s.legal:
            return ""
        self.game.observe(s)
        number = self.find(action, decision.named_actions(s)) if isinstance(action, str) else action
        reason = "" if number is None else decision.why_not(s, int(number), otherwise="")
        return f": {reason}" if reason else ""

    def follow(self, actions: str | Iterable[object]) -> None:
        """Force the next decisions. A yes-or-no decision that the next word does not name is a no."""
        words = split_actions(actions)
        while words:
            if not self.deciding:
                raise InputError(f"The hand ended with actions left over: {', '.join(words)}.")
            decision = self.decision
            if decision.optional and not fold(words[0]).startswith(fold(decision.name)):
                self.decide()
            elif decision.actions == "yes-no" and self.find(words[0]) is None and 0 in self.legal():
                self._decline()
            else:
                self._force(words.pop(0))

    def _decline(self) -> None:
        self._declined = (*self._declined, self.name(1)) if 1 in self.legal() else self._declined
        self.act(0, forced=True)

    def _force(self, word: str) -> None:
        declined, self._declined = dict.fromkeys(self._declined), ()
        try:
            self.act(word, forced=True)
        except InputError as error:
            before = f" Before that, {listed(declined, 'or')} was possible too." if declined else ""
            raise InputError(f"{error}{before}") from None

    def decide(self) -> None:
        """Take a decision that nobody has forced. With no strategy, that is its lowest action."""
        self.act(self.state.low)


def _normal(text: str) -> str:
    try:
        return cards.names(cards.parse_cards(text)).lower()
    except InputError:
        return fold(text)


def split_actions(actions: str | Iterable[object]) -> list[str]:
    """Actions are parted by commas, or by spaces where there are no commas."""
    if isinstance(actions, str):
        actions = actions.split("," if "," in actions else None)
    return [word for word in (str(action).strip() for action in actions) if word]
