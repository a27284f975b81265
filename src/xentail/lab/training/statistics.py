"""Scores with bootstrap intervals, and paired tests between two systems."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

RESAMPLES = 10_000
CONFIDENCE = 0.95
NEGLIGIBLE = 1e-20
TIE = 1e-9
NO_LABEL = ""
"""The prediction of a system that gave none. It is always wrong."""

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
    counts: np.ndarray
    """The confusion matrix, and then a column for the predictions that are no label."""
    seed: int

    @property
    def confusion(self) -> np.ndarray:
        """Rows are gold labels and columns are predicted ones."""
        return self.counts[:, :-1]

    @cached_property
    def accuracy(self) -> Estimate:
        return _bootstrap(_accuracy, self._right_and_wrong(), self.seed)

    @cached_property
    def balanced_accuracy(self) -> Estimate:
        return _bootstrap(_balanced_accuracy, self._right_and_wrong(), self.seed)

    @cached_property
    def macro_f1(self) -> Estimate:
        return _bootstrap(_macro_f1, self.counts, self.seed)

    def _right_and_wrong(self) -> np.ndarray:
        right = self.counts.diagonal()
        return np.array([right, self.counts.sum(axis=1) - right])

    def by_class(self) -> dict[str, ClassScores]:
        """A ratio with nothing to divide by is 0."""
        right = self.counts.diagonal()
        gold, predicted = self.counts.sum(axis=1), self.confusion.sum(axis=0)
        totals = predicted, gold, (gold + predicted) / 2
        ratios = np.column_stack([right / np.maximum(total, 0.5) for total in totals]).tolist()
        return {label: ClassScores(*row) for label, row in zip(self.labels, ratios, strict=True)}

    def metrics(self) -> dict[str, float]:
        """The figures and their intervals, under their names in `results.csv` and MLflow."""
        prefixes = {"accuracy": "", "balanced_accuracy": "balanced_", "macro_f1": "macro_f1_"}
        return {
            name: value
            for metric, prefix in prefixes.items()
            for name, value in zip(
                (metric, f"{prefix}ci_low", f"{prefix}ci_high"), getattr(self, metric), strict=True
            )
        }


def score(
    gold: Sequence[str], predicted: Sequence[str], labels: Sequence[str], seed: int = 0
) -> Scores:
    """Score predictions; `labels` orders the confusion matrix, and `seed` is the bootstrap's."""
    counts = Counter(zip(gold, predicted, strict=True))
    matrix = [[counts[true, said] for said in (*labels, NO_LABEL)] for true in labels]
    return Scores(tuple(map(str, labels)), np.array(matrix), seed)


def _bootstrap(
    metric: Callable[[np.ndarray], np.ndarray], outcomes: np.ndarray, seed: int
) -> Estimate:
    # A resample of the pairs matters only through how many have each outcome, so drawing those
    # counts is the same bootstrap at a cost that doesn't grow with the pairs.
    size = outcomes.sum()
    draws = np.random.default_rng(seed).multinomial(size, outcomes.ravel() / size, RESAMPLES)
    resampled = metric(draws.reshape(RESAMPLES, *outcomes.shape))
    tails = [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]
    return Estimate(float(metric(outcomes)), *np.quantile(resampled, tails).tolist())


def _accuracy(outcomes: np.ndarray) -> np.ndarray:
    return outcomes[..., 0, :].sum(axis=-1) / outcomes.sum(axis=(-2, -1))


def _balanced_accuracy(outcomes: np.ndarray) -> np.ndarray:
    """The mean recall of the labels that occur."""
    gold = outcomes.sum(axis=-2)
    return (outcomes[..., 0, :] / np.maximum(gold, 1)).sum(axis=-1) / (gold > 0).sum(axis=-1)


def _macro_f1(counts: np.ndarray) -> np.ndarray:
    """The mean F1 of the labels that are gold or predicted, as in scikit-learn."""
    totals = counts.sum(axis=-1) + counts.sum(axis=-2)[..., :-1]
    f1 = 2 * counts.diagonal(axis1=-2, axis2=-1) / np.maximum(totals, 1)
    return f1.sum(axis=-1) / (totals > 0).sum(axis=-1)


def macro_f1_p_value(
    gold: Sequence[str], first: Sequence[str], second: Sequence[str], labels: Sequence[str]
) -> float:
    """The two-sided permutation test of the difference in macro-F1, from seeded permutations.

    Each permutation exchanges the two systems' answers to a random half of the pairs.
    """
    ours, theirs = (score(gold, said, labels).counts for said in (first, second))
    position = {label: at for at, label in enumerate((*labels, NO_LABEL))}
    answers = zip(gold, first, second, strict=True)
    kinds = Counter((true, min(said), max(said)) for true, *said in answers)
    random, permuted = np.random.default_rng(0), np.zeros((RESAMPLES, *ours.shape), int)
    for (true, one, other), count in sorted(kinds.items()):
        heads = random.binomial(count, 0.5, RESAMPLES)
        permuted[:, position[true], position[one]] += heads
        permuted[:, position[true], position[other]] += count - heads
    null = np.abs(_macro_f1(permuted) - _macro_f1(ours + theirs - permuted))
    as_large = np.count_nonzero(null > abs(_macro_f1(ours) - _macro_f1(theirs)) - TIE)
    return float(as_large + 1) / (RESAMPLES + 1)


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
    return (2 * heads - count) * weight, chances


def _sum(independent: Sequence[Distribution]) -> Distribution:
    values, chances = np.zeros(1), np.ones(1)
    for more_values, more_chances in independent:
        # A sum of several has a value for every combination, so their far tails are left out.
        kept = more_chances > (NEGLIGIBLE if len(independent) > 1 else 0)
        values = np.add.outer(values, more_values[kept]).ravel()
        chances = np.outer(chances, more_chances[kept]).ravel()
    return values, chances


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values adjusted for having made all these tests."""
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    scaled = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    adjusted[order] = np.minimum(np.maximum.accumulate(scaled), 1)
    return adjusted.tolist()
