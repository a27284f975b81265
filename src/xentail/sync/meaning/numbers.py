"""Numbers and dates that stand in the same place and differ in value."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from xentail.sync.findings import Finding
from xentail.sync.meaning.evidence import WORD
from xentail.sync.meaning.segments import LOG_ODDS, Segment, SegmentPair
from xentail.sync.meaning.sentences import CONTENT_WORD
from xentail.text.amounts import Amount
from xentail.text.numerals import numerals

ALIGNED = 0.5
SAME_NOUN = 0.7
MOST_QUANTITIES = 30
"""With more in one link, equal ones cancel out wherever they stand, to keep the work linear."""
MOST_TOKENS = 1000
"""Longer segments arise only without a model, and their words aren't compared."""
SCALES = tuple(10.0**power for power in range(3, 13))


@dataclass(eq=False)
class _Mention:
    quantity: Amount
    tokens: range
    phrase: range
    """With its sign, and the words of its bound."""

    @property
    def key(self) -> tuple:
        return self.quantity.values, self.quantity.dates, self.quantity.bound


Pair = tuple[_Mention, _Mention]


def number_conflicts(segments: SegmentPair) -> Iterator[Finding]:
    """The conflicts of value in a link. A number that only one side has is no conflict."""
    ours = list(_mentions(segments.sides[0]))
    if not (ours and (theirs := list(_mentions(segments.sides[1])))):
        return
    if max(len(ours), len(theirs)) > MOST_QUANTITIES:
        ours, theirs = _uncancelled(ours, theirs), _uncancelled(theirs, ours)
    for first in range(0, min(len(ours), len(theirs)), MOST_QUANTITIES):
        part = slice(first, first + MOST_QUANTITIES)
        yield from _Numbers(segments, ours[part], theirs[part]).conflicts()


def _mentions(segment: Segment) -> Iterator[_Mention]:
    for sentence, first in zip(segment.sentences, segment.firsts, strict=False):
        for quantity, tokens in sentence.quantities:
            # A number in code can confirm the same number in prose, but is the exact checks' own.
            if segment.is_literal[first + tokens.start]:
                quantity = replace(quantity, certain=False)
            parts = tokens, sentence.touching(*quantity.phrase)
            yield _Mention(quantity, *(range(first + own.start, first + own.stop) for own in parts))


def _uncancelled(ours: list[_Mention], theirs: list[_Mention]) -> list[_Mention]:
    offered = Counter(mention.key for mention in theirs)
    left = []
    for mention in ours:
        offered[mention.key] -= 1
        if offered[mention.key] < 0 and mention.quantity.certain:
            left.append(mention)
    return left


