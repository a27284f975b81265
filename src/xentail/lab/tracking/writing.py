"""Logging results. Each run has a key, so logging the same thing again adds nothing."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, Run, RunTag

from xentail.io.progress import track
from xentail.lab.report.files import printed
from xentail.lab.report.markup import markdown
from xentail.lab.report.sheets import SIZES_TABLE, SIZES_TITLE, results_sheet
from xentail.lab.tracking.content import Content, result_content
from xentail.lab.tracking.names import run_names, sweep_name
from xentail.lab.tracking.store import DESCRIPTION, KEY, KIND, RECORD, Store, experiment_name
from xentail.lab.tracking.ui import add_scores_view
from xentail.lab.training.job_records import Job
from xentail.lab.training.results import Sizes, Table, merged

PARENT, SOURCE = "mlflow.parentRunId", "mlflow.source.name"
MAX_LENGTH = 5000
"""Of a tag or a parameter."""
DECIMALS = 6
"""As in `results.csv`. MLflow shows every digit that it is given."""


@dataclass(frozen=True)
class Origin:
    """What made a run, and when."""

    source: str
    commit: str | None
    started: float = field(default_factory=time.time)
    seconds: float = 0

    @classmethod
    def of(cls, *jobs: Job) -> "Origin":
        started, ended = min(job.started for job in jobs), max(job.ended for job in jobs)
        return cls(jobs[0].command, jobs[0].commit, started, ended - started)


def log_record(store: Store, record: Table | Sizes, origin: Origin, key: str | None = None) -> None:
    """A run that holds a table, with a child for each row, or that holds the phrase tables' sizes.

    Without a key of its own, a record is logged unless it is what its source logged last.
    """
    if isinstance(record, Table):
        name, title, kind, rows = record.name, record.heading.title, "table", record.rows
        metrics = {}
    else:
        name, title, kind, rows = SIZES_TABLE, SIZES_TITLE, "sizes", []
        entries = next(iter(record.entries.values()), {})
        metrics = {f"entries.{level}": count for level, count in entries.items()}
        metrics["sentence_pairs"] = record.kept
    log = Log(store, record.profile, name, title)
    if not key:
        key, last = record.signature, log.last_from(origin.source)
        if last and last.data.tags.get("signature") != key:
            log.runs.pop(key, None)
    if log.has(key):
        return
    parent = log.start(key, title, origin, tags={KIND: kind, "signature": record.signature})
    children = {
        f"{parent}/{at}": (result_content(row, store.pairs(record.profile, row)), origin)
        for at, row in enumerate(rows)
    }
    log.add(children, rows[0].metric if rows else "", parent, origin.started)
    files = {**printed(record), RECORD: record.model_dump_json()}
    log.finish(parent, Content({}, metrics, _description(files), files), origin)


def log_jobs(
    store: Store, command: str, jobs: Mapping[int, Job], logs: dict[object, "Log"] | None = None
) -> None:
    """The jobs of one `xentail-train` command, under a parent run if it was a sweep.

    Calls that share `logs` read each table's runs once.
    """
    logs = {} if logs is None else logs
    groups: dict[tuple[str, str, bool], dict[str, Job]] = {}
    for number, job in jobs.items():
        is_whole = bool(job.table and "experiment" in job.names)
        groups.setdefault((job.profile, job.table_name, is_whole), {})[f"{command}/{number}"] = job
    for (profile, name, is_whole), group in groups.items():
        own = list(group.values())
        origin, tables = Origin.of(*own), [job.table for job in own if job.table]
        if is_whole:
            # An experiment that was run with several seeds is one table.
            log_record(store, merged(tables), origin, list(group)[-1])
            continue
        log = logs.get((profile, name)) or Log(store, profile, name, "Runs of xentail-train")
        logs[profile, name] = log
        children = {
            key: (_job_content(store, job), Origin.of(job))
            for key, job in group.items()
            if not log.has(key)
        }
        metric = tables[0].rows[0].metric if tables else "accuracy"
        if not own[0].sweep:
            log.add(children, metric)
        elif children or not log.has(command):
            parent = log.start(command, sweep_name(origin.source), origin, tags={KIND: "sweep"})
            log.add(children, metric, parent, origin.started)
            if command not in log.runs or not _is_deleted(log.runs[command]):
                log.finish(parent, _sweep_content(own, tables), origin)


def _sweep_content(jobs: Sequence[Job], tables: Sequence[Table]) -> Content:
    """A sweep fails if any of its jobs has, even one that ended after it was first logged."""
    failures = len(jobs) - len(tables)
    parts = [f"{failures} of {len(jobs)} jobs failed."] if failures else []
    parts += [markdown(results_sheet(merged(tables)))] if tables else []
    files = {"table.md": "\n\n".join(parts)}
    return Content(tags=_description(files), files=files, failed=bool(failures))


def _description(files: Mapping[str, str]) -> dict[str, str]:
    """The tag that shows a run's first file, which is its table."""
    name, text = next(iter(files.items()))
    return {DESCRIPTION: text if len(text) <= MAX_LENGTH else f"The table is in `{name}`."}


