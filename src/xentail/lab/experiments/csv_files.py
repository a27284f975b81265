"""Results as CSV. Figures are fractions."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from xentail.lab.experiments.comparison import Comparison, Scored, ScoredTable
from xentail.lab.experiments.results import Predictions
from xentail.lab.experiments.significance import holm
from xentail.pairs.delimited import defuse

RESULT_COLUMNS = """
table system label train test features classifier protocol seed n accuracy ci_low ci_high
balanced_accuracy balanced_ci_low balanced_ci_high published published_for stand_in baseline
p_reference p_baseline signature
""".split()  # noqa: SIM905
COMPARISON_COLUMNS = """
table test n metric first_system first_train first_classifier first_signature second_system
second_train second_classifier second_signature difference p p_holm
""".split()  # noqa: SIM905


def csv_text(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.6g}"
    return defuse(value) if isinstance(value, str) else value


def predictions_csv(predictions: Predictions) -> str:
    columns: Mapping[str, Sequence[object]] = {
        "row": predictions.rows,
        "id": predictions.ids,
        "fold": predictions.folds,
        "gold": predictions.gold,
        "predicted": predictions.predicted,
    }
    return csv_text(list(columns), zip(*columns.values(), strict=True))


def results_csv(tables: Iterable[ScoredTable]) -> str:
    records = (
        {
            "table": scored.table.name,
            **_result(row),
            "p_reference": _p(block.against_reference(row)),
            "p_baseline": _p(block.against_baseline(row)),
        }
        for scored in tables
        for block in scored.blocks
        for row in block.rows
    )
    return csv_text(RESULT_COLUMNS, (map(record.__getitem__, RESULT_COLUMNS) for record in records))


def _p(comparison: Comparison | None) -> float | None:
    return comparison.p if comparison else None


def _result(row: Scored) -> dict[str, object]:
    entry, result, cell = row.entry, row.result, row.result.cell
    asked = f"{cell.dataset} against {cell.test}" if cell.test else cell.dataset
    return {
        "system": entry.system,
        "label": row.label,
        "train": result.train.name,
        "test": result.scored.name,
        "features": cell.features,
        "classifier": cell.classifier,
        "protocol": cell.protocol,
        "seed": cell.seed,
        "n": row.size,
        **row.scores.metrics(),
        "published": entry.published,
        "published_for": None if entry.published is None else asked,
        "stand_in": row.stand_in,
        "baseline": entry.baseline,
        "signature": result.signature,
    }


def comparisons_csv(tables: Iterable[ScoredTable]) -> str:
    """Every two rows of a block, with Holm's correction over the block."""
    rows = []
    for scored in tables:
        for block in scored.blocks:
            pairs = [
                (first, second)
                for first, second in combinations(block.rows, 2)
                if not (first.entry.baseline and second.entry.baseline)
            ]
            tests = [first.against(second) for first, second in pairs]
            adjusted = holm([test.p for test in tests])
            for (first, second), test, p_holm in zip(pairs, tests, adjusted, strict=True):
                metric = "balanced_accuracy" if first.balanced else "accuracy"
                where = scored.table.name, first.result.scored.name, first.size, metric
                rows.append([*where, *_named(first), *_named(second), *test, p_holm])
    return csv_text(COMPARISON_COLUMNS, rows)


def _named(row: Scored) -> tuple[str, ...]:
    result = row.result
    return row.entry.system, result.train.name, result.cell.classifier, result.signature
