"""A user's `never-bust` in each form, beside the shipped one and RLCard."""

import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, command, in_turns, peer_rate, rate, runner

_HEAD = "import numpy as np\nfrom simkit.games.blackjack import HIT, STAND\n"
_FORMS = {
    "compiled": "def play(view):\n    return HIT if view.total < (18 if view.soft else 12) else STAND",
    "general": "def play(view, rng):\n    return int(view.total >= (18 if view.soft else 12))",
    "batch": "def play_batch(views):\n    return views.total >= np.where(views.soft, 18, 12)",
    "plain": "def play(view):\n    try:\n        return view.total >= (18 if view.soft else 12)\n"
    "    except TypeError:\n        return STAND",
}


def _rlcard() -> float:
    import rlcard

    table = rlcard.make("blackjack", {"seed": 1})

    def play() -> None:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(int(state["obs"][0] >= 12))

    return peer_rate(play)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        files = {form: Path(folder, f"{form}.py") for form in _FORMS}
        for form, file in files.items():
            file.write_text(_HEAD + _FORMS[form])
        forms = ["never-bust", files["compiled"], files["general"], files["batch"]]
        timers = (runner("blackjack", form, hands=1e7) for form in forms)
        shipped, own, general, batch = in_turns(*timers)
        yield Row("A user's strategy, compiled", own, "rounds/s", "shipped", shipped, at_least=0.9)
        yield Row("The same in the general loop", general, "rounds/s")
        yield Row("The same in batch form", batch, "rounds/s", "general", general, at_least=0.3)
        plain = rate("blackjack", files["plain"], hands=1e6)
        yield Row("As plain Python", plain, "rounds/s", "RLCard", _rlcard(), at_least=10)
        cache = {"SIMKIT_CACHE_DIR": f"{folder}/cache"}
        command("run blackjack --hands 1", **cache)
        first = command(f"run blackjack --hands 1 -s {files['compiled']}", **cache)
        yield Row("A new file's first run, whole command", first.seconds, "s", at_most=3.5)
