"""The two estimators that scikit-learn lacks."""

import warnings
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from xentail.errors import XentailError
from xentail.pairs.types import Label, Task

__all__ = ["Threshold", "WekaPerceptron"]


@dataclass(eq=False, repr=False)
class Threshold(ClassifierMixin, BaseEstimator):
    """Learns nothing: says yes where its one feature, a log-odds, is above `threshold`.

    For three-way labels it takes the log-odds of entailment and of contradiction, in that order,
    and says neutral where neither is above the threshold.

    Args:
        threshold: The log-odds above which the answer is yes.
    """

    threshold: float = 0.0

    def fit(self, values: np.ndarray, targets: np.ndarray | None = None) -> Self:
        is_three_way = targets is not None and set(targets) <= set(Task.THREE_WAY.labels)
        if is_three_way and values.shape[1] == 2:
            labels = Label.NEUTRAL, Label.ENTAILMENT, Label.CONTRADICTION
            self.classes_ = np.array([label.value for label in labels])
            self.weights_ = np.eye(2, 3, 1)
        elif values.shape[1] == 1 and not is_three_way:
            self.classes_ = np.array([False, True])
            self.weights_ = np.ones((1, 1))
        else:
            raise XentailError(
                "a threshold decides from one feature or, for three-way labels, from those of "
                f"entailment and contradiction; it was given {values.shape[1]}"
            )
        self.biases_ = -self.threshold * self.weights_.sum(axis=0)
        return self

    def decision_function(self, values: np.ndarray) -> np.ndarray:
        scores = values @ self.weights_ + self.biases_
        return scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, values: np.ndarray) -> np.ndarray:
        scores = self.decision_function(values)
        return scores > 0 if scores.ndim == 1 else self.classes_[scores.argmax(axis=1)]

    def predict_proba(self, values: np.ndarray) -> np.ndarray:
        above = expit(values - self.threshold)
        probabilities = np.column_stack([(1 - above.sum(axis=1)).clip(0), above])
        return probabilities / probabilities.sum(axis=1, keepdims=True)


@dataclass(eq=False, repr=False)
class WekaPerceptron(ClassifierMixin, BaseEstimator):
    """Weka's MultilayerPerceptron: one layer of (features + classes) / 2 logistic units.

    Args:
        learning_rate: The size of a step of gradient descent.
        momentum: The share of the previous step that is added to each step.
        epochs: How many times the data is read. There is no early stopping.
        batch_size: How many rows make one step.
        random_state: Seeds the first weights and the order of the rows.
    """

    learning_rate: float = 0.3
    momentum: float = 0.2
    epochs: int = 500
    batch_size: int = 200
    random_state: int | None = None

    def fit(
        self, values: np.ndarray, targets: np.ndarray, sample_weight: np.ndarray | None = None
    ) -> Self:
        self.classes_ = np.unique(targets)
        self.network_ = MLPClassifier(
            hidden_layer_sizes=[(values.shape[1] + len(self.classes_)) // 2],
            activation="logistic",
            solver="sgd",
            alpha=0,
            batch_size=min(self.batch_size, len(values)),
            learning_rate_init=self.learning_rate,
            momentum=self.momentum,
            nesterovs_momentum=False,
            max_iter=self.epochs,
            n_iter_no_change=self.epochs,
            shuffle=False,
            random_state=self.random_state,
        )
        # Like Weka, shuffle once and not at every epoch.
        order = np.random.default_rng(self.random_state).permutation(len(values))
        weights = None if sample_weight is None else sample_weight[order]
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self.network_.fit(values[order], targets[order], weights)
        return self

    def predict(self, values: np.ndarray) -> np.ndarray:
        return self.network_.predict(values)

    def predict_proba(self, values: np.ndarray) -> np.ndarray:
        return self.network_.predict_proba(values)
