"""Logging results. Each run has a key, so logging the same thing again adds nothing."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mlflow.entities import Dataset, DatasetInput, InputTag, LifecycleStage, Metric, Param, Run

from xentail.io.progress import track
from xentail.lab.report.files import table_files
from xentail.lab.report.markup import latex, markdown
from xentail.lab.report.sheets import SIZES_TABLE, Sheet, results_sheet, sizes_sheet
from xentail.lab.tracking.content import Content, result_content
from xentail.lab.tracking.store import Store
from xentail.lab.training.results import (
    Job,
    Sizes,
    Table,
)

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


def experiment_name(profile: str, table: str) -> str:
    return f"{profile}/{table}"


def log_table(store: Store, table: Table, origin: Origin, key: str | None = None) -> None:
    """A parent run that holds the table, with a child for each row.

    Without a key of its own, a table is logged unless it is what its source logged last.
    """
    log = _Log(store, table.profile, table.name, table.heading.title)
    earlier = log.find(KEY, key) if key else log.latest(origin.source, table.signature)
    if earlier and _settled(earlier):
        return
    content = _sheet_content(results_sheet(table), "table", table.signature, table)
    parent = earlier.info.run_id if earlier else log.start(key or table.signature, content, origin)
    rows = {str(n): partial(result_content, row) for n, row in enumerate(table.rows)}
    log.add({f"{parent}/{n}": (make, origin) for n, make in rows.items()}, parent)
    log.finish(parent, content, origin)


def log_sizes(store: Store, sizes: Sizes, origin: Origin) -> None:
    sheet = sizes_sheet(sizes)
    log = _Log(store, sizes.profile, SIZES_TABLE, sheet.title)
    earlier = log.latest(origin.source, sizes.signature)
    if earlier and _settled(earlier):
        return
    entries = {f"entries.{level}": n for level, n in next(iter(sizes.entries.values())).items()}
    content = replace(
        _sheet_content(sheet, "sizes", sizes.signature, sizes),
        metrics={"sentence_pairs": sizes.kept, **entries},
    )
    run = earlier.info.run_id if earlier else log.start(sizes.signature, content, origin)
    log.finish(run, content, origin)


def log_jobs(store: Store, name: str, jobs: Mapping[int, Job]) -> None:
    """The jobs of one `xentail-train` command, under a parent run if it was a sweep."""
    cells: dict[tuple[str, str], dict[str, tuple[Callable[[], Content], Origin]]] = {}
    for number, job in jobs.items():
        key, origin = f"{name}/{number}", Origin(job.command, job.commit, job.started, job.ended)
        if job.table and "experiment" in job.names:
            log_table(store, job.table, origin, key)
        else:
            group = cells.setdefault((job.profile, job.table_name), {})
            group[key] = partial(_job_content, job), origin
    for (profile, table), group in cells.items():
        first = jobs[min(jobs)]
        log = _Log(store, profile, table, "Runs of xentail-train")
        if not first.sweep:
            log.add(group, None)
            continue
        origins = sorted((origin for _, origin in group.values()), key=lambda own: own.started or 0)
        origin = replace(origins[0], ended=max(origin.ended or 0 for origin in origins))
        content = Content(first.command.removeprefix("xentail-train "), tags={KIND: "sweep"})
        earlier = log.find(KEY, name)
        parent = earlier.info.run_id if earlier else log.start(name, content, origin)
        log.add(group, parent)
        if not (earlier and _settled(earlier)):
            log.finish(parent, content, origin)


def _sheet_content(sheet: Sheet, kind: str, signature: str, record: Table | Sizes) -> Content:
    text = markdown(sheet)
    files = dict(zip(table_files(sheet.name), (text, latex(sheet)), strict=True))
    description = text if len(text) <= MAX_TAG_LENGTH else f"The table is in `{sheet.name}.md`."
    return Content(
        sheet.title,
        tags={KIND: kind, "signature": signature, "mlflow.note.content": description},
        files={**files, RECORD: record.model_dump_json()},
    )


def _job_content(job: Job) -> Content:
    if job.table is None:
        error = (job.error or "")[:MAX_TAG_LENGTH]
        tags = {"error": error, "mlflow.note.content": error}
        return Content(" ".join(job.overrides) or "defaults", job.names, tags=tags, failed=True)
    row, *baselines = job.table.rows
    content = result_content(row)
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

    def add(
        self, runs: Mapping[str, tuple[Callable[[], Content], Origin]], parent: str | None
    ) -> None:
        """Log the runs that are absent, and complete those whose logging was cut short."""
        self.store.add_scores_view(self.experiment)
        found = self._tagged(PARENT, parent) if parent else (self.find(KEY, key) for key in runs)
        earlier = {run.data.tags.get(KEY): run for run in found if run}
        for key, (make, origin) in track(runs.items(), f"logging {self.name}"):
            if key in earlier and _settled(earlier[key]):
                continue
            content = make()
            run = earlier[key].info.run_id if key in earlier else None
            self.finish(run or self.start(key, content, origin, parent), content, origin)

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
