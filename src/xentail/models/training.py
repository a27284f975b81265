"""Fitting and calibrating a classifier, and saving it with everything that it needs."""

import gc
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pydantic import TypeAdapter
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_expit
from sklearn.base import clone

from xentail import __version__
from xentail.corpus.arrays import save_arrays
from xentail.errors import XentailError
from xentail.features.base import FeatureSet
from xentail.features.context import Context
from xentail.io.components import setting_names
from xentail.io.files import atomic_directory, write_json
from xentail.io.manifest import MANIFEST, write_manifest
from xentail.models.classifiers import Classifier
from xentail.models.decision import QUESTIONS, Decision, DecisionRule, true_answers
from xentail.models.exporting import export_estimator, export_scaler
from xentail.models.folds import sentence_groups, stratified_folds
from xentail.models.saved_model import (
    CLASSIFIER,
    DESCRIPTION,
    FORMAT,
    RESOURCES,
    VERSION,
    Description,
    FeatureEntry,
    SavedModel,
    Training,
)
from xentail.pairs.types import Label, Pair
from xentail.phrases.dictionary import Dictionary
from xentail.phrases.table import PhraseTable

PAIRS_CHECKED = 8
FOLDS = 5
SLOPES = (1e-3, 1e2)
BINS = 10


def save_model(
    folder: Path,
    *,
    feature_sets: Sequence[FeatureSet],
    classifier: Classifier,
    dataset: str,
    pairs: Sequence[Pair],
    values: pd.DataFrame,
) -> None:
    """Train a model and write its folder, which appears only once the model is seen to work.

    Args:
        folder: Where to write it.
        feature_sets: The feature sets, whose tables are pruned and copied into the folder.
        classifier: An unfitted classifier.
        dataset: The name of the training data, for the record.
        pairs: The labelled pairs.
        values: What the feature sets give for the pairs.

    Raises:
        XentailError: The estimator can't be stored as arrays, or a feature set reads more than
            it declares.
    """
    decision, quality = fit_decision(classifier, pairs, values)
    context = feature_sets[0].context
    entries, identities = zip(*map(_described, feature_sets), strict=True)
    description = Description(
        task=classifier.task,
        languages=context.languages,
        features=entries,
        models={name: identity for own in identities for name, identity in own.items()},
        classifier=decision.rule,
        training=Training(
            dataset=dataset, pairs=len(pairs), xentail=__version__, out_of_fold=quality
        ),
    )
    with atomic_directory(folder) as scratch:
        write_json(scratch / DESCRIPTION, description.model_dump(mode="json"))
        save_arrays(scratch / CLASSIFIER, **decision.arrays)
        for name, cut_offs in _loosest_cut_offs(feature_sets).items():
            _copy_resource(context.root, name, scratch / RESOURCES, cut_offs)
        write_manifest(scratch, FORMAT, VERSION)
        _check(scratch, context, pairs[:PAIRS_CHECKED], values.iloc[:PAIRS_CHECKED])
        # Windows can't rename a folder while a reference cycle keeps its tables mapped.
        gc.collect()


def _described(features: FeatureSet) -> tuple[FeatureEntry, dict[str, str]]:
    """A feature set's entry, and the identity of each pretrained model by its stored name.

    Every setting is stored, so that a later change of a default changes no saved model.
    """
    values = {name: getattr(features, name) for name in setting_names(features)}
    settings, identities = TypeAdapter(dict[str, Any]).dump_python(values, mode="json"), {}
    for model in dict.fromkeys(features.models()):
        from xentail.neural.checkpoint import model_identity, pinned

        pins = {name: pinned(model) for name, value in settings.items() if value == model}
        identities[pinned(model) if pins else model] = model_identity(model)
        settings |= pins
    target = f"{type(features).__module__}.{type(features).__name__}"
    return FeatureEntry(target=target, settings=settings), identities


def _loosest_cut_offs(feature_sets: Sequence[FeatureSet]) -> dict[str, tuple[int, float]]:
    loosest: dict[str, tuple[int, float]] = {}
    for features in feature_sets:
        for name in features.inputs():
            count, probability = features.cut_offs().get(name, (1, 0.0))
            other_count, other_probability = loosest.get(name, (count, probability))
            loosest[name] = min(count, other_count), min(probability, other_probability)
    return loosest


