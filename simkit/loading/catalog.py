"""Finding games and strategies: those that ship, those of other packages, and files."""

import copyreg
import functools
import importlib
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from simkit._files import path_of
from simkit._layout import shipped_games
from simkit._names import fold, unknown
from simkit._toml import read_toml
from simkit.errors import InputError
from simkit.loading import modules

if TYPE_CHECKING:
    from simkit.engine.game import Game
    from simkit.engine.rules import BaseRules


@functools.cache
def _plugins(group: str) -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {fold(point.name): point for point in entry_points(group=group)}


def game_names() -> list[str]:
    return sorted({*shipped_games(), *_plugins("simkit.games")})


def all_games() -> list["Game"]:
    return [find_game(name) for name in game_names()]


def find_game(name: "str | Path | int | Game") -> "Game":
    """A game by its name, an alias, or the path of its file."""
    if not isinstance(name, str | Path | int):  # Thirty-One is also 31
        return _imported(name)
    if str(name).lower().endswith(".py"):
        path = path_of(str(name)).resolve()
        return game_in(modules.load(path).module, str(path))
    wanted, shipped = fold(str(name)), shipped_games()
    aliases = {} if wanted in shipped else _aliases(shipped)
    wanted = aliases.get(wanted.replace("-", ""), wanted)
    if wanted in shipped:
        return game_in(importlib.import_module(f"simkit.games.{shipped[wanted].stem}"), wanted)
    if wanted in _plugins("simkit.games"):
        return game_in(load_plugin(_plugins("simkit.games")[wanted]), wanted)
    for game in map(find_game, _plugins("simkit.games")):
        if wanted in map(fold, game.aliases):
            return game
    for game in all_games():
        if wanted in map(fold, game.presets):
            raise InputError(
                f"'{name}' is not a game, but a preset: try {game.name} --preset {wanted}."
            )
    nicknames = [alias for alias in aliases if aliases[alias].replace("-", "") != alias]
    raise InputError(unknown("game", str(name), game_names(), nicknames))


def _imported(game: object) -> "Game":
    """A shipped game that was imported is the same as one that was named."""
    from simkit.engine.game import Game

    if not isinstance(game, Game):
        raise InputError(f"A game is a name, a .py file or a Game, not {game!r}.")
    for name, path in shipped_games().items():
        if getattr(sys.modules.get(f"simkit.games.{path.stem}"), "GAME", None) is game:
            return find_game(name)
    return game


def _aliases(shipped: dict[str, Path]) -> dict[str, str]:
    """Read from the games' text: importing every game would slow the start of each."""
    found = {}
    for name, path in shipped.items():
        text = (path / "__init__.py" if path.is_dir() else path).read_text("utf-8")
        declared = "".join(re.findall(r"aliases=[\[(](.*?)[\])]", text, re.DOTALL))
        for alias in [name, *re.findall(r'"(.*?)"', declared)]:
            found[fold(alias).replace("-", "")] = name
    return found


def load_plugin(point: Any) -> Any:
    try:
        return modules.imported(point.module)
    except Exception as error:
        raise InputError(
            f"The plug-in '{point.name}' does not load: {modules.blame(error)}"
        ) from None


def game_in(module: Any, origin: str) -> "Game":
    from simkit.engine.game import Game

    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        raise InputError(
            f"{modules.shown(module.__file__)} is not a game: it has no `GAME = Game(...)`."
        )
    copyreg.pickle(Game, lambda found: (find_game, (found.origin,)))  # it travels as its name
    return game._found_in(module, origin)


def strategies_of(game: "Game", plugins: bool = True) -> dict[str, Any]:
    """Each strategy's file or entry point, by name, with the default first."""
    common = ["random", "search"] if game.imagine else ["random"]
    own = [modules.shipped("strategies"), game.file.parent / "strategies"]
    files = sorted(
        path for folder in own for path in (folder / game.name.replace("-", "_")).glob("[!_]*.py")
    )
    found: dict[str, Any] = {fold(path.stem): path for path in files}
    for name in common:
        found[name] = found.pop(name, modules.shipped("strategies") / "common" / f"{name}.py")
    for name, point in _plugins("simkit.strategies").items() if plugins else ():
        if name.startswith(f"{game.name}."):
            found.setdefault(name.partition(".")[2], point)
    return dict(sorted(found.items(), key=lambda item: item[0] != game.default))


def named_rules(game: "Game", given: Mapping[str, object]) -> dict[str, object]:
    """Settings under the rules' own names."""
    for key in map(fold, map(str, given)):
        if key in map(fold, game.presets) and key not in game.rules._names():
            raise InputError(f"'{key}' is not a rule, but a preset: give it as --preset {key}.")
    return game.rules._named(given)


def rules_for(
    game: "Game", given: Mapping[str, object] | None = None, preset: str | Path | None = None
) -> "BaseRules":
    """The defaults, then a preset's rules, then those given."""
    given = named_rules(game, given or {})
    if preset is None:
        return game.rules.of(given)
    if str(preset).lower().endswith(".toml"):
        return game.rules.of(game.rules._named(_preset_file(preset)) | given)
    presets = {fold(name): rules for name, rules in game.presets.items()}
    if fold(str(preset)) not in presets:
        raise InputError(unknown(f"preset of {game.name}", str(preset), game.presets))
    chosen = presets[fold(str(preset))]
    return game.rules.of(
        merged(chosen(game.rules.of(given)) if callable(chosen) else chosen, given)
    )


def merged(*layers: Mapping[str, object]) -> dict[str, object]:
    """The last layer that has a rule wins, however each of them spells its name."""
    latest = {fold(str(name)): (name, value) for layer in layers for name, value in layer.items()}
    return dict(latest.values())


def _preset_file(path: str | Path) -> dict[str, object]:
    found = read_toml(path, "preset")
    table = found.pop("rules") if isinstance(found.get("rules"), dict) else {}
    return merged(found, table)
