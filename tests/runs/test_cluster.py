"""A real scheduler and workers, on loopback."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys

import psutil
import pytest

import simkit
from simkit.runs import cluster
from tests.support import ROOT, numbers, wait_for

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """The scheduler's address, and a function that starts a worker in an empty folder."""
    home = tmp_path_factory.mktemp("dask")
    with contextlib.ExitStack() as stack:

        def start(*words):
            command = [
                sys.executable,
                "-m",
                "dask",
                *words,
                *LOOPBACK,
                "--scheduler-file",
                "at.json",
            ]
            process = subprocess.Popen(command, cwd=home, stderr=subprocess.DEVNULL)
            stack.callback(lambda: (process.kill(), process.wait()))
            return process

        start("scheduler", "--port", "0")
        wait_for(
            lambda: (home / "at.json").exists() and (home / "at.json").read_text().endswith("}")
        )
        address = json.loads((home / "at.json").read_text())["address"]
        start("worker", "--nthreads", "1", "--no-nanny")
        import distributed

        client = stack.enter_context(distributed.Client(address, set_as_default=False))

        def another_worker():
            process = start("worker", "--nthreads", "1", "--no-nanny")
            client.wait_for_workers(2)
            return process

        client.wait_for_workers(1)
        yield address, another_worker


def test_files_travel_and_a_killed_workers_chunks_count_once(dask, cli, folder):
    address, another_worker = dask
    own = folder / "own"
    own.mkdir()
    (own / "mine.py").write_text("import helper\ndef play(view):\n    return helper.stands(view)\n")
    (own / "helper.py").write_text("def stands(view):\n    return view.total >= 15\n")
    cli("blackjack chart -r decks=1 -o own/chart.csv")
    asked = {
        "game": "blackjack",
        "strategies": ["own/mine.py", "own/chart.csv"],
        "hands": 2e7,
        "seed": 1,
    }
    expected, victim, killed = simkit.compare(**asked, jobs=1), another_worker(), []

    def meddle(progress):
        shutil.rmtree(own, ignore_errors=True)  # the workers have had no time to read them
        if progress.hands > 2e6 and not killed:
            victim.kill()
            killed.append(progress.hands)

    assert numbers(simkit.compare(**asked, cluster=address, progress=meddle)) == numbers(expected)
    assert killed[0] < 2e7


def test_a_game_file_search_and_a_scripts_function_travel(dask):
    def stake(view, rng, most=100):
        return rng.below(most)

    asked = {"strategies": [stake, "search:samples=2"], "games": 100_000, "seed": 1}
    here = simkit.compare(ROOT / "tests" / "stakes.py", **asked)
    assert numbers(
        simkit.compare(ROOT / "tests" / "stakes.py", **asked, cluster=dask[0])
    ) == numbers(here)


def test_another_version_is_refused(dask, cli, monkeypatch):
    monkeypatch.setattr(cluster, "build", lambda: "9.9")
    status, _, err = cli(f"run blackjack -n 1e12 --cluster {dask[0]}")
    assert status == 1 and f"has simkit {simkit.__version__}" in err and "simkit 9.9" in err


def test_an_unreachable_scheduler(cli, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.5)
    with socket.socket() as ours:  # bound, so that it is nobody else's, but not listening
        ours.bind(("127.0.0.1", 0))
        status, _, err = cli(f"run blackjack --cluster tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert status == 2 and "Cannot reach a Dask scheduler" in err


def test_a_missing_extra_gets_the_install_line(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in cli("run blackjack --cluster local").err


def test_local_listens_on_loopback_only():
    this, listening = psutil.Process(os.getpid()), set()
    before = {connection.laddr for connection in this.net_connections()}
    others = set(this.children(recursive=True))

    def look(progress):
        for process in {this, *this.children(recursive=True)} - others:
            listening.update(c.laddr for c in process.net_connections() if c.status == "LISTEN")

    result = simkit.run("blackjack", hands=5e6, seed=1, cluster="local", jobs=1, progress=look)
    assert {address.ip for address in listening - before} == {"127.0.0.1"}
    assert numbers(result) == numbers(simkit.run("blackjack", hands=5e6, seed=1))
