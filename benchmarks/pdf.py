"""The whole command that writes a saved result as a PDF, beside the release's."""

import shlex
import tempfile
from collections.abc import Iterator

from benchmarks.harness import RELEASE, REPEATS, ROOT, Row, command, released

RESULTS = {
    "a blackjack comparison": "compare blackjack basic mimic --hands 1e7",
    "a sweep of 100 points": "sweep blackjack --vary hard=12..21 --vary soft=12..21 --hands 1e4",
    "a run of solitaire": "run solitaire --hands 1e4",
}


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        saved, pdf = (shlex.quote(f"{folder}/a.{kind}") for kind in ("json", "pdf"))
        for what, line in RESULTS.items():
            command(f"{line} --seed 1 -o {saved}")
            turns = [
                [
                    command(f"report {saved} -o {pdf}", source).seconds
                    for source in (ROOT, released())
                ]
                for _ in range(REPEATS)
            ]
            now, then = map(min, zip(*turns, strict=True))
            yield Row(f"`report` of {what}, as PDF", now, "s", RELEASE, then, at_most=0.6)
