"""simkit: which way of playing this card game is better, by how much, and how sure can I be?

Each name here is loaded when it is first used, so that `simkit --help` imports nothing heavy.
"""

import importlib
from typing import TYPE_CHECKING, Any

from simkit._version import __version__
from simkit.errors import InputError, Interrupted, SimkitError, SimkitWarning, StrategyError

if TYPE_CHECKING:
    from simkit.analysis.advise import advise
    from simkit.analysis.compare import compare
    from simkit.analysis.describe import describe, list_games
    from simkit.analysis.experiment import experiment
    from simkit.analysis.intervals import Estimate
    from simkit.analysis.optimize import optimize
    from simkit.analysis.result import Result
    from simkit.analysis.resume import resume
    from simkit.analysis.run import run
    from simkit.analysis.saving import load
    from simkit.analysis.sweep import sweep
    from simkit.analysis.tournament import tournament
    from simkit.analysis.trace import Trace, trace

__all__ = [
    "Estimate",
    "InputError",
    "Interrupted",
    "Result",
    "SimkitError",
    "SimkitWarning",
    "StrategyError",
    "Trace",
    "__version__",
    "advise",
    "compare",
    "describe",
    "experiment",
    "list_games",
    "load",
    "optimize",
    "resume",
    "run",
    "sweep",
    "tournament",
    "trace",
]

_MODULES = {
    "Estimate": "intervals",
    "Result": "result",
    "Trace": "trace",
    "list_games": "describe",
    "load": "saving",
}
"""The module of `simkit.analysis` that has a name, where that is not the name itself."""


def _load(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'simkit' has no attribute '{name}'")
    return getattr(importlib.import_module(f"simkit.analysis.{_MODULES.get(name, name)}"), name)


globals()["__getattr__"] = _load  # assigned this way so that mypy still catches misspellings


def __dir__() -> list[str]:
    return __all__
