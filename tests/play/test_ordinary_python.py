"""A user's strategy gives what its Python gives, or stops with the user's line."""

import textwrap
import warnings
from pathlib import Path

import pytest

import simkit
from simkit import cards
from simkit._layout import shipped_games
from simkit.errors import StrategyError
from simkit.replay.replay import Replay

HEAD = "import math\nimport numpy as np\nfrom simkit.cards import *\n"
"""A file's own text starts on line 4."""


def written(text, name="mine.py"):
    Path(name).write_text(HEAD + textwrap.dedent(text).lstrip("\n"))
    return name


def in_python(text, kind):
    """The same strategy, kept from compiling by its `try`."""
    wrapped = f"inner = {kind}\ndef {kind}(view):\n  try: return inner(view)\n  finally: pass\n"
    return written(textwrap.dedent(text) + "\n" + wrapped, "plain.py")


def figures(game, strategy, hands=600):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result = simkit.run(game, strategy, hands=hands, seed=1, jobs=2)
    said = [str(w.message) for w in caught if w.category is simkit.SimkitWarning]
    return result.entries[0].metrics, said


@pytest.mark.parametrize(
    ("game", "kind", "text"),
    [
        (
            "up-the-river",
            "bid",
            """
            def bid(view):
                sure = sum(1 for c in view.hand if c.rank >= KING or c.suit == view.trumps)
                return min(view.legal, key=lambda bid: abs(bid - sure))
            """,
        ),
        (
            "pinochle",
            "play",
            """
            def play(view):
                held = [card.name for card in view.hand]
                return max(view.legal, key=lambda card: (held.count(card.name), len(view.hand)))
            """,
        ),
        (
            "canasta",
            "discard",
            """
            from collections import Counter
            def discard(view):
                counts = Counter(card.rank for card in view.hand)
                return min(view.legal, key=lambda card: counts[card.rank] * 100 % len(view.hand))
            """,
        ),
        (
            "blackjack",
            "bet",
            """
            def bet(view):
                return 3 if 3 in view.legal and view.seen[5] > len(view.legal) % 7 else view.legal[0]
            """,
        ),
    ],
    ids=lambda value: value if len(value) < 15 else "",
)
def test_ordinary_python_compiles_and_gives_the_digits_of_its_plain_run(folder, game, kind, text):
    hands = 30 if game == "canasta" else 400
    compiled, said = figures(game, written(text), hands)
    plain, warned = figures(game, in_python(text, kind), hands)
    assert said == [] and len(warned) == 1 and "`try`" in warned[0]
    assert compiled == plain


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("view.total >= 12 + 10 * 2 ** (1 - view.card_count)", "negative power"),
        ("np.full(12, 17, np.uint8)[view.upcard] - view.total <= 0", "NumPy type"),
        ("view.total > 15 + (view.card_count > 5 and 1 << 64 + view.total > 0)", "64 bits"),
        ("view.total > 15 + ~(view.upcard > 6)", "Write `not`"),
    ],
)
@pytest.mark.filterwarnings("ignore::RuntimeWarning", "ignore::DeprecationWarning")
def test_blackjack_goes_on_in_python_where_machine_code_would_differ(folder, body, reason):
    text = f"def play(view):\n    return {body}"
    own, said = figures("blackjack", written(text), 20_000)
    assert len(said) == 1 and "mine.py, line 5" in said[0] and reason in said[0]
    assert own == figures("blackjack", in_python(text, "play"), 20_000)[0]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ("limit", "UnboundLocalError"),
        ("highest(view.total & 0)", "ValueError"),
        ("has(view.total, NO_CARD)", "ValueError"),
        ("math.log(view.splits)", "ValueError"),
        ("math.sqrt(-view.total)", "ValueError"),
        ("view.seen.flat[122]", "IndexError"),
    ],
)
def test_blackjack_stops_where_python_raises(folder, body, error):
    text = f"def play(view):\n    if view.upcard < 7:\n        limit = 12\n    return view.total > {body}"
    with pytest.raises(StrategyError, match=f"mine.py, line 7: {error}"):
        figures("blackjack", written(text))


def test_the_first_decisions_of_blackjack_catch_what_the_compiler_does_not(folder):
    text = """
        def twice(numbers):  # in Python, the second sum finds the generator used up
            return sum(numbers) + sum(numbers)

        def play(view):
            return twice(value for value in view.cards) > 15
    """
    own, said = figures("blackjack", written(text))
    assert len(said) == 1 and "another action" in said[0]
    assert own == figures("blackjack", in_python(text, "play"))[0]


def test_a_global_that_changes_blackjack_play_stops_the_run(folder):
    text = """
        CALLS = np.zeros(1, np.int64)
        def play(view):
            CALLS[0] += 1
            return view.total + CALLS[0] % 3 > 16
    """
    with pytest.raises(StrategyError, match="mine.py, line 6: this global changes what"):
        figures("blackjack", written(text))


