# `simkit learn` wrote this, and replaces it only while it is unchanged: c0caba3b03cf4cee
"""Up the River, as `simkit learn` found that it should be played.

It was learned for these rules: 4 players, hands of 3 up to 13 cards and back, a turned ace means no
trumps, the dealer is on the hook, a zero bid scores 5 plus the cards and a miss scores nothing. The
card scores 6.053 ± 0.006 points per hand, the full strategy scores 8.290 ± 0.006, and bidding by
the odds scores 7.510 ± 0.005. So the full strategy gains 0.781 ± 0.007 points per hand. The card
does worse than bidding by the odds. This is against bidding by the odds, with 4 players, the hook
and 5 plus the cards for a zero bid.

With `card`, it plays by the card alone, which the functions `..._by_card` spell out.

To learn it again:

    simkit learn up-the-river --metric score --seed 1 --effort 5
"""

from simkit.games.shared.tricks import terms as tricks
from simkit.games.up_the_river import terms as up_the_river
from simkit.learned import Learned, Weights, choose, counts

SAYS = {"card": {True: "the card", False: "no card"}}
ORIGIN = {
    "game": "up-the-river",
    "rules": {
        "players": "4",
        "min_cards": "3",
        "max_cards": "most",
        "hook": "true",
        "ace_no_trumps": "true",
        "scoring": "river",
        "miss": "zero",
        "first_hand": "smallest",
        "middle_twice": "true"
    },
    "start": "expected",
    "version": 4
}
CARD = {
    "bid": (
        "What to bid",
        ["Cards in your hand", "Start", "Honours at no trumps", "Trumps below the nine", "Trumps from nine to jack", "Trumps from the queen up", "Plain aces", "Plain kings", "Plain cards below the seven"],
        [
            ["3", "0.1", "0.2", "0.6", "0.8", "1.2", "0.3", "0.2", "-0.1"],
            ["4", "0.3", "0.4", "0.5", "0.9", "1.1", "0.4", "0.3", "-0.2"],
            ["5", "0.3", "0.5", "0.5", "0.9", "1.2", "0.5", "0.3", "-0.2"],
            ["6", "0.5", "0.6", "0.5", "1.0", "1.3", "0.5", "0.3", "-0.3"],
            ["7", "0.1", "0.7", "0.7", "0.9", "1.4", "0.7", "0.3", "-0.2"],
            ["8", "0.5", "0.7", "0.6", "0.9", "1.4", "0.6", "0.3", "-0.3"],
            ["9", "0.3", "0.7", "0.7", "1.1", "1.5", "0.7", "0.4", "-0.3"],
            ["10", "0.5", "0.8", "0.6", "1.1", "1.5", "0.6", "0.5", "-0.3"],
            ["11", "0.2", "0.8", "0.7", "1.1", "1.6", "0.8", "0.5", "-0.3"],
            ["12", "0.5", "0.9", "0.6", "1.1", "1.7", "0.8", "0.3", "-0.3"],
            ["13 or more", "-0.1", "0.8", "0.6", "1.2", "1.8", "0.9", "0.6", "-0.3"],
        ],
        "Take the start from your row, and add each figure once for each thing that it counts. Bid the nearest number that you may, and round a half down. At no trumps, a jack, queen, king or ace counts as an honour and as a plain card. A plain card is one that is not a trump.",
    ),
    "play": (
        "Which card to play",
        ["Rule"],
        [
            ["If you can afford to lose at least 1 trick and you hold 2 or more trumps, play a card that is from a suit in which you hold 1 card: the one furthest from being the best in its suit."],
            ["If you need a trick and you hold 2 or fewer trumps, play a card that would be winning the trick: the one nearest to being the best left in its suit."],
            ["If you still need no tricks, play the strongest card that would lose the trick."],
            ["If you need a trick, play the strongest card that has at least 1 higher card of its suit in your hand."],
            ["Play a card that is a trump: the one from your shortest suit."],
            ["Otherwise, play the card furthest from being the best in its suit."],
        ],
        "Follow the first rule that you can. In a tie, take the lower card (aces high), and then clubs, diamonds, hearts, spades. Any card that you lead is winning so far. Any trump is stronger than any other card.",
    ),
}


def prepare(rules, game):
    judges = {
        "bid": (Weights.read(_BID, 0.0), _bid_situation, _bid_option, _bid_doubts),
        "play": (Weights.read(_PLAY, 0.0), _play_situation, _play_option, _play_doubts),
    }
    return Learned.of_file(game, rules, __file__, ORIGIN, judges, CARD)


def bid(view, rng, table, card=False):
    return _bid_by_card(view) if card else choose(table, view, rng)


def play(view, rng, table, card=False):
    return _play_by_card(view) if card else choose(table, view, rng)


def _bid_by_card(view):
    grid = (
        (1, 2, 6, 8, 12, 3, 2, -1),
        (3, 4, 5, 9, 11, 4, 3, -2),
        (3, 5, 5, 9, 12, 5, 3, -2),
        (5, 6, 5, 10, 13, 5, 3, -3),
        (1, 7, 7, 9, 14, 7, 3, -2),
        (5, 7, 6, 9, 14, 6, 3, -3),
        (3, 7, 7, 11, 15, 7, 4, -3),
        (5, 8, 6, 11, 15, 6, 5, -3),
        (2, 8, 7, 11, 16, 8, 5, -3),
        (5, 9, 6, 11, 17, 8, 3, -3),
        (-1, 8, 6, 12, 18, 9, 6, -3),
    )
    tenths = grid[sum(tricks.cards_held(view) >= cut for cut in (4, 5, 6, 7, 8, 9, 10, 11, 12, 13))]
    total = tenths[0]
    total += tenths[1] * up_the_river.honours_at_no_trumps(view)
    total += tenths[2] * tricks.low_trumps(view)
    total += tenths[3] * tricks.middle_trumps(view)
    total += tenths[4] * tricks.top_trumps(view)
    total += tenths[5] * tricks.aces(view)
    total += tenths[6] * tricks.kings(view)
    total += tenths[7] * tricks.low_cards(view)
    return min(view.legal, key=lambda action: abs(10 * action - total))


def _play_by_card(view):
    if up_the_river.spare(view) >= 1 and tricks.trumps(view) >= 2:
        found = [action for action in view.legal & counts.ANY_CARD if tricks.length(view, action) == 1]
        if found:
            return min(found, key=lambda action: (-tricks.out_above(view, action), action.rank))
    if up_the_river.needs(view) and tricks.trumps(view) <= 2:
        found = [action for action in view.legal & counts.ANY_CARD if tricks.wins(view, action)]
        if found:
            return min(found, key=lambda action: (tricks.out_above(view, action), action.rank))
    if up_the_river.need(view) == 0:
        found = [action for action in view.legal & counts.ANY_CARD if not tricks.wins(view, action)]
        if found:
            return min(found, key=lambda action: (-tricks.power(view, action), action.rank))
    if up_the_river.needs(view):
        found = [action for action in view.legal & counts.ANY_CARD if tricks.held_above(view, action) >= 1]
        if found:
            return min(found, key=lambda action: (-tricks.power(view, action), action.rank))
    found = [action for action in view.legal & counts.ANY_CARD if tricks.is_trump(view, action)]
    if found:
        return min(found, key=lambda action: (tricks.length(view, action), action.rank))
    found = [action for action in view.legal & counts.ANY_CARD]
    if found:
        return min(found, key=lambda action: (-tricks.out_above(view, action), action.rank))
    return view.low


def _bid_situation(view, usual, x):
    x.at[0] = up_the_river.bid_so_far(view)
    x.at[1] = up_the_river.bidders(view)
    x.at[2] = up_the_river.bids_first(view)
    x.at[3] = up_the_river.honours_at_no_trumps(view)
    x.at[4] = up_the_river.zero_bids(view)
    x.at[5] = up_the_river.plain_tops(view)
    x.at[6] = up_the_river.trump_power(view)
    x.at[7] = tricks.cards_held(view)
    x.at[8] = tricks.no_trumps(view)
    x.at[9] = tricks.trumps(view)
    x.at[10] = tricks.low_trumps(view)
    x.at[11] = tricks.middle_trumps(view)
    x.at[12] = tricks.top_trumps(view)
    x.at[13] = tricks.aces(view)
    x.at[14] = tricks.kings(view)
    x.at[15] = tricks.queens(view)
    x.at[16] = tricks.low_cards(view)
    x.at[17] = tricks.high_cards(view)
    x.at[18] = tricks.voids(view)
    x.at[19] = tricks.singletons(view)
    x.at[20] = counts.position_of(view, view.seat) + 1
    x.at[21] = usual
    return 0


def _bid_option(view, action, usual, x):
    x.at[22] = up_the_river.overbid(view, action)
    x.at[23] = up_the_river.bid(view, action)
    x.at[24] = action == usual
    x.at[25] = action - usual
    return 0


def _bid_doubts(view, usual):
    return up_the_river.doubts(view, usual)


def _play_situation(view, usual, x):
    x.at[0] = up_the_river.plain_tops(view)
    x.at[1] = up_the_river.trump_power(view)
    x.at[2] = up_the_river.needs(view)
    x.at[3] = up_the_river.need(view)
    x.at[4] = up_the_river.is_over(view)
    x.at[5] = up_the_river.spare(view)
    x.at[6] = up_the_river.surplus(view)
    x.at[7] = up_the_river.demand(view)
    x.at[8] = up_the_river.eager_followers(view)
    x.at[9] = up_the_river.followers_need(view)
    x.at[10] = up_the_river.duckers(view)
    x.at[11] = up_the_river.winners_need(view)
    x.at[12] = up_the_river.next_need(view)
    x.at[13] = up_the_river.last_need(view)
    x.at[14] = tricks.cards_held(view)
    x.at[15] = tricks.no_trumps(view)
    x.at[16] = tricks.trumps(view)
    x.at[17] = tricks.low_trumps(view)
    x.at[18] = tricks.middle_trumps(view)
    x.at[19] = tricks.top_trumps(view)
    x.at[20] = tricks.aces(view)
    x.at[21] = tricks.kings(view)
    x.at[22] = tricks.queens(view)
    x.at[23] = tricks.low_cards(view)
    x.at[24] = tricks.high_cards(view)
    x.at[25] = tricks.voids(view)
    x.at[26] = tricks.singletons(view)
    x.at[27] = tricks.leads(view)
    x.at[28] = tricks.followers(view)
    x.at[29] = tricks.can_follow(view)
    x.at[30] = tricks.to_beat(view)
    x.at[31] = tricks.trumps_out(view)
    x.at[32] = counts.position_of(view, view.seat) + 1
    x.at[33] = counts.as_card(usual).rank
    return 0


def _play_option(view, action, usual, x):
    x.at[34] = up_the_river.ruffers(view, action)
    x.at[35] = tricks.rank(view, action)
    x.at[36] = tricks.power(view, action)
    x.at[37] = tricks.is_trump(view, action)
    x.at[38] = tricks.wins(view, action)
    x.at[39] = tricks.out_above(view, action)
    x.at[40] = tricks.out_below(view, action)
    x.at[41] = tricks.length(view, action)
    x.at[42] = tricks.held_above(view, action)
    x.at[43] = tricks.out_above_best(view, action)
    x.at[44] = tricks.out_below_least(view, action)
    x.at[45] = tricks.shown_out(view, action)
    x.at[46] = action == usual
    x.at[47] = counts.as_card(action).suit == counts.as_card(usual).suit
    x.at[48] = counts.as_card(action).rank - counts.as_card(usual).rank
    return 0


def _play_doubts(view, usual):
    return up_the_river.doubts(view, usual)


