"""Sentence and word vectors that are comparable across languages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from xentail.neural.checkpoint import Checkpoint

__all__ = ["DEFAULT", "Encoded", "Encoder"]

DEFAULT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WINDOW = 256
BATCH_TOKENS = 1024


class Encoded(NamedTuple):
    """Unit vectors, so a product is a cosine. A span that holds no text has zeros."""

    sentence: np.ndarray
    words: np.ndarray
    """A row for each span, from the middle layer, where translations lie closest."""
    senses: np.ndarray
    """The same from the last layer, where a word has taken on its sentence's meaning."""


class Encoder:
    """A multilingual sentence encoder, on a GPU where there is one.

    Args:
        name_or_folder: A folder, or a name on the hub with or without `@revision`.
    """

    def __init__(self, name_or_folder: str = DEFAULT) -> None:
        checkpoint = Checkpoint(name_or_folder)
        import torch
        import transformers

        transformers.logging.disable_progress_bar()
        with checkpoint.reading():
            self._tokenizer = checkpoint.load(transformers.AutoTokenizer)
            model = checkpoint.load(transformers.AutoModel, dtype=torch.float32)
        self._model: Any = model.eval().to("cuda" if torch.cuda.is_available() else "cpu")

    def sentences(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text."""
        return np.array([encoded.sentence for encoded in self.encode(texts, [()] * len(texts))])

    def encode(
        self, texts: Sequence[str], spans: Sequence[Sequence[tuple[int, int]]]
    ) -> list[Encoded]:
        """Vectors for each text and for its words, given as `(start, end)` in characters.

        A long text is read in windows, never cut.
        """
        if not texts:
            return []
        windows = self._tokenizer(
            list(texts),
            truncation=True,
            max_length=WINDOW,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
        )
        owners = windows["overflow_to_sample_mapping"]
        width = self._model.config.hidden_size
        sentences = np.zeros((len(texts), width), np.float32)
        words = [np.zeros((2, len(own), width), np.float32) for own in spans]
        # Between its small products, NumPy's threads would spin on the cores that torch needs.
        with threadpool_limits(1, "blas"):
            for window, states in self._states(windows["input_ids"]):
                owner = owners[window]
                starts, ends = np.array(windows["offset_mapping"][window]).T
                bounds = np.array(spans[owner], int).reshape(-1, 2)
                overlaps = (starts < bounds[:, 1:]) & (ends > bounds[:, :1])
                words[owner] += overlaps.astype(np.float32) @ states
                sentences[owner] += states[1].sum(axis=0)
        return [
            Encoded(_unit(sentence), *_unit(layers))
            for sentence, layers in zip(sentences, words, strict=True)
        ]

    def _states(self, windows: list[list[int]]) -> Iterator[tuple[int, np.ndarray]]:
        """Each window's middle and last layer. A batch holds one length, so nothing is padded."""
        import torch

        by_length = defaultdict(list)
        for index, window in enumerate(windows):
            by_length[len(window)].append(index)
        for length, indices in by_length.items():
            size = BATCH_TOKENS // length
            for batch in (indices[first : first + size] for first in range(0, len(indices), size)):
                tokens = torch.tensor([windows[index] for index in batch]).to(self._model.device)
                with torch.inference_mode():
                    layers = self._model(tokens, output_hidden_states=True).hidden_states
                states = torch.stack([layers[len(layers) // 2], layers[-1]], dim=1)
                yield from zip(batch, states.cpu().numpy(), strict=True)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
