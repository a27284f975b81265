"""A pair of texts in which every word's label is known, and the file that holds such pairs."""

import hashlib
import json
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from xentail.io.decoding import read_lines
from xentail.io.files import write_text

DEVELOPMENT_ONE_IN = 16


class Mark(IntEnum):
    """What the other text makes of a word."""

    UNKNOWN = -1
    """Left out of the loss and the scores."""
    SUPPORTED = 0
    UNSUPPORTED = 1
    CONFLICTING = 2


class MarkedText(NamedTuple):
    """One text of a training pair."""

    text: str
    language: str
    marks: tuple[tuple[int, int, int], ...] = ()
    """The start, end and `Mark` of each stretch that is not supported."""

    @classmethod
    def join(cls, pieces: Iterable[tuple[str, int]], language: str) -> "MarkedText":
        """The text made of consecutive pieces, each with its `Mark`."""
        text, marks = "", []
        for piece, mark in pieces:
            start = len(text) + len(piece) - len(piece.lstrip())
            text += piece
            if mark != Mark.SUPPORTED and piece.strip():
                marks.append((start, len(text.rstrip()), int(mark)))
        return cls(text, language, tuple(marks))


class Example(NamedTuple):
    """A training pair."""

    first: MarkedText
    second: MarkedText
    kind: str
    """The recipe that made it."""
    development: bool
    """Made of sentences that no training pair has."""

    @property
    def texts(self) -> tuple[str, str]:
        return self.first.text, self.second.text

    @property
    def languages(self) -> set[str]:
        return {self.first.language, self.second.language}


def is_development(english: str) -> bool:
    """Whether a sentence is kept out of training. It depends on the sentence alone."""
    return hashlib.sha256(english.encode()).digest()[0] % DEVELOPMENT_ONE_IN == 0


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    """Write a line of JSON for each example."""
    write_text(path, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in examples))


def read_examples(path: Path) -> list[Example]:
    """The examples that `write_examples` wrote."""

    def marked(text: str, language: str, marks: list[list[int]]) -> MarkedText:
        return MarkedText(text, language, tuple((start, end, mark) for start, end, mark in marks))

    return [
        Example(marked(*first), marked(*second), kind, development)
        for first, second, kind, development in map(json.loads, read_lines(path))
    ]
