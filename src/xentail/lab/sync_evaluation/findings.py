"""Fitting the regressions that decide which findings are shown, and which are sure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from xentail.io.progress import note
from xentail.lab.sync_evaluation.damage import Parallel
from xentail.lab.sync_evaluation.fitting import regression
from xentail.sync.meaning.conclusions import Conclusions, Examination
from xentail.sync.meaning.weights import Candidate, Regression

PENALTY = 0.05
"""scikit-learn's C, on standardised signals."""
FALSE_ALARMS = {
    "negation": (10, 1, 2, 1),
    "name": (10, 1, 2, 0),
    "meaning": (20, 3, 10, 0),
    "words": (40, 7, 10, 0),
}
"""How many of 1,000 faithful lines may have a finding shown, and how many a sure one; and then the
same of 1,000 short messages."""
LEAST_SURE = 0.6
"""However few false alarms there are, a finding that is hardly likelier than not is not sure."""
FOUND_BY = {
    "negation": ("expert", "negation"),
    "name": ("expert", "name"),
    "meaning": ("expert", "opposite", "negation", "name"),
    "words": ("expert", "clause", "phrase"),
}
"""The errors that each kind of finding is taught to find."""

Case = tuple[Parallel, Examination]


class Example(NamedTuple):
    candidate: Candidate
    is_right: bool
    line: tuple[Parallel, int]
    words: tuple[str, ...]
    """On each side."""


def examples_in(case: Case, new_word: Regression) -> Iterator[Example]:
    """A candidate is wrong in a faithful line, right on an error, and else of no use."""
    document, examination = case
    omissions = Conclusions(examination, {"new_word": new_word}).omission_candidates
    candidates = [own for link in examination.links for own in link.candidates]
    explained = set()
    for candidate in candidates + sorted(omissions, key=lambda own: -own.signals["size"]):
        kind, places = candidate.finding.kind, list(document.places(candidate.finding))
        line, errors = places[0][1], document.errors.get(places[0][1], ())
        is_on_an_error = any(
            error.kind in FOUND_BY.get(kind, ())
            and (
                side == error.side and start <= error.changed[1] and error.changed[0] <= end
                if error.kind in ("expert", "name") and not document.is_catalogue
                else kind != "words" or side != error.side
            )
            for error in errors
            for side, _, (start, end) in places
        )
        if not errors or (is_on_an_error and (kind, line) not in explained):
            explained.add((kind, line))
            texts = zip(document.documents, candidate.finding.spans, strict=True)
            words = tuple(own.text[start:end].lower() for own, (start, end) in texts)
            yield Example(candidate, is_on_an_error, (document, line), words)


def fit_findings(cases: Sequence[Case], new_word: Regression) -> dict[str, Regression]:
    """A regression for each kind of finding, with the thresholds that `FALSE_ALARMS` allows."""
    examples = [example for case in cases for example in examples_in(case, new_word)]
    faithful = [0, 0]
    for document, _ in cases:
        faithful[document.is_catalogue] += len(document.lines[0].keys() - document.errors.keys())
    models = {}
    for kind, rates in FALSE_ALARMS.items():
        own = [example for example in examples if example.candidate.finding.kind == kind]
        if len({example.is_right for example in own}) == 2:
            allowed = np.reshape(rates, (2, 2)) * np.reshape(faithful, (2, 1)) // 1000
            models[kind] = _calibrated(own, allowed)
        elif own or kind != "meaning":
            note(f"warning: too few examples to fit '{kind}', so these weights will not find it")
    return models


def _calibrated(examples: Sequence[Example], allowed: np.ndarray) -> Regression:
    """With thresholds just above the last wrong example that is not allowed.

    A line is one alarm, and so is a term that recurs, as it is one entry of a glossary. A message
    has less context than prose, so its thresholds are never the lower. A candidate that can't be
    sure doesn't raise the threshold for those that can.
    """
    names = list(examples[0].candidate.signals)
    signals = np.array([[own.candidate.signals[name] for name in names] for own in examples], float)
    is_right = np.array([example.is_right for example in examples])
    model = regression(names, signals, is_right, np.ones(len(examples)), PENALTY)
    scores = model.probability(dict(zip(names, signals.T, strict=True)))
    wrong = [(float(scores[at]), examples[at]) for at in scores.argsort() if not is_right[at]]

    def threshold(is_message: bool, is_sure: bool) -> float:
        lines = {
            own.line: (score, own.words)
            for score, own in wrong
            if own.candidate.is_message == is_message and own.candidate.finding.sure >= is_sure
        }
        terms = {words: score for score, words in sorted(lines.values())}
        ranked = sorted(terms.values(), reverse=True)
        return max(ranked[allowed[int(is_message), int(is_sure)] :], default=0.5) + 1e-4

    shown, sure = threshold(False, False), threshold(False, True)
    thresholds = [
        (shown, max(shown, sure, LEAST_SURE)),
        (threshold(True, False), threshold(True, True)),
    ]
    (shown, sure), in_messages = np.maximum.accumulate(thresholds).round(4).tolist()
    return replace(model, shown=shown, sure=sure, in_messages=in_messages)
