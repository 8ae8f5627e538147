"""Charts as people save them."""

import contextlib
import datetime
import io
import itertools
import json
import logging
import random
import warnings
import zipfile

import openpyxl
import pytest

from simkit import InputError, SimkitWarning
from simkit.games.blackjack.chart import CODES, ROWS, Chart, Row
from simkit.games.blackjack.reading import read_chart, words
from tests.games.blackjack.charts import (
    BLOCKS,
    UPCARDS,
    USUAL,
    WRITTEN,
    as_text,
    block,
    by_cards,
    card,
    changed,
    grid,
)
from tests.games.blackjack.figures import rules_of
from tests.games.blackjack.files import FORMATS, workbook


@pytest.fixture
def read(tmp_path):
    def read(content, rules="", name="chart.csv"):
        content = as_text(content) if isinstance(content, list) else content
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_chart(tmp_path / name, rules_of(rules))

    return read


def without(rows, *labels):
    return [row for row in rows if row[0] not in labels]


def respelt(rows, **spellings):
    return [[spellings.get(cell, cell) for cell in row] for row in rows]


def each_cell(make):
    return [
        make(kind, number, upcard, code)
        for kind, number, codes in WRITTEN
        for upcard, code in enumerate(codes, 2)
    ]


def turned(rows):
    return [list(row) for row in zip(*rows, strict=True)]


def side_by_side():
    rows = itertools.zip_longest(*(block(kind, kind) for kind in BLOCKS), fillvalue=[""] * 11)
    return [[*hard, "", *soft, "", *pair] for hard, soft, pair in rows]


def markdown(kind):
    header, *rows = [f"| **{row[0]}** | {' | '.join(row[1:])} |\n" for row in block(kind, "Hand")]
    return (
        f"## {kind.title()} hands\n\n{header}|{':--:|' * 11}\n{''.join(rows)}\nSo much, for that.\n"
    )


def with_ranges():
    rows = without(grid(), *"4 5 6 7 14 15 16 18 19 20 A,3 A,9 3,3".split())
    labels = {"8": "8 or less", "13": "13–16", "17": "17+", "A,2": "A2-A3", "A,8": "A,8+"}
    return [[(labels | {"2,2": "2,2 / 3,3"}).get(row[0], row[0]), *row[1:]] for row in rows]


