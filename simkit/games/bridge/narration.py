"""A hand record: the diagram, the auction and the score."""

from simkit.cards import RANK_LETTERS, Cards, has, members, name, names, ranks_in
from simkit.engine import say
from simkit.games.bridge.calls import BOOK, CALL_NAMES, PASS, level_of
from simkit.games.bridge.compass import POINTS
from simkit.games.bridge.hands import high_card_points
from simkit.games.bridge.state import State
from simkit.games.shared.narration import side_name
from simkit.games.shared.tricks import tricks_of_side
from simkit.jit import narration

_COLUMN = 22


def _holding(s: State, seat: int) -> list[str]:
    hand = s.dealt[seat]
    suits = [f"{'CDHS'[suit]} {_ranks(hand, suit)}" for suit in (3, 2, 1, 0)]
    return [f"Seat {seat}, {POINTS[seat]} ({high_card_points(hand)} HCP)", *suits]


def _ranks(hand: Cards, suit: int) -> str:
    return "".join(RANK_LETTERS[rank] for rank in reversed(members(ranks_in(hand, suit)))) or "-"


def _diagram(s: State) -> str:
    right, bottom, left, top = (_holding(s, seat) for seat in range(4))
    indent = " " * _COLUMN
    middle = [f"{a:{2 * _COLUMN}}{b}" for a, b in zip(left, right, strict=True)]
    return "\n".join([*(indent + row for row in top), *middle, *(indent + row for row in bottom)])


@narration
def say_deal(s: State) -> None:
    who = ("nobody is", "seats 0 and 2 are", "seats 1 and 3 are", "both sides are")[s.vulnerable]
    sides = [side for side in range(2) if has(s.vulnerable, side)]
    text = f"Seat {s.dealer} deals; {who} vulnerable"
    say(s, "deal", text, dealer=s.dealer, vulnerable=sides, number=s.hands_played + 1)
    hands = [names(s.dealt[seat]).split() for seat in range(4)]
    say(s, "hands", _diagram(s), hands=hands)


def _contract(s: State) -> str:
    return CALL_NAMES[s.contract] + ("", " doubled", " redoubled")[s.doubled]


@narration
def say_auction(s: State) -> None:
    calls = [CALL_NAMES[call] for call in s.calls[: s.call_count].tolist()]
    cells = [*(f"Seat {(s.dealer + turn) % 4}" for turn in range(4)), *calls]
    rows = ["".join(f"{cell:10}" for cell in cells[at : at + 4]) for at in range(0, len(cells), 4)]
    say(s, "auction", "\n".join(row.rstrip() for row in rows), calls=calls)
    if s.contract == PASS:
        say(s, "passed_out", "The hand is passed out")
    else:
        text, bid = f"Seat {s.declarer} plays {_contract(s)}", CALL_NAMES[s.contract]
        say(s, "contract", text, contract=bid, doubled=s.doubled, declarer=s.declarer)


@narration
def say_dummy(s: State) -> None:
    text = f"The opening lead is {name(s.plays[0])}, and seat {s.dummy} puts down the dummy"
    say(s, "dummy", text, seat=s.dummy, cards=names(s.shown[s.dummy]).split())


@narration
def say_result(s: State, points: int) -> None:
    tricks = tricks_of_side(s, s.declarer)
    over = tricks - BOOK - level_of(s.contract)
    fate = f"down {-over}" if over < 0 else f"made with {over} over" if over else "made"
    scorers = side_name(s, s.declarer + (over < 0)).lower()
    text = f"{_contract(s)} by seat {s.declarer}, {fate}: {abs(points)} to {scorers}"
    say(s, "result", text, tricks=tricks, points=points)


@narration
def say_bonus(s: State, seat: int, points: int, reason: str) -> None:
    if points:
        text = f"{side_name(s, seat)} score {points} for {reason}"
        say(s, "bonus", text, side=seat % 2, points=points, reason=reason)


@narration
def say_totals(s: State) -> None:
    for side in range(2):
        text = f"{side_name(s, side)}: total {s.totals[side]}"
        if s.rules.scoring == "rubber":
            text += f", games {s.games[side]}, part score {s.part_scores[side]}"
        say(s, "score", text, side=side, points=s.points[side], total=s.totals[side])
