"""From scikit-learn's fitted estimators and scalers to the arrays of a `Decision`."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
from sklearn.ensemble import (
    AdaBoostClassifier,
    ExtraTreesClassifier,
    GradientBoostingClassifier,
    RandomForestClassifier,
)
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from xentail.errors import XentailError
from xentail.models.decision import Layers, Scorer, SupportVectors, Trees
from xentail.models.estimators import Threshold, WekaPerceptron

Exported = tuple[Scorer, dict[str, np.ndarray]]


def export_scaler(scaler: Any, width: int) -> dict[str, np.ndarray]:
    """Arrays for `(values - centre) / spread * scale + shift`, which rounds as the scaler does."""
    zeros, ones = np.zeros(width), np.ones(width)
    arrays = {"centre": zeros, "spread": ones, "scale": ones, "shift": zeros}
    if scaler is None:
        return arrays
    if isinstance(scaler, StandardScaler):
        return arrays | {"centre": scaler.mean_, "spread": scaler.scale_}
    return arrays | {"scale": scaler.scale_, "shift": scaler.min_}


def export_estimator(estimator: Any, variance: float) -> Exported:
    """A fitted estimator as a scorer and its arrays.

    Args:
        estimator: The estimator.
        variance: That of all the values that it was fitted on, which sets an SVM's default gamma.

    Raises:
        XentailError: This kind of estimator can't be stored as arrays.
    """
    match estimator:
        case Threshold():
            return _layers([estimator.weights_], [estimator.biases_])
        case WekaPerceptron():
            return export_estimator(estimator.network_, variance)
        case MLPClassifier():
            return _layers(estimator.coefs_, estimator.intercepts_, estimator.activation)
        case SVC(kernel="linear" | "rbf" | "poly"):
            return _support_vectors(estimator, variance)
        case DecisionTreeClassifier():
            return _trees([estimator], [estimator.tree_.value[:, 0]])
        case RandomForestClassifier() | ExtraTreesClassifier():
            trees = estimator.estimators_
            return _trees(trees, [tree.tree_.value[:, 0] / len(trees) for tree in trees])
        case AdaBoostClassifier(estimator_=DecisionTreeClassifier()):
            return _adaboost(estimator)
        case GradientBoostingClassifier():
            return _gradient_boosting(estimator)
        case object(coef_=np.ndarray() as weights, intercept_=biases):
            return _layers([np.atleast_2d(weights).T], [np.atleast_1d(biases)])
    raise XentailError(
        f"a {type(estimator).__name__} can't be saved without pickle; these can: linear models, "
        "SVC, MLPClassifier, decision trees, forests, AdaBoost and GradientBoostingClassifier"
    )


def _layers(
    weights: Sequence[np.ndarray], biases: Sequence[np.ndarray], activation: Any = "identity"
) -> Exported:
    arrays = {f"weights-{layer}": array for layer, array in enumerate(weights)}
    arrays |= {f"biases-{layer}": array for layer, array in enumerate(biases)}
    return Layers(depth=len(weights), activation=activation), arrays


def _support_vectors(svm: SVC, variance: float) -> Exported:
    classes = len(svm.classes_)
    owner = np.repeat(np.arange(classes), svm.n_support_)
    # A vector's coefficients are stored against each other class, skipping its own.
    weights = [
        svm.dual_coef_[second - 1] * (owner == first) + svm.dual_coef_[first] * (owner == second)
        for first, second in combinations(range(classes), 2)
    ]
    width = svm.n_features_in_
    named_gammas = {"auto": 1 / width, "scale": 1 / (width * variance) if variance else 1.0}
    gamma = named_gammas.get(svm.gamma, svm.gamma)
    scorer = SupportVectors(
        kernel=svm.kernel, gamma=gamma, degree=svm.degree, offset=svm.coef0, classes=classes
    )
    return scorer, {
        "vectors": svm.support_vectors_,
        "weights": np.column_stack(weights),
        "biases": svm.intercept_,
    }


def _trees(estimators: Sequence[Any], values: Sequence[np.ndarray]) -> Exported:
    trees = [estimator.tree_ for estimator in estimators]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = []
    for tree, root in zip(trees, roots, strict=True):
        both = np.column_stack([tree.children_left, tree.children_right])
        children.append(root + np.where(both < 0, np.arange(tree.node_count)[:, None], both))
    return Trees(depth=max(tree.max_depth for tree in trees)), {
        "roots": roots,
        "children": np.concatenate(children),
        "features": np.concatenate([tree.feature.clip(0) for tree in trees]),
        "thresholds": np.concatenate([tree.threshold for tree in trees]),
        "values": np.concatenate(values),
        "biases": np.zeros(values[0].shape[1]),
    }


def _adaboost(boosted: AdaBoostClassifier) -> Exported:
    votes = np.eye(len(boosted.classes_)) / boosted.estimator_weights_.sum()
    weighted = zip(boosted.estimators_, boosted.estimator_weights_, strict=False)
    values = [weight * votes[tree.tree_.value[:, 0].argmax(axis=1)] for tree, weight in weighted]
    return _trees(boosted.estimators_, values)


def _gradient_boosting(boosted: GradientBoostingClassifier) -> Exported:
    outputs = boosted.estimators_.shape[1]
    steps = boosted.learning_rate * np.eye(outputs)
    trees = boosted.estimators_.ravel()
    values = [tree.tree_.value[:, 0] * steps[at % outputs] for at, tree in enumerate(trees)]
    scorer, arrays = _trees(trees, values)
    # What the trees leave unexplained, at any point, is the score that boosting started from.
    point = np.zeros((1, boosted.n_features_in_))
    start = boosted.decision_function(point).ravel() - scorer.scores(arrays, point)[0, -outputs:]
    return scorer, arrays | {"biases": start}
