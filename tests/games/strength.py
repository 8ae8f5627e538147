"""How a game's strategies should rank."""

from tests.support import assert_beats


def assert_ladder(game, default, games=None, hands=None, **rules):
    """The default beats the simple strategy, which beats random play."""
    for better, worse in [(default, "simple"), ("simple", "random")]:
        assert_beats(game, better, worse, games=games, hands=hands, rules=rules, jobs=1)
