"""From a hand's standing or its equity to a fold, a call or a raise."""

from collections.abc import Callable
from typing import Any

from simkit.chance import Rng
from simkit.games.shared.poker.habits import CROWDING, folds_to_bets, usual_folds
from simkit.games.shared.poker.likely import Dealer
from simkit.games.shared.poker.reading import SHORT_STACK
from simkit.games.shared.poker.table import CALL, FOLD, RAISE, TableView, raises_so_far
from simkit.jit import Record, kernel

from .outlook import contests, sampler

UNDECIDED = -1
_FULL_PRICE, _LEAST_PRICE = 0.4, 0.1
"""Pot odds, as the equity that breaks even: those of the first to speak after the blinds, and a floor."""
_PRICED_IN = 0.25
"""At these odds, with no betting to follow, any starting hand may be worth a call."""
_PER_FIRST_RAISE, _TO_BET, _PER_RAISE = 0.33, 0.55, 0.7
_DEEP_PER_RAISE, _DEEP_PER_STREET = 0.4, 0.15
"""Steps up from a fair share of the pot to the equity that raises. Deep betting takes more."""
_KEPT, _KEPT_LESS = 0.95, 0.3
"""The share of its equity that a starting hand keeps through later betting: less, by its standing."""
_SHOWDOWN_VALUE = 0.5
"""After the last card, a hand with this share of the equity that bets is too good to bluff with."""
_COMMITTED = 1.5
"""With less than so many pots behind, a bet is as good as all in."""
_BLUFF_RAISES = 0.6
"""Bluffs by raising a bet, for each by betting. Without them, betting at every chance would pay."""
_LEAST_SAMPLES, _PER_BET = 8, 2
"""A decision gets so many showdowns, and more for each small bet that it puts at stake."""
_SURE_PER_OPPONENT = 0.7
"""In standard errors. Against many, wins are rare, and a run of losses means little."""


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
def most_at_risk(view: TableView) -> int:
    """The largest bet in this round that the seat could make and have matched."""
    theirs = 0
    for seat in range(view.players):
        if seat != view.seat and seat in view.live:
            theirs = max(theirs, view.bets[seat] + view.stacks[seat])
    return min(theirs, view.bets[view.seat] + view.stacks[view.seat])


@kernel
def is_short(view: TableView) -> bool:
    """Whether the stacks leave no room for more than one bet in the first round."""
    return view.rules.limit == "none" and most_at_risk(view) <= SHORT_STACK * view.small_bet


@kernel
def _playable(view: TableView, style: Style) -> float:
    """The share of hands worth playing. It is more against fewer opponents, and at a lower price."""
    price = max(_pot_odds(view), _LEAST_PRICE) / _FULL_PRICE
    return 1 - style.tightness ** (CROWDING[len(view.live) - 1] / price**0.375)


@kernel
def first_round(view: TableView, standing: float, style: Style) -> int:
    """Play by the starting hand alone, unless it is worth playing and someone has raised.

    `standing` is the share of starting hands that are better. With a short stack, any hand that is
    played is raised.
    """
    playable = _playable(view, style)
    priced_in = 0 < _pot_odds(view) < _PRICED_IN and not _more_betting(view)
    if standing > playable and not priced_in:
        return _check_or_fold(view)
    if raises_so_far(view):
        return UNDECIDED
    raises = standing < playable * style.aggression or view.to_call > 0 and is_short(view)
    return raise_or_call(view) if raises else CALL


@kernel
def _equity_to_raise(view: TableView, opponents: int, style: Style) -> float:
    """Well above a fair share of the pot, and further above it after each raise in the round."""
    raises = raises_so_far(view)
    steps = _TO_BET + _PER_RAISE * raises
    if view.rules.limit != "fixed":
        steps += _DEEP_PER_RAISE * raises + _DEEP_PER_STREET * (view.street - 1)
    return _above_fair(opponents, steps, style)


@kernel
def _above_fair(opponents: int, steps: float, style: Style) -> float:
    return 1 - opponents / (opponents + 1) * style.aggression**steps


@kernel
def _more_betting(view: TableView) -> bool:
    """Whether a call would leave chips to be bet that matter beside the pot."""
    return 4 * (most_at_risk(view) - view.current_bet) > view.pot


