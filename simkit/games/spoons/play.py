"""A round of Spoons, as events in time: whatever is due first happens next."""

from simkit.cards import NO_CARD, Card, count, first, has, name, names, only, rank_of
from simkit.chance import cards_left, draw
from simkit.engine import end_game, end_hand, leaders, offer, offer_amount, offer_yes_no, say
from simkit.games.shared.circle import NO_SEAT, next_left, next_right, start_luck
from simkit.games.shared.heaps import Heap, add, contents, remove, restock_cards, shuffle_packs
from simkit.games.shared.narration import say_dealt, say_winners
from simkit.games.shared.piles import put_under, take_top
from simkit.games.shared.reflexes import NEVER, lag, reaction_time
from simkit.games.spoons.state import MOST_WATCH, PASS_CARD, SNEAK, WATCH, State, held
from simkit.jit import clear, copy, inline, kernel, narration, seldom


@seldom
def deal(s: State) -> None:
    s.still_in = 0
    for seat in range(s.players):
        s.lives[seat] = s.lives[seat] if s.hands_played else s.rules.lives
        s.still_in |= (s.lives[seat] > 0) << seat
        clear(s.table[seat])
        s.table[seat].card, s.table[seat].notices = NO_CARD, NEVER
        s.waiting[seat], s.due[seat] = 0, NEVER
    if s.hands_played:
        s.dealer = next_right(s.still_in, s.dealer)
    shuffle_packs(s.pack, s.rules.decks)
    start_luck(s, s.luck)
    seat = s.dealer
    for _ in range(4 * count(s.still_in)):
        seat = next_right(s.still_in, seat)
        add(s.table[seat].hand, draw(s.pack))
    say_dealt(s, [contents(player.hand) for player in s.table])
    for seat in range(s.players):
        s.table[seat].set_size = best_set(s.table[seat].hand)
    clear(s.trash)
    s.stock_size, s.trash_size, s.turns, s.now = cards_left(s.pack), 0, 0, 0.0
    s.first_out, s.sneaked, s.started = NO_SEAT, False, False
    if _is_final(s):
        _start(s)
    else:
        offer_amount(s, first(s.still_in), WATCH, 0, MOST_WATCH)


@inline
def _is_final(s: State) -> bool:
    return count(s.still_in) == 2


@kernel
def best_set(hand: Heap) -> int:
    best = 0
    for card in hand.cards:
        best = max(best, held(hand.cards, hand.doubles, rank_of(card)))
    return best


@kernel
def observe(s: State) -> None:
    player = s.table[s.seat]
    s.hand, s.doubles, s.card = player.hand.cards, player.hand.doubles, player.card
    s.watch, s.set_size, s.picked_up = player.watch, player.set_size, player.picked_up
    copy(s.seen_at, player.seen_at)
    copy(s.passed_at, player.passed_at)


@kernel
def step(s: State, action: int) -> None:
    seat, player = s.seat, s.table[s.seat]
    if s.kind == PASS_CARD:
        _pass_on(s, seat, action)
        before, player.set_size = player.set_size, best_set(player.hand)
        if player.set_size == 4:
            return _made_a_set(s, seat)
        if player.set_size != before and not _is_final(s):
            return offer_amount(s, seat, WATCH, 0, MOST_WATCH)
    elif s.kind == WATCH:
        _say_watch(s, action)
        player.watch = action
        if not s.started:
            s.seat = next_left(s.still_in, seat)
            return None if s.seat > seat else _start(s)
        if s.sneaked:
            _keep_an_eye(s, seat)
    elif not action:
        say(s, "grab", f"{_clock(s.now)} Seat {seat} snatches a spoon", seat=seat)
        return _scramble(s, NO_SEAT)
    else:
        _sneak(s, seat)
    return _carry_on(s, seat)


@seldom
def _start(s: State) -> None:
    """The cards start to move, unless a set was dealt: then the quickest who has one is first."""
    s.started = True
    quickest, best = NO_SEAT, NEVER
    for seat in range(s.players):
        if s.table[seat].set_size == 4:
            s.table[seat].notices = reaction_time(s.rules, seat, s.luck)
            if s.table[seat].notices < best:
                quickest, best = seat, s.table[seat].notices
    if quickest == NO_SEAT:
        return _carry_on(s, s.dealer)
    s.now = best
    wake(s, s.dealer)
    return _made_a_set(s, quickest)


@inline
def wake(s: State, seat: int) -> None:
    """Set an idle player to work, if there is a card for her."""
    cards = s.stock_size + s.trash_size if seat == s.dealer else s.waiting[seat]
    if cards and s.due[seat] == NEVER:
        handling = s.rules.pass_time * 100 / (100 - s.table[seat].watch)
        s.due[seat] = s.now + handling + lag(s.luck, 1.0 * s.rules.spread)


@seldom
def _carry_on(s: State, seat: int) -> None:
    """Go on from this seat's last move to the next decision."""
    while True:
        wake(s, seat)
        seat = 0
        for other in range(1, s.players):
            seat = other if s.due[other] < s.due[seat] else seat
        if s.sneaked:
            watcher = _first_to_notice(s)
            if s.table[watcher].notices <= s.due[seat]:
                s.now = s.table[watcher].notices
                say(
                    s,
                    "notice",
                    f"{_clock(s.now)} Seat {watcher} notices the missing spoon",
                    seat=watcher,
                )
                return _scramble(s, watcher)
        if s.turns == s.rules.max_turns:
            s.unfinished = True
            end_game(s, leaders(s.lives, s.players))
            say_winners(s)
            return None
        s.now, s.due[seat] = s.due[seat], NEVER
        _pick_up(s, seat)
        if seat != s.first_out:
            return offer(s, seat, PASS_CARD, s.table[seat].hand.cards)
        _pass_on(s, seat, s.table[seat].card)


