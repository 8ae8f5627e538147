"""Local Dask workers beside threads, and what a chunk costs the client and the scheduler."""

import statistics
import time
from collections.abc import Iterator

import simkit
from benchmarks.harness import Row, in_turns, runner
from simkit.runs.cluster import Cluster


def measure() -> Iterator[Row]:
    ways = [runner("blackjack", hands=1e9, jobs=2, cluster=where) for where in (None, "local")]
    threads, workers = in_turns(*ways, turns=2)
    yield Row("Two local workers", workers, "rounds/s", "two threads", threads, at_least=0.8)

    # A local cluster's scheduler shares this process, so its CPU time is theirs together.
    ticks, seconds, play = [], [], Cluster.play

    def counted(*arguments):
        for outcome in play(*arguments):
            ticks.append(time.process_time())
            seconds.append(outcome.seconds)
            yield outcome

    Cluster.play = counted
    try:
        simkit.run("blackjack", hands=1e9, seed=1, jobs=2, cluster="local")
    finally:
        Cluster.play = play
    each = (ticks[-1] - ticks[0]) / (len(ticks) - 1)
    yield Row("Client and scheduler CPU for a chunk", 1000 * each, "ms")
    yield Row(
        "Worker threads that one scheduler can feed", statistics.mean(seconds) / each, "threads"
    )
