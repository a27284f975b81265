"""Any scikit-learn estimator as an entailment classifier, built from a `conf/classifier` file."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any, Literal, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted

from xentail.errors import XentailError, unknown
from xentail.io.components import TARGET, import_target
from xentail.io.settings import Settings
from xentail.models.composition import composed_labels, composed_probabilities, examples, matrix
from xentail.models.estimators import Threshold
from xentail.models.folds import stratified_folds
from xentail.models.search import Search, best_parameters
from xentail.pairs.types import Label, Task

__all__ = ["Classifier", "Search", "build_classifier"]


@dataclass(eq=False, repr=False)
class Classifier(ClassifierMixin, BaseEstimator):
    """Labels pairs from a frame of named features. Scaling and search see only what `fit` is given.

    Once fitted it is `estimator_` on `scaler_` on the features `columns_`. If `binary_`, the
    estimator answers True or False to "does T1 entail T2?", and is asked again with the mirrored
    columns for the other direction; otherwise its classes are the labels.
    """

    estimator: BaseEstimator
    task: Task = Task.FOUR_WAY
    scaler: BaseEstimator | None = None
    composition: Literal["multiclass", "binary"] = "multiclass"
    """For four-way labels: learn them as four classes, or learn one direction and ask it twice."""
    swap: bool = False
    """Also train on each pair in the other order. Only four-way labels say what its label is."""
    balance: bool = False
    """Weight the pairs so that each label counts the same."""
    columns: Sequence[str] = ("*",)
    """Patterns of the features to use."""
    search: Search | None = None
    seed: int = 0

    def fit(
        self, features: pd.DataFrame, labels: Iterable[str], groups: np.ndarray | None = None
    ) -> Self:
        """Search the estimator's parameters if there is a `search`, and fit it on all the pairs.

        Args:
            features: A row for each pair, with named columns.
            labels: Each pair's label. For the two-way task, any label is folded.
            groups: Equal for pairs that the search must keep in one fold; see `sentence_groups`.

        Raises:
            XentailError: The labels are of another task, or a column is missing or not finite.
        """
        four_way = self.task == Task.FOUR_WAY
        gold = self._task_labels(labels)
        self.classes_ = np.array(sorted(label.value for label in Task(self.task).labels))
        self.columns_ = self._chosen_columns(features)
        self.binary_ = self.composition == "binary" if four_way else self.task == Task.TWO_WAY
        rows = examples(
            features,
            gold,
            self.columns_,
            binary=self.binary_,
            swap=four_way and (self.swap or self.binary_),
            balance=self.balance,
        )
        estimator = _seeded(clone(self.estimator), self.seed)
        self.best_params_: dict[str, Any] = {}
        if search := self.search:
            groups = groups if search.grouped else None
            folds = stratified_folds(gold, search.folds, self.seed, groups)
            self.best_params_ = best_parameters(estimator, self.scaler, rows, folds, search)
        self.scaler_ = None if self.scaler is None else clone(self.scaler).fit(rows.values)
        estimator.set_params(**self.best_params_)
        scaled = self._scale(rows.values)
        self.variance_ = float(scaled.var())
        self.estimator_ = replace(rows, values=scaled).fit(estimator)
        return self

    def predict(self, features: pd.DataFrame) -> np.ndarray:
        """The label of each row, as a string."""
        answers = [self.estimator_.predict(values) for values in self._directions(features)]
        return composed_labels(answers) if self.binary_ else answers[0]

    @available_if(lambda self: hasattr(self.estimator, "predict_proba"))
    def predict_proba(self, features: pd.DataFrame) -> np.ndarray:
        """A column for each of `classes_`, including any that the training pairs lacked."""
        answers = [self.estimator_.predict_proba(values) for values in self._directions(features)]
        seen = self.estimator_.classes_
        if self.binary_:
            return composed_probabilities([answer @ seen for answer in answers])
        return answers[0] @ (seen[:, None] == self.classes_)

    @property
    def asks_twice(self) -> bool:
        """Whether the fitted estimator is asked about each direction."""
        return self.binary_ and self.task == Task.FOUR_WAY

    def _task_labels(self, labels: Iterable[str]) -> list[Label]:
        gold = [Label(label) for label in labels]
        task, given = Task(self.task), Task.of(gold)
        if task is not Task.TWO_WAY and not set(gold) <= set(task.labels):
            raise XentailError(f"a {task} classifier can't learn from {given} labels")
        return [task.fold(label) for label in gold]

    def _chosen_columns(self, features: pd.DataFrame) -> list[str]:
        names = list(features.columns)
        for pattern in self.columns:
            if not any(fnmatchcase(name, pattern) for name in names):
                raise unknown("feature", pattern, names)
        chosen = [name for name in names if any(fnmatchcase(name, glob) for glob in self.columns)]
        if self.task == Task.THREE_WAY and isinstance(self.estimator, Threshold):
            # The same file then serves every task: it names the column of entailment alone.
            chosen += [name.replace("entailment", "contradiction") for name in chosen]
        return list(dict.fromkeys(chosen))

    def _scale(self, values: np.ndarray) -> np.ndarray:
        return values if self.scaler_ is None else self.scaler_.transform(values)

    def _directions(self, features: pd.DataFrame) -> list[np.ndarray]:
        check_is_fitted(self)
        orders = [False, True] if self.asks_twice else [False]
        return [self._scale(matrix(features, self.columns_, swapped=order)) for order in orders]


def _seeded(estimator: BaseEstimator, seed: int) -> BaseEstimator:
    unset = [
        name
        for name, value in estimator.get_params().items()
        if name.endswith("random_state") and value is None
    ]
    return estimator.set_params(**dict.fromkeys(unset, seed))


class Options(Settings, frozen=True):
    """The keys of a classifier's file that are not its estimator's parameters."""

    scale: Literal["standard"] | tuple[float, float] | None = None
    composition: Literal["multiclass", "binary"] = "multiclass"
    swap: bool = False
    balance: bool = False
    columns: tuple[str, ...] = ("*",)
    search: Search | None = None

    def scaler(self) -> BaseEstimator | None:
        if self.scale == "standard":
            return StandardScaler()
        return MinMaxScaler(self.scale) if self.scale else None


def build_classifier(config: Mapping[str, Any], task: Task, seed: int = 0) -> Classifier:
    """An unfitted classifier.

    Args:
        config: The keys of a `conf/classifier` file: `_target_`, the estimator's parameters, and
            those of `Options`.
        task: The labels to learn.
        seed: Seeds the folds of the search, and any estimator with no `random_state`.

    Raises:
        XentailError: A key is unknown, or `_target_` names no estimator.
    """
    ours = Options.model_fields
    options = Options.parse({key: config[key] for key in ours if key in config}, "classifier")
    estimator = _instantiate({key: config[key] for key in config if key not in ours}, ours)
    for name in options.search.grid if options.search else ():
        if name not in estimator.get_params():
            raise unknown("parameter to search", name, estimator.get_params())
    others = {name: value for name, value in options if name != "scale"}
    return Classifier(estimator, task, options.scaler(), seed=seed, **others)


def _instantiate(config: Mapping[str, Any], other_keys: Iterable[str] = ()) -> BaseEstimator:
    if TARGET not in config:
        raise XentailError(f"a classifier needs `{TARGET}`, such as sklearn.svm.SVC")
    factory = import_target(str(config[TARGET]))
    if not (isinstance(factory, type) and hasattr(factory, "get_params")):
        raise XentailError(f"{config[TARGET]} is no scikit-learn estimator")
    choices = list(inspect.signature(factory).parameters)
    parameters = {key: value for key, value in config.items() if key != TARGET}
    for key, value in parameters.items():
        if key not in choices:
            raise unknown(f"{factory.__name__} key", key, [*choices, *other_keys])
        if isinstance(value, Mapping) and TARGET in value:
            parameters[key] = _instantiate(value)
    return factory(**parameters)
