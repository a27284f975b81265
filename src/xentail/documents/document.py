"""A document: its tree of blocks, and its sentences with their places in the text as given."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Literal, Self
from unicodedata import is_normalized

import numpy as np

from xentail.documents import limits
from xentail.documents.formats import Format, file_text, format_of
from xentail.documents.fragment import Fragment, Span, SpanIndex
from xentail.documents.limits import check_limit, too_deep
from xentail.documents.tags import slug
from xentail.documents.tree import BREAK, Asides, Block, document_tree
from xentail.errors import XentailError
from xentail.text.language import language_code, language_for
from xentail.text.normalising import normalise, normalise_with_offsets
from xentail.text.sentences import sentence_spans

__all__ = ["Document", "Sentence"]

SentenceKind = Literal["heading", "paragraph", "item", "cell"]

_NAMED_PLACE = re.compile(r"""(?:\b(?:id|name)=["']?|\{[:/* ]*#|\n\()([\w.:-]+)""")
_CARRIAGE_RETURN = re.compile(r"\r\n?")


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence, or a heading, item or cell that has no full stop."""

    prose: str
    """Without markup, and normalised."""
    kind: SentenceKind
    block: int
    """The number in `Document.leaves` of its paragraph, heading, cell or entry."""
    sources: np.ndarray = field(repr=False, compare=False)
    """For each character of `prose`, the start and end of its source."""

    @property
    def start(self) -> int:
        return int(self.sources[0, 0])

    @property
    def end(self) -> int:
        return int(self.sources[-1, 1])

    def source_span(self, start: int, end: int) -> Span:
        """Where the prose from `start` to `end` stands in the document's text."""
        return int(self.sources[start, 0]), int(self.sources[end - 1, 1])

    def prose_span(self, start: int, end: int) -> Span:
        """The part of the prose that comes from a span of the document's text. It may be empty."""
        first, last = np.searchsorted(self.sources[:, 0], (start, end))
        return int(first), int(last)


@dataclass(frozen=True)
class Document:
    """A text in one language. Offsets are code points into `text`, which has no BOM."""

    text: str = field(repr=False)
    root: Block = field(repr=False, compare=False)
    asides: Asides = field(repr=False, compare=False)
    format: Format
    language: str | None = None
    """The code that its path, its header or the caller gave. None leaves it to be detected."""
    sentences: tuple[Sentence, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        check_limit(len(self.leaves), limits.MAX_BLOCKS, "blocks")
        limit = limits.MAX_BLOCKS if self.format.holds_messages else limits.MAX_SENTENCES
        sentences = tuple(islice(_sentences(self.leaves, self.language), limit + 1))
        check_limit(len(sentences), limit, "sentences")
        object.__setattr__(self, "sentences", sentences)

    @classmethod
    def parse(
        cls,
        text: str,
        markdown: bool | None = None,
        *,
        suffix: str = "",
        language: str | None = None,
    ) -> Self:
        """Read a text. Of a PO or XLIFF file this is the translation, or the source if it has none.

        Args:
            text: The document.
            markdown: Whether it is Markdown or plain text. By default its content decides.
            suffix: That of a file in its format, such as `.rst`.
            language: Its language's code, if that is known.

        Raises:
            XentailError: If it is past a limit, or not valid in its format.
        """
        text = text.removeprefix("\ufeff")
        format = format_of(text, suffix, markdown)
        if format.read_catalogues:
            source, translation = cls.parse_catalogues(text, suffix, (None, language))[0]
            return translation if translation.sentences else source
        asides = Asides()
        try:
            blocks = format.read_blocks(_source(text, format), asides)
        except RecursionError:
            raise too_deep() from None
        return cls(text, document_tree(blocks, len(text)), asides, format, language)

    @classmethod
    def parse_catalogues(
        cls, text: str, suffix: str, languages: tuple[str | None, str | None] = (None, None)
    ) -> list[tuple[Self, Self]]:
        """The source and the translation in a PO or XLIFF file. Both have the file as their text.

        An XLIFF file has such a pair for each pair of languages that it holds.

        Args:
            text: The file's content.
            suffix: The file's suffix.
            languages: The codes to use where the file declares none.

        Raises:
            XentailError: If it is past a limit, in another format, or not valid.
        """
        text = text.removeprefix("\ufeff")
        format, asides = format_of(text, suffix), Asides()
        if not format.read_catalogues:
            raise XentailError("only a PO or XLIFF file holds two languages; give two files")
        pairs: list[tuple[Self, Self]] = []
        for catalogue in format.read_catalogues(_source(text, format), asides):
            source, target = (
                language_code(declared) or given
                for declared, given in zip(catalogue.languages, languages, strict=True)
            )
            comments = Asides(asides.comments)
            roots = [document_tree(side, len(text)) for side in catalogue.entries]
            a = cls(text, roots[0], comments, format, source)
            b = cls(text, roots[1], comments if pairs else asides, format, target)
            pairs.append((a, b))
        return pairs

    @classmethod
    def read(cls, path: Path, markdown: bool | None = None, encoding: str | None = None) -> Self:
        """Read a file or a pipe, in the format of its suffix.

        Args:
            path: The file.
            markdown: As for `parse`.
            encoding: By default it is detected.

        Raises:
            XentailError: Naming the file, if it is no text, past a limit, or not valid.
            OSError: If it cannot be read.
        """
        text = file_text(path, encoding)
        try:
            return cls.parse(text, markdown, suffix=path.suffix)
        except XentailError as error:
            raise XentailError(f"{path}: {error}") from None

    def with_leaves(self, leaves: list[Block]) -> Self:
        """The same catalogue with other entries."""
        return replace(self, root=document_tree(leaves, len(self.text)))

    def in_language(self, code: str | None) -> Self:
        """The same document, split into sentences by the rules of that language."""
        return self if code == self.language else replace(self, language=code)

    @cached_property
    def leaves(self) -> list[Block]:
        """The blocks that hold text and no other block, in reading order."""
        return self.root.leaves() if self.root.children else []

    @cached_property
    def vocabulary(self) -> Counter[str]:
        """How often its prose has each word, in lower case."""
        return Counter(re.findall(r"\w+", self.prose_of(range(len(self.sentences))).lower()))

    @cached_property
    def verbatim(self) -> Counter[tuple[str, str]]:
        """How often it has each piece of code, link and placeholder, by kind and value."""
        return Counter((item.kind, item.value) for leaf in self.leaves for item in leaf.verbatim)

    @cached_property
    def anchors(self) -> set[str]:
        """The `slug` of each place that a link within the page may lead to."""
        headings = (leaf for leaf in self.leaves if leaf.kind == "heading")
        names = [leaf.key or self.prose_of(self.sentences_of(leaf)) for leaf in headings]
        return set(map(slug, ["", "top", *names, *_NAMED_PLACE.findall(self.text)]))

    def sentences_of(self, block: Block) -> list[int]:
        """The numbers of the sentences in a block, or anywhere below it."""
        if not block.children:
            return list(self._sentences_in.get(block, ()))
        return [number for part in block.walk() for number in self._sentences_in.get(part, ())]

    def sentences_at(self, span: Span) -> list[int]:
        """The numbers of the sentences that share a character with a span of the text."""
        return self._sentence_spans.meeting(span)

    def span_of(self, sentences: Sequence[int]) -> Span:
        """From the start of the first of these sentences to the end of the last."""
        own = [self.sentences[number] for number in sentences]
        return min(sentence.start for sentence in own), max(sentence.end for sentence in own)

    def prose_of(self, sentences: Iterable[int]) -> str:
        """The prose of these sentences, joined by spaces."""
        return " ".join(self.sentences[number].prose for number in sentences)

    def leaf_of(self, sentence: int) -> Block:
        """The block in which the sentence of that number stands."""
        return self.leaves[self.sentences[sentence].block]

    def leaves_in(self, span: Span) -> list[Block]:
        """The leaves that share a character with a span of the text."""
        return [self.leaves[number] for number in self._leaf_spans.meeting(span)]

    def leaf_at(self, offset: int) -> Block | None:
        """The leaf that holds the character at an offset, if one does."""
        return next(iter(self.leaves_in((offset, offset + 1))), None)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _sentences_in(self) -> dict[Block, list[int]]:
        numbers: dict[Block, list[int]] = {}
        for number in range(len(self.sentences)):
            numbers.setdefault(self.leaf_of(number), []).append(number)
        return numbers

    @cached_property
    def _sentence_spans(self) -> SpanIndex:
        return SpanIndex((sentence.start, sentence.end) for sentence in self.sentences)

    @cached_property
    def _leaf_spans(self) -> SpanIndex:
        return SpanIndex((leaf.start, leaf.end) for leaf in self.leaves)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self.text))]


