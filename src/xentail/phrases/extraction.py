"""From a corpus with links to its phrase pairs, as rows of integers, sorted and counted.

With phrases of up to `length` words, a row holds `length` source words, `length` target words, the
inner links as a bit for each (target, source) position, and last a count. A shorter phrase is
padded with its side's `end` number. Words are numbered so that rows sort as their text would.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from xentail.alignment.links import Links, check_bounds, parse_links
from xentail.corpus.arrays import load_array, pair_keys, save_arrays
from xentail.corpus.kernel import kernel
from xentail.corpus.shards import Sentences, ShardedCorpus, load_shard

_FEW_ROWS = 12
_INDEX_MASK = 0xFFFFFFFF


# The word that an unlinked word is counted with. Real words are numbered from 1.
NULL = 0


def encode_linked(
    folder: Path, source: Path, target: Path, links: Path, encoding: str | None = None
) -> ShardedCorpus:
    """Shard a corpus with its links, refusing any link outside its sentences."""
    return ShardedCorpus.encode(
        folder, [source, target, links], partial(_save_links, links), encoding
    )


def load_linked(shard: Path, numbers: Sequence[np.ndarray]) -> tuple[Sentences, Sentences, Links]:
    """A shard, with each side's words renumbered."""
    source, target = (
        Sentences(new.take(side.words), side.offsets)
        for side, new in zip(load_shard(shard), numbers, strict=True)
    )
    return source, target, Links(*(load_array(shard / "links", name) for name in Links._fields))


def count_links(
    source: Sentences, target: Sentences, links: Links
) -> tuple[np.ndarray, np.ndarray]:
    """Keys of linked (source, target) words, and their counts; an unlinked word has `NULL`."""
    sentences = links.sentences
    i = source.offsets[sentences] + links.points[:, 0]
    j = target.offsets[sentences] + links.points[:, 1]
    lone_sources, lone_targets = np.delete(source.words, i), np.delete(target.words, j)
    keys = [
        pair_keys(source.words[i], target.words[j]),
        pair_keys(lone_sources, np.full_like(lone_sources, NULL)),
        pair_keys(np.full_like(lone_targets, NULL), lone_targets),
    ]
    return np.unique(np.concatenate(keys), return_counts=True)


def _save_links(path: Path, shard: Path, first_line: int, rows: list[tuple[str, ...]]) -> None:
    links = parse_links([row[2] for row in rows], path, first_line)
    # Only the lengths are kept, because Windows can't remove a folder whose arrays are mapped.
    source, target = (side.lengths for side in load_shard(shard))
    check_bounds(links, source, target, path, first_line)
    save_arrays(shard / "links", **links._asdict())


def row_width(length: int) -> int:
    """How many integers hold a pair of phrases of up to `length` words."""
    return 2 * length + (length * length + 31) // 32 + 1


def extract(
    source: Sentences, target: Sentences, links: Links, length: int, ends: tuple[int, int]
) -> np.ndarray:
    """A row for every occurrence of a phrase pair that is consistent with the links."""
    sentences = links.sentences
    i = source.offsets[sentences] + links.points[:, 0]
    j = target.offsets[sentences] + links.points[:, 1]
    starts = np.searchsorted(i, np.arange(len(source.words) + 1))
    spans = _spans(i, j, len(source.words)), _spans(j, i, len(target.words))

    def fill(rows: np.ndarray) -> int:
        return _extract(*source, *target, starts, j, *spans, length, *ends, rows)

    rows = np.zeros((fill(np.empty((0, 0), np.uint32)), row_width(length)), np.uint32)
    fill(rows)
    return rows


