"""The notes under a table: what a reader must know before quoting its figures."""

from collections.abc import Iterator, Sequence

from xentail.lab.report.grids import ABOVE_BASELINE, BELOW_BEST, STAND_IN_MARK
from xentail.lab.report.rows import SIGNIFICANT, Panel
from xentail.lab.training.results import Result
from xentail.lab.training.statistics import CONFIDENCE

TUNING = (
    "These rows differ in a parameter and are scored on the test set, so choosing a value by "
    "these scores is tuning on test."
)
INSTEAD_OF_TUNING = (
    "Choose it on the training set instead, with protocol=grouped-folds or a search in the "
    "classifier's file, and then score that one value."
)
SEEDS = "± is the standard deviation over the seeds, after their mean."


def about_results(panels: Sequence[Panel], shows_published: bool, for_paper: bool) -> Iterator[str]:
    """Cautions on the runs and their data. A paper gets no advice, and only what applies to it."""
    if any(map(_varies_a_parameter_on_test, panels)):
        yield TUNING if for_paper else f"{TUNING} {INSTEAD_OF_TUNING}"
    for panel in panels:
        yield from _warnings(panel)
    results = [row.first for panel in panels for row in panel.rows]
    has_published = shows_published and any(own.cell.published is not None for own in results)
    if has_published:
        yield from _stand_ins(results)
    # A dataset's notes say how it differs from the one that was asked for or published.
    noted = (own for own in results if has_published or own.stand_in or not for_paper)
    yield from dict.fromkeys(note for own in noted for note in own.train.notes + own.scored.notes)
    yield from _overlaps(panels)


def _warnings(panel: Panel) -> Iterator[str]:
    versions: dict[object, set[str]] = {}
    for row in panel.systems:
        result = row.first
        if result.cell.features:
            key = result.cell.features, repr(sorted(result.feature_changes.items()))
            versions.setdefault(key, set()).add(result.scored.features_signature)
        if count := max(own.predictions.unlabelled for own in row.results):
            yield f"{row.name} gave no label for {count:,} pairs of {panel.title}: all wrong."
    if any(len(own) > 1 for own in versions.values()):
        yield f"A feature set was edited between the runs of the rows on {panel.title}."


def _varies_a_parameter_on_test(panel: Panel) -> bool:
    """Whether rows with the same configuration files differ in what the command changed."""
    labels: dict[object, set[str]] = {}
    for cell in (row.first.cell for row in panel.systems):
        key = cell.dataset, cell.system, cell.features, cell.classifier, cell.predictions
        labels.setdefault(key, set()).add(cell.label)
    return panel.first.protocol.kind == "test" and any(len(own) > 1 for own in labels.values())


def _stand_ins(results: Sequence[Result]) -> Iterator[str]:
    """What the mark on these rows' published figures means."""
    replaced = {
        asked: f"{data.title} in place of {asked}"
        for result in results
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


def _overlaps(panels: Sequence[Panel]) -> Iterator[str]:
    found = []
    for panel in panels:
        counts = {own.predictions.seen_in_training for row in panel.rows for own in row.results}
        if max(counts):
            found.append(f"{'up to ' * (len(counts) > 1)}{max(counts):,} in {panel.title}")
    if found:
        yield f"Scored pairs that share a sentence with a training pair: {'; '.join(found)}."


def about_figures(panels: Sequence[Panel], columns: Sequence[str], has_best: bool) -> list[str]:
    """How the figures in these columns were computed, a sentence for each point."""
    rows = [row for panel in panels for row in panel.rows]
    has_seeds = any(len(row.results) > 1 for row in rows)
    has_tests = "reference" in columns or "baseline" in columns
    kinds = {(row.first.task, row.first.metric) for row in rows}
    sentences = {
        "Figures are percentages.": True,
        "Four-way data is compared by balanced accuracy, as the official test set is balanced.": (
            ("four-way", "balanced_accuracy") in kinds
        ),
        "Bold is the highest, significantly or not.": has_best,
        f"Brackets are {CONFIDENCE:.0%} bootstrap intervals.": "interval" in columns,
        SEEDS: has_seeds,
        "Over seeds, an interval covers every seed's.": has_seeds and "interval" in columns,
        f"{ABOVE_BASELINE} is above the best baseline, and {BELOW_BEST} below the highest system, "
        f"at p < {SIGNIFICANT} in a paired permutation test with Holm's correction.": (
            "marks" in columns
        ),
        "The reference is the strongest rebuild of a paper's best row, or else the first row.": (
            "reference" in columns and any(row.first.cell.published for row in rows)
        ),
        "A system's baseline is the best one with the same training set.": "baseline" in columns,
        "Each p is from a paired permutation test, not corrected for multiple comparisons.": (
            has_tests
        ),
        "Differences are in macro-F1.": has_tests and any("macro_f1" in kind for kind in kinds),
        "With several seeds, a difference is their mean and its p is their largest.": (
            has_tests and has_seeds
        ),
    }
    return [sentence for sentence, applies in sentences.items() if applies]
