"""Fitting the word model, to X-PARADE's development files and to the tuning half of NTREX."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from xentail.lab.sync_evaluation.damage import Parallel, thinned
from xentail.lab.sync_evaluation.x_parade import Paragraph, overlaps, precision_recall_f1
from xentail.sync.blocks import Span
from xentail.sync.comparison import Comparer
from xentail.sync.conclusions import Examination
from xentail.sync.documents import Document
from xentail.sync.word_model import WordModel

PENALTY = 0.003
"""scikit-learn's C."""
PARALLEL_WEIGHT = 0.3
"""Of a token of parallel text, whose labels follow from the damage, against one of X-PARADE."""
CUT_OFFS = np.arange(30, 61, 2) / 100


class Tokens(NamedTuple):
    signals: np.ndarray
    new: np.ndarray


def examined(comparer: Comparer, spanish: str, english: str) -> Examination:
    documents = Document.parse(spanish, markdown=False), Document.parse(english, markdown=False)
    return comparer.examine(*documents, comparer.languages_named("es-en"))


def labelled(examination: Examination, new_spans: Callable[[int], Sequence[Span]]) -> Tokens:
    """Both sides' tokens, labelled by whether they touch a span that is new on their side."""

    def labels(side: int) -> Iterator[np.ndarray]:
        version = examination.versions[side]
        for sentence, words in zip(version.document.sentences, version.sentences, strict=True):
            spans = [sentence.source_span(token.start, token.end) for token in words.tokens]
            yield overlaps(np.array(spans), new_spans(side))

    first, second = examination.signals
    return Tokens(np.vstack([*first, *second]), np.concatenate([*labels(0), *labels(1)]))


def paragraph_tokens(examination: Examination, pair: Sequence[Paragraph]) -> Tokens:
    return labelled(examination, lambda side: pair[side].tokens[pair[side].new].tolist())


def parallel_tokens(comparer: Comparer, documents: Sequence[Parallel]) -> list[Tokens]:
    """X-PARADE has few plain translations, and alone would make every free rendering look new."""
    return [
        labelled(examined(comparer, each.text(0), each.text(1)), each.unmatched)
        for each in thinned(documents, seed=0)
    ]


def fit(paragraphs: Sequence[Tokens], parallel: Sequence[Tokens]) -> WordModel:
    """The threshold is the one with the best F1 on the paragraphs."""
    signals, new = (np.concatenate(each) for each in zip(*paragraphs, *parallel, strict=True))
    count = sum(len(each.new) for each in paragraphs)
    weights = np.where(np.arange(len(new)) < count, 1, PARALLEL_WEIGHT)
    scaler = StandardScaler().fit(signals.astype(float))
    with threadpool_limits(1):
        regression = LogisticRegression(C=PENALTY, solver="newton-cholesky")
        regression.fit(scaler.transform(signals.astype(float)), new, weights)
    coefficients = regression.coef_[0] / scaler.scale_
    bias = float(regression.intercept_[0] - coefficients @ scaler.mean_)
    probabilities = WordModel(coefficients, bias, 0.5).probabilities(signals[:count])
    best = max(CUT_OFFS, key=lambda at: precision_recall_f1(new[:count], probabilities >= at)[2])
    return WordModel(coefficients, bias, float(best))
