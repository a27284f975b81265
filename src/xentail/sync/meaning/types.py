"""What a `Reader` takes and gives. Side 0 is document A, and side 1 is document B."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from xentail.text.words import Span

DisputeKind = Literal["number", "date", "name", "negation", "meaning"]
OmissionKind = Literal["sentence", "words"]

Run = tuple[Sequence[int], Sequence[int]]
"""The numbers of sentences of A and of B that stand in the same place, as two paragraphs do."""


class Prose(NamedTuple):
    """One normalised sentence, without markup."""

    text: str
    literals: tuple[Span, ...] = ()
    """Code and placeholders, which are read as context and never reported on their own."""
    is_label: bool = False
    """Whether it is a heading, a cell or an item, which may be translated very freely."""
    is_fixed: bool = False
    """Whether it is a cell or a keyed entry, which is never linked outside its run."""


class Place(NamedTuple):
    """A sentence by its number, and offsets into its text."""

    sentence: int
    start: int
    end: int


class SentenceLink(NamedTuple):
    """Sentences that render each other."""

    a: list[int]
    b: list[int]
    score: float
    moved: bool


class Omission(NamedTuple):
    """A sentence, or words of one, whose information the other side lacks."""

    side: int
    place: Place
    kind: OmissionKind
    score: float
    sure: bool


class Dispute(NamedTuple):
    """Words of two linked sentences that can't both be right."""

    kind: DisputeKind
    a: Place
    b: Place
    score: float
    sure: bool


WordScore = tuple[int, int, float]
"""A word's start and end in its sentence, and how much it differs, from 0 to 1."""


class Reading(NamedTuple):
    links: list[SentenceLink]
    omissions: list[Omission]
    disputes: list[Dispute]
    scores: tuple[list[list[WordScore]], list[list[WordScore]]]
    """For each side, a list for each sentence."""
