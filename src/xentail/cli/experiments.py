"""Commands for results: reports, comparisons and errors, and filling and browsing MLflow."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xentail.cli import options
from xentail.cli.workspace import find_workspace
from xentail.errors import XentailError

if TYPE_CHECKING:
    from xentail.lab.training.results import Table
    from xentail.lab.workspace.layout import Workspace

app = typer.Typer()

DIFFERENCES_FOUND = 1
EveryProfile = Annotated[
    str | None, typer.Option(help="Only this profile. [default: each that has results]")
]
Profile = Annotated[str, typer.Option(help="Whose results to use.")]
TableName = Annotated[
    str,
    typer.Argument(help="A table of the pipeline or of xentail-train, or the folder of `compare`."),
]
ReportFolder = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="DIR", help="The report's folder.")
]


class Metric(StrEnum):
    accuracy = "accuracy"
    balanced_accuracy = "balanced"
    macro_f1 = "macro-f1"


MetricOption = Annotated[
    Metric | None, typer.Option(help="What to rank and test by, if not the table's own metric.")
]


@app.command()
def report(profile: Profile = "sample", output: ReportFolder = None) -> None:
    """Write the report of every current result, with your sweeps, to reports/PROFILE."""
    from xentail.io.files import check_outputs
    from xentail.lab.report.files import PAGE, report_files, write_files
    from xentail.lab.tracking.reading import current_sizes, current_tables

    workspace = find_workspace(profile)
    folder = output or workspace.reports
    check_outputs([folder / PAGE])
    found = current_tables(workspace)
    write_files(folder, report_files(profile, list(found.values()), current_sizes(workspace)))
    print(f"{folder / PAGE}: {', '.join(sorted(found))}")


@app.command()
def compare(
    gold: Annotated[Path, typer.Argument(help="A pair file with the right labels.")],
    predictions: Annotated[
        list[Path],
        typer.Argument(help="Pair files, tables of ids and labels, or a label on each line."),
    ],
    output: ReportFolder = None,
    labels: options.LabelNames = None,
    metric: MetricOption = None,
    task: options.TaskOption = None,
    t1: options.T1Column = None,
    t2: options.T2Column = None,
    label: options.LabelColumn = None,
    id_: options.IdColumn = None,
    encoding: options.Encoding = None,
) -> None:
    """Score files of predictions beside baselines, with paired tests. It needs no workspace."""
    from xentail.io.files import check_outputs
    from xentail.lab.report import outside
    from xentail.lab.report.files import OUTPUTS, report_files, table_files, write_files
    from xentail.lab.report.markup import markdown
    from xentail.lab.report.sheets import results_sheet

    names = (*OUTPUTS, *table_files(outside.NAME), outside.RECORD)
    check_outputs([output / name for name in names if output], [gold, *predictions])
    source = {"path": str(gold.absolute()), "labels": labels, "task": task, "encoding": encoding}
    columns = {"t1": t1, "t2": t2, "label": label, "id": id_}
    table = outside.compare(source | {"columns": columns}, predictions, metric and metric.name)
    if output:
        files = report_files("", [table], None, output.as_posix())
        write_files(output, files | {outside.RECORD: table.model_dump_json()})
    print(markdown(results_sheet(table)), end="")


@app.command()
def errors(
    table: TableName,
    system: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="A row's name; add its classifier or dataset after commas. [default: the best]",
        ),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="NAME", help="List the pairs where this row differs.")
    ] = None,
    by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Score each value of a dataset's column.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the pairs as a page.")
    ] = None,
    metric: MetricOption = None,
    profile: Profile = "sample",
) -> None:
    """List the pairs that a system gets wrong, with what lay behind each prediction."""
    from xentail.io.files import check_outputs
    from xentail.lab.report import errors as analysis
    from xentail.lab.report.files import write_files
    from xentail.lab.report.markup import render
    from xentail.lab.report.outside import Compared

    found = _table(table, profile)
    source = found if isinstance(found, Compared) else find_workspace(profile)
    check_outputs([html], analysis.inputs(found, source, Path(table)))
    choices = analysis.chosen(found.shown(metric and metric.name), system, against)
    parts = [analysis.errors(results, source, by) for results in choices]
    if html:
        write_files(html.parent, {html.name: render("errors.html", parts=parts)})
    for part in parts:
        print(*part.paragraphs(with_pairs=not html), sep="\n\n", end="\n\n")


@app.command()
def tables(profile: EveryProfile = None) -> None:
    """Rewrite the reports from their committed predictions. It needs no data."""
    from xentail.lab.report.archive import archived_sizes, archived_tables
    from xentail.lab.report.files import report_files, write_files

    found = {own: kept for own in _workspaces(profile) if (kept := archived_tables(own.reports))}
    if not found:
        raise XentailError(
            f"there are no predictions in reports/{profile or '*'}/predictions; the pipeline's "
            "`report` stage writes them"
        )
    for workspace, archived in found.items():
        folder, names = workspace.reports, [table.name for table in archived]
        write_files(folder, report_files(workspace.profile, archived, archived_sizes(folder)))
        print(f"reports/{folder.name}: recomputed from predictions: {', '.join(names)}")
        if absent := [name for name in workspace.params.experiments if name not in names]:
            print(f"reports/{folder.name}: no committed results: {', '.join(absent)}")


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
            sheet, agrees = differences(workspace.profile, committed, own)
            compared.append(agrees)
            print(markdown(sheet))
    if not compared:
        raise XentailError(
            f"nothing to compare: {f'{profile} lacks' if profile else 'no profile has both'} "
            f"results of yours in data/ {'or' if profile else 'and'} predictions in {against}; run "
            "the pipeline of a profile whose report is committed"
        )
    if not all(compared):
        raise typer.Exit(DIFFERENCES_FOUND)


@app.command()
def latex(
    table: TableName,
    profile: Profile = "sample",
    columns: Annotated[
        str,
        typer.Option(
            help="Any of score, accuracy, balanced, macro-f1, interval, paper-interval, marks, "
            "published, reference, baseline, classifier and signature."
        ),
    ] = "score,interval,marks,published",
    metric: MetricOption = None,
    rename: Annotated[
        list[str] | None,
        typer.Option(metavar="ROW=LABEL", help="Print a row under a label of your own."),
    ] = None,
    wide: Annotated[bool, typer.Option("--wide", help="Span both columns of the page.")] = False,
) -> None:
    """Print a table as LaTeX, with the columns that you choose."""
    from xentail.lab.report import latex as typesetting
    from xentail.lab.report.sheets import results_sheet

    chosen = columns.lower().replace("_", "-").replace(",", " ").split()
    if {"score", *Metric}.intersection(chosen) == {Metric.macro_f1}:
        metric = metric or Metric.macro_f1
    shown = _table(table, profile).shown(metric and metric.name, rename or ())
    print(typesetting.latex(results_sheet(shown, chosen), wide), end="")


def _table(name: str, profile: str) -> "Table":
    from xentail.lab.report.outside import RECORD, Compared
    from xentail.lab.tracking.reading import current_tables

    if Path(name, RECORD).is_file():
        return Compared.load(Path(name, RECORD))
    return current_tables(find_workspace(profile), name)[name]


def _workspaces(profile: str | None) -> list["Workspace"]:
    workspace = find_workspace(profile)
    names = [profile] if profile else workspace.profiles()
    return [replace(workspace, profile=name) for name in names]


@app.command()
def log() -> None:
    """Add the results on disk, committed ones too, that the MLflow store lacks."""
    from xentail.lab.tracking.reports import log_everything
    from xentail.lab.tracking.store import open_store

    workspace = find_workspace()
    with open_store(workspace) as store:
        log_everything(store, workspace.root)


@app.command()
def ui(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 5000,
) -> None:
    """Browse every result in MLflow."""
    from xentail.lab.tracking.reports import log_everything
    from xentail.lab.tracking.store import open_store, project_database, sqlite_uri
    from xentail.lab.tracking.ui import check_port, serve

    workspace = find_workspace()
    check_port(port)
    with open_store(workspace, sqlite_uri(project_database(workspace))) as store:
        log_everything(store, workspace.root)
    serve(store, port)
