"""Text pairs whose tokens people have labelled: X-PARADE's paragraphs and SwissGov-RSD's pages."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xentail.documents import Document

UNSCORED = -1


class LabelledText(NamedTuple):
    """A text with its dataset's own tokens, and a difference from 0 to 1 or `UNSCORED` for each."""

    document: Document
    tokens: np.ndarray
    labels: np.ndarray


class LabelledPair(NamedTuple):
    sides: tuple[LabelledText, LabelledText]
    """The other language, and English."""
    page: int
    """The same for one page in every language, so that a fold can leave all of it out."""


def labelled(text: str, code: str, tokens: Iterable[str], labels: Sequence[float]) -> LabelledText:
    spans, end = [], 0
    for token in tokens:
        start = text.index(token, end)
        end = start + len(token)
        spans.append((start, end))
    document = Document.parse(text, markdown=False, language=code)
    return LabelledText(document, np.array(spans), np.array(labels, float))


def highest(spans: np.ndarray, others: Any, values: Any, default: float = 0) -> np.ndarray:
    """For each span, the highest value of the other spans that it touches."""
    starts, ends = np.array(others, int).reshape(-1, 2).T
    touches = (starts < spans[:, 1:]) & (ends > spans[:, :1])
    return np.where(touches, values, default).max(axis=1, initial=default)


def read_x_parade(from_english: Path, into_english: Path, code: str) -> list[LabelledPair]:
    """Each pair of paragraphs once, from the files of its two directions."""
    foreign, english = (json.loads(path.read_bytes()) for path in (from_english, into_english))
    by_page = {row["pageid"]: row for row in english}
    return [
        LabelledPair(
            (_paragraph(row, code), _paragraph(by_page[row["pageid"]], "en")), int(row["pageid"])
        )
        for row in foreign
    ]


def _paragraph(row: dict[str, Any], code: str) -> LabelledText:
    numbers = sorted(map(int, row["tokens"]))[1:]  # Token 0 names the language.
    tokens = (row["tokens"][str(number)] for number in numbers)
    is_new = np.isin(numbers, row["labels"]["new"]).tolist()
    return labelled(row["text"], code, tokens, is_new)


def read_swissgov(path: Path, code: str) -> list[LabelledPair]:
    """The pages of one language's file."""
    rows = map(json.loads, path.read_bytes().splitlines())

    def side(row: dict[str, Any], name: str, language: str) -> LabelledText:
        text = row[f"text_{name}"]
        return labelled(text, language, text.split(), row[f"labels_{name}"])

    return [
        LabelledPair((side(row, "b", code), side(row, "a", "en")), page)
        for page, row in enumerate(rows)
    ]
