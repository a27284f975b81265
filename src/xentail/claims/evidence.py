"""Finding the few sentences of a long source that bear on a claim.

A sentence is scored by its own words alone, with no statistics of the source, so that unrelated
paragraphs change nothing.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import regex

from xentail.claims.values import language_of
from xentail.marker.reading import overlapping
from xentail.neural.word_vectors import WordVectors, unit
from xentail.text.normalising import normalise
from xentail.text.sentences import sentence_spans
from xentail.text.words import Span, word_spans

PASSAGE_BYTES = 1400
"""A paragraph of up to this size in UTF-8, about 300 tokens, is read whole."""
EVIDENCE_TOKENS, FURTHER_TOKENS = 220, 60
"""How much is read in all, and how much may be added to a paragraph that leaves less room."""
UNLIKE, ALIKE, SAME = 0.25, 0.9, 0.95
"""Cosines of two words: below the first they don't match, and above the second they fully do."""
SHARED_WORDS = 0.15
"""Where no sentence has this share of a claim's very words, sentences are compared by meaning."""
LEAST_GAIN = 0.025
"""The share of a claim that a further sentence must be the first to match."""
NEIGHBOURS = 2
CONTENT_WORD = 6.0
"""The rarity from which a word may name a subject. `would` has 5, and `book` 7."""

# A line that starts in lower case goes on from the one before.
_LINES = regex.compile(r"\S.*(?:\n[^\S\n]*\p{Ll}.*)*")
_PARAGRAPHS = regex.compile(r"\S(?:.*\S)?(?:[^\S\n]*\n.*\S)*")
_BULLET = regex.compile(r"(?:(?:[-*+•>]|#+|\d{1,2}[.)]) +)*")

word_vectors = cache(WordVectors)


def paragraph_spans(text: str) -> list[Span]:
    """The stretches between empty lines."""
    return [match.span() for match in _PARAGRAPHS.finditer(text)]


def sentences_in(text: str, paragraph: Span) -> Iterator[Span]:
    """The sentences of a paragraph that may have headings and lists, without their bullets."""
    language = None
    for line in _LINES.finditer(text, *paragraph):
        start = _BULLET.match(text, *line.span()).end()
        prose = regex.sub(r"\s", " ", text[start : line.end()])
        spans = sentence_spans(prose)
        if len(spans) > 1:
            language = language or language_of(text[slice(*paragraph)])
            spans = sentence_spans(prose, language)
        yield from (
            (start + first, start + last) for first, last in spans if word_spans(prose[first:last])
        )


def is_passage(text: str) -> bool:
    """Whether a text is one paragraph that is short enough to read whole."""
    return len(text.strip().encode()) <= PASSAGE_BYTES and len(paragraph_spans(text)) == 1


def clauses(sentence: str) -> list[str]:
    """The parts between a sentence's commas, colons and conjunctions."""
    joins = "".join(rf"|\s(?={word}\s)" for word in language_of(sentence).conjunctions)
    return regex.split(rf"[,;:]\s|[，；、،]{joins}", sentence)


class _Words(NamedTuple):
    words: list[tuple[int, ...]]
    """Each as the ranks of its subwords."""
    tokens: int


def _words(text: str) -> _Words:
    text = normalise(text).lower()
    ranks, offsets = word_vectors().tokens(text)
    spans = (np.array(own, int).reshape(-1, 2) for own in (offsets, word_spans(text)))
    return _Words([tuple(ranks[own]) for own in overlapping(*spans)] or [()], len(ranks))


def _vectors(words: list[tuple[int, ...]]) -> np.ndarray:
    return unit(np.array([word_vectors().embeddings(list(word)).sum(0) for word in words]))


