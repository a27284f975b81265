"""A stored phrase table: the 64-bit keys that stand for its phrase pairs, and looking them up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

import numpy as np

from xentail.corpus.arrays import load_array, save_arrays
from xentail.corpus.long_jobs import check_output_folder
from xentail.errors import XentailError
from xentail.io.files import atomic_directory
from xentail.io.manifest import read_manifest, write_manifest

__all__ = ["PhraseTable"]

LARGEST_COUNT = np.iinfo(np.uint16).max

LanguagePair = tuple[str, str]
"""Two language codes: of a table's source and target, or of T1 and T2."""


_MULTIPLIER = 0x9E3779B97F4A7C15
_PAIR_MULTIPLIER = np.uint64(0xD6E8FEB86659FD93)
_SOURCE_BITS = 24
_SOURCE_MASK = np.uint64(((1 << _SOURCE_BITS) - 1) << (64 - _SOURCE_BITS))


def escape(word: str) -> str:
    """A word as a Moses table has it, where bars separate fields and factors."""
    return word.replace("|", "&#124;")


def word_hashes(words: Iterable[str]) -> np.ndarray:
    """A 64-bit hash of each word."""
    return np.fromiter(map(_word_hash, words), np.uint64)


def position_weights(length: int) -> np.ndarray:
    """A phrase's hash is the sum of its words' hashes times these, modulo 2**64."""
    return np.array([pow(_MULTIPLIER, position, 1 << 64) for position in range(length)], np.uint64)


def phrase_hashes(phrases: Sequence[str]) -> np.ndarray:
    """A 64-bit hash of each phrase, whose words are joined by single spaces."""
    return np.fromiter(map(_phrase_hash, phrases), np.uint64, len(phrases))


def entry_keys(sources: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The keys of phrase pairs. A source's entries share their top bits, and so lie together."""
    return sources & _SOURCE_MASK | (sources * _PAIR_MULTIPLIER + targets) >> np.uint64(
        _SOURCE_BITS
    )


def _phrase_hash(phrase: str) -> int:
    total = 0
    for word in reversed(phrase.split(" ")):
        total = total * _MULTIPLIER + _word_hash(word)
    return total % (1 << 64)


@lru_cache(1 << 16)
def _word_hash(word: str) -> int:
    return int.from_bytes(blake2b(escape(word).encode(errors="replace"), digest_size=8).digest())


class Entries(NamedTuple):
    """Phrase pairs in order of key. Counts stop at `LARGEST_COUNT`."""

    keys: np.ndarray
    counts: np.ndarray
    probabilities: np.ndarray

    @classmethod
    def scored(
        cls, keys: np.ndarray, counts: np.ndarray, of_source: np.ndarray, of_target: np.ndarray
    ) -> "Entries":
        """Entries from the counts of the pairs, of their sources and of their targets."""
        probabilities = counts / np.sqrt(of_source.astype(np.float64) * of_target)
        capped = np.minimum(counts, LARGEST_COUNT).astype(np.uint16)
        return cls(keys, capped, probabilities.astype(np.float32))

    def take(self, indices: np.ndarray) -> "Entries":
        return Entries(*(column[indices] for column in self))

    def passing(self, min_count: int, min_probability: float) -> np.ndarray:
        """Which entries reach both cut-offs."""
        return (self.counts >= min(min_count, LARGEST_COUNT)) & (
            self.probabilities >= min_probability
        )


def check_languages(of_tables: Sequence[str], of_texts: Sequence[str], tables: object) -> None:
    """Refuse texts in a language that the tables lack.

    Args:
        of_tables: The language codes of the corpus that the tables are made from.
        of_texts: The codes of T1 and T2.
        tables: What to call the tables in the message.
    """
    if not set(of_texts) <= set(of_tables):
        raise XentailError(
            f"{tables} is for {'-'.join(of_tables)}, but the texts are {'-'.join(of_texts)}; use a "
            "profile or a model whose corpus has their languages, or features that need no tables"
        )


class PhraseTable:
    """Counts and translation probabilities of phrase pairs, mapped from disk.

    Args:
        folder: What `build_table` or `save_pruned` wrote.

    Attributes:
        languages: The codes of the source and the target, if they were recorded. Version 1 tables
            have none.
    """

    FORMAT: ClassVar[str] = "phrase table"
    VERSION: ClassVar[int] = 2

    def __init__(self, folder: Path) -> None:
        languages = read_manifest(folder, self.FORMAT, self.VERSION).get("languages")
        if languages is not None and not (isinstance(languages, list) and len(languages) == 2):
            raise XentailError(f"{folder} is damaged: its manifest must name two languages")
        self.languages: LanguagePair | None = None
        if languages:
            self.languages = str(languages[0]), str(languages[1])
        self._folder = folder
        self._entries = Entries(*(load_array(folder, name) for name in Entries._fields))
        found = [(column.dtype, column.shape) for column in self._entries]
        size = self._entries.keys.size
        if found != [(kind, (size,)) for kind in (np.uint64, np.uint16, np.float32)]:
            raise XentailError(f"{folder} is damaged: its arrays don't fit together")

    @classmethod
    def open(cls, folder: Path | str) -> Self:
        """Open a stored table. A damaged one raises `XentailError`."""
        return cls(Path(folder))

    def __len__(self) -> int:
        return len(self._entries.keys)

    def is_reversed(self, languages: LanguagePair, source_language: str | None = None) -> bool:
        """Whether the first of two texts is in this table's target language.

        Args:
            languages: The texts' languages, which may be the same.
            source_language: The table's source language, for a table that doesn't record it.

        Raises:
            XentailError: The table is for other languages, or its direction isn't known.
        """
        if self.languages is None:
            # The first release took every such table to be Spanish-English.
            if source_language is None and not set(languages) <= {"es", "en"}:
                raise XentailError(
                    f"{self._folder} doesn't record its languages, so it can't be read for "
                    f"{'-'.join(languages)}; build it again, or set `source_language`"
                )
            return languages[0] != (source_language or "es")
        check_languages(self.languages, languages, self._folder)
        if source_language not in (None, self.languages[0]):
            raise XentailError(
                f"`source_language` is {source_language}, but {self._folder} is for "
                f"{'-'.join(self.languages)}; remove the setting, which the table makes needless"
            )
        return languages[0] != self.languages[0]

    def lookup(
        self,
        source_phrases: Sequence[str],
        target_phrases: Sequence[str],
        min_count: int = 1,
        min_probability: float = 0.0,
    ) -> np.ndarray:
        """Score every source phrase against every target phrase.

        Args:
            source_phrases: Phrases, each of words joined by single spaces.
            target_phrases: The same, in the target language.
            min_count: Rarer pairs count as absent.
            min_probability: So do pairs with a lower score.

        Returns:
            A source x target matrix of the geometric mean of p(t|s) and p(s|t), with 0 where the
            pair is absent.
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
            write_manifest(
                scratch,
                self.FORMAT,
                self.VERSION,
                entries=len(kept.keys),
                languages=self.languages,
                **pruning,
            )

    def _save_words(self, folder: Path, min_count: int, min_probability: float) -> None:
        """A phrase table keeps no text; a dictionary does."""
