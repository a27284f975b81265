"""Training a classifier and saving it with everything that it needs."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic_core import to_jsonable_python

from xentail import __version__
from xentail.corpus.arrays import save_arrays
from xentail.errors import XentailError
from xentail.features.base import FeatureSet
from xentail.io.components import setting_names
from xentail.io.files import atomic_directory, write_json
from xentail.io.manifest import MANIFEST, write_manifest
from xentail.models.calibration import fit_decision
from xentail.models.classifiers import Classifier
from xentail.models.saved import (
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
from xentail.pairs.types import Pair
from xentail.phrases.dictionary import Dictionary
from xentail.phrases.table import PhraseTable

PAIRS_CHECKED = 8


def save_model(
    folder: Path,
    *,
    feature_sets: Sequence[FeatureSet],
    classifier: Classifier,
    dataset: str,
    pairs: Sequence[Pair],
    values: pd.DataFrame,
) -> None:
    """Fit `classifier` on `values`, which are what the feature sets give for the pairs."""
    decision, quality = fit_decision(classifier, pairs, values)
    context = feature_sets[0].context
    description = Description(
        task=classifier.task,
        languages=context.languages,
        features=tuple(map(_entry, feature_sets)),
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
        model = SavedModel(scratch)
        model.context.analyses.update(context.analyses)
        _check(model, pairs[:PAIRS_CHECKED], values.iloc[:PAIRS_CHECKED])


def _entry(features: FeatureSet) -> FeatureEntry:
    """Every setting is stored, so that a later change of a default changes no saved model."""
    settings = {name: getattr(features, name) for name in setting_names(features)}
    target = f"{type(features).__module__}.{type(features).__name__}"
    return FeatureEntry(target=target, settings=to_jsonable_python(settings))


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
    if table := {it.FORMAT: it for it in (PhraseTable, Dictionary)}.get(kind):
        table.open(source).save_pruned(copy, *cut_offs)
    elif source.is_dir():
        shutil.copytree(source, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
    else:
        shutil.copyfile(source, copy)


def _check(model: SavedModel, pairs: Sequence[Pair], expected: pd.DataFrame) -> None:
    """A feature set that reads more than it declares would otherwise fail, or drift, in use."""
    advice = "its feature sets must name all that they read in inputs() and cut_offs()"
    try:
        found = model.values([replace(pair, label=None) for pair in pairs])
    except (XentailError, OSError) as error:
        raise XentailError(f"the model can't work from its own folder: {error}; {advice}") from None
    for column in model.decision.rule.columns:
        if not np.allclose(found[column], expected[column], atol=1e-3):
            raise XentailError(f"the saved model computes another {column} than training; {advice}")
