"""A backend with no neural network: the dictionary and phrase table of a saved coverage model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from simplemma.strategies.dictionaries import DEFAULT_DICTIONARY_FACTORY

from xentail.errors import XentailError
from xentail.features.context import Context
from xentail.features.matching import WordMatcher
from xentail.sync.meaning.backends import Backend, Thresholds
from xentail.sync.meaning.sentences import FUNCTION_WORD, PUNCTUATION, Sentence
from xentail.sync.units import tf_idf
from xentail.text.analyser import analyser_for
from xentail.text.analysis import Analysis, Token
from xentail.text.language import Language

PREFIX = 5
CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X", "INTJ"})


class _Parsed(NamedTuple):
    analysis: Analysis
    rarity: np.ndarray


class CoverageBackend(Backend):
    """Compares words in a saved model's two languages by its tables."""

    thresholds = Thresholds(0.35, 0.15, 0.25, 0.45, (0.08, 0.35))

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.languages = context.languages
        self._own = {language.base: language for language in context.languages}
        self._matcher = cache(lambda a, b: WordMatcher(replace(context, languages=(a, b))))
        if not all((context.root / name).exists() for name in WordMatcher(context).inputs()):
            raise XentailError(
                f"{context.root} lacks the tables that compare words; use a coverage model, or none"
            )

    def _language(self, language: Language) -> Language:
        if language.base not in self._own:
            raise XentailError(
                f"this model reads only {' and '.join(self._own)}, not {language.code}; "
                "the default model reads any language"
            )
        return self._own[language.base]

    def _analysed(self, texts: Sequence[str], language: Language) -> list[Sentence]:
        language = self._language(language)
        matcher = self._matcher(language, language)
        return [
            Sentence(
                analysis.text,
                language,
                np.array([(token.start, token.end) for token in analysis.tokens]),
                np.array(list(map(_weight, analysis.tokens))),
                _Parsed(analysis, matcher.weights(analysis, 0)),
                _proper_words(analysis, language),
            )
            for analysis in analyser_for(language).analyse(texts)
        ]

    def vectors(self, a: list[Sentence], b: list[Sentence]) -> list[np.ndarray]:
        sides = (a, b[0].language), (b, a[0].language)
        return tf_idf([[set(self._terms(own, other)) for own in side] for side, other in sides])

    def _terms(self, sentence: Sentence, other: Language) -> list[str]:
        """Each content word as it starts, as its stem, and as its likeliest translation's stem."""
        chosen = np.flatnonzero(sentence.weights == sentence.weights.max())
        stems = [sentence.analysis.analysis.tokens[at].stem for at in chosen]
        terms = [*stems, *(f"{sentence.spellings[at][:PREFIX]}-" for at in chosen)]
        if sentence.language != other:
            terms += filter(None, self._matcher(sentence.language, other).translations(stems, 0))
        return terms

    def similarities(self, a: Sentence, b: Sentence) -> tuple[np.ndarray, np.ndarray]:
        ours, theirs = a.analysis, b.analysis
        support = self._matcher(a.language, b.language).support(ours.analysis, theirs.analysis)
        # A rare word in common says more than a frequent one.
        return support, support * np.sqrt(np.outer(ours.rarity, theirs.rarity))


def _weight(token: Token) -> float:
    if not token.is_word:
        return PUNCTUATION
    return 1.0 if token.pos in CONTENT else FUNCTION_WORD


def _proper_words(analysis: Analysis, language: Language) -> frozenset[str]:
    """Institutions such as `Juzgado` are translated in too many ways to conflict."""
    common = DEFAULT_DICTIONARY_FACTORY.get_dictionary(language.base)
    names = (
        token.text for token in analysis.tokens if token.pos == "PROPN" and token.text.isalpha()
    )
    return frozenset(name for name in names if name.lower() not in common or name in common)
