"""The cells of an experiment, and the files that training and reporting read and write."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from xentail.errors import XentailError
from xentail.io.manifest import MANIFEST
from xentail.lab.experiments.design import Baseline, Cell, Entry, Experiment, Protocol
from xentail.lab.experiments.outputs import OUTPUTS, PLOTS, SIZES_TABLE, table_files
from xentail.lab.workspace.datasets import resolve_dataset
from xentail.lab.workspace.feature_sets import needs_neural
from xentail.lab.workspace.layout import Workspace

PHRASE_TABLES = ("token", "lemma", "stem", "semantic", "dictionary", "stem-dictionary")


def read_experiment(workspace: Workspace, name: str) -> Experiment:
    path = workspace.config_path("experiment", name)
    return Experiment.parse(workspace.config("experiment", name), path)


def read_protocol(workspace: Workspace, name: str) -> Protocol:
    path = workspace.config_path("protocol", name)
    return Protocol.parse(workspace.config("protocol", name), path)


def experiment_rows(workspace: Workspace, name: str) -> list[tuple[Entry, Cell]]:
    """The table's rows that this profile can run, followed by their baselines."""
    experiment = read_experiment(workspace, name)
    shares = {None, *(variant.fraction for variant in workspace.params.variants.values())}
    rows = []
    try:
        for entry, cell in experiment.cells(workspace.params.variants):
            if entry.corpus_share not in shares:
                continue
            workspace.config_path("classifier", cell.classifier)
            if read_protocol(workspace, cell.protocol).kind != "test":
                cell = replace(cell, test=None)
            elif cell.test is None:
                raise XentailError(f"the protocol '{cell.protocol}' needs `test`")
            if workspace.params.neural or not needs_neural(workspace, cell.features):
                rows.append((entry, cell))
        return list(dict.fromkeys(rows + baseline_rows(workspace, (cell for _, cell in rows))))
    except XentailError as error:
        raise XentailError(f"{workspace.config_path('experiment', name)}: {error}") from None


def baseline_rows(workspace: Workspace, cells: Iterable[Cell]) -> list[tuple[Entry, Cell]]:
    """Each baseline, trained and scored on the same pairs as each of these cells."""
    baselines = {
        name: Baseline.parse(workspace.config("baseline", name), f"conf/baseline/{name}.yaml")
        for name in workspace.choices("baseline")
    }
    rows = []
    for data in dict.fromkeys(replace(cell, features="", classifier="") for cell in cells):
        scored = data.test or data.dataset
        own_name = resolve_dataset(workspace, scored).name
        for name, baseline in baselines.items():
            if baseline.applies_to(scored, own_name):
                cell = replace(data, features=baseline.features, classifier=baseline.classifier)
                rows.append((Entry(system=name, label=baseline.label, baseline=True), cell))
    return rows


def experiment_cells(workspace: Workspace, name: str) -> list[Cell]:
    return [cell for _, cell in experiment_rows(workspace, name)]


def training_configs(workspace: Workspace, name: str) -> list[Path]:
    cells = experiment_cells(workspace, name)
    return [
        *sorted({workspace.config_path("classifier", cell.classifier) for cell in cells}),
        *sorted({workspace.config_path("protocol", cell.protocol) for cell in cells}),
    ]


def results_folder(workspace: Workspace, experiment: str) -> Path:
    return workspace.data / "results" / experiment


def table_file(workspace: Workspace, experiment: str) -> Path:
    return results_folder(workspace, experiment) / "table.json"


def metrics_file(workspace: Workspace, experiment: str) -> Path:
    return workspace.reports / "metrics" / f"{experiment}.json"


def corpus_counts(workspace: Workspace) -> Path:
    return workspace.prepared / "counts.json"


def phrase_table_manifests(workspace: Workspace) -> list[Path]:
    return [
        workspace.tables(variant) / level / MANIFEST
        for variant in workspace.params.variants
        for level in PHRASE_TABLES
    ]


def report_inputs(workspace: Workspace) -> list[Path]:
    results = [results_folder(workspace, name) for name in workspace.params.experiments]
    return [*results, corpus_counts(workspace), *phrase_table_manifests(workspace)]


def report_outputs(workspace: Workspace) -> list[Path]:
    tables = [*workspace.params.experiments, SIZES_TABLE]
    names = [*OUTPUTS, *(file for table in tables for file in table_files(table))]
    return [workspace.reports / name for name in names]


def report_plots(workspace: Workspace) -> list[dict[str, Any]]:
    """The `plots:` section of the profile's `dvc.yaml`, whose paths start from its own folder."""
    return [
        {Path(os.path.relpath(workspace.reports / name, workspace.pipeline)).as_posix(): dict(plot)}
        for name, plot in PLOTS.items()
    ]