@inline
def _pick_up(s: State, seat: int) -> None:
    player = s.table[seat]
    if seat != s.dealer:
        player.card = take_top(player.pile)
        s.waiting[seat] -= 1
    else:
        if not s.stock_size:
            say(
                s,
                "reshuffle",
                f"{_clock(s.now)} The trash is shuffled into a stock of {s.trash_size}",
            )
            restock_cards(s.pack, s.trash.cards, s.trash.doubles)
            clear(s.trash)
            s.stock_size, s.trash_size = s.trash_size, 0
        player.card = draw(s.pack)
        s.stock_size -= 1
    add(player.hand, player.card)
    s.turns += 1
    player.picked_up += 1
    player.seen_at[rank_of(player.card)] = player.picked_up


@kernel
def _pass_on(s: State, seat: int, card: Card) -> None:
    player, neighbour = s.table[seat], next_right(s.still_in, seat)
    remove(player.hand, card)
    player.passed_at[rank_of(card)] = player.picked_up
    _say_pass(s, seat, card)
    if neighbour == s.dealer:
        add(s.trash, card)
        s.trash_size += 1
    else:
        put_under(s.table[neighbour].pile, card)
        s.waiting[neighbour] += 1
    wake(s, neighbour)


@seldom
def _made_a_set(s: State, seat: int) -> None:
    say(s, "set", f"{_clock(s.now)} Seat {seat} has four of a kind", seat=seat)
    if s.sneaked:
        s.table[seat].notices = s.now
        return _scramble(s, seat)
    s.first_out = seat
    if _is_final(s):
        return _miss(s, next_left(s.still_in, seat))
    if s.rules.stealth:
        return offer_yes_no(s, seat, SNEAK)
    return _scramble(s, NO_SEAT)


@kernel
def _sneak(s: State, seat: int) -> None:
    say(
        s,
        "sneak",
        f"{_clock(s.now)} Seat {seat} slips a spoon away, and goes on passing",
        seat=seat,
    )
    s.sneaked, s.table[seat].notices = True, NEVER
    for other in range(s.players):
        if has(s.still_in, other) and other != seat and s.table[other].set_size < 4:
            _keep_an_eye(s, other)


@kernel
def _keep_an_eye(s: State, seat: int) -> None:
    """The wait has no memory, so it is simply drawn again when she changes how she watches."""
    player = s.table[seat]
    player.notices = (
        s.now + lag(s.luck, s.rules.glance * 100 / player.watch) if player.watch else NEVER
    )


@kernel
def _first_to_notice(s: State) -> int:
    watcher = 0
    for seat in range(1, s.players):
        watcher = seat if s.table[seat].notices < s.table[watcher].notices else watcher
    return watcher


@seldom
def _scramble(s: State, watcher: int) -> None:
    """The race for the spoons. All hear the watcher's grab, or with no watcher, the first one."""
    heard = s.now if watcher == NO_SEAT else s.now + reaction_time(s.rules, watcher, s.luck)
    slowest, latest = 0, -1.0
    for seat in range(s.players):
        if has(s.still_in, seat) and seat != s.first_out:
            player, reaches = s.table[seat], heard
            if seat != watcher:
                turns = min(player.notices, heard + s.rules.look_up * (100 - player.watch) / 100)
                reaches = turns + reaction_time(s.rules, seat, s.luck)
            say(
                s,
                "reach",
                f"    Seat {seat} reaches the spoons in {reaches - s.now:.0f} ms",
                seat=seat,
            )
            if reaches > latest:
                slowest, latest = seat, reaches
    s.now = latest
    _miss(s, slowest)


@kernel
def _miss(s: State, seat: int) -> None:
    s.scores[seat] = -1
    s.lives[seat] -= 1
    say(
        s,
        "miss",
        f"Seat {seat} has no spoon, and {'loses a life' if s.lives[seat] else 'is out'}",
        seat=seat,
        lives=s.lives[seat],
    )
    if _is_final(s) and not s.lives[seat]:
        end_game(s, s.still_in & ~only(seat))
        say_winners(s)
    else:
        end_hand(s)


def _clock(time: float) -> str:
    return f"{time / 1000:5.1f} s "


@narration
def _say_watch(s: State, watch: int) -> None:
    if not s.started or watch != s.table[s.seat].watch:
        text = f"{_clock(s.now)} Seat {s.seat} gives {watch}% of its attention to the spoons"
        say(s, "watch", text, seat=s.seat, watch=watch)


@narration
def _say_pass(s: State, seat: int, card: Card) -> None:
    new = s.table[seat].card
    verb = "trashes" if next_right(s.still_in, seat) == s.dealer else "passes"
    kept = names(sorted(contents(s.table[seat].hand), key=rank_of, reverse=True))
    move = (
        f"{verb} {name(card)}"
        if card == new
        else f"keeps {name(new)} and {verb} {name(card)}: {kept}"
    )
    say(
        s,
        "pass",
        f"{_clock(s.now)} Seat {seat} {move}",
        seat=seat,
        picked_up=name(new),
        card=name(card),
    )
