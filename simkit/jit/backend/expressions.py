"""The expressions of the direct translation, each typed and lowered as it is met.

What an operator or a primitive means is looked up in numba, so both translations agree.
"""

import functools
import inspect
import math
import operator
from collections.abc import Sequence
from types import ModuleType
from typing import Any, NamedTuple

from numba import types
from numba.core import cgutils, ir, typing
from numba.core.extending import _Intrinsic
from numba.core.registry import cpu_target
from numba.cpython.builtins import do_minmax

from simkit.jit.backend.layout import RecordType
from simkit.jit.backend.ranges import Counter, Range
from simkit.jit.backend.units import Unit

UNKNOWN: Any = object()
_NUMBERS = types.Integer, types.Float, types.Boolean
_SIGNED = types.signed_domain
_COMPARISONS = {operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge}
_LIBRARY = {abs, bool, divmod, float, len, range, round, slice}
_LIBRARY |= {math.ceil, math.exp, math.floor, math.log, math.sqrt}


class NotDirect(Exception):
    """The function has something that is left to numba's own pipeline."""


class Value(NamedTuple):
    kind: Any
    """Its numba type. Modules and library functions have none: they are only `known`."""
    code: Any = None
    known: Any = UNKNOWN
    """The Python object, if it is a constant."""


def unified(kinds: Sequence[Any]) -> Any:
    """The type that holds all of these, or None."""
    if all(kind == kinds[0] for kind in kinds):
        return kinds[0]
    return None if None in kinds else _unified(*dict.fromkeys(kinds))


@functools.cache
def _unified(*kinds: Any) -> Any:
    return cpu_target.typing_context.unify_types(*kinds)


@functools.cache
def _resolved(function: Any, takes: tuple[Any, ...]) -> tuple[Any, Any]:
    """What numba knows a function or an operator by, and its signature for these types."""
    context = cpu_target.typing_context
    key = function if isinstance(function, str) else context.resolve_value_type(function)
    signature = context.resolve_function_type(key, takes, {})
    if signature is None:
        raise NotDirect(f"{function} of {takes}")
    return key, signature


@functools.cache
def _primitive(function: Any, takes: tuple[Any, ...]) -> tuple[Any, Any]:
    """An intrinsic's signature, and what lowers it. Asking numba would load all of numba."""
    if not function._prefer_literal:
        takes = tuple(map(types.unliteral, takes))
    signature, lower = function._defn(cpu_target.typing_context, *takes)
    parameters = list(inspect.signature(function._defn).parameters.values())
    return signature.replace(pysig=inspect.Signature(parameters[1:])), lower


def _type_of_constant(constant: Any) -> Any:
    kind = cpu_target.typing_context.resolve_value_type_prefer_literal(constant)
    if isinstance(kind, types.Array):
        return kind.copy(readonly=True)
    if _has_writable_array(kind):
        raise NotDirect("a global tuple of arrays")
    return kind


def _has_writable_array(kind: Any) -> bool:
    if isinstance(kind, types.BaseTuple):
        return any(map(_has_writable_array, kind))
    return isinstance(kind, types.Array) and kind.mutable


