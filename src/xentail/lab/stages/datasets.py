"""Read, translate and analyse the datasets. One whose signature still holds is kept."""

from xentail.lab.stages.needs import needed_datasets
from xentail.lab.workspace.dataset_store import ensure_dataset
from xentail.lab.workspace.layout import Workspace


def datasets(workspace: Workspace) -> None:
    for name in needed_datasets(workspace):
        ensure_dataset(workspace, name)
