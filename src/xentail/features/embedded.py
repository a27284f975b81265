"""Coverage once words with like vectors count as matched too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import ClassVar

import numpy as np

from xentail.features.coverage import AMOUNTS, Coverage, amounts
from xentail.features.gaps import MatchedText
from xentail.neural.checkpoint import Checkpoint, model_identity, pinned
from xentail.neural.sessions import shared
from xentail.neural.spreading import named_cluster, one_blas_thread, spread
from xentail.neural.word_vectors import MODEL, TransformersVectors, WordVectors, unit
from xentail.text.analysis import Analysis

PAIRS_AT_ONCE = 32

Words = tuple[str, list[tuple[int, int]]]
"""A text, and the span of each of its words."""


@dataclass(kw_only=True, eq=False, repr=False)
class EmbeddedCoverage(Coverage):
    """The amounts of `Coverage`, where a word is also supported by one with a like vector."""

    model: str = MODEL
    """A multilingual encoder on the Hugging Face hub, or in a folder."""
    cosines: tuple[float, float] = (0.3, 0.7)
    """Support rises from 0 to 1 between these."""

    names: ClassVar[tuple[str, ...]] = tuple(f"embedded_{name}" for name in AMOUNTS)

    def models(self) -> list[str]:
        return [self.model]

    def supports(self, pairs: Sequence[tuple[Analysis, Analysis]]) -> Iterator[np.ndarray]:
        sides = [
            (side.text, [(token.start, token.end) for token in side.tokens])
            for pair in pairs
            for side in pair
        ]
        size = 2 * PAIRS_AT_ONCE
        batches = [sides[start : start + size] for start in range(0, len(sides), size)]
        compute = partial(_cosines, Checkpoint(self.model).address)
        with named_cluster():
            cosines = list(chain.from_iterable(spread(compute, batches, threads=False)))
        for by_tables, grid in zip(super().supports(pairs), cosines, strict=True):
            yield np.maximum(by_tables, np.interp(grid, self.cosines, (0, 1)))

    def measure(self, side: MatchedText, other: MatchedText) -> list[float]:
        return amounts(side, other)


def _cosines(model: str, sides: list[Words]) -> list[np.ndarray]:
    """Between the words of the first text and the second, the third and the fourth, and so on."""
    encoder: WordVectors | TransformersVectors = WordVectors(int8=False)
    if model != pinned(MODEL):
        encoder = shared((__name__, model_identity(model)), partial(TransformersVectors, model))
    senses = []
    with one_blas_thread():
        for subwords, (_, spans) in zip(
            encoder.encode([text for text, _ in sides]), sides, strict=True
        ):
            (starts, ends), bounds = subwords.spans.T, np.array(spans, int).reshape(-1, 2)
            overlaps = ((starts < bounds[:, 1:]) & (ends > bounds[:, :1])).astype(np.float32)
            senses.append(unit(overlaps @ subwords.states[:, 1]))
        return [first @ second.T for first, second in zip(senses[::2], senses[1::2], strict=True)]
