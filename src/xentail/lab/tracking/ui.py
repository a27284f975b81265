"""MLflow's web interface, on loopback."""

import os
import socket
import sys
from pathlib import Path
from typing import NoReturn

from xentail.errors import XentailError
from xentail.io.progress import note
from xentail.lab.tracking.store import sqlite_uri

HOST = "127.0.0.1"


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
