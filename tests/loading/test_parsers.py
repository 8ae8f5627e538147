from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simkit import _numbers
from simkit.errors import InputError
from simkit.loading import catalog
from simkit.loading.spec import PartSpec, parse_spec
from simkit.loading.strategy import load_strategy
from simkit.questions.study.vary import axes_of, values_of

numberish = st.text("0123456789.,_ eE+-kMB%", max_size=10) | st.text(max_size=6)
names = st.from_regex(r"[a-z][a-z_]{0,5}", fullmatch=True)


@pytest.mark.parametrize(
    "text", ["1e7", "10M", "10m", "10_000_000", "10,000,000", "10 million", 1e7]
)
def test_ten_million_however_it_is_written(text):
    assert _numbers.whole(text, "It") == 10**7


@pytest.mark.parametrize(
    "text", ["1,5", "0,750", "1.000.000", "10,00", "inf", "nan", "", "1e", "1.5"]
)
def test_a_doubtful_number_is_refused(text):
    with pytest.raises(InputError):
        _numbers.whole(text, "It")


@given(numberish)
def test_a_number_that_python_reads_is_read_the_same_or_refused(text):
    found = _numbers.exact(text)
    try:
        expected = Decimal(text)
    except ArithmeticError:
        return
    assert found in (None, expected)


@given(st.integers(-(2**62), 2**62), st.floats(allow_nan=False, allow_infinity=False))
def test_numbers_read_back(whole, real):
    assert _numbers.whole(f"{whole:,}", "It") == _numbers.whole(whole, "It") == whole
    assert _numbers.real(_numbers.written(real), "It") == real


@pytest.mark.parametrize(
    ("spec", "parts"),
    [
        ("knock-at:at=24", [("knock-at", {"at": "24"})]),
        (r"C:\mine.py", [(r"C:\mine.py", {})]),
        (r"C:\mine.py:a=1,b=2,3", [(r"C:\mine.py", {"a": "1", "b": "2,3"})]),
        ("a:x=1e+3+b:y=+2", [("a", {"x": "1e+3"}), ("b", {"y": "+2"})]),
    ],
)
def test_specs(spec, parts):
    assert parse_spec(spec) == [PartSpec(*part) for part in parts]


@given(
    st.lists(
        st.tuples(names, st.dictionaries(names, st.integers().map(str))), min_size=1, max_size=3
    )
)
def test_specs_read_back(parts):
    texts = [name + ":" * bool(s) + ",".join(f"{k}={v}" for k, v in s.items()) for name, s in parts]
    assert parse_spec("+".join(texts)) == [PartSpec(*part) for part in parts]


@given(
    st.lists(
        st.sampled_from(
            [*":+,=@. \0/~", "never-bust", "mimic", "hard", "only", "play", "13", "1.5"]
        )
    )
)
def test_any_spec_gives_a_strategy_that_reads_back_or_a_refusal(words):
    game = catalog.find_game("blackjack")
    try:
        strategy = load_strategy(game, "".join(words))
    except InputError:
        return
    assert load_strategy(game, strategy.spec).plays_like(strategy, game)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1,3", "1 3"),
        ("17..20", "17 18 19 20"),
        ("0.5..0.9:0.1", "0.5 0.6 0.7 0.8 0.9"),
        ("-1..1, 5", "-1 0 1 5"),
        ("3:2,6:5", "3:2 6:5"),
        ("100..300:100", "100 200 300"),
        ("a:x=1,y=2,b", "a:x=1,y=2 b"),
    ],
)
def test_values_of_a_sweep(text, values):
    assert values_of("key", text) == values.split()


@given(st.text("0123456789.,:-e ", max_size=12))
def test_any_range_gives_a_few_values_or_a_refusal(text):
    try:
        assert 1 <= len(values_of("key", text)) <= 10_000
    except InputError as error:
        assert str(error).endswith(".")


@pytest.mark.parametrize(
    "vary", [{"a": "1..1e12"}, {"a": "1..200", "b": "1..200"}, {"a": range(10**12)}]
)
def test_too_many_points_are_refused_at_once(vary):
    with pytest.raises(InputError, match="limit is 10,000"):
        axes_of(vary)


@given(st.sampled_from(["decks", "penetration", "natural_pays", "peek", "double"]), numberish)
def test_any_value_of_a_rule_reads_back_or_is_refused(name, text):
    rules = catalog.find_game("blackjack").rules
    try:
        found = rules.of({name: text})
    except InputError:
        return
    assert rules.of(found.settings()) == found


def test_a_plus_in_a_setting_that_is_a_path_joins_nothing(folder):
    spec = "hi-lo:indices=a+b.csv+flat"
    assert [part.target for part in parse_spec(spec)] == ["hi-lo", "b.csv", "flat"]
    (folder / "a+b.csv").write_text("")
    assert [part.target for part in parse_spec(spec)] == ["hi-lo", "flat"]
