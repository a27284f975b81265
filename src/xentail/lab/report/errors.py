"""`xentail errors`: from a score to the pairs behind it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from xentail.errors import XentailError, unknown
from xentail.io.progress import note
from xentail.judging.output import printable
from xentail.lab.data.sources import UNION, dataset_files
from xentail.lab.report.grids import METRICS, Grid, figure, versus
from xentail.lab.report.markup import markdown_grid
from xentail.lab.report.outside import RECORD, Compared
from xentail.lab.report.rows import Row, description
from xentail.lab.training.results import Result, Table, table_file
from xentail.lab.training.statistics import CONFIDENCE, Estimate
from xentail.lab.workspace.layout import Workspace
from xentail.pairs.types import Pair

SHOWN_FEATURES = 8
MOST_VALUES = 1000
"""Of a column to slice by. Each takes a bootstrap."""
NO_LABEL = "(no label)"


class Listed(NamedTuple):
    pair: Pair
    gold: str
    predicted: str
    other: str
    """The other system's prediction, if there is one."""
    evidence: Mapping[str, str]


@dataclass(frozen=True)
class Errors:
    """One system's wrong pairs on one dataset, or those on which it differs from another."""

    title: str
    labels: Sequence[str]
    listed: list[Listed]
    counts: Counter[tuple[str, str]]
    """By gold and predicted label: of every pair, or of those where the two systems differ."""
    slices: Grid | None

    def paragraphs(self, with_pairs: bool) -> Iterator[str]:
        yield printable(self.title)
        for pair, gold, predicted, other, evidence in self.listed if with_pairs else ():
            against = f", against {other}" if other else ""
            lines = [f"{pair.id}: gold {gold}, predicted {predicted}{against}", f"T1: {pair.t1}"]
            lines += [f"T2: {pair.t2}", "; ".join(map(": ".join, evidence.items()))]
            yield "\n  ".join(printable(line).strip() for line in lines if line)
        if self.slices:
            yield from (printable(self.slices.title), markdown_grid(self.slices))


def inputs(table: Table, source: Workspace | Compared, folder: Path) -> Iterator[Path]:
    """The user's files behind a table, which a page must not replace."""
    if isinstance(source, Compared):
        yield from (Path(source.gold["path"]), folder / RECORD)
        return
    yield from (source.params_path, table_file(source, table.name), *source.conf.rglob("*.yaml"))
    parts = {part for row in table.lines for part in row.scored.name.split(UNION)}
    for name in parts.intersection(source.choices("dataset")):
        yield from dataset_files(source, name)


def chosen(table: Table, system: str | None, against: str | None) -> list[list[Result]]:
    """For each dataset, the best row that `system` names, and then the best that `against` does."""
    for name in filter(None, (system, against)):
        if not _named(table.rows, name):
            raise unknown("system", name, {row.cell.system for row in table.rows})
    found = []
    for block in table.blocks:
        rivals = _named(block.rows, against) if against else []
        others = [row for row in block.systems if row not in rivals] or block.systems
        ours = _named(block.rows, system) if system else others
        if not ours:
            continue
        best = max(ours, key=lambda row: row.headline.value)
        rivals = [row for row in rivals if row is not best]
        rivals.sort(key=lambda row: -row.headline.value)
        rivals.sort(
            key=lambda row: (row.train_key != best.train_key, row.cell.seed != best.cell.seed)
        )
        if rivals or not against:
            found.append([best, *rivals[:1]])
    if not found:
        raise XentailError(f"no two such rows of {table.name} scored the same pairs")
    return found


def _named(rows: Sequence[Result], name: str) -> list[Result]:
    """The rows with this printed name, or else with each of these names, given with commas."""

    def names(row: Result) -> set[str | None]:
        cell = row.cell
        files = {cell.features, cell.classifier, cell.dataset, cell.test, cell.protocol}
        used = {row.train.name, row.scored.name, row.signature, f"seed={cell.seed}"}
        return {cell.system, *files, *used, *cell.label.split(", ")}

    parts = {part.strip() for part in name.split(",")}
    exact = [row for row in rows if name in (row.label, Row([row]).name)]
    exact = exact or [row for row in rows if name == row.cell.system]
    return exact or [row for row in rows if parts <= names(row)]