class Expressions:
    """It writes with `builder`, and finds the function's variables in `scope`."""

    def __init__(self, context: Any, builder: Any) -> None:
        self.context, self.builder = context, builder
        self.scope: dict[str, Value] = {}

    def __getitem__(self, variable: Any) -> Value:
        if variable.name not in self.scope:
            raise NotDirect(f"{variable.name} may have no value, or has no one type")
        return self.scope[variable.name]

    def cast(self, value: Value, kind: Any) -> Any:
        if value.kind is None:
            raise NotDirect(f"{value.known} as a value")
        return self.context.cast(self.builder, value.code, value.kind, kind)

    def evaluate(self, node: Any) -> Value:
        match node:
            case ir.Var():
                return self[node]
            case ir.Const() | ir.Global() | ir.FreeVar():
                return self.constant(node.value)
            case ir.Expr(op="binop"):
                return self.operation(node.fn, self[node.lhs], self[node.rhs])
            case ir.Expr(op="inplace_binop"):
                return self.operation(node.immutable_fn, self[node.lhs], self[node.rhs])
            case ir.Expr(op="unary"):
                return self.operation(node.fn, self[node.value])
            case ir.Expr(op="getattr"):
                return self.attribute(self[node.value], node.attr)
            case ir.Expr(op="getitem"):
                return self.item(self[node.value], self[node.index])
            case ir.Expr(op="static_getitem"):
                return self.item(self[node.value], self.constant(node.index))
            case ir.Expr(op="call") if node.vararg is None and node.varkwarg is None:
                keywords = {name: self[variable] for name, variable in node.kws}
                return self.call(self[node.func], [self[given] for given in node.args], keywords)
            case ir.Expr(op="build_tuple"):
                return self.tuple_of([self[item] for item in node.items])
            case ir.Expr(op="exhaust_iter"):
                whole = self[node.value]
                if isinstance(whole.kind, types.BaseTuple) and len(whole.kind) == node.count:
                    return whole
            case ir.Expr(op="getiter"):
                return self.iterator(self[node.value])
            case ir.Expr(op="iternext"):
                return self.next_of(self[node.value])
            case ir.Expr(op="pair_first"):
                pair = self[node.value]
                return Value(pair.kind.first_type, self.builder.extract_value(pair.code, 0))
            case ir.Expr(op="pair_second"):
                pair = self[node.value]
                return Value(pair.kind.second_type, self.builder.extract_value(pair.code, 1))
            case ir.Expr(op="cast"):
                return self[node.value]
        raise NotDirect(str(node))

    def constant(self, constant: Any) -> Value:
        if isinstance(constant, ModuleType) or callable(constant):
            return Value(None, known=constant)
        kind = _type_of_constant(constant)
        if isinstance(kind, types.Dummy):
            return Value(kind, self.context.get_dummy_value(), constant)
        return Value(
            kind, self.context.get_constant_generic(self.builder, kind, constant), constant
        )

    def apply(self, function: Any, *given: Value) -> Value:
        """What numba has for a function or an operator."""
        key, signature = _resolved(function, tuple(value.kind for value in given))
        lower = self.context.get_function(key, signature)
        return self.result(signature, lower(self.builder, self.passed(signature, given, {})))

    def result(self, signature: Any, code: Any) -> Value:
        gives = signature.return_type
        return self.constant(None) if gives == types.none else Value(gives, code)

    def operation(self, function: Any, *given: Value) -> Value:
        if function is operator.contains and isinstance(given[0].kind, types.BaseTuple):
            return self.contains(*given)
        if function is operator.add and all(isinstance(v.kind, types.BaseTuple) for v in given):
            return self.tuple_of([item for whole in given for item in self.items(whole)])
        if not all(isinstance(value.kind, _NUMBERS) for value in given):
            if function in (operator.is_, operator.is_not) and given[1].kind == types.none:
                if isinstance(given[0].kind, types.Optional):
                    raise NotDirect("a value that may be None")
                return self.constant(function(given[0].kind == types.none, True))
            if function not in (operator.eq, operator.ne):
                raise NotDirect(f"{function} of more than numbers")
            return self.apply(function, *given)
        if function in _COMPARISONS and all(value.known is not UNKNOWN for value in given):
            return self.constant(bool(function(*[value.known for value in given])))
        if function is operator.pow and type(given[1].known) is int and 0 < given[1].known < 64:
            return self.power(_plain(given[0]), given[1].known)
        return self.apply(function, *map(_plain, given))

    def contains(self, whole: Value, sought: Value) -> Value:
        found = cgutils.false_bit
        for item in self.items(whole):
            same = self.operation(operator.eq, item, sought)
            found = self.builder.or_(found, self.cast(same, types.boolean))
        return Value(types.boolean, found)

    def power(self, base: Value, exponent: int) -> Value:
        """By squaring, in the order of the Python function that numba would compile for it."""
        kind = _resolved(operator.pow, (base.kind, types.int64))[1].return_type
        square = Value(kind, self.cast(base, kind))
        result = Value(kind, self.context.get_constant(kind, 1))
        for place in range(exponent.bit_length()):
            if exponent >> place & 1:
                result = self.apply(operator.mul, result, square)
            square = self.apply(operator.mul, square, square)
        return result

    def attribute(self, owner: Value, name: str) -> Value:
        if isinstance(owner.known, ModuleType):
            return self.constant(getattr(owner.known, name))
        has_fields = isinstance(owner.kind, RecordType | types.BaseNamedTuple)
        if not has_fields and name not in ("shape", "size"):
            raise NotDirect(f"the attribute {name}")
        kind = cpu_target.typing_context.resolve_getattr(owner.kind, name)
        if isinstance(kind, types.BoundFunction):
            return Value(kind, owner.code)
        lower = self.context.get_getattr(owner.kind, name)
        return Value(kind, lower(self.context, self.builder, owner.kind, owner.code, name))

    def set_attribute(self, owner: Value, name: str, value: Value) -> None:
        if not isinstance(owner.kind, RecordType):
            raise NotDirect(f"the attribute {name}")
        context, given = cpu_target.typing_context, types.unliteral(value.kind)
        held = context.resolve_getattr(owner.kind, name)
        if not context.can_convert(given, held):
            raise NotDirect(f"{given} as {held}")
        lower = self.context.get_setattr(name, types.none(owner.kind, held))
        lower(self.builder, [owner.code, self.cast(value, held)])

    def item(self, whole: Value, index: Value) -> Value:
        if isinstance(whole.kind, types.BaseTuple) and isinstance(index.known, int):
            place = range(len(whole.kind))[index.known]
            return Value(whole.kind[place], self.builder.extract_value(whole.code, place))
        return self.apply(operator.getitem, whole, _plain(index))

    def items(self, whole: Value) -> list[Value]:
        return [self.item(whole, self.constant(place)) for place in range(len(whole.kind))]

    def set_item(self, whole: Value, index: Value, value: Value) -> None:
        self.apply(operator.setitem, whole, _plain(index), _plain(value))

    def tuple_of(self, items: Sequence[Value]) -> Value:
        kind = types.BaseTuple.from_types([types.unliteral(item.kind) for item in items])
        parts = [self.cast(item, part) for item, part in zip(items, kind, strict=True)]
        return Value(kind, self.context.make_tuple(self.builder, kind, parts))

    def iterator(self, whole: Value) -> Value:
        if isinstance(whole.known, Range):
            return Value(types.range_iter64_type, Counter(self.builder, whole.known))
        return self.apply("getiter", whole)

    def next_of(self, iterator: Value) -> Value:
        if isinstance(iterator.code, Counter):
            return Value(
                types.Pair(types.int64, types.boolean), iterator.code.advance(self.builder)
            )
        return self.apply("iternext", iterator)

    def call(self, callee: Value, given: list[Value], keywords: dict[str, Value]) -> Value:
        if callee.kind is not None:
            return self.call_kernel(callee, given, keywords)
        function = callee.known
        if keywords:
            raise NotDirect(f"keywords for {function}")
        if isinstance(function, _Intrinsic):
            signature, lower = _primitive(function, tuple(value.kind for value in given))
            arguments = self.passed(signature, given, {})
            return self.result(signature, lower(self.context, self.builder, signature, arguments))
        if isinstance(function, type) and issubclass(function, Exception):
            return Value(
                None, known=function
            )  # for the words of an error, it is replayed in Python
        if function is bool and isinstance(given[0].known, int | float | None):
            return self.constant(bool(*[value.known for value in given]))
        if function is range and all(value.kind in _SIGNED for value in map(_plain, given)):
            bounds = [self.constant(0), *given] if len(given) == 1 else given
            start, stop, step = [*bounds, self.constant(1)] if len(bounds) == 2 else bounds
            if isinstance(step.known, int) and step.known:
                ends = self.cast(start, types.int64), self.cast(stop, types.int64)
                return Value(None, known=Range(*ends, step.known))
        given = [_plain(value) for value in given]
        kinds = [value.kind for value in given]
        if all(isinstance(kind, _NUMBERS) for kind in kinds):
            # numba would compile a Python function for each of these.
            if function is int and len(given) == 1:
                kind = kinds[0] if isinstance(kinds[0], types.Integer) else types.int64
                return Value(kind, self.cast(given[0], kind))
            if function in (min, max) and len(given) > 1:
                better = operator.lt if function is min else operator.gt
                codes = [value.code for value in given]
                best = do_minmax(self.context, self.builder, kinds, codes, better)
                return Value(unified(kinds), best)
        if function not in _LIBRARY:
            raise NotDirect(f"a call of {function}")
        return self.apply(function, *given)

    def call_kernel(self, callee: Value, given: list[Value], keywords: dict[str, Value]) -> Value:
        """Nothing is caught here, so a failure is just passed on."""
        context, builder = self.context, self.builder
        named = {name: value.kind for name, value in keywords.items()}
        takes = [value.kind for value in given]
        signature = callee.kind.get_call_type(context.typing_context, takes, named)
        unit, gives = callee.kind.get_impl_key(signature), signature.return_type
        if not (isinstance(unit, Unit) and unit.symbol) or isinstance(gives, types.Optional):
            raise NotDirect(f"a call of {callee.kind}")
        arguments = self.passed(signature, given, keywords)
        if signature.recvr:
            arguments.insert(0, callee.code)
        function = unit.declared(context, builder.module)
        context.add_linking_libs([unit])
        result = cgutils.alloca_once(builder, function.args[0].type.pointee)
        flat = context.get_arg_packer(unit.signature.args).as_arguments(builder, arguments)
        status = builder.call(function, [result, builder.function.args[1], *flat])
        if unit.raises:
            with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, status)):
                builder.ret(status)
        if gives == types.none or isinstance(gives, types.IntegerLiteral | types.BooleanLiteral):
            return self.constant(getattr(gives, "literal_value", None))
        return Value(gives, context.get_returned_value(builder, gives, builder.load(result)))

    def passed(
        self, signature: Any, given: Sequence[Value], keywords: dict[str, Value]
    ) -> list[Any]:
        """The arguments in order, each of the type that a signature takes."""
        if signature.pysig is not None:
            given = typing.fold_arguments(
                signature.pysig,
                given,
                keywords,
                lambda _i, _p, value: value,
                lambda _i, _p, default: self.constant(default),
                lambda _i, _p, rest: self.tuple_of(rest),
            )
        return [self.cast(value, kind) for value, kind in zip(given, signature.args, strict=True)]


def _plain(value: Value) -> Value:
    """A constant as any other number, so that there are few signatures to look up."""
    if isinstance(value.kind, types.IntegerLiteral | types.BooleanLiteral):
        return Value(value.kind.literal_type, value.code)
    return value
