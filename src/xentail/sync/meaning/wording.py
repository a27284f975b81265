"""Where a link's words may conflict: in a negation, in a name, or in what a word means.

Each rule only points at a suspect and lists the signs for and against it. A fitted regression of
the suspect's kind weighs them.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np

from xentail.sync.meaning.evidence import SENSE, SPELLING, WORD
from xentail.sync.meaning.passages import LOG_ODDS, Link
from xentail.sync.meaning.sentences import CONTENT_WORD, knows_denials
from xentail.sync.meaning.types import Dispute, Place
from xentail.sync.meaning.weights import sigmoid

SAME_SPELLING = 0.75
REPLACED, LONGEST_REPLACEMENT = 1.5, 3
"""In the judge's log-odds, and in tokens."""
REACH = 5
CONTEXT = 3
"""How many tokens to each side of a word tell where its counterpart stands."""

Kind = Literal["negation", "name", "meaning"]


class Suspect(NamedTuple):
    kind: Kind
    a: Place
    b: Place
    signals: dict[str, float]


class _Found(NamedTuple):
    """A suspect as one side sees it."""

    kind: Kind
    mention: range
    counterpart: range
    signals: dict[str, float]


def suspects(link: Link) -> Iterator[Suspect]:
    """Every place in a link where its wording may conflict."""
    if link.is_verbatim or not all(passage.is_wording.any() for passage in link.sides):
        return
    sides = _Side(link, 0), _Side(link, 1)
    of_the_link = _link_signals(link, sides)
    for ours, theirs in (sides, sides[::-1]):
        found = [*_negations(ours, theirs), *_names(ours, theirs)]
        if link.verdict and ours is max(sides, key=lambda side: side.oddity.max()):
            mention = ours.spread(int(ours.oddity.argmax()))
            counterpart = theirs.spread(theirs.counterpart(ours, mention))
            found.append(_Found("meaning", mention, counterpart, {}))
        for kind, mention, counterpart, signals in found:
            places = [ours.passage.place(mention), theirs.passage.place(counterpart)]
            values = {name: float(value) for name, value in (of_the_link | signals).items()}
            yield Suspect(kind, places[ours.side], places[theirs.side], values)


def replacement(link: Link) -> Dispute | None:
    """A few words on each side of a close translation that the other doesn't support.

    The judge marks `header` against `cookie` so, since they are no opposites. It is only possible.
    """
    if link.group.score < link.evidence.backend.thresholds.close_translation:
        return None
    places, odds = [], []
    for side, passage in enumerate(link.sides):
        differs = np.where(passage.is_wording, np.maximum(*link.marks(side)), -LOG_ODDS)
        marked = np.flatnonzero(differs >= REPLACED)
        if not (len(marked) and np.ptp(marked) < LONGEST_REPLACEMENT):
            return None
        places.append(passage.place(range(marked[0], marked[-1] + 1)))
        odds.append(differs.max())
    return Dispute("meaning", places[0], places[1], float(sigmoid(min(odds))), False)


class _Side:
    """What is known of each token of one side of a link."""

    def __init__(self, link: Link, side: int) -> None:
        self.link, self.side, self.passage = link, side, link.sides[side]
        self.views = link.views(side)
        self.best = self.views.max(axis=2)
        self.denials = list(self.passage.denials())
        self.implies_denial = np.hstack([own.implies_denial for own in self.passage.sentences])
        is_wording = self.passage.is_wording
        self.unsupported, self.conflicting = np.where(is_wording, link.marks(side), -LOG_ODDS)
        self.oddity = is_wording * (1.001 - self.best[WORD]) * self.passage.weights
        if link.verdict and link.verdict.marks:
            self.oddity = is_wording * sigmoid(self.conflicting)
        is_content = is_wording & (self.passage.weights >= CONTENT_WORD)
        self.is_name = self.passage.is_capitalised & is_content
        self.is_own_name = self.is_name & (self.best[SPELLING] < SAME_SPELLING)

    def counterpart(self, other: "_Side", mention: range, favoured: np.ndarray | float = 0) -> int:
        """Our word that stands for a mention of the other side, among words that render its own."""
        similarity = other.views[WORD]
        around = similarity[max(mention.start - CONTEXT, 0) : mention.stop + CONTEXT].max(axis=0)
        window = np.ones(2 * CONTEXT + 1) / (2 * CONTEXT + 1)
        context = np.convolve(np.pad(around, CONTEXT), window, "valid")
        own = similarity[mention.start : mention.stop].max(axis=0)
        scores = own + 1.5 * context + 1.5 * self.oddity + favoured
        return int(np.where(self.passage.is_wording, scores, -1).argmax())

    def signals(self, mention: range, prefix: str) -> dict[str, float]:
        """What the judge and the vectors make of some words."""
        return {
            f"{prefix}conflicting": self.conflicting[mention].max(),
            f"{prefix}unsupported": self.unsupported[mention].max(),
            f"{prefix}proper": self.passage.is_proper[mention].any(),
            f"{prefix}best_word": self.best[WORD, mention].mean(),
            f"{prefix}best_sense": self.best[SENSE, mention].mean(),
        }

    def implied_near(self, mention: range) -> int:
        """How many tokens about a mention may render a negation."""
        return self.implies_denial[max(mention.start - REACH, 0) : mention.stop + REACH].sum()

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


