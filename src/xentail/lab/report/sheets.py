"""A table's grids: in its paper's own shape, with every row, and label by label."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import Any

from xentail.errors import unknown
from xentail.io.files import value_digest
from xentail.lab.report import notes
from xentail.lab.report.grids import (
    ABOVE_BASELINE,
    BELOW_BEST,
    METRICS,
    STAND_IN_MARK,
    Grid,
    Sheet,
    figure,
    mean,
    percent,
    published,
    ranked,
    versus,
)
from xentail.lab.report.rows import Panel, Row, highest, panels
from xentail.lab.training.results import SIGNATURE_LENGTH, Sizes, Table
from xentail.pairs.types import Label, Task

APPENDICES = SIZES_TABLE, REVISIONS = "phrase-tables", "revisions"
SIZES_TITLE = "Phrase-table sizes"
PUBLISHED_SEMANTIC_SAVING = "over 30"
SHORT_HASH = 16
NOT_RECORDED = "not recorded"

METRIC_COLUMNS = {"accuracy": "accuracy", "balanced": "balanced_accuracy", "macro-f1": "macro_f1"}
FULL = (
    *("classifier", *METRIC_COLUMNS, "interval", "paper-interval"),
    *("published", "reference", "baseline", "signature"),
)
BRIEF = ("score", "interval", "marks", "published")
COLUMNS = ("score", "marks", *FULL)
"""`score` is the table's own metric. Intervals and marks go beside the figures that are shown."""


def results_sheet(table: Table, columns: Sequence[str] = FULL) -> Sheet:
    """A table as it is printed, with notes on its data and statistics.

    Args:
        table: The results.
        columns: Which of `COLUMNS` follow a row's name.
    """
    for column in set(columns) - set(COLUMNS):
        raise unknown("column", column, COLUMNS)
    heading, parts = table.heading, panels(table)

    def for_a_paper(grid: Grid, shown: Sequence[Panel], columns: Sequence[str]) -> Grid:
        cautions = notes.about_results(shown, "published" in columns, for_paper=True)
        method = notes.about_figures(shown, columns, grid.has_best)
        return replace(grid, notes=[*cautions, *heading.notes, *method])

    grids = []
    kept = ["published", *(["interval"] if "paper-interval" in columns else [])]
    if paper := _paper_grid(table, parts, "interval" in kept):
        grids.append(for_a_paper(paper, parts, kept))
    if by_class := heading.published_by_class:
        for panel in parts:
            own = (_class_grid(row, by_class) for row in panel.systems)
            grids += [for_a_paper(grid, [panel], ["published"]) for grid in own]
    has_papers_shape = bool(grids)
    for panel in parts:
        grid = replace(_scores_grid(panel, columns), is_detail=has_papers_shape)
        grids.append(for_a_paper(grid, [panel], columns))
        if panel.first.task is Task.THREE_WAY:
            grids.append(for_a_paper(_f1_grid(panel), [panel], []))
    shown = [*columns, *kept] if has_papers_shape else columns
    cautions = [*notes.about_results(parts, "published" in shown, for_paper=False), *heading.notes]
    method = notes.about_figures(parts, shown, any(grid.has_best for grid in grids))
    return Sheet(table.name, heading.title, heading.caption, grids, cautions, method)


def _grid(
    panel: Panel, title: str, figures: Mapping[str, Sequence[str]], with_classifier: bool = False
) -> Grid:
    """A panel's rows: the names that tell them apart, and then these columns."""
    rows, systems, text = panel.rows, panel.systems, {}
    trained_on = [row.first.train.title for row in rows]
    if is_grouped := len(set(trained_on)) > 1:
        text["Training set"] = trained_on
    elif panel.first.protocol.kind == "test" and trained_on[0]:
        title += f", trained on {trained_on[0]}"
    if with_classifier and any(row.classifier for row in rows):
        text["System"] = [row.name for row in rows]
        text["Classifier"] = [row.classifier for row in rows]
    elif len({row.name for row in systems}) == 1 < len({row.classifier for row in systems}):
        text["Classifier"] = [row.name if row.is_baseline else row.classifier for row in rows]
    else:
        text["System"] = list(map(panel.full_name, rows))
    seeds = [", ".join(map(str, sorted(own.cell.seed for own in row.results))) for row in rows]
    if len(set(seeds)) > 1:
        text["Seeds"] = seeds
    elif seeds[0] != "0":
        title += f", seed{'s' * (',' in seeds[0])} {seeds[0]}"
    columns = text | {name: cells for name, cells in figures.items() if any(cells)}
    lines = list(zip(*columns.values(), strict=True))
    baselines = [at for at, row in enumerate(rows) if row.is_baseline]
    return Grid(title, list(columns), lines, len(text), is_grouped, baselines)


