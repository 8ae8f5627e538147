"""The play of Go Fish, and what each ask shows the table."""

from simkit.cards import (
    ACE,
    PACK,
    RANK_LETTERS,
    Cards,
    Rank,
    count,
    first,
    has,
    name,
    names,
    of_rank,
    only,
    rank_of,
    ranks_held,
    rest,
)
from simkit.chance import cards_left, draw, shuffle
from simkit.engine import end_game, leaders, left_of, offer, say
from simkit.games.go_fish.rules import hand_size_of
from simkit.games.go_fish.state import ASK_FOR, ASK_SEAT, State, book_size
from simkit.games.shared.circle import deal_hands, next_left, with_cards
from simkit.games.shared.narration import counted, say_dealt, say_winners
from simkit.jit import copy, kernel, narration, seldom

_PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces".split()


@kernel
def deal(s: State) -> None:
    shuffle(s.pack, PACK)
    deal_hands(s, s.hands, s.players * hand_size_of(s.rules))
    say_dealt(s, s.hands)
    for seat in range(s.players):
        s.ranks_dealt[seat] = count(ranks_held(s.hands[seat]))
        for rank in range(2, ACE + 1):
            while count(of_rank(s.hands[seat], rank)) >= book_size(s):
                _lay_book(s, seat, rank)
        s.hand_sizes[seat] = count(s.hands[seat])
        for rank in range(2, ACE + 1):
            s.could_be[seat, rank] = s.hand_sizes[seat]
        _refill(s, seat)
    _next_ask(s, 0)


@kernel
def _next_ask(s: State, seat: int) -> None:
    s.stock_size, s.rank, playing = cards_left(s.pack), 0, with_cards(s.hand_sizes, s.players)
    over = not playing or (not s.rules.refill and count(playing) < s.players)
    if over or s.turns == s.rules.max_turns:
        copy(s.scores, s.totals)
        s.unfinished, s.length = not over, s.turns
        end_game(s, leaders(s.totals, s.players))
        say_winners(s)
    else:
        seat = seat if has(playing, seat) else next_left(playing, seat)
        offer(s, seat, ASK_FOR, ranks_held(s.hands[seat]))


@kernel
def observe(s: State) -> None:
    s.hand = s.hands[s.seat]


@kernel
def step(s: State, action: int) -> None:
    if s.kind == ASK_FOR:
        s.rank, others = action, with_cards(s.hand_sizes, s.players) & ~only(s.seat)
        if count(others) > 1:
            return offer(s, s.seat, ASK_SEAT, others)
        action = first(others)
    return _ask(s, s.seat, action, s.rank)


@kernel
def _ask(s: State, seat: int, asked: int, rank: Rank) -> None:
    catch = of_rank(s.hands[asked], rank)
    _say_ask(s, asked, catch)
    s.turns += 1
    s.asks[seat] += 1
    _show(s, seat, rank, 1)
    _show(s, asked, rank, count(catch))
    s.shown[asked, rank] = s.could_be[asked, rank] = 0
    if catch:
        s.catches[seat] += 1
        s.hands[asked] &= ~catch
        s.hand_sizes[asked] -= count(catch)
        _take_openly(s, seat, catch)
        again = s.rules.again_after_catch
    else:
        again = cards_left(s.pack) > 0 and _fish(s, seat, rank * s.rules.again_after_wish)
    _refill(s, seat)
    _refill(s, asked)
    if not again:
        seat = asked if s.rules.turn_passes == "to-the-asked" else left_of(s, seat)
    _next_ask(s, seat)


@kernel
def _show(s: State, seat: int, rank: Rank, number: int) -> None:
    """Everyone learns that a seat holds this many of a rank.

    Of a seat's unknown cards, only the `could_be` drawn last can be of a given rank. Taking the one
    shown to be the oldest of those rules out no hand that is still possible.
    """
    s.shown_at[seat, rank] = s.turns
    while s.shown[seat, rank] < number:
        s.shown[seat, rank] += 1
        age = s.could_be[seat, rank]
        for other in range(2, ACE + 1):
            s.could_be[seat, other] -= s.could_be[seat, other] >= age


@kernel
def _take_openly(s: State, seat: int, cards: Cards) -> None:
    rank = rank_of(first(cards))
    s.hands[seat] |= cards
    s.shown[seat, rank] += count(cards)
    if count(of_rank(s.hands[seat], rank)) == book_size(s):
        _show(s, seat, rank, book_size(s))
        s.shown[seat, rank] = s.could_be[seat, rank] = 0
        _lay_book(s, seat, rank)
    s.hand_sizes[seat] = count(s.hands[seat])


@seldom
def _fish(s: State, seat: int, wish: Rank) -> bool:
    """Draw a card. Returns whether it is of the rank wished for."""
    card = draw(s.pack)
    wished = rank_of(card) == wish
    say(
        s,
        "draw",
        f"    Seat {seat} draws {name(card)}{', as wished' if wished else ''}",
        seat=seat,
        card=name(card),
    )
    if wished or count(of_rank(s.hands[seat], rank_of(card))) + 1 == book_size(s):
        _take_openly(s, seat, only(card))
    else:
        s.hands[seat] |= only(card)
        s.hand_sizes[seat] += 1
        # It is not the wish, or it would have been shown; but an older card still may be.
        none_wished = not s.could_be[seat, wish]
        for rank in range(2, ACE + 1):
            s.could_be[seat, rank] += 1
        if none_wished:
            s.could_be[seat, wish] = 0
    return wished


@kernel
def _refill(s: State, seat: int) -> None:
    while not s.hands[seat] and s.rules.refill and cards_left(s.pack):
        for _ in range(min(s.rules.refill, cards_left(s.pack))):
            _fish(s, seat, 0)


@kernel
def _lay_book(s: State, seat: int, rank: Rank) -> None:
    book = of_rank(s.hands[seat], rank)
    while count(book) > book_size(s):
        book = rest(book)
    s.hands[seat] &= ~book
    s.played |= book
    s.totals[seat] += 1
    say(
        s,
        "book",
        f"    Seat {seat} lays down {names(book)}, and has {counted(s.totals[seat], 'book')}",
        seat=seat,
        cards=names(book).split(),
    )


@narration
def _say_ask(s: State, asked: int, catch: Cards) -> None:
    rank, answer = RANK_LETTERS[s.rank], f"gets {names(catch)}" if catch else "go fish"
    text = f"Seat {s.seat} asks seat {asked} for {_PLURALS[s.rank - 2]}: {answer}"
    say(s, "ask", text, seat=s.seat, asked=asked, rank=rank, cards=names(catch).split())
