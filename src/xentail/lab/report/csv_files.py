"""Results as CSV. Figures are fractions."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from xentail.lab.training.results import Block, Predictions, Result, Table
from xentail.pairs.delimited import defuse
from xentail.pairs.types import Pair

RESULT_COLUMNS = """
table system label train test features classifier protocol seed n accuracy ci_low ci_high
balanced_accuracy balanced_ci_low balanced_ci_high published published_for stand_in baseline
p_reference p_baseline signature task macro_f1 macro_f1_ci_low macro_f1_ci_high metric
""".split()  # noqa: SIM905
COMPARISON_COLUMNS = """
table test n metric first_system first_train first_classifier first_signature second_system
second_train second_classifier second_signature difference p p_holm
""".split()  # noqa: SIM905


def csv_text(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV, with figures to six digits and no text that a spreadsheet would run."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.6g}"
    return defuse(value) if isinstance(value, str) else value


def predictions_csv(predictions: Predictions, pairs: Sequence[Pair] = ()) -> str:
    """A row for each scored pair. `pairs`, the whole scored dataset, adds their texts."""
    columns: dict[str, Sequence[object]] = {
        "row": predictions.rows,
        "id": predictions.ids,
        "fold": predictions.folds,
        "gold": predictions.gold,
        "predicted": predictions.predicted,
    }
    if pairs:
        columns["t1"] = [pairs[row].t1 for row in predictions.rows]
        columns["t2"] = [pairs[row].t2 for row in predictions.rows]
    return csv_text(list(columns), zip(*columns.values(), strict=True))


def results_csv(tables: Iterable[Table]) -> str:
    records = (
        {"table": table.name, **_result(block, row)}
        for table in tables
        for block in table.blocks
        for row in block.rows
    )
    return csv_text(RESULT_COLUMNS, (map(record.get, RESULT_COLUMNS) for record in records))


def _result(block: Block, row: Result) -> dict[str, object]:
    cell, baseline = row.cell, block.against_baseline(row)
    asked = f"{cell.dataset} against {cell.test}" if cell.test else cell.dataset
    return {
        **asdict(cell),
        **row.scores.metrics(),
        "label": row.label,
        "train": row.train.name,
        "test": row.scored.name,
        "n": row.size,
        "published_for": None if cell.published is None else asked,
        "stand_in": row.stand_in,
        "p_reference": None if row is block.reference else row.against(block.reference).p,
        "p_baseline": baseline.p if baseline else None,
        "signature": row.signature,
        "task": row.task.value,
        "metric": row.metric,
    }


def comparisons_csv(tables: Iterable[Table]) -> str:
    """Every two rows of a block, with Holm's correction over the block."""
    rows = []
    for table in tables:
        for block in table.blocks:
            for first, second, test, p_holm in block.comparisons():
                where = table.name, first.scored.name, first.size, first.metric
                rows.append([*where, *_named(first), *_named(second), *test, p_holm])
    return csv_text(COMPARISON_COLUMNS, rows)


def _named(row: Result) -> tuple[str, ...]:
    return row.cell.system, row.train.name, row.cell.classifier, row.signature
