"""The one parallel map: in threads, in local processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from xentail.errors import XentailError
from xentail.io.files import atomic_directory

__all__ = ["Executor", "executor", "resumable"]

Item = TypeVar("Item")
Result = TypeVar("Result")

CONNECT_SECONDS = 10
FORKS = sys.platform == "linux"
"""Whether worker processes start as copies of this one, with its loaded models."""


class Executor:
    """Maps a function over items in order. Get one from `executor`."""

    def __init__(
        self, workers: int, scheduler: str | None, processes: bool, cleanup: ExitStack
    ) -> None:
        # A daemon, such as a worker of `multiprocessing.Pool`, may not have children.
        self._workers = 1 if processes and multiprocessing.current_process().daemon else workers
        self._processes = processes
        self._client = cleanup.enter_context(_connect(scheduler)) if scheduler else None

    @property
    def workers(self) -> int:
        """How many items can be worked on at once; on a cluster, at this moment."""
        return max(1, sum(self._client.nthreads().values())) if self._client else self._workers

    @property
    def shares_memory(self) -> bool:
        """Whether functions run in this process, so that their arguments are never copied."""
        return not self._client and not (self._processes and self._workers > 1)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Yield each item's result in order, reading only a few items ahead.

        Raises:
            OSError: A worker or the scheduler was lost. This is no `XentailError`, because the
                input is not at fault and finished shards are worth keeping.
        """
        items = iter(items)
        first = list(islice(items, max(2, self._workers)))
        items, workers = chain(first, items), min(self._workers, len(first))
        if self._client:
            backend = _on_cluster(self._client, function)
        elif workers < 2:
            yield from map(function, items)
            return
        else:
            backend = (_in_processes if self._processes else _in_threads)(workers, function)
        pending: deque[Any] = deque()
        with backend as submit:
            try:
                for item in items:
                    pending.append(submit(item))
                    if len(pending) > 2 * self.workers:
                        yield pending.popleft().result()
                while pending:
                    yield pending.popleft().result()
            finally:
                for future in pending:
                    future.cancel()


Submit = Callable[[Any], Any]
"""Starts the work on one item, and returns its future."""


@contextmanager
def _in_threads(workers: int, function: Callable[[Any], Any]) -> Iterator[Submit]:
    # Leaving waits for running threads, whose files the caller may be about to remove.
    with ThreadPoolExecutor(workers) as pool:
        yield lambda item: pool.submit(function, item)


@contextmanager
def _in_processes(workers: int, function: Callable[[Any], Any]) -> Iterator[Submit]:
    context = multiprocessing.get_context("fork" if FORKS else "spawn")
    with ProcessPoolExecutor(workers, context, _start_worker, (function,)) as pool:
        try:
            yield lambda item: pool.submit(_work, item)
        except BrokenExecutor:
            raise ChildProcessError("a worker process died; out of memory?") from None


_worker_function: Callable[[Any], Any]


def _start_worker(function: Callable[[Any], Any]) -> None:
    from threadpoolctl import threadpool_limits

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    global _worker_function
    _worker_function = function
    threadpool_limits(1)
    os.environ["XENTAIL_WORKERS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=end_with_the_parent, daemon=True).start()


def _work(item: object) -> object:
    return _worker_function(item)


@contextmanager
def _on_cluster(client: Any, function: Callable[[Any], Any]) -> Iterator[Submit]:
    from distributed import CancelledError, KilledWorker

    try:
        # The item is bound in a partial, because Dask searches a bare argument for tasks and keys.
        yield lambda item: client.submit(partial(function, item), pure=False)
    except KilledWorker:
        raise ConnectionError("Dask workers keep dying on one shard; out of memory?") from None
    except CancelledError:
        raise ConnectionError("the Dask scheduler was lost; run again to resume") from None


def _connect(scheduler: str) -> Any:
    from distributed import Client

    try:
        return Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise XentailError(f"no Dask scheduler answers at {scheduler}: {error}") from None


@contextmanager
def executor(
    workers: int | None = None, scheduler: str | None = None, processes: bool = False
) -> Iterator[Executor]:
    """Open a pool of workers.

    Args:
        workers: How many to run here. The default is `XENTAIL_WORKERS`, or else one a core.
        scheduler: The address of a Dask cluster to use instead, which must see the same files.
        processes: Use processes, for work that holds the GIL. Items and results are pickled. The
            function is inherited where `FORKS` is true, and pickled elsewhere.
    """
    workers = default_workers() if workers is None else workers
    if workers < 1:
        raise XentailError(f"the number of workers must be at least 1, not {workers}")
    with ExitStack() as cleanup:
        yield Executor(workers, scheduler, processes, cleanup)


def default_workers() -> int:
    """`XENTAIL_WORKERS`, or else one a core."""
    count = os.environ.get("XENTAIL_WORKERS")
    if count and not count.isdecimal():
        raise XentailError(f"XENTAIL_WORKERS is '{count}', which is not a number")
    return int(count) if count else usable_cores()


def resumable(
    pool: Executor,
    function: Callable[[Item, Path], object],
    jobs: Mapping[str, Item] | Iterable[tuple[str, Item]],
    work_dir: Path,
) -> Iterator[Path]:
    """Have `function(job, folder)` fill `work_dir/name` for each named job; yield those in order.

    A folder appears only when it is whole, and one that exists is not made again. So the names,
    or `work_dir`, must change with anything that changes the result.
    """
    named = jobs.items() if isinstance(jobs, Mapping) else jobs
    tasks = ((work_dir.absolute() / name, job) for name, job in named)
    return pool.map(partial(_fill_once, function), tasks)


def _fill_once(function: Callable[[Item, Path], object], task: tuple[Path, Item]) -> Path:
    folder, job = task
    if not folder.is_dir():
        with atomic_directory(folder) as scratch:
            function(job, scratch)
    return folder


def usable_cores() -> int:
    """How many cores this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
