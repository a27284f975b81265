"""What a comparison gives to programs. Offsets are code points into the text, less any BOM."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from xentail.documents import Document
from xentail.documents.fragment import Span
from xentail.sync.alignment import Alignment
from xentail.sync.findings import Documents, Finding, on_side
from xentail.sync.meaning.conclusions import WordScores

__all__ = [
    "Comparison",
    "Conflict",
    "Difference",
    "Excerpt",
    "Link",
    "Move",
    "Outdated",
    "Position",
    "Untranslated",
]

JSON_VERSION = 1
DECIMALS = 3
View = TypeVar("View", "Difference", "Conflict", "Untranslated", "Outdated", "Move")


@dataclass(frozen=True)
class Position:
    """A place in a document. Lines and columns count from 1."""

    offset: int
    line: int
    column: int


@dataclass(frozen=True)
class Excerpt:
    """A span of a document, with its text as written, markup included."""

    start: int
    end: int
    text: str
    line: int
    column: int
    sentence: int | None
    """The number, from 0, of the first sentence that it touches. None if there is none."""


@dataclass(frozen=True)
class Difference(Excerpt):
    """Words, a sentence or a whole block whose information the other document lacks."""

    kind: str
    score: float
    sure: bool
    """Whether it passes the stricter test that `--check` applies."""
    insert_at: Position
    """In the other document: where it would go, or where the words' partner sentence starts."""
    where: str = ""
    """The row and column of a cell, or the key of an entry."""


@dataclass(frozen=True)
class Conflict:
    """Two things in the same place that disagree."""

    kind: str
    a: Excerpt
    b: Excerpt
    score: float
    sure: bool
    where: str = ""


@dataclass(frozen=True)
class Untranslated(Excerpt):
    """A passage that is still in the other document's language, or an empty translation."""

    kind: str
    sure: bool
    side: str
    """The document that it is in, `a` or `b`."""
    source: Excerpt
    where: str = ""


@dataclass(frozen=True)
class Outdated:
    """A passage of the source, A, that changed while its translation in B did not."""

    kind: str
    old: str
    """Empty if it was added, or if a catalogue only marks the translation as fuzzy."""
    new: str
    """Empty if it was removed."""
    a: Excerpt
    b: Excerpt
    sure: bool
    where: str = ""


@dataclass(frozen=True)
class Move:
    """A sentence or block that B has in another place than A."""

    kind: str
    block: str
    """What was moved, such as `section` or `sentence`."""
    a: Excerpt
    b: Excerpt
    belongs_at: Position
    """In B, by A's order."""
    sure: bool


@dataclass(frozen=True)
class Link:
    """Sentences that translate each other."""

    a: list[Excerpt]
    b: list[Excerpt]
    score: float
    moved: bool


@dataclass(frozen=True)
class Comparison:
    """Two documents compared. `findings` holds everything, and the other lists are views of it."""

    LISTS: ClassVar = (
        *("only_in_a", "only_in_b", "conflicts", "links"),
        *("untranslated", "outdated", "moved"),
    )

    alignment: Alignment = field(repr=False, compare=False)
    findings: list[Finding]
    """Those of A in the order of their lines, then those of B."""
    warnings: list[str]
    word_scores: Callable[[], Sequence[WordScores]] = field(repr=False, compare=False)
    """Works out `scores_a` and `scores_b`, which few callers need."""
    switched_off: int = 0
    """How many findings a comment, a pattern or the glossary removed."""

    @property
    def documents(self) -> Documents:
        return self.alignment.documents

    @property
    def languages(self) -> tuple[str, str]:
        return self.documents[0].language or "", self.documents[1].language or ""

    @cached_property
    def only_in_a(self) -> list[Difference]:
        return self._views(Difference, "missing", sides=(0,))

    @cached_property
    def only_in_b(self) -> list[Difference]:
        return self._views(Difference, "missing", sides=(1,))

    @cached_property
    def conflicts(self) -> list[Conflict]:
        return self._views(Conflict, "conflict")

    @cached_property
    def untranslated(self) -> list[Untranslated]:
        return self._views(Untranslated, "untranslated")

    @cached_property
    def outdated(self) -> list[Outdated]:
        return self._views(Outdated, "outdated")

    @cached_property
    def moved(self) -> list[Move]:
        return self._views(Move, "moved")

    @cached_property
    def links(self) -> list[Link]:
        links = []
        for link in self.alignment.links:
            a, b = (
                [_excerpt(document, document.span_of([number]), number) for number in numbers]
                for document, numbers in zip(self.documents, link.sides, strict=True)
            )
            links.append(Link(a, b, _rounded(link.score), self.alignment.is_moved(link)))
        return links

    @property
    def scores_a(self) -> WordScores:
        """The start, end and score of each word of A. The score is higher where it differs more."""
        return self._scores[0]

    @property
    def scores_b(self) -> WordScores:
        """The same for B."""
        return self._scores[1]

    @cached_property
    def _scores(self) -> Sequence[WordScores]:
        return self.word_scores()

    def to_dict(self, scores: bool = False) -> dict[str, Any]:
        """What `xentail sync --json` writes.

        Args:
            scores: Whether to add `scores_a` and `scores_b`.
        """
        result: dict[str, Any] = {"version": JSON_VERSION, "languages": list(self.languages)}
        result |= {name: [asdict(item) for item in getattr(self, name)] for name in self.LISTS}
        if self.warnings:
            result["warnings"] = self.warnings
        skipped = [
            {"side": side, "what": remark.text, "line": document.position(remark.start)[0]}
            for side, document in zip("ab", self.documents, strict=True)
            for remark in document.asides.skipped
        ]
        if skipped:
            result["skipped"] = skipped
        if self.switched_off:
            result["switched_off"] = self.switched_off
        if scores:
            result["scores_a"] = [list(word) for word in self.scores_a]
            result["scores_b"] = [list(word) for word in self.scores_b]
        return result

    def _views(self, view: type[View], group: str, sides: Sequence[int] = (0, 1)) -> list[View]:
        chosen = (own for own in self.findings if own.group == group and own.side in sides)
        return [
            view(**{wanted.name: values[wanted.name] for wanted in fields(view)})
            for values in map(self._values, chosen)
        ]

    def _values(self, finding: Finding) -> dict[str, Any]:
        """Of the fields of every view."""
        a, b = map(_excerpt, self.documents, finding.spans)
        own, other = on_side(finding.side, a, b)
        old, new = finding.wordings or ("", a.text)
        return {
            **vars(finding),
            **vars(own),
            **{"a": a, "b": b, "source": other, "old": old, "new": new},
            "side": "ab"[finding.side],
            "score": _rounded(finding.score),
            "block": finding.moved_block,
            "insert_at": Position(other.start, other.line, other.column),
            "belongs_at": Position(
                finding.belongs_at, *self.documents[1].position(finding.belongs_at)
            ),
        }


def _rounded(score: float) -> float:
    return round(min(max(float(score), 0.0), 1.0), DECIMALS)


def _excerpt(document: Document, span: Span, sentence: int | None = None) -> Excerpt:
    touched = document.sentences_at(span) if sentence is None else [sentence]
    text = document.text[span[0] : span[1]]
    return Excerpt(*span, text, *document.position(span[0]), touched[0] if touched else None)
