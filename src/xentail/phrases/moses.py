"""Lines of a Moses phrase table, with its lexical weights and its choice of inner links."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from xentail.corpus.arrays import load_array, offsets_of, save_arrays, split_keys
from xentail.corpus.kernel import kernel
from xentail.phrases.table import escape, word_hashes

SEPARATOR = "|||"

# A place in the output. Unsigned, so that numba need not allow for negative indices.
Cursor = np.uint64

_LEXICAL_DECIMALS = 7
_SIGNIFICANT = 6
_POWERS_OF_TEN = 10.0 ** np.arange(64)
_ZERO, _POINT, _SPACE, _DASH, _BAR, _NEWLINE, _E = b"0. -|\ne"


class Spelling(NamedTuple):
    """One side's words in the order of the table's lines, numbered from 1.

    The separator has its place among them, as the word that ends every phrase.
    """

    numbers: np.ndarray
    end: np.ndarray
    hashes: np.ndarray
    text: np.ndarray
    offsets: np.ndarray

    @classmethod
    def of(cls, words: Sequence[str]) -> Self:
        """`numbers` maps positions in `words` to the new numbers."""
        written = [escape(word) + " " for word in words]
        ordered = ["", *sorted({*written, SEPARATOR + " "})]
        number = {word: place for place, word in enumerate(ordered)}
        end = number[SEPARATOR + " "]
        hashes = word_hashes(word[:-1] for word in ordered)
        hashes[end] = 0
        encoded = [word.encode() for word in ordered]
        return cls(
            numbers=np.array([number[word] for word in written], np.int32),
            end=np.array([end]),
            hashes=hashes,
            text=np.frombuffer(b"".join(encoded), np.uint8),
            offsets=offsets_of(np.array([len(word) for word in encoded])),
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(load_array(folder, name) for name in cls._fields))

    def save(self, folder: Path) -> None:
        save_arrays(folder, **self._asdict())


class LexicalTable(NamedTuple):
    """w(source | target) and w(target | source), in rows by source word; word 0 is NULL."""

    starts: np.ndarray
    columns: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, keys: np.ndarray, counts: np.ndarray, source_words: int) -> Self:
        """From `count_links`' totals, for a source vocabulary of this size."""
        sources, targets = split_keys(keys)
        shares = [counts / np.bincount(given, counts)[given] for given in (targets, sources)]
        # Moses scores from the printed table. NumPy's rounding differs from printf's near a tie.
        values, places = np.unique(np.stack(shares, axis=1), return_inverse=True)
        rounded = np.array([round(value, _LEXICAL_DECIMALS) for value in values.tolist()])
        starts = np.searchsorted(sources, np.arange(source_words + 1))
        return cls(starts, targets, rounded[places].reshape(-1, 2))


def format_entries(
    rows: np.ndarray,
    length: int,
    spans: np.ndarray,
    counts: np.ndarray,
    spellings: Sequence[Spelling],
    lexical: LexicalTable,
) -> bytes:
    """A line for each entry. Its `spans` are the rows that hold its several inner alignments;
    its `counts` are those of the target phrase, the source phrase and the pair.
    """
    source, target = spellings
    ends = int(source.end[0]), int(target.end[0])
    chosen = np.empty((len(spans), 2), np.int64)
    scores = np.empty((len(spans), 4), np.float32)
    scores[:, ::2] = counts[:, 2:].astype(np.float32) / counts[:, :2].astype(np.float32)
    _weigh(rows, length, *ends, spans, *lexical, chosen, scores)
    printed = rows.take(chosen[:, 1], axis=0)
    room = (
        np.diff(source.offsets).take(printed[:, :length]).sum()
        + np.diff(target.offsets).take(printed[:, length : 2 * length]).sum()
        + len("99-99 ") * np.bitwise_count(printed[:, 2 * length : -1]).sum(dtype=np.int64)
        + 150 * len(printed)
    )
    text = np.empty(room, np.uint8)
    words = source.text, source.offsets, target.text, target.offsets
    return text[: _write(printed, length, *ends, *words, scores, counts, text)].tobytes()


@kernel
def _linked(rows: np.ndarray, row: int, length: int, i: int, j: int) -> bool:
    bit = np.uint64(j * length + i)
    word = rows[row, np.uint64(2 * length) + (bit >> np.uint64(5))]
    return word >> (bit & np.uint64(31)) & np.uint64(1) != 0


