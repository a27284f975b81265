"""A table's grids: in its paper's own shape, with every row, and label by label."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from xentail.errors import unknown
from xentail.io.files import value_digest
from xentail.lab.report import notes
from xentail.lab.report.grids import (
    STAND_IN_MARK,
    Grid,
    Sheet,
    figure,
    mean,
    percent,
    published,
    versus,
)
from xentail.lab.report.rows import TIE, Panel, Row, highest, panels
from xentail.lab.training.results import SIGNATURE_LENGTH, Sizes, Table
from xentail.lab.training.statistics import Estimate
from xentail.pairs.types import Label, Task

SIZES_TABLE, REVISIONS = "phrase-tables", "revisions"
PUBLISHED_SEMANTIC_SAVING = "over 30"
SHORT_HASH = 16
NOT_RECORDED = "not recorded"

FULL = (
    *("classifier", "accuracy", "balanced", "interval", "paper-interval"),
    *("published", "reference", "baseline", "signature"),
)
BRIEF = ("score", "interval", "published")
COLUMNS = ("score", *FULL)
"""`score` is the task's own metric. The two intervals go beside figures that are shown anyway."""


def results_sheet(table: Table, columns: Sequence[str] = FULL) -> Sheet:
    """A table as it is printed, with notes on its data and statistics.

    Args:
        table: The results.
        columns: Which of `COLUMNS` follow a row's name.
    """
    for column in set(columns) - set(COLUMNS):
        raise unknown("column", column, COLUMNS)
    heading, parts = table.heading, panels(table)

    def notes_on(shown: Sequence[Panel], columns: Sequence[str], has_best: bool) -> list[str]:
        rows = [row for panel in shown for row in panel.rows]
        return [
            *notes.warnings(shown),
            *(notes.stand_ins(rows) if "published" in columns else ()),
            *notes.about_data(shown),
            *heading.notes,
            " ".join(notes.about_figures(rows, columns, has_best)),
        ]

    grids = []
    kept = ["published", *(["interval"] if "paper-interval" in columns else [])]
    if paper := _paper_grid(table, parts, "interval" in kept):
        grids.append(replace(paper, notes=notes_on(parts, kept, bool(paper.best))))
    if by_class := heading.published_by_class:
        for panel in parts:
            own_notes = notes_on([panel], ["published"], has_best=False)
            grids += [_class_grid(row, by_class, own_notes) for row in panel.systems]
    has_papers_shape = bool(grids)
    for panel in parts:
        grid = _accuracy_grid(panel, columns)
        own_notes = notes_on([panel], columns, bool(grid.best))
        grids.append(replace(grid, notes=own_notes, is_detail=has_papers_shape))
        if panel.first.task is Task.THREE_WAY:
            grids.append(replace(_f1_grid(panel), notes=notes_on([panel], [], has_best=True)))
    has_best = any(grid.best for grid in grids)
    shown = [*columns, *kept] if has_papers_shape else columns
    *all_notes, _ = notes_on(parts, shown, has_best)
    method = notes.about_figures([row for own in parts for row in own.rows], shown, has_best)
    return Sheet(table.name, heading.title, heading.caption, grids, all_notes, method)


def _highest_at(values: Sequence[float]) -> list[int]:
    """The positions of the highest value; none if there is nothing to choose between."""
    positions = [at for at, value in enumerate(values) if value > max(values) - TIE]
    return positions if len(positions) < len(values) else []


def _grid(
    panel: Panel,
    title: str,
    figures: Mapping[str, Sequence[str]],
    ranked: Mapping[str, Sequence[float]],
    with_classifier: bool,
) -> Grid:
    """A panel's rows with these columns. The highest of each column in `ranked` is marked."""
    rows, text = panel.rows, {}
    if len(panel.training_sets) > 1:
        text["Training set"] = [row.first.train.title for row in rows]
    elif panel.first.protocol.kind == "test":
        title += f", trained on {panel.training_sets[0]}"
    if with_classifier:
        text["System"] = [row.name for row in rows]
        text["Classifier"] = [row.classifier for row in rows]
    elif (
        len({row.name for row in panel.systems})
        == 1
        < len({row.classifier for row in panel.systems})
    ):
        text["Classifier"] = [row.name if row.is_baseline else row.classifier for row in rows]
    else:
        text["System"] = list(map(panel.full_name, rows))
    seeds = [sorted(result.cell.seed for result in row.results) for row in rows]
    if any(own != seeds[0] for own in seeds):
        text["Seeds"] = [", ".join(map(str, own)) for own in seeds]
    elif seeds[0] != [0]:
        title += f", seed{'s' * (len(seeds[0]) > 1)} {', '.join(map(str, seeds[0]))}"
    columns = text | {name: cells for name, cells in figures.items() if any(cells)}
    return Grid(
        title,
        list(columns),
        list(zip(*columns.values(), strict=True)),
        len(text),
        grouped="Training set" in text,
        baselines=[at for at, row in enumerate(rows) if row.is_baseline],
        best={
            (at, list(columns).index(name))
            for name, values in ranked.items()
            for at in _highest_at(values)
        },
    )


