"""Laying a hand of any game on the table, and seeing what comes of it."""

import itertools
import random

import simkit
from simkit.engine.measures import Notes
from simkit.replay.replay import Replay

FALLING = "AKQJT98765432"
RISING = FALLING[::-1]


def suit(letter, ranks=FALLING):
    return " ".join(rank + letter for rank in ranks)


def deck_of(*hands, then=""):
    """The deck that deals these hands one card at a time from seat 0, with `then` to follow."""
    rounds = itertools.zip_longest(*(hand.split() for hand in hands), fillvalue="")
    return " ".join([*itertools.chain(*rounds), then])


def table(game, deck="", actions="", seed=0, **rules):
    played = Replay(game, rules, seed)
    played.deal(deck)
    played.follow(actions)
    return played


def dealt(game, *hands, then="", actions="", totals=(), **rules):
    played = Replay(game, rules)
    played.state.totals[: len(totals)] = totals
    played.deal(deck_of(*hands, then=then))
    played.follow(actions)
    return played


def finish(played):
    """Everyone plays the highest legal card, taking spades as the highest suit, to the end."""
    while played.deciding:
        played.game.step(played.state, played.state.high)
    return played


def choices(played):
    return set(played.legal_names())


def events(played, *kinds):
    return [event for event in played.events if event["event"] in kinds]


def story(played):
    return [event["text"] for event in played.events if event["text"]]


def tallied(played, seat):
    """What a finished hand adds to a seat's counters."""
    tally, notes = played.game.tally(), Notes()
    tally.notes = notes._address
    played.game.record(played.state, seat, tally)
    return tally


def club_plays(game, deck, actions, **rules):
    """The first action after those that are forced."""
    events = simkit.trace(game, deck=deck, actions=actions, rules=rules, seed=1).events
    return next(e["action"] for e in events if e["event"] == "action" and not e["forced"])


def random_positions(game, seed, every=1, **rules):
    played, chance = table(game, seed=seed, **rules), random.Random(seed)
    for step in itertools.count():
        if not played.deciding:
            return
        if step % every == every - 1:
            yield played
        played.game.step(played.state, chance.choice(played.legal()))


def imagined(played, seed):
    """A state that the deciding seat might suppose."""
    view, s = played.view(), played.game.state()
    s._memory[: view._size] = view._memory
    s.pack.key = s.pack.rng.state = seed
    played.game.imagine(s)
    return s
