"""The phrases of two texts that a saved model's tables match, and those that they don't."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

import numpy as np

from xentail.errors import XentailError
from xentail.features.coverage import Coverage
from xentail.features.fbk import ORDERS, PhraseMatching, Tables
from xentail.models.saved_model import SavedModel
from xentail.pairs.judgements import Explanation, Span
from xentail.text.analysis import Analysis

Support = Callable[[Analysis, Analysis], np.ndarray]
"""How well each token of one text and each token of the other render each other, from 0 to 1."""

MATCHED = 0.5
FUNCTION_WORDS = {"ADP", "AUX", "CCONJ", "DET", "PRON", "SCONJ"}


def support_of(model: SavedModel) -> Support:
    """The matching that one of a model's own feature sets does, with its tables and settings.

    Raises:
        XentailError: If none of them matches words or phrases.
    """
    for features in model.features:
        if isinstance(features, Coverage):
            return features.support
    for features in model.features:
        if type(features) is PhraseMatching:
            return partial(_phrase_support, features, features.open_tables())
    raise XentailError(f"{model.folder} matches no phrases, so it has none to show")


def _phrase_support(
    features: PhraseMatching, tables: Tables, a: Analysis, b: Analysis
) -> np.ndarray:
    """FBK's matched n-grams, by token. The shorter the phrases, the surer the link."""
    ours, theirs = _ngram_tokens(a), _ngram_tokens(b)
    support = np.zeros((len(a.tokens), len(b.tokens)))
    for row, column in np.argwhere(features.matches(a, b, tables).grid):
        block = np.ix_(ours[row], theirs[column])
        strength = MATCHED + 1 / (len(ours[row]) + len(theirs[column]))
        support[block] = np.maximum(support[block], strength)
    return support


def _ngram_tokens(analysis: Analysis) -> list[list[int]]:
    words = [at for at, token in enumerate(analysis.tokens) if token.is_word]
    return [words[at : at + n] for n in ORDERS for at in range(len(words) - n + 1)]


def explain(a: Analysis, b: Analysis, support: np.ndarray) -> Explanation:
    """The matched and unmatched phrases of two texts, given their `Support`."""
    linked = support >= MATCHED
    matched = [
        (_span(a, ours), _span(b, theirs)) for ours, theirs in _phrase_pairs(a, b, support * linked)
    ]
    return Explanation(tuple(matched), _unmatched(a, linked), _unmatched(b, linked.T))


def _content(analysis: Analysis) -> np.ndarray:
    tokens = analysis.tokens
    return np.array([token.is_word and token.pos not in FUNCTION_WORDS for token in tokens], bool)


def _span(analysis: Analysis, tokens: list[int]) -> Span:
    start, end = analysis.tokens[min(tokens)].start, analysis.tokens[max(tokens)].end
    return Span(analysis.text[start:end], start, end)


def _unmatched(analysis: Analysis, linked: np.ndarray) -> tuple[Span, ...]:
    """Runs of unmatched content words, with the function words between them."""
    runs = groupby(np.flatnonzero(_content(analysis)).tolist(), key=lambda at: linked[at].any())
    return tuple(_span(analysis, list(run)) for found, run in runs if not found)


def _phrase_pairs(
    a: Analysis, b: Analysis, support: np.ndarray
) -> list[tuple[list[int], list[int]]]:
    """Each content word goes with its best partner, and neighbours on both sides join up."""
    if not support.any():
        return []
    ours, theirs = _content(a), _content(b)
    places = [np.linspace(0, 1, size) for size in support.shape]
    # Of equal partners, a content word wins, and then the one at the nearest place in its text.
    merit = support + 0.01 * np.outer(ours, theirs) - 0.001 * abs(places[0][:, None] - places[1])
    links = {(i, merit[i].argmax()) for i in np.flatnonzero(ours & support.any(axis=1))}
    links |= {(merit[:, j].argmax(), j) for j in np.flatnonzero(theirs & support.any(axis=0))}
    phrases: list[tuple[list[int], list[int]]] = []
    for i, j in sorted((int(i), int(j)) for i, j in links):
        if not (
            phrases and _touches(phrases[-1][0], i, ours) and _touches(phrases[-1][1], j, theirs)
        ):
            phrases.append(([], []))
        phrases[-1][0].append(i)
        phrases[-1][1].append(j)
    return phrases


def _touches(phrase: list[int], token: int, is_content: np.ndarray) -> bool:
    return not (
        is_content[max(phrase) + 1 : token].any() or is_content[token + 1 : min(phrase)].any()
    )
