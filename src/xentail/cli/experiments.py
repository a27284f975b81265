"""Commands for results: reports, comparisons and errors, and filling and browsing MLflow."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xentail.cli import options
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
    from xentail.lab.report.files import PAGE, write_report
    from xentail.lab.tracking.reading import current_sizes, current_tables
    from xentail.lab.workspace.layout import Workspace

    workspace = Workspace.find(profile)
    folder = output or workspace.reports
    check_outputs([folder / PAGE])
    found = current_tables(workspace)
    write_report(folder, profile, list(found.values()), current_sizes(workspace))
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
    from xentail.lab.report.files import OUTPUTS, table_files, write_report
    from xentail.lab.report.markup import markdown
    from xentail.lab.report.sheets import results_sheet

    names = (*OUTPUTS, *table_files(outside.NAME), outside.RECORD)
    check_outputs([output / name for name in names if output], [gold, *predictions])
    source = {"path": str(gold.absolute()), "labels": labels, "task": task, "encoding": encoding}
    columns = {"t1": t1, "t2": t2, "label": label, "id": id_}
    table = outside.compare(source | {"columns": columns}, predictions, metric and metric.name)
    if output:
        table.save(output / outside.RECORD)
        write_report(output, "", [table], None, output.as_posix())
    _print(markdown(results_sheet(table)))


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
    from xentail.io.files import check_outputs, write_text
    from xentail.lab.report import errors as analysis
    from xentail.lab.report.markup import markdown_grid, render
    from xentail.lab.report.outside import Compared
    from xentail.lab.workspace.layout import Workspace

    found = _table(table, profile)
    source = found if isinstance(found, Compared) else Workspace.find(profile)
    check_outputs([html], analysis.inputs(found, source, Path(table)))
    choices = analysis.chosen(found.shown(metric and metric.name), system, against)
    parts = [analysis.errors(results, source, by) for results in choices]
    if html:
        write_text(html, render("errors.html", parts=parts))
    for part in parts:
        lines = [] if html else list(part.lines())
        slices = [part.slices.title, "", markdown_grid(part.slices), ""] if part.slices else []
        _print(*(f"{line}\n" for line in (part.title, "", *lines, *slices)))


@app.command()
def tables(profile: EveryProfile = None) -> None:
    """Rewrite the reports from their committed predictions. It needs no data."""
    from xentail.lab.report.archive import archived_sizes, archived_tables
    from xentail.lab.report.files import write_report

    found = {own: kept for own in _workspaces(profile) if (kept := archived_tables(own.reports))}
    if not found:
        raise XentailError(
            f"there are no predictions in reports/{profile or '*'}/predictions; the pipeline's "
            "`report` stage writes them"
        )
    for workspace, archived in found.items():
        folder, names = workspace.reports, [table.name for table in archived]
        write_report(folder, workspace.profile, archived, archived_sizes(folder))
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
            _print(markdown(sheet), "\n")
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
    sheet = results_sheet(
        _table(table, profile).shown(metric and metric.name, rename or ()), chosen
    )
    _print(typesetting.latex(sheet, wide))


def _print(*texts: str) -> None:
    """As UTF-8 whatever the system's encoding, which may lack a dataset's characters."""
    typer.echo("".join(texts).encode(), nl=False)


def _table(name: str, profile: str) -> "Table":
    from xentail.lab.report.outside import RECORD, Compared
    from xentail.lab.tracking.reading import current_tables
    from xentail.lab.workspace.layout import Workspace

    if Path(name, RECORD).is_file():
        return Compared.load(Path(name, RECORD))
    return current_tables(Workspace.find(profile), name)[name]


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
    with open_store(workspace, sqlite_uri(project_database(workspace))) as store:
        log_everything(store, workspace.root)
    serve(store, port)
