"""Declaring, reading and writing fields whose names a game's author has chosen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from simkit.jit import Record, inline
from simkit.jit.records import Field
from simkit.jit.source import remember

_SOURCE = """
def get(record, row, column):
    return int(record.{place})

def put(record, row, column, value):
    record.{place} = value
"""


def extended(bases: Sequence[type[Record]], fields: Mapping[str, tuple[Any, Field]]) -> Any:
    """A subclass with more fields, each given as its annotation and its declaration."""
    for name in fields.keys() & bases[-1]._fields.keys():
        raise TypeError(f"the engine keeps `{name}` itself, so give that field another name")
    namespace: dict[str, Any] = {name: declared for name, (_, declared) in fields.items()}
    namespace["__annotations__"] = {name: kind for name, (kind, _) in fields.items()}
    return type(bases[-1].__name__.lstrip("_"), tuple(bases), namespace)


def accessors(
    name: str, dimensions: int
) -> tuple[Callable[[Any, int, int], int], Callable[[Any, int, int, int], None]]:
    """Kernels that read and write a field in any record that has it: `getattr` does not compile.

    They ignore indexes that the field does not take.
    """
    place = name + ("", "[row]", "[row, column]")[dimensions]
    file, text = f"<adapter of {place}>", _SOURCE.format(place=place)
    scope: dict[str, Any] = {"__name__": __name__}
    remember(file, text)
    exec(compile(text, file, "exec"), scope)
    return inline(scope["get"]), inline(scope["put"])
