"""How a command ends when it can't do its work."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from typing import TextIO

from xentail.errors import XentailError

UNFINISHED = 1
UNUSABLE_INPUT = 2
INTERRUPTED = 130
FULL_PACKAGE = (
    "the full package: `pip uninstall xentail-lite`, then install from the same address without "
    "`#subdirectory=lite`"
)

# These libraries report a failing disk or server with errors of their own. So do those written in
# Rust, such as safetensors, and torch and ONNX Runtime have no MemoryError.
_STORES = ("mlflow", "pyarrow", "sqlalchemy", "sqlite3")
_RUST_OS_ERROR = re.compile(r"\(os error \d+\)")
_NO_MEMORY = re.compile(r"bad.alloc|(n't|failed to) allocate|out of memory|n't start new thr", re.I)
_NUMPY_SHORT_WRITE = re.compile(r"\d+ requested and \d+ written")


def is_lite() -> bool:
    """Whether this is the light package, which lacks the laboratory's libraries."""
    return find_spec("dvc") is None


@contextmanager
def reported() -> Iterator[None]:
    """End with one line and status 2 on any failure that is no bug, and in silence on Ctrl-C."""
    try:
        try:
            yield
        finally:
            _flush(sys.stdout)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        sys.exit(UNFINISHED)
    except Exception as error:
        if not (cause := _cause(error)):
            raise
        # What was half written, such as a zip file, fails again as it is collected.
        sys.unraisablehook = lambda unraisable: None
        with suppress(OSError):
            _flush(sys.stderr, f"error: {cause}\n")
        sys.exit(UNUSABLE_INPUT)


def _cause(error: Exception) -> str | None:
    """What to tell the user, or None for a bug, whose traceback is worth having."""
    line = str(error).strip().partition("\n")[0]
    if isinstance(error, XentailError):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and is_lite():
        return f"this needs {error.name}, which comes with {FULL_PACKAGE}"
    if isinstance(error, MemoryError) or _NO_MEMORY.search(line):
        return "out of memory; try fewer workers (XENTAIL_WORKERS=1) or a smaller input"
    if _NUMPY_SHORT_WRITE.search(line):
        return f"an array can't be written ({line}); is the disk full?"
    if isinstance(error, OSError):
        # A copy names its source first.
        path = error.filename2 or error.filename
        return f"{path}: {error.strerror}" if path else error.strerror or line
    library = type(error).__module__.partition(".")[0]
    return f"{library}: {line}" if library in _STORES or _RUST_OS_ERROR.search(line) else None


def _flush(stream: TextIO, text: str = "") -> None:
    """What can't be written is dropped, or Python would fail on it again at exit."""
    try:
        print(text, end="", file=stream, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
