"""Logging results. Each run has a key, so logging the same thing again adds nothing."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mlflow.entities import Dataset, DatasetInput, InputTag, LifecycleStage, Metric, Param, Run

from xentail.io.progress import track
from xentail.lab.report.files import printed, table_files
from xentail.lab.report.markup import markdown
from xentail.lab.report.sheets import SIZES_TABLE, results_sheet, sizes_sheet
from xentail.lab.tracking.content import Content, Texts, result_content
from xentail.lab.tracking.names import job_run_names, sweep_name, table_run_names
from xentail.lab.tracking.store import DESCRIPTION, Store
from xentail.lab.training.results import Job, Result, Sizes, Table, merged

KEY, KIND, PARENT = "xentail.key", "xentail.kind", "mlflow.parentRunId"
RECORD = "record.json"
"""The artifact from which reports are rebuilt."""
MAX_TAG_LENGTH = 5000
DECIMALS = 6
"""As in `results.csv`. MLflow shows every digit that it is given."""


@dataclass(frozen=True)
class Origin:
    """What made a run, and when."""

    source: str
    commit: str | None
    started: float | None = None
    ended: float | None = None


Pending = dict[str, tuple[Callable[[], Content], Origin]]
"""Runs by key. The content of one is made only if the store lacks it."""


def experiment_name(profile: str, table: str) -> str:
    return f"{profile}/{table}"


def log_table(
    store: Store, table: Table, origin: Origin, texts: Texts | None = None, key: str | None = None
) -> None:
    """A parent run that holds the table, with a child for each row.

    Without a key of its own, a table is logged unless it is what its source logged last.
    """
    log = _Log(store, table.profile, table.name, table.heading.title)
    earlier = log.find(KEY, key) if key else log.latest(origin.source, table.signature)
    if earlier and _settled(earlier):
        return
    content = _record_content(table, table.name, table.heading.title, "table")
    parent = earlier.info.run_id if earlier else log.start(key or table.signature, content, origin)
    rows = table.rows
    children: Pending = {
        f"{parent}/{at}": (partial(_row_content, name, row, table.profile, texts), origin)
        for at, (name, row) in enumerate(zip(table_run_names(rows), rows, strict=True))
    }
    log.add(children, parent)
    log.finish(parent, content, origin)


def has_logged(store: Store, profile: str, name: str, signature: str) -> bool:
    """Whether the store has a table with this signature, from any source."""
    experiment = store.client.get_experiment_by_name(experiment_name(profile, name))
    if experiment is None or experiment.lifecycle_stage == LifecycleStage.DELETED:
        return False
    runs = store.runs(experiment.experiment_id, f"tags.`{KEY}` = '{signature}'", deleted=True)
    return any(map(_settled, runs))


def log_sizes(store: Store, sizes: Sizes, origin: Origin) -> None:
    """A run that holds the sizes of the phrase tables, unless its source logged the same last."""
    title = sizes_sheet(sizes).title
    log = _Log(store, sizes.profile, SIZES_TABLE, title)
    earlier = log.latest(origin.source, sizes.signature)
    if earlier and _settled(earlier):
        return
    tables = next(iter(sizes.entries.values()), {})
    entries = {f"entries.{level}": count for level, count in tables.items()}
    content = replace(
        _record_content(sizes, SIZES_TABLE, title, "sizes"),
        metrics={"sentence_pairs": sizes.kept, **entries},
    )
    run = earlier.info.run_id if earlier else log.start(sizes.signature, content, origin)
    log.finish(run, content, origin)


def log_jobs(store: Store, name: str, jobs: Mapping[int, Job], texts: Texts | None = None) -> None:
    """The jobs of one `xentail-train` command, under a parent run if it was a sweep."""
    groups: dict[tuple[str, str], dict[str, Job]] = {}
    experiments: dict[tuple[str, str], dict[str, Job]] = {}
    for number, job in jobs.items():
        kind = experiments if job.table and "experiment" in job.names else groups
        kind.setdefault((job.profile, job.table_name), {})[f"{name}/{number}"] = job
    for group in experiments.values():
        # An experiment that was run with several seeds is one table.
        key, last = list(group.items())[-1]
        whole = merged([job.table for job in group.values() if job.table])
        log_table(store, whole, _origin(last), texts, key)
    for (profile, table), group in groups.items():
        log, own = _Log(store, profile, table, "Runs of xentail-train"), list(group.values())
        children: Pending = {
            key: (partial(_job_content, run_name, job, texts), _origin(job))
            for (key, job), run_name in zip(group.items(), job_run_names(own), strict=True)
        }
        if own[0].sweep:
            _log_sweep(log, name, own, children)
        else:
            log.add(children, None)


def _log_sweep(log: "_Log", key: str, jobs: Sequence[Job], children: Pending) -> None:
    """The parent fails if any of its jobs has, even one that ended after it was first logged."""
    first, failures = min(jobs, key=lambda job: job.started), [job for job in jobs if job.error]
    origin = replace(_origin(first), ended=max(job.ended for job in jobs))
    content = Content(sweep_name(first.command), tags={KIND: "sweep"}, failed=bool(failures))
    earlier = log.find(KEY, key)
    parent = earlier.info.run_id if earlier else log.start(key, content, origin)
    added = log.add(children, parent)
    is_deleted = earlier and earlier.info.lifecycle_stage == LifecycleStage.DELETED
    if is_deleted or (earlier and _settled(earlier) and not added):
        return
    parts = [f"{len(failures)} of {len(jobs)} jobs failed."] if failures else []
    if tables := [job.table for job in jobs if job.table]:
        parts.append(markdown(results_sheet(merged(tables))))
    text = "\n\n".join(parts)
    log.client.set_tag(parent, DESCRIPTION, _description(text, "table.md"))
    log.finish(parent, replace(content, files={"table.md": text}), origin)


def _origin(job: Job) -> Origin:
    return Origin(job.command, job.commit, job.started, job.ended)


def _description(text: str, file: str) -> str:
    return text if len(text) <= MAX_TAG_LENGTH else f"The table is in `{file}`."


def _record_content(record: Table | Sizes, name: str, title: str, kind: str) -> Content:
    files, (page, _) = printed(record), table_files(name)
    description = _description(files[page], page)
    return Content(
        title,
        tags={KIND: kind, "signature": record.signature, DESCRIPTION: description},
        files={**files, RECORD: record.model_dump_json()},
    )


def _row_content(name: str, row: Result, profile: str, texts: Texts | None) -> Content:
    return result_content(name, row, texts.of(profile, row.scored) if texts else ())


def _job_content(name: str, job: Job, texts: Texts | None) -> Content:
    if job.table is None:
        error = (job.error or "")[:MAX_TAG_LENGTH]
        given = dict(line.lstrip("~").partition("=")[::2] for line in job.overrides)
        given.pop("profile", None)
        tags = {"error": error, DESCRIPTION: error}
        return Content(name, given | job.names, tags=tags, failed=True)
    row, *baselines = job.table.rows
    content = _row_content(name, row, job.profile, texts)
    rivals = {f"baseline.{other.cell.system}": other.scores.accuracy.value for other in baselines}
    return replace(
        content,
        metrics={**content.metrics, **rivals},
        tags={**content.tags, KIND: "job"},
        files={**content.files, RECORD: job.table.model_dump_json()},
    )


def _settled(run: Run) -> bool:
    """Whether a run was logged to the end, or was deleted and so should stay away."""
    return run.info.status != "RUNNING" or run.info.lifecycle_stage == LifecycleStage.DELETED


def _milliseconds(seconds: float | None) -> int:
    return round(1000 * (seconds or time.time()))


class _Log:
    """One table's experiment."""

    def __init__(self, store: Store, profile: str, table: str, description: str) -> None:
        self.store, self.client, self.profile = store, store.client, profile
        self.name = experiment_name(profile, table)
        self.experiment = store.experiment(self.name, description)

    def find(self, tag: str, value: str) -> Run | None:
        return next(self._tagged(tag, value), None)

    def latest(self, source: str, signature: str) -> Run | None:
        """The table that this source logged last, if it has this signature."""
        condition = f"tags.`mlflow.source.name` = '{source}' and tags.`{KIND}` LIKE '%'"
        run = next(self.store.runs(self.experiment, condition, deleted=True), None)
        return run if run and run.data.tags["signature"] == signature else None

    def add(self, runs: Pending, parent: str | None) -> bool:
        """Log the runs that are absent or were cut short, and say whether there were any."""
        self.store.add_scores_view(self.experiment)
        found = self._tagged(PARENT, parent) if parent else (self.find(KEY, key) for key in runs)
        earlier = {run.data.tags.get(KEY): run for run in found if run}
        lacking = [key for key in runs if not (key in earlier and _settled(earlier[key]))]
        for key in track(lacking, f"logging {self.name}"):
            make, origin = runs[key]
            content = make()
            run = earlier[key].info.run_id if key in earlier else None
            self.finish(run or self.start(key, content, origin, parent), content, origin)
        return bool(lacking)

    def start(self, key: str, content: Content, origin: Origin, parent: str | None = None) -> str:
        tags = {
            KEY: key,
            PARENT: parent,
            "profile": self.profile,
            "mlflow.source.type": "LOCAL",
            "mlflow.source.name": origin.source[:MAX_TAG_LENGTH],
            "mlflow.source.git.commit": origin.commit,
            **content.tags,
        }
        given = {name: value for name, value in tags.items() if value}
        started = _milliseconds(origin.started)
        return self.client.create_run(
            self.experiment, started, given, content.name[:250]
        ).info.run_id

    def finish(self, run: str, content: Content, origin: Origin) -> None:
        ended = _milliseconds(origin.ended)
        metrics = [
            Metric(name, round(value, DECIMALS), ended, 0)
            for name, value in content.metrics.items()
        ]
        params = {"profile": self.profile, **content.params}
        self.client.log_batch(run, metrics, [Param(*item) for item in params.items()])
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
                Path(folder, name).write_text(text, encoding="utf-8", newline="")
            self.client.log_artifacts(run, folder)
        self.client.set_terminated(run, "FAILED" if content.failed else "FINISHED", ended)

    def _tagged(self, tag: str, value: str) -> Iterator[Run]:
        return self.store.runs(self.experiment, f"tags.`{tag}` = '{value}'", deleted=True)
