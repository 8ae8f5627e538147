"""Rummy: be the first to get rid of your cards, by melding sets and runs and laying off on them.

Two players have ten cards each, three or four have seven, and five or six have six. One card starts
the discard pile. A turn is to take the upcard or the top of the stock; then to meld and lay off as much
or as little as one likes; then to discard. A set is three or four of a rank, and a run three or more of
a suit in sequence, with the ace low. Cards may be laid off on anyone's melds. An upcard may not be
discarded in the turn that it is taken, unless it is the player's last card.

Whoever has no cards left, with or without a discard, scores what the others still hold, melds or not:
pictures 10, aces 1, the rest their number. Going out in one turn, with nothing put down before, is going
rummy and scores double. The first to 100 wins.

When the stock runs out, all the discards but the top one are shuffled into a new stock, twice at most.
After that the hand is blocked: whoever holds least scores the difference from each other hand, and
players who tie for least share that, rounded down.

A longer meld is put down as three cards and then extended, a card at a time.

The preset `500-rum` is 500 Rum: to 500, with aces high or low, no bonus for going rummy, 13 cards each
for two players, `melds_score` and `deep_draw`. The hand ends when a turn leaves the stock empty.
There is one pack, also for five or six players, where the books have two.

With `melds_score`, when the hand ends everyone scores the cards that they have melded or laid off, less
those that they still hold. An ace that may be high counts 15, but only 1 if it is put down below a two.
Going rummy, where it counts, doubles that player's score alone.

With `deep_draw` the pile is spread, and a player may take any card of it together with all those above.
The deepest card must go at once into a new meld, or be laid off: that is the decision `meld_taken`. The
others join the hand, and any of them may be the discard. The upcard alone may be taken and kept. A hand
that has grown to more than 62 moves is offered its first 62, and the others as those are made.

With `jokers`, a joker stands for any card and counts 15. A new meld needs two natural cards, and a set
never has more than four cards. In a run the player says what the joker stands for. It stays there, and
is not exchanged: that card can still be melded, but not laid off on a run.
"""

from simkit.engine import NOT_NEGATIVE, Game, Histogram
from simkit.engine.measures import UNLIMITED
from simkit.games.rummy import imagine, measures, play, position
from simkit.games.rummy.advice import ADVICE
from simkit.games.rummy.loose import deadwood
from simkit.games.rummy.play import unseen
from simkit.games.rummy.rules import Rules, five_hundred
from simkit.games.rummy.state import DISCARD, DONE, DRAW, MELD, MELD_TAKEN, State, View
from simkit.games.shared.draw_and_discard import STOCK, UPCARD, WITH_JOKERS

__all__ = ["DONE", "GAME", "STOCK", "UPCARD", "Rules", "View", "deadwood", "unseen"]

GAME = Game(
    name="rummy",
    summary="Meld sets and runs, and be first to go out. Also 500 Rum",
    aliases=["rum", "basic-rummy"],
    version=2,
    rules=Rules,
    presets={
        "block": {"reshuffles": 0},
        "strict": {"one_meld": True, "meld_first": True},
        "500-rum": five_hundred,
    },
    view=View,
    state=State,
    tally=measures.Tally,
    decisions=[DRAW, MELD, DISCARD, MELD_TAKEN],
    default="club",
    deal=play.deal,
    observe=play.observe,
    step=play.step,
    record=measures.record,
    imagine=imagine.imagine,
    candidates=imagine.candidates,
    set_up=position.set_up,
    cards=lambda rules: WITH_JOKERS[: 52 + rules.jokers],
    places=play.places,
    advice=ADVICE,
    metrics=measures.METRICS,
    outcome=Histogram(
        "Score for a hand",
        -200,
        400,
        2,
        limits=lambda rules: UNLIMITED if rules.melds_score else NOT_NEGATIVE,
    ),
    length=Histogram("Hands in a game", 1, 100),
    breakdowns=[measures.BY_TURN],
)
