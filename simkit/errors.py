"""What simkit raises and warns about. Each message is whole: the command line prints it as it is."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from simkit.results.result import Result


class SimkitError(Exception):
    """A run failed. The command line exits with status 1."""

    result: "Result | None" = None
    """What was played before the failure, if anything."""


class InputError(SimkitError, ValueError):
    """Something asked for cannot be understood or done. The command line exits with status 2."""


class StrategyError(SimkitError):
    """A strategy raised an exception or chose an illegal action."""


class Setback(SimkitError):
    """The cluster or the disk failed, and not the run itself, so it may be resumed as it is."""


class SimkitWarning(UserWarning):
    """The run goes on, but its user should know something."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a run. `result` has what was played until then, and can be saved and resumed."""

    def __init__(self, result: "Result") -> None:
        self.result = result
