"""The one place where the bytes of a file become text."""

import codecs
import gzip
import io
import lzma
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from xentail.errors import XentailError
from xentail.io.files import open_bytes
from xentail.io.progress import note

BYTE_ORDER_MARK = "\ufeff"
DAMAGED_COMPRESSION = (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile)
"""What reading a cut or altered compressed file raises. An altered `.bz2` raises `OSError`."""

_SAMPLE_BYTES = 1 << 18


def codec_name(encoding: str) -> str:
    """Python's name for a text encoding.

    Raises:
        XentailError: There is no such encoding.
    """
    try:
        b" ".decode(encoding, "ignore")
    except (LookupError, ValueError):
        raise XentailError(
            f"unknown encoding {encoding!r}; examples are utf-8, cp1252, mac-roman and shift-jis"
        ) from None
    return codecs.lookup(encoding).name


def decode(data: bytes, source: object, encoding: str | None = None) -> str:
    """A user's bytes as text, with no byte-order mark and with line ends and accents untouched.

    Args:
        data: The whole content of a file.
        source: What to call the file in messages.
        encoding: The encoding, if the user named it. Otherwise it is detected, with a warning
            unless it is Unicode.

    Raises:
        XentailError: The bytes are not text in that encoding.
    """
    codec = codec_name(encoding) if encoding else _detect(data, source)
    try:
        return data.decode(codec).removeprefix(BYTE_ORDER_MARK)
    except UnicodeError as error:
        raise not_text(f"{source}, line {1 + _lines_before(error)}", codec) from None


def read_text(path: Path, encoding: str | None = None) -> str:
    """A user's file as text; see `decode`."""
    return decode(path.read_bytes(), path, encoding)


def stream_encoding(file: IO[bytes], source: object, declared: str | None = None) -> str:
    """The encoding of a file that may be too large to hold, from its first bytes beyond ASCII.

    Args:
        file: The file, at its start. Part of it is consumed.
        source: What to call the file in messages.
        declared: The encoding that the file itself names, which is used if it isn't Unicode.
    """
    sample = file.read(_SAMPLE_BYTES)
    while sample.isascii() and b"\0" not in sample and (block := file.read(_SAMPLE_BYTES)):
        sample = block
    # The block may have ended inside a character.
    return _detect(sample + file.read(4), source, declared)


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines of a corpus file, plain or compressed; see `decode_lines`."""
    with open_bytes(path) as file:
        yield from decode_lines(file, path, encoding)


def decode_lines(file: IO[bytes], source: object, encoding: str | None = None) -> Iterator[str]:
    """The lines of a corpus, without their ends. Only LF and CRLF end a line.

    Args:
        file: The corpus, which is read once and so may be a pipe.
        source: What to call the file in messages.
        encoding: The encoding, if it isn't UTF-8. A corpus's encoding is never guessed.

    Raises:
        XentailError: A line is not text in that encoding, or the file is damaged.
    """
    codec, number = codec_name(encoding or "utf-8"), 0
    try:
        for number, line in enumerate(io.TextIOWrapper(file, codec, newline="\n"), 1):
            text = line.removeprefix(BYTE_ORDER_MARK) if number == 1 else line
            yield text.removesuffix("\n").removesuffix("\r")
    except UnicodeError as error:
        raise not_text(f"{source}, line {number + 1 + _lines_before(error)}", codec) from None
    except (*DAMAGED_COMPRESSION, OSError) as error:
        raise XentailError(f"{source}: damaged after line {number} ({error})") from None


def not_text(where: object, codec: str) -> XentailError:
    """The refusal of bytes that `codec` can't decode."""
    name = codec.upper().removesuffix("-SIG")
    return XentailError(
        f"{where}: not {name} text; name its encoding with --encoding, or save it as UTF-8"
    )


def _detect(data: bytes, source: object, declared: str | None = None) -> str:
    if _is_mostly_utf_8(data):
        return "utf-8"
    import chardet

    # chardet names no encoding for what it takes to be binary; decoding then refuses that.
    codec = codec_name(chardet.detect(data, max_bytes=len(data))["encoding"] or "utf-8")
    if codec.startswith("utf"):
        return codec
    if not declared:
        note(
            f"warning: {source} is not UTF-8, so it was read as {codec}; if its letters look "
            "wrong, name its encoding with --encoding"
        )
    return declared or codec


def _is_mostly_utf_8(data: bytes) -> bool:
    """chardet garbles UTF-8 that has a few stray bytes, which must be refused instead."""
    text = data.decode(errors="surrogateescape")
    stray = len(data) - len(text.encode(errors="ignore"))
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    # Zero bytes are UTF-16 or UTF-32, and the escape is ISO-2022's way into Japanese.
    return 2 * stray <= beyond_ascii and b"\0" not in data and b"\x1b$B" not in data


def _lines_before(error: UnicodeError) -> int:
    """How many line ends lie before the fault, among the bytes that were being decoded."""
    return error.object[: error.start].count(b"\n") if isinstance(error, UnicodeDecodeError) else 0
