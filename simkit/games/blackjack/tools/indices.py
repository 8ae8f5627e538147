import sys

from simkit._files import save_bytes
from simkit.cli.asking import guarded
from simkit.cli.options import Files, Json, Output, Preset, Rule, rules_of
from simkit.cli.output import check_outputs, show
from simkit.errors import InputError
from simkit.games.blackjack.tools.ramp import Counter


def indices(
    strategy: Counter = "hi-lo",
    rule: Rule = None,
    preset: Preset = None,
    json: Json = False,
    output: Files = None,
) -> None:
    """The count at which each play changes, for any rules and count. A CSV of them reads back.

    Example: simkit blackjack indices -s zen -r decks=2 -o zen.csv
    """
    from simkit.games.blackjack.counting.index_file import to_csv
    from simkit.games.blackjack.tools.best_indices import best_indices

    paths = list(dict.fromkeys(output or ()))
    check_outputs(paths)
    for path in paths:
        if path.lower().endswith(".parquet"):
            raise InputError(f"Indices are not saved as Parquet. Use .csv in place of {path}.")
    with guarded(json, paths):
        result = best_indices(strategy, rules=rules_of(rule), preset=preset)
    tables = [path for path in paths if path.lower().endswith(".csv")]
    show([result], Output(json, [path for path in paths if path not in tables]))
    for path in tables:
        save_bytes(path, to_csv(result.tables[0].rows).encode())
        print(f"Saved {path}", file=sys.stderr)