def test_a_global_that_is_only_a_cache_plays_blackjack(folder):
    text = """
        SEEN = {}
        def play(view):
            SEEN[view.total] = view.total > 15
            return SEEN[view.total]
    """
    plain = written("def play(view):\n    return view.total > 15", "plain.py")
    assert figures("blackjack", written(text))[0] == figures("blackjack", plain)[0]


def test_a_blackjack_helper_under_njit_may_take_the_view_and_call_simkit(folder):
    text = """
        import numba
        @numba.njit
        def limit(view, least=13):
            return least + count(view.upcard)

        def play(view):
            return view.total > limit(view)
    """
    plain = written(text.replace("@numba.njit", ""), "plain.py")
    assert figures("blackjack", written(text)) == (figures("blackjack", plain)[0], [])


def test_a_print_is_blamed_at_blackjack_and_not_the_text_that_it_makes(folder):
    text = "def play(view):\n    if view.total > 99:\n        print(f'{view.total}')\n    return 1"
    (said,) = figures("blackjack", written(text))[1]
    assert "line 6" in said and "it prints" in said


def test_a_batch_of_hearts_gets_whole_integers(folder):
    text = """
        def play_batch(views):
            assert (only(views.plays[:, 0]) == 2 ** views.plays[:, 0].astype(object)).all()
            return views.low
    """
    figures("hearts", written(text), 20)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("next((c for c in view.legal if c == ACE), view.low)", "card.rank"),
        ("next((c for c in view.legal if c == 'Qs'), view.low)", "card.name"),
        ("view.high if ACE in view.hand else view.low", "of_rank"),
        ("max(view.legal)", "key=rank_of"),
        ("next((c for c in view.legal if c.suit == 'spades'), view.low)", "Import ACE, SPADES"),
        ("view.low if view.best is None else view.high", "NO_CARD"),
        ("view.low if view.best else view.high", "NO_CARD"),
        ("next((c for c in view.legal if c.name == 'QS'), view.low)", "As, Td and 7c"),
    ],
)
def test_a_likely_slip_at_hearts_gets_one_warning_with_its_line(folder, body, words):
    _, said = figures("hearts", written(f"def play(view):\n    return {body}"), 20)
    assert len(said) == 1 and "mine.py, line 5" in said[0] and words in said[0]


def test_a_print_appears_at_its_decision_in_a_trace_of_hearts(cli):
    text = "def play(view):\n    print(f'may play {view.legal}')\n    return view.low"
    lines = cli(f"trace hearts -s {written(text)} --against mine.py --seed 1").out.splitlines()
    first = next(place for place, line in enumerate(lines) if "prints" in line)
    assert lines[first].endswith("prints: may play 2c") and "2c" in lines[first + 1]


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("first(ALL_CARDS & ~view.hand)", "not in this seat's hand"),
        ("16", "not a card"),
        ("view.legal", "it returned the set"),
        ("name(view.low)", r"the text '\w\w', and an action is a number. That one is \d"),
        ("'high'", "the text 'high', and an action is a number\n"),
        ("view.low if view.led == NO_SUIT else last(view.hand)", "must follow"),
    ],
)
def test_an_illegal_card_at_whist_says_why(folder, body, why):
    with pytest.raises(StrategyError, match=why):
        figures("whist", written(f"def play(view):\n    return {body}"))


@pytest.mark.parametrize("game", sorted(shipped_games()))
def test_loops_give_the_legal_actions_and_the_cards_that_are_held(game):
    table = Replay(game, {"players": 7} if game == "crazy-eights" else None, seed=2)
    table.deal()
    for _ in range(12):
        if not table.deciding:
            break
        view, legal = table.view(), table.legal()
        assert len(view.legal) == len(legal) and legal[-1] in view.legal
        assert next(iter(view.legal)) == legal[0] and view.high + 1 not in view.legal
        if "hand" in view._fields:
            assert len(view.hand) == len(list(view.hand)) == len(str(view.hand).split())
            assert all(
                card in view.hand and card in table.game.cards(table.rules) for card in view.hand
            )
        if "hand" in view._fields and "hand_sizes" in view._fields and game != "spoons":
            assert len(view.hand) == view.hand_sizes[view.seat]
        table.act(legal[len(legal) // 2])


def test_cards_print_by_name_and_stay_integers():
    hand, ace = cards.parse_set("Td As"), cards.parse_card("As")
    assert f"{hand}|{ace:>3}|{ace:d}|{[ace]}|{cards.NO_CARD}" == "As Td| As|62|[As]|none"
    assert hand == 2**62 + 2**26 and hand - 1 < hand and ~hand < 0 and {ace: 1}[62]
    assert (ace.rank, ace.suit) == (cards.ACE, cards.SPADES)
    assert (cards.NO_CARD.rank, cards.NO_CARD.suit) == (0, cards.NO_SUIT)
    assert list(hand & ~cards.only(ace)) == [26] and None not in hand
