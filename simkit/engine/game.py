"""What a game is: its options, its records, its few functions, and what it measures."""

import contextlib
import functools
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np

from simkit import cards
from simkit.chance import undealt
from simkit.engine._access import extended
from simkit.engine.advice import Advice
from simkit.engine.counting import counts_in, keeping, tally_with
from simkit.engine.decision import MOST_KINDS, Decision
from simkit.engine.measures import (
    SCORE,
    UNLIMITED,
    WHOLE_WIN,
    WIN_RATE,
    Axis,
    BaseTally,
    Breakdown,
    Ends,
    Grid,
    Histogram,
    Limits,
    Logbook,
    Metric,
    Table,
    Wagers,
    ends_of,
)
from simkit.engine.phrases import FirstTo
from simkit.engine.referee import Referee
from simkit.engine.rules import BaseRules
from simkit.engine.sight import Place, SeenBy, Sight
from simkit.engine.state import MOST_SEATS, BaseState, BaseView, begin_hand
from simkit.errors import InputError
from simkit.jit import Array, constant, inline
from simkit.jit.records import Field
from simkit.jit.source import remember_file_of

_DERIVED: Any = None
"""The default of an argument that is worked out from the others."""


@inline
def _nothing(s: Any) -> None:
    pass


@inline
def _record_nothing(s: Any, seat: int, t: Any) -> None:
    pass


@inline
def every_seat(s: Any, seat: int) -> bool:
    return True


@dataclass(frozen=True, kw_only=True)
class Extras:
    """What few games need. `Game` also takes each of these as a keyword of its own."""

    scale: int = 1
    """`s.scores` counts in steps of 1 / scale."""
    game_word: str = "game"
    game_word_under: Callable[[Any], str] | None = None
    """Given the rules: what to call a game, if that depends on them."""
    file_strategy: str = ""
    """The strategy that takes, as its parameter `file`, a SPEC that is not Python, such as a chart."""
    open_books: Callable[[Any, Any], None] | None = None
    """Python only. Given a new state and its entry: set what `record` needs to know of the strategy
    under study. It must not change the play."""
    grids: Callable[[Any], Sequence[Grid]] | None = None
    """Given an entry: tables that its report should show."""
    explain: Callable[[Sequence[Any], int], Sequence[Table]] | None = None
    """Given the entries of a run or a comparison, and the seed: tables that say more about them."""
    read_deck: Callable[[Any, str], Sequence[int] | None] | None = None
    """Python only. Given the state before a deal and the text of `--deck`: the cards for the top of
    the pack, where NO_CARD is any, or None if the text is not in the game's own notation."""
    writers: Mapping[str, Callable[[Any, Any, Any], str]] = field(default_factory=dict)
    """By a file's extension. Given the rules, and a trace's events and scores: the file's text."""
    worth_limits: Limits = UNLIMITED
    """Of `worth`, for the intervals of advice."""
    standing: Callable[[Any, int], int] | None = None
    """After a hand: how a seat stands in the game, where more is better, such as its chips. It tells
    `profile` who leads. Without it: the sum of its scores."""
    record_lasts: Callable[[Any], int] | None = None
    """For a game whose view shows how each seat played earlier hands. Given the rules: the hands in
    every game, or 1 if that varies. `review` keeps a change up for so long, so that it is noticed."""
    wagers: Wagers | None = None
    logbook: Logbook | None = None
    usual: Callable[[Any], bool] | None = None
    tailored: bool = False
    """These two are accepted, and have no effect."""


_EXTRAS = {extra.name for extra in fields(Extras)}
_Class = TypeVar("_Class", bound=type)


def _taking_extras(cls: _Class) -> _Class:
    plain = vars(cls)["__init__"]

    @functools.wraps(plain)
    def init(self: Any, **arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in _EXTRAS & arguments.keys()}
        plain(self, **arguments | {"extras": replace(arguments.get("extras", Extras()), **given)})

    cls.__init__ = init  # type: ignore[misc]
    return cls


