"""The quickest way to run a given sequence classifier on this machine."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from xentail.errors import XentailError
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.deberta import PackedDeberta, is_deberta_v3
from xentail.neural.linear import Int8Linear, float_linear, has_onednn
from xentail.neural.windows import Window, Windows

CLOSE_CALL = 0.6
"""Log-odds this near to zero could change sign in int8, so they are computed again in float32."""
LONGEST_WINDOW = 1024

if hasattr(os, "register_at_fork"):
    # A fork has none of its parent's OpenMP threads, and would wait for them for ever.
    os.register_at_fork(after_in_child=partial(torch.set_num_threads, 1))


class PaddedClassifier:
    """Any model that transformers can run without code from the model's own repository."""

    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        import transformers

        transformers.logging.disable_progress_bar()
        tokenizer = checkpoint.load(transformers.AutoTokenizer)
        model, report = checkpoint.load(
            transformers.AutoModelForSequenceClassification,
            dtype=torch.float32,
            output_loading_info=True,
        )
        if report["missing_keys"]:
            raise XentailError(
                f"{checkpoint.name} has no weights for {min(report['missing_keys'])}"
            )
        if len(tokenizer) <= len(tokenizer.all_special_ids):
            raise XentailError(f"{checkpoint.name} has no tokenizer files")
        self.model, self.device = model.to(device).eval(), device
        self.batch_tokens = 1024 if device.type == "cpu" else 8192
        self.padding = tokenizer.pad_token_id or 0
        self.inputs = tokenizer.model_input_names
        # RoBERTa's first two positions are reserved, and its tokenizer doesn't always say so.
        positions = getattr(model.config, "max_position_embeddings", LONGEST_WINDOW) - 2
        self.windows = Windows(
            tokenizer.backend_tokenizer, min(tokenizer.model_max_length, positions, LONGEST_WINDOW)
        )

    @torch.inference_mode()
    def __call__(
        self, windows: Sequence[Window], layers: Sequence[int] = ()
    ) -> tuple[Tensor, list[Tensor]]:
        """Each window's logits, and its tokens' states after each of `layers`, counted from 1."""

        def padded(rows: list[list[int]], filler: int = 0) -> Tensor:
            return pad_sequence(list(map(torch.tensor, rows)), True, filler).to(self.device)

        inputs = {
            "input_ids": padded([window.tokens for window in windows], self.padding),
            "attention_mask": padded([[1] * len(window.tokens) for window in windows]),
        }
        if "token_type_ids" in self.inputs:
            inputs["token_type_ids"] = padded([window.segments for window in windows])
        outputs = self.model(**inputs, output_hidden_states=bool(layers))
        if not layers:
            return outputs.logits.cpu(), []
        states = torch.stack([outputs.hidden_states[number] for number in layers], 2).cpu()
        rows = zip(states, windows, strict=True)
        return outputs.logits.cpu(), [row[: len(window.tokens)] for row, window in rows]


def _batches(windows: Sequence[Window], tokens: int) -> Iterator[list[int]]:
    """Indices of windows of like length, as many at a time as fill `tokens` when padded."""
    order = sorted(range(len(windows)), key=lambda index: -len(windows[index].tokens))
    while order:
        size = max(tokens // len(windows[order[0]].tokens), 1)
        yield order[:size]
        del order[:size]


def _log_probabilities(classifier: Any, windows: Sequence[Window]) -> np.ndarray:
    rows: dict[int, np.ndarray] = {}
    for batch in _batches(windows, classifier.batch_tokens):
        logits, _ = classifier([windows[index] for index in batch])
        rows.update(zip(batch, logits.double().log_softmax(1).numpy(), strict=True))
    return np.array([rows[index] for index in range(len(windows))])


class Network:
    """A sequence classifier whose weights are loaded when they are first needed.

    Args:
        checkpoint: The model's files.
        int8: Whether to use 8-bit arithmetic, where the model and the processor allow it.
    """

    def __init__(self, checkpoint: Checkpoint, int8: bool) -> None:
        self.checkpoint = checkpoint
        self.device = torch.accelerator.current_accelerator(check_available=True)
        self.packed_files = None
        if self.device is None and is_deberta_v3(checkpoint.config):
            weights, tokenizer = map(checkpoint.file, ("model.safetensors", "tokenizer.json"))
            self.packed_files = (weights, tokenizer) if weights and tokenizer else None
        self.int8 = int8 and self.packed_files is not None and has_onednn()

    @cached_property
    def _exact(self) -> Any:
        with self.checkpoint.reading():
            if self.packed_files:
                return PackedDeberta(self.packed_files[0], self.checkpoint.config, float_linear)
            return PaddedClassifier(self.checkpoint, self.device or torch.device("cpu"))

    @cached_property
    def _quantised(self) -> PackedDeberta:
        assert self.packed_files
        with self.checkpoint.reading():
            return PackedDeberta(self.packed_files[0], self.checkpoint.config, Int8Linear)

    @cached_property
    def windows(self) -> Windows:
        """Tokenises pairs, and cuts them to this model's length."""
        if not self.packed_files:
            return self._exact.windows
        with self.checkpoint.reading():
            tokenizer = Tokenizer.from_file(str(self.packed_files[1]))
            return Windows(tokenizer, self.checkpoint.config["max_position_embeddings"])

    def states(
        self, windows: Sequence[Window], layers: Sequence[int]
    ) -> Iterator[tuple[int, np.ndarray, Tensor]]:
        """One pass over the windows, in the order that is quickest.

        Yields:
            A window's index, its log-probabilities in the model's own order of labels, and its
            states in float16, as tokens x `layers` x channels.
        """
        depth = self.checkpoint.config.get("num_hidden_layers", max(layers))
        if not 1 <= min(layers) <= max(layers) <= depth:
            raise XentailError(
                f"{self.checkpoint.name} has layers 1 to {depth}, but {list(layers)} were asked for"
            )
        classifier = self._quantised if self.int8 else self._exact
        for batch in _batches(windows, classifier.batch_tokens):
            logits, states = classifier([windows[index] for index in batch], layers)
            rows = logits.double().log_softmax(1).numpy()
            yield from zip(batch, rows, (part.half() for part in states), strict=True)

    def __call__(self, windows: Sequence[Window], entailment: int) -> np.ndarray:
        """Each window's log-probabilities, in the model's own order of labels.

        Args:
            windows: What `self.windows` gave.
            entailment: The index of the label whose close calls are computed again.
        """
        if not self.int8:
            return _log_probabilities(self._exact, windows)
        rows = _log_probabilities(self._quantised, windows)
        others = np.logaddexp.reduce(np.delete(rows, entailment, axis=1), axis=1)
        close = np.flatnonzero(np.abs(rows[:, entailment] - others) < CLOSE_CALL).tolist()
        if close:
            rows[close] = _log_probabilities(self._exact, [windows[index] for index in close])
        return rows
