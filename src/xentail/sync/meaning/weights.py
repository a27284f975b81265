"""From named signals to decisions: the small fitted models that a `Reader` applies.

The files in `weights/` are copies of those that the paper profile's `sync-weights` stage writes.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from xentail.io.files import write_json

FOLDER = Path(__file__).with_name("weights")
VERSION = 2


def sigmoid(log_odds: Any) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))


@dataclass(frozen=True)
class Regression:
    """A logistic regression, with the probabilities from which its answer counts."""

    bias: float
    weights: dict[str, float]
    shown: float
    sure: float = 1.0

    def probability(self, signals: Mapping[str, Any]) -> Any:
        """For one value of each signal, or for an array of each."""
        return sigmoid(
            self.bias + sum(signals[name] * weight for name, weight in self.weights.items())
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
