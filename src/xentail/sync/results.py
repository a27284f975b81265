"""What a comparison gives to programs. Offsets are code points into the text, less any BOM."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Self

from xentail.documents import Document
from xentail.documents.fragment import Span
from xentail.documents.tree import Block
from xentail.sync.findings import GROUPS, Documents, Finding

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

WordScores = list[tuple[int, int, float]]

JSON_VERSION = 1
DECIMALS = 3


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
    """`words`, `sentence`, `paragraph`, `item`, `list`, `row`, `column`, `table`, `section`,
    `entry` or `code-block`."""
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
    """`number`, `date`, `name`, `negation`, `meaning`, `code`, `link`, `placeholder`, `version`
    or `symbol`."""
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
    """Sentences that render each other."""

    a: list[Excerpt]
    b: list[Excerpt]
    score: float
    moved: bool


@dataclass(frozen=True)
class Comparison:
    """Two documents compared. `findings` holds everything; the other lists sort it by group."""

    LISTS: ClassVar = (
        *("only_in_a", "only_in_b", "conflicts", "links"),
        *("untranslated", "outdated", "moved"),
    )

    languages: tuple[str, str]
    only_in_a: list[Difference]
    only_in_b: list[Difference]
    conflicts: list[Conflict]
    links: list[Link]
    warnings: list[str]
    documents: Documents = field(repr=False, compare=False)
    untranslated: list[Untranslated] = field(default_factory=list)
    outdated: list[Outdated] = field(default_factory=list)
    moved: list[Move] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list, repr=False)
    """Those of A in the order of their lines, then those of B."""
    word_scores: Callable[[], Sequence[WordScores]] | None = field(
        default=None, repr=False, compare=False
    )
    """Works out `scores_a` and `scores_b`, which few callers need."""
    blocks: list[tuple[list[Block], list[Block]]] = field(
        default_factory=list, repr=False, compare=False
    )
    """The leaves of A and of B that render each other."""
    switched_off: int = 0
    """How many findings a comment, a pattern or the glossary removed."""

    @classmethod
    def of(cls, documents: Documents, findings: Iterable[Finding], **fields: Any) -> Self:
        """A comparison with each finding in the list of its group."""
        codes = documents[0].language or "", documents[1].language or ""
        comparison = cls(codes, [], [], [], documents=documents, **fields)
        for finding in sorted(findings, key=lambda finding: (finding.side, finding.span)):
            comparison._add(finding)
        return comparison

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
        return self.word_scores() if self.word_scores else ([], [])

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

    def _add(self, finding: Finding) -> None:
        self.findings.append(finding)
        kind, sure, where, side = finding.kind, finding.sure, finding.where, finding.side
        a, b = map(excerpt, self.documents, finding.spans)
        own, other = (b, a) if side else (a, b)
        score = round(finding.score, DECIMALS)
        if kind in GROUPS["missing"]:
            there = Position(other.start, other.line, other.column)
            (self.only_in_a, self.only_in_b)[side].append(
                Difference(
                    **vars(own), kind=kind, score=score, sure=sure, insert_at=there, where=where
                )
            )
        elif kind in GROUPS["conflict"]:
            self.conflicts.append(Conflict(kind, a, b, score, sure, where))
        elif kind == "untranslated":
            self.untranslated.append(
                Untranslated(
                    **vars(own), kind=kind, sure=sure, side="ab"[side], source=other, where=where
                )
            )
        elif kind == "outdated":
            old, new = finding.wordings or ("", a.text)
            self.outdated.append(Outdated(kind, old, new, a, b, sure, where))
        else:
            there = Position(finding.belongs_at, *self.documents[1].position(finding.belongs_at))
            self.moved.append(Move(kind, finding.moved_block, a, b, there, sure))


def excerpt(document: Document, span: Span, sentence: int | None = None) -> Excerpt:
    """The text of a span, with its place. `sentence` is looked up unless it is given."""
    touched = document.sentences_at(span) if sentence is None else [sentence]
    text = document.text[span[0] : span[1]]
    return Excerpt(*span, text, *document.position(span[0]), touched[0] if touched else None)