@kernel
def _weigh(
    rows: np.ndarray,
    length: int,
    source_end: int,
    target_end: int,
    spans: np.ndarray,
    starts: np.ndarray,
    columns: np.ndarray,
    weights: np.ndarray,
    chosen: np.ndarray,
    scores: np.ndarray,
) -> None:
    """Koehn's lexical weight of each side, on the commonest inner alignment."""
    for entry in range(len(spans)):
        for side in range(2):
            row = spans[entry, 0]
            for rival in range(row + 1, spans[entry, 1]):
                if _outranks(rows, rival, row, length, side):
                    row = rival
            product = 1.0
            for own in range(length):
                word = rows[row, side * length + own]
                if word == (target_end if side else source_end):
                    break
                total, partners = 0.0, 0
                # One step past the last position stands for NULL, if nothing else was linked.
                for other in range(length + 1):
                    i, j = (other, own) if side else (own, other)
                    if _linked(rows, row, length, i, j) if other < length else partners == 0:
                        source = rows[row, i] if i < length else 0
                        target = rows[row, length + j] if j < length else 0
                        low, size = starts[source], starts[source + 1] - starts[source]
                        while size > 1:
                            half = size >> 1
                            low += half * (columns[np.uint64(low + half)] <= target)
                            size -= half
                        total, partners = total + weights[low, side], partners + 1
                product *= total / partners
            chosen[entry, side], scores[entry, 2 * side + 1] = row, product


@kernel
def _outranks(rows: np.ndarray, one: int, other: int, length: int, side: int) -> bool:
    """The commoner wins; then the greater list, by this side's positions, of sorted partners."""
    if rows[one, -1] != rows[other, -1]:
        return rows[one, -1] > rows[other, -1]
    for own in range(length):
        mine = theirs = 0
        for partner in range(length):
            i, j = (partner, own) if side else (own, partner)
            mine |= _linked(rows, one, length, i, j) << partner
            theirs |= _linked(rows, other, length, i, j) << partner
        if mine != theirs:
            # The list with the first differing partner is the smaller, unless the other has ended.
            first = (mine ^ theirs) & -(mine ^ theirs)
            return theirs < first if mine & first else mine > first
    return False


@kernel
def _write(
    rows: np.ndarray,
    length: int,
    source_end: int,
    target_end: int,
    source_text: np.ndarray,
    source_offsets: np.ndarray,
    target_text: np.ndarray,
    target_offsets: np.ndarray,
    scores: np.ndarray,
    counts: np.ndarray,
    text: np.ndarray,
) -> Cursor:
    at = Cursor(0)
    for row in range(len(rows)):
        for place in range(length):
            if rows[row, place] != source_end:
                at = _put_word(text, at, source_text, source_offsets, rows[row, place])
        at = _put_separator(text, at)
        for place in range(length, 2 * length):
            if rows[row, place] != target_end:
                at = _put_word(text, at, target_text, target_offsets, rows[row, place])
        at = _put_separator(text, at)
        for score in range(4):
            at = _put(text, _put_score(text, at, np.float64(scores[row, score])), _SPACE)
        at = _put_separator(text, at)
        for j in range(length):
            for i in range(length):
                if _linked(rows, row, length, i, j):
                    at = _put(text, _put_integer(text, at, i, 1), _DASH)
                    at = _put(text, _put_integer(text, at, j, 1), _SPACE)
        at = _put_separator(text, at)
        for count in range(3):
            at = _put(text, _put_integer(text, at, counts[row, count], 1), _SPACE)
        at = _put_separator(text, _put_separator(text, at))
        text[at - np.uint64(1)] = _NEWLINE
    return at


@kernel
def _put(text: np.ndarray, at: Cursor, byte: int) -> Cursor:
    text[at] = byte
    return at + np.uint64(1)


@kernel
def _put_separator(text: np.ndarray, at: Cursor) -> Cursor:
    for _ in range(3):
        at = _put(text, at, _BAR)
    return _put(text, at, _SPACE)


@kernel
def _put_word(
    text: np.ndarray, at: Cursor, words: np.ndarray, offsets: np.ndarray, word: int
) -> Cursor:
    for place in range(offsets[word], offsets[word + 1]):
        at = _put(text, at, words[np.uint64(place)])
    return at


@kernel
def _put_integer(text: np.ndarray, at: Cursor, value: int, least_digits: int) -> Cursor:
    digits, rest = 1, value
    while rest >= 10 or digits < least_digits:
        digits, rest = digits + 1, rest // 10
    for place in range(digits):
        text[at + np.uint64(digits - 1 - place)] = _ZERO + value % 10
        value //= 10
    return at + np.uint64(digits)


@kernel
def _put_score(text: np.ndarray, at: Cursor, value: float) -> Cursor:
    """A number from 0 to 1 as printf's `%g` writes it."""
    if value == 0:
        return _put(text, at, _ZERO)
    zeros = 0
    while value * _POWERS_OF_TEN[zeros] < 1:
        zeros += 1
    digits, decimals = int(np.rint(value * _POWERS_OF_TEN[zeros + _SIGNIFICANT - 1])), 5
    if digits == 10**_SIGNIFICANT:
        digits, zeros = digits // 10, zeros - 1
    while digits % 10 == 0:
        digits, decimals = digits // 10, decimals - 1
    scientific = zeros > 4
    if not scientific:
        decimals += zeros
    unit = int(_POWERS_OF_TEN[decimals])
    at = _put(text, at, _ZERO + digits // unit)
    if decimals:
        at = _put_integer(text, _put(text, at, _POINT), digits % unit, decimals)
    if scientific:
        at = _put_integer(text, _put(text, _put(text, at, _E), _DASH), zeros, 2)
    return at
