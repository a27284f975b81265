"""Word links, and their text form: a line of 0-based `source-target` for each sentence pair."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xentail.corpus.arrays import offsets_of, pair_keys, run_starts
from xentail.corpus.kernel import kernel
from xentail.errors import XentailError
from xentail.io.decoding import read_lines

_LINE = re.compile(r"\s*+(?:\d{1,9}+-\d{1,9}+(?:\s++|\Z))*+", re.ASCII)
_GIZA_HEADER = "# Sentence pair"
_GIZA_WORD = re.compile(r"\S+ \(\{((?: \d{1,9})*) \}\)\s*", re.ASCII)
_ZERO, _DASH, _SPACE, _NEWLINE = b"0- \n"


class Links(NamedTuple):
    """Pair `n` has the (source, target) rows `points[offsets[n]:offsets[n + 1]]`, in order."""

    points: np.ndarray
    offsets: np.ndarray

    @property
    def sentences(self) -> np.ndarray:
        """The pair that each link belongs to."""
        return np.repeat(np.arange(len(self.offsets) - 1), np.diff(self.offsets))

    def to_text(self) -> bytes:
        """A line for each pair."""
        text = np.empty(22 * len(self.points) + len(self.offsets), np.uint8)
        return text[: _write_lines(self.points, self.offsets, text)].tobytes()


def parse_links(lines: Sequence[str], path: Path, first_line: int) -> Links:
    """Read lines of links, in any order; a repeated link counts once."""
    for number, line in enumerate(lines, first_line):
        if not _LINE.fullmatch(line):
            found = next((word for word in line.split() if not _LINE.fullmatch(word)), line)
            raise XentailError(
                f"{path}, line {number}: expected links such as 0-1, found {found[:40]!r}"
            )
    counts = np.array([line.count("-") for line in lines], np.int64)
    numbers = np.empty(2 * counts.sum(), np.int32)
    _read_numbers(np.frombuffer(" ".join([*lines, ""]).encode(), np.uint8), numbers)
    return ordered_links(numbers.reshape(-1, 2), offsets_of(counts))


def ordered_links(points: np.ndarray, offsets: np.ndarray) -> Links:
    """The links of each pair in order, with repeated ones left out."""
    sentences = Links(points, offsets).sentences
    distinct, ranks = np.unique(pair_keys(points[:, 0], points[:, 1]), return_inverse=True)
    keys = sentences * len(distinct) + ranks
    order = np.argsort(keys)
    order = order[run_starts(keys[order])]
    return Links(points[order], np.searchsorted(sentences[order], np.arange(len(offsets))))


def check_bounds(
    links: Links, source_lengths: np.ndarray, target_lengths: np.ndarray, path: Path, line: int
) -> None:
    """Refuse a link outside its sentences. `line` is the number of the first pair's line."""
    sentences = links.sentences
    lengths = np.stack([source_lengths[sentences], target_lengths[sentences]], axis=1)
    outside = np.flatnonzero((links.points >= lengths).any(axis=1))
    if len(outside):
        (i, j), (source, target) = links.points[outside[0]], lengths[outside[0]]
        raise XentailError(
            f"{path}, line {line + sentences[outside[0]]}: link {i}-{j} is outside a pair of "
            f"{source} source and {target} target tokens (links are 0-based source-target)"
        )


def read_link_lines(path: Path, reverse: bool, encoding: str | None) -> Iterator[str]:
    """A line of `source-target` links for each pair, from such lines or from GIZA++'s A3.final.

    GIZA++ lists the conditioning words, which in a `reverse` run are the target's.
    """
    lines = read_lines(path, encoding)
    for first in lines:
        whole = chain([first], lines)
        yield from _giza_lines(whole, path, reverse) if first.startswith(_GIZA_HEADER) else whole


def _giza_lines(lines: Iterator[str], path: Path, reverse: bool) -> Iterator[str]:
    for pair, header in enumerate(lines):
        generated, listing = next(lines, ""), next(lines, "")
        words = _GIZA_WORD.findall(listing)
        links = [(i, int(j) - 1) for i, found in enumerate(words[1:]) for j in found.split()]
        length = len(generated.encode().split())
        if not header.startswith(_GIZA_HEADER) or not words or _GIZA_WORD.sub("", listing):
            raise XentailError(f"{path}, line {3 * pair + 1}: not a whole GIZA++ A3.final record")
        if not all(0 <= j < length for _, j in links):
            raise XentailError(f"{path}, line {3 * pair + 3}: a link is outside its sentence")
        yield " ".join(f"{j}-{i}" if reverse else f"{i}-{j}" for i, j in links)


@kernel
def _read_numbers(text: np.ndarray, numbers: np.ndarray) -> None:
    found, value = 0, -1
    for byte in text:
        if byte >= _ZERO:
            value = 10 * max(value, 0) + byte - _ZERO
        elif value >= 0:
            numbers[found] = value
            found, value = found + 1, -1


@kernel
def _write_lines(points: np.ndarray, offsets: np.ndarray, text: np.ndarray) -> int:
    end = 0
    for pair in range(len(offsets) - 1):
        for link in range(offsets[pair], offsets[pair + 1]):
            for side in range(2):
                position, unit = points[link, side], 1
                while unit * 10 <= position:
                    unit *= 10
                while unit:
                    text[end] = _ZERO + position // unit % 10
                    end, unit = end + 1, unit // 10
                text[end] = _SPACE if side else _DASH
                end += 1
        if offsets[pair] == offsets[pair + 1]:
            end += 1
        text[end - 1] = _NEWLINE
    return end
