"""What a `Judge` asks of its model, and the two kinds that need no tables."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np

from xentail.errors import XentailError
from xentail.judging.results import Explanation, Judgement, MarkedSpan, Probabilities
from xentail.marker.decision import sigmoid
from xentail.marker.model import Marker
from xentail.marker.reading import WordScores
from xentail.neural.nli import NliModel
from xentail.pairs.types import Label, Pair

if TYPE_CHECKING:
    from xentail.features.context import Context


class Backend(ABC):
    """A model that judges pairs whose texts are neither empty nor the same."""

    marker: Marker | None = None
    nli: NliModel | None = None
    context: "Context | None" = None

    @property
    @abstractmethod
    def identity(self) -> str:
        """Changes whenever the model does."""

    @property
    def knows_contradiction(self) -> bool:
        """Whether its judgements tell neutral from contradiction."""
        return self.nli is not None and self.nli.knows_contradiction

    def check(self, *, explain: bool, strict: bool) -> None:
        """Refuse what this model can't do, before any work."""
        if strict:
            raise XentailError(
                "--strict needs a marker, such as the default judge; leave out --model"
            )

    @abstractmethod
    def judgements(self, pairs: Sequence[Pair], *, explain: bool, strict: bool) -> list[Judgement]:
        """A judgement of each pair, in order."""


class MarkerBackend(Backend):
    """Weighs the marked words with the frozen model's own opinion of each direction."""

    marker: Marker

    def __init__(self, marker: Marker) -> None:
        self.marker, self.nli = marker, NliModel(marker.checkpoint.name)

    @property
    def identity(self) -> str:
        return f"{self.marker.identity} {self.marker.decision.model_dump_json()}"

    def check(self, *, explain: bool, strict: bool) -> None:
        """The marker does both."""

    def judgements(self, pairs: Sequence[Pair], *, explain: bool, strict: bool) -> list[Judgement]:
        readings = self.marker.read([(pair.t1, pair.t2) for pair in pairs], both_orders=True)
        results = []
        for pair, reading in zip(pairs, readings, strict=True):
            result = _judgement(self.marker.decision.probabilities(reading, strict), self)
            if explain:
                (only_t1, conflicts_t1), (only_t2, conflicts_t2) = map(
                    _marked_runs, (pair.t1, pair.t2), reading.words
                )
                explanation = Explanation((), only_t1, only_t2, conflicts_t1, conflicts_t2)
                result = replace(result, explanation=explanation)
            results.append(result)
        return results


def _marked_runs(
    text: str, words: WordScores
) -> tuple[tuple[MarkedSpan, ...], tuple[MarkedSpan, ...]]:
    """The unsupported and the conflicting runs of words that more likely differ than not."""
    chances = sigmoid(words.differs)
    unsupported: list[MarkedSpan] = []
    conflicting: list[MarkedSpan] = []
    conflicts = words.conflicting > words.unsupported
    kinds = np.where(chances > 0.5, 1 + conflicts, 0)
    for kind, group in groupby(range(len(kinds)), kinds.__getitem__):
        run = list(group)
        start, end = int(words.spans[run[0], 0]), int(words.spans[run[-1], 1])
        if kind:
            span = MarkedSpan(text[start:end], start, end, float(chances[run].max()))
            (unsupported, conflicting)[kind - 1].append(span)
    return tuple(unsupported), tuple(conflicting)


class NliBackend(Backend):
    """Asks a plain NLI model about each direction."""

    nli: NliModel

    def __init__(self, nli: NliModel) -> None:
        self.nli = nli

    @property
    def identity(self) -> str:
        return self.nli.identity

    def check(self, *, explain: bool, strict: bool) -> None:
        super().check(explain=explain, strict=strict)
        if explain:
            raise XentailError(
                "a plain NLI model marks no words; --explain needs the default judge or a saved "
                "model"
            )

    def judgements(self, pairs: Sequence[Pair], *, explain: bool, strict: bool) -> list[Judgement]:
        return [_judgement(directions, self) for directions in both_directions(self.nli, pairs)]


def both_directions(nli: NliModel, pairs: Sequence[Pair]) -> np.ndarray:
    """Probabilities, as pairs x (forward, backward) x (entailment, neutral, contradiction)."""
    both = [order for pair in pairs for order in ((pair.t1, pair.t2), (pair.t2, pair.t1))]
    return np.exp(nli.logits(both)).reshape(-1, 2, 3)


def _judgement(directions: np.ndarray, backend: Backend) -> Judgement:
    forward, backward = (Probabilities(*row) for row in directions.tolist())
    if backend.knows_contradiction:
        return Judgement.of(forward, backward)
    label = Label.compose(forward.entailment > 0.5, backward.entailment > 0.5)
    return Judgement(label, forward.entailment, backward.entailment)
