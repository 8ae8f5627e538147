"""From a request to the entries that answer it."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from simkit._names import choose, fold, listed, unknown
from simkit._numbers import written
from simkit.analysis.request import Request
from simkit.engine import catalog
from simkit.engine.entry import Entry
from simkit.engine.game import Game
from simkit.engine.measures import Metric
from simkit.engine.spec import is_path, parse_settings
from simkit.engine.strategy import Strategy, load_strategy
from simkit.errors import InputError

MOST_IN_TOURNAMENT = 20
_WHOLE = ("strategy", "against", "preset")
"""What a sweep can vary besides rules and parameters."""


def _own_rules(spec: Any) -> tuple[Any, str | None, dict[str, str]]:
    """`basic@european,decks=1` as a strategy, a preset and rules."""
    if not isinstance(spec, str) or "@" not in spec or is_path(spec.partition(":")[0]):
        return spec, None, {}
    strategy, _, text = spec.rpartition("@")
    first, _, rest = text.partition(",")
    if not first.strip():
        raise InputError(
            f"'{spec}' needs a preset or rules after the @, as in {strategy}@players=2."
        )
    preset, text = (None, text) if "=" in first else (first.strip(), rest)
    return strategy.strip() or None, preset, parse_settings(text, "rule") if text else {}


class Entries:
    """Makes a request's entries, and loads each strategy once."""

    def __init__(self, request: Request) -> None:
        self.request, self.game = request, request.game
        self._loaded: dict[object, Strategy] = {}
        self.own_axes: list[str] = []
        """What a sweep varies about the strategy under study, as against its table."""
        self.notes: list[str] = []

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
        wanted, own_preset, own_rules = _own_rules(spec)
        given = catalog.merged(self.request.rules, own_rules, rules or {})
        in_force = catalog.rules_for(self.game, given, preset or own_preset or self.request.preset)
        others = list(against or self.request.against) or [None] * (in_force.sides > 1)
        strategy = self.strategy(wanted)
        label = strategy.spec + (f"@{spec.rpartition('@')[2]}" if wanted is not spec else "")
        return Entry(self.game, in_force, strategy, [self.strategy(s) for s in others], label)

    def all(self) -> list[Entry]:
        command, specs = self.request.command, self.request.strategies
        if command == "tournament":
            return self._tournament(specs or self._usual_field())
        if command == "compare":
            if len(specs) < 2:
                names = ", ".join(self._shipped())
                raise InputError(f"Name at least two strategies to compare. Choose from: {names}.")
            return _numbered([self.entry(spec) for spec in specs])
        if len(specs) > 1:
            raise InputError(
                f"{command} takes one strategy. To set several side by side, use compare."
            )
        spec = specs[0] if specs else None
        return [self.entry(spec)] if command == "run" else self._sweep(spec)

    def _shipped(self) -> list[str]:
        names = catalog.strategies_of(self.game, plugins=False)
        return [name for name in names if name != self.game.file_strategy]

    def _usual_field(self) -> list[str]:
        """Search takes hundreds of times as long, so with it the rest would get a handful of games."""
        names = self._shipped()
        if "search" in names and len(names) > 2:
            names.remove("search")
            self.notes.append(
                "search is left out, as it is far slower. To include it, name the strategies."
            )
        return names

    def _tournament(self, specs: list[Any]) -> list[Entry]:
        """Row by row: each strategy in one seat, against a table of each in turn."""
        if not 2 <= len(specs) <= MOST_IN_TOURNAMENT:
            raise InputError(f"A tournament takes 2 to {MOST_IN_TOURNAMENT} strategies.")
        if self.request.against:
            raise InputError(
                "A tournament picks the opponents itself. For fixed ones, use compare."
            )
        players = _numbered([self.entry(spec) for spec in specs])
        if not self.game.rivals or players[0].rules.sides == 1:
            return players
        if any(player.rules != players[0].rules for player in players):
            raise InputError(
                "A tournament has one set of rules. Give them with -r, and not with @."
            )
        return [
            Entry(
                self.game,
                a.rules,
                a.strategy,
                [b.strategy],
                f"{a.label} against {b.label}",
                {"strategy": a.label, "against": b.label},
            )
            for a, b in itertools.product(players, repeat=2)
        ]

    # ---- Sweeps.

    def _sweep(self, spec: Any) -> list[Entry]:
        vary = self.request.vary
        whole = {fold(key): values for key, values in vary.items() if fold(key) in _WHOLE}
        own = whole.get("strategy") or [spec or self._having(vary)]
        others = whole.get("against") or self.request.against or [None]
        players = [self.strategy(_own_rules(each)[0]) for each in own]
        targets = [self._target(key, players, [self.strategy(s) for s in others]) for key in vary]
        if len(set(targets)) < len(targets):
            raise InputError(f"Something is varied twice in {listed(vary)}.")
        self.own_axes = [_shown(*t) for t in targets if t[0] == "strategy" or t[1] == "strategy"]
        points = [
            self._point(own[0], dict(zip(targets, values, strict=True)))
            for values in itertools.product(*vary.values())
        ]
        return list({entry.label: entry for entry in points}.values())

    def _having(self, vary: Mapping[str, object]) -> str | None:
        """With no strategy named: the default, or else the only one that has a varied parameter."""
        known = [*_WHOLE, *self.game.rules.model_fields]
        known += [name for s in [None, *self.request.against] for name in self.strategy(s).defaults]
        wanted = {fold(key) for key in vary if "." not in key} - set(map(fold, known))
        if not wanted:
            return None
        found = [n for n in self._shipped() if wanted <= set(map(fold, self.strategy(n).defaults))]
        return found[0] if len(found) == 1 else None

    def _target(self, key: str, own: list[Strategy], others: list[Strategy]) -> tuple[str, str]:
        """Whose setting a name is, and its proper spelling."""
        if fold(key) in _WHOLE:
            return "whole", fold(key)
        names = {
            "rule": list(self.game.rules.model_fields),
            "strategy": [name for strategy in own for name in strategy.defaults],
            "against": [name for strategy in others for name in strategy.defaults],
        }
        owner, dot, name = key.rpartition(".")
        if dot:
            owner = choose("prefix", owner, names)
            return owner, choose(f"setting under '{owner}.'", name, dict.fromkeys(names[owner]))
        owners = [owner for owner, known in names.items() if fold(key) in map(fold, known)]
        if owners[:2] == ["rule", "strategy"]:
            raise InputError(
                f"{key} is both a rule and a parameter. Write rule.{key} or strategy.{key}."
            )
        if not owners or owners == ["against"] and not self.request.against:
            prefixed = [f"against.{name}" for name in names["against"]]
            valid = dict.fromkeys([*names["strategy"], *names["rule"], *prefixed, *_WHOLE])
            raise InputError(unknown("rule or parameter", key, valid))
        return owners[0], choose("setting", key, names[owners[0]])

    def _point(self, spec: Any, values: dict[tuple[str, str], str]) -> Entry:
        whole = {name: value for (owner, name), value in values.items() if owner == "whole"}
        rules = {name: value for (owner, name), value in values.items() if owner == "rule"}
        against = [whole["against"]] if "against" in whole else None
        entry = self.entry(whole.get("strategy", spec), against, rules, whole.get("preset"))
        for (owner, name), value in values.items():
            typed: object = value
            if owner == "rule":
                typed = entry.rules.settings()[name]
            elif owner == "strategy":
                entry.strategy = entry.strategy.with_setting(name, value)
                typed = _setting([entry.strategy], name)
            elif owner == "against":
                if not entry.against:
                    raise InputError(f"There are no other seats, so against.{name} cannot vary.")
                entry.against = [
                    s.with_setting(name, value) if name in s.defaults else s for s in entry.against
                ]
                typed = _setting(entry.against, name, value)
            entry.varied[_shown(owner, name)] = typed
        entry.label = label_of(entry.varied)
        return entry


