"""A game that also counts its decisions, ties and leaders.

It is a copy with a loop of its own, so the usual loop and its sums stay as they are.
"""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from simkit.cards import count
from simkit.engine._access import extended
from simkit.engine.game import Game
from simkit.engine.measures import WHOLE_WIN, Axis, Breakdown, Histogram, counter, note
from simkit.engine.state import GAME_OVER, MOST_SEATS
from simkit.jit import Ints, Record, array, field, inline, kernel, seldom
from simkit.play.bins import binner
from simkit.play.driver import driver
from simkit.play.entry import Entry
from simkit.play.job import OPEN_BINS
from simkit.play.lineup import Lineup
from simkit.runs.plan import Plan
from simkit.runs.sums import Sums

STAGES = {
    "early": "After the first {hand}",
    "halfway": "At halfway",
    "late": "Before the last {hand}",
}
"""When the leaders are looked at. Halfway is after half the game's hands, rounded down."""
DECISIONS = Histogram("Decisions in a game")
_KEPT = 512
"""The leaders after each of this many hands. A longer game keeps every second, fourth and so on."""


class _Log(Record):
    """What is kept while a game goes on. Its sets are of sides."""

    moves: int
    decisions: int
    standings: Ints = array(MOST_SEATS, "by seat")
    first_leaders: int
    last_leaders: int
    thinned: int = field("how many times `leaders` has been halved")
    leaders: Ints = array(_KEPT, "by the number of hands played")


_COUNTERS = {
    "moves": counter("actions taken, the forced ones too"),
    "decisions": counter("actions taken where there was a choice"),
    "length": counter("the games' own measure of length"),
    "tied": counter("games with no single winning side"),
    "unwon": counter("games that nobody won"),
    "lone_losers": counter("games that all sides but one won"),
    **{f"led_{stage}": counter("games with a leader") for stage in STAGES},
    **{f"won_{stage}": counter("the leader's wins", WHOLE_WIN**2) for stage in STAGES},
}


@kernel
def _keep_leaders(log: _Log, hands: int, leaders: int) -> None:
    if hands == 1:
        log.first_leaders = leaders
    log.last_leaders = leaders
    if hands >> log.thinned == _KEPT:
        log.thinned += 1
        for place in range(_KEPT // 2):
            log.leaders[place] = log.leaders[2 * place]
    if hands % (1 << log.thinned) == 0:
        log.leaders[hands >> log.thinned] = leaders


@kernel
def _leaders_win(leaders: int, winners: int) -> int:
    """The mean of the leaders' shares of the win."""
    if not leaders:
        return 0
    return count(leaders & winners) * (WHOLE_WIN // count(leaders)) * (WHOLE_WIN // count(winners))


@kernel
def _count_ending(s: Any, t: Any) -> None:
    log = s.profile_log
    if not s.winners:  # a draw, which all share as they would any other tie
        t.profile_unwon += 1
        s.winners = (1 << s.players) - 1
    winners = s.winners & (1 << s.sides) - 1
    t.profile_tied += count(winners) > 1
    t.profile_lone_losers += count(winners) == s.sides - 1
    halfway = log.leaders[(s.hands_played + 1) // 2 >> log.thinned]
    t.profile_led_early += log.first_leaders != 0
    t.profile_led_halfway += halfway != 0
    t.profile_led_late += log.last_leaders != 0
    t.profile_won_early += _leaders_win(log.first_leaders, winners)
    t.profile_won_halfway += _leaders_win(halfway, winners)
    t.profile_won_late += _leaders_win(log.last_leaders, winners)


def _standing_in(game: Game) -> Callable[[Any, int], int]:
    """Given a finished hand and a seat: how it stands now, where more is better."""
    low_wins = game.low_wins or any(m.of == "score" and m.better == "lower" for m in game.metrics)
    sign = -1 if low_wins else 1

    @inline
    def running_score(s: Any, seat: int) -> int:
        return s.profile_log.standings[seat] + sign * s.scores[seat]

    return game.extras.standing or running_score


def _hand_counter(game: Game, by_decisions: Breakdown) -> Callable[[Any, Any], None]:
    in_hand, rivals, standing_of = game.in_hand, game.rivals, _standing_in(game)
    bin_of = binner(DECISIONS, 1)

    @kernel
    def leaders_before(s: Any) -> int:
        """The sides that led as this hand began, or none if all were level.

        Only now is it known who had dropped out by then.
        """
        leaders, best = 0, 0
        for side in range(s.sides):
            standing, is_in = 0, False
            for seat in range(side, s.players, s.sides):
                standing += s.profile_log.standings[seat]
                is_in = is_in or in_hand(s, seat)
            if is_in and (not leaders or standing >= best):
                leaders, best = (leaders if standing == best else 0) | 1 << side, standing
        return leaders if count(leaders) < s.sides else 0

    @seldom
    def count_hand(s: Any, t: Any) -> None:
        log, contested = s.profile_log, rivals and s.sides > 1
        if contested and s.hands_played:
            _keep_leaders(log, s.hands_played, leaders_before(s))
        for seat in range(s.players):
            log.standings[seat] = standing_of(s, seat)
        if s.phase == GAME_OVER:
            t.profile_moves += log.moves
            t.profile_decisions += log.decisions
            t.profile_length += s.length
            note(t, by_decisions, bin_of(log.decisions), 0, 0)
            if contested:
                _count_ending(s, t)

    return count_hand


@functools.cache
def watched(game: Game) -> Game:
    """Its tally has each of `_COUNTERS`, with `profile_` before the name."""
    step = game.step

    @inline
    def counted_step(s: Any, action: int) -> None:
        s.profile_log.moves += 1
        s.profile_log.decisions += s.low < s.high
        step(s, action)

    by_decisions = Breakdown("profile_decisions", DECISIONS.label, Axis("Bin", range(OPEN_BINS)))
    by_decisions.offset = game.cell_count
    twin = object.__new__(Game)  # `copy` would go by its name, and find the game itself
    vars(twin).update({name: part for name, part in vars(game).items() if name != "counters"})
    twin.state = extended([game.state], {"profile_log": (_Log, field())})
    twin.tally = extended([game.tally], {f"profile_{n}": (int, c) for n, c in _COUNTERS.items()})
    twin.step, twin._after_hand = counted_step, _hand_counter(game, by_decisions)
    twin.cell_count += OPEN_BINS
    return twin


class WatchedPlan(Plan):
    """One entry at the watched game. Its strategies are still the usual game's, and compile once."""

    def __init__(self, entry: Entry, seed: int, first_trial: int = 0) -> None:
        twin = replace(entry, game=watched(entry.game))
        twin.players = entry.players
        super().__init__([twin], seed, first_trial=first_trial)

    @functools.cached_property
    def lineups(self) -> list[Lineup]:
        """A game's own quick loop would count none of this."""
        lineups = [Lineup(entry, self.rotates) for entry in self.entries]
        driver(self.game)
        return lineups


def has_rivals(entry: Entry) -> bool:
    return entry.game.rivals and entry.rules.sides > 1


def total_of(plan: Plan, sums: Sums, name: str) -> int:
    """The sum of one of `_COUNTERS`."""
    return int(sums.entries[0].counters[0, 1 + list(plan.game.counters).index(f"profile_{name}")])
