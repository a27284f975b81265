"""Every file of a report, from its tables."""

from collections.abc import Sequence

from xentail.lab.report.csv_files import comparisons_csv, csv_text, results_csv
from xentail.lab.report.markup import index_page, latex, markdown
from xentail.lab.report.sheets import results_sheet, sizes_sheet
from xentail.lab.training.results import Result, Sizes, Table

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

OUTPUTS = (PAGE, RESULTS, COMPARISONS, CURVE_PICTURE, PUBLISHED_PICTURE, *PLOTS)


def table_files(table: str) -> tuple[str, str]:
    return f"{table}.md", f"{table}.tex"


def report_files(profile: str, tables: Sequence[Table], sizes: Sizes | None) -> dict[str, str]:
    """Text by relative path. It depends on the tables alone, not on their order or source."""
    # matplotlib is slow to import, and planning the pipeline needs only the names above.
    from xentail.lab.report.figures import curve_picture, published_picture

    ordered = sorted(tables, key=_reading_order)
    sheets = [*map(results_sheet, ordered), *([sizes_sheet(sizes)] if sizes else [])]
    points, baselines = _learning_curve(ordered, sizes)
    published, curve = published_picture(ordered), curve_picture(points, baselines)
    pictures = {}
    if any(map(_has_published, ordered)):
        pictures["Ours against the published figures"] = published
    if points:
        pictures["Learning curve"] = curve
    matrices = {table.name: table.systems() for table in ordered}
    files = {
        PAGE: index_page(profile, sheets, matrices, pictures),
        RESULTS: results_csv(ordered),
        COMPARISONS: comparisons_csv(ordered),
        PUBLISHED_PICTURE: published,
        CURVE_PICTURE: curve,
        ACCURACY_PLOT: _accuracy_plot(ordered),
        CONFUSION_PLOT: _confusion_plot(ordered),
        CURVE_PLOT: csv_text(
            ["sentence_pairs", "score", "ci_low", "ci_high"],
            ([size, *row.headline] for size, row in points),
        ),
    }
    for sheet in sheets:
        texts = markdown(sheet), latex(sheet)
        files.update(zip(table_files(sheet.name), texts, strict=True))
    return files


def _has_published(table: Table) -> bool:
    return any(row.cell.published is not None for row in table.rows)


def _reading_order(table: Table) -> tuple[bool, bool, str]:
    """The papers' tables first; of each kind, the four-way ones first."""
    four_way = any(row.balanced for row in table.rows)
    return not _has_published(table), not four_way, table.name


def _learning_curve(
    tables: Sequence[Table], sizes: Sizes | None
) -> tuple[list[tuple[int, Result]], list[Result]]:
    """The points and baselines of the first block that has rows with a `corpus_share`."""
    for block in (block for table in tables for block in table.blocks):
        points = [
            (max(1, round(row.cell.corpus_share * sizes.kept)), row)
            for row in block.rows
            if sizes and row.cell.corpus_share
        ]
        if points:
            baselines = [row for row in block.rows if row.cell.baseline]
            return sorted(points, key=lambda point: point[0]), baselines
    return [], []


def _accuracy_plot(tables: Sequence[Table]) -> str:
    accuracies = {
        table.name: max(row.scores.accuracy.value for row in table.systems())
        for table in tables
        if table.systems()
    }
    return csv_text(["table", "accuracy"], accuracies.items())


def _confusion_plot(tables: Sequence[Table]) -> str:
    references = [block.reference for table in tables for block in table.blocks]
    pairs = (
        pair
        for row in references[:1]
        for pair in zip(row.predictions.gold, row.predictions.predicted, strict=True)
    )
    return csv_text(["gold", "predicted"], pairs)
