"""MLflow's own interface: its server on loopback, and each table's view sorted by score."""

import json
import os
import socket
import subprocess
import sys
from typing import NoReturn

from xentail.errors import XentailError
from xentail.io.progress import note
from xentail.lab.tracking.store import DESCRIPTION, Store

HOST = "127.0.0.1"
SCORES_VIEW = "mlflow.sharedViewState.scores"
_SCORES_LINK = "#/experiments/{}/runs?workflowType=machine_learning&viewStateShareKey=scores"
_COLUMNS = {
    "metrics": ("accuracy", "ci_low", "ci_high", "balanced_accuracy", "macro_f1"),
    "params": ("classifier", "dataset", "features", "test"),
}
_VIEW = {
    # Every row has this parameter, a failed one too. Without their parents, they are listed flat.
    "searchFilter": "params.classifier LIKE '%'",
    "orderByAsc": False,
    "selectedColumns": [f"{kind}.`{name}`" for kind, names in _COLUMNS.items() for name in names],
}
_UNUSED_SERVICES = {
    "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
    "MLFLOW_ENABLE_AI_GATEWAY": "false",
    "MLFLOW_MODEL_CATALOG_URI": "",
}


def add_scores_view(store: Store, experiment: str, metric: str) -> None:
    """Link a view that is sorted by score. MLflow's own opens on collapsed runs with none."""
    tags = store.client.get_experiment(experiment).tags
    view = json.dumps(_VIEW | {"orderByKey": f"metrics.`{metric}`"})
    if tags.get(SCORES_VIEW) != view:
        store.client.set_experiment_tag(experiment, SCORES_VIEW, view)
    if SCORES_VIEW not in tags:
        link = f" · [Compare the scores]({_SCORES_LINK.format(experiment)})"
        store.client.set_experiment_tag(experiment, DESCRIPTION, tags.get(DESCRIPTION, "") + link)


def check_port(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        raise XentailError(f"port {port} is not free; choose another with --port") from None


def serve(store: Store, port: int) -> NoReturn:
    """Become MLflow's server, so that stopping this process stops it."""
    address = f"http://{HOST}:{port}/"
    note(f"MLflow is starting at {address}#/experiments (Ctrl+C stops it). Each table, by score:")
    for experiment in store.experiments(""):
        if SCORES_VIEW in experiment.tags:
            note(f"  {experiment.name}: {address}{_SCORES_LINK.format(experiment.experiment_id)}")
    command = [sys.executable, "-m", "mlflow", "server", f"--host={HOST}", f"--port={port}"]
    command += ["--workers=1", "--uvicorn-opts=--log-level warning"]
    command += [f"--backend-store-uri={store.uri}"]
    command += [f"--artifacts-destination={store.artifacts.as_uri()}"] if store.artifacts else []
    if sys.platform == "win32":
        # There, exec splits arguments at spaces, and leaves the server behind as it returns.
        sys.exit(subprocess.call(command, env=_UNUSED_SERVICES | os.environ))
    os.execve(sys.executable, command, _UNUSED_SERVICES | os.environ)
