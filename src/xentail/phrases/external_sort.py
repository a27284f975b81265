"""Sorted runs on disk, read back a range of keys at a time.

A job's results never have to fit in memory together: each job leaves a sorted run, and each range
is gathered from all the runs and finished on its own.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xentail.corpus.arrays import load_array


class Piece(NamedTuple):
    """The rows of one sorted run that lie in one range of keys."""

    folder: Path
    start: int
    stop: int


def ranges(folders: Sequence[Path], cuts: Sequence[np.ndarray]) -> Iterable[list[Piece]]:
    """For each range, its piece of each run. A run's `cuts` go from 0 to its length."""
    for number in range(len(cuts[0]) - 1):
        yield [
            Piece(folder, int(places[number]), int(places[number + 1]))
            for folder, places in zip(folders, cuts, strict=True)
        ]


def hash_ranges(folders: Sequence[Path], name: str, size: int) -> Iterable[list[Piece]]:
    """Ranges of about `size` values, from runs of evenly spread 64-bit values."""
    count = 1 + sum(len(load_array(folder, name)) for folder in folders) // size
    bounds = np.array([(number << 64) // count for number in range(count)], np.uint64)
    runs = (load_array(folder, name) for folder in folders)
    return ranges(folders, [np.append(np.searchsorted(run, bounds), len(run)) for run in runs])


def gather(pieces: Sequence[Piece], name: str) -> np.ndarray:
    """The pieces of array `name`, end to end."""
    first = load_array(pieces[0].folder, name)
    rows = sum(piece.stop - piece.start for piece in pieces)
    gathered = np.empty((rows, *first.shape[1:]), first.dtype)
    # Every run's header is as long as the first's. Parsing each would cost more than the reading.
    header = (pieces[0].folder / f"{name}.npy").stat().st_size - first.nbytes
    row_bytes, done = first.itemsize * int(np.prod(first.shape[1:])), 0
    for folder, start, stop in pieces:
        with (folder / f"{name}.npy").open("rb") as file:
            file.seek(header + start * row_bytes)
            file.readinto(gathered[done : done + stop - start].data)
        done += stop - start
    return gathered


def join(folders: Sequence[Path], name: str, destination: Path) -> int:
    """Write the folders' arrays called `name` as one, and return its length."""
    size = sum(len(load_array(folder, name)) for folder in folders)
    header = np.lib.format.header_data_from_array_1_0(load_array(folders[0], name))
    with (destination / f"{name}.npy").open("wb") as file:
        np.lib.format.write_array_header_1_0(file, header | {"shape": (size,)})
        for folder in folders:
            file.write(load_array(folder, name).data)
    return size
