"""The one reader of results. The disk is asked first, and MLflow for what only it still holds."""

import json
from collections.abc import Container, Mapping
from typing import NamedTuple

from xentail.errors import XentailError, unknown
from xentail.io.files import file_digest, value_digest
from xentail.io.manifest import MANIFEST
from xentail.lab.report.archive import archived_sizes, archived_tables
from xentail.lab.report.sheets import SIZES_TABLE
from xentail.lab.tracking.store import KEY, KIND, Store, experiment_name, has_store, open_store
from xentail.lab.training.job_records import command_jobs
from xentail.lab.training.results import Sizes, Table, merged, pipeline_tables, table_file
from xentail.lab.workspace.layout import Workspace

COUNTED_TABLES = ("token", "lemma", "stem", "semantic", "dictionary", "stem-dictionary")


class _Swept(NamedTuple):
    """A job that added one row to a table of `xentail-train`."""

    started: float
    table: Table


def current_tables(workspace: Workspace, wanted: str | None = None) -> dict[str, Table]:
    """A profile's tables by name, each with the current result of every configuration.

    An experiment's table is that of the pipeline or of `xentail-train experiment=`, whichever ran
    last, or else the committed one. MLflow is not opened if that is the `wanted` table.
    """
    whole = {own.name: own for own in archived_tables(workspace.reports)}
    whole |= {own.name: own for own in pipeline_tables(workspace)}
    swept = {}
    for command, jobs in command_jobs(workspace.root).items():
        seeds: dict[str, list[Table]] = {}
        for number, job in jobs.items():
            if not job.table or job.profile != workspace.profile:
                continue
            file = table_file(workspace, job.table_name)
            if "experiment" not in job.names:
                swept[f"{command}/{number}"] = _Swept(job.started, job.table)
            elif not file.is_file() or file.stat().st_mtime < job.ended:
                seeds.setdefault(job.table_name, []).append(job.table)
        whole |= {name: merged(tables) for name, tables in seeds.items()}
    if wanted in whole or not has_store(workspace):
        tables = _sweep_tables(swept) | whole
    else:
        with open_store(workspace) as store:
            tables = _with_stored(store, workspace.profile, swept, whole) | whole
    if not tables:
        raise XentailError(
            f"the {workspace.profile} profile has no results; `dvc repro` and `xentail-train` "
            "make some"
        )
    if wanted and wanted not in tables:
        raise unknown("table", wanted, tables)
    return tables


def stored_tables(store: Store, profile: str) -> list[Table]:
    """A profile's tables as the MLflow store alone has them, by name."""
    tables = _with_stored(store, profile, {}, ())
    return [tables[name] for name in sorted(tables)]


def _with_stored(
    store: Store, profile: str, on_disk: Mapping[str, _Swept], known: Container[str]
) -> dict[str, Table]:
    """The tables of these jobs and of the store's. A run that was deleted there is left out."""
    swept, whole, prefix = dict(on_disk), {}, experiment_name(profile, "")
    for experiment in store.experiments(prefix):
        if (name := experiment.name.removeprefix(prefix)) in known:
            continue
        finished = f"tags.`{KIND}` LIKE '%' and status = 'FINISHED'"
        for run in store.runs(experiment.experiment_id, finished, deleted=True):
            key, kind = run.data.tags[KEY], run.data.tags[KIND]
            if run.info.lifecycle_stage == "deleted":
                swept.pop(key, None)
            elif kind == "table" and name not in whole:
                whole[name] = store.record(run, Table)
            elif kind == "job" and key not in swept:
                swept[key] = _Swept(run.info.start_time / 1000, store.record(run, Table))
    return _sweep_tables(swept) | whole


def _sweep_tables(swept: Mapping[str, _Swept]) -> dict[str, Table]:
    """Jobs count in the order of their commands, and then of their numbers."""
    starts: dict[str, float] = {}
    for key, job in sorted(swept.items(), key=lambda item: item[1].started):
        starts.setdefault(key.partition("/")[0], job.started)

    def order(key: str) -> tuple[float, int]:
        command, _, number = key.partition("/")
        return starts[command], int(number)

    groups: dict[str, list[Table]] = {}
    for key in sorted(swept, key=order):
        groups.setdefault(swept[key].table.name, []).append(swept[key].table)
    return {name: merged(tables) for name, tables in groups.items()}


def current_sizes(workspace: Workspace) -> Sizes | None:
    """The sizes of the phrase tables: the pipeline's, or else the committed or logged ones."""
    sizes = pipeline_sizes(workspace) or archived_sizes(workspace.reports)
    if sizes or not has_store(workspace):
        return sizes
    with open_store(workspace) as store:
        name = experiment_name(workspace.profile, SIZES_TABLE)
        experiment = store.client.get_experiment_by_name(name)
        runs = store.runs(experiment.experiment_id, "status = 'FINISHED'") if experiment else ()
        return next((store.record(run, Sizes) for run in runs), None)


def pipeline_sizes(workspace: Workspace) -> Sizes | None:
    """None unless the pipeline has made every variant's tables."""
    manifests = {
        variant: {name: workspace.tables(variant) / name / MANIFEST for name in COUNTED_TABLES}
        for variant in workspace.params.variants
    }
    try:
        counts = json.loads((workspace.prepared / "counts.json").read_bytes())
        entries = {
            variant: {name: json.loads(file.read_bytes())["entries"] for name, file in own.items()}
            for variant, own in manifests.items()
        }
    except FileNotFoundError:
        return None
    digests = {
        variant: value_digest(list(map(file_digest, own.values())))
        for variant, own in manifests.items()
    }
    return Sizes(profile=workspace.profile, entries=entries, digests=digests, **counts)
