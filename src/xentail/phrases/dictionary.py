"""The bilingual dictionary: whole words that are linked, and how often."""

import json
from functools import cached_property
from pathlib import Path

from xentail.errors import XentailError
from xentail.phrases.table import PhraseTable

__all__ = ["Dictionary"]

# For each direction, {word: [its likeliest translation, their count, their probability]}.
Best = list[dict[str, tuple[str, int, float]]]

_BEST = "best.json"


class Dictionary(PhraseTable):
    """A table of single words, whose probabilities are shares of each word's links."""

    FORMAT = "dictionary"
    VERSION = 2

    def best(self, word: str, reverse: bool = False) -> str | None:
        """A word's likeliest translation.

        Args:
            word: A word of the source language or, with `reverse`, of the target language.
            reverse: Whether to translate from the target language; see `is_reversed`.

        Returns:
            The word most often linked to it, or None if it was never linked.
        """
        entry = self._best[reverse].get(word)
        return entry[0] if entry else None

    @cached_property
    def _best(self) -> Best:
        try:
            forward, reverse = json.loads((self._folder / _BEST).read_bytes())
            return [dict(forward), dict(reverse)]
        except (ValueError, TypeError):
            raise XentailError(f"{self._folder} is damaged: {_BEST} can't be read") from None

    def _save_words(self, folder: Path, min_count: int, min_probability: float) -> None:
        kept = [
            {
                word: (translation, count, probability)
                for word, (translation, count, probability) in side.items()
                if count >= min_count and probability >= min_probability
            }
            for side in self._best
        ]
        save_best(folder, kept)


def save_best(folder: Path, best: Best) -> None:
    """Store each word's likeliest translation in a dictionary's folder."""
    (folder / _BEST).write_bytes(json.dumps(best, ensure_ascii=False).encode())
