"""Pinochle in words, for the trace."""

from simkit.cards import ACE, JACK, SUIT_NAMES, Cards, names
from simkit.engine import say
from simkit.games.pinochle.melds import around_meld, pinochle_meld, royal_marriages, run_meld
from simkit.games.pinochle.state import State
from simkit.games.shared.narration import say_wrapped, side_name
from simkit.games.shared.pinochle import (
    AROUND_NAMES,
    DIX_POINTS,
    MARRIAGE_POINTS,
    PINOCHLE,
    ROYAL_POINTS,
    around,
    dix_in,
    marriage_in,
    run_in,
    times_held,
)
from simkit.games.shared.tricks import listed_cards
from simkit.jit import narration


@narration
def say_pass(s: State, partner: int) -> None:
    if s.cards_passed % s.rules.pass_size == 0:
        cards = names(listed_cards(s, s.gifts[partner]))
        text = f"Seat {s.seat} passes {cards} to seat {partner}"
        say(s, "pass", text, seat=s.seat, cards=cards.split())


def _melds_in(s: State, hand: Cards) -> dict[str, int]:
    def called(name: str, meld: Cards) -> str:
        return f"double {name}" if times_held(hand, meld) == 2 else name

    run, royal = run_in(s.trumps), royal_marriages(s.rules, hand, s.trumps)
    found = {
        called("run", run): run_meld(s.rules, hand, s.trumps),
        "double royal marriage" if royal == 2 else "royal marriage": ROYAL_POINTS * royal,
    }
    for rank in range(ACE, JACK - 1, -1):
        found[called(AROUND_NAMES[rank], around(rank))] = around_meld(s.rules, hand, rank)
    found[called("pinochle", PINOCHLE)] = pinochle_meld(s.rules, hand)
    for suit in set(range(4)) - {s.trumps}:
        name = called(f"marriage in {SUIT_NAMES[suit]}", marriage_in(suit))
        found[name] = MARRIAGE_POINTS * times_held(hand, marriage_in(suit))
    found[called("dix", dix_in(s.trumps))] = DIX_POINTS * times_held(hand, dix_in(s.trumps))
    return {name: points for name, points in found.items() if points}


@narration
def say_melds(s: State) -> None:
    for seat in range(4):
        melds = _melds_in(s, s.hands[seat])
        listed = ", ".join(f"{name} {points}" for name, points in melds.items())
        text = (
            f"Seat {seat} melds {s.melds[seat]}: {listed}" if melds else f"Seat {seat} has no meld"
        )
        say_wrapped(s, "meld", text, seat=seat, points=s.melds[seat], melds=melds)


@narration
def say_scores(s: State) -> None:
    say(s, "result", f"The bid of {s.high_bid} {'is made' if s.made else 'fails'}", made=s.made)
    for side in range(2):
        meld, counters = s.melds[side] + s.melds[side + 2], s.counters[side]
        text = (
            f"{side_name(s, side)}: meld {meld}, counters {counters};"
            f" score {s.scores[side]}, for a total of {s.totals[side]}"
        )
        say(s, "score", text, seat=side, meld=meld, counters=counters)
