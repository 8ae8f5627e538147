"""Casino in words, for the trace, and where its cards are."""

from simkit.cards import SPADES, count, has, in_suit, members, name, names, only
from simkit.chance import undealt
from simkit.engine import EVERYONE, NOBODY, Place
from simkit.games.casino.moves import value_of
from simkit.games.casino.state import CAPTURE, RAISE, TRAIL, State
from simkit.games.shared.circle import hand_places
from simkit.games.shared.narration import say_wrapped, side_name
from simkit.jit import narration


@narration
def say_table(s: State) -> None:
    last, loose = "" if s.stock_size else " (last cards)", names(s.loose)
    say_wrapped(s, "table", f"On the table{last}: {loose or 'nothing'}", cards=loose.split())


@narration
def say_move(s: State) -> None:
    card, others = name(s.card), names(s.gathered & ~only(s.card))
    if s.use == TRAIL:
        text = f"trails {card}"
    elif s.use == CAPTURE:
        text = f"takes {others} with {card}" + (": a sweep" if not s.loose and not s.built else "")
    else:
        verb = f"raises {s.value - value_of(s.card)} to" if s.use > RAISE else "builds"
        multiple = " (multiple)" if has(s.multiple, s.value) else ""
        text = f"{verb} {s.value}{multiple}: {card} on {others}"
    say_wrapped(s, "move", f"Seat {s.seat} {text}", seat=s.seat, card=card, cards=others.split())


@narration
def say_leftovers(s: State) -> None:
    if s.loose:
        text = f"{side_name(s, s.last_capture)}, last to capture: {names(s.loose)}"
        say_wrapped(s, "leftovers", text, cards=names(s.loose).split())


@narration
def say_scores(s: State) -> None:
    for side in range(s.sides):
        cards = s.captured[side]
        prizes = [name(c) for c in members(cards) if value_of(c) == 1 or name(c) in ("Td", "2s")]
        parts = [
            f"cards {count(cards)}",
            f"spades {count(in_suit(cards, SPADES))}",
            " ".join(prizes),
            f"sweeps {s.sweeps[side]}" if s.rules.sweeps else "",
        ]
        text = f"{side_name(s, side)}: {s.scores[side]} ({', '.join(filter(None, parts))})"
        say_wrapped(s, "score", text, side=side)


def places(s: State) -> list[Place]:
    return [
        *hand_places(s.hands[: s.players]),
        *(Place(f"captured by {side}", s.captured[side], EVERYONE) for side in range(s.sides)),
        *(Place(f"build of {value}", s.builds[value], EVERYONE) for value in members(s.built)),
        Place("loose", s.loose, EVERYONE),
        Place("in play", s.gathered, EVERYONE),
        Place("the stock", undealt(s.pack), NOBODY),
    ]
