"""Poker: the evaluator, equity beside eval7, and whole hands beside RLCard. Needs the `bench` extra."""

import random
from collections.abc import Iterator

import numpy as np

from benchmarks.harness import REPEATS, Row, peer_rate, rate
from simkit.cards import PACK
from simkit.games.shared.poker.hands import hand_value
from simkit.jit import Ints, Record, array, compiled
from simkit.tools.holdem.equities import equity

_HANDS = 1 << 20
"""Too many for the processor to learn which way their branches go."""


class _Hands(Record):
    cards: Ints = array(_HANDS)


def _value_all(hands: _Hands) -> int:
    total = 0
    for index in range(_HANDS):
        total += hand_value(hands.cards[index])
    return total


def _evaluations() -> float:
    hands, value_all = _Hands(), compiled(_value_all, _Hands)
    packs = np.random.default_rng(1).permuted(np.tile(np.asarray(PACK), (_HANDS, 1)), axis=1)
    hands.cards[:] = (1 << packs[:, :7].astype(np.int64)).sum(axis=1)

    def play() -> int:
        value_all(hands)
        return _HANDS

    return peer_rate(play)


def _equity_row(hand: str, others: str) -> Row:
    import eval7

    runs = [equity([hand, others], hands=10**7, seed=1, jobs=1) for _ in range(REPEATS)]
    cards, their_range = [eval7.Card(card) for card in hand.split()], eval7.HandRange(others)

    def play() -> int:
        eval7.py_hand_vs_range_monte_carlo(cards, their_range, [], 10**6)
        return 10**6

    ours = max(run.entries[0].hands / run.seconds for run in runs)
    what = f"Hold'em equity, {hand} against {others}"
    return Row(what, ours, "trials/s", "eval7", peer_rate(play), at_least=1.5)


def _rlcard_rate(players: int) -> float:
    """Its bare game, which is quicker than its environment: no observations are encoded."""
    from rlcard.games.limitholdem import Game

    game, rng = Game(num_players=players), random.Random(1)

    def play() -> None:
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.get_legal_actions()))
        game.get_payoffs()

    return peer_rate(play)


def measure() -> Iterator[Row]:
    yield Row("Poker evaluator, random seven-card hands", _evaluations(), "hands/s", at_least=50e6)
    yield _equity_row("As Ah", "KK")
    yield _equity_row("Js Ts", "22+,A2s+,KTs+,ATo+")
    for players in (2, 6):
        rules = {"limit": "fixed", "players": players}
        ours = rate("holdem", "random", against=["random"], rules=rules, hands=2_000_000)
        what = f"Limit hold'em, {players} random players"
        yield Row(what, ours, "hands/s", "RLCard", _rlcard_rate(players), at_least=100)
    for game in ("holdem", "five-card-draw", "five-card-stud", "seven-card-stud"):
        yield Row(f"{game}, six club players", rate(game, hands=50_000), "hands/s")
