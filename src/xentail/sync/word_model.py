"""From a token's signals to the probability that the other version lacks its information."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from scipy.special import expit

from xentail.io.files import write_json

WEIGHTS = Path(__file__).with_name("weights")
VERSION = 1


@dataclass(frozen=True)
class WordModel:
    """A logistic regression. Those that ship are copies of the paper profile's `sync-weights`."""

    weights: np.ndarray
    bias: float
    threshold: float
    """The probability from which a word is marked."""

    def probabilities(self, signals: np.ndarray) -> np.ndarray:
        return expit(signals @ self.weights + self.bias)

    def save(self, path: Path) -> None:
        stored = {"version": VERSION, "threshold": self.threshold, "bias": round(self.bias, 5)}
        write_json(path, stored | {"weights": self.weights.astype(float).round(5).tolist()})

    @classmethod
    def open(cls, path: Path) -> Self:
        stored = json.loads(path.read_bytes())
        return cls(np.array(stored["weights"]), stored["bias"], stored["threshold"])


@cache
def shipped_model(backend: str) -> WordModel:
    return WordModel.open(WEIGHTS / f"{backend}.json")
