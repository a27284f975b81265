"""A stored phrase table, and looking phrase pairs up in it."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

import numpy as np

from xentail.corpus.arrays import load_array, save_arrays
from xentail.corpus.work import check_output_folder
from xentail.errors import XentailError
from xentail.io.files import atomic_directory
from xentail.io.manifest import read_manifest, write_manifest
from xentail.phrases.keys import entry_keys, phrase_hashes

__all__ = ["PhraseTable"]

LARGEST_COUNT = np.iinfo(np.uint16).max


class Entries(NamedTuple):
    """Phrase pairs in order of key. Counts stop at `LARGEST_COUNT`."""

    keys: np.ndarray
    counts: np.ndarray
    probabilities: np.ndarray

    @classmethod
    def scored(
        cls, keys: np.ndarray, counts: np.ndarray, of_source: np.ndarray, of_target: np.ndarray
    ) -> "Entries":
        probabilities = counts / np.sqrt(of_source.astype(np.float64) * of_target)
        capped = np.minimum(counts, LARGEST_COUNT).astype(np.uint16)
        return cls(keys, capped, probabilities.astype(np.float32))

    def take(self, indices: np.ndarray) -> "Entries":
        return Entries(*(column[indices] for column in self))

    def passing(self, min_count: int, min_probability: float) -> np.ndarray:
        return (self.counts >= min(min_count, LARGEST_COUNT)) & (
            self.probabilities >= min_probability
        )


class PhraseTable:
    """Counts and translation probabilities of phrase pairs, mapped from disk."""

    FORMAT: ClassVar[str] = "phrase table"
    VERSION: ClassVar[int] = 1

    def __init__(self, folder: Path) -> None:
        read_manifest(folder, self.FORMAT, self.VERSION)
        self._folder = folder
        self._entries = Entries(*(load_array(folder, name) for name in Entries._fields))
        found = [(column.dtype, column.shape) for column in self._entries]
        size = self._entries.keys.size
        if found != [(kind, (size,)) for kind in (np.uint64, np.uint16, np.float32)]:
            raise XentailError(f"{folder} is damaged: its arrays don't fit together")

    @classmethod
    def open(cls, folder: Path | str) -> Self:
        return cls(Path(folder))

    def __len__(self) -> int:
        return len(self._entries.keys)

    def lookup(
        self,
        source_phrases: Sequence[str],
        target_phrases: Sequence[str],
        min_count: int = 1,
        min_probability: float = 0.0,
    ) -> np.ndarray:
        """The geometric mean of p(t|s) and p(s|t) for each source and each target phrase, or 0
        where the pair is absent or under a cut-off. A phrase is its words joined by spaces.
        """
        wanted = entry_keys(phrase_hashes(source_phrases)[:, None], phrase_hashes(target_phrases))
        scores = np.zeros(wanted.shape, np.float32)
        if len(self):
            places = np.minimum(np.searchsorted(self._entries.keys, wanted), len(self) - 1)
            present = self._entries.keys[places] == wanted
            found = self._entries.take(places[present])
            scores[present] = found.probabilities * found.passing(min_count, min_probability)
        return scores

    def save_pruned(self, folder: Path, min_count: int = 1, min_probability: float = 0.0) -> None:
        """Save the entries that pass these cut-offs, with their scores unchanged."""
        check_output_folder(folder, self.FORMAT, self.VERSION)
        kept = self._entries.take(self._entries.passing(min_count, min_probability))
        with atomic_directory(folder) as scratch:
            save_arrays(scratch, **kept._asdict())
            self._save_words(scratch, min_count, min_probability)
            pruning = {"min_count": min_count, "min_probability": min_probability}
            write_manifest(scratch, self.FORMAT, self.VERSION, entries=len(kept.keys), **pruning)

    def _save_words(self, folder: Path, min_count: int, min_probability: float) -> None:
        """A phrase table keeps no text; a dictionary does."""
