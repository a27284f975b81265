"""Which datasets and feature sets a profile's experiments and saved models need."""

from collections import defaultdict

from xentail.lab.stages.cells import experiment_cells
from xentail.lab.workspace.datasets import resolve_dataset
from xentail.lab.workspace.feature_sets import cached_sets, feature_parts, needs_neural
from xentail.lab.workspace.layout import Workspace

Use = tuple[str, str]
"""A dataset and a feature set, by the names that the configuration uses."""


def saved_models(workspace: Workspace) -> list[str]:
    return [
        name
        for name in workspace.params.models
        if workspace.params.neural or not needs_neural(workspace, model_use(workspace, name)[1])
    ]


def model_use(workspace: Workspace, name: str) -> Use:
    model = workspace.config("model", name)
    return model["dataset"], model["features"]


def experiment_uses(workspace: Workspace, name: str) -> set[Use]:
    cells = experiment_cells(workspace, name)
    return {(it, cell.features) for cell in cells for it in (cell.dataset, cell.test) if it}


def datasets_of_feature_sets(workspace: Workspace) -> dict[str, list[str]]:
    """Each cached feature set, with the single datasets on which it is needed."""
    uses = {use for it in workspace.params.experiments for use in experiment_uses(workspace, it)}
    uses |= {model_use(workspace, name) for name in saved_models(workspace)}
    needed: dict[str, set[str]] = defaultdict(set)
    for dataset, features in uses:
        for name in cached_sets(workspace, features):
            needed[name].update(resolve_dataset(workspace, dataset).parts)
    return {name: sorted(needed[name]) for name in sorted(needed)}


def feature_families(workspace: Workspace) -> dict[str, dict[str, list[str]]]:
    """Those sets by the module and the tables that compute them, as `fbk` or `fbk-posterior`.

    A family is one stage, which loads what its sets share once.
    """
    families: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, datasets in datasets_of_feature_sets(workspace).items():
        part = feature_parts(workspace, name)[0]
        module = part.target.rpartition(".")[0].rpartition(".")[2]
        tables = part.settings.get("tables", "main")
        families[module if tables == "main" else f"{module}-{tables}"][name] = datasets
    return dict(families)


def needed_datasets(workspace: Workspace) -> list[str]:
    return sorted({it for names in datasets_of_feature_sets(workspace).values() for it in names})
