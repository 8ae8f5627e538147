"""A board for `--deck`: hands as bridge players write them, or Portable Bridge Notation (PBN)."""

import collections
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

from simkit._card_text import read_hands
from simkit._files import MEGABYTE, is_path, read_text
from simkit._names import listed
from simkit.cards import NO_CARD, Card, card_of, name, parse_cards
from simkit.engine import say
from simkit.errors import InputError, SimkitWarning
from simkit.games.bridge.compass import LETTERS, POINTS, next_dealer, set_board
from simkit.games.bridge.scoring import STANDARD_BOARDS
from simkit.games.bridge.state import State

_TOKEN = re.compile(
    r"""\[\s*(?P<tag>\w+)\s*(?:["“”](?P<quoted>(?:[^"“”\\\n]|\\.)*)["“”]|(?P<bare>[^"\]\n]*))\s*\]"""
    r"|(?P<broken>\[(?:deal|dealer|vulnerable|board)\b)|\{[^}]*\}|;.*|^%.*|(?P<gap>\n[ \t]*(?=\n))",
    re.IGNORECASE | re.MULTILINE,
)
_HAS_TAGS = re.compile(r"(?i)\[\s*(deal|board|event)\b")
_POINT = re.compile(r"(?i)\b(north|east|south|west|[nesw])\s*:(?=\s*(?:-\s|\w*-?\.|[♠♤]))")
_ONCE_A_BOARD = {"event", "board", "dealer", "vulnerable", "deal"}
_SIDES = {"none": 0, "love": 0, "-": 0, "ew": 1, "ns": 2, "all": 3, "both": 3}
_UNKNOWN = ("", "?")


@dataclass
class _Board:
    """Its tags, each with where it was written."""

    tags: dict[str, str] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)

    def get(self, tag: str) -> str:
        value = self.tags.get(tag, "")
        return "" if value in _UNKNOWN else value

    def refusal(self, tag: str, why: object) -> InputError:
        return InputError(f"{self.places[tag]}: {why}")


def read_deck(s: State, text: str) -> list[Card]:
    """The cards in dealing order, where NO_CARD is any. A board also sets who deals, and so on."""
    path, number = _file_named(text)
    if path:
        board = _chosen(_boards(read_text(path, "PBN file", 50 * MEGABYTE), path), path, number)
    elif "." in text or _HAS_TAGS.search(text) or _POINT.search(text) or read_hands(text):
        board = _chosen(_boards(text, "--deck"), "--deck", "")
    else:
        return parse_cards(text)
    return _lay_out(s, board)


def _file_named(text: str) -> tuple[str, str]:
    """The file, if the text names one, and the board's number after a `#`."""
    path, _, number = text.rpartition("#")
    if is_path(text) or text.lower().endswith((".pbn", ".txt")):
        return text, ""
    return (path, number) if is_path(path) or path.lower().endswith(".pbn") else ("", "")


def _boards(text: str, source: str) -> list[_Board]:
    found = _tagged(text, source) if _HAS_TAGS.search(text) else _untagged(text, source)
    return [board for board in found if board.get("deal")]


def _tagged(text: str, source: str) -> Iterator[_Board]:
    """A value of `#` repeats the last board's."""
    board, before, line, counted = _Board(), dict[str, str](), 1, 0
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        where, tag = f"{source}, line {line}", (token["tag"] or "").lower()
        if token["broken"]:
            raise InputError(f'{where}: A tag is written as [Dealer "N"], on one line.')
        if token["gap"] and "deal" in board.tags or tag in _ONCE_A_BOARD and tag in board.tags:
            yield board
            board, before = _Board(), before | board.tags
        if tag:
            value = (token["quoted"] or token["bare"] or "").strip()
            board.tags[tag] = before.get(tag, "") if value == "#" else value.removeprefix("##")
            board.places[tag] = where
    yield board


def _untagged(text: str, source: str) -> Iterator[_Board]:
    """A deal on each line, or one deal over all the lines."""
    rows = [(n, row) for n, row in enumerate(text.split("\n"), 1) if row.strip()]
    rows = [(n, row) for n, row in rows if row.lstrip()[0] not in "#%;"]
    if not all(row.count(".") > 3 for _, row in rows):
        rows = [(rows[0][0], " ".join(row for _, row in rows))]
    for number, row in rows:
        where = f"{source}, line {number}" if "\n" in text else source
        yield _Board({"deal": row}, {"deal": where})


