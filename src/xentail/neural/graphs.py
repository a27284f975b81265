"""Writing a network as an ONNX graph, with its linear layers in float32 or in 8 bits."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

Value = str | np.ndarray | list[int]
"""The name of an input or of an operator's output, or a constant."""

ROTATED_CHANNELS = 64
INPUT_STEPS = 127
PAIR_STEPS = 127
"""x86 processors without VNNI add the products of two neighbouring channels in 16 bits, and
saturate. Inputs reach 255, so no weight, nor the sum of two neighbours, may pass this."""
LARGEST_INLINE_BYTES, ALIGNMENT = 1 << 16, 1 << 16
"""Larger constants lie in a file of their own, where Windows too can map them into memory."""


class Graph:
    """Collects operators. `graph("Add", x, bias)` adds one, and gives the name of its output.

    Args:
        path: The file that `save` will write. Weights go beside it as they come.
        int8: Whether `product` works in 8 bits.
    """

    def __init__(self, path: Path, int8: bool = False) -> None:
        self.path, self.int8 = path, int8
        self._graph = onnx.GraphProto(name=path.stem)

    def input(self, name: str, kind: type = np.float32) -> str:
        """Declare an input of any shape."""
        element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._graph.input.append(helper.make_tensor_value_info(name, element, None))
        return name

    def output(self, name: str, value: str) -> None:
        """Give a float32 value the name that a session is asked for."""
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def __call__(self, operator: str, *inputs: Value, **attributes: Any) -> str:
        return self.several(1, operator, *inputs, **attributes)[0]

    def several(self, count: int, operator: str, *inputs: Value, **attributes: Any) -> list[str]:
        """An operator with `count` outputs. ONNX Runtime's own start with `com.microsoft.`."""
        domain, _, name = operator.rpartition(".")
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        outputs = [f"{name}.{len(self._graph.node)}.{number}" for number in range(count)]
        self._graph.node.append(helper.make_node(name, names, outputs, domain=domain, **attributes))
        return outputs

    def constant(self, value: Any) -> str:
        """Store an array, or a list of integers."""
        name = f"constant.{len(self._graph.initializer)}"
        array = np.asarray(value, np.int64 if isinstance(value, list) else None, order="C")
        if array.nbytes <= LARGEST_INLINE_BYTES:
            self._graph.initializer.append(numpy_helper.from_array(array, name))
            return name
        with self.path.with_suffix(".weights").open("ab") as file:
            offset = file.tell()
            file.write(array.data)
            file.write(bytes(-array.nbytes % ALIGNMENT))
        tensor = self._graph.initializer.add(name=name, dims=array.shape)
        tensor.data_type = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        place = {"location": Path(file.name).name, "offset": offset, "length": array.nbytes}
        for key, entry in place.items():
            tensor.external_data.add(key=key, value=str(entry))
        return name

    def linear(self, rows: str, weight: np.ndarray, bias: np.ndarray) -> str:
        """`rows @ weight.T + bias`."""
        return self("Add", self.product(rows, weight), bias)

    def product(self, rows: str, weight: np.ndarray, block: int = ROTATED_CHANNELS) -> str:
        """`rows @ weight.T`. A row's result never depends on the other rows.

        In 8 bits, each row and each output channel has a scale of its own. Both sides are first
        `rotated` in blocks of this many channels; with 1, they are not.
        """
        if not self.int8:
            return self("MatMul", rows, weight.T)
        if (size := math.gcd(weight.shape[1], block)) > 1:
            blocks = self("MatMul", self("Reshape", rows, [-1, size]), _hadamard(size))
            rows, weight = self("Reshape", blocks, [-1, weight.shape[1]]), rotated(weight, size)
        highest = self("ReduceMax", rows, [1], keepdims=0)
        lowest = self("ReduceMin", rows, [1], keepdims=0)
        largest = self("Max", highest, self("Neg", lowest), np.array(1e-12, np.float32))
        step = self("Div", largest, np.array(INPUT_STEPS, np.float32))
        zero = np.array(INPUT_STEPS + 1, np.uint8)
        zeros = self("Expand", zero, self("Shape", step))
        quantised = self("QuantizeLinear", rows, step, zeros, axis=0)
        integers, steps = _quantised(weight)
        operands = quantised, integers.T, self("Unsqueeze", step, [1]), steps, zero
        return self("com.microsoft.MatMulIntegerToFloat", *operands)

    def save(self) -> None:
        """Write the graph."""
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=versions, ir_version=9)
        self.path.write_bytes(model.SerializeToString())


def _quantised(weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers, and each row's step. Rounding adds at most 1 to a pair, which still fits."""
    pairs = weight[:, :-1:2] + weight[:, 1::2]
    largest = np.maximum(np.abs(weight).max(axis=1), np.abs(pairs).max(axis=1))
    steps = np.maximum(largest, 1e-12) / PAIR_STEPS
    return np.rint(weight / steps[:, None]).astype(np.int8), steps


@cache
def _hadamard(size: int) -> np.ndarray:
    if size == 1:
        return np.ones((1, 1), np.float32)
    return np.kron(np.array([[1, 1], [1, -1]], np.float32) / math.sqrt(2), _hadamard(size // 2))


def rotated(rows: np.ndarray, run: int) -> np.ndarray:
    """Spreads a transformer's few huge channels over their neighbours, keeping dot products.

    Channels, along the last axis, are mixed only within each `run` of them.
    """
    size = math.gcd(run, ROTATED_CHANNELS)
    return (rows.reshape(-1, size) @ _hadamard(size)).reshape(rows.shape)
