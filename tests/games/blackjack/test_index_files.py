"""Index tables as books print them and people save them."""

import contextlib
import datetime
import itertools
import logging
import random
import warnings

import pytest

from simkit import InputError, SimkitWarning
from simkit.games.blackjack.chart import Row
from simkit.games.blackjack.counting.index_file import read_indices, to_csv
from simkit.games.blackjack.counting.indices import FAB_4, ILLUSTRIOUS_18, PLAYS, Index
from simkit.games.blackjack.state import DOUBLE, SPLIT, STAND, SURRENDER
from tests.games.blackjack.charts import UPCARDS, as_text, by_cards, card, grid
from tests.games.blackjack.files import FORMATS, workbook

HEADER = "hand,upcard,play,index\n"
FOUR = ["any A insure 3", "hard 16 T stand 0", "pair T 5 split 5", "hard 13 2 stand -1"]


@pytest.fixture
def read(tmp_path):
    def read(content, name="plays.csv", **rules):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return [" ".join(index.cells()) for index in read_indices(str(tmp_path / name), **rules)]

    return read


LAYOUTS = {
    "the usual play first": "hand,upcard,basic_action,deviation_action,true_count\n"
    "any,A,no,insure,>=3\n16,T,hit,stand,>=0\nTT,5,stand,split,>=5\n13,2,stand,hit,<-1",
    "the usual play last": "Hand,Dealer,Index,At or above,Below\n"
    "Insurance,A,3,Yes,No\n16,10,0,Stand,Hit\n10-10,5,5,Split,Stand\n13,2,-1,Stand,Hit",
    "two plays in a cell": HEADER + "any,A,Take insurance,3\n16,T,Stand/Hit,0\n"
    "tens,5,Split instead of stand,5\n13,2,Hit → Stand,-1",
    "as in a book": "| Situation | Deviation | True count |\n|-|-|-|\n| Insurance | Take | TC ≥ +3 |\n"
    "| Player 16 vs. dealer 10 | Stand | 0 or higher |\n| 10,10 v 5 | **SPLIT** 🔥 | 5+ |\n"
    "| 13 vs 2 | Hit | −2 or lower |",
    "letters for kinds": HEADER + "any,A,insure,3\nH16,T,stand,0\nP10,5,split,5\nH13,2,stand,-1",
    "a key": HEADER + "any,A,I,3\n16,T,S,0\nTT,5,P,5\n13,2,H,<-1\nH,Hit,S,Stand,P,Split",
    "side by side": "Play,Index,,Play,Index\nInsurance,3,,TTv5 (split),5\n"
    "16v10 (stand),0,,13v2 (stand),-1",
    "by the count": "| True count | Deviations |\n|-|-|\n| +3 | Take insurance |\n"
    "| 0 | Stand 16 vs 10 |\n| +5 | Split 10s vs 5 |\n| -1 | Stand 13 vs 2 |",
    "sentences": "Take insurance at +3 or higher\nStand on 16 vs a 10 when TC >= 0\n"
    "Split tens against a dealer's 5 at +5\nHit 13 vs 2 if the true count is below -1",
    "a numbered list": "1. **Insurance** - TC >= 3: Buy insurance\n"
    "2. **Hard 16 vs 10** - TC >= 0: Stand (basic: Hit)\n3. **T,T vs 5** - TC >= 5: Split\n"
    "4. **13 vs 2** - TC < -1: Hit (instead of Stand)",
    "flags": "playerTotal,isPair,dealerUpcard,threshold,direction,action\n,,,3,above,insure\n"
    "16,false,10,0,above,stand\n20,true,5,5,above,split\n13,false,2,-1,below,hit",
    "a count of the rows that has failed": "rank," + HEADER + "1,any,A,insure,3\n"
    "#DIV/0!,16,T,stand,0\n3,TT,5,split,5\n4,13,2,stand,-1",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_plays(read, layout):
    assert sorted(read(LAYOUTS[layout])) == sorted(FOUR)


@pytest.mark.parametrize(
    ("rows", "plays"),
    [
        ("9,2,Double/Hit,1", ["hard 9 2 double 1"]),
        ("9,3,hit,<0", ["hard 9 3 double 0"]),
        ("S18,2,double,1", ["soft 18 2 double 1"]),
        ("16,T,don't hit,0", ["hard 16 T stand 0"]),
        ("12,4,hit,not above 0", ["hard 12 4 stand 1"]),
        ("12,4,stand,no less than 0", ["hard 12 4 stand 0"]),
        ("12,3,hit,until +2", ["hard 12 3 stand 2"]),
        ("A8,6,stand,<1", ["soft 19 6 double 1"]),
        ("99,2,stand,<-2", ["pair 9 2 split -2"]),
        ("88,T,stand,8", ["pair 8 T stand 8", "pair 8 T split <=7"]),
        ("88,T,stand,0\n88,T,split,<=7", ["pair 8 T stand 0", "pair 8 T split <=7"]),
        ("Split 8s vs T,,,<=7", ["pair 8 T split <=7"]),
        ("Double 9 vs 2; double 11 vs A,,,1", ["hard 9 2 double 1", "hard 11 A double 1"]),
    ],
)
def test_an_index_is_for_the_play_that_changes(read, rows, plays):
    assert read(HEADER + rows) == plays


@pytest.mark.parametrize(
    ("title", "play"),
    [
        ("Late surrender indices", "surrender"),
        ("The Fab 4", "surrender"),
        ("Six decks with H17 and late surrender", "stand"),
        ("Surrender: not allowed", "stand"),
    ],
)
def test_a_title_may_name_the_play_but_the_rules_do_not(read, title, play):
    assert read(f"{title}\n{HEADER}15,T,hit,<2") == [f"hard 15 T {play} 2"]


def test_lists_side_by_side_each_have_their_title(read):
    text = "Illustrious 18,,,Fab 4\nPlay,Index,,Play,Index\nStand 15 v 10,4,,15 v 10,0"
    assert read(text) == ["hard 15 T stand 4", "hard 15 T surrender 0"]


@pytest.mark.parametrize(
    "text",
    [
        "Hand,Dealer,H17,S17,Play\n11,A,-1,1,Double\n10,A,3,4,Double",
        f"H17\n{HEADER}11,A,D,-1\n10,A,D,3\n\nS17\n{HEADER}11,A,D,1\n10,A,D,4",
        f"rules,{HEADER}H17,11,A,D,-1\nS17,11,A,D,1\nH17,10,A,D,3\nS17,10,A,D,4",
    ],
)
def test_the_rules_choose_between_h17_and_s17(read, text):
    assert read(text) == ["hard 11 A double 1", "hard 10 A double 4"]
    assert read(text, hit_soft_17=True) == ["hard 11 A double -1", "hard 10 A double 3"]


@pytest.mark.parametrize(
    ("content", "said", "plays"),
    [
        (
            "Play,Index\n16 vs 10,0\nFab 4\n14 vs 10,3",
            "in row 2, no play is named",
            ["hard 16 T stand 0", "hard 14 T surrender 3"],
        ),
        (
            as_text([["", *UPCARDS], ["16", *[""] * 8, "0+", ""], ["Insurance at 3+"]]),
            "no play is named",
            FOUR[:2],
        ),
        ("Play,Wong\n16 vs 10 stand,0\n", "taken from the column 'Wong'", FOUR[1:2]),
        ("Hand,Usual,Deviation,TC\n13 v 2,Stand,Hit,-1", "made below the index", FOUR[3:]),
        (HEADER + "16,T,stand,0¹", "footnotes are not followed", FOUR[1:2]),
        (HEADER + "any,A,insure,3\n16,T,stand,RC >= 0", "row 3, the running count", FOUR[:2]),
        (
            workbook(Mine=[["", *UPCARDS], ["16", *[""] * 7, "#DIV/0!", "S 0+"]]),
            "nothing is read for hard 16 against 9",
            FOUR[1:2],
        ),
        (HEADER + "16,T,stand**,0", "footnotes are not followed", FOUR[1:2]),
        (HEADER + "10-Oct,5,split,5", "'10-Oct' is read as T,T", FOUR[2:3]),
        (HEADER + "16,T,stand,0\nSometimes stand on 15 vs 10", "not used: row 3", FOUR[1:2]),
        (HEADER + "16,T,stand,<=0", "look reversed", ["hard 16 T stand <=0"]),
    ],
)
def test_what_is_assumed_or_left_is_said(read, content, said, plays):
    with pytest.warns(SimkitWarning, match=said):
        assert read(content) == plays


def test_a_table_that_is_wrong_as_a_whole_gets_a_warning(read):
    def written(counts):
        pairs = zip(ILLUSTRIOUS_18, counts, strict=True)
        return to_csv([index._replace(at=count).cells() for index, count in pairs])

    counts = [index.at for index in ILLUSTRIOUS_18]
    assert len(read(written([2 * count for count in counts]))) == 18  # a count of level two
    with pytest.warns(SimkitWarning, match="signs look reversed"):
        read(written([-count for count in counts]))
    with pytest.warns(SimkitWarning, match="shifted by a row"):
        read(written([*counts[1:], counts[0]]))


FAULTS = {
    "row 3: '#DIV/0!' is not a hand": lambda: HEADER + "16,T,stand,0\n#DIV/0!,3,stand,2",
    "row 3: .* shows an error": lambda: workbook(
        Mine=[HEADER.split(","), [16, "T", "stand", 0], ["#DIV/0!", 3, "stand", 2]]
    ),
    "row 2: .* turned into a date": lambda: workbook(
        Mine=[HEADER.split(","), [datetime.date(2025, 5, 8), 6, "double", 2]]
    ),
    "row 1: two columns hold plays": lambda: "hand,up,play 1,play 2,tc\n16,T,hit,stand,0",
    "row 2: a spreadsheet writes .1. for a negative": lambda: HEADER + "13,2,stand,(1)",
    "row 3: the row has no index": lambda: HEADER + "16,T,stand,0\n12,3,stand,",
    "row 1: 'Hit 16 vs 10 unless it is 0' is not understood": lambda: "Hit 16 vs 10 unless it is 0",
    "no byte-order mark": lambda: (HEADER + "13,2,stand,–1").encode("utf-16-le"),
    "looks transposed": lambda: "hand,16,12\nupcard,T,3\nplay,stand,stand\nindex,0,2",
    "If it is a chart, give it as the strategy": lambda: as_text(grid()),
}


@pytest.mark.parametrize("message", FAULTS)
def test_faults_are_named(read, message):
    with pytest.raises(InputError, match=message):
        read(FAULTS[message]())


def test_one_line_says_what_was_understood(read, caplog):
    with caplog.at_level(logging.INFO, "simkit.remarks"):
        read("Mine\nhand,up,basic,deviation,tc,gain\n16,T,hit,stand,0,0.2\n12,3,hit,stand,2,0.1")
    [line] = caplog.messages
    assert line.endswith(
        "plays.csv: stand on hard 16 against T at 0 and above; stand on hard 12 against 3 at +2 and"
        " above. Passed over: row 1 ('Mine') and the column 'gain'."
    )


# ---- Properties.


def test_any_two_plays_are_read_or_refused(read):
    plays = ["hit", "stand", "double", "split", "surrender", "insure", "yes", "no"]
    cells = [*(f"don't {play}" for play in plays), *map("/".join, itertools.product(plays, plays))]
    found = []
    for hand, cell in itertools.product(["16", "A7", "88"], cells):
        with contextlib.suppress(InputError), warnings.catch_warnings(action="ignore"):
            found += read(f"{HEADER}{hand},T,{cell},1")
    assert {play.split()[-2] for play in found} == set(PLAYS) - {"hit"}  # what is left over


SPOTS = [
    *((STAND, "hit", Row("hard", total)) for total in range(12, 18)),
    *((DOUBLE, "hit", Row("hard", total)) for total in range(8, 12)),
    *((DOUBLE, "hit", Row("soft", total)) for total in range(13, 18)),
    *((DOUBLE, "stand", Row("soft", total)) for total in range(18, 21)),
    *((SPLIT, "hit", Row("pair", value)) for value in (2, 3, 4, 6, 7, 11)),
    *((SPLIT, "stand", Row("pair", value)) for value in (9, 10)),
    *((SURRENDER, "hit", Row("hard", total)) for total in (14, 15, 16)),
]
ABOVE = ["{}", "{:+}", ">={}", "TC ≥ {:+}", "{:+} or higher", "{}+", "at least {}"]
BELOW = ["<{}", "TC < {:+}", "below {}"]


def random_table(rng):
    """Some plays, and rows that say them in one of many ways."""
    has_usual, in_one_cell = rng.random() < 0.5, rng.random() < 0.5
    header = ["Situation"] if in_one_cell else ["Player hand", "Dealer upcard"]
    header += ["Basic strategy", "Deviation"] if has_usual else ["Action"]
    rows, indices = [[*header, rng.choice(["Index", "True count", "TC"])]], []
    for play, other, row in rng.sample(SPOTS, rng.randint(1, 5)):
        index = Index(play, row, rng.randint(2, 11), rng.randint(-9, 9))
        hand = rng.choice([by_cards(*row), index.cells()[0]])
        upcard = rng.choice([card(index.upcard), index.cells()[1]])
        plays, count = [other, PLAYS[play]], rng.choice(ABOVE)
        if has_usual and rng.random() < 0.3:
            plays, count = plays[::-1], rng.choice(BELOW)
        spot = [f"{hand} {rng.choice(['vs', 'v', 'Vs.', 'against'])} {upcard}"]
        cells = [*(spot if in_one_cell else [hand, upcard]), *(plays if has_usual else plays[1:])]
        rows.append([*cells, count.format(index.at)])
        indices.append(" ".join(index.cells()))
    order = rng.sample(range(len(rows[0])), len(rows[0]))
    return [[row[column] for column in order] for row in rows], indices


@pytest.mark.parametrize("suffix", FORMATS)
def test_any_indices_read_back_however_they_are_written(read, suffix):
    rng = random.Random(suffix)
    for _ in range(20):
        rows, indices = random_table(rng)
        assert read(FORMATS[suffix](rows), f"plays.{suffix}") == indices, rows


def test_a_row_is_never_lost_in_silence(read):
    rng = random.Random(1)
    for _ in range(200):
        indices = rng.sample([*ILLUSTRIOUS_18, *FAB_4], 4)
        rows = [index.cells() for index in indices]
        rng.choice(rows)[rng.randrange(4)] = rng.choice(
            ["", "#DIV/0!", "#N/A", "?", "5-Aug", "oops"]
        )
        with contextlib.suppress(InputError), warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always")
            found = read(to_csv(rows))
            assert warned or found == [" ".join(index.cells()) for index in indices], rows


def test_any_damage_gives_plays_or_a_refusal(read):
    rng = random.Random(2)
    scraps = [*',;|\t\n "#-+<(/0129AaTsP', " vs ", "pair", "≤", "٣", "²", "hand,up,play\n", ""]
    for _ in range(300):
        text = rng.choice(list(LAYOUTS.values()))
        for _ in range(rng.randint(1, 4)):
            start = rng.randrange(len(text) + 1)
            text = text[:start] + rng.choice(scraps) + text[start + rng.choice([0, 1, 3, 20]) :]
        with contextlib.suppress(InputError), warnings.catch_warnings():
            warnings.simplefilter("ignore", SimkitWarning)
            assert read(text)
