"""The back end that needs no training: multilingual vectors, and an NLI model for disputes."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

import numpy as np

from xentail.io.progress import track
from xentail.neural.embeddings import Encoded, Encoder
from xentail.neural.nli import CONTRADICTION, NliModel
from xentail.sync.evidence import Evidence
from xentail.sync.recent import Recent
from xentail.sync.versions import Version, Words
from xentail.text.language import Language

SENTENCES_AT_ONCE = 1000
UNRELATED, IDENTICAL = 0.3, 0.85
"""The cosines between word vectors that count as 0 and as 1."""
SAME_NAME = 0.8


class NeuralBackend:
    name: ClassVar = "neural"

    def __init__(self, languages: tuple[Language, Language], nli: NliModel):
        self.languages, self.nli = languages, nli
        self.encoded = Recent(self._encode)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder()

    def evidence(self, a: Version, b: Version) -> "NeuralEvidence":
        return NeuralEvidence(a, b, self)

    def _encode(self, sentences: list[Words]) -> list[Encoded]:
        encoded = []
        firsts = range(0, len(sentences), SENTENCES_AT_ONCE)
        for first in track(firsts, "Encoding") if len(firsts) > 1 else firsts:
            batch = sentences[first : first + SENTENCES_AT_ONCE]
            spans = [[(token.start, token.end) for token in each.tokens] for each in batch]
            encoded += self.encoder.encode([each.text for each in batch], spans)
        return encoded


class NeuralEvidence(Evidence):
    def __init__(self, a: Version, b: Version, backend: NeuralBackend):
        self._backend = backend
        self._a, self._b = backend.encoded(a.sentences), backend.encoded(b.sentences)
        super().__init__(a, b)

    def sentence_vectors(self) -> tuple[np.ndarray, np.ndarray]:
        return (
            np.array([each.sentence for each in self._a]),
            np.array([each.sentence for each in self._b]),
        )

    def word_similarities(self, i: int, j: int) -> list[np.ndarray]:
        ours, theirs = self._a[i], self._b[j]
        words = (ours.words @ theirs.words.T - UNRELATED) / (IDENTICAL - UNRELATED)
        return [words.clip(0, 1), (ours.senses @ theirs.senses.T).clip(0, 1)]

    def same_name(self, ours: str, theirs: str, similarity: np.ndarray) -> bool:
        # In their sentences any two names in one role look alike, so they are encoded alone.
        first, second = self._backend.encoder.sentences([ours, theirs])
        return bool(first @ second >= SAME_NAME)

    def contradictions(self, texts: Sequence[tuple[str, str]]) -> np.ndarray | None:
        nli = self._backend.nli
        if not nli.knows_contradiction:
            return None
        both_ways = [*texts, *((second, first) for first, second in texts)]
        return np.exp(nli.logits(both_ways)[:, CONTRADICTION]).reshape(2, -1).mean(axis=0)
