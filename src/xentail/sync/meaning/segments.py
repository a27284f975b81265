"""The two sides of a link, each as one run of tokens."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from xentail.documents.fragment import Span
from xentail.sync.alignment import SentenceLink
from xentail.sync.findings import on_side
from xentail.sync.meaning.evidence import WORD, Evidence
from xentail.sync.meaning.sentences import CONTENT_WORD, SHORT
from xentail.sync.meaning.weights import sigmoid

_OPENING = (*"\"'“‘„«»「*", "« ", "«\u00a0", "<b>", "<strong>")
CONTEXT_WORDS = 4
LOG_ODDS = 8.0
"""The judge's log-odds are cut off here, so that no one signal decides alone."""


class Segment:
    """One side of a link. A mention is a range of its tokens."""

    def __init__(self, evidence: Evidence, side: int, numbers: list[int]) -> None:
        self.evidence, self.side, self.numbers = evidence, side, sorted(numbers)
        self.sentences = [evidence.sentences[side][number] for number in self.numbers]
        self.language = self.sentences[0].language
        self.text = " ".join(sentence.text for sentence in self.sentences)
        self.firsts = list(accumulate((len(own.spans) for own in self.sentences), initial=0))
        """The position of each sentence's first token, and then the number of tokens."""

    @cached_property
    def tokens(self) -> list[str]:
        return [token for sentence in self.sentences for token in sentence.tokens]

    @cached_property
    def spans(self) -> np.ndarray:
        """Of the tokens in `text`."""
        starts = accumulate((len(sentence.text) + 1 for sentence in self.sentences), initial=0)
        return np.vstack([own.spans + at for own, at in zip(self.sentences, starts, strict=False)])

    @cached_property
    def weights(self) -> np.ndarray:
        return np.concatenate([sentence.weights for sentence in self.sentences])

    @cached_property
    def is_literal(self) -> np.ndarray:
        return np.concatenate([self.evidence.is_literal(self.side, n) for n in self.numbers])

    @property
    def is_label(self) -> bool:
        return self.evidence.is_label(self.side, self.numbers[0])

    @cached_property
    def is_wording(self) -> np.ndarray:
        """Whether each token is a word that neither an exact check nor its value settles."""
        is_word = np.concatenate([sentence.is_word for sentence in self.sentences])
        for sentence, first in zip(self.sentences, self.firsts, strict=False):
            for quantity, tokens in sentence.quantities:
                is_word[first + tokens.start : first + tokens.stop] &= not quantity.certain
        return is_word & ~self.is_literal

    @cached_property
    def is_proper(self) -> np.ndarray:
        return np.array([word in own.proper_words for own in self.sentences for word in own.tokens])

    @cached_property
    def is_capitalised(self) -> np.ndarray:
        """Whether each token has a capital that opening its sentence doesn't explain."""
        has_capital = np.array([token[0].isupper() for token in self.tokens])
        for sentence, first in zip(self.sentences, self.firsts, strict=False):
            opening = int(sentence.is_word.argmax())
            following = has_capital[first + opening + 1 : first + len(sentence.spans)][:1].any()
            has_capital[first + opening] &= self.is_proper[first + opening] or following
        return has_capital

    def negations(self) -> Iterator[range]:
        for sentence, first in zip(self.sentences, self.firsts, strict=False):
            for tokens in sentence.negations:
                if not self.is_literal[first + tokens.start]:
                    yield range(first + tokens.start, first + tokens.stop)

    def around(self, mention: range) -> np.ndarray:
        """The content words nearest to a mention."""
        content = np.flatnonzero(self.weights >= CONTENT_WORD)
        outside = content[(content < mention.start) | (content >= mention.stop)]
        distances = np.maximum(mention.start - outside, outside + 1 - mention.stop)
        return outside[np.argsort(distances, kind="stable")[:CONTEXT_WORDS]]

    def names_a_control(self, mention: range) -> bool:
        """Whether it is capitalised within a sentence and quoted or stressed, as a button is."""
        text, word = self.evidence.documents[self.side].text, self.tokens[mention.start]
        is_inside = mention.start not in self.firsts and word.istitle()
        return is_inside and text.endswith(_OPENING, 0, self.span(mention)[0])

    def span(self, mention: range) -> Span:
        """Where in the file a mention stands, as far as it lies in the sentence of its start."""
        owner = int(np.searchsorted(self.firsts, mention.start, "right")) - 1
        tokens = slice(mention.start - self.firsts[owner], mention.stop - self.firsts[owner])
        return self.evidence.span(self.side, self.numbers[owner], tokens)


class Verdict(NamedTuple):
    """What the judge says of a link, in log-odds."""

    contradiction: np.ndarray
    """For each order in which the two segments were read."""
    entailment: np.ndarray
    marks: dict[tuple[int, int], np.ndarray]
    """By side and sentence, the two rows of `WordMarks`. A plain NLI model gives none."""


class WordMarks(NamedTuple):
    """The judge's log-odds for each token of a segment."""

    unsupported: np.ndarray
    conflicting: np.ndarray


class SegmentPair:
    """A link as two segments, with the judge's verdict once it has read them."""

    def __init__(self, evidence: Evidence, link: SentenceLink, verdict: Verdict | None = None):
        self.evidence, self.link, self.verdict = evidence, link, verdict
        self.sides = [Segment(evidence, side, numbers) for side, numbers in enumerate(link.sides)]
        self.is_verbatim = self.sides[0].text == self.sides[1].text

    @property
    def is_terse(self) -> bool:
        """Whether it is a short heading or cell, whose words have no context."""
        return all(own.is_label and own.weights.sum() <= SHORT for own in self.sides)

    def marks(self, side: int) -> WordMarks:
        """Where the judge marks no words, none is marked."""
        segment = self.sides[side]
        if not (self.verdict and self.verdict.marks):
            return WordMarks(*np.full((2, segment.firsts[-1]), -LOG_ODDS))
        return WordMarks(*np.hstack([self.verdict.marks[side, own] for own in segment.numbers]))

    def marked_share(self, side: int, numbers: list[int] | None = None) -> float:
        """How much of a side, or of some sentences, the judge marks. 1 if it marks no words."""
        if not (self.verdict and self.verdict.marks):
            return 1.0
        numbers = numbers or self.sides[side].numbers
        marks = np.hstack([self.verdict.marks[side, number] for number in numbers])
        weights = np.hstack([self.evidence.sentences[side][number].weights for number in numbers])
        return float(np.average(sigmoid(marks).sum(axis=0), weights=weights))

    def marked_size(self, side: int) -> float:
        """About how many content words of a side the judge finds unsupported."""
        return float(sigmoid(self.marks(side).unsupported) @ self.sides[side].weights)

    def views(self, side: int = 0) -> np.ndarray:
        """`[view, token of this side, token of the other]`."""
        ours, theirs = on_side(side, *self.link.sides)
        if len(ours) == len(theirs) == 1:
            return self.evidence.views(side, ours[0], theirs[0])
        return np.block([[self.evidence.views(side, i, j) for j in theirs] for i in ours])

    def same_place(self, a: range, b: range) -> float:
        """How well the words around a mention of A and one of B match each other, from 0 to 1."""
        rows, columns = self.sides[0].around(a), self.sides[1].around(b)
        if not (len(rows) and len(columns)):
            return float(len(rows) == len(columns))
        return float(np.sort(self.views()[WORD][np.ix_(rows, columns)].max(axis=1))[-2:].mean())
