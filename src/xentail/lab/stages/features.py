"""Compute a family of feature sets. A file whose signature still holds is kept."""

from xentail.lab.stages.needs import feature_families
from xentail.lab.workspace.features import ensure_features
from xentail.lab.workspace.layout import Workspace


def features(workspace: Workspace, family: str) -> None:
    for name, datasets in feature_families(workspace)[family].items():
        for dataset in datasets:
            ensure_features(workspace, dataset, name)
