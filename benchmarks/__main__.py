"""`python -m benchmarks [NAME ...]` prints each figure beside its peer's and its target."""

import importlib
import sys
from pathlib import Path

from benchmarks.harness import Row


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _line(row: Row) -> str:
    times = " ×" if row.peer_value else ""
    peer = (
        f"{row.peer} {_number(row.peer_value)}: {_number(row.judged)} ×" if row.peer_value else ""
    )
    bounds = [("≥", row.at_least), ("≤", row.at_most)]
    target = " ".join(f"{sign} {_number(end)}{times}" for sign, end in bounds if end is not None)
    target += "" if row.met else ", **missed**"
    return f"| {row.what} | {_number(row.value)} {row.unit} | {peer} | {target} |"


def main(wanted: list[str]) -> None:
    known = sorted(p.stem for p in Path(__file__).parent.glob("[!_]*.py") if p.stem != "harness")
    if unknown := set(wanted) - set(known):
        sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(known)}.")
    print("| What | simkit | Beside | Target |\n|---|---|---|---|")
    for name in wanted or known:
        for row in importlib.import_module(f"benchmarks.{name}").measure():
            print(_line(row), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