def _scores_grid(panel: Panel, columns: Sequence[str]) -> Grid:
    rows, reference, figures = panel.rows, panel.reference, {}
    for column in columns:
        if metric := panel.first.metric if column == "score" else METRIC_COLUMNS.get(column):
            estimates = [[getattr(own.scores, metric) for own in row.results] for row in rows]
            cells = [figure(own, "interval" in columns) for own in estimates]
            if "marks" in columns and metric == panel.first.metric:
                cells = [_marked(panel, *own) for own in zip(rows, cells, strict=True)]
            means = [fmean(estimate.value for estimate in own) for own in estimates]
            figures[METRICS[metric][0].upper() + METRICS[metric][1:]] = ranked(cells, means)
        elif column == "published":
            figures["Published"] = [published(row.first.cell.published, row.first) for row in rows]
        elif column == "reference":
            figures["vs reference (p)"] = [
                "reference" if row is reference else versus(row.against(reference)) for row in rows
            ]
        elif column == "baseline":
            figures["vs baseline (p)"] = [versus(panel.against_baseline(row)) for row in rows]
        elif column == "signature":
            figures["Signature"] = list(map(_signature, rows))
    return _grid(panel, panel.title, figures, "classifier" in columns)


def _marked(panel: Panel, row: Row, text: str) -> str:
    baseline, (head, space, tail) = panel.baseline_of(row), text.partition(" ")
    if baseline and panel.beats(row, baseline):
        head += ABOVE_BASELINE
    if not row.is_baseline and panel.beats(highest(panel.systems)[0], row):
        head += BELOW_BEST
    return head + space + tail


def _signature(row: Row) -> str:
    signatures = sorted(result.signature for result in row.results)
    return signatures[0] if len(signatures) == 1 else value_digest(signatures)[:SIGNATURE_LENGTH]


def _f1_grid(panel: Panel) -> Grid:
    """Accuracy alone hides whether a system tells contradictions from neutral pairs."""
    figures = {}
    for label in panel.first.task.labels:
        scores = [[own.scores.by_class()[label].f1 for own in row.results] for row in panel.rows]
        figures[label.capitalize()] = ranked(list(map(mean, scores)), list(map(fmean, scores)))
    return _grid(panel, f"F1 of each label on {panel.title}", figures)


def _paper_grid(table: Table, parts: Sequence[Panel], with_interval: bool) -> Grid | None:
    """The rows that the paper prints, in its order and words, with each rebuild's figure beside."""
    everything = [row for panel in parts for row in panel.rows]
    printed: dict[Any, dict[str, Row]] = {
        line.cell.as_published: {} for line in table.lines if line.cell.as_published
    }
    rows = [row for row in everything if row.first.cell.as_published]
    if not rows:
        return None
    for row in rows:
        printed[row.first.cell.as_published][row.first.cell.system] = row
    firsts = [next(iter(own.values())).first for own in printed.values()]
    headings = list(dict.fromkeys(heading for cells in printed for heading, _ in cells))
    columns = {("", name): [dict(cells).get(name, "") for cells in printed] for name in headings}
    theirs = [published(first.cell.published, first) for first in firsts]
    columns["", "Paper"] = ranked(theirs, [first.cell.published or 0 for first in firsts])

    # Systems have columns of their own only where two of them rebuild the same row.
    is_shared = len(rows) > len(printed)
    for system in dict.fromkeys(row.first.cell.system for row in rows) if is_shared else [""]:
        ours = [own.get(system or next(iter(own))) for own in printed.values()]
        figures = [row.figure(with_interval) if row else "" for row in ours]
        columns[system, "Ours"] = ranked(figures, [row.score if row else 0 for row in ours])
        # Where the paper prints only the best of several classifiers, so does a further column.
        rivals = [_unprinted_rivals(row, everything) if row else [] for row in ours]
        if any(len(own) > 1 for own in rivals):
            best = [max((row.score for row in own), default=0) for own in rivals]
            columns[system, "Our best"] = ranked([percent(own) * bool(own) for own in best], best)

    lines = [list(line) for line in zip(*columns.values(), strict=True)]
    if (chance := table.heading.published_baseline) is not None:
        scores = sorted(row.score for row in everything if row.first.cell.system == "majority")
        extent = " to ".join(dict.fromkeys(map(percent, [*scores[:1], *scores[-1:]])))
        cells = {headings[0]: "Baseline", "Paper": percent(chance), "Ours": extent}
        lines.append([cells.get(name, "") for _, name in columns])
    scored = {row.first.scored_title for row in rows}
    where = f" on {scored.pop()}" if len(scored) == 1 else ""
    return Grid(
        f"As in the paper, with our {parts[0].metric}{where}",
        [name for _, name in columns],
        lines,
        len(headings),
        baselines=range(len(printed), len(lines)),
        spans=[system for system, _ in columns] if is_shared else (),
    )