LAYOUTS = {
    "one grid": grid(),
    "prefixes": grid(lambda kind, n: kind[0] + card(n) if kind == "pair" else f"{kind[0]}{n}"),
    "s for split": grid(lambda k, n: {"hard": f"h{n}", "soft": f"a{n - 11}", "pair": f"s{n}"}[k]),
    "cards run together": grid(lambda kind, n: by_cards(kind, n).replace(",", "")),
    "cards with dashes": grid(lambda kind, n: by_cards(kind, n).replace(",", "-")),
    "ranges": with_ranges(),
    "obvious rows left out": without(grid(), *"4 5 6 7 18 19 20 A,9".split()),
    "titles": [["Dealer stands on soft 17"], [], *grid(), [], ["H", "hit"], ["S = stand"], ["2"]],
    "blocks named in the corner": [row for kind in BLOCKS for row in block(kind, kind.upper())],
    "blocks under titles": [row for k in BLOCKS for row in [[f"{k} totals"], *block(k)]],
    "one header": [grid()[0], *(row for k in BLOCKS for row in [[k], *block(k)[1:]])],
    "a column of kinds": [["", "", *UPCARDS], *([k, n, *codes] for k, n, codes in WRITTEN)],
    "side by side": side_by_side(),
    "upcards down the side": turned(grid()),
    "blocks on their sides": [row for kind in BLOCKS for row in turned(block(kind, kind))],
    "ace first": [[row[0], row[10], *row[1:10]] for row in grid()],
    "labels last": [row[::-1] for row in grid()],
    "an x in the corner": respelt(grid(), Hand="x"),
    "an x in the corner, on its side": turned(respelt(grid(), Hand="x")),
    "22 as a total and as a pair": [
        *grid(lambda k, n: by_cards(k, n).replace(",", "")),
        ["21", *"S" * 10],
        ["22", *"S" * 10],
    ],
    "a key on one row": [["Surrender: no"], *grid(), ["H", "Hit", "S", "Stand", "P", "Split"]],
    "a note under blocks on their sides": [
        *(r for k in BLOCKS for r in turned(block(k, k))),
        ["S17"],
    ],
    "22 for twos, with pictures": [
        [*row, *(["J", "Q", "K"] if row[0] == "Hand" else [row[9]] * 3)]
        for row in [*without(grid(), "2,2"), ["21", *"S" * 10], ["22", *BLOCKS["pair"][2]]]
    ],
    "rules and a key above": [["6 decks", "DAS", "Late surrender"], ["P", "Split"], *grid()],
    "no corner": [UPCARDS, *grid()[1:]],
    "an index and notes": [
        [n or "", *row, "easy" if n else "Note"] for n, row in enumerate(grid())
    ],
    "pictures": [
        [*row, *(["J", "Q", "K"] if row[0] == "Hand" else [row[9]] * 3)] for row in grid()
    ],
    "words": respelt(grid(), H="Hit", S="stand", P="SPLIT", Dh="Double", Ds="Double, else stand"),
    "a list": [["Action", "Dealer", "Hand"], *each_cell(lambda k, n, u, c: [c, u, by_cards(k, n)])],
    "a list with kinds": [["type", "total", "upcard", "play"], *each_cell(lambda *cell: cell)],
    "a list with flags": [
        ["player total", "usable_ace", "pair", "dealer card", "move"],
        *each_cell(
            lambda kind, n, upcard, code: [
                (12 if n == 11 else 2 * n) if kind == "pair" else n,
                kind == "soft" or (kind, n) == ("pair", 11),
                int(kind == "pair"),
                1 if upcard == 11 else upcard,
                code,
            ]
        ),
    ],
    "a list with a column for the pair": [
        ["total", "soft", "pair", "dealer", "action"],
        *each_cell(
            lambda kind, n, upcard, code: (
                ["", 0, card(n), upcard, code]
                if kind == "pair"
                else [n, int(kind == "soft"), "", upcard, code]
            )
        ),
    ],
    "a list that flags the hard hands": [
        ["hand", "hard", "dealer", "action"],
        *each_cell(lambda k, n, u, c: [by_cards(k, n) if k == "pair" else n, k != "soft", u, c]),
    ],
    "a list with one cell for both": [
        ["situation", "action"],
        *each_cell(lambda k, n, u, c: [f"{by_cards(k, n)} vs {card(u)}", c]),
    ],
    "filler rows": [*grid(), *([label, *"H" * 10] for label in ["0", "1", "23", "24", "Bust"])],
    "aces as 1111": grid(lambda k, n: f"{n}{n}" if k == "pair" else by_cards(k, n)),
    "both values of a soft hand": grid(
        lambda k, n: f"{n - 10}/{n}" if k == "soft" else by_cards(k, n)
    ),
    "codes of its own": [*respelt(grid(), H="X"), ["X = hit"]],
    "a key merged across the columns": [*grid(), ["S", *["Stand"] * 10], ["SUR", "Surrender"]],
    "a key under its own title": [*grid(), ["KEY", "P", "Split the pair"]],
    "a key the other way round": [*grid(), ["Hit = H, Stand = S, Split = P"]],
    "a list of plays that differ": [*grid(), ["Once", "H", "Stand"]],
    "nested JSON": json.dumps(
        {k: {n: dict(zip(UPCARDS, c, strict=True)) for n, c in BLOCKS[k].items()} for k in BLOCKS}
    ),
    "JSON in a fence": f"```json\n// mine\n{json.dumps(grid())}\n```",
    "spaces": "".join("  ".join(row) + "\n" for row in with_ranges()),
    "spaces and notes": as_text([grid()[0], *([*row, "#", "so"] for row in grid()[1:])], " "),
    "pasted markup": respelt(
        grid(), H="<b>H</b>&nbsp;", S="**S**", P="\x1b[35mP\x1b[0m", Dh="Dh\0"
    ),
    "numbers as floats": respelt(grid(), **{"9": "9.0", "16": "1.6E+01", "12": '="12"'}),
    "markdown": "# My chart\n\n" + "".join(map(markdown, BLOCKS)),
    "a declared separator": "sep=;\r\n" + as_text(grid(), ";"),
    "a workbook": workbook(Notes=[["Mine"]], Chart=grid()),
    "a sheet for each block": workbook(
        Splits=block("pair"), Soft=block("soft"), Hard=block("hard")
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_the_same_chart(read, layout):
    assert read(LAYOUTS[layout]) == USUAL


def test_a_folder_has_a_file_for_each_block(tmp_path):
    for name, kind in {"hard totals.csv": "hard", "Soft.TSV": "soft", "splits.txt": "pair"}.items():
        (tmp_path / name).write_text(as_text(block(kind), "\t"))
    (tmp_path / "README.md").write_text("These are my charts.")
    (tmp_path / "~$hard.xlsx").write_bytes(b"\0\1")
    assert read_chart(tmp_path, rules_of()) == USUAL


def test_a_pair_that_is_not_split_plays_as_its_total(read):
    chart = read(changed(changed(grid(), "8,8", "A", "N"), "16", "A", "Rs"))
    assert chart.code(Row("pair", 8), 11) == "Rs"


@pytest.mark.parametrize("code", ["Ph", "P/H", "Y/N", "yN", "Split if DAS, otherwise hit"])
def test_some_splits_depend_on_doubling_after(read, code):
    rows = changed(grid(), "4,4", "5", code)
    assert read(rows) == USUAL
    assert read(rows, "double_after_split=false").code(Row("pair", 4), 5) == "H"


@pytest.mark.parametrize(
    ("label", "written", "row", "code"),
    [
        *(("16", text, Row("hard", 16), "Rh") for text in ["R", "Sr", "Su", "UH", "surrender/hit"]),
        ("17", "SUR", Row("hard", 17), "Rs"),
        ("8,8", "R", Row("pair", 8), "Rp"),
        ("9,9", "SP", Row("pair", 9), "P"),
    ],
)
def test_other_codes(read, label, written, row, code):
    assert read(changed(grid(), label, "A", written)).code(row, 11) == code


@pytest.mark.parametrize("upcards", [["9", "10", "A"], ["A", "10", "9"], ["10", "A"], ["10"]])
def test_a_short_table_for_surrender_goes_by_its_own_header(read, upcards):
    short = [["Surrender"], ["hand", *upcards], ["16", *"R" * len(upcards)]]
    wanted = grid()
    for upcard in upcards:
        wanted = changed(wanted, "16", upcard, "Rh")
    assert read([*grid(), *short]) == read([*short, *grid()]) == read(wanted)


@pytest.mark.parametrize("eights", ["8-Aug", "08/08/2025", datetime.date(2025, 8, 8)])
def test_a_pair_that_became_a_date_is_not_lost(read, eights):
    rows = [*grid(), ["Surrender", *UPCARDS], [eights, *[""] * 9, "R"]]
    with pytest.warns(SimkitWarning, match="is read as 8,8"):
        assert read(workbook(Mine=rows)).code(Row("pair", 8), 11) == "Rp"


def test_crosses_will_do_for_surrender(read):
    chart = read([*grid(), ["Surrender", "9", "10", "A"], ["16", "", "x", "X"]])
    assert chart.rows[Row("hard", 16)] == (*"SSSSSHHH", "Rh", "Rh")


@pytest.mark.parametrize(
    ("rows", "lost"),
    [
        ([["16", "R", "#DIV/0!", "R"]], "hard 16 against T"),
        ([["16", *"RRR"], ["15", "", "#N/A"]], "hard 15 against T"),
    ],
)
def test_an_error_among_the_surrenders_of_a_workbook_is_named(read, rows, lost):
    with pytest.warns(SimkitWarning, match=f"nothing is read for {lost}: .* shows an error"):
        read(workbook(Mine=[*grid(), ["Surrender", "9", "10", "A"], *rows]))


def test_a_separate_table_for_surrender_is_laid_over_the_rest(read):
    chart = read([*grid(), ["Late surrender", *UPCARDS], ["16", *[""] * 7, "SUR", "SUR", "Y"]])
    assert chart.rows == {**USUAL.rows, Row("hard", 16): (*"SSSSSHH", "Rh", "Rh", "Rh")}


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (respelt(grid(), Dh="D", Ds="D"), "a bare D on soft 18 is read as Ds"),
        (
            [*respelt(grid(), P="S", S="X"), ["H = Hit, X = Stand, S = Split"]],
            "S is read as the key",
        ),
        (
            [*respelt(grid(), P="S", S="ST"), ["S", "Split"], ["ST", "Stand"]],
            "S is read as the key",
        ),
        ([["S = split"], *respelt(grid(), P="S", S="stand")], "S is read as the key"),
        ([*grid(), ["S = stand"], ["S = surrender"]], "gives S two meanings"),
        ([*changed(grid(), "16", "A", "H*"), ["* or surrender"]], r"the marks on 'H\*'"),
        (without(grid(), "5,5"), "no row for 5,5, so it is played as hard 10"),
        ([*grid(), ["Surrender 16 vs 10"]], "not understood, and so not used: row 37"),
        ([*grid(), ["sixteen", "", "", "R"]], "not understood, and so not used: row 37"),
    ],
)
def test_what_is_assumed_is_said(read, rows, said):
    with pytest.warns(SimkitWarning, match=said):
        assert read(rows) == USUAL


