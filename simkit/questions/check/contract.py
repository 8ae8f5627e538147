"""What every game promises. `simkit check` and the tests of the shipped games both run these.

A clause takes a game and an effort, from 1. It returns what it was tried on, or raises SimkitError
with what failed, or Unchecked with why it could not be tried.
"""

import random
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from simkit._names import listed
from simkit.engine import Game
from simkit.engine.counting import counts_in
from simkit.errors import InputError, SimkitError
from simkit.jit import clear, copy
from simkit.loading.strategy import load_strategy
from simkit.play.driver import driver
from simkit.play.entry import Entry
from simkit.play.job import Word
from simkit.questions.check.secrecy import views_compared
from simkit.questions.check.walking import (
    Unchecked,
    Walk,
    any_action,
    differences,
    misplaced,
    random_entry,
    rule_sets,
    walk,
    walks,
)
from simkit.replay.replay import Replay
from simkit.runs.chunk import play_chunk
from simkit.runs.driving import drive
from simkit.runs.plan import Plan
from simkit.search.playouts import imaginer
from simkit.words.wording import counted

_LONGEST_WALK = 20_000
"""The steps of a game that Python is given to end it."""
_TELLING_GAMES = 10


def _under(number: int, noun: str, rules: list[Any]) -> str:
    return f"{counted(number, noun)}, {counted(len(rules), 'set')} of rules"


def _require_places(game: Game) -> None:
    if game.places is None:
        raise Unchecked(
            "The game does not say where its cards lie, or who sees them: give it `places`."
        )


def fault_in_offer(table: Replay) -> str:
    s = table.state
    if not (0 <= s.seat < s.players and s.kind in table.game.decisions):
        return f"there is no seat {s.seat}, or no decision {s.kind}."
    return f"seat {s.seat} has no legal action." if s.legal < 0 or s.low > s.high else ""


def legal_action(game: Game, effort: int) -> str:
    rules, decisions = rule_sets(game, 3 + effort), 0
    for table in walks(game, rules, 40 * effort):
        if table.deciding and (fault := fault_in_offer(table)):
            raise table.broken(fault)
        decisions += table.deciding
    return _under(decisions, "decision", rules)


def cards_conserved(game: Game, effort: int) -> str:
    _require_places(game)
    rules, positions = rule_sets(game, 3 + effort), 0
    for table in walks(game, rules, 80 + 20 * effort):
        with table.blamed():
            fault = misplaced(table)
        if fault:
            raise table.broken(fault)
        positions += 1
    return _under(positions, "position", rules)


def an_end(game: Game, effort: int) -> str:
    rules, games = rule_sets(game, 11 + effort), 20 * effort**2
    entries = [random_entry(game, each) for each in rules]
    if driver(game).in_python:
        for entry in entries:
            *_, table = walk(entry, 1, _LONGEST_WALK)
            if not table.game_over:
                raise Unchecked(
                    f"A game was not over after {_LONGEST_WALK:,} steps, and as plain Python it is"
                    f" too slow to follow further.\nTo see it again: {table.trace_command()}"
                )
        return _under(len(entries), "game", rules)
    for entry in entries:
        (sums,) = play_chunk(Plan([entry], seed=1), 0, games).sums.entries
        if not sums.games == games <= sums.hands:
            raise SimkitError(f"Only {sums.games} of {games} games ended: {entry.arguments()}")
    return _under(games * len(entries), "game", rules)


def nothing_hidden_in_view(game: Game, effort: int) -> str:
    _require_places(game)
    rules = rule_sets(game, 3 + effort)
    entries = [random_entry(game, each) for each in rules]
    trials = enumerate([entries[0]] * 6 * effort + entries * effort)
    told = set[int]()
    counts = [views_compared(entry, seed, told) for seed, entry in trials]
    if set(counts) == {None}:
        return "no seat decides while a card is hidden"
    if not any(counts):
        raise Unchecked("No two deals looked alike to a seat for long enough to compare its views.")
    but = "; face-down cards that `step` names with `say` were taken as seen, and not checked"
    return _under(sum(filter(None, counts)), "view", rules) + (but if told else "")


def alike_in_python(game: Game, effort: int) -> str:
    """The default strategy plays among random ones."""
    rules, hands = rule_sets(game, effort)[:effort], 0
    for each in rules:
        others = [load_strategy(game, "random")] * (each.sides > 1)
        entry = Entry(game, each, load_strategy(game), others)
        for seed in range(effort):
            if not driver(game).in_python:
                (lineup,) = Plan([entry], seed).lineups
                log = drive(lineup, seed, range(1), Word(), log=True).log
            if reason := driver(game).in_python:
                raise Unchecked(reason)
            table = Walk(entry, seed)
            for logged in log[log["rotation"] == 0][: 1 + effort]:
                _replay(table, logged["scores"][: each.seats].tolist())
                hands += 1
    return _under(hands, game.hand_word, rules)


def _replay(table: Walk, scores: list[int]) -> None:
    if table.game_over:
        raise table.broken("the game is over in Python, but goes on in machine code.")
    table.start()
    while table.deciding:
        table.go_on()
    if (found := table.state.scores[: len(scores)].tolist()) != scores:
        raise table.broken(
            f"the scores are {found} in Python, but {scores} in machine code. Look for a number that"
            " needs more than 64 bits, or a global that changes."
        )


