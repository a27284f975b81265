"""Multilingual vectors for every subword of a sentence, in 8 bits and kept on disk.

This runs one small BERT from its weights, as `deberta` does, because importing transformers and
loading its tokenizer would cost more time and memory than encoding a page.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from xentail.errors import XentailError
from xentail.neural.checkpoint import Checkpoint, model_identity
from xentail.neural.score_cache import ScoreCache, computed_once

if TYPE_CHECKING:
    from xentail.neural.bert import PackedBert

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH = 384
WINDOW = 254
BATCH_TOKENS = 768
_START, _END, _UNKNOWN = 0, 2, 3
_RECORD = np.dtype(
    [("span", "<i4", 2), ("rank", "<i4"), ("step", "<f4", (2, 1)), ("states", "i1", (2, WIDTH))]
)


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
    """Loads the network only when a text is not in the cache.

    Args:
        cache: Whether to keep each text's vectors in the user's cache folder.
    """

    def __init__(self, *, cache: bool = True) -> None:
        self._store = ScoreCache(f"subwords {model_identity(MODEL)}") if cache else None

    def encode(self, texts: Sequence[str]) -> list[Subwords]:
        """The subwords of each text. A long text is read in windows, never cut."""
        keys = [(text,) for text in texts]
        stored = computed_once(self._compute, keys, self._store, "Encoding")
        records = (np.frombuffer(content, _RECORD) for content in stored)
        return [
            Subwords(rows["span"], rows["rank"], rows["states"] * rows["step"]) for rows in records
        ]

    @cached_property
    def _model(self) -> tuple[Any, "PackedBert"]:
        checkpoint = Checkpoint(MODEL)
        vocabulary, weights = map(checkpoint.file, ("sentencepiece.bpe.model", "model.safetensors"))
        if not (vocabulary and weights):
            raise XentailError(f"{MODEL} lacks its vocabulary or its weights")
        with checkpoint.reading():
            from sentencepiece import SentencePieceProcessor

            from xentail.neural.bert import PackedBert

            return SentencePieceProcessor(str(vocabulary)), PackedBert(weights, checkpoint.config)

    def _compute(self, keys: list[tuple[str]]) -> list[bytes]:
        network = self._model[1]
        texts = [self._windows(text) for (text,) in keys]
        batch: list[np.ndarray] = []
        for window, following in pairwise([*chain.from_iterable(texts), None]):
            assert window is not None
            batch.append(window)
            if following is None or sum(map(len, batch)) + len(following) > BATCH_TOKENS:
                states = network([rows["rank"].tolist() for rows in batch])
                for rows, layers in zip(batch, states, strict=True):
                    rows["step"] = np.abs(layers).max(axis=2, keepdims=True) / 127
                    rows["states"] = (layers / rows["step"]).round()
                batch = []
        return [b"".join(rows.tobytes() for rows in windows) for windows in texts]

    def _windows(self, text: str) -> list[np.ndarray]:
        pieces = self._model[0].encode(text, out_type="offset_mapping")
        # The network's vocabulary is SentencePiece's, moved up by one for a padding token.
        ranks = [rank + 1 if rank else _UNKNOWN for rank in pieces["ids"]]
        windows = []
        for first in range(0, len(ranks) or 1, WINDOW):
            own = slice(first, first + WINDOW)
            rows = np.zeros(len(ranks[own]) + 2, _RECORD)
            rows["rank"] = [_START, *ranks[own], _END]
            rows["span"] = [(0, 0), *pieces["offsets"][own], (0, 0)]
            windows.append(rows)
        return windows
