"""A sentence as tokens, with what its language's data says of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import regex
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from xentail.text.amounts import Amount, amounts
from xentail.text.language import Language
from xentail.text.words import Span, bare, is_word

FUNCTION_WORD, PUNCTUATION = 0.15, 1e-3
"""The weights of tokens that say little. A content word weighs 1."""
CONTENT_WORD = 0.6
"""The weight from which a word counts as a content word."""
SHORT = 4
"""Up to this many content words, a sentence says too little to be matched without context."""
COGNATE = 0.7
"""Spellings less alike than this are taken to be unrelated."""
PAUSES = frozenset(',;:()[]—–"，、；：（）「」،؛')
CONCORD = 6
"""Negative words this close in one clause are one negation, as `ne` and `pas` are."""


@dataclass(eq=False)
class Sentence:
    text: str
    language: Language
    spans: np.ndarray
    """The start and end of each token."""
    weights: np.ndarray
    """How much each token says."""
    analysis: Any = None
    """What the backend that made it needs to compare it with another."""
    proper_words: frozenset[str] = frozenset()
    """Those that the backend knows to be names and no common words, if it has a dictionary."""
    similarities: WeakKeyDictionary["Sentence", np.ndarray] = field(
        default_factory=WeakKeyDictionary
    )
    """What `Evidence` has measured against sentences of the other side."""

    @cached_property
    def tokens(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans.tolist()]

    @cached_property
    def is_word(self) -> np.ndarray:
        return np.array(list(map(is_word, self.tokens)), bool)

    @cached_property
    def size(self) -> float:
        """About the number of its content words."""
        return float(self.weights.sum())

    @cached_property
    def clauses(self) -> np.ndarray:
        """For each token, the number of pauses up to it."""
        return np.cumsum([token in PAUSES for token in self.tokens])

    @cached_property
    def spellings(self) -> list[str]:
        return list(map(bare, self.tokens))

    @property
    def is_lead_in(self) -> bool:
        """Whether it breaks off at a colon after a function word."""
        return self.tokens[-1] in ":：" and bool((self.weights[-2:] < CONTENT_WORD).all())

    def touching(self, start: int, end: int) -> slice:
        """The tokens that some characters touch."""
        starts, ends = self.spans.T
        return slice(int(ends.searchsorted(start, "right")), int(starts.searchsorted(end)))

    def within(self, spans: Iterable[Span]) -> np.ndarray:
        """Whether each token touches one of `spans`."""
        inside = np.zeros(len(self.spans), bool)
        for span in spans:
            inside[self.touching(*span)] = True
        return inside

    @cached_property
    def quantities(self) -> list[tuple[Amount, slice]]:
        """Each quantity, and the tokens that it touches."""
        found = amounts(self.text, self.language)
        return [(quantity, self.touching(quantity.start, quantity.end)) for quantity in found]

    @cached_property
    def negations(self) -> list[slice]:
        """The tokens of each negation."""
        negation, idiom, _ = _negation_patterns(self.language)
        idioms = [range(*match.span()) for match in idiom.finditer(self.text)]
        found: list[slice] = []
        for match in negation.finditer(self.text):
            tokens = self.touching(*match.span())
            if tokens.start >= tokens.stop or any(match.end() - 1 in span for span in idioms):
                continue
            last = found[-1].stop - 1 if found else -CONCORD - 1
            if tokens.start - last > CONCORD or self.clauses[last] != self.clauses[tokens.start]:
                found.append(tokens)
        return found

    @cached_property
    def implies_negation(self) -> np.ndarray:
        """Whether each token may translate a negation without being one: `unable`, `not only`."""
        patterns = _negation_patterns(self.language)[1:]
        return self.within(m.span() for own in patterns for m in own.finditer(self.text))

    def likeness(self, other: "Sentence") -> np.ndarray:
        """For each pair of tokens: 1 if spelled alike or equal in value, less for cognates."""
        alike = cdist(
            self.spellings,
            other.spellings,
            scorer=Indel.normalized_similarity,
            score_cutoff=COGNATE,
        )
        for quantity, rows in self.quantities:
            for counterpart, columns in other.quantities:
                if quantity.certain or counterpart.certain:
                    alike[rows, columns] = quantity.agrees(counterpart)
        return alike


def knows_negations(language: Language) -> bool:
    """Whether a sentence without `negations` really has no negation."""
    return bool(language.negations or language.denials)


@cache
def _negation_patterns(language: Language) -> list[regex.Pattern[str]]:
    words = [rf"(?<!-)\b{regex.escape(word)}\b(?!-)" for word in language.negations]
    lists = [*language.denials, *words], language.false_denials, language.implied_denials
    return [regex.compile("|".join(own) or "(?!)", regex.IGNORECASE) for own in lists]