def _link_signals(link: Link, sides: tuple[_Side, _Side]) -> dict[str, float]:
    weaker, stronger = sorted(side.conflicting.max() for side in sides)
    signals = {"stronger_conflict": stronger, "weaker_conflict": weaker}
    if link.verdict:
        signals["stronger_contradiction"] = link.verdict.contradiction.max()
        signals["weaker_contradiction"] = link.verdict.contradiction.min()
        signals["entailment"] = link.verdict.entailment.max()
    return signals


def _negations(ours: _Side, theirs: _Side) -> Iterator[_Found]:
    """Of more negations than the other side has, the one that it renders least.

    With no judge to notice it, so is one of as many, if none stands near its counterpart.
    """
    surplus = len(ours.denials) - len(theirs.denials)
    least = 1 if ours.link.verdict else 0
    if not (ours.denials and surplus >= least and knows_denials(theirs.passage.language)):
        return
    denial = max(ours.denials, key=lambda own: ours.oddity[own].max() - ours.best[WORD, own].mean())
    # The word after a negation is usually the one denied, unless the negation is its ending.
    is_last = denial.stop == len(ours.oddity) or not ours.passage.is_wording[denial.stop]
    start = denial.start - (
        is_last and denial.start > 0 and ours.passage.is_wording[denial.start - 1]
    )
    mention = range(start, denial.stop + (not is_last))
    counterpart = theirs.spread(theirs.counterpart(ours, mention))
    if not surplus and any(
        abs(own.start - counterpart.start) < 2 * REACH for own in theirs.denials
    ):
        return
    denied = ours.passage.around(range(denial.start - 1, denial.stop))[:1]
    signals = {
        "denied_rendered": ours.best[WORD, denied].sum(),
        "other_implies_denial": theirs.implied_near(counterpart) > ours.implied_near(denial),
        "conflicting": ours.conflicting[mention].max(),
        "counterpart_conflicting": theirs.conflicting[counterpart].max(),
        "other_has_denial": bool(theirs.denials),
        "denial_rendered": ours.best[WORD, denial].max(),
        "scope_rendered": ours.best[WORD, ours.passage.around(denial)[:3]].sum() / 3,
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
        other = theirs.passage.tokens[at]
        if other[0].islower():
            continue
        counterpart = (
            _run_around(theirs.is_own_name, at) if theirs.is_name[at] else theirs.spread(at)
        )
        words = ours.passage.tokens[mention.start : mention.stop]
        mentions = (counterpart, mention) if ours.side else (mention, counterpart)
        signals = {
            **ours.signals(mention, ""),
            **theirs.signals(counterpart, "counterpart_"),
            "acronym": any(map(str.isupper, [*words, other])),
            "words": np.log(len(mention)),
            "counterpart_is_name": theirs.is_own_name[at],
            "spelled_alike": ours.views[SPELLING][np.ix_(mention, counterpart)].max(),
            "same_place": ours.link.same_place(*mentions),
        }
        yield _Found("name", mention, counterpart, signals)
