"""What the marker says of a pair of texts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from xentail.neural.nli import log_odds
from xentail.neural.score_cache import TextPair
from xentail.text.normalising import normalise_with_offsets
from xentail.text.words import word_spans

SUPPORTED, UNSUPPORTED, CONFLICTING = range(3)


@dataclass(frozen=True, eq=False)
class WordScores:
    """The words of one text, and what the other text makes of each."""

    spans: np.ndarray
    """Each word's start and end, in code points into the text as given."""
    logits: np.ndarray
    """For each word: supported, unsupported and conflicting, which exclude each other."""

    @property
    def unsupported(self) -> np.ndarray:
        """The log-odds that the other text says nothing of a word."""
        return log_odds(self.logits, UNSUPPORTED)

    @property
    def conflicting(self) -> np.ndarray:
        """The log-odds that the other text has an opposite, or another name, number or modal."""
        return log_odds(self.logits, CONFLICTING)

    @property
    def differs(self) -> np.ndarray:
        """The log-odds that a word is either unsupported or conflicting."""
        return -log_odds(self.logits, SUPPORTED)

    def over(self, spans: Sequence[tuple[int, int]] | np.ndarray) -> "WordScores":
        """The scores of other spans of the text: for each, those of its word that differs most.

        A span that holds no word is supported.
        """
        bounds, differs = np.array(spans, int).reshape(-1, 2), self.differs
        logits = np.tile([0.0, -np.inf, -np.inf], (len(bounds), 1))
        for row, words in zip(logits, overlapping(self.spans, bounds), strict=True):
            if words.stop > words.start:
                row[:] = self.logits[words][differs[words].argmax()]
        return WordScores(bounds, logits)


class Reading(NamedTuple):
    """All that the marker says of one pair."""

    words: tuple[WordScores, WordScores]
    """Of the first text and of the second."""
    nli: np.ndarray
    """The frozen model's log-probabilities of entailment, neutral and contradiction: a row with
    the first text as the premise and, if both orders were read, a row with the second."""

    def swapped(self) -> "Reading":
        """The reading of the same texts the other way round. It needs both orders."""
        return Reading((self.words[1], self.words[0]), self.nli[[1, 0]])


def overlapping(spans: np.ndarray, others: np.ndarray) -> list[slice]:
    """For each of `others`, the run of `spans` that it overlaps. `spans` must be in order."""
    starts = np.searchsorted(spans[:, 1], others[:, 0], side="right")
    stops = np.searchsorted(spans[:, 0], others[:, 1], side="left")
    return list(map(slice, starts.tolist(), stops.tolist()))


def readings_of(
    pairs: Sequence[TextPair],
    both_orders: bool,
    tables_of: Callable[[list[TextPair]], Sequence[np.ndarray]],
) -> list[Reading]:
    """Readings of texts as they were given, from `Reader.tables` of their normal forms."""
    normalised = [[normalise_with_offsets(text) for text in pair] for pair in pairs]
    orders = [(0, 1), (1, 0)] if both_orders else [(0, 1)]
    keys = [(sides[i][0], sides[j][0]) for sides in normalised for i, j in orders]
    remaining = iter(tables_of(keys))
    readings = []
    for sides in normalised:
        spans = [_spans_as_given(*side) for side in sides]
        tables = [next(remaining).astype(float) for _ in orders]
        rows = [table[1:] for table in tables]
        if both_orders:
            rows[1] = np.roll(rows[1], len(spans[0]), axis=0)
        first, second = map(WordScores, spans, np.split(np.mean(rows, 0), [len(spans[0])]))
        readings.append(Reading((first, second), np.array([table[0] for table in tables])))
    return readings


def _spans_as_given(text: str, sources: list[tuple[int, int]]) -> np.ndarray:
    spans = [(sources[start][0], sources[end - 1][1]) for start, end in word_spans(text)]
    return np.array(spans, int).reshape(-1, 2)
