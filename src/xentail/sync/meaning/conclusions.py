"""From what was measured to what is reported. Everything that a fitted weight affects is here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xentail.sync.alignment import has_words
from xentail.sync.findings import Finding, Spans, on_side, opposite
from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.omissions import Marks
from xentail.sync.meaning.segments import SegmentPair
from xentail.sync.meaning.signals import NAMES
from xentail.sync.meaning.weights import Candidate, Regression, sigmoid

SURE_SENTENCE = 0.5
"""A sentence with no partner is surely missing from this mean probability of its words."""
UNRELATED = 0.9
"""Two segments of which this share is marked on both sides only stood in the same place."""
RELATED = 0.5
"""They are related all the same if the judge marks less than this share of one."""

WordScores = list[tuple[int, int, float]]


class Examined(NamedTuple):
    """A link, with its conflicts of value and the places where its wording may conflict."""

    pair: SegmentPair
    numbers: list[Finding]
    candidates: list[Candidate]


class Examination(NamedTuple):
    """All the costly work on two documents."""

    evidence: Evidence
    links: list[Examined]
    signals: list[dict[int, np.ndarray]]
    """Those of each side's sentences. Empty if no model read them."""


class Conclusions:
    """Applies one reader's regressions to an examination.

    Attributes:
        alignment: Less the links whose sentences only stood in the same place.
        conflicts: Of numbers, dates and wording.
    """

    def __init__(self, examination: Examination, models: Mapping[str, Regression]) -> None:
        self.evidence, links, self.signals = examination
        self.models = models
        self.conflicts: list[Finding] = []
        unrelated = set()
        for examined in links:
            conflicts = [*examined.numbers, *self._wording_conflict(examined)]
            if not self.signals or self._are_related(examined.pair, conflicts):
                self.conflicts += conflicts
            else:
                unrelated.add(examined.pair.link)
        self.alignment = self.evidence.alignment.without(unrelated)

    @cached_property
    def marks(self) -> Marks:
        probabilities = self._probabilities("new_word")
        return Marks(self.evidence, self.signals, probabilities, self.models["new_word"].shown)

    @cached_property
    def omission_candidates(self) -> list[Candidate]:
        """Each is placed at the start of the other document, until it becomes a finding."""
        if self.signals:
            return list(self.marks.candidates(self.alignment, self.conflicts))
        is_sure = not all(self.evidence.sentences)
        return [
            Candidate(Finding("sentence", on_side(side, span, (0, 0)), is_sure, side), {})
            for side, numbers in enumerate(self.evidence.sentences)
            for number in numbers
            if number not in self.alignment.link_of[side]
            for span in [self.evidence.documents[side].span_of([number])]
        ]

    @cached_property
    def omissions(self) -> list[Finding]:
        """The sentences and phrases whose information the other document lacks."""
        decided = filter(None, map(self._omission, self.omission_candidates))
        return list(filter(None, map(self._placed, decided)))

    def word_scores(self) -> list[dict[int, WordScores]]:
        """For each sentence that a model read, its words' offsets and how much each differs."""
        scores: list[dict[int, WordScores]] = [{}, {}]
        for side, own in enumerate(self._probabilities("difference")):
            for number, values in own.items():
                sentence = self.evidence.sentences[side][number]
                values = (values * (values >= self.models["difference"].shown))[sentence.is_word]
                starts, ends = sentence.spans[sentence.is_word].T.tolist()
                scores[side][number] = list(zip(starts, ends, values.tolist(), strict=True))
        return scores

    def _probabilities(self, model: str) -> list[dict[int, np.ndarray]]:
        if not self.signals:
            return []
        weights = np.array([self.models[model].weights.get(name, 0.0) for name in NAMES])
        return [
            {n: sigmoid(rows @ weights + self.models[model].bias) for n, rows in own.items()}
            for own in self.signals
        ]

    def _decided(self, candidate: Candidate) -> Finding | None:
        model = self.models.get(candidate.finding.kind)
        return model.decided(candidate) if model else None

    def _wording_conflict(self, examined: Examined) -> Iterator[Finding]:
        """The likeliest one. A negation or a name says more than `meaning`, so goes first."""
        # A changed number already explains why the judge sees a contradiction.
        is_explained = examined.numbers and examined.pair.verdict
        candidates = (
            own
            for own in examined.candidates
            if not is_explained or own.signals["stronger_conflict"] >= 0
        )
        if found := list(filter(None, map(self._decided, candidates))):
            best = max(found, key=lambda own: (own.kind != "meaning", own.sure, own.score))
            yield replace(best, sure=any(own.sure for own in found))

    def _are_related(self, pair: SegmentPair, conflicts: Sequence[Finding]) -> bool:
        """Short headings and cells are translated too freely for their words to show it."""
        if pair.is_verbatim or pair.is_terse:
            return True
        if min(pair.marked_share(side) for side in (0, 1)) < RELATED:
            return True
        is_close = pair.link.score >= self.evidence.backend.thresholds.gap
        if is_close and any(conflict.sure for conflict in conflicts):
            return True
        shares = (self.marks.share(own.side, own.numbers) for own in pair.sides)
        return min(shares) < (1.0 if is_close else UNRELATED) - 1e-6

    @cached_property
    def _reworded(self) -> Spans:
        """The sentences with a conflict of wording."""
        return Spans(
            (side, document.span_of(document.sentences_at(conflict.spans[side])))
            for conflict in self.conflicts
            if conflict.kind not in ("number", "date")
            for side, document in enumerate(self.evidence.documents)
        )

    def _omission(self, candidate: Candidate) -> Finding | None:
        finding = candidate.finding
        if finding.kind == "sentence":
            return (
                replace(finding, sure=finding.score >= SURE_SENTENCE) if self.signals else finding
            )
        found = self._decided(candidate)
        # Words beside a conflict are seldom a second fault.
        if found and self._reworded.meet(finding.side, finding.span):
            return found if found.score >= self.models["words"].sure else None
        return found

    def _placed(self, omission: Finding) -> Finding | None:
        side, sure, document = omission.side, omission.sure, self.evidence.documents[omission.side]
        number = document.sentences_at(omission.span)[0]
        group = self.alignment.group_of[side].get(document.leaf_of(number))
        if group and not group.sentences[opposite(side)]:
            if any(leaf.text or leaf.verbatim for leaf in group.leaves[opposite(side)]):
                return None  # A sign stands for the words, and the check of symbols reports that.
            sure = True
        elif group and not all(has_words(group.prose(own)) for own in (0, 1)):
            sure = False
        at = self.alignment.place_of_sentence(side, number)
        return replace(omission, spans=on_side(side, omission.span, (at, at)), sure=sure)
