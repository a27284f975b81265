"""Two documents' sentences, and how alike any two are. Words are compared only on request."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from xentail.sync.meaning.backends import Backend
from xentail.sync.meaning.types import Prose
from xentail.text.language import Language

CANDIDATES = 3
ROWS_AT_ONCE = 512
WORD, SENSE, SPELLING = range(3)
"""The views of `Evidence.views`: the backend's two, and likeness of spelling or value."""


class Evidence:
    def __init__(
        self,
        backend: Backend,
        prose: tuple[Sequence[Prose], Sequence[Prose]],
        languages: Sequence[Language],
    ) -> None:
        self.backend, self.prose = backend, prose
        self.sentences = [
            backend.sentences([sentence.text for sentence in side], language)
            for side, language in zip(prose, languages, strict=True)
        ]

    @cached_property
    def _vectors(self) -> tuple[np.ndarray, np.ndarray]:
        return self.backend.vectors(*self.sentences)

    def cosine(self, side: int, ours: int, theirs: int) -> float:
        """Between a sentence of one side and a sentence of the other."""
        return float(self._vectors[side][ours] @ self._vectors[1 - side][theirs])

    def views(self, side: int, ours: int, theirs: int) -> np.ndarray:
        """`[view, our token, their token]` for a sentence of one side and one of the other."""
        if side:
            return self.views(0, theirs, ours).transpose(0, 2, 1)
        a, b = self.sentences[0][ours], self.sentences[1][theirs]
        if b not in a.similarities:
            views = np.array([*self.backend.similarities(a, b), a.likeness(b)])
            a.similarities[b] = (views * 255).round().astype(np.uint8)
        return a.similarities[b] * np.float32(1 / 255)

    def nearest(
        self, side: int, ours: Sequence[int], theirs: Sequence[int]
    ) -> dict[int, list[int]]:
        """For each of our sentences, its likeliest partners among theirs, best first."""
        nearest: list[list[int]] = []
        numbers = np.array(theirs, int)
        others = self._vectors[1 - side][numbers].T
        for first in range(0, len(ours), ROWS_AT_ONCE):
            distances = -self._vectors[side][list(ours[first : first + ROWS_AT_ONCE])] @ others
            rows = np.arange(len(distances))
            best = np.empty((len(rows), min(CANDIDATES, len(numbers))), int)
            for column in best.T:
                column[:] = distances.argmin(axis=1)
                distances[rows, column] = np.inf
            nearest += numbers[best].tolist()
        return dict(zip(ours, nearest, strict=True))
