"""A document as sentences of prose that know their place in the text as given."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Self

import numpy as np

from xentail.errors import XentailError
from xentail.io.files import read_text
from xentail.sync.blocks import BlockKind, Span, plain_blocks
from xentail.sync.markdown import looks_like_markdown, markdown_blocks
from xentail.sync.sentences import sentence_spans
from xentail.text.normalising import normalise_with_offsets

__all__ = ["Document", "Sentence"]

MAX_CHARACTERS = 2_000_000
MAX_SENTENCES = 30_000
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdx", ".mdown", ".qmd")

_OTHER_FORMATS = re.compile(
    r"%PDF-|PK\x03\x04|\{\\rtf|\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Sentence:
    prose: str
    """Without markup, and normalised."""
    kind: BlockKind
    block: int
    """The number of its paragraph, heading, list item or cell."""
    sources: np.ndarray = field(repr=False, compare=False)
    """For each character of `prose`, the start and end of its source."""

    @property
    def start(self) -> int:
        return int(self.sources[0, 0])

    @property
    def end(self) -> int:
        return int(self.sources[-1, 1])

    def source_span(self, start: int, end: int) -> Span:
        return int(self.sources[start, 0]), int(self.sources[end - 1, 1])


@dataclass(frozen=True)
class Document:
    text: str = field(repr=False)
    sentences: tuple[Sentence, ...] = field(repr=False)

    @classmethod
    def parse(cls, text: str, markdown: bool | None = None) -> Self:
        """With `markdown=None`, headings, links, fences or front matter mean Markdown."""
        text = text.removeprefix("\ufeff")
        if len(text) > MAX_CHARACTERS:
            raise _too_long(MAX_CHARACTERS, "characters")
        if re.search("[\ud800-\udfff]", text):
            raise XentailError("the document is not valid Unicode")
        if markdown is None:
            markdown = looks_like_markdown(text)
        sentences = []
        for number, block in enumerate(markdown_blocks(text) if markdown else plain_blocks(text)):
            prose, spans = normalise_with_offsets(block.text)
            if not prose:
                continue
            sources = np.array(block.offsets, np.int32)[np.array(spans) - [0, 1]] + [0, 1]
            for start, end in sentence_spans(prose):
                if any(map(str.isalnum, prose[start:end])):
                    sentences.append(
                        Sentence(prose[start:end], block.kind, number, sources[start:end])
                    )
            if len(sentences) > MAX_SENTENCES:
                raise _too_long(MAX_SENTENCES, "sentences")
        return cls(text, tuple(sentences))

    @classmethod
    def read(cls, path: Path, markdown: bool | None = None) -> Self:
        """Unless told, a Markdown suffix means Markdown, and other files go by their content."""
        text = _bounded_text(path)
        if _OTHER_FORMATS.match(text):
            raise XentailError(f"{path}: neither plain text nor Markdown; convert it first")
        if "\0" in text:
            raise XentailError(f"{path}: it holds NUL characters, so it is binary or damaged")
        if markdown is None and path.suffix.lower() in MARKDOWN_SUFFIXES:
            markdown = True
        try:
            return cls.parse(text, markdown)
        except XentailError as error:
            raise XentailError(f"{path}: {error}") from None

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self.text))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1


def _bounded_text(path: Path) -> str:
    """Of a file or a pipe, without reading more than the longest document could take."""
    most = 4 * MAX_CHARACTERS
    with path.open("rb") as file:
        content = file.read(most + 1)
    if len(content) > most:
        raise XentailError(f"{path}: {_too_long(MAX_CHARACTERS, 'characters')}")
    if path.is_file():
        return read_text(path)
    with NamedTemporaryFile(suffix=f"-{path.name}") as copy:
        copy.write(content)
        copy.flush()
        return read_text(Path(copy.name))


def _too_long(limit: int, unit: str) -> XentailError:
    return XentailError(f"the document is over the limit of {limit:,} {unit}; split it")
