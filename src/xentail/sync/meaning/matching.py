"""Which sentences translate which: one to many, in any order, some with no partner."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise, product

import numpy as np

from xentail.sync.alignment import Run, SentenceLink
from xentail.sync.findings import on_side, opposite
from xentail.sync.meaning.evidence import WORD, Evidence
from xentail.sync.meaning.sentences import SHORT
from xentail.sync.ordering import in_order

Cell = tuple[int, int]

CONTEXT_BONUS = {(1, 1): 0.12, (1, 2): 0.06, (2, 1): 0.06}
"""What a pair gains from a link this many sentences before or after it, in A and in B."""
ELSEWHERE = 0.12
"""How much more a link must score if its sentences don't stand in the same place."""
TIE = 0.02
LONGEST_GAP = 5
LARGEST_LINK = 5


def match(evidence: Evidence, runs: Sequence[Run]) -> None:
    """Link sentences inside each run, and then what is left over anywhere.

    Two sentences that are alone in the same place are linked however unlike they are, so that
    they are read together before either is called missing.
    """
    matchers = [_RunMatcher(evidence, run) for run in runs if all(map(len, run))]
    for matcher in matchers:
        matcher.link_by_likeness()
    _link_leftovers(evidence)
    for matcher in matchers:
        matcher.link_by_place()
        matcher.merge_overlapping()
        matcher.place_leftovers()


def link_score(evidence: Evidence, i: int, j: int) -> float:
    """The mean of how close two sentences are and of how much of each the other matches."""
    ours, theirs = evidence.sentences[0][i], evidence.sentences[1][j]
    if ours.text == theirs.text:
        return 1.0
    similarity = evidence.views(0, i, j)[WORD]
    forward = similarity.max(axis=1) @ ours.weights / ours.size
    backward = similarity.max(axis=0) @ theirs.weights / theirs.size
    return float(2 * evidence.cosine(0, i, j) + forward + backward) / 4


def _candidates(evidence: Evidence, run: Run) -> list[dict[int, list[int]]]:
    return [evidence.nearest(side, *on_side(side, *run)) for side in (0, 1)]


def _cells(forward: dict[int, list[int]], backward: dict[int, list[int]]) -> set[Cell]:
    return {(i, j) for i, nearest in forward.items() for j in nearest} | {
        (i, j) for j, nearest in backward.items() for i in nearest
    }


def _link_leftovers(evidence: Evidence) -> None:
    """A cell or a keyed entry is never linked outside its run."""
    linked = evidence.alignment.link_of
    a, b = (
        [
            n
            for n in numbers
            if n not in own
            and document.sentences[n].kind != "cell"
            and document.leaf_of(n).kind != "entry"
        ]
        for document, numbers, own in zip(
            evidence.documents, evidence.sentences, linked, strict=True
        )
    )
    least = evidence.backend.thresholds.link + ELSEWHERE
    cells = _cells(*_candidates(evidence, (a, b))) if a and b else ()
    for distance, i, j in sorted((-link_score(evidence, i, j), i, j) for i, j in cells):
        if -distance >= least and i not in linked[0] and j not in linked[1]:
            evidence.alignment.add(SentenceLink(([i], [j]), -distance))