class _Numbers:
    def __init__(self, segments: SegmentPair, ours: list[_Mention], theirs: list[_Mention]) -> None:
        self.segments = segments
        self.is_long = max(segment.firsts[-1] for segment in segments.sides) > MOST_TOKENS
        self.agreeing: list[Pair] = []
        self.differing: list[Pair] = []
        for a, b in product(ours, theirs):
            (self.agreeing if a.quantity.agrees(b.quantity) else self.differing).append((a, b))

    def conflicts(self) -> Iterator[Finding]:
        is_close = (
            self.segments.link.score >= self.segments.evidence.backend.thresholds.close_translation
        )
        candidates = [*self._unanswered(), *self._miscounted()] if self.differing else []
        for (a, b), place in self._paired(candidates):
            is_placed = is_close or place >= ALIGNED or self._are_marked(a, b)
            if not is_placed or (self._is_nearby(a, 1) and self._is_nearby(b, 0)):
                continue
            is_date = "date" in (a.quantity.kind, b.quantity.kind)
            is_doubtful = self._may_be_misread(a, b, 1) or self._may_be_misread(b, a, 0)
            is_sure = not (is_doubtful or a.quantity.roughly_agrees(b.quantity))
            look_alike = a.quantity.opposes(b.quantity) or a.quantity.values & b.quantity.values
            shown = (own.phrase if look_alike else own.tokens for own in (a, b))
            ours, theirs = map(Segment.span, self.segments.sides, shown)
            yield Finding(
                "date" if is_date else "number", (ours, theirs), is_sure, score=(1 + place) / 2
            )

    def _same_place(self, a: _Mention, b: _Mention) -> float:
        ours, theirs = (segment.firsts[-1] for segment in self.segments.sides)
        nearness = 1 - abs(a.tokens.start / ours - b.tokens.start / theirs)
        if self.is_long:
            return nearness
        return 0.95 * self.segments.same_place(a.tokens, b.tokens) + 0.05 * nearness

    def _are_marked(self, *pair: _Mention) -> bool:
        """Whether the judge finds that they conflict."""
        odds = (self.segments.marks(side).conflicting[own.tokens] for side, own in enumerate(pair))
        return sum(own.max(initial=-LOG_ODDS) for own in odds) > 0

    def _paired(self, candidates: Iterable[Pair]) -> list[tuple[Pair, float]]:
        """One to one, those in the likeliest places first."""
        chosen: list[tuple[Pair, float]] = []
        used: set[_Mention] = set()
        scored = [(pair, self._same_place(*pair)) for pair in candidates]
        for pair, score in sorted(scored, key=lambda option: -option[1]):
            if used.isdisjoint(pair):
                chosen.append((pair, score))
                used.update(pair)
        return chosen

    def _unanswered(self) -> Iterator[Pair]:
        """Both are left over once equal values are paired off, and one has no equal at all."""
        agreeing = [
            pair
            for pair in self.agreeing
            if not any(map(_may_be_an_article, pair)) or self._count_the_same(*pair)
        ]
        answered = {mention for pair in agreeing for mention in pair}
        certain = [
            (a, b)
            for a, b in self.differing
            if a.quantity.certain
            and b.quantity.certain
            and not answered >= {a, b}
            and _are_comparable(a.quantity, b.quantity)
        ]
        if certain:
            used = {mention for pair, _ in self._paired(agreeing) for mention in pair}
            yield from filter(used.isdisjoint, certain)

    def _count_the_same(self, a: _Mention, b: _Mention) -> bool:
        for segment, mention in zip(self.segments.sides, (a, b), strict=True):
            noun = mention.tokens.stop
            if self.is_long or noun in segment.firsts or not segment.is_wording[noun]:
                return False
            if segment.weights[noun] < CONTENT_WORD:
                return False
        return bool(self.segments.views()[WORD, a.tokens.stop, b.tokens.stop] >= SAME_NOUN)

    def _miscounted(self) -> Iterator[Pair]:
        """Both count the same noun, as when `un niño` becomes `two children` or figures swap."""
        answered = {mention for pair in self.agreeing for mention in pair}
        settled = {
            mention for pair in self.agreeing if self._count_the_same(*pair) for mention in pair
        }
        for pair in filter(settled.isdisjoint, self.differing):
            certain = [mention for mention in pair if mention.quantity.certain]
            is_one_against_more = (
                len(certain) == 1
                and any(map(_may_be_an_article, pair))
                and certain[0] not in answered
            )
            if (
                all(mention.quantity.kind == "number" for mention in pair)
                and (len(certain) == 2 or is_one_against_more)
                and self._count_the_same(*pair)
            ):
                yield pair

    def _is_nearby(self, mention: _Mention, side: int) -> bool:
        """Whether a value only moved to a neighbouring sentence of the other side's paragraph."""
        segment, evidence = self.segments.sides[side], self.segments.evidence
        first, last, document = segment.numbers[0], segment.numbers[-1], evidence.documents[side]
        return not segment.is_label and any(
            other.certain and mention.quantity.agrees(other)
            for own, near in ((first, first - 1), (last, last + 1))
            if near in evidence.sentences[side] and document.leaf_of(near) is document.leaf_of(own)
            for other, _ in evidence.sentences[side][near].quantities
        )

    def _may_be_misread(self, ours: _Mention, theirs: _Mention, side: int) -> bool:
        """Whether the other side may have our number in words that its language's data lacks."""
        if ours.quantity.in_words and numerals(self.segments.sides[side].language).speller is None:
            return True
        figures = [value for value in theirs.quantity.values if not isinstance(value, str)]
        unscaled = {float(f"{figure * scale:.12g}") for figure in figures for scale in SCALES}
        return (
            ours.quantity.scaled
            and not theirs.quantity.scaled
            and numerals(self.segments.sides[side].language).speller is None
            and not unscaled.isdisjoint(ours.quantity.values)
        )


def _may_be_an_article(mention: _Mention) -> bool:
    quantity = mention.quantity
    return quantity.in_words and not quantity.certain and 1 in quantity.values


def _are_comparable(a: Amount, b: Amount) -> bool:
    """A month alone has no figure that a number could contradict."""
    return bool(a.dates and b.dates) or bool(a.values and b.values)