@_taking_extras
@dataclass(eq=False, kw_only=True)
class Game:
    """A game's module ends with `GAME = Game(...)`, and its docstring gives the rules."""

    name: str
    summary: str
    version: int = 1
    """Of a game that ships with simkit: it is raised whenever a seed comes to give other sums."""
    aliases: Sequence[str] = ()
    caveat: str = ""
    """Shown with every result, for a game that rests on a model or an interpretation."""

    rules: type[BaseRules] = _DERIVED
    """Without it: the class of the view's field `rules`, or else no options and one seat."""
    presets: Mapping[str, Mapping[str, object] | Callable[[Any], Mapping[str, object]]] = field(
        default_factory=dict
    )
    """A preset that depends on other rules is a function of the rules that the user has set."""
    view: type[BaseView]
    state: type[BaseState]
    tally: type[BaseTally] = BaseTally
    decisions: Sequence[Decision]
    default: str = "random"
    """The default strategy. It must make every kind of decision."""

    deal: Callable[[Any], None]
    """Start a hand, and go on to its first `offer`. In a new game, all but the rules is zero."""
    observe: Callable[[Any], None] = _nothing
    """Fill in the view's private fields, such as the hand, for `s.seat`."""
    step: Callable[[Any, int], None]
    """Take a legal action, and go on to the next `offer`, `end_hand` or `end_game`."""
    record: Callable[[Any, int, Any], None] = _record_nothing
    """After a hand, add to the tally for one seat under study."""
    in_hand: Callable[[Any, int], bool] = _DERIVED
    """After a hand: whether a seat took part in it. Needed only where players drop out."""
    imagine: Callable[[Any], None] | None = None
    """Given a state with only the view's fields set, fill in the rest at random, as it could be.
    It is derived if `places` is a dict."""
    worth: Callable[[Any, int], float] | None = None
    """What a finished hand is worth to a seat, for search. Without it: its lead in score."""
    worth_unit: str = ""
    """What `worth` counts, as it reads after a number in advice."""
    samples: int = 200
    """The most deals that search imagines for one decision, unless it is told otherwise."""
    candidates: Callable[[Any, Array], int] | None = None
    """Given the view and room for 64 actions: write those that search should try, and return how
    many. Without it, or for 0: every legal action, or a few amounts from the lowest to the highest."""
    playout: str = ""
    """The strategy that search plays hands out with, if the default is too slow for that."""
    set_up: Callable[[Any, str, dict[str, str]], None] | None = None
    """Python only: put a new state at the decision that `advise --hand ... --given ...` describes."""
    advice: Advice = Advice()
    """The chances that `advise` gives beside a value, and how it draws the table."""

    cards: Callable[[Any], Array] = _DERIVED
    """Given the rules: every card in the game. Without it: the pack that `deal` draws from."""
    places: Callable[[Any], Sequence[Place]] | Mapping[str, SeenBy] | None = None
    """Where every card is, and who sees it. `simkit check` holds the view to this.

    A dict has each field in which cards lie, but for the pack. Each is seen by EVERYONE, by NOBODY,
    by its OWNER, or as a function says. That gets the state, a seat and the field's indexes, and
    returns whether the seat sees the cards there, or the set of those that it does.
    Or else it is a function, for Python only, that lists a state's places."""

    metrics: Sequence[Metric] = ()
    """The headline first. Without it: games won and the score. Those that are `counted` follow."""
    low_wins: bool = False
    """Whether a low score is the better, for search and for the metrics that come by default."""
    outcome: Histogram = Histogram("Score")
    length: Histogram = Histogram("Length of a game")
    breakdowns: Sequence[Breakdown] = ()
    rivals: bool = True
    """Whether the seats play against each other."""
    hand_word: str = "hand"
    positions: Callable[[Any], Sequence[str]] = FirstTo("play")
    """Given the rules: what each position is called, from the dealer's left."""
    extras: Extras = Extras()

    doc: str = field(default="", init=False)
    file: Path = field(default=Path(), init=False)
    origin: str = field(default="", init=False)
    """What finds this game again: its name, or the path of its file."""
    _after_hand: Callable[[Any, Any], None] | None = field(default=None, init=False)
    """Of a copy that counts more than its game does: given the state and the tally, once a hand."""

    def __post_init__(self) -> None:
        if self.state.__bases__[0] is not self.view or not issubclass(self.state, BaseState):
            raise TypeError("declare the state as `class State(View, BaseState)`")
        numbers = {int(decision) for decision in self.decisions}
        if len(numbers) < len(self.decisions) or not numbers <= set(range(MOST_KINDS)):
            raise TypeError(f"decisions need different numbers, from 0 to {MOST_KINDS - 1}")
        if len({decision.name for decision in self.decisions}) < len(self.decisions):
            raise TypeError("decisions need different names")
        for name in {"phase", "pack", "referee"} & self.view._fields.keys():
            raise TypeError(f"the engine keeps `{name}` itself, so give the view's another name")
        self._written = dict(vars(self))  # a saved run is checked against the data that these reach
        if self.in_hand is _DERIVED:
            self.in_hand = every_seat
        self._settle_rules()
        self._settle_places()
        counts = counts_in(self.state)
        self.tally = tally_with(self.tally, counts) if counts else self.tally
        metrics = self.metrics or self._usual_metrics()
        named = {metric.name for metric in metrics}
        self.metrics = [
            *metrics,
            *(c.metric(self.hand_word) for c in counts if c.name not in named),
        ]
        for metric in self.metrics:
            if not metric.formula and not {metric.of, metric.per} <= set(self.counters):
                raise TypeError(f"the metric {metric.name} uses a counter that the tally lacks")
        for function in (self.deal, self.step):
            remember_file_of(function)
        self.cell_count = 0
        for breakdown in self.all_breakdowns:
            if breakdown.offset not in (-1, self.cell_count):
                raise TypeError(f"games that share {breakdown.name} must list it in the same place")
            breakdown.offset = self.cell_count
            self.cell_count += breakdown.height * breakdown.width
        self.referee = None
        if not all(f.__module__.startswith("simkit.games.") for f in (self.deal, self.step)):
            self.referee = Referee(self.deal, self.step, self.decisions)
            self.deal, self.step = self.referee.deal, self.referee.step
        for count in counts:
            self.deal, self.record = keeping(count, self.deal, self.record)
        if self.cards is _DERIVED:
            self.cards = functools.cache(self._pack_dealt) if self.referee else lambda _: cards.PACK

    def _add_to_view(self, added: Mapping[str, tuple[Any, Field]]) -> None:
        extended([self.state], added)  # which refuses a name that the state has taken
        self.view = extended([self.view], added)
        self.state = extended([self.view, self.state], {})

    def _settle_rules(self) -> None:
        if "rules" not in self.view._fields:
            self.rules = self.rules or BaseRules
            self._add_to_view({"rules": (self.rules, Field())})
        elif not self.rules:
            owner = next(c for c in self.view.__mro__ if "rules" in inspect.get_annotations(c))
            self.rules = inspect.get_annotations(owner, eval_str=True)["rules"]

    def _settle_places(self) -> None:
        self._sight = None
        self.places_in: Callable[[Any], Sequence[Place]] = lambda s: []
        """Given a state: its places, or none if the game has not said."""
        self.unimaginable = "it has no way to deal the unseen cards"
        """Why there is no `imagine`, if there is none."""
        if isinstance(self.places, Mapping):
            self._sight = sight = Sight(self.view, self.state, self.places)
            self._add_to_view(sight.view_fields())
            self.places_in, self.observe = sight.places, sight.observing(self.observe)
            self.unimaginable = sight.obstacle()
            self.imagine = self.imagine or (None if self.unimaginable else sight.imagining())
        elif self.places:
            self.places_in = self.places
        else:
            self.unimaginable = "it does not say who sees which cards. Give it `places`"

    def _usual_metrics(self) -> list[Metric]:
        better: Any = "lower" if self.low_wins else "higher"
        score = replace(SCORE, better=better, unit=f"points per {self.hand_word}")
        return [WIN_RATE, score] if self.rivals and self.rules().sides > 1 else [score, WIN_RATE]

    def _pack_dealt(self, rules: BaseRules) -> Array:
        """The pack as a first deal is about to draw from it."""
        s, found = self._blank_state(rules), []
        s.pack.__dict__["arrange"] = lambda pack: found.extend(undealt(pack))
        begin_hand(s)
        with contextlib.suppress(Exception):  # a deal that fails is reported when it is played
            self.deal(s)
        return constant(sorted(found or undealt(s.pack) or cards.PACK.tolist()), np.int8)

    def _found_in(self, module: Any, origin: str) -> Self:
        self.doc, self.file, self.origin = (
            inspect.getdoc(module) or "",
            Path(module.__file__),
            origin,
        )
        return self

    def _extra(self, name: str) -> Any:
        if name not in _EXTRAS:
            raise AttributeError(f"a Game has no attribute '{name}'")
        return getattr(self.extras, name)

    locals()["__getattr__"] = _extra  # assigned this way so that mypy still catches misspellings

    @property
    def title(self) -> str:
        """Its name as a player writes it, which its docstring starts with: "Up the River: ..."."""
        start = re.match(r"([^:(\n]{1,30}?)( \(.*?\))?:", self.doc)
        return start[1] if start else self.name

    @functools.cached_property
    def counters(self) -> dict[str, int]:
        """The tally's counters, in order, each with its scale."""
        scales = {name: getattr(f, "scale", 1) for name, f in self.tally._fields.items()}
        del scales["notes"]
        return scales | {"score": self.extras.scale}

    def counters_under(self, rules: BaseRules) -> list[str]:
        tests = {name: getattr(self.tally._fields[name], "applies", None) for name in self.counters}
        return [name for name, applies in tests.items() if not applies or applies(rules)]

    @functools.cached_property
    def seat_breakdowns(self) -> tuple[Breakdown, Breakdown]:
        seats = range(MOST_SEATS)
        unit = next(
            (metric.unit for metric in self.metrics if metric.of == "score"), "points per hand"
        )
        return (
            Breakdown(
                "win_rate_by_seat",
                "Games won, by seat",
                Axis("Seat in the first hand", seats, of_seats=True),
                unit="% of games",
                rate=True,
                scale=WHOLE_WIN,
                says="you win {}",
            ),
            Breakdown(
                "score_by_position",
                f"{self.outcome.label}, by position",
                Axis("Position", seats, of_seats=True),
                unit=unit
                if self.outcome.label.lower().startswith("score")
                else "per " + self.hand_word,
                limits=self.outcome.limits,
                scale=self.extras.scale,
            ),
        )

    @property
    def all_breakdowns(self) -> list[Breakdown]:
        return [*self.seat_breakdowns, *self.breakdowns]

    def decision(self, kind: int) -> Decision:
        return next(decision for decision in self.decisions if decision == kind)

    def limits_of(self, metric: Metric, rules: BaseRules) -> Ends:
        if metric.rate:
            return 0, 1
        is_mean_score = (metric.of, metric.per, metric.limits) == ("score", "seat_hands", UNLIMITED)
        return ends_of(self.outcome.limits if is_mean_score else metric.limits, rules)

    def metrics_under(self, rules: BaseRules) -> list[Metric]:
        return [metric for metric in self.metrics if not metric.applies or metric.applies(rules)]

    def new_state(self, rules: BaseRules) -> Any:
        """The state before a game's first deal."""
        s = self._blank_state(rules)
        for card in self.cards(rules).tolist() if self._sight else ():
            s.visible.full_pack[card] += 1
        return s

    def _blank_state(self, rules: BaseRules) -> Any:
        if not 1 <= rules.seats <= MOST_SEATS:
            raise InputError(f"A game has 1 to {MOST_SEATS} seats, not {rules.seats}.")
        if rules.sides < 1 or rules.seats % rules.sides:
            raise InputError(f"{rules.seats} seats do not make {rules.sides} equal sides.")
        s: Any = self.state()
        for name, value in rules:
            setattr(s.rules, name, value)
        s.players, s.sides, s.dealer = rules.seats, rules.sides, rules.seats - 1
        return s
