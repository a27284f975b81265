"""Training and predicting under a protocol. No scored pair is ever seen by its classifier."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.base import clone

from xentail.errors import XentailError
from xentail.lab.training.experiments import Protocol
from xentail.lab.training.results import Predictions
from xentail.models.classifiers import Classifier
from xentail.models.folds import Fold, sentence_groups, sentences, stratified_folds
from xentail.pairs.types import Label, Pair, Task


@dataclass(frozen=True)
class Labelled:
    """Pairs that all have labels, and a row of features for each."""

    pairs: Sequence[Pair]
    features: pd.DataFrame

    @property
    def labels(self) -> list[Label]:
        return [pair.label for pair in self.pairs if pair.label]

    def subset(self, rows: np.ndarray) -> "Labelled":
        return Labelled([self.pairs[row] for row in rows], self.features.iloc[rows])


def folds_of(protocol: Protocol, train: Labelled, scored: Labelled, seed: int) -> list[Fold]:
    """The rows of `train` to learn from and the rows of `scored` to label, for each fold."""
    if protocol.kind == "test":
        return [(np.arange(len(train.pairs)), np.arange(len(scored.pairs)))]
    groups = sentence_groups(train.pairs) if protocol.grouped else None
    if protocol.kind == "folds":
        return stratified_folds(train.labels, protocol.folds, seed, groups)
    units = np.arange(len(train.pairs)) if groups is None else groups
    shuffled = np.random.default_rng(seed).permutation(np.unique(units))
    in_training = np.isin(units, shuffled[: round(protocol.train_share * len(shuffled))])
    fold = np.flatnonzero(in_training), np.flatnonzero(~in_training)
    if not all(map(len, fold)):
        raise XentailError(f"too little data for a {protocol.describe()}: {len(units)} pairs")
    return [fold]


def predict(
    classifier: Classifier, protocol: Protocol, task: Task, train: Labelled, scored: Labelled
) -> Predictions:
    """`scored` is the test set, or `train` again. Labels are reported as those of `task`."""
    answers: dict[int, tuple[int, str]] = {}
    chosen, seen_in_training = [], 0
    for number, (train_rows, test_rows) in enumerate(
        folds_of(protocol, train, scored, classifier.seed)
    ):
        known, held_out = train.subset(train_rows), scored.subset(test_rows)
        groups = sentence_groups(known.pairs) if classifier.search else None
        fitted = clone(classifier).fit(known.features, known.labels, groups)
        for row, label in zip(test_rows, fitted.predict(held_out.features), strict=True):
            answers[int(row)] = number, label
        chosen.append(fitted.best_params_)
        seen = {sentence for pair in known.pairs for sentence in sentences(pair)}
        seen_in_training += sum(not seen.isdisjoint(sentences(pair)) for pair in held_out.pairs)

    rows, gold = sorted(answers), scored.labels
    return Predictions(
        rows=rows,
        ids=[scored.pairs[row].id for row in rows],
        folds=[answers[row][0] for row in rows],
        gold=[task.fold(gold[row]).value for row in rows],
        predicted=[task.fold(answers[row][1]).value for row in rows],
        seen_in_training=seen_in_training,
        chosen=chosen,
    )
