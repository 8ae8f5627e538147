"""One strategy's way of making one kind of decision under given rules, ready for the driver."""

import abc
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from simkit.engine.decision import Decision
from simkit.engine.game import Game
from simkit.engine.rules import BaseRules
from simkit.errors import InputError, SimkitError, StrategyError
from simkit.jit import Array
from simkit.jit.fingerprint import fingerprint, names_in
from simkit.jit.primitives import array_at, whole_number
from simkit.jit.source import codes
from simkit.loading import modules
from simkit.loading.inspection import attributes_read, constant_result, reachable
from simkit.loading.strategy import Part, wants
from simkit.play.adapter import Adapted, Call, adapted
from simkit.play.job import CONSTANT, IN_PYTHON, MOST_PARAMETERS, Slot

Prepared = np.ndarray[Any, Any]


class LocalTable(abc.ABC):
    """What `prepare` returns for a table of addresses, which mean nothing to another process.

    Each process builds its own on first use. Only the attributes of the subclass are pickled.
    """

    plays_with: Sequence["Choice"] = ()
    """The choices of any other strategy that the table's code calls."""

    @abc.abstractmethod
    def build(self) -> tuple[list[int], object]:
        """The addresses, and whatever must stay alive for as long as they are used."""

    @property
    def table(self) -> Prepared:
        if "_built" not in vars(self):
            addresses, owners = self.build()
            table = np.array(addresses, np.int64)
            table.flags.writeable = False
            vars(self).setdefault("_built", (table, owners))  # of two threads, the first wins
        return vars(self)["_built"][0]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_built"}


def prepared_table(game: Game, rules: BaseRules, part: Part) -> Prepared | LocalTable:
    assert part.prepare
    arguments = part.arguments(part.prepare) | (
        {"game": game} if wants(part.prepare, "game") else {}
    )
    before = fingerprint(part.functions)
    try:
        made = part.prepare(rules, **arguments)
        if isinstance(made, LocalTable):
            return made
        table = np.array(made, order="C", ndmin=1)
    except SimkitError:
        raise
    except Exception as error:
        raise StrategyError(
            f"{part.name} failed to prepare its table.\n{modules.blame(error)}"
        ) from None
    if fingerprint(part.functions) != before:
        raise InputError(
            f"{part.name}: prepare changes a global that a decision reads, and every set of rules"
            " would share it. Return the values from prepare, and take them as `table`."
        )
    if table.dtype.kind not in "biuf" or table.ndim > 8:
        raise InputError(
            f"{part.name}: prepare must return an array or lists of numbers, not {made!r:.60}."
        )
    if table.dtype.kind == "u":  # numba turns unsigned with signed into floats
        table = table.astype(np.int64)
    table.flags.writeable = False
    return table


@dataclass
class Choice:
    game: Game
    decision: Decision
    part: Part
    prepared: Prepared | LocalTable | None
    memory_offset: int

    @property
    def table(self) -> Prepared | None:
        return self.prepared.table if isinstance(self.prepared, LocalTable) else self.prepared

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value for name, value in vars(self).items() if name not in ("keywords", "adapted")
        }

    @property
    def function(self) -> Any:
        return self.part.functions[self.decision.name]

    @property
    def batched(self) -> bool:
        return self.decision.name in self.part.batched

    @property
    def constant(self) -> int | None:
        """Its action, if its function is only a `return` of one."""
        return constant_result(self.function)

    @functools.cached_property
    def attributes(self) -> set[str]:
        """Those that it or its helpers may read, as far as their code can be followed."""
        found = attributes_read(self.function) or set()
        for function in reachable([self.function]):
            constants = (each for code in codes(function.__code__) for each in code.co_consts)
            texts = {each for each in constants if isinstance(each, str)}  # as in views["total"]
            found = found | texts | set(names_in(function))
        return found

    @functools.cached_property
    def keywords(self) -> dict[str, Any]:
        """All that a call from Python passes, but for the seat's own `rng` and `memory`."""
        if self.table is None:
            return self.part.arguments(self.function)
        table = self.table if self.batched else self.table.view(Array)
        return self.part.arguments(self.function) | {"table": table}

    def fill(self, slot: Slot) -> None:
        """Put the choice in a slot, compiling it if need be. What cannot compile stays IN_PYTHON."""
        slot.address, slot.memory_offset = IN_PYTHON, self.memory_offset
        slot.memory_shape[: self.part.memory.ndim] = self.part.memory.shape
        if self.table is not None:
            slot.table = self.table.ctypes.data
            slot.table_shape[: self.table.ndim] = self.table.shape
        if self.batched:
            return
        if (action := self.constant) is not None:
            slot.address, slot.constant = CONSTANT, action
            return
        for _, row, index, value in self._numbers():
            getattr(slot, row)[index] = value
        if self.adapted and (code := self.adapted.code):
            slot.address = code.address

    @functools.cached_property
    def adapted(self) -> Adapted | None:
        """None for a batch function or a constant, which are never compiled."""
        is_plain = not self.batched and self.constant is None
        return adapted(self.part.loading, self.call()) if is_plain else None

    @property
    def view_class(self) -> Any:
        return self.decision.view_class(self.game.view)

    def _numbers(self) -> Iterator[tuple[str, str, int, float]]:
        """The parameters that go in the slot: each one's name, row and place there, and value."""
        for index, (name, value) in enumerate(self.part.arguments(self.function).items()):
            if isinstance(value, int | float) and index < MOST_PARAMETERS:
                yield name, "floats" if isinstance(value, float) else "ints", index, value

    def call(self) -> Call:
        numbers = {
            name: f"slot.{row}[{index}]" + (" != 0" if isinstance(value, bool) else "")
            for name, row, index, value in self._numbers()
        }
        arguments = self.part.arguments(self.function).items()
        given = [(n, value) for n, value in arguments if n in self.part.settings.keys() - numbers]
        table = None if self.table is None else (self.table.dtype, self.table.shape)
        memory = self.part.memory.dtype, self.part.memory.shape
        passed = tuple(numbers.items()), tuple(given), table, memory
        return Call(self.function, *passed, self.view_class, bool(self.part.shipped_as))

    def ask(self, view: Any, chair: Any = None) -> Any:
        """Call the function as plain Python. Only `rng` and `memory` need the seat's chair."""
        keywords = dict(self.keywords)
        if self._wants_rng:
            keywords["rng"] = chair.rng
        if self._wants_memory:
            address = chair.memory + self.memory_offset
            keywords["memory"] = array_at(self.part.memory, address, self.part.memory.shape)
        return self.function(view, **keywords)

    @functools.cached_property
    def _wants_rng(self) -> bool:
        return wants(self.function, "rng")

    @functools.cached_property
    def _wants_memory(self) -> bool:
        return wants(self.function, "memory")


def as_action(answer: object) -> int:
    """A Python function's answer, which must be a whole number and is never rounded."""
    try:
        return whole_number(answer)
    except TypeError:
        raise TypeError(f"it returned {answer!r:.60}, which is not an action") from None
