"""Which words of one text render which words of another, in the same language or in two."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from xentail.corpus.frequencies import Frequencies
from xentail.features.tables import TableReader
from xentail.phrases.dictionary import Dictionary
from xentail.phrases.table import PhraseTable, check_languages
from xentail.text.analysis import Analysis
from xentail.text.language import Language
from xentail.text.quantities import Quantity, quantities

__all__ = ["WordMatcher"]

FREQUENCIES = "tables/frequencies"
LONGEST_PHRASE = 3
SHORTEST_COGNATE = 4
COGNATE_LIKENESS = (0.55, 0.85)
LOG_PROBABILITY = (np.log(0.003), np.log(0.1))
"""Support rises from 0 to 1 between these values."""
POS_WEIGHTS = {"NOUN": 1.0, "PROPN": 1.0, "NUM": 1.0, "ADJ": 1.0, "VERB": 0.7, "ADV": 0.5}
FUNCTION_WORD_WEIGHT = 0.2
PARAPHRASE = 0.8
"""The most support between two words of one language that share a translation."""


# A pair's two texts are read for their support, and again for each direction's features.
recent_quantities = lru_cache(4)(quantities)


class Phrases(NamedTuple):
    """A text's phrases of stems, and the tokens that each one spans."""

    texts: list[str]
    starts: np.ndarray
    ends: np.ndarray


@dataclass(kw_only=True, eq=False, repr=False)
class WordMatcher(TableReader):
    """Compares a text in `context.languages[0]` with one in `context.languages[1]`."""

    min_count: int = 2
    min_probability: float = 0.003

    def table_names(self) -> list[str]:
        return ["stem-dictionary", "stem"] if self.context.is_bilingual else ["stem-dictionary"]

    def inputs(self) -> list[str]:
        return [FREQUENCIES, *super().inputs()]

    def weights(self, analysis: Analysis, side: int) -> np.ndarray:
        """How much each token says: its idf as a share of the highest, by its part of speech."""
        self.check()
        code = self.context.codes[side]
        idf = self._frequencies.idf
        weights = [
            idf(code, token.stem) * POS_WEIGHTS.get(token.pos, FUNCTION_WORD_WEIGHT) * token.is_word
            for token in analysis.tokens
        ]
        return np.array(weights) / np.log(self._frequencies.sentences + 2)

    def support(self, a: Analysis, b: Analysis) -> np.ndarray:
        """How well each token of `a` and each token of `b` render each other, from 0 to 1."""
        if not (a.tokens and b.tokens):
            return np.zeros((len(a.tokens), len(b.tokens)))
        grids = [_spelling(a, b), self._quantities(a, b)]
        if self.context.is_bilingual:
            grids += [self._words(a, b), self._phrases(a, b)]
        else:
            grids += [_equal(_stems(a), _stems(b)), PARAPHRASE * self._paraphrases(a, b)]
        return np.max(grids, axis=0)

    def translations(self, stems: Sequence[str], side: int) -> list[str | None]:
        """The stem of each stem's likeliest translation, or None where there is none.

        Args:
            stems: Stems in one of the two languages.
            side: Which language: 0 for `context.languages[0]`, and 1 for the other.
        """
        reverse = self._is_reversed(self._dictionary) != (side == 1 and self.context.is_bilingual)
        return [self._dictionary.best(stem, reverse) for stem in stems]

    def check(self) -> None:
        """Refuse tables that are for other languages than the context's."""
        self._is_reversed(self._dictionary)
        check_languages(
            self._frequencies.languages, self.context.codes, self.context.root / FREQUENCIES
        )

    @cached_property
    def _frequencies(self) -> Frequencies:
        return Frequencies.open(self.context.root / FREQUENCIES)

    @cached_property
    def _dictionary(self) -> Dictionary:
        return Dictionary.open(self.context.root / self._folder("stem-dictionary"))

    @cached_property
    def _table(self) -> PhraseTable:
        return PhraseTable.open(self.context.root / self._folder("stem"))

    def _lookup(self, table: PhraseTable, ours: list[str], theirs: list[str]) -> np.ndarray:
        return _ramp(np.log(self._probabilities(table, ours, theirs).clip(1e-9)), LOG_PROBABILITY)

    def _words(self, a: Analysis, b: Analysis) -> np.ndarray:
        return self._lookup(self._dictionary, _stems(a), _stems(b))

    def _paraphrases(self, a: Analysis, b: Analysis) -> np.ndarray:
        """Each word of one text against the likeliest translation of each word of the other."""

        def against(ours: Analysis, theirs: Analysis) -> np.ndarray:
            stems = _stems(theirs)
            translations = [
                translation or stem
                for stem, translation in zip(stems, self.translations(stems, 0), strict=True)
            ]
            return self._lookup(self._dictionary, _stems(ours), translations)

        return np.maximum(against(a, b), against(b, a).T)

    def _phrases(self, a: Analysis, b: Analysis) -> np.ndarray:
        ours, theirs = _phrases(a), _phrases(b)
        found = self._lookup(self._table, ours.texts, theirs.texts)
        return _by_token(_by_token(found, ours, len(a.tokens)).T, theirs, len(b.tokens)).T

    def _quantities(self, a: Analysis, b: Analysis) -> np.ndarray:
        first, second = self.context.languages
        grid = np.zeros((len(a.tokens), len(b.tokens)))
        theirs = _quantity_tokens(b, second)
        for quantity, rows in _quantity_tokens(a, first).items():
            for other in filter(quantity.agrees, theirs):
                grid[np.ix_(rows, theirs[other])] = 1
        return grid


