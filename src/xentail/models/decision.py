"""A saved classifier: from named features to a decision and a probability for one direction."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from pydantic import Field
from scipy.special import expit

from xentail.io.settings import Settings
from xentail.models.composition import matrix
from xentail.models.scorers import Arrays, Scorer
from xentail.pairs.types import Label

MARGIN_OF_AN_UNSEEN_CLASS = 10.0


class DecisionRule(Settings, frozen=True):
    columns: tuple[str, ...] = Field(min_length=1)
    classes: tuple[Label, ...] = Field(min_length=1)
    """The two-way labels, if the scorer is asked about one direction at a time."""
    scorer: Scorer
    slope: float = Field(default=1.0, gt=0)
    """Turns a margin into log-odds. With no intercept, a probability never belies its label."""


class Answers(NamedTuple):
    """To "does this text entail that one?", for each pair."""

    yes: np.ndarray
    margins: np.ndarray


@dataclass(frozen=True)
class Decision:
    rule: DecisionRule
    arrays: Arrays

    def answers(self, features: pd.DataFrame, *, backward: bool = False) -> Answers:
        rule, arrays = self.rule, self.arrays
        by_mirror = backward and all(label == label.two_way() for label in rule.classes)
        values = matrix(features, rule.columns, swapped=by_mirror)
        values = (values - arrays["centre"]) / arrays["spread"] * arrays["scale"] + arrays["shift"]
        scores = rule.scorer.scores(arrays, values)
        says_yes = np.array(
            [it.backward if backward and not by_mirror else it.forward for it in rule.classes]
        )
        floor = scores.min(axis=1, keepdims=True) - MARGIN_OF_AN_UNSEEN_CLASS
        best_yes, best_no = (
            np.where(side, scores, floor).max(axis=1) for side in (says_yes, ~says_yes)
        )
        return Answers(says_yes[scores.argmax(axis=1)], best_yes - best_no)

    def probabilities(self, answers: Answers) -> np.ndarray:
        return expit(self.rule.slope * answers.margins)
