"""From a hand's standing or its equity to a fold, a call or a raise."""

from collections.abc import Callable

from simkit.chance import Rng
from simkit.games.shared.poker.table import CALL, FOLD, RAISE, TableView
from simkit.jit import Record, kernel

from .reading import USUAL_FOLDS, Outlook, all_fold, contests, sampled_showdown, strength_of

UNDECIDED = -1


class Style(Record):
    tightness: float
    aggression: float
    bluff: float
    samples: int


@kernel
def _pot_odds(view: TableView) -> float:
    """The equity at which a call breaks even. Only chips that this seat can match are its to win."""
    stake, pot = view.staked[view.seat] + view.to_call, view.to_call
    for seat in range(view.players):
        pot += min(view.staked[seat], stake)
    return view.to_call / max(pot, 1)


@kernel
def raise_or_call(view: TableView) -> int:
    return RAISE if RAISE in view.legal else CALL


@kernel
def _check_or_fold(view: TableView) -> int:
    return FOLD if FOLD in view.legal else CALL


@kernel
def first_round(view: TableView, standing: float, style: Style) -> int:
    """Play by the starting hand alone, unless it is worth playing and someone has raised.

    `standing` is the share of starting hands that are better. More hands are worth playing against
    fewer opponents, and at a lower price.
    """
    price = max(_pot_odds(view), 0.1) / 0.4
    playable = 1 - style.tightness ** (5 / (len(view.live) - 1) / price**0.5) ** 0.75
    if standing > playable:
        return _check_or_fold(view)
    for seat in range(view.players):
        if view.raises[0, seat]:
            return UNDECIDED
    return raise_or_call(view) if standing < playable * style.aggression else CALL


@kernel
def _equity_to_raise(view: TableView, opponents: int, style: Style) -> float:
    """Well above a fair share of the pot, and further above it after each raise in the round."""
    fair, steps = 1 / (opponents + 1), 0.55
    for seat in range(view.players):
        steps += 0.7 * view.raises[view.street, seat]
    return 1 - (1 - fair) * style.aggression**steps


@kernel
def _act_on(view: TableView, equity: float, opponents: int, style: Style, rng: Rng) -> int:
    if equity > _equity_to_raise(view, opponents, style):
        return raise_or_call(view)
    if view.to_call:
        return CALL if equity >= _pot_odds(view) else FOLD
    bluffs = rng.random() < style.bluff * all_fold(view) / USUAL_FOLDS
    return raise_or_call(view) if bluffs else CALL


@kernel
def answer_raise(view: TableView, standing: float, edge: float, style: Style, rng: Rng) -> int:
    """In the first round, where no card shows, equity follows from the starting hands' standings.

    The best of n hands has about 1 in n + 1 above it. A hand with twice as many above it as another
    is an underdog by 2 ** edge to 1.
    """
    against, opponents = 0.0, 0
    for seat in range(view.players):
        if contests(view, seat):
            against += (standing * (strength_of(view, seat) + 1)) ** edge
            opponents += 1
    return _act_on(view, 1 / (1 + against), opponents, style, rng)


def weigher(showdown: Callable[..., float]) -> Callable[..., int]:
    @kernel
    def weigh(view: TableView, outlook: Outlook, style: Style, rng: Rng) -> int:
        """Sample showdowns until the choice is clear, and act on their mean."""
        to_raise = _equity_to_raise(view, outlook.opponents, style)
        to_call = _pot_odds(view) if view.to_call else to_raise
        won = equity = 0.0
        for played in range(1, style.samples + 1):
            won += showdown(outlook, rng)
            equity = won / played
            if played % 4 == 0 and _clear_of(to_call, equity, played):
                if _clear_of(to_raise, equity, played):
                    break
        return _act_on(view, equity, outlook.opponents, style, rng)

    return weigh


@kernel
def _clear_of(threshold: float, equity: float, samples: int) -> bool:
    """Whether the equity is two standard errors from a threshold."""
    return (equity - threshold) ** 2 * samples >= 4 * threshold * (1 - threshold)


weigh = weigher(sampled_showdown)
