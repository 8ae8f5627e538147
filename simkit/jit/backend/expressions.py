"""Operators, attributes and indexing, each typed and written out as it is met."""

import collections
import functools
import inspect
import operator
from collections.abc import Mapping, Sequence
from types import FunctionType, ModuleType
from typing import Any

from numba import types

from simkit._names import unknown
from simkit.jit import faults
from simkit.jit.backend import (
    arithmetic,
    built_ins,
    calls,
    compounds,
    finite,
    idioms,
    layout,
    library,
    lists,
)
from simkit.jit.backend.arithmetic import COMPARISONS
from simkit.jit.backend.coder import Coder
from simkit.jit.backend.cursors import not_a_collection
from simkit.jit.backend.finite import cases, is_finite, tabulated
from simkit.jit.backend.kinds import (
    BOOL,
    INT,
    UNKNOWN,
    WORD,
    Compound,
    ListType,
    Maybe,
    OneOf,
    Unsupported,
    Value,
    WholeType,
    in_words,
    is_bits,
    is_number,
)
from simkit.jit.backend.layout import RecordType
from simkit.jit.backend.laziness import CHANGING
from simkit.jit.fingerprint import Fingerprint, is_library, methods_of

_ON_CONSTANTS = {"get": dict.get, "index": idioms.index, "count": idioms.count}
_NUMBERED = {"rank", "rank_of", "suit", "suit_of", "trumps", "led"}
"""The origins of numbers that a newcomer may take for texts."""
_SETTLED = int, float, str, tuple, ModuleType
"""With functions, all that may be read of a library: a cached table would outlive `os.environ`."""


