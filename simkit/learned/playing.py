"""Playing a learned strategy: ask the start, and then let the net overrule it."""

import contextlib
import functools
import hashlib
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from simkit._files import path_of, read_bytes
from simkit._names import listed
from simkit._numbers import written
from simkit.chance import Rng
from simkit.engine.decision import MOST_KINDS
from simkit.engine.game import Game
from simkit.engine.measures import Table
from simkit.engine.rules import BaseRules
from simkit.engine.state import BaseView, is_legal
from simkit.errors import InputError, SimkitError, SimkitWarning
from simkit.jit import FAILED, Array, Record, array, compiled, field, kernel, scratch, seldom
from simkit.jit.primitives import call, record_at
from simkit.learned.net import Desk, Net, Terms, doubts, weigh
from simkit.learned.weights import Weights
from simkit.loading.spec import with_paths_from
from simkit.loading.strategy import Strategy, load_strategy
from simkit.play.choice import LocalTable
from simkit.play.entry import Entry, Player
from simkit.play.job import CONSTANT, Chair, Slot


class Mind(Record):
    slots: int = field("the address of the start's slot for each kind of decision")
    nets: Sequence[Net] = array(MOST_KINDS)


class Judge(NamedTuple):
    """What weighs the actions of one kind of decision."""

    weights: Weights
    situation: Callable[[Any, int, Terms], None]
    option: Callable[[Any, int, int, Terms], None]
    doubts: Callable[[Any, int], int] | None = None


def require_compiled(player: Player, purpose: str = "learn from or against") -> None:
    """Machine code that was once in a slot may since have been given up."""
    if any(c.batched or c.adapted and not c.adapted.code for c in player.choices.values()):
        raise InputError(
            f"{player.strategy.spec} runs as Python, which is too slow to {purpose}."
            " Choose a strategy that compiles."
        )


def refuse_search(entry: Entry, purpose: str = "learn from or against") -> None:
    if any(part.shipped_as == "search" for part in entry.parts):
        raise InputError(
            f"search is too slow to {purpose}, which takes millions of hands."
            " Choose a strategy that plays nothing out."
        )


class Learned(LocalTable):
    """The table of a learned strategy, which `choose` reads."""

    card: Mapping[str, Sequence[Any]] = {}
    """By decision: the heading, columns, rows and note of its part of the card."""
    caution = ""
    """It has one if it was learned for other rules."""

    def __init__(
        self, game: Game, rules: BaseRules, start: Strategy, judges: Mapping[str, Any]
    ) -> None:
        self._game, self._start = game, Player(game, rules, start)
        self._judges = {name: Judge(*judge) for name, judge in judges.items()}
        self.plays_with = list(self._start.choices.values())

    @classmethod
    def of_file(
        cls,
        game: Game,
        rules: BaseRules,
        file: str,
        origin: Mapping[str, Any],
        judges: Mapping[str, Any],
        card: Mapping[str, Sequence[Any]],
    ) -> "Learned":
        """`origin` has the game, the rules and the start that a file was learned for."""
        now = {name: written(value) for name, value in rules.settings().items()}
        other = [f"{n}={then}" for n, then in origin["rules"].items() if now.get(n) != then]
        if origin["game"] != game.name:
            raise InputError(
                f"{Path(file).name} was learned for {origin['game']}, not {game.name}."
            )
        learned = cls(game, rules, _start_of(game, Path(file), origin), judges)
        learned.card = card
        if judges and not other and origin.get("version", 1) != version_of(learned._start, rules):
            warnings.warn(
                f"{Path(file).name} was learned from {origin['start']}, which plays differently in"
                " this simkit, so it may play badly. Learn it again.",
                SimkitWarning,
                stacklevel=2,
            )
        if other:
            name = "expert" if Path(file).stem.startswith("_expert") else Path(file).stem
            learned.caution = (
                f"{name} was learned for {listed(other)}, and may play badly under these rules."
                " `simkit learn` finds a strategy for them."
            )
            warnings.warn(learned.caution, SimkitWarning, stacklevel=2)
        return learned

    def build(self) -> tuple[list[int], object]:
        require_compiled(self._start)
        mind = Mind()
        mind.slots = self._start.slots._address
        for decision in self._game.decisions:
            if judge := self._judges.get(decision.name):
                net, view = mind.nets[decision], decision.view_class(self._game.view)
                judge.weights.fill(net)
                net.situation = _compiled(judge.situation, view, int, Terms).address
                net.option = _compiled(judge.option, view, int, int, Terms).address
                net.doubts = _compiled(judge.doubts, view, int).address if judge.doubts else 0
        return [_compiled(_decide, BaseView, Mind, Rng, int).address, mind._address], mind


