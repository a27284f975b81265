"""How a command ends when it can't do its work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from xentail.errors import XentailError
from xentail.io.progress import note

UNUSABLE_INPUT = 2


@contextmanager
def reported() -> Iterator[None]:
    """Turn bad input and failing files into one line and exit status 2."""
    try:
        yield
    except XentailError as error:
        note(f"error: {error}")
        sys.exit(UNUSABLE_INPUT)
    except OSError as error:
        note(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
        sys.exit(UNUSABLE_INPUT)
