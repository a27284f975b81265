"""A saved classifier, as plain arrays that any later version can read and that hold no code.

A scorer gives each row a score for each class, and the first of the highest scores wins. A
`Decision` turns those into an answer and a probability for one question about a pair.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

import numpy as np
import pandas as pd
from pydantic import Field
from scipy.spatial.distance import cdist
from scipy.special import expit

from xentail.io.settings import Settings
from xentail.models.composition import matrix
from xentail.pairs.types import Label, Task

MARGIN_OF_AN_UNSEEN_CLASS = 10.0

Arrays = Mapping[str, np.ndarray]
Question = Literal["forward", "backward", "contradiction"]
"""Whether T1 entails T2, whether T2 entails T1, or whether T2 contradicts T1."""

QUESTIONS: dict[Task, tuple[Question, ...]] = {
    Task.TWO_WAY: ("forward",),
    Task.THREE_WAY: ("forward", "contradiction"),
    Task.FOUR_WAY: ("forward", "backward"),
}
"""Those that together settle a label."""

_ACTIVATIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "identity": lambda values: values,
    "logistic": expit,
    "relu": lambda values: np.maximum(values, 0),
    "tanh": np.tanh,
}


def _two_columns(scores: np.ndarray) -> np.ndarray:
    """A binary estimator scores only its second class."""
    return np.column_stack([np.zeros(len(scores)), scores]) if scores.shape[1] == 1 else scores


class Layers(Settings, frozen=True):
    """A linear model, or a perceptron. Arrays: `weights-N` and `biases-N` for each layer."""

    kind: Literal["layers"] = "layers"
    depth: int = Field(1, gt=0)
    activation: Literal["identity", "logistic", "relu", "tanh"] = "identity"

    def scores(self, arrays: Arrays, values: np.ndarray) -> np.ndarray:
        for layer in range(self.depth):
            values = _ACTIVATIONS[self.activation](values) if layer else values
            values = values @ arrays[f"weights-{layer}"] + arrays[f"biases-{layer}"]
        return _two_columns(values)


class SupportVectors(Settings, frozen=True):
    """An SVM. Arrays: `vectors`, and `weights` and `biases` for each two classes in turn."""

    kind: Literal["svm"] = "svm"
    kernel: Literal["linear", "rbf", "poly"]
    gamma: float
    degree: int
    offset: float
    classes: int = Field(ge=2, le=4)

    def scores(self, arrays: Arrays, values: np.ndarray) -> np.ndarray:
        margins = self._kernel(values, arrays["vectors"]) @ arrays["weights"] + arrays["biases"]
        if self.classes == 2:
            return _two_columns(margins)
        votes, totals = np.zeros((2, len(values), self.classes))
        duels = combinations(range(self.classes), 2)
        for margin, (first, second) in zip(margins.T, duels, strict=True):
            votes[:, first] += margin > 0
            votes[:, second] += margin <= 0
            totals[:, first] += margin
            totals[:, second] -= margin
        # LIBSVM decides by votes alone; the summed margins say how clearly.
        totals[np.arange(len(values)), votes.argmax(axis=1)] = totals.max(axis=1) + 1e-6
        return totals

    def _kernel(self, values: np.ndarray, vectors: np.ndarray) -> np.ndarray:
        if self.kernel == "rbf":
            return np.exp(-self.gamma * cdist(values, vectors, "sqeuclidean"))
        products = values @ vectors.T
        if self.kernel == "poly":
            return (self.gamma * products + self.offset) ** self.degree
        return products


class Trees(Settings, frozen=True):
    """A sum of trees. Arrays: `roots`, `biases`, and for each node `features`, `thresholds`,
    `values` and two `children`, which for a leaf are itself.
    """

    kind: Literal["trees"] = "trees"
    depth: int = Field(ge=0, le=10_000)

    def scores(self, arrays: Arrays, values: np.ndarray) -> np.ndarray:
        # scikit-learn's trees see their input in single precision.
        values = values.astype(np.float32)
        nodes = np.tile(arrays["roots"], (len(values), 1))
        for _ in range(self.depth):
            seen = np.take_along_axis(values, arrays["features"][nodes], axis=1)
            nodes = arrays["children"][nodes, (seen > arrays["thresholds"][nodes]).astype(int)]
        return _two_columns(arrays["values"][nodes].sum(axis=1) + arrays["biases"])


Scorer = Annotated[Layers | SupportVectors | Trees, Field(discriminator="kind")]


class DecisionRule(Settings, frozen=True):
    """The part of a saved classifier that is stored as JSON."""

    columns: tuple[str, ...] = Field(min_length=1)
    classes: tuple[Label, ...] = Field(min_length=1)
    """The two-way labels, if the scorer is asked about one direction at a time."""
    scorer: Scorer
    slope: float = Field(default=1.0, gt=0)
    """Turns a margin into log-odds. There is no intercept, so a probability is above 0.5 exactly
    when the answer is yes.
    """


class Answers(NamedTuple):
    """For each pair, the answer to one question, and by how much it won."""

    yes: np.ndarray
    margins: np.ndarray


def true_answers(labels: Iterable[str], question: Question) -> np.ndarray:
    """What each of these labels says to a question."""
    if question == "contradiction":
        return np.array([label == Label.CONTRADICTION for label in labels])
    return np.array([getattr(Label(label), question) for label in labels])


@dataclass(frozen=True)
class Decision:
    """A saved classifier: its rule, and the arrays of its scaler and its scorer."""

    rule: DecisionRule
    arrays: Arrays

    def answers(self, features: pd.DataFrame, question: Question = "forward") -> Answers:
        """A classifier with no four-way classes is asked `backward` with the mirrored columns."""
        rule, arrays = self.rule, self.arrays
        by_mirror = question == "backward" and not set(rule.classes) & set(Task.FOUR_WAY.labels)
        says_yes = true_answers(rule.classes, "forward" if by_mirror else question)
        values = matrix(features, rule.columns, swapped=by_mirror)
        values = (values - arrays["centre"]) / arrays["spread"] * arrays["scale"] + arrays["shift"]
        scores = rule.scorer.scores(arrays, values)
        floor = scores.min(axis=1, keepdims=True) - MARGIN_OF_AN_UNSEEN_CLASS
        best_yes, best_no = (
            np.where(side, scores, floor).max(axis=1) for side in (says_yes, ~says_yes)
        )
        return Answers(says_yes[scores.argmax(axis=1)], best_yes - best_no)

    def probabilities(self, answers: Answers) -> np.ndarray:
        """The calibrated probability of yes, for each pair."""
        return expit(self.rule.slope * answers.margins)