def test_one_line_says_what_was_understood(read, caplog):
    rows = [
        ["Mine"],
        *([*row, "why"] for row in grid()),
        ["Surrender", "10", "A"],
        ["16", "Y", "Y"],
    ]
    with caplog.at_level(logging.INFO, "simkit.remarks"):
        read(rows)
    [line] = caplog.messages
    assert line.endswith(
        "chart.csv: hard 4-20, soft 13-20 and 10 pairs, against 2 to A; surrender hard 16 against"
        " T/A. Passed over: row 1 ('Mine') and the column 'why'."
    )


def with_codes(change):
    header, *rows = grid()
    return [header, *([label, *change(codes)] for label, *codes in rows)]


def with_pairs(change):
    rows, codes = grid(), change(list(BLOCKS["pair"].values()))
    return [*rows[:-10], *([row[0], *new] for row, new in zip(rows[-10:], codes, strict=True))]


SLIPS = {
    "shifted one to the right": with_codes(lambda codes: [codes[-1], *codes[:-1]]),
    "shifted one to the left": with_codes(lambda codes: [*codes[1:], codes[0]]),
    "columns look reversed": with_codes(reversed),
    "hit and stand look reversed": respelt(grid(), H="S", S="H"),
    "in the pairs, the table looks transposed": with_pairs(turned),
    "in the pairs, the rows look reversed": with_pairs(lambda rows: rows[::-1]),
    "in the pairs, the rows look shifted": with_pairs(lambda rows: [rows[-1], *rows[:-1]]),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_chart_that_is_wrong_as_a_whole_gets_a_warning(read, slip):
    with pytest.warns(SimkitWarning, match=slip):
        assert read(SLIPS[slip]) != USUAL


def inflated():
    file = io.BytesIO(workbook(Chart=grid()))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", " " * 10_000_000)
    return file.getvalue()


FAULTS = {
    "row 1: a header is needed": lambda: grid()[1:],
    "row 1: .* The ace may come first or last": lambda: grid(lambda k, n: f"{k[0]}{n}")[1:],
    "row 38: 16 would be surrendered against 2": lambda: [*grid(), ["Surrender"], ["16", *"RRR"]],
    "row 1: this is an index table": lambda: "hand,upcard,play,index\n16,T,stand,0",
    "is JSON, but holds no table": lambda: '{"name": "rex"}',
    "row 14: hard 16 against 9 is 'Z', which is not": lambda: changed(grid(), "16", "9", "Z"),
    "row 24: soft 18 against A is empty": lambda: changed(grid(), "A,7", "A", ""),
    "hard 16 against 2 is 'P', which only a pair": lambda: changed(grid(), "16", "2", "P"),
    "row 37: hard 16 against 7 is 'S', but .*row 14 has 'H'": lambda: [*grid(), ["16", *"S" * 10]],
    "hard 4 against T is 'S', but the same row has 'H'": lambda: [
        [*row, "K" if row[0] == "Hand" else "S"] for row in grid()
    ],
    "missing the row for hard 14 and the row for 9,9": lambda: without(grid(), "14", "9,9"),
    "missing the column for the upcard A": lambda: [row[:-1] for row in grid()],
    "missing all its soft rows and all its pair rows": lambda: block("hard"),
    "missing A,A against A": lambda: LAYOUTS["a list"][:-1],
    "row 37: '10,6' is not a hand": lambda: [*grid(), ["10,6", *"S" * 10]],
    "row 2: '#REF!' is not a hand": lambda: [grid()[0], ["#REF!", *"S" * 10], *grid()[2:]],
    "'25' is not a hard hand": lambda: [*grid(), ["25", *"S" * 10]],
    "'16' has more codes than the header": lambda: [*grid(), ["16", *"H" * 11]],
    "'17\\+' has 9 codes": lambda: LAYOUTS["spaces"].replace("17+  S", "17+"),
    "sheet 'Mine'.*turned into a date": lambda: workbook(
        Mine=[*grid(), [datetime.date(2025, 5, 8), *"H" * 10]]
    ),
    "is empty": lambda: "\n , ,\n",
    "Found no chart": lambda: "name,age\nrex,3\n",
    "is not a table": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(200)),
    "is damaged": lambda: workbook(Chart=grid())[:900],
    "limit of 10 MB\\.": lambda: as_text(grid()) + "\n" * 10_000_000,
    "limit of 10 MB when it is unpacked": inflated,
    "too large for a chart": lambda: [grid()[0] * 50, *grid()[1:]],
    "limit of 200,000 cells": lambda: ("H," * 1000 + "\n") * 201,
}


