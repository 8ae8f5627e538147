"""Where the shipped games lie. It imports nothing heavy, so that `--help` can list their tools."""

from pathlib import Path

from simkit._names import fold

_GAMES = Path(__file__).parent / "games"


def shipped_games() -> dict[str, Path]:
    found = [*_GAMES.glob("[!_]*.py"), *(p.parent for p in _GAMES.glob("[!_]*/__init__.py"))]
    return {fold(path.stem): path for path in sorted(found) if path.stem != "shared"}


def games_own(package: str) -> dict[str, str]:
    """By game: the part of one of simkit's packages that is for that game alone, if there is one."""
    return {
        name: f"simkit.{package}.{path.stem}"
        for name, path in shipped_games().items()
        if _GAMES.parent.joinpath(*package.split("."), path.stem, "__init__.py").is_file()
    }


def tools_modules() -> dict[str, str]:
    """By game: the module with its own commands, for those that have any."""
    return {
        name: f"simkit.games.{path.stem}.tools"
        for name, path in shipped_games().items()
        if (path / "tools.py").is_file() or (path / "tools" / "__init__.py").is_file()
    }
