"""One hand, move by move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from simkit import _numbers
from simkit._activity import interruptible
from simkit._names import listed
from simkit.engine.game import Game
from simkit.errors import InputError, SimkitError
from simkit.loading.strategy import StrategyLike
from simkit.play.blame import rules_blamed
from simkit.questions.study.entries import Entries
from simkit.questions.study.request import request_of
from simkit.replay.seated import SeatedReplay
from simkit.results.trace import Trace
from simkit.search.dealing import deal_as_typed
from simkit.words.wording import counted

_LONGEST_STORY = 200
"""Lines of a hand that failed. One that never ends has a great many."""


def trace(
    game: str | Path | Game,
    strategy: StrategyLike | list[str] | None = None,
    *,
    deck: str | Path = "",
    actions: str | Iterable[object] = (),
    against: StrategyLike | Sequence[StrategyLike] | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | Path | None = None,
    seed: int | str | None = None,
    trial: int | str = 1,
    rotation: int | str = 1,
    number: int | str = 1,
) -> Trace:
    """Hand `number` of a run's `trial` and `rotation`, each from 1; or a hand that is set up.

    `deck` goes on top of the pack, or is a deal in the game's own notation or a file of one.
    `actions` are forced before the strategies take over.
    """
    request = request_of(game, strategy, rules=rules, preset=preset, seed=seed, against=against)
    maker = Entries(request)
    entry = maker.entry(maker.only_spec("trace"))
    trial, number = _numbers.whole(trial, "The trial", 1), _numbers.whole(number, "The number", 1)
    rotation = _numbers.whole(rotation, "The rotation", 1, entry.rules.sides)
    table = SeatedReplay(entry, request.seed, trial - 1, rotation - 1)
    table.is_traced = True
    interruptible(lambda: _play(table, number, deck, actions))
    side = range(rotation - 1, entry.rules.seats, entry.rules.sides)
    seats = f", with {entry.label} in seat{'s' * (len(side) > 1)} {listed(side)}"
    seats = "" if entry.alike else seats
    heading = (
        f"{entry.game.name}: {entry.game.hand_word} {number} of trial {trial}, seed {request.seed}"
    )
    sentence = entry.rules.sentence()
    notes = list(filter(None, [sentence and f"Rules: {sentence}.", entry.game.caveat]))
    settings = entry.rules.settings()
    events, scores, own = table.events, table.scores, entry.game.extras.writers
    writers: dict[str, Callable[[], str]] = {
        kind: partial(write, entry.rules, events, scores) for kind, write in own.items()
    }
    return Trace(
        entry.game.name, request.seed, settings, events, scores, heading + seats, notes, writers
    )


def _play(
    table: SeatedReplay, number: int, deck: str | Path, actions: str | Iterable[object]
) -> None:
    game = table.game
    for played in range(1, number):
        with rules_blamed(game):
            table.deal()
            table.finish_hand()
        if table.game_over:
            hands = counted(played, game.hand_word)
            raise InputError(
                f"That {game.extras.game_word} ends after {hands}, so it has no number {number}."
            )
    try:
        with rules_blamed(game):
            deal_as_typed(table, deck)
            table.follow(actions)
            table.finish_hand()
    except InputError:
        raise
    except SimkitError as error:
        lines = [event["text"] for event in table.events if event["text"]]
        if len(lines) > _LONGEST_STORY:
            lines[:-_LONGEST_STORY] = ["..."]
        story = [f"The {game.hand_word} so far:", *(f"  {line}" for line in lines)] if lines else []
        cause = str(error).partition("\nTo see it again")[0]
        raise type(error)("\n".join([cause, *story])) from None
