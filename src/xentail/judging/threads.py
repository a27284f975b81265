"""Running models on threads that never end, so that the process can fork afterwards.

A thread that has run torch takes a lock of MKL's as it ends, which is after `join` has returned.
A child that is forked at that moment inherits the lock, and waits for it for ever.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")
Job = tuple[Callable[[], Any], Future[Any]]

_IDLE: dict[int, list[SimpleQueue[Job]]] = {}
"""By process, since a fork has none of its parent's threads."""


def on_a_lasting_thread(work: Callable[[], Result]) -> Result:
    """Return what `work` returns, or raise what it raises. Callers don't wait for each other."""
    if threading.current_thread() is threading.main_thread():
        return work()
    idle = _IDLE.setdefault(os.getpid(), [])
    try:
        jobs = idle.pop()
    except IndexError:
        # A ThreadPoolExecutor would refuse work once the main thread has finished.
        jobs = SimpleQueue()
        threading.Thread(target=_serve, args=(jobs,), name="xentail", daemon=True).start()
    answer: Future[Result] = Future()
    jobs.put((work, answer))
    try:
        return answer.result()
    finally:
        idle.append(jobs)


def _serve(jobs: SimpleQueue[Job]) -> None:
    while True:
        # In a call of its own, so that an idle thread keeps no model alive.
        _answer(*jobs.get())


def _answer(work: Callable[[], Any], answer: Future[Any]) -> None:
    try:
        answer.set_result(work())
    except BaseException as error:
        answer.set_exception(error)
