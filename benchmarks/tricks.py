"""Up the River, Whist, Hearts, Spades and Euchre, beside OpenSpiel where it has the game."""

from collections.abc import Iterator
from typing import Any

from benchmarks.harness import Row, command_rate, in_turns, open_spiel_rate, rate

HANDS = 200_000
RANDOM = "-s random --against random --hands 1e6"
TEN_CARDS = "up-the-river --rule min_cards=10 --rule max_cards=10"
OH_HELL = {"players": 4, "num_tricks_fixed": 10}
PEERS: dict[str, dict[str, Any]] = {
    "hearts": {},
    "spades": {},
    "euchre": {"stick_the_dealer": False},
}


def beside_open_spiel(what: str, run: str, peer: str, rules: dict[str, Any], times: int) -> Row:
    """A `simkit run` command, which must be so many times as fast as OpenSpiel's random play."""
    ours, theirs = in_turns(
        lambda: command_rate(f"run {run}"), lambda: open_spiel_rate(peer, **rules), turns=3
    )
    return Row(what, ours, "hands/s", "OpenSpiel", theirs, at_least=times)


def measure() -> Iterator[Row]:
    for strategy, options, times in [("random", RANDOM, 30), ("expected", "--hands 2e5", 4)]:
        what = f"up-the-river, {strategy}, 10 cards"
        yield beside_open_spiel(what, f"{TEN_CARDS} {options}", "oh_hell", OH_HELL, times)
    yield Row("up-the-river, expected", rate("up-the-river", hands=HANDS), "hands/s")
    yield Row("whist, random", rate("whist", "random", against=["random"], hands=HANDS), "hands/s")
    for game, rules in PEERS.items():
        yield beside_open_spiel(f"{game}, random", f"{game} {RANDOM}", game, rules, 30)
    for game in ("whist", *PEERS):
        yield Row(f"{game}, club", rate(game, hands=HANDS // 2), "hands/s", at_least=100_000)
