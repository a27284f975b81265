"""DeBERTa-v3 classification on a CPU, doing only the work that the answer needs.

The sequences of a batch lie end to end, so nothing is padded. The relative positions are
projected once, not for each batch, and a sequence meets only the distances that occur in it.
The last layer is computed for the first token alone, which is all that the classifier reads.
The weights are read as they are stored, which saves the seconds it takes to import transformers.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import functional

from xentail.neural.linear import Linear, float_linear
from xentail.neural.windows import Window

ARCHITECTURE = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "type_vocab_size": 0,
    "norm_rel_ebd": "layer_norm",
    "max_relative_positions": -1,
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
}

MakeLinear = Callable[[Tensor, Tensor], Linear]


def is_deberta_v3(config: Mapping[str, Any]) -> bool:
    """Whether a model's `config.json` describes the one architecture that `PackedDeberta` runs."""
    return (
        all(config.get(key) == value for key, value in ARCHITECTURE.items())
        and sorted(config.get("pos_att_type") or []) == ["c2p", "p2c"]
        and config.get("position_buckets", 0) > 0
        and not config.keys() & {"conv_kernel_size", "embedding_size"}
    )


def _buckets(config: Mapping[str, Any]) -> Tensor:
    """The position embedding for query i and key j: exact when near, logarithmic when far."""
    length, span = config["max_position_embeddings"], config["position_buckets"]
    near = span // 2
    offsets = torch.arange(length)[:, None] - torch.arange(length)
    growth = (offsets.abs().clamp(min=near) / near).log() / torch.tensor((length - 1) / near).log()
    far = ((growth * (near - 1)).ceil().long() + near) * offsets.sign()
    return (torch.where(offsets.abs() <= near, offsets, far) + span).clamp(0, 2 * span - 1)


class _Weights:
    def __init__(self, path: Path, config: Mapping[str, Any]) -> None:
        self.file = safe_open(path, "pt")
        self.epsilon = config["layer_norm_eps"]

    def affine(self, name: str) -> tuple[Tensor, Tensor]:
        weight, bias = (self.file.get_tensor(f"{name}.{part}") for part in ("weight", "bias"))
        return weight.float(), bias.float()

    def norm(self, name: str) -> Linear:
        weight, bias = self.affine(f"{name}.LayerNorm")
        return lambda states: functional.layer_norm(states, bias.shape, weight, bias, self.epsilon)


class _Layer:
    def __init__(
        self, weights: _Weights, name: str, heads: int, positions: Tensor, linear: MakeLinear
    ) -> None:
        self.heads = heads
        query, key, value = (
            weights.affine(f"{name}.attention.self.{role}_proj")
            for role in ("query", "key", "value")
        )
        self.project = linear(*map(torch.cat, zip(query, key, value, strict=True)))
        self.position_queries, self.position_keys = (
            self._by_head(float_linear(*role)(positions)).mT.contiguous() for role in (query, key)
        )
        self.mix, self.expand, self.contract = (
            linear(*weights.affine(f"{name}.{part}.dense"))
            for part in ("attention.output", "intermediate", "output")
        )
        self.attention_norm = weights.norm(f"{name}.attention.output")
        self.output_norm = weights.norm(f"{name}.output")

    def _by_head(self, states: Tensor) -> Tensor:
        return states.unflatten(1, (self.heads, -1)).transpose(0, 1)

    def _attend(self, projected: Tensor, buckets: Tensor) -> Tensor:
        """One sequence; `buckets` has a row for each token whose output is wanted."""
        queries, keys, values = map(self._by_head, projected.chunk(3, dim=1))
        queries = queries[:, : len(buckets)]
        used = slice(int(buckets[0, -1]), int(buckets[-1, 0]) + 1)
        index = (buckets - used.start).expand(self.heads, -1, -1)
        scores = (queries @ self.position_keys[..., used]).gather(2, index)
        scores += (keys @ self.position_queries[..., used]).mT.gather(1, index)
        scores += queries @ keys.mT
        scores *= (3 * keys.shape[2]) ** -0.5
        return (scores.softmax(2) @ values).transpose(0, 1).flatten(1)

    def __call__(
        self, states: Tensor, lengths: list[int], buckets: Tensor, first_only: bool
    ) -> Tensor:
        attended = [
            self._attend(sequence, buckets[: 1 if first_only else len(sequence), : len(sequence)])
            for sequence in self.project(states).split(lengths)
        ]
        if first_only:
            states = states[[0, *accumulate(lengths[:-1])]]
        states = self.attention_norm(self.mix(torch.cat(attended)).add_(states))
        return self.output_norm(self.contract(functional.gelu(self.expand(states))).add_(states))


class PackedDeberta:
    """Gives the logits of transformers' `DebertaV2ForSequenceClassification`.

    Args:
        path: The model's safetensors file.
        config: Its `config.json`.
        linear: Makes a linear layer of a weight and a bias, in 8 bits or in 32.
    """

    batch_tokens = 768

    def __init__(self, path: Path, config: Mapping[str, Any], linear: MakeLinear) -> None:
        weights = _Weights(path, config)
        self.words = weights.file.get_tensor("deberta.embeddings.word_embeddings.weight")
        self.word_norm = weights.norm("deberta.embeddings")
        self.buckets = _buckets(config)
        positions = weights.file.get_tensor("deberta.encoder.rel_embeddings.weight").float()
        positions = weights.norm("deberta.encoder")(positions)
        heads = config["num_attention_heads"]
        self.layers = [
            _Layer(weights, f"deberta.encoder.layer.{number}", heads, positions, linear)
            for number in range(config["num_hidden_layers"])
        ]
        self.pooler, self.classifier = weights.affine("pooler.dense"), weights.affine("classifier")

    @torch.inference_mode()
    def __call__(
        self, windows: Sequence[Window], layers: Sequence[int] = ()
    ) -> tuple[Tensor, list[Tensor]]:
        """Each window's logits, and its tokens' states after each of `layers`, counted from 1."""
        lengths = [len(window.tokens) for window in windows]
        tokens = torch.tensor(list(chain.from_iterable(window.tokens for window in windows)))
        states, kept = self.word_norm(self.words[tokens].float()), {}
        for number, layer in enumerate(self.layers, 1):
            first_only = number == len(self.layers) and number not in layers
            states = layer(states, lengths, self.buckets, first_only)
            if number in layers:
                kept[number] = states
        if not first_only:
            states = states[[0, *accumulate(lengths[:-1])]]
        pooled = functional.gelu(_row_by_row(states, *self.pooler))
        logits = _row_by_row(pooled, *self.classifier)
        if not layers:
            return logits, []
        return logits, list(torch.stack([kept[number] for number in layers], 1).split(lengths))


def _row_by_row(rows: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """A linear layer whose rounding depends on neither the batch nor the number of threads."""
    return torch.stack([(weight * row).sum(1) + bias for row in rows])