def _accuracy_grid(panel: Panel, columns: Sequence[str]) -> Grid:
    reference = panel.reference

    def against_baseline(row: Row) -> str:
        baseline = panel.baseline_of(row)
        return versus(row.against(baseline)) if baseline else ""

    others: dict[str, tuple[str, Callable[[Row], str]]] = {
        "published": ("Published", lambda row: published(row.first.cell.published, row.first)),
        "reference": (
            "vs reference (p)",
            lambda row: "reference" if row is reference else versus(row.against(reference)),
        ),
        "baseline": ("vs baseline (p)", against_baseline),
        "signature": ("Signature", _signature),
    }
    metrics = {
        "score": panel.first.task.headline_metric,
        "accuracy": "accuracy",
        "balanced": "balanced_accuracy",
    }
    figures, ranked = {}, {}
    for column in columns:
        if metric := metrics.get(column):
            name = metric.replace("_", " ").capitalize()
            estimates: list[list[Estimate]] = [
                [getattr(result.scores, metric) for result in row.results] for row in panel.rows
            ]
            figures[name] = [figure(own, "interval" in columns) for own in estimates]
            ranked[name] = [fmean(estimate.value for estimate in own) for own in estimates]
        elif column in others:
            name, cell = others[column]
            figures[name] = list(map(cell, panel.rows))
    return _grid(panel, panel.title, figures, ranked, "classifier" in columns)


def _signature(row: Row) -> str:
    signatures = sorted(result.signature for result in row.results)
    return signatures[0] if len(signatures) == 1 else value_digest(signatures)[:SIGNATURE_LENGTH]


def _f1_grid(panel: Panel) -> Grid:
    """Accuracy alone hides whether a system tells contradictions from neutral pairs."""
    scores = {
        label.capitalize(): [
            [result.scores.by_class()[label].f1 for result in row.results] for row in panel.rows
        ]
        for label in panel.first.task.labels
    }
    figures = {label: list(map(mean, rows)) for label, rows in scores.items()}
    ranked = {label: list(map(fmean, rows)) for label, rows in scores.items()}
    return _grid(panel, f"F1 of each label on {panel.title}", figures, ranked, False)


def _paper_grid(table: Table, parts: Sequence[Panel], with_interval: bool) -> Grid | None:
    """The rows that the paper prints, in its order and words, with our figure beside each."""
    order = [line.cell.as_published for line in table.lines]
    everything = [row for panel in parts for row in panel.rows]
    rows = [row for row in everything if row.first.cell.as_published]
    if not rows:
        return None
    rows.sort(key=lambda row: order.index(row.first.cell.as_published))
    printed = [dict(row.first.cell.as_published) for row in rows]
    headings = list(dict.fromkeys(heading for cells in printed for heading in cells))
    columns = {heading: [cells.get(heading, "") for cells in printed] for heading in headings}
    columns["Paper"] = [published(row.first.cell.published, row.first) for row in rows]
    columns["Ours"] = [figure([own.headline for own in row.results], with_interval) for row in rows]
    ranked = [[row.first.cell.published or 0 for row in rows], [row.score for row in rows]]

    # Where the paper prints only the best of several classifiers, so does a further column.
    winners = [highest(_unprinted_rivals(row, everything))[0] for row in rows]
    if any(len(_unprinted_rivals(row, everything)) > 1 for row in rows):
        columns["Our best"] = [percent(row.score) for row in winners]
        ranked.append([row.score for row in winners])

    lines = [list(line) for line in zip(*columns.values(), strict=True)]
    if (chance := table.heading.published_baseline) is not None:
        ours = sorted(row.score for row in everything if row.first.cell.system == "majority")
        extent = " to ".join(dict.fromkeys(map(percent, [*ours[:1], *ours[-1:]])))
        cells = ["Baseline", *[""] * (len(headings) - 1), percent(chance), extent, ""]
        lines.append(cells[: len(columns)])
    metric = parts[0].metric
    scored = {row.first.scored_title for row in rows}
    return Grid(
        f"As in the paper, with our {metric}{f' on {scored.pop()}' if len(scored) == 1 else ''}",
        list(columns),
        lines,
        len(headings),
        baselines=range(len(rows), len(lines)),
        best={
            (at, column)
            for column, values in enumerate(ranked, len(headings))
            for at in _highest_at(values)
        },
    )


def _unprinted_rivals(row: Row, rows: Sequence[Row]) -> list[Row]:
    """The row, and those that differ from it in their classifier and have no published figure."""

    def setting(own: Row) -> object:
        cell = own.first.cell
        return cell.dataset, cell.test, cell.features, cell.protocol, cell.baseline

    unprinted = (other for other in rows if other.first.cell.published is None)
    return [row, *(other for other in unprinted if setting(other) == setting(row))]


def _class_grid(row: Row, theirs: Mapping[Label, Sequence[float]], own_notes: list[str]) -> Grid:
    labels, measures = row.first.task.labels, ("P", "R", "F1")
    ours = [
        mean([result.scores.by_class()[label][at] for result in row.results])
        for label in labels
        for at in range(len(measures))
    ]
    printed = [
        percent(theirs[label][at]) if label in theirs else ""
        for label in labels
        for at in range(len(measures))
    ]
    mark = STAND_IN_MARK if row.first.stand_in else ""
    return Grid(
        f"As in the paper, with ours ({row.name}) on {row.first.scored_title}",
        ["", *measures * len(labels)],
        [[f"Paper{mark}", *printed], ["Ours", *ours]],
        1,
        spans=["", *(label.replace("_", " ").capitalize() for label in labels for _ in measures)],
        notes=own_notes,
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
        "Phrase-table sizes",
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
            for kind, name, digest in found:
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
            "The code's hash is git's for the folder src/xentail, so git log --find-object=HASH "
            "finds its commit.",
            "A dataset's hash is of its pairs as the systems saw them, after sampling and "
            "translation. A model's is its commit on the Hugging Face hub.",
        ],
    )
