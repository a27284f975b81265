"""Folders of NumPy arrays, and sums by integer key."""

import errno
import os
from pathlib import Path
from threading import Lock
from tokenize import TokenError

import numpy as np

from xentail.errors import XentailError

LEAST_BACKLOG = 1 << 20

# NumPy reads a header with Python's parser, which in 3.11 can fail if two threads use it at once.
_PARSING = Lock()


def save_arrays(folder: Path, **arrays: np.ndarray) -> None:
    """Write each array to `folder/<its keyword>.npy`."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, array in arrays.items():
        with (path := folder / f"{name}.npy").open("wb") as file:
            np.save(file, array)
            # NumPy ignores a failure to write an array's last bytes.
            if path.stat().st_size < file.tell():
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))


def load_array(folder: Path, name: str) -> np.ndarray:
    """Map an array into memory. Copy-on-write, since numba compiles anew for read-only arrays."""
    try:
        with _PARSING:
            return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="c"))
    except (ValueError, EOFError, SyntaxError, TypeError, TokenError) as error:
        raise XentailError(f"{folder} is damaged: {name}.npy can't be read ({error})") from None


def offsets_of(lengths: np.ndarray) -> np.ndarray:
    """Where each of these lengths starts when they are laid end to end, then their total."""
    return np.concatenate(([0], np.cumsum(lengths, dtype=np.int64)))


def run_starts(ordered: np.ndarray) -> np.ndarray:
    """Where each run of equal values begins."""
    is_first = np.ones(len(ordered), bool)
    is_first[1:] = ordered[1:] != ordered[:-1]
    return np.flatnonzero(is_first)


def pair_keys(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """One 64-bit key for each pair of 32-bit numbers, which sorts as the pair would."""
    return first.astype(np.int64) << 32 | second


def split_keys(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The converse of `pair_keys`."""
    return (keys >> 32).astype(np.int32), (keys & 0xFFFFFFFF).astype(np.int32)


def sum_by_key(
    keys: np.ndarray, counts: np.ndarray, in_runs: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """The distinct keys in order, and their summed counts. Faster if told of sorted runs."""
    order = np.argsort(keys, kind="stable" if in_runs else None)
    keys = keys[order]
    starts = run_starts(keys)
    return keys[starts], np.add.reduceat(counts.take(order, axis=0), starts, dtype=np.int64)


class Tally:
    """Sums sorted runs of integer counts, in memory proportional to the distinct keys.

    Integer sums are the same in any order, which keeps results independent of the workers.
    """

    def __init__(self) -> None:
        self._runs: list[tuple[np.ndarray, np.ndarray]] = []
        self._backlog = 0

    def add(self, keys: np.ndarray, counts: np.ndarray) -> None:
        """Add the counts of keys that are in order."""
        self._runs.append((keys, counts))
        self._backlog += len(keys)
        if self._backlog > max(LEAST_BACKLOG, len(self._runs[0][0]) // 2):
            self.totals()

    def totals(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct keys in order, and the sum of each one's counts."""
        if len(self._runs) > 1:
            keys, counts = map(np.concatenate, zip(*self._runs, strict=True))
            self._runs.clear()
            self._runs.append(sum_by_key(keys, counts, in_runs=True))
        self._backlog = 0
        return self._runs[0]
