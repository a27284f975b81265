"""The aligner's parameters: estimating them from counts, and applying them to a batch."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from xentail.alignment import hmm
from xentail.alignment.lattice import COUNT_UNITS, Lattice, Tokens, fill_emissions
from xentail.corpus.arrays import load_array, offsets_of, save_arrays, split_keys

NULL_PROBABILITY = 0.08
# Pseudo-counts: of a word's translations, shared out by frequency; of a pair spelt the same; and
# of a word's jumps, shared out as all words' are.
LEXICAL_PRIOR = 3.0
LIKENESS_PRIOR = 0.3
JUMP_PRIOR = 20.0
LEAST_LIKENESS = 0.3
# The commonest words each have a class, and so their own jumps. Class 0 is the start's.
JUMP_CLASSES = 256
JUMP_SHAPE = (JUMP_CLASSES, 2 * hmm.WIDEST_JUMP + 1)

# The columns of `Model.source` and `Model.target`.
_PRIOR, _SCALE, _NULL = range(3)


class Counts(NamedTuple):
    """Expected counts in `COUNT_UNITS`.

    `pairs` and `jumps` have both directions'. `implicit` has, for each side, the function words
    that the other side leaves implicit.
    """

    keys: np.ndarray
    pairs: np.ndarray
    source_nulls: np.ndarray
    target_nulls: np.ndarray
    jumps: np.ndarray
    implicit: np.ndarray


class Model(NamedTuple):
    """Source word `s` is counted with the target words `columns[starts[s]:starts[s + 1]]`.

    `tokens` has a count for each side, and the side with the greater is the wordier. It is
    `Counts.implicit` or, in an aligner of version 1, the size of the training text.
    """

    starts: np.ndarray
    columns: np.ndarray
    counts: np.ndarray
    source: np.ndarray
    target: np.ndarray
    jumps: np.ndarray
    likeness: np.ndarray
    tokens: np.ndarray

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*(load_array(folder, name) for name in cls._fields))

    def save(self, folder: Path) -> None:
        save_arrays(folder, **self._asdict())

    def is_sound(self, sources: int, targets: int) -> bool:
        """Whether the kernels, which check no bounds, can safely read these arrays."""
        entries = self.columns.size
        shapes = [(sources + 1,), (entries,), (entries, 2), (sources, 3), (targets, 3)]
        return (
            [array.shape for array in self] == [*shapes, (2, *JUMP_SHAPE), (65, 65), (2,)]
            and [array.dtype for array in self] == [np.int64, np.int32, *[np.float32] * 5, np.int64]
            and bool(np.all((self.starts >= 0) & (self.starts <= entries)))
            and bool(np.all((self.columns >= 0) & (self.columns < targets)))
        )

    @classmethod
    def estimate(
        cls, counts: Counts, frequencies: Sequence[np.ndarray], least_count: float
    ) -> Self:
        """The maximisation step. Word pairs counted less than `least_count` are dropped."""
        kept = np.maximum(counts.pairs[:, 0], counts.pairs[:, 1]) >= least_count * COUNT_UNITS
        sources, targets = split_keys(counts.keys[kept])
        pairs = counts.pairs.compress(kept, axis=0).astype(np.float32) / COUNT_UNITS
        return cls(
            starts=np.searchsorted(sources, np.arange(len(frequencies[0]) + 1)),
            columns=targets,
            counts=pairs,
            source=_word_terms(sources, pairs[:, 0], counts.source_nulls, frequencies[0]),
            target=_word_terms(targets, pairs[:, 1], counts.target_nulls, frequencies[1]),
            jumps=_jump_probabilities(counts.jumps / COUNT_UNITS),
            likeness=_likeness_counts(),
            tokens=counts.implicit,
        )

    def lattice(self, source: Tokens, target: Tokens) -> Lattice:
        """The emission probabilities of a batch of pairs, in both directions."""
        source_terms = self.source.take(source.numbers, axis=0)
        target_terms = self.target.take(target.numbers, axis=0)
        pairs = np.repeat(np.arange(len(source.offsets) - 1), np.diff(source.offsets))
        rows = offsets_of(np.diff(target.offsets)[pairs])
        cells = np.empty((2, rows[-1]), np.float32)
        order = np.sort(source.numbers.astype(np.int64) << 32 | np.arange(len(pairs))) & 0xFFFFFFFF
        fill_emissions(
            *(source.numbers, source.sketches, order, pairs, rows),
            *(target.numbers, target.sketches, target.offsets),
            *(self.starts, self.columns, self.counts, source_terms, target_terms, self.likeness),
            np.zeros((len(self.target), 2), np.float32),
            cells,
        )
        forward, reverse = (
            hmm.Chain(
                states.offsets,
                steps.offsets,
                states_are_source=direction == 0,
                classes=_classes(states.numbers),
                jumps=self.jumps[direction],
                cells=cells[direction],
                nulls=terms[:, _NULL].copy(),
            )
            for direction, (states, steps, terms) in enumerate(
                [(source, target, target_terms), (target, source, source_terms)]
            )
        )
        return Lattice(source, target, cells, (forward, reverse), self.tokens[0] >= self.tokens[1])


def _classes(numbers: np.ndarray) -> np.ndarray:
    return np.where((numbers > 0) & (numbers < JUMP_CLASSES), numbers, JUMP_CLASSES - 1)


def _word_terms(
    words: np.ndarray, counts: np.ndarray, nulls: np.ndarray, frequencies: np.ndarray
) -> np.ndarray:
    share = (frequencies + 1) / (frequencies + 1).sum()
    nulls = nulls / COUNT_UNITS
    smoothing = 0.1 * nulls.sum() + 1
    terms = np.empty((len(share), 3), np.float32)
    terms[:, _PRIOR] = LEXICAL_PRIOR * share
    terms[:, _SCALE] = 1 / (np.bincount(words, counts, len(share)) + LEXICAL_PRIOR)
    # The odds of a null link, so that the other emissions need no factor.
    odds = NULL_PROBABILITY / (1 - NULL_PROBABILITY)
    terms[:, _NULL] = odds * (nulls + smoothing * share) / (nulls.sum() + smoothing)
    return terms


def _jump_probabilities(counts: np.ndarray) -> np.ndarray:
    widths = np.arange(-hmm.WIDEST_JUMP, hmm.WIDEST_JUMP + 1)
    overall = counts.sum(axis=1, keepdims=True) + JUMP_PRIOR / (1 + np.abs(widths - 1)) ** 2
    smoothed = counts + JUMP_PRIOR * overall / overall.sum(axis=2, keepdims=True)
    return (smoothed / smoothed.sum(axis=2, keepdims=True)).astype(np.float32)


def _likeness_counts() -> np.ndarray:
    """The pseudo-count of two words by the bigrams they share and those they have in all."""
    shared, in_all = np.ogrid[:65, :65]
    excess = (shared / np.maximum(in_all, 1) - LEAST_LIKENESS) / (1 - LEAST_LIKENESS)
    return (LIKENESS_PRIOR * np.clip(excess, 0, 1) ** 2 * (shared > 1)).astype(np.float32)
