"""Setting up the process in which a command runs, alike on every system."""

import codecs
import gc
import io
import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from xentail.cli.failures import reported

OPEN_FILES = 10_240
"""macOS starts with 256 and allows this many. Each of the aligner's threads maps up to 96."""


@contextmanager
def command_process(objects_between_collections: int = 100_000) -> Iterator[None]:
    """Run a command, and report its failure.

    Args:
        objects_between_collections: Collecting garbage as libraries load, and again at exit, would
            take a quarter of a short command's time.
    """
    gc.set_threshold(objects_between_collections)
    _print_any_character()
    _allow_open_files()
    handler = signal.signal(signal.SIGTERM, partial(_clean_up_and_end, os.getpid()))
    try:
        with reported():
            yield
    finally:
        signal.signal(signal.SIGTERM, handler)
        gc.freeze()


def _print_any_character() -> None:
    """Files and pipes get UTF-8. What another encoding lacks is escaped so that JSON stays JSON."""

    def escape(error: Any) -> tuple[str, int]:
        return json.dumps(error.object[error.start : error.end])[1:-1], error.end

    codecs.register_error("json-escape", escape)
    if isinstance(sys.stdout, io.TextIOWrapper):
        is_chosen = sys.stdout.isatty() or os.environ.get("PYTHONIOENCODING")
        sys.stdout.reconfigure(encoding=None if is_chosen else "utf-8", errors="json-escape")


def _allow_open_files() -> None:
    # Windows has no such module, and no such limit.
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))


def _clean_up_and_end(command: int, number: int, frame: object) -> None:
    """Remove unfinished outputs, as after Ctrl-C. A forked worker or a second signal just ends."""
    signal.signal(number, signal.SIG_DFL)
    if os.getpid() != command:
        signal.raise_signal(number)
    sys.exit(128 + number)
