"""A kind of decision, and the names of its actions."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Self

from simkit import cards
from simkit.engine.state import BaseView

MOST_KINDS = 8
Actions = Literal["card", "number", "amount", "yes-no"] | Sequence[str] | Callable[[Any, int], str]


class Decision(int):
    """A kind of decision. It is its own number, from 0 to 7, so kernels can test `s.kind == PLAY`.

    `actions` says what an action is: a "card"; a "number" from a set; an "amount" from a range;
    "yes-no"; the place of a word in a list; or a function from the view and an action to its name.
    `says` is the trace's line, with {seat} and {action}; leave it out if the rules `say` their own.
    An `optional` decision is taken from `--actions` only if that names it, as in `bet=5`.
    `also` has a word for each action, from 0, that `--actions` takes whatever its name is just then.
    """

    name: str
    doc: str
    actions: Actions
    says: str
    optional: bool
    also: Sequence[str]

    def __new__(
        cls,
        number: int,
        name: str,
        doc: str,
        actions: Actions,
        says: str = "",
        optional: bool = False,
        also: Sequence[str] = (),
    ) -> Self:
        if isinstance(actions, str) and actions not in ("card", "number", "amount", "yes-no"):
            raise TypeError(
                'the actions are "card", "number", "amount", "yes-no" or a list of words,'
                f" not {actions!r}"
            )
        try:
            says.format(seat=0, action="")
        except (LookupError, ValueError):
            raise TypeError(f"only {{seat}} and {{action}} can be filled in: {says!r}") from None
        decision = super().__new__(cls, number)
        vars(decision).update(name=name, doc=doc, actions=actions, says=says, optional=optional)
        decision.also = also
        return decision

    def __getnewargs__(self) -> tuple[Any, ...]:
        return int(self), self.name, self.doc, self.actions

    def _as_compiled(self) -> int:
        return int(self)

    def action_name(self, view: BaseView, action: int) -> str:
        if callable(self.actions):
            return self.actions(view, action)
        if self.actions == "card":
            return cards.name(action)
        if self.actions == "yes-no":
            return self.name.replace("_", "-") if action else "no"
        return str(action) if isinstance(self.actions, str) else self.actions[action]
