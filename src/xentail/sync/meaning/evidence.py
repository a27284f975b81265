"""The sentences that are read, and how alike any two are. Words are compared only on request."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from xentail.documents.fragment import Span, SpanIndex
from xentail.sync.alignment import Alignment
from xentail.sync.checks.placeholders import PLACEHOLDER
from xentail.sync.findings import opposite
from xentail.sync.meaning.backends import Backend
from xentail.text.language import language_for

CANDIDATES = 3
ROWS_AT_ONCE = 512
SHORT_PARAGRAPH = 20
"""In characters. Like a heading, one so short may be translated very freely."""
LONGEST_MESSAGE = 12
"""In content words."""
_LITERAL = ("code", "placeholder")
WORD, SENSE, SPELLING = range(3)
"""The views of `Evidence.views`: the backend's two, and likeness of spelling or value."""


class Evidence:
    """Sentences go by their side, and their number in that side's document."""

    def __init__(self, backend: Backend, alignment: Alignment, numbers: Sequence[list[int]]):
        self.backend, self.alignment, self.documents = backend, alignment, alignment.documents
        self.sentences = []
        for document, own in zip(self.documents, numbers, strict=True):
            texts = [document.sentences[number].prose for number in own]
            analysed = backend.sentences(texts, language_for(document.language or "und"))
            self.sentences.append(dict(zip(own, analysed, strict=True)))

    def span(self, side: int, number: int, tokens: slice) -> Span:
        """Where in the file some tokens of a sentence stand."""
        spans = self.sentences[side][number].spans[tokens]
        return self.documents[side].sentences[number].source_span(spans[0, 0], spans[-1, 1])

    @cached_property
    def _literals(self) -> list[tuple[list[Span], SpanIndex]]:
        items = ((own for leaf in side.leaves for own in leaf.verbatim) for side in self.documents)
        spans = ([own.span for own in side if own.kind in _LITERAL] for side in items)
        return [(own, SpanIndex(own)) for own in spans]

    def is_literal(self, side: int, number: int) -> np.ndarray:
        """Whether each token is code or a placeholder, which is read only as context."""
        sentence = self.documents[side].sentences[number]
        literals, index = self._literals[side]
        near = index.meeting((sentence.start, sentence.end))
        spans = [sentence.prose_span(*literals[at]) for at in near]
        spans += (found.span() for found in PLACEHOLDER.finditer(sentence.prose))
        return self.sentences[side][number].within(span for span in spans if span[0] < span[1])

    def is_label(self, side: int, number: int) -> bool:
        """Whether it is a heading, a cell, an item or a few words, which are translated freely."""
        is_short = len(self.documents[side].leaf_of(number).text or "") <= SHORT_PARAGRAPH
        return is_short or self.documents[side].sentences[number].kind != "paragraph"

    def is_message(self, side: int, number: int) -> bool:
        """Whether it is a short string of an interface, whose words have little context."""
        is_entry = self.documents[side].leaf_of(number).kind == "entry"
        return is_entry and self.sentences[side][number].size <= LONGEST_MESSAGE

    @cached_property
    def _vectors(self) -> list[np.ndarray]:
        read = self.backend.vectors(*(list(own.values()) for own in self.sentences))
        vectors = []
        for document, numbers, rows in zip(self.documents, self.sentences, read, strict=True):
            vectors.append(np.zeros((len(document.sentences), rows.shape[1]), np.float32))
            vectors[-1][list(numbers)] = rows
        return vectors

    def cosine(self, side: int, ours: int, theirs: int) -> float:
        """Between a sentence of one side and a sentence of the other."""
        return float(self._vectors[side][ours] @ self._vectors[opposite(side)][theirs])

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
        others = self._vectors[opposite(side)][numbers].T
        for first in range(0, len(ours), ROWS_AT_ONCE):
            distances = -self._vectors[side][list(ours[first : first + ROWS_AT_ONCE])] @ others
            rows = np.arange(len(distances))
            best = np.empty((len(rows), min(CANDIDATES, len(numbers))), int)
            for column in best.T:
                column[:] = distances.argmin(axis=1)
                distances[rows, column] = np.inf
            nearest += numbers[best].tolist()
        return dict(zip(ours, nearest, strict=True))
