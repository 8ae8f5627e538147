"""A traced hand in Portable Bridge Notation (PBN) 2.1."""

from collections.abc import Sequence
from typing import Any

from simkit.games.bridge.compass import LETTERS
from simkit.games.bridge.rules import Rules

Event = dict[str, Any]
_CALLS = {"pass": "Pass", "double": "X", "redouble": "XX"}
_VULNERABLE = {(): "None", (0,): "EW", (1,): "NS", (0, 1): "All"}
_NORTH = LETTERS.index("N")


def write(rules: Rules, events: Sequence[Event], scores: Sequence[float]) -> str:
    """The tags that PBN asks of every board come first, in its order."""
    told = {event["event"]: event for event in events}
    dealer, contract = told["deal"]["dealer"], told.get("contract")
    hands = " ".join(_dotted(told["hands"]["hands"][seat]) for seat in _clockwise(dealer))
    tags = {
        "Event": "simkit",
        "Site": "?",
        "Date": "????.??.??",
        "Board": told.get("board", told["deal"])["number"],
        **dict.fromkeys(["West", "North", "East", "South"], "?"),
        "Dealer": LETTERS[dealer],
        "Vulnerable": _VULNERABLE[tuple(told["deal"]["vulnerable"])],
        "Deal": f"{LETTERS[dealer]}:{hands}",
        "Scoring": "Rubber" if rules.scoring == "rubber" else "?",
        "Declarer": LETTERS[contract["declarer"]] if contract else "",
        "Contract": contract["contract"] + "X" * contract["doubled"] if contract else "Pass",
        "Result": told["result"]["tricks"] if contract else "",
        "Score": f"NS {scores[_NORTH]}",
        "Auction": LETTERS[dealer],
    }
    calls = [_CALLS.get(call, call) for call in told["auction"]["calls"]]
    lines = ["% PBN 2.1", "% EXPORT", *(f'[{tag} "{value}"]' for tag, value in tags.items())]
    lines += [" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4)]
    if contract:
        lines += _play([event for event in events if event["event"] == "trick"])
    return "\n".join([*lines, ""])


def _clockwise(first: int) -> list[int]:
    return [(first + step) % 4 for step in range(4)]


def _dotted(cards: list[str]) -> str:
    return ".".join(
        "".join(rank for rank, its in map(tuple, cards) if its == suit) for suit in "shdc"
    )


def _play(tricks: list[Event]) -> list[str]:
    """Each seat keeps its column, from the opening leader's, whoever leads."""
    leader = tricks[0]["seats"][0]
    lines = [f'[Play "{LETTERS[leader]}"]']
    for trick in tricks:
        played = dict(zip(trick["seats"], trick["cards"], strict=True))
        lines.append(" ".join(played[seat][::-1].upper() for seat in _clockwise(leader)))
    return lines
