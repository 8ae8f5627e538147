"""One game played a step at a time, with the rules run as plain Python.

It plays exactly the game that the compiled driver plays, and adds narration, stacked decks and real
tracebacks. The trace, the error messages of strategies and the tests are built on it.
"""

import collections
from collections.abc import Mapping, Sequence
from typing import Any

from simkit import cards
from simkit.chance import Pack, derive, undealt
from simkit.engine._stepping import Stepper
from simkit.engine.game import Game
from simkit.engine.measures import Notes, new_cells
from simkit.engine.rules import BaseRules
from simkit.engine.state import GAME_OVER, begin_hand
from simkit.errors import InputError
from simkit.loading import catalog
from simkit.play.driver import take_seats
from simkit.play.job import Chair, Seating
from simkit.replay.view_text import fields_seen


class Replay(Stepper):
    """A game whose actions are all supplied: `deal()`, then `act(...)` while it is `deciding`."""

    def __init__(
        self,
        game: str | Game,
        rules: Mapping[str, object] | BaseRules | None = None,
        seed: int = 0,
        trial: int = 0,
    ) -> None:
        game = catalog.find_game(game)
        self.rules = rules if isinstance(rules, BaseRules) else game.rules.of(rules)
        super().__init__(game, game.new_state(self.rules))
        self.key = derive(seed, trial)
        take_seats(self.state, [Chair()] * self.rules.seats, Seating(), self.key, 0, 0)
        self._dealt = False

    @property
    def game_over(self) -> bool:
        return self._dealt and self.state.phase == GAME_OVER

    @property
    def scores(self) -> list[float]:
        scale, scores = self.game.extras.scale, self.state.scores[: self.rules.seats]
        return [score / scale if score % scale else score // scale for score in scores]

    def deal(self, deck: str | Sequence[int] = ()) -> None:
        """Start the next hand, with `deck` on top of the pack. `events` starts afresh."""
        if self.deciding or self.game_over:
            raise InputError("The game is over." if self.game_over else "The hand is not over.")
        self.stack(deck)
        self.state.hands_played += self._dealt
        self._dealt = True
        self.events.clear()
        begin_hand(self.state)
        self.game.deal(self.state)

    def tally(self) -> Any:
        """What the game's `record` makes of a finished hand, for all the seats that were in it."""
        game, tally, notes = self.game, self.game.tally(), Notes()
        cells, s = new_cells(game.cell_count), game.state()
        tally.notes, notes.cells = notes._address, cells.ctypes.data
        s._memory[:] = self.state._memory
        for seat in range(self.rules.seats):
            if game.in_hand(s, seat):
                game.record(s, seat, tally)
        return tally

    def stack(self, deck: str | Sequence[int]) -> None:
        """Put cards on top of the pack when the next one is drawn, with the rest shuffled below."""
        if wanted := cards.parse_cards(deck) if isinstance(deck, str) else list(deck):
            self.state.pack.__dict__["arrange"] = lambda pack: _put_on_top(pack, wanted)

    def view(self) -> Any:
        """What the deciding seat knows."""
        self.game.observe(self.state)
        return self.decision.view_class(self.game.view)._frozen(self.state)

    def position(self) -> str:
        """The deciding seat's view, in a line."""
        self.game.observe(self.state)
        return ", ".join(fields_seen(self.game, self.state, self.game.view._fields))


def _put_on_top(pack: Pack, wanted: list[int]) -> None:
    left = sorted(undealt(pack))
    held, top = collections.Counter(map(cards.name, left)), []
    for card in wanted:
        name = cards.name(card)
        found = card if card in left else next((c for c in left if cards.name(c) == name), None)
        if found is None:
            times = sum(cards.name(other) == name for other in wanted)
            asked = {1: "once", 2: "twice"}.get(times, f"{times} times")
            there = f"only {'one' if held[name] == 1 else held[name]}" if held[name] else "none"
            raise InputError(f"The deck names {name} {asked}, but the pack has {there}.")
        left.remove(found)
        top.append(found)
    while left:
        top.append(left.pop(pack.rng.below(len(left))))
    pack.cards[pack.dealt : pack.size] = top
    pack.ready = pack.size
