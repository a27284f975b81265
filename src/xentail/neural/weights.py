"""A safetensors file, read a tensor or a few rows at a time.

The library maps the whole file, which for two vocabularies of 250,000 words soon holds more memory
than the networks do.
"""

import json
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

_TYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class Weights:
    """Gives tensors in float32, whatever they were stored in."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            self._header = json.loads(file.read(min(size, path.stat().st_size)))
        self._start = 8 + size

    def __getitem__(self, name: str) -> np.ndarray:
        entry = self._header[name]
        start, end = entry["data_offsets"]
        content = np.fromfile(self.path, np.uint8, end - start, offset=self._start + start)
        return _floats(content.data, entry["dtype"]).reshape(entry["shape"])

    def affine(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        """A layer's weight and bias."""
        return self[f"{name}.weight"], self[f"{name}.bias"]

    def rows(self, name: str, numbers: ArrayLike) -> np.ndarray:
        """`self[name][numbers]` of a matrix."""
        entry, content = self._header[name], bytearray()
        start, end = entry["data_offsets"]
        size = (end - start) // entry["shape"][0]
        with self.path.open("rb", buffering=0) as file:
            for number in np.ravel(numbers).tolist():
                file.seek(self._start + start + number * size)
                content += file.read(size)
        shape = *np.shape(numbers), entry["shape"][1]
        return _floats(memoryview(content), entry["dtype"]).reshape(shape)


def _floats(content: memoryview, kind: str) -> np.ndarray:
    values = np.frombuffer(content, _TYPES[kind])
    if kind == "BF16":
        return (values.astype(np.uint32) << 16).view(np.float32)
    return values.astype(np.float32, copy=False)
