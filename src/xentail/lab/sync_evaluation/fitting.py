"""Fitting the regressions that score a reader's words, mostly to people's labels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.stats import spearmanr
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from xentail.lab.sync_evaluation.cases import Case, LabelledCase, ParallelCase
from xentail.sync.meaning.signals import NAMES
from xentail.sync.meaning.weights import Regression

WORD_PENALTY = 0.005
"""scikit-learn's C, on standardised signals."""
PARALLEL_WEIGHT = 0.1
"""Of a token of parallel text, whose labels follow from the damage, against a person's label."""
CUT_OFFS = np.arange(10, 61, 2) / 100


def regression(
    names: Sequence[str], signals: np.ndarray, labels: np.ndarray, weights: np.ndarray, c: float
) -> Regression:
    """Signals that never vary, as the judge's do for a reader without one, get no weight."""
    varies = np.ptp(signals, axis=0) > 1e-6
    signals = signals[:, varies].astype(float)
    mean, spread = signals.mean(axis=0), signals.std(axis=0)
    signals -= mean
    signals /= spread
    with threadpool_limits(1):
        fitted = LogisticRegression(C=c, solver="newton-cholesky").fit(signals, labels, weights)
    coefficients = fitted.coef_[0] / spread
    bias = round(float(fitted.intercept_[0] - coefficients @ mean), 4)
    kept = np.array(names)[varies].tolist()
    return Regression(bias, dict(zip(kept, coefficients.round(4).tolist(), strict=True)), 0.5)


def precision_recall_f1(gold: np.ndarray, marked: np.ndarray) -> tuple[float, float, float]:
    right = (gold & marked).sum()
    return right / max(marked.sum(), 1), right / gold.sum(), 2 * right / (gold.sum() + marked.sum())


def correlation(gold: np.ndarray, scores: np.ndarray) -> float:
    """Spearman's, or 0 if all the scores are equal."""
    return float(spearmanr(gold, scores).statistic) if np.ptp(scores) else 0.0


def _tokens(cases: Sequence[Case]) -> tuple[np.ndarray, np.ndarray]:
    signals, labels = zip(*(case.scored_tokens() for case in cases), strict=True)
    return np.concatenate(signals), np.concatenate(labels)


def _fit(
    labelled: Sequence[LabelledCase], parallel: Sequence[ParallelCase]
) -> tuple[Regression, np.ndarray, np.ndarray]:
    """The regression, and the labels and its probabilities for the tokens of `labelled`."""
    signals, labels = _tokens([*labelled, *parallel])
    count = sum((side >= 0).sum() for case in labelled for side in case.labels)
    weights = np.where(np.arange(len(labels)) < count, 1, PARALLEL_WEIGHT)
    model = regression(NAMES, signals, labels > 0, weights, WORD_PENALTY)
    return (
        model,
        labels[:count],
        model.probability(dict(zip(NAMES, signals[:count].T, strict=True))),
    )


def fit_new_word(
    paragraphs: Sequence[LabelledCase], parallel: Sequence[ParallelCase]
) -> Regression:
    """Whether a word is new. It is marked from the probability with the paragraphs' best F1.

    The paragraphs include few plain translations, and alone would make a free one look new.
    """
    model, new, probabilities = _fit(paragraphs, parallel)
    best = max(CUT_OFFS, key=lambda least: precision_recall_f1(new > 0, probabilities >= least)[2])
    return replace(model, shown=float(best))


def fit_difference(pages: Sequence[LabelledCase], parallel: Sequence[ParallelCase]) -> Regression:
    """Whether a word differs at all. It scores 0 below the probability that correlates best."""
    model, gold, scores = _fit(pages, parallel)
    best = max(CUT_OFFS, key=lambda least: correlation(gold, scores * (scores >= least)))
    return replace(model, shown=float(best))
