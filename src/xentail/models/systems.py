"""A system is fitted on labelled pairs, and predicts for pairs whose labels it never sees.

Features with a classifier and given labels are here. A prompted model is a feature set with a
threshold, and `finetuning` has the fine-tuned encoder.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.tree import DecisionTreeClassifier, export_text

from xentail.features.base import UNANSWERED, mirrored
from xentail.models.classifiers import Classifier
from xentail.models.estimators import Threshold
from xentail.models.folds import sentence_groups
from xentail.pairs.types import Pair

MOST_FEATURES_SHUFFLED = 200
"""Each costs a prediction of every pair, and one of many hundreds says little alone."""


class System(ABC):
    """Each pair that it is given has its position in its dataset as its id."""

    @abstractmethod
    def fit(self, pairs: Sequence[Pair]) -> dict[str, Any]:
        """Learn from these pairs alone, and say what was learnt, as fields of `Predictions`."""

    @abstractmethod
    def predict(self, pairs: Sequence[Pair]) -> Sequence[str]:
        """A label for each pair, or "" where the system gives none."""

    def shuffled(self, pairs: Sequence[Pair], repeats: int) -> Iterator[tuple[str, np.ndarray]]:
        """Each feature, with the labels predicted when it is shuffled: a row for each repeat."""
        return iter(())


def _positions(pairs: Sequence[Pair]) -> list[int]:
    return [int(pair.id) for pair in pairs]


@dataclass
class GivenLabels(System):
    """Predictions that were made elsewhere, one for each pair of the scored dataset."""

    labels: Sequence[str]

    def fit(self, pairs: Sequence[Pair]) -> dict[str, Any]:
        return {}

    def predict(self, pairs: Sequence[Pair]) -> Sequence[str]:
        return [self.labels[position] for position in _positions(pairs)]


@dataclass
class FeatureClassifier(System):
    """A classifier, with the features of the training set and of the scored one."""

    classifier: Classifier
    train: pd.DataFrame
    scored: pd.DataFrame

    def fit(self, pairs: Sequence[Pair]) -> dict[str, Any]:
        groups = sentence_groups(pairs) if self.classifier.search else None
        features, labels = self.train.iloc[_positions(pairs)], [str(pair.label) for pair in pairs]
        self.fitted = clone(self.classifier).fit(features, labels, groups)
        return {"chosen": [self.fitted.best_params_], "tree": _tree_text(self.fitted)}

    def predict(self, pairs: Sequence[Pair]) -> Sequence[str]:
        features = self.scored.iloc[_positions(pairs)]
        labels = self.fitted.predict(features)
        if isinstance(self.fitted.estimator_, Threshold):
            labels = np.where(features.filter(like=UNANSWERED).any(axis="columns"), "", labels)
        return labels.tolist()

    def shuffled(self, pairs: Sequence[Pair], repeats: int) -> Iterator[tuple[str, np.ndarray]]:
        fitted, generator = self.fitted, np.random.default_rng(self.classifier.seed)
        if (
            isinstance(fitted.estimator_, Threshold)
            or len(fitted.columns_) > MOST_FEATURES_SHUFFLED
        ):
            return
        features = self.scored.iloc[_positions(pairs) * repeats]
        order = np.concatenate([generator.permutation(len(pairs)) for _ in range(repeats)])
        read = {*fitted.columns_, *(map(mirrored, fitted.columns_) if fitted.asks_twice else ())}
        for name in filter(read.__contains__, features):
            changed = features.assign(**{name: features[name].to_numpy()[order]})
            yield name, fitted.predict(changed).reshape(repeats, -1)


def _tree_text(fitted: Classifier) -> str:
    if not isinstance(tree := fitted.estimator_, DecisionTreeClassifier):
        return ""
    names = [name if fitted.scaler_ is None else f"scaled {name}" for name in fitted.columns_]
    classes = [
        {"True": "entails", "False": "does not entail"}.get(own, own)
        for own in map(str, tree.classes_)
    ]
    return export_text(tree, feature_names=names, class_names=classes, max_depth=6, decimals=3)
