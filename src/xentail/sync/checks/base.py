"""What a check is given, and how checks pair the things that a translation should carry over."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Indel

from xentail.documents import Document
from xentail.documents.fragment import Span
from xentail.documents.tree import Block
from xentail.sync.findings import Documents, Finding, Spans, on_side

MOST_CANDIDATES = 20
"""Each item left over is compared with this many of the other side's."""


class Item(NamedTuple):
    """A piece of code, a link's target, a placeholder or a version."""

    value: str
    span: Span


@dataclass(eq=False)
class Counterparts:
    """Leaves of A and of B that render each other. Neither side is without one."""

    documents: Documents
    leaves: tuple[list[Block], list[Block]]

    @property
    def languages(self) -> tuple[str, str]:
        return self.documents[0].language or "", self.documents[1].language or ""

    @cached_property
    def sentences(self) -> list[list[int]]:
        """For each side, the numbers of its sentences."""
        return [
            [number for leaf in leaves for number in document.sentences_of(leaf)]
            for document, leaves in zip(self.documents, self.leaves, strict=True)
        ]

    @cached_property
    def _code(self) -> Spans:
        return Spans((side, item.span) for side in (0, 1) for item in self.verbatim(side, "code"))

    def prose(self, side: int) -> str:
        """That of all its sentences."""
        return self._prose[side]

    def span(self, side: int) -> Span:
        """That of its prose, or of the blocks if they have none."""
        return self._spans[side]

    @cached_property
    def _prose(self) -> list[str]:
        return list(map(Document.prose_of, self.documents, self.sentences))

    @cached_property
    def _spans(self) -> list[Span]:
        return [
            document.span_of(numbers) if numbers else (leaves[0].start, leaves[-1].end)
            for document, numbers, leaves in zip(
                self.documents, self.sentences, self.leaves, strict=True
            )
        ]

    def verbatim(self, side: int, kind: str) -> list[Item]:
        """What the reader found of a kind: `code`, `link`, `image` or `placeholder`."""
        found = (item for leaf in self.leaves[side] for item in leaf.verbatim)
        return [Item(item.value, item.span) for item in found if item.kind == kind]

    def matches(
        self, side: int, pattern: re.Pattern[str], sentences: Sequence[int] = ()
    ) -> Iterator[tuple[re.Match[str], Span]]:
        """The matches outside code in a side's sentences, or some of them, with their places."""
        for number in sentences or self.sentences[side]:
            sentence = self.documents[side].sentences[number]
            for found in pattern.finditer(sentence.prose):
                span = sentence.source_span(*found.span())
                if not self._code.meet(side, span):
                    yield found, span

    def lone(self, kind: str, side: int, item: Item, sure: bool) -> Finding:
        """A conflict between an item and the whole of the other side, which has none like it."""
        spans = on_side(side, item.span, self.span(1 - side))
        return Finding(kind, spans, sure, side, is_lone=True)


def is_empty_entry(leaf: Block) -> bool:
    """Whether a leaf is a message of a catalogue that has no text."""
    return leaf.kind == "entry" and not (leaf.verbatim or (leaf.text and leaf.text.strip()))


def unmatched(ours: Sequence[Item], theirs: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """The items of each side that the other has fewer of, in whatever order."""

    def surplus(items: Sequence[Item], others: Sequence[Item]) -> list[Item]:
        left, extra = Counter(item.value for item in others), []
        for item in items:
            left[item.value] -= 1
            if left[item.value] < 0:
                extra.append(item)
        return extra

    return surplus(ours, theirs), surplus(theirs, ours)


def closest_pairs(
    ours: Sequence[Item], theirs: Sequence[Item]
) -> tuple[list[tuple[Item, Item]], list[tuple[int, Item]]]:
    """Pair each unmatched item with the one most like it.

    Returns:
        The pairs, and the items that are left, each with its side.
    """
    candidates = sorted(
        (Indel.normalized_distance(item.value[:500], theirs[j].value[:500]), abs(i - j), i, j)
        for i, item in enumerate(ours)
        for j in range(max(i - MOST_CANDIDATES, 0), min(i + MOST_CANDIDATES, len(theirs)))
    )
    left, pairs = (dict(enumerate(ours)), dict(enumerate(theirs))), []
    for _, _, i, j in candidates:
        if i in left[0] and j in left[1]:
            pairs.append((left[0].pop(i), left[1].pop(j)))
    return pairs, [(side, item) for side in (0, 1) for item in left[side].values()]
