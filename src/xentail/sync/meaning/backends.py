"""Ways of telling how well words translate each other: by spelling alone, or by their vectors."""

from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xentail.neural.word_vectors import Subwords, WordVectors, unit
from xentail.sync.meaning.sentences import FUNCTION_WORD, PUNCTUATION, Sentence
from xentail.sync.units import tf_idf
from xentail.text.language import Language
from xentail.text.words import Span, is_unspaced, is_word, token_spans

SENTENCES_AT_ONCE = 1000
LONGEST_FUNCTION_WORD = 3
UNRELATED, IDENTICAL = 0.3, 0.85
"""The cosines between word vectors that count as 0 and as 1."""
FUNCTION_RANK, CONTENT_RANK = 300, 6000
"""A word's weight rises between these places in a vocabulary that is ordered by frequency."""


class Thresholds(NamedTuple):
    """Where a backend's similarities become links, as chosen on the tuning half of NTREX."""

    link: float
    """The least score of a link, with what its neighbours add."""
    gap: float
    """The least score of a link that only fills the gap between two others."""
    attach: float
    """The least gain for which a further sentence joins a link."""
    close_translation: float
    """From this link score, two numbers that are left over conflict wherever they stand."""
    cosines: tuple[float, float]
    """Between the vectors of unrelated sentences, and of sure translations."""


class Backend:
    """Knows only spelling. The other backends override what they know better.

    Args:
        remembered: How many of the latest sentences it keeps analysed.
    """

    thresholds = Thresholds(0.3, 0.0, 0.25, 0.0, (0.02, 0.3))
    languages: tuple[Language, Language] | None = None
    """The only languages that it reads, if it is tied to two."""

    def __init__(self, remembered: float = 3000) -> None:
        self._remembered = remembered
        self._recent: OrderedDict[tuple[Language, str], Sentence] = OrderedDict()

    def sentences(self, texts: Sequence[str], language: Language) -> list[Sentence]:
        """Each text analysed. A revised page, or one with several translations, reuses the work."""
        recent = self._recent
        new = [text for text in dict.fromkeys(texts) if (language, text) not in recent]
        for first in range(0, len(new), SENTENCES_AT_ONCE):
            for sentence in self._analysed(new[first : first + SENTENCES_AT_ONCE], language):
                recent[language, sentence.text] = sentence
        for text in texts:
            recent.move_to_end((language, text))
        found = [recent[language, text] for text in texts]
        while len(recent) > max(self._remembered, 3 * len(texts)):
            recent.popitem(last=False)
        return found

    def _analysed(self, texts: Sequence[str], language: Language) -> list[Sentence]:
        sentences = []
        for text in texts:
            spans = token_spans(text) or [(0, len(text))]
            weights = [_weight_by_length(text[start:end]) for start, end in spans]
            sentences.append(Sentence(text, language, np.array(spans), np.array(weights)))
        return sentences

    def vectors(self, a: list[Sentence], b: list[Sentence]) -> list[np.ndarray]:
        """For A and for B, a row for each sentence. Their products are cosines."""
        return tf_idf(
            [
                [{word[:4] for word in own.spellings if is_word(word)} for own in side]
                for side in (a, b)
            ]
        )

    def similarities(self, a: Sentence, b: Sentence) -> tuple[np.ndarray, np.ndarray]:
        """Two measures, from 0 to 1, of how well each token of `a` matches each token of `b`.

        The first is the one to link words by. The second gives more weight to context or rarity.
        """
        likeness = a.likeness(b)
        return likeness, likeness


def _weight_by_length(token: str) -> float:
    if not is_word(token):
        return PUNCTUATION
    is_short = len(token) <= LONGEST_FUNCTION_WORD and token.isalpha() and not is_unspaced(token)
    return FUNCTION_WORD if is_short else 1.0


class _Encoding(NamedTuple):
    sentence: np.ndarray
    words: np.ndarray
    """`[layer, token, channel]` in 8 bits, which a long document needs; not of unit length."""


class VectorBackend(Backend):
    """Compares the words of any two languages by a multilingual encoder's vectors."""

    thresholds = Thresholds(0.55, 0.36, 0.2, 0.6, (0.35, 0.7))

    @cached_property
    def _encoder(self) -> WordVectors:
        return WordVectors()

    def _analysed(self, texts: Sequence[str], language: Language) -> list[Sentence]:
        encoded = zip(texts, self._encoder.encode(texts), strict=True)
        return [_encoded_sentence(text, language, subwords) for text, subwords in encoded]

    def vectors(self, a: list[Sentence], b: list[Sentence]) -> list[np.ndarray]:
        return [np.array([sentence.analysis.sentence for sentence in side]) for side in (a, b)]

    def similarities(self, a: Sentence, b: Sentence) -> tuple[np.ndarray, np.ndarray]:
        ours, theirs = (unit(side.analysis.words.astype(np.float32)) for side in (a, b))
        words, senses = ours @ theirs.transpose(0, 2, 1)
        return ((words - UNRELATED) / (IDENTICAL - UNRELATED)).clip(0, 1), senses.clip(0, 1)


def _encoded_sentence(text: str, language: Language, subwords: Subwords) -> Sentence:
    spans = np.array(_joined(text, set(subwords.spans[:, 1].tolist())) or [(0, len(text))])
    starts, ends = subwords.spans.T
    overlaps = ((starts < spans[:, 1:]) & (ends > spans[:, :1])).astype(np.float32)
    words = overlaps @ subwords.states.transpose(1, 0, 2)
    words *= 127 / np.maximum(np.abs(words).max(axis=2, keepdims=True), 1e-9)
    encoding = _Encoding(unit(subwords.states[:, 1].sum(axis=0)), words.round().astype(np.int8))
    # A word's information is the sum of its subwords', and a rank stands for a frequency.
    information = overlaps @ np.log(subwords.ranks + 1)
    weights = np.interp(information, np.log([FUNCTION_RANK, CONTENT_RANK]), (FUNCTION_WORD, 1))
    sentence = Sentence(text, language, spans, weights, encoding)
    weights[[token[:1].isdigit() for token in sentence.tokens]] = 1
    weights[~sentence.is_word] = PUNCTUATION
    return sentence


def _joined(text: str, subword_ends: set[int]) -> list[Span]:
    """The tokens of a text. In a script without spaces, the encoder knows where words end."""
    spans: list[Span] = []
    for start, end in token_spans(text):
        continues = spans and spans[-1][1] == start and start not in subword_ends
        if continues and is_unspaced(text[start]) and is_unspaced(text[spans[-1][0]]):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans
