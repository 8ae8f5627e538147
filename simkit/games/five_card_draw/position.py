"""A position in five-card draw as a player describes it, for `advise`."""

from simkit.cards import ACE, ALL_CARDS, JACK, card_of, members, set_of
from simkit.chance import Pack
from simkit.errors import InputError
from simkit.games import five_card_draw
from simkit.games.five_card_draw.play import offer_turn
from simkit.games.five_card_draw.state import DISCARD, State, awaits_opener, can_open
from simkit.games.shared.poker.position import reach
from simkit.games.shared.poker.table import BET, SIZE
from simkit.games.shared.position import read_cards, read_facts
from simkit.games.shared.usual_words import read_choice


def set_up(s: State, hand: str, given: dict[str, str]) -> None:
    """`--hand` is your five cards, before the draw. `--given` takes:

    - `actions`: those of all seats so far, in order, as fold,raise,call
    - `decision`: bet (the default), or discard, for which all check or call up to the draw
    """
    facts = read_facts(given, ["actions", "decision"])
    mine = read_cards(hand, ALL_CARDS, 5)
    discard = read_choice("decision", facts["decision"] or "bet", ["bet", "discard"]) == "discard"
    if s.rules.jacks_or_better:
        s.pack.__dict__["arrange"] = lambda pack: _give_all_openers(pack, s.players)
    if discard and s.rules.jacks_or_better and not facts["actions"]:
        raise InputError(
            "At jacks or better there is no draw unless a player opens. Give the actions up to"
            " that bet, as in actions=check,bet."
        )
    reach(s, five_card_draw.GAME, facts["actions"], lambda s: discard and s.kind != DISCARD)
    if s.street:
        raise InputError(
            "Reach a position after the draw with --deck and --actions, as in a trace."
        )
    s.hands[s.seat] = mine
    opens = s.opener == s.seat or awaits_opener(s) and s.kind == SIZE
    if opens and not can_open(mine):
        raise InputError("These actions have you open, which takes a pair of jacks or better.")
    if s.kind == BET:
        offer_turn(s)


def _give_all_openers(pack: Pack, players: int) -> None:
    """Stack the pack with a high pair for each seat, so that the actions may have any of them open."""
    high = [card_of(rank, suit) for rank in range(JACK, ACE + 1) for suit in range(4)]
    top = high[: 2 * players : 2] + high[1 : 2 * players : 2]
    pack.cards[: pack.size], pack.ready = top + members(ALL_CARDS & ~set_of(top)), pack.size
