"""How well a comparer marks X-PARADE's words, and finds damage to parallel documents."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from xentail.io.progress import track
from xentail.lab.sync_evaluation.damage import Damage, Parallel, damaged
from xentail.lab.sync_evaluation.fitting import examined, fit, paragraph_tokens, parallel_tokens
from xentail.lab.sync_evaluation.x_parade import Paragraph
from xentail.sync.blocks import Span
from xentail.sync.comparison import Comparer
from xentail.sync.conclusions import conclude
from xentail.sync.documents import Document
from xentail.sync.results import Comparison, Excerpt
from xentail.sync.word_model import WordModel

FOLDS = 5
COPIES = 6
UNDAMAGED = "undamaged"


def cross_validate(
    comparer: Comparer, pairs: Sequence[Sequence[Paragraph]], tuning: Sequence[Parallel]
) -> tuple[list[np.ndarray], WordModel]:
    """Each side's tokens as marked by a model that never saw their page, and the full model."""
    examinations = [examined(comparer, a.text, b.text) for a, b in track(pairs, "Paragraphs")]
    tokens = list(map(paragraph_tokens, examinations, pairs))
    parallel = parallel_tokens(comparer, tuning)
    models = [
        fit([each for at, each in enumerate(tokens) if at % FOLDS != fold], parallel)
        for fold in range(FOLDS)
    ]
    marks: list[list[np.ndarray]] = [[], []]
    for at, (examination, pair) in enumerate(zip(examinations, pairs, strict=True)):
        comparison = conclude(examination, models[at % FOLDS], comparer.thresholds)
        for side, differences in enumerate((comparison.only_in_a, comparison.only_in_b)):
            marks[side].append(pair[side].touched_by((it.start, it.end) for it in differences))
    return [np.concatenate(side) for side in marks], fit(tokens, parallel)


class Flag(NamedTuple):
    kind: str
    side: int
    excerpt: Excerpt
    sure: bool

    def lies_in(self, side: int, span: Span) -> bool:
        return self.side == side and span[0] <= self.excerpt.start < span[1]


class Tally(NamedTuple):
    """By kind of damage; under `UNDAMAGED`, sentences of undamaged documents."""

    total: Counter[str]
    shown: Counter[str]
    sure: Counter[str]


def flags(comparison: Comparison) -> Iterator[Flag]:
    for side, differences in enumerate((comparison.only_in_a, comparison.only_in_b)):
        yield from (Flag(each.kind, side, each, each.sure) for each in differences)
    for conflict in comparison.conflicts:
        for side, excerpt in enumerate((conflict.a, conflict.b)):
            yield Flag(conflict.kind, side, excerpt, conflict.sure)
    for link in comparison.links:
        for side, sentences in enumerate((link.a, link.b)):
            yield from (Flag("moved", side, each, True) for each in sentences if link.moved)


def flags_for(damage: Damage, document: Parallel, found: Sequence[Flag]) -> list[Flag]:
    """Those of the right kind on the damaged line's counterpart."""
    kinds = {
        "deletion": ("sentence", "words"),
        "clause": ("sentence", "words"),
        "move": ("moved",),
        "number": ("number", "date"),
    }.get(damage.kind, (damage.kind,))
    side = 1 - damage.side
    start, end = document.span(side, damage.line)
    right = [flag for flag in found if flag.kind in kinds and flag.lies_in(side, (start, end))]
    marked = sum(len(flag.excerpt.text) for flag in right)
    return [] if damage.kind == "deletion" and marked < (end - start) / 2 else right


def damage_tally(comparer: Comparer, documents: Sequence[Parallel], seed: int = 0) -> Tally:
    tally = Tally(Counter(), Counter(), Counter())
    copies = damaged(documents, COPIES, seed)
    for document in track(documents, "Documents"):
        comparison = _compared(comparer, document)
        alarms = [flag for flag in flags(comparison) if flag.kind != "moved"]
        tally.total[UNDAMAGED] += sum(len(each.sentences) for each in comparison.documents)
        for counter, counted in (
            (tally.shown, alarms),
            (tally.sure, [a for a in alarms if a.sure]),
        ):
            counter[UNDAMAGED] += len({(flag.side, flag.excerpt.sentence) for flag in counted})
        for _, copy in zip(range(COPIES), copies, strict=False):
            found = list(flags(_compared(comparer, copy)))
            for damage in copy.damage:
                right = flags_for(damage, copy, found)
                tally.total[damage.kind] += 1
                tally.shown[damage.kind] += bool(right)
                tally.sure[damage.kind] += any(flag.sure for flag in right)
    return tally


def _compared(comparer: Comparer, document: Parallel) -> Comparison:
    a, b = (Document.parse(document.text(side), markdown=False) for side in (0, 1))
    return comparer.compare(a, b, "es-en")
