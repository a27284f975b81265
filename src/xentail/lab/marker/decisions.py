"""Fitting a marker's decision on labelled pairs, and scoring it on folds that it did not see."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, balanced_accuracy_score, roc_auc_score
from sklearn.utils.class_weight import compute_sample_weight

from xentail.claims.verdicts import claims_of
from xentail.errors import XentailError
from xentail.lab.marker.heads import rounded
from xentail.marker.decision import BIAS, SIGNALS, Decision, Rule, signals
from xentail.marker.model import Marker
from xentail.marker.reading import Reading
from xentail.models.folds import sentence_groups, stratified_folds
from xentail.pairs.types import Label, Pair, Task

FOLDS = 5
STRICT_SHARE = 0.95
"""The strict rule keeps a little of the other datasets, which have short and unrelated pairs."""
PENALTY = 0.002
BINS = 10

STRICT_SIGNALS = ("entailment", "added_sum", "added_share", "repeated", "added_sum_if_repeated")
"""Few strict pairs hold a contradiction, so signs of one would be fitted as signs of entailment. A
conflicting word still counts, as an added one."""
INFERENCE_SIGNALS = (*STRICT_SIGNALS, "contradiction")
CONTRADICTION_SIGNALS = ("contradiction", "conflict", "added_share")
CLAIM_SIGNALS = (
    "entailment",
    "added_sum",
    "unseen_count",
    "length",
    "scattered",
    "entailment_if_scattered",
)
SURE_CONFLICT = 2.0
"""Below these log-odds, most conflicting words of pairs that the rules accept are rewordings."""


@dataclass(frozen=True, eq=False)
class Evidence:
    """A dataset's labelled directions: one for each pair, or two if its labels are four-way."""

    task: Task
    labels: list[Label]
    """One for each pair."""
    signals: np.ndarray
    """Pairs x directions x `SIGNALS`."""
    entailed: np.ndarray
    """Pairs x directions."""
    folds: np.ndarray
    """Each pair's fold. Pairs that share a sentence are in the same one."""

    @classmethod
    def of(cls, pairs: Sequence[Pair], readings: Sequence[Reading]) -> Self:
        """From labelled pairs, and the marker's reading of each: in both orders if four-way."""
        labels = [pair.label for pair in pairs if pair.label]
        task = Task.of(labels)
        directions = len(task.directions)
        ways = ([one, one.swapped()] if directions == 2 else [one] for one in readings)
        values = np.array([[list(signals(way).values()) for way in both] for both in ways])
        entailed = np.array([[label.forward, label.backward][:directions] for label in labels])
        folds = np.zeros(len(pairs), int)
        for fold, (_, rows) in enumerate(
            stratified_folds(labels, FOLDS, 0, sentence_groups(pairs))
        ):
            folds[rows] = fold
        return cls(task, labels, values, entailed, folds)

    @property
    def contradicted(self) -> np.ndarray:
        """Pairs x directions: 1 for contradiction, 0 for neutral, and -1 for entailed or unsaid."""
        # Where one text entails the other, they don't contradict each other.
        known = {Label.CONTRADICTION: 1, Label.NEUTRAL: 0, Label.FORWARD: 0, Label.BACKWARD: 0}
        by_pair = np.array([known.get(label, -1) for label in self.labels])
        return np.where(self.entailed, -1, by_pair[:, None])

    def scores(self, probabilities: np.ndarray) -> dict[str, float]:
        """How right and how calibrated the probabilities are, given as pairs x directions x 3.

        `score` is the balanced accuracy of four-way labels, or else the two-way accuracy.
        """
        chances, codes = probabilities[..., 0], 2 ** np.arange(self.entailed.shape[1])
        metric = balanced_accuracy_score if self.task is Task.FOUR_WAY else accuracy_score
        is_right = (chances > 0.5) == self.entailed
        scores = {
            "pairs": len(self.labels),
            "score": float(metric(self.entailed @ codes, (chances > 0.5) @ codes)),
            "calibration_error": _calibration_error(np.maximum(chances, 1 - chances), is_right),
        }
        if self.task is Task.THREE_WAY:
            three = probabilities[:, 0]
            said = np.where(three[:, 0] > 0.5, 0, 1 + three[:, 1:].argmax(1))
            is_right = said == [self.task.labels.index(label) for label in self.labels]
            confidences = three[np.arange(len(said)), said]
            scores["three_way_accuracy"] = float(is_right.mean())
            scores["three_way_calibration_error"] = _calibration_error(confidences, is_right)
        return scores


