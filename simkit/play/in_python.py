"""Answering queues of tables in Python: batch functions at one go, plain functions one by one."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from simkit.chance import Rng
from simkit.jit import FAILED
from simkit.loading.strategy import wants
from simkit.play.choice import Choice, as_action
from simkit.play.job import Chair

Numbers = np.ndarray[Any, Any]
_U = np.uint64


class BatchRng:
    """The streams of a batch's rows. Each call draws once for each row, or for those `where` picks.

    A row that makes the same draws as the one-view form of a strategy gets the same numbers.
    """

    def __init__(self, states: Numbers) -> None:
        self._states = states.view(_U)

    def _words(self, rows: Numbers) -> Numbers:
        self._states[rows] += _U(0x9E3779B97F4A7C15)
        word = self._states[rows]
        word = (word ^ word >> _U(30)) * _U(0xBF58476D1CE4E5B9)
        word = (word ^ word >> _U(27)) * _U(0x94D049BB133111EB)
        return word ^ word >> _U(31)

    def _rows(self, where: ArrayLike) -> Numbers:
        return np.flatnonzero(np.broadcast_to(where, self._states.shape))

    def random(self, where: ArrayLike = True) -> Numbers:
        """A number from 0 up to 1 for each row."""
        drawn, rows = np.zeros(len(self._states)), self._rows(where)
        drawn[rows] = (self._words(rows) >> _U(11)) * 2.0**-53
        return drawn

    def below(self, n: ArrayLike, where: ArrayLike = True) -> Numbers:
        """A whole number from 0 to n - 1 for each row. `n` can differ by row."""
        drawn, rows = np.zeros(len(self._states), np.int64), self._rows(where)
        limits = np.broadcast_to(n, drawn.shape)[rows].astype(np.int64, casting="safe")
        if ((limits < 1) | (limits >= 2**32)).any():
            raise ValueError("rng.below(n) needs n from 1 to 4,294,967,295")
        limits, before = limits.astype(_U), self._states[rows]
        word, half = self._words(rows), _U(32)
        drawn[rows] = ((word >> half) * limits + ((word & _U(0xFFFFFFFF)) * limits >> half)) >> half
        for doubtful in np.flatnonzero(word * limits < limits):  # the word may have to be rejected
            one = Rng(before[doubtful : doubtful + 1].view(np.uint8))
            drawn[rows[doubtful]] = one.below(int(limits[doubtful]))
            self._states[rows[doubtful]] = before[doubtful]
        return drawn

    def pick(self, choices: ArrayLike, where: ArrayLike = True) -> Numbers:
        """One member of each row's set, such as `views.legal`."""
        sets = np.broadcast_to(choices, self._states.shape)
        counts = (sets[:, None] >> np.arange(63) & 1).cumsum(axis=1)
        return (counts > self.below(counts[:, -1], where)[:, None]).argmax(axis=1)


class RowFailed(Exception):
    """A Python function failed on this row of its queue, for the reason in `__cause__`."""

    def __init__(self, row: int) -> None:
        self.row = row


def answer_one_by_one(choice: Choice, views: Numbers, chairs: Numbers) -> list[int]:
    """`views` holds a row of bytes for each table, and `chairs` the record of its deciding seat."""
    view_type, answers = choice.view_class, []
    needs_chair = wants(choice.function, "rng") or wants(choice.function, "memory")
    chair_rows = chairs.view(np.uint8).reshape(len(views), -1) if needs_chair else None
    chair, function, keywords = Chair(), choice.function, choice.keywords
    try:
        for row, view in enumerate(views):
            if chair_rows is None:
                answer = function(view_type(view), **keywords)
            else:
                chair._memory[:] = chair_rows[row]
                answer = choice.ask(view_type(view), chair)
                chair_rows[row] = chair._memory
            action = answer if type(answer) is int else as_action(answer)
            answers.append(action if FAILED < action < -FAILED else FAILED)
    except (Exception, SystemExit) as error:
        raise RowFailed(len(answers)) from error
    return answers


def answer_together(
    choice: Choice, views: Numbers, states: Numbers | None, memory: Numbers | None
) -> Numbers:
    """`states` and `memory` hold each row's stream and memory, if the function wants them."""
    keywords = dict(choice.keywords)
    if states is not None:
        keywords["rng"] = BatchRng(states)
    if memory is not None:
        keywords["memory"] = memory.view(choice.part.memory.dtype).reshape(
            -1, *choice.part.memory.shape
        )
    try:
        records = views.reshape(-1).view(choice.game.view._dtype).view(Views)
        answers = np.asarray(choice.function(records, **keywords))
        if answers.dtype.kind not in "biu":
            raise TypeError(
                f"it returned an array of {answers.dtype}, and actions are whole numbers"
            )
        if answers.shape != (len(views),):
            raise ValueError(f"it returned the shape {answers.shape} for {len(views)} views")
    except (Exception, SystemExit) as error:
        raise RowFailed(0) from error
    return answers


class Views(np.ndarray[Any, Any]):
    """A structured array of views, whose fields are also attributes: `views.total`."""

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, str) and index not in (self.dtype.names or ()):
            from simkit._names import unknown

            raise ValueError(unknown("view field", index, self.dtype.names or ()))
        item = super().__getitem__(index)
        if not isinstance(item, Views) or item.dtype.names:
            return item
        # A small integer would wrap round, as in `only(views.plays)`.
        return np.asarray(item, np.int64 if item.dtype == np.int8 else None)

    def __getattribute__(self, name: str) -> Any:
        # A game's field wins over NumPy's attribute of the same name, such as `size` or `round`.
        if name in (np.ndarray.__getattribute__(self, "dtype").fields or ()):
            return self[name]
        return np.ndarray.__getattribute__(self, name)
