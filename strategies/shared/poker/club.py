"""The club player of any poker game, given that game's own judgement of the cards."""

from collections.abc import Callable
from typing import Any

from simkit.chance import Rng
from simkit.errors import InputError
from simkit.games.shared.poker.habits import USUAL_AGGRESSION, USUAL_TIGHTNESS
from simkit.games.shared.poker.table import TableView
from simkit.jit import scratch

from .betting import Style, is_short, most_at_risk

PARAMETERS = """
It reads each opponent's hand from the size and the number of the bets, and from how often that
player has made such bets in this game.

`tightness`: the share of starting hands folded when first to speak at a table of six. It plays more
against fewer opponents, and when the price is low.
`aggression`: the share of the hands it plays that it opens with a raise; later, how small an edge it
will bet or raise on.
`bluff`: how often it bets a weak hand when it could check, against one opponent who folds as
often as most. It bluffs less against more opponents, and against those who seldom fold, and never
for its whole stack. At pot and no limit it also raises a lone bettor as a bluff, but less often.
`samples`: the most showdowns imagined for a decision. It imagines fewer when little is at stake.
`pot_share`: the size of a bet or raise at pot and no limit, as a share of the pot after calling. It
goes all in if that would leave little behind, and at no limit with 12 big blinds or fewer.
"""
STUD_SAYS = {
    "tightness": "folding {:.0%} of hands at pot odds of 3 to 2",
    "aggression": "raising {:.0%} of the hands played",
    "bluff": {0: "never bluffing", ...: "bluffing {:.0%} of the time"},
    "samples": "{} imagined showdown(s)",
    "pot_share": "betting {:.0%} of the pot",
}
BLIND_SAYS = STUD_SAYS | {"tightness": "folding {:.0%} of hands when first of six to act"}
"""The first to speak after the blinds is offered 3 to 2. A bring-in is cheaper to call."""
TIGHTNESS, AGGRESSION, BLUFF, SAMPLES = USUAL_TIGHTNESS, USUAL_AGGRESSION, 0.3, 56
_CRUMB = 0.25
"""Less than this share of the pot is too little to keep back for another bet."""


def club(
    table_for: Callable[[Any], Any], choose: Callable[..., int]
) -> tuple[Callable[..., Any], Callable[..., int]]:
    """A strategy's `prepare` and `bet`, from `table_for(game)` and `choose(view, table, style, rng)`."""

    def prepare(
        rules: Any,
        game: Any,
        tightness: float = TIGHTNESS,
        aggression: float = AGGRESSION,
        bluff: float = BLUFF,
        samples: int = SAMPLES,
    ) -> Any:
        _check_style(tightness, aggression, bluff, samples)
        return table_for(game)

    def bet(
        view: TableView,
        rng: Rng,
        table: Any,
        tightness: float = TIGHTNESS,
        aggression: float = AGGRESSION,
        bluff: float = BLUFF,
        samples: int = SAMPLES,
    ) -> int:
        style = scratch(Style)
        style.tightness, style.aggression = tightness, aggression
        style.bluff, style.samples = bluff, samples
        return choose(view, table, style, rng)

    return prepare, bet


def size(view: TableView, pot_share: float = 0.75) -> int:
    wanted = view.current_bet + int(min(pot_share * (view.pot + view.to_call), view.high) + 0.5)
    wanted, most = max(view.low, min(wanted, view.high)), most_at_risk(view)
    pot_if_called = view.pot + 2 * wanted - view.bets[view.seat] - view.current_bet
    if most - wanted < _CRUMB * pot_if_called or view.street == 0 and is_short(view):
        return max(wanted, min(most, view.high))
    return wanted


def _check_style(tightness: float, aggression: float, bluff: float, samples: int) -> None:
    for name, share in {"tightness": tightness, "aggression": aggression, "bluff": bluff}.items():
        if not 0 <= share <= 1:
            raise InputError(f"The parameter {name} must be from 0 to 1, not {share:g}.")
    if not 1 <= samples <= 100_000:
        raise InputError(f"The parameter samples must be from 1 to 100,000, not {samples}.")
