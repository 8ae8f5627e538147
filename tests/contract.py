"""The checks behind the contract tests. They take any Game, so the tutorial's gets them too."""

import random
import typing

from simkit import cards
from simkit.errors import InputError
from simkit.replay.replay import Replay


def _any_value(rules, name, chance):
    kind, option = rules.model_fields[name].annotation, rules._option(name)
    if kind is bool or typing.get_args(kind):
        return chance.choice(typing.get_args(kind) or [True, False])
    if option.high is None:
        return rules.model_fields[name].default
    between = chance.randint(int(option.low), int(option.high))
    return chance.choice([option.low, option.high, between, *option.words])


def rule_sets(game, random_ones):
    """The defaults, each preset, the fewest and most players, and some sets picked at random."""
    usual, chance = game.rules.of(), random.Random(game.name)
    wanted = [{}, *(p(usual) if callable(p) else p for p in game.presets.values())]
    if "players" in game.rules.model_fields:
        option = game.rules._option("players")
        wanted += [{"players": option.low}, {"players": option.high}]
    found = [game.rules.of(given) for given in wanted]
    for _ in range(random_ones):
        given = {}
        for name in game.rules.model_fields:
            trying = given | {name: _any_value(game.rules, name, chance)}
            try:
                game.rules.of(trying)
            except InputError:
                continue
            given = trying if chance.random() < 0.7 else given
        found.append(game.rules.of(given))
    return list(dict.fromkeys(found))


def cards_of(place):
    return cards.members(place.cards) if isinstance(place.cards, int) else list(place.cards)


def assert_sound(table):
    """Each card is in exactly one place, and whoever decides has something to choose."""
    game, s = table.game, table.state
    held = [card for place in game.places(s) for card in cards_of(place)]
    assert sorted(held) == sorted(game.cards(table.rules).tolist()), table.rules
    if table.deciding:
        assert 0 <= s.seat < s.players and s.legal >= 0 and s.low <= s.high, table.rules
        assert s.kind in game.decisions


def any_action(table, chance):
    legal = table.legal()
    return chance.choice([legal[0], legal[-1], chance.choice(legal), chance.choice(legal)])


def random_play(game, rules, steps, seed=0):
    """The table after each deal and each random action, over as many games as that takes."""
    chance, table = random.Random(seed), Replay(game, rules, seed)
    for step in range(steps):
        if table.game_over:
            return
        if table.deciding:
            game.step(table.state, any_action(table, chance))
        else:
            table.deal()
        yield step, table


def _sight(table, seat):
    """What a seat may know of the table: the cards that it may see, and how many the others are."""
    return [
        (place.name, cards_of(place) if place.seen_by >> seat & 1 else len(cards_of(place)))
        for place in table.game.places(table.state)
    ]


def _hidden_pair(game, rules, deck, seed, steps):
    """Play a while. Returns the actions, the seat then to decide, and two cards it has not seen."""
    chance, table, actions, found = random.Random(seed), Replay(game, rules, seed), [], None
    table.deal(deck)
    seen = [set() for _ in range(rules.seats)]
    while table.deciding and len(actions) <= steps:
        places = game.places(table.state)
        for seat, known in enumerate(seen):
            known.update(c for p in places if p.seen_by >> seat & 1 for c in cards_of(p))
        known = seen[table.state.seat]
        hidden = [unseen for p in places if (unseen := sorted(set(cards_of(p)) - known))]
        if len(hidden) > 1:
            found = [chance.choice(unseen) for unseen in chance.sample(hidden, 2)]
        elif hidden and len(hidden[0]) > 1:
            found = chance.sample(hidden[0], 2)
        actions.append(any_action(table, chance))
        game.step(table.state, actions[-1])
    return actions, found


def views_compared_after_a_swap(game, rules, seed):
    """Play one deal twice, with two cards swapped. A seat that has been allowed to see the same in
    both must get the same view. Returns how many views that let us compare, or None if there was
    no decision with a hidden card."""
    chance = random.Random(seed)
    deck = game.cards(rules).tolist()
    chance.shuffle(deck)
    actions, pair = _hidden_pair(game, rules, deck, seed, chance.choice([0, 3, 10, 30]))
    if not pair:
        return None
    swap = {pair[0]: pair[1], pair[1]: pair[0]}
    one, other = Replay(game, rules, seed), Replay(game, rules, seed)
    one.deal(deck)
    other.deal([swap.get(card, card) for card in deck])
    blind, compared = set(range(rules.seats)), 0
    for action in actions:
        s, twin = one.state, other.state
        blind = {seat for seat in blind if _sight(one, seat) == _sight(other, seat)}
        if not (blind and other.deciding and (s.seat, s.kind) == (twin.seat, twin.kind)):
            break
        if s.seat in blind:
            a, b = one.view(), other.view()
            leaks = [n for n in a._fields if repr(getattr(a, n)) != repr(getattr(b, n))]
            assert a._memory.tobytes() == b._memory.tobytes(), (cards.names(pair), leaks, rules)
            compared += 1
        is_card = one.decision.actions == "card" and action not in other.legal()
        answer = swap.get(action, action) if is_card else action
        if answer not in other.legal():
            break
        game.step(s, action)
        game.step(twin, answer)
    return compared


def assert_imagined_fits(table, seed):
    """A deal imagined from the view alone gives that view, and play can go on from it."""
    view, dream = table.view(), Replay(table.game, table.rules)
    s, size = dream.state, table.game.view._size
    s._memory[:] = 0
    s._memory[:size] = view._memory
    s.pack.key, s.pack.rng.state, s.phase = seed, seed + 1, table.state.phase
    table.game.imagine(s)
    again = dream.view()
    changed = [n for n in view._fields if repr(getattr(view, n)) != repr(getattr(again, n))]
    assert not changed, table.rules
    chance = random.Random(seed)
    for _ in range(6):
        assert_sound(dream)
        if dream.deciding:
            table.game.step(s, any_action(dream, chance))
