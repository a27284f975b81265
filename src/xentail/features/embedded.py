"""Coverage once words with like vectors count as matched too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from xentail.features.coverage import AMOUNTS, Coverage, amounts
from xentail.features.gaps import MatchedText
from xentail.neural.embeddings import DEFAULT, Encoder
from xentail.text.analysis import Analysis

PAIRS_AT_ONCE = 256


@dataclass(kw_only=True, eq=False, repr=False)
class EmbeddedCoverage(Coverage):
    """The amounts of `Coverage`, where a word is also supported by one with a like vector."""

    model: str = DEFAULT
    """A multilingual encoder on the Hugging Face hub, or in a folder."""
    cosines: tuple[float, float] = (0.3, 0.7)
    """Support rises from 0 to 1 between these."""

    names: ClassVar[tuple[str, ...]] = tuple(f"embedded_{name}" for name in AMOUNTS)

    def models(self) -> list[str]:
        return [self.model]

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self.model)

    def supports(self, pairs: Sequence[tuple[Analysis, Analysis]]) -> Iterator[np.ndarray]:
        for start in range(0, len(pairs), PAIRS_AT_ONCE):
            batch = pairs[start : start + PAIRS_AT_ONCE]
            sides = [side for pair in batch for side in pair]
            spans = [[(token.start, token.end) for token in side.tokens] for side in sides]
            encoded = iter(self._encoder.encode([side.text for side in sides], spans))
            for by_tables in super().supports(batch):
                cosines = next(encoded).senses @ next(encoded).senses.T
                yield np.maximum(by_tables, np.interp(cosines, self.cosines, (0, 1)))

    def measure(self, side: MatchedText, other: MatchedText) -> list[float]:
        return amounts(side, other)
