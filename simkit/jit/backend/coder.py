"""Writing one function's instructions: constants, tables, casts, and the checks that end in failure."""

import enum
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, typeof, types

from simkit.jit import faults
from simkit.jit.backend import layout
from simkit.jit.backend.kinds import (
    BOOL,
    BYTE,
    FLAG,
    FLOAT,
    INT,
    UNKNOWN,
    WORD,
    Compound,
    DeadEnd,
    ListType,
    Maybe,
    OneOf,
    Unsupported,
    Value,
    WholeType,
    identity_of,
    in_words,
    is_narrow,
    is_number,
    parts_of,
    unified,
    within,
)
from simkit.jit.fingerprint import as_compiled, is_users, own_methods
from simkit.jit.marks import EXACT
from simkit.jit.records import Record
from simkit.jit.wholes import Whole

RAISES: Any = object()
"""In a table: there is no result, because Python raises."""
STATUS = ir.IntType(32)
_SHORT_TUPLE = 8
_EXACT_FLOATS = 2**53
Place = tuple[str, int]
_numbers: dict[Place, int] = {}


class Coder:
    """To numba it is the library being built, which others are added to."""

    def __init__(self, translator: Any, context: Any, builder: Any, checks: int) -> None:
        self.translator, self.context, self.builder = translator, context, builder
        self.checks, self.exact = checks, checks == EXACT
        self.file = ""
        self.place: Place = ("", 0)
        """The file and the line being translated."""
        self.line = 0
        """The number of that place in `places`, if it is a user's."""
        self.places: dict[int, Place] = {}
        self.site: tuple[Any, ...] = ()
        """What is being translated: the function with its types, and the statement."""
        self.slips: list[tuple[str, int, str]] = []
        self.takes_notes = True
        """Whether to look for slips. They are not the user's in a kernel that is written in place."""
        self.makes_lists = False
        self.held: list[tuple[Any, Any]] = []
        """The type and the cell of each array that must be let go when the function returns."""
        self.overflows: list[Any] | None = None
        """Where an operation puts its flags of overflow, if they need not fail at once."""
        self.libraries: list[Any] = []
        self._exits: dict[int, Any] = {}

    def at_line(self, line: int | None) -> None:
        if line and line != self.place[1]:
            self.place = self.file, line
            if is_users(self.file):
                self.line = _numbers.setdefault(self.place, len(_numbers) + 1)
                self.places[self.line] = self.place

    def add_linking_library(self, library: Any) -> None:
        self.libraries.append(library)

    def call(self, callee: Value, given: Sequence[Value], keywords: dict[str, Value]) -> Value:
        raise NotImplementedError

    def operation(self, function: Any, *given: Value) -> Value:
        raise NotImplementedError

    def item(self, whole: Value, index: Value) -> Value:
        raise NotImplementedError

    def as_list(self, value: Value, kind: ListType) -> Value:
        raise NotImplementedError

    def run(self, function: Callable[..., Any], *given: Value, **keywords: Value) -> Value:
        return self.call(self.constant(function), given, keywords)

    def truth(self, value: Value) -> Value:
        return self.run(bool, value)

    # ---- Failure.

    def status(self, fault: int = faults.RAISED) -> Any:
        return STATUS(faults.status_of(fault, self.line if self.exact else 0))

    def require(self, holds: Any, fault: int = faults.RAISED) -> None:
        builder, status = self.builder, self.status(fault)
        if status.constant not in self._exits:
            self._exits[status.constant] = builder.append_basic_block()
            ir.IRBuilder(self._exits[status.constant]).ret(status)
        onward = builder.append_basic_block()
        builder.cbranch(holds, onward, self._exits[status.constant]).set_weights([2000, 1])
        builder.position_at_end(onward)

    def require_within(self, word: Any, low: int, high: int, fault: int) -> None:
        from_low = self.builder.sub(word, WORD(low))
        self.require(self.builder.icmp_unsigned("<=", from_low, WORD(high - low)), fault)

    def hold(self, *values: Value, borrowed: bool = False) -> None:
        """Keep arrays that NumPy made alive, until this place in the code gives others."""
        counted = [v for v in values if self.context.enable_nrt and is_counted(v.kind)]
        for value in counted if borrowed else ():
            self.context.nrt.incref(self.builder, value.kind, value.code)
        for value in counted:
            cell = self.cell(self.blank(value.kind), at_entry=True)
            self.context.nrt.decref(self.builder, value.kind, self.builder.load(cell))
            self.builder.store(value.code, cell)
            self.held.append((value.kind, cell))

    def owned(self, kind: Any, code: Any) -> Value:
        """What a call has given."""
        value = self.value(kind, code)
        self.hold(value)
        return value

    def cell(self, first: Any, at_entry: bool = False) -> Any:
        with self.builder.goto_entry_block():
            cell = self.builder.alloca(first.type)
            if at_entry:
                self.builder.store(first, cell)
        if not at_entry:
            self.builder.store(first, cell)
        return cell

    # ---- Constants.

    def constant(self, constant: Any) -> Value:
        constant = as_compiled(constant)
        if constant is None:
            return Value(types.none, self.context.get_dummy_value(), None)
        if isinstance(constant, bool | np.bool_):
            return Value(types.BooleanLiteral(bool(constant)), FLAG(bool(constant)), bool(constant))
        if isinstance(constant, int):
            if not -(2**63) <= constant < 2**63:
                raise Unsupported(f"{constant:#x} needs more than 64 bits. Use smaller numbers.")
            number = int(constant)
            if isinstance(constant, Whole):
                return self.whole(type(constant), WORD(number))._replace(known=constant)
            known = constant if isinstance(constant, enum.Enum) else number
            return Value(types.IntegerLiteral(number), WORD(number), known)
        if isinstance(constant, float | np.integer | np.floating):
            kind = typeof(constant)
            return Value(kind, self.context.get_constant(kind, constant), constant)
        if isinstance(constant, np.ndarray) and constant.dtype.kind in "biuf" and constant.ndim:
            return layout.constant_array(self, constant)
        if _is_short_tuple(constant):
            cls = type(constant) if hasattr(constant, "_fields") else None
            return self.tuple_of([self.constant(item) for item in constant], cls)
        if isinstance(constant, type) and issubclass(constant, Record):
            return Value(layout.RecordClassType(constant), self.context.get_dummy_value(), constant)
        return Value(OneOf([constant]), WORD(0), constant)

    def value(self, kind: Any, code: Any, origin: str = "") -> Value:
        """A value of a type, which is a constant if the type has only one."""
        if kind == types.none:
            return self.constant(None)
        if isinstance(kind, OneOf) and len(kind.values) == 1:
            return Value(kind, WORD(0), kind.values[0], origin=origin)
        if isinstance(kind, types.IntegerLiteral | types.BooleanLiteral):
            return self.constant(kind.literal_value)
        return Value(kind, code, origin=origin)

    def blank(self, kind: Any) -> Any:
        return self.context.get_value_type(kind)(None)

    def table(self, place: Any, results: Sequence[Any]) -> Value:
        """The constant at a place in a list of them."""
        results = [as_compiled(result) for result in results]
        if any(result is RAISES for result in results):
            if all(result is RAISES for result in results):
                raise DeadEnd
            self.require(self.table(place, [result is not RAISES for result in results]).code)
            return self.table(place, _filled(results, RAISES))
        first, builder = results[0], self.builder
        if all(r is first or type(r) is type(first) is int and r == first for r in results):
            return self.constant(first)
        if any(result is None for result in results):
            some = self.table(place, [result is not None for result in results])
            return self.maybe(self.table(place, _filled(results, None)), some.code)
        if all(isinstance(result, bool | np.bool_) for result in results):
            if sum(results) in (1, len(results) - 1):
                odd = sum(results) == 1
                sign = "==" if odd else "!="
                return Value(BOOL, builder.icmp_signed(sign, place, WORD(results.index(odd))))
            return Value(BOOL, builder.trunc(self._look_up(place, results, np.int8), FLAG))
        if all(isinstance(result, int | float | np.number) for result in results):
            return self._numbers(place, results)
        if _is_short_tuple(first) and all(_same_shape(first, result) for result in results):
            columns = [self.table(place, column) for column in zip(*results, strict=True)]
            return self.tuple_of(columns, type(first) if hasattr(first, "_fields") else None)
        if all(isinstance(result, np.ndarray) for result in results):
            return self.one_of(place, [self.constant(result) for result in results])
        distinct = {identity_of(result): result for result in results}
        places = {identity: number for number, identity in enumerate(distinct)}
        numbers = self.table(place, [places[identity_of(result)] for result in results])
        return self.value(OneOf(list(distinct.values())), numbers.code)

    def _numbers(self, place: Any, results: Sequence[Any]) -> Value:
        kind = unified([self.constant(result).kind for result in results])
        if isinstance(kind, types.Float):
            return Value(FLOAT, self._look_up(place, results, np.float64))
        numbers = [int(result) for result in results]
        in_order = numbers == list(range(len(numbers)))
        word = place if in_order else self._look_up(place, numbers, np.int64)
        if isinstance(kind, WholeType):
            real = self.table(place, [isinstance(r, Whole) for r in results]).code
            return self.whole(kind.cls, word, real=real if kind.doubtful else None)
        return (
            Value(kind, self.cast(Value(INT, word), kind)) if is_narrow(kind) else Value(INT, word)
        )

    def _look_up(self, place: Any, numbers: Sequence[Any], dtype: Any) -> Any:
        data = layout.table_data(self, np.array(numbers, dtype))
        element = self.context.get_data_type(from_dtype(np.dtype(dtype)))
        row = self.builder.bitcast(data, element.as_pointer())
        return self.builder.load(self.builder.gep(row, [place], True))

    def one_of(self, place: Any, options: Sequence[Value]) -> Value:
        found = options[-1]
        for number, option in enumerate(options[:-1]):
            found = self.choose(self.builder.icmp_signed("==", place, WORD(number)), option, found)
        return found

    def choose(self, flag: Any, if_true: Value, if_false: Value) -> Value:
        """One of two values, with no branch."""
        kind = unified([if_true.kind, if_false.kind])
        if kind is None:
            both = f"{in_words(if_true.kind)} and {in_words(if_false.kind)}"
            raise Unsupported(f"it mixes {both}. Keep to one type.")
        codes = self.cast(if_true, kind), self.cast(if_false, kind)
        return self.value(kind, self.builder.select(flag, *codes))

    # ---- Values with parts.

    def packed(self, kind: Any, codes: Sequence[Any]) -> Any:
        whole = self.blank(kind)
        for place, code in enumerate(codes):
            whole = self.builder.insert_value(whole, code, place)
        return whole

    def tuple_of(self, items: Sequence[Value], cls: Any = None) -> Value:
        """`cls` is a NamedTuple's class, or one from `compounds`."""
        kinds = [types.unliteral(item.kind) for item in items]
        is_tuple = cls is None or issubclass(cls, tuple)
        if cls and is_tuple and (special := _special_method(cls)):
            raise Unsupported(f"{cls.__name__} has its own {special}. Use a function, or a key=.")
        kind = types.BaseTuple.from_types(kinds, cls) if is_tuple else Compound(cls, kinds)
        known = [item.known for item in items]
        is_known = is_tuple and not any(item is UNKNOWN for item in known)
        constant = (cls._make(known) if cls else tuple(known)) if is_known else UNKNOWN
        return Value(kind, self.packed(kind, [item.code for item in items]), constant, tuple(items))

    def parts(self, whole: Value) -> tuple[Value, ...]:
        if whole.parts is not None:
            return whole.parts
        return tuple(
            self.value(kind, self.builder.extract_value(whole.code, place))
            for place, kind in enumerate(parts_of(whole.kind))
        )

    def maybe(self, value: Value, is_some: Any) -> Value:
        kind = Maybe(types.unliteral(value.kind))
        return Value(kind, self.packed(kind, [value.code, is_some]))

    def some(self, value: Value) -> Value:
        """A value that must not be None here."""
        if value.kind == types.none:
            raise DeadEnd
        if not isinstance(value.kind, Maybe):
            return value
        inner, is_some = self.parts(value)
        self.require(is_some.code)
        return inner

    def whole(self, cls: Any, word: Any, extras: Sequence[Any] = (), real: Any = None) -> Value:
        """`real` is a flag that says whether it is of that class, if that is in doubt."""
        kind = WholeType(cls, real is not None)
        words = [word, *(extras or map(WORD, cls._extras))]
        if real is not None:
            words.append(self.builder.zext(real, WORD))
        return Value(kind, word if kind.words == 1 else self.packed(kind, words))

    def words(self, value: Value) -> list[Any]:
        count = value.kind.words
        if count == 1:
            return [value.code]
        return [self.builder.extract_value(value.code, place) for place in range(count)]

    def is_real(self, value: Value) -> Any:
        """The flag that says whether a number is a `Whole`."""
        if not isinstance(value.kind, WholeType) or not value.kind.doubtful:
            return FLAG(isinstance(value.kind, WholeType))
        return self.builder.trunc(self.words(value)[-1], FLAG)

    def certain(self, value: Value) -> Value:
        """A value that is used as an object, and so must not be None or a plain number."""
        value = self.some(value)
        if not isinstance(value.kind, WholeType) or not value.kind.doubtful:
            return value
        self.require(self.is_real(value))
        word, *extras, _ = self.words(value)
        return self.whole(value.kind.cls, word, extras)

    def plain(self, value: Value) -> Value:
        """A value with nothing in its type that numba does not know, or need not."""
        kind = value.kind
        if isinstance(kind, Maybe):
            return self.plain(self.some(value))
        if isinstance(kind, WholeType):
            return Value(INT, self.words(value)[0], value.known)
        if isinstance(kind, types.IntegerLiteral | types.BooleanLiteral):
            return value._replace(kind=kind.literal_type)
        if isinstance(kind, layout.ArrayType):
            return value._replace(kind=kind.plain)
        if isinstance(kind, types.BaseTuple):
            return self.tuple_of([self.plain(part) for part in self.parts(value)])
        return value

    # ---- Casts.

    def word(self, value: Value) -> Any:
        """A whole number, where nothing else will do."""
        value = self.plain(self.some(value))
        if not isinstance(value.kind, types.Integer | types.Boolean):
            raise Unsupported(f"it has {in_words(value.kind)} where a whole number is needed.")
        return self.cast(value, INT)

    def cast(self, value: Value, kind: Any) -> Any:
        """The instructions for a value as another type. It fails if the value would change."""
        have = value.kind
        if have == kind or types.unliteral(have) == kind:
            return value.code
        if isinstance(kind, Maybe):
            if have == types.none:
                return self.blank(kind)
            given = isinstance(have, Maybe)
            inner, is_some = self.parts(value) if given else (value, self.constant(True))
            return self.packed(kind, [self.cast(inner, kind.kind), is_some.code])
        if isinstance(have, Maybe) or have == types.none:
            return self.cast(self.some(value), kind)
        if isinstance(kind, OneOf) and isinstance(have, OneOf):
            return self.table(value.code, [kind.identity.index(i) for i in have.identity]).code
        if isinstance(kind, ListType):
            return value.code if isinstance(have, ListType) else self.as_list(value, kind).code
        if isinstance(kind, WholeType):
            same = isinstance(have, WholeType) and have.cls is kind.cls
            extras = self.words(value)[1 : 1 + len(kind.cls._beside)] if same else ()
            real = self.is_real(value) if kind.doubtful else None
            return self.whole(kind.cls, self.word(value), extras, real).code
        if parts_of(kind) and len(parts_of(kind)) == len(parts_of(have)):
            pairs = zip(self.parts(value), parts_of(kind), strict=True)
            return self.packed(kind, [self.cast(part, wanted) for part, wanted in pairs])
        if isinstance(kind, types.Array) and isinstance(have, types.Array):
            return value.code
        value = self.plain(value)
        if is_number(kind) and not is_number(value.kind):
            raise Unsupported(f"it has {in_words(have)} where a number is needed.")
        if self.exact and value.kind != kind:
            self._require_fit(value, kind)
        return self.context.cast(self.builder, value.code, value.kind, kind)

    def _require_fit(self, value: Value, kind: Any) -> None:
        builder, have = self.builder, value.kind
        if isinstance(have, types.Float) and isinstance(kind, types.Integer):
            wide = self.cast(value, FLOAT)
            self.require(
                builder.fcmp_ordered("<", wide, wide.type(kind.maxval + 1.0)), faults.LARGE
            )
            self.require(builder.fcmp_ordered(">=", wide, wide.type(kind.minval)), faults.LARGE)
        elif have == types.uint64:
            self.require(builder.icmp_signed(">=", value.code, WORD(0)), faults.LARGE)
        if isinstance(have, types.Integer) and is_narrow(kind):
            word = self.context.cast(builder, value.code, have, INT)
            self.require_within(word, kind.minval, min(kind.maxval, 2**63 - 1), faults.NARROW)
        elif have == INT and isinstance(kind, types.Float) and value.known is UNKNOWN:
            self.require_within(value.code, -_EXACT_FLOATS, _EXACT_FLOATS, faults.LARGE)

    def offset(self, address: Any, size: Any) -> Any:
        return self.builder.gep(self.builder.bitcast(address, BYTE.as_pointer()), [size], True)


def is_counted(kind: Any) -> bool:
    """Whether it may hold memory that NumPy made, and that is freed by counting references."""
    return any(
        type(part) is types.Array or isinstance(part, types.ClassInstanceType)
        for part in within(kind)
    )


def _filled(results: Sequence[Any], gap: Any) -> list[Any]:
    filler = next(result for result in results if result is not gap)
    return [filler if result is gap else result for result in results]


def _is_short_tuple(constant: Any) -> bool:
    if not isinstance(constant, tuple):
        return False
    return hasattr(constant, "_fields") or len(constant) <= _SHORT_TUPLE


def _special_method(cls: type) -> str:
    """One by which a user has made a NamedTuple behave unlike a tuple."""
    own = [name for name in own_methods(cls) if name.startswith("__")]
    return next((name for name in own if name not in ("__str__", "__repr__")), "")


def _same_shape(first: tuple[Any, ...], other: Any) -> bool:
    return type(other) is type(first) and len(other) == len(first)
