"""The sizes past which a document is refused."""

from xentail.errors import XentailError

MAX_BYTES = 20_000_000
MAX_CHARACTERS, MAX_SENTENCES = 2_000_000, 30_000
"""Of a page."""
MAX_CATALOGUE_CHARACTERS = 10_000_000
MAX_BLOCKS = 100_000
"""Also of a catalogue's messages, and of its sentences."""
MAX_NESTING = 100
MAX_MESSAGE = 100_000
"""In characters."""
MAX_FORMS = 20
"""Of a plural."""
MAX_WRITTEN_OUT = 40_000_000
"""In characters. Each form and case of a message repeats its key and much of its text."""


class OverLimitError(XentailError):
    """A document is too large. Others may still be compared."""


def check_limit(count: int, limit: int, unit: str) -> None:
    """Raise `OverLimitError` if a count is past its limit."""
    if count > limit:
        raise OverLimitError(f"the document is over the limit of {limit:,} {unit}; split it")


def too_deep() -> XentailError:
    """The error for a document past the limit of nesting."""
    return XentailError(f"blocks are nested over the limit of {MAX_NESTING} levels")
