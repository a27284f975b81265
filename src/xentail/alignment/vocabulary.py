"""What the model sees of a word: its prefix's number, a sketch of its spelling, and its kind."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xentail.alignment.settings import AlignerSettings
from xentail.corpus.arrays import offsets_of

UNKNOWN = 0

PUNCTUATION, FUNCTION_WORD, CONTENT_WORD = range(3)
# A function word is taken to be a short one among the commonest.
COMMONEST = 30
LONGEST_FUNCTION_WORD = 4

_ACCENTS = range(0x300, 0x370)


class WordTraits(NamedTuple):
    """For each word, its prefix's number, its bigrams as 64 bits, and its kind."""

    numbers: np.ndarray
    sketches: np.ndarray
    kinds: np.ndarray


class Vocabulary:
    """Lower-cased prefixes, numbered from 1 by falling frequency."""

    def __init__(self, prefixes: list[str], settings: AlignerSettings) -> None:
        self.prefixes = prefixes
        self._cut = settings.prefix_length or None
        self._apostrophes = "'’" if settings.elisions else ""
        self._numbers = {prefix: number for number, prefix in enumerate(prefixes, 1)}

    @classmethod
    def count(
        cls, words: Sequence[str], counts: np.ndarray, settings: AlignerSettings
    ) -> "Vocabulary":
        """The vocabulary of words that occur so many times each."""
        totals: Counter[str] = Counter()
        for word, count in zip(words, counts.tolist(), strict=True):
            totals[_normal(word)[: settings.prefix_length or None]] += count
        return cls([prefix for prefix, total in totals.most_common() if total], settings)

    def __len__(self) -> int:
        return len(self.prefixes) + 1

    def encode(self, words: Sequence[str]) -> WordTraits:
        """What the model sees of these words. An unseen prefix is `UNKNOWN`."""
        normal = [_normal(word) for word in words]
        prefixes = (word[: self._cut] for word in normal)
        numbers = np.array([self._numbers.get(prefix, UNKNOWN) for prefix in prefixes], np.int32)
        kinds = np.array([word[:1].isalnum() for word in normal], np.int8) * CONTENT_WORD
        for place in np.flatnonzero((numbers != UNKNOWN) & (numbers <= COMMONEST)):
            letters = normal[place].rstrip(self._apostrophes)
            if letters.isalpha() and len(letters) <= LONGEST_FUNCTION_WORD:
                kinds[place] = FUNCTION_WORD
        return WordTraits(numbers, _sketches(normal), kinds)


def _normal(word: str) -> str:
    return unicodedata.normalize("NFC", word.lower())


def _sketches(words: list[str]) -> np.ndarray:
    """Each word's letter bigrams, its two ends among them and accents aside, hashed to 64 bits."""
    if not words:
        return np.empty(0, np.uint64)
    padded = [unicodedata.normalize("NFD", f" {word} ") for word in words]
    letters = np.frombuffer("".join(padded).encode("utf-32-le", "replace"), np.uint32)
    kept = (letters < _ACCENTS.start) | (letters >= _ACCENTS.stop)
    bounds = offsets_of(kept)[offsets_of(np.array([len(word) for word in padded]))]
    letters = letters[kept].astype(np.uint64)
    hashes = (letters << np.uint64(21) | np.roll(letters, -1)) * np.uint64(0x9E3779B97F4A7C15)
    hashes = (hashes ^ hashes >> np.uint64(32)) * np.uint64(0x9E3779B97F4A7C15)
    bits = np.uint64(1) << (hashes >> np.uint64(58))
    bits[bounds[1:] - 1] = 0
    return np.bitwise_or.reduceat(bits, bounds[:-1])
