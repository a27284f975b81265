"""Choosing an estimator's parameters by cross-validation on its training pairs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field
from sklearn.base import BaseEstimator, clone

from xentail.io.settings import Settings
from xentail.models import svm_grid
from xentail.models.composition import Examples
from xentail.models.folds import Fold


class Search(Settings, frozen=True):
    grid: dict[str, Annotated[list[Any], Field(min_length=1)]]
    """The values to try for each parameter. Of equally good candidates, the first wins."""
    folds: int = Field(5, ge=2)
    grouped: bool = True
    """Whether pairs that share a sentence stay in one fold."""
    metric: Literal["accuracy", "log_loss"] = "accuracy"


def fit_estimator(estimator: BaseEstimator, examples: Examples) -> BaseEstimator:
    weights = {} if examples.weights is None else {"sample_weight": examples.weights}
    return estimator.fit(examples.values, examples.targets, **weights)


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
    by_kernel = search.metric == "accuracy" and svm_grid.suits(estimator, grid, len(examples.pairs))
    losses = np.zeros(len(candidates))
    for fold in folds:
        train, test = _scaled(scaler, *map(examples.of_pairs, fold))
        if len(set(train.targets)) < 2:
            continue
        if by_kernel:
            losses += svm_grid.grid_errors(train, test, grid["C"], grid["gamma"]).ravel()
            continue
        for position, parameters in enumerate(candidates):
            fitted = fit_estimator(clone(estimator).set_params(**parameters), train)
            losses[position] += _loss(fitted, test, search)
    return candidates[losses.round(9).argmin()]


def _scaled(scaler: BaseEstimator | None, train: Examples, test: Examples) -> list[Examples]:
    if scaler is None:
        return [train, test]
    fitted = clone(scaler).fit(train.values)
    return [replace(part, values=fitted.transform(part.values)) for part in (train, test)]


def _loss(fitted: BaseEstimator, test: Examples, search: Search) -> float:
    if search.metric == "accuracy":
        losses = fitted.predict(test.values) != test.targets
    else:
        is_target = fitted.classes_ == test.targets[:, None]
        losses = -np.log((fitted.predict_proba(test.values) * is_target).sum(axis=1).clip(1e-15))
    return test.total(losses)
