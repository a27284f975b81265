"""BERT's inner states on a CPU. The sequences of a batch lie end to end, so nothing is padded."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import functional

from xentail.neural.linear import Int8Linear, Linear, float_linear, has_onednn


class PackedBert:
    """Gives the middle and the last hidden states of transformers' `BertModel`."""

    def __init__(self, path: Path, config: Mapping[str, Any]) -> None:
        self._file, self._epsilon = safe_open(path, "pt"), config["layer_norm_eps"]
        self._heads = config["num_attention_heads"]
        self._words, positions, segments = (
            self._file.get_tensor(f"embeddings.{name}_embeddings.weight")
            for name in ("word", "position", "token_type")
        )
        self._positions = positions + segments[0]
        self._word_norm = self._norm("embeddings")
        self._layers = [
            self._layer(f"encoder.layer.{number}") for number in range(config["num_hidden_layers"])
        ]

    def _affine(self, name: str) -> tuple[Tensor, Tensor]:
        return self._file.get_tensor(f"{name}.weight"), self._file.get_tensor(f"{name}.bias")

    def _norm(self, name: str) -> Linear:
        weight, bias = self._affine(f"{name}.LayerNorm")
        return lambda states: functional.layer_norm(states, bias.shape, weight, bias, self._epsilon)

    def _layer(self, name: str) -> tuple[Linear, ...]:
        linear = Int8Linear if has_onednn() else float_linear
        roles = [
            self._affine(f"{name}.attention.self.{role}") for role in ("query", "key", "value")
        ]
        return (
            linear(*map(torch.cat, zip(*roles, strict=True))),
            linear(*self._affine(f"{name}.attention.output.dense")),
            self._norm(f"{name}.attention.output"),
            linear(*self._affine(f"{name}.intermediate.dense")),
            linear(*self._affine(f"{name}.output.dense")),
            self._norm(f"{name}.output"),
        )

    def _attend(self, projected: Tensor) -> Tensor:
        queries, keys, values = projected.unflatten(1, (3, 1, self._heads, -1)).permute(
            1, 2, 3, 0, 4
        )
        attended = functional.scaled_dot_product_attention(queries, keys, values)
        return attended[0].transpose(0, 1).flatten(1)

    @torch.inference_mode()
    def __call__(self, sequences: Sequence[list[int]]) -> list[np.ndarray]:
        """For each sequence of token ids, `[token, layer, channel]` for the two layers."""
        lengths = list(map(len, sequences))
        tokens = torch.tensor(list(chain.from_iterable(sequences)))
        positions = torch.cat([self._positions[:length] for length in lengths])
        states = middle = self._word_norm(self._words[tokens] + positions)
        for number, layer in enumerate(self._layers, 1):
            project, mix, attention_norm, expand, contract, output_norm = layer
            attended = torch.cat(list(map(self._attend, project(states).split(lengths))))
            states = attention_norm(mix(attended).add_(states))
            states = output_norm(contract(functional.gelu(expand(states))).add_(states))
            if number == len(self._layers) // 2:
                middle = states
        return [rows.numpy() for rows in torch.stack([middle, states], dim=1).split(lengths)]