def _ramp(values: np.ndarray, ends: tuple[float, float]) -> np.ndarray:
    return np.interp(values, ends, (0, 1))


def _stems(analysis: Analysis) -> list[str]:
    return [token.stem for token in analysis.tokens]


def _equal(ours: Sequence[str], theirs: Sequence[str]) -> np.ndarray:
    return np.array(ours, dtype=object)[:, None] == np.array(theirs, dtype=object)


def _quantity_tokens(analysis: Analysis, language: Language) -> dict[Quantity, list[int]]:
    """The tokens that spell each quantity. A repeated quantity is one key, and is compared once."""
    starts, ends = np.array([(token.start, token.end) for token in analysis.tokens]).T
    tokens: dict[Quantity, list[int]] = {}
    for quantity in recent_quantities(analysis.text, language):
        within = np.flatnonzero((starts < quantity.end) & (ends > quantity.start))
        tokens.setdefault(replace(quantity, start=0, end=0), []).extend(within)
    return tokens


def _by_token(by_phrase: np.ndarray, phrases: Phrases, tokens: int) -> np.ndarray:
    """From a row for each phrase to a row for each token: the greatest of its phrases' rows."""
    rows = np.zeros((tokens, by_phrase.shape[1]))
    for phrase in np.flatnonzero(by_phrase.any(axis=1)):
        block = rows[phrases.starts[phrase] : phrases.ends[phrase]]
        np.maximum(block, by_phrase[phrase], out=block)
    return rows


def _phrases(analysis: Analysis) -> Phrases:
    stems = _stems(analysis)
    spans = [(at, at + n) for n in range(1, LONGEST_PHRASE + 1) for at in range(len(stems) - n + 1)]
    return Phrases([" ".join(stems[start:end]) for start, end in spans], *np.array(spans).T)


@lru_cache(100_000)
def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.lower())
    return "".join(filter(str.isalnum, letters)) or word


def _spelling(a: Analysis, b: Analysis) -> np.ndarray:
    ours, theirs = ([_plain(token.text) for token in side.tokens] for side in (a, b))
    likeness = cdist(ours, theirs, scorer=Indel.normalized_similarity)
    rows, columns = (
        [len(word) >= SHORTEST_COGNATE and word.isalpha() for word in side]
        for side in (ours, theirs)
    )
    return np.maximum(likeness == 1, _ramp(likeness, COGNATE_LIKENESS) * np.outer(rows, columns))
