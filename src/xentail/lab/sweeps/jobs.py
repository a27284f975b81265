"""One job of `xentail-train`. It writes its result to disk; only the launching process logs."""

import re
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, cast

from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig, OmegaConf

from xentail.errors import XentailError
from xentail.io.progress import note
from xentail.lab.data.sources import UNION, resolve_dataset
from xentail.lab.training.experiments import (
    Cell,
    Heading,
    Protocol,
    baseline_cells,
    can_run,
    completed,
    experiment_cells,
    read_experiment,
)
from xentail.lab.training.job_records import Job
from xentail.lab.training.results import Table
from xentail.lab.training.train import Trainer
from xentail.lab.workspace.layout import Workspace


def run_job(root: Path, folder: Path, command: str, sweep: bool, config: DictConfig) -> float:
    """Run the job that Hydra composed, and save it in the command's folder, even if it fails.

    Returns:
        A cross-validated score, for a sweeper to optimise; 0 for a failure or a test set.
    """
    hydra, started = HydraConfig.get(), time.time()
    names = {key: name for key, name in hydra.runtime.choices.items() if name and "/" not in key}
    overrides = [line.lstrip("+") for line in hydra.overrides.task]
    table = error = None
    try:
        trainer = _trainer(root, config.profile)
        if "experiment" in names:
            seeded = any(line.startswith("seed=") for line in overrides)
            table = _experiment(trainer, names["experiment"], config.seed if seeded else None)
        else:
            table = _cell(trainer, names, config, overrides)
    except XentailError as failure:
        error = str(failure)
    except Exception as failure:
        # Whatever a user's own feature set or estimator raises, the other jobs must finish.
        error = f"{type(failure).__name__}: {failure}"
    job = Job(
        command=command,
        sweep=sweep,
        profile=config.profile,
        table_name=names.get("experiment") or str(config.table),
        names={"experiment": names["experiment"]} if "experiment" in names else names,
        overrides=overrides,
        table=table,
        error=error,
        started=started,
        ended=time.time(),
        commit=Workspace(root).git_commit(),
    )
    number = hydra.job.num if "num" in hydra.job else 0  # type: ignore[operator]
    job.save(root / folder / f"job-{number}.json")
    first = next(iter(table.lines), None) if table else None
    return first.headline.value if first and not first.cell.test else 0.0


@cache
def _trainer(root: Path, profile: str) -> Trainer:
    """One for each process, so that a worker reads each feature table once."""
    return Trainer(Workspace(root, profile))


def _experiment(trainer: Trainer, name: str, seed: int | None) -> Table:
    workspace = trainer.workspace
    cells, rows = experiment_cells(workspace, name), read_experiment(workspace, name).cells()
    if not all(row.predictions or can_run(workspace, row.features) for row in rows):
        note(f"{name}: neural rows are left out; set `neural: true` in {workspace.params_path}")
    if seed is not None:
        cells = list(dict.fromkeys(replace(cell, seed=seed) for cell in cells))
    return trainer.table(name, cells)


def _cell(
    trainer: Trainer, names: dict[str, str], composed: DictConfig, overrides: list[str]
) -> Table:
    """The table of one cell and its baselines. `usual` fills in what the command left out."""
    workspace, dataset = trainer.workspace, names["dataset"]
    config = _resolved(composed, "usual", "test", "seed", "table", "classifier", "protocol")
    usual = config["usual"]
    first, second = resolve_dataset(workspace, dataset).languages
    features = usual["features"]["one_language" if first == second else "two_languages"]
    features = names.get("features", features)
    usual_tests = {usual["test"].get(part) for part in dataset.split(UNION)}
    test = config["test"] or (usual_tests.pop() if len(usual_tests) == 1 else None)
    name = names.get("protocol") or usual["protocol"]["with_test" if test else "without_test"]
    on_file = {} if "protocol" in names else workspace.config("protocol", name)
    protocol = Protocol.parse(on_file | config.get("protocol", {}), f"protocol {name}")
    if protocol.kind == "test" and not test:
        raise XentailError(f"{dataset} has no usual test set; name one with test=")
    changes = {key: line for line in overrides if "." in (key := line.partition("=")[0])}
    classifier = _unsearched(config["classifier"], changes)
    test = test if protocol.kind == "test" else None
    cell = Cell(dataset, test, features, names["classifier"], name, config["seed"])
    cell = completed(cell, classifier)
    shown = (re.sub(r"^(classifier|features)\.", "", line) for line in changes.values())
    cell = replace(cell, label=", ".join([cell.system, *shown]))
    keys = [key.split(".")[1] for key in changes if key.startswith("features.")]
    feature_changes = _resolved(composed.features, *keys) if keys and cell.features else {}
    results = [
        trainer.result(cell, classifier, protocol, feature_changes),
        *(trainer.result(own, protocol=protocol) for own in baseline_cells(workspace, [cell])),
    ]
    table = str(config["table"])
    return Table(name=table, profile=workspace.profile, heading=Heading(title=table), lines=results)


def _unsearched(classifier: dict[str, Any], overridden: Iterable[str]) -> dict[str, Any]:
    """The classifier's settings, with no search over a parameter that the command sets."""
    search = classifier.get("search")
    if not (isinstance(search, dict) and isinstance(search.get("grid"), dict)):
        return classifier
    fixed = {key.removeprefix("classifier.").replace(".", "__") for key in overridden}
    grid = {name: values for name, values in search["grid"].items() if name not in fixed}
    return classifier | {"search": search | {"grid": grid} if grid else None}


def _resolved(config: DictConfig, *keys: str) -> dict[str, Any]:
    """The plain values of those of these keys that are set."""
    values = {key: config[key] for key in keys if key in config}
    return {
        key: cast(Any, OmegaConf.to_container(value, resolve=True, throw_on_missing=True))
        if OmegaConf.is_config(value)
        else value
        for key, value in values.items()
    }
