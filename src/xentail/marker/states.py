"""What the head reads of each token: the frozen model's states, and the token's best match."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from xentail.neural.windows import Window

STEPS_PER_DEVIATION = 24
"""States are kept in 8 bits, which then reach to five standard deviations."""
SHARPNESS = 20.0
"""Multiplies cosines before a softmax over the tokens of a text."""
MEASURES_OF_A_LAYER = 3


class Tokens(NamedTuple):
    """The tokens of one window, or of several end to end."""

    states: np.ndarray
    """Standardised and in 8 bits: tokens x layers x channels."""
    likeness: np.ndarray
    """How well the token is matched in the other text: tokens x `likeness_width`."""
    relatives: np.ndarray
    """The indices of the previous and next token, its best match, and its window's first token."""


def likeness_width(layers: int) -> int:
    """A few measures for each layer, and whether the other text has the very same token."""
    return MEASURES_OF_A_LAYER * layers + 1


class Scaler(NamedTuple):
    """Each channel's mean and standard deviation, as layers x channels."""

    mean: np.ndarray
    deviation: np.ndarray

    @classmethod
    def fit(cls, states: Iterable[np.ndarray]) -> "Scaler":
        """From the states of some windows, each as tokens x layers x channels."""
        rows = np.concatenate(list(states))
        mean, deviation = rows.mean(0, float), rows.std(0, float, ddof=1).clip(min=1e-6)
        return cls(mean.astype(np.float32), deviation.astype(np.float32))

    def tokens(self, window: Window, states: np.ndarray) -> Tokens:
        """What the head reads of a window, given its states from `Network.states`."""
        steps = states - self.mean
        steps *= STEPS_PER_DEVIATION / self.deviation
        likeness, matches = _matches(window, steps.transpose(1, 0, 2))
        quantised = np.rint(steps, out=steps).clip(-127, 127, out=steps).astype(np.int8)
        at = np.arange(len(states))
        neighbours = (at - 1).clip(min=0), (at + 1).clip(max=len(at) - 1)
        return Tokens(quantised, likeness, np.stack([*neighbours, matches, 0 * at], 1))


def _matches(window: Window, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How well the other text matches each token, and where. `vectors` has the layers first."""
    sides, ids = np.array(window.sides), np.array(window.tokens)
    first, second = (np.flatnonzero(sides == side) for side in (0, 1))
    likeness = np.zeros((len(ids), likeness_width(len(vectors))), np.float32)
    matches = np.arange(len(ids))
    if not (len(first) and len(second)):
        return likeness, matches
    lengths = np.sqrt(np.vecdot(vectors, vectors)).clip(min=1e-12)
    cosines = vectors[:, first] @ vectors[:, second].mT
    cosines /= lengths[:, first, None] * lengths[:, None, second]
    for ours, theirs, grid in ((first, second, cosines), (second, first, cosines.mT)):
        odds = np.exp(SHARPNESS * grid)
        choosing, chosen = (odds / odds.sum(axis, keepdims=True) for axis in (2, 1))
        likeness[ours] = np.concatenate(
            [
                2 * grid.max(2),
                # A word that was left out still has a best match, but is not that word's best.
                (choosing * chosen).sum(2),
                np.log1p(chosen.sum(2)),
                np.isin(ids[ours], ids[theirs])[None],
            ]
        ).T
        matches[ours] = theirs[grid.mean(0).argmax(1)]
    return likeness, matches
