"""What the head reads of each token: the frozen model's states, and the token's best match."""

from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from xentail.neural.windows import Window

STEPS_PER_DEVIATION = 24
"""States are kept in 8 bits, which then reach to five standard deviations."""
SHARPNESS = 20.0
"""Multiplies cosines before a softmax over the tokens of a text."""
MEASURES_OF_A_LAYER = 3


class Tokens(NamedTuple):
    """The tokens of one window, or of several end to end."""

    states: Tensor
    """Standardised and in 8 bits: tokens x layers x channels."""
    likeness: Tensor
    """How well the token is matched in the other text: tokens x `likeness_width`."""
    relatives: Tensor
    """The indices of the previous and next token, its best match, and its window's first token."""


def likeness_width(layers: int) -> int:
    """A few measures for each layer, and whether the other text has the very same token."""
    return MEASURES_OF_A_LAYER * layers + 1


class Scaler(NamedTuple):
    """Each channel's mean and standard deviation, as layers x channels."""

    mean: Tensor
    deviation: Tensor

    @classmethod
    def fit(cls, states: Iterable[Tensor]) -> "Scaler":
        """From the states of some windows, each as tokens x layers x channels."""
        rows = torch.cat(list(states)).double()
        return cls(rows.mean(0).float(), rows.std(0).clamp(min=1e-6).float())

    def tokens(self, window: Window, states: Tensor) -> Tokens:
        """What the head reads of a window, given its states from `Network.states`."""
        standard = (states.float() - self.mean) / self.deviation
        quantised = (standard * STEPS_PER_DEVIATION).round_().clamp_(-127, 127).to(torch.int8)
        likeness, matches = _matches(window, functional.normalize(standard, dim=2))
        at = torch.arange(len(states))
        neighbours = (at - 1).clamp(min=0), (at + 1).clamp(max=len(at) - 1)
        return Tokens(quantised, likeness, torch.stack([*neighbours, matches, 0 * at], 1))


def _matches(window: Window, vectors: Tensor) -> tuple[Tensor, Tensor]:
    """For each token, how well the other text matches it, and with which token."""
    sides, ids = torch.tensor(window.sides), torch.tensor(window.tokens)
    first, second = ((sides == side).nonzero()[:, 0] for side in (0, 1))
    likeness = torch.zeros(len(ids), likeness_width(vectors.shape[1]))
    matches = torch.arange(len(ids))
    if not (len(first) and len(second)):
        return likeness, matches
    cosines = vectors[first].transpose(0, 1) @ vectors[second].permute(1, 2, 0)
    for ours, theirs, grid in ((first, second, cosines), (second, first, cosines.mT)):
        choosing, chosen = ((SHARPNESS * grid).softmax(axis) for axis in (2, 1))
        likeness[ours] = torch.cat(
            [
                2 * grid.amax(2),
                # A word that was left out still has a best match, but is not that word's best.
                (choosing * chosen).sum(2),
                chosen.sum(2).log1p(),
                torch.isin(ids[ours], ids[theirs])[None],
            ]
        ).T
        matches[ours] = theirs[grid.mean(0).argmax(1)]
    return likeness, matches
