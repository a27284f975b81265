"""What each side of a pair leaves unmatched under our dictionary and phrase table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import log1p
from typing import ClassVar

import numpy as np

from xentail.features.base import FeatureSet
from xentail.features.gaps import MatchedText
from xentail.features.matching import WordMatcher, recent_quantities
from xentail.pairs.types import Pair
from xentail.phrases.table import check_languages
from xentail.text.analysis import Analysis

AMOUNTS = ("weight", "unmatched", "unmatched_share", "run", "subtree", "insertion")
PARTS_OF_SPEECH = {
    "nouns": ("NOUN",),
    "proper_nouns": ("PROPN",),
    "verbs": ("VERB",),
    "modifiers": ("ADJ", "ADV"),
}
ENTITIES = {"names": ("PERSON", "LOCATION", "ORGANIZATION"), "figures": ("DATE", "NUMBER")}
DETAILS = ("quantities", "negation", "relations", "relations_share", "neighbours", "window")


@dataclass(kw_only=True, eq=False, repr=False)
class Coverage(WordMatcher, FeatureSet):
    """How much of each text the other leaves unmatched, and of what kind.

    A `forward.` column measures T2 against T1. Counts and weights are given as log(1 + x).
    """

    names: ClassVar[tuple[str, ...]] = (*AMOUNTS, *PARTS_OF_SPEECH, *ENTITIES, *DETAILS)

    def columns(self) -> list[str]:
        return [direction + name for direction in self.directions() for name in self.names]

    def check_languages(self, corpus_languages: Sequence[str]) -> None:
        check_languages(corpus_languages, self.context.codes, "the profile's corpus")

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        self.check()
        analysed = self.analysed(pairs)
        for (a, b), support in zip(analysed, self.supports(analysed), strict=True):
            first = MatchedText(a, self.context.languages[0], self.weights(a, 0), support)
            second = MatchedText(b, self.context.languages[1], self.weights(b, 1), support.T)
            orders = [(second, first), (first, second)][: len(self.directions())]
            yield [value for order in orders for value in self.measure(*order)]

    def supports(self, pairs: Sequence[tuple[Analysis, Analysis]]) -> Iterator[np.ndarray]:
        """For each pair, how well each token of T1 and each of T2 render each other."""
        return (self.support(a, b) for a, b in pairs)

    def measure(self, side: MatchedText, other: MatchedText) -> list[float]:
        """The values of `names` for one text against the other."""
        tokens = side.analysis.tokens
        counted = [
            *([token.pos in tags for token in tokens] for tags in PARTS_OF_SPEECH.values()),
            *([token.entity in tags for token in tokens] for tags in ENTITIES.values()),
        ]
        relations = side.unmatched_relations(other)
        return [
            *amounts(side, other),
            *(log1p(side.count_unmatched(is_counted)) for is_counted in counted),
            log1p(_new_quantities(side, other)),
            float(_is_negated(side) and not _is_negated(other)),
            log1p(relations.sum()),
            float(relations.sum() / max(len(relations), 1)),
            side.share_of_neighbours_kept(),
            side.share_in_one_window(),
        ]


def amounts(side: MatchedText, other: MatchedText) -> list[float]:
    """The values of `AMOUNTS` for one text against the other."""
    return [
        log1p(side.weights.sum()),
        log1p(side.unmatched.sum()),
        side.share_of(side.unmatched.sum()),
        log1p(side.heaviest_run()),
        log1p(side.heaviest_subtree()),
        log1p(side.heaviest_insertion(other)),
    ]


def _new_quantities(side: MatchedText, other: MatchedText) -> int:
    ours, theirs = (recent_quantities(text.analysis.text, text.language) for text in (side, other))
    return sum(quantity.certain and not any(map(quantity.agrees, theirs)) for quantity in ours)


def _is_negated(side: MatchedText) -> bool:
    return any(token.lower in side.language.negations for token in side.analysis.tokens)
