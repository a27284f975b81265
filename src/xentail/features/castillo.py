"""The four features of Castillo (2010), for two texts in one language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from scipy.optimize import linear_sum_assignment

from xentail.errors import XentailError
from xentail.features import senses
from xentail.features.base import BACKWARD, FORWARD, FeatureSet
from xentail.io.progress import track
from xentail.pairs.types import Pair
from xentail.text.analysis import Analysis, Token
from xentail.text.language import packaged_language
from xentail.text.normalising import normalise


@dataclass(kw_only=True, eq=False, repr=False)
class CastilloFeatures(FeatureSet):
    """Similarity of stems, of words matched one to one, of WordNet senses, and of substrings."""

    denominator: Literal["printed", "min", "hypothesis"] = "printed"
    """`min` divides the lexical sum by the shorter text's length, where the paper prints `max`.
    `hypothesis` divides both it and the WordNet sum by |H|."""
    wordnet: str | None = None
    """A file of the Open Multilingual Wordnet, to be used in place of translating to English."""

    def columns(self) -> list[str]:
        sums = [prefix + name for prefix in self._prefixes() for name in ("lexical", "wordnet")]
        return ["levenshtein", *sums, "substring"]

    def _prefixes(self) -> list[str]:
        return self.directions() if self.denominator == "hypothesis" else [""]

    def inputs(self) -> list[str]:
        return [self.wordnet] if self.wordnet else []

    def check_languages(self, corpus_languages: Sequence[str]) -> None:
        first, second = self.context.languages
        if first.code != second.code:
            raise XentailError(
                f"Castillo's features need both texts in one language, not {first.code} and "
                f"{second.code}; across two languages, use `fbk` or `coverage`"
            )
        of_wordnet = self.wordnet and senses.wordnet_language(self.context.root / self.wordnet)
        if of_wordnet and of_wordnet != first.base:
            raise XentailError(
                f"{self.wordnet} is a wordnet of {of_wordnet}, but the texts are in {first.code}; "
                "set `wordnet` to their language's file of the Open Multilingual Wordnet, or to "
                "null to translate them into English"
            )

    def needs_english(self) -> bool:
        return not self.wordnet and self.context.languages[0].base != "en"

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        self.check_languages(self.context.codes)
        analysed = self.analysed(pairs)
        for_wordnet = self._in_english(pairs) if self.needs_english() else analysed
        of_two = min if self.denominator == "min" else max
        for (t, h), (sense_t, sense_h) in track(
            zip(analysed, for_wordnet, strict=True), "Castillo's features", len(pairs)
        ):
            lexical = lexical_match(t.words, h.words)
            semantic = self._sense_match(sense_t.words, sense_h.words)
            lengths = {
                "": (
                    of_two(len(t.words), len(h.words)),
                    (len(sense_t.words) + len(sense_h.words)) / 2,
                ),
                FORWARD: (len(h.words), len(sense_h.words)),
                BACKWARD: (len(t.words), len(sense_t.words)),
            }
            shares = [
                total / length if length else 0.0
                for prefix in self._prefixes()
                for total, length in zip((lexical, semantic), lengths[prefix], strict=True)
            ]
            yield [stem_similarity(t.words, h.words), *shares, common_substring(t.text, h.text)]

    def _in_english(self, pairs: Sequence[Pair]) -> list[tuple[Analysis, Analysis]]:
        try:
            texts = [
                self.context.translations[text] for pair in pairs for text in (pair.t1, pair.t2)
            ]
        except KeyError as missing:
            raise XentailError(
                f"no English translation of {missing} is in `context.translations`; add one, or "
                "set `wordnet` to a file of the Open Multilingual Wordnet"
            ) from None
        analyses = self.context.analyse(texts, packaged_language("en"))
        return list(zip(analyses[::2], analyses[1::2], strict=True))

    def _sense_match(self, text: Sequence[Token], hypothesis: Sequence[Token]) -> float:
        inventory: senses.Inventory = senses.english_senses
        if self.wordnet:
            inventory = senses.multilingual_inventory(self.context.root / self.wordnet)
        ours, theirs = (
            list(zip(words, senses.disambiguate(words, inventory, not self.wordnet), strict=True))
            for words in (text, hypothesis)
        )
        grid = np.zeros((len(ours), len(theirs)))
        for row, (word, sense) in enumerate(ours):
            for column, (other_word, other_sense) in enumerate(theirs):
                if word.lemma == other_word.lemma:
                    grid[row, column] = 1
                elif sense is not None and other_sense is not None:
                    grid[row, column] = senses.similarity(sense, other_sense)
        return best_assignment(grid)


def best_assignment(grid: np.ndarray) -> float:
    """The greatest sum over a one-to-one choice of rows and columns."""
    return float(grid[linear_sum_assignment(grid, maximize=True)].sum())


def stem_similarity(text: Sequence[Token], hypothesis: Sequence[Token]) -> float:
    """One less the normalised edit distance between the two texts' stems, as strings."""
    stemmed = (" ".join(word.stem for word in words) for words in (text, hypothesis))
    return Levenshtein.normalized_similarity(*stemmed)


def lexical_match(text: Sequence[Token], hypothesis: Sequence[Token]) -> float:
    """The summed similarity of the stems, in their best one-to-one assignment."""
    ours, theirs = ([word.stem for word in words] for words in (text, hypothesis))
    return best_assignment(
        cdist(ours, theirs, scorer=Levenshtein.normalized_similarity, dtype=np.float64)
    )


def common_substring(text: str, hypothesis: str) -> float:
    """The length of the longest common substring, as a share of the shorter text's."""
    ours, theirs = normalise(text).lower(), normalise(hypothesis).lower()
    longest = SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match().size
    return longest / min(len(ours), len(theirs)) if longest else 0.0
