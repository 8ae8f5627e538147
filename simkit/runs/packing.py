"""A plan packed for a machine that shares no disk with this one.

Users' files travel as their text and are run again there. Prepared tables, charts among them, travel
as arrays. Functions from a script or a notebook travel as cloudpickle sends them. What a file reads as
it runs does not travel, so it is checked.
"""

import atexit
import functools
import io
import pickle
import shutil
import tempfile
import threading
import zlib
from collections.abc import Sequence
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle

from simkit.engine.game import Game
from simkit.errors import InputError, Setback
from simkit.loading import catalog, data, modules
from simkit.runs import versions
from simkit.runs.plan import Plan

Texts = tuple[tuple[tuple[str, ...], bytes], ...]
"""A source's files, the first being its own: each one's path from their common folder, and text."""
_lock = threading.Lock()


def _texts(source: modules.Source) -> Texts:
    top = next(
        p for p in next(iter(source.texts)).parents if all(p in q.parents for q in source.texts)
    )
    return tuple((path.relative_to(top).parts, text) for path, text in source.texts.items())


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, modules.Source):
            return _source, (_texts(value), data.digests(value.data))
        if isinstance(value, Game) and (source := modules.last_run(value.file)):
            return _game, (source, value.origin)
        if isinstance(value, FunctionType | type | ModuleType):
            home = value.__name__ if isinstance(value, ModuleType) else value.__module__
            if found := modules.home_of(home):
                source, place = found
                names = [
                    n
                    for n, held in vars(list(source.modules.values())[place]).items()
                    if held is value
                ]
                if names or isinstance(value, ModuleType):
                    return _member, (source, place, names[0] if names else "")
        return super().reducer_override(value)


def _source(texts: Texts, digests: dict[str, str]) -> modules.Source:
    """It runs anew for each plan, since what it reads may have changed since the last."""
    source = modules.load(_written(texts))
    _check(source.data, digests)
    return source


def _check(here: Sequence[data.Datum], digests: dict[str, str]) -> None:
    if datum := data.changed(here, digests):
        raise Setback(
            f"The value of {datum.title} is different on a worker. Give every worker the same data,"
            f" or read it in `prepare`, whose result is sent to them.{modules.line_of(datum)}"
        )


@functools.cache
def _written(texts: Texts) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="simkit-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for parts, text in texts:
        folder.joinpath(*parts).parent.mkdir(parents=True, exist_ok=True)
        folder.joinpath(*parts).write_bytes(text)
    return folder.joinpath(*texts[0][0])


def _game(source: modules.Source, origin: str) -> Game:
    return catalog.game_in(source.module, origin)


def _member(source: modules.Source, place: int, name: str) -> Any:
    module = list(source.modules.values())[place]
    return getattr(module, name) if name else module


def _plugins(plan: Plan) -> dict[str, tuple[str, dict[str, str]]]:
    """They travel by name, so these are the digests of each one's text and data."""
    files = {Path(datum.file) for datum in versions.data(plan.entries)} | {plan.game.file}
    return {
        name: (modules.package_digest(file), data.digests(modules.data_in(file)))
        for name, file in modules.plugin_files().items()
        if file in files
    }


def pack(plan: Plan) -> bytes:
    file = io.BytesIO()
    try:
        _Packer(file).dump((plan, _plugins(plan)))
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            f"A strategy holds something that cannot be sent to a cluster: {error}"
        ) from None
    return zlib.compress(file.getvalue())


def unpack(parcel: bytes) -> Plan:
    """The plan, compiled. A worker's threads wait for the first of them to do that."""
    with _lock:
        return _unpacked(parcel)


@functools.lru_cache(maxsize=4)
def _unpacked(parcel: bytes) -> Plan:
    plan, plugins = pickle.loads(zlib.decompress(parcel))
    for name, (text, digests) in plugins.items():
        file = Path(str(modules.imported(name).__file__))
        if modules.package_digest(file) != text:
            raise Setback(f"A worker has another version of the plug-in {name}.")
        _check(modules.data_in(file), digests)
    plan.compile()
    return plan
