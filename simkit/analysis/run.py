"""How well does one strategy do?"""

from typing import Unpack

from simkit.analysis import verdict
from simkit.analysis.entries import Entries
from simkit.analysis.figures import Figures
from simkit.analysis.judging import Standing
from simkit.analysis.options import GameLike, OneStrategy, Options, ask
from simkit.analysis.planning import Study
from simkit.analysis.result import Result
from simkit.analysis.shaping import add_games_own
from simkit.engine.entry import Entry


def run(game: GameLike, strategy: OneStrategy = None, **options: Unpack[Options]) -> Result:
    """Measure one strategy: `run("blackjack", hands=1e7, rules={"decks": 2}, seed=1)`."""
    return ask(Run, game, strategy, options)


class Run(Study):
    command = "run"
    takes = {"strategy", "against"}

    def make_entries(self, maker: Entries) -> list[Entry]:
        return [maker.entry(maker.only_spec(self.command))]

    def conclude(self, result: Result, figures: Figures, standings: list[Standing]) -> None:
        (entry,) = result.entries
        alike = entry.against == [entry.strategy]
        against = " in every seat" if alike else verdict.against(result)
        result.question = f"How does {entry.label} do at {result.game}{against}?"
        result.verdict = verdict.verdict(result, standings)
        if self.request.metric is None:
            result.verdict = verdict.among_equals(result, keep=self.request.precision is not None)
        if result.complete:
            add_games_own(result, self.entries)
