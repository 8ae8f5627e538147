"""What the translation knows of a value: its type, and the type that two values share."""

import functools
import itertools
from collections.abc import Iterator, MappingView, Sequence
from typing import Any, NamedTuple, Self

from llvmlite import ir
from numba import types
from numba.core.datamodel import models
from numba.core.registry import cpu_target
from numba.extending import register_model

from simkit.jit.fingerprint import fingerprint, is_users
from simkit.jit.wholes import Bits

WORD, BYTE, FLAG = ir.IntType(64), ir.IntType(8), ir.IntType(1)
INT, FLOAT, BOOL = types.int64, types.float64, types.boolean
UNKNOWN: Any = object()
_CONTAINERS = tuple, list, dict, set, frozenset, range, MappingView
_identities: dict[int, tuple[object, object]] = {}
"""By a constant's `id`: what tells it from others, and the constant, kept alive."""


class Unsupported(Exception):
    """A construct that is not translated. It is a `mistake` if it could not work in Python either."""

    def __init__(self, reason: str, mistake: bool = False, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason, self.mistake, self.file, self.line = reason, mistake, "", line

    def placed(self, file: str, line: int) -> Self:
        """With the innermost line of a user's that it comes from, or failing that, of anyone's."""
        if not self.file:
            self.file, self.line = file, self.line or line
        elif is_users(file) and not is_users(self.file):
            return type(self)(self.reason, self.mistake).placed(file, line)
        return self


class DeadEnd(Exception):
    """The code that is being translated always raises."""


class Widened(Exception):
    """A list must hold a wider type than was thought, so the function that makes it starts again."""

    def __init__(self, site: tuple[Any, ...]) -> None:
        self.site = site


class Value(NamedTuple):
    kind: Any
    code: Any = None
    known: Any = UNKNOWN
    """The Python object, if it is a constant."""
    parts: tuple["Value", ...] | None = None
    """Those of a tuple or a compound, if they are at hand."""
    origin: str = ""
    """The name of the field or the function that it came from, or "numpy"."""
    is_set: Any = None
    """Of a variable that may have no value: the flag that says whether it has."""
    overflow: Any = None
    """A flag that says that only its low 64 bits are right. A mask may yet make that harmless."""


class _Kind(types.Type):
    """A type that is told from others of its class by `identity`."""

    def __init__(self, name: str, *identity: object) -> None:
        self.identity = identity
        super().__init__(name)

    @property
    def key(self) -> object:
        return self.identity


class OneOf(_Kind):
    """One of some constants, held as its place among them: a text, a function or a global dict."""

    def __init__(self, values: Sequence[Any]) -> None:
        self.values = tuple(values)
        name = "text" if isinstance(values[0], str) else f"a constant {type(values[0]).__name__}"
        super().__init__(name, *map(identity_of, values))


def identity_of(constant: object) -> object:
    if type(constant) is str:
        return constant
    if id(constant) not in _identities:
        content = list(constant) if isinstance(constant, MappingView) else constant  # type: ignore[call-overload]
        is_data = isinstance(constant, _CONTAINERS)
        own = (type(constant), fingerprint(content)) if is_data else object()
        _identities[id(constant)] = own, constant
    return _identities[id(constant)][0]


class WholeType(_Kind):
    """A `Whole`. If it is `doubtful` it may be a plain integer instead, and a last word says which."""

    def __init__(self, cls: Any, doubtful: bool = False) -> None:
        self.cls, self.doubtful = cls, doubtful
        self.words = 1 + len(cls._beside) + doubtful
        super().__init__(cls.__name__, cls, doubtful)


class Maybe(_Kind):
    """A value or None."""

    def __init__(self, kind: Any) -> None:
        self.kind, self.parts = kind, (kind, BOOL)
        super().__init__(f"{in_words(kind)} or None", kind)


class Compound(_Kind):
    """An instance of a class from `compounds`."""

    def __init__(self, cls: type, parts: Sequence[Any]) -> None:
        self.cls, self.parts = cls, tuple(parts)
        super().__init__(cls.__name__.lower(), cls, self.parts)


class ListType(_Kind):
    """A list, made at a `site`. Its `element` is None until something is seen to be put in it.

    A `frozen` one stands for a tuple or a set of cards, so it lacks a list's methods.
    """

    def __init__(self, site: tuple[Any, ...], element: Any, frozen: bool = False) -> None:
        self.site, self.element, self.frozen = site, element, frozen
        super().__init__("list", site, element, frozen)


def _struct(manager: Any, kind: Any, parts: Sequence[Any]) -> Any:
    return models.StructModel(manager, kind, [(f"part{n}", part) for n, part in enumerate(parts)])


def _word(manager: Any, kind: Any) -> Any:
    return models.PrimitiveModel(manager, kind, WORD)


register_model(OneOf)(_word)
register_model(ListType)(models.OpaqueModel)
register_model(Maybe)(lambda manager, kind: _struct(manager, kind, kind.parts))
register_model(Compound)(lambda manager, kind: _struct(manager, kind, kind.parts))
register_model(WholeType)(
    lambda manager, kind: (
        _word(manager, kind) if kind.words == 1 else _struct(manager, kind, [INT] * kind.words)
    )
)


def in_words(kind: Any) -> str:
    words = {types.Boolean: "bool", types.Integer: "int", types.Float: "float"}
    words |= {types.NoneType: "None", types.BaseTuple: "tuple", types.Array: "array"}
    return next((word for cls, word in words.items() if isinstance(kind, cls)), str(kind))


def is_whole(kind: Any) -> bool:
    return isinstance(kind, types.Integer | types.Boolean | WholeType)


def is_number(kind: Any) -> bool:
    return is_whole(kind) or isinstance(kind, types.Float)


def is_bits(kind: Any) -> bool:
    return isinstance(kind, WholeType) and issubclass(kind.cls, Bits)


def is_narrow(kind: Any) -> bool:
    """Whether it is one of NumPy's integers that wrap round sooner than an int64."""
    return isinstance(kind, types.Integer) and (kind.bitwidth < 64 or not kind.signed)


def kind_of_class(cls: type) -> Any:
    return INT if cls is int else WholeType(cls)


def parts_of(kind: Any) -> tuple[Any, ...]:
    return tuple(kind) if isinstance(kind, types.BaseTuple) else getattr(kind, "parts", ())


def within(kind: Any) -> Iterator[Any]:
    yield kind
    for part in parts_of(kind):
        yield from within(part)


def with_parts(kind: Any, parts: Sequence[Any]) -> Any:
    if isinstance(kind, Compound):
        return Compound(kind.cls, parts)
    if isinstance(kind, Maybe):
        return Maybe(parts[0])
    return types.BaseTuple.from_types(list(parts), getattr(kind, "instance_class", None))


# ---- What lists hold is found by trying: `elements` only ever widens, until all agree.

elements: dict[tuple[Any, ...], Any] = {}


def start_afresh() -> None:
    """For a new program. Since the last, a global may have changed and kept its `id`."""
    elements.clear()
    _identities.clear()


def without_sites(kind: Any) -> Any:
    if isinstance(kind, ListType):
        return ListType((), without_sites(kind.element), kind.frozen)
    parts = parts_of(kind)
    return with_parts(kind, [without_sites(part) for part in parts]) if parts else kind


def up_to_date(kind: Any) -> Any:
    if isinstance(kind, ListType):
        return ListType(kind.site, up_to_date(elements.get(kind.site)), kind.frozen)
    parts = parts_of(kind)
    return with_parts(kind, [up_to_date(part) for part in parts]) if parts else kind


def make_room(kind: ListType, item: Any) -> None:
    """Raise Widened unless the list can hold such an item."""
    wider = types.unliteral(item) if kind.element is None else unified([kind.element, item])
    if wider is None:
        both = f"{in_words(kind.element)} and {in_words(item)}"
        raise Unsupported(f"it keeps both {both} in one list, set or dict. Keep to one type.")
    if wider != kind.element:
        if kind.site in _sites_in(wider):
            raise Unsupported("it puts a list inside itself.")
        elements[kind.site] = wider
        raise Widened(kind.site)


def _sites_in(kind: Any) -> Iterator[tuple[Any, ...]]:
    for part in within(kind):
        if isinstance(part, ListType):
            yield part.site
            yield from _sites_in(part.element)


def unified(kinds: Sequence[Any]) -> Any:
    """The type that holds all of these, or None."""
    return functools.reduce(_shared, kinds)


def _shared(a: Any, b: Any) -> Any:
    if a is b or a == b:
        return a
    if a is None or b is None:
        return None
    for one, other in itertools.permutations((a, b)):
        if isinstance(one, Maybe) or other == types.none:
            inner = [getattr(k, "kind", k) if isinstance(k, Maybe) else k for k in (a, b)]
            kind = unified([types.unliteral(k) for k in inner if k != types.none])
            return None if kind is None else Maybe(kind)
        if isinstance(one, ListType) and is_bits(other):
            make_room(one, kind_of_class(other.cls._member))
            return ListType(one.site, one.element, frozen=True)
    if is_number(a) and is_number(b):
        return _shared_number(types.unliteral(a), types.unliteral(b))
    if isinstance(a, OneOf) and isinstance(b, OneOf):
        return OneOf(list({identity_of(v): v for v in a.values + b.values}.values()))
    if isinstance(a, ListType) and isinstance(b, ListType):
        for one, other in itertools.permutations((a, b)):
            if other.element is not None and not _same_layout(one.element, other.element):
                make_room(one, other.element)
        return ListType(a.site, a.element, a.frozen or b.frozen)
    if parts_of(a) and len(parts_of(a)) == len(parts_of(b)) and _class_of(a) is _class_of(b):
        parts = [_shared(*pair) for pair in zip(parts_of(a), parts_of(b), strict=True)]
        return None if None in parts else with_parts(a, parts)
    if isinstance(a, types.Array) and isinstance(b, types.Array):
        return a.unify(cpu_target.typing_context, b)
    return None


def _same_layout(a: Any, b: Any) -> bool:
    """Whether two lists' items are held alike. Texts are, once they are numbered alike."""
    if isinstance(a, OneOf) and isinstance(b, OneOf) and a != b:
        if set(a.identity) == set(b.identity):
            raise Unsupported("it mixes two lists of texts. Use one list, or numbers.")
    return a == b


def _class_of(kind: Any) -> Any:
    return getattr(kind, "cls", None) or getattr(kind, "instance_class", tuple)


def _shared_number(a: Any, b: Any) -> Any:
    if a == b:
        return a
    if isinstance(a, types.Float) or isinstance(b, types.Float):
        return FLOAT
    wholes = [kind for kind in (a, b) if isinstance(kind, WholeType)]
    if len(wholes) == 2:
        if a.cls is b.cls:
            return WholeType(a.cls, doubtful=True)
        for one, other in itertools.permutations(wholes):
            if issubclass(one.cls, other.cls) and (one.words > 1 or not one.cls._listed):
                return WholeType(one.cls, a.doubtful or b.doubtful)
        return INT
    if narrow := [kind for kind in (a, b) if is_narrow(kind)]:
        return min(narrow, key=lambda kind: kind.bitwidth)  # so its arithmetic is still checked
    return WholeType(wholes[0].cls, doubtful=True) if wholes else INT
