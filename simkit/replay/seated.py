"""A game of a run, played again a step at a time. It is how a failed strategy gets its line number."""

import sys
from typing import Any

import numpy as np

from simkit.engine.referee import MOST_HANDS
from simkit.engine.state import is_legal
from simkit.errors import SimkitError, StrategyError
from simkit.jit import FAILED
from simkit.jit.fingerprint import names_in
from simkit.jit.primitives import call
from simkit.jit.records import blank
from simkit.loading import modules
from simkit.loading.inspection import reachable
from simkit.loading.strategy import wants
from simkit.play import in_python
from simkit.play.blame import rules_failure
from simkit.play.choice import Choice, as_action
from simkit.play.driver import take_seats
from simkit.play.entry import Entry
from simkit.play.job import CONSTANT, IN_PYTHON, Chair
from simkit.play.lineup import Lineup
from simkit.replay.replay import Replay
from simkit.replay.view_text import cards_seen, fields_seen


def _about_sets(error: BaseException) -> str:
    """The likeliest reason to use an integer as a list is that it is a hand."""
    if not isinstance(error, TypeError | AttributeError) or "'int'" not in str(error):
        return ""
    return (
        "\nA set of cards or of actions is an integer, not a list. From simkit.cards,"
        "\nuse count(cards), has(cards, card), lowest(cards) or highest(cards). To visit"
        "\neach card: `while cards: card, cards = first(cards), rest(cards)`."
    )


class SeatedReplay(Replay):
    """A game of a run, in which the entry's strategies take the decisions that are not forced."""

    def __init__(self, entry: Entry, seed: int, trial: int = 0, rotation: int = 0) -> None:
        super().__init__(entry.game, entry.rules, seed, trial)
        self.entry, self.seed, self.trial, self.rotation = entry, seed, trial, rotation
        self._chairs: list[Chair] = []

    def choice(self) -> Choice:
        side = (self.state.seat - self.rotation) % self.rules.sides
        return self.entry.players[side].choices[self.state.kind]

    def _chair(self) -> Chair:
        if (
            not self._chairs
        ):  # only now, so that a hand whose actions are all forced prepares nothing
            self._lineup = Lineup(self.entry, rotates=True, compile_now=False)
            self._chairs = [Chair() for _ in range(self.rules.seats)]
            self._memory = blank(self._lineup.seating.memory_size * self.rules.seats)
            spare, address = self.game.new_state(self.rules), self._memory.ctypes.data
            take_seats(spare, self._chairs, self._lineup.seating, self.key, self.rotation, address)
        return self._chairs[self.state.seat]

    def suggestion(self) -> int:
        """What the deciding seat's strategy does here, or StrategyError."""
        chair, choice, view = self._chair(), self.choice(), self.view()
        side = (self.state.seat - self.rotation) % self.rules.sides
        slot = self.entry.players[side].slots.by_kind[self.state.kind]
        if slot.address != IN_PYTHON:
            before = chair.rng.state, self._memory.copy()
            action = (
                slot.constant if slot.address == CONSTANT else call(slot.address, view, chair, slot)
            )
            if action != FAILED and is_legal(view, action):
                return action
            chair.rng.state, self._memory[:] = before
        returned: list[tuple[str, int]] = []

        def watch(frame: Any, event: str, value: object) -> None:
            if event == "return" and frame.f_code is choice.function.__code__:
                returned.append((frame.f_code.co_filename, frame.f_lineno))

        profiler = sys.getprofile()
        sys.setprofile(watch)
        try:
            answer = self._ask(choice, view, chair)
        except in_python.RowFailed as failure:
            raise self.failure(modules.blame(failure.__cause__ or failure)) from None
        except (Exception, SystemExit) as error:
            raise self.failure(modules.blame(error) + _about_sets(error)) from None
        finally:
            sys.setprofile(profiler)
        try:
            action = as_action(answer)
            if not is_legal(view, action):
                raise TypeError(f"it chose {self._named(action)}, which is not legal here")
            if slot.address != IN_PYTHON:
                raise TypeError(
                    "it fails when compiled, though not in Python: look for an overflow"
                )
        except TypeError as error:
            where = returned[-1]
            raise self.failure(
                f"{modules.at_line(*where)}: {error}{modules.quoted(*where)}"
            ) from None
        return action

    def _ask(self, choice: Choice, view: Any, chair: Chair) -> Any:
        if not choice.batched:
            return choice.ask(view, chair)
        start = chair.memory - self._memory.ctypes.data + choice.memory_offset
        memory = self._memory[None, start : start + choice.part.memory.nbytes]
        return in_python.answer_together(
            choice,
            view._memory[None],
            chair.rng._memory.view(np.int64) if wants(choice.function, "rng") else None,
            memory if wants(choice.function, "memory") else None,
        )[0]

    def _named(self, action: int) -> str:
        try:
            return f"'{self.name(action)}'" if 0 <= action < 63 else str(action)
        except LookupError:
            return str(action)

    def decide(self) -> None:
        self.act(self.suggestion())

    def finish_hand(self) -> None:
        while self.deciding:
            self.decide()
        if self.game.referee:
            self.tally()

    def trace_command(self) -> str:
        where = {"trial": self.trial + 1, "rotation": self.rotation + 1}
        where["number"] = self.state.hands_played + 1
        again = " ".join(f"--{name} {number}" for name, number in where.items())
        return f"simkit trace {self.entry.arguments()} --seed {self.seed} {again}"

    def rules_failure(self, error: BaseException) -> SimkitError:
        endless = self.state.hands_played + 1 >= MOST_HANDS  # which is too far for a trace
        more = "" if endless else f"To see it again: {self.trace_command()}"
        return rules_failure(self.game, error, more)

    def failure(self, cause: str) -> StrategyError:
        return StrategyError(
            f"The strategy {self.choice().part.name} failed at the decision '{self.decision.name}'.\n"
            f"{cause}\n"
            f"{self._situation()}\n"
            f"To see it again: {self.trace_command()}"
        )

    def _situation(self) -> str:
        """The cards that the seat sees, the fields that its strategy reads, and its choices."""
        game, s = self.game, self.state
        game.observe(s)
        read = {name for each in reachable([self.choice().function]) for name in names_in(each)}
        lines = [f"Position: seat {s.seat} decides", *(f"  {line}" for line in cards_seen(game, s))]
        if fields := fields_seen(game, self.rules, s, read):
            lines.append(f"  from the view: {', '.join(fields)}")
        lines.append(f"Legal actions: {', '.join(self.legal_names())}")
        return "\n".join(lines)