def version_of(player: Player, rules: BaseRules) -> int:
    """The sum of the raises of the shipped strategies that it plays by, plus 1."""
    parts = {id(choice.part): choice.part for choice in player.choices.values()}
    return 1 + sum(part.version_under(rules) - 1 for part in parts.values() if part.shipped_as)


def digests_of(strategy: Strategy) -> list[str]:
    """Of the files of the user's that a strategy is made of: code, or data such as a chart."""
    found = [part.digest for part in strategy.parts if part.file]
    for part in strategy.parts:
        if chart := part.settings.get("file"):
            content = read_bytes(chart, "file").replace(b"\r\n", b"\n")
            found.append(hashlib.blake2b(content, digest_size=8).hexdigest())
    return found


def _start_of(game: Game, file: Path, origin: Mapping[str, Any]) -> Strategy:
    """A user's files are where they were, or beside the learned one. Those that are unchanged win."""
    if "folder" not in origin:
        return load_strategy(game, origin["start"])
    then, beside = path_of(origin["folder"]), file.parent
    for first, second in [(then, beside), (beside, then)]:
        spec = with_paths_from(with_paths_from(origin["start"], first), second)
        with contextlib.suppress(SimkitError):
            if digests_of(start := load_strategy(game, spec)) == origin["digests"]:
                return start
    start = load_strategy(game, spec)
    warnings.warn(
        f"{file.name} was learned from {origin['start']}, which has changed since, so it may play"
        " badly. Put that back as it was, or learn again.",
        SimkitWarning,
        stacklevel=2,
    )
    return start


def card_of(player: Player) -> list[Table]:
    """The parts of learned cards that a strategy plays by."""
    return [
        Table(f"card_{choice.decision.name}", *choice.prepared.card[choice.decision.name])
        for choice in player.choices.values()
        if isinstance(choice.prepared, Learned)
        and choice.decision.name in choice.prepared.card
        and choice.part.settings.get("card")
    ]


def caution_of(player: Player) -> str:
    tables = (choice.prepared for choice in player.choices.values())
    return next((each.caution for each in tables if isinstance(each, Learned) and each.caution), "")


_compiled = functools.cache(compiled)
"""It also keeps the machine code alive."""


@kernel
def choose(table: Array, view: Any, rng: Rng, memory: int = 0) -> int:
    """What a `Learned` plays. `memory` is the address of the start's, if it has any."""
    action = call(table[0], view, table[1], rng, memory)
    if action == FAILED:
        raise ValueError("the strategy that this one was learned from has failed")
    return action


@kernel
def ask(slots: int, view: BaseView, chair: Chair) -> int:
    slot = record_at(Slot, slots, view.kind)
    action = slot.constant if slot.address == CONSTANT else call(slot.address, view, chair, slot)
    if not is_legal(view, action):
        raise ValueError("a strategy failed")
    return action


def _decide(view: BaseView, mind: Mind, rng: Rng, memory: int) -> int:
    chair, net = scratch(Chair), mind.nets[view.kind]
    chair.rng.state, chair.memory = rng.state, memory
    usual = ask(mind.slots, view, chair)
    rng.state = chair.rng.state
    if not net.option or view.low == view.high:
        return usual
    offered = doubts(net, view, usual)
    if view.legal and not offered & ~(1 << usual):
        return usual
    return _best(net, view, usual, offered)


@seldom
def _best(net: Net, view: BaseView, usual: int, offered: int) -> int:
    desk = scratch(Desk)
    return desk.options[weigh(net, view, usual, offered, desk)]
