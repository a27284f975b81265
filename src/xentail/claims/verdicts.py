"""Judging with the marker: each sentence of a hypothesis against its evidence in the premise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Final

import numpy as np

from xentail.claims.evidence import is_passage, paragraph_spans, prepared, sentences_in
from xentail.claims.remarks import is_remark, plain
from xentail.claims.values import Checked, check_values, edited, language_of
from xentail.marker.decision import Decision, sigmoid, signals
from xentail.marker.model import Marker
from xentail.marker.reading import Reading, WordScores
from xentail.pairs.judgements import (
    Explanation,
    Judgement,
    MarkedSpan,
    Probabilities,
    Sentence,
    Span,
)
from xentail.pairs.types import Pair
from xentail.text.amounts import has_negation
from xentail.text.words import is_word

SHORT_PARAGRAPH = 400
"""In characters. Beyond this a paragraph is a source, unless the claim is about as long."""
CONFLICT = 0.95
"""The probability that two values which arithmetic tells apart do conflict."""
NOTHING_SAID = Probabilities(0.0, 1.0, 0.0)


@dataclass(eq=False)
class Claim:
    """A sentence and its evidence. With no evidence, it claims nothing."""

    sentence: Span
    evidence: tuple[Span, ...] = ()
    strict: bool = False
    is_pair: bool = True
    """Whether the evidence is one short paragraph, read in both orders. If not, it is a source."""
    is_scattered: bool = False
    """Whether it is several sentences, and no whole paragraph."""
    probabilities: Probabilities = NOTHING_SAID
    unsupported: tuple[MarkedSpan, ...] = ()
    conflicting: tuple[MarkedSpan, ...] = ()

    @cached_property
    def _values(self) -> Checked:
        return check_values(self._premise, plain(self.sentence.text, self.strict))

    @cached_property
    def _edited(self) -> tuple[str, list[tuple[int, int]]]:
        return edited(plain(self.sentence.text, self.strict), self._values.claim_edits)

    @property
    def _premise(self) -> str:
        return " ".join(span.text for span in self.evidence)

    @property
    def texts(self) -> tuple[str, str]:
        """What the marker reads."""
        return edited(self._premise, self._values.premise_edits)[0], self._edited[0]

    @property
    def has_conflicting_values(self) -> bool:
        return bool(self._values.conflicts)

    def signals(self, reading: Reading) -> dict[str, float]:
        """Those of a reading of `texts`."""
        return signals(reading, self.texts, self.is_scattered)

    def decide(self, decision: Decision, reading: Reading) -> None:
        """Set the marked words and the probabilities, from a reading of `texts`."""
        self._mark(reading.words[1])
        # The rule for claims forgives a few marked words, but must not forgive `does not say`.
        marked = " ".join(span.text for span in self.unsupported + self.conflicting)
        is_claim = not (self.is_pair or self._adds_a_negation(marked))
        entailment, neutral, against = decision.of(self.signals(reading), self.strict, is_claim)
        moved = CONFLICT * entailment * self.has_conflicting_values
        self.probabilities = Probabilities(entailment - moved, neutral, against + moved)

    def _adds_a_negation(self, marked: str) -> bool:
        """The head may mark only the verb beside it, so one that the evidence lacks counts too."""
        return has_negation(marked, language_of(self.sentence.text)) or (
            _is_negated(self.sentence.text) and not _is_negated(self._premise)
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
    for is_pair in (True, False):
        claims = [claim for claim in asked if claim.is_pair == is_pair]
        readings = marker.read([claim.texts for claim in claims], both_orders=is_pair)
        for claim, reading in zip(claims, readings, strict=True):
            claim.decide(marker.decision, reading)
    return [_judgement(*directions[pair.t1, pair.t2]) for pair in pairs]


def claims_of(premise: str, hypothesis: str, strict: bool = False) -> list[Claim]:
    """Each sentence of a hypothesis, with its evidence."""
    sentences = _sentences(hypothesis) if premise.strip() else []
    is_whole = len(sentences) == 1 and is_passage(premise)
    if is_whole:
        sentences = [_span(hypothesis, 0, len(hypothesis))]
    # An ordinary pair goes without the encoder. Only a refusal, among remarks, could pass there.
    is_ordinary = is_whole and not (_sentences(premise)[1:] and _is_negated(hypothesis))
    claiming = [own for own in sentences if strict or is_ordinary or not is_remark(own.text)]
    if sentences and not claiming and len(premise) <= SHORT_PARAGRAPH:
        # `Thank you. Goodbye.` may well be a translation.
        claiming = sentences * any(is_remark(own.text) for own in _sentences(premise))
    return [
        _with_evidence(own, premise, strict) if own in claiming else Claim(own) for own in sentences
    ]


def _directions(t1: str, t2: str, strict: bool) -> tuple[list[Claim], list[Claim]]:
    forward = claims_of(t1, t2, strict)
    whole = _span(t1, 0, len(t1))
    if len(forward) == 1 and forward[0].evidence == (whole,):
        return forward, [Claim(whole, (forward[0].sentence,), strict)] if is_word(t1) else []
    is_source = len(t1) > SHORT_PARAGRAPH and prepared(t1).outweighs(t2)
    return forward, [] if is_source else claims_of(t2, t1, strict)


def _with_evidence(sentence: Span, premise: str, strict: bool) -> Claim:
    spans, has_passage = [(0, len(premise))], True
    if not is_passage(premise):
        spans, has_passage = prepared(premise).evidence(plain(sentence.text))
    first, *others = evidence = tuple(_span(premise, *span) for span in spans)
    is_short = len(first.text.strip()) <= max(SHORT_PARAGRAPH, 2 * len(sentence.text))
    is_pair = has_passage and is_short and not others
    return Claim(sentence, evidence, strict, is_pair, bool(others) and not has_passage)


def _is_negated(text: str) -> bool:
    return has_negation(text, language_of(text))


def _span(text: str, start: int, end: int) -> Span:
    return Span(text[start:end], start, end)


def _sentences(text: str) -> list[Span]:
    found = (_span(text, *own) for one in paragraph_spans(text) for own in sentences_in(text, one))
    return [sentence for sentence in found if is_word(plain(sentence.text, strict=True))]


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
