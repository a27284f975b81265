"""Fitting the regressions that score a reader's words, mostly to people's labels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from xentail.lab.sync_evaluation.damage import Parallel
from xentail.lab.sync_evaluation.labelled import UNSCORED, LabelledPair, highest
from xentail.sync.findings import Documents
from xentail.sync.meaning import Reader
from xentail.sync.meaning.conclusions import Examination
from xentail.sync.meaning.signals import NAMES
from xentail.sync.meaning.weights import Regression
from xentail.sync.pairing import pair_blocks

WORD_PENALTY = 0.005
"""scikit-learn's C, on standardised signals."""
PARALLEL_WEIGHT = 0.1
"""Of a token of parallel text, whose labels follow from the damage, against a person's label."""
CUT_OFFS = np.arange(10, 61, 2) / 100

Quality = Callable[[np.ndarray, np.ndarray], float]
"""Of the scores of some tokens, given their labels."""


class Tokens(NamedTuple):
    """The signals and the labels of the tokens that have a label."""

    signals: np.ndarray
    labels: np.ndarray


def examined(reader: Reader, documents: Documents) -> Examination:
    return reader.examine(pair_blocks(documents, reader))


def labelled_tokens(pair: LabelledPair, examination: Examination) -> Tokens:
    """A token of the reader's has the highest label of the dataset's tokens that it touches."""
    labels = []
    for text, sentences in zip(pair.sides, examination.evidence.sentences, strict=True):
        for number, sentence in sentences.items():
            sources = text.document.sentences[number].sources
            spans = sources[sentence.spans - (0, 1), (0, 1)]
            labels.append(highest(spans, text.tokens, text.labels, UNSCORED))
    return _scored(examination, labels)


def parallel_tokens(document: Parallel, examination: Examination) -> Tokens:
    """No token of a faithful line is new, and all are of a line whose partner was deleted."""
    labels = []
    for side, sentences in enumerate(examination.evidence.sentences):
        for number, sentence in sentences.items():
            line, _ = document.place(side, document.documents[side].span_of([number]))
            kinds = [error.kind for error in document.errors.get(line, ())]
            label = 1 if "deletion" in kinds else UNSCORED if kinds else 0
            labels.append(np.full(len(sentence.spans), label))
    return _scored(examination, labels)


def _scored(examination: Examination, labels: Sequence[np.ndarray]) -> Tokens:
    signals = np.vstack([rows for side in examination.signals for rows in side.values()])
    is_scored = np.concatenate(labels) != UNSCORED
    return Tokens(signals[is_scored], np.concatenate(labels)[is_scored])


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


def f1(gold: np.ndarray, scores: np.ndarray) -> float:
    """Of the tokens that score above 0."""
    is_new, is_marked = gold > 0, scores > 0
    return float(2 * (is_new & is_marked).sum() / (is_new.sum() + is_marked.sum()))


def correlation(gold: np.ndarray, scores: np.ndarray) -> float:
    """Spearman's, or 0 if all the scores are equal."""
    return float(spearmanr(gold, scores).statistic) if np.ptp(scores) else 0.0


def fit_words(
    labelled: Sequence[Tokens], parallel: Sequence[Tokens], quality: Quality
) -> Regression:
    """Whether a word differs, from the probability that gives the labelled texts the best quality.

    Those include few plain translations, and alone would make a free one look new.
    """
    signals, labels = map(np.concatenate, zip(*labelled, *parallel, strict=True))
    count = sum(len(tokens.labels) for tokens in labelled)
    weights = np.where(np.arange(len(labels)) < count, 1, PARALLEL_WEIGHT)
    model = regression(NAMES, signals, labels > 0, weights, WORD_PENALTY)
    scores = model.probability(dict(zip(NAMES, signals[:count].T, strict=True)))
    best = max(CUT_OFFS, key=lambda least: quality(labels[:count], scores * (scores >= least)))
    return replace(model, shown=float(best))
