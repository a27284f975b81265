"""Running a sequence classifier: DeBERTa-v3 on ONNX Runtime, and any other on transformers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from importlib.util import find_spec
from typing import Any

import numpy as np

from xentail.errors import XentailError
from xentail.io.fingerprint import fingerprint
from xentail.neural.checkpoint import PINS, Checkpoint
from xentail.neural.score_cache import CHARACTERS_AT_ONCE
from xentail.neural.sessions import (
    device,
    graph_session,
    require_transformers,
    shared,
    torch_device,
)
from xentail.neural.spreading import in_threads
from xentail.neural.tokenising import SentencePieces
from xentail.neural.weights import Weights
from xentail.neural.windows import Window, Windows

CLOSE_CALL = 0.6
"""Log-odds this near to zero could change sign in int8, so they are computed again in float32."""
LONGEST_WINDOW = 1024
BATCH_TOKENS = 512

DEBERTA_V3 = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "type_vocab_size": 0,
    "norm_rel_ebd": "layer_norm",
    "max_relative_positions": -1,
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
}

Outputs = tuple[int, np.ndarray, np.ndarray]
"""A window's index, its logits, and its states as tokens x layers x channels."""


def is_deberta_v3(config: Mapping[str, Any]) -> bool:
    """Whether a model's `config.json` describes the architecture of `encoders.deberta`."""
    return (
        all(config.get(key) == value for key, value in DEBERTA_V3.items())
        and sorted(config.get("pos_att_type") or []) == ["c2p", "p2c"]
        and config.get("position_buckets", 0) > 0
        and not config.keys() & {"conv_kernel_size", "embedding_size"}
    )


class EncoderGraph:
    """A checkpoint's graph from `encoders`, with the word embeddings that it leaves in their file.

    Args:
        checkpoint: A BERT encoder or a DeBERTa-v3 classifier.
        int8: Whether to use 8-bit arithmetic. A GPU never does.
    """

    def __init__(self, checkpoint: Checkpoint, int8: bool) -> None:
        is_bert, where = checkpoint.config["model_type"] == "bert", device()
        self._words = ("" if is_bert else "deberta.") + "embeddings.word_embeddings.weight"
        self._weights = Weights(checkpoint.required("model.safetensors"))

        def write(graph: Any) -> None:
            from xentail.neural import encoders

            (encoders.bert if is_bert else encoders.deberta)(
                graph, self._weights, checkpoint.config
            )

        source = checkpoint.identity, fingerprint("xentail.neural.encoders")
        self._session = graph_session(source, write, int8=int8 and where == "cpu", where=where)

    def __call__(
        self, sequences: Sequence[list[int]], layers: Sequence[int], classify: int = 0
    ) -> Iterator[Outputs]:
        """The outputs for sequences of token ids, in any order.

        Args:
            sequences: With their special tokens.
            layers: Those whose states are wanted, counted from 1.
            classify: For a classifier, the number of its last layer.
        """

        def run(batch: list[int]) -> list[Outputs]:
            words = self._weights.rows(self._words, [sequences[index] for index in batch])
            inputs, names = {"words": words}, list(map(str, layers))
            if classify:
                inputs["rows"] = np.array([words.shape[1] if classify in layers else 1])
            outputs = self._session.run(names + ["logits"] * bool(classify), inputs)
            logits = outputs.pop() if classify else np.zeros((len(batch), 0))
            states = np.stack(outputs, 1) if layers else np.zeros((len(batch), 0, 0))
            return list(zip(batch, logits, np.split(states, len(batch)), strict=True))

        for outputs in in_threads(run, _of_one_length(sequences)):
            yield from outputs