def _chosen(boards: list[_Board], source: str, number: str) -> _Board:
    """A file has a board once for each table that played it."""
    if not boards:
        raise InputError(f'{source} has no deal in it. PBN gives one as [Deal "N:..."].')
    distinct = {(board.get("board"), board.get("deal")): board for board in reversed(boards)}
    boards = [board for board in boards if distinct[board.get("board"), board.get("deal")] is board]
    numbers = [board.get("board") or str(place) for place, board in enumerate(boards, 1)]
    if number:
        boards = [board for board, its in zip(boards, numbers, strict=True) if its == number]
    if not boards:
        known = list(dict.fromkeys(numbers))
        shown = listed(known) if len(known) < 8 else f"{', '.join(known[:3])} ... {known[-1]}"
        raise InputError(f"{source} has no board '{number}'. It has {shown}.")
    if len(boards) > 1:
        hint = f"numbered {number}" if number else f"in all: {source}#{numbers[1]} picks another"
        message = f"{boards[0].places['deal']}: This is the first of {len(boards):,} boards {hint}."
        warnings.warn(message, SimkitWarning, stacklevel=2)
    return boards[0]


def _lay_out(s: State, board: _Board) -> list[Card]:
    """What the tags leave unsaid follows from the board's number, or else the first hand deals."""
    number = int(board.get("board")) if re.fullmatch(r"[1-9][0-9]{0,8}", board.get("board")) else 0
    dealer = _dealer(board, number)
    try:
        hands = _hands(board.get("deal"), next_dealer(s) if dealer is None else dealer)
    except InputError as error:
        raise board.refusal("deal", error) from None
    dealer = next(iter(hands)) if dealer is None else dealer
    set_board(s, dealer, _vulnerable(board, number))
    if number:
        say(s, "board", f"Board {number}", number=number)
    if unused := [part for part in ("auction", "play") if part in board.tags]:
        say(s, "note", f"The cards are the file's. To follow its {listed(unused)}, give --actions")
    from_left = [hands.get((dealer + step) % 4) or [NO_CARD] * 13 for step in range(1, 5)]
    return [card for turn in zip(*from_left, strict=True) for card in turn]


def _dealer(board: _Board, number: int) -> int | None:
    if not (written := board.get("dealer")):
        return (number + 2) % 4 if number else None
    if written.upper() not in list(LETTERS) and written.title() not in POINTS:
        raise board.refusal("dealer", f"The dealer is N, E, S or W, not '{written}'.")
    return LETTERS.index(written[0].upper())


def _vulnerable(board: _Board, number: int) -> int | None:
    if not (written := board.get("vulnerable")):
        return int(STANDARD_BOARDS[(number - 1) % 16]) if number else None
    if (word := re.sub(r"(?<=\w)[-/](?=\w)", "", written.lower())) not in _SIDES:
        raise board.refusal("vulnerable", f"Vulnerable is None, NS, EW or All, not '{written}'.")
    return _SIDES[word]


def _hands(text: str, first: int) -> dict[int, list[Card]]:
    """By seat, in the order written: clockwise from `first`, or from a point such as `N:`."""
    unlabelled, *labelled = _POINT.split(text)
    starts = [first, *(LETTERS.index(point[0].upper()) for point in labelled[::2])]
    hands: dict[int, list[Card]] = {}
    for start, part in zip(starts, [unlabelled, *labelled[1::2]], strict=True):
        for step, cards in enumerate(_each_hand(part)):
            seat = (start + step) % 4
            if seat in hands:
                raise InputError(f"A deal has four hands, but this gives {POINTS[seat]} a second.")
            if len(cards) not in (0, 13):
                raise InputError(
                    f"{POINTS[seat]} has {len(cards)} cards, and not 13. Write - for an unknown hand."
                )
            hands[seat] = cards
    held = collections.Counter(card for cards in hands.values() for card in cards)
    for card in (card for card in held if held[card] > 1):
        owners = [POINTS[seat] for seat, cards in hands.items() if card in cards]
        raise InputError(f"{name(card)} is dealt twice, to {listed(owners)}.")
    if not held:
        raise InputError("The deal has no cards.")
    return hands


def _each_hand(text: str) -> list[list[Card]]:
    if hands := read_hands(text):
        return [[card_of(*face) for face in hand] for hand in hands]
    words = re.findall(r"""[^\s,"]+""", text)
    return [[] if word in ("-", "...") else parse_cards(word) for word in words]
