"""How well words are scored, by cross-validation, and how many known errors are found."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from xentail.lab.sync_evaluation.damage import Parallel
from xentail.lab.sync_evaluation.labelled import UNSCORED, LabelledPair, highest
from xentail.sync.comparison import Comparer, all_findings, word_scores
from xentail.sync.meaning.conclusions import Conclusions, Examination
from xentail.sync.meaning.weights import Regression

FOLDS = 5
RESAMPLES = 300

Predictions = dict[str, list[list[list[float]]]]
"""By language and side, as in `es.0`, for each page: its tokens' labels, and what we gave each."""


def cross_validated(
    cases: Sequence[tuple[LabelledPair, Examination]],
    fit: Callable[[list[int]], Mapping[str, Regression]],
    predict: Callable[[Conclusions], Sequence[Sequence[tuple[int, int, float]]]],
) -> Predictions:
    """Each page's tokens, as weights that were fitted without that page give them.

    Args:
        cases: The pages.
        fit: Is given the positions in `cases` to fit on.
        predict: Gives each side's scored spans.
    """
    pages = sorted({pair.page for pair, _ in cases})
    folds = [pages.index(pair.page) % FOLDS for pair, _ in cases]
    weights = [fit([at for at, own in enumerate(folds) if own != fold]) for fold in range(FOLDS)]
    predictions: Predictions = {}
    for (pair, examination), fold in zip(cases, folds, strict=True):
        for side, spans in enumerate(predict(Conclusions(examination, weights[fold]))):
            _, tokens, labels = pair.sides[side]
            ours = highest(tokens, [span[:2] for span in spans], [span[2] for span in spans])
            page = np.array([labels, ours])[:, labels != UNSCORED].tolist()
            predictions.setdefault(f"{pair.sides[0].document.language}.{side}", []).append(page)
    return predictions


def marked(reading: Conclusions) -> list[list[tuple[int, int, float]]]:
    """What is reported missing from the other side."""
    missing = [finding for finding in all_findings(reading) if finding.group == "missing"]
    return [[(*own.span, 1.0) for own in missing if own.side == side] for side in (0, 1)]


def scored(reading: Conclusions) -> list[list[tuple[int, int, float]]]:
    """What `--scores` gives."""
    return word_scores(reading.alignment.documents, reading.word_scores(), all_findings(reading))


def resampled(pages: Sequence[np.ndarray], figure: Callable[..., float]) -> np.ndarray:
    """A figure of the pages' rows end to end, and then the same for each draw of as many pages."""
    draws = np.random.default_rng(0).integers(len(pages), size=(RESAMPLES, len(pages)))
    chosen = ([pages[at] for at in draw] for draw in (range(len(pages)), *draws))
    return np.array([figure(*np.hstack(own)) for own in chosen])


class Outcome(NamedTuple):
    """What became of one line."""

    document: int
    source: str
    language: str
    error: str
    """Empty for a faithful line."""
    shown: bool
    sure: bool


def outcomes(comparer: Comparer, documents: Sequence[Parallel]) -> Iterator[Outcome]:
    """A line is found if it or its counterpart has a finding. A move answers only a move."""
    for number, document in enumerate(documents):
        findings = comparer.compare(*document.documents).findings
        lines = {own: {line for _, line, _ in document.places(own)} for own in findings}
        for line in sorted(document.lines[0].keys() | document.lines[1].keys()):
            error = document.errors[line][0].kind if line in document.errors else ""
            own = [
                finding.sure
                for finding in findings
                if line in lines[finding] and (finding.kind == "moved") == (error == "move")
            ]
            yield Outcome(number, document.source, document.code, error, bool(own), any(own))
