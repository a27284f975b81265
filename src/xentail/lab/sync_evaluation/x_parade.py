"""X-PARADE: Wikipedia paragraphs in both languages, with the tokens that people marked as new."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xentail.text.words import Span


class Paragraph(NamedTuple):
    text: str
    tokens: np.ndarray
    """The start and end of each token."""
    new: np.ndarray

    def touched_by(self, spans: Iterable[Span]) -> np.ndarray:
        return overlaps(self.tokens, list(spans))


def overlaps(ours: np.ndarray, theirs: Sequence[Span] | np.ndarray) -> np.ndarray:
    """Which of our spans touch any of theirs."""
    starts, ends = np.array(theirs, int).reshape(-1, 2).T
    return np.asarray(((starts < ours[:, 1:]) & (ends > ours[:, :1])).any(axis=1))


def read_paragraph_pairs(en_es: Path, es_en: Path) -> list[tuple[Paragraph, Paragraph]]:
    """Each pair once, the Spanish paragraph first."""
    spanish, english = (json.loads(path.read_bytes()) for path in (en_es, es_en))
    by_page = {row["pageid"]: row for row in english}
    return [(_paragraph(row), _paragraph(by_page[row["pageid"]])) for row in spanish]


def _paragraph(row: dict[str, Any]) -> Paragraph:
    spans, end = [], 0
    numbers = sorted(map(int, row["tokens"]))[1:]  # Token 0 names the language.
    for number in numbers:
        token = row["tokens"][str(number)]
        start = row["text"].index(token, end)
        end = start + len(token)
        spans.append((start, end))
    return Paragraph(row["text"], np.array(spans), np.isin(numbers, row["labels"]["new"]))


def precision_recall_f1(gold: np.ndarray, marked: np.ndarray) -> tuple[float, float, float]:
    right = (gold & marked).sum()
    return right / max(marked.sum(), 1), right / gold.sum(), 2 * right / (gold.sum() + marked.sum())
