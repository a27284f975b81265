"""Fitting a pair of any length into a model's input, without leaving a word out."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from xentail.neural.tokenising import Encoding, SentencePieces

_SENTENCE_END = re.compile(r"""[.!?…]["'”»)]*(?=\s)|[。！？\n]""")
LONG_PREMISE = 400
SHORT_STRETCH = 96
"""Models overlook one fact among hundreds of tokens, so a long premise is read in short pieces."""
SPECIAL = -1


class Window(NamedTuple):
    """One input of the model."""

    tokens: list[int]
    segments: list[int]
    sides: list[int]
    """For each token, 0 in the premise, 1 in the hypothesis, and otherwise `SPECIAL`."""
    positions: list[int]
    """Each token's index among the tokens of its whole text."""


class Windows:
    """Cuts a long hypothesis into parts, and sets each against every stretch of the premise."""

    def __init__(self, tokenizer: Any, max_tokens: int) -> None:
        """`tokenizer` is DeBERTa's `SentencePieces`, or any of the `tokenizers` library."""
        self.tokenizer = tokenizer
        self.template = _template(tokenizer)
        self.room = max_tokens - sum(side is None for side, _, _ in self.template)

    def encode(self, text: str) -> Encoding:
        """A text's own tokens."""
        if isinstance(self.tokenizer, SentencePieces):
            return self.tokenizer.encode(text)
        encoded = self.tokenizer.encode(text, add_special_tokens=False)
        return Encoding(encoded.ids, encoded.offsets)

    def __call__(self, premise: str, hypothesis: str) -> list[list[Window]]:
        """For each part of the hypothesis, its windows. A pair that fits has one of each."""
        first, second = self.encode(premise), self.encode(hypothesis)
        starts = [start for start, _ in second.offsets]
        breaks = [bisect_left(starts, end.end()) for end in _SENTENCE_END.finditer(hypothesis)]
        texts, length = (first.ids, second.ids), len(first.ids)
        return [
            [self.join(texts, (stretch, part)) for stretch in self._stretches(length, len(part))]
            for part in _parts(len(second.ids), max(self.room - length, self.room // 2), breaks)
        ]

    def _stretches(self, premise: int, part: int) -> list[range]:
        """They overlap by a quarter or more, so that a sentence is whole in one of them."""
        size = self.room - part
        if premise > LONG_PREMISE:
            size = min(size, max(SHORT_STRETCH, 4 * part))
        last = max(premise - size, 0)
        starts = (*range(0, last, size - size // 4), last)
        return [range(start, min(start + size, premise)) for start in starts]

    def join(self, texts: Sequence[list[int]], chosen: Sequence[Sequence[int]]) -> Window:
        """The window that holds the tokens at the `chosen` positions of each of two texts."""
        window = Window([], [], [], [])
        for side, token, segment in self.template:
            tokens = [token] if side is None else [texts[side][at] for at in chosen[side]]
            window.tokens.extend(tokens)
            window.segments.extend([segment] * len(tokens))
            window.sides.extend([SPECIAL if side is None else side] * len(tokens))
            window.positions.extend([SPECIAL] if side is None else chosen[side])
        return window


def _template(tokenizer: Any) -> list[tuple[int | None, int, int]]:
    """The side, id and segment of each special token, and of a slot for each of the two texts."""
    if isinstance(tokenizer, SentencePieces):
        start, end = map(tokenizer.id_of, ("[CLS]", "[SEP]"))
        return [(None, start, 0), (0, 0, 0), (None, end, 0), (1, 0, 1), (None, end, 1)]
    tokenizer.no_truncation()
    tokenizer.no_padding()
    # "[SEP]" in a user's text is text.
    tokenizer.encode_special_tokens = True
    example = tokenizer.encode("a", "b")
    slots = zip(example.sequence_ids, example.ids, example.type_ids, strict=True)
    return [
        slot
        for side, group in groupby(slots, key=lambda slot: slot[0])
        for slot in (group if side is None else [next(group)])
    ]


def _parts(length: int, size: int, breaks: list[int]) -> list[range]:
    """Consecutive parts, each ending with a sentence where it can."""
    parts, start = [], 0
    while length - start > size:
        end = max((at for at in breaks if start < at <= start + size), default=start + size)
        parts.append(range(start, end))
        start = end
    return [*parts, range(start, length)]


def combine(parts: list[np.ndarray]) -> np.ndarray:
    """One pair's log-probabilities (entailment, neutral, contradiction) from its windows'.

    A part is entailed if some window entails it, and the hypothesis if every part is. Failing
    that, the strongest contradiction speaks if there is one.
    """
    half = np.log(0.5)

    def deciding(rows: np.ndarray, by_entailment: int) -> np.ndarray:
        contradicted = rows[by_entailment, 0] <= half < rows[:, 2].max()
        return rows[rows[:, 2].argmax() if contradicted else by_entailment]

    best = np.array([deciding(rows, int(rows[:, 0].argmax())) for rows in parts])
    return deciding(best, int(best[:, 0].argmin()))
