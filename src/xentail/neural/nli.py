"""A pretrained natural language inference model."""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from xentail.errors import XentailError
from xentail.io.fingerprint import fingerprint
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.networks import Network
from xentail.neural.score_cache import ScoreCache, TextPair, computed_once
from xentail.neural.windows import combine

__all__ = ["CONTRADICTION", "DEFAULT", "ENTAILMENT", "NEUTRAL", "NliModel", "log_odds"]

DEFAULT = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
ENTAILMENT, NEUTRAL, CONTRADICTION = range(3)
MAX_LOG_ODDS = 30.0


def log_odds(logits: np.ndarray, label: int = ENTAILMENT) -> np.ndarray:
    """Of one label against the other two, for each row of `NliModel.logits`. Always finite."""
    others = np.logaddexp.reduce(np.delete(logits, label, axis=-1), axis=-1)
    return np.clip(logits[..., label] - others, -MAX_LOG_ODDS, MAX_LOG_ODDS)


def label_order(checkpoint: Checkpoint) -> list[int]:
    """The model's outputs for entailment, neutral and, if it has three, contradiction."""
    with checkpoint.reading():
        names = {int(at): name for at, name in checkpoint.config.get("id2label", {}).items()}
        entailment, contradiction = (
            [at for at, name in names.items() if re.match(start, name, re.IGNORECASE)]
            for start in ("entail", "contradict")
        )
    last = contradiction if len(names) == 3 else []
    rest = [at for at in names if at not in entailment + last]
    if len(entailment) != 1 or len(rest) != 1:
        raise XentailError(
            f"{checkpoint.name} is no NLI model: the id2label of its config.json must name "
            "entailment, neutral and contradiction, or entailment and one other label, and it "
            f"has {', '.join(list(names.values())[:10]) or 'none'}"
        )
    return entailment + rest + last


class NliModel:
    """Any NLI model on the hub or in a folder, on the device that XENTAIL_DEVICE names.

    Args:
        name_or_folder: A folder, or a name on the hub with or without `@revision`.
        cache: Keep scores on disk, so that a pair is computed once.
        int8: Let a DeBERTa-v3 model on a CPU use 8-bit arithmetic for all but close calls.
    """

    def __init__(
        self, name_or_folder: str | Path = DEFAULT, *, cache: bool = False, int8: bool = True
    ) -> None:
        self._checkpoint = Checkpoint(name_or_folder)
        self._order = label_order(self._checkpoint)
        self.name = self._checkpoint.name
        self.cache = cache
        self.int8 = int8
        self._network = Network(self._checkpoint, int8)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process opens the same model for itself."""
        return partial(NliModel, cache=self.cache, int8=self.int8), (self._checkpoint.address,)

    @property
    def knows_contradiction(self) -> bool:
        """False for a model with only two labels."""
        return len(self._order) == 3

    @property
    def identity(self) -> str:
        """Changes when the model or its arithmetic does."""
        return f"{self._checkpoint.identity} {'int8' if self.int8 else 'float32'}"

    def logits(self, pairs: Sequence[TextPair]) -> np.ndarray:
        """Log-probabilities of entailment, neutral and contradiction for (premise, hypothesis).

        A two-label model's other label counts as neutral, and its contradiction is -inf. A pair
        that is too long for the model is read whole, in windows.
        """
        pairs = [(_normalised(premise), _normalised(hypothesis)) for premise, hypothesis in pairs]
        store = None
        if self.cache:
            store = ScoreCache(self.identity, str(self._network.int8), fingerprint(__name__))
        scores = computed_once(self._score, pairs, store, "Reading pairs", **self._network.sharing)
        return np.array([np.frombuffer(score, "<f8") for score in scores]).reshape(-1, 3)

    def _score(self, pairs: Sequence[TextPair]) -> list[bytes]:
        cut = [self._network.windows(*pair) for pair in pairs]
        windows = [window for parts in cut for part in parts for window in part]
        rows = np.full((len(windows), 3), -np.inf)
        outputs = self._network(windows, entailment=self._order[ENTAILMENT])
        rows[:, : len(self._order)] = outputs[:, self._order]
        remaining = iter(rows)
        return [
            combine([np.array(list(islice(remaining, len(part)))) for part in parts])
            .astype("<f8")
            .tobytes()
            for parts in cut
        ]


def _normalised(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
