"""Where a link's words may conflict: in a negation, in a name, or in what a word means.

Each rule only points at a candidate and lists the signs for and against it. A fitted regression of
the candidate's kind weighs them, and a finding is sure only if independent signs agree.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

import numpy as np

from xentail.sync.findings import Finding, on_side
from xentail.sync.meaning.evidence import SENSE, SPELLING, WORD
from xentail.sync.meaning.segments import LOG_ODDS, SegmentPair
from xentail.sync.meaning.sentences import CONTENT_WORD, knows_negations
from xentail.sync.meaning.weights import Candidate, sigmoid

SAME_SPELLING = 0.75
REPLACED, LONGEST_REPLACEMENT = 1.0, 3
"""In the judge's log-odds, and in tokens."""
CONTRADICTED = 1.5
"""From these log-odds in both orders, a close translation has a possible conflict of meaning."""
CORROBORATED, ONE_FIELD = 10.5, 4.0
"""The least sum of the signs of an opposite, in log-odds, and what alike vectors add to it."""
REACH = 5
CONTEXT = 3
"""How many tokens to each side of a word tell where its counterpart stands."""


class _Found(NamedTuple):
    """A candidate as one side sees it."""

    kind: str
    mention: range
    counterpart: range
    signals: dict[str, float]


def conflict_candidates(pair: SegmentPair) -> Iterator[Candidate]:
    """Every place in a link where its wording may conflict."""
    if pair.is_verbatim or not all(segment.is_wording.any() for segment in pair.sides):
        return
    sides = _Side(pair, 0), _Side(pair, 1)
    is_message = all(pair.evidence.is_message(own.side, own.numbers[0]) for own in pair.sides)
    is_message |= pair.is_terse
    of_the_link = _link_signals(pair, sides)
    is_close = pair.link.score >= pair.evidence.backend.thresholds.close_translation
    # `header` and `cookie` are no opposites, so the judge marks both as unsupported.
    is_replaced = is_close and all(side.replaced for side in sides)
    is_contradicted = is_close and of_the_link.get("weaker_contradiction", 0) >= CONTRADICTED
    for ours, theirs in (sides, sides[::-1]):
        found = [*_negations(ours, theirs), *_names(ours, theirs)]
        if pair.verdict and ours is max(sides, key=lambda side: side.oddity.max()):
            found.append(_meaning(ours, theirs, is_replaced))
        for kind, mention, counterpart, own in found:
            signals = of_the_link | own
            spans = on_side(ours.side, ours.segment.span(mention), theirs.segment.span(counterpart))
            is_shown = (is_replaced or is_contradicted) and kind == "meaning"
            # A control has whatever label the product gives it in that language.
            is_label = ours.segment.names_a_control(mention) or theirs.segment.names_a_control(
                counterpart
            )
            # In a message, a capital may only show such a label.
            is_opposite = kind == "meaning" or (kind == "name" and is_message)
            may_be_sure = not is_label and _is_corroborated(pair, signals, is_opposite)
            yield Candidate(Finding(kind, spans, may_be_sure), signals, is_message, is_shown)


def _is_corroborated(pair: SegmentPair, signals: Mapping[str, float], is_opposite: bool) -> bool:
    """Whether the frozen model, in each order that it read, and the vectors bear the marks out.

    Any one of them mistakes a term of art, such as an event that `fires`, for another word. A real
    opposite is marked on both sides, contradicts, rules out entailment, and has a nearby vector.
    """
    if not (verdict := pair.verdict):
        return True
    if verdict.entailment.max() > 0:
        return False
    if not is_opposite:
        return True
    marked = signals["weaker_conflict"] if verdict.marks else 0
    alike = ONE_FIELD * min(signals["best_word"], signals["counterpart_best_word"])
    opposed = verdict.contradiction.mean() - verdict.entailment.max()
    return bool(marked + opposed + alike >= CORROBORATED)


class _Side:
    """What is known of each token of one side of a pair."""

    def __init__(self, pair: SegmentPair, side: int) -> None:
        self.pair, self.side, self.segment = pair, side, pair.sides[side]
        self.views = pair.views(side)
        self.best = self.views.max(axis=2)
        self.negations = list(self.segment.negations())
        self.implies_negation = np.hstack([own.implies_negation for own in self.segment.sentences])
        is_wording = self.segment.is_wording
        self.unsupported, self.conflicting = np.where(is_wording, pair.marks(side), -LOG_ODDS)
        self.oddity = is_wording * (1.001 - self.best[WORD]) * self.segment.weights
        if pair.verdict and pair.verdict.marks:
            self.oddity = is_wording * sigmoid(self.conflicting)
        is_content = is_wording & (self.segment.weights >= CONTENT_WORD)
        self.is_name = self.segment.is_capitalised & is_content
        self.is_own_name = self.is_name & (self.best[SPELLING] < SAME_SPELLING)
        marked = np.flatnonzero(np.maximum(self.unsupported, self.conflicting) >= REPLACED)
        are_few = len(marked) and np.ptp(marked) < LONGEST_REPLACEMENT
        self.replaced = range(marked[0], marked[-1] + 1) if are_few else range(0)
        """The only words that the judge marks clearly, if they are few and side by side."""

    def counterpart(self, other: "_Side", mention: range, favoured: np.ndarray | float = 0) -> int:
        """Our word that stands for a mention of the other side, among words that match its own."""
        similarity = other.views[WORD]
        around = similarity[max(mention.start - CONTEXT, 0) : mention.stop + CONTEXT].max(axis=0)
        window = np.ones(2 * CONTEXT + 1) / (2 * CONTEXT + 1)
        context = np.convolve(np.pad(around, CONTEXT), window, "valid")
        own = similarity[mention.start : mention.stop].max(axis=0)
        scores = own + 1.5 * context + 1.5 * self.oddity + favoured
        return int(np.where(self.segment.is_wording, scores, -1).argmax())

    def signals(self, mention: range, prefix: str) -> dict[str, float]:
        """What the judge and the vectors make of some words."""
        return {
            f"{prefix}conflicting": self.conflicting[mention].max(),
            f"{prefix}unsupported": self.unsupported[mention].max(),
            f"{prefix}proper": self.segment.is_proper[mention].any(),
            f"{prefix}best_word": self.best[WORD, mention].mean(),
            f"{prefix}best_sense": self.best[SENSE, mention].mean(),
        }

    def implied_near(self, mention: range) -> int:
        """How many tokens about a mention may translate a negation."""
        return self.implies_negation[max(mention.start - REACH, 0) : mention.stop + REACH].sum()

    def spread(self, at: int) -> range:
        """A token, with the words beside it that the judge marks nearly as strongly."""
        is_marked = sigmoid(self.conflicting) >= max(0.3, sigmoid(self.conflicting[at]) / 2)
        return _run_around(is_marked, at)


