"""Multilingual vectors for a sentence and for each of its subwords, from one small BERT.

They are never kept on disk, because a text can be read back from them.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from xentail.io.progress import track
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.networks import EncoderGraph
from xentail.neural.sessions import require_transformers, shared, torch_device
from xentail.neural.tokenising import Encoding
from xentail.neural.weights import Weights

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WINDOW = 254
LAYERS = (6, 12)
_START, _END, _UNKNOWN = 0, 2, 3


class Subwords(NamedTuple):
    """A row for each subword of a text, with an empty one at either end of each window."""

    spans: np.ndarray
    """The start and end in code points."""
    ranks: np.ndarray
    """The place in the vocabulary, which lists the most frequent subwords first."""
    states: np.ndarray
    """`[subword, layer, channel]` for the middle layer, where translations lie closest, and the
    last, where a word has taken on its sentence's meaning."""


class WordVectors:
    """Loads the vocabulary and the network when each is first needed.

    Args:
        int8: Whether to use 8-bit arithmetic on a CPU.
    """

    def __init__(self, *, int8: bool = True) -> None:
        self._int8 = int8

    @cached_property
    def _checkpoint(self) -> Checkpoint:
        return Checkpoint(MODEL)

    @cached_property
    def _vocabulary(self) -> Any:
        from sentencepiece import SentencePieceProcessor

        path = self._checkpoint.required("sentencepiece.bpe.model")
        with self._checkpoint.reading():
            return shared(path, lambda: SentencePieceProcessor(model_proto=path.read_bytes()))

    @cached_property
    def _network(self) -> EncoderGraph:
        with self._checkpoint.reading():
            return EncoderGraph(self._checkpoint, self._int8)

    @cached_property
    def _weights(self) -> Weights:
        with self._checkpoint.reading():
            return Weights(self._checkpoint.required("model.safetensors"))

    def tokens(self, text: str) -> Encoding:
        """The subwords of a text of any length."""
        pieces = self._vocabulary.encode(text, out_type="offset_mapping")
        # The network's vocabulary is SentencePiece's, moved up by one for a padding token.
        ranks = [rank + 1 if rank else _UNKNOWN for rank in pieces["ids"]]
        return Encoding(ranks, pieces["offsets"])

    def embeddings(self, ids: Sequence[int]) -> np.ndarray:
        """A row for each subword, out of context. The network is not loaded for this."""
        return self._weights.rows("embeddings.word_embeddings.weight", ids)

    def sentences(self, texts: Sequence[str]) -> np.ndarray:
        """A unit row for each text."""
        return unit(np.array([own.states[:, 1].sum(axis=0) for own in self.encode(texts)], ndmin=2))

    def encode(self, texts: Sequence[str]) -> list[Subwords]:
        """The subwords of each text. A long text is read in windows, never cut."""
        cut = [self._windows(text) for text in texts]
        sequences = [ranks for windows in cut for _, ranks in windows]
        outputs = self._network(sequences, LAYERS) if texts else iter(())
        shown = track(outputs, "Encoding", len(sequences)) if len(sequences) > 200 else outputs
        states = {at: rows for at, _, rows in shown}
        remaining = (states.pop(at) for at in range(len(sequences)))
        rows = ([(*window, next(remaining)) for window in windows] for windows in cut)
        return [Subwords(*map(np.concatenate, zip(*own, strict=True))) for own in rows]

    def _windows(self, text: str) -> list[tuple[list[tuple[int, int]], list[int]]]:
        ranks, spans = self.tokens(text)
        parts = (slice(first, first + WINDOW) for first in range(0, len(ranks) or 1, WINDOW))
        return [([(0, 0), *spans[own], (0, 0)], [_START, *ranks[own], _END]) for own in parts]


class TransformersVectors:
    """As `WordVectors.encode`, with any other encoder."""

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


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scaled to length 1 along the last axis. Zeros stay zeros."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
