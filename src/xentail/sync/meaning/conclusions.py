"""From what was measured to what is reported. Everything that a fitted weight affects is here."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.matching import SHORT, Group, in_order
from xentail.sync.meaning.omissions import Gap, Marks
from xentail.sync.meaning.passages import Link
from xentail.sync.meaning.sentences import Sentence
from xentail.sync.meaning.signals import NAMES
from xentail.sync.meaning.types import Dispute, Omission, Place, Reading, SentenceLink, WordScore
from xentail.sync.meaning.weights import Regression, sigmoid
from xentail.sync.meaning.wording import Suspect, replacement

DECIMALS = 3
SURE_SENTENCE = 0.5
"""A sentence with no partner is surely missing from this mean probability of its words."""
ENTAILED, CLEARLY_MARKED = -1.0, 2.0
"""In the judge's log-odds."""
UNRELATED = 0.9
"""Two passages of which this share is marked on both sides only stood in the same place."""
RELATED = 0.5
"""They are related all the same if the judge marks less than this share of one."""


class Examined(NamedTuple):
    """A link, with its conflicts of value and the places where its wording may conflict."""

    link: Link
    numbers: list[Dispute]
    suspects: list[Suspect]


class Examination(NamedTuple):
    """All the costly work on two documents."""

    evidence: Evidence
    links: list[Examined]
    signals: list[list[np.ndarray]]


def token_probabilities(examination: Examination, model: Regression) -> list[list[np.ndarray]]:
    """For each side, an array for each sentence."""
    weights = np.array([model.weights.get(name, 0.0) for name in NAMES])
    return [[sigmoid(rows @ weights + model.bias) for rows in side] for side in examination.signals]


def sentence_links(groups: Sequence[Group]) -> list[SentenceLink]:
    """The links of groups in A's order. Those outside the longest run in order have moved."""
    unmoved = set(in_order(groups))
    return [
        SentenceLink(*group.sides, _rounded(group.score), group not in unmoved) for group in groups
    ]


def word_scores(
    sentence: Sentence, scores: np.ndarray, disputed: Sequence[tuple[Place, float]]
) -> list[WordScore]:
    """The score of each word. A word in a conflict has at least the conflict's."""
    scores = scores.astype(float)
    for place, score in disputed:
        tokens = sentence.touching(place.start, place.end)
        scores[tokens] = scores[tokens].clip(score)
    rows = zip(sentence.spans.tolist(), scores.round(DECIMALS).tolist(), strict=True)
    return [
        (*span, score) for (span, score), kept in zip(rows, sentence.is_word, strict=True) if kept
    ]


def sure_places(disputes: Sequence[Dispute], side: int) -> dict[int, list[tuple[Place, float]]]:
    """The sure conflicts in each sentence of one side, with their scores."""
    places: dict[int, list[tuple[Place, float]]] = {}
    for dispute in disputes:
        place = dispute.b if side else dispute.a
        if dispute.sure:
            places.setdefault(place.sentence, []).append((place, dispute.score))
    return places


def _rounded(score: float) -> float:
    return round(min(max(float(score), 0.0), 1.0), DECIMALS)


