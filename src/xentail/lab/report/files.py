"""Every file of a report, from its tables."""

import shlex
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from xentail.io.files import atomic_file, remove_scratch, sole_writer
from xentail.lab.report import answer, sheets
from xentail.lab.report.charts import CurvePoint, chart_rows, curve_chart, systems_chart
from xentail.lab.report.csv_files import comparisons_csv, csv_text, results_csv
from xentail.lab.report.latex import latex
from xentail.lab.report.markup import markdown, render
from xentail.lab.report.rows import Row, panels
from xentail.lab.report.sheets import BRIEF, FULL, REVISIONS, results_sheet
from xentail.lab.training.results import Sizes, Table
from xentail.lab.workspace.layout import DEFAULT_PROFILE

PAGE = "index.html"
RESULTS = "results.csv"
COMPARISONS = "comparisons.csv"
CURVE_PICTURE = "learning-curve.svg"
PUBLISHED_PICTURE = "published.svg"
ACCURACY_PLOT = "plots/accuracy.csv"
CONFUSION_PLOT = "plots/confusion.csv"
CURVE_PLOT = "plots/learning-curve.csv"

PLOTS = {
    ACCURACY_PLOT: {
        "template": "bar_horizontal",
        "x": "accuracy",
        "y": "table",
        "title": "The best system of each table",
    },
    CONFUSION_PLOT: {
        "template": "confusion",
        "x": "predicted",
        "y": "gold",
        "title": "The first table's reference system",
    },
    CURVE_PLOT: {
        "template": "linear",
        "x": "sentence_pairs",
        "y": "score",
        "title": "Score against the size of the parallel corpus",
    },
}

OUTPUTS = (PAGE, RESULTS, COMPARISONS, CURVE_PICTURE, PUBLISHED_PICTURE, f"{REVISIONS}.md", *PLOTS)
PAGE_COLUMNS = tuple(column for column in FULL if column not in ("classifier", "signature"))


def table_files(table: str) -> tuple[str, str]:
    return f"{table}.md", f"{table}.tex"


def errors_command(table: Table, source: str = "") -> str:
    profile = [] if table.profile in ("", DEFAULT_PROFILE) else ["--profile", table.profile]
    return shlex.join(["xentail", "errors", source or table.name, *profile]) + " --system NAME"


def printed(record: Table | Sizes, source: str = "") -> dict[str, str]:
    """One table's Markdown, with every column, and its LaTeX, with those that suit a paper."""
    if isinstance(record, Sizes):
        full = brief = sheets.sizes_sheet(record)
    else:
        full, brief = results_sheet(record), results_sheet(record, BRIEF)
        hint = f"For the pairs behind a score, run: {errors_command(record, source)}"
        full = replace(full, notes=[*full.notes, hint])
    return dict(zip(table_files(full.name), (markdown(full), latex(brief)), strict=True))


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    """No file is replaced until all are written, so a full disk leaves the last report whole."""
    with sole_writer(folder / PAGE), ExitStack() as written:
        for name, text in files.items():
            remove_scratch(folder / name)
            written.enter_context(atomic_file(folder / name)).write_bytes(text.encode())


def report_files(
    profile: str, tables: Sequence[Table], sizes: Sizes | None, source: str = ""
) -> dict[str, str]:
    """Text by relative path. It depends on the tables alone, not on their order.

    `source` is what `xentail errors` takes in place of a table's name, outside a workspace.
    """
    ordered = sorted(tables, key=_reading_order)
    compared, revisions = answer.main_panels(ordered), sheets.revisions_sheet(ordered, sizes)
    axis, chart = systems_chart(compared)
    curve_table, points, baselines = _learning_curve(ordered, sizes)
    curve = curve_chart(points, baselines)
    page = render(
        PAGE,
        profile=profile,
        errors_commands={table.name: errors_command(table, source) for table in ordered},
        findings=answer.findings(ordered),
        leads=[answer.leads(compared), answer.against_rebuilds(compared)],
        axis=axis,
        chart=chart,
        charted=[row for panel in compared for row in chart_rows(panel)],
        tables=[(table, results_sheet(table, PAGE_COLUMNS), panels(table)) for table in ordered],
        curves={curve_table: curve},
        appendices=[*([sheets.sizes_sheet(sizes)] if sizes else []), revisions],
    )
    scored = [table for table in ordered if table.systems()]
    accuracies = {
        own.name: max(row.scores.accuracy.value for row in own.systems()) for own in scored
    }
    first = scored[0].blocks[0].reference.predictions if scored else None
    outcomes = zip(first.gold, first.predicted, strict=True) if first else ()
    files = {
        PAGE: page,
        RESULTS: results_csv(ordered),
        COMPARISONS: comparisons_csv(ordered),
        PUBLISHED_PICTURE: render("systems.svg", axis=axis, chart=chart),
        CURVE_PICTURE: curve,
        f"{REVISIONS}.md": markdown(revisions),
        ACCURACY_PLOT: csv_text(["table", "accuracy"], accuracies.items()),
        CONFUSION_PLOT: csv_text(["gold", "predicted"], sorted(outcomes)),
        CURVE_PLOT: csv_text(
            ["sentence_pairs", "score", "ci_low", "ci_high"],
            ([size, row.score, *row.bounds] for size, row in points),
        ),
    }
    for table in ordered:
        files |= printed(table, source)
    return files | printed(sizes) if sizes else files


def _reading_order(table: Table) -> tuple[bool, bool, bool, str]:
    """The papers' tables, the systems, and then the others; of each kind, four-way ones first."""
    has_published = any(row.cell.published is not None for row in table.lines)
    four_way = any(row.task == "four-way" for row in table.lines)
    return not has_published, table.name == answer.SYSTEMS_TABLE, not four_way, table.name


def _learning_curve(
    tables: Sequence[Table], sizes: Sizes | None
) -> tuple[str | None, list[CurvePoint], list[Row]]:
    """The table, points and baselines of the first panel that has rows with a `corpus_share`."""
    for table in tables:
        for panel in panels(table):
            points = [
                (max(1, round(share * sizes.kept)), row)
                for row in panel.rows
                if sizes and (share := row.first.cell.corpus_share)
            ]
            if points:
                baselines = [row for row in panel.rows if row.is_baseline]
                return table.name, sorted(points, key=lambda point: point[0]), baselines
    return None, [], []
