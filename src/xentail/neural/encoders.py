"""The graphs of BERT and of DeBERTa-v3, from their weights as transformers stores them.

Both take `words`, the word embeddings of sequences of one length, so nothing is padded or masked.
Their outputs `1`, `2` and so on are each layer's states, with the sequences end to end.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from xentail.neural.graphs import Graph, rotated
from xentail.neural.weights import Weights

Scores = Callable[[str, str], str]
"""Attention's logits from queries and keys, which are sequences x heads x tokens x channels."""


class _Encoder:
    """What the two architectures share: all but the positions."""

    def __init__(self, graph: Graph, weights: Weights, config: Mapping[str, Any]) -> None:
        self.graph, self.weights, self.epsilon = graph, weights, config["layer_norm_eps"]
        self.width, self.heads = config["hidden_size"], config["num_attention_heads"]
        self.words = graph.input("words")
        self.length = graph("Shape", self.words, start=1, end=2)
        sequences = graph("Shape", self.words, end=2)
        self.by_sequence = graph("Concat", sequences, [self.width], axis=0)
        self.by_role = graph("Concat", sequences, [3, self.heads, -1], axis=0)

    def normalised(self, rows: str, name: str) -> str:
        scale, shift = self.weights.affine(f"{name}.LayerNorm")
        return self.graph("LayerNormalization", rows, scale, shift, epsilon=self.epsilon)

    def flat(self, value: str) -> str:
        return self.graph("Reshape", value, [-1, self.width])

    def content_scores(self, queries: str, keys: str) -> str:
        return self.graph("com.microsoft.FusedMatMul", queries, keys, transB=1)

    def layer(
        self, states: str, name: str, suffix: str, terms: int, scores: Scores, rows: str = ""
    ) -> str:
        """One layer, whose attention sums `terms` products. `rows` keeps the first tokens only."""
        graph, affine, size = self.graph, self.weights.affine, self.width // self.heads
        query, key, value = (
            affine(f"{name}.attention.self.{role}{suffix}") for role in ("query", "key", "value")
        )
        query = tuple(part * (terms * size) ** -0.5 for part in query)
        # Attention averages each head's values, so rotating those rotates its output for nothing.
        value = rotated(value[0].T, size).T, rotated(value[1], size)
        projected = graph.linear(states, *map(np.concatenate, zip(query, key, value, strict=True)))
        roles = graph("Transpose", graph("Reshape", projected, self.by_role), perm=[2, 0, 3, 1, 4])
        queries, keys, values = (graph("Gather", roles, np.array(role)) for role in range(3))
        if rows:
            queries = graph("Slice", queries, [0], rows, [2])
            whole = graph("Reshape", states, self.by_sequence)
            states = self.flat(graph("Slice", whole, [0], rows, [1]))
        attended = graph("MatMul", graph("Softmax", scores(queries, keys)), values)
        attended = self.flat(graph("Transpose", attended, perm=[0, 2, 1, 3]))
        weight, bias = affine(f"{name}.attention.output.dense")
        mixed = graph.product(attended, rotated(weight, size), block=1)
        states = self._added(mixed, bias, states, f"{name}.attention.output")
        weight, bias = affine(f"{name}.intermediate.dense")
        expanded = graph("com.microsoft.BiasGelu", graph.product(states, weight), bias)
        weight, bias = affine(f"{name}.output.dense")
        # Rotating this widest input costs most, and small blocks serve it nearly as well.
        contracted = graph.product(expanded, weight, block=16)
        return self._added(contracted, bias, states, f"{name}.output")

    def _added(self, update: str, bias: np.ndarray, states: str, name: str) -> str:
        return self.normalised(self.graph("Add", self.graph("Add", update, bias), states), name)


def bert(graph: Graph, weights: Weights, config: Mapping[str, Any]) -> None:
    """Gives the hidden states of transformers' `BertModel`."""
    encoder = _Encoder(graph, weights, config)
    positions, segments = (
        weights[f"embeddings.{name}_embeddings.weight"] for name in ("position", "token_type")
    )
    used = graph("Slice", positions + segments[0], [0], encoder.length)
    states = encoder.normalised(encoder.flat(graph("Add", encoder.words, used)), "embeddings")
    for number in range(config["num_hidden_layers"]):
        states = encoder.layer(states, f"encoder.layer.{number}", "", 1, encoder.content_scores)
        graph.output(str(number + 1), states)


