"""One hand, move by move."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from simkit import _numbers
from simkit._activity import interruptible
from simkit.engine.game import Game
from simkit.errors import InputError, StrategyError
from simkit.loading.strategy import StrategyLike
from simkit.questions.study.entries import Entries
from simkit.questions.study.request import request_of
from simkit.replay.seated import SeatedReplay
from simkit.results.trace import Trace
from simkit.words.wording import counted


def trace(
    game: str | Path | Game,
    strategy: StrategyLike | list[str] | None = None,
    *,
    deck: str = "",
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

    `deck` goes on top of the pack, and `actions` are forced before the strategies take over.
    """
    request = request_of(game, strategy, rules=rules, preset=preset, seed=seed, against=against)
    maker = Entries(request)
    entry = maker.entry(maker.only_spec("trace"))
    trial, number = _numbers.whole(trial, "The trial", 1), _numbers.whole(number, "The number", 1)
    rotation = _numbers.whole(rotation, "The rotation", 1, entry.rules.sides)
    table = SeatedReplay(entry, request.seed, trial - 1, rotation - 1)
    interruptible(lambda: _play(table, number, deck, actions))
    seats = "" if entry.alike else f", with {entry.label} in seat {rotation - 1}"
    heading = (
        f"{entry.game.name}: {entry.game.hand_word} {number} of trial {trial}, seed {request.seed}"
    )
    rules_line = f"Rules: {entry.rules.sentence()}."
    notes = [rules_line, *filter(None, [entry.game.caveat])]
    settings = entry.rules.settings()
    return Trace(
        entry.game.name, request.seed, settings, table.events, table.scores, heading + seats, notes
    )


def _play(table: SeatedReplay, number: int, deck: str, actions: str | Iterable[object]) -> None:
    game = table.game
    for played in range(1, number):
        table.deal()
        table.finish_hand()
        if table.game_over:
            hands = counted(played, game.hand_word)
            raise InputError(
                f"That {game.extras.game_word} ends after {hands}, so it has no number {number}."
            )
    table.deal(deck)
    try:
        table.follow(actions)
        table.finish_hand()
    except StrategyError as error:
        story = "".join(f"  {event['text']}\n" for event in table.events if event["text"])
        cause = str(error).rpartition("\nTo see it again")[0]
        raise StrategyError(f"{cause}\nThe {game.hand_word} so far:\n{story}".rstrip()) from None
