"""What a printed table says, as plain text in rows and columns, whatever its format."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from xentail.lab.training.results import (
    Block,
    PairedTest,
    Result,
    Sizes,
    Table,
)
from xentail.lab.training.statistics import CONFIDENCE, RESAMPLES, Estimate
from xentail.pairs.types import Label

SIZES_TABLE = "phrase-tables"
STAND_IN_MARK = "†"
PUBLISHED_SEMANTIC_SAVING = "over 30"

METHOD = (
    f"Figures are percentages, with {CONFIDENCE:.0%} intervals from {RESAMPLES:,} bootstrap "
    "resamples of the scored pairs. Differences are from the reference row, and from the best "
    "baseline with the same training set. Each p is an exact paired permutation test, not "
    "corrected for multiple comparisons."
)
BALANCED = (
    "On four-way data differences are in balanced accuracy. That is also the figure to set beside "
    "a published accuracy, because the official test set is balanced."
)


@dataclass(frozen=True)
class Grid:
    """One printed table."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int
    """The columns after these hold figures."""
    grouped: bool = False
    """Whether the first column names groups of rows."""
    baselines: Collection[int] = ()
    """Positions in `rows`."""


@dataclass(frozen=True)
class Sheet:
    """A titled section of a report: its grids, and the notes under them."""

    name: str
    title: str
    caption: str
    grids: Sequence[Grid]
    notes: Sequence[str]


def results_sheet(table: Table) -> Sheet:
    """A grid for each block of a table, with notes on its data and statistics."""
    heading = table.heading
    grids = [_accuracy_grid(block) for block in table.blocks]
    if heading.published_by_class:
        published = heading.published_by_class
        grids[:0] = [_class_grid(row, published) for row in table.systems()]
    notes = [*_stand_in_notes(table), *_data_notes(table), *heading.notes]
    notes += [BALANCED, METHOD] if any(row.balanced for row in table.rows) else [METHOD]
    return Sheet(table.name, heading.title, heading.caption, grids, notes)


def percent(value: float) -> str:
    return f"{100 * value:.1f}"


def interval(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} [{percent(estimate.low)}, {percent(estimate.high)}]"


def _versus(comparison: PairedTest | None) -> str:
    if comparison is None:
        return ""
    difference, p = comparison
    return f"{100 * difference:+.1f} ({'<.001' if p < 0.001 else f'{p:.3f}'})"


def _published(value: float | None, row: Result) -> str:
    if value is None:
        return ""
    digits = f"{100 * value:.2f}".removesuffix("0")
    return digits + (STAND_IN_MARK if row.stand_in else "")


def _accuracy_grid(block: Block) -> Grid:
    rows, title = block.rows, block.title
    text = {"System": [row.label for row in rows]}
    if len({row.train.title for row in rows}) > 1:
        order = [row.train.title for row in rows]
        rows = sorted(rows, key=lambda row: order.index(row.train.title))
        text = {
            "Training set": [row.train.title for row in rows],
            "System": [row.label for row in rows],
        }
    elif block.reference.protocol.kind == "test":
        title += f", trained on {block.reference.train.title}"
    text["Classifier"] = [row.cell.classifier for row in rows]
    if any(row.cell.seed for row in rows):
        text["Seed"] = [str(row.cell.seed) for row in rows]
    figures = {
        "Accuracy": [interval(row.scores.accuracy) for row in rows],
        "Balanced accuracy": [interval(row.scores.balanced_accuracy) for row in rows],
        "Published": [_published(row.cell.published, row) for row in rows],
        "vs reference (p)": [_versus(block.against_reference(row)) or "reference" for row in rows],
        "vs baseline (p)": [_versus(block.against_baseline(row)) for row in rows],
        "Signature": [row.signature for row in rows],
    }
    columns = text | {name: cells for name, cells in figures.items() if any(cells)}
    return Grid(
        title,
        list(columns),
        list(zip(*columns.values(), strict=True)),
        len(text),
        grouped="Training set" in text,
        baselines=[at for at, row in enumerate(rows) if row.cell.baseline],
    )


def _class_grid(row: Result, published: Mapping[Label, Sequence[float]]) -> Grid:
    rows = []
    for (label, ours), count in zip(
        row.scores.by_class().items(), row.scores.confusion.sum(axis=1), strict=True
    ):
        theirs: Sequence[float | None] = published.get(Label(label)) or [None] * len(ours)
        pairs = [(percent(a), _published(b, row)) for a, b in zip(ours, theirs, strict=True)]
        rows.append([label, str(count), *(text for pair in pairs for text in pair)])
    header = ["Label", "Pairs", "Precision", "Published", "Recall", "Published", "F1", "Published"]
    return Grid(f"By label: {row.label}, on {row.scored.title}", header, rows, 1)


def _stand_in_notes(table: Table) -> Iterable[str]:
    replaced = {
        asked: f"{data.title} in place of {asked}"
        for row in table.systems()
        if row.cell.published is not None
        for asked, data in (
            (row.cell.dataset, row.train),
            (row.cell.test or row.cell.dataset, row.scored),
        )
        if data.stand_in
    }
    implied = {asked for asked in replaced if "+" in asked and replaced.keys() & asked.split("+")}
    if changes := [text for asked, text in replaced.items() if asked not in implied]:
        yield (
            f"{STAND_IN_MARK} Published for other data than ours, so not directly comparable. "
            f"We use {'; '.join(changes)}."
        )


def _data_notes(table: Table) -> Iterable[str]:
    used = (data for row in table.rows for data in (row.train, row.scored))
    yield from dict.fromkeys(note for data in used for note in data.notes)
    overlaps = []
    for block in table.blocks:
        counts = {row.predictions.seen_in_training for row in block.rows}
        if max(counts):
            overlaps.append(f"{'up to ' * (len(counts) > 1)}{max(counts):,} in {block.title}")
    if overlaps:
        yield f"Scored pairs that share a sentence with a training pair: {'; '.join(overlaps)}."


def sizes_sheet(sizes: Sizes) -> Sheet:
    levels = list(dict.fromkeys(level for tables in sizes.entries.values() for level in tables))
    rows = []
    for variant, tables in sizes.entries.items():
        saving = percent(1 - tables["semantic"] / tables["token"]) if tables["token"] else ""
        rows.append([variant, *(f"{tables[level]:,}" for level in levels), saving])
    rows.append(["published", *("" for _ in levels), PUBLISHED_SEMANTIC_SAVING])
    dropped = [[f"dropped: {reason}", f"{count:,}"] for reason, count in sizes.dropped.items()]
    return Sheet(
        SIZES_TABLE,
        "Phrase-table sizes",
        "Entries in each table, for each way of making the tables.",
        [
            Grid("Entries", ["Variant", *levels, "semantic smaller than token, %"], rows, 1),
            Grid("Parallel corpus", ["Lines", "Pairs"], [["kept", f"{sizes.kept:,}"], *dropped], 1),
        ],
        ["The published figure is FBK's, for the WMT10 corpora tagged with FreeLing."],
    )
