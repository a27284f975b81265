"""What a `Judge` asks of its model, and the two kinds that need no tables."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from xentail.claims.verdicts import judge_claims
from xentail.marker.model import Marker
from xentail.neural.nli import NliModel
from xentail.pairs.judgements import Judgement, Probabilities
from xentail.pairs.types import Label, Pair

if TYPE_CHECKING:
    from xentail.features.context import Context

# Where two texts are read whole, the work grows with the product of their lengths.
MAX_CHARACTERS, MAX_CHARACTERS_OF_THE_SHORTER = 20_000, 5_000


class Backend(ABC):
    """A model that judges pairs whose texts are neither empty nor the same."""

    marker: Marker | None = None
    nli: NliModel | None = None
    context: "Context | None" = None
    longest_t1 = MAX_CHARACTERS

    @property
    def knows_contradiction(self) -> bool:
        """Whether its judgements tell neutral from contradiction."""
        return self.nli is not None and self.nli.knows_contradiction

    @abstractmethod
    def judgements(self, pairs: Sequence[Pair], *, explain: bool, strict: bool) -> list[Judgement]:
        """A judgement of each pair, in order."""


class MarkerBackend(Backend):
    """Weighs the marked words with the frozen model's own opinion of each direction."""

    marker: Marker
    longest_t1 = 200_000

    def __init__(self, marker: Marker) -> None:
        self.marker, self.nli = marker, NliModel(marker.checkpoint.name)

    def judgements(self, pairs: Sequence[Pair], *, explain: bool, strict: bool) -> list[Judgement]:
        results = judge_claims(self.marker, pairs, strict)
        return results if explain else [replace(result, explanation=None) for result in results]


class NliBackend(Backend):
    """Asks a plain NLI model about each direction."""

    nli: NliModel

    def __init__(self, nli: NliModel) -> None:
        self.nli = nli

    def judgements(self, pairs: Sequence[Pair], *, explain: bool, strict: bool) -> list[Judgement]:
        return list(map(self._judgement, both_directions(self.nli, pairs)))

    def _judgement(self, directions: np.ndarray) -> Judgement:
        forward, backward = (Probabilities(*row) for row in directions.tolist())
        if self.knows_contradiction:
            return Judgement.of(forward, backward)
        label = Label.compose(forward.entailment > 0.5, backward.entailment > 0.5)
        return Judgement(label, forward.entailment, backward.entailment)


def both_directions(nli: NliModel, pairs: Sequence[Pair]) -> np.ndarray:
    """Probabilities, as pairs x (forward, backward) x (entailment, neutral, contradiction)."""
    both = [order for pair in pairs for order in ((pair.t1, pair.t2), (pair.t2, pair.t1))]
    return np.exp(nli.logits(both)).reshape(-1, 2, 3)
