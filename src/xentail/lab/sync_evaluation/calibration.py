"""Fitting the regressions that decide which findings are shown, and which are sure."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from xentail.io.progress import note
from xentail.lab.sync_evaluation.cases import ParallelCase
from xentail.lab.sync_evaluation.fitting import regression
from xentail.sync.meaning import Place
from xentail.sync.meaning.conclusions import Conclusions
from xentail.sync.meaning.weights import Regression

PENALTY = 0.1
"""scikit-learn's C, on standardised signals."""
FALSE_ALARMS = {
    "negation": (0.010, 0.004),
    "name": (0.010, 0.002),
    "meaning": (0.030, 0.009),
    "words": (0.040, 0.008),
}
"""For each kind, how many false alarms an undamaged line may have shown, and how many sure.

Most of the sure ones are real slips or liberties of the translators.
"""
WITHOUT_A_JUDGE = {"negation": (0.025, 0.009), "name": (0.025, 0.006)}
"""A reader that finds no conflict of meaning gives that kind's shares to these."""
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
    alarm: tuple[str, ...]
    """Its words on each side. A term that recurs is one alarm, as it is one entry of a glossary."""


def _candidates(case: ParallelCase, new_word: Regression) -> Iterator[Candidate]:
    for link in case.examination.links:
        for suspect in link.suspects:
            yield Candidate(suspect.kind, suspect.signals, {0: suspect.a, 1: suspect.b})
    gaps = Conclusions(case.examination, {"new_word": new_word}).gaps
    for gap in sorted(gaps, key=lambda gap: -gap.signals["size"]):
        if gap.kind == "words":
            yield Candidate(gap.kind, gap.signals, {gap.side: gap.place})


def examples_in(case: ParallelCase, new_word: Regression) -> Iterator[Example]:
    """In an undamaged document all candidates are wrong; in a damaged one, the damage is right."""
    document = case.document
    damage = {edit.line: edit for edit in document.damage}
    explained = set()
    for candidate in _candidates(case, new_word):
        kind = candidate.kind
        spans = {side: case.texts[side].span(place) for side, place in candidate.places.items()}
        line = next(document.line_at(side, span[0]) for side, span in spans.items())
        edit = damage.get(line)
        alarm = tuple(case.texts[side].text[slice(*span)] for side, span in spans.items())
        if not damage:
            yield Example(candidate, False, alarm)
        elif edit and edit.kind in FOUND_BY[kind] and (kind, line) not in explained:
            if kind == "name":
                start, end = np.add(edit.changed, document.spans(edit.side)[line][0])
                is_on_it = spans[edit.side][0] <= end and start <= spans[edit.side][1]
            else:
                is_on_it = kind != "words" or edit.side not in spans
            if is_on_it:
                explained.add((kind, line))
                yield Example(candidate, True, alarm)


def fit_findings(cases: Sequence[ParallelCase], new_word: Regression) -> dict[str, Regression]:
    """A regression for each kind of finding, with the thresholds that `FALSE_ALARMS` allows."""
    examples = [example for case in cases for example in examples_in(case, new_word)]
    lines = sum(len(case.document.lines[0]) for case in cases if not case.document.damage)
    has_judge = any(example.candidate.kind == "meaning" for example in examples)
    models = {}
    for kind, rates in (FALSE_ALARMS if has_judge else FALSE_ALARMS | WITHOUT_A_JUDGE).items():
        own = [example for example in examples if example.candidate.kind == kind]
        if len({example.is_right for example in own}) == 2:
            models[kind] = _calibrated(own, [int(rate * lines) for rate in rates])
        elif has_judge or kind != "meaning":
            note(f"warning: too few examples to fit '{kind}', so these weights will not find it")
    return models


def _calibrated(examples: Sequence[Example], allowed: Sequence[int]) -> Regression:
    """With thresholds just above the last wrong example that is not allowed."""
    names = list(examples[0].candidate.signals)
    signals = np.array([[own.candidate.signals[name] for name in names] for own in examples])
    is_right = np.array([example.is_right for example in examples])
    model = regression(names, signals, is_right, np.ones(len(examples)), PENALTY)
    wrong: dict[tuple[str, ...], float] = defaultdict(float)
    for candidate, is_found, alarm in examples:
        if not is_found:
            wrong[alarm] = max(wrong[alarm], model.probability(candidate.signals))
    ranked = sorted(wrong.values(), reverse=True)
    shown, sure = (round(float(ranked[min(n, len(ranked) - 1)]) + 1e-4, 4) for n in allowed)
    return replace(model, shown=shown, sure=sure)
