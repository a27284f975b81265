"""The MLflow store: opened by one process at a time, and never half made."""

from __future__ import annotations

import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from filelock import FileLock

from xentail.errors import XentailError
from xentail.io.files import atomic_file, remove_scratch, write_text
from xentail.lab.training.results import Result, Stored
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Pair

if TYPE_CHECKING:
    # MLflow takes seconds to import, which a command that opens no store needn't pay.
    from mlflow import MlflowClient
    from mlflow.entities import Experiment, Run

Record = TypeVar("Record", bound=Stored)

TRACKING_URI, LOG_TEXTS = "MLFLOW_TRACKING_URI", "XENTAIL_LOG_TEXTS"
KEY, KIND, DESCRIPTION = "xentail.key", "xentail.kind", "mlflow.note.content"
RECORD = "record.json"
"""The artifact from which a table is read back."""
_ARTIFACT_COLUMNS = {
    "experiments": "artifact_location",
    "runs": "artifact_uri",
    "logged_models": "artifact_location",
    "model_versions": "storage_location",
}


@dataclass(frozen=True)
class Store:
    """An open store. Get one from `open_store`."""

    client: MlflowClient
    uri: str
    artifacts: Path | None
    """Where a local store keeps its files. A server chooses for itself."""
    texts_from: Path | None
    """The workspace whose datasets' texts go with the predictions, if they may."""
    _pairs: dict[str, Sequence[Pair]] = field(default_factory=dict)

    def experiment(self, name: str, description: str = "") -> str:
        """The id of the experiment of this name, which is made or restored if need be."""
        if found := self.client.get_experiment_by_name(name):
            if found.lifecycle_stage == "deleted":
                self.client.restore_experiment(found.experiment_id)
            return found.experiment_id
        location = (self.artifacts / name).as_uri() if self.artifacts else None
        # Without its kind, the UI takes an experiment for one about language models.
        tags = {"mlflow.experimentKind": "custom_model_development"}
        notes = {DESCRIPTION: description} if description else {}
        return self.client.create_experiment(name, location, tags | notes)

    def experiments(self, prefix: str) -> list[Experiment]:
        """The experiments whose names start with `prefix`, by name."""
        found = (
            own for own in _pages(self.client.search_experiments) if own.name.startswith(prefix)
        )
        return sorted(found, key=lambda experiment: experiment.name)

    def runs(self, experiment: str, condition: str, *, deleted: bool = False) -> Iterator[Run]:
        """The runs that meet a condition in MLflow's search syntax, latest first."""
        from mlflow.entities import ViewType

        view = ViewType.ALL if deleted else ViewType.ACTIVE_ONLY
        return _pages(partial(self.client.search_runs, [experiment], condition, view))

    def record(self, run: Run, kind: type[Record]) -> Record:
        with TemporaryDirectory() as folder:
            return kind.load(Path(self.client.download_artifacts(run.info.run_id, RECORD, folder)))

    def pairs(self, profile: str, result: Result) -> Sequence[Pair]:
        """A result's scored dataset, if this store may have its texts and they are on disk."""
        from xentail.lab.training.evidence import scored_pairs

        digest = result.scored.digest
        if self.texts_from and digest not in self._pairs:
            try:
                workspace = Workspace(self.texts_from, profile)
                self._pairs[digest] = scored_pairs(workspace, result, make=False)
            except XentailError:
                self._pairs[digest] = ()
        return self._pairs.get(digest, ())


def _pages(search: Callable[..., Any]) -> Iterator[Any]:
    page = search()
    yield from page
    while page.token:
        yield from (page := search(page_token=page.token))


def experiment_name(profile: str, table: str) -> str:
    return f"{profile}/{table}"


def has_store(workspace: Workspace) -> bool:
    return bool(os.environ.get(TRACKING_URI)) or project_database(workspace).is_file()


def project_database(workspace: Workspace) -> Path:
    return workspace.root.resolve() / "mlflow" / "mlflow.db"


def sqlite_uri(database: Path) -> str:
    from sqlalchemy import URL

    return URL.create("sqlite", database=database.as_posix()).render_as_string()


@contextmanager
def open_store(workspace: Workspace, uri: str | None = None) -> Iterator[Store]:
    """Open a store, creating it if need be, and lock it for the block.

    Args:
        workspace: Its own store is `mlflow/mlflow.db`.
        uri: Another store. The default is `MLFLOW_TRACKING_URI`, or else the workspace's own.
    """
    from mlflow import MlflowClient
    from mlflow.exceptions import MlflowException
    from sqlalchemy import make_url
    from sqlalchemy.exc import SQLAlchemyError

    own = project_database(workspace)
    uri = uri or os.environ.get(TRACKING_URI) or sqlite_uri(own)
    try:
        database = Path(make_url(uri).database or "") if uri.startswith("sqlite") else None
        lock = workspace.root / ".xentail" / "mlflow" if database is None else database
        lock.parent.mkdir(parents=True, exist_ok=True)
        is_own = database is not None and database.resolve() == own.resolve()
        artifacts = database and database.resolve().parent / "artifacts"
        with FileLock(f"{lock}.lock"):
            if database and not database.exists():
                _create(database)
            if is_own and artifacts:
                _follow_move(own, artifacts)
            has_texts = is_own or os.environ.get(LOG_TEXTS) == "1"
            yield Store(MlflowClient(uri), uri, artifacts, workspace.root if has_texts else None)
    except (MlflowException, SQLAlchemyError, sqlite3.Error) as error:
        # SQLAlchemy may put advice for programmers before the cause.
        reason = re.sub(r"^\(raised as .*?\) ", "", str(error).partition("\n")[0])
        message = (
            f"the MLflow store at {uri} can't be used: {reason}\n"
            f"Free the disk if it is full, correct {TRACKING_URI}, or delete {own.parent} if that "
            "is damaged. `xentail log` then adds every result that is on disk."
        )
        raise XentailError(message.replace(f":{urlsplit(uri).password}@", ":***@")) from error


def _create(database: Path) -> None:
    """MLflow can't finish a schema that it was stopped in the middle of, so it works elsewhere.

    Its file is copied because it stays open, and Windows can't move or delete an open file.
    """
    from mlflow import MlflowClient

    remove_scratch(database)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, atomic_file(database) as scratch:
        MlflowClient(sqlite_uri(Path(folder, database.name)))
        shutil.copyfile(Path(folder, database.name), scratch)


def _follow_move(database: Path, artifacts: Path) -> None:
    """MLflow records absolute paths, which must change when the workspace is moved or copied.

    Its client has no call that changes them. Copying the runs would change their ids, and leaving
    the paths would have a copy write into the original's folder, so this updates its tables.
    """
    record, now = database.with_name("artifacts.uri"), artifacts.as_uri()
    before = record.read_text(encoding="utf-8") if record.exists() else None
    if before == now:
        return
    if before:
        with closing(sqlite3.connect(database)) as connection, connection:
            for table, column in _ARTIFACT_COLUMNS.items():
                statement = f"UPDATE {table} SET {column} = replace({column}, ?, ?)"
                connection.execute(statement, (before, now))
    write_text(record, now)
