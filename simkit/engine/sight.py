"""Who sees which cards, as a game declares it, and all that follows from that.

The view gains `visible` and `concealed`, which have each place's cards that the seat can see, and the
number that it cannot. So the view alone is enough to deal the unseen cards afresh.
"""

import inspect
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from simkit._names import listed, unknown
from simkit.cards import NO_CARD, count, members
from simkit.cards._types import Card, Cards
from simkit.chance import cards_left, draw, put_back, restock, undealt
from simkit.engine._access import accessors, extended
from simkit.engine.counting import Count
from simkit.engine.state import EVERYONE, MOST_SEATS, NOBODY, BaseState, BaseView
from simkit.jit import Array, Bytes, Ints, Record, array, copy, field, inline, kernel, scratch_ints
from simkit.jit.records import Field

OWNER = "owner"
"""Of an array by seat: each seat sees its own cards."""
SeenBy = int | str | Callable[..., int]
_CARD_NUMBERS = 64
_ALL = -1


class Place(NamedTuple):
    """Some cards, as a set or in order, and the set of seats that may see them."""

    name: str
    cards: int | Sequence[int]
    seen_by: int


def _holds_sets(declared: Field) -> bool | None:
    """Whether a field holds sets of cards, or else single ones. None if it holds neither."""
    for kind in (Card, Cards):
        if isinstance(declared.meaning, type) and issubclass(declared.meaning, kind):
            return kind is Cards
    return None


class _Holder:
    """A field that holds cards, taken as rows and columns. One with no card is 0 or NO_CARD."""

    def __init__(self, declared: Field, seen_by: SeenBy, in_view: bool) -> None:
        self.field, self.name, self.in_view = declared, declared.name, in_view
        self.sets = _holds_sets(declared)
        if self.sets is None or len(declared.shape) > 2:
            raise TypeError(
                f"the place '{self.name}' must be declared as Card or Cards, or as a Sequence of"
                " either with one or two dimensions"
            )
        if in_view and seen_by != EVERYONE:
            raise TypeError(
                f"the place '{self.name}' is in the view, where every seat sees it. Declare it in"
                " the state, or give it as EVERYONE"
            )
        self.rows, self.columns = (*declared.shape, 1, 1)[:2]
        self.get, self.put = accessors(self.name, len(declared.shape))
        self.sees = _seeing(declared, seen_by)

    def places(self, s: Any) -> Iterator[Place]:
        """A set that is seen in part is several places."""
        for row, column in itertools.product(range(self.rows), range(self.columns)):
            index = [row, column][: len(self.field.shape)]
            name, held = f"{self.name}{index or ''}", self.get(s, row, column)
            if held <= 0:
                continue
            seen = [self.sees(s, seat, row, column) for seat in range(s.players)]
            by_seats: dict[int, list[int]] = {}
            for card in reversed(members(held)) if self.sets else [held]:
                seats = sum(1 << seat for seat, mask in enumerate(seen) if mask >> card & 1)
                by_seats.setdefault(seats, []).append(card)
            yield from (Place(name, by_seats[seats], seats) for seats in sorted(by_seats))

    def showing(self, before: Callable[[Any], None]) -> Callable[[Any], None]:
        """A kernel that fills in this place's part of `visible` and `concealed`."""
        get, put, sees = self.get, self.put, self.sees
        rows, columns, sets = self.rows, self.columns, self.sets

        @inline
        def show(s: Any) -> None:
            before(s)
            for row in range(rows):
                for column in range(columns):
                    held = get(s, row, column)
                    seen = sees(s, s.seat, row, column) if held > 0 else _ALL
                    if sets:
                        put(s.visible, row, column, held & seen)
                        put(s.concealed, row, column, count(held & ~seen))
                    else:
                        unseen = held > 0 and not seen >> held & 1
                        put(s.visible, row, column, NO_CARD if unseen else held)
                        put(s.concealed, row, column, int(unseen))

        return before if self.in_view else show

    def ruling_out(self, before: Callable[[Any, Array], None]) -> Callable[[Any, Array], None]:
        """A kernel that takes the cards seen here from the counts, by card, of those unseen."""
        get, rows, columns, sets = self.get, self.rows, self.columns, self.sets
        source = _itself if self.in_view else _visible

        @kernel
        def rule_out(s: Any, unseen: Array) -> None:
            before(s, unseen)
            for row in range(rows):
                for column in range(columns):
                    held = max(get(source(s), row, column), 0)
                    for card in Cards(held if sets or not held else 1 << held):
                        unseen[card] -= 1

        return rule_out

    def filling(self, before: Callable[[Any], None]) -> Callable[[Any], None]:
        """A kernel that puts back the cards seen here, and draws the others from the pack."""
        get, put, rows, columns, sets = self.get, self.put, self.rows, self.columns, self.sets

        @kernel
        def fill(s: Any) -> None:
            before(s)
            for row in range(rows):
                for column in range(columns):
                    held = get(s.visible, row, column)
                    for _ in range(get(s.concealed, row, column)):
                        if not cards_left(s.pack):
                            raise ValueError("a card is in two places: see `simkit check`")
                        card = int(draw(s.pack))
                        held = held | 1 << card if sets else card
                    put(s, row, column, held)

        return before if self.in_view else fill


