"""The one record of a finding, which every check makes and every output reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self, TypeVar

from xentail.documents import Document
from xentail.documents.fragment import Span, SpanIndex
from xentail.errors import unknown

Documents = tuple[Document, Document]
T = TypeVar("T")


class Kind(NamedTuple):
    """What every output says of one kind of finding."""

    group: Literal["missing", "conflict", "untranslated", "outdated", "moved"]
    label: str
    description: str
    message: str
    """A template: `text` is from the finding's file, and `other` from `there` in the other file."""
    nouns: tuple[str, str] | None = None
    """For one and for several, where the label with an `s` won't do."""

    def counted(self, count: int) -> str:
        """Such as `2 missing sentences`."""
        return f"{count} {(self.nouns or (self.label, f'{self.label}s'))[count != 1]}"


ABSENT = "{text} is not at {there}"


def _missing(name: str, message: str = "{text} would go at {there}") -> Kind:
    return Kind("missing", f"missing {name}", f"Only one version has this {name}.", message)


def _conflict(name: str, description: str) -> Kind:
    return Kind("conflict", f"{name} conflict", description, "{text} against {other} at {there}")


def _passage(group: Any, description: str, message: str) -> Kind:
    return Kind(group, group, description, message, (f"{group} passage", f"{group} passages"))


_BLOCKS = ("paragraph", "item", "list", "row", "column", "table", "section")
KINDS = {
    "file": _missing("file", "the other folder has no version of it"),
    "sentence": _missing("sentence"),
    "words": _missing("phrase", ABSENT)._replace(
        label="missing words", nouns=("missing phrase", "missing phrases")
    ),
    **{name: _missing(name) for name in _BLOCKS},
    "entry": _missing("entry")._replace(nouns=("missing entry", "missing entries")),
    "code-block": _missing("code block"),
    "number": _conflict("number", "The two versions have different numbers in one place."),
    "date": _conflict("date", "The two versions have different dates in one place."),
    "name": _conflict("name", "The two versions have different names in one place."),
    "negation": _conflict("negation", "One version negates what the other affirms."),
    "meaning": _conflict("meaning", "A word and its translation mean different things."),
    "code": _conflict("code", "The two versions have different code."),
    "link": _conflict("link", "A link leads to another place, or to none."),
    "placeholder": _conflict("placeholder", "A message's placeholders are wrong."),
    "markup": _conflict("markup", "A tag or a role in a message is broken or lost."),
    "version": _conflict("version", "The two versions name different releases."),
    "symbol": _conflict("symbol", "The two versions have different signs in a cell."),
    "untranslated": _passage(
        "untranslated",
        "A passage is still in the source's language, or has no translation.",
        "{text} is the same as at {there}",
    ),
    "outdated": _passage(
        "outdated",
        "The source changed, and its translation did not.",
        "the translation of {other} is marked as needing a new one",
    ),
    "moved": _passage(
        "moved",
        "The two versions have a passage in different places.",
        "{text} is at {there}, and belongs at {belongs_at}",
    ),
}
GROUPS = {
    group: tuple(name for name, kind in KINDS.items() if kind.group == group)
    for group in ("missing", "conflict")
}
DEFAULT_KINDS = frozenset(KINDS) - {"moved"}
"""Those that fail a check, unless others are chosen."""

_CHOICES: dict[str, tuple[str, ...]] = {
    **{kind: (kind,) for kind in KINDS},
    **GROUPS,
    "sentence": ("sentence", *_BLOCKS, "entry"),
    "number": ("number", "version"),
    "code": ("code", "code-block"),
    "all": tuple(KINDS),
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
    reason: str = ""
    """Says what is wrong with the text in place of the kind's message, as in `does not parse`."""

    @property
    def group(self) -> str:
        return KINDS[self.kind].group

    @property
    def label(self) -> str:
        """Such as `missing row`, `number conflict` or `moved section`."""
        return f"{KINDS[self.kind].label} {self.moved_block.replace('-', ' ')}".rstrip()

    def message(self, **fields: str) -> str:
        """What is wrong, given the fields of its kind's template."""
        if self.reason:
            return f"{fields['text']} {self.reason}"
        return (ABSENT if self.is_lone else KINDS[self.kind].message).format(**fields)

    @property
    def sides(self) -> tuple[int, ...]:
        """Those whose spans it is about."""
        return (self.side,) if self.is_lone else (0, 1)

    @property
    def rests_on_pairing(self) -> bool:
        """Whether it might be untrue if its block had another partner."""
        return not self.reason and self.kind not in ("untranslated", "column")

    @property
    def span(self) -> Span:
        """In the document that it is reported in."""
        return self.spans[self.side]

    @property
    def other_span(self) -> Span:
        return self.spans[opposite(self.side)]


class Spans:
    """Spans of A and of B, each given with its side."""

    def __init__(self, spans: Iterable[tuple[int, Span]]):
        given = list(spans)
        self._own = [SpanIndex(span for own, span in given if own == side) for side in (0, 1)]

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> Self:
        """The text that some findings are about."""
        return cls((side, own.spans[side]) for own in findings for side in own.sides)

    def hold(self, side: int, span: Span) -> bool:
        """Whether one of them contains a span."""
        return self._own[side].holds(span)

    def meet(self, side: int, span: Span) -> bool:
        """Whether one of them shares a character with a span."""
        return self._own[side].meets(span)

    def touch(self, finding: Finding) -> bool:
        """Whether they share a character with a finding, on either side."""
        return any(self.meet(side, span) for side, span in enumerate(finding.spans))


def opposite(side: int) -> int:
    """The other document. A is side 0, and B is side 1."""
    return 1 - side


def on_side(side: int, ours: T, theirs: T) -> tuple[T, T]:
    """What belongs to A and to B, given what belongs to `side` and to the opposite one."""
    return (theirs, ours) if side else (ours, theirs)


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
