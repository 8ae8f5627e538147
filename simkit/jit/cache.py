"""The cache folder: machine code and prepared tables, a checksummed file each.

The cache only ever saves time. A file that is missing, cut short or cannot be written is computed
again, and two processes that compute the same one each replace it whole. When the folder is
full, what has lain unused for longest goes.
"""

import contextlib
import functools
import hashlib
import io
import os
import re
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from simkit._activity import doing
from simkit._files import MEGABYTE, reason, write_bytes
from simkit._version import __version__
from simkit.errors import SimkitWarning
from simkit.jit.fingerprint import Fingerprint, fingerprint

F = TypeVar("F", bound=Callable[..., np.ndarray[Any, Any]])
MOST_BYTES = 200 * MEGABYTE
_CHECKSUM = 16
_OURS = re.compile(r"\.?[0-9a-f]{32}\.(code|failure|table)(\.[0-9a-f]{8}\.tmp)?")
"""The folder may be one that the user keeps other things in."""
_unwritable: set[Path] = set()


def folder() -> Path:
    if chosen := os.environ.get("SIMKIT_CACHE_DIR"):
        return Path(os.path.expanduser(chosen))
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(os.path.expanduser(base or usual), "simkit")


def _checksum(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=_CHECKSUM).digest()


def read(name: str) -> bytes | None:
    try:
        saved = (folder() / name).read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(folder() / name)
    checksum, content = saved[:_CHECKSUM], saved[_CHECKSUM:]
    return content if checksum == _checksum(content) else None


def write(name: str, content: bytes) -> None:
    place = folder()
    try:
        place.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_bytes(place / name, _checksum(content) + content)
        _trim(place)
    except OSError as error:
        if place not in _unwritable:
            _unwritable.add(place)
            warnings.warn(
                f"Cannot write to the cache folder {place} ({reason(error)}), so every run compiles"
                " again. Set SIMKIT_CACHE_DIR to a folder you can write to.",
                SimkitWarning,
                stacklevel=2,
            )


def _trim(place: Path) -> None:
    files = []
    for entry in os.scandir(place):
        if _OURS.fullmatch(entry.name):
            with contextlib.suppress(OSError):  # another process may be trimming too
                files.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
    room = MOST_BYTES
    for _, size, path in sorted(files, reverse=True):
        room -= size
        if room < 0:
            with contextlib.suppress(OSError):
                os.unlink(path)


def stored(function: F) -> F:
    """Keep a slow function's array in the cache, by the function's code and its arguments."""
    code = functools.cache(lambda: Fingerprint(__version__, function))

    @functools.lru_cache(maxsize=256)
    @functools.wraps(function)
    def recall(*arguments: Any, **keywords: Any) -> np.ndarray[Any, Any]:
        given = Fingerprint(arguments, sorted(keywords.items()))
        name = f"{fingerprint(code().digest, given.digest)}.table"
        lasting = not (code().opaque or given.opaque)
        content = read(name) if lasting else None
        if content is None:
            file = io.BytesIO()
            with doing("Working out a table, first run only"):
                np.save(file, function(*arguments, **keywords), allow_pickle=False)
            content = file.getvalue()
            if lasting:
                write(name, content)
        table: np.ndarray[Any, Any] = np.load(io.BytesIO(content), allow_pickle=False)
        table.flags.writeable = False
        return table

    return cast(F, recall)
