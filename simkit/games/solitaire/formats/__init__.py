"""Reading deals and layouts in the forms that solvers and players write, mixed as they like.

Each line is used, is a comment, or is named in a warning or a refusal.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from simkit._files import MEGABYTE, is_path, read_text
from simkit.cards import Card, parse_cards
from simkit.errors import InputError
from simkit.games.solitaire.formats import boards, from_json, numbered, printed
from simkit.games.solitaire.formats.layout import Deal, Layout, blaming, whole_pack
from simkit.games.solitaire.formats.lines import Lines
from simkit.games.solitaire.formats.words import cards_in, is_card, words_in
from simkit.games.solitaire.state import COLUMNS, STOCK_CARDS

Found = list[tuple[str, Deal]]
"""Deals, each after where it starts."""

_PACK = 52
_LABEL = re.compile(
    r"""(?i)(?:(?:deal|deck|game)\s*\d*\s*[:=,;\t]|\d{1,9}\s*[:.)])\s*(?=\S.{50})"""
)
_IN_DIGITS = re.compile(r"""(?:[01]\d[1-4][\s,;"']*)+$""")


def read_deals(path: str | Path) -> Found:
    return parse_deals(read_text(path, "deals file", 200 * MEGABYTE), str(path))


def typed_deals(text: str) -> Found:
    """What `--deck` gives: deals, or the name of a file of them."""
    is_file = is_path(text) or text.lower().endswith((".txt", ".json", ".csv"))
    return read_deals(text) if is_file else parse_deals(text, "--deck")


def read_deck(s: object, text: str) -> list[Card]:
    """For a trace: some cards, or one deal in any form."""
    try:
        return parse_cards(text)
    except InputError:
        short = boards.is_short_pile(text) or boards.may_be_mistyped(text)
        if short and not numbered.NUMBERED.match(text) and not numbered.WHOSE_NUMBER.match(text):
            raise
    return list(decks_of([only_one(typed_deals(text))])[0])


def only_one(found: Found) -> tuple[str, Deal]:
    if len(found) > 1:
        raise InputError(f"One deal or layout is wanted, but another starts at {found[1][0]}.")
    return found[0]


def decks_of(found: Found) -> list[bytes]:
    decks = []
    for where, deal in found:
        with blaming(where):
            decks.append(deal.deck() if isinstance(deal, Layout) else deal)
    return decks


def parse_deals(text: str, source: str) -> Found:
    lines = Lines(text, source)
    found = list(_deals(lines))
    if not found:
        raise InputError(" ".join([f"{source} has no deal in it.", *lines.remarks()]))
    lines.warn()
    return found


def _deals(lines: Lines) -> Iterator[tuple[str, Deal]]:
    json, listed = None, b""
    while lines.more():
        row, where = lines.row, lines.where(lines.at)
        if from_json.OPENING.match(row):
            json = json or from_json.JsonReader(lines)
            yield from json.read()
        elif _starts_deck(lines):
            yield where, (listed := _read_deck(lines))
        elif numbered.NUMBERED.match(row):
            yield where, numbered.read_numbered(lines)
        elif numbered.WHOSE_NUMBER.match(row):
            numbered.skip_number(lines)
        elif printed.are_numbered_piles(lines):
            yield where, printed.read_numbered_piles(lines)
        elif printed.SECTION.match(row):
            yield where, printed.read_sections(lines)
        elif printed.LETTERED.match(row):
            layout = printed.read_lettered(lines)
            if not listed or layout != Layout.dealt(listed):  # it prints each deal both ways
                yield where, layout
        elif boards.is_part_of_board(row) or boards.is_short_pile(row):
            yield where, boards.read_board(lines)
        else:
            if any(map(str.isalnum, row)):
                lines.pass_over("Text that is no part of a deal is passed over, such as LINE.")
            lines.at += 1


def _listed(row: str) -> str:
    """A line's cards, if it is a plain list of them. It may have a label, such as `Deal 3:`."""
    label = _LABEL.match(row)
    text = row[label.end() :] if label else row
    words = words_in(text)
    if len(words) < _PACK and boards.is_part_of_board(row):
        return ""
    mostly_cards = words and 2 * sum(map(is_card, words)) > len(words)
    return text if mostly_cards or _IN_DIGITS.match(text) else ""


def _starts_deck(lines: Lines) -> bool:
    """A few cards may instead be a board's first column, or a deal's number: what follows tells."""
    if not _listed(lines.row):
        return False
    if numbered.WHOSE_NUMBER.match(lines.row):
        following = lines.row_at(lines.next_from(lines.at + 1))
        goes_on = _IN_DIGITS.match(following) and sum(map(str.isdigit, following)) < 3 * _PACK
        return bool(_IN_DIGITS.match(lines.row) and goes_on)
    at, count = lines.at, 0
    for _ in range(COLUMNS + 1):
        if boards.is_part_of_board(lines.row_at(at)):
            return False
        count += len(words_in(lines.row_at(at)))
        if count >= _PACK or not boards.is_short_pile(lines.row_at(at)):
            break
        at = lines.next_from(at + 1)
    return True


def _read_deck(lines: Lines) -> bytes:
    """A deck is a line, or runs over several. Those may be a board with no marks or labels."""
    cards: list[Card] = []
    piles, start = [], lines.at
    while len(cards) < _PACK and lines.more():
        if not (text := _listed(lines.row)) and not boards.may_be_mistyped(lines.row):
            break
        with lines.taking() as row:
            more = cards_in(text or row)
        if cards and (len(more) >= _PACK or len(cards) + len(more) > _PACK and len(cards) > 39):
            break
        cards += more
        piles.append(more)
    with blaming(lines.where(start)):
        deck = whole_pack(cards)
    columns = [pile for pile in piles if len(pile) != STOCK_CARDS]
    if [len(pile) for pile in columns] != list(range(1, COLUMNS + 1)):
        return deck
    lines.remark(
        "Lines of 1 to 7 cards are read as columns, each ending in its face-up card.", start
    )
    layout = Layout(stock=max(piles, key=len))
    for column in columns:
        layout.add_column(column, len(column) - 1)
    return layout.deck()