def _unprinted_rivals(row: Row, rows: Sequence[Row]) -> list[Row]:
    """The row, and those that differ from it in their classifier and have no published figure."""

    def setting(own: Row) -> object:
        cell = own.first.cell
        return cell.dataset, cell.test, cell.features, cell.protocol, cell.baseline

    unprinted = (other for other in rows if other.first.cell.published is None)
    return [row, *(other for other in unprinted if setting(other) == setting(row))]


def _class_grid(row: Row, theirs: Mapping[Label, Sequence[float]]) -> Grid:
    labels, measures = row.first.task.labels, ("P", "R", "F1")
    cells = list(product(labels, range(len(measures))))
    ours = [mean([own.scores.by_class()[label][at] for own in row.results]) for label, at in cells]
    printed = [percent(theirs[label][at]) if label in theirs else "" for label, at in cells]
    mark = STAND_IN_MARK if row.first.stand_in else ""
    return Grid(
        f"As in the paper, with ours ({row.name}) on {row.first.scored_title}",
        ["", *measures * len(labels)],
        [[f"Paper{mark}", *printed], ["Ours", *ours]],
        1,
        spans=["", *(label.replace("_", " ").capitalize() for label, _ in cells)],
    )


def sizes_sheet(sizes: Sizes) -> Sheet:
    """The sizes of the phrase tables and of their corpus."""
    levels = list(dict.fromkeys(level for tables in sizes.entries.values() for level in tables))
    rows = []
    for variant, tables in sizes.entries.items():
        saving = percent(1 - tables["semantic"] / tables["token"]) if tables["token"] else ""
        rows.append([variant, *(f"{tables[level]:,}" for level in levels), saving])
    rows.append(["published", *("" for _ in levels), PUBLISHED_SEMANTIC_SAVING])
    dropped = [[f"dropped: {reason}", f"{count:,}"] for reason, count in sizes.dropped.items()]
    source = ["The published figure is FBK's, for the WMT10 corpora tagged with FreeLing."]
    header = ["Variant", *levels, "semantic smaller than token, %"]
    return Sheet(
        SIZES_TABLE,
        SIZES_TITLE,
        "Entries in each table, for each way of making the tables.",
        [
            Grid("Entries", header, rows, 1, notes=source),
            Grid("Parallel corpus", ["Lines", "Pairs"], [["kept", f"{sizes.kept:,}"], *dropped], 1),
        ],
        source,
    )


def revisions(tables: Sequence[Table]) -> dict[tuple[str, str, str], list[str]]:
    """The kind, name and hash of all that results were made from, and the tables that used it."""
    used: dict[tuple[str, str, str], dict[str, None]] = {}
    for table in tables:
        for result in table.lines:
            found = [
                ("code", "xentail", result.code),
                *(
                    ("data", own.name, own.digest[:SHORT_HASH])
                    for own in (result.train, result.scored)
                ),
                *(("model", *model.partition("@")[::2]) for model in result.models),
            ]
            for kind, name, digest in (own for own in found if own[1]):
                used.setdefault((kind, name, digest or NOT_RECORDED), {})[table.name] = None
    return {key: list(used[key]) for key in sorted(used)}


def revisions_sheet(tables: Sequence[Table], sizes: Sizes | None) -> Sheet:
    """The code, data and models behind a report, by hash."""
    rows = [
        [kind, name, digest, "all" if len(users) == len(tables) else ", ".join(users)]
        for (kind, name, digest), users in revisions(tables).items()
    ]
    digests = (sizes and sizes.digests) or {}
    rows += [["phrase tables", name, digest[:SHORT_HASH], ""] for name, digest in digests.items()]
    return Sheet(
        REVISIONS,
        "Code, data and models",
        "What the results were made from.",
        [Grid("Revisions", ["Kind", "Name", "Hash", "Tables"], rows, 4)],
        [
            "The code's hash covers the modules that measured a row, and their libraries.",
            "A dataset's hash is of its pairs as the systems saw them, after sampling and "
            "translation. A model's is its commit on the Hugging Face hub.",
        ],
    )
