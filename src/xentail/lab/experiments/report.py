"""Every file of a report, from its tables."""

from collections.abc import Sequence

from xentail.lab.experiments import outputs
from xentail.lab.experiments.comparison import Scored, ScoredTable
from xentail.lab.experiments.csv_files import comparisons_csv, csv_text, results_csv
from xentail.lab.experiments.figures import CurvePoint, curve_picture, published_picture
from xentail.lab.experiments.markup import latex, markdown
from xentail.lab.experiments.page import index_page
from xentail.lab.experiments.results import Sizes, Table
from xentail.lab.experiments.sheets import results_sheet, sizes_sheet


def report_files(profile: str, tables: Sequence[Table], sizes: Sizes | None) -> dict[str, str]:
    """Text by relative path. It depends on the tables alone, not on their order or source."""
    scored = sorted(map(ScoredTable, tables), key=_reading_order)
    sheets = [*map(results_sheet, scored), *([sizes_sheet(sizes)] if sizes else [])]
    points, baselines = _learning_curve(scored, sizes)
    published, curve = published_picture(scored), curve_picture(points, baselines)
    pictures = {}
    if any(map(_has_published, scored)):
        pictures["Ours against the published figures"] = published
    if points:
        pictures["Learning curve"] = curve
    matrices = {each.table.name: each.systems for each in scored}
    files = {
        outputs.PAGE: index_page(profile, sheets, matrices, pictures),
        outputs.RESULTS: results_csv(scored),
        outputs.COMPARISONS: comparisons_csv(scored),
        outputs.PUBLISHED_PICTURE: published,
        outputs.CURVE_PICTURE: curve,
        outputs.ACCURACY_PLOT: _accuracy_plot(scored),
        outputs.CONFUSION_PLOT: _confusion_plot(scored),
        outputs.CURVE_PLOT: csv_text(
            ["sentence_pairs", "score", "ci_low", "ci_high"],
            ([size, *row.headline] for size, row in points),
        ),
    }
    for sheet in sheets:
        texts = markdown(sheet), latex(sheet)
        files.update(zip(outputs.table_files(sheet.name), texts, strict=True))
    return files


def _has_published(scored: ScoredTable) -> bool:
    return any(row.entry.published is not None for row in scored.rows)


def _reading_order(scored: ScoredTable) -> tuple[bool, bool, str]:
    """The papers' tables first; of each kind, the four-way ones first."""
    four_way = any(row.balanced for row in scored.rows)
    return not _has_published(scored), not four_way, scored.table.name


def _learning_curve(
    tables: Sequence[ScoredTable], sizes: Sizes | None
) -> tuple[list[CurvePoint], list[Scored]]:
    """The points and baselines of the first block that has rows with a `corpus_share`."""
    for block in (block for scored in tables for block in scored.blocks):
        points = [
            (max(1, round(row.entry.corpus_share * sizes.kept)), row)
            for row in block.rows
            if sizes and row.entry.corpus_share
        ]
        if points:
            baselines = [row for row in block.rows if row.entry.baseline]
            return sorted(points, key=lambda point: point[0]), baselines
    return [], []


def _accuracy_plot(tables: Sequence[ScoredTable]) -> str:
    accuracies = {
        scored.table.name: max(row.scores.accuracy.value for row in scored.systems)
        for scored in tables
        if scored.systems
    }
    return csv_text(["table", "accuracy"], accuracies.items())


def _confusion_plot(tables: Sequence[ScoredTable]) -> str:
    references = [block.reference for scored in tables for block in scored.blocks]
    pairs = (
        pair
        for row in references[:1]
        for pair in zip(row.result.predictions.gold, row.result.predictions.predicted, strict=True)
    )
    return csv_text(["gold", "predicted"], pairs)
