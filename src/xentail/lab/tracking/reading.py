"""Reading a profile's tables back from the MLflow store."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from mlflow.entities import Run

from xentail.lab.report.sheets import SIZES_TABLE
from xentail.lab.tracking.store import Store
from xentail.lab.tracking.writing import KIND, RECORD, experiment_name
from xentail.lab.training.results import Sizes, Stored, Table, merged

Record = TypeVar("Record", bound=Stored)


def stored_tables(store: Store, profile: str) -> list[Table]:
    """The latest version of each experiment's table, and the tables of `xentail-train` runs.

    Args:
        store: From `open_store`.
        profile: Whose tables to read.

    Returns:
        The tables by name. That of a sweep has the latest run of each signature.
    """
    tables = []
    for experiment in store.experiments(experiment_name(profile, "")):
        if whole := _finished(store, experiment.experiment_id, "table"):
            tables.append(_record(store, whole[0], Table))
        elif jobs := _finished(store, experiment.experiment_id, "job"):
            latest = {run.data.tags["signature"]: run for run in reversed(jobs)}
            tables.append(merged([_record(store, run, Table) for run in latest.values()]))
    return tables


def stored_sizes(store: Store, profile: str) -> Sizes | None:
    experiment = store.client.get_experiment_by_name(experiment_name(profile, SIZES_TABLE))
    runs = _finished(store, experiment.experiment_id, "sizes") if experiment else []
    return _record(store, runs[0], Sizes) if runs else None


def _finished(store: Store, experiment: str, kind: str) -> list[Run]:
    return list(store.runs(experiment, f"tags.`{KIND}` = '{kind}' and status = 'FINISHED'"))


def _record(store: Store, run: Run, kind: type[Record]) -> Record:
    with TemporaryDirectory() as folder:
        return kind.load(Path(store.client.download_artifacts(run.info.run_id, RECORD, folder)))
