"""Fitting the regressions that decide which findings are shown, and which are sure."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from xentail.lab.sync_evaluation.cases import Case, LabelledCase, ParallelCase
from xentail.lab.sync_evaluation.fitting import regression
from xentail.sync.meaning import Place
from xentail.sync.meaning.conclusions import Conclusions
from xentail.sync.meaning.weights import Regression

PENALTY = 0.3
"""scikit-learn's C, on standardised signals."""
FALSE_ALARMS = {
    "negation": (0.010, 0.002),
    "name": (0.010, 0.002),
    "meaning": (0.015, 0.003),
    "words": (0.10, 0.012),
}
"""For each kind, the shares of faithful passages on which a finding may be shown, and be sure."""
FOUND_BY = {
    "negation": ("negation",),
    "name": ("name",),
    "meaning": ("opposite", "negation", "name"),
    "words": ("clause", "phrase"),
}
"""The damage that each kind of finding is taught to find."""


class Candidate(NamedTuple):
    """What may become a finding."""

    kind: str
    signals: Mapping[str, float]
    places: dict[int, Place]
    """By side."""


class Example(NamedTuple):
    candidate: Candidate
    is_right: bool
    passage: tuple[Case, int] | None
    """Its case and the number of its line or link there, if that is known to be faithful."""


def _candidates(case: Case, new_word: Regression) -> Iterator[Candidate]:
    for link in case.examination.links:
        for suspect in link.suspects:
            yield Candidate(suspect.kind, suspect.signals, {0: suspect.a, 1: suspect.b})
    gaps = Conclusions(case.examination, {"new_word": new_word}).gaps
    for gap in sorted(gaps, key=lambda gap: -gap.signals["excess"]):
        if gap.kind == "words":
            yield Candidate(gap.kind, gap.signals, {gap.side: gap.place})


def parallel_examples(case: ParallelCase, new_word: Regression) -> Iterator[Example]:
    """In an undamaged document all candidates are wrong; in a damaged one, the damage is right."""
    document = case.document
    damage = {edit.line: edit for edit in document.damage}
    explained = set()
    for candidate in _candidates(case, new_word):
        kind = candidate.kind
        spans = {side: case.texts[side].span(place) for side, place in candidate.places.items()}
        line = next(document.line_at(side, span[0]) for side, span in spans.items())
        edit = damage.get(line)
        if not damage:
            yield Example(candidate, False, (case, line))
        elif edit and edit.kind in FOUND_BY[kind] and (kind, line) not in explained:
            if kind == "name":
                start, end = np.add(edit.changed, document.spans(edit.side)[line][0])
                is_on_it = spans[edit.side][0] <= end and start <= spans[edit.side][1]
            else:
                is_on_it = kind != "words" or edit.side not in spans
            if is_on_it:
                explained.add((kind, line))
                yield Example(candidate, True, None)


def faithful_links(case: LabelledCase) -> list[tuple[list[int], list[int]]]:
    """The sentences of each link in which people found no difference."""
    groups = (examined.link.group.sides for examined in case.examination.links)
    return [sides for sides in groups if all(map(case.is_faithful, (0, 1), sides))]


def labelled_examples(case: LabelledCase, new_word: Regression) -> Iterator[Example]:
    """Those in faithful links are wrong. Missing words are right if people marked most of them."""
    link_of = {
        (side, sentence): number
        for number, sides in enumerate(faithful_links(case))
        for side in (0, 1)
        for sentence in sides[side]
    }
    for candidate in _candidates(case, new_word):
        side, place = min(candidate.places.items())
        if (side, place.sentence) in link_of:
            yield Example(candidate, False, (case, link_of[side, place.sentence]))
        elif candidate.kind == "words":
            yield Example(candidate, case.marked_share(side, place) >= 0.5, None)


def fit_findings(
    parallel: Sequence[ParallelCase], labelled: Sequence[LabelledCase], new_word: Regression
) -> dict[str, Regression]:
    """A regression for each kind of finding, with the thresholds that `FALSE_ALARMS` allows."""
    examples = [example for case in parallel for example in parallel_examples(case, new_word)]
    examples += [example for case in labelled for example in labelled_examples(case, new_word)]
    passages = sum(len(case.document.lines[0]) for case in parallel if not case.document.damage)
    passages += sum(len(faithful_links(case)) for case in labelled)
    models = {}
    for kind, rates in FALSE_ALARMS.items():
        own = [example for example in examples if example.candidate.kind == kind]
        if len({example.is_right for example in own}) == 2:
            models[kind] = _calibrated(own, [int(rate * passages) for rate in rates])
    return models


def _calibrated(examples: Sequence[Example], allowed: Sequence[int]) -> Regression:
    """With thresholds just above the last wrong example that is not allowed."""
    names = list(examples[0].candidate.signals)
    signals = np.array([[own.candidate.signals[name] for name in names] for own in examples])
    is_right = np.array([example.is_right for example in examples])
    model = regression(names, signals, is_right, np.ones(len(examples)), PENALTY)
    wrong: dict[tuple[Case, int], float] = defaultdict(float)
    for candidate, _, passage in examples:
        if passage:
            wrong[passage] = max(wrong[passage], model.probability(candidate.signals))
    ranked = sorted(wrong.values(), reverse=True)
    shown, sure = (round(float(ranked[min(n, len(ranked) - 1)]) + 1e-4, 4) for n in allowed)
    return replace(model, shown=shown, sure=sure)
