"""Handing the sentences of paired blocks to a `Reader`, and its answers back to the documents."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xentail.documents import Document
from xentail.documents.fragment import Span
from xentail.documents.tree import Block
from xentail.sync.checks.placeholders import PLACEHOLDER
from xentail.sync.findings import Documents
from xentail.sync.meaning import Dispute, Omission, Place, Prose, Reader, Run, SentenceLink
from xentail.sync.pairing import Passage
from xentail.sync.results import WordScores
from xentail.text.language import Language, language_for

SHORT_PARAGRAPH = 20
"""In characters. Like a heading, one so short may be translated very freely."""


class Request(NamedTuple):
    """The arguments of `Reader.read`."""

    a: list[Prose]
    b: list[Prose]
    languages: tuple[Language, Language]
    runs: list[Run]


@dataclass
class Answers:
    """What a reader found, with sentences by their numbers in the documents."""

    links: list[SentenceLink] = field(default_factory=list)
    omissions: list[Omission] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)
    scores: tuple[dict[int, WordScores], dict[int, WordScores]] = field(
        default_factory=lambda: ({}, {})
    )
    """For each sentence that was read. Offsets are into its prose."""


class Selection:
    """The sentences that are to be read.

    Args:
        documents: Both with their languages.
        passages: Blocks that stand in the same place.
        loose: Further leaves of A and of B, whose sentences may have a partner anywhere.
    """

    def __init__(
        self, documents: Documents, passages: Sequence[Passage], loose: Sequence[Collection[Block]]
    ):
        self.documents = documents
        self._runs = [sentences_in(documents, passage) for passage in passages]
        self.numbers = [
            sorted({*numbers, *(number for run in self._runs for number in run[side])})
            for side, numbers in enumerate(sentences_in(documents, loose))
        ]

    def request(self) -> Request:
        """The selected sentences, numbered from 0."""
        a, b = (
            [_prose(document, number) for number in numbers]
            for document, numbers in zip(self.documents, self.numbers, strict=True)
        )
        ours, theirs = ({number: at for at, number in enumerate(side)} for side in self.numbers)
        runs: list[Run] = [
            ([ours[number] for number in first], [theirs[number] for number in second])
            for first, second in self._runs
            if first and second
        ]
        first, second = (language_for(document.language or "und") for document in self.documents)
        return Request(a, b, (first, second), runs)

    def read(self, reader: Reader) -> Answers:
        """Have them read. With nothing selected, no model is loaded."""
        if not any(self.numbers):
            return Answers()
        reading = reader.read(*self.request())
        a, b = self.numbers

        def placed(side: int, place: Place) -> Place:
            return place._replace(sentence=self.numbers[side][place.sentence])

        return Answers(
            [
                link._replace(a=[a[at] for at in link.a], b=[b[at] for at in link.b])
                for link in reading.links
            ],
            [gap._replace(place=placed(gap.side, gap.place)) for gap in reading.omissions],
            [
                dispute._replace(a=placed(0, dispute.a), b=placed(1, dispute.b))
                for dispute in reading.disputes
            ],
            (
                dict(zip(a, reading.scores[0], strict=True)),
                dict(zip(b, reading.scores[1], strict=True)),
            ),
        )


def sentences_in(documents: Documents, leaves: Iterable[Iterable[Block]]) -> list[list[int]]:
    """For each side, the numbers of the sentences in its leaves."""
    return [
        [number for leaf in own for number in document.sentences_of(leaf)]
        for document, own in zip(documents, leaves, strict=True)
    ]


def links_by_place(documents: Documents, passages: Iterable[Passage]) -> list[SentenceLink]:
    """For passages that are not read: sentence by sentence if their numbers agree, else whole."""
    links = []
    for passage in passages:
        a, b = sentences_in(documents, passage)
        if len(a) == len(b):
            links += [SentenceLink([i], [j], 1.0, False) for i, j in zip(a, b, strict=True)]
        elif a and b:
            links.append(SentenceLink(a, b, 1.0, False))
    return links


def source_span(document: Document, place: Place) -> Span:
    """Where in the file a part of a sentence stands."""
    return document.sentences[place.sentence].source_span(place.start, place.end)


def _prose(document: Document, number: int) -> Prose:
    sentence, leaf = document.sentences[number], document.leaf_of(number)
    code = (
        sentence.prose_span(item.start, item.end)
        for item in leaf.verbatim
        if item.kind == "code" and item.start < sentence.end and item.end > sentence.start
    )
    placeholders = (found.span() for found in PLACEHOLDER.finditer(sentence.prose))
    literals = tuple(sorted(span for span in (*code, *placeholders) if span[0] < span[1]))
    is_fixed = sentence.kind == "cell" or leaf.kind == "entry"
    is_short = len(leaf.text or "") <= SHORT_PARAGRAPH
    return Prose(sentence.prose, literals, sentence.kind != "paragraph" or is_short, is_fixed)