_BID = """
eJyk91VwG8sX9o2GmTkOOI5JtmhmNDOaGY1kOczkMDMz7zAzMzqJY5BlwUAPj2TZYWbmHdzBHd7hz1+d/8Vbb9Wpc3H6ZlV39a97
ddWq1c9Tp1ixYlHF/j+j0v9iyf/F4v+L5f+v9dr/i83+t1b5/9pf9n+x9P/F/f+K5f6/5FHqf2eX+j/2vf7z50/D/83/z/v/K1r/
f+fDFGCe7R8jdBdHC7cst5PmCJdjJOkCwEGaLzfuj5QsrUwsafAzAfEWXlF+zxLWtfBB9XZOuthPGSr8YivIJegCIVNBlU2B7hKB
5ghl5b24R1yt1bJ99Y8IAf94pTjaXfrKI4ET/l0ZrrwZ9qccnlUodsmySxf4GXEad49pFPMGirdUxO8IE/j/hL+kqfIMawx68kBZ
62Daozy2FMD/ys/9B5B6ylTQRKwlJMbFQ1RgkreXfaHjKCjNbsMP4outF0g742HuoDssM1DWetKQDj1hIge3mpOz+nNXpBC3Qawk
n+I68inoPDmbCwjFBCC3sBwAxaALyBjoCbvcvhP9DW7wqPAheo91jD8WeJmD9vO8rnxDSuAjti5AS7DxSgd0tHkdNooo9NVkaWk0
1opYYn+ctwD85R+ANSdGS8fTpySO9JcCbcEHblXwXJAgl5PnwT7vHPCZe5VYrsEMpWVySTEdDOOC8g+oJPjiKyX0yflDHAnWQhDb
AWtrHM2F7OWS68TXQ+/s6wENyYu1dDjYF6tqbptwyBaPXrJ+bfzQtBftD+wghxhopq33wL9NN9qrQvfRD+bSjrkSiz3H2xNb6g6z
N2GH7EvgwvgcmxsPxh3n+rFt8apiH/EOzyEG4DHfE1tCKVqyOcfUSO3J7URprhJbEb3HFyNP8rel8sCDVDbB7BPkhVhfW8ZP5hdS
HdkRylJpksel3A7KCQPYoUQIXYI51cGiYh0rTMCj/bP5MvYSEK678faBtWouOHX4ILYLugs1E69jxeDaXF3xQHIQPnrIKW2Ry5qW
cZPBbPiXGMMsZYYoZSz7cpuDxqBvdorkyW2Ap3k7KtPg2YwrsyZ63X+LuAt1z9vKluJRyQyXCCxGWrMXD3PSu5zV4kPhYF4q9x7P
AjRbpUmSOFaeyjm4BuYOMMdewJPkkuKZpNvCUuNHoNhLsTdBZ/GGd3gg7H/JniVX673AQ6YJ2M3ORfN9Ub4qeIfgG2Ek2IZ0JqzQ
VCyS90/WJuxN/GXbR1AK6oic4mOlHob7UBg5Gl9T/gOJ0D5zHjuXbaAMkV5b0uz3fSeVG+IL9oZ0PzieD+T88bZE1ysfskrA3cT2
egvzU+/qYKzlDOhu/g4N8Bnw3lJxbaNyPUnW+lgvChlSRyRK3qpP83LsHTQldznyNTfAjmAwc0V1E9bJPg594Sfl4WJNg4XJBm+x
MvYJ1HPBabbn/MMssa22+/EK0irssvCEbWF7ajsr9cc27P0mVRBbBfxCW7Qxt1xahP4UqykPrSXEcmqSZBeT5GTfCf+ZJLf0AG7D
JMjp5vG+zVx3sI7Lkh5zCpHt7w/1MhUTBqHxxBp5TPIOoRn7J9kHwewvqLXiEO9xDxxX2RHy+4CPuyZ0ytsh6cG11D/BNLmtbYM5
4ivlb2upZbx3+JOpfe4l82JfEkMk7bNsyqyB9vF9tnVqskbslBzne0bmiiPtf4G/5aHCSS5dKiH39bf05UI+/qOvtClJsKO1lQoM
QQiWH8pamy33LJYAeNDcxnt6ge7Q3EAsvkKogbwNnGIegP3+s2CieC17lb8r3INLZUuaw76ncD9xpF/AqyUBYSNUjL0GxbEbgneg
+kF7Ukf0hMFj6co9tD03VgjG8MvT97GNg+XMmaaQrQNY4S0JdfL4E/uCWYm10ZNwFZvLUonLt6ZxM5sUWLqBbGwmetKwWagOb0KM
1ujctlxnZiyb1STBx2JW20YQiMcx3uTx7+VKYSet5dArRJKJE9ayeYIf+Zj4SehMOPDb5vZqNDEamo/sa1IhWJr96B/r+xnUyGp+
nC9pLY//hA9yn9jVRa+vi7ZzZMfWl06AJdIAvFpWNXEh9Q+xx7ZY70SlJLZEo9FnvpuG+eaxTB++EY3KcvY0y2S7iMSKD+qdIf9N
LmcroDvAzcVWoKs8mCju+QXSqcPECXRmqCY9Pn42kYhftsq2xjDPPWIXOJtrimn//iN4lO2hnJtIUfmBleavznHQmmBr6YbcgLwf
HCXoFEJst1cM93aSe8PEHqKs/TVa01YdZAjfXQ31Eugfaz72GT2jJsKDqPNidX9cylBoZPI4oa6SR/r4isJwaixhINqEZ7juZV4g
apF1ydFwPPacK6G8ThmpD8bLwuOQ7+hPrTe21mFT5gnR7vdQE/N9NkEyUS8Eml9JRZHPiWHhKa78hCzyErGBmhJ4gLfju2mIe7C+
0e6xjYn7iOZrc7BtjkPKJHDcXReLoJvNtSUD1VKa41lCfSe+kLnhxJTGuWOpv4kJ9GamMjEWRLQt7sl6WeIKkpf5GXup9Cckx3cl
KHx2b8IPEuXMYa6647Z81TvdIRFGRyDcJyU6MM8BkYKzou8msZ3vpH92b9NvEjz81qOhuIxQ9emF6jkhJXUTsYMcAbU21KU7Kune
GY4exDnH2fChFM14wUGTNtd6T2kynnPplVOP66NJG7zP1xndKm5xQPQJtbpEpX4g61J1oYh5AF2pSnt+onW0aRU8RErjOXEs8Erj
A6vY0RaEbG+YhTE+c6AxEYM/YRLAY2EO0ggQeKb/mrE1WkdywS3sVZs8zFtswDJ2mf5ib+S8YpyZPXLC2VsDu80h5N+muNHoPeD1
wH9DzX3f97RnjkKjk1Fj3cBP40prKlPCWgi5TInobTbHUgrk5w1iTibz/GrPU1+V4MZK/VmaXacMEwYjYkI/YSw7Fllo/shUjq0e
nLdzPfTFF2M9hZ4xqNAc0SADqJ5yH1nM6dBr8DApwNRFfhkW6Vc8qyJl1URiF3NNuZIHeatgtxRBi5VLQYwpiqGwk/ZPrJ1pji5k
3yBpQkWmEdvH8pL/wnbhWqJqYDgWYToeGg42mCbnoMJKf41gGfwNPAssRHZiZXPsaDf2p402g8P/gYvxUcFE9Ke5MnSHWZZ7OeDF
YHakYS/zxJxiXWBrb54H1cDuwb1yN4klBRtTPukzMyFmNSidtB70Sl5kKn+4jaEB1weEsZpce2gOelIYINQ1T0EXgn5ox+BUbEIO
bPkuSF4PmARucDMFp6W58B5bx8/C/IHntsmGddISGw/GSdWwzmwJbFFSebGb+BXUrV8HXe5V0LPo8v3/Je8S/k6qGVKkS3l/hEoo
IVfwnjDVwJ6Y7tlmBc9pjYh0kCGbvIPZF4RVKAvWgqL/KUEkewvLiDdw0DeD/yBQTUdGmqjtjbmSD03Quit90Wb2ZskBdASbE2rk
aCRck93cDa48maosMpbh70orzd3oUTJEXbVs9teR3gobfPsKviqTbJ2Vjyijdw7tsfUnTIkmrDzYmm9wjgMLpIC3MxciGqrlsc9N
HklG20Rngjqf7hR4YZkuw1KnjCqF40XRXFIzohdDZKQeVJrkLeXxZCEhUsc1HWwXRrHFwGb8vnrV3t53Vb7pR1NK6FOdNF/HtFme
JWf7ShSe4j3+EUomXD4cVzB05yGqge0NUUo8FHnjfFekhe6DCZwPbqb1JhOtOXJFvqs7UV/mihWuWVXxtTzsYOfCB+w/zHKtvel7
qE7ht5xEagR2npwlKpFJrklgKJMipoAIM0/7SKyw2ZURYJq7g94pZZa4D9ojPJEvxo8o7O+L4Rer1eP/1g2FQxN95Fd8NfVCDEYm
uoL8G+8qaSbfmvtPo8lzKKXogte9RP+WMkd6DF0Rmsltk/oUDvaF2S7Kw5iIbirMSCpLXrHLJCaxkXGuPtzmJqPlB+wKzqHfJH9h
3ZWAeNMd0a+m9JOj4RgRlyomUYVazD9BIO861FF3Fta1jCBKEx3Jz94y3AXkH1Q2LrI2x683GXBgEDQJy43PMQa5eFwHFmDHDnCh
uJEIhGWwfwy/zG9AyeRsoRvD5TjgA0wDRWZmKM0DhwNj8K5kJ+wPMstSiEch/bnRTCumFT9WmkvN4rxSsv2u+ZphMNJK1MTl+GWu
tiEoem1+tqZeXVkfOs7PVQ/CFcgu5DIuHz1ACMR34QJq1fbip3x7qGRug7yYOKDcs9fn/5Wbg1MUzRkpo5Jk/Zc9r+hy1bAfCMoV
sbG9HFlW8mNLbAp+TQ7jL/W9ZJTxjKOJPF3+RhzUFzsGC821QqaAcgmVndOUy2xH1iVvEwvYLaZrzHCwVniK6/hr9LgBYuYerGEv
AR4C24693onCNLk7UwN6bK3MFyRfsM8ADYkFpt/pA/FoSBL7ck/Z95ZeSYPZE56L2B6olaWfZ0qey5dpv8BkBb57//NcE4JiB98T
kwMZzBTzT8fb8sPREvFjkwqxsfBrUJFLB6x1fcNSXBtoM+by3jkw0b891smqWOsM1tS/0e/oRqCiONUEvEY4Nusuk4cVsjKEGseY
JmM3rDXY6cxj9o5hfvI/THnbCLSMjyvSPC/gCsBsq2a7isR7riU/4U0g12bi06AZlhqMatO9By1fTUb4APoSWsMs9WMJdZk/hgmG
itgrZAv3x9cKWg2nA7ttNToXGsBUaVwPHPDloauAy1rCHM+8QZYGOvlsntW2urYS8AF/dQZF5ghLMqKgGvgm5Kdvu4e3XYOjQQ30
J9YePRFcxSzmpsW9wq6ADRAKjw/WQLZ4X7IV/HFoGWS3Ndfk9e7EFYk2j7GmYuWsXcy9TBfwEHSNt2G9iNnYvuAS4GMLTPfsHaTj
UGt0IPPINLMpB3qx2xABPmk6COsZ08ly8kgoDVmD/msqgwxK6kGMhd6xDfHGJMCGMLhMsjXMk4g02QA70ar+Cp5R5iriEHYr+tNm
tbaFT3nnO95JLdGe6ALUfugocsOqEOutEEvhnalK9vNsJbUK47F8JlLlUuZetq159pwrlhXiCrAGy0GzrcfhYdl96A1ydayp/Zdt
Ql5P27HYJDKIpPLvkEGOZYTArlQnZH2H+pLH5GXWetYrwQHMUcvyol5B2+fhf6yzsDvIWzpW9aE0vg5572uHDPXmEQdtYW6FKehI
JmP4Y+oRQ7RtKnlLOWBbYI3iGH5k8mfhLlMXf4lPTMrGUuzfnKX1SRiEtoPLsSaLnTWTY21HGSKxp+Mx+Y3bqR60dETvkT20Fsgy
82nQQmpofCRWC+TBTey1dq3FXhKaq43eDP2CNIB2BTYZlnE3yC7oUjYvtrSjEVmDS9NwrL/tM9lVf4uUMT4DneUWWWZR8A7NKiQW
G++hXcguKQv1geh+JBUaC2LMbfnu1AmsAf8IyqACZEmmkj4Li4afkvv0APpf1g/+pFwlUEks8LbyAaIq3NWWT1VwF+gpNtZW2QyE
d5YEYabjKbacP4FcIH2UzQvrtYldkJn6pE9EuvhOCZWV/lmPhd0ZGNOJ/IXssD2nXO5H+iXjFVQ39RCKWbqKMF3N3oOfD9cnX1Dp
xgH6Ehy3/ke2ClWBovwd5feymjRWfOa9ykWT9dBlyEpHd3fdkC9wDqMaHBaA9bY4n95vLwlCSEdijeO4OVcfiL2xtCWTQzvg2bn5
copyxPBOauafAaqQVfCxCESPcEeFLvBD8TP+HcALDZfy6Pn2RGCwnceL0R6TNXQCS7V+IUaGFHRik+LKQWVm8k6xI3sF7CK34gFb
f3qju32opKDhDm4A+Io8E9PpVfZMMB99hwYcywyFodYEZ61J1gsfx8YZCDleXZaUKga4egJBtba/QuPpU+7hoYAQxMfzXfj+tkRx
eVH+mpBmMyARx7G4luEvhA2ykCvCpL130iI5U62XUE7+yI8XHlLFiSp4Lfqbe2aoj1DF/pW/xTdCnMIcuqR9pkDbahmj6QLD9vAI
cgg8gYzK344fMX2XG2rnGk9SLoC9wmBHOWKwfRBdKnVeqLzQ3v4AvAS34AFgCp1gTxYwuGT6RHp2Ynp4FrUN6UkuzA/gY4wX5Pna
I99L5Q+4KUxx3LTXFNb5v8P5+Wmmu3IZKi5cmvc4atk/4iVQNqGGvlQarY1Dg3BdeYdSlTwQ3QNvZHMn/zThdHP9ndwJk5GKbIf4
9tDK8INtXeUTxPJQzyBPLsab2r+hP7yvlF7SObUdcg+2SomKiWzprYknoPOhscnLHOu0U3KaLQn+at0AGYz/6c2SKogfsIn6XJ9u
f2D7ja3ArgSLy60lWJ1hvIisFIYoCcTuXAveAumNPMyLInPV4dIrmLWO8mTafh76oBQYO/Id4L1qlPEuWiPuCNIPM/NRQl+hrAK8
G2yHwHk5D3vjjbV1sebCNv8IPEMpJ3a1zrM+DWZYUwMSqGzqGXyb1UQcapkBzwjMsO5HGvNNQWe2rej034Wm8C3EfvBjdjpUKWsU
khGoYvOIN0BbQ27y2/jjB0Zxu/Kmwm+bNmBDvAxBJi/31bAa/swng/5xsVxy3nHDFb4tGGcqyQ7d+dq31Lbep8Atg9MDvw/PjPud
9CrubeBucEbuxdyL7H+B80ZTcgkpyT/IorANxI9NeoE1lg/sAH6XMG2Pgzvs8we2Y4uBaDUwTz3l/Y6d8839zD8CB7kSIDF6mtAz
d3TCbt94+aZgYp8xo+TSJje4Ym0uzOerAS/zJ7iLsYKR2B1xlodn4xJb7CEDIeiu5aEvTqgnjDcWlxccHJjxkWFkXRaFqsGLyi7L
CGCz1JFP8XeZ+2B5YCifJ2agg2XAsNwcaKNxK5eFDkD+rVtbsYIlFpcsZBryfoLr8ikFEsd7PWoL+F+w2nRb6c339R6WHuW5hB3y
G/iYXBzM58qgg60W8BEfj/aHc/S3fKLRI/c5VMk8Q/DIpVWHuC45VjchGcIC6LgmM5+SWigTgh2E9krNpHiFEf5mO+BbEIzbQrxC
r6K/QxXlg4YodV9u7eRocZp8WsUkEk4LPbe5heK2NfoObzGoqzqdqSn+rZRh+ik15KVseSLO5mStZF20rX1sOFO7ksFqWzyTfLuk
cfIrtYoyDE0KD8WmgvY2LBS0zEO3qH8zG6W5KiksVhCFYNMIGB3PHqQ+IgPIV+F5+tO8VXphvQyuj7xe7qadV9KxuPwKdhcbh+4K
f7ENIJZrPk6RG2gNFFztqx5ma1GtsTLcfsdn62XKlF81tMVfPFQ7ZpzwR94jb9ZqaqT9eP46ojuD2epFSNxNttSXAKOyQ/Oqu9Uu
GsfOcVTGu7OL6Qcx0XSX/HmhTkz5UCVTF+G+sljO1KL0ufaEyFIyK9AP2R0ZTFSjrut/g2JKqt5If65+0JqyqfQk/L4PcVZlztDZ
+SdD+cwvfZEFgENqrvxZ+0uvQAyPDKDG+zfAZQpyyRhHSmiJ8F7eoW/Qe2vb9ZtchF6Er8v5x2kE3ZyP87+E9jPf9KbIWlBTuy1j
ukefTmRF5jl+ZQWsLQvuUgR9K7ROzJMTQ0jomWYMrQV/6IN42DjUNVio7mocKRtuyR7QV9twfpK2WB6rn9J/E+cjjenrxg9Q74KX
jp20O/xbHCT3Dv0JpWtiaApIc27DjchN1zgx6IIjceFhzHY9BV3LjNN2S7N1XW9MVi7YSTdCWGhRQRRd3vksfFnaIXlD+8Onta7h
ODDEeR0bgm1N+SEVS2kWaRn2M4v0edhY70pttzBSP6k7yeSCas4K2FN4bkFf+oyzX75fHCzGhovnS9rv8EJuv7M6biSquwV5XEq7
yKwwz47Sa+El4nWtAND6a30i2aVAdKbjt5DdBXtp3HUnfzQ/Qtga3p5fQR+cX/RhOJdjXcie7uvy6pQBkYJwTw7VX2J7k25qS/li
Re9/SC4vcLjSiJbYoYIQvc9VPDI7sBxkhctGEvQT+TX3cc6hGE/tct+QhZTRkWL5WVxN3Yttjq+kn2YLtRz9GJVbcNm1nkyx7ysQ
6BUpqRE+Zjx/MNw24tSrR4YmLXN+RN87QFH+VdyTI0R+W/62dg47Fx2l4wG71kLf6LheYE65S123ZxScoY1uPuKIux8cHF4Uaa+3
ixwwL3DGoQvp5+51Sg/3qMjo/MZ8La24vdieRL1D7k71tDaLflFwO6U6PZjYUXCBnu/uXGAynPe0C2dFsvQ5kX5QjrOj7TxtSJ2g
LHL3iszL/8a1V03EGA+mv074rszRNPp9QSs3Qx8l1hb46Gz37oJyJmAoFz4VOalPj1xHyrieQc/oEakrlRx398iW/PF8UH5H4l5S
H24ppjxWE5zvCza7X9NryS0FuTRwvyl4YVkBvQvdjyj62shk7JBriWWM05P6UDnt7hTJyX/NZ4oLHM19tH4GLnIlaqci/o27orMH
tb0gTB93U4UvzZVtr0IvI6bQgUgb+wHXDNO/zsupW5Rn7uaRI/nv+H5CLzqH6aL/ZxssdVbTnK8KkNQBzv3U1oJ0+oJ7XWFLqDya
HfoQ2RA6EWlI9HA9Smjg+p46XfnsTo1czb/GTwLX6Xv8YF1D34mkOtV5p2Beag/nIsfqgjZ0jvta4VBkJzok9CVSJfwgspbY5WqS
WMJVvxlQnrpdkV/5x/mN/Cf6NxilR2Mfi/rceOe1goLUXc4oenrBG0eWO+7INFtvtGXoY6RRuG7BFwK4akb9drZq1lC9W3R/xchL
vjPb3XlemKJnY1PFbGWu80bBndR8Z2t6ZkHvojoZcGQv+hpNCn2KfA11LnhDPnQ186S4ZjcbWMRTkeqReiDoveRcK87X1+MRoZ6y
13mi4HXqU+eYIv4ydd697kgltDVWu4g3h3cXPKKSUhDfWFeIXqD3hfaxT/JXOlfpPL2enIz2UjsynZXHwmStGLoDnWQ/xlbFerkK
+O2UKgrhdvp65y7T+Cyzuws9xsE44vWr1iNxS/Nn0K/VHvRIdGmyVdwYxJXBWpxKBK5DacQRf290tfMnM5cqLSaHnqnfHCWDDXNP
uHjHKLobsUK9aB7paRN+QDnl3o4ncCeQ52vnr6rkatvEeTyS3AQ/mXnK2pi+kH3SfhpU1EbJH8ipuXU9zZyr7P0dDzFZ2A03Ycfp
vYi9/HZin6kDSLAsDF4UMeUHv4GvaWmMvPVWr7OLmJpZClvC3JZPiNPxJUHVn+xojzYlSXNTQwtzPb6eXA8Z7pdQMfkiUx1quiOX
ryKUzZsGWhnqQVUNVB6PVI1/ZmnhwcF4/gu8JpPLdeM5lrdYsf8/x2RwJx46fBH+F7osEiaBsQTW2oZ5Xwd6Jj1IuHw4Kvdflo0r
yx2zEFxNm4mbHPyIjEOGAwtkTD8ntwS5YqrcEdl66At6Afsq90C6sQF2B3qRqeabCtvQf/a2sQxmf3tOSlHoSLAbR4VPwSH4EGiF
NNta/mC2vknOVxtoM9CuB7tj5ciGahhbBjbzD7Gh4LyvBEoSJdl/kRR2WS6phuwDRJIcKez1TSZmWDilOhJizPk71Rx9u74bI9lK
6Cpqs76Z9IAqsoRC8vNkrz2LGunLw1qKl7jD+kXSIf0gDytVGIlq4muit4V3sjciNfUS4U7hQcQG4ZFhsqNzOJ7+IaAqarug/Ean
UuMcmchFtLvSVP6l55IPpFl0Z+0dSKet8mMdRVfUwgr/1qvmQ0gmPxs1+cZDOncLvrYn26RyxcQ2BqNlPPiX6RksI95FniM1vTNA
NmYAo2EzcgT6Dtfii2FnAA5SkCPBYtItzwIwu0g9PxRjmDbiMuRQ7lwlUXlFJ4tbqVpEHzGWx7KbE1cjJfwHYt+IXu9K0J/ZZspB
D5If+BWRp+pkYOS/U5PkoWhvPQ3JxsLYIaQ9aYeLSWOEFHmiwUfC8ndFoc7yH0xGvK6WA7cj+hvN6tH45uBRaKQ4CZzGHtXeCQZz
t2zpeCd2tycvsRDaxQ6OI4GTJ5mTRFOxG/scS2Knx2TBcdLTLBu6EjLwW+L6AiZwP++1hzLWhFyB6Yx732RTKbYyHAO1N7f1p1q/
xliYbjUOQGMy78fFMyc93eFNcSSDGD4b9tQeYO5jtrODbQr3CK2uFBA5QOb+AlX9Jz3Dsu8CB7bIGlEPGb8zU5HZ8nDb5bxu7Ka4
a/6G0hTuog/ntwkv0E3Gi6iLKCu8IiJqFewfoSpYyv0CGNfJt0nuSbbA2oRy0S3RaUiSlkdUE7OFQ/6q/kqqSXnMfZD3SRRxAIwg
OzuGCvPIpvp36zaRRZdhj8QU/rnPoAzENxLp4W72aGS4tZHeliwO+onRTTdkHVAp9aoQq/aVYhyUWJp2O59zHAXpt4z3hRPE3qIa
PcRZ2STFiW0hyfyV5GLMY8vTZxE1ilTxR3M/2y11jbpHfKcQRS73jjjNqbs2cveIxTqXW0mwUF0dTrl1IIU9pFB4L2pa/gCqL8Gj
TUMZ9vHgmJKMHTQ/U7YpncXR6n6+ptMnV3It45sahsvP/SU0ocgJ+CsXo740qqvsFIZIydZKXIKt2/4M0IpwiiewpaarQbLRQ+g/
sRqis7PIc6wMMMEfNCTd5qoziwL3osrnrWT7W1+y7dn0PC7QO+tH4mwo1VobbowUBtIsmaZ+vurQBM92pGSSgblonmgi+N/+m8Zh
xnZsqjwgdwqbx0TYYfxiXxk/4DrzF1iH2MdfEzSFkoLFE5d4+wTIzG74I74Q3sL1Ya8q2SgDqsF1iK1oY3a/fE6+xGTJLaGSTI4/
Le+WvIV75B8sudiXzAB5BrDBT9ge/Fi4GLVbisMEkRXa61OIkomlMM7RgHAJ6+Xt+ipuknqZjDA5Rd1qtHxWXg5GqxUsPqaXrkuT
MEjcBu7CFemaSmFOupSgTtKPOUzQADzs7GwfwoWlU7rC5ytz6JFspt+GslJrdaUYq3bHyvIpoQ7KQnyg9F18aEfo1konboJyXr2u
F3dwcCeipm9drts3CaoNRsAWW9XdlJe3+bBEdkHGanQg4oNqiHloKfEdtgp5y04RVvM2aAHzFLoP7/SPYmeyGOS2fkymEnT+o1Rg
/WmbiVXwnwE+JV5FskjY6rNA08BjT32lpD3OrIt7+M7iXT8QmgeOBYGwxrsUjIFWoX19ddhvPl0pZZH978hP0Cx5j5ailNEvW15x
YehD3kzQQm1or2n0SSPBN/mSMId9BfKCYfFBUddayq2zz7CtDcrMJsWNvBcperFtp8Lq7eRNugOUlyG2K75UkpTpSCwzVd0Q+CQX
cIfZL9IQ9i3/HLsD3QgUE1qCI+il4HfsVFF3eyLU4OLAKdAUH2b9wO6AY4QbYDlWCa0M5vgXI98PS4EEHLEONQ7P9ICFwtPkCbZw
cJovm0xPWK4cD/SFGtP788rrL3XNMFEZnVTJf933lXmA3EfP5h6we5h27A5/PUua+EH8KVxBTNyk2E/G+ehUfhpNyDX05cIftH1K
HN5Y/yxPIHjJjOVYuqPvGS9eiKdY2js6ydXAe76G/5aKagdkmmrEo4c2xE4nrwYquobLxUOIcBL/4q6AnVfXgrH4PLE7lW39ZD8M
/cI64gLRmbapPeW0vPPydm1o6KGWRk8I3gX30QW2KohDGCDUZ1vgpwAI0LYouANMCYvBG98QeFxwLFTIRAm3zcf2tYamWrqDZegU
23CsNMaaE9gzoIPJi5VEtkLTtW7ymCSYeAM7wQb+IfQm+bGcjkTZj6Y3FlEsAgpsI7H+DB+YFNeBP3EoA5zfU8o0O7CW32uKok9i
fYkboZraWWGR01z0i346qGKlqPPyaBK1D0IcUk3SIf5qupysKE0CDvs8rRU3UEsQZ0IT2OUZGDqdXISXc44MbdV2iGvdi5yN1bfG
kWSUs4/c2LEqkcdUYa1jON8OfKE/ah62KWnLny9tD43W8tGZxlq4RK4Dr5nTaNquNPNY30ZfmZiyQiWuxoEE7ELeJaiQrYR9Bi5h
PBInkOAyC1trC1NQFiphmIw9NHXFxmObkEdScWYingCe5nUWGtgqoU0UP1OHMyKNmC9oBWEedk1Q8gZY3aZngZYgM+k2GLlzDvsI
DLC2EY7hh2yrrZfkmuAtvg0ofDSYTxaz03KL+BVCS/iFfzFmkvfhIdmceyCoo18zSstvzN34BKk221V5mddc5Ow/kfIoxvUXd1N/
hFJCodKYiKKug0dQMmiVVw1sphqK0WREeoEOl5oT56Fl0j/ccvi1QoqoVl7+zg0g/0YT7Ky5AfostroYzV1HNlk2odHopX3nbHdt
bTyzgs0yX2aO5jdn1hGrQ3tzvpvc6CaocbAQqQgZxHXYxfX/CBuR83VWY/rBG2Al/xmqD63HPllq1zttKpl5KbeE/41PCKwURyXF
iGNgEHtq5x50GXIMTOTlqJ7K3wEtdolQAtvJlcN+gkpSjLA/QUGaEB04JrmbrQ2Y6Z0JFYiPvFfB15jZ4kccz2oTwNEzhi2Cpuaz
fjVJHGg2iz+xd/wfGJcHZ34OtPOuQdeTc/ksbohlgngpaw36VZAs3fgAWkKJIR5YmjG70H7e0coH7bAA5A0ibysj3MM7QLfEKcDD
oOozeoK+i52kzg2Mk9Ok3bZL1hr8UEc8VFPuz/diqie14ZfDhPQXugodKCbIT7V4/yXHH+WPUYhPBf/6MsRjRLqwJ++TqIANTA+x
obE3dJCpjt2HzEWnt11yGjKxvU3NhTLoVnNjMBWskgozFPtIYXp83cTOGa+tuUx9aIrxfe57thV7DU4OlIWvNGRMS/258KLA5IQ+
AQSJD/ZmvwYS4fnmx4zJePFA77zq1j8HKgTfw4+hR0nv8qKlb5jD98I6wPMSf2qZh3jiz2aWFqaxYfiAZbx/glmxskLlmJ5Nd4Ef
LECb2Bb7MPEB1J4dj56OO2BtAtXU1hAbsl6ilZBylEb8QvKCI32E/F3eb6+I9ge0pxnWSQ4GTYxJvsk3Ia7hhP+DcgE/x23GfmRU
Qv6g6fpHsoEpm6iPV6WHO8LoQbAO2qyMUHnyMq5IN7I+4nO1dUAM/q1GuC5kNfJ+UNWjKeC/jNmxJKwTHh1KpuZDFodq30+XcPL4
cNCMOKJeUGPJZ/Y70qMcifih/RZfM9X1Iewr0ktNFNaGNtC9+MFENr4dvUgMCMlkG+t56iXR3FnBNQwXZJlspEdpO0k7VUN+mp1K
7tIqyu0Csp7jeU/1p+sJp0KXaYF/bt9D3I9/4QiGnjqYuLFUhNzjPObKI1qpYbJa6I42kxzvgKUKcaWoClqqOJZ9rzc1vaSCjljh
eai7821wD8QVdRCr8kMfJDe0baIfyqWJb/I4sr3W0/5EA/IeB4W1V2aqS9G5Cif2I/8BD/ELjtp0MW6NOBnZwVxFJmV/tCdLzdQ+
XGRXE+SEPB31yLehW0VVW01aAVoTG+DiylfRbXvPDxbTcIJ9gd60f7PX5bbJ0ZaG3HjYk+xG94Lt4vzMV54Yf31hkKGdZM29Jv5r
k/l+YD06KcksAXDKcDcRgDbIl0NdrZzlCWoJfgHVfQo7LslmropsZJ77MvwG49VASh7q787e8m9gSyH7/O/ZMkljc+YwQ9hoBkcW
s1fhlr7aZoqZC232jjPtYluAV1AWdClvCfc0eSzX3dbL1zyZZu4Id/l+jZrCpzOnMoT3JJuaFGC+8M1RDyuZNrBvsxRhfBIIDkTb
SKWFRJsdPbd/IV/VagMbsfmmCsZ8EJSeCGZDQqPR8OQA7ZkpNIPe+uYLHFr28HJvB3DPFyMb2R7B/tgF5br/JDwOHQEFwTf4DJiO
f4ArwJfkiIxLm7Ijfpu9ZZ2WvvnyAnSWlxDeYGeMJ1l7oCIzR1HBa9M2HFJXJu+BZyFrIYVta2NAHyLU5POhjWo9eYhCo0+EJPIB
KzDZKoMNsqDCf8QZ60jmB1dV+Ed2y1djB5Kt9WroQ3izf2psWTAMswnnyB3MJr6c3kFK01ZjTSWX4wkjs3W1AehdqLI8zF4D+Ys3
ghy5kVJH6ZkwjWwbCqMR4wm/6H0DXmN1pc9En0C20EEfLa0v8uPHpV30Y28IbFJ59BL2THmAutF6YiUhVf4iHZWbm25SdUIPsZ71
Yjk3sxn0w7Ol0/apCR0FTL8jDNTjyJXyYee2uGfghdIRW0BMUbtiPuy0cAeclueIUcoD8w/qpn4L1zzV+TRO4QvwnVJz+zbzdlBF
zwC4/pSsplxxljAnC1nKBewagau/0e34HXE38Mr7hGnKN8vbIs960T7NWwkYAMoZ7SbpGf7EagfPtf18Hb0rtUn56lwB9RI2KOvx
QeQ95Z1tgf2G5ADP5C/gilINOkl11Tf6UTZo7WgiEOXwWRCDrhKGcHOx86ZCoR9yyVeCfQJ+gXXMS05GfxibISB7G3QUayFOr3yO
XYM9tpTCUuD+2jZiC3HKPhmMjKHwhmYUq5U03lqWOoJPINpJP20UsYtsKieE9sNDtNtiPXJxkbaIA0v8G3mzMgkdgm0PnUbeOh6T
d+VTCGGjCb89IHxFj6Weo3bQgjzOUZZe6KovHimQiJvhgyCWvk4eU9ZolL2GcjQUDLSF94eKodmURAwTHfBRPp7y0QOVt8jK5n76
DbUPbHXMpTh3B2ZOYTtiS+QVW8JhJkrrJXTIPlivFi4lw/tfkeeFw8gTxtP0DdhmUZLfeEzYYbyC9Mm7W6hnGQqeiRFxJ6viK5OP
4jPxIdJZZFDSBesfUWM/ENlJ1RKrIh8ZHW5vqZYVFbRAsf6zBxc3HZdcP2uo96oxnpF819kF3orMPzlK8rzAT6hvjhm5G18Kgvy7
maA5zTMvsQuo6EtnJzhWMxP8P5EHoA944W3HcGiyFIXc44uJQtBo6R+XLT4/mCt/Qu5iY/zr4qtAz+Aa/tvyRbZ1/FRuHnNTnuM8
5PsLLY+NFrZIh5G/Ai1xXf7OjpNfKAvhjkg5dLMq+Mxamm0cOUOqBwesBdaKjdP1eaC1r6O0BRqi9nIWsoeJG6R6uK+Ik/9A74m1
8hx2vZqo1iIT0MN4H6VRoKm6DtpI/JaD+FFcQ0pA40PzuOSc+dgSz154t7SFGY16kINyA3mdf1VuXnJlfBa4Di8x32PWZ9iNDdmF
9SSxf55F9GG/g0xATHoNDUos55u9Iwa6ffhT/F6mqW8E9Dt5WbBp7sqsA3nbTH7rKX/NBn8aLvBVqrwvaZRvgPkW88k4JDqc9CTQ
InphktXU1PQn675puMnJDDRN8PRh74PPzEwmKtvmf87gcZ98eXlxilP8gfyFOPjeLG5Nt4z1tTD2CsyK6YD02LvdvwyTkSz4gvaP
kJCUEMMH/EqWdGx/jLkpW2hca76gDkGJSEdtFwHhI8XP3k/gb2y95FNVyQZn22hLa/Af0Qxb4ajGLSJX4S3w4XYdP2f6G52foCFH
0AKsNVnC2hp9g0xO3pk4lxljH6nmaBbDUaEa+1o9qK9WbIk15T+2D/bLFgNeA1pgfQF1QXtx0fs2+zsEPkJBaBLay3iu4SfEaywW
35t9l7VIIJQxOfG8k5sthRUrKJXgEvomek2fzYzFDJ+39oZqWwCb7nmWfNLX2VzR8Ay6lVmFeQvV8TSGvx1MYh0GO1eHa5ZzN2Fd
1uzAUuP2gMr+a9wh9Al2BntzmyXcw/4Evx164JvEnhCyk7ZLbmi/pRNXKxDNtMamZnvAbexY9gnBiZay/ItvtC+Cvgu9/EObrlCi
5Gdyc2GQvzHxJBhreM8PksYouYnVlXfWHmh50AjIhjr2Osl/F/mhtliUXM9BcbGOWnRb+LJc1njZ8lC7oRp1Wgnx++zdgrfgXdwf
BVOT4zPk/JxM7Clzjv/uP2Q7Gb9XnkU3x97KBicuT3Airmu2luq6pEG25/oRbVmojWoTGmEdd/+HtwE91XRVynSJfYoU5jzuP75i
sBG8m5+txrs648WUw85a8htXf3cTrHQoIdZkbx1+oZvzK2l5Yk20P7SWFMBt5aQanXxD+CSrKCKcBg6vu0Z3YbCW40qwX5DXOgfI
w91TUycSdcLrvTAZFb6mh/JZzStdg9rhQ+mG/EYlW2ltyWBd8nGsmNRU2G8ZGFwjBbXHzgnkZGmYs7182l22WZhIDz/yviW74ici
56iOUWepvnT7vIhZpnrT05RGYgu6Pt0g/67+zV/Xf04rUN8SH+QSqTi3ThsHW7S/1L+gbXQcXVNi8MLITWpTwzyqC13Xr5muUOPo
PUolMZUuTjfMf6CX90s+oF1R65Nni/gH7DztP8im9VJnQweL+ANiGXt+5Ck1pvFyqh09JTDH+JaaQUeU3wJF33I0yn+qG31tfHu1
Z2oLMkf+417OjtA2QqhGqZMgP92YThAn2fnIGyqxSR+qNd2UmZv0m9pF/1C+CnVoj6N+/je9lPefvDnaL3UZuVT+7G7N9tIaQBat
mtoTkugY+pRQjPBEnlBCk3iqGT2LrZVQ0nGebqWWFnc7+jpq5P/Wiewy3r5aVe0JmSa/c79k3Nowa6L2ShkCnS7Kf7jQk9ge+U39
qj+JakG/YmZVdzq20g3VHeJLR67jR7he6Fd6vdzuWm2tP9lcfuHewTTTrGa7dk85Zj1HG2lFuEDMi/xHbcxYUpR/T9blOeEYTr9X
dkkvHYzjSjg5tCrucWYrrZH2nagtv3FvY0gtNSFJ45R46x+6E31RQMnUyENK3DiRaks/DJ7x73HIjjGKJJ0tqvFt4Tf6kiQ0vp1W
UTtAeKSb7hfMNbV3dlPtrrLJlOYcRj8W8sml+c+pSMwlsgy9Kjid6eNYQ32Rb0nLHI1pPPxEF5KfeJprX9VdxFnxsHsJ20wd5Ysp
er8z6V9nP/qzUIX6EupKJRkyCJ8DDQxgK1FLCEEqIedRNxzzQiVD95I7cw/U9+pyYq0w3R3keGVGoIN2UUGz67jm0x3kBKpuyEuu
9HclrI7kQFt+CVkVvy7GyG/IXo6yocf6N2N5Yar6W80i/Nwg9yCQpBzi+ml7lBn+aNcZeqXShrqgjbD392/HR1Bzo1bxfxEqjAtH
ZYxkqdP6QP2buSpIUM+qT+w72LspE8FKeVhwqVZJ9fnznSrtUodS/VQneoq5gP4iJVMX4R32M/kX+CIPJMaRZJF7+Gz5l+WUS+oH
vLs/JmUGqC9+C87X9qmt9j2h0+kLyjMyW+4EzWAKbJOpZvBwobH1aE5AKKWk2yfiBu2jchTayE6X96gvsU8+2DUU/OaZwGhtuvrL
VJbuTS9X15CvxAnpo4IfYYzyILFCAleTixLOy5/Rhjaf0lvOhXOYReIHpT72K6+isy54FljqWaCV0DDrRWqrY7P6gjgkTA6ezdoA
lab6IFd5L5/BThJ+yQocNgPZKpKIGogT+isPbXGBL45PbHt/yx2LtNbqmeRN5CPyj2IgsrjnYHhCA8sfYg0UBpeE72xvcEIuNE8x
7RYqgfO2eewd3iPHIc2DT8i/A5ezJctqbaZ6Ixa2m8g3ymmsrm+y4M1abDxlbwtV4u7xBq4F315MztGbDgfCwfvwIW9tLkrsVKSw
X6AZgVO530x31GilWVMzBtlbyQbrzviNAp27aftwPGRulPeOzeBILgE8Ys76+jDdrS9NVZIGBhK46ZmZ7AOmIfMgsyG0Xc2SGzR8
A/VHtos9s36Yb/Kk712D5pAzSc4uwUYFIWMu2yXv/a7dueVtV3PLJM/i3sa8NzCM2dfT98y30ryYlQHIWuGZZprO+UDjhBtsDX85
fj5b2zAo7mPcdm8H+CN7NeA03mrSHf0caGC8w47efSOrnPdaXqF3XSDD9KehFlzvGwdGcYl5h+VWnlJZkHWmuF7ak9vdUAjtbfIC
Xc1k5E2Etuxai18KlDE/CDb37w1uMm71NsktxR0x3bCFzLFMN3GPXBtpq85gx9lWo5Xl2soj/1SjF9kPf8QOeNp6PiGPMosT+wLj
bKNM9ZkNYD1S29MuluEV030iDdvBB+Xd2np7JX2x+BC7ZV8mzVF3e7GsOWiq6TVWhukY2wNb7KuD/cN9QeLRzGAN8MS22zbL9B8I
eWY7nuCjimqkun6DWBaargy1dyCPCRP09PjfeT2wswnx6F9sB+QmvpnpYIXEcnB1YrYnyKRhb4kAdFZcxX6kCfJ+UY221C9SaPiI
+sjempjBhfR58Mq8IF4szoK4weVEzF6RtWRUl3cjGPU+Zr+vMlbZcQ99Jl/iEl0XyEGSQR6tz3ccCb/TehIN8Ga+waHqeMm8X/an
Pt08SYhB2xIPuGaglzI+QDgUU/cDOnqBTiD+UqvKo1NGUZWls0I7/YRjQP5F/TMxDR0ZI4RQ8pb3OPnQRyd2Ek2okUhlh0oLVAGs
pl/A3rwJaF/nUXKW1l8u6y5JBUQnN1on6ez8dqGx5HtkRvLzkEK19dmpp8ExhvryHyjN/tG7UD2pSVJZZ0XbqtwrCO+c5DDra+Tu
bhfZWCYOzdKj6Rf5ashGnUZyTViYolNyxzp6+H5bOslmqII9Jve5vlGPSPOdZrTQ19hWzNWCnq6fkA+7FxKXpVzrv/pU+nH+y9AV
agda0tw2fI/WvEY6zd8IypTXGA34pxg2VCp0Q3zi3I71Y0Tkh9NNp+t1lAfuUXarnIDGhAj6SH7b8DqHA3uWNDk83jnOv5RusXuu
OVNum/SvLZi1NTwslA9iXJ+wOA6yGVxWWtLHKdbUQnyXrGLtQu3p8flTwpLjBDZ+34Sw6rzBFNIdjWOTXsud4h7HNvBdDLcKreC2
ukzYITYW7ebqRC/WbypLUp12Th5lHxqKpun8Mvnt6L74Ld+I8HPnSa6Mcx/0KvGrfKphgb8DcytsCDX0fXVJyOdAMrLQtYPO0Dup
bOpyXJFHEwNCvxxwfmp+Nj3CvjswJFzKdQOYnPXgKFNLWdirB/cGHob/6D9MbVI2mtvkrUSmuC7QnP63mp56H6uplCHTQrcd9fJX
5j+jSxCdmZnhhq4xYl9nBzRiaSHm52xgEnxMmNNv2E6kjDHcMH9At7pO0Ov1FC0ndTw+WClNtQ1VpWPzoyOtnQuIbcycMOIqKw5x
GrEfVpewN29GQAqkh+fpc/Fq7uY5I5DhaK7rEe3T52krU/tgj5RdVO3QU8f3sDOywDmFOFbEN3X9Fgc759kXWdNAgf8eMzDYN2zX
acLufpDxFvOhjVM+FPG6lp3qwa4qWxylQ9Xos+H+kbnO8cQ4dm74trOMPNL5jrho7cDBzN/83EDdcFn9NzHAvTWzBhGN7Ux5Sa/R
y+sFqS3wPUpLOirUiebCcyL3nJuJI+zUcNCZXXT/WLKZdRj7KNAYTGBehf7THOQQN+ObSvS3/Zfynp5X5D1DqWOxpcoK+qbekU4P
H4yYXLuIDHZGeJvzijDJWYWaYLkVhP3T+LXM99AzbRI53r3cv49YCjd0f6V76WV0OdWHjlV8RfwwekcYRCa5NhEVuXnhFc5Bwnwn
Rm0wt8hzeh9zJZjy4VvaInKi2xvIImLhaPdv2qlX1fenHrW1V7LpR/oCenP4XERxcUQ7bkF4vvMgWOVcR/1r3Bn1yHOEszNx4UJN
J+e5qzPbiF1QjLuus6n+R1uU+h3urxym3+pZ9Jrw+chdV4RI5taFJzkJsM25hrqV1Dx5d7ab7xS0hBntFrnQ3YcJEiY4wZ3g/K5V
0SenxiAdFIb+o0foheErkT8ugSjG7QkPc84Bu5y7qRjDGrMhS+N7Bqjwbu0DucS9kzlK3IUNbovzkpagT0gFCKbwdMXQbXpS+Gyk
fMoBYgubHe7mVMABZyaVEN/TevtgeXDH3zK8TKtGrXIXY68RRxCDm3B6NEIfnTrCZlHCdJ3QN3pQ+Hikdko20ZAF4bbOFyDT6aNS
YjBoxToCPPd3DU/U4qi17nbsXcJuM7ibO7dozfThqceK+KNFfAlnl3AkEp2SQ+QxBWGXM0rwOFkKqqVBDZqOBg/8A8K9NTu10b2D
fUj4iviOzsVaV31wagPUrJwp4ms6U8N6JDkll4CZC2HM2UUIOBWqzkEXvCJ+OzjqHxNurrWltrkfs8+IOmiSu5dzgjZEH5DaDU1W
rtB1Q3FOjThtqoL3ETo6fooB6F7BMXKslkTcx32UAT1D3LJVFyTDRXkhuoQaF3lqK8eB0ODciH4zvA210BnCJNNO8id6wrTHPhap
LByMaSVkkh2g13BX9FBSD66QKA5f8az0ddMlLItoo4zDpjOlNAl6KiyWU8AXvApvzHPb3FyZXLupo/UT29jcFFA2IzcFrWirFegD
pdg6xzVi2htaM/2QJb4tzEA0ZHaDEjnbTEMCK8FDxMSuBB6QJu46FM0cR9+DqYFVQsQ6V3wOX7bEW0ua2toWgXRhT/xmWy2oirIP
SkzyZlTGPjDV0WVoPFMzcxlbDVRV2wgrfH97q2Aupb50ELw1NZaSURKuiM/xu4igMl4JWg/Z21m26XOIpfwI3yYiLdASj5AOz2Xf
HGFr8E0o19uPv+LbjCdp9ZSy3PG8NpIBPW0YQ4zjsqiQ5tQCCE4MgleHatK7hOfMZgIOphHr6Qem/5oKMgzXj4zFV0uQ75d9sc7K
34J18jrLJ6y9fV5yA4g4poQcugE+Roqml2HJeRL0zuHwfoEfZMB5GJ2K3FMPYFhBX8dguXXyZOKSPkyuB04w2fIDQy/uL0cHoSbt
yB8TMnpyqSkMmv+3CwMpvm3oL765Y4CrDNEae65aiCMFK52blSzzbGKt3kV0iBIny8WThggt6cVyN/pSpE/4GTjlcAF7fg33dXaF
rxsGwA46lFKbPGb3a38Rbwpmu06pmcbSRBl9idhQThNWy68Dg6QedHn9huNbwfSwLL+lFgnNw1Pcx5OycxPx1sJk51J3CepvcoH2
0L6voHoKpte1rMa/qJ1lUSkjTpfMYK4809EgXNfxu6Bj6B8lzvFKLNBZd4ytPp9GpAvHnafc5RynHG3/n4rLxS+KOgHgh3onkJZ6
KKIIIQ/Z58zuzuy8FzASixM0AY8TT0Ut8lF36CVYigrHiRIWKsbHPioeCstzdnZmd+Y385tdWjWvuOMgSUo0TrCHemImXZ+7tKN/
4vtQx7GCnvj0BvgIzcGfBgfAHfCTz+f3SguVKYw3oNOBnhhtG6hkamRRmZaxC+/xzaUbpa3c/Ix0JpobVD6yJPecTR/Sc+wolqWg
Wqa2UG7xPfA/UTbS/qCfzuqZADdAITuosFJaxm08XOlk3GIltz3jDDPOnZSndCzq+Wt6eWCmI8zOywHtlva6vNc3KI+BXDquB6WH
gg1gHOxjcfXbruSMPHJEsbOU+Ijbk3GfaXQ1S+8391guYB7xQUekkMLPQXtt8XiZiIuZ9tXd57sZ+xc2q8CJtYYScfBgtzCIfSw1
2DZJJ7DDjrVnCXQH+pY9WahBf4Mc7+JN4e1WJDelnp9qrl7ydfzAgn1NqeglZAp6tz1TcAtOz7Qaiz1WqnT/U/hUbJ98khh+vqXI
IGIKPaRf8SUiFYZCLRj4LX6U+h98C1vu4JUsdrergW6C5+lM7aarSfSaamExkyf+iAbFVVQWOYfb5/sC+xct6sC3wvLEmKflBQ5i
hdQobHVEO0JKEutwfUIfgRvoBK3TtV7MNlfAXzEGcTNaKuZTHcQN9qIvB7tJV+t7fXmmbPMvtHa91DaXGoYptnnYWuU64+bCmdVw
Bj2mbnQ9J86ZXQj30/3CcfNzYhJV7jzEPuWfhz+iV+rfSotTXzMfUTfpl9AQ2QzTrPcddcq/6e1cCXNLa6Hi1ShXtLitdSYUqRjP
vdbp4kzqO9zIxvslPJ3+FFqleovXnAkM+lR7H8nBRZYZeLJyjBpmq5gBdYTcqlRzK8Tazt1aNYnyCJ8v7iWPki30S9KYgyaHtTRv
E9aUOu7bqpmxPHK/Nnw+hbgqFRLlzF16u/yZ87R/JntCGpCWqmuw37e9KOlSyNlMJpPLRcwKLX2TiycQu5JHuxvlEnMpwYD3vTud
I20FSCN5kIpte4hmShZqtlzjOyU/5SlwPFSilFG0mPgIXeNdbHrMl/h/bfsKqzPl2LKFLLHPcVtaJ1JYAxLB0854osF+0/uBNwwv
k3PFHKFCPuRM1D4Ey/g/GYtMb3rtzfUdc3nC0I+Wu8ttj1NOtUW2li5K6/zG6EUi3AfQE10Rtme7jnUfT7ju6eDLjLp7HlLlrRSr
hS+PliZ93iGAsPaN6IrzN3yz+G6TAUk23O+Yip7znBH60LBzj8QKORZ72ogYd/mNtn4pgqh0ZKLPi53dknBJ2uP1dqeo/ZhB/Kml
SNkDHojD8QP8Yp4Q7vKfeP+C3EFXyhjwtuSiQvM50Oc80sk6S3CWV7o22z63RjuyxQ1GVLlHX1b6UxI1VNHBpL/lfyzpl/8mIL63
O2/jLn+48kdprb3Y86r/Hep3bTl43WRSjFgTnd8Y75EvScvjsqVnuAxNTc2Cr8gntVg/qxJYlfqh+LL8vbyStPq7fLxfx25Kpd21
dLEsNw+3OoRI+0UyX3qB+Vja6h1y3+HCoBO5A6P9uRD3v6b1Osu0JPkImA1D5JC0vtOq9BJBP2+7RU+oF31H28XuXY7nqStyPvuy
f7982OHnftQm7FsmOfuivsWnaSQZDhsVWf1lUCSvd0XZrynpVK98D/fQCLwhp/D/MRXbUimP0seGKwvVMzjD5cGpuKrP936tW6Uf
tAMkAjeAV7SlPS6KMS9yhpRr9ITiJvNpFdaBC/xh82fvNZCRYIwVlHc02bmf5WAS7gpY+FWBMM+o9oQwwTdBNFz7wavUBruLnA5s
7GlwinyXitXj1G3CE0O8dIjoAtO5ZWA1PEVEsGfhMicIXHY/DnyfKGvvEbPgn8Fm+ExoKbUbM1FxYCf7pTJMRlEL9Q61ymszXvaf
djaoadwq8F94jbhCV0JAzA2+sOTZ4GG0XhsgwmFIaYV/CBVQZzFIvQ7K2ErlDBlDIZM1Wi/kmmOUt/EKlePeBRZ9Djn+M6GI9OAO
c1Zwgb1XO+mcAYuVr2B1aD1lxeLoMVDAFipvkIWUS9dUhxBvTgDr8FlqEncapOpLySgmBK8Sa4KzrFuCRfYHmoo/1HYqCXpN6A2q
37GOXqBS7HfyGvISlaAH1E0exbQDIHgTMHC1gNEPkBP036FI7AzmIFXBq/ZYmIOPaiNKpl4XOkSlO07Q09TFbLtcRF6gfoBAjRSS
DQg4htMglgsBVP8/6I0ZLA==
"""