@kernel
def _may_raise_as_a_bluff(view: TableView) -> bool:
    """Only against a lone bettor, with chips to spare. At fixed limit a raise is too cheap to call."""
    is_deep = view.rules.limit != "fixed" and most_at_risk(view) > 2 * _COMMITTED * view.pot
    return is_deep and len(view.live) == 2 and raises_so_far(view) == 1


@kernel
def _bluffing(view: TableView, style: Style) -> float:
    """The chance of a bluff. It goes with that of taking the pot, and never risks the whole stack."""
    if view.rules.limit != "fixed" and most_at_risk(view) < _COMMITTED * view.pot:
        return 0.0
    if view.to_call and not _may_raise_as_a_bluff(view):
        return 0.0
    chance = style.bluff / usual_folds(view) * (_BLUFF_RAISES if view.to_call else 1.0)
    for seat in range(view.players):
        if seat != view.seat and seat in view.live:
            chance *= 0 if seat in view.all_in else folds_to_bets(view, seat)
    return chance


def starter(band_of: Callable[[Any, int], tuple[float, float]], edge: float) -> Callable[..., int]:
    """In a first round where no card shows, equity follows from the starting hands' standings.

    A hand with twice as many above it as another is an underdog by 2 ** edge to 1.
    """

    @kernel
    def play_start(view: TableView, standing: float, style: Style) -> int:
        if (action := first_round(view, standing, style)) != UNDECIDED:
            return action
        against, opponents = 0.0, 0
        for seat in range(view.players):
            if contests(view, seat):
                best, worst = band_of(view, seat)
                against += (2 * standing / (best + worst)) ** edge
                opponents += 1
        equity = 1 / (1 + against)
        if equity > _above_fair(opponents, _PER_FIRST_RAISE * raises_so_far(view), style):
            return raise_or_call(view)
        if _more_betting(view):
            equity *= _KEPT - _KEPT_LESS * standing
        if equity < _pot_odds(view):
            return _check_or_fold(view)
        return raise_or_call(view) if is_short(view) else CALL

    return play_start


def weigher(read: Callable[..., None], likely: Dealer, sure: float = 1.6) -> Callable[..., int]:
    """Against one opponent, a lead of `sure` standard errors ends the sampling. Less is quicker."""
    showdown = sampler(likely)

    @kernel
    def weigh(view: TableView, outlook: Any, style: Style, rng: Rng) -> int:
        """Sample showdowns until the choice is clear, and act on their mean."""
        for seat in range(view.players):
            if contests(view, seat):
                read(view, seat, outlook.readings[outlook.opponents])
                outlook.opponents += 1
        to_raise = _equity_to_raise(view, outlook.opponents, style)
        is_last = not outlook.own_to_come + outlook.board_to_come
        to_check = _SHOWDOWN_VALUE * to_raise if is_last else to_raise
        to_call = _pot_odds(view) if view.to_call else to_check
        stake = view.to_call or (0 if view.rules.limit == "fixed" else view.pot // 4)
        worth = min(style.samples, _LEAST_SAMPLES + _PER_BET * stake // view.small_bet)
        lead = sure + _SURE_PER_OPPONENT * (outlook.opponents - 1)
        won, played, settled = 0.0, 0, False
        while not settled:
            won, played = won + showdown(outlook, rng), played + 1
            doubt = lead * lead * played * (worth - played) / worth
            clear = _clear_of(to_call, won, played, doubt) & _clear_of(to_raise, won, played, doubt)
            settled = clear & (6 * played >= worth)
        equity = won / played
        if equity > to_raise:
            return raise_or_call(view)
        if equity >= to_call:
            return CALL
        if RAISE in view.legal and rng.random() < _bluffing(view, style):
            return RAISE
        return _check_or_fold(view)

    return weigh


@kernel
def _clear_of(threshold: float, won: float, played: int, doubt: float) -> bool:
    """Whether the mean is likely to stay on its side of a threshold. `doubt` is 0 after the last."""
    return (won - threshold * played) ** 2 >= doubt * threshold * (1 - threshold)