class Conclusions:
    """Applies one backend's regressions to an examination."""

    def __init__(self, examination: Examination, models: Mapping[str, Regression]) -> None:
        self.examination, self.models, self.evidence = examination, models, examination.evidence
        probabilities = token_probabilities(examination, models["new_word"])
        self.marks = Marks(
            self.evidence, examination.signals, probabilities, models["new_word"].shown
        )
        self.groups: list[Group] = []
        self.disputes: list[Dispute] = []
        for examined in examination.links:
            disputes = [*examined.numbers, *self._wording_disputes(examined)]
            if self._holds(examined.link, disputes):
                self.groups.append(examined.link.group)
                self.disputes += disputes

    def reading(self) -> Reading:
        disputes = [
            dispute._replace(score=_rounded(dispute.score), sure=bool(dispute.sure))
            for dispute in sorted(self.disputes, key=lambda dispute: dispute.a)
        ]
        omissions = list(filter(None, map(self._omission, self.gaps)))
        return Reading(sentence_links(self.groups), omissions, disputes, self._scores())

    @cached_property
    def gaps(self) -> list[Gap]:
        disputed = [
            {dispute.a for dispute in self.disputes},
            {dispute.b for dispute in self.disputes},
        ]
        return list(self.marks.gaps(self.groups, disputed))

    @cached_property
    def _reworded(self) -> set[tuple[int, int]]:
        """The side and number of each sentence with a conflict of wording."""
        disputes = (own for own in self.disputes if own.kind not in ("number", "date"))
        return {place for own in disputes for place in ((0, own.a.sentence), (1, own.b.sentence))}

    def _wording_disputes(self, examined: Examined) -> Iterator[Dispute]:
        """The likeliest suspect. A negation or a name says more than `meaning`, so goes first."""
        found = []
        for suspect in examined.suspects:
            if model := self.models.get(suspect.kind):
                probability = float(model.probability(suspect.signals))
                # A changed number already explains why the judge sees a contradiction.
                is_explained = examined.numbers and suspect.signals["stronger_conflict"] < 0
                if probability >= model.shown and not (is_explained and examined.link.verdict):
                    sure = probability >= model.sure and not _is_doubtful(suspect)
                    found.append(Dispute(suspect.kind, suspect.a, suspect.b, probability, sure))
        if found:
            best = max(
                found, key=lambda dispute: (dispute.kind != "meaning", dispute.sure, dispute.score)
            )
            yield best._replace(sure=any(dispute.sure for dispute in found))
        elif replaced := replacement(examined.link):
            yield replaced

    def _holds(self, link: Link, disputes: Sequence[Dispute]) -> bool:
        """Whether two passages render each other, rather than only standing in the same place."""
        if link.is_verbatim or _are_labels(link):
            return True
        if min(link.marked_share(side) for side in (0, 1)) < RELATED:
            return True
        is_related = link.group.score >= self.evidence.backend.thresholds.gap
        if is_related and any(dispute.sure for dispute in disputes):
            return True
        most = 1.0 if is_related else UNRELATED
        shares = (self.marks.share(side, numbers) for side, numbers in enumerate(link.group.sides))
        return min(shares) < most - 1e-6

    def _omission(self, gap: Gap) -> Omission | None:
        is_sure, score = gap.score >= SURE_SENTENCE, gap.score
        if gap.kind == "words":
            if not (model := self.models.get("words")):
                return None
            probability = model.probability(gap.signals)
            if probability < model.shown and not gap.is_loose:
                return None
            is_sure, score = probability >= model.sure and not gap.completes_lead_in, probability
            # Words beside a conflict are seldom a second fault.
            if not is_sure and (gap.side, gap.place.sentence) in self._reworded:
                return None
        return Omission(gap.side, gap.place, gap.kind, _rounded(score), bool(is_sure))

    def _scores(self) -> tuple[list[list[WordScore]], list[list[WordScore]]]:
        model = self.models["difference"]
        scores = []
        for side, probabilities in enumerate(token_probabilities(self.examination, model)):
            disputed = sure_places(self.disputes, side)
            sentences = zip(self.evidence.sentences[side], probabilities, strict=True)
            scores.append(
                [
                    word_scores(sentence, own * (own >= model.shown), disputed.get(number, []))
                    for number, (sentence, own) in enumerate(sentences)
                ]
            )
        return scores[0], scores[1]


def _is_doubtful(suspect: Suspect) -> bool:
    """Whether the judge marks two words only faintly, and finds one passage entailed after all."""
    return (
        suspect.kind == "meaning"
        and suspect.signals["entailment"] > ENTAILED
        and suspect.signals["weaker_conflict"] < CLEARLY_MARKED
    )


def _are_labels(link: Link) -> bool:
    """Short headings and cells are translated too freely for their words to show it."""
    return all(
        passage.prose[0].is_label and passage.weights.sum() <= SHORT for passage in link.sides
    )
