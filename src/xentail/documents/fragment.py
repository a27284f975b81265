"""Text that remembers where in its file each character came from."""

import html
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

import numpy as np

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""The start and end of a span of text, and what replaces it."""

_ENTITY = re.compile(r"&#?\w{1,30};")


class SpanIndex:
    """Spans in any order, which are searched in logarithmic time. Empty ones are never found."""

    def __init__(self, spans: Iterable[Span]):
        self._spans = sorted(
            (*span, number) for number, span in enumerate(spans) if span[0] < span[1]
        )
        self._starts = [start for start, _, _ in self._spans]
        self._reach = list(accumulate((end for _, end, _ in self._spans), max))

    def holds(self, span: Span) -> bool:
        """Whether one of them contains a span."""
        at = bisect_right(self._starts, span[0])
        return bool(at) and self._reach[at - 1] >= span[1]

    def meets(self, span: Span) -> bool:
        """Whether one of them shares a character with a span."""
        at = bisect_left(self._starts, span[1])
        return bool(at) and self._reach[at - 1] > span[0] < span[1]

    def meeting(self, span: Span) -> list[int]:
        """The numbers of those that share a character with a span."""
        near = self._spans[bisect_right(self._reach, span[0]) : bisect_left(self._starts, span[1])]
        return sorted(number for _, end, number in near if end > span[0] < span[1])


@dataclass(frozen=True, slots=True, eq=False)
class Fragment:
    """A string that keeps its offsets into the file through slicing and editing."""

    text: str
    sources: np.ndarray
    """For each character of `text`, the start and end of its source in the file."""

    @classmethod
    def of(cls, text: str, start: int = 0) -> Self:
        """Text exactly as it stands in the file, from the offset `start`."""
        starts = np.arange(start, start + len(text), dtype=np.int32)
        return cls(text, np.stack([starts, starts + 1], axis=1))

    @classmethod
    def joined(cls, parts: Iterable["Fragment"], separator: str = "") -> "Fragment":
        """The parts that are not empty. A separator has the source of the character before it."""
        texts: list[str] = []
        sources: list[np.ndarray] = []
        for part in filter(None, parts):
            if texts and separator:
                sources.append(sources[-1][-1:].repeat(len(separator), axis=0))
            texts.append(part.text)
            sources.append(part.sources)
        return cls(separator.join(texts), np.concatenate(sources)) if texts else cls.of("")

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> "Fragment":
        return Fragment(self.text[part], self.sources[part])

    def span(self, start: int = 0, end: int | None = None) -> Span:
        """Where in the file the text from `start` to `end` stands. It may not be empty."""
        last = (len(self.text) if end is None else end) - 1
        return int(self.sources[start, 0]), int(self.sources[last, 1])

    def strip(self) -> "Fragment":
        """Without white space at either end."""
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def edited(self, edits: Iterable[Edit]) -> "Fragment":
        """With each span replaced. An edit that starts inside an earlier one is ignored."""
        texts, sources, done = [], [], 0
        for start, end, new in sorted(edits, key=lambda edit: (edit[0], -edit[1])):
            if start < done or start == end:
                continue
            texts += [self.text[done:start], new]
            sources.append(self.sources[done:start])
            if new:
                sources.append(np.array([self.span(start, end)] * len(new), np.int32))
            done = end
        if not done:
            return self
        return Fragment(
            "".join(texts) + self.text[done:], np.concatenate([*sources, self.sources[done:]])
        )

    def substituted(
        self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]
    ) -> "Fragment":
        """As `re.sub`, for a replacement with no group references."""
        return self.edited(
            (*found.span(), new if isinstance(new, str) else new(found))
            for found in pattern.finditer(self.text)
        )

    def without_entities(self) -> "Fragment":
        """With each character reference, such as `&amp;`, replaced by its character."""
        return self.substituted(_ENTITY, lambda found: html.unescape(found[0]))

    def split(self, separator: str) -> Iterator["Fragment"]:
        """As `str.split`."""
        start = 0
        for part in self.text.split(separator):
            yield self[start : start + len(part)]
            start += len(part) + len(separator)

    def lines_of(self, content: str, start: int) -> Sequence[Span]:
        """Find the lines that a parser gives without their indents, markers or columns.

        Args:
            content: Lines of this text, in order, each perhaps cut at its ends.
            start: Where to start looking.

        Returns:
            The span in this text of each line that is not blank, up to the first that is not found.
        """
        spans = []
        for line in filter(None, map(str.strip, content.split("\n"))):
            if (start := self.text.find(line, start)) < 0:
                break
            spans.append((start, start + len(line)))
            start += len(line)
        return spans

    def dedented(self) -> "Fragment":
        """Without the indentation that all its lines have."""
        indents = list(re.finditer(r"^[ \t]*+(?=\S)", self.text, re.MULTILINE))
        common = min((len(indent[0]) for indent in indents), default=0)
        return self.edited((indent.start(), indent.start() + common, "") for indent in indents)