class Source:
    """A text that is prepared for choosing evidence."""

    def __init__(self, text: str) -> None:
        self.text, self.paragraphs = text, paragraph_spans(text)
        found = [
            (own, at) for at, one in enumerate(self.paragraphs) for own in sentences_in(text, one)
        ]
        # A text of signs alone has no sentence, and its first sign stands for it.
        found = found or [((self.paragraphs[0][0], self.paragraphs[0][0] + 1), 0)]
        self.sentences = [span for span, _ in found]
        self._paragraph = np.array([number for _, number in found])
        self._is_heading = np.array([text[end - 1] not in ".!?。।" for _, end in self.sentences])
        analysed = [_words(text[start:end]) for start, end in self.sentences]
        self._tokens = np.array([own.tokens for own in analysed])
        rows: dict[tuple[int, ...], int] = {}
        self._rows = [rows.setdefault(word, len(rows)) for own in analysed for word in own.words]
        self._firsts = np.cumsum([0, *(len(own.words) for own in analysed[:-1])])
        self._vectors = _vectors(list(rows))

    @cached_property
    def _meanings(self) -> np.ndarray:
        return word_vectors().sentences([self.text[start:end] for start, end in self.sentences])

    def outweighs(self, other: str) -> bool:
        """Whether another text is too short to say all that this one does."""
        return bool(self._tokens.sum() > 3 * _words(other).tokens)

    def evidence(self, claim: str) -> tuple[list[Span], bool]:
        """The sentence that matches a claim best, and those that best match the rest, in order.

        Returns:
            Their spans, and whether the first comes with its whole passage, as if that stood alone.
        """
        parts = [_words(part).words for part in clauses(claim)]
        words = [word for part in parts for word in part]
        clause_of = np.repeat(range(len(parts)), list(map(len, parts)))
        # By Zipf's law, the log of a subword's rank tells how rare it is.
        rarity = np.clip([np.log(10.0 * np.add(word, 1)).sum() - 5 for word in words], 0.3, 20)
        weights = rarity / rarity.sum()
        by_word = _vectors(words) @ self._vectors.T
        cosines = np.array([np.maximum.reduceat(row[self._rows], self._firsts) for row in by_word])
        matches = np.clip((cosines - UNLIKE) / (ALIKE - UNLIKE), 0, 1)
        brevity = (self._tokens + 25.0) ** -0.1
        relevance = weights @ matches * brevity
        if (weights @ (cosines > SAME)).max() < SHARED_WORDS:
            relevance = relevance + self._meanings @ word_vectors().sentences([claim])[0]
        chosen = [int(relevance.argmax())]
        # Pieces of unrelated sentences must not add up to support. A distant sentence counts only
        # if it shares a subject with the best one, or is the best for a clause of its own.
        is_found = (matches > 0.75) & (rarity >= CONTENT_WORD)[:, None]
        is_related = is_found[is_found[:, chosen[0]]].any(0) & (relevance >= relevance.max() / 2)
        for clause in np.flatnonzero(np.bincount(clause_of, rarity >= CONTENT_WORD) >= 2):
            shares = np.average(matches[clause_of == clause], 0, weights[clause_of == clause])
            is_related[(shares * brevity).argmax()] |= shares.max() > 0.5
        passage = self._passage_around(self.sentences[chosen[0]])
        spans = [passage or self.sentences[chosen[0]]]
        inside = self._sentences_of(passage or (0, 0))
        chosen = list(inside) or chosen
        limit = max(EVIDENCE_TOKENS, self._tokens[chosen].sum() + FURTHER_TOKENS)
        while True:
            # A passage needs no neighbours to say what it refers to.
            is_near = self._near([at for at in chosen if at not in inside])
            gains = weights @ np.maximum(matches - matches[:, chosen].max(1, keepdims=True), 0)
            gains *= 1 + is_near
            fits = self._tokens <= limit - self._tokens[chosen].sum()
            is_wanted = (is_near | is_related) & fits & (gains >= LEAST_GAIN)
            if not is_wanted.any():
                return sorted(spans), passage is not None
            chosen.append(int(np.where(is_wanted, gains * brevity + relevance / 5, -1).argmax()))
            spans.append(self.sentences[chosen[-1]])

    def _passage_around(self, sentence: Span) -> Span | None:
        """Its paragraph, or else its line, since retrieved passages are often joined by lines."""
        paragraph = next(own for own in self.paragraphs if own[1] >= sentence[1])
        if is_passage(self.text[slice(*paragraph)]):
            return paragraph
        lines = (line.span() for line in _LINES.finditer(self.text, *paragraph))
        line = next(own for own in lines if own[1] >= sentence[1])
        is_prose = len(self._sentences_of(line)) > 1
        return line if is_prose and is_passage(self.text[slice(*line)]) else None

    def _sentences_of(self, span: Span) -> range:
        return range(*(bisect_left(self.sentences, (end,)) for end in span))

    def _near(self, chosen: list[int]) -> np.ndarray:
        """A sentence's neighbours, and the start of its paragraph, name what it refers to."""
        distances = abs(np.arange(len(self.sentences))[:, None] - np.array(chosen, int))
        opens = np.diff(self._paragraph, prepend=-1)[:, None] > 0
        opens = opens & (self._is_heading[:, None] | (distances <= 2 * NEIGHBOURS))
        is_together = self._paragraph[:, None] == self._paragraph[chosen]
        return np.any(is_together & (opens | (distances <= NEIGHBOURS)), axis=1)


prepared = lru_cache(8)(Source)
