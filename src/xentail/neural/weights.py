"""A safetensors file, read a tensor or a few rows at a time.

The library keeps in memory every page that it has touched, which for two vocabularies of 250,000
words is soon more than the networks take.
"""

import json
import mmap
from pathlib import Path
from typing import Any

import numpy as np

_TYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class Weights:
    """Gives tensors in float32, whatever they were stored in."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._start = 8 + int.from_bytes(self._content[:8], "little")
        self._header = json.loads(self._content[8 : self._start])

    def __getitem__(self, name: str) -> np.ndarray:
        return self.rows(name, slice(None))

    def affine(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        """A layer's weight and bias."""
        return self[f"{name}.weight"], self[f"{name}.bias"]

    def rows(self, name: str, index: Any) -> np.ndarray:
        """`self[name][index]`, reading no more than that."""
        entry = self._header[name]
        offset, kind = self._start + entry["data_offsets"][0], entry["dtype"]
        stored: np.ndarray = np.ndarray(entry["shape"], _TYPES[kind], self._content, offset)
        chosen = stored[index if isinstance(index, slice) else np.asarray(index, int)]
        if kind == "BF16":
            chosen = (chosen.astype(np.uint32) << 16).view(np.float32)
        values = chosen.astype(np.float32)
        if hasattr(mmap, "MADV_DONTNEED"):
            self._content.madvise(mmap.MADV_DONTNEED)
        return values