def _of_one_length(sequences: Sequence[list[int]]) -> list[list[int]]:
    """Batches of indices, the longest sequences first."""
    by_length, batches = defaultdict(list), []
    for index, sequence in enumerate(sequences):
        by_length[len(sequence)].append(index)
    for length, indices in sorted(by_length.items(), reverse=True):
        size = max(BATCH_TOKENS // length, 1)
        batches += [indices[first : first + size] for first in range(0, len(indices), size)]
    return batches


class TransformersClassifier:
    """Any model that transformers can run without code from the model's own repository."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        transformers = require_transformers(checkpoint.name)
        tokenizer = checkpoint.load(transformers.AutoTokenizer)
        model, report = checkpoint.load(
            transformers.AutoModelForSequenceClassification,
            dtype="float32",
            output_loading_info=True,
        )
        if report["missing_keys"]:
            raise XentailError(
                f"{checkpoint.name} has no weights for {min(report['missing_keys'])}"
            )
        if len(tokenizer) <= len(tokenizer.all_special_ids):
            raise XentailError(f"{checkpoint.name} has no tokenizer files")
        self.model = model.to(torch_device()).eval()
        self.padding = tokenizer.pad_token_id or 0
        self.inputs = tokenizer.model_input_names
        # RoBERTa's first two positions are reserved, and its tokenizer doesn't always say so.
        positions = getattr(model.config, "max_position_embeddings", LONGEST_WINDOW) - 2
        self.windows = Windows(
            tokenizer.backend_tokenizer, min(tokenizer.model_max_length, positions, LONGEST_WINDOW)
        )

    def __call__(self, windows: Sequence[Window], layers: Sequence[int]) -> Iterator[Outputs]:
        """The outputs for windows, in padded batches of like length."""
        import torch

        def padded(rows: list[list[int]], filler: int = 0) -> Any:
            tensors = list(map(torch.tensor, rows))
            return torch.nn.utils.rnn.pad_sequence(tensors, True, filler).to(self.model.device)

        # A processor reads one at a time, since rounding would depend on the rest of the batch.
        tokens = 0 if self.model.device.type == "cpu" else 8192
        order = sorted(range(len(windows)), key=lambda index: -len(windows[index].tokens))
        while order:
            size = max(tokens // len(windows[order[0]].tokens), 1)
            indices, order = order[:size], order[size:]
            batch = [windows[index] for index in indices]
            inputs = {
                "input_ids": padded([window.tokens for window in batch], self.padding),
                "attention_mask": padded([[1] * len(window.tokens) for window in batch]),
            }
            if "token_type_ids" in self.inputs:
                inputs["token_type_ids"] = padded([window.segments for window in batch])
            with torch.inference_mode():
                outputs = self.model(**inputs, output_hidden_states=bool(layers))
            kept = [outputs.hidden_states[number].cpu().numpy() for number in layers]
            states = np.stack(kept, 2) if layers else np.zeros((len(batch), 0, 0, 0))
            rows = zip(indices, outputs.logits.cpu().numpy(), states, strict=True)
            yield from ((at, logits, own[: len(windows[at].tokens)]) for at, logits, own in rows)


class Network:
    """A sequence classifier. A process loads its weights once, when they are first needed.

    Args:
        checkpoint: The model's files.
        int8: Whether to use 8-bit arithmetic, where the model and the device allow it.
    """

    def __init__(self, checkpoint: Checkpoint, int8: bool) -> None:
        self.checkpoint, self._int8 = checkpoint, int8

    @cached_property
    def has_graph(self) -> bool:
        """Whether it runs on ONNX Runtime."""
        files = map(self.checkpoint.file, ("model.safetensors", "tokenizer.json"))
        return is_deberta_v3(self.checkpoint.config) and all(files)

    @property
    def int8(self) -> bool:
        """Whether it does use 8-bit arithmetic."""
        return self._int8 and self.has_graph and device() == "cpu"

    @property
    def sharing(self) -> dict[str, Any]:
        """The options of `computed_once` that suit it. torch has threads of its own."""
        if not self.has_graph:
            require_transformers(self.checkpoint.name)
        where = device() if self.has_graph else torch_device()
        characters = CHARACTERS_AT_ONCE * (1 if where == "cpu" else 16)
        return {"threads": self.has_graph, "characters": characters}

    def _loaded(self, kind: Any, *options: bool) -> Any:
        with self.checkpoint.reading():
            key = kind, self.checkpoint.identity, self.checkpoint.folder.absolute(), *options
            return shared(key, lambda: kind(self.checkpoint, *options))

    @cached_property
    def windows(self) -> Windows:
        """Tokenises pairs, and cuts them to this model's length."""
        if self.has_graph:
            return self._loaded(_deberta_windows)
        return self._loaded(TransformersClassifier).windows

    def _outputs(
        self, windows: Sequence[Window], layers: Sequence[int], int8: bool
    ) -> Iterator[Outputs]:
        if not windows:
            return
        if self.has_graph:
            depth = self.checkpoint.config["num_hidden_layers"]
            sequences = [window.tokens for window in windows]
            outputs = self._loaded(EncoderGraph, int8)(sequences, layers, depth)
        else:
            outputs = self._loaded(TransformersClassifier)(windows, layers)
        for index, logits, states in outputs:
            yield index, logits - np.logaddexp.reduce(logits.astype(float)), states

    def states(self, windows: Sequence[Window], layers: Sequence[int]) -> Iterator[Outputs]:
        """One pass over the windows, in the order that is quickest.

        Yields:
            A window's index, its log-probabilities in the model's own order of labels, and its
            states, as tokens x `layers` x channels.
        """
        depth = self.checkpoint.config.get("num_hidden_layers", max(layers))
        if not 1 <= min(layers) <= max(layers) <= depth:
            raise XentailError(
                f"{self.checkpoint.name} has layers 1 to {depth}, but {list(layers)} were asked for"
            )
        return self._outputs(windows, layers, self.int8)

    def __call__(self, windows: Sequence[Window], entailment: int) -> np.ndarray:
        """Each window's log-probabilities, in the model's own order of labels.

        Args:
            windows: What `self.windows` gave.
            entailment: The index of the label whose close calls are computed again.
        """
        found = {index: row for index, row, _ in self._outputs(windows, (), self.int8)}
        rows = np.array([found[index] for index in range(len(windows))])
        if self.int8:
            others = np.logaddexp.reduce(np.delete(rows, entailment, axis=1), axis=1)
            close = np.flatnonzero(np.abs(rows[:, entailment] - others) < CLOSE_CALL).tolist()
            for at, row, _ in self._outputs([windows[index] for index in close], (), False):
                rows[close[at]] = row
        return rows


def _deberta_windows(checkpoint: Checkpoint) -> Windows:
    length = checkpoint.config["max_position_embeddings"]
    if checkpoint.repository in PINS and not checkpoint.is_folder:
        return Windows(SentencePieces(checkpoint), length)
    if not find_spec("tokenizers"):
        raise XentailError(f"the model {checkpoint.name} needs `pip install tokenizers`")
    from tokenizers import Tokenizer

    return Windows(Tokenizer.from_file(str(checkpoint.required("tokenizer.json"))), length)