class _RunMatcher:
    """Cells are sentence numbers; `position` gives each one's place in the run."""

    def __init__(self, evidence: Evidence, run: Run) -> None:
        self.evidence, self.alignment, self.run = evidence, evidence.alignment, run
        self.thresholds = evidence.backend.thresholds
        self.position = [{number: at for at, number in enumerate(side)} for side in run]
        self.candidates = _candidates(evidence, run)
        self.score = cache(lambda i, j: link_score(evidence, i, j))

    def _is_free(self, i: int, j: int) -> bool:
        return i not in self.alignment.link_of[0] and j not in self.alignment.link_of[1]

    def _link(self, i: int, j: int) -> None:
        self.alignment.add(SentenceLink(([i], [j]), self.score(i, j)))

    def link_by_likeness(self) -> None:
        """Best first. Each link lends support to the pairs beside it, which become candidates."""
        a, b = self.run
        bonus: dict[Cell, float] = defaultdict(float)
        queue = [(self._priority(*cell), cell) for cell in _cells(*self.candidates)]
        heapq.heapify(queue)

        def support(row: int, column: int) -> None:
            for (down, right), gain in CONTEXT_BONUS.items():
                for i, j in ((row + down, column + right), (row - down, column - right)):
                    if 0 <= i < len(a) and 0 <= j < len(b) and self._is_free(a[i], b[j]):
                        cell = a[i], b[j]
                        bonus[cell] += gain
                        heapq.heappush(queue, (-self.score(*cell) - bonus[cell], cell))

        support(-1, -1)
        support(len(a), len(b))
        while queue:
            _, (i, j) = heapq.heappop(queue)
            if self._is_free(i, j) and self.score(i, j) + bonus[i, j] >= self.thresholds.link:
                self._link(i, j)
                support(self.position[0][i], self.position[1][j])
        self._attach_leftovers()

    def _priority(self, i: int, j: int) -> float:
        """Lowest first. A short or repeated sentence waits for its neighbours to place it."""
        forward, backward = self.candidates
        competing = {(i, other) for other in forward[i]} | {(other, j) for other in backward[j]}
        score = self.score(i, j)
        tied = any(abs(self.score(*cell) - score) < TIE for cell in competing - {(i, j)})
        waits = tied or self.evidence.sentences[0][i].size <= SHORT
        drift = self.position[0][i] / len(self.run[0]) - self.position[1][j] / len(self.run[1])
        return waits - score + TIE * abs(drift)

    def _attach_leftovers(self) -> None:
        """Add a sentence to a link if it translates words that the link's others leave out."""
        for side, numbers in enumerate(self.run):
            own, other = on_side(side, *self.alignment.link_of)
            for sentence in (*numbers, *reversed(numbers)):
                if sentence in own:
                    continue
                distant = [
                    other[near] for near in self.candidates[side][sentence][:1] if near in other
                ]
                margins = [
                    (self._gain(side, sentence, link) - factor * self.thresholds.attach, link)
                    for links, factor in ((self._beside(side, sentence), 1), (distant, 1.5))
                    for link in links
                    if len(link.sides[opposite(side)]) < 3 and len(link.sides[side]) < LARGEST_LINK
                ]
                margin, best = max(margins, key=lambda option: option[0], default=(0.0, None))
                if best and margin > 0:
                    self.alignment.join(best, side, sentence)

    def _beside(self, side: int, sentence: int) -> list[SentenceLink]:
        at, own = self.position[side][sentence], self.alignment.link_of[side]
        return [own[near] for near in self.run[side][max(at - 1, 0) : at + 2] if near in own]

    def _gain(self, side: int, sentence: int, link: SentenceLink) -> float:
        """How much better the link's other side is matched, for each word of this sentence."""
        gain = 0.0
        for partner in link.sides[opposite(side)]:
            matched = [
                self.evidence.views(side, number, partner)[WORD].max(axis=0)
                for number in (sentence, *link.sides[side])
            ]
            added = (matched[0] - np.max(matched[1:], axis=0)).clip(0)
            gain += added @ self.evidence.sentences[opposite(side)][partner].weights
        return gain / (self.evidence.sentences[side][sentence].size + 0.5)

    def link_by_place(self) -> None:
        """The few sentences left between two links need less to be partners."""
        for ours, theirs in self._gaps():
            if len(ours) == len(theirs) <= LONGEST_GAP:
                for i, j in zip(ours, theirs, strict=True):
                    if len(ours) == 1 or self.score(i, j) >= self.thresholds.gap:
                        self._link(i, j)
            elif 0 < len(ours) * len(theirs) <= 3:
                i, j = max(product(ours, theirs), key=lambda cell: self.score(*cell))
                if self.score(i, j) >= self.thresholds.gap:
                    self._link(i, j)
        self._attach_leftovers()

    def merge_overlapping(self) -> None:
        """Join two neighbouring links if a clause of one was moved into the other."""
        linked = self.alignment.link_of
        for i, following in pairwise(self.run[0]):
            first, second = linked[0].get(i), linked[0].get(following)
            if first and second and self._overlap(first, second):
                self.alignment.add(SentenceLink.joining(first, second))

    def _overlap(self, first: SentenceLink, second: SentenceLink) -> bool:
        if any(len(side) > 1 for side in (*first.sides, *second.sides)):
            return False
        places = [self.position[1].get(link.sides[1][0], -2) for link in (first, second)]
        return places[1] - places[0] == 1 and any(
            min(self._gain(0, ours.sides[0][0], theirs), self._gain(1, theirs.sides[1][0], ours))
            >= self.thresholds.attach / 2
            for ours, theirs in ((first, second), (second, first))
        )

    def place_leftovers(self) -> None:
        """Set each sentence with no partner beside the neighbouring link that it adds most to."""
        for side, numbers in enumerate(self.run):
            for sentence in (own for own in numbers if own not in self.alignment.link_of[side]):
                if beside := self._beside(side, sentence):
                    best = max(beside, key=partial(self._gain, side, sentence))
                    best.beside[side].append(sentence)

    def _gaps(self) -> list[tuple[list[int], list[int]]]:
        linked = self.alignment.link_of
        links = [
            link
            for link in dict.fromkeys(linked[0][i] for i in self.run[0] if i in linked[0])
            if all(set(link.sides[side]) <= self.position[side].keys() for side in (0, 1))
        ]
        edges = [
            [(-1, -1), (-1, -1)],
            *(
                [
                    (at[side[0]], at[side[-1]])
                    for at, side in zip(self.position, link.sides, strict=True)
                ]
                for link in in_order(links, lambda link: link.sides[1][0])
            ),
            [(len(side), len(side)) for side in self.run],
        ]

        def free(side: int, after: int, before: int) -> list[int]:
            return [n for n in self.run[side][after + 1 : before] if n not in linked[side]]

        return [
            (free(0, last[0][1], first[0][0]), free(1, last[1][1], first[1][0]))
            for last, first in pairwise(edges)
        ]