def _job_content(store: Store, job: Job) -> Content:
    if job.table is None:
        given = dict(line.lstrip("~").partition("=")[::2] for line in job.overrides)
        tags = dict.fromkeys(("error", DESCRIPTION), job.error or "")
        return Content(given | job.names, tags=tags, failed=True)
    row, *baselines = job.table.rows
    content = result_content(row, store.pairs(job.profile, row))
    rivals = {f"baseline.{other.cell.system}": other.scores.accuracy.value for other in baselines}
    return replace(
        content,
        metrics={**content.metrics, **rivals},
        tags={**content.tags, KIND: "job"},
        files={**content.files, RECORD: job.table.model_dump_json()},
    )


def _is_deleted(run: Run) -> bool:
    return run.info.lifecycle_stage == "deleted"


def _allowed(name: str) -> str:
    """A parameter's or a metric's name, without the signs that MLflow refuses."""
    return re.sub(r"[^\w./ -]", "_", name.replace("+", " and "))


class Log:
    """One table's experiment, as it was when this object was made."""

    def __init__(self, store: Store, profile: str, table: str, description: str) -> None:
        self.store, self.client, self.profile = store, store.client, profile
        self.name = experiment_name(profile, table)
        self.experiment = store.experiment(self.name, description)
        self.history = list(store.runs(self.experiment, f"tags.`{KEY}` LIKE '%'", deleted=True))
        self.runs = {run.data.tags[KEY]: run for run in reversed(self.history)}
        rows = (run for run in self.history if "classifier" in run.data.params)
        self.named = [(run.info.run_name, run.data.params) for run in rows]

    def has(self, key: str) -> bool:
        """Whether a run was logged to the end, or was deleted and so should stay away."""
        run = self.runs.get(key)
        return run is not None and (run.info.status != "RUNNING" or _is_deleted(run))

    def last_from(self, source: str) -> Run | None:
        parents = (run for run in self.history if PARENT not in run.data.tags)
        return next((run for run in parents if run.data.tags.get(SOURCE) == source), None)

    def add(
        self,
        rows: Mapping[str, tuple[Content, Origin]],
        metric: str,
        parent: str = "",
        started: float = 0,
    ) -> None:
        """Log the rows that are absent or were cut short.

        MLflow lists the latest run first, so a parent's rows start a millisecond apart, from the
        lowest score to the highest.
        """
        if not (keys := [key for key in rows if not self.has(key)]):
            return
        add_scores_view(self.store, self.experiment, metric)
        params = [self._params(rows[key][0]) for key in keys]
        names = dict(zip(keys, run_names(params, self.named), strict=True))
        self.named += zip(names.values(), params, strict=True)
        keys.sort(key=lambda key: rows[key][0].metrics.get(metric, -1))
        for rank, key in enumerate(track(keys, f"logging {self.name}"), 1):
            content, origin = rows[key]
            origin = replace(origin, started=started + rank / 1000) if parent else origin
            self.finish(self.start(key, names[key], origin, {PARENT: parent}), content, origin)

    def start(self, key: str, name: str, origin: Origin, tags: Mapping[str, str] = {}) -> str:
        """The id of the run with this key, which is made if there is none."""
        if key in self.runs:
            return self.runs[key].info.run_id
        given = {
            KEY: key,
            "profile": self.profile,
            "mlflow.source.type": "LOCAL",
            SOURCE: origin.source,
            "mlflow.source.git.commit": origin.commit,
            **tags,
        }
        given = {tag: value[:MAX_LENGTH] for tag, value in given.items() if value}
        started = round(1000 * origin.started)
        return self.client.create_run(self.experiment, started, given, name[:250]).info.run_id

    def finish(self, run: str, content: Content, origin: Origin) -> None:
        ended = round(1000 * (origin.started + origin.seconds))
        figures = [(_allowed(name), value, 0) for name, value in content.metrics.items()]
        figures += [("loss", loss, step) for step, loss in content.losses]
        self.client.log_batch(
            run,
            [Metric(name, round(value, DECIMALS), ended, step) for name, value, step in figures],
            [Param(*item) for item in self._params(content).items()],
            [RunTag(name, value[:MAX_LENGTH]) for name, value in content.tags.items() if value],
        )
        inputs = [
            DatasetInput(
                Dataset(data.name, data.digest[:16], "local", "{}"),
                [InputTag("mlflow.data.context", use)],
            )
            for use, data in content.datasets.items()
            if data.digest
        ]
        if inputs:
            self.client.log_inputs(run, inputs)
        with TemporaryDirectory() as folder:
            for name, text in content.files.items():
                Path(folder, name).write_bytes(text.encode())
            self.client.log_artifacts(run, folder)
        self.client.set_terminated(run, "FAILED" if content.failed else "FINISHED", ended)

    def _params(self, content: Content) -> dict[str, str]:
        params = {**content.params, "profile": self.profile}
        return {_allowed(name): str(value)[:MAX_LENGTH] for name, value in params.items()}
