"""Having the judge read each link: once, and again only where a finding is at stake."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from xentail.marker.reading import Reading, WordScores
from xentail.neural.nli import CONTRADICTION, ENTAILMENT, NliModel, log_odds
from xentail.sync.alignment import SentenceLink
from xentail.sync.findings import opposite
from xentail.sync.meaning.evidence import Evidence
from xentail.sync.meaning.segments import LOG_ODDS, Segment, SegmentPair, Verdict

SUSPICIOUS = 0.0
"""From these log-odds of a conflict, a link is read in the other order too."""
SECOND_READING = 0.45
"""Below this link score two segments differ plainly enough for one reading."""
TRANSLATED = 0.3
"""A sentence is translated if the judge marks less than this share of it."""
CLAUSE = 1.5
"""In content words: the least that the judge must mark for a clause to be sought next door."""
UNMARKED = WordScores(np.empty((0, 2), int), np.empty((0, 3)))

Judge = Callable[[Sequence[tuple[str, str]], bool], list[Reading]]
"""Reads pairs of texts in one order or in both, as `Marker.read` does."""


def nli_judge(model: NliModel) -> Judge:
    """A plain NLI model. One with two labels has its `not entailment` shared between the others."""

    def judge(pairs: Sequence[tuple[str, str]], both_orders: bool) -> list[Reading]:
        orders = [pairs, [(second, first) for first, second in pairs]][: 1 + both_orders]
        rows = np.stack([model.logits(order) for order in orders], axis=1)
        if not model.knows_contradiction:
            rows[..., 1:] = rows[..., 1:2] - np.log(2)
        return [Reading((UNMARKED, UNMARKED), own) for own in rows]

    return judge


def read_links(evidence: Evidence, judge: Judge | None) -> list[SegmentPair]:
    """Each link with its verdict, unless it is the same text twice.

    A sentence with no partner joins the link beside it if the judge finds it translated there.
    """
    pairs = [SegmentPair(evidence, link) for link in evidence.alignment.links]
    if judge:
        _ask(judge, pairs, both_orders=False)
        pairs = _with_moved_clauses(judge, pairs)
        _ask(judge, list(filter(_is_suspicious, pairs)), both_orders=True)
    return list(map(_with_translated_neighbours, pairs))


def _ask(judge: Judge, pairs: Sequence[SegmentPair], both_orders: bool) -> None:
    if not (pairs := [pair for pair in pairs if not pair.is_verbatim]):
        return
    segments = list(map(_in_reading_order, pairs))
    readings = judge([(first.text, second.text) for first, second in segments], both_orders)
    for pair, both, reading in zip(pairs, segments, readings, strict=True):
        marks: dict[tuple[int, int], np.ndarray] = {}
        for segment, words in zip(both, reading.words, strict=True):
            if words is not UNMARKED:
                tokens = words.over(segment.spans)
                rows = np.array([tokens.unsupported, tokens.conflicting]).clip(-LOG_ODDS, LOG_ODDS)
                parts = zip(segment.numbers, np.hsplit(rows, segment.firsts[1:-1]), strict=True)
                marks |= {(segment.side, number): part for number, part in parts}
        odds = np.array([log_odds(reading.nli, label) for label in (CONTRADICTION, ENTAILMENT)])
        contradiction, entailment = odds.clip(-LOG_ODDS, LOG_ODDS)
        pair.verdict = Verdict(contradiction, entailment, marks)


def _in_reading_order(pair: SegmentPair) -> list[Segment]:
    """With their neighbours, in an order that doesn't depend on which document is A."""
    segments = (
        Segment(pair.evidence, own.side, own.numbers + beside) if beside else own
        for own, beside in zip(pair.sides, pair.link.beside, strict=True)
    )
    return sorted(segments, key=lambda segment: (segment.language.base, segment.text))


def _with_moved_clauses(judge: Judge, pairs: list[SegmentPair]) -> list[SegmentPair]:
    """Join two neighbouring links if each has words to spare, and read together they have few."""
    joined = {}
    for first, second in pairwise(pairs):
        if _may_share_a_clause(first, second):
            link = SentenceLink.joining(first.link, second.link)
            joined[SegmentPair(first.evidence, link)] = first, second
    _ask(judge, list(joined), both_orders=False)
    kept = dict.fromkeys(pairs)
    for whole, parts in joined.items():
        before = sum(part.marked_size(side) for part in parts for side in (0, 1))
        if kept.keys() >= set(parts) and whole.marked_size(0) + whole.marked_size(1) < before / 2:
            whole.evidence.alignment.add(whole.link)
            del kept[parts[0]], kept[parts[1]]
            kept[whole] = None
    return sorted(kept, key=lambda pair: pair.link.sides)


def _may_share_a_clause(first: SegmentPair, second: SegmentPair) -> bool:
    if min(first.link.score, second.link.score) < SECOND_READING:
        return False
    sides = zip(first.evidence.documents, first.link.sides, second.link.sides, strict=True)
    return all(
        later[0] == earlier[-1] + 1 and document.leaf_of(later[0]) is document.leaf_of(earlier[-1])
        for document, earlier, later in sides
    ) and any(
        min(first.marked_size(side), second.marked_size(opposite(side))) >= CLAUSE
        for side in (0, 1)
    )


def _is_suspicious(pair: SegmentPair) -> bool:
    if not pair.verdict or pair.link.score < SECOND_READING:
        return False
    conflicts = [
        pair.marks(own.side).conflicting[own.is_wording].max(initial=-LOG_ODDS)
        for own in pair.sides
    ]
    return bool(max(*conflicts, *pair.verdict.contradiction) >= SUSPICIOUS)


def _with_translated_neighbours(pair: SegmentPair) -> SegmentPair:
    if not any(pair.link.beside):
        return pair
    for side, beside in enumerate(pair.link.beside):
        for number in [own for own in beside if pair.marked_share(side, [own]) < TRANSLATED]:
            beside.remove(number)
            pair.evidence.alignment.join(pair.link, side, number)
    return SegmentPair(pair.evidence, pair.link, pair.verdict)