def _seeing(declared: Field, seen_by: SeenBy) -> Callable[[Any, int, int, int], int]:
    """A kernel of a state, a seat, a row and a column: the set of cards that it would see there."""
    dimensions = len(declared.shape)
    if isinstance(seen_by, int):
        return inline(lambda s, seat, row, column: _ALL if seen_by >> seat & 1 else 0)
    if seen_by == OWNER:
        if not dimensions:
            raise TypeError(f"the place '{declared.name}' has no OWNER: it is not an array by seat")
        return inline(lambda s, seat, row, column: _ALL if row == seat else 0)
    if not callable(seen_by):
        raise TypeError(
            f"the place '{declared.name}' is seen by EVERYONE, NOBODY, its OWNER or as a function"
            f" says, not {seen_by!r}"
        )
    try:
        inspect.signature(seen_by).bind(*range(2 + dimensions))
    except TypeError:
        takes = ", ".join(["s", "seat", "row", "column"][: 2 + dimensions])
        raise TypeError(f"the function for the place '{declared.name}' takes ({takes})") from None
    by_dimensions = (
        lambda s, seat, row, column: _as_set(seen_by(s, seat)),
        lambda s, seat, row, column: _as_set(seen_by(s, seat, row)),
        lambda s, seat, row, column: _as_set(seen_by(s, seat, row, column)),
    )
    return inline(by_dimensions[dimensions])


@inline
def _as_set(answer: int) -> int:
    """True is every card. No card has the number 0, so no set of cards is 1."""
    return _ALL if int(answer) == 1 else int(answer)


@inline
def _itself(s: Any) -> Any:
    return s


@inline
def _visible(s: Any) -> Any:
    return s.visible


@inline
def _show_table(s: Any) -> None:
    copy(s.visible.scores, s.scores)
    s.visible.length, s.concealed.pack = s.length, cards_left(s.pack)


@inline
def _fill_table(s: Any) -> None:
    copy(s.scores, s.visible.scores)
    s.length = s.visible.length


@inline
def _whole_pack(s: Any, unseen: Array) -> None:
    for card in range(_CARD_NUMBERS):
        unseen[card] = s.visible.full_pack[card]


class _Visible(Record):
    scores: Ints = array(MOST_SEATS, "by seat: its score so far in this hand")
    length: int = field("the game's length so far, if it is not counted in hands")
    full_pack: Bytes = array(_CARD_NUMBERS, "by card: how many of it the game has")


class _Concealed(Record):
    pack: int = field("the cards left in the pack")


class Sight:
    """`declared` says, for each field in which cards lie, who sees them. The rest are in the pack."""

    def __init__(
        self, view: type[BaseView], state: type[BaseState], declared: Mapping[str, SeenBy]
    ) -> None:
        own = {
            n: f for n, f in state._fields.items() if n not in BaseState._fields and n != "rules"
        }
        for name in declared.keys() - own.keys():
            raise TypeError(unknown("field", name, own))
        self._holders = [_Holder(own[n], who, n in view._fields) for n, who in declared.items()]
        self._unknown = [
            name
            for name, each in own.items()
            if name not in view._fields and name not in declared and not isinstance(each, Count)
        ]

    def view_fields(self) -> dict[str, tuple[Any, Field]]:
        """Those that the view gains."""
        cards, numbers = {}, {}
        for holder in (holder for holder in self._holders if not holder.in_view):
            each, kind = holder.field, Cards if holder.sets else Card
            seen = Field("the cards there that this seat sees", each.shape)
            unseen = Field("how many cards there it does not see", each.shape)
            cards[each.name] = Sequence[kind] if each.shape else kind, seen  # type: ignore[valid-type]
            numbers[each.name] = Ints if each.shape else int, unseen
        return {
            "visible": (extended([_Visible], cards), field("what this seat sees of the table")),
            "concealed": (extended([_Concealed], numbers), field("counts of what it does not")),
        }

    def places(self, s: Any) -> list[Place]:
        found = [place for holder in self._holders for place in holder.places(s)]
        return [*found, Place("pack", undealt(s.pack), NOBODY)]

    def observing(self, observe: Callable[[Any], None]) -> Callable[[Any], None]:
        show: Callable[[Any], None] = _show_table
        for holder in self._holders:
            show = holder.showing(show)

        @kernel
        def observe_places(s: Any) -> None:
            show(s)
            observe(s)

        return observe_places

    def obstacle(self) -> str:
        """Why `imagine` cannot be derived. It is empty if it can."""
        if not self._unknown:
            return ""
        names = listed(f"`{name}`" for name in self._unknown)
        return (
            f"its state has {names}, which no seat could work out. Declare what every seat knows in"
            " the view, and name the fields that hold cards in `places`; or else write `imagine`"
        )

    def imagining(self) -> Callable[[Any], None]:
        rule_out: Callable[[Any, Array], None] = _whole_pack
        fill: Callable[[Any], None] = _fill_table
        for holder in self._holders:
            rule_out, fill = holder.ruling_out(rule_out), holder.filling(fill)

        @kernel
        def imagine(s: Any) -> None:
            unseen = scratch_ints(_CARD_NUMBERS)
            rule_out(s, unseen)
            restock(s.pack, 0)
            for card in range(_CARD_NUMBERS):
                for _ in range(unseen[card]):
                    put_back(s.pack, card)
            fill(s)
            while cards_left(s.pack) > s.concealed.pack:  # cards that have left the game unseen
                draw(s.pack)

        return imagine