def _source(text: str, format: Format) -> Fragment:
    limit = limits.MAX_CATALOGUE_CHARACTERS if format.holds_messages else limits.MAX_CHARACTERS
    check_limit(len(text), limit, "characters")
    if re.search("[\ud800-\udfff]", text):
        raise XentailError("the document is not valid Unicode")
    return Fragment.of(text).substituted(_CARRIAGE_RETURN, "\n")


def _sentences(leaves: list[Block], code: str | None) -> Iterator[Sentence]:
    language = language_for(code) if code else None
    for number, leaf in enumerate(leaves):
        if not leaf.text or (leaf.kind == "code" and leaf.syntax != "prose"):
            continue
        kind = _sentence_kind(leaf)
        for passage in leaf.text.split(BREAK):
            prose = _normalised(passage.strip())
            for start, end in sentence_spans(prose.text, language):
                if any(map(str.isalnum, prose.text[start:end])):
                    yield Sentence(prose.text[start:end], kind, number, prose.sources[start:end])


def _normalised(text: Fragment) -> Fragment:
    prose = normalise(text.text)
    if not prose or (len(prose) == len(text) and is_normalized("NFC", text.text)):
        return Fragment(prose, text.sources)
    prose, spans = normalise_with_offsets(text.text)
    first, after = np.array(spans).T
    return Fragment(prose, np.stack([text.sources[first, 0], text.sources[after - 1, 1]], axis=1))


def _sentence_kind(leaf: Block) -> SentenceKind:
    if leaf.kind in ("heading", "label") or (leaf.kind, leaf.key) == ("entry", "title"):
        return "heading"
    around = {block.kind for block in (leaf, *leaf.ancestors())}
    return "cell" if "cell" in around else "item" if around & {"item", "entry"} else "paragraph"
