"""A game of a run, played again a step at a time. It is how a failed strategy gets its line number."""

import contextlib
import io
import sys
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from simkit.engine.referee import MOST_HANDS
from simkit.engine.state import is_legal, say
from simkit.errors import SimkitError, StrategyError
from simkit.jit import FAILED
from simkit.jit.fingerprint import names_in
from simkit.jit.primitives import call
from simkit.jit.records import blank
from simkit.jit.wholes import Bits
from simkit.loading import modules
from simkit.loading.inspection import reachable
from simkit.loading.strategy import wants
from simkit.play import in_python
from simkit.play.blame import rules_failure
from simkit.play.choice import Choice, as_action
from simkit.play.driver import take_seats
from simkit.play.entry import Entry
from simkit.play.job import Chair, Slot
from simkit.play.lineup import Lineup
from simkit.replay.replay import Replay
from simkit.replay.view_text import cards_seen, fields_seen

_TOO_SLOW_FOR_PYTHON = 0.002
"""Seconds of machine code. Python would take a thousand times as long."""


def _about_sets(error: BaseException) -> str:
    """The likeliest reason to use an integer as a list is that sums have been done on a hand."""
    if not isinstance(error, TypeError | AttributeError) or "'int'" not in str(error):
        return ""
    return (
        "\nSums on cards give a plain number. Make it cards again with Card(...) or"
        "\nCards(...). To take cards out of a set, write `cards & ~others`."
        "\nA set of seats is a number too: `seats >> seat & 1` asks for one."
    )


class SeatedReplay(Replay):
    """A game of a run, in which the entry's strategies take the decisions that are not forced."""

    def __init__(self, entry: Entry, seed: int, trial: int = 0, rotation: int = 0) -> None:
        super().__init__(entry.game, entry.rules, seed, trial)
        self.entry, self.seed, self.trial, self.rotation = entry, seed, trial, rotation
        self.is_traced = False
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
        """What the deciding seat's strategy does here, or StrategyError.

        A user's function runs as Python too. Where its machine code differs, that is given up.
        """
        chair, choice, view = self._chair(), self.choice(), self.view()
        adapted = choice.adapted
        if not (adapted and adapted.code):
            return self._in_python(choice, view, chair)
        before, start = self.kept(), time.thread_time()
        action = call(adapted.code.address, view, chair, self._slot())
        is_slow = time.thread_time() - start > _TOO_SLOW_FOR_PYTHON
        if action != FAILED and is_legal(view, action) and (choice.part.shipped_as or is_slow):
            return action
        after = self.kept()
        self.restore(before)
        own = self._in_python(choice, view, chair)
        if (own, self.kept()) != (action, after):
            adapted.give_up(has_failed=action == FAILED)
        return own

    def _slot(self) -> Slot:
        side = (self.state.seat - self.rotation) % self.rules.sides
        return self.entry.players[side].slots.by_kind[self.state.kind]

    def kept(self) -> tuple[int, bytes]:
        """What a decision can change: the seat's random stream, and the memories."""
        return self._chair().rng.state, self._memory.tobytes()

    def restore(self, kept: tuple[int, bytes]) -> None:
        self._chair().rng.state, self._memory[:] = kept[0], np.frombuffer(kept[1], np.uint8)

    def _in_python(self, choice: Choice, view: Any, chair: Chair) -> int:
        returned: list[tuple[str, int]] = []

        def watch(frame: Any, event: str, value: object) -> None:
            if event == "return" and frame.f_code is choice.function.__code__:
                returned.append((frame.f_code.co_filename, frame.f_lineno))

        profiler = sys.getprofile()
        sys.setprofile(watch)
        try:
            with self._printing():
                answer = self._ask(choice, view, chair)
        except in_python.RowFailed as failure:
            raise self.failure(modules.blame(failure.__cause__ or failure)) from None
        except (Exception, SystemExit) as error:
            raise self.failure(modules.blame(error) + _about_sets(error)) from None
        finally:
            sys.setprofile(profiler)
        try:
            if isinstance(answer, str):
                raise TypeError(self._about_text(answer))
            action = as_action(answer)
            if not is_legal(view, action):
                raise TypeError(self._illegal(answer, view))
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

    @contextlib.contextmanager
    def _printing(self) -> Iterator[None]:
        """In a trace, what a strategy prints goes into the story, before its decision."""
        printed = io.StringIO()
        try:
            with (
                contextlib.redirect_stdout(printed) if self.is_traced else contextlib.nullcontext()
            ):
                yield
        finally:
            for line in printed.getvalue().splitlines():
                say(self.state, "print", f"  seat {self.state.seat} prints: {line}", printed=line)

    def _about_text(self, answer: str) -> str:
        meant = self.find(answer)
        number = "" if meant is None else f". That one is {meant:d}"
        return f"it returned the text {answer!r:.60}, and an action is a number{number}"

    def _illegal(self, answer: Any, view: Any) -> str:
        if isinstance(answer, Bits):
            return f"it returned the set {answer!r:.60}, and an action is one member of a set"
        action = as_action(answer)
        try:
            named = f"'{self.name(action)}'" if 0 <= action < 63 else str(action)
        except LookupError:
            named = str(action)
        return f"it chose {named}, which is not legal here: {self.decision.why_not(view, action)}"

    def decide(self) -> None:
        told = len(self.events)
        action = self.suggestion()
        if (
            len(self.events) > told and not self.decision.says
        ):  # the rules may tell of it much later
            say(self.state, "print", f"  seat {self.state.seat} chooses {self.name(action)}")
        self.act(action)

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
        if fields := fields_seen(game, s, read):
            lines.append(f"  from the view: {', '.join(fields)}")
        lines.append(f"Legal actions: {', '.join(self.legal_names())}")
        return "\n".join(lines)