def errors(results: Sequence[Result], source: Workspace | Compared, by: str | None) -> Errors:
    """The errors of one of `chosen`'s choices, with its score by a column if one is named."""
    from xentail.lab.training.evidence import evidence, scored_pairs

    result, *rival = results
    pairs = source.pairs() if isinstance(source, Compared) else scored_pairs(source, result)
    slices = _slices(results, pairs, by) if by else None
    own = result.predictions
    predicted = [label or NO_LABEL for label in own.predicted]
    others = [label or NO_LABEL for other in rival for label in other.predictions.predicted]
    differing = [at for at, label in enumerate(others or own.gold) if label != predicted[at]]
    rows, listed = [own.rows[at] for at in differing], []
    reasons: Sequence[Mapping[str, float | str]] = [{}] * len(rows)
    try:
        reasons = evidence(source, result, rows) if isinstance(source, Workspace) else reasons
    except XentailError as error:
        note(f"The pairs are listed without their features: {error}")
    for at, row, reason in zip(differing, rows, reasons, strict=True):
        pair = replace(pairs[row], id=pairs[row].id or f"pair {row + 1}")
        labels = own.gold[at], predicted[at], others[at] if others else ""
        listed.append(Listed(pair, *labels, _briefly(reason, own.importances)))
    counted = differing if rival else range(result.size)
    title = (
        f"{' against '.join(map(description, results))} on {result.scored_title}: "
        f"{len(listed):,} of {result.size:,} pairs {'differ' if rival else 'are wrong'}"
    )
    counts = Counter((own.gold[at], predicted[at]) for at in counted)
    return Errors(title, result.scores.labels, listed, counts, slices)


def _briefly(
    evidence: Mapping[str, float | str], importances: Mapping[str, float]
) -> dict[str, str]:
    """The words, and the features that the model relies on most."""
    words = {name: value for name, value in evidence.items() if isinstance(value, str)}
    features = [name for name in evidence if name not in words]
    features.sort(key=lambda name: (-importances.get(name, 0), not evidence[name]))
    return words | {name: f"{evidence[name]:.3g}" for name in features[:SHOWN_FEATURES]}


def _slices(results: Sequence[Result], pairs: Sequence[Pair], column: str) -> Grid:
    """The score for each value of a column, or of the gold label."""
    first = results[0]
    columns = {name for pair in pairs for name in pair.other_columns}
    in_any_case = {own.casefold(): own for own in ["label", *sorted(columns)]}
    if not (name := column if column in columns else in_any_case.get(column.casefold())):
        raise unknown("column", column, in_any_case.values())
    groups: dict[str, list[int]] = {}
    for at, row in enumerate(first.predictions.rows):
        gold = first.predictions.gold[at]
        value = pairs[row].other_columns.get(name, "") if name in columns else gold
        groups.setdefault(value.strip() or "(empty)", []).append(at)
    if len(groups) > MOST_VALUES:
        raise XentailError(f"{name} has {len(groups):,} values; --by takes up to {MOST_VALUES:,}")
    lines = []
    for value, kept in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])):
        parts = [_part(result, kept) for result in results]
        figures = [figure([_estimate(part)]) for part in parts]
        tests = [versus(parts[0].against(part)) for part in parts[1:]]
        lines.append([value, f"{len(kept):,}", *figures, *tests])
    header = [name, "Pairs", *map(description, results), *["Difference (p)"] * (len(results) - 1)]
    return Grid(f"The {METRICS[first.metric]} by {name}, with 95% intervals", header, lines, 1)


def _estimate(part: Result) -> Estimate:
    """Where every pair is right or none is, a bootstrap has no width, so the bound is exact."""
    bound = ((1 - CONFIDENCE) / 2) ** (1 / part.size)
    extremes = {0.0: Estimate(0, 0, 1 - bound), 1.0: Estimate(1, bound, 1)}
    return extremes.get(part.headline.value, part.headline)


def _part(result: Result, kept: Sequence[int]) -> Result:
    lists = ("rows", "ids", "folds", "gold", "predicted")
    part = {name: [getattr(result.predictions, name)[at] for at in kept] for name in lists}
    return Result.model_validate({**dict(result), "predictions": part})
