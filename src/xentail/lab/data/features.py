"""Feature values, computed once for each signature and kept in the cache."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from xentail.errors import XentailError
from xentail.io.files import file_digest, value_digest
from xentail.io.progress import note
from xentail.lab.data.analyses import (
    ANALYSES,
    PAIRS,
    analysed_dataset,
    empty_context,
    is_translated_to_english,
    stored_context,
    stored_pairs,
)
from xentail.lab.data.feature_configs import FeatureConfig, feature_config
from xentail.lab.data.sources import Dataset, resolve_dataset
from xentail.lab.workspace import cache
from xentail.lab.workspace.layout import Workspace
from xentail.neural.checkpoint import pinned
from xentail.pairs.types import Pair
from xentail.phrases.table import check_languages

VALUES = "values.parquet"


@dataclass(frozen=True)
class FeatureTable:
    """A dataset's pairs, and a row of `values` for each."""

    dataset: Dataset
    pairs: list[Pair]
    values: pd.DataFrame
    signature: str
    """A hash of the pairs and the values."""
    data_digest: str
    """A hash of the pairs alone."""
    models: tuple[str, ...] = ()
    """The pretrained models behind the values: `name@commit`, or a folder."""


def publish_features(workspace: Workspace, datasets_by_set: Mapping[str, Sequence[str]]) -> None:
    """A `features` stage: each of these cached sets, on its single datasets."""
    needed = sorted({dataset for datasets in datasets_by_set.values() for dataset in datasets})
    folders = {dataset: analysed_dataset(workspace, dataset) for dataset in needed}
    for name, datasets in datasets_by_set.items():
        config = feature_config(workspace, name)
        entries = {
            dataset: _entry(workspace, config, dataset, folders[dataset]) for dataset in datasets
        }
        with cache.publishing(workspace.feature_set(name), entries):
            pass


def load_features(
    workspace: Workspace, dataset: str, features: str, changes: Mapping[str, Any] | None = None
) -> FeatureTable:
    """A feature set's values on a dataset. What the cache lacks is computed first.

    Args:
        workspace: The profile whose tables and stand-ins are used.
        dataset: A name in `conf/dataset/`, or a union such as `rte3-sp+rte4-sp`.
        features: A name in `conf/features/`.
        changes: Other values for the set's settings, such as `{"min_count": 1}`.

    Raises:
        XentailError: The set can't be computed on this dataset, or its tables aren't built.
    """
    resolved = resolve_dataset(workspace, dataset)
    config = feature_config(workspace, features).changed(changes or {})
    for part in resolved.parts:
        # A set that doesn't suit the dataset is refused before the dataset is analysed.
        feature_inputs(workspace, config, part)
    folders = [analysed_dataset(workspace, part) for part in resolved.parts]
    frames = [
        config.assemble(partial(_stored_values, workspace, part, folder))
        for part, folder in zip(resolved.parts, folders, strict=True)
    ]
    models = tuple(dict.fromkeys(_models(workspace, config, resolved.parts[0])))
    return _table(resolved, folders, pd.concat(frames, ignore_index=True), models)


def load_without_features(workspace: Workspace, dataset: str, columns: pd.Index) -> FeatureTable:
    """A dataset with zeros for values, to train a classifier that reads only the labels."""
    resolved = resolve_dataset(workspace, dataset)
    folders = [analysed_dataset(workspace, part) for part in resolved.parts]
    size = sum(len(stored_pairs(folder)) for folder in folders)
    return _table(resolved, folders, pd.DataFrame(0.0, range(size), columns), ())


def _table(
    dataset: Dataset, folders: list[Path], values: pd.DataFrame, models: tuple[str, ...]
) -> FeatureTable:
    data_digest = value_digest([file_digest(folder / PAIRS) for folder in folders])
    numbers = hashlib.sha256(np.ascontiguousarray(values).tobytes()).hexdigest()
    return FeatureTable(
        dataset=dataset,
        pairs=[pair for folder in folders for pair in stored_pairs(folder)],
        values=values,
        signature=value_digest([data_digest, list(values.columns), numbers]),
        data_digest=data_digest,
        models=models,
    )


def feature_inputs(workspace: Workspace, config: FeatureConfig, dataset: str) -> list[Path]:
    """The tables, model folders and other files that a set reads for a single dataset.

    Raises:
        XentailError: The set can't run on this dataset in this profile.
    """
    context, languages = empty_context(workspace, dataset), workspace.params.corpus.languages
    built = config.build(context)
    tables = {workspace.data / path for own in built for path in own.inputs()}
    try:
        # A user's own set may read the tables without checking their languages.
        if any(path.is_relative_to(workspace.tables("")) for path in tables):
            check_languages(languages, context.codes, "the profile's corpus")
        for features in built:
            features.check_languages(languages)
            if features.needs_english() and not is_translated_to_english(workspace, dataset):
                raise XentailError(
                    f"they need the English of texts in {context.codes[0]}, and this profile "
                    f"translates only {'-'.join(languages)}; `xentail profile` makes one that can"
                )
    except XentailError as error:
        raise XentailError(f"the features {config.name} can't score {dataset}: {error}") from None
    return [*sorted(tables), *workspace.files_named_in([own.settings for own in config.classes])]


def _models(workspace: Workspace, config: FeatureConfig, dataset: str) -> list[str]:
    with chdir(workspace.root):
        built = config.build(empty_context(workspace, dataset))
        return [pinned(model) for features in built for model in features.models()]


def _stored_values(
    workspace: Workspace, dataset: str, folder: Path, config: FeatureConfig
) -> pd.DataFrame | None:
    if not config.is_stored:
        return None
    return pq.ParquetFile(_entry(workspace, config, dataset, folder) / VALUES).read().to_pandas()


def _entry(workspace: Workspace, config: FeatureConfig, dataset: str, folder: Path) -> Path:
    """The cache entry of a stored set, on the single dataset that is analysed in `folder`."""
    context = empty_context(workspace, dataset)
    signature = cache.signature(
        workspace,
        settings={
            "sets": [[own.target, own.settings, own.columns] for own in config.walk()],
            "task": context.task,
            "languages": [language.model_dump() for language in context.languages],
            "models": _models(workspace, config, dataset),
        },
        files=[folder / PAIRS, folder / ANALYSES, *feature_inputs(workspace, config, dataset)],
        code=[__name__, *(own.target for own in config.classes)],
    )
    compute = partial(_compute, workspace, config, dataset, folder)
    published = workspace.features(dataset, config.name).parent
    return cache.cached(workspace, signature, compute, published)


def _compute(
    workspace: Workspace, config: FeatureConfig, dataset: str, folder: Path, entry: Path
) -> None:
    note(f"Computing the features {config.name} of {dataset}")
    context, pairs = stored_context(workspace, dataset, folder), stored_pairs(folder)
    # A setting may name a model's folder, by its path from the workspace's root.
    with chdir(workspace.root):
        frame = config.assemble(
            lambda own: own.build(context)[0].transform(pairs) if own.target else None
        )
    if len(frame) != len(pairs) or not np.isfinite(frame.to_numpy()).all():
        raise XentailError(f"the feature set {config.name} must give finite numbers for every pair")
    pq.write_table(pa.table(dict(frame.items())), entry / VALUES)
