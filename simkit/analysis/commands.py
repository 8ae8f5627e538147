"""The questions that Python can ask. Each mirrors the command of its name, and returns a Result."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict, Unpack

from simkit._files import check_writable
from simkit._names import unknown
from simkit.analysis.means import Progress, work
from simkit.analysis.request import Request, many
from simkit.analysis.result import Result
from simkit.analysis.study import Study
from simkit.engine.game import Game
from simkit.engine.strategy import StrategyLike
from simkit.errors import InputError

GameLike = str | Path | Game
Number = int | float | str
OneStrategy = StrategyLike | list[str] | None
"""The command line hands over every -s, so that a second one is refused and not dropped."""


class Options(TypedDict, total=False):
    """The keywords that all the questions share. docs/python.md describes them."""

    against: StrategyLike | Sequence[StrategyLike] | None
    rules: Mapping[str, object] | None
    preset: str | Path | None
    metric: str | None
    hands: Number | None
    games: Number | None
    precision: Number | None
    confidence: Number
    seed: int | str | None
    jobs: int | str | None
    cluster: str | None
    save_to: str | Path | None
    records: str | Path | None
    progress: Callable[[Progress], None] | None


def separate(options: Options) -> tuple[dict[str, Any], dict[str, Any]]:
    """What is asked, and how the work is to be done."""
    asked: dict[str, Any] = dict(options)
    for name in asked.keys() - Options.__annotations__:
        raise TypeError(unknown("keyword", name, Options.__annotations__))
    means = [name for name in ("jobs", "cluster", "save_to", "progress") if name in asked]
    how: dict[str, Any] = {name: asked.pop(name) for name in means}
    return asked, how


def _ask(command: str, game: GameLike, strategies: object, options: Options, **more: Any) -> Result:
    asked, how = separate(options)
    if (records := asked.pop("records", None)) is not None:
        if Path(records).suffix.lower() not in (".csv", ".parquet"):
            raise InputError(f"Records are saved as .csv or .parquet, and {records} is neither.")
        check_writable(records)
    study = Study(Request(command=command, game=game, strategies=many(strategies), **asked, **more))
    return work(lambda means: study.play(means, records), **how)


def run(game: GameLike, strategy: OneStrategy = None, **options: Unpack[Options]) -> Result:
    """Measure one strategy: `run("blackjack", hands=1e7, rules={"decks": 2}, seed=1)`."""
    return _ask("run", game, strategy, options)


def compare(
    game: GameLike,
    strategies: Sequence[StrategyLike],
    *,
    until_decided: bool = False,
    **options: Unpack[Options],
) -> Result:
    """Play strategies on the same deals: `compare("blackjack", ["basic", "basic@decks=1"])`."""
    return _ask("compare", game, strategies, options, until_decided=until_decided)


def sweep(
    game: GameLike,
    vary: Mapping[str, object],
    strategy: OneStrategy = None,
    **options: Unpack[Options],
) -> Result:
    """Vary rules or parameters, on the same deals: `sweep("solitaire", vary={"draw": [1, 3]})`."""
    return _ask("sweep", game, strategy, options, vary=vary)


def tournament(
    game: GameLike, strategies: Sequence[StrategyLike] = (), **options: Unpack[Options]
) -> Result:
    """Seat each strategy against a table of each: by default, all that ship but search."""
    return _ask("tournament", game, strategies, options)