def _run_around(is_inside: np.ndarray, at: int) -> range:
    start, stop = at, at + 1
    while start and is_inside[start - 1]:
        start -= 1
    while stop < len(is_inside) and is_inside[stop]:
        stop += 1
    return range(start, stop)


def _link_signals(pair: SegmentPair, sides: tuple[_Side, _Side]) -> dict[str, float]:
    weaker, stronger = sorted(side.conflicting.max() for side in sides)
    signals = {
        "stronger_conflict": stronger,
        "weaker_conflict": weaker,
        "all_conflicts": np.logaddexp.reduce(np.hstack([side.conflicting for side in sides])),
    }
    if pair.verdict:
        signals["stronger_contradiction"] = pair.verdict.contradiction.max()
        signals["weaker_contradiction"] = pair.verdict.contradiction.min()
        signals["entailment"] = pair.verdict.entailment.max()
        signals["weaker_entailment"] = pair.verdict.entailment.min()
    return signals


def _meaning(ours: _Side, theirs: _Side, is_replaced: bool) -> _Found:
    """The words that the judge finds most conflicting."""
    mention, counterpart = ours.replaced, theirs.replaced
    if not is_replaced:
        mention = ours.spread(int(ours.oddity.argmax()))
        counterpart = theirs.spread(theirs.counterpart(ours, mention))
    signals = ours.signals(mention, "") | theirs.signals(counterpart, "counterpart_")
    return _Found("meaning", mention, counterpart, signals)


def _negations(ours: _Side, theirs: _Side) -> Iterator[_Found]:
    """Of more negations than the other side has, the one that it matches least.

    So is one of as many, if none stands near its counterpart and the judge, if any, marks it.
    """
    surplus = len(ours.negations) - len(theirs.negations)
    if not (ours.negations and surplus >= 0 and knows_negations(theirs.segment.language)):
        return
    negation = max(
        ours.negations, key=lambda own: ours.oddity[own].max() - ours.best[WORD, own].mean()
    )
    # The word after a negation is usually the one denied, unless the negation is its ending.
    is_last = negation.stop == len(ours.oddity) or not ours.segment.is_wording[negation.stop]
    start = negation.start - (
        is_last and negation.start > 0 and ours.segment.is_wording[negation.start - 1]
    )
    mention = range(start, negation.stop + (not is_last))
    counterpart = theirs.spread(theirs.counterpart(ours, mention))
    is_unmarked = ours.pair.verdict and ours.conflicting[negation].max() < REPLACED
    is_answered = any(abs(own.start - counterpart.start) < 2 * REACH for own in theirs.negations)
    if not surplus and (is_unmarked or is_answered):
        return
    denied = ours.segment.around(range(negation.start - 1, negation.stop))[:1]
    signals = {
        "denied_rendered": ours.best[WORD, denied].sum(),
        "other_implies_denial": theirs.implied_near(counterpart) > ours.implied_near(negation),
        "conflicting": ours.conflicting[mention].max(),
        "counterpart_conflicting": theirs.conflicting[counterpart].max(),
        "other_has_denial": bool(theirs.negations),
        "denial_rendered": ours.best[WORD, negation].max(),
        "scope_rendered": ours.best[WORD, ours.segment.around(negation)[:3]].sum() / 3,
    }
    yield _Found("negation", mention, counterpart, signals)


def _names(ours: _Side, theirs: _Side) -> Iterator[_Found]:
    """Each run of capitalised words for which the other side has another name."""
    for is_name, run in groupby(range(len(ours.oddity)), ours.is_own_name.__getitem__):
        if not is_name:
            continue
        positions = list(run)
        mention = range(positions[0], positions[-1] + 1)
        at = theirs.counterpart(ours, mention, 0.5 * theirs.is_own_name)
        other = theirs.segment.tokens[at]
        if other[0].islower() or ours.segment.names_a_control(mention):
            continue
        counterpart = (
            _run_around(theirs.is_own_name, at) if theirs.is_name[at] else theirs.spread(at)
        )
        words = ours.segment.tokens[mention.start : mention.stop]
        mentions = (counterpart, mention) if ours.side else (mention, counterpart)
        signals = {
            **ours.signals(mention, ""),
            **theirs.signals(counterpart, "counterpart_"),
            "acronym": any(map(str.isupper, [*words, other])),
            "words": np.log(len(mention)),
            "counterpart_is_name": theirs.is_own_name[at],
            "spelled_alike": ours.views[SPELLING][np.ix_(mention, counterpart)].max(),
            "same_place": ours.pair.same_place(*mentions),
        }
        yield _Found("name", mention, counterpart, signals)
