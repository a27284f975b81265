"""Text pairs whose tokens people have labelled: X-PARADE's paragraphs and SwissGov-RSD's pages."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from xentail.sync.meaning import Place, Prose
from xentail.text.language import Language, language_for
from xentail.text.normalising import normalise_with_offsets
from xentail.text.sentences import sentence_spans
from xentail.text.words import Span

UNSCORED = -1


class PlainText:
    """Paragraphs separated by line ends, cut into the sentences that `xentail sync` would read."""

    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.prose: list[Prose] = []
        self.paragraphs: list[range] = []
        """The numbers of each paragraph's sentences."""
        self._sources: list[np.ndarray] = []
        first = 0
        for line in text.split("\n"):
            prose, sources = normalise_with_offsets(line)
            before = len(self.prose)
            for start, end in sentence_spans(prose, language):
                if any(map(str.isalnum, prose[start:end])):
                    self.prose.append(Prose(prose[start:end]))
                    self._sources.append(np.array(sources[start:end]) + first)
            first += len(line) + 1
            if line:
                self.paragraphs.append(range(before, len(self.prose)))

    def span(self, place: Place) -> Span:
        """Where a place in a sentence lies in the whole text."""
        sources = self._sources[place.sentence]
        return int(sources[place.start, 0]), int(sources[place.end - 1, 1])

    def spans(self, sentence: int, tokens: np.ndarray) -> np.ndarray:
        """The same for each token of a sentence."""
        sources = self._sources[sentence]
        return np.column_stack([sources[tokens[:, 0], 0], sources[tokens[:, 1] - 1, 1]])


class LabelledText(PlainText):
    """A text with its dataset's own tokens, and a difference from 0 to 1 or `UNSCORED` for each."""

    def __init__(
        self, text: str, language: Language, tokens: Iterable[str], labels: Sequence[float]
    ) -> None:
        super().__init__(text, language)
        spans, end = [], 0
        for token in tokens:
            start = text.index(token, end)
            end = start + len(token)
            spans.append((start, end))
        self.tokens, self.labels = np.array(spans), np.array(labels, float)

    @cached_property
    def is_scored(self) -> np.ndarray:
        return self.labels != UNSCORED


class LabelledPair(NamedTuple):
    sides: tuple[LabelledText, LabelledText]
    """The other language, and English."""
    page: int
    """The same for one page in every language, so that a fold can leave all of it out."""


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
    return LabelledText(row["text"], language_for(code), tokens, is_new)


def read_swissgov(path: Path, code: str) -> list[LabelledPair]:
    """The pages of one language's file."""
    rows = map(json.loads, path.read_bytes().splitlines())

    def side(row: dict[str, Any], name: str, language: str) -> LabelledText:
        text = row[f"text_{name}"]
        return LabelledText(text, language_for(language), text.split(), row[f"labels_{name}"])

    return [
        LabelledPair((side(row, "b", code), side(row, "a", "en")), page)
        for page, row in enumerate(rows)
    ]
