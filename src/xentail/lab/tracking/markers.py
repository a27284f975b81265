"""Logging how a marker was trained, from the files that its stages wrote."""

import csv
import json
import time
from collections.abc import Iterator, Mapping
from typing import Any

from mlflow.entities import Metric, Param

from xentail.io.files import file_digest, value_digest
from xentail.io.manifest import MANIFEST
from xentail.lab.tracking.store import Store
from xentail.lab.tracking.writing import KEY, experiment_name
from xentail.lab.workspace.layout import Workspace


def log_marker(store: Store, workspace: Workspace, name: str) -> None:
    """A run for a marker's head, with its loss by step, and one for its decision.

    Each is logged if its stage has run and the store lacks it.
    """
    reports = workspace.reports / "markers" / name
    head = workspace.data / "markers" / name / "head" / MANIFEST
    whole = workspace.models / "markers" / name / MANIFEST
    for part, manifest in (("head", head), ("decision", whole)):
        scores = reports / f"{part}.json"
        if not (manifest.is_file() and scores.is_file()):
            continue
        client, key = store.client, value_digest([name, file_digest(manifest), file_digest(scores)])
        experiment = store.experiment(experiment_name(workspace.profile, "markers"), "Markers")
        run = next(store.runs(experiment, f"tags.`{KEY}` = '{key}'", deleted=True), None)
        if run and run.info.status != "RUNNING":
            continue
        run = run or client.create_run(experiment, tags={KEY: key}, run_name=f"{name} · {part}")
        described, now = json.loads(manifest.read_bytes()), round(1000 * time.time())
        settings = {group: described[group] for group in ("base", part)}
        metrics = [Metric(*item, now, 0) for item in _flattened(json.loads(scores.read_bytes()))]
        if part == "head":
            with (reports / "loss.csv").open(encoding="utf-8", newline="") as file:
                rows = csv.DictReader(file)
                metrics += [
                    Metric("loss", float(row["loss"]), now, int(row["step"])) for row in rows
                ]
        params = [Param(label, str(value)) for label, value in _flattened(settings)]
        client.log_batch(run.info.run_id, metrics, params)
        client.set_terminated(run.info.run_id)


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        # A union of datasets has a sign in its name that MLflow refuses.
        label = prefix + name.replace("+", " and ")
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{label}.")
        else:
            yield label, value
