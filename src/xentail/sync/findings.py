"""The one record of a finding, which every check makes and every output reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from xentail.documents import Document
from xentail.documents.fragment import Span, SpanIndex
from xentail.errors import unknown

Documents = tuple[Document, Document]

MISSING_BLOCKS = ("paragraph", "item", "list", "row", "column", "table", "section", "entry")
GROUPS = {
    "missing": ("file", "sentence", "words", *MISSING_BLOCKS, "code-block"),
    "conflict": (
        *("number", "date", "name", "negation", "meaning"),
        *("code", "link", "placeholder", "version", "symbol"),
    ),
}
KINDS = (*GROUPS["missing"], *GROUPS["conflict"], "untranslated", "outdated", "moved")
DEFAULT_KINDS = frozenset(KINDS) - {"moved"}

# The first release reported a missing block as its sentences, and a version as a number.
_CHOICES: dict[str, tuple[str, ...]] = {
    **{kind: (kind,) for kind in KINDS},
    **GROUPS,
    "sentence": ("sentence", *MISSING_BLOCKS),
    "number": ("number", "version"),
    "code": ("code", "code-block"),
    "conflicts": GROUPS["conflict"],
    "all": KINDS,
}


@dataclass(frozen=True)
class Finding:
    """One thing for an editor to look at."""

    kind: str
    """One of `KINDS`."""
    spans: tuple[Span, Span]
    """In A and in B. Opposite something missing is the empty span where it would go."""
    sure: bool
    """Whether it passes the stricter test that `--check` applies."""
    side: int = 0
    """The document that it is reported in: 0 for A, 1 for B."""
    score: float = 1.0
    where: str = ""
    """The row and column of a cell, or the key of an entry."""
    is_lone: bool = False
    """Of a conflict: the other side has nothing like it, and its span is the whole passage."""
    wordings: tuple[str, str] | None = None
    """Of an outdated passage: as it was when it was translated, and as it is. Of a conflict of
    links: the two targets, which may be defined elsewhere in the page."""
    moved_block: str = ""
    """Of a move: what was moved, such as `section`."""
    belongs_at: int = 0
    """Of a move: the offset in B that A's order gives it."""

    @property
    def span(self) -> Span:
        """In the document that it is reported in."""
        return self.spans[self.side]

    @property
    def other_span(self) -> Span:
        return self.spans[1 - self.side]


class Spans:
    """Spans of A and of B, each given with its side."""

    def __init__(self, spans: Iterable[tuple[int, Span]]):
        given = list(spans)
        self._own = [SpanIndex(span for own, span in given if own == side) for side in (0, 1)]

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> Self:
        """The text that some findings are about."""
        return cls(
            (side, finding.spans[side])
            for finding in findings
            for side in ((finding.side,) if finding.is_lone else (0, 1))
        )

    def hold(self, side: int, span: Span) -> bool:
        """Whether one of them contains a span."""
        return self._own[side].holds(span)

    def meet(self, side: int, span: Span) -> bool:
        """Whether one of them shares a character with a span."""
        return self._own[side].meets(span)

    def touch(self, finding: Finding) -> bool:
        """Whether they share a character with a finding, on either side."""
        return any(self.meet(side, span) for side, span in enumerate(finding.spans))


def on_side(side: int, span: Span, other_span: Span) -> tuple[Span, Span]:
    """The spans in A and in B, given the one on `side` and the one opposite."""
    return (other_span, span) if side else (span, other_span)


def chosen_kinds(options: Iterable[str]) -> frozenset[str]:
    """The kinds that names of kinds and of groups stand for. Commas may part several names.

    Raises:
        XentailError: For an unknown name.
    """
    names = [name.strip().lower() for option in options for name in option.split(",")]
    for name in names:
        if name not in _CHOICES:
            raise unknown("kind of finding", name, [*GROUPS, *KINDS, "all"])
    return frozenset(kind for name in names for kind in _CHOICES[name])
