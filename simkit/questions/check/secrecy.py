"""Looking for hidden cards in a view: move cards that a seat has not seen, and see if it can tell."""

import random
import re
from typing import Any

from simkit import cards
from simkit._names import listed
from simkit.play.entry import Entry
from simkit.questions.check.walking import Walk, any_action, cards_of, differences


def _sight(table: Walk) -> list[Any]:
    """By seat, what it may know of the table: the cards that it may see, and how many the others are."""
    with table.blamed():
        places = [(p.name, cards_of(p), p.seen_by) for p in table.game.places_in(table.state)]
    return [
        [(name, held if seen_by >> seat & 1 else len(held)) for name, held, seen_by in places]
        for seat in range(table.rules.seats)
    ]


def _shown_in_passing(table: Walk, places: list[tuple[list[int], int]]) -> list[int]:
    """Cards that the latest step names in the trace, and leaves where nobody sees them."""
    told = " ".join(event["text"] for event in table.events)
    face_down = (card for held, seen_by in places if not seen_by for card in held)
    words = set(re.findall(r"\w+", told))
    return [card for card in face_down if cards.name(card) in words]


def _unseen(
    entry: Entry, deck: list[int], seed: int, steps: int, told: set[int]
) -> tuple[list[int], list[Any]]:
    """Play a while. Returns the actions, and by place what the last seat to decide had never seen."""
    chance, table = random.Random(seed), Walk(entry, seed)
    actions, hidden = list[int](), list[list[int]]()
    seen = [set[int]() for _ in range(entry.rules.seats)]
    table.start(deck)
    while table.deciding and len(actions) <= steps:
        with table.blamed():
            places = [(cards_of(p), p.seen_by) for p in entry.game.places_in(table.state)]
        shown = set(_shown_in_passing(table, places) if actions else ())
        told |= shown - seen[table.state.seat]
        for seat, known in enumerate(seen):
            known |= shown
            known.update(card for held, seen_by in places if seen_by >> seat & 1 for card in held)
        unseen = [
            left for held, _ in places if (left := sorted(set(held) - seen[table.state.seat]))
        ]
        hidden = unseen if sum(map(len, unseen)) > 1 else hidden
        actions.append(any_action(table, chance))
        table.force(actions[-1])
    return actions, hidden


def _moves(hidden: list[list[int]], chance: random.Random, everything: bool) -> dict[int, int]:
    """What each of some hidden cards becomes. To swap only two lets the play go on for longer."""
    if everything:
        moved = sorted({card for held in hidden for card in held})
        chance.shuffle(moved)
    elif len(hidden) > 1:
        moved = [chance.choice(held) for held in chance.sample(hidden, 2)]
    else:
        moved = chance.sample(hidden[0], 2)
    return dict(zip(moved, [*moved[1:], moved[0]], strict=True))


def views_compared(entry: Entry, seed: int, told: set[int]) -> int | None:
    """Play one deal twice, with unseen cards moved. A seat that has been allowed to see the same in
    both must get the same view.

    Returns how many views that let us compare, or None if no decision had a hidden card.
    `told` gains the cards that count as seen only because the trace names them.
    """
    chance, deck = random.Random(seed), entry.game.cards(entry.rules).tolist()
    chance.shuffle(deck)
    actions, hidden = _unseen(entry, deck, seed, chance.choice([0, 3, 10, 30]), told)
    if not hidden:
        return None
    moves = _moves(hidden, chance, everything=seed % 2 == 1)
    one, other = Walk(entry, seed), Walk(entry, seed)
    one.start(deck)
    other.start([moves.get(card, card) for card in deck])
    blind, compared = set(range(entry.rules.seats)), 0
    for action in actions:
        s, twin = one.state, other.state
        sight, twins_sight = _sight(one), _sight(other)
        blind = {seat for seat in blind if sight[seat] == twins_sight[seat]}
        if not (blind and other.deciding and (s.seat, s.kind) == (twin.seat, twin.kind)):
            break
        if s.seat in blind:
            _compare(one, other, moves)
            compared += 1
        is_card = one.decision.actions == "card" and action not in other.legal()
        answer = moves.get(action, action) if is_card else action
        if answer not in other.legal():
            break
        one.force(action)
        other.force(answer)
    return compared


def _compare(one: Walk, other: Walk, moves: dict[int, int]) -> None:
    with one.blamed():
        leaks = differences(one.view(), other.view(), "view.")
    if leaks:
        pair = listed(map(cards.name, moves))
        what = f"{pair} change places" if len(moves) == 2 else "cards change places"
        raise one.broken(
            f"seat {one.state.seat} can tell from {listed(leaks)} if {what}, though it has not seen"
            " them. If the rules do show them, say so in `places`."
        )