def imagined_deals_fit(game: Game, effort: int) -> str:
    if not game.imagine:
        raise Unchecked(f"There is no search or advice, since {game.unimaginable}.")
    rules, deals = rule_sets(game, 2 + effort), 0
    for step, table in enumerate(walks(game, rules, 40 + 10 * effort)):
        if table.deciding and step % 11 == 0:
            with table.blamed():
                fault = _fault_in_imagining(table, step) or _count_that_is_read(table, step)
            if fault:
                raise table.broken(fault)
            deals += 1
    if game.referee:  # the shipped games' searches have tests of their own
        _require_sets_of_winners(game, effort)
        _require_low_wins_if_so(game, effort)
        _search_once(game)
    return _under(deals, "deal", rules)


def _endings(game: Game, effort: int) -> Iterator[tuple[Walk, list[int]]]:
    """Random games, each with its seats' totals, signed so that more is better."""
    entry, sign = random_entry(game, game.rules.of()), -1 if game.low_wins else 1
    for seed in range(4 * effort if game.rivals else 0):
        totals = [0] * entry.rules.seats
        for table in walk(entry, seed, _LONGEST_WALK // _TELLING_GAMES):
            if not table.deciding:
                totals = [had + sign * table.state.scores[seat] for seat, had in enumerate(totals)]
        if not table.game_over:
            return
        yield table, totals


def _require_sets_of_winners(game: Game, effort: int) -> None:
    """A seat's number is also a set, of other seats, so no one game can show that slip."""
    numbers = []
    for table, totals in _endings(game, effort):
        if (number := table.state.winners) >= len(totals) or totals[number] < max(totals):
            return
        numbers += [number] if min(totals) < max(totals) else []
    if len(numbers) >= _TELLING_GAMES and len(set(numbers)) > 1:
        raise SimkitError(
            f"In all of {len(numbers)} games, end_game was given the number of the best seat, but it"
            " takes a set of seats. Write end_game(s, one_of(seat)).\n"
            f"To see it again: {table.trace_command()}"
        )


def _require_low_wins_if_so(game: Game, effort: int) -> None:
    """Search plays for the score. It would play to lose if the worse score always won."""
    leads = []
    for table, totals in () if game.worth else _endings(game, effort):
        won = [total for seat, total in enumerate(totals) if table.state.winners >> seat & 1]
        if (lead := sum(won) * len(totals) - sum(totals) * len(won)) > 0:
            return
        leads += [lead] if lead else []
    if len(leads) >= _TELLING_GAMES:
        raise SimkitError(
            f"The {'higher' if game.low_wins else 'lower'} scores won all of {len(leads)} games, so"
            f" search would play to lose. Give the game `low_wins={not game.low_wins}`.\n"
            f"To see it again: {table.trace_command()}"
        )


def _search_once(game: Game) -> None:
    entry = Entry(game, game.rules.of(), load_strategy(game, "search:samples=2"))
    try:
        play_chunk(Plan([entry], seed=1), 0, 1)
    except InputError as error:
        raise Unchecked(f"The deals fit in Python, but search cannot use them.\n{error}") from None


def _fault_in_imagining(table: Replay, seed: int) -> str:
    """A deal imagined from the view alone must give that view, and play must go on from it."""
    game, chance = table.game, random.Random(seed)
    view, dream = table.view(), Replay(game, table.rules)
    imaginer(game)(dream.state, view, seed)
    if changed := differences(view, dream.view(), "view."):
        return f"a deal imagined for seat {view.seat} does not have the same {listed(changed)}."
    for _ in range(6):
        fault = "" if game.places is None else misplaced(dream)
        if fault := fault or (fault_in_offer(dream) if dream.deciding else ""):
            return f"in a deal imagined for seat {view.seat}, {fault}"
        if dream.deciding:
            game.step(dream.state, any_action(dream, chance))
    return ""


def _count_that_is_read(table: Replay, seed: int) -> str:
    """An imagined deal lacks the counts that the view lacks, so the play must not depend on them."""
    game = table.game
    for count in counts_in(game.state):
        if count.name not in game.view._fields and getattr(table.state, count.name).any():
            if _played_out(table, seed) != _played_out(table, seed, forgetting=count.name):
                return (
                    f"the play depends on the count `{count.name}`, which no seat can see. Declare"
                    " it in the view."
                )
    return ""


def _played_out(table: Replay, seed: int, forgetting: str = "") -> list[int]:
    twin, chance, actions = Replay(table.game, table.rules), random.Random(seed), list[int]()
    copy(twin.state, table.state)
    if forgetting:
        clear(getattr(twin.state, forgetting))
    while twin.deciding and len(actions) < _LONGEST_WALK:
        actions.append(any_action(twin, chance))
        table.game.step(twin.state, actions[-1])
    return [*actions, *twin.state.scores.tolist()]


class Promise(NamedTuple):
    label: str
    test: Callable[[Game, int], str]
    needs: tuple[str, ...] = ()
    """The clauses whose failure it would only repeat."""


CLAUSES = {
    "legal": Promise("every move offers a legal action", legal_action),
    "cards": Promise("each card is in one place", cards_conserved, ("legal",)),
    "end": Promise("every game ends", an_end, ("legal",)),
    "secrecy": Promise("no view has a hidden card", nothing_hidden_in_view, ("legal", "cards")),
    "compiled": Promise("Python and machine code agree", alike_in_python, ("legal", "end")),
    "imagine": Promise("search is sound", imagined_deals_fit, ("legal", "cards", "end", "secrecy")),
}
