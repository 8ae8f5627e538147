"""The arguments of `Game` that all poker games share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from simkit.engine import Axis, note, position_of
from simkit.games.shared.poker import measures, phh_reading, phh_writing
from simkit.games.shared.poker.advice import ADVICE
from simkit.games.shared.poker.pots import net_chips
from simkit.games.shared.poker.rules import PRESETS
from simkit.games.shared.poker.table import PokerState
from simkit.jit import kernel


def poker_parts(
    code: str,
    bets: str,
    start_of: Callable[[Any, int], tuple[int, int]],
    *starts: Axis,
    start_name: measures.CellName = None,
) -> dict[str, Any]:
    """The arguments of `Game` that are alike in all poker games.

    `code` names the game in PHH, after the letter for the limit. `bets` is its word for the smallest
    bets. `start_of` gives a seat's cell in the chart of starting hands, whose axes are `starts`.
    `start_name` says what a player calls a cell.
    """
    by_position = measures.net_by_position(bets)
    by_start = measures.net_by_start(bets, start_name, *starts)

    @kernel
    def record(s: PokerState, seat: int, t: measures.Tally) -> None:
        net = measures.record_betting(s, seat, t)
        note(t, by_position, position_of(s, seat), 0, net)
        row, column = start_of(s, seat)
        note(t, by_start, row, column, net)

    return {
        "read_deck": partial(phh_reading.read_deck, code),
        "writers": {"phh": partial(phh_writing.write, code)},
        "caveat": "These results hold against the opponents simulated. Others may call for other play.",
        "presets": PRESETS,
        "tally": measures.Tally,
        "default": "club",
        "playout": "club:samples=8",
        "record": record,
        "in_hand": measures.in_hand,
        "standing": lambda s, seat: s.stacks[seat] if s.rules.freeze_out else s.totals[seat],
        "record_lasts": lambda rules: 1 if rules.freeze_out else rules.hands_per_game,
        "worth": net_chips,
        "worth_unit": "chips",
        "advice": ADVICE,
        "metrics": measures.metrics(bets),
        "outcome": measures.OUTCOME,
        "length": measures.LENGTH,
        "breakdowns": [*measures.BREAKDOWNS, by_position, by_start],
    }
