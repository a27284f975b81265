"""How a command ends when it can't do its work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from xentail.errors import XentailError
from xentail.io.progress import note

UNUSABLE_INPUT = 2
FULL_PACKAGE = (
    "the full package: `pip uninstall xentail-lite`, then install from the same address without "
    "`#subdirectory=lite`"
)


def is_lite() -> bool:
    """Whether this is the light package, which lacks the laboratory's libraries."""
    return find_spec("dvc") is None


@contextmanager
def reported() -> Iterator[None]:
    """Turn bad input, failing files and missing libraries into one line and exit status 2."""
    try:
        yield
    except XentailError as error:
        note(f"error: {error}")
        sys.exit(UNUSABLE_INPUT)
    except ModuleNotFoundError as error:
        if not is_lite():
            raise
        note(f"error: this needs {error.name}, which comes with {FULL_PACKAGE}")
        sys.exit(UNUSABLE_INPUT)
    except OSError as error:
        note(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
        sys.exit(UNUSABLE_INPUT)
