"""What the betting says of the opponents' hands, and what a hand is worth against them.

A hand's worth is its equity: its share of the pot over some sampled showdowns. In those, an opponent
who has shown no strength holds any cards, and one who has holds the best of several random hands.
"""

from simkit.cards import Cards
from simkit.chance import Rng
from simkit.games.shared.poker.hands import hand_value
from simkit.games.shared.poker.rules import MOST_PLAYERS
from simkit.games.shared.poker.sampling import random_cards
from simkit.games.shared.poker.table import CALL, FOLD, RAISE, TableView
from simkit.jit import Ints, Record, array, field, inline, kernel, select, unchecked

_MOST_PICKS = 16
_USUAL_TURNS = 6
"""An opponent's habits start as if from this many turns of a usual player's."""
USUAL_FOLDS, _USUAL_RAISES = 0.4, 0.2


class Outlook(Record):
    """The cards as one seat sees them, and its guess at the others'."""

    mine: Cards
    board: Cards
    unseen: Cards
    face_down: int = field("unseen cards in each opponent's hand")
    own_to_come: int = field("cards still to be dealt to each player")
    board_to_come: int
    opponents: int
    seats: Ints = array(MOST_PLAYERS)
    showing: Ints = array(MOST_PLAYERS)
    picks: Ints = array(MOST_PLAYERS, "each holds the best of this many hands, in 16ths")


@kernel
def _habit(view: TableView, seat: int, action: int, usual: float) -> float:
    turns = view.habits[seat, FOLD] + view.habits[seat, CALL] + view.habits[seat, RAISE]
    return (view.habits[seat, action] + usual * _USUAL_TURNS) / (turns + _USUAL_TURNS)


@kernel
def strength_of(view: TableView, seat: int) -> float:
    """The rarer a player's calls and raises, and the larger the stake, the more they mean."""
    calls = raises = 0.0
    for street in range(view.street + 1):
        calls = calls / 2 + view.calls[street, seat]
        raises = raises / 2 + view.raises[street, seat]
    per_call = 1 / (1 - _habit(view, seat, FOLD, USUAL_FOLDS)) - 1
    per_raise = 1 / _habit(view, seat, RAISE, _USUAL_RAISES) - 1
    stake = 1.0 if view.rules.limit == "fixed" else (view.staked[seat] / view.small_bet / 4) ** 0.5
    strength = (calls * per_call / 2 + raises * raises * per_raise / 3) * stake
    return 1 + strength


@kernel
def contests(view: TableView, seat: int) -> bool:
    """In the first round most of those yet to act will fold, so only those in the pot count."""
    if seat == view.seat or seat not in view.live:
        return False
    return view.street + view.calls[0, seat] + view.raises[0, seat] > 0 or seat in view.all_in


@kernel
def read_opponents(view: TableView, outlook: Outlook) -> None:
    for seat in range(view.players):
        if contests(view, seat):
            outlook.seats[outlook.opponents] = seat
            outlook.picks[outlook.opponents] = int(16 * min(strength_of(view, seat), _MOST_PICKS))
            outlook.opponents += 1


@kernel
def picks_of(outlook: Outlook, opponent: int, rng: Rng) -> int:
    """One time in four the opponent is taken to be bluffing, with any cards."""
    lot = rng.below(64)
    return select(lot < 16, 1, (outlook.picks[opponent] + lot % 16) // 16)


@unchecked
@inline
def sampled_showdown(outlook: Outlook, rng: Rng) -> float:
    """This seat's share of the pot in one way that the cards could lie and fall."""
    board = outlook.board | random_cards(rng, outlook.unseen, outlook.board_to_come)
    mine = outlook.mine | random_cards(rng, outlook.unseen & ~board, outlook.own_to_come)
    unseen, value, sharing = outlook.unseen & ~board & ~mine, hand_value(mine | board), 1
    for opponent in range(outlook.opponents):
        held, best = 0, 0
        for _ in range(picks_of(outlook, opponent, rng)):
            cards = outlook.showing[opponent] | random_cards(rng, unseen, outlook.face_down)
            made = hand_value(cards | outlook.board)
            held, best = select(made > best, cards, held), max(made, best)
        if outlook.own_to_come + outlook.board_to_come:
            held |= random_cards(rng, unseen & ~held, outlook.own_to_come)
            best = hand_value(held | board)
        if best > value:
            return 0.0
        sharing += best == value
        unseen &= ~held
    return 1 / sharing


@kernel
def all_fold(view: TableView) -> float:
    """A guess at the chance that a bet takes the pot."""
    chance = 1.0
    for seat in range(view.players):
        if seat != view.seat and seat in view.live:
            chance *= 0 if seat in view.all_in else _habit(view, seat, FOLD, USUAL_FOLDS)
    return chance