def distinct(rows: np.ndarray) -> np.ndarray:
    """The rows in order, with the counts of equal ones added up."""
    order = np.arange(len(rows), dtype=np.int64)
    # Each of the sort's pending ranges has two rows or more.
    _sort(rows, order, np.empty((len(rows) // 2 + 1, 4), np.int64))
    merged = np.empty_like(rows)
    return merged[: _merge(rows, order, merged)]


def source_strings(rows: np.ndarray, length: int) -> np.ndarray:
    """Each row's source phrase as one value that NumPy can sort and search."""
    return rows[:, :length].astype(">u4").view(f"S{4 * length}").ravel()


def _spans(tokens: np.ndarray, partners: np.ndarray, size: int) -> np.ndarray:
    """The first and last partner of each token; (very large, -1) if it has none."""
    spans = np.empty((2, size), np.int64)
    spans[0], spans[1] = np.iinfo(np.int64).max, -1
    np.minimum.at(spans[0], tokens, partners)
    np.maximum.at(spans[1], tokens, partners)
    return spans


@kernel
def _extract(
    source: np.ndarray,
    source_offsets: np.ndarray,
    target: np.ndarray,
    target_offsets: np.ndarray,
    link_starts: np.ndarray,
    link_targets: np.ndarray,
    source_spans: np.ndarray,
    target_spans: np.ndarray,
    length: int,
    source_end: int,
    target_end: int,
    rows: np.ndarray,
) -> int:
    """Och's extraction, with positions counted through the shard. Given no rows, it only counts."""
    found = 0
    for pair in range(len(source_offsets) - 1):
        for first in range(source_offsets[pair], source_offsets[pair + 1]):
            low, high = target_offsets[pair + 1], -1
            for last in range(first, min(first + length, source_offsets[pair + 1])):
                low, high = min(low, source_spans[0, last]), max(high, source_spans[1, last])
                if high - low >= length:
                    break
                consistent = high >= 0
                for j in range(low, high + 1):
                    consistent &= target_spans[0, j] >= first and target_spans[1, j] <= last
                if not consistent:
                    continue
                # The target phrase may also take in unlinked words at either edge.
                for start in range(low, max(high - length, target_offsets[pair] - 1), -1):
                    if start < low and target_spans[1, start] >= 0:
                        break
                    for end in range(high, min(start + length, target_offsets[pair + 1])):
                        if end > high and target_spans[1, end] >= 0:
                            break
                        found += 1
                        if len(rows) == 0:
                            continue
                        row = found - 1
                        for place in range(length):
                            i, j = first + place, start + place
                            rows[row, place] = source[i] if i <= last else source_end
                            rows[row, length + place] = target[j] if j <= end else target_end
                        for i in range(first, last + 1):
                            for link in range(link_starts[i], link_starts[i + 1]):
                                bit = (link_targets[link] - start) * length + i - first
                                rows[row, 2 * length + (bit >> 5)] |= 1 << (bit & 31)
                        rows[row, -1] = 1
    return found


@kernel
def _sort(rows: np.ndarray, order: np.ndarray, pending: np.ndarray) -> None:
    """Multikey quicksort (Bentley and Sedgewick 1997) of row indices, the counts aside.

    The top half of each index caches its row's value in the column being sorted on.
    """
    columns = rows.shape[1] - 1
    pending[0, 0], pending[0, 1], pending[0, 2], pending[0, 3] = 0, len(order), 0, 0
    depth = 1
    while depth:
        depth -= 1
        low, high = pending[depth, 0], pending[depth, 1]
        column, cached = pending[depth, 2], pending[depth, 3]
        if high - low <= _FEW_ROWS:
            _insertion_sort(rows, order, low, high, column)
            continue
        for at in range(low, low if cached else high):
            index = order[at] & _INDEX_MASK
            order[at] = np.int64(rows[index, column]) << 32 | index
        a, b, c = order[low] >> 32, order[(low + high) >> 1] >> 32, order[high - 1] >> 32
        pivot = max(min(a, b), min(max(a, b), c))
        equal = _partition(order, low, high, pivot - 1)
        above = _partition(order, equal, high, pivot)
        for start, end, step in ((above, high, 0), (equal, above, 1), (low, equal, 0)):
            if end - start > 1 and column + step < columns:
                pending[depth, 0], pending[depth, 1] = start, end
                pending[depth, 2], pending[depth, 3] = column + step, 1 - step
                depth += 1


@kernel
def _partition(order: np.ndarray, low: int, high: int, limit: int) -> int:
    """Move values up to `limit` to the front, with no branch to mispredict."""
    front = np.uint64(low)
    for at in range(np.uint64(low), np.uint64(high)):
        value = order[at]
        order[at] = order[front]
        order[front] = value
        front += np.uint64(value >> 32 <= limit)
    return np.int64(front)  # type: ignore[return-value]


@kernel
def _insertion_sort(rows: np.ndarray, order: np.ndarray, low: int, high: int, column: int) -> None:
    for at in range(low + 1, high):
        moving, place = order[at] & _INDEX_MASK, at
        while place > low and _compare(rows, order[place - 1] & _INDEX_MASK, moving, column) > 0:
            order[place] = order[place - 1]
            place -= 1
        order[place] = moving


@kernel
def _compare(rows: np.ndarray, one: int, other: int, first_column: int) -> int:
    for column in range(first_column, rows.shape[1] - 1):
        if rows[one, column] != rows[other, column]:
            return 1 if np.int32(rows[one, column]) > np.int32(rows[other, column]) else -1
    return 0


@kernel
def _merge(rows: np.ndarray, order: np.ndarray, merged: np.ndarray) -> int:
    found, previous = 0, 0
    for tagged in order:
        index = tagged & _INDEX_MASK
        if found and _compare(rows, previous, index, 0) == 0:
            merged[found - 1, -1] += rows[index, -1]
        else:
            for column in range(rows.shape[1]):
                merged[found, column] = rows[index, column]
            found += 1
        previous = index
    return found
