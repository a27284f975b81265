"""Features that know nothing of entailment. A system is worth what it gains over them."""

import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from xentail.features.base import FORWARD, FeatureSet, both_directions
from xentail.features.context import Context
from xentail.pairs.types import Pair
from xentail.text.normalising import normalise
from xentail.text.words import word_spans


def _stems(context: Context, texts: Sequence[str], side: int) -> list[list[str]]:
    """Each text's stems or, in a language that has no analyser, its words in lower case."""
    language = context.languages[side]
    if language.spacy_model and language.stemmer:
        return [[word.stem for word in own.words] for own in context.analyse(texts, language)]
    lowered = (normalise(text).lower() for text in texts)
    return [[text[start:end] for start, end in word_spans(text)] for text in lowered]


@dataclass(kw_only=True, eq=False, repr=False)
class Length(FeatureSet):
    """The logarithm of each text's number of words."""

    def columns(self) -> list[str]:
        return both_directions(["log_words"])

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        first = _stems(self.context, [pair.t1 for pair in pairs], 0)
        second = _stems(self.context, [pair.t2 for pair in pairs], 1)
        for t1, t2 in zip(first, second, strict=True):
            yield [math.log1p(len(t2)), math.log1p(len(t1))]


@dataclass(kw_only=True, eq=False, repr=False)
class HypothesisWords(FeatureSet):
    """Which stems T2 has, hashed. T1 is never looked at."""

    buckets: int = 1024

    def columns(self) -> list[str]:
        return [f"{FORWARD}word_{bucket}" for bucket in range(self.buckets)]

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        for stems in _stems(self.context, [pair.t2 for pair in pairs], 1):
            row = [0.0] * self.buckets
            for stem in stems:
                row[zlib.crc32(stem.encode()) % self.buckets] = 1.0
            yield row
