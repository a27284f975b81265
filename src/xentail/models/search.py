"""Choosing an estimator's parameters by cross-validation on its training pairs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field
from scipy.spatial.distance import cdist
from sklearn import config_context
from sklearn.base import BaseEstimator, clone
from sklearn.svm import SVC

from xentail.io.parallel import executor
from xentail.io.settings import Settings
from xentail.models.composition import Examples
from xentail.models.folds import Fold

MAX_KERNEL_ROWS = 2500
"""A kernel matrix of this many rows takes 50 MB, and each thread holds one."""


class Search(Settings, frozen=True):
    """The `search` of a classifier's file."""

    grid: dict[str, Annotated[list[Any], Field(min_length=1)]]
    """The values to try for each parameter. Of equally good candidates, the first wins."""
    folds: int = Field(5, ge=2)
    grouped: bool = True
    """Whether pairs that share a sentence stay in one fold."""
    metric: Literal["accuracy", "log_loss"] = "accuracy"


def best_parameters(
    estimator: BaseEstimator,
    scaler: BaseEstimator | None,
    examples: Examples,
    folds: Sequence[Fold],
    search: Search,
) -> dict[str, Any]:
    """The candidate with the least loss over all held-out rows, as in LIBSVM's grid tool.

    Unlike GridSearchCV, this scales each fold once, and keeps a pair's two orders in one fold.
    """
    grid = dict(sorted(search.grid.items()))
    candidates = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    by_kernel = search.metric == "accuracy" and _is_rbf_grid(estimator, grid, len(examples.pairs))
    losses = np.zeros(len(candidates))
    for fold in folds:
        train, test = map(examples.of_pairs, fold)
        if scaler is not None:
            scale = clone(scaler).fit(train.values).transform
            train, test = (replace(part, values=scale(part.values)) for part in (train, test))
        if len(set(train.targets)) < 2:
            continue
        if by_kernel:
            losses += _rbf_grid_errors(train, test, grid["C"], grid["gamma"]).ravel()
            continue
        for position, parameters in enumerate(candidates):
            fitted = train.fit(clone(estimator).set_params(**parameters))
            losses[position] += _loss(fitted, test, search)
    return candidates[losses.round(9).argmin()]


def _loss(fitted: BaseEstimator, test: Examples, search: Search) -> float:
    if search.metric == "accuracy":
        losses = fitted.predict(test.values) != test.targets
    else:
        is_target = fitted.classes_ == test.targets[:, None]
        losses = -np.log((fitted.predict_proba(test.values) * is_target).sum(axis=1).clip(1e-15))
    return test.total(losses)


def _is_rbf_grid(estimator: BaseEstimator, grid: Mapping[str, Sequence[Any]], rows: int) -> bool:
    """Whether this is a search over positive numbers C and gamma for a plain RBF SVM."""
    if type(estimator) is not SVC or set(grid) != {"C", "gamma"} or rows > MAX_KERNEL_ROWS:
        return False
    defaults = SVC().get_params()
    changed = {name for name, value in estimator.get_params().items() if value != defaults[name]}
    numbers = all(isinstance(x, int | float) and x > 0 for x in (*grid["C"], *grid["gamma"]))
    return numbers and changed <= {"C", "gamma", "random_state"}


def _rbf_grid_errors(
    train: Examples, test: Examples, costs: Sequence[float], gammas: Sequence[float]
) -> np.ndarray:
    """The weighted count of test errors, with a row for each C and a column for each gamma.

    Each kernel matrix is computed once, for all values of C.
    """
    classes, targets = np.unique(train.targets, return_inverse=True)
    train_distances = cdist(train.values, train.values, "sqeuclidean")
    test_distances = cdist(test.values, train.values, "sqeuclidean")

    def errors(gamma: float) -> list[float]:
        train_kernel = np.exp(-gamma * train_distances)
        test_kernel = np.exp(-gamma * test_distances)
        counts = []
        # On a few hundred pairs, scikit-learn's checks cost more than the fit.
        with config_context(assume_finite=True, skip_parameter_validation=True):
            for cost in costs:
                svm = SVC(kernel="precomputed", C=cost, random_state=0)
                answers = svm.fit(train_kernel, targets, train.weights).predict(test_kernel)
                counts.append(test.total(classes[answers] != test.targets))
        return counts

    with executor() as pool:
        return np.array(list(pool.map(errors, gammas))).T
