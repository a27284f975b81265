"""Accuracy, balanced accuracy and per-class scores, with bootstrap intervals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from xentail.lab.experiments.results import Result
from xentail.pairs.types import Task

RESAMPLES = 10_000
CONFIDENCE = 0.95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class ClassScores(NamedTuple):
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Scores:
    labels: tuple[str, ...]
    confusion: np.ndarray
    """Rows are gold labels and columns are predicted ones."""
    accuracy: Estimate
    balanced_accuracy: Estimate

    def by_class(self) -> dict[str, ClassScores]:
        """A ratio with nothing to divide by is 0."""
        right = self.confusion.diagonal()
        gold, predicted = self.confusion.sum(axis=1), self.confusion.sum(axis=0)
        totals = predicted, gold, (gold + predicted) / 2
        ratios = np.column_stack([right / np.maximum(total, 0.5) for total in totals]).tolist()
        return {label: ClassScores(*row) for label, row in zip(self.labels, ratios, strict=True)}

    def metrics(self) -> dict[str, float]:
        """The headline figures, under their names in `results.csv` and MLflow."""
        return {
            "accuracy": self.accuracy.value,
            "ci_low": self.accuracy.low,
            "ci_high": self.accuracy.high,
            "balanced_accuracy": self.balanced_accuracy.value,
            "balanced_ci_low": self.balanced_accuracy.low,
            "balanced_ci_high": self.balanced_accuracy.high,
        }


def score(
    gold: Sequence[str], predicted: Sequence[str], labels: Sequence[str], seed: int = 0
) -> Scores:
    counts = Counter(zip(gold, predicted, strict=True))
    confusion = np.array([[counts[true, said] for said in labels] for true in labels])
    right = confusion.diagonal()
    outcomes = np.stack([right, confusion.sum(axis=1) - right])
    # A resample of the pairs matters only through how many of each label are right and wrong,
    # so drawing those counts is the same bootstrap at a cost that doesn't grow with the pairs.
    draws = np.random.default_rng(seed).multinomial(
        len(gold), outcomes.ravel() / len(gold), RESAMPLES
    )
    resamples = draws.reshape(RESAMPLES, *outcomes.shape)
    tails = [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]
    accuracy, balanced = (
        Estimate(float(metric(outcomes)), *np.quantile(metric(resamples), tails).tolist())
        for metric in (_accuracy, _balanced_accuracy)
    )
    return Scores(tuple(map(str, labels)), confusion, accuracy, balanced)


def score_result(result: Result) -> Scores:
    predictions = result.predictions
    return score(predictions.gold, predictions.predicted, result.task.labels, result.cell.seed)


def compares_balanced(task: Task) -> bool:
    """The official four-way test set is balanced, so that is the figure to compare on any other."""
    return task is Task.FOUR_WAY


def _accuracy(outcomes: np.ndarray) -> np.ndarray:
    return outcomes[..., 0, :].sum(axis=-1) / outcomes.sum(axis=(-2, -1))


def _balanced_accuracy(outcomes: np.ndarray) -> np.ndarray:
    """The mean recall of the labels that occur."""
    gold = outcomes.sum(axis=-2)
    return (outcomes[..., 0, :] / np.maximum(gold, 1)).sum(axis=-1) / (gold > 0).sum(axis=-1)
