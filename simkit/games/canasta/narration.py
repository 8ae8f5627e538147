"""Canasta in words, for the trace, and where its cards are."""

from simkit.cards import RANK_LETTERS, Card, name, names
from simkit.chance import undealt
from simkit.engine import EVERYONE, NOBODY, Place, say
from simkit.games.canasta.counts import CANASTA, JOKER_RANK, TWO, Counts, cards_in, held, points
from simkit.games.canasta.scoring import canasta_bonus, going_out_bonus, red_three_bonus
from simkit.games.canasta.state import State
from simkit.games.shared.circle import hand_places
from simkit.games.shared.narration import say_wrapped, side_name
from simkit.jit import narration

_PLURALS = "threes fours fives sixes sevens eights nines tens jacks queens kings aces".split()


@narration
def say_pile(s: State) -> None:
    under = cards_in(s.discards)
    under.remove(s.upcard)
    text = f"Seat {s.on_turn} takes the pile: {name(s.upcard)}"
    text += f" on {names(under)}" if under else ""
    say_wrapped(s, "take", text, seat=s.on_turn, card=name(s.upcard), under=names(under).split())


@narration
def say_meld(s: State, rank: int, cards: Counts) -> None:
    letter, wild = RANK_LETTERS[rank], held(s.wilds[s.side], rank)
    words = (
        [letter] * held(cards, rank) + ["2"] * held(cards, TWO) + ["Jk"] * held(cards, JOKER_RANK)
    )
    length, text = held(s.naturals[s.side], rank) + wild, "-".join(words)
    if length == len(words):
        text = f"melds {text}"
    else:
        text = f"adds {text} to the {_PLURALS[rank - 3]}, making {length}"
    if length - len(words) < CANASTA <= length:
        text += f": a {'mixed' if wild else 'natural'} canasta"
    say_wrapped(s, "meld", f"Seat {s.on_turn} {text}", seat=s.on_turn, rank=letter)


@narration
def say_discard(s: State, card: Card, freezes: bool) -> None:
    text = f"Seat {s.on_turn} discards {name(card)}" + (", freezing the pile" if freezes else "")
    say(s, "discard", text, seat=s.on_turn, card=name(card))


@narration
def say_scores(s: State) -> None:
    if s.out < 0:
        say(s, "stock-out", "The stock is gone, and the hand is over")
    for side in range(s.sides):
        hands = [s.hands[seat].counts for seat in range(side, s.players, s.sides)]
        parts = {
            "melds": points(s.tabled[side].counts),
            "canastas": canasta_bonus(s, side),
            "red threes": red_three_bonus(s, side),
            "out": going_out_bonus(s, side),
            "in hand": -sum(map(points, hands)),
        }
        detail = ", ".join(f"{what} {value}" for what, value in parts.items() if value)
        say_wrapped(s, "score", f"{side_name(s, side)}: {s.scores[side]} ({detail})", side=side)


def places(s: State) -> list[Place]:
    return [
        *hand_places(map(cards_in, s.hands[: s.players])),
        *(Place(f"melds of {side}", cards_in(s.tabled[side]), EVERYONE) for side in range(s.sides)),
        Place("the pile", cards_in(s.discards), EVERYONE),
        Place("the stock", undealt(s.pack), NOBODY),
    ]
