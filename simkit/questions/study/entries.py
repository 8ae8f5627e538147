"""Turning the strategies and rules that a request names into entries."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from simkit._names import choose, fold
from simkit.engine.game import Game
from simkit.engine.measures import Metric, own_name
from simkit.errors import InputError
from simkit.loading import catalog
from simkit.loading.spec import split_rules
from simkit.loading.strategy import Strategy, load_strategy
from simkit.play.entry import Entry
from simkit.questions.study.naming import name_entries
from simkit.questions.study.request import Request


class Entries:
    """Makes a request's entries, and loads each strategy once."""

    def __init__(self, request: Request) -> None:
        self.request, self.game = request, request.game
        self._loaded: dict[object, Strategy] = {}

    def strategy(self, spec: Any) -> Strategy:
        key = spec if isinstance(spec, str | None) else id(spec)
        if key not in self._loaded:
            self._loaded[key] = load_strategy(self.game, spec)
        return self._loaded[key]

    def entry(
        self,
        spec: Any,
        against: Sequence[Any] | None = None,
        rules: Mapping[str, object] | None = None,
        preset: str | None = None,
    ) -> Entry:
        wanted, own_preset, own_rules = split_rules(spec)
        if own_preset and self._is_a_rule(own_preset):
            own_rules = {own_preset: "true", **own_rules}
            own_preset = None
        typed: list[Mapping[str, object]] = [self.request.rules, own_rules, rules or {}]
        layers = [catalog.named_rules(self.game, layer) for layer in typed]
        preset = preset or own_preset or self.request.preset
        in_force = catalog.rules_for(self.game, catalog.merged(*layers), preset)
        others = list(against or self.request.against) or ([None] if in_force.sides > 1 else [])
        strategy = self.strategy(wanted)
        label = strategy.spec + (f"@{spec.rpartition('@')[2]}" if wanted is not spec else "")
        opponents = [self.strategy(s) for s in others]
        own = list(self.game.rules._named(own_rules))
        return Entry(self.game, in_force, strategy, opponents, label, {}, preset or "", own)

    def _is_a_rule(self, name: str) -> bool:
        """What follows an @ is a preset if it can be."""
        is_preset = fold(name) in map(fold, self.game.presets)
        return not is_preset and fold(name) in self.game.rules._names()

    def only_spec(self, command: str) -> Any:
        """The one strategy that a command takes, or None for the default."""
        if len(self.request.strategies) > 1:
            raise InputError(
                f"{command} takes one strategy. To set several side by side, use compare."
            )
        return next(iter(self.request.strategies), None)

    def named(self, entries: list[Entry]) -> list[Entry]:
        name_entries(entries, self.request.labels)
        return entries

    def shipped(self) -> list[str]:
        names = catalog.strategies_of(self.game, plugins=False)
        return [name for name in names if name != self.game.extras.file_strategy]


def numbered(entries: list[Entry]) -> list[Entry]:
    """The entries, with a number after each label that has come before."""
    seen: Counter[str] = Counter()
    for entry in entries:
        seen[entry.label] += 1
        if seen[entry.label] > 1:
            entry.label += f" ({seen[entry.label]})"
    return entries


def judged_metric(request: Request, entries: Sequence[Entry]) -> Metric:
    """The one asked for; or one that leads for these entries; or the first that says something.

    Among equals, winning is 1 in n. A precision is given in the units of the game's first metric.
    """
    game, name, rule_sets = request.game, request.metric, {entry.rules for entry in entries}
    usable = [m for m in game.metrics if all(m in game.metrics_under(r) for r in rule_sets)]
    if name is not None:
        named = {metric.name: metric for metric in usable}
        _refuse_idle(game, own_name(name, game.metrics), usable)
        return named[
            choose(f"metric of {game.name} under these rules", own_name(name, usable), named)
        ]
    for metric in usable if request.precision is None else ():
        if all(metric.leads_under(entry.rules, entry.preset) for entry in entries):
            return metric
        if metric.leads_among and metric.leads_among(entries):
            return metric
    alike = all(entry.alike and entry.rules.sides > 1 for entry in entries)
    return next((metric for metric in usable if not (alike and metric.even)), usable[0])


def _refuse_idle(game: Game, name: str, usable: Sequence[Metric]) -> None:
    """A metric that needs other rules is refused with a preset that has them, if there is one."""
    for metric in (m for m in game.metrics if m.name == name and m not in usable):
        for preset in game.presets:
            if metric in game.metrics_under(catalog.rules_for(game, {}, preset)):
                raise InputError(
                    f"The metric {name} of {game.name} does not apply under these rules. It does"
                    f" under --preset {preset}."
                )
