"""A plan packed for a machine that shares no disk with this one.

Users' files travel as their text and are run again there. Prepared tables, charts among them, travel
as arrays. Functions from a script or a notebook travel as cloudpickle sends them.
"""

import atexit
import functools
import io
import pickle
import shutil
import tempfile
import threading
import zlib
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle

from simkit.engine.game import Game
from simkit.errors import InputError
from simkit.loading import catalog, modules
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
        if isinstance(value, Game) and (source := modules.last_run(value.file)):
            return _game, (_texts(source), value.origin)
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
                    return _member, (_texts(source), place, names[0] if names else "")
        return super().reducer_override(value)


@functools.cache
def _source(texts: Texts) -> modules.Source:
    folder = Path(tempfile.mkdtemp(prefix="simkit-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for parts, text in texts:
        folder.joinpath(*parts).parent.mkdir(parents=True, exist_ok=True)
        folder.joinpath(*parts).write_bytes(text)
    return modules.load(folder.joinpath(*texts[0][0]))


def _game(texts: Texts, origin: str) -> Game:
    return catalog.game_in(_source(texts).module, origin)


def _member(texts: Texts, place: int, name: str) -> Any:
    module = list(_source(texts).modules.values())[place]
    return getattr(module, name) if name else module


def pack(plan: Plan) -> bytes:
    file = io.BytesIO()
    try:
        _Packer(file).dump(plan)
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
    plan: Plan = pickle.loads(zlib.decompress(parcel))
    plan.compile()
    return plan