def _shown(owner: str, name: str) -> str:
    return f"against.{name}" if owner == "against" else name


def _setting(strategies: Sequence[Strategy], name: str, otherwise: object = None) -> object:
    parts = [part for strategy in strategies for part in strategy.parts]
    return next((part.settings[name] for part in parts if name in part.settings), otherwise)


def label_of(varied: Mapping[str, object]) -> str:
    return ", ".join(
        str(value) if name == "strategy" else f"{name}={written(value)}"
        for name, value in varied.items()
    )


def _numbered(entries: list[Entry]) -> list[Entry]:
    seen: Counter[str] = Counter()
    for entry in entries:
        seen[entry.label] += 1
        entry.label += f" ({seen[entry.label]})" * (seen[entry.label] > 1)
    return entries


def judged_metric(game: Game, entries: Sequence[Entry], name: str | None) -> Metric:
    """The one asked for, or the first that says something: among equals, winning is 1 in n."""
    rule_sets = {entry.rules for entry in entries}
    usable = [m for m in game.metrics if all(m in game.metrics_under(r) for r in rule_sets)]
    if name is not None:
        named = {metric.name: metric for metric in usable}
        return named[choose(f"metric of {game.name} under these rules", name, named)]
    alike = all(entry.alike and entry.rules.sides > 1 for entry in entries)
    return next((metric for metric in usable if not (alike and metric.even)), usable[0])