@pytest.mark.parametrize("message", FAULTS)
def test_faults_are_named(read, message):
    with pytest.raises(InputError, match=message):
        read(FAULTS[message]())


# ---- Properties.


def random_chart(rng):
    def codes(row):
        return [code for code in CODES if row.kind == "pair" or "p" not in code.lower()]

    return Chart({row: tuple(rng.choices(codes(row), k=10)) for row in ROWS})


def test_any_chart_reads_back_however_it_is_saved(read):
    rng = random.Random(1)
    for _ in range(60):
        chart = random_chart(rng)
        header, *rows = [line.split(",") for line in chart.to_csv().splitlines()]
        rng.shuffle(rows)
        order, pad = rng.sample(range(11), 11), rng.choice(["", " ", "\xa0"])
        rows = [[pad + row[n] + pad for n in order] for row in [header, *rows]]
        text = as_text(rng.choice([[], [["Mine"], []]]) + rows, rng.choice(",;\t|"))
        text = rng.choice([str.upper, str.lower])(text).replace("\n", rng.choice(["\r\n", "\r"]))
        assert (
            read(text.encode(rng.choice(["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]))) == chart
        )


def as_list(rows):
    cells = ([row[0], *pair] for row in rows[1:] for pair in zip(UPCARDS, row[1:], strict=True))
    return [["Hand", "Upcard", "Play"], *cells]


@pytest.mark.parametrize("layout", [list, turned, as_list])
@pytest.mark.parametrize("suffix", FORMATS)
def test_any_chart_reads_back_in_each_layout_and_format(read, suffix, layout):
    rng = random.Random(suffix + layout.__name__)
    for _ in range(2):
        chart = random_chart(rng)
        rows = [
            [rng.choice([by_cards(*row), f"{row.kind} {row.number}"]), *codes]
            for row, codes in chart.rows.items()
            if row != Row("soft", 12)
        ]
        rows.append(["soft 12", *chart.rows[Row("soft", 12)]])
        rng.shuffle(rows)
        assert read(FORMATS[suffix](layout([grid()[0], *rows])), name=f"chart.{suffix}") == chart


def test_a_cell_that_is_lost_or_added_is_never_misread(read):
    rng = random.Random(2)
    for _ in range(100):
        rows = grid()
        row = rng.choice(rows)
        row.pop(rng.randrange(11)) if rng.random() < 0.5 else row.insert(rng.randint(1, 10), "S")
        with contextlib.suppress(InputError), warnings.catch_warnings():
            warnings.simplefilter("ignore", SimkitWarning)
            assert read(as_text(rows, rng.choice(", "))) == USUAL, row


def test_any_damage_gives_a_chart_or_a_refusal(read):
    rng, layouts = random.Random(3), list(LAYOUTS.values())
    scraps = [*',;|\t\n "#-+0129AaTsP\0', "soft", "pair", "99", "≤", "٣", "²", "hand,up,play\n", ""]
    for _ in range(200):
        layout = rng.choice(layouts)
        content = as_text(layout) if isinstance(layout, list) else layout
        content = bytearray(content.encode() if isinstance(content, str) else content)
        for _ in range(rng.randint(1, 6)):
            start = rng.randrange(rng.choice([40, len(content)]))
            content[start : start + rng.choice([0, 1, 3, 50])] = rng.choice(scraps).encode()
        with contextlib.suppress(InputError), warnings.catch_warnings():
            warnings.simplefilter("ignore", SimkitWarning)
            assert read(bytes(content)).rows.keys() == set(ROWS)


@pytest.mark.parametrize(
    ("labels", "hands"),
    [
        ("pair of 8s|8s|8's|P8|88|8 8|8/8|s8|Eight,Eight|(8, 8)", ("pair", 8, 8)),
        ("aces|A|AA|pair A|Ace-Ace|pA", ("pair", 11, 11)),
        ("TT|1010|10-10|tens|K,Q|T", ("pair", 10, 10)),
        ("soft 18|S18|18s|A7|7,A|Ace 7|A+7|18 (soft)|soft A-7", ("soft", 18, 18)),
        ("hard 13-16|H13-H16|h13 to 16", ("hard", 13, 16)),
        ("17+|17 and up|>=17|≥ 17|>16|17 or more", (None, 17, None)),
        ("8 or less|<9|≤8|8-|up to 8", (None, None, 8)),
    ],
)
def test_labels(labels, hands):
    assert {label: words.hands(label) for label in labels.split("|")} == dict.fromkeys(
        labels.split("|"), hands
    )


@pytest.mark.parametrize("down", [False, True])
def test_a_merged_cell_stands_for_each_cell_that_it_covers(read, down):
    rows = [["My chart"], ["", "Dealer shows"], *grid()]
    book = openpyxl.load_workbook(io.BytesIO(workbook(chart=[*rows, ["Stand"]])))
    sheet, file = book["chart"], io.BytesIO()
    for title in ("A1:K1", "B2:K2", f"A{len(rows) + 1}:K{len(rows) + 1}"):
        sheet.merge_cells(title)
    for line in (sheet.iter_cols if down else sheet.iter_rows)(
        min_row=4, max_row=len(rows), min_col=2
    ):
        for _, run in itertools.groupby(line, key=lambda cell: cell.value):
            first, *rest = run
            if rest:
                sheet.merge_cells(f"{first.coordinate}:{rest[-1].coordinate}")
    book.save(file)
    assert len(sheet.merged_cells.ranges) > 30
    assert read(file.getvalue(), name="chart.xlsx") == read(grid())
