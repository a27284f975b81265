"""Exact paired tests between two systems that labelled the same pairs."""

from collections.abc import Sequence

import numpy as np

NEGLIGIBLE = 1e-20
TIE = 1e-9

Distribution = tuple[np.ndarray, np.ndarray]
"""Values and their probabilities."""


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
    nulls = [_coin_tosses(int(np.count_nonzero(it)), 1 / len(it)) for it in strata]
    # Meeting in the middle keeps four labels at the square of the cost of one.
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
