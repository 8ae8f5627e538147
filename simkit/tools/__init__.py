"""Questions that only one game has, as in `simkit.tools.blackjack.chart(...)`.

A game's package here has a function for each of its commands, and `STEPS`: those that an experiment
may call. It is loaded when it is first used.
"""

import importlib
from types import ModuleType

from simkit._layout import games_own


def __getattr__(name: str) -> ModuleType:
    if (module := f"{__name__}.{name}") not in games_own("tools").values():
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return importlib.import_module(module)
