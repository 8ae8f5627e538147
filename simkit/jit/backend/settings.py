"""Keeping numba's own settings, such as NUMBA_DISABLE_JIT, away from simkit's machine code."""

import contextlib
from collections.abc import Iterator

from numba.core import config
from numba.core.compiler_lock import global_compiler_lock


@contextlib.contextmanager
def usual_settings() -> Iterator[None]:
    """Meanwhile numba has its defaults. The user's own use of it keeps the user's settings."""
    with global_compiler_lock:
        config.reload_config()  # now, so that the compiler finds nothing new to reload
        theirs = {name: value for name, value in vars(config).items() if name.isupper()}
        config._env_reloader.process_environ({"NUMBA_NUM_THREADS": config.NUMBA_NUM_THREADS})
        try:
            yield
        finally:
            vars(config).update(theirs)
