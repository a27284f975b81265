"""The marker's judgement of a pair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from xentail.claims.verdicts import judge_claims
from xentail.features.base import FeatureSet
from xentail.features.nli import LABELS
from xentail.marker.model import SHIPPED, Marker
from xentail.neural.checkpoint import model_identity
from xentail.neural.nli import log_odds
from xentail.neural.spreading import named_cluster
from xentail.pairs.types import Pair


@dataclass(kw_only=True, eq=False, repr=False)
class MarkerScores(FeatureSet):
    """The log-odds of entailment and of contradiction that `xentail judge` decides by."""

    marker: str | None = None
    """The folder of a marker that the pipeline trained. The default ships with xentail."""
    strict: bool = False
    """Whether to ask if a text says anything more, and not if a reader would infer it."""
    prefix: str = ""
    """Tells these columns from an NLI model's, which have the same names."""

    @cached_property
    def _marker(self) -> Marker:
        return Marker(self.marker or SHIPPED, cache=True)

    def columns(self) -> list[str]:
        prefixes = [direction + self.prefix for direction in self.directions()]
        return [prefix + name for prefix in prefixes for name in LABELS]

    def models(self) -> list[str]:
        return [self._marker.base.model, *filter(None, [self.marker])]

    def version(self) -> str:
        return "" if self.marker else model_identity(SHIPPED)

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        with named_cluster():
            judgements = judge_claims(self._marker, pairs, self.strict)
        for judgement in judgements:
            both = judgement.forward_probabilities, judgement.backward_probabilities
            chances = np.array(both[: len(self.directions())])
            logits = np.log(chances.clip(np.finfo(float).tiny))
            odds = np.column_stack([log_odds(logits, label) for label in LABELS.values()])
            yield odds.ravel().tolist()
