"""Cached features. A file is signed by its settings, code and inputs, and never used when stale."""

import hashlib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from xentail.errors import XentailError, unknown
from xentail.features.context import Context
from xentail.io.files import atomic_file, file_digest, value_digest
from xentail.io.progress import note
from xentail.lab.workspace.code import fingerprint, source_files
from xentail.lab.workspace.dataset_store import (
    ANALYSES,
    PAIRS,
    empty_context,
    ensure_dataset,
    stored_context,
    stored_pairs,
)
from xentail.lab.workspace.datasets import Dataset, resolve_dataset
from xentail.lab.workspace.feature_sets import cached_sets, composite, feature_parts
from xentail.lab.workspace.freshness import input_digest, lock
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Pair

SIGNATURE_KEY = b"xentail.signature"


@dataclass(frozen=True)
class FeatureTable:
    dataset: Dataset
    pairs: list[Pair]
    values: pd.DataFrame
    signature: str
    """A hash of the pairs and the values."""
    data_digest: str
    """A hash of the pairs alone."""


def load_features(workspace: Workspace, dataset: str, features: str) -> FeatureTable:
    """A feature set's values on a dataset. Files that are missing or stale are computed first."""
    resolved = resolve_dataset(workspace, dataset)
    folders = [ensure_dataset(workspace, part) for part in resolved.parts]
    for part in resolved.parts:
        for name in cached_sets(workspace, features):
            ensure_features(workspace, part, name)
    frames = [_assembled(workspace, part, features) for part in resolved.parts]
    values = pd.concat(frames, ignore_index=True)
    data_digest = value_digest([file_digest(folder / PAIRS) for folder in folders])
    numbers = hashlib.sha256(np.ascontiguousarray(values).tobytes()).hexdigest()
    return FeatureTable(
        dataset=resolved,
        pairs=[pair for folder in folders for pair in stored_pairs(folder)],
        values=values,
        signature=value_digest([data_digest, list(values.columns), numbers]),
        data_digest=data_digest,
    )


def _assembled(workspace: Workspace, dataset: str, name: str) -> pd.DataFrame:
    whole = composite(workspace, name)
    if whole is None or whole.changes:
        frame = pq.ParquetFile(workspace.features(dataset, name)).read().to_pandas()
    else:
        frame = _side_by_side([_assembled(workspace, dataset, part) for part in whole.parts], name)
    patterns = whole.columns if whole else ()
    matches = {it: [column for column in frame if fnmatchcase(column, it)] for it in patterns}
    for pattern, columns in matches.items():
        if not columns:
            source = workspace.config_path("features", name)
            raise XentailError(f"{source}: {unknown('column', pattern, frame.columns)}")
    kept = {column for columns in matches.values() for column in columns}
    return frame[[column for column in frame if column in kept]] if patterns else frame


def _side_by_side(frames: list[pd.DataFrame], name: str) -> pd.DataFrame:
    frame = pd.concat(frames, axis="columns")
    if repeated := sorted(set(frame.columns[frame.columns.duplicated()])):
        raise XentailError(f"two parts of the feature set {name} have a column {repeated[0]}")
    return frame


def feature_inputs(workspace: Workspace, dataset: str, name: str) -> list[Path]:
    """The files that a cached set reads for a single dataset."""
    context, folder = empty_context(workspace, dataset), workspace.dataset(dataset)
    inputs = {it for part in feature_parts(workspace, name) for it in part.build(context).inputs()}
    return [folder / PAIRS, folder / ANALYSES, *(workspace.data / it for it in sorted(inputs))]


def feature_code(workspace: Workspace, name: str) -> list[Path]:
    context = Context(workspace.data)
    modules = {type(part.build(context)).__module__ for part in feature_parts(workspace, name)}
    # The analyses come with the dataset, so the code that made them is the dataset's.
    return source_files(*modules, without=["xentail.text.analyser"])


def ensure_features(workspace: Workspace, dataset: str, name: str) -> None:
    """Bring one cached set up to date on a single dataset, which must be current itself."""
    parts, path = feature_parts(workspace, name), workspace.features(dataset, name)
    context = empty_context(workspace, dataset)
    inputs = feature_inputs(workspace, dataset, name)
    signature = value_digest(
        {
            "parts": [[part.target, part.settings] for part in parts],
            "languages": [language.model_dump() for language in context.languages],
            "inputs": [input_digest(workspace, it) for it in inputs],
            "code": fingerprint(feature_code(workspace, name)),
        }
    ).encode()
    with lock(workspace, path):
        if _stored_signature(path) == signature:
            return
        note(f"Computing the features {name} of {dataset}")
        context, pairs = (
            stored_context(workspace, dataset),
            stored_pairs(workspace.dataset(dataset)),
        )
        frame = _side_by_side([part.build(context).transform(pairs) for part in parts], name)
        if len(frame) != len(pairs) or not np.isfinite(frame.to_numpy()).all():
            raise XentailError(f"the feature set {name} must give finite numbers for every pair")
        table = pa.table(dict(frame.items()), metadata={SIGNATURE_KEY: signature})
        with atomic_file(path) as scratch:
            pq.write_table(table, scratch)


def _stored_signature(path: Path) -> bytes | None:
    try:
        return (pq.read_schema(path).metadata or {}).get(SIGNATURE_KEY)
    except (OSError, pa.ArrowInvalid):
        return None
