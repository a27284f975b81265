"""Running the same function on many shards: in threads, in local processes, or on a cluster."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from xentail.errors import XentailError
from xentail.io.files import atomic_directory

__all__ = ["Executor", "executor", "resumable"]

Item = TypeVar("Item")
Result = TypeVar("Result")

CONNECT_SECONDS = 10


class Executor:
    """Maps a function over items in order. Get one from `executor`."""

    def __init__(
        self, workers: int, scheduler: str | None, processes: bool, cleanup: ExitStack
    ) -> None:
        self._workers = workers
        self._scheduler = scheduler
        self._processes = processes
        self._cleanup = cleanup
        self._threads = cleanup.enter_context(ThreadPoolExecutor(workers))
        self._client: Any = self._connect(scheduler) if scheduler else None

    @property
    def workers(self) -> int:
        """How many items can be worked on at once; on a cluster, at this moment."""
        return max(1, sum(self._client.nthreads().values())) if self._scheduler else self._workers

    @property
    def shares_memory(self) -> bool:
        """Whether functions run in this process, so that their arguments are never copied."""
        return not self._scheduler and not (self._processes and self._workers > 1)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Yield each item's result in order, reading only a few items ahead."""
        items = iter(items)
        first = list(islice(items, 2))
        items = chain(first, items)
        if not self._scheduler and (self._workers == 1 or len(first) < 2):
            yield from map(function, items)
            return
        pending: deque[Any] = deque()
        try:
            for item in items:
                pending.append(self._submit(function, item))
                if len(pending) > 2 * self.workers:
                    yield self._result(pending.popleft())
            while pending:
                yield self._result(pending.popleft())
        finally:
            for future in pending:
                future.cancel()
            # Threads can't be stopped, and the caller may be about to remove their files.
            for future in pending if self.shares_memory else ():
                if not future.cancelled():
                    future.exception()

    def _submit(self, function: Callable[[Item], Result], item: Item) -> Any:
        if self.shares_memory:
            return self._threads.submit(function, item)
        if self._client is None:
            self._client = self._connect(self._start_processes())
        # Bound in a partial, because Dask would search a bare argument for tasks and keys.
        return self._client.submit(partial(function, item), pure=False)

    def _result(self, future: Any) -> Any:
        if self.shares_memory:
            return future.result()
        from distributed import CancelledError, KilledWorker

        # Not a XentailError: the input isn't at fault, so finished shards are worth keeping.
        try:
            return future.result()
        except KilledWorker:
            raise ConnectionError("Dask workers keep dying on one shard; out of memory?") from None
        except CancelledError:
            raise ConnectionError("the Dask scheduler was lost; run again to resume") from None

    def _start_processes(self) -> Any:
        from distributed import LocalCluster

        cluster = LocalCluster(
            n_workers=self._workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            memory_limit=0,
            silence_logs=logging.ERROR,
        )
        return self._cleanup.enter_context(cluster)

    def _connect(self, scheduler: Any) -> Any:
        from distributed import Client

        try:
            client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise XentailError(f"no Dask scheduler answers at {scheduler}: {error}") from None
        return self._cleanup.enter_context(client)


@contextmanager
def executor(
    workers: int | None = None, scheduler: str | None = None, processes: bool = False
) -> Iterator[Executor]:
    """Threads, by default one a core; with `processes`, local Dask workers, for work that holds
    the GIL; with `scheduler`, that Dask cluster, whose workers must see the same files.
    """
    if workers is not None and workers < 1:
        raise XentailError(f"the number of workers must be at least 1, not {workers}")
    with ExitStack() as cleanup:
        yield Executor(workers or usable_cores(), scheduler, processes, cleanup)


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
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
