"""An entry: one game under one set of rules, with a strategy under study and its opponents."""

import functools
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, Protocol

import numpy as np

from simkit._numbers import written
from simkit.engine.choice import Choice, LocalTable, Table, prepared_table
from simkit.engine.game import MOST_KINDS, Game
from simkit.engine.job import IN_PYTHON, Seating, Slot
from simkit.engine.rules import BaseRules
from simkit.engine.strategy import Part, Strategy, wants
from simkit.engine.sums import Played
from simkit.errors import InputError
from simkit.jit import Record, array
from simkit.jit.records import blank


class _Slots(Record):
    by_kind: Sequence[Slot] = array(MOST_KINDS)


class Player:
    """A strategy made ready for some rules: its tables prepared, and its functions in slots."""

    def __init__(self, game: Game, rules: BaseRules, strategy: Strategy) -> None:
        self.strategy, self.choices, self.memory = strategy, {}, b""
        tables: dict[int, Table | LocalTable] = {}
        offsets: dict[int, int] = {}
        for decision in game.decisions:
            part = strategy.part_for(decision.name)
            takes_table = wants(part.functions[decision.name], "table")
            if takes_table and id(part) not in tables:
                tables[id(part)] = prepared_table(game, rules, part)
            if id(part) not in offsets:
                offsets[id(part)] = len(self.memory)
                self.memory += part.memory.tobytes()
            table = tables[id(part)] if takes_table else None
            self.choices[int(decision)] = Choice(game, decision, part, table, offsets[id(part)])

    @functools.cached_property
    def slots(self) -> _Slots:
        slots = _Slots()
        for kind, choice in self.choices.items():
            choice.fill(slots.by_kind[kind])
        return slots

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "slots"}


@dataclass(eq=False)
class Entry:
    game: Game
    rules: BaseRules
    strategy: Strategy
    against: Sequence[Strategy] = ()
    """The other sides, from the left, repeated as often as needed. None: all play `strategy`."""
    label: str = ""
    varied: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        others = self.rules.sides - 1
        if len(self.against) > others:
            room = (
                f"there {'is' if others == 1 else 'are'} only {others}"
                if others
                else "there is none"
            )
            what = "seat" if self.rules.sides == self.rules.seats else "side"
            raise InputError(
                f"--against names {len(self.against)} other {what}{'s' * (len(self.against) > 1)},"
                f" but under these rules of {self.game.name} {room}."
            )

    @functools.cached_property
    def alike(self) -> bool:
        return all(other.plays_like(self.strategy, self.game) for other in self.against)

    def plays_like(self, other: "Entry") -> bool:
        def by_side(entry: Entry) -> list[Strategy]:
            return [player.strategy for player in entry.players]

        pairs = zip(by_side(self), by_side(other), strict=False)
        return self.rules == other.rules and all(a.plays_like(b, self.game) for a, b in pairs)

    @functools.cached_property
    def players(self) -> list[Player]:
        """By side, from the one under study."""
        own, *others = (Player(self.game, self.rules, s) for s in [self.strategy, *self.against])
        return [own, *((others or [own]) * self.rules.sides)][: self.rules.sides]

    @property
    def parts(self) -> list[Part]:
        return [part for strategy in [self.strategy, *self.against] for part in strategy.parts]

    def changed_rules(self) -> dict[str, Any]:
        """The rules that must be given to get these ones. A default can depend on other rules."""
        usual, settings = self.game.rules.of().settings(), self.rules.settings()
        changed = {name: value for name, value in settings.items() if value != usual[name]}
        implied = self.game.rules.of(changed).settings()
        return changed | {name: value for name, value in settings.items() if value != implied[name]}

    def arguments(self) -> str:
        """The words of a command that set this entry up."""
        words = [self.game.origin, "-s", self.strategy.spec]
        words += [word for other in self.against for word in ("--against", other.spec)]
        for name, value in self.changed_rules().items():
            words += ["-r", f"{name}={written(value)}"]
        return shlex.join(words)


class TableLoop(Protocol):
    """A game's own quick way to play one entry. It gives the same sums as the driver."""

    few_rows: bool
    """Whether what it plays comes with a `row_of`, and so takes little room."""

    def play(self, seed: int, trials: range) -> Played | None:
        """None if a strategy failed."""


class Lineup:
    """An entry as the driver takes it. It owns all the memory that its addresses point to."""

    def __init__(
        self, entry: Entry, rotates: bool, turn: "Lock | None" = None, compile_now: bool = True
    ) -> None:
        self.turn = turn or Lock()
        """Held while users' Python runs, which need not be safe for threads."""
        self.entry, self.seating = entry, Seating()
        self.new_state = entry.game.new_state(entry.rules)
        if entry.game.open_books:
            entry.game.open_books(self.new_state, entry)
        self.table_loop: TableLoop | None = None
        """What plays in the driver's place, if anything."""
        self.in_python: list[Choice] = []
        size = max(len(player.memory) for player in entry.players)
        self._memories = blank(size * len(entry.players)).reshape(len(entry.players), size)
        self._slots = [_Slots() for _ in entry.players] if compile_now else []
        self.seating.rotates, self.seating.memory_size = rotates, size
        self.seating.rotations = entry.rules.sides if rotates else 1
        for side, player in enumerate(entry.players):
            self._memories[side, : len(player.memory)] = np.frombuffer(player.memory, np.uint8)
            self.seating.memories[side] = self._memories[side].ctypes.data
            if compile_now:
                self.seating.slots[side] = self._queued(player, self._slots[side])._address

    def _queued(self, player: Player, slots: _Slots) -> _Slots:
        """A copy of a player's slots, in which each that Python answers has the number of a queue."""
        slots._memory[:] = player.slots._memory
        for kind, choice in player.choices.items():
            if slots.by_kind[kind].address == IN_PYTHON:
                if not any(choice is queued for queued in self.in_python):
                    self.in_python.append(choice)
                slots.by_kind[kind].constant = [id(c) for c in self.in_python].index(id(choice))
        return slots
