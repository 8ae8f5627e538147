"""A script that asks each kind of question. It prints script.txt, and writes in the current folder."""

from pathlib import Path

import simkit
from simkit.games.blackjack import HIT, STAND

LAST_LIFE = Path(__file__).with_name("last_life.py")


def show(what, *estimates):
    for found in estimates:
        print(what, *(f"{x:.8f}" for x in (found.value, found.stderr, found.low, found.high)))


def timid(view, stand_on=13):
    return HIT if view.total < stand_on else STAND


def impatient(now):
    if now.hands:
        print("progress", bool(now.what), now.hands < now.goal, now.rate >= 0)
        raise KeyboardInterrupt


run = simkit.run(
    "21", "basic", hands=2e4, rules={"decks": 2}, confidence=0.9, seed=1, jobs=1, save_to="run.json"
)
show("run", run["ev"], simkit.load("run.json")["basic"]["ev"])
print(run.game, run.complete, run["basic"].hands, run["basic"].games, run["basic"].rules["decks"])
show("resume", simkit.resume("run.json", hands=4e4)["ev"])

compared = simkit.compare("blackjack", ["basic", timid], games=500, seed=2, records="rounds.csv")
(gap,) = compared.differences
show("compare", gap)
print(gap.a, gap.b, gap.metric, gap.significant, compared.best)
print(Path("rounds.csv").read_text().split(",")[:4])

swept = simkit.sweep("blackjack", {"stand_on": [12, 15]}, timid, games=200, seed=3)
show("sweep", *(entry["ev"] for entry in swept.entries))
print([entry["varied"] for entry in swept.to_dict()["entries"]])
print(swept.to_polars().select("stand_on", "ev", "ev_low", "ev_high").shape)

best = simkit.optimize(LAST_LIFE, {"rank": "3..12:3"}, "under", against="under", games=3000, seed=4)
show("optimize", best.confirmed[0]["win_rate"])
print(best.best)

league = simkit.tournament(LAST_LIFE, ["under", "under:rank=13"], games=600, seed=5)
for entry in league.ranking:
    show(entry.label, entry["win_rate"])

advice = simkit.advise(LAST_LIFE, "3h", hands=400, seed=6)
for entry in advice.entries:
    show(entry.label, entry["value"])

hand = simkit.trace("blackjack", deck="8s 6d 8h Tc Ks Qh 9c", actions="split,stand,stand")
print("trace", [float(score) for score in hand.scores], hand.events[0]["event"])

try:
    simkit.run("blackjack", rules={"decks": 0})
except simkit.InputError as error:
    print("refused", isinstance(error, ValueError))
try:
    simkit.run(LAST_LIFE, {"swap": lambda view: 5}, games=10, seed=7)
except simkit.StrategyError as error:
    print("illegal", error.result)
try:
    simkit.run("blackjack", hands=1e10, seed=8, jobs=1, progress=impatient)
except simkit.Interrupted as stop:
    print("interrupted", stop.result.complete)
