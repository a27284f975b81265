"""Spreading a network's work over this machine's cores, or over a Dask cluster."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cache, partial
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

from xentail.errors import XentailError
from xentail.io.fingerprint import fingerprint
from xentail.io.parallel import Executor, default_workers, executor

Item = TypeVar("Item")
Result = TypeVar("Result")

_CLUSTER: ContextVar[Executor | None] = ContextVar("cluster", default=None)
_THREAD = threading.local()


@contextmanager
def named_cluster() -> Iterator[None]:
    """In this block, models score pairs on the cluster that `XENTAIL_SCHEDULER` names, if any."""
    address = os.environ.get("XENTAIL_SCHEDULER")
    if not address or _CLUSTER.get() or getattr(_THREAD, "is_worker", False):
        yield
        return
    with executor(scheduler=address) as pool:
        token = _CLUSTER.set(pool)
        try:
            yield
        finally:
            _CLUSTER.reset(token)


def has_cluster() -> bool:
    """Whether `spread` sends its work to a cluster."""
    return _CLUSTER.get() is not None


def workers() -> int:
    """How many items `spread` works on at once."""
    pool = _CLUSTER.get()
    return pool.workers if pool else _threads()


def _threads() -> int:
    # A job that has cores of its own to fill, such as a sweep, limits its children with this.
    limit = os.environ.get("OMP_NUM_THREADS", "")
    if limit.isdecimal() and int(limit) and not os.environ.get("XENTAIL_WORKERS"):
        return min(int(limit), default_workers())
    return default_workers()


def spread(
    function: Callable[[Item], Result], items: Sequence[Item], *, threads: bool = True
) -> Iterator[Result]:
    """Each item's result in order: from a cluster, which is sent `function`, or else from here."""
    if pool := _CLUSTER.get():
        code = getattr(function, "func", function).__module__
        return pool.map(partial(_on_a_worker, code, fingerprint(code), function), items)
    return in_threads(function, items) if threads else map(function, items)


def in_threads(function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Each item's result in order. Work that is already one thread's share is not shared again."""
    # Python starts no more threads once the main one has finished.
    if getattr(_THREAD, "is_worker", False) or not (items and threading.main_thread().is_alive()):
        yield from map(function, items)
        return
    with one_blas_thread(), executor(_threads()) as pool:
        yield from pool.map(partial(_as_a_share, function) if len(items) > 1 else function, items)


def one_blas_thread() -> AbstractContextManager[Any]:
    """Between their small products, NumPy's threads would spin on the cores that networks need."""
    is_limited = all(library.num_threads == 1 for library in _blas().lib_controllers)
    return nullcontext() if is_limited else _blas().limit(limits=1)


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def _as_a_share(function: Callable[[Any], Any], item: object) -> Any:
    _THREAD.is_worker = True
    try:
        return function(item)
    finally:
        _THREAD.is_worker = False


def _on_a_worker(code: str, expected: str, function: Callable[[Any], Any], item: object) -> Any:
    if fingerprint(code) != expected:
        raise XentailError(
            "a Dask worker has another version of xentail or of its libraries, so its scores could "
            "differ; install the same versions on every machine, and restart the workers"
        )
    return _as_a_share(function, item)
