"""A pair file as a stream of text."""

import io
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TextIO

from charset_normalizer import from_bytes

from xentail.io.files import open_bytes
from xentail.pairs.limits import MAX_LINE_CHARACTERS, too_long

BLOCK = 1 << 16
_CONTINUATION = range(0x80, 0xC0)
"""The bytes that finish a UTF-8 character, which a block may have cut."""


def _encoding(path: Path) -> str | None:
    """The file's Unicode encoding, if it has one."""
    with open_bytes(path) as file:
        sample = file.read(BLOCK)
        if b"\0" in sample[:4] or sample.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            sample, candidates = sample[:64], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
        else:
            candidates = ["utf_8"]
            # ASCII reads the same in UTF-8 and Windows-1252, so look at the first block that isn't.
            while sample.isascii() and (block := file.read(BLOCK)):
                sample = block
            sample += bytes(takewhile(lambda byte: byte in _CONTINUATION, file.read(3)))
    match = from_bytes(sample, cp_isolation=candidates, threshold=1.0).best()
    return match.encoding if match else None


def open_text(path: Path, legacy_encoding: str = "cp1252") -> TextIO:
    return io.TextIOWrapper(open_bytes(path), _encoding(path) or legacy_encoding, newline="")


def text_lines(path: Path) -> Iterator[str]:
    """Lines with their ends. Joined files have byte-order marks on later lines too."""
    with open_text(path) as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARACTERS), ""), 1):
            if len(line) == MAX_LINE_CHARACTERS:
                raise too_long(f"{path}, line {number}", "the line", MAX_LINE_CHARACTERS)
            yield line.removeprefix("\ufeff")
