"""What one side of a pair says that the other doesn't, measured from its words' support."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.ndimage import maximum_filter1d

from xentail.text.analysis import Analysis
from xentail.text.language import Language

ANCHOR_SUPPORT = 0.6
CONTENT_WEIGHT = 0.15
NEIGHBOURHOOD = 3
CONTENT_RELATIONS = ("subject", "object", "adjunct")


@dataclass(frozen=True)
class MatchedText:
    """One text of a pair, with how much each token says and how well the other text renders it."""

    analysis: Analysis
    language: Language
    weights: np.ndarray
    support: np.ndarray
    """A row for each of this side's tokens, and a column for each of the other's."""

    @cached_property
    def matched(self) -> np.ndarray:
        """Each token's best support."""
        return self.support.max(axis=1, initial=0)

    @cached_property
    def unmatched(self) -> np.ndarray:
        """Each token's weight that the other text doesn't render."""
        return self.weights * (1 - self.matched)

    @cached_property
    def _gains(self) -> np.ndarray:
        """A matched word takes its weight from the run or subtree that it lies in."""
        return self.unmatched - self.weights * self.matched

    @cached_property
    def _is_anchor(self) -> np.ndarray:
        return (self.matched >= ANCHOR_SUPPORT) & (self.weights >= CONTENT_WEIGHT)

    @cached_property
    def _gaps(self) -> np.ndarray:
        """The unmatched weight before the first anchor, and after each."""
        return np.bincount(self._is_anchor.cumsum(), self.unmatched, self._is_anchor.sum() + 1)

    def share_of(self, weight: float) -> float:
        """A weight as a share of the whole text's."""
        return float(weight / max(self.weights.sum(), 1e-9))

    def count_unmatched(self, is_counted: list[bool]) -> float:
        """How many of the chosen tokens are unmatched; a partial match counts in part."""
        return float((1 - self.matched) @ np.array(is_counted, dtype=float))

    def heaviest_run(self) -> float:
        """The greatest unmatched weight, less the matched, in one stretch of tokens."""
        totals = np.concatenate([[0], self._gains.cumsum()])
        return float((totals - np.minimum.accumulate(totals)).max())

    def heaviest_subtree(self) -> float:
        """The same, in one subtree of the parse."""
        totals = self._gains.copy()
        heads = [token.head for token in self.analysis.tokens]
        for at, gain in enumerate(self._gains):
            while heads[at] != at:
                at = heads[at]
                totals[at] += gain
        return float(totals.max(initial=0))

    def heaviest_insertion(self, other: "MatchedText") -> float:
        """A gap between matched words, less the other side's gap in the same place.

        A rewording leaves a gap on both sides, and new information on one only.
        """
        if not self._is_anchor.any():
            return float(max(self.unmatched.sum() - other.unmatched.sum(), 0))
        ours, theirs = (np.linspace(0, 1, size) for size in self.support.shape)
        # Of equal partners an anchor wins, and then the one at the nearest place in its text.
        merit = self.support + 0.01 * other._is_anchor - 0.001 * abs(ours[:, None] - theirs)
        partners = merit.argmax(axis=1)[self._is_anchor]
        gap_after = other._is_anchor.cumsum()
        following = other._gaps[[0, *gap_after[partners]]]
        preceding = other._gaps[[*(gap_after - other._is_anchor)[partners], -1]]
        return float((self._gaps - np.maximum(following, preceding)).max(initial=0))

    def unmatched_relations(self, other: "MatchedText") -> np.ndarray:
        """For each relation, how far the other side is from relating the same two words."""
        ours = _ends(self.analysis, CONTENT_RELATIONS)
        theirs = _ends(other.analysis, (*CONTENT_RELATIONS, "preposition"))
        either_way = np.hstack([theirs, theirs[::-1]])
        heads, dependents = (self.support[np.ix_(ours[end], either_way[end])] for end in (0, 1))
        return 1 - np.minimum(heads, dependents).max(axis=1, initial=0)

    def share_of_neighbours_kept(self) -> float:
        """Of consecutive content words, those whose partners lie close together too."""
        content = self.support[self.weights > CONTENT_WEIGHT]
        if len(content) < 2:
            return 0.0
        near = maximum_filter1d(content, 2 * NEIGHBOURHOOD + 1, axis=1)
        return float(np.minimum(content[:-1], near[1:]).max(axis=1, initial=0).mean())

    def share_in_one_window(self) -> float:
        """The weight that one stretch of the other side matches, about twice this one's length."""
        near = maximum_filter1d(self.support, 2 * len(self.weights) + 3, axis=1)
        return self.share_of((self.weights @ near).max(initial=0))


def _ends(analysis: Analysis, names: tuple[str, ...]) -> np.ndarray:
    ends = [
        (relation.head, relation.dependent)
        for relation in analysis.relations
        if relation.name in names
    ]
    return np.array(ends, dtype=int).reshape(-1, 2).T
