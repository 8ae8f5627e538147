"""Gin Rummy's deal, turns and scoring."""

from simkit.cards import ACE, Card, Cards, only, rank_of
from simkit.engine import YES, offer, offer_yes_no, say
from simkit.games.gin_rummy.state import DEAD_STOCK, DISCARD, DRAW, HAND_SIZE, KNOCK, PASS, State
from simkit.games.shared.circle import NO_SEAT
from simkit.games.shared.draw_and_discard import (
    STOCK,
    UPCARD,
    all_but_taken,
    deal_table,
    discard_card,
    take_card,
)
from simkit.games.shared.melds import (
    best_sets,
    deadwood,
    in_order,
    in_runs,
    points,
    shown,
    unmelded,
)
from simkit.games.shared.race import add_scores
from simkit.jit import kernel, narration, seldom


@kernel
def deal(s: State) -> None:
    if s.hands_played and s.knocker != NO_SEAT:
        if s.rules.next_dealer == "alternate":
            s.dealer = 1 - s.dealer
        else:
            s.dealer = s.winner if s.rules.next_dealer == "winner" else 1 - s.winner
    deal_table(s, HAND_SIZE)
    s.knock_limit, s.must_knock = s.rules.knock_limit, False
    if s.rules.oklahoma:
        s.knock_limit = min(s.knock_limit, points(only(s.upcard)) * (rank_of(s.upcard) != ACE))
        say(s, "limit", f"The knock limit is {s.knock_limit}", limit=s.knock_limit)
    offer(s, s.seat, DRAW, 1 << UPCARD | 1 << PASS)


@kernel
def observe(s: State) -> None:
    s.hand = s.hands[s.seat]
    s.deadwood = deadwood(s.hand)


@seldom
def _knocking_discards(hand: Cards, choices: Cards, limit: int) -> Cards:
    """Those of `choices` whose discard leaves no more deadwood than `limit`."""
    found = 0
    for card in choices:
        found |= only(card) * (deadwood(hand & ~only(card)) <= limit)
    return found


@kernel
def step(s: State, action: int) -> None:
    if s.kind == DISCARD:
        _discard(s, action)
    elif s.kind == KNOCK:
        if action == YES:
            _show_down(s, False)
        else:
            _end_turn(s)
    elif action == PASS:
        _pass(s)
    else:
        _draw(s, action)


@kernel
def _pass(s: State) -> None:
    say(s, "pass", f"Seat {s.seat} passes", seat=s.seat)
    s.refused[s.seat] |= only(s.upcard)
    if s.must_knock:
        _void(s)
    else:
        offer(s, 1 - s.seat, DRAW, 1 << STOCK if s.seat == s.dealer else s.legal)


@kernel
def _draw(s: State, source: int) -> None:
    take_card(s, source)
    hand = s.hands[s.seat]
    if s.rules.big_gin_bonus and not unmelded(hand):
        _show_down(s, True)
        return
    choices = hand if s.rules.rediscard else all_but_taken(s, hand)
    if s.must_knock:
        choices = _knocking_discards(hand, choices, s.knock_limit)
    offer(s, s.seat, DISCARD, choices)


@kernel
def _discard(s: State, card: Card) -> None:
    discard_card(s, card)
    if s.must_knock:
        _show_down(s, False)
    elif deadwood(s.hands[s.seat]) <= s.knock_limit:
        offer_yes_no(s, s.seat, KNOCK)
    else:
        _end_turn(s)


@seldom
def _end_turn(s: State) -> None:
    seat, s.turns = 1 - s.seat, s.turns + 1
    if s.turns == s.rules.max_turns:
        _void(s)
    elif s.stock_size > DEAD_STOCK:
        offer(s, seat, DRAW, 1 << STOCK | 1 << UPCARD)
    elif s.rules.last_discard:
        hand = s.hands[seat] | only(s.upcard)
        able = _knocking_discards(hand, hand if s.rules.rediscard else s.hands[seat], s.knock_limit)
        s.must_knock = True
        offer(s, seat, DRAW, 1 << PASS | (able != 0) << UPCARD)
    else:
        _void(s)


@kernel
def _void(s: State) -> None:
    say(s, "void", "Nobody has knocked: the hand is void")
    s.knocker = s.winner = NO_SEAT
    add_scores(s)


@seldom
def _show_down(s: State, big: bool) -> None:
    knocker, hand = s.seat, s.hands[s.seat]
    sets = best_sets(hand)
    runs = in_runs(hand & ~sets)
    mine = points(hand & ~sets & ~runs)
    _say_knock(s, runs, sets, big)
    if not mine:
        runs = sets = 0
    theirs = deadwood(s.hands[1 - knocker], runs, sets)
    _say_reply(s, runs, sets)
    if not mine:
        winner, bonus = knocker, s.rules.big_gin_bonus if big else s.rules.gin_bonus
    elif mine < theirs:
        winner, bonus = knocker, 0
    else:
        winner, bonus = 1 - knocker, s.rules.undercut_bonus
    s.knocker, s.knocked_with, s.winner = knocker, mine, winner
    s.scores[winner] = abs(theirs - mine) + bonus
    s.boxes[winner] += 1
    s.turns += 1
    how = "scores" if winner == knocker else "undercuts, and scores"
    say(s, "score", f"Seat {winner} {how} {s.scores[winner]}", seat=winner)
    add_scores(s)


@narration
def _say_knock(s: State, runs: Cards, sets: Cards, big: bool) -> None:
    loose = s.hands[s.seat] & ~runs & ~sets
    call = f"knocks with {points(loose)}" if loose else f"goes {'big ' if big else ''}gin"
    text = f"Seat {s.seat} {call}: {shown(runs, sets, loose)}"
    say(s, "knock", text, seat=s.seat, deadwood=points(loose))


@narration
def _say_reply(s: State, runs: Cards, sets: Cards) -> None:
    seat = 1 - s.seat
    hand = s.hands[seat]
    loose, own_sets = unmelded(hand, runs, sets), best_sets(hand, runs, sets)
    own_runs = in_runs(hand & ~own_sets)
    if laid := hand & ~(loose | own_sets | own_runs):
        cards = in_order(laid)
        say(s, "lay-off", f"Seat {seat} lays off {cards}", seat=seat, cards=cards.split())
    text = f"Seat {seat} is left with {points(loose)}: {shown(own_runs, own_sets, loose)}"
    say(s, "show", text, seat=seat, deadwood=points(loose))
