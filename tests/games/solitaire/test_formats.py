import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simkit
from simkit import cards
from simkit.games.solitaire import GAME
from simkit.games.solitaire.formats import Layout, decks_of, parse_deals, read_deals
from simkit.games.solitaire.position import arrange
from tests.games.solitaire.plain import Plain, height
from tests.games.solitaire.tables import PACK, shuffled

quickly = settings(max_examples=25, derandomize=True, deadline=None)
DECK = shuffled(1)
GAME_IN_PROGRESS = """
Foundations: 2s Ah
Waste: 4c 9d
-
?? 5c 4h
?? ?? Kd
?? ?? ?? 8s
?? ?? ?? 6d
?? ?? ?? ?? ?? 2h
?? ?? ?? ?? ?? ?? 7c
"""


def as_digits(deck):
    return "".join(f"{height(card):02}{'cdhs'.index(card[1]) + 1}" for card in deck.split())


def as_pysol(deck):
    game = Plain(deck, {"force_aces": False})
    columns = zip(game.down, game.up, strict=True)
    lines = [" ".join([*(f"<{card}>" for card in down), *up]) for down, up in columns]
    return "\n".join([f"Talon: {' '.join(game.stock).upper()}", *map(str.upper, lines)])


def as_solvitaire(deck):
    game = Plain(deck, {"force_aces": False})
    columns = zip(game.down, game.up, strict=True)
    piles = [[*map(str.lower, down), *map(str.upper, up)] for down, up in columns]
    stock = [card.upper() for card in reversed(game.stock)]
    return json.dumps({"tableau piles": piles, "stock": stock}, indent=1).replace('"T', '"10')


def in_rows(deck):
    return "\n".join(",".join(deck.split()[n : n + 13]) for n in range(0, 52, 13))


FORMS = [str, in_rows, as_digits, as_pysol, as_solvitaire, lambda deck: json.dumps({"deck": deck})]


def read(text):
    return [cards.names(list(deck)) for deck in decks_of(parse_deals(text, "deals"))]


def state_of(text, **rules):
    s, ((_, layout),) = GAME.new_state(GAME.rules.of(rules)), parse_deals(text, "layout")
    arrange(s, layout if isinstance(layout, Layout) else Layout.dealt(layout))
    return s


@quickly
@given(st.lists(st.permutations(PACK).map(" ".join), min_size=1, max_size=3))
def test_every_form_gives_the_same_decks(decks):
    for form in FORMS:
        assert read("\n".join(map(form, decks))) == decks


@quickly
@given(st.data())
def test_a_damaged_file_is_read_as_a_whole_pack_or_refused(data):
    for text in [*(form(DECK) for form in FORMS), GAME_IN_PROGRESS]:
        start, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 12))
        junk = data.draw(st.text('Jk10As<>?-:"[]{},\n²#', max_size=4))
        damaged = text[:start] + junk + text[start + cut :]
        with contextlib.suppress(simkit.InputError):
            assert all(sorted(deck.split()) == sorted(PACK) for deck in read(damaged))
        with contextlib.suppress(simkit.InputError):
            if len(parse_deals(damaged, "layout")) == 1:
                places = GAME.places(state_of(damaged))
                everything = " ".join(cards.names(place.cards) for place in places)
                assert sorted(everything.split()) == sorted(PACK)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", FORMS)
def test_a_file_saved_on_windows_with_a_comment(tmp_path, form, encoding):
    path = tmp_path / "deals.txt"
    path.write_bytes(
        f"# Größe\n```\n{form(DECK)}  # 1\n```\n".replace("\n", "\r\n").encode(encoding)
    )
    assert [cards.names(list(deck)) for deck in decks_of(read_deals(path))] == [DECK]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no deal in it"),
        (f"{DECK}\n{DECK[3:]}\n{DECK}", f"line 2: .* has 51. It lacks {DECK[:2]}"),
        (f"{DECK[3:]} {DECK[3:5]}", f"{DECK[3:5]} is in 2 places"),
        (f"{DECK[3:]} Jk", "no jokers"),
        (f"{DECK[3:]} Zz", "line 1: 'Zz' is not a card"),
        ("145" + as_digits(DECK)[3:], "'145' is not a card"),
        (as_pysol(DECK).rpartition("\n")[0], "columns of 1 to 7 cards"),
        (as_solvitaire(DECK)[:-9], "not valid JSON"),
        ('{"stock": []}', 'needs "tableau piles"'),
        ('{"deck": [1, 2]}', "written as text"),
        (GAME_IN_PROGRESS, "only a fresh deal"),
    ],
)
def test_a_bad_deal_is_refused_with_the_reason(text, message):
    with pytest.raises(simkit.InputError, match=message):
        read(text)


def test_a_layout_is_set_out_as_written():
    s = state_of(GAME_IN_PROGRESS)
    assert (cards.names(s.home), cards.name(s.waste)) == ("As 2s Ah", "9d")
    assert s.face_down.tolist() == [0, 1, 2, 3, 3, 5, 6] and s.stock_size == 52 - 3 - 2 - 27
    legal = {GAME.decision(0).action_name(s, action) for action in cards.members(s.legal)}
    assert legal == {"Kd-1", "2h-up", "5c-5", "6d-7", "turn"}


def test_a_named_card_is_seen_when_a_forced_ace_uncovers_it():
    s = state_of(GAME_IN_PROGRESS.replace("?? ?? Kd", "?? <Kd> Ad"))
    assert (cards.name(s.runs[2, 0]), s.face_down[2], s.foundations[1]) == ("Kd", 1, 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("5c 4h", "5c 4s", "4s cannot lie on 5c"),
        ("Kd", "As", "As is in 2 places"),
        ("Kd", "Ad", "Ad must go up at once"),
        ("Kd", "", "Column 3 must end with its face-up cards"),
        ("-\n", "", "7 columns, not 6"),
        ("-\n", "?? 3d\n", "Column 1 is dealt 0 face down"),
        ("4c 9d", "?? 9d", "Name all the waste's cards"),
        ("4c 9d", "4c 9d\nPass: 2", "the stock is known"),
        ("4c 9d", "4c 9d\nStock: ?? ??", "34 cards in all"),
        ("Foundations: 2s Ah", "", "25 cards for the stock's 24"),
        ("Waste", "Wast", "Did you mean 'waste'"),
    ],
)
def test_an_impossible_layout_is_refused_with_the_reason(old, new, message):
    with pytest.raises(simkit.InputError, match=message):
        state_of(GAME_IN_PROGRESS.replace(old, new))


@pytest.mark.validate
def test_advice_is_the_same_when_unseen_cards_are_swapped(tmp_path):
    deck, values = DECK.split(), []
    for _ in range(2):
        (tmp_path / "deal.txt").write_text(as_pysol(" ".join(deck)))
        given = {"layout": tmp_path / "deal.txt"}
        advice = simkit.advise("solitaire", given=given, preset="standard", hands=300, seed=1)
        values.append({entry.label: entry["value"].value for entry in advice.entries})
        deck[1], deck[40] = deck[40], deck[1]
    assert values[0] == values[1] and 0 < values[0]["turn"] < 1
