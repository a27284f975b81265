"""Sentence and word vectors that are comparable across languages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from xentail.neural.checkpoint import Checkpoint, pinned, require_transformers
from xentail.neural.sessions import torch_device
from xentail.neural.word_vectors import MODEL as DEFAULT
from xentail.neural.word_vectors import WINDOW, Subwords, WordVectors, unit

__all__ = ["DEFAULT", "Encoded", "Encoder"]


class Encoded(NamedTuple):
    """Unit vectors, so a product is a cosine. A span that holds no text has zeros."""

    sentence: np.ndarray
    words: np.ndarray
    """A row for each span, from the middle layer, where translations lie closest."""
    senses: np.ndarray
    """The same from the last layer, where a word has taken on its sentence's meaning."""


class Encoder:
    """A multilingual sentence encoder. Any but the default needs the `neural` extra.

    Args:
        name_or_folder: A folder, or a name on the hub with or without `@revision`.
    """

    def __init__(self, name_or_folder: str = DEFAULT) -> None:
        is_ours = pinned(name_or_folder) == pinned(DEFAULT)
        self._model = WordVectors(int8=False) if is_ours else _Transformers(name_or_folder)

    def sentences(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text."""
        return np.array([encoded.sentence for encoded in self.encode(texts, [()] * len(texts))])

    def encode(
        self, texts: Sequence[str], spans: Sequence[Sequence[tuple[int, int]]]
    ) -> list[Encoded]:
        """Vectors for each text and for its words, given as `(start, end)` in characters.

        A long text is read in windows, never cut.
        """
        encoded = []
        for subwords, own in zip(self._model.encode(texts), spans, strict=True):
            (starts, ends), bounds = subwords.spans.T, np.array(own, int).reshape(-1, 2)
            overlaps = ((starts < bounds[:, 1:]) & (ends > bounds[:, :1])).astype(np.float32)
            words = unit(overlaps @ subwords.states.transpose(1, 0, 2))
            encoded.append(Encoded(unit(subwords.states[:, 1].sum(axis=0)), *words))
        return encoded


class _Transformers:
    def __init__(self, name_or_folder: str) -> None:
        checkpoint, transformers = Checkpoint(name_or_folder), require_transformers(name_or_folder)
        with checkpoint.reading():
            self._tokenizer = checkpoint.load(transformers.AutoTokenizer)
            model = checkpoint.load(transformers.AutoModel, dtype="float32")
        self._model = model.eval().requires_grad_(False).to(torch_device())

    def encode(self, texts: Sequence[str]) -> Iterator[Subwords]:
        for text in texts:
            windows = self._tokenizer(
                text,
                truncation=True,
                padding=True,
                max_length=WINDOW + 2,
                return_overflowing_tokens=True,
                return_offsets_mapping=True,
                return_tensors="pt",
            ).to(self._model.device)
            ids, mask = windows["input_ids"], windows["attention_mask"]
            layers = self._model(ids, mask, output_hidden_states=True).hidden_states
            columns = windows["offset_mapping"], ids, layers[len(layers) // 2], layers[-1]
            spans, ranks, *states = (column[mask.bool()].cpu().numpy() for column in columns)
            yield Subwords(spans, ranks, np.stack(states, axis=1))