_PLAY = """
eJyE93V0FFn7BYwSnOCeICEh1klaqqqrqqu7qzudBIIzOIHBHQYZ3N1hcPckRFvLvao7grvr4O4MDDDY3Pzufe9a73rXt9Z3/tnr
qXP2qV3nnHqes9tWqlQJrPT/ay3/g93/g2H/wbr/FX/+999//y/+uwKrVeCXCgz/T3+V/2D9/4p/VvTXqsB//wcr/8+8/9dq/Aer
/c98/29Y8z9Y53+eV/2f+av8T2z8r+8L+8/4/9NV77/G///jyv81Pux/sM5/Ydh/6anxn++t/V/4/6Tj//BjRf//8WvSLuag94Ip
JfFc4BFP0t8NQ0mYCrJG5HJAgCRmOXm6sH/yYl89appH4X3eRL6I62D5weDu59BG1kU1wZZat/irMPH6yZ6g9yt5TqxPNTF42XW+
gQSCXI6eDXQ0Pdr9XdeUx4SPRc3Z9Z7lwifOL102X/IbiD5RfY2REivESpV8l+k6UBczjTyAb8Svz99Kx8O/gzf9a6ErB/9kV6HD
DC6kFuc2XgG6cgFrK24K0htpJmwSl4LdyWy+qlERF4oHsPpEJ+yHO86/MOY9sMd8mFmFPUEaeczCFO9MpgVnw2RmDNZe/zopz5su
XGAaMBxUSowK3LY1OnySecxWt75DurqvgR9Yv/AHewgVUt5hB8WWyAV9gji+qC03FgmzrOBj6cKC556H3qvGxRuae6cYWORhYhCk
LSexRKIjPBZqX9iGjQAIw09ZscRw/UDUTCRPEh6jf8BVrWZsIyFI81POw7HeJ3Aedg+TsSWBXP8VZoH5ExYvPIIRhMXaejcikzAb
fkU4mHKE7ci3oTnkqzJZLrFg4h1xHBoyNoA1/x/KGolKaJz4NakYdYBHjZcAHBkNZ5B9hZHUB2oT1ZUNAwcBJPWRyeHem+3QDsM2
+kbRF+oPOso6u6gBf0g/ntiANvC2ZiezmPEAdMd9U1xHt0BXWE7yb7GN5n8ou/ivpQYxlpH9G4zDzI+ABKaKLwYbjMneyqACTbbe
BAe5uwhXLOOFDrjPchvbxbUTJKnEu934Ru+3qozPGhk4ymwR0wpXknWsAVtNidLdgX32AvFfWz2sClWJ3entiSYbLrNb+WbITszo
lUU6MY0ZxQxneHIUa67QPhZdR+UGTGIEds1sE1cDjcEpprf+4z4deMHci0iDErgphR1StjKPgUTvTct5ZohwxhvBzYNXy3+QV5Jy
6k5P8kFdgKXiLJptbbGdsiTIsHk0d4e9pwua2zEfk4uJLog79x3chNliworWMTvNE7kQ+8AQz4C25Vhi203AZvisYTObybWR9Ggr
6jWJKo2SK4nVBIa/Zmig9DX9Zr0D9/GWekPGQdkeajCmgJnwcHAmUwvuCr5A51uW2uaKs7BBluoFr9TOtKSYZEfsOuk0hkuljjDx
EwEVPKZqK62Br4FM/jq3ml7NjzZdYIahh7maZkQ4Y+npjqF++D1kBnmHHW48aamDkoEJcYvcb/jZB4fo16NMXnzSay7c15q9iFU2
jzK2YpyWPRajUBvqUtDIkgL2ZSBhEXNXb2E7M8eKl3KVxGHcZT4tcIEf3OohfYc6Qs3c+tHQCS5lqwmzvHPA9+JoKI26adsFhNEb
xbaBHfxdfSplRNd4ExJG05HEUl064Elqjzxj8plDQm/6VzFCAL3VzAuhJvwOVgcb+H5JNQSCPUW84BFhYLHouwZ4DSeTu+jbGhKM
DdyRRJOk/MDslJqBr550/d/kGH48EZWSyazzzkVi+OpKBwXG6wnL3EN4N1utbRNoeeE6PpMfJdU3H2APe9+wdRzNfedoEvxouMON
wOLIqtzcHaNMukOND9Q2bKJPCrFyJ2sSu4tqytxho5K7A93cV7ks1ih1gGcyWd4u3DNrv+LzzAjgmqELLVSspZWpH6+ZvPrqRSOb
3PE2ZHcKjdD+zDPim28Z2yBhOYAe7lKRKXLEM2AXYpv3X3YnImy7R+8HfgIdA5PNL4snEvsMx4HOcbUKliQMj/nm3cY+AT4R43xD
jduY1/mxpl27mvnvEM+4Zqa5pLVAYxcax2aXE5rRBp7SrTEO9PQsmqtvAXQs7h19PG62IRf6Th7NNx+6nIjAr+lphCn/4MG1hg9F
LZjmKXWZ3CKc+cBYPYh3sbFP3DbglwRf8a7kSf6a4Ev/z+SpupnAKPQGsZJK1l+AHiF66iBjoyKznxrLa8r+LvonzOHdQdYuTm4o
5nTRmXK+QKf9UwMQONs/H1nI3Ey5SXwyf8aGExHscugxnI92IS6wJPOpldP0186D7tVt67Lh+klskbwrr5ZuOPGaOAJle0/4L0LL
ia/IeLYYsLIn0Ca2jtQVbph5PXoYneP/zm7mVxZnmiblXY8bkfgPf8yQxq1WcwsagH9Rr6hF5sjAR98AOJ1RLeu5e6bpfE0s0/6c
nCVMgh9ZTljme8awecJhfxuou3ep/oROEWqaCbZesGtRFeQd243NhUx0mC8J6cSuwjoL1Y1/CiZrDL6LaCPWR+tg/2Bh3rHsCPF2
sQSBXmfKKMNa8Ym5BouH8vO2WGbwSUJraCJdn7gDLOGmWSPErkBD6aZtIv43+VLYjtqwVdYm3lLmraQkkeZr7ijTKOC5ZERWcX+G
RM/fmJ0fIX4GNlTUxTBdMZ9suyiawePSBPwmHsmcEzahHaygze/RmJD8Xi9DwcR0cy1Tb/kTSvKmkiVen62Ui5KPQ/V9Q+kUd2f+
p62KVBVcIkc4Vjj+ZX4VSMt66xrbaI9Ct1ZM+sro87anEECvU3hLhLCuJMb3zP4r71CaA13zJzL2wBC+jl0ntgKbKscca5wP2J/8
astAq2zb6G7n66r4DbvQHXEbLDbdSqW11cO/L6nq3ojX59conXVS4R2GocZyb23rhZum7spGpz51JLeQT0XPWhfat/mT/MuUCUYG
vd+8NtY3d4tSaDPwv5U+1fV07OC2Kn2Tvrg/snPpD+w/tmRhrXGe0i5VTE3n3dw/ltXWznaeaO6+oexKaWdpqeuHhRXsV9rj27gn
peGmGs5CvlQZnvzcVEXYzNxhethrC92BQwqTWs21nM9iZ2Ctrb/buxRO0aWpOYYPlt2G7+jRwkuKH7dylrIP+hnOgfx95WPSKjBa
eEbv4KriVYQTBrdSxRXlai8MJwVsBfbK/mjHupTD6hj9SCwZmIYsK/6sXMMfs/3LzuiB1G7cP8oco940RVhENxEa4ov4G0ChEusy
urYKcCAHu4CZ8Xh9tbjK2lT9SqwR1AK5VhSlsnghe7SsZmR+qsKY1XXAXmCGOIr+Q0jHl/BVQVpxuVJdhcJG30esEbYO95sa6cO0
NoZcbCWYiFwq6K7Wcmxim5RXzduWuoBprfYGb5oaSAvoTQKHf+MiQEnp5kJcu4VT3nbWKhYvXhOabfyhpupPYfHgQ/jP/OHqGkcW
m1le6DuamsDEqxdNS41HpB5MpPAUX8D9BknKQFema6Swxzva2hKdix8x24EorU7KNywTCiB986aotxwG9rfyatTJVIU2qpUNTQ11
5GPMGL6dYyGXZypXBriGuRKEHM8kKw2X2+OREPRV9SafwdLNg5D+BYvUb45CZlH5XmpHalW6i3o1ebqhknye2cHNdtzmrqacUrJc
v7vChQXuJdbG5tr2KKQin6hzk73YKvNYZHfhYrWJsx2zsjyfWp86kO6jRuuDKdXlvRU3rymOvvzVHaeUX13TXc/4Gd5l1uXgKNts
pCb8VT2RvAaTzH2R4UUL1GjnZ/qPcoyak3qSHqM6DMOTG8m/MNPZ8Y7d/A7vOaWXa54rj9e8a6x1wRq2XMQMf1LXJY/CIuAsJLZ4
oprkXEKvKp9Bzk2tw0xQaxkUXUv5L7oeu9TxgA8GriqZrmmuPvz5Cv5BwGO9hYyE/1JjkzEsA26HNHAPUSFnLXpteRVyU2pz5nd1
vr4oLkzuTCewBxw1hX+I6wpeof9f7o53sXUX0NlaFx0K31H5pObYQtiO1PH0V21OP7WqPJHYn9qDmaGm6G+16YEq6kTWbJkoDieK
JDeX4ehirA/F0M2wa1QbbhKXiu0TakUNZpPNRg5UD7AKHWkcjN5m7miadREZgZbBJUoblkIZbjFZIJSwq/BFxlTwDOnEssjnbBS3
DN7BHXeHMy8AA+dU+nO99Mfi3Jb6dHW1ifU4lQ6nQavlROYQcoxeROLsG7qb/ZhhN3CY6mhZRHypqDV+fRsG9zakXMa/2GLJzHU2
93Efs3yhGGmX5ShNgPVNFjGFyDIvDlzxjSBX+NpY9xu3JUnUWniCrwmtY97nVydne+b6vqZ0ZYYLBNMK+hDwI0eYX/j9cCZZ2eQo
wriS7KlGT8LzZtX9V403kAw94Y6gpsTPaeUkj/t/FKz0XgjwRVPiMWIQ9YOYYYDImKTNzHU6Xt+FXm8YQVzwb9Rty79p2tGqNH4z
dDLxj6S6vvOB3qRRd5CMTNyUvTqFDgwtNieXJz0Al3mzUq6TWVSI0lHzix4HxpqyiH98qTATG2Zutv9ly+76HqLsW+SZFPeBnWWe
7D0Kj6twQ8mFV4tepnQGfwejjGdJJzubochbzOl4I9G+eC49PvAb8m/OBaQ6cDuxgWeI9IVaSHaN7c4VQoO9h+Ax5Byqu38BMUA/
GbwCLYY2UEY+gjtN36N6tq7l8xevZL8EPqH5vt8sO6BrUZXIE7KV5ah1hl78BvMNHwd/ouYz28hSproxB6xibgmvpjYJOE8xa8iF
nk25p/KecdE+Hkul5mAj4J7FLZkZSh+uLdEPrCmWmy8TB5CaTCEVQT/hxhgHgJXNU2CBKhS9Ql/2HXGdeJ5c/9AzflnRSFsaux47
h9QnZ7OaSnHV9b8g86VncE/yjmUu+8O/jKkrNDMNBx7APDyYWCDppY3Mv6TMnDZuaS0Lw/XtcYNwEDuKfiN30NVC2ZwK78aay4cR
H9XJOpd/XNyGWyk0hpYbG1vc8IE8UM6X5wU8zHWONN3U3xJBaAVuF15iJ9DJ1HjSEvrOt7KYrLGK19KKqGXfL+z06QWFLwPhJByp
ikwiwpXzSjXiAdeB76h/ou8vNTSX4JFiDew9mkv1J/Whv4VXaLLVrFTF7pKEvVhw+rsJE4XG5oYJK5Eq6BsqT1mqJpGj+VZ8b4MF
bCC3QzBHb+k7CmFryN3EtlBjKdXS1dZeGYatJUH8i1CL7CEOEnOhE8VpaCpan0lSx2tBIkqoLgwy/mGurXRGmjmHyJ+RbOx37xBv
h5Jm8gTstP0XBcDak3vwMPEQtV/6KZ6Apvj3Wh4iZqaPmhmc5wsX8gQvuAxeooQhManxykq4q7VU/0wXWdpZWW3z4yXKOWxvoJ/j
qbiAfi6Hy/fNw6jnaDn6gDqpxoa6p3QUYsRVUBJsVKvDN1O7KSak2AZAfnBS6Wvlqv1PRwO1qq2zr8BRW2nHJCpnZQ8ylSmDd1mw
pHYaEZoHDRemiYtN26Bf1SXm6q7migbPtK+GR8PnSkm1Ln7BeVoF7E289xzdlNZ0odJcyUb/YRKgBegP31XtR2gz0E44Jv5tnGDe
qsab+rkQZThUbu+B5EGNyjprv+CdUsO0jnhJcW1nhsJQn5W/ZBq9zLYDTiKXvWlBqOQrwPMRUq+45fArddgWxjVWiQTS8JaWWGhx
2R0tgBOpg7SneP22Bc6eylxqmHpH5tDG/N2UnsiHxMnBWSVrQJFNkJ/F7YIHaluKf7pmKwNNi/AAlgIfL/s9mOGo7crR1jkwXYPU
bKUhuVsNV16j+XxzYhy8CtodfFzyDQLYCXKG7wVcOdjWPzttnTIvuQD/3XYC/Va2JvjGAbn6aaOdb3K01Cz1WKBATVEWWjoLPhaC
vWi9EFbaAe3DsPJ4koJvBq+Tn9OOKOWGKo61dtzaovxKsL9zhytaO+9slpLigrXe3gxtjmLB+gvThM1wlNUV2lEaVZHdqyon2Q8w
EPqFiUqvorZNXu3Q48+sceX1Q5LztcuoxaROBlq6Nmt9daO1pUp1KyvcEf8BF1iXhP4sTcQaMBfkN1xdy7BQBtc0vYFaJ/DA0R7v
ZTOUx4ZuOiPSqmvfnU+AOi5F2wke0k4otawjxRPSVYPDNif0rtSOFTCRyi2ur+V8KEuwprdXM4iQcw0+q4IPh746LWm71TGpD8FW
rujgS2ij1kQdb/0itlay9ah9R2hIWWfrfapcOcM1sJhLJBFJn6guD8xKree4bTOXIyEkdXyaS+2WagJ7uehgczhS66kWWjtJj5Tb
BideGCoti7b180Sp8QKFbi1ZIWHpp9RpuSbXBcdhu7O8XWhWqjftgXLO2QpQXFgIhlO1XPWhdaO0Wi0wNHLcDTUoN9phY7YaK+Yi
N0vWVPA3qS1TVrnWO1vijvLuobGpj9J2KiedB/W3XONCtWGH9ljdbzsmzdIGGEkHWgKVj8DnQzfUwWJjGCttIHVKL1QV6J5rRGpr
PLW8f8X7w9PHK1ecYYZ6aedDLDxVa6rp7E+l21pe0j3HnhJH+Qa8L5yiDRAx85DSNCklPUM9At5zfU69Y8fLB4T2p4almxWf87zJ
kPY2NAjZqJm1VXZUTgiOjmniPFSClF/FW8ODtD/EfPOO0tlSw/QnCmt85MJd1yv4Q0JlqV/Tnsvpzj3gsLSaJWXIDm2UNtDeQz4Z
XG/s67xWYix/h4+EN2qzpZ6wVHpE+pa2R1kI1Eqb4/ppt5WPClVy1Uj/XW7mXGXemYaWNECD2iJtgn2knBJqDhQ625Qi5c0c1ZB7
2nTZA5vKOOlNWifFDfVPy3c1r1i/2aFoF5peIF1yvIHPpq0u+YiEB7drve1T5EWhpeCE1PmlGeVbHGcRKFhfqYdML9slPUqrryyC
16WddIG4vXxxCHH1S+8t7XVchx+l3S35q2JkQIu2T5DdodHmT6lXSh3lFx1H0GnB/srfSEEZJj1JOyX/imSnPXDhFe9fGergmpU+
RdrkKDA/S7OWnkH6BHnNYZ8ql4QOwTpXy7L48rrOXZYJwYmKD5XLoqXnaX/K6xAu7ZHL+f/l93JtTj8oTXe8AN+mjSk9iMwPalqU
fbZ8K1QXSXfpyuqWN3a2w0YHBymj0EtlzaXXaS2VCeiltDuuNNxZvjE0yOVOp6RZjmzgbVphaTqSHTyh1bLPkn+GIKSnq2fZ+7Jw
p4T9GpystEFflVml92mpisvyOu2hy4qnlW8LDXMx6YekNY7mwPe086U/4HPBcu2NbZbcugRHhrq2ld0uMzl/sc4LblP+RfKC523T
HQNLl2APU9fEpWD32QviPGha+jj1kjXF9szYqGQbIgTbsy0LhhDThTvYL2pA1csWupmyNJQkr2VGABvJdXQp0SE3RJ72Vdk/2zjd
EE0sYgbAF6l0ohsV7osFXMR6cy3Q4Rvq708db11PfxLcWLzbPAsYS3Ug92sDrA+cX9Vr4tviC3FO2wBLGyXM4nBWVmzgNks9aLRW
8XuFrvCIclD+KVwyXmCjNLfSLmc5s1ArkTZJv4rDkCzcCN+V38qc4TfLecwkGtB7rX2cQMwFOpkB6gpiUI5yc5SFUlumv5dDaMko
FYKLgTpCgDkmnPOd9z3SZRlbkhv9rajVBqIwwTfPO8hfoN8Aad59eRd8vxGQeXbyuOywogfep8xrYn7SDUBhWibMByPA9dlj4GlI
gL/li4OaMzYxE2zJtfff4rexDOgCJvuKmWmxmDgDpNGjrWsaSnwQu5q7iuVhfvaCwYLMMHwHW2IfrE0Ub4UuO2tRn1l0cg7VX1nP
1YB/UsdzSGEiopdrs8/BMGJtm3vx65hL3Bt8LyaRDdABVknf3rDLquL71PeFJBrObtSW2D4pLYQ2anNeD9cUeeAfebctqAyVo1P6
sAeKzgJ1yCKhf2p1rCMRYY20J8DvaLd9kaNB8OFhB1aN/1cbg5u17eJstTo9w5ylDIeHKCMdq9WJKhuoLKwlXptFajP/2DUMq84g
9gP4RBSv8AuTHHtC94hu8CZhfJB3PNf+lHarv1FCboxiRicqrVN/Vx+oc7lq4nC6g+WQvxafnbYNy+Le2Ac65ll2iJWdxXhCSWSg
DnJLnBY84WA0SvKrf1I+MkF1W5oq7VwONUnL5GeJr2gFE5hh3KJ0DusndMb7O25gtBjvTMG7l+jdT5G3Yv8g51ittZNItTF9jZqh
vrS8ls+7qqkObSD/RJxJJ1r7sDH85PSVWJK4AI921LLmit2cRnxkiaUoE02X0oI7HEu0H6KiPqUa0mvVe5bn8jPXM2Wq1pAPl05R
TqvG3ObGp5/EHgnb8IaO69if4nRnOj6zpGshj+JS2+BYx0JNEI+py6nXlFf9ZHkvf3KdUJZrIa62VI+yWhswh7gh6e+w1cIOvLpj
B1ZZ2uEcga8qqeEebomQKgedjgXaNPGy2oAKUOfVGthP+avLq+zT5nBVpUyyj5WlhnLd0+tYjcIe/B+8FxYr8c6l+O4SxFsN+1t8
oDWr4BvEe+pecjr1QW2MVVf+dW1SKA3kfopLiSnWXmQU50zXWT38AfwlXh9rJ/00Akw7zx9MH6I5MwvOhCvDIGHUZ1Jtza0ixhu3
ByINW6mb5nQTQv70Ty4aD39vUetga2Nn72PDR+JO0TlwAyy6uPIr9l7BT+V5ksKNCmFQRuleNUYbE5waWlRyQ7hKtxTHSxvp+xBK
fQotCrrZ2Mz7oU7qQecidl9ovW4C+0W+luoEZ4p2ob2jJg2gbmmcvM4+PbjJ+osoZmySeamO2A3TuMFaR+tBkXbNoDazekdNeYmt
DoPqZPay/C61FJgqdhRSHVvpz8hVqbs80D42qFotopohyDukR0IalsuN0dpY/xAp1yvqDtvKoZN/sSUwnsS6HCFXdWUCE8X+gt1R
n9GQMBmRDfZBwVfW1mJJxl15hiQJCLaam6J9wGaJpGsUncyFOzrKrWwu5mnCUG6TXM+1yzROHCUgjj7MSsQgt5L/tfUIRtqqikcy
Kiu9pS1CCjaBm6Mdx0aJhOsePYf7go+Tn1kHMakJBDdZbuXaaxwlThNMjn1MN2SAXEW+YGsf7Gh7IZzIaK5A0jihDdadW6odxHqJ
AZeeKeWe4mtkxjqfWRMfxneVda7DhmHiciHZ8YBpiKyUX0iHbbbgTNt54UyGXmkopQpNMJBbq03HHKLfNYZpwF/Fi+TF1h3M5bhe
fLIMu/L1g8TNQpwjkb0BE/IFabrNGDxs44ULGS7lnRgh1MKaclu1jhV/js+Vxwziy/HjcjdrgGkbl8/Xkl2uvin9xYNClGMimwvf
rtixdrbY4AXbAeFKRm/lnHiL/2r5wu7VWmPNRI/rPuPhKfyZ3NJ6iuHbPOWfSj1dvySliYTQwpHNToKrKYekRrbmwZ+2OcLVjKFK
gbiZv2S5zc7RamDfhIDrE/OV34dXVn5iTxmbu4fgkdakDdj/glsgdnCm0THwdfma5LBGBGfg9+l67bqKK4W/uFnwSXaBfMN6kQfS
guR4YardqURg4eRMOME8U8ySA87q9n4c4ugv1zUuFt8n/3SsUyOxHkYblq6dEszCUOseJssyEL6FDkjVM60pt2MgfzNhh9UIBzAP
cZrqam+BTDftQ+exWfx0fzy9GpvGGckHRZvgkXKsYTB3Bmnlv4pgUI+cEtsA5h46EGOEfeATdK85BbORo/R/YsujjyZ1894jBrOq
DghcAQJ0jH+jOx78lyuFVaYEfgw2M/c25BTPgMuq/wWOgL8E9gOwKcpwCexHLNKDsPvwec8c/5OCpYE3RUne0W4bMbLNoMZfktuR
pCnMh5iMwEFjv7xx7sb6yznbE74BA/O+5D9OwbOLPV2SR+uvF9ui0vNdeZvd/YubeoO6Pt5uur76k7r78es9ULIvpU9e33i+oLa3
Q+KAg/7iTp4p7krucm/TfJ33Evsh5QvwWoBM96lfTdlujPhEnDHO8g43vgG7Jh+kRhQOZCYWHQ8cJOayA4u8pq6kdcd03wQ25F/k
p+nh/nQhBiyHCpSz+o5sO3TF7i7UF3858pt/NtoInQXcZBZ4kvhl1CHiFq2K5XkrYTs7n/he/JgfzLABlp1e0EPkoNFAM+3vognc
bqvX+JZxxm7HJpJXsDJLBGziWd8SYTOXF/idban8mtQaGyHMZSaalol12Yb0cXZCUQuxl1k+1CrYxLuXj8Avg0nCQrCV7TIz1sbY
bliOih10r8Qh4vziPiykCmC0bYjkEBrBgMRxTvY++2rfL/xpOJWSgpY2TcTn+CzkreBDnHYv29521b7aCovlJqvslVTwAPunug6W
bO3ll+Ju5G/Rw31mHax9T3duFfaBaRJan8SLIx2NsHBpN3YS59kQdhSvZP8iNE7oqFSXZ5u3cjatM8rYn8u5MmO5Lo7kfxHWkheI
pfw4+xiueciLREuPcNL6l9Ta1sTJcZ/QvY5MPFNYkH+2IgOZ4Yv8QC0MM+FzlWtKN+sioal4SySTCpi+4kec46JCo7FDkhlfbt8l
t7QVOAcK+9GQYxB+mj9dWF8dI/aAewuLteWWGfg3Zai6wHqA6yNB8lEwRr/O51avKcfs09zdiBTHVKULV6ZEqE6cF6bCLLtZ6CuO
gY8YZ1pc2INinTBaCXO5sa7SX/aljo1kOzDd8NxNqueUzfaDeS1IwLFUecvmK5+VwfhD4Zv5HZsrjBBrwPNMvCUDyy06yk9WXqbe
xzKkevgWxxwKh8YbF+UL6nElyz439jkJO7You9i1yhVlHl5fbGQGOF6YInY2NwL+sWRipQUYP0u5nNrcapXi8VzHaBo2E6botppa
okTbDck8ZXUcVnB2kkIru3GrmAJN5I4JC8TN0GwgEuuCdcsjuEWKnNrNapLsOO1IYJrBNcCDSbJaoJTaXAaCbuIQlIZsL2WnUoB3
EG+DLCcLq8Q8sClYD+uFZR7qxK1SNqdutlaVMNzvmM08gXuYZ+sXqg5lms2fMozx44Iyh25dwScr9CuAm3shLBZfAwR8yGLAtsXQ
7EbFnJpmWyCesTOOOqwH8aHtTN8UTjLaEpK/Myb7GuW2f5hcpDzHLeLQgmPsFX6v2NT8AMm0tMGWxN9lFypvnQ3t1/hq9sGOef93
S8c2GHOV69wQrDGZx37EHsnxxkLps/Iefy92JW8xNDNPTEHyLX8jbbBTBSZulrLC2Qe/Ri2x9nJkkxhis1YpuKSwJINEsc9YJ+IW
tsE1hbnqXryj0IfZy3kq6soxZJr1E9zOMtqbIIxTljmm4v0D6RYZTyxujD61xDE+5YF/AHSZeM2ObbqbzkFY1qtctRdQK7kB4lh4
lHgaHou54L/hncUD+Bfyv3bBfsOTDaTbAr5kdAv61GeXf9WXAM30Pdh4Zie1GzpVdExqaBMaocx9EUJbyVXAzpZR+jjQRHXydhLH
YuusjXwzAo2xC8QE+GryAOOK/IXxzX2g8bL3ZNvhbod+sMFmzDPU8U72XSruUngmb463rS4+eUqr2YmbjKMLfnpshjqxUfqY5Mm+
4waJ/w6ft4YHBPKeyWGr6v+gg5iP0DAkhu3m/9vf3pQlnoADgl73wL+R3govtnxmStWqFABOMZWxh6l1eb2UyUi4YxZxjaHRZPtw
ckHKVmYcFLCmC1f0PWiTAVKSsXBFMsTTeVwktNj6gQdDn8U49P3uo8KvbGWigVYKS44RhhvUO5vXXqECnsSuSKqBp7HdgJ/kRvNb
5QfqVmfpy6gGwkPku3UcuyI0UqmB7YfDpAviEH8LbTdS7hhWBNID8er4x8Ag9CXTK3kiLrBpsI1Zii5XJ6Df1Pum5URl4TBK2E6y
K0N/VvCzK9b1nDwtUEfbjc5y/FpQh+mLa3YDcR/ZzhCGHHwpWxeWmZqWzeoctInWD0ggKglfUMz+mt0Y8ipOyx30L6lMtvmfBqOd
i2wVDsJV5iy1dA62UDPwqfIh8Tqc5HwvQ0D/ULqkQzJsf7OZFRt6DDmrLFHaIhuplvaz6im2J/8h2NDZ17YrdM11xlkf6xysrLbH
f5f9oh5JdlZXHgFdQv2kIriurRFnEKJQGLmv7FVGImeoN7Znal92B/8mGOb8aJ0a0lyq04wlBU8pHXGXfL7izHd1tlUSATw0RnLC
P60NuAZCPNoOfleRW4aiQ6n1tkpaCdNIIIKs42SFF1/hsjox7I2WpcThL8UEcRvCOqOVGqYmoXaSBEyxfubihdtIXzBcjVZN8ATv
T6tFs7HfBVrr7WiKflNWpFoczbDawW8SZP/I/yrgcKrTp4xKPq7tFX8DDqM6rqZQgAzIT1aXqIlI3+QG2Ap1BjtBbKr+hldCzwg/
8Kb2jVikxoi3sS7MUma56XfHKXmUoZoaKdp0RuwUbeAmWkr8FeqVOHiuqS68SdlHd+CKhDBsAXyNctuy0FikSGrCvwN5X15uS3Ch
LUr8HHtRNvMy0BAbQK1hYpB3nuOCxoebYkAj9FiYzq6kesSnR4/RcQcv6dS8dcUzsoPuMZFoZMuEnKL1rcfEprrh4m9xn1P6JU2I
jS6cd2BaypqkSinjisbqYpN1KYWevLhXyEjbVuERFstkqpfj88BuOVfoNp5p0E0yUxuvkMJYR32rFjAosdJVgQO6m+Yl56JRjkhx
uQpQ3R2Y3AyrjJeLi212aZImBZ5gf3r7MX8RAyyf+Ccls4JDhZS0lzY7s1K7ojar8JPdzNvhLGxxalNpRDBGHuAapXoxnbVcTMHH
qy80lbPbz4CLyJ1ibT0kjy1dF0oTwPR1+O/+lsEZWpL63TLZvIFeBLZLg1SdliYvcymqH2awyvI8+311cLApP8zeHcolM6X21BN5
W6kW6iR0Sffi6wLNg9O1JuoSdBIcLSw3lqfRqksDpLWut2pD2IP1kkfbv6u9g9u50fYXUDHZW7pKyfL20rJQPSEtfQ9+nzAFF2vV
1TXoHfME4Zr+VtoZdbjWU9rlCtPOmnOwWfJYewOtc9DBTbFXbBfZV8LoPfKO0mMhnu+Svgm/RLYPrta+KFvR19BO4VvS47S76jxt
rVTgqqPNN+/GdstT7LGaK/iInWPvCJeQ/aX99Cx5V+mpUF++b/pK/DQ1MLhRe6EcQL+DJUJ0/Ju0d+o2rVTiXE20BPNmTJNn21HN
EvyDXWqn4VPkYOkH3V3eXXo29IEblj4fP0lPCe7QbiuFaG3wtVDl0Oe0yppH+y6Vu9poZ6HV2H15ob2zZggi7Fp7FHKFHCoZmBR5
T+nF0BZuQvpUfBSzMnhAO6PQaDOghTiyKCy9iVauwfIll06bAy3C/pVX2IdoscFbzBb7euQuOVwaylSX95VeDRm5Gelj8bvM3mCe
FlRUNMuYKb7zhKfHa7e1SfIDF6jFQrOxJspa+1QtMric2Wv/grwkR0ubmHvS/tIboWPs4vTB+GA2EPRqpHICnaOfLvK+RukW7W+t
QH7vsmtNEJDqDD+1bRMbwDP5vQgPJGJ9od/gnsafwk9rQ2+exQCM0l9mg1Y6e5OxhTq8wE0uJdJ1J8HBxv7wTPBt0h/unORy/W0f
bWiq/+qJT6kT9Y8eNDQ1zvFJLRt6vyeN1V3P3+X+qK/lrew/7y5POFOU522c+LP1uZR9yQt1qWwG/YTZzhnsH9xzkPZiJLuZrkIV
EmZkHfpFWsUMUvPZmvBabFfA688FYw2DuDnoRt39pDrkRO4E0Yk8rlbnCKGu/M7e3TcSrqRskmZJF+QITpfQ0L5TJYX0kjtcTRuC
txEQ8a7lcduN4lBbHaCOZZOwRhgBTiCqpnwxr6VC1tbml/A6dhOEs/WRg8witmd8vPd6Sl90FvYvPMZSjStBupmbmgzKCt6e99Cz
UMizchHHdG+86wvzzS/ohwiBajARs9B9lelgTGGusJVNZwz9mduwEZ0A30Ee0oNMDBAesPI9uJz41f5wIdVqjXvsRn0/9p6Gwrxd
Ib9hvwEgH/qnBq4T593di74ntIDMlAX41rgnGAUIREIUXhgLZpHnArc8Y5IzqMvkVOAmuJ4qysvSnyM2AtuFdWsGsjWAqUYrX0rV
DvRN7pcw1zufeMUuNy1K/oOgiIbsk7gf/t6AwrQGh3lD/DEoC57l26IvbvvRfzXhugz6eOYRlKmPFSvTV4oe6pq2rp/3hHkonID2
pfSitxAcf4Pu2ngAfINvCYzIqS3dgVdgZv3+lF7GLaTo0avrqbrkMKik1V0RYSp746jW/pUFQ3mHuBo2EeOpHoWTxVfsdVNbyyt2
UDEDfpaSENm2Df7VCICzyWyfSV1MDwzkJF0/HC1bhD1eltnvD/cOE8qEg+bazEuyoSFD+cA3M+O2PVR3JhZJV+LhHfg+SzfoHtSf
muXvqB5lm5AK9TyuVImWv+bep2aRd/1PhJHiaCiOn00dMaxX1/IFcAyu24PxXrSrehHe61CxADwXkshcYoo6nB9PjGby/VfVLwqT
vJocTiwr/Ci0lAbHbhdNdBPdYY1lXZZ/8OLk8aIFy1InAsOcu61JyF5gM52mu63eFiLIAXyO3609UseYk4DNzPrCIWJ36ZeCOAVm
LsbvDUbwmdhiRz0kXK5n3aoGTLedo61JYJWISPIu+EHtyNekNohrC3sHn6hByzagIT+pbTXJIRfpcPUM44huEyrkN1tJxxnEovyw
zlPP7P099bnt095b5NZiEXqvbs2ZSBxQdsP+4F21yFpU9Fport8nKvJIMF4byIRy+lVUg3b2h3gbVFYG2xurlz3rUj/YlhKj2HFu
s7mK9tlchWil2S2fg2fVw7YxRJaY5TVLZnm4ntZ6Muc980JLhfv4A3wFfFm5jPuVWKqS63e7gx7LT6WywTDtD3SXLyx4GA0P5auP
7ZuocL4VP1ztIF3KrRnswkwPbA+JwnhHC0cHOEu96yxXJrG5rv62fcwcYRrNAlW0qlbInRcsQxuEFqpdcRtzhboipgWviAu8HYNx
TASZHfopnHJEO+rDl9XOrp3KP3ytNN4qMVeE4eRZY23NYa2aTwdrWSqHxqpR+AxGpB6K84N3RI9vdFBP9yAPhhziK4fDAZh/qr1d
U5Tewk/XG2umuR38R9E7/UpgrTcSaOMZH/+P+KBtpLmTqSNj5cbBK8RexVn0Lk+RzskRzFQkEakhjUHGBroIx5gYfhjRWf9PyqiW
Fw0nPek5nGG3lzx8M3l+qwfeE/s3umn3q/g+uZ2LBrsf6NvpBxl2GoamEPra3hrRUbERRd9154ueJp1HPxXB7BBov2cZcMrXHgpY
0uBo/1qx1N90b4ItMTc1CfONhv9smWroxD3EiuMGYmOg0AFYv9qyxBQ0P4DrWD/EdxQrY/WRS0IEewZOoI4go9XmymO4MSekbrY9
gCOVBtmxCs78lBtRe+E59sHWIuUF0sA5hu+1fwfST5gGzPe1gM8Tn/kCYD34EjnnV8CRxZ3JcebeUAw4v/i6kCLkpuwlZgiP+LDE
fH1TgAKO+wbBbhrL3xp4pU80zfRNhU1kP25f0sCcSHRpgDeMMnYK3NKdhOC85YA/5jjFRH8ijGwknU0wutOJMwz3PXlAH6pXSj6x
IrcK2DjXDDaOM5A5xm0+GOQC6fkX9HRRVnykyexZQTYsnEC8PpQcf5C8Qnj8fffu1MUHjrY4695A9Iirozcgi8CV6HVLdbgOnSNl
UastfQnCnAKWAz+QBfxUd5a4Vd/W4muN2+ocnMtWEe9wz3kEmWmZJldCkoT8vGqWx8hA7IftHX2Dby4M8UVb05lJcHVspmE3ZhFD
wFHlNTQQO8S3xScC39hs4QEbJre1dUNrabOwgFBAD7IMQVpihH2VfFowc9Pin2A24qult/VF9lusnvAaPqh2g0ZW+GUe/wvezpnF
ZszDCq8fadmkDbPHiRuF+qgK5lqe2TurU8Tj7Bao1DIBUKySrcQdbXnLLUS+qblAhm2nfNtBWuqz16QhTHfNgq/EKI3FIamuVGTR
p+xCv9ovquniFZZCH0ET4e/23fa0/EvmAcwldIW6NP4yxssGZzVMJh9IVcjJ2hz8kZXUBjlYKUW+ghUVV4E74rKaKr5gZHRLwj4k
EU/C1+fOM23iEAuiDkxoj9VUFjl6Y8Gi1vIiv0u7ib+zFmpNnc/lT/IW7FBidfNOfKtqEjuxeZZEfTO0L47gBOnQ+dkojFF++lpg
1ZWbeG9sFzBCfulur0U5pltParucovxWXoZtSLDDfnyHmiW+ZsssH3QX0LV4LfwcdcIQYJZhNmUBMRhT5XN4DmYHvkibC+drHRwZ
2H3tirOOcl9+hs2OEqFbeI6aK07gqmLY/oGWPfhO+0o6MiWZeYt1ljP9ASxf5vHvWCFQLuH5S7Q9jieWm1q91HClutIFGKnvlcwh
Oyy3mJ7RV8gmhljyPOkwz3IP1v2ESWKicMi7l47mPuXVynlieovUA2tSTYFwXzdiGjwthadWJEWRjVL+gi4jdQGH/oGvOphKV/Gt
8l8s7q9bat55eAJ/p/Xq6BPE6eRTRS5TpjEmb4QvCZhN1jV6TBuIOkkxhqz9J4Gb+ppgKZDnxt1DwaX+bwFz8Wt/zeLr++olTSG+
G8eDsyocyBpPe6Cd8bz/c/xn065AhyLGeIjINh2AGlFv48qMZQKfsNG/MXAEesP4TP+aRvr1vsHmMfombOF+8dAGvblgN3vXM9zw
itzNrAI/EzXY8W3LfJviXsNXyL35jPGDmpac7dlDtTI2p/15bdxjvMMDF02fiv5kWhinBDKMDQJJYjYzDTAQB/hYcDDlITHwEfCb
fwbcreC0x6e7q60DIyNF5sTBOkA1/7DA4Thn4CE4LdESm232BX4Dw/0bpJl7OkOCr4ZYD5Dpx/rtQDr8DxNCH5kjvEsMH7REJJRX
melFPEaa+I8Up6RMZOuYnUg1eC38S2A9cZX8LqnwZ/h8YJs4Ua9nB5iJQxfhUbzRegNNN46BkGBXi+QZyDyjspG+TFWABDWhGvIW
u4nUN0z3thPeB9rIf2Ld0e1EZ+luil14Zi4IzEK7iMsxuxWCRcOUYFfrM+9dJiFQw/KM3a8Phz3CMWi77Qm8K6F6QC+X+xF5vu25
5V4AlTgdIN2DX1FvULu0Fv3Neh6+lFccPGsL+D7TZ4rOWXi2MHKeebLoBNbZNyFW4yb/M7k48FwSbZcsw/wfpEu6vdIPpBMzH9si
TUAyrd2QGtkvghtsc31xzJJCEIPYd3luc3txnqk2/hSZpn9IVFIWEao035ZtSfY65KG6TCkeZZjFWJGUirxCB5i+ALfp8bwnINDh
xYnwSPYCWA5PD/RA/MTc2CjTBMYU+EmsNN3x3Q1gbU8ytfRrDXMZGiTAOCYTflRcBr0BLjFmplLhU4+L+Ad2+9Z6l0I7PW74my9H
n+ObH01BJeTsBJ3hrb+LPoVWvV6dSIfAtfEzCn6aPsZ/BHqAViCW+GmMSZpHJgCdiRdEDzAmfxa4zrvT84UYXtDQeIbI2NXVdL1o
237Q84p474vwSrkTkrbrFuWFG8cDjfRXi+8xVWO9hc2ILrRPb48+Ae6J74TciF5RcSfbw3yL68wmkc+gmIJuyF7G7/mYtIpz+N55
v+bFxEgmnWF6Uje+gNntHRTfLjCJn9fGCrWEC9v+AmwmesWNoWV+VYtNTFWqgSETKEIHCAPIq4bGnGqMStl8+H3rz8klxjbQUvEo
XSlnLfFnIEUMK3xgWI4kUF2NG6h44BQdIban+nFbuKPmAjOMEmI2lZTcJvBHMmaKOtjJUAscHrsSIIXT5BvTVHYq01icx7TJ3wu3
F85BOPUSvU3rxaq8lakhHrMUmFXkoryAmZdcZhq1twFw7PDFlBpme/5n4ybOZ2wEnePr0SfFv4UZbStBv4qfoRTmObbUM0L6KJ6k
9BJqJcEItFBpR/9w/wZ5A3lA04LmSW2QRgWV4Y7sDuQUOELYFTgskUIbcr6ph/TO3IiqYWtELJVqyxnMG2mlvSaiWM4qf9NtvLvh
RUwEvIOo5X8KewzXYS+bjI4B8oUeCdPlRkIhGdPKI7035hFR9suBjtIUeQ7TUd5ux5FZFpuK05KvNpLMwshZMtXLwpeTb8NjueFo
Q+NbIQk4K/fi/yBTC7Ol896a5Ab7soMDJV6W6X5yC/sZJAGzqjvpMcX70ePsN9hOpal97dUdLstK+3fhkvO55rReYGE0HZP4FlJt
1cGvEsP1WcZw6yWbXwTtJ5lRFB6UfXmBIZZdykbpsL2xrGCp+F1kDr4N6Y5PkNfBz5mXcJi5R9w9bqGk+duRnVDUEmNXMJvQ2DAk
Hgr0VY6J+XArzCq34VrannI1kPeYJfCbNQO6i31gaSiLuWOs1vwxnMa2ZY4YHpEXkbpwrnU7+ohq4m0FBsivYkNpGXIUzZGbGmKw
TVQdA41uKv5iiTDWgfYGgsAMIphYHh+JnKcnex+CR3yjTEVgRzOGNk3KKR5i+I2OF8r5tXB4hdfd1PJX8KefM/rNBGGE7+rHJT8k
niV7/JuKeyQ+Al4TTQ/i+oRAe19kIqgfqu+TfKdYS5xKrKbTybdgT6gnu5rISnwRd99TLfd6Xvu2jXz94/YEqsYMiE6NnxWVnFQl
f7Sn1B0kTucuzv49aXrelrg/i+rk53lPZL9OSkjekJKQMCuCi+9s+pU9xfxqTGIYsn2gOWslfyMKjdb804bSvAm+vgTAPTNMS55r
TPeua3XOl5FfiXodB6MlgSC9Hv3pfZI8FR4n1OAnGx7wEZRCB7i2ge3kX0R/so75FDi8aKwvin8IJcJtDKYilEwlfVRvWjQErd3Z
ZUINW3NiKPCbJUHMEj6DH4XjTIBpJBxkDUwVT0N2K1IDPVB0hMkUNlvK0GVwgr8VvY9Mo6dyNQ0uvBpfRRyOy37IPN46UHwpDgHf
SMdYlhsvxvKRTIThBT0I+91a6L4rjBUWoH9hV7EY4i11mYmkfgi/FPV3VBPHSd2ckfQqeKXtgJiqFIBXle58tBCmTOX+pPqAY8iz
1u04Gtgky/wey2b8o30PkUJncpeoGTJOz3J2E+0y4jrPyvAq+3W5nrYBSFYncreELPUV1ZnpAQaZ+/YOjrFUinpCOmHp5ZzuWHW4
kOrDX6AKlAbsotTN0nXpX1dN9in8nVoOp8LL8kfSdsNJ+jt9xNSZGeTvXsxCjcHfc/zAdGiV4ZZhMNTXNFZfpKvliWpzypTl+8U/
n5zJDGGMQAdhvJJjhYBHXAl9nTohqLZxqGBpKrVny/I3y5x3Ap8Jr/YvFheRDqNXyOCXiweLKHiNRFsXIOOF5rYJxTPFZ5QJ2i1N
g9eI5+lN6BL3Oc+7vPLkacWj4EsFbtsBHgcqCz/h4PYpfFcvppw1pzIZFCs1052GZsIvqA3e1V7QuInIBkjvUyI1plsxTkTk8Ia9
yS9By8EZ0Ex/ju8A9cSgFo1PXk50zj0dP9e3P24/sILoDCyM20DyZID4Zn5jmABUIVXmbuAX6jz3iGwGVfdshFYSd+C5xceIXPaw
rzpxGob9M5nzgWngY51tUzswzjDV49LVZc4wQ5DF5kX+DH9P8TFdlzsq/M5lwI0Cr6LrsJOw6gVTGZWvUtSNuQvSSUGhKd0fHkTg
nkrou+RAU495FJkl9oTnIauoEl2sBPJOsbnEiPvNE9m65BO2jfWUsSq3lLvoO1JxpltBC8RcogQ5y4WxF9G2BmvKHksPZrV4EFTi
nsc3MrwTeNEvzxSOSc+K6wl/8kncOaypfpqwla9FB2gLEo4lSPfAxuhSqZ2YaTWaVxtCtvXEIykB9rBXA3+A/wphYoICCPEyQ06R
JvCRXCvsEABLXn4Es5OzoRuwC9JpBLGPljEl3OZH50HxeCuWkwegW7iHzCugXIgVWim9uCFyLRqV6/B3+HJ0jvmMNIq9y47kRcRu
HS/FWSbil6S6apktDq0F/0WeNc9E80k9vxAcyFyCh7JTAs3j9xY+YigmGWjo3d1mhr6yNda80vfUfEHMpg/5OHiaGJb3iowXVujd
4MeUDXE96A7gssS0ZDYpGBuV/Ybc67vgF3K/kwX6B9QVnY3IAHqYlpIW4jw9n7llcIOLfAsL6kG6pEggy8ga15K/yq2gOOu7+Hnm
dP5yDMhkMhdFBxzO1tQPYgBwMfE7fTHhNXeYDaLN+dv8kfwzaG16MVAV21BxhxsO6Iy1lAfZG/FHCRctrdXRyWjBUfaMkhkfI2wn
/vZfglroopmZQLIcy56112CylJdMS/sNutBfbK2OTeJi43QpP+TlzFycNK8379FSAT65jDqt/El9FiLh4RbcpEdyxXBocUXVTHJc
Jb+qIN8HL2LyhfXYTqskZPiG+bziCu48fgzbYu4ZbGWcCFynItRP3kzRod9r7edPRBPk/VCmMpz2ONaQCdpd4W/7Yram2NnS1PZN
XJVLAzzU3bTQ+Bq6RM70LybP0Dpzf3AAPBVMCdBQNdMPYgjd1TfAnBmTyfxickGN4W6mjUDT4sZEBjzdeFzXCS0x9gJWAfPgDnQN
NkaoLWzPLiPO5p+Lf1IcGXBBN+l3XCRVBtclbIbhUBh0D7xmPgbsho4XV4WdwB3wm3EM2S//q3GmuZfhPFddbsEygUXCdQZnEuit
ZAZax3dB+pa4zJwEdzx4d5/KdouHzZchFxgBCpbLpmHmSsJV4h+2CZgAPtL/w82V4v0L2HNiA2Em25MT2ZUYG9tEIgEU3W6uSi5j
YHmxuxnxwnvN1A4I2axgCf2D7mYWPd0C5/TPyRP6ukBjpg8jpySBG8Gcw1jxenAQ/LLxDKY204iym4Z4QTqcWGvsRu7yabFTqJr6
T4wMeaxzySYcxQC8F9b498xy4WaFIzpgbAT21r3WD4NFZEdsdW8N81H3bnjjrhvuLcwaujYjMR9ZjKrJ1MCO2K8aO0ijuPrMUH0D
0Uz2EAn4uWl9ypbAQbLMM92qoS+gzcUxiW+FhubfNhfHVhL0dEcaZDsJN7hIZgsW7eiBbBTWSrHGv+hu4gUS45zYi/8P6Wbd3cT6
vX3cXQuUUm8845mZJBXcHQ7u7u7ufnAphdJSiUySccskTUtxDhzc3V0OnC8Hffp7Dc/8u9de6551z76uzzVrbes7gBUr8L/ZVfge
UgOuALXNRaFHlgFQCJwm7UkupihfX+UvNh2YDfSnXunWIX8Bg1mIsZrq8M+5tdBsbjDcjrtlmZ20kSuP1AIzabN5CQOZhnMi+47a
ZN4LP4R/7k1CKhYO4vaZ9d7R6Fq0vziNby+U+FkJKlN7GdnMmFNmW98pEwkBjvi0owDr9l1VC7HfIM/XA2pbtxuTrbN8QfkTcpG9
klQVVfhFPKdMBdeEtkkzkYkoaP1imOz7Qx1DrkSaGIoL0xiG/h3sR341f5Nh7hzwyr3Lt01oql3HR4mfmI8ozHSSPmtmbHDohmIy
jcU/Ui8xh8+tHEaX4/9YX8Q157DDN4JtnBXg7sp+/gccS3UV/jOcp5MCLbkM+jlXF/nqXQfvMx8A5hzJ9/wBX4O2seGE63QPtsC3
jtNzl8AUQIdsoa6BbY0TYbenInvf/Fa0M0fgXdxeoZfnL6Q//aGwHHfZ+j86in5XNikNmQpCnFjEf2eWiFukS0g/8wV6DbXfJFAZ
gItvJ+qORqk15YvkDXGmPBqp0vw2TUn3hf/4c1xD/i66DMvnHwjD+KlCLP9UzhFrYD+R83lzj+ZRBfztvN1yrHyTuRNsJBocHZXx
SixBMRjrUEbxteQSJk4otM4j5rOvxU38YGEGN56/UpbX+iKZQh3sG3eQ3cZ9lgeJw92dEicAiQY+eotni6937nZAot3cm/yV1EJm
B9+fu+fLgED+FfgM7lS40jft4CCgDehE1oFLkeosynfJJ6B2wve4gWhzX2O2P7DfvdUyUJTFmXFtmefcEuEkU44+YlopVjWVhzr6
d3Gdo8tZXQk4tALsCw7hNXZ3YI2lUHrF9SWqCgf4fOSHG4Cz5fU8Zt4gxDB92PIFHQQzEq+MM0PoSOEJv9ly3/QWiIFhMMHyiH0p
atTjo6eUCSJFzJELRBF7mLAHqaO0om8WLhT+EJ/SZFKasBh6KqyF/4ew4jo23n+Nnkttgb/CNxIrCAn+DHGPek9VLY/ppbILmZww
Wblg2wiVk1bJSfQQupA5Rn2Qh6R0k9vjyZBqOyS8BtNZzV+1GC/z0QY4HHltWYA94atY3GAPnwrNTowILax8YLvwlnnkB01TKJd3
D59q6ibusGVBhcgz2ux66mbyIe2tpSd6D1Dk5btLgK5lCirpmibpqFVUPN2p8RT/aB9GjUiuqKtJLzu8JnDIus39xbwMOB6wBZIt
qRaSEusb9HFAkjkuIDVxUl/R/YHv9Luk3/xcppN7lTWL5ZLzjbChgRmRjNDB+Fj0EjKK28fcEV+yy4ADlkyxGAcScixb/ffNV9zD
5Sn4IP9JoYlhhOLmIHNNFOP3uZomv7L0NXmU4agfGIJVIP4QRX5Kma6vREYamqukw6XfYDrHvQQuMedVgSifvFAql0epTYQh6At8
gwD5KxWqYFvrUK2WbSdyFd1ODJKf8tfVYjkJaV24JNgvNWyK0o+Rr0PvuVEhu91pHS1vp5sEvwoh9BZRJhtuxjUDOZcQCtXCm2Dd
MIXIUWRhh/Zd/gPMo2pqhrQxBiPFSCsgQ+A/bY69LjxPrsWwqoW/gr4lasuhAG1+hNznR4abEdmoG/lFLAlmSpz2TEYsBq9NU1P3
5tbnS8TtYHMPpZHkC7iBipbRzh6+mi2JXCWXCyy0DLUZpEHhPCwHqQ1HkQ4Nkbdph+VOhhDVWCufds4kSdnSCWige4m2gtzWdBV6
ESzhrggjwVeB5mqXwF90ZWsHRM/dRG9SJXgL9Ki0wDKYDQi3+c2uLKqcc2l0a3MGsMFqN62RS2yXdPeBafA0pKJQ5F5mvs/f8CSw
9yw1szpTQ6AVut8oDttFFzSdX879xciBqSJGPMy353uMF8EHWQuYaWCc/z/QktDBctkf41tuWe93MW8Ye96SlFfggpTd/h5gceJm
/yjTVs9N7ypmYFntacEDJiG/BehJ7Ot/ZsC4ykJrtCY9h+sOPpTijRv5E0Jl3sWeADZAbfRX6ZUFV/hielXed7BVpoHvwyWaD8sb
6AEFn+D+3GE6zzxSzpPSsI1cKl8Fba7so/YpVeXTzB5OgyGor3k508L/RtLxvzzR6FLzW34R9xJZGiwwbs4H0PLKbuqiBVdrKjXx
8uJBfiTeR8GEB8GvcjeurnAOmwpNMTfj7tH/yBcEV0E5XA9ni/n0HXRAqA78xfcJL1EaFK4GFwS/KgZiuQQIEWKlAsh7gzlyM/8Y
8QZKAA/00cIYZrXcVZ6fcpcYgQyRBgR40B9ej3SlTfZGqi5hNLxeq6JMIBbJTYUicqLSUsnU4tVv+dXFfmBrqIHnNj+Y2yivV5KA
IkKHlJP/8j83wZFUdDxdzfFVGQDVBC5qw5Q7OCcdEY7aBygTlVVauaAX6C8I/svWAv0EnhKqyC/lbPQ4noVwUh03YPFHDqE+82e7
Xd0ITPQPCC1TLhD7lLoC7WilvJMHakF1IPCCH0L/p/+Qd4VfKeMyKUehLYk2aCNpckpb8HFkIwwClR2iWtnoSDgUGqD0IDcrn/gf
jtdyhtJdS1XPgCzflxl6NNd7ka+jdJZryIvRLsRWdLGIA6+g8sXFUCOkguM/tY+xvv5CyKRUJXOVJCHZGZIXK6naKaUbfIDXMfOo
Kb7h/DBloJwvmdEpRAl6WWgDwUjV4inwBuSk3RScaXqV/C30XfYSHmWD0Nq5W/YrCdpgpQeyjm/NdAys9T/hOGWcTEiPkQ1EOSxO
UOFPSKXiMcgZZJk9NfjY/Cn+AP/WFACvStG6QY729CE1okJclOyVr+muCzhfl6rvei31VXOQg3RTMQ7YigzVFvvf8GPAeoBT2GCb
KTqSR5naJt04uqYw3rysVSGV2aqR7vzRg55c3774SYWVDJepScYDef10lfXXkz/5xuUkeicfueE6lPzW1KyANrZp1QNpbH3Ercaj
RZt8H21HtMRz6ZFId2Dt7hLpgLm5ZYf7K8IbVqlGc0/6PF9Dmoin5NksMj2OWY3OAp5jLNGeXyZ3ccQHo8QH+LnURMLPT7STRJZx
sPgvdtGdQBQ4u/CrtWhkpvBIwvnlNhXvB4bEa/6TAYLpYrABu4F3R2sJXks6uktITel05Lzo5RVTLeMLtiU4x4xRFl4HWnwvBUiw
8EfzOsa1B4t9f0oDrem2ccAn7hRUFanG/jKi3nwBsLyGriCr/Q2bnwfGMze9HyFch+qGMk7gnj+aTk5ezJ1jK1PrgDEmv9DFPR7l
kncCy5CheKPEjbDj8Ewth04xdCJfCEPwl2CYr2O4a6kZ/wbYKBwPtDK3pHT5h8pc9TadY8mESoTLgCvwhW5suwA8tg21VEPo5IzQ
SXcvm8XRif1Ctkjoyd+w/WN8HOhhfmOrAtvYvbpdVG9+M3+I6Qudth3jF5jD3D12EFHDeg/Zieeh47nyYR81Fh3s6CVUcNiM98UC
JOg6aDigO49/NO3nrdCBwp2CyGTyJagId/DHgbSgijRhh9fTmRDLfoGGAUOtnSA7OJ87DPMxO63PwQTgJdURfgGRIAuOZ/F4ruzE
0/njwCN6KdIvMc/0KSueN4RSrQvZF+ZN7FSOiGsHWvjvyBEqh6/JLgHy2e3YAKlJqJqy3adBGcI8vjo+E93SuA7aXRgDn6Um04MR
89F92Kq8GbBGOGxXHP34Z5RZKJ+6O3mwF8qt6LgfWcJMl2xibaU13MG7Bq1b/NEbZb0NvSxj83ZQK18U/37Hc2usmTq8EbsJLbdF
vCHDPH4jVkAl69bk7kVnq819tfhUtpStqbsYZ4EnCnr/9uQyTLK056ZlzwGfBKILTxdWMr3xrkhclvDU6zDPPMC5Nuoq+Nua3Yen
UeOS/jAR7p0pjKmSHzLZzbMK+iQk+aabxusnmD65R5j+ofZrgYAB+ps3mS56vN6b+CV/fddgZJ2cBz5BdvIDscxCSashfkWG8FmB
j/QwJGg57/uAXjK1s22iPxs/ssm8Ga6P7IOy4CPMFoSHvppnghOBMYiFX2xJ5eEmKLcWKGd9z87jC2NE0/qyPLgJPJ40OjmNj81/
So8oQJjyTEFcHnlN5JiB4trgdvWWMBTdruwTd/N7Ub/jkHBRSVP/kj5iUHJhsCTNJz0y18Wv82PQE74x4Ck5L3hZ/HevX4oOHPbO
4T/Yxvm/WUJQnNjaE8aOgQAmibeV667OUC2+Pzvs//ZtjUugHtAJfo/7BDiQq5kfpawWK+77JEr+zgW3+RgsmZpq/ge4yA90NUMT
oO3IXOGE+D/zCvABd8K/kx+J7tcJQCI4ng/7l4Bd2X8KmwpWUdyTKk72D4nrKnRG1hR6jGMsVbgXeQ+h1dALsDVvCRjgEODjmh/d
ygyFbQm3zXesNfgRDAo6mfnuddwe4cfhf/nO9JTDnYQuUGzBYH0H8yimd/IygIbrmXmWKiThO9an3JNmTakSYMt+1WSx9GI/MuXA
mb5q7pq0QxhwdARfmf4U94Q/CE5079JtMzUPrDMkWx/AP5O/sgs9lrJkPI97FzU1toZlR8Jw00jdQOYi0xOw5OccWuAv5nseymer
0ZNcFfmx4HDvAd0cSxdqhjnFshOul5LGfM37be6W0pPTHVxhyjEo+kWWY96X9Bpmk3WwQTJ2LMsL9rwMxhYY5Stiz4HbqFR9O6Br
rsEMGB9A1Y0XAoNdZy1OTy5bt2miuVX0dtNlYB1toH1MEPhi0gHFdH++837Yt5vqF7jD1wI3U5HCK9Yx7mjw7RE9ApTVF/liLR6m
mHka3Vbf0ms74gUaM8eZBDoOPBVbE8xmqvEtXYvcnxPH0PXEbgDotfplc11Kgv9XKCGJUBpbnfvXWlf4whRUD8Vepj9To4COdJjj
6H3gGG9bKJX7wNVxn3FfBPy+BOmeYVT+KLrEvMS3CnHmXUBuIbX5ffw28LbYml2f1TynTMl9TYDigFTmr/8ArWg3DPJWths1+4gX
mU7FyCe8h/IymfdGXaAEGZo4DAFRFz9f6Ihsk/xssq43VUH+H1UVvEo1F9aU8ZaPWYf4hAqs07O4+VDb1IQjch//dCqOn5bzlHmH
JOnvw/ORNMEvjkQbyM+42aaBAVXZVMDBVuoz353TrFO4P9BS6R7N52Uk0vhEc6lMMwOpGUIRFWA+IqsN18H/oOfCQAnDfknJQp7J
y1YKXk6pgX7xmvlilgCcXFNsv/zCp7rU5CdEhlWUNW697x8xiU6gZ6O1DBnWDqahUmV5NFZdrillWKKEaG0fYMUme9pyrWnakskX
YzWUbGNleir1kOxhXS+niOV1zeSowCw6A31s3Jv4kZouJ8q/sEzJKncGQmKWthJ4ihZ6L9C1fa+sr8V+tnQFSDlNF3tuk02ARvJk
ETXdl8nAY7o1Osjo0CUd6SUj8kLbFnmbvADYIY7ULoIn0KWeD3Q9aj6wQl5lm6703L+J8btukGsBUvKIcyy5ypBAH8aOXjG0MqhG
QHbKr22dlTeyHxgspmgN4Hx0mTuKuesuB25SaFuuonMNYTPyL5CfgT7iK7E7MFldFChmbOggQzlTClBP7iQb8DpqO+UmYBKvBGFk
LTrZZWTyythzl/rGdlGpT9XkpmSdJIeD4wW9NB80B3MDNtaGFuv/Mw2Cnkp95An4MbVQqQ1+FwYEryAj0CqF3Zni3FrQoWBt/Kfy
zfeEc8YfJy+CS/hp0g7oY7A4kM0aUIf+o7kNUiCNlrPxdcFqanvwgvBanY1moJG8GYzWfAfUTYvFjerHQH++f0oRSUJJnF/Khwdp
7wN1OB2q6B5ZBqOTpBnyDTxRG64uAA8Li9XGWAw6I2cbczApBr6lOfDh6mea44v0EumBOjOfpbFIRCtHL+YS0GjdVetizCgtlRsT
67VitRAcI1RQeewHEsn0Mad02+GRoT74dvUdU084ZZTJpnD5QJT8AokJNaT/5VqgySkTgT9tr8Stci/ivhYTvAfCwmZluO0O0qDl
GeapoQlyNzQJ19TX7Fzhp8lNroPdnvbyanRFKIm28tFoRvJ9oB9Oi5nyn0Tb0PxgdegX30SphGvIrvjXzEFTT2R8eB3+Vn3A3RV+
ml3kB7hey6FyLex5yEpPKes3Jo0Cn+EzxDz5NHE4dCvogC7xOfIAfB8yOqk6S5v3Iy/C2XhccApvE2tYD5NW5H/G5fJeLCPcmj7C
N0RrJ14GpxGQyMiVyPLhptos6DCfJOfhK5EVKRaWt9xFphfxeLfgRz5TrAkcJMchedYjssnmC4+i7/F10Y7xvaDvxEchKKeRI8Nd
tQJoMj9D+oIPQop0bdigNQ79r+gsvjo4Vfgp7gZ2kYcRDxiWOVvloql0LaEG+jXmArSR5IQz8jIyHF6s3YDS+FliZwJDLuhnsDOB
ESgReYH7g2+EkVJDcDt5BZkJP5Hj8JlF6+mOQnW0V4sOcDP7XOGiLJGxRZRWA67K7xX2E02Qh4bV7L+AC10R+YbfDo4RWSkHXEHW
RAuQSspE/HzRRnqlUAkN7S6Gc+yYcF/+QK4uuqnZ4Fwul39JPIavGF3sNvAxWhyJIqpp98XaciK0iWyNbkV1Co1HR1y0JPxG1h9q
jjR3fOPfywb73aLKocXwUG42R5B58ArTCbYBBGDVivVEC+0PKUOmoKXkQnQl1kn5jHeJBOnXwnfk+pG+yDBHmP8qT7THRNBQJvyB
PcpsJYfDH00f2b3QZKxDcXuC0J5LM2UAnk0y6FjbNMVJLImwdEvxDZJydDficizlKymH7N0jY0Jn4eXsvsAd0gQvNJfjqsMBbEPx
cKKLZpJzZRaeQ75Cdfg6ZQ1BRU7RE8QPyNq8q8gzRxpfT7luXxbZH/oJx7HbvCb7Pai8xcz54c/Y2eJZxFhthvy33AKZRLbA9uKU
cpq4H/lM55f1F+Y3RiFnRT5BqeXwR46H4pBS5tT+pfZ90FpLOtccwWx1SnYQHbT7cnMlBn1IPEA5fKRiIhsUF9JnxGGItakHve3I
4Emlm+NG5HToCFKJaeht6egPUcAU1gmdtJlLWKKT9lJup5xCswkavY0PVjJIe3EmPUW0IYJORWc6svi1ylxHw+LXoSnoF391X3/H
OPAt9A+z0+K2NSk5QnTWmikbFCc2h7iAAgSqNCKnF3eifwpp8A3jHIyxU3xldaWjR3HFcDaG+5f5JjkcgILkc4xhtu1V8VEiTbMo
Z5X1WBqxC9tNxCpfiZzis4FDQgncy9LXNpmU+Bx1gWNJcbUwZMv1BPyljsmWE+h2rr9Lww4XDyy7v24KqDa2vcdn2yDyoSwTZ4qN
/nPCRFgx4fhWooCPCq50KMVVw5zNlt+TeezgrT1sDfgcz1Z0eHF5oqvWR9mtNsPLEQK+kqyuwMTn4pe+AcIqJNu8At+DZ/J9g0cd
T4q/hD7Zkr1LOMHBWm34DP4f7zvEVPwOH1vWT6o78c/4euK0/Q9FwhNKunqsYj80zzQUj8J7cvrgCUe1kluhpviYQAch4Ei3+vF4
fiL1BXoWuYQP1BKUUiWMA4SXPOTYosy0TSzZkNtO6o3KSSb8GL6OmRlc4YgvyQttte2hT4jVnBuAb/hv7opruVmMRPCZWn1lujKb
yCF62M3OdqoepUrmG0fJ8eiMgpuYgZhO/ac2ciSXDA1l2ZKY82It5wwIJ/yM5NliWhH5gM/TRit3ZY6YSA5wRJwP1bXAs5Jbllg5
Bz2+c1dZOqXdb9U0O1YyNpSIN2G/SNOcALILHxJoQtV2j4pkEnvK7s8tO8ha9huOWqm/1C6WRseGA6fk2tgCYCgSRf5MqBwkyI4l
Y0It8CH8F7m5sxqy22YJZBdy/h6Rc8R1TZD3lqnacjLaedtZPuiDiWOvwI7Ka7QArgQ1InYat6idSVPJZ20wfktooH61V7NG2xoX
CIH+gZERDxnBGP5MHubrb69IzLcrIRC8Am22tXPss3eJPqb04gpCf4ppRalpX8kI/jL1eNo9dCH6O7jMIYVyytiGLCjAJ8sXRDe4
EI+3peK/tQq4Gyq2xZPRjjHmd3IUlamV2CyhW2lryD/xw05zGlmwGcSVQnvdMI84C77RAD5AzhLu6UX0Et4b6qBVx+9A2WgrYg9Z
Bboslh4eEjQhw7TxqWuJSbbV5GrnU36suVi+i0/R0nHewLBOLEaMEu6bNXggbiuYr9a1xUFpSDJ+gTgODeJvUHeULEuO+tnx0xZA
/kGa2scLId0K8SH6StlN9DPR/ExkHX+A/ppvtlTBd/g6KNvAM9YO8CF0bRnPnWLuBhyyWNBYqWL/gvS2NoV24eW4dvqG/HDknXgY
/2n18H2hW/T0wIJAoh7EdnmnStP108xBYBu0E9XMFQuH0qrgiAelDHwvcEU/BsxATzHDkgZTH8xT+AdYQ1MH5ohpDb2VMnivm/4H
4BTEV7P8MB3MHmk6BN2wHkg20zfYGoaDzCZ0k/Hv+Pe6/wE0/dCtj59lMHiXws3dqZ55taIPd87tdqRJfHJ2YvyvuI0xY+MH57WJ
+5kdm/c44dmB3nmj635oMTfu+9Hi3HM5K47WPFAY22N/t4ZdYvJz/473xm92N9O1TQK8y5NrsU/dB6C79C3uTatZvii6FX/LesUw
OFm0bAXi+FFMS2856iyreNbrMsH29HtTAv13/GfDbzoj2WJZujeHbsPPp1X4Ki2IHfwHhWzurIhY3Ybj1p5IdTxLKi2rngY3iueZ
8ua9qIFpDmQLo12i9RYXAFLBWQW95fLiYv4zVhT4R9Lx1ySTsFZpgbDWVtgzLJ7YqsQqs8UeWC8J9m9yTcAqsVMsmLI9sMHgkGdj
D6D5fHYoQT1vXo6VS3okTxKHylXkQuUY2hS0EQoRwhGtcnCamJ5wUX5Az6fD6N/CVO9mdRlfh2umciRkOuC/FB6p3TAucDRmYXWR
diFwRR0RvItFAxb7SqK9DQ2ZtQvCp5Rj6jb/Y1HE28qjPF/VSXyGXE8tJNvA92km/DIYY77lKPbFqNu0nXnxGqxNt7VGU+1jidG2
mSGH1kMkM3PkSb7X4ltst8QYtwet/DbxgeuRv04Zf2/h3Ja+vp+eOP6hbkLhVn+S+bnwy9969wigC7jNcN/9hdvKNNFJ5p6M5DoA
vM67724GfbKIdF3fFLdamJX7oWCPuSm1xLTD08MYnzfY+zZlnY/3hKjbeW9N3Uyp5hc+R+KInD/Nn73VPdUtmw91NBmjz5vXJhGB
vXk3E3u5yllepRwO/Of2UtuAenkfqb8PSYWo9yh9kEky1QWyPRG6mr9NynN9EybH98VaObAGGEcl+e/o5tJ3zYmGqoYf6FLLIs+w
goMpLU0zkmr6T7n6R2937WUHBdrpplgLXKfpPuxD0Jx8m/4ZYAE48B3mmU7sruTnXBf9Ve514Dr7saU5sNDalG+snAOGMh2pcfJY
lADrCVMt7QPL+cbyVPvtvf3NrdX67ofI+dxcfQWonZDF+7j9+VPoAfxJf5g6RG8HmtNDlNHAOV+2AZQXIeOgbE5Xrz1zgtNLd8l2
fsr8WFruj0cuU5z5KzSRv8R+56pQ/xqfcte9Izw72KeWBN88uRqwk+lnLkNMuL+1EltQINNbmCdCBWIo3dlYR7rKJsFjA8eA22Bj
fikziH/sOWLZGYilOrv6MHWs4cNWaR/wjnlrVeh7YJbuU0B1T/HfZmhewJJ8dv1m/g/hFhTv/wuoDrxlH1DxgtO13fLJ016/WzfM
P8niyuwlzLfeZuvr+xacg5hEwpeUzwU++cxcHBKhrxmH+uLEHeA5Kt76t3UbWxBAKZN3n7nFkWeFdQp7+yYDVGEpsy9xBD2ywETN
Rs6YONekZKPP5xvF3TbRzOuYBJrxjYTeMT/zxkEvOZAZe7TbkbrAMN0R992cFa7+pq0uE624UGqHoSY1GZKjVOqu0ezb4p8TGODa
RS/XRft7+vISdjI3Eu1AHjvP/8OQ7zuffMfYvPAXFW/a62tsmlcYQwHUfssopoFlRr7O+Fo3xlPvkIUy5Nf11PHeoVuYtlnKcyW5
A4EqzEyfo8Wf/iqW7TpF5y+8ZThOk/oluo/seF8v8DF/x9KLPpYyydKRjnVFArvdEz3v3S34XdRt8yO+v1k0lXAD6LP+YjYMZRQ8
b5Xnrd94Cx9PpZj6c4jnjHWNgCe04sf6Fpt30XEmA5NWcL7Q6EGFzsxlw1KhDuikkvkjdBrVge8Eni2s2qRqwLgyKGRTi8063h8f
tjyQwswsMe7IuCRrICmppTDhiDF5kPcmf4btZxT4ejBEL2A2Hb3H9BcXwRvy3Tn1BNifI+1nHBAlxoLnrA3l53y21MSQYhzhrZBy
kIeMue40+pN/AJ/n8vOtkXN+q66bmRZy5R3WMZ5Nlu2SkzXJmNgNvCa+s3UE6sgGqZL0M34X0h8YqOtFebBGhjFiTHyh0IRrLOzR
Gy0VTUOwmkhXJAXZB9CmDGiRaTNUgd8CdAXOQrMhP9gHPljwWP+Q6c8tBJrQl7as82cduFCAljnLsbIAPZ5eQkd7Ddq7XXPQc0wz
5T57h6nlyPLQli38LumUIgvt8Q30S+Cc9OLQYvG88gObDDyRqqAXodFwV6UGPlJoJc3FC4pIcDf+QugTHBSsTR90okcfmt/yy9Rd
oSdqKbFEfpADyzTYSuihCLZfvvLqZeRPMLegWSiMm8QZyiRSF/ltzkcVoYI2SrtHT3KuAJrUHy2PVKPCqcFK+CDFbVwvYsg7QZNP
2rr5HyuXkTaGm1TfUBTxH19DNpPTbPv4fkwA3w8fs2WYqlIcNE3eyfxJHWDPYi0Dc/iPYgwy3hdgdZyLj9M1oe8zDQUE6mOKFjvb
snIi/GBsBU8ySVgqvBTtrbtAkUixlExR1F/+XPNrf5ywTowCcyiEFxOzvX+yTfJv+zbx7cDeulPCTTSm1XnuFfyYO+OfiOwBeyJb
8yr4KsIuwRjXhOrvu2ha4R8ktRCkuL3eGfwO3WFDZ35O9jW/kxsFKClJfDkYa96SJaF+tDnvCvTM8hmcvbuqfyrk5k9nXfBU9e8w
bvL0FqL410d+UBs4zQKCY4XVTcbTE5hsS/u4P5go88WcAjoBWB5w6NYCGcYnlh6HRlNzrUfopa4MKtU7Vb/LVcqGmGbukbSJ+QAM
ABYIdLPjgflMPUtufKkvOik/6YHvT+M0Tyv9hmTbgSmm1UcbUrJ+pWfHVn7nr9wkvT/+uf+99wSlUqt9e4y7/+//1Y6tlCM/R//N
Lbk7525Lwjzl/j8f1bApc723njWmfnVX57x4z8942v8tf04haO3tq5eSk12su5z8Tn/VWqdgBLMhc83hdi7EAICVGbvugzHNd+Xo
JmP/Vj5qKyDnlfO2proUvE/+5hmWf4OeAFkCLZNvx9S3IHqDSQ+znhvMTf8IfXHgRJYAF3FbTUFAoH1JG0Bdiup3wCHPpULGtTPu
3CHBZ3F1odOgLvSOwmJdBOgA1DFugee5FnHXqE36II3pMxCcg4DdoMinWIqw50nzmCPoU93MgrDnkul2UilL5vegYXgQd5cCWt2A
IuZ/9FGwkCyJG129dP8x+4EpaC2GhbogrZUgsAePjvGye/GutXvnns6sZYlPGSfg2THMNOQMV8vfyRWBFfAykFLQF2wpd/d1NacF
ugGtse66twiEP9OSzPfwrwW32R5EC3otxeQehdbpEalDdjnpNnqXP+FysgfhFLDQBPk7Iy6J8yVoX5liyGcbCn9DltgrayTdVx5v
XI2MDmbKlfn6kZ7Q90QKqeeaKI6G/xXqas35scCuoI8YhBX5swUYz+EmRoZGcoGH8C+2OdJMqQeNkDHdHbC5ykgnGbroMhBr1SNl
ain2RrYIK5VN/AbzyWA5wou+0qncUGw0D0TuFNWACqHjDIpYlfrQAHm1rqfVLN/kR9P/hZdZfliuIqyuidgDmcxME58JpTGhYCd8
N7Lc/JX+iL7jxaKUovfgP8A8ujZyWS4CdfL6pB0Wmq/DfAu0CM81DLKeQh7FfReaIW+y3rLf+JkeXTAfC8J3gIBXQfYLpeFO4RA0
17S3cDfURn5k/SE1i9tp+UW/8+4IxIV0SZo5gLzJzxYqIkP0bQIj+FHedupNRIVWAC+zN0A5wvvQhFA3uHXzUl0teInkM2WJ1/NK
zQFPb8oTMGg989tbBiJz8s/y5ZEYU6q3Jtcg8aY8FzkHwqaOia2gYcJl7ZY6C0r0zdZdA/uJi+MGiaX50WZXcvhIB7qmmujyGRPg
HPcefjd8XXex4DnbOLmW6IF2gpVcUfoZQDnhL/WG3Aoa6uPN1cE9/EgXzdVKYUzz9PWoa/7J4ml3vWYiMMht5UaB3xKiPT2YvTFV
GTcwGvR6h8X/Yb3GBYQMtp1pmJex5hvPBka6PtL3Tf/o7kU76cWBEfqa1LK47cD5KBPTzXI0IRBo7os/MsPosIahZr42+qae9kw8
0EHnpfJzrwFcnCVlcLOG1EnT2/h0XQ+6H00ZDtBMy0TzsXwnXcV8PL8evYNa6ulnmQe8BOb5hYSabBf/RviMBfQ9cFWEriWWN/WJ
GwSstdw6NM/wi27Ghi2L2FE6JGWx5wt90JTo2Rio6F1J3QAegvfMoynZ10OoEPiBWuHjgTpuL/TaoNeNT6qOhoHkwnRdOqNxAfAS
P9fcIT8l8IWpbCoXEP2t87e6E6F6iOZ35x3nqsh1AhVxBOnMLsybjywGFuQfNLmxZtBfhSXeBewbYRw8TMi08K6aXIbQzvgnczC/
cnQodjrSDWnAJ5vjxVK5Oh/B9yLd+ajEnuhoZLGZBKrgk6DpvrfUOXa9MBSJkZLB84WTxSPCKl/bABo9I656wWr0LyRLqGqF5Tmy
gRtDzEPO8/2NZ5Ge6GCAtki4CC2mf/hacWahOjpB/gLVLyiUK4sDuR+erJT+iQ7vIWwg2kqaDwxRYuXubEOyH9JH6GtpjeDYf+Ab
0ziiKkyylQJTub94FSWVcci4vJbqWPGD8F+00Qgm+3ya7SraR54JrlGzpXmMQsLINWERMA+Ote2B2xoakX3h71xDOsJN4cdgLdSe
6MOcbcETYrRc9v2aj6ecC0zFx2BRyjDIHywnFdJj7Q2QIeINcCxUAd+P7Ew6TubAt/jddFW+Fl/d9lHFMSJrpaaX0pVP1qcWTfc/
+hv+BLup9IbHaSPF/YEqjrvwLTEJHgQuwiejaw7PtH+CQ0JLxsIP5FTb+WCybXLjtNBGaYz6EOwMbNP/YNYR02371QTkp6YJT30D
HDnwKCkV6QK8wgHsD1d9RzxyUPQwg/lMFsJ7aNXwlNh/Qu+kDcGTcAtwtqEx15R8YxsZzEI2hJoLGOVzjIMfSa+QhZaRxG/sqXe8
oz2yRELYZfxdZiOuaSvwnIRAOEXuq91EPoEdjLV4F+nE62uN0OTwYr6xu7IzGgblbegk0zXinE30hR3TEYsssi4+hrmDm0Of8ZlJ
w4uGyK+0S+gJqJFpB4/Zl+AztB0oH/ZwN3MHO+9Bs2UHtlvXkeyGTw80dO5HcuQ23DV+BA0Se0NjiU/JdSPb5IWh09gBeKEpSjhp
L8Kva1WxdkVT2NXxXucuiJefY8NaaKSIZ9FTnEGkvnKK+8G3DmwhqoXvE3N1MyKyXCvM2HDkuWmfkOioRMChddiNokSmhb5Can/o
q7zJphRC9mhiIXPM+QxZrRh4kxDy3SFmhruQv3TnIq/l7HAvPBfpaG4lTnOkEQdD5W1I5K+A09QrtR5kU5rh1alc+wZiFNs4tSb6
RpnK9xLSKYJ8ED5DRvS64hYKWHQer4WeNueLvGM98S200LY00tf3zuxN/Rucq8zCm/vrOF4RqdzMVAQdqHL8cmGlexvZsQiz/2VY
XdxNKSnqTCxCMyyg9NVxihgY/sd2IrLCnW/9kboDlJQzeBzd0dGfjOLPpw5F/1Y/827hn7y7ZLDIb59ufFi8VLFEjhFP0EKLT2rt
rEFqYQRvUlw50w/0T+sMflFaEsnMcodEruRj09agjqBNuCjAzWF73UgDB2RKK6GVuZG0/9vytUbJa53tyeii2fiQ4hm6taArrQqY
ps4njGyRI87+Lz8rzYUKwcXCe+F08nZ7u0gXB2vKKrmhyBGWlLDp1uHyRecOclkRixcU3zUNgsqlnwOWqSWEg/viWG+fKJxJu4TW
10qEluJiw0P7ysgGR03zl5LaapViqz3B9tqaK7dKvUTeL3qJvy8eYiVhQ/o24LgaQ8bygPOt/YrQKP0H2kmrInYVC00xDikSccw0
9zuWoXYv9ts325KB5/LQ1Kb2hIiBIEs+AhWRXum9gG/qdJLnJzuNjvaiMz0eW6S1F2eJMZbOjteRn45LZv7YbPVAcV3HR1tvIEUp
TO1j7xWZQiwusUCzkOXp36yO4DHSJuQ7RzgkcWh6K6y/FivdEYsMIx3Vis3OZUClUo96v7iGY4TND6Qrz1Lf2cdGLhNyCQE/RQvT
VbMv+JO8IJxyehx+cXp6IhalxcoXpdzkpY76xSOcA8GmpaIaXXLT/hP9HxCjVEvr5OgeMZBVj8Uix7BQ+mfT8+A2u1N85HzsIMUd
6T+xJ8Hjci85cmivo2XxAec8CCjdqI4umW4/j2wHqyqt02hHncgWcvixR0hl/GJ6RKfXBjpY6aezhtMuuNPr2J4HByrX5DhXgSO2
+JJzANKh9KC6sWSWHYWHQvWVOWmVnGuLKtuvHQujAP40HXZ10d445si1U9Od5fns9De2Glpl9YV8wh1yJBV/dy5Gh5dOVn0lR+wJ
UEd4oLItbbSzOLzSnlDqwjJtH9O7st21VOcDuW/qEGcNxp3eCJ+tzVMrKlMpzaEvnpF6FVtZ2li9U/LLPh+YjmQpRWn/OduE4x2j
Smviudjv9FHCFO1P51nFndrG2Yi6kL4L7xxyqV/lSYUDnIbi56mvbe7SlzJwrKajRsxLdJnyLq1L6q/QQUd26RGiMhqVQYtTtI6p
brVS2jdHy5Tn6edxKtQhGKeAiUFn5eK6aQfwZ6Xf5c3HOjr6+HKwqkr19GWpV0ONnOdKm9kdcIOMn9JU7Vfq6WDXNM4xAfiYPg83
hYcFeykvLL+d1yOj0hoTNY7XUl4cK3SMZSrbnsjW9D9ST4QWO3+VrnDsMt9IX6B00HLSRmv5afMdq6Bz6dVtSNG/6nJ5BHLCWRzZ
lfYCh4/fl5qXljqKuDjsg6xLr5X6M3TQqTu+y1kJXpk+JYgH66SHtJ9p1R1T4Y3pNRBjJE3Jk39iC5y5kU1pn/DU41cFqHSH8ys/
Cmmp9kl/5PwSuuFMPH44NQNrm16gLVLS0jNDSLqLPHloYHqPhIrFg8WKyiuinrMo8iXtOt7++F13m9IBqW3lgaa+WnI65bwRWuVs
dnx2Wm28dvoDbYo4Kb00vCj9O1lP/snUAM9Av7iVvA3yMyOhOHYi3y1pcuBxSmPEEXfFOpDRBS4D7/0NKYJPRS4kwwkxvBFZCVfn
yZSP1m5IJZvXHyemQ28hjm6HLpJjsDi0pdIk66I0xTtY/z5QyXQK1ecFmCKAZ+fTX1JCyBk4VmzrXw46wBUGSWidmpU+UX1Qugt5
g8/ExjsswZuGVsc3kY/wVpR2vFdpV1+k5CF6uNVkaaltHv62pJncDSqw85wD7MreZeSYAe7m7G1XKvgssKCgiJlO9wX3AY2R73TA
NY/bhszSwXBbINfY0lSQfAj8BniBe5Z2THMu3QsjfFY1ZG3cDnt7+bTclbyNJDnb2foSYVOt4Hjnf2JnvEbOAfxhqk3XMzIO7yG3
ILpJYWd+qcxOJuwgH5otcTQuh8j56P9t5raDZpmb4FfRu7aD1kfyRftithQLGmC4l2ODGVdK0EniNIQVvxPdtKt8G7xBslmOYtP4
mtIH4pZ1ORsoqGDerZdBnZlFBoDXuDG2KN8uVE3YZx2Iv0s2sq8gWGgL3OY6IDfFY/uXwt7mIJsSQHkjvxw76/rhd5pH5Our9DK2
MD03/LBs9q0x3tXlWkca3nmKTPUS/m75P31r+m6rzEKP/hE1Wk8WvsqsaTnrmelPDZw1XqKbu3cD7QNHvKaqSbox7GTTM28MwwI5
/m7eivx4adHRb4YwtdaazccfviFnAOupDHaLTg/96fUbEOqmcIObEH8Rfs1+pQ6703S5Ak0FkhDxI/hOOkuvk26r5QsSTS2Yq+gl
qY6hkoYh15jrwt+mWCg7+SlI6AtVH9/btBetKGQfkXYnxNWSmzKX/HqlFKyp/SFUV9NC/1DbjCXMLvyS8s7UK5SE1RdPSwnWOmC9
5DNwR2ibtlbIAlTbMrmOZYirpMYGJVWoHHgYvAFyYaccDKrhT7Ref4T7SW4IDrawYQO+UDmnpIM202zzGyQR7RXuw9+Fz+InlOvw
J70xNi44Uz7NVw6NgkORXuoMbV/RcuZQUjY/zrFRO50/sKgCeTSIqFUQp+eU5RuaYWsXWSFsR3xEs+AQRIMqJ/q0K2qpODucjw4o
KaehoXpFjDDC/E345ZgRasnvKlppH6AdUPdhaeJTcL2NIF5EyvNRaHtypVYROIGdiOJDfPCQvLRogG35sTfBmqH54WK5rmk2U+Jo
G34jji+CHdu07+puPEGrABbhrcl5xWmB71A8kR5q76tKHGOXhI8HK6i2SAGeUpql1NRWhBxaE9MDfUWHPzxD7l50wvFncEYQJB+F
n8W+JOs56pU09wfhr9iG0Cd2rf0M17VoufZbCUSyiXalqHhB2RTqGRppqobY7efDa+SJRfucvmCPYE/7/aLx1Hw77BxR0jRYRVyP
GoWzwVrUEXiH/YJlchiL/sEXFUUVbdNiw4OIGDyPXAkai15r1YreYTnQYHahoUGa1yqKpdbD9j/kbjwGjWa2Kb+pOdbO5EP/jWA3
EOOMym8VkfYrUbbZyG28NbQx2EUtUncb4oA/qMSkgY5V+oD4n+k6Xomfw92zBKk1vNk7Lr4ZHuWrJP6wNA18FvoInf2F4mtorbUn
+kZfIvHiXvG+d4FhTOKKxALbiLLk6dYlY49dM5hayTP8y1ytjyYkxoGkZRGVYPzX+ICpH39Hh9C39F/yJ5hfB/K8x5gl7ra+Jt7/
TOuoQ6a6zEFvVQMBDQAF/ylPXeo9EG+uyBzlrgCTU5649oPzDZ2h8WA542t/KvuaOSygUMBvdR/z4Xwn3Q/vPqECc9dyJqe7/zu2
3Bvw301uiZ4GJjCxihd5bejPnUBt8CiMQt7Dnfh1wlmhg1wDhwJTGpKuptImz9zceUpDLge+m6QTphKv9Fa6rTUHy4ReskOC8egP
ZoRUCZ+Arce3Y9vRTkJbCZJS1f7kD3aHv4XnoPxH4GzhgKDK5KLTC1fJ8fb7wACmE3jZdhg5yN/TdmHz+ZoqQbTGBxCXbAy2je8i
F8sDg90dUQLjiw58lPvQw/ITgz7PeVuyK139ZB8LlfIvkTR8I/aUax8+j7YTq2h/kAjRgqRsqfhoIUqprYaD45xVxPo0x3RXjjGa
52SwnaUusZHODNZ2zkf8/CBbMt4BHyW0KwJRRKa1Fo6ZxGtStGXi/cRodXNwt6ZP7SBVlCfR9ZXhfLantaaAF0nSj2sNUglbLL8I
19kA20KxZ9EQpKYyOvSXYxl52L7Fdgk/KbdXsFBOyJcaJy4LckxA+ZNP8p/VqiHXHOesf2nz0wL4er4zdhf5gVYWNhU5kc7qxHBH
52F7ur0C+ooAVaeaVfRPODX1pQiESHGzdo5uwH3QvmKLHQLyXFuc3sheXnwC1sAOIhfZ2pEg1ledFF7qbO4Y4tgG7sBrhiqrhyOl
4UnOiPSP1kWEtP/MUeIZTcRSHU9ydmuyuYDqrw2x7vL1A2hxknyZjaDX4GH2FvhfzmGZR8VJCU+RRN8qeQP9C7RKzyUWSIPaMWGi
HHHBRpITQwlMd/02+SC8kYkVcF8he9fVIfkJYCOeILVJHRzP1ywsAVr78pV1wP+AsdxdYQEgmFVmtLkpVBO9rPcEASaPXu96719R
WOibYa6dOD9qJMUYygMlnkvAUWPm7qqm1taCgz1ci4B2hW3dWxLKmQosQ5mvlvGGbwX14zua53F18zci9wPGPENymucusNOUyS8w
uAFE3CJucVtRDJ3pm4b+QNobqvFdUnaiY3iZzgNWu1BfnvintS3xm4lFZuC4715gv2U9e1H3At4ilfw5FNusRCut6CpEIb5SbEUG
bdX47XwFKA3/Lu6SMtFKYqzlqTzVtMc+j29HVieTgKtUD88XZgydg1aVnMBj4oFyOjjb39y+gwjIevI+8VGoxOeABrKy0k/ZjN5R
zgEz1PLABvtL9w/yPlnPNtn70R/N12Fe2daJbuQdma80CO0LfHB0Js8pLe1/2K/JSdw5kHQ45QzlX2SpZkLA4ATwX5LRdXWctB/C
7uqPAXv5o74gGiMWIh77VcURWsFUcS4k5qup5E/7W+UVW80S7xwlZyu34MMhAs0P7kXKkY24D9azBZhwJ28aEvBXZUCmbOZM09cE
PTS1UH8HXxD93mcFn/GPhTPCEOQbcDyO8cLAd6HSwRq6cjSinx6YbO3K9GSS6fmmS4F2vqV0GzAJmt/SZ77iqQ9sA7qZVrOjoQXs
ZG9/9lmOTh9H3wc3AtPpI2A58K35JQD4DoKmwKOWTwNV3R+oNlw2cBD5Gx2rC2FDgGetKgqFxskBJmq70JvN0N0syxhD/SPgg/Bo
ZAfWAxmZWB5yMa8hm+ecYS0zI/++d4p0FW1GNMFXmM8Tc9E/2N9qFzDEzDfcE29zrfDZKhB4CRyAU5Es8qvtKLqpYAXyL/cKGeqq
DvbjKlocvgFqV9tY+wx8NDjSYcMLpe2htlAr4T18jbcyUUSpWsrWxQUkDX7rPIZuQvt5O+DPvVWxN1QR9Jieb0ENwWB3Yosj0fYR
qpOahvsUPvwe2CKewKZQkz2viNFqT2Eu/g4U4I9pOdBRsIC6QUTDMeghvivQyb/V9Mt1Pegg2zn2oy70eqobV5Q54VOWFtJRW2Ug
vdBBdlXdwh8ECjeCuqd3088CG/tjSQ3JQTdys8BWvuEWm3tTcAPZzNEEmYY9Sb2Nd1EPh6tZsoQJtodwrazzJKS2FbcQmyHBPCr9
TEE94GZgJ9FQfeZ9jVTDjfBgV2vDPq8bHh1tQJdBydaXuGQy8W5mCZhsa6J4mHfcDem6rb2tJnoguQ3QFKmHOIKlwQ/Bo/ldCBNe
AF4TK2MdIRqtx92Hk3Rf8r+ZpyIe3whmq8lgA9UBQNsyuFiP220rkJEFfj7L4zdXD5dTLvojniRrJeC2T0iG/P2ANGAKs8jyq8wV
k6y2pgk04fthrmIkmFa+Cv6ngQdA+Synq5g67+nqQQBDfkf6MDTeS3of0vGMEXkkvPYsApYEnrpFawn3P+tGpnPLtnQ9ZEXsy/yr
wv7DfXRboXRBY3rQJtYaqGIdibm4k8jdPClwnxvDTEdfiMtYO3iJXsy2gGOlDdBgvgN0gYkFXhzxe1vK48DyxnfoXvkFx/gv8L+Z
dmA5HBNDaGG+P2AXvnMg1lZaw7VELnh3cJ2QlYoXRPhzWGd6Tuxk4x4qT8awkfphNofako2mHSLI3YPO4/FKGrouMICaLC7hfyGo
bKGzkeuuyXwcWCXYE3jG1yFy6KSyt27EJitJROv8Its8laSfsgfEBPYHqCP+Dk5ATrGXqSKxHt8bLpKn+GPQNL6Ie6/fE1yc/FFY
S07m73KzoCipUKll3+upSVAq6VrJL5N70Y3gccRdrT06kVvvSZIt7Dz9Y7mEvo/Y5Wd0Q+pQ8KQrXmxsV4QGYjNohNxdxRzl8/8i
jqm3XOPFT8EOroGoQBChiVi28MDXUV5DT/b2kn/T45AWqi/w0vcsGE+dFVX7fLGbdN50UmGU9o6HybeI80EwK0VqFjLrf6NfCWto
IcZJerqbPMDTl20pD/e3A4rUZm410D84OjYodLQ3kqfKFZO8wWXKAYdbB5NBrbIpQ6oUbg98sfUgr2mV8GZKbRpR5tHnWEg6651l
mq7Og/RsK3UGUFnoQR6S/5TTUyppqkQ7zvgfEOc1xfRdHBWeC9F4H/K0thS7p07gM9XOHJq/RDplHqU/oFrh2sIp2YGOFdz4N2m4
/Bc1Q1sgXnaMFSrjfu1+4ippWvgW1hV3kGs0DHxqPqneo5G4XKaCMlK5sfeYsYFQEfrArTMcpxqDuXSmr1sCLfSNu8IuhkeYKhxp
d7QtML+oDcZDxXh7uZBiLbfE31Rn1yD5Lz5TaAPIXAdhhAEQz4jLrLOQvICZbp2SIq9HGnFL0ZeAlrvDxRm2Rs7qn5up9Wnc3LKZ
6clv9D90v2FO0w76gPlx1hq+fuAD846F9Rh4knbTT/1fWdAS8I8GGlommPWBeyZOnmb67HvdsjzV0F8NWEUfCzxiecvQlARdTOAu
eoE/wd3yrYHnu8qZ9Uw+jfObkMHCFUakfujPmdoFDgKb0c5QHz7N28aSHCi1XvRPYL4IOdBe8FMiLywirjDP+c3+3vi/gT+96Ux1
d7r4AX8hRzEKU82yxzzf/z+wtuMSWl90BjJRO5Nnbc6eoYcI8VAfpKr3llTHfpf6LTzOooitgXfMSfao9Yq8ivygdKT1dFeoNezI
OwCtTm2A3xaXM7m294EWuoP8QmqaONZyDztHSXIHxyETKM0yXCSvBxbxiWX56ITyzr5RzeDHuVDUhJa3foVi0zfg2eJJTsAnu6dT
e/i2W4eJbXWd8AN5sco8R1gvyf0t7exsoSz1F3U4ocQ5Jqi8mGpsYvuMTobiYSp9C54p/b9SzYUtinqBw0cjSyTxgoigIrgLe5n7
zszO7oKKaYqSUUrmJcIiTDxmgiJejooIll2OSBqCoCzLZXdnZufyn9nZZUXkmFmZipSXI2anY5Ca95TwYOfwHc53eJ/3eX/P87sD
GLs8ReYng2zjOLCdHWOzILy2JqUHCQu+tD/DsclwNdCnJthiA7cdPcFJgUPwJesSZoAsxZPSnMyMwCVlmiNX1ztYTvlwOPhV2mgT
iS/9NSkrzDGhhZ7HjhGGsFCM5rCf0WodEa2jWl9CxjNz7JepLLQgbaxNCfT7HzmGwcXAAwqr1kt75b/Zd5JfKZNTE5ucIUJZnHKW
vR7qDvzLHq3Bji1BImQY9Hy8I5zZha9P62dqtS5/SsoezqpAkp/b74PlPkck/ZtkmObmhxwt0fiUeRIIlbYuc8zwx9pTg+UhM/0B
s4lJtS6gqtK2MEY/Cy47Rmvp2FUig+v25MofOH6mGVP7tL+juaHjgV7790A6+iTwqWMEUG3+4I+hlZZERyu5lsxpGTFzNAMHorSB
lGNCAdnEGeQi2UpeseSLwBcGzTXkN3T7clu6RFmYgbuIH5Ea8Vs55PtTODzI+EuggShhU8Us8jxmJ/c1NtisYhaXC7ZaOcsP7nA2
AX/Zlk5my1/zT7150nkiStD4A0ovfNe/gevT9sgRqot0iZA4zHUY7KM73O+nkJKPixWKbNnYKucNdmvdpGlvMsOU3QHKnarqqRvq
Xr3HWEPHa1fAsqOlgRr1IN2hviMCsURrs/xheWA/z3S4YPyx7WHA2zJXyhO7p8/C86D3jlbYk9uKqF/8FyyUbWlqhAa1Yscj2uq8
F213kbeVNTqtbaRkIhLBN5ilqV9akzTKNM+zkSxAw5G0xM3A5potZGK65nbhBzmSyPP9zA3gH5PlppVNb2HX8Pf5uWK55BksoSrF
xo7whJkrDN9xeYfWYEZtkwlB6sWtoAaqZGd7n5HWg8XUCt8ufp1aTN0DZ4WxxAQwXHgD+ys4hGbKXe7xjY6Ed+AEepKUgxcdmUMk
SwWGtfLmZMo0QKJkpbCRCnMnid8LflkUXmbuwJONi8TT6DGvHhovfiLvMv8CJ+Gb4aGW6paPvNPJffArg035ScsUZ633Lv4qSSFd
4uhDn5IBeKewiv9J3o7cIh4az6FX+FrUx5moIrIefa69Fp7h/4y9Kxeo7SijblPq/Qcp2XYg8J/gU+vywf3YSGQCQNeYysHvPn3g
ItaI3sVd9A5wky6hluIdx2hksbZWzpZfUE5gomr396gPqHZKDfgDNqZMzQw6iEeyydo8JSiHhHjtOFIP8+RFermUT58ls7Ahx57C
f/pLlUhwWtmP3AZAGVDeooqx5EC0Vsrw8rvBc8Rh0ciU6RulaLBH/QbKMO0iHfRwPpE5T2zDPmy7iB5WFynLJFw1YgwIk4OglUp1
FWqVqpU5w40MjiTXCh8zokkvLAZ7lCXIypZ91BfkuFpgfZOoRbWj7eh65SpIkRb5+y1loFfcACoovpFW68Gz1uljJwaysdeFLxhn
0m4+DwwHn6MBHqXOEbMbK+he/ADmDFVjC5Tr4KqY6I+zhIOJvFNeQk5qmCPulubSL5oWa6/GNAl+pthsF6+AGKESflGYR8cQp2rH
0B9jt7GG1lewU7INUOIOdRS5CGxK3CwnknMMq30BIYyKQ7P9p709vg+ZE4Y64Se5xZc5SBZOXcOymq5SNLYVHwjcQDWxR4oVK9V7
RAZ43PSsuIFYai7gt/PbiClEpXrJm8dHMQfrO4VCsdq9wPyFzkC9grvZQqoMTcZ/0DqwPv64cJLvVf4kJsgDbsJXhqUiGO9k+7EC
gldGiW+z+fTMhulCGlfD8uapSCQpo5P5s+QsBMd7/fUQzzYJN7mxSjj2s1jjruE8WDd6wd3m1sM5WLoi+Z5zriZdDXv5eQ3D+faE
HDiTuICc8z202KFyjFImQLRH4DO4B/IFSCfku3saq6CVcEPCV64/4M/gfECyG/TxCOnKYT93RXNtbgV6gg+F7vNt5lnG/8LXuTLz
nL/UsJuaM4V/6sZwpsaTxr2mvuTXDtLOCCgCaveNPzgqoXrqOneRN4crd193rZlqNs+HE73/7/9nEZtT3S2UwtGwk7vmDDN+y67g
Uowduq+xX31boD4h3nArbod7lbscfhcaLXZyy/gFbC90j39g6sSeeDM8Bewlb7p8LSkXXsg94vYbPzrSKX5lXqEfgN3Sj0iUlOce
E2Plt7lJeBPWzW/n4j3LPXZ0j3gk+Z4l6LXoJnKF3Bbwbuw6U5rXKDkNd41P5SJkaEO4uU5ywOOkVcLqpBncODYG6sB57wa+giUb
t2NzFfeRMOoRHwv1eQZ8v4NbTW1wVMtKMNu8EH0ItkBLD5+ALklzjBeFF8Sg/n2ul8+EhpGFtfPElWxU3XsY4yfdkdTvPGf2uBix
XIl1PkHuuEYr/fApbII/Dv7O/VivSEFdKT9V3lq/3NviOQV9QD40logbm79MLMfjtNHebdR7PisEqkoEWC2O68LrPNeVDCQTJ7Sj
+goW1X0iCwk9jbJUZzY197E3ib3U81insIsVEBGfHChuPkO97qvCUoylvmr1M1O15TS3RF3cuAM7qT2CTninQGEg2Z0NtYgnTJnQ
fV0f1UvNJ51ClpCDvGrpDEyCoqlq/iROwlc8RWq9gaPuiDPVeNZF9ARmIl11H5l/ldr4WAwTb+Ne/MyBL6076XTqN2G+dBOZReQG
W/Hd1HHhJ6QfidDHqDyEULHSM+pTdiTZFVwIU/XpWIX0PXcYjRf2Ejjuwa4w/bSOTpfKQC68Gh+Uk0WhYCESuW+KxreAZ4hy6p60
Vc7zRlHFrRQ6P4EmasV/8NUYz68mUwiMnm57TD9vXSMT6kM0AxsXirOg9HlPN1YEFVC32BZyFZkO3vYNkd6g9rTeJov0l/E+eay4
jtzYEk1XEkk2yvY1XW8VlSFawHIDmRy6TBRSq/jrZBb6h5U3X6RGklVggadTGcf4W1XrDN1rhAU8al5K+tz/tr5F9dpK7LPoSGuM
tlObR5/FRoUkbCnTKg+l/weQRbXW
"""
