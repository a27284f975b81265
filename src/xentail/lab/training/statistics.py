"""Scores with bootstrap intervals, and exact paired tests between two systems."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

RESAMPLES = 10_000
CONFIDENCE = 0.95
NEGLIGIBLE = 1e-20
TIE = 1e-9

Distribution = tuple[np.ndarray, np.ndarray]
"""Values and their probabilities."""


class Estimate(NamedTuple):
    """A figure with its confidence interval."""

    value: float
    low: float
    high: float


class ClassScores(NamedTuple):
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, eq=False)
class Scores:
    """How well some predictions match their gold labels."""

    labels: tuple[str, ...]
    confusion: np.ndarray
    """Rows are gold labels and columns are predicted ones. It is empty if it wasn't kept."""
    accuracy: Estimate
    balanced_accuracy: Estimate

    def by_class(self) -> dict[str, ClassScores]:
        """A ratio with nothing to divide by is 0."""
        if not self.confusion.size:
            return {}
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
    """Score predictions; `labels` orders the confusion matrix, and `seed` is the bootstrap's."""
    counts = Counter(zip(gold, predicted, strict=True))
    confusion = np.array([[counts[true, said] for said in labels] for true in labels])
    right = confusion.diagonal()
    estimates = _bootstrap(tuple(right), tuple(confusion.sum(axis=1) - right), seed)
    return Scores(tuple(map(str, labels)), confusion, *estimates)


@lru_cache(maxsize=1024)
def _bootstrap(
    right: tuple[int, ...], wrong: tuple[int, ...], seed: int
) -> tuple[Estimate, Estimate]:
    """Accuracy and balanced accuracy, from the numbers of each label's pairs."""
    outcomes, size = np.array([right, wrong]), sum(right + wrong)
    # A resample of the pairs matters only through how many of each label are right and wrong,
    # so drawing those counts is the same bootstrap at a cost that doesn't grow with the pairs.
    draws = np.random.default_rng(seed).multinomial(size, outcomes.ravel() / size, RESAMPLES)
    resamples = draws.reshape(RESAMPLES, *outcomes.shape)
    tails = [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]
    accuracy, balanced = (
        Estimate(float(metric(outcomes)), *np.quantile(metric(resamples), tails).tolist())
        for metric in (_accuracy, _balanced_accuracy)
    )
    return accuracy, balanced


def _accuracy(outcomes: np.ndarray) -> np.ndarray:
    return outcomes[..., 0, :].sum(axis=-1) / outcomes.sum(axis=(-2, -1))


def _balanced_accuracy(outcomes: np.ndarray) -> np.ndarray:
    """The mean recall of the labels that occur."""
    gold = outcomes.sum(axis=-2)
    return (outcomes[..., 0, :] / np.maximum(gold, 1)).sum(axis=-1) / (gold > 0).sum(axis=-1)


def paired_p_value(
    gold: Sequence[str], first: Sequence[str], second: Sequence[str], *, balanced: bool = False
) -> float:
    """The two-sided permutation test of the difference in accuracy, over all permutations.

    If the systems were alike, each pair that only one gets right would go to either by the toss
    of a coin. For accuracy this is McNemar's exact test. For balanced accuracy a pair weighs the
    inverse of its label's count, and the difference is a weighted sum of a binomial for each label.
    """
    truth = np.asarray(gold)
    gains = (np.asarray(first) == truth).astype(int) - (np.asarray(second) == truth)
    strata = [gains[truth == label] for label in np.unique(truth)] if balanced else [gains]
    observed = abs(sum(stratum.mean() for stratum in strata))
    if observed < TIE:
        return 1.0
    nulls = [_coin_tosses(int(np.count_nonzero(gain)), 1 / len(gain)) for gain in strata]
    # The labels are summed in two halves, which are then matched by sorting. Summing all four
    # at once would take the fourth power of a label's size.
    (left, left_chances), (right, right_chances) = _sum(nulls[::2]), _sum(nulls[1::2])
    order = np.argsort(right)
    at_most = np.concatenate([[0], np.cumsum(right_chances[order])])
    lower_tail = left_chances @ at_most[np.searchsorted(right[order], TIE - observed - left)]
    return min(1.0, 2 * float(lower_tail))


def _coin_tosses(count: int, weight: float) -> Distribution:
    """Heads less tails, times `weight`."""
    heads = np.arange(count + 1)
    log_factorials = np.cumsum(np.log(np.maximum(heads, 1)))
    log_ways = log_factorials[-1] - log_factorials - log_factorials[::-1]
    chances = np.exp(log_ways - count * np.log(2))
    possible = chances > NEGLIGIBLE
    return (2 * heads[possible] - count) * weight, chances[possible]


def _sum(independent: Sequence[Distribution]) -> Distribution:
    values, chances = np.zeros(1), np.ones(1)
    for more_values, more_chances in independent:
        values = np.add.outer(values, more_values).ravel()
        chances = np.outer(chances, more_chances).ravel()
    return values, chances


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values adjusted for having made all these tests."""
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    scaled = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    adjusted[order] = np.minimum(np.maximum.accumulate(scaled), 1)
    return adjusted.tolist()
