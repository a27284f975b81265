"""A batch's lattice, and kernels over its cells: a source x target matrix for each pair in turn.

`cells[0]` belongs to the forward direction, in which source words emit target words, and
`cells[1]` to the reverse one.
"""

from typing import NamedTuple, Self

import numpy as np

from xentail.alignment import hmm
from xentail.alignment.vocabulary import WordTraits
from xentail.corpus.kernel import kernel
from xentail.corpus.shards import Sentences

# Expected counts are kept as integers, in this many parts of one.
COUNT_UNITS = 1 << 20


class Tokens(NamedTuple):
    """One language of a batch of pairs, token by token."""

    numbers: np.ndarray
    sketches: np.ndarray
    kinds: np.ndarray
    offsets: np.ndarray

    @classmethod
    def of(cls, sentences: Sentences, words: WordTraits) -> Self:
        numbers, sketches, kinds = (column.take(sentences.words) for column in words)
        return cls(numbers, sketches, kinds, sentences.offsets)


class Lattice(NamedTuple):
    """Both directions of a batch: emission probabilities at first, then link posteriors."""

    source: Tokens
    target: Tokens
    cells: np.ndarray
    chains: tuple[hmm.Chain, hmm.Chain]
    source_is_wordier: bool


@kernel
def _bits_set(bits: np.uint64) -> int:
    # LLVM knows this loop, and makes it one instruction.
    count = 0
    while bits:
        bits &= bits - np.uint64(1)
        count += 1
    return count


@kernel
def fill_emissions(
    source: np.ndarray,
    source_sketches: np.ndarray,
    source_order: np.ndarray,
    source_pairs: np.ndarray,
    row_offsets: np.ndarray,
    target: np.ndarray,
    target_sketches: np.ndarray,
    target_offsets: np.ndarray,
    starts: np.ndarray,
    columns: np.ndarray,
    counts: np.ndarray,
    source_terms: np.ndarray,
    target_terms: np.ndarray,
    likeness: np.ndarray,
    known: np.ndarray,
    cells: np.ndarray,
) -> None:
    """Each cell's (count + prior of the emitted word + likeness) x scale of the emitting word.

    The terms are each token's (prior, scale). Tokens are visited word by word, so that a word's
    row of the sparse table is spread over `known` once and then read with no search or hash.
    """
    start = end = 0
    spread = False
    for visit in range(len(source_order)):
        token = source_order[visit]
        word, pair = source[token], source_pairs[token]
        if visit == 0 or word != source[source_order[visit - 1]]:
            for entry in range(start, end if spread else start):
                known[columns[entry], 0] = known[columns[entry], 1] = 0
            start, end = starts[word], starts[word + 1]
            # A long row is searched instead, if few of this batch's cells need it.
            enough = visit + (end - start) // 256
            spread = enough < len(source_order) and source[source_order[enough]] == word
            for entry in range(start, end if spread else start):
                known[columns[entry], 0] = counts[entry, 0]
                known[columns[entry], 1] = counts[entry, 1]
        first, length = target_offsets[pair], target_offsets[pair + 1] - target_offsets[pair]
        prior, scale = source_terms[token, 0], source_terms[token, 1]
        sketch, row = source_sketches[token], row_offsets[token]
        for j in range(length):
            other, cell = np.uint64(first + j), np.uint64(row + j)
            column = np.uint32(target[other])
            forward, reverse = known[column, 0], known[column, 1]
            if not spread:
                entry = _search(columns, start, end, target[other])
                if entry < end and columns[entry] == column:
                    forward, reverse = counts[entry, 0], counts[entry, 1]
            shared = np.uint64(_bits_set(sketch & target_sketches[other]))
            alike = likeness[shared, np.uint64(_bits_set(sketch | target_sketches[other]))]
            cells[0, cell] = (forward + target_terms[other, 0] + alike) * scale
            cells[1, cell] = (reverse + prior + alike) * target_terms[other, 1]


@kernel
def _search(columns: np.ndarray, low: int, high: int, column: int) -> int:
    while low < high:
        middle = (low + high) >> 1
        if columns[middle] < column:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def model1_posteriors(
    state_offsets: np.ndarray,
    step_offsets: np.ndarray,
    states_are_source: bool,
    cells: np.ndarray,
    nulls: np.ndarray,
) -> None:
    """Turn one direction's emissions into posteriors under IBM Model 1."""
    corner = 0
    for pair in range(len(state_offsets) - 1):
        words = state_offsets[pair + 1] - state_offsets[pair]
        steps = step_offsets[pair + 1] - step_offsets[pair]
        word_stride, step_stride = (steps, 1) if states_are_source else (1, words)
        for step in range(steps if words else 0):
            cell = corner + step * step_stride
            total = null = nulls[step_offsets[pair] + step] * np.float32(words)
            for word in range(words):
                total += cells[np.uint64(cell + word * word_stride)]
            scale = np.float32(1) / total
            for word in range(words):
                cells[np.uint64(cell + word * word_stride)] *= scale
            nulls[step_offsets[pair] + step] = null * scale
        corner += words * steps


@kernel
def collect_counts(
    source: np.ndarray,
    source_offsets: np.ndarray,
    target: np.ndarray,
    target_offsets: np.ndarray,
    cells: np.ndarray,
    agreement: bool,
    least: float,
    keys: np.ndarray,
    counts: np.ndarray,
) -> int:
    """List the word pairs of the cells that count at least `least`, and return how many."""
    found, cell = 0, np.uint64(0)
    for pair in range(len(source_offsets) - 1):
        for i in range(source_offsets[pair], source_offsets[pair + 1]):
            for j in range(target_offsets[pair], target_offsets[pair + 1]):
                forward, reverse = cells[0, cell], cells[1, cell]
                cell += np.uint64(1)
                if agreement:
                    forward = reverse = forward * reverse
                if max(forward, reverse) >= least:
                    keys[found] = np.int64(source[i]) << 32 | target[j]
                    counts[found, 0] = forward * COUNT_UNITS
                    counts[found, 1] = reverse * COUNT_UNITS
                    found += 1
    return found
