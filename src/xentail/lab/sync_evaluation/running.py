"""What the stages in `stages` run."""

import json
import math
from collections.abc import Mapping, Sequence

from xentail.api import load
from xentail.io.files import write_text
from xentail.io.progress import track
from xentail.lab.report.csv_files import csv_text
from xentail.lab.report.markup import markdown
from xentail.lab.sync_evaluation import fitting, measuring, samples, stages, tables
from xentail.lab.sync_evaluation.damage import Parallel
from xentail.lab.sync_evaluation.findings import fit_findings
from xentail.lab.sync_evaluation.labelled import LabelledPair
from xentail.lab.workspace.layout import Workspace
from xentail.marker.model import Marker
from xentail.marker.reading import Reading
from xentail.sync.comparison import Comparer
from xentail.sync.meaning import Reader
from xentail.sync.meaning.backends import VectorBackend
from xentail.sync.meaning.verdicts import UNMARKED
from xentail.sync.meaning.weights import Regression, open_weights, save_weights


def reader_named(workspace: Workspace, name: str, vectors: VectorBackend) -> Reader:
    """The `nli` reader shares the default's vectors and NLI model, so nothing is read twice."""
    if name == "coverage":
        context = load(workspace.models / stages.COVERAGE_MODEL).context
        assert context
        return Reader.coverage(context)
    marker = Marker(cache=True)

    def without_marks(pairs: Sequence[tuple[str, str]], both_orders: bool) -> list[Reading]:
        return [Reading((UNMARKED, UNMARKED), own.nli) for own in marker.read(pairs, both_orders)]

    return Reader(name, vectors, marker.read if name == "neural" else without_marks)


def _parallel(workspace: Workspace, reader: str, for_tuning: bool) -> list[Parallel]:
    return [
        *samples.bio_mqm(workspace.file, reader, for_tuning),
        *samples.ntrex(workspace.file, reader, for_tuning),
        *(samples.catalogues(reader) if for_tuning else ()),
    ]


def fit(workspace: Workspace) -> None:
    """Write each reader's weights, and its cross-validated predictions."""
    vectors = VectorBackend(remembered=math.inf)
    for name in stages.readers(workspace):
        weights, predictions = fitted(
            reader_named(workspace, name, vectors),
            samples.x_parade(workspace.file, name),
            samples.swissgov(workspace.file, name),
            _parallel(workspace, name, for_tuning=True),
        )
        save_weights(weights, stages.weights_file(workspace, name))
        write_text(stages.predictions_file(workspace, name), json.dumps(predictions))


def fitted(
    reader: Reader,
    paragraphs: Sequence[LabelledPair],
    pages: Sequence[LabelledPair],
    parallel: Sequence[Parallel],
) -> tuple[dict[str, Regression], dict[str, measuring.Predictions]]:
    """A reader's weights, and the cross-validated predictions for each table of word scores.

    Args:
        reader: Its own weights play no part.
        paragraphs: X-PARADE's.
        pages: SwissGov-RSD's, or none for a reader that doesn't know their languages.
        parallel: Documents with known errors.
    """
    cases = [(own, fitting.examined(reader, own.documents)) for own in track(parallel, "Errors")]
    plain = [fitting.parallel_tokens(*case) for case in cases if case[0].source == "NTREX"]
    weights: dict[str, Regression] = {}

    def fit_and_predict(
        name: str, pairs: Sequence[LabelledPair], quality: fitting.Quality
    ) -> measuring.Predictions:
        documents = [(a.document, b.document) for (a, b), _ in pairs]
        examinations = [fitting.examined(reader, own) for own in track(documents, name)]
        tokens = list(map(fitting.labelled_tokens, pairs, examinations))

        def fitted_to(kept: Sequence[int]) -> Mapping[str, Regression]:
            return weights | {name: fitting.fit_words([tokens[at] for at in kept], plain, quality)}

        weights.update(fitted_to(range(len(pairs))))
        if name == "new_word":
            weights.update(fit_findings(cases, weights[name]))
        predict = measuring.marked if name == "new_word" else measuring.scored
        return measuring.cross_validated(
            list(zip(pairs, examinations, strict=True)), fitted_to, predict
        )

    predictions = {"x-parade": fit_and_predict("new_word", paragraphs, fitting.f1)}
    scores = fit_and_predict("difference", pages or paragraphs, fitting.correlation)
    return weights, predictions | ({"swissgov": scores} if pages else {})


def tabulate(workspace: Workspace, name: str) -> None:
    """Write one of `stages.TABLES`, as Markdown and as CSV."""
    readers = stages.readers(workspace)
    if name == "damage":
        outcomes, vectors = {}, VectorBackend(remembered=math.inf)
        for own in readers:
            reader = reader_named(workspace, own, vectors)
            reader.weights = open_weights(stages.weights_file(workspace, own))
            documents = _parallel(workspace, own, for_tuning=False)
            outcomes[own] = list(measuring.outcomes(Comparer(reader), documents))
        table = tables.damage_table(outcomes)
    else:
        files = {reader: stages.predictions_file(workspace, reader) for reader in readers}
        stored = {reader: json.loads(path.read_bytes()) for reader, path in files.items()}
        systems = {reader: own[name] for reader, own in stored.items() if name in own}
        table = (tables.swissgov_table if name == "swissgov" else tables.x_parade_table)(systems)
    page, rows = stages.table_files(workspace, name)
    write_text(page, markdown(table.sheet))
    write_text(rows, csv_text(table.columns, table.rows))
