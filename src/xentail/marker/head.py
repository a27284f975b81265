"""The small network that labels each token, in torch, for training. `head_graph` runs it."""

from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor, nn
from torch.nn import functional

from xentail.marker.settings import HeadSettings
from xentail.marker.states import STEPS_PER_DEVIATION, Scaler, Tokens, likeness_width

CLASSES = 3
"""Supported, unsupported and conflicting."""


class Head(nn.Module):
    """Projects each token's states, and then lets it consult its relatives, in a few rounds.

    Args:
        settings: The head's shape.
        layers: The layers whose states it is given, of which it reads `settings.layers`.
        scaler: What standardised those states. It is saved with the weights.
    """

    def __init__(self, settings: HeadSettings, layers: tuple[int, ...], scaler: Scaler) -> None:
        super().__init__()
        self.settings, self.scaler = settings, scaler
        self.read = [layers.index(layer) for layer in settings.layers or layers]
        self.reads_all = self.read == list(range(len(layers)))
        width = settings.width
        self.from_states = nn.Linear(len(self.read) * scaler.mean.shape[1], width)
        self.from_likeness = nn.Linear(likeness_width(len(layers)), width, bias=False)
        self.rounds = nn.ModuleList(_Round(settings) for _ in range(settings.rounds))
        self.output = nn.Sequential(nn.GELU(), nn.Linear(width, CLASSES))

    def forward(self, tokens: Tokens) -> Tensor:
        """The logits of each token's classes."""
        states, likeness, relatives = map(torch.as_tensor, tokens)
        states = states if self.reads_all else states[:, self.read]
        weight = self.from_states.weight
        # Dropping channels from the weights costs far less than dropping them from every token.
        kept = functional.dropout(torch.ones(weight.shape[1]), self.settings.dropout, self.training)
        hidden = functional.linear(
            states.flatten(1).float(), weight * (kept / STEPS_PER_DEVIATION), self.from_states.bias
        )
        if self.settings.matches:
            hidden = hidden + self.from_likeness(4 * (likeness - 0.5))
        for consult in self.rounds:
            hidden = hidden + consult(hidden, relatives)
        return self.output(hidden)

    def save(self, path: Path) -> None:
        """Write the weights in 16 bits, with the scaler, as safetensors."""
        weights = {name: tensor.half() for name, tensor in self.state_dict().items()}
        scaler = {name: torch.as_tensor(array) for name, array in self.scaler._asdict().items()}
        path.write_bytes(save(weights | scaler))


class _Round(nn.Module):
    def __init__(self, settings: HeadSettings) -> None:
        super().__init__()
        self.matches, width = settings.matches, settings.width
        self.norm = nn.LayerNorm(width)
        self.mix = nn.Sequential(
            nn.Linear((6 if self.matches else 4) * width, width),
            nn.GELU(),
            nn.Linear(width, width),
        )

    def forward(self, hidden: Tensor, relatives: Tensor) -> Tensor:
        own = self.norm(hidden)
        previous, following, match, window = (own.index_select(0, at) for at in relatives.T)
        comparison = [match, own * match] if self.matches else []
        return self.mix(torch.cat([own, previous, following, window, *comparison], 1))
