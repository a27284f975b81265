"""Linear layers for x86 processors. A row's result never depends on the other rows."""

import math
import platform
from collections.abc import Callable
from functools import cache, partial

import torch
from torch import Tensor

Linear = Callable[[Tensor], Tensor]

ROTATED_CHANNELS = 64
# Without VNNI, pairs of byte products are summed in 16 bits, which leaves the weights 7.
WEIGHT_STEPS, INPUT_STEPS = 63, 127


def has_onednn() -> bool:
    """Whether this processor and this torch can run the layers of this module."""
    return torch.backends.mkldnn.is_available() and platform.machine() in ("x86_64", "AMD64")


def _product(inputs: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


def float_linear(weight: Tensor, bias: Tensor) -> Linear:
    """By oneDNN, which on AMD processors is half as fast again as torch's default."""
    if not has_onednn():
        return partial(torch.nn.functional.linear, weight=weight, bias=bias)
    return partial(_product, weight=torch.ops.mkldnn._reorder_linear_weight(weight, 512), bias=bias)


@cache
def _hadamard(size: int) -> Tensor:
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / math.sqrt(2), _hadamard(size // 2))


def _rotated(rows: Tensor) -> Tensor:
    """Spreads a transformer's few huge channels over their neighbours, keeping dot products."""
    size = math.gcd(rows.shape[1], ROTATED_CHANNELS)
    return _product(rows.reshape(-1, size), _hadamard(size), None).view(rows.shape)


def _step(rows: Tensor, steps: int) -> Tensor:
    largest = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    return largest.clamp_(min=1e-12) / steps


class Int8Linear:
    """Weights are scaled by output channel and inputs by token, both after a rotation."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        weight = _rotated(weight)
        step = _step(weight, WEIGHT_STEPS)
        packed = torch.ops.onednn.qlinear_prepack((weight / step).round_().to(torch.int8), None)
        self.weight = packed, step.flatten(), torch.zeros(len(weight), dtype=torch.long)
        self.bias = bias

    def __call__(self, inputs: Tensor) -> Tensor:
        inputs = _rotated(inputs)
        step, zero = _step(inputs, INPUT_STEPS), INPUT_STEPS + 1
        # The cast truncates, so half a step is added to round.
        quantised = inputs.div_(step).add_(zero + 0.5).to(torch.uint8)
        outputs = torch.ops.onednn.qlinear_pointwise(
            quantised, 1.0, zero, *self.weight, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return outputs.mul_(step).add_(self.bias)
