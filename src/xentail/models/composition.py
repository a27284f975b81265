"""Turning pairs into the rows that an estimator learns from, and its answers back into labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from xentail.errors import XentailError
from xentail.features.base import mirrored
from xentail.pairs.types import Label, Task


@dataclass(frozen=True)
class Examples:
    """The rows that an estimator learns from, with their targets and weights."""

    values: np.ndarray
    targets: np.ndarray
    weights: np.ndarray | None
    pairs: np.ndarray
    """The pair that each row came from."""

    def of_pairs(self, pairs: np.ndarray) -> "Examples":
        """The rows that came from these pairs."""
        rows = np.isin(self.pairs, pairs)
        weights = None if self.weights is None else self.weights[rows]
        return Examples(self.values[rows], self.targets[rows], weights, self.pairs[rows])

    def fit(self, estimator: Any) -> Any:
        """Fit an estimator on these rows, with their weights if they have any."""
        weights = {} if self.weights is None else {"sample_weight": self.weights}
        return estimator.fit(self.values, self.targets, **weights)

    def total(self, losses: np.ndarray) -> float:
        """The weighted sum of a loss for each row."""
        return float(losses.sum() if self.weights is None else losses @ self.weights)


def matrix(features: pd.DataFrame, columns: Sequence[str], *, swapped: bool = False) -> np.ndarray:
    """The named columns, for the pairs as given or with T1 and T2 swapped."""
    names = [mirrored(column) if swapped else column for column in columns]
    if missing := [name for name in names if name not in features.columns]:
        raise XentailError(f"the classifier needs the feature '{missing[0]}', which is absent")
    values = features[names].to_numpy(dtype=np.float64)
    if not (finite := np.isfinite(values).all(axis=0)).all():
        raise XentailError(f"the feature '{names[finite.argmin()]}' is not a finite number")
    return values


def examples(
    features: pd.DataFrame,
    labels: Sequence[Label],
    columns: Sequence[str],
    *,
    binary: bool,
    swap: bool,
    balance: bool,
) -> Examples:
    """A row for each pair and, with `swap`, another for the pair in the other order."""
    values = matrix(features, columns)
    pairs = np.arange(len(labels))
    if swap:
        values = np.vstack([values, matrix(features, columns, swapped=True)])
        labels = [*labels, *(Label.compose(label.backward, label.forward) for label in labels)]
        pairs = np.tile(pairs, 2)
    names = np.array([label.value for label in labels])
    targets = np.array([label.forward for label in labels]) if binary else names
    return Examples(values, targets, _balancing_weights(names) if balance else None, pairs)


def _balancing_weights(labels: np.ndarray) -> np.ndarray:
    _, classes, counts = np.unique(labels, return_inverse=True, return_counts=True)
    return len(labels) / (len(counts) * counts[classes])


def composed_labels(answers: Sequence[np.ndarray]) -> np.ndarray:
    """Labels from whether T1 entails T2 and, if four-way, from whether T2 entails T1."""
    if len(answers) == 1:
        return np.where(answers[0], Label.ENTAILMENT.value, Label.NOT_ENTAILMENT.value)
    return np.array([Label.compose(*both).value for both in zip(*answers, strict=True)])


def composed_probabilities(yes: Sequence[np.ndarray]) -> np.ndarray:
    """Each label's probability, in alphabetical order, taking the directions as independent."""
    if len(yes) == 1:
        return np.column_stack([yes[0], 1 - yes[0]])
    forward, backward = yes
    return np.column_stack(
        [
            (forward if label.forward else 1 - forward)
            * (backward if label.backward else 1 - backward)
            for label in sorted(Task.FOUR_WAY.labels)
        ]
    )