@dataclass(frozen=True)
class Fitter:
    """Fits decisions on some datasets.

    Attributes:
        evidence: By dataset.
        strict: The datasets whose labels say whether a text says anything more, each with its
            weight beside the others.
    """

    evidence: Mapping[str, Evidence]
    strict: Mapping[str, float]

    def decision(self, strict_share: float, without_fold: int = -1) -> Decision:
        """The rules, of which the default gives the strict datasets this share of the weight."""
        entailed = [one.entailed.astype(int) for one in self.evidence.values()]
        contradicted = [one.contradicted for one in self.evidence.values()]
        inference, strict = (
            self._rule(names, entailed, self._shares(share), without_fold)
            for names, share in ((INFERENCE_SIGNALS, strict_share), (STRICT_SIGNALS, STRICT_SHARE))
        )
        weights = [self.strict.get(name, 1) for name in self.evidence]
        shares = [weight / sum(weights) for weight in weights]
        against = self._rule(CONTRADICTION_SIGNALS, contradicted, shares, without_fold)
        return Decision(
            inference=inference, strict=strict, contradiction=against, sure_conflict=SURE_CONFLICT
        )

    def out_of_fold(self, strict_share: float, strict: bool = False) -> dict[str, dict[str, float]]:
        """Each dataset's `Evidence.scores`, each pair by a decision that was fitted without it."""
        by_fold = [self.decision(strict_share, fold) for fold in range(FOLDS)]

        def probabilities(one: Evidence) -> np.ndarray:
            return np.array(
                [
                    [
                        by_fold[fold].of(dict(zip(SIGNALS, row, strict=True)), strict)
                        for row in directions
                    ]
                    for fold, directions in zip(one.folds, one.signals, strict=True)
                ]
            )

        return {name: one.scores(probabilities(one)) for name, one in self.evidence.items()}

    def _shares(self, strict_share: float) -> list[float]:
        """A dataset's size doesn't count."""
        unit, others = strict_share / sum(self.strict.values()), self.evidence.keys() - self.strict
        return [
            (1 - strict_share) / len(others) if name in others else unit * self.strict[name]
            for name in self.evidence
        ]

    def _rule(
        self,
        names: Sequence[str],
        targets: Sequence[np.ndarray],
        shares: Sequence[float],
        without_fold: int,
    ) -> Rule:
        """A logistic rule for targets of 0 and 1. A target of -1 is left out."""
        columns, parts = [SIGNALS.index(name) for name in names], []
        for one, target, share in zip(self.evidence.values(), targets, shares, strict=True):
            kept = (target >= 0) & (one.folds != without_fold)[:, None]
            weights = np.full(kept.sum(), share / max(kept.sum(), 1))
            parts.append((one.signals[kept][:, columns], target[kept], weights))
        if len({answer for _, answers, _ in parts for answer in answers}) < 2:
            raise XentailError(
                "the datasets under `decision` must have entailed, neutral and contradicting "
                "pairs; give one with `task: three-way`"
            )
        return _logistic(names, parts)


def claim_signals(marker: Marker, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray]:
    """The signals and the answer of each one-sentence claim that its values don't rule out."""
    found = [(claims_of(pair.t1, pair.t2), pair.label and pair.label.forward) for pair in pairs]
    answers = {
        claims[0]: answer
        for claims, answer in found
        if len(claims) == 1 and claims[0].evidence and not claims[0].has_conflicting_values
    }
    readings = zip(answers, marker.read([claim.texts for claim in answers]), strict=True)
    rows = [list(claim.signals(reading).values()) for claim, reading in readings]
    return np.array(rows), np.array(list(answers.values()))


def claim_rule(parts: Iterable[tuple[np.ndarray, np.ndarray, float]]) -> Rule:
    """The rule for a claim against a source. Each dataset's two classes count alike.

    Args:
        parts: For each dataset: claims x `SIGNALS`, whether each is supported, and its weight.
    """
    columns = [SIGNALS.index(name) for name in CLAIM_SIGNALS]
    weighed = [
        (rows[:, columns], answers, weight * compute_sample_weight("balanced", answers) / len(rows))
        for rows, answers, weight in parts
    ]
    return _logistic(CLAIM_SIGNALS, weighed)


def _logistic(names: Sequence[str], parts: Sequence[tuple[np.ndarray, ...]]) -> Rule:
    values, answers, weights = map(np.concatenate, zip(*parts, strict=True))
    centre, spread = values.mean(0), values.std(0).clip(1e-6)
    model = LogisticRegression(C=1 / PENALTY, tol=1e-8, max_iter=1000)
    model.fit((values - centre) / spread, answers, sample_weight=weights)
    slopes = model.coef_[0] / spread
    rule = {BIAS: model.intercept_[0] - slopes @ centre, **dict(zip(names, slopes, strict=True))}
    return rounded({name: float(weight) for name, weight in rule.items()})


def head_alone(evidence: Evidence) -> dict[str, float]:
    """How well the most strongly marked word decides, with no help from the NLI model's opinion.

    Returns:
        The area under the ROC curve over all directions, and the score of a threshold that is
        fitted on the other folds.
    """
    added, entailed = evidence.signals[..., SIGNALS.index("added")], evidence.entailed
    probabilities = np.zeros((*added.shape, 3))
    for fold in set(evidence.folds):
        held = evidence.folds == fold
        model = LogisticRegression().fit(added[~held].reshape(-1, 1), entailed[~held].ravel())
        chances = model.predict_proba(added[held].reshape(-1, 1))[:, 1]
        probabilities[held, :, 0] = chances.reshape(added[held].shape)
    return {
        "strict_auc": float(roc_auc_score(entailed.ravel(), -added.ravel())),
        "strict_score": evidence.scores(probabilities)["score"],
    }


def _calibration_error(confidences: np.ndarray, is_right: np.ndarray) -> float:
    """The expected gap between confidence and accuracy, over bins of equal width."""
    bins = (confidences.ravel() * BINS).astype(int).clip(max=BINS - 1)
    gaps = np.bincount(bins, (confidences - is_right).ravel())
    return float(np.abs(gaps).sum() / len(bins))
