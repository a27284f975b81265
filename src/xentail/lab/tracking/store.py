"""The MLflow store: opened by one process at a time, never half made, and served on loopback."""

import json
import os
import socket
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from filelock import FileLock
from mlflow import MlflowClient
from mlflow.entities import Experiment, LifecycleStage, Run, ViewType
from mlflow.exceptions import MlflowException
from sqlalchemy import URL, make_url
from sqlalchemy.exc import SQLAlchemyError

from xentail.errors import XentailError
from xentail.io.files import atomic_file, write_text
from xentail.io.progress import note
from xentail.lab.workspace.layout import Workspace

TRACKING_URI = "MLFLOW_TRACKING_URI"
HOST = "127.0.0.1"
DESCRIPTION = "mlflow.note.content"
_VIEW = "mlflow.sharedViewState.scores"
_COLUMNS = {
    "metrics": ("accuracy", "ci_low", "ci_high", "balanced_accuracy"),
    "params": ("classifier", "dataset", "features", "test"),
}
_STATE = {
    # Every row has this parameter, a failed one too. Without their parents, they are listed flat.
    "searchFilter": "params.classifier LIKE '%'",
    "orderByKey": "metrics.`accuracy`",
    "orderByAsc": False,
    "selectedColumns": [f"{kind}.`{name}`" for kind, names in _COLUMNS.items() for name in names],
}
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

    def experiment(self, name: str, description: str = "") -> str:
        """The id of the experiment of this name, which is made or restored if need be."""
        if found := self.client.get_experiment_by_name(name):
            if found.lifecycle_stage == LifecycleStage.DELETED:
                self.client.restore_experiment(found.experiment_id)
            return found.experiment_id
        location = (self.artifacts / name).as_uri() if self.artifacts else None
        # Without its kind, the UI takes an experiment for one about language models.
        tags = {"mlflow.experimentKind": "custom_model_development"}
        notes = {DESCRIPTION: description} if description else {}
        return self.client.create_experiment(name, location, tags | notes)

    def experiments(self, prefix: str) -> list[Experiment]:
        """The experiments whose names start with `prefix`, by name."""
        found: list[Experiment] = []
        token = None
        while True:
            page = self.client.search_experiments(page_token=token)
            found += [experiment for experiment in page if experiment.name.startswith(prefix)]
            if not (token := page.token):
                return sorted(found, key=lambda experiment: experiment.name)

    def add_scores_view(self, experiment: str) -> None:
        """Link a view of the scores from an experiment's description.

        MLflow's own view opens on collapsed runs with no metrics.
        """
        tags, state = self.client.get_experiment(experiment).tags, json.dumps(_STATE)
        if tags.get(_VIEW) != state:
            self.client.set_experiment_tag(experiment, _VIEW, state)
        if _VIEW in tags:
            return
        query = "workflowType=machine_learning&viewStateShareKey=scores"
        link = f"[Compare the scores](#/experiments/{experiment}/runs?{query})"
        description = f"{tags.get(DESCRIPTION, '')} · {link}"
        self.client.set_experiment_tag(experiment, DESCRIPTION, description)

    def runs(self, experiment: str, condition: str, *, deleted: bool = False) -> Iterator[Run]:
        """The runs that meet a condition in MLflow's search syntax, latest first."""
        view, token = ViewType.ALL if deleted else ViewType.ACTIVE_ONLY, None
        while True:
            page = self.client.search_runs([experiment], condition, view, page_token=token)
            yield from page
            if not (token := page.token):
                return


def project_database(workspace: Workspace) -> Path:
    return workspace.root.resolve() / "mlflow" / "mlflow.db"


def sqlite_uri(database: Path) -> str:
    return URL.create("sqlite", database=database.as_posix()).render_as_string()


@contextmanager
def open_store(workspace: Workspace, uri: str | None = None) -> Iterator[Store]:
    """Open a store, creating it if need be, and lock it for the block.

    Args:
        workspace: Its own store is `mlflow/mlflow.db`.
        uri: Another store. The default is `MLFLOW_TRACKING_URI`, or else the workspace's own.
    """
    own = project_database(workspace)
    uri = uri or os.environ.get(TRACKING_URI) or sqlite_uri(own)
    try:
        database = Path(make_url(uri).database or "") if uri.startswith("sqlite") else None
        lock = workspace.root / ".xentail" / "mlflow" if database is None else database
        lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{lock}.lock"):
            if database is None:
                yield Store(MlflowClient(uri), uri, None)
                return
            artifacts = database.resolve().parent / "artifacts"
            if not database.exists():
                _create(database)
            if database == own:
                _follow_move(database, artifacts)
            yield Store(MlflowClient(uri), uri, artifacts)
    except (MlflowException, SQLAlchemyError, sqlite3.Error) as error:
        reason = str(error).splitlines()[0]
        raise XentailError(
            f"the MLflow store at {_without_password(uri)} can't be used: {reason}\n"
            f"Correct {TRACKING_URI}, or delete {own.parent} if that is the store; "
            "`xentail log` then fills it with every result."
        ) from error


def _without_password(uri: str) -> str:
    password = urlsplit(uri).password
    return uri.replace(f":{password}@", ":***@") if password else uri


def _create(database: Path) -> None:
    """MLflow can't finish a schema that it was stopped in the middle of, so build it aside."""
    with atomic_file(database) as scratch:
        MlflowClient(sqlite_uri(scratch))


def _follow_move(database: Path, artifacts: Path) -> None:
    """MLflow records absolute paths, which must change when the workspace is moved or copied.

    It has no call that changes them, so this updates its tables.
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


def check_port(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise XentailError(f"port {port}: {reason}; choose another with --port") from None


def serve(database: Path, port: int) -> NoReturn:
    """Become MLflow's server, so that stopping this process stops it."""
    options = {
        "--backend-store-uri": sqlite_uri(database),
        "--artifacts-destination": (database.parent / "artifacts").as_uri(),
        "--host": HOST,
        "--port": port,
        "--workers": 1,
        "--uvicorn-opts": "--log-level warning",
    }
    unused = {
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        "MLFLOW_ENABLE_AI_GATEWAY": "false",
        "MLFLOW_MODEL_CATALOG_URI": "",
    }
    note(f"MLflow is starting at http://{HOST}:{port}/#/experiments (Ctrl+C stops it)")
    note('Open a table and follow "Compare the scores", or switch to "Model training" for its runs')
    arguments = [f"{option}={value}" for option, value in options.items()]
    command = [sys.executable, "-m", "mlflow", "server", *arguments]
    os.execve(sys.executable, command, {**unused, **os.environ})