def _copy_resource(root: Path, name: str, resources: Path, cut_offs: tuple[int, float]) -> None:
    source, copy = root / name, resources / name
    if not copy.resolve().is_relative_to(resources.resolve()):
        raise XentailError(f"a saved model can hold only inputs inside {root}, not {name}")
    copy.parent.mkdir(parents=True, exist_ok=True)
    manifest = source / MANIFEST
    kind = json.loads(manifest.read_bytes()).get("format", "") if manifest.is_file() else ""
    if table := {stored.FORMAT: stored for stored in (PhraseTable, Dictionary)}.get(kind):
        table.open(source).save_pruned(copy, *cut_offs)
    elif source.is_dir():
        shutil.copytree(source, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
    else:
        shutil.copyfile(source, copy)


def _check(folder: Path, context: Context, pairs: Sequence[Pair], expected: pd.DataFrame) -> None:
    """A feature set that reads more than it declares would otherwise fail, or drift, in use."""
    advice = "its feature sets must name all that they read in inputs() and cut_offs()"
    model = SavedModel(folder)
    model.context.analyses.update(context.analyses)
    model.context.stored_analyses = context.stored_analyses
    try:
        found = model.values(pairs)
    except (XentailError, OSError) as error:
        raise XentailError(f"the model can't work from its own folder: {error}; {advice}") from None
    for column in model.decision.rule.columns:
        if not np.allclose(found[column], expected[column], atol=1e-3):
            raise XentailError(f"the saved model computes another {column} than training; {advice}")


def fit_decision(
    classifier: Classifier, pairs: Sequence[Pair], features: pd.DataFrame
) -> tuple[Decision, dict[str, float]]:
    """The classifier fitted on all the pairs, and how well it did out of fold."""
    labels = np.array([pair.label for pair in pairs], dtype=object)
    groups = sentence_groups(pairs)
    fitted = clone(classifier).fit(features, labels, groups)
    decision, questions = _exported(fitted), QUESTIONS[classifier.task]

    predicted = fitted.predict(features)
    for question in questions:
        if (decision.answers(features, question).yes != true_answers(predicted, question)).any():
            name = type(fitted.estimator_).__name__
            raise XentailError(f"this {name} can't be saved: as arrays it gives other labels")

    settled = clone(classifier).set_params(search=None)
    settled.estimator.set_params(**fitted.best_params_)
    truth = np.column_stack([true_answers(labels, question) for question in questions])
    margins = np.zeros(truth.shape)
    for known, unseen in stratified_folds(list(labels), FOLDS, classifier.seed, groups):
        fold = _exported(clone(settled).fit(features.iloc[known], labels[known]))
        for column, question in enumerate(questions):
            margins[unseen, column] = fold.answers(features.iloc[unseen], question).margins
    slope = fit_slope(margins.ravel(), truth.ravel())
    rule = decision.rule.model_copy(update={"slope": slope})
    return Decision(rule, decision.arrays), _quality(expit(slope * margins), truth)


def _exported(fitted: Classifier) -> Decision:
    scorer, arrays = export_estimator(fitted.estimator_, fitted.variance_)
    classes = fitted.estimator_.classes_
    if fitted.binary_:
        classes = [Label.ENTAILMENT if yes else Label.NOT_ENTAILMENT for yes in classes]
    rule = DecisionRule(columns=tuple(fitted.columns_), classes=tuple(classes), scorer=scorer)
    return Decision(rule, arrays | export_scaler(fitted.scaler_, len(fitted.columns_)))


def fit_slope(margins: np.ndarray, truth: np.ndarray) -> float:
    """Temperature scaling, with Platt's softened targets so that a few easy pairs prove little."""
    positives, negatives = truth.sum(), (~truth).sum()
    targets = np.where(truth, (positives + 1) / (positives + 2), 1 / (negatives + 2))

    def loss(log_slope: float) -> float:
        odds = np.exp(log_slope) * margins
        return -float(np.sum(targets * log_expit(odds) + (1 - targets) * log_expit(-odds)))

    return round(float(np.exp(minimize_scalar(loss, bounds=np.log(SLOPES)).x)), 6)


def _quality(probabilities: np.ndarray, truth: np.ndarray) -> dict[str, float]:
    errors = (probabilities - truth).ravel()
    bins = (probabilities.ravel() * BINS).astype(int).clip(max=BINS - 1)
    figures = {
        "accuracy": ((probabilities > 0.5) == truth).all(axis=1).mean(),
        "brier_score": (errors**2).mean(),
        "calibration_error": np.abs(np.bincount(bins, errors)).sum() / errors.size,
    }
    return {name: round(float(figure), 4) for name, figure in figures.items()}
