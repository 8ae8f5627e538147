"""A call or an opening lead as a player describes it, for `advise`."""

from simkit._names import choose
from simkit.cards import ALL_CARDS
from simkit.engine._stepping import Stepper
from simkit.engine.state import begin_hand, offer
from simkit.errors import InputError
from simkit.games import bridge
from simkit.games.bridge.compass import set_board
from simkit.games.bridge.state import BID, PLAY, State
from simkit.games.shared.position import read_cards, read_facts, read_words
from simkit.games.shared.tricks import imagine_hands


def set_up(s: State, hand: str, given: dict[str, str]) -> None:
    """`--hand` is your cards, as in AKQ2.J53.T9.8764, at your turn to call or to make the opening
    lead. `--given` takes:

    - `calls`: those so far, from the dealer's, as 1H,pass,2H
    - `vulnerable`: none, we, they or both
    """
    facts = read_facts(given, ["calls", "vulnerable"])
    held, calls = read_cards(hand, ALL_CARDS, 13), read_words(facts["calls"].replace("-", " "))
    if facts["vulnerable"]:
        rehearsal = bridge.GAME.new_state(bridge.Rules())  # to learn whose turn it comes to
        _call(rehearsal, calls)
        ours = 1 << rehearsal.seat % 2
        sides = {"none": 0, "we": ours, "they": 3 - ours, "both": 3}
        set_board(s, s.dealer, sides[choose("vulnerability", facts["vulnerable"], sides)])
    _call(s, calls)
    s.hand = held
    imagine_hands(s)
    if s.kind == PLAY:
        offer(s, s.seat, PLAY, held)


def _call(s: State, calls: list[str]) -> None:
    begin_hand(s)
    bridge.GAME.deal(s)
    auction = Stepper(bridge.GAME, s)
    for call in calls:
        if s.kind != BID:
            raise InputError(f"The auction is over before '{call}'.")
        auction.act(call)
    if not auction.deciding:
        raise InputError("The hand is passed out, so there is nothing to decide.")