class Expressions(Coder):
    def call(self, callee: Value, given: Sequence[Value], keywords: dict[str, Value]) -> Value:
        return calls.call(self, callee, list(given), keywords)

    def as_list(self, value: Value, kind: ListType) -> Value:
        return self.run(idioms.listed, lists.new_like(self, kind), value)

    def bound(self, function: Any, *given: Value) -> Value:
        return self.tuple_of([self.constant(function), self.tuple_of(given)], compounds.Bound)

    def method(self, owner: Value, name: str) -> Any:
        """A kernel that the class of a compound, a `Whole` or a NamedTuple has."""
        cls = getattr(owner.kind, "cls", None) or getattr(owner.kind, "instance_class", None)
        found = getattr(cls, name, None) if cls else None
        return found if isinstance(found, FunctionType | property) else None

    # ---- Operators.

    def operation(self, function: Any, *given: Value) -> Value:
        if function is operator.not_:
            flag = self.truth(*given)
            known = flag.known is not UNKNOWN
            return (
                self.constant(not flag.known)
                if known
                else Value(BOOL, self.builder.not_(flag.code))
            )
        if function is operator.ne and not self._is_numeric(given):
            if not any(isinstance(value.kind, types.Array) for value in given):
                return self.operation(operator.not_, self._equal(*given))
        if function is operator.is_not:
            return self.operation(operator.not_, self._is(*given))
        if function is operator.is_:
            return self._is(*given)
        if function is operator.contains:
            return self._contains(self.certain(given[0]), given[1])
        if function is operator.eq and not self._is_numeric(given):
            return self._equal(*given)
        given = tuple(map(self.some, given))
        if function in COMPARISONS:
            self._note_comparison(*given)
        if self._is_numeric(given):
            return arithmetic.operate(self, function, *given)
        return self._on_collections(function, *given)

    def in_place(self, function: Any, plain: Any, target: Value, other: Value) -> Value:
        """`+=` and the like, which change a list, a set or an array where it lies."""
        target = self.some(target)
        kind = target.kind
        if isinstance(kind, types.Array):
            layout.require_writable(kind)
            library.load_all()
            library.apply(self, function, target, other)
        elif isinstance(kind, ListType) and not kind.frozen and plain is operator.add:
            self.run(idioms.extend, target, other)
        elif getattr(kind, "cls", None) is compounds.Set and plain is operator.or_:
            self.run(compounds.Set.update, target, other)
        elif isinstance(kind, ListType | Compound):
            raise Unsupported(f"it changes a {in_words(kind)} in place. Write `a = a - b`, say.")
        elif isinstance(kind, OneOf) and isinstance(cases(target)[0], list | set | dict):
            raise Unsupported(faults.WRITES_A_GLOBAL)
        else:
            return self.operation(plain, target, other)
        return target

    @staticmethod
    def _is_numeric(given: Sequence[Value]) -> bool:
        return all(is_number(value.kind) for value in given)

    def note(self, operation: str, value: Value, other: Value | None = None) -> None:
        """Keep any warning that a `Whole`'s class has for what is being done with it."""
        if (
            self.line
            and self.takes_notes
            and isinstance(value.kind, WholeType)
            and not value.kind.doubtful
        ):
            known = None if other is None or other.known is UNKNOWN else other.known
            origin = other.origin if other else ""
            if slip := value.kind.cls._slip(operation, value.origin, known, origin):
                self.slips.append((*self.place, slip))

    def _note_comparison(self, a: Value, b: Value) -> None:
        for one, other in (a, b), (b, a):
            self.note("compare", one, other)
            is_text = isinstance(other.kind, OneOf) and isinstance(cases(other)[0], str)
            if self.line and is_text and one.origin in _NUMBERED and is_number(one.kind):
                slip = "ranks and suits are numbers, and never equal a text. Import ACE, SPADES"
                self.slips.append((*self.place, f"{slip} and the like from simkit.cards."))

    def _is(self, a: Value, b: Value) -> Value:
        if a.known is not UNKNOWN and b.known is not UNKNOWN and not self._is_numeric([a, b]):
            return self.constant(a.known is b.known)
        for one, other in (a, b), (b, a):
            if other.known is None:
                if isinstance(one.kind, Maybe):
                    return self.operation(operator.not_, self.parts(one)[1])
                self.note("none", one)
                return self.constant(False)
            if isinstance(one.kind, Maybe) and other.known is not UNKNOWN:
                inner, is_some = self.parts(one)
                same = self._is(inner, other)
                return self.choose(is_some.code, same, self.constant(False))
            if isinstance(other.known, bool) and isinstance(one.kind, types.Boolean):
                return self.operation(operator.eq, one, other)
            if isinstance(other.known, bool) and is_number(one.kind):  # which may have been a flag
                raise Unsupported("it compares with `is`. Write ==.")
        if is_finite(a) and is_finite(b) and not isinstance(cases(a)[0], str | int | float):
            return tabulated(self, operator.is_, a, b)
        if [a.known, b.known].count(UNKNOWN) == 1 and any(_is_unique(v.known) for v in (a, b)):
            return self.constant(False)
        raise Unsupported("it compares with `is`. Write ==.")

    def _equal(self, a: Value, b: Value) -> Value:
        self._note_comparison(a, b)
        for one, other in (a, b), (b, a):
            if other.known is None:
                return self._is(one, other)
            if isinstance(one.kind, Maybe):
                inner, is_some = self.parts(one)
                if is_number(inner.kind) or isinstance(inner.kind, OneOf | types.BaseTuple):
                    same = self.operation(operator.eq, inner, other)
                    return self.choose(is_some.code, same, self._is(other, self.constant(None)))
                return self._equal(self.some(one), other)
            if isinstance(other.known, str) and isinstance(one.kind, OneOf):
                self._check_word(one, other.known)
        if is_finite(a) and is_finite(b):
            return tabulated(self, operator.eq, a, b)
        for one, other in (a, b), (b, a):
            if isinstance(one.kind, OneOf) and all(isinstance(case, str) for case in cases(one)):
                return self.constant(False)
            if is_number(one.kind) and isinstance(
                other.kind, ListType | Compound | types.BaseTuple
            ):
                return self.constant(False)
        return self._on_collections(operator.eq, a, b)

    def _check_word(self, word: Value, text: str) -> None:
        if word.origin == "field" and text not in word.kind.values:
            raise Unsupported(unknown("value", text, word.kind.values), mistake=True)
        if word.origin == "name" and text not in word.kind.values and self.line:
            slip = f"no card has the name '{text}'. Names are written As, Td and 7c."
            self.slips.append((*self.place, slip))

    def _on_collections(self, function: Any, *given: Value) -> Value:
        a, b = given[0], given[-1]
        if any(isinstance(value.kind, types.Array) for value in given):
            library.load_all()
            return library.apply(self, function, *given)
        if all(isinstance(value.kind, types.BaseTuple) for value in given):
            if function is operator.add:
                return self.tuple_of([*self.parts(a), *self.parts(b)])
            if function in COMPARISONS:
                return self._compare_tuples(function, self.parts(a), self.parts(b))
        if all(map(_is_list, given)) and function in COMPARISONS:
            if function is operator.eq:
                return self.run(idioms.same_items, a, b)
            return self.operation(function, self.run(idioms.ordering, a, b), self.constant(0))
        if all(map(_is_list, given)) and function is operator.add:
            return self.run(idioms.joined, lists.new(self), a, b)
        for items, times in (a, b), (b, a):
            if _is_list(items) and function is operator.mul:
                return self.run(idioms.repeated, lists.new(self), items, times)
        if all(map(is_finite, given)) and not any(map(_is_changeable, given)):
            return tabulated(self, function, *given)
        if all(_is_set(value) for value in given):
            if function is operator.ge:
                function, a, b = operator.le, b, a
            if method := getattr(compounds.Set, f"__{function.__name__.strip('_')}__", None):
                if isinstance(method, FunctionType):
                    own = a if isinstance(a.kind, Compound) else self.run(set, a)
                    return self.run(method, own, b)
        kinds = " and ".join(in_words(value.kind) for value in given)
        raise Unsupported(f"it has the operator '{function.__name__.strip('_')}' on {kinds}.")

    def _compare_tuples(self, function: Any, a: Sequence[Value], b: Sequence[Value]) -> Value:
        found = self.constant(function(len(a), len(b)))
        for x, y in reversed(list(zip(a, b, strict=False))):
            same = self.truth(self.operation(operator.eq, x, y))
            own = same if function is operator.eq else self.truth(self.operation(function, x, y))
            found = self.choose(same.code, found, own)
        return found

    def _contains(self, whole: Value, sought: Value) -> Value:
        self.note("in", whole, sought)
        if isinstance(whole.kind, types.BaseTuple):
            found = self.constant(False).code
            for item in self.parts(whole):
                same = self.truth(self.operation(operator.eq, item, sought))
                found = self.builder.or_(found, same.code)
            return Value(BOOL, found)
        if method := self.method(whole, "__contains__"):
            return self.run(method, whole, sought)
        if isinstance(whole.kind, OneOf):
            return finite.contains(self, whole, sought)
        if is_number(whole.kind):
            raise Unsupported(not_a_collection("asks what is in", whole.kind))
        return self.run(idioms.contains, whole, sought)

    # ---- Attributes.

    def attribute(self, owner: Value, name: str) -> Value:
        owner = self.certain(owner)
        kind = owner.kind
        if isinstance(kind, RecordType):
            if name in methods_of(kind.kind):
                return self.bound(getattr(kind.kind, name), owner)
            return layout.get_field(self, owner, name)
        if name in (fields := _fields(kind)):
            return self.parts(owner)[fields.index(name)]
        if isinstance(method := self.method(owner, name), property):
            return self.run(method.fget, owner)._replace(origin=name)  # type: ignore[arg-type]
        if method:
            return self.bound(method, owner)
        if isinstance(kind, WholeType) and name == "_extras":
            return self.tuple_of([Value(INT, word) for word in self.words(owner)[1:]])
        if isinstance(kind, ListType | types.BaseTuple) and name in idioms.LIST_METHODS:
            if name in _ON_CONSTANTS or isinstance(kind, ListType) and not kind.frozen:
                return self.bound(idioms.LIST_METHODS[name], owner)
        if isinstance(kind, types.Array) and name in ("shape", "size"):
            if name == "size":
                return Value(INT, layout.array_part(self, owner, "nitems"))
            axes = [layout.array_part(self, owner, name, axis) for axis in range(kind.ndim)]
            return self.tuple_of([Value(INT, size) for size in axes])
        if is_number(kind) and name in built_ins.INT_METHODS:
            return self.bound(built_ins.INT_METHODS[name], owner)
        if is_finite(owner) and (isinstance(kind, OneOf) or hasattr(owner.known, name)):
            return self._of_constant(owner, name)
        if is_number(kind) and name in ("rank", "suit"):
            raise Unsupported(f"it asks a plain number for its {name}. Write Card(...).{name}.")
        if is_number(kind) or isinstance(kind, ListType | Compound | types.BaseTuple):
            raise Unsupported(f"{in_words(kind)} has no .{name} in machine code.")
        return library.attribute(self, owner, name)

    def _of_constant(self, owner: Value, name: str) -> Value:
        example = cases(owner)[0]
        if isinstance(example, list | tuple | dict | set | collections.deque):
            if name in _ON_CONSTANTS and hasattr(example, name):
                return self.bound(_ON_CONSTANTS[name], owner)
            if name in CHANGING:
                raise Unsupported(faults.WRITES_A_GLOBAL)
            if name == "copy":
                return self.bound(type(example), owner)
        if not isinstance(example, ModuleType) and Fingerprint(*cases(owner)).opaque:
            what = getattr(example, "__name__", f"a {type(example).__name__}")
            raise Unsupported(f"it uses .{name} of {what}. Use plain functions, dicts and numbers.")
        if isinstance(example, ModuleType) and is_library(example):
            found = getattr(example, name, 0)
            if not (callable(found) or found is None or isinstance(found, _SETTLED)):
                what = f"{example.__name__}.{name}"
                raise Unsupported(f"it reads {what}, which can change. Use a parameter.")
        return tabulated(self, operator.attrgetter(name), owner)

    def set_attribute(self, owner: Value, name: str, value: Value) -> None:
        if isinstance(owner.kind, OneOf):
            raise Unsupported(faults.WRITES_A_GLOBAL)
        if not isinstance(owner.kind, RecordType):
            raise Unsupported(f"it sets .{name} of {in_words(owner.kind)}.")
        layout.set_field(self, owner, name, value)

    # ---- Indexing.

    def item(self, whole: Value, index: Value) -> Value:
        whole = self.certain(whole)
        kind = whole.kind
        if isinstance(kind, types.Array):
            return self._of_array(whole, index)
        if getattr(index.kind, "cls", None) is compounds.Slice:
            return self._sliced(whole, self.parts(index))
        if isinstance(kind, RecordType) and kind.count:
            return layout.get_record(self, whole, index)
        if isinstance(kind, ListType):
            return lists.get(self, whole, index)
        if isinstance(kind, types.BaseTuple):
            parts = self.parts(whole)
            if isinstance(index.known, int) and -len(parts) <= index.known < len(parts):
                return parts[index.known]
            if whole.known is UNKNOWN:
                return self.one_of(lists.position(self, index, WORD(len(parts))), parts)
        if is_finite(whole) and not is_number(kind):
            return finite.item(self, whole, index)
        if method := self.method(whole, "__getitem__"):
            return self.run(method, whole, index)
        raise Unsupported(not_a_collection("indexes", kind))

    def _sliced(self, whole: Value, bounds: Sequence[Value]) -> Value:
        if all(map(is_finite, bounds)):
            if isinstance(whole.kind, types.BaseTuple) and UNKNOWN not in [b.known for b in bounds]:
                return self.tuple_of(self.parts(whole)[slice(*[b.known for b in bounds])])
            if isinstance(whole.kind, OneOf) and not _is_changeable(whole):
                return tabulated(self, lambda items, *ends: items[slice(*ends)], whole, *bounds)
        items = self.run(list, whole) if is_bits(whole.kind) else whole
        found = self.run(idioms.sliced, lists.new(self, 1), items, *bounds)
        return found if _is_list(items) else self.run(idioms.frozen, found)

    def _for_numpy(self, index: Value) -> Value:
        if getattr(index.kind, "cls", None) is compounds.Slice:
            return library.apply(self, slice, *self.parts(index))
        if isinstance(index.kind, types.BaseTuple):
            return self.tuple_of([self._for_numpy(part) for part in self.parts(index)])
        if isinstance(index.kind, types.Array | ListType):
            library.load_all()
        return index

    def _of_array(self, array: Value, index: Value) -> Value:
        kind, indices = array.kind, layout.whole_indices(self, array, index)
        lasts = isinstance(kind, layout.ArrayType)
        if indices and (lasts or len(indices) == kind.ndim):
            return layout.get_element(self, array, indices)
        index = self._for_numpy(index)
        found = library.apply(self, operator.getitem, array, index)
        parts = self.parts(index) if isinstance(index.kind, types.BaseTuple) else [index]
        is_copy = any(isinstance(part.kind, types.Array | ListType | OneOf) for part in parts)
        if lasts and isinstance(found.kind, types.Array) and not is_copy:
            return Value(layout.like(found.kind, kind.holds), found.code)
        return layout.as_element(self, kind, found)

    def set_item(self, whole: Value, index: Value, value: Value) -> None:
        whole = self.certain(whole)
        kind = whole.kind
        if isinstance(kind, types.Array):
            layout.require_writable(kind)
            indices = layout.whole_indices(self, whole, index)
            if indices and len(indices) == kind.ndim:
                layout.set_element(self, whole, indices, value)
            else:
                fitted = (
                    Value(kind.dtype, self.cast(value, kind.dtype))
                    if is_number(value.kind)
                    else value
                )
                library.apply(self, operator.setitem, whole, self._for_numpy(index), fitted)
        elif isinstance(kind, ListType) and not kind.frozen:
            lists.put(self, whole, index, value)
        else:
            self._change(whole, "__setitem__", index, value)

    def delete_item(self, whole: Value, index: Value) -> None:
        if isinstance(whole.kind, ListType) and not whole.kind.frozen:
            self.run(idioms.pop, whole, Value(INT, self.word(index)))
        else:
            self._change(whole, "__delitem__", index)

    def _change(self, whole: Value, name: str, *given: Value) -> None:
        if isinstance(whole.kind, OneOf):
            raise Unsupported(faults.WRITES_A_GLOBAL)
        if not (method := self.method(whole, name)):
            raise Unsupported(f"it changes an item of {in_words(whole.kind)}. Use a list.")
        self.run(method, whole, *given)

    def unpacked(self, whole: Value, count: int) -> Value:
        """Something that `a, b = ...` can index."""
        whole = self.certain(whole)
        if not isinstance(whole.kind, ListType | types.BaseTuple | types.Array):
            whole = self.run(list, whole)
        fits = self.operation(operator.eq, self.run(len, whole), self.constant(count))
        if fits.known is not True:
            self.require(fits.code)
        return whole


@functools.cache
def _annotated(cls: type) -> list[str]:
    return [name for base in reversed(cls.__mro__) for name in inspect.get_annotations(base)]


def _fields(kind: Any) -> Sequence[str]:
    return _annotated(kind.cls) if isinstance(kind, Compound) else getattr(kind, "fields", ())


def _is_unique(constant: Any) -> bool:
    """Whether nothing that is worked out as the program runs can be this very object."""
    return type(constant) is object or isinstance(constant, type | FunctionType | ModuleType | bool)


def _is_list(value: Value) -> bool:
    if isinstance(value.kind, ListType):
        return not value.kind.frozen
    return isinstance(value.kind, OneOf) and isinstance(cases(value)[0], list)


def _is_set(value: Value) -> bool:
    if isinstance(value.kind, OneOf):
        return isinstance(cases(value)[0], set | frozenset)
    return getattr(value.kind, "cls", None) is compounds.Set


def _is_changeable(value: Value) -> bool:
    """What is made from such a constant is the function's own, and so must not be a constant."""
    return isinstance(cases(value)[0], list | set | Mapping)
