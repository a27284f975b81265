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
from xentail.io.files import value_digest
from xentail.io.progress import note
from xentail.lab.data import analyses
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
    for name, datasets in datasets_by_set.items():
        config = feature_config(workspace, name)
        entries = {dataset: _entry(workspace, config, dataset) for dataset in datasets}
        cache.publish(workspace.feature_set(name), entries)


def load_features(
    workspace: Workspace, dataset: str, features: str, changes: Mapping[str, Any] | None = None
) -> FeatureTable:
    """A feature set's values on a dataset. What the cache lacks is computed first.

    Args:
        workspace: The profile whose tables and stand-ins are used.
        dataset: A name in `conf/dataset/`, or a union such as `rte3-sp+rte4-sp`.
        features: A name in `conf/features/`, or "" for a table with no columns.
        changes: Other values for the set's settings, such as `{"min_count": 1}`.

    Raises:
        XentailError: The set can't be computed on this dataset, or its tables aren't built.
    """
    resolved = resolve_dataset(workspace, dataset)
    frames, models = [], []
    if features:
        config = feature_config(workspace, features).changed(changes or {})
        frames = [config.assemble(partial(_values, workspace, part)) for part in resolved.parts]
        models = _models(workspace, config, resolved.parts[0])
    folders = [analyses.pairs_entry(workspace, part) for part in resolved.parts]
    pairs = [pair for folder in folders for pair in analyses.stored_pairs(folder)]
    digest = analyses.data_digest(folders)
    values = pd.concat(frames or [pd.DataFrame(index=range(len(pairs)))], ignore_index=True)
    numbers = hashlib.sha256(np.ascontiguousarray(values).tobytes()).hexdigest()
    signature = value_digest([digest, list(values.columns), numbers])
    return FeatureTable(resolved, pairs, values, signature, digest, tuple(dict.fromkeys(models)))


def feature_inputs(workspace: Workspace, config: FeatureConfig, dataset: str) -> list[Path]:
    """The tables, model folders and other files that a set reads for a single dataset.

    Raises:
        XentailError: The set can't run on this dataset in this profile.
    """
    context = analyses.empty_context(workspace, dataset)
    languages = workspace.params.corpus.languages
    built = config.build(context)
    tables = {workspace.data / path for own in built for path in own.inputs()}
    has_english = analyses.is_translated_to_english(workspace, dataset)
    try:
        # A user's own set may read the tables without checking their languages.
        if any(path.is_relative_to(workspace.tables("")) for path in tables):
            check_languages(languages, context.codes, "the profile's corpus")
        for features in built:
            features.check_languages(languages)
            if features.needs_english() and not has_english:
                raise XentailError(
                    f"they need the English of texts in {context.codes[0]}, and this profile "
                    f"translates only {'-'.join(languages)}; `xentail profile` makes one that can"
                )
    except XentailError as error:
        raise XentailError(f"the features {config.name} can't score {dataset}: {error}") from None
    return [*sorted(tables), *workspace.files_named_in([own.settings for own in config.classes])]


def _models(workspace: Workspace, config: FeatureConfig, dataset: str) -> list[str]:
    with chdir(workspace.root):
        built = config.build(analyses.empty_context(workspace, dataset))
        return [pinned(model) for features in built for model in features.models()]


def _values(workspace: Workspace, dataset: str, config: FeatureConfig) -> pd.DataFrame | None:
    if not config.is_stored:
        return None
    return pq.ParquetFile(_entry(workspace, config, dataset) / VALUES).read().to_pandas()


def _entry(workspace: Workspace, config: FeatureConfig, dataset: str) -> Path:
    """The cache entry of a stored set, on a single dataset."""
    # First, so that a set that doesn't suit the dataset is refused before it is translated.
    inputs = feature_inputs(workspace, config, dataset)
    folder = analyses.pairs_entry(workspace, dataset)
    context = analyses.empty_context(workspace, dataset)
    built = config.build(context)
    needs_english = any(features.needs_english() for features in built)
    english = analyses.english_entry(workspace, dataset) if needs_english else None
    analysers = [language.spacy_model for language in context.languages]
    signature = cache.signature(
        workspace,
        settings={
            "sets": [[own.target, own.settings, own.columns] for own in config.walk()],
            "task": context.task,
            "languages": [language.model_dump() for language in context.languages],
            "models": _models(workspace, config, dataset),
            "versions": [features.version() for features in built],
        },
        files=[
            *inputs,
            folder / analyses.PAIRS,
            *workspace.language_models(*context.codes),
            *([english / analyses.TRANSLATIONS, english / analyses.ANALYSES] if english else []),
        ],
        code=[__name__, *(own.target for own in config.classes), *analysers],
    )

    def compute(entry: Path) -> None:
        note(f"Computing the features {config.name} of {dataset}")
        stored = analyses.stored_context(workspace, dataset, english)
        # Texts only, even for a set that has its own `transform`: an id can give the label away.
        pairs = [Pair(pair.t1, pair.t2) for pair in analyses.stored_pairs(folder)]
        # A setting may name a model's folder, by its path from the workspace's root.
        with chdir(workspace.root):
            frame = config.assemble(
                lambda own: own.build(stored)[0].transform(pairs) if own.target else None
            )
        if len(frame) != len(pairs) or not np.isfinite(frame.to_numpy()).all():
            raise XentailError(f"the features {config.name} must be finite numbers for every pair")
        pq.write_table(pa.table(dict(frame.items())), entry / VALUES)

    published = workspace.features(dataset, config.name).parent
    return cache.cached(workspace, signature, compute, published)
