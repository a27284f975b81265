"""Judging with the marker: each sentence of a hypothesis against its evidence in the premise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import compress, groupby
from pathlib import Path
from typing import Final

import numpy as np
import regex

from xentail.judging.evidence import paragraph_spans, prepared, sentences_in, word_vectors
from xentail.judging.results import (
    Explanation,
    Judgement,
    MarkedSpan,
    Probabilities,
    Sentence,
    Span,
)
from xentail.judging.values import Checked, check_values, edited, language_of
from xentail.marker.decision import sigmoid, signals
from xentail.marker.model import Marker
from xentail.marker.reading import Reading, WordScores
from xentail.pairs.types import Pair
from xentail.text.amounts import has_negation
from xentail.text.words import is_word

SHORT_PREMISE, SHORT_PARAGRAPH = 1300, 400
"""In characters. One sentence is judged against the whole of a paragraph up to the first length.
Up to the second, a paragraph is read whole whatever surrounds it and however many the claims."""
REMARK = 0.7
"""The cosine with one of `remarks.txt` from which a sentence claims nothing."""
CONFLICT = 0.95
"""The probability that two values which arithmetic tells apart do conflict."""
NOTHING_SAID = Probabilities(0.0, 1.0, 0.0)

_CITATION_OR_BOLD = regex.compile(
    r"^\[\d+\]|(?<!\w)\[\^?\d+(?:, ?\d+)*\](?! \w)|(?<!\w)\*\*|\*\*(?!\w)"
)


@dataclass(eq=False)
class Claim:
    """A sentence and its evidence. With no evidence, it claims nothing."""

    sentence: Span
    evidence: tuple[Span, ...] = ()
    is_excerpt: bool = False
    """Whether the evidence is chosen sentences, which are read in one order, and no paragraph."""
    probabilities: Probabilities = NOTHING_SAID
    unsupported: tuple[MarkedSpan, ...] = ()
    conflicting: tuple[MarkedSpan, ...] = ()

    @cached_property
    def _values(self) -> Checked:
        return check_values(self._premise, _plain(self.sentence.text))

    @cached_property
    def _edited(self) -> tuple[str, list[tuple[int, int]]]:
        return edited(_plain(self.sentence.text), self._values.claim_edits)

    @property
    def _premise(self) -> str:
        return " ".join(span.text for span in self.evidence)

    @property
    def texts(self) -> tuple[str, str]:
        """What the marker reads."""
        return edited(self._premise, self._values.premise_edits)[0], self._edited[0]

    def decide(self, marker: Marker, reading: Reading, strict: bool) -> None:
        """Set the marked words and the probabilities, from a reading of `texts`."""
        self._mark(reading.words[1])
        # The rule for excerpts forgives a few marked words, but must not forgive `does not say`.
        marked = " ".join(span.text for span in self.unsupported + self.conflicting)
        is_lenient = self.is_excerpt and not self._adds_a_negation(marked)
        entailment, neutral, against = marker.decision.of(signals(reading), strict, is_lenient)
        moved = CONFLICT * entailment if self._values.conflicts else 0.0
        self.probabilities = Probabilities(entailment - moved, neutral, against + moved)

    def _adds_a_negation(self, marked: str) -> bool:
        """The head may mark only the verb beside it, so one that the evidence lacks counts too."""
        language = language_of(self.sentence.text)
        return has_negation(marked, language) or (
            has_negation(self.sentence.text, language)
            and not has_negation(self._premise, language_of(self._premise))
        )

    def _mark(self, words: WordScores) -> None:
        origins = np.array(self._edited[1])
        spans = np.stack([origins[words.spans[:, 0], 0], origins[words.spans[:, 1] - 1, 1]], 1)
        chances, conflicts = sigmoid(words.differs), words.conflicting > words.unsupported
        for start, end in self._values.conflicts:
            inside = (spans[:, 0] < end) & (spans[:, 1] > start)
            chances[inside], conflicts[inside] = np.maximum(chances[inside], CONFLICT), True
        self.unsupported = tuple(self._runs(spans, chances * ~conflicts))
        self.conflicting = tuple(self._runs(spans, chances * conflicts))

    def _runs(self, spans: np.ndarray, chances: np.ndarray) -> Iterator[MarkedSpan]:
        """The runs of words that more likely differ than not."""
        text, offset, _ = self.sentence
        for is_marked, group in groupby(range(len(spans)), lambda at: chances[at] > 0.5):
            run = list(group)
            start, end = int(spans[run[0], 0]), int(spans[run[-1], 1])
            if is_marked:
                score = float(chances[run].max())
                yield MarkedSpan(text[start:end], offset + start, offset + end, score)

    def result(self) -> Sentence:
        """Its verdict."""
        if not self.evidence:
            return Sentence(*self.sentence, "no_claim", None, ())
        entailment, neutral, contradiction = self.probabilities
        if entailment > 0.5:
            return Sentence(*self.sentence, "entailment", entailment, self.evidence)
        verdict: Final = "contradiction" if contradiction > neutral else "neutral"
        return Sentence(*self.sentence, verdict, entailment, self.evidence)


def judge_claims(marker: Marker, pairs: Sequence[Pair], strict: bool) -> list[Judgement]:
    """A judgement of each pair, with its explanation."""
    # In this order, the rows that share a source find it prepared.
    texts = sorted({(pair.t1, pair.t2) for pair in pairs})
    directions = {pair: _directions(*pair, strict) for pair in texts}
    asked = [
        claim for both in directions.values() for own in both for claim in own if claim.evidence
    ]
    for is_excerpt in (False, True):
        claims = [claim for claim in asked if claim.is_excerpt == is_excerpt]
        readings = marker.read([claim.texts for claim in claims], both_orders=not is_excerpt)
        for claim, reading in zip(claims, readings, strict=True):
            claim.decide(marker, reading, strict)
    return [_judgement(*directions[pair.t1, pair.t2]) for pair in pairs]


def claims_of(premise: str, hypothesis: str, strict: bool = False) -> list[Claim]:
    """Each sentence of a hypothesis, with its evidence."""
    sentences = _sentences(hypothesis)
    whole = _span(premise, 0, len(premise))
    if len(sentences) == 1 and _is_short(premise, SHORT_PREMISE):
        return [Claim(_span(hypothesis, 0, len(hypothesis)), (whole,))]
    claiming = sentences if strict else _without_remarks(sentences)
    if _is_short(premise, SHORT_PARAGRAPH):
        # `Thank you. Goodbye.` may well be a translation of a short premise.
        return [Claim(own, (whole,) * (own in (claiming or sentences))) for own in sentences]
    return [_with_evidence(own, premise) if own in claiming else Claim(own) for own in sentences]


def _directions(t1: str, t2: str, strict: bool) -> tuple[list[Claim], list[Claim]]:
    forward = claims_of(t1, t2, strict)
    whole = _span(t1, 0, len(t1))
    if len(forward) == 1 and forward[0].evidence == (whole,):
        return forward, [Claim(whole, (forward[0].sentence,))] if is_word(t1) else []
    is_source = len(t1) > SHORT_PARAGRAPH and prepared(t1).outweighs(t2)
    return forward, [] if is_source else claims_of(t2, t1, strict)


def _with_evidence(sentence: Span, premise: str) -> Claim:
    source = prepared(premise)
    spans = source.evidence(_plain(sentence.text))
    start, end = next(span for span in source.paragraphs if span[1] >= spans[0][1])
    if spans[-1][1] <= end <= start + SHORT_PARAGRAPH:
        return Claim(sentence, (_span(premise, start, end),))
    return Claim(sentence, tuple(_span(premise, *span) for span in spans), is_excerpt=True)


def _span(text: str, start: int, end: int) -> Span:
    return Span(text[start:end], start, end)


def _sentences(text: str) -> list[Span]:
    found = (_span(text, *own) for one in paragraph_spans(text) for own in sentences_in(text, one))
    return [sentence for sentence in found if is_word(_plain(sentence.text))]


def _is_short(text: str, limit: int) -> bool:
    return len(text) <= limit and len(paragraph_spans(text)) == 1


def _plain(text: str) -> str:
    return _CITATION_OR_BOLD.sub(lambda match: " " * len(match[0]), text)


def _without_remarks(sentences: list[Span]) -> list[Span]:
    """Refusals, greetings and the like are found in any language that the encoder knows."""
    vectors = word_vectors().sentences([own.text for own in sentences]) if sentences else ()
    return list(compress(sentences, ((_remarks() @ own).max() < REMARK for own in vectors)))


@cache
def _remarks() -> np.ndarray:
    lines = Path(__file__).with_name("remarks.txt").read_text("utf-8").splitlines()
    return word_vectors().sentences(lines)


def _combined(claims: list[Claim]) -> Probabilities:
    """A text is as entailed as its weakest claim, and as contradicted as its worst."""
    rows = [claim.probabilities for claim in claims if claim.evidence] or [NOTHING_SAID]
    entailment = min(row.entailment for row in rows)
    contradiction = max(row.contradiction for row in rows)
    return Probabilities(entailment, max(0.0, 1 - entailment - contradiction), contradiction)


def _judgement(forward: list[Claim], backward: list[Claim]) -> Judgement:
    ahead = _combined(forward)
    # A source isn't read backward. It says more than T2, and contradiction holds both ways.
    back = Probabilities(0.0, 1 - ahead.contradiction, ahead.contradiction)
    explanation = Explanation(
        matched=(),
        only_in_t1=tuple(span for claim in backward for span in claim.unsupported),
        only_in_t2=tuple(span for claim in forward for span in claim.unsupported),
        conflicting_in_t1=tuple(span for claim in backward for span in claim.conflicting),
        conflicting_in_t2=tuple(span for claim in forward for span in claim.conflicting),
        sentences=tuple(claim.result() for claim in forward),
    )
    result = Judgement.of(ahead, _combined(backward) if backward else back)
    return replace(result, explanation=explanation)
