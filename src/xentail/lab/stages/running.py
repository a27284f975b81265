"""What long stages share: their workers, and a folder for shards that outlives a kill."""

import os
import shutil
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread
from typing import TypeVar

from xentail.errors import XentailError
from xentail.io.files import value_digest
from xentail.io.parallel import Executor, executor, usable_cores
from xentail.lab.workspace.code import fingerprint
from xentail.lab.workspace.layout import Workspace

Item = TypeVar("Item")
Result = TypeVar("Result")


def _worker_count() -> int:
    """From the environment, not from `params.yaml`, because it changes no result."""
    count = os.environ.get("XENTAIL_WORKERS")
    if count and not count.isdecimal():
        raise XentailError(f"XENTAIL_WORKERS is '{count}', which is not a number")
    return int(count) if count else usable_cores()


def workers(processes: bool = False) -> AbstractContextManager[Executor]:
    return executor(_worker_count(), os.environ.get("XENTAIL_SCHEDULER") or None, processes)


def in_processes(function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """`map` on this machine's cores, for work that is over before Dask's workers would be up."""
    count = min(_worker_count(), len(items))
    if count < 2:
        yield from map(function, items)
        return
    with ProcessPoolExecutor(count, initializer=_end_with_the_parent) as pool:
        try:
            yield from pool.map(function, items)
        except BrokenExecutor:
            raise ChildProcessError("a worker process died; out of memory?") from None


def _end_with_the_parent() -> None:
    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()


@contextmanager
def work_folder(
    workspace: Workspace, stage: str, files: Iterable[Path], settings: object
) -> Iterator[Path]:
    """A folder that is kept if the stage stops, for a next run on the same files and settings."""
    parent = workspace.data / ".work" / stage
    folder = parent / value_digest([fingerprint(files), settings])[:16]
    for other in set(parent.glob("*")) - {folder}:
        shutil.rmtree(other)
    folder.mkdir(parents=True, exist_ok=True)
    yield folder
    shutil.rmtree(parent)
