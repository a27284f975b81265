"""Commands for results: rebuilding and checking reports, and filling and browsing MLflow."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xentail.errors import XentailError, unknown

if TYPE_CHECKING:
    from xentail.lab.workspace.layout import Workspace

app = typer.Typer()

DIFFERENCES_FOUND = 1
EveryProfile = Annotated[
    str | None, typer.Option(help="Only this profile. [default: each that has results]")
]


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
def tables(profile: EveryProfile = None) -> None:
    """Rewrite the reports from their committed predictions. It needs no data."""
    from xentail.lab.report.archive import archived_sizes, archived_tables
    from xentail.lab.report.files import write_report

    found = [(own, archived_tables(own.reports)) for own in _workspaces(profile)]
    if not any(archived for _, archived in found):
        raise XentailError(
            f"there are no predictions in reports/{profile or '*'}/predictions; the pipeline's "
            "`report` stage writes them"
        )
    for workspace, archived in found:
        if not archived:
            continue
        folder = workspace.reports
        write_report(folder, workspace.profile, archived, archived_sizes(folder))
        kept = [table.name for table in archived]
        outcomes = {
            "recomputed from predictions": kept,
            "absent, having no committed results": [
                name for name in workspace.params.experiments if name not in kept
            ],
        }
        for outcome, names in outcomes.items():
            if names:
                print(f"{folder.relative_to(workspace.root)}: {outcome}: {', '.join(names)}")


@app.command()
def diff(
    profile: EveryProfile = None,
    against: Annotated[
        str, typer.Option(metavar="REV|DIR", help="A git revision, or a report's folder.")
    ] = "HEAD",
) -> None:
    """Say which figures of your run differ from the committed ones, and by how many pairs."""
    from xentail.lab.report.differences import committed_tables, differences
    from xentail.lab.report.markup import markdown
    from xentail.lab.training.results import pipeline_tables

    compared = []
    for workspace in _workspaces(profile):
        own = pipeline_tables(workspace)
        theirs = committed_tables(workspace, against) if own else []
        if committed := [table for table in theirs if table.profile == workspace.profile]:
            compared.append(differences(workspace.profile, committed, own))
            print(markdown(compared[-1].sheet))
    if not compared:
        raise XentailError(
            f"nothing to compare: {f'{profile} lacks' if profile else 'no profile has both'} "
            f"results of yours in data/ {'or' if profile else 'and'} predictions in {against}; run "
            "the pipeline of a profile whose report is committed"
        )
    if not all(found.agree for found in compared):
        raise typer.Exit(DIFFERENCES_FOUND)


@app.command()
def latex(
    table: Annotated[str, typer.Argument(help="A table of the pipeline or of xentail-train.")],
    profile: Annotated[str, typer.Option(help="Whose table it is.")] = "sample",
    columns: Annotated[
        str,
        typer.Option(
            help="Any of score, accuracy, balanced, interval, paper-interval, published, "
            "reference, baseline, classifier and signature."
        ),
    ] = "score,interval,published",
    wide: Annotated[bool, typer.Option("--wide", help="Span both columns of the page.")] = False,
) -> None:
    """Print a table as LaTeX, with the columns that you choose."""
    from xentail.lab.report import latex as typesetting
    from xentail.lab.report.archive import archived_tables
    from xentail.lab.report.sheets import results_sheet
    from xentail.lab.training.results import command_tables, pipeline_tables
    from xentail.lab.workspace.layout import Workspace

    workspace = Workspace.find(profile)
    sources = (
        archived_tables(workspace.reports),
        pipeline_tables(workspace),
        command_tables(workspace),
    )
    found = {own.name: own for source in sources for own in source}
    if not found:
        raise XentailError(f"the {profile} profile has no results; run its pipeline first")
    if table not in found:
        raise unknown("table", table, found)
    sheet = results_sheet(found[table], columns.lower().replace(",", " ").split())
    print(typesetting.latex(sheet, wide), end="")


def _workspaces(profile: str | None) -> list["Workspace"]:
    from xentail.lab.workspace.layout import Workspace

    if profile:
        return [Workspace.find(profile)]
    workspace = Workspace.find()
    return [Workspace(workspace.root, name) for name in workspace.profiles()]


@app.command()
def log() -> None:
    """Add the results on disk, committed ones too, that the MLflow store lacks."""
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
