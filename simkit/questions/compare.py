"""Which of these strategies, or sets of rules, does better?"""

from collections.abc import Sequence
from typing import Unpack

from simkit._names import listed
from simkit.errors import InputError
from simkit.loading.strategy import StrategyLike
from simkit.play.entry import Entry
from simkit.questions.options import GameLike, Options, ask
from simkit.questions.study.entries import Entries, numbered
from simkit.questions.study.planning import Study
from simkit.questions.study.shaping import add_games_own
from simkit.results.result import Result
from simkit.stats.estimates import Figures
from simkit.stats.ranking import Standing
from simkit.words import verdict

_MOST_NAMED = 4


def compare(
    game: GameLike,
    strategies: Sequence[StrategyLike],
    *,
    until_decided: bool = False,
    **options: Unpack[Options],
) -> Result:
    """Play strategies on the same deals: `compare("blackjack", ["basic", "basic@decks=1"])`."""
    return ask(Comparison, game, strategies, options, until_decided=until_decided)


class Comparison(Study):
    command = "compare"
    takes = {"strategies", "against", "until_decided"}

    def make_entries(self, maker: Entries) -> list[Entry]:
        if len(self.request.strategies) < 2:
            names = ", ".join(maker.shipped())
            raise InputError(f"Name at least two strategies to compare. Choose from: {names}.")
        return numbered([maker.entry(spec) for spec in self.request.strategies])

    def conclude(self, result: Result, figures: Figures, standings: list[Standing]) -> None:
        labels = [entry.label for entry in result.entries]
        where = f"at {result.game}{verdict.against(result)}"
        if len(labels) > _MOST_NAMED:
            result.question = f"Which of these {len(labels)} does best {where}?"
        else:
            best = "better" if len(labels) == 2 else "best"
            result.question = f"Which does {best} {where}: {listed(labels, 'or')}?"
        result.verdict, result.layout = verdict.verdict(result, standings), "pairs"
        if self.request.until_decided:
            result.notes.append(
                "The gaps' intervals are sequential: they hold whenever the run stops."
            )
        if result.complete:
            add_games_own(result, self.entries)
