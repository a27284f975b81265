"""The one entry to this package: it links an alignment's sentences, and finds what differs."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from xentail.documents.tree import Block
from xentail.marker.model import Marker
from xentail.neural.nli import NliModel, log_odds
from xentail.sync.alignment import Alignment, Passage
from xentail.sync.checks import needs_no_reading
from xentail.sync.meaning.backends import Backend, VectorBackend
from xentail.sync.meaning.conclusions import Conclusions, Examination, Examined
from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.matching import match
from xentail.sync.meaning.numbers import number_conflicts
from xentail.sync.meaning.sentences import Sentence
from xentail.sync.meaning.signals import token_signals
from xentail.sync.meaning.verdicts import Judge, nli_judge, read_links
from xentail.sync.meaning.weights import Regression, shipped_weights, sigmoid
from xentail.sync.meaning.wording import conflict_candidates
from xentail.text.language import Language

if TYPE_CHECKING:
    from xentail.features.context import Context

Chosen = Callable[[Sequence[Block]], bool]
"""Whether the passage with these leaves of B is to be read."""


class Reader:
    """Reads two documents' sentences against each other.

    `Reader()` has no model: it trusts the pairs of blocks and compares only numbers and dates.
    `Reader.neural` and `Reader.coverage` understand words. No model is loaded before a text needs
    it.

    Args:
        name: Selects the shipped weights.
        backend: Tells how well words translate each other.
        judge: Reads linked sentences.

    Attributes:
        weights: Set this to apply other weights than the shipped ones.
    """

    def __init__(
        self, name: str | None = None, backend: Backend | None = None, judge: Judge | None = None
    ) -> None:
        self.name, self.backend, self.judge = name, backend or Backend(), judge
        self.weights: Mapping[str, Regression] = shipped_weights(name) if name else {}

    @classmethod
    def neural(
        cls, marker: Marker | None = None, nli: NliModel | None = None, *, cache: bool = True
    ) -> Self:
        """A reader for any two languages.

        Args:
            marker: The judge that marks words; by default the shipped one.
            nli: A plain NLI model to ask instead, if there is no `marker`. It marks no words.
            cache: Whether to keep the default judge's scores on disk.
        """
        if nli and not marker:
            return cls("nli", VectorBackend(), nli_judge(nli))
        return cls("neural", VectorBackend(), (marker or Marker(cache=cache)).read)

    @classmethod
    def coverage(cls, context: "Context") -> Self:
        """A reader for the two languages of a saved coverage model's tables."""
        from xentail.sync.meaning.coverage import CoverageBackend

        return cls("coverage", CoverageBackend(context))

    @property
    def understands_words(self) -> bool:
        return self.name is not None

    @property
    def languages(self) -> tuple[Language, Language] | None:
        """The only languages that it reads, or None if it reads any."""
        return self.backend.languages

    def read(self, alignment: Alignment, only: Chosen | None = None) -> Conclusions:
        """Link the sentences of paired blocks, score their words, and find what differs.

        Args:
            alignment: With its blocks paired. Sentences that these leave without a partner may
                still be linked to each other.
            only: Limits the work to some passages. The others are linked by place.
        """
        return Conclusions(self.examine(alignment, only), self.weights)

    def examine(self, alignment: Alignment, only: Chosen | None = None) -> Examination:
        """The costly part of `read`, which no fitted weight affects."""
        passages: list[Passage] = []
        unread: list[Passage] = []
        for passage in alignment.passages:
            is_read = not needs_no_reading(*passage) and (not only or only(passage.b))
            (passages if is_read else unread).append(passage)
        leaves = [[] if only else _loose_leaves(alignment, side) for side in (0, 1)]
        for side, own in enumerate(leaves):
            own += (leaf for passage in passages for leaf in passage[side])
        numbers = [sorted(set(own)) for own in alignment.sentences_in(leaves)]
        has_model = self.understands_words and all(numbers)
        evidence = Evidence(self.backend if has_model else Backend(), alignment, numbers)
        if has_model:
            match(evidence, list(map(alignment.sentences_in, passages)))
        else:
            alignment.link_by_place(passages)
        pairs = read_links(evidence, self.judge)
        examined = [
            Examined(
                pair, [*number_conflicts(pair)], [*conflict_candidates(pair)] if has_model else []
            )
            for pair in pairs
        ]
        signals = token_signals(evidence, pairs) if has_model else []
        alignment.link_by_place(unread)
        return Examination(evidence, examined, signals)

    def equivalence(self, pairs: Sequence[tuple[str, str]], language: Language) -> list[float]:
        """For each pair of wordings in one language, the probability that they say the same.

        It is 0 where their numbers, dates or negations differ, and wherever there is no judge.
        """
        unsettled = [
            (min(pair), max(pair))
            for pair in (pairs if self.judge else ())
            if pair[0] != pair[1] and _state_the_same(*Backend().sentences(pair, language))
        ]
        readings = self.judge(unsettled, True) if self.judge and unsettled else []
        same = {}
        for pair, reading in zip(unsettled, readings, strict=True):
            marks = (odds for own in reading.words for odds in (own.unsupported, own.conflicting))
            doubts = np.hstack([-log_odds(reading.nli), *marks])
            same[pair] = float(sigmoid(-doubts.max()))
        return [same.get((min(pair), max(pair)), float(pair[0] == pair[1])) for pair in pairs]


def _loose_leaves(alignment: Alignment, side: int) -> list[Block]:
    """Those with no partner, whose sentences may have one anywhere."""
    taken = {leaf for passage in alignment.passages for leaf in passage[side]}
    taken |= {leaf for cell, _ in alignment.lone_cells(side) for leaf in cell.walk()}
    leaves = alignment.documents[side].leaves
    return [leaf for leaf in leaves if leaf not in taken and leaf.kind not in ("entry", "label")]


def _state_the_same(old: Sentence, new: Sentence) -> bool:
    return len(old.negations) % 2 == len(new.negations) % 2 and all(
        any(quantity.agrees(other) for other, _ in theirs.quantities)
        for ours, theirs in ((old, new), (new, old))
        for quantity, _ in ours.quantities
        if quantity.certain
    )
