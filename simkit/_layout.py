"""Where the shipped games lie. It imports nothing heavy, so that `--help` can list their tools."""

import pkgutil
from pathlib import Path

from simkit._names import fold

_GAMES = Path(__file__).parent / "games"


def shipped_games() -> dict[str, Path]:
    found = [*_GAMES.glob("[!_]*.py"), *(p.parent for p in _GAMES.glob("[!_]*/__init__.py"))]
    return {fold(path.stem): path for path in sorted(found) if path.stem != "shared"}


def games_own(package: str) -> dict[str, str]:
    """By game: the module of one of simkit's packages that is for that game alone, if any."""
    modules = {module.name for module in pkgutil.iter_modules([str(_GAMES.parent / package)])}
    games = shipped_games().items()
    return {name: f"simkit.{package}.{path.stem}" for name, path in games if path.stem in modules}
