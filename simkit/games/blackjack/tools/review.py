"""A chart with its exact value and its mistakes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from simkit._version import __version__
from simkit.errors import InputError
from simkit.games.blackjack import GAME, exact
from simkit.games.blackjack.chart import CODES, Chart
from simkit.games.blackjack.explaining import chart_of
from simkit.games.blackjack.hands import VALUE_NAMES
from simkit.games.blackjack.reading import read_chart
from simkit.games.blackjack.rules import Rules
from simkit.games.blackjack.state import PLAY
from simkit.loading.catalog import rules_for
from simkit.loading.strategy import load_strategy
from simkit.play.entry import Entry


@dataclass(frozen=True)
class Review:
    name: str
    """Empty for the best chart."""
    rules: Rules
    chart: Chart
    ev: float
    best_ev: float
    perfect_ev: float
    mistakes: list[exact.Difference]

    def to_dict(self) -> dict[str, Any]:
        return {
            "simkit": __version__,
            "command": "chart",
            "game": GAME.name,
            "strategy": self.name or GAME.default,
            "rules": self.rules.settings(),
            "ev": self.ev,
            "best_ev": self.best_ev,
            "perfect_ev": self.perfect_ev,
            "chart": self.chart.to_dict(),
            "codes": {name: code.meaning for name, code in CODES.items()},
            "mistakes": [
                {
                    "hand": str(cell.row),
                    "upcard": VALUE_NAMES[cell.upcard],
                    "played": cell.played,
                    "best": cell.standard,
                    "rate": cell.rate,
                    "cost_each_time": cell.cost_each_time,
                    "cost": cell.cost,
                }
                for cell in self.mistakes
            ],
        }


def review(spec: str | None, given: Mapping[str, object], preset: str | None) -> Review:
    rules = rules_for(GAME, given, preset)
    assert isinstance(rules, Rules)
    own, best = _chart_for(spec, rules) if spec else None, exact.best_chart(rules)
    chart = own or best
    ev, best_ev = (exact.ev_of_chart(each, rules) for each in (chart, best))
    mistakes = exact.differences(own, best, rules) if own else []
    return Review(spec or "", rules, chart, ev, best_ev, exact.ev_of_perfect_play(rules), mistakes)


def _chart_for(spec: str, rules: Rules) -> Chart:
    strategy = load_strategy(GAME, spec)
    if file := strategy.part_for(PLAY.name).settings.get("file"):
        return read_chart(file, rules)
    if chart := chart_of(Entry(GAME, rules, strategy)):
        return chart
    raise InputError(
        f"{spec} does not play by a chart of totals, pairs and upcards, so there is none to show."
        f" Measure it instead: simkit run blackjack -s {spec}"
    )
