"""Playing chunks on a Dask cluster, through joblib.

A chunk depends only on the plan and its trials. So Dask may play a lost worker's chunks again, and
the runner, which takes them in order, counts each once.
"""

import contextlib
import logging
import signal
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from typing import Any

from simkit.errors import InputError, SimkitError, SimkitWarning
from simkit.play.job import Word
from simkit.runs.chunk import Chunk
from simkit.runs.plan import Plan
from simkit.runs.runner import Span, attempt
from simkit.runs.versions import build

_CONNECT_SECONDS, _WORKER_SECONDS, _QUIET_SECONDS = 4, 10, 10


def _asker() -> Callable[[], str]:
    def installed() -> str:  # nested, so that it travels whole to a worker that has no simkit
        try:
            from simkit.runs.versions import build
        except ImportError:
            return "another version of simkit" if find_spec("simkit") else "no simkit"
        return f"simkit {build()}"

    return installed


def _mismatch(worker: str, theirs: str, ours: str) -> str:
    return f"{worker} has {theirs}, and this is simkit {ours}. Install the same version on both."


def _play(parcel: bytes, span: Span, ours: str) -> Chunk | Exception:
    from simkit.runs.packing import unpack

    if build() != ours:  # it joined after the others were checked
        return SimkitError(_mismatch("A worker", f"simkit {build()}", ours))
    try:
        return attempt(unpack(parcel), span)
    except Exception as error:
        cause = error if isinstance(error, SimkitError) else f"{type(error).__name__}: {error}"
        return SimkitError(f"A worker cannot set the run up. {cause}")


class Cluster:
    chunk_seconds = 0.5

    def __init__(self, client: Any) -> None:
        self.client, self.count = client, sum(client.nthreads().values())
        self._heard: float | None = None
        self._warned = False

    def play(self, plan: Plan, spans: Iterable[Span], stop: Word) -> Iterator[Chunk | Exception]:
        import joblib

        from simkit.runs.packing import pack

        parcel, sent = pack(plan), []

        def tasks() -> Iterator[Any]:
            for span in spans:
                sent.append(span)
                yield joblib.delayed(_play)(parcel, span, build())

        self._heard = time.monotonic()
        with joblib.parallel_config(backend="dask", client=self.client):
            pool = joblib.Parallel(-1, return_as="generator", batch_size=1, pre_dispatch="3*n_jobs")
            for outcome in pool(tasks()):
                self._heard, span = time.monotonic(), sent.pop(0)
                if isinstance(outcome, Exception) and not stop.value:
                    here = attempt(
                        plan, span, stop
                    )  # so that the message names this machine's files
                    outcome = here if isinstance(here, Exception) else outcome
                yield outcome
        self._heard = None

    def check(self) -> None:
        """joblib would wait for ever for a scheduler that is gone, or a chunk that it has given up."""
        if self.client.status != "running":
            raise SimkitError("The connection to the cluster's scheduler was lost.")
        if self._heard is None or time.monotonic() - self._heard < _QUIET_SECONDS:
            return
        self._heard, busy = time.monotonic(), self.client.processing()
        if busy and not any(busy.values()):
            time.sleep(1)
            if time.monotonic() - (self._heard or 0) >= 1 and not any(
                self.client.processing().values()
            ):
                raise SimkitError(
                    "The cluster gave up on a chunk, after several workers died on it."
                )
        if not busy and not self._warned:
            self._warned = True
            warnings.warn(
                "The cluster has no workers left. Waiting for one.", SimkitWarning, stacklevel=2
            )


@contextlib.contextmanager
def connected(address: str, jobs: int | None) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        raise InputError(
            "A cluster needs Dask, which comes with simkit's `cluster` extra. In simkit's folder,"
            ' run: pip install ".[cluster]"'
        ) from None
    with contextlib.ExitStack() as stack:
        log = logging.getLogger("distributed")
        stack.callback(log.setLevel, log.level)
        log.setLevel(logging.CRITICAL)
        where = _local(stack, jobs) if address.strip().lower() == "local" else address
        try:
            client = distributed.Client(where, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot reach a Dask scheduler at {address} ({error}). Give one that is running, as"
                " in tcp://127.0.0.1:8786, or `local`."
            ) from None
        stack.callback(client.close, timeout=2)
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise SimkitError(
                f"The scheduler has no workers. Start one: dask worker {address}"
            ) from None
        for worker, theirs in client.run(_asker()).items():
            if theirs != f"simkit {build()}":
                raise SimkitError(_mismatch(f"The worker at {worker}", theirs, build()))
        if (
            where is not address
        ):  # the terminal's Ctrl-C reaches them too, and they would each report it
            client.run(_leave_quietly_on_ctrl_c)
        yield Cluster(client)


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
