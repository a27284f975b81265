"""From named signals to decisions: the small fitted models that a `Reader` applies.

The files in `weights/` are copies of those that the paper profile's `sync-weights` stage writes.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xentail.io.files import write_json
from xentail.sync.findings import Finding

FOLDER = Path(__file__).with_name("weights")
VERSION = 2


def sigmoid(log_odds: Any) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))


class Candidate(NamedTuple):
    """A finding, at its surest, that the regression of its kind has yet to decide on."""

    finding: Finding
    signals: Mapping[str, float]
    is_message: bool = False
    """Whether it is in a short string of an interface, or for a conflict a heading or a cell."""
    is_always_shown: bool = False


@dataclass(frozen=True)
class Regression:
    """A logistic regression, with the probabilities from which its answer counts."""

    bias: float
    weights: dict[str, float]
    shown: float
    sure: float = 1.0
    in_messages: list[float] = field(default_factory=list)
    """The same two for the short strings of an interface, if they have their own."""

    def probability(self, signals: Mapping[str, Any]) -> Any:
        """For one value of each signal, or for an array of each."""
        return sigmoid(
            self.bias + sum(signals[name] * weight for name, weight in self.weights.items())
        )

    def decided(self, candidate: Candidate) -> Finding | None:
        """The candidate's finding with its probability, if that is high enough to show it."""
        shown, sure = (candidate.is_message and self.in_messages) or (self.shown, self.sure)
        score = float(self.probability(candidate.signals))
        if score < shown and not candidate.is_always_shown:
            return None
        return replace(
            candidate.finding, score=score, sure=candidate.finding.sure and score >= sure
        )


def save_weights(models: Mapping[str, Regression], path: Path) -> None:
    write_json(path, {"version": VERSION} | {name: asdict(model) for name, model in models.items()})


def open_weights(path: Path) -> dict[str, Regression]:
    stored = json.loads(path.read_bytes())
    return {name: Regression(**model) for name, model in stored.items() if name != "version"}


@cache
def shipped_weights(name: str) -> dict[str, Regression]:
    """The models of `neural`, `nli` or `coverage`."""
    return open_weights(FOLDER / f"{name}.json")
