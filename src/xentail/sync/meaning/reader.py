"""The one entry to this package: sentences in, a `Reading` out."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from xentail.sync.meaning.backends import Backend, VectorBackend
from xentail.sync.meaning.conclusions import (
    Conclusions,
    Examination,
    Examined,
    sentence_links,
    sure_places,
    word_scores,
)
from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.matching import match, match_by_place
from xentail.sync.meaning.numbers import number_disputes
from xentail.sync.meaning.passages import Link
from xentail.sync.meaning.signals import token_signals
from xentail.sync.meaning.types import Omission, Place, Prose, Reading, Run
from xentail.sync.meaning.verdicts import Judge, marker_judge, nli_judge, read_links
from xentail.sync.meaning.weights import Regression, shipped_weights, sigmoid
from xentail.sync.meaning.wording import suspects
from xentail.text.language import Language

if TYPE_CHECKING:
    from xentail.features.context import Context
    from xentail.marker.model import Marker
    from xentail.neural.nli import NliModel


class Reader:
    """Reads two documents' sentences against each other.

    `Reader()` has no model: it trusts the runs that it is given and compares only numbers and
    dates. `Reader.neural` and `Reader.coverage` understand words. No model is loaded before a text
    needs it.

    Args:
        name: Selects the shipped weights.
        backend: Tells how well words render each other.
        judge: Reads linked passages.

    Attributes:
        weights: Set this to apply other weights than the shipped ones.
    """

    def __init__(
        self, name: str | None = None, backend: Backend | None = None, judge: Judge | None = None
    ) -> None:
        self.name, self._backend, self._judge = name, backend or Backend(), judge
        self.weights: Mapping[str, Regression] | None = None

    @classmethod
    def neural(
        cls, marker: "Marker | None" = None, nli: "NliModel | None" = None, *, cache: bool = True
    ) -> Self:
        """A reader for any two languages.

        Args:
            marker: The judge that marks words; by default the shipped one.
            nli: A plain NLI model to ask instead, if there is no `marker`. It marks no words.
            cache: Whether to keep vectors, and the default judge's scores, on disk.
        """
        if nli and not marker:
            return cls("nli", VectorBackend(cache), nli_judge(nli))
        from xentail.marker.model import Marker

        return cls("neural", VectorBackend(cache), marker_judge(marker or Marker(cache=cache)))

    @classmethod
    def coverage(cls, context: "Context") -> Self:
        """A reader for the two languages of a saved coverage model's tables. It needs no torch."""
        from xentail.sync.meaning.coverage import CoverageBackend

        return cls("coverage", CoverageBackend(context))

    @property
    def understands_words(self) -> bool:
        return self.name is not None

    @property
    def languages(self) -> tuple[Language, Language] | None:
        """The only languages that it reads, or None if it reads any."""
        return self._backend.languages

    @property
    def cosines(self) -> tuple[float, float]:
        """Between the `vectors` of unrelated sentences, and of sure translations."""
        return self._backend.thresholds.cosines

    def vectors(
        self, a: Sequence[str], b: Sequence[str], languages: Sequence[Language]
    ) -> tuple[np.ndarray, np.ndarray]:
        """A unit row for each sentence of A and of B. `read` reuses the work."""
        return self._backend.vectors(*map(self._backend.sentences, (a, b), languages))

    def read(
        self,
        a: Sequence[Prose],
        b: Sequence[Prose],
        languages: Sequence[Language],
        runs: Sequence[Run] | None = None,
    ) -> Reading:
        """Link two documents' sentences, score every word, and find omissions and conflicts.

        Args:
            a: The sentences of one document, in order.
            b: Those of the other.
            languages: Of A and of B.
            runs: Sentences that stand in the same place, none in two runs; by default all do.
                Sentences that these leave without a partner may still be linked to each other.
        """
        if not (a and b and self.name):
            return _read_by_place(a, b, languages, runs)
        examination = self.examine(a, b, languages, runs)
        return Conclusions(examination, self.weights or shipped_weights(self.name)).reading()

    def examine(
        self,
        a: Sequence[Prose],
        b: Sequence[Prose],
        languages: Sequence[Language],
        runs: Sequence[Run] | None = None,
    ) -> Examination:
        """The costly part of `read`, which no fitted weight affects. Neither side may be empty."""
        evidence = Evidence(self._backend, (a, b), languages)
        matching = match(evidence, _everything(a, b) if runs is None else runs)
        links = read_links(evidence, matching, self._judge)
        examined = [
            Examined(link, list(number_disputes(link)), list(suspects(link))) for link in links
        ]
        return Examination(evidence, examined, token_signals(evidence, matching, links))

    def equivalence(self, pairs: Sequence[tuple[str, str]], language: Language) -> list[float]:
        """For each pair of wordings in one language, the probability that they say the same.

        It is 0 where their numbers, dates or negations differ, and wherever there is no judge.
        """
        if not (self._judge and pairs):
            return [float(old == new) for old, new in pairs]
        old, new = ([Prose(text) for text in side] for side in zip(*pairs, strict=True))
        evidence = Evidence(Backend(), (old, new), (language, language))
        groups = match_by_place(_everything(old, new)).groups
        links = [Link(evidence, group) for group in groups]
        unsettled = [link for link in links if not link.is_verbatim and _same_facts(link)]
        verdicts = self._judge(unsettled, True) if unsettled else []
        probabilities = {}
        for link, verdict in zip(unsettled, verdicts, strict=True):
            marks = verdict.marks.values()
            doubts = [-verdict.entailment.min(), *(scores.max() for scores in marks)]
            probabilities[link] = float(sigmoid(-max(doubts)))
        return [probabilities.get(link, float(link.is_verbatim)) for link in links]


def _everything(a: Sequence[Prose], b: Sequence[Prose]) -> list[Run]:
    return [(range(len(a)), range(len(b)))]


def _same_facts(link: Link) -> bool:
    old, new = (passage.sentences[0] for passage in link.sides)
    return len(old.denials) % 2 == len(new.denials) % 2 and all(
        any(quantity.agrees(other) for other, _ in theirs.quantities)
        for ours, theirs in ((old, new), (new, old))
        for quantity, _ in ours.quantities
        if quantity.certain
    )


def _read_by_place(
    a: Sequence[Prose],
    b: Sequence[Prose],
    languages: Sequence[Language],
    runs: Sequence[Run] | None,
) -> Reading:
    """With no model, or with an empty side, where every sentence of the other is surely missing."""
    evidence = Evidence(Backend(), (a, b), languages)
    matching = match_by_place(_everything(a, b) if runs is None else runs)
    links = (Link(evidence, group) for group in matching.groups)
    disputes = [
        dispute._replace(score=round(dispute.score, 3))
        for link in links
        for dispute in number_disputes(link)
    ]
    omissions, scores = [], []
    for side, sentences in enumerate(evidence.sentences):
        disputed = sure_places(disputes, side)
        own = []
        for number, sentence in enumerate(sentences):
            is_missing = number not in matching.group_of[side]
            if is_missing:
                place = Place(number, 0, len(sentence.text))
                omissions.append(Omission(side, place, "sentence", 1.0, not (a and b)))
            marks = np.full(len(sentence.spans), is_missing)
            own.append(word_scores(sentence, marks, disputed.get(number, [])))
        scores.append(own)
    return Reading(sentence_links(matching.groups), omissions, disputes, (scores[0], scores[1]))
