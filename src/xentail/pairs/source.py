"""A pair file as its readers see it: its bytes, its text, and the limits on its size."""

import io
import shutil
import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TextIO

from xentail.errors import XentailError
from xentail.io.decoding import (
    BYTE_ORDER_MARK,
    DAMAGED_COMPRESSION,
    codec_name,
    decode_lines,
    not_text,
    stream_encoding,
)
from xentail.io.files import open_bytes
from xentail.io.progress import note

MAX_FIELD_CHARACTERS = 1_000_000
MAX_LINE_CHARACTERS = 10_000_000
MAX_SHEET_ROWS = 1_048_576
"""Excel's own limit."""

# A command may read a file twice, as `judge` does to check it first, and should warn of it once.
note_once = cache(note)
_noted_encodings: dict[tuple[Path, int, int], str] = {}


def too_long(where: object, what: str, limit: int, unit: str = "characters") -> XentailError:
    """The refusal of something that is past its limit."""
    return XentailError(f"{where}: {what} is over the limit of {limit:,} {unit}")


@dataclass
class Source:
    """A file that can be read more than once. Get one from `opened`.

    Attributes:
        name: The path that the user gave, for messages.
        path: Where the bytes are.
        encoding: The encoding that the user named or, once text was read, the one that was found.
    """

    name: Path
    path: Path
    encoding: str | None = None

    def __str__(self) -> str:
        return str(self.name)

    def first_bytes(self, count: int) -> bytes:
        """The start of the file, decompressed."""
        with open_bytes(self.path) as file:
            return file.read(count)

    def open_text(self, declared_encoding: str | None = None) -> TextIO:
        """The text with its line ends untouched. A declared encoding counts if it isn't Unicode."""
        if self.encoding is None:
            status = self.path.stat()
            version = self.path, status.st_size, status.st_mtime_ns
            known = declared_encoding or _noted_encodings.get(version)
            with open_bytes(self.path) as file:
                self.encoding = _noted_encodings[version] = stream_encoding(file, self, known)
        return io.TextIOWrapper(open_bytes(self.path), self.encoding, newline="")

    def lines(self) -> Iterator[str]:
        """Lines with their ends. Joined files have byte-order marks on later lines too."""
        with self.open_text() as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARACTERS), ""), 1):
                if len(line) == MAX_LINE_CHARACTERS:
                    raise too_long(f"{self}, line {number}", "the line", MAX_LINE_CHARACTERS)
                yield line.removeprefix(BYTE_ORDER_MARK)

    def undecodable(self) -> XentailError:
        """The refusal of a file that is not text in its encoding, with the line if it has one."""
        try:
            with open_bytes(self.path) as file:
                deque(decode_lines(file, self, self.encoding), maxlen=0)
        except XentailError as error:
            return error
        return not_text(self, self.encoding or "utf-8")


@contextmanager
def opened(path: Path, encoding: str | None) -> Iterator[Source]:
    """A file or a pipe as a `Source`. Within the block, undecodable bytes are a clear refusal."""
    with _rereadable(path) as stored:
        source = Source(path, stored, encoding and codec_name(encoding))
        try:
            yield source
        except UnicodeError:
            raise source.undecodable() from None
        except DAMAGED_COMPRESSION as error:
            raise XentailError(f"{path}: damaged ({error})") from None
        except OSError as error:
            if error.filename:
                raise
            raise XentailError(f"{path} can't be read ({error})") from None


@contextmanager
def refusing_damage(source: Source, kind: str, *errors: type[Exception]) -> Iterator[None]:
    """Turn the errors that a library raises for a damaged file of its kind into a refusal."""
    try:
        yield
    except errors as error:
        cause = ascii(str(error).strip().partition("\n")[0])[1:-1]
        raise XentailError(f"{source}: not a readable {kind} ({cause})") from None


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """A pipe can be read only once, and finding the encoding and dialect takes a first look."""
    if not path.is_fifo():
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        with path.open("rb") as pipe, copy.open("wb") as file:
            shutil.copyfileobj(pipe, file)
        yield copy
