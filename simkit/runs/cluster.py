"""Playing chunks on a Dask cluster.

A chunk depends only on the plan and its trials. So Dask may play a lost worker's chunks again, and
the runner, which takes them in order, counts each once.
"""

import contextlib
import functools
import itertools
import logging
import pickle
import platform
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from simkit._activity import interruptible
from simkit.errors import InputError, Setback, SimkitWarning
from simkit.play.job import Word
from simkit.runs.chunk import Chunk
from simkit.runs.plan import Plan
from simkit.runs.runner import Span, attempt
from simkit.runs.versions import build

_CONNECT_SECONDS, _WORKER_SECONDS, _SILENT_SECONDS = 4, 10, 60
_LOOK_EVERY = 1.0
"""Seconds between looks at who the workers are."""
_UNDER_WAY, _HELD = 3, 12
"""For each thread: the chunks sent and not yet played, and those sent and not yet taken."""
_LOST = "The connection to the cluster's scheduler was lost."


def _asker() -> Callable[[], str]:
    def installed() -> str:  # nested, so that it travels whole to a worker that has no simkit
        try:
            # By the module that a chunk enters by. Two threads that start at different ones can
            # each be handed a module that the other has only half imported.
            from simkit.runs.cluster import _installed
        except ImportError:
            return "another version of simkit" if find_spec("simkit") else "no simkit"
        return _installed()[1]

    return installed


def _python(version: str) -> str:
    """Functions travel as bytecode, which changes with the second number."""
    return f"Python {'.'.join(version.split('.')[:2])}"


def _installed() -> tuple[str, str]:
    return _python(platform.python_version()), f"simkit {build()}"


