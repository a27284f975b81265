"""How well words are marked, by cross-validation, and how much seeded damage is found."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from xentail.documents import Document
from xentail.io.progress import track
from xentail.lab.sync_evaluation.cases import LabelledCase
from xentail.lab.sync_evaluation.damage import Damage, Parallel
from xentail.lab.sync_evaluation.labelled import highest
from xentail.lab.sync_evaluation.samples import Trial
from xentail.sync.comparison import Comparer
from xentail.sync.findings import GROUPS, Finding
from xentail.sync.meaning import Place, Reading
from xentail.sync.meaning.conclusions import Conclusions
from xentail.sync.meaning.weights import Regression
from xentail.sync.results import Comparison
from xentail.text.words import Span

FOLDS = 5
UNDAMAGED = "undamaged"
RIGHT_KINDS = {
    "deletion": GROUPS["missing"],
    "clause": GROUPS["missing"],
    "phrase": GROUPS["missing"],
    "move": ("moved",),
    "number": ("number", "date", "version"),
    "negation": ("negation",),
    "name": ("name",),
    "opposite": ("meaning",),
}

Predictions = dict[str, list[list[float]]]
"""By language and side, as in `es.0`: the labels of the scored tokens, and what we gave each."""


def cross_validated(
    cases: Sequence[LabelledCase],
    fit: Callable[[Sequence[LabelledCase]], Mapping[str, Regression]],
    predict: Callable[[LabelledCase, Reading, int], np.ndarray],
) -> Predictions:
    """Each page's tokens, as weights that were fitted without that page give them."""
    pages = sorted({case.pair.page for case in cases})
    fold_of = {page: number % FOLDS for number, page in enumerate(pages)}
    weights = [
        fit([case for case in cases if fold_of[case.pair.page] != fold]) for fold in range(FOLDS)
    ]
    predictions: Predictions = {}
    for case in cases:
        reading = Conclusions(case.examination, weights[fold_of[case.pair.page]]).reading()
        for side, text in enumerate(case.pair.sides):
            key = f"{case.texts[0].language.code}.{side}"
            gold, ours = predictions.setdefault(key, [[], []])
            gold += text.labels[text.is_scored].tolist()
            ours += predict(case, reading, side)[text.is_scored].tolist()
    return predictions


def marked(case: LabelledCase, reading: Reading, side: int) -> np.ndarray:
    """For each of the dataset's tokens, 1 if it is reported missing from the other side."""
    text = case.pair.sides[side]
    spans = [text.span(omission.place) for omission in reading.omissions if omission.side == side]
    return highest(text.tokens, spans, 1)


def scored(case: LabelledCase, reading: Reading, side: int) -> np.ndarray:
    """For each of the dataset's tokens, the highest score of a word in it."""
    text = case.pair.sides[side]
    words = [(number, *word) for number, own in enumerate(reading.scores[side]) for word in own]
    return highest(
        text.tokens, [text.span(Place(*word[:3])) for word in words], [w[3] for w in words]
    )


@dataclass
class Tally:
    """Counts by kind of damage; under `UNDAMAGED`, of the sentences of undamaged documents."""

    total: Counter[str] = field(default_factory=Counter)
    shown: Counter[str] = field(default_factory=Counter)
    sure: Counter[str] = field(default_factory=Counter)
    named: Counter[str] = field(default_factory=Counter)
    """Shown as a finding of the right kind."""


def damage_tallies(comparer: Comparer, trials: Sequence[Trial]) -> dict[str, Tally]:
    """A tally for each language. Only a finding that the damage brought about counts for it."""
    tallies: dict[str, Tally] = {}
    for original, copies in track(trials, "Documents"):
        tally = tallies.setdefault(original.code, Tally())
        before = _compared(comparer, original)
        _count_false_alarms(before, tally)
        for copy in copies:
            after = _compared(comparer, copy)
            for damage in copy.damage:
                old = {(own.kind, own.sure) for own in _findings_on(damage, original, before)}
                new = {(own.kind, own.sure) for own in _findings_on(damage, copy, after)} - old
                tally.total[damage.kind] += 1
                tally.shown[damage.kind] += bool(new)
                tally.sure[damage.kind] += any(sure for _, sure in new)
                tally.named[damage.kind] += any(kind in RIGHT_KINDS[damage.kind] for kind, _ in new)
    return tallies


def _compared(comparer: Comparer, document: Parallel) -> Comparison:
    a, b = (Document.parse(document.text(side), markdown=False) for side in (0, 1))
    return comparer.compare(a, b, f"{document.code},en")


def _places(finding: Finding) -> Iterator[tuple[int, Span]]:
    """A conflict or a move lies on both sides, and anything else on its own."""
    for side, span in enumerate(finding.spans):
        if side == finding.side or finding.kind in (*GROUPS["conflict"], "moved"):
            yield side, span


def _count_false_alarms(comparison: Comparison, tally: Tally) -> None:
    tally.total[UNDAMAGED] += sum(len(document.sentences) for document in comparison.documents)
    alarms = [finding for finding in comparison.findings if finding.kind != "moved"]
    for counter, counted in ((tally.shown, alarms), (tally.sure, [a for a in alarms if a.sure])):
        sentences = {
            (side, sentence)
            for finding in counted
            for side, span in _places(finding)
            for sentence in comparison.documents[side].sentences_at(span)
        }
        counter[UNDAMAGED] += len(sentences)


def _findings_on(damage: Damage, document: Parallel, comparison: Comparison) -> Iterator[Finding]:
    """Those on the damaged line or on its counterpart. A move answers only a move."""
    lines = [document.spans(side).get(damage.line, (0, 0)) for side in (0, 1)]
    for finding in comparison.findings:
        if (finding.kind == "moved") == (damage.kind == "move") and any(
            start < lines[side][1] and lines[side][0] < end
            for side, (start, end) in _places(finding)
        ):
            yield finding
