"""The notes under a table: what a reader must know before quoting its figures."""

from collections.abc import Iterator, Sequence

from xentail.lab.report.grids import STAND_IN_MARK
from xentail.lab.report.rows import Panel, Row
from xentail.lab.training.statistics import CONFIDENCE

TUNING = (
    "These rows differ in a parameter and are scored on the test set, so choosing a value by "
    "these scores is tuning on test. Choose it on the training set instead, with "
    "protocol=grouped-folds or a search in the classifier's file, and then score that one value."
)
PERCENTAGES = "Figures are percentages."
BEST = "Bold is the highest, significantly or not."
INTERVALS = f"Brackets are {CONFIDENCE:.0%} bootstrap intervals."
REFERENCE = "The reference row is the paper's best, or else the first."
BASELINE = "A system's baseline is the best one with the same training set."
TESTS = "Each p is an exact paired permutation test, not corrected for multiple comparisons."
SEEDS = "± is the standard deviation over the seeds, after their mean."
SEED_TESTS = "With several seeds, a difference is their mean and its p is their largest."
BALANCED = "Four-way data is compared by balanced accuracy, as the official test set is balanced."


def warnings(panels: Sequence[Panel]) -> Iterator[str]:
    if any(map(_varies_a_parameter_on_test, panels)):
        yield TUNING


def _varies_a_parameter_on_test(panel: Panel) -> bool:
    """Whether rows with the same configuration files differ in what the command changed."""
    labels: dict[object, set[str]] = {}
    for cell in (row.first.cell for row in panel.systems):
        labels.setdefault((cell.dataset, cell.features, cell.classifier), set()).add(cell.label)
    return panel.first.protocol.kind == "test" and any(len(own) > 1 for own in labels.values())


def stand_ins(rows: Sequence[Row]) -> Iterator[str]:
    """What the mark on these rows' published figures means."""
    replaced = {
        asked: f"{data.title} in place of {asked}"
        for result in (row.first for row in rows)
        if result.cell.published is not None
        for asked, data in (
            (result.cell.dataset, result.train),
            (result.cell.test or result.cell.dataset, result.scored),
        )
        if data.stand_in
    }
    implied = {asked for asked in replaced if "+" in asked and replaced.keys() & asked.split("+")}
    if changes := [text for asked, text in replaced.items() if asked not in implied]:
        yield (
            f"{STAND_IN_MARK} Published for other data than ours, so not directly comparable. "
            f"We use {'; '.join(changes)}."
        )


def about_data(panels: Sequence[Panel]) -> Iterator[str]:
    results = [[own for row in panel.rows for own in row.results] for panel in panels]
    used = (data for group in results for own in group for data in (own.train, own.scored))
    yield from dict.fromkeys(note for data in used for note in data.notes)
    overlaps = []
    for panel, group in zip(panels, results, strict=True):
        counts = {result.predictions.seen_in_training for result in group}
        if max(counts):
            overlaps.append(f"{'up to ' * (len(counts) > 1)}{max(counts):,} in {panel.title}")
    if overlaps:
        yield f"Scored pairs that share a sentence with a training pair: {'; '.join(overlaps)}."


def about_figures(rows: Sequence[Row], columns: Sequence[str], has_best: bool) -> list[str]:
    """How the figures in these columns were computed, a sentence for each point."""
    has_seeds = any(len(row.results) > 1 for row in rows)
    has_tests = "reference" in columns or "baseline" in columns
    sentences = {
        PERCENTAGES: True,
        BALANCED: any(row.first.balanced for row in rows),
        BEST: has_best,
        INTERVALS: "interval" in columns and any(len(row.results) == 1 for row in rows),
        SEEDS: has_seeds,
        REFERENCE: "reference" in columns,
        BASELINE: "baseline" in columns,
        TESTS: has_tests,
        SEED_TESTS: has_tests and has_seeds,
    }
    return [sentence for sentence, applies in sentences.items() if applies]