def _refuse_other(worker: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise Setback(f"{worker} has {theirs}, and this is {ours}. Use the same version on both.")


def _play(parcel: bytes, span: Span, clients: tuple[str, str]) -> Chunk | Exception:
    from simkit.runs.packing import unpack

    try:
        for theirs, ours in zip(_installed(), clients, strict=True):
            _refuse_other("A worker", theirs, ours)  # it may have joined since the last look
        return attempt(unpack(parcel), span)
    except Setback as error:
        return error
    except Exception as error:
        cause = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        return Setback(f"A worker cannot set the run up. {cause}")


@dataclass
class _Task:
    """Unpickling it plays a chunk. Sent `_play` itself, a worker that lacks simkit would just die."""

    arguments: tuple[bytes, Span, tuple[str, str]]

    def __reduce__(self) -> tuple[Any, ...]:
        return _play, self.arguments


class Cluster:
    chunk_seconds = 0.5

    def __init__(self, client: Any) -> None:
        self.client, self.count = client, 1
        self._workers: set[str] = set()
        self._asked: float | None = None
        """Since when the scheduler has owed an answer."""
        self._looked, self._warned = 0.0, False
        with self._asking():
            self._look()

    def play(self, plan: Plan, spans: Iterable[Span], stop: Word) -> Iterator[Chunk | Exception]:
        from simkit.runs.packing import pack

        parcel, spans, news = pack(plan), iter(spans), threading.Event()
        sent: deque[tuple[Span, Any]] = deque()
        while not stop.value:
            news.clear()
            with self._asking():
                self._look_if_due()
                under_way = sum(not future.done() for _, future in sent)
                room = min(_UNDER_WAY * self.count - under_way, _HELD * self.count - len(sent))
                for span in itertools.islice(spans, max(0, room)):
                    task = pickle.dumps(_Task((parcel, span, _installed())))
                    future = self.client.submit(pickle.loads, task, pure=False)
                    future.add_done_callback(lambda _: news.set())
                    sent.append((span, future))
                done = list(itertools.takewhile(lambda f: f.done(), (f for _, f in sent)))
                outcomes = self._gathered(done) if done else []
            if not sent:
                return
            for outcome in outcomes:
                span, _ = sent.popleft()
                if isinstance(outcome, Exception) and not stop.value:
                    here = attempt(plan, span, stop)  # so that a message names this machine's files
                    outcome = here if isinstance(here, Exception) else outcome
                yield outcome
            if not outcomes:
                news.wait(0.1)

    def check(self) -> None:
        asked = self._asked
        if self.client.status != "running":
            raise Setback(_LOST)
        if asked and time.monotonic() - asked > _SILENT_SECONDS:
            raise Setback(f"The cluster has not answered for {_SILENT_SECONDS} s.")
        if not self._workers and not self._warned:
            self._warned = True
            warnings.warn(
                "The cluster has no workers left. Waiting for one.", SimkitWarning, stacklevel=2
            )

    def _look_if_due(self) -> None:
        if time.monotonic() - self._looked > _LOOK_EVERY:
            self._look()

    def _look(self) -> None:
        """Count the threads, and check the workers that are new. One may leave before it answers."""
        threads = self.client.nthreads()
        if new := sorted(threads.keys() - self._workers):
            python, simkit = _installed()
            ask = functools.partial(self.client.run, workers=new, on_error="ignore")
            # This question travels by name, since another Python may die of our bytecode.
            for worker, theirs in ask(platform.python_version).items():
                _refuse_other(f"The worker at {worker}", _python(theirs), python)
            for worker, theirs in ask(_asker()).items():
                _refuse_other(f"The worker at {worker}", theirs, simkit)
        self._workers, self.count = set(threads), max(1, sum(threads.values()))
        self._looked = self._asked = time.monotonic()

    def _gathered(self, futures: list[Any]) -> list[Chunk | Exception]:
        """Their outcomes, as far as the first that Dask could not play."""
        import distributed

        finished = list(itertools.takewhile(lambda future: future.status != "error", futures))
        if finished:  # if their worker has just died, this waits until another has played them
            return interruptible(lambda: self.client.gather(finished), self._look_if_due)
        self._look()  # the likeliest cause is a new worker that lacks simkit
        if isinstance(error := futures[0].exception(), distributed.KilledWorker):
            raise Setback("The cluster gave up on a chunk, after several workers died on it.")
        raise Setback(f"A worker failed. {type(error).__name__}: {error}")

    @contextlib.contextmanager
    def _asking(self) -> Iterator[None]:
        self._asked = time.monotonic()
        try:
            yield
        except Setback:
            raise
        except Exception as error:  # Dask raises many kinds, by how far it had got
            if isinstance(error, OSError | CancelledError) or self.client.status != "running":
                raise Setback(_LOST) from None
            raise Setback(f"The cluster failed. {type(error).__name__}: {error}") from None
        finally:
            self._asked = None


@contextlib.contextmanager
def connected(address: str, jobs: int | None) -> Iterator[Cluster]:
    try:
        import distributed
        from distributed.versions import VersionMismatchWarning
    except ImportError:
        raise InputError(
            "A cluster needs Dask, which comes with simkit's `cluster` extra. In simkit's folder,"
            ' run: pip install ".[cluster]"'
        ) from None
    with contextlib.ExitStack() as stack:
        for log in map(logging.getLogger, ["distributed", "distributed.client"]):
            stack.callback(log.setLevel, log.level)
            log.setLevel(logging.CRITICAL)
        where = _local(stack, jobs) if address.strip().lower() == "local" else address
        try:
            with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
                client = distributed.Client(where, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot reach a Dask scheduler at {address} ({error}). Give one that is running, as"
                " in tcp://127.0.0.1:8786, or `local`."
            ) from None
        stack.callback(_close, client)
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise Setback(
                f"The scheduler has no workers. Start one: dask worker {address}"
            ) from None
        except OSError:
            raise Setback(_LOST) from None
        if where is not address:
            # The terminal's Ctrl-C reaches them too, and they would each report it.
            client.run(_leave_quietly_on_ctrl_c)
        yield Cluster(client)


def _close(client: Any) -> None:
    with contextlib.suppress(Exception):  # the scheduler may be gone, and the result must not be
        client.close(timeout=2)


def _leave_quietly_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _local(stack: contextlib.ExitStack, jobs: int | None) -> Any:
    import distributed
    import joblib

    loopback = "127.0.0.1"
    cluster = distributed.LocalCluster(
        n_workers=jobs or joblib.cpu_count(),
        threads_per_worker=1,
        host=loopback,
        dashboard_address=f"{loopback}:0",  # with none, its HTTP server listens on every interface
        worker_dashboard_address=f"{loopback}:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
    )
    stack.callback(cluster.close)
    return cluster
