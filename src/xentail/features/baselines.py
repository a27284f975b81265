"""Features that know nothing of entailment. A system is worth what it gains over them."""

import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from xentail.features.base import FORWARD, FeatureSet, both_directions
from xentail.pairs.types import Pair


@dataclass(kw_only=True, eq=False, repr=False)
class Length(FeatureSet):
    """The logarithm of each text's number of words."""

    def columns(self) -> list[str]:
        return both_directions(["log_words"])

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        for first, second in self.analysed(pairs):
            yield [math.log1p(len(second.words)), math.log1p(len(first.words))]


@dataclass(kw_only=True, eq=False, repr=False)
class HypothesisWords(FeatureSet):
    """Which stems T2 has, hashed. T1 is never looked at."""

    buckets: int = 1024

    def columns(self) -> list[str]:
        return [f"{FORWARD}word_{bucket}" for bucket in range(self.buckets)]

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        for hypothesis in self.context.analyse(
            [pair.t2 for pair in pairs], self.context.languages[1]
        ):
            row = [0.0] * self.buckets
            for word in hypothesis.words:
                row[zlib.crc32(word.stem.encode()) % self.buckets] = 1.0
            yield row
