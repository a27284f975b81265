"""Commands for results: rebuilding the report, and filling and browsing the MLflow store."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def report(
    profile: Annotated[str, typer.Option(help="Whose results to report.")] = "sample",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="[default: reports/PROFILE]"),
    ] = None,
) -> None:
    """Rebuild the tables from MLflow, with your own sweeps."""
    from xentail.lab.report.files import PAGE
    from xentail.lab.tracking.reports import report_from_store
    from xentail.lab.workspace.layout import Workspace

    workspace = Workspace.find(profile)
    folder = output or workspace.reports
    tables = report_from_store(workspace, folder)
    print(f"{folder / PAGE}: {', '.join(table.name for table in tables)}")


@app.command()
def log() -> None:
    """Add the results on disk that the MLflow store lacks."""
    from xentail.lab.tracking.reports import log_everything
    from xentail.lab.tracking.store import open_store
    from xentail.lab.workspace.layout import Workspace

    workspace = Workspace.find()
    with open_store(workspace) as store:
        log_everything(store, workspace.root)


@app.command()
def ui(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 5000,
) -> None:
    """Browse every result in MLflow."""
    from xentail.lab.tracking.reports import log_everything
    from xentail.lab.tracking.store import (
        check_port,
        open_store,
        project_database,
        serve,
        sqlite_uri,
    )
    from xentail.lab.workspace.layout import Workspace

    workspace = Workspace.find()
    check_port(port)
    database = project_database(workspace)
    with open_store(workspace, sqlite_uri(database)) as store:
        log_everything(store, workspace.root)
    serve(database, port)
