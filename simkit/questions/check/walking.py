"""Playing a game at random under many rules, in ways that a `trace` command can show again."""

import contextlib
import random
import shlex
import typing
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from simkit import cards
from simkit._names import listed
from simkit.engine import BaseRules, Game, Place
from simkit.errors import InputError, SimkitError
from simkit.loading.strategy import load_strategy
from simkit.play.blame import rules_failure
from simkit.play.entry import Entry
from simkit.replay.replay import Replay
from simkit.replay.seated import SeatedReplay
from simkit.words.wording import counted

_MOST_NAMED = 6
_LINES_A_STEP = 8
"""A step that has much to tell counts as several, since one may be a whole game."""


class Unchecked(Exception):
    """A clause cannot be tried on this game, for the reason given."""


def _any_value(rules: type[BaseRules], name: str, chance: random.Random) -> object:
    kind, option = rules.model_fields[name].annotation, rules._option(name)
    if kind is bool or typing.get_args(kind):
        return chance.choice(typing.get_args(kind) or [True, False])
    if option.low is None or option.high is None:
        return rules.model_fields[name].default
    between = chance.randint(int(option.low), int(option.high))
    return chance.choice([option.low, option.high, between, *option.words])


def rule_sets(game: Game, random_ones: int) -> list[BaseRules]:
    """The defaults, each preset, the fewest and most players, and some sets picked at random."""
    usual, chance = game.rules.of(), random.Random(game.name)
    presets = (preset(usual) if callable(preset) else preset for preset in game.presets.values())
    found = [usual, *map(game.rules.of, presets)]
    if "players" in game.rules.model_fields:
        option = game.rules._option("players")
        for players in filter(None, [option.low, option.high]):
            with contextlib.suppress(InputError):  # it may need other rules to change with it
                found.append(game.rules.of({"players": players}))
    for _ in range(random_ones):
        given: dict[str, object] = {}
        for name in game.rules.model_fields:
            trying = given | {name: _any_value(game.rules, name, chance)}
            with contextlib.suppress(InputError):
                game.rules.of(trying)
                given = trying if chance.random() < 0.7 else given
        found.append(game.rules.of(given))
    return list(dict.fromkeys(found))


def any_action(table: Replay, chance: random.Random) -> int:
    """It leans to the lowest and the highest, where mistakes gather."""
    legal = table.legal()
    return chance.choice([legal[0], legal[-1], chance.choice(legal), chance.choice(legal)])


def random_entry(game: Game, rules: BaseRules) -> Entry:
    strategy = load_strategy(game, "random")
    return Entry(game, rules, strategy, [strategy] * (rules.sides > 1 and game.default != "random"))


class Walk(SeatedReplay):
    """A game among random players, which keeps whatever was forced on its latest hand."""

    def __init__(self, entry: Entry, seed: int) -> None:
        super().__init__(entry, seed)
        self.decisions = 0
        """Those taken in this hand. `events` has only the lines of the latest."""
        self._deck: Sequence[int] = ()
        self._forced: list[str] = []

    def start(self, deck: Sequence[int] = ()) -> None:
        self.decisions, self._deck, self._forced = 0, deck, []
        with self.blamed():
            self.deal(deck)

    def force(self, action: int) -> None:
        with self.blamed():
            named = f"{self.decision.name}=" if self.decision.optional else ""
            self._forced.append(named + self.name(action))
        self._take(action)

    def go_on(self) -> None:
        with self.blamed():
            action = self.suggestion()
        self._take(action)

    def _take(self, action: int) -> None:
        self.decisions += 1
        self.events.clear()
        with self.blamed():
            self.game.step(self.state, action)

    def trace_command(self) -> str:
        words = ["--deck", cards.names(self._deck)] if self._deck else []
        if actions := ",".join(self._forced):
            words += ["--actions", actions + ("," if " " in actions and "," not in actions else "")]
        return f"{super().trace_command()} {shlex.join(words)}".strip()

    @contextlib.contextmanager
    def blamed(self) -> Iterator[None]:
        """What the game's functions raise becomes a message, with its line and the command."""
        try:
            yield
        except SimkitError:
            raise
        except (Exception, SystemExit) as error:
            raise rules_failure(self.game, error, self._again()) from None

    def broken(self, fault: str) -> SimkitError:
        when = f"After {counted(self.decisions, 'action')}" if self.decisions else "After the deal"
        return SimkitError(f"{when}, {fault}\n{self._again()}")

    def _again(self) -> str:
        return f"To see it again: {self.trace_command()}"


def walk(entry: Entry, seed: int, steps: int, leaning: bool = False) -> Iterator[Walk]:
    """The table after each deal and each action of one game.

    With `leaning`, the actions are `any_action`'s. A trace can force those of one hand only.
    """
    table, chance = Walk(entry, seed), random.Random(seed)
    for step in range(steps):
        if table.deciding and leaning:
            table.force(any_action(table, chance))
        elif table.deciding:
            table.go_on()
        elif table.game_over or (leaning and step):
            return
        else:
            table.start()
        yield table


def walks(game: Game, rules: Sequence[BaseRules], steps: int) -> Iterator[Walk]:
    """So many steps under each set of rules, and thrice that under the first. Half of them lean."""
    seed = 0
    for number, each in enumerate(rules):
        entry = random_entry(game, each)
        for leaning in (False, True):
            left = (steps if number else 3 * steps) // 2
            while left > 0:
                seed += 1
                for table in walk(entry, seed, left, leaning):
                    left -= 1 + len(table.events) // _LINES_A_STEP
                    yield table
                    if left <= 0:
                        break


def cards_of(place: Place) -> list[int]:
    return cards.members(place.cards) if isinstance(place.cards, int) else list(place.cards)


def misplaced(table: Replay) -> str:
    """How the cards fail to lie in one place each. It is empty if they do."""
    places = table.game.places_in(table.state)
    held = [card for place in places for card in cards_of(place)]
    pack = table.game.cards(table.rules).tolist()
    if sorted(held) == sorted(pack):
        return ""
    if extra := Counter(held) - Counter(pack):
        card = next(iter(extra))
        where = listed(place.name for place in places for c in cards_of(place) if c == card)
        if card not in pack:
            return f"{_named(card)} is in {where}, but is not one of the game's cards."
        return (
            f"{_named(card)} is in {where}, but the game has only {pack.count(card)}. Take a card"
            " out of the place that it leaves: NO_CARD stands for none."
        )
    lost = [_named(card) for card in (Counter(pack) - Counter(held)).elements()]
    if len(lost) > _MOST_NAMED:
        lost[_MOST_NAMED - 1 :] = [f"{len(lost) - _MOST_NAMED + 1} more"]
    return f"no place has {listed(lost)}. Cards that are out of play need a place too."


def _named(card: int) -> str:
    is_card = 0 <= card < 63 and cards.has(cards.ALL_CARDS | cards.JOKERS, card)
    return cards.name(card) if is_card else f"the number {card}"


def differences(one: Any, other: Any, prefix: str = "") -> list[str]:
    """The names of the fields in which two records differ."""
    found = []
    for name, field in one._fields.items():
        if field.nested and not field.shape:
            found += differences(getattr(one, name), getattr(other, name), f"{prefix}{name}.")
        elif (one._memory != other._memory)[field.offset : field.end].any():
            found.append(prefix + name)
    return found
