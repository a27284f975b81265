"""A pretrained NLI model's opinion of a pair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from xentail.features.base import FeatureSet
from xentail.neural.nli import CONTRADICTION, DEFAULT, ENTAILMENT, NliModel, log_odds
from xentail.neural.spreading import named_cluster
from xentail.pairs.types import Pair

LABELS = {"entailment": ENTAILMENT, "contradiction": CONTRADICTION}


@dataclass(kw_only=True, eq=False, repr=False)
class NliScores(FeatureSet):
    """Log-odds of entailment and of contradiction; for four-way data, in both directions."""

    model: str = DEFAULT
    """A name on the Hugging Face hub, or a folder."""
    prefix: str = ""
    """Tells a second model's columns from the first's."""

    def columns(self) -> list[str]:
        prefixes = [direction + self.prefix for direction in self.directions()]
        return [prefix + name for prefix in prefixes for name in LABELS]

    def models(self) -> list[str]:
        return [self.model]

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        directions = len(self.directions())
        texts = [
            order
            for pair in pairs
            for order in [(pair.t1, pair.t2), (pair.t2, pair.t1)][:directions]
        ]
        with named_cluster():
            logits = NliModel(self.model, cache=True).logits(texts)
        odds = np.column_stack([log_odds(logits, label) for label in LABELS.values()])
        return odds.reshape(len(pairs), directions * len(LABELS)).tolist()
