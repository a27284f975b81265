"""Progress and the time left, on standard error: bars on a terminal, occasional lines in a log."""

import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sized
from functools import cache
from typing import Any, TypeVar

Item = TypeVar("Item")

SECONDS_BETWEEN_LOG_LINES = 15
LINES_IN_A_RATE = 4
"""The time left follows recent work, because a resumed job runs through its first part at once."""


def note(message: str) -> None:
    """Tell the user something, on standard error."""
    print(message, file=sys.stderr, flush=True)


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    """Yield the items, and show how many are done and how long the rest will take.

    Args:
        items: What is worked through.
        description: What to call the work.
        total: How many items there are, if they have no length.
    """
    if total is None and isinstance(items, Sized):
        total = len(items)
    return (_with_a_bar if sys.stderr.isatty() else _with_lines)(items, description, total)


@cache
def _bars() -> Any:
    from rich.console import Console
    from rich.progress import Progress

    return Progress(
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        speed_estimate_period=90,
    )


def _with_a_bar(items: Iterable[Item], description: str, total: int | None) -> Iterator[Item]:
    """A step of a larger job gets a bar of its own only once it has proved long."""
    from rich.markup import escape

    bars, began = _bars(), time.monotonic()
    is_outermost = not bars.tasks
    task = bars.add_task(escape(description), total=total, visible=is_outermost)
    bars.start()
    try:
        for item in items:
            yield item
            is_long = time.monotonic() - began > SECONDS_BETWEEN_LOG_LINES
            bars.update(task, advance=1, visible=is_outermost or is_long)
    finally:
        bars.remove_task(task)
        if not bars.tasks:
            bars.stop()


def _with_lines(items: Iterable[Item], description: str, total: int | None) -> Iterator[Item]:
    marks = deque([(time.monotonic(), 0)], LINES_IN_A_RATE)
    for done, item in enumerate(items, 1):
        yield item
        now, (then, done_then) = time.monotonic(), marks[0]
        if now - marks[-1][0] > SECONDS_BETWEEN_LOG_LINES:
            line = f"{description}: {done:,}"
            if total:
                left = max(total - done, 0) * (now - then) / (done - done_then)
                line += f" of {total:,}, about {_duration(left)} left"
            note(line)
            marks.append((now, done))


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