def deberta(graph: Graph, weights: Weights, config: Mapping[str, Any]) -> None:
    """Gives the hidden states and the `logits` of `DebertaV2ForSequenceClassification`.

    The last layer is computed for the first `rows` tokens only, since the classifier reads one.
    The relative positions are projected here, once, and a sequence meets only the distances that
    occur in it.
    """
    encoder, rows = _Encoder(graph, weights, config), graph.input("rows", np.int64)
    positions = weights["deberta.encoder.rel_embeddings.weight"]
    scale, shift = weights.affine("deberta.encoder.LayerNorm")
    deviations = np.sqrt(positions.var(axis=1, keepdims=True) + encoder.epsilon)
    positions = (positions - positions.mean(axis=1, keepdims=True)) / deviations * scale + shift
    all_buckets = graph.constant(_buckets(config))
    square = graph("Concat", encoder.length, encoder.length, axis=0)
    buckets = graph("Slice", all_buckets, [0, 0], square)
    first = graph("Reshape", graph("ReduceMin", buckets), [1])
    end = graph("Add", graph("Reshape", graph("ReduceMax", buckets), [1]), [1])
    # Where query i and key j find their terms, among all tokens' products with all distances.
    tokens = graph("Range", np.array(0), graph("Squeeze", encoder.length), np.array(1))
    starts = graph("Sub", graph("Mul", tokens, graph("Sub", end, first)), first)
    by_query = graph("Add", buckets, graph("Unsqueeze", starts, [1]))
    by_key = graph("Add", buckets, starts)
    heads = graph("Concat", graph("Shape", encoder.words, end=1), [encoder.heads, 1], axis=0)

    def places(count: str) -> list[str]:
        rows = (graph("Slice", place, [0], count) for place in (by_query, by_key))
        return [graph("Expand", graph("Reshape", place, [-1]), heads) for place in rows]

    def scores(name: str, places: list[str], queries: str, keys: str) -> str:
        total = encoder.content_scores(queries, keys)
        for own, role, place in zip((queries, keys), ("key", "query"), places, strict=True):
            weight, bias = weights.affine(f"{name}.attention.self.{role}_proj")
            table = (positions @ weight.T + bias).T.reshape(encoder.heads, -1, len(positions))
            if role == "query":
                table *= (3 * table.shape[1]) ** -0.5
            products = graph("MatMul", own, graph("Slice", table, first, end, [2]))
            terms = graph("GatherElements", graph("Reshape", products, [0, 0, -1]), place, axis=2)
            total = graph("Add", total, graph("Reshape", terms, graph("Shape", total)))
        return total

    states = encoder.normalised(encoder.flat(encoder.words), "deberta.embeddings")
    depth, everywhere = config["num_hidden_layers"], places(encoder.length)
    for number in range(1, depth + 1):
        name, is_last = f"deberta.encoder.layer.{number - 1}", number == depth
        own_scores = partial(scores, name, places(rows) if is_last else everywhere)
        states = encoder.layer(states, name, "_proj", 3, own_scores, rows if is_last else "")
        graph.output(str(number), states)
    by_sequence = graph("Reshape", states, graph("Concat", [-1], rows, [encoder.width], axis=0))
    firsts = graph("Gather", by_sequence, np.array(0), axis=1)
    pooler, classifier = weights.affine("pooler.dense"), weights.affine("classifier")
    pooled = graph("com.microsoft.BiasGelu", graph("MatMul", firsts, pooler[0].T), pooler[1])
    graph.output("logits", graph("Add", graph("MatMul", pooled, classifier[0].T), classifier[1]))


def _buckets(config: Mapping[str, Any]) -> np.ndarray:
    """The position embedding for query i and key j: exact when near, logarithmic when far."""
    length, span = config["max_position_embeddings"], config["position_buckets"]
    near = span // 2
    offsets = np.arange(length)[:, None] - np.arange(length)
    growth = np.log(np.maximum(np.abs(offsets), near) / near) / np.log((length - 1) / near)
    far = (np.ceil(growth * (near - 1)).astype(np.int64) + near) * np.sign(offsets)
    return (np.where(np.abs(offsets) <= near, offsets, far) + span).clip(0, 2 * span - 1)
