"""What the stages in `stages` run."""

import json
from collections.abc import Sequence

from xentail.api import load
from xentail.io.files import write_text
from xentail.io.progress import track
from xentail.lab.report.csv_files import csv_text
from xentail.lab.report.markup import markdown
from xentail.lab.sync_evaluation import samples, stages, tables
from xentail.lab.sync_evaluation.calibration import fit_findings
from xentail.lab.sync_evaluation.cases import (
    LabelledCase,
    ParallelCase,
    labelled_case,
    parallel_case,
)
from xentail.lab.sync_evaluation.fitting import fit_difference, fit_new_word
from xentail.lab.sync_evaluation.measuring import (
    Predictions,
    cross_validated,
    damage_tallies,
    marked,
    scored,
)
from xentail.lab.workspace.layout import Workspace
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader
from xentail.sync.meaning.backends import VectorBackend
from xentail.sync.meaning.passages import Link, Verdict
from xentail.sync.meaning.verdicts import marker_judge
from xentail.sync.meaning.weights import Regression, open_weights, save_weights


def reader_named(workspace: Workspace, name: str) -> Reader:
    """The `nli` reader asks the default judge's own NLI model, so that no pair is read twice."""
    if name == "coverage":
        context = load(workspace.models / stages.COVERAGE_MODEL).context
        assert context
        return Reader.coverage(context)
    if name == "neural":
        return Reader.neural()
    from xentail.marker.model import Marker

    judge = marker_judge(Marker(cache=True))

    def without_marks(links: Sequence[Link], both_orders: bool) -> list[Verdict]:
        return [verdict._replace(marks={}) for verdict in judge(links, both_orders)]

    return Reader(name, VectorBackend(cache=True), without_marks)


def fit(workspace: Workspace) -> None:
    """Write each reader's weights, and its cross-validated predictions."""
    for name in stages.readers(workspace):
        fit_reader(workspace, name)


def fit_reader(workspace: Workspace, name: str) -> None:
    reader, locate = reader_named(workspace, name), workspace.file
    trials = samples.ntrex(locate, name, for_tuning=True)
    documents = [document for trial in trials for document in (trial.original, *trial.copies)]
    weights, predictions = fitted(
        [labelled_case(reader, pair) for pair in track(samples.x_parade(locate, name), "X-PARADE")],
        [labelled_case(reader, pair) for pair in track(samples.swissgov(locate, name), "SwissGov")],
        [parallel_case(reader, document) for document in track(documents, "NTREX")],
    )
    save_weights(weights, stages.weights_file(workspace, name))
    write_text(stages.predictions_file(workspace, name), json.dumps(predictions))


def fitted(
    paragraphs: Sequence[LabelledCase],
    pages: Sequence[LabelledCase],
    parallel: Sequence[ParallelCase],
) -> tuple[dict[str, Regression], dict[str, Predictions]]:
    """A reader's weights, and the cross-validated predictions for each table of word scores.

    Args:
        paragraphs: X-PARADE's.
        pages: SwissGov-RSD's, or none for a reader that doesn't know their languages.
        parallel: NTREX documents, with and without damage.
    """
    difference = fit_difference(pages or paragraphs, parallel)

    def fitted_to(kept: Sequence[LabelledCase]) -> dict[str, Regression]:
        new_word = fit_new_word(kept, parallel)
        findings = fit_findings(parallel, new_word)
        return {"new_word": new_word, "difference": difference, **findings}

    weights = fitted_to(paragraphs)
    predictions = {"x-parade": cross_validated(paragraphs, fitted_to, marked)}
    if pages:
        predictions["swissgov"] = cross_validated(
            pages, lambda kept: weights | {"difference": fit_difference(kept, parallel)}, scored
        )
    return weights, predictions


def tabulate(workspace: Workspace, name: str) -> None:
    """Write one of `stages.TABLES`, as Markdown and as CSV."""
    readers = stages.readers(workspace)
    if name == "damage":
        tallies = {}
        for reader_name in readers:
            reader = reader_named(workspace, reader_name)
            reader.weights = open_weights(stages.weights_file(workspace, reader_name))
            trials = samples.ntrex(workspace.file, reader_name, for_tuning=False)
            tallies[reader_name] = damage_tallies(Comparer(reader), trials)
        table = tables.damage_table(tallies)
    else:
        files = {reader: stages.predictions_file(workspace, reader) for reader in readers}
        stored = {reader: json.loads(path.read_bytes()) for reader, path in files.items()}
        systems = {reader: own[name] for reader, own in stored.items() if name in own}
        table = (tables.swissgov_table if name == "swissgov" else tables.x_parade_table)(systems)
    page, rows = stages.table_files(workspace, name)
    write_text(page, markdown(table.sheet))
    write_text(rows, csv_text(table.columns, table.rows))
