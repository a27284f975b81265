"""A trained head on ONNX Runtime. `head.Head` is the same network in torch, for training."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from xentail.io.files import file_digest
from xentail.io.fingerprint import fingerprint
from xentail.marker.settings import HeadSettings
from xentail.marker.states import STEPS_PER_DEVIATION, Scaler, Tokens
from xentail.neural.sessions import graph_session
from xentail.neural.weights import Weights

if TYPE_CHECKING:
    from xentail.neural.graphs import Graph


class HeadGraph:
    """Gives the logits of each token's classes.

    Args:
        path: What `Head.save` wrote.
        settings: The head's shape.
        layers: The layers whose states it is given.
    """

    def __init__(self, path: Path, settings: HeadSettings, layers: tuple[int, ...]) -> None:
        weights = Weights(path)
        self.scaler = Scaler(weights["mean"], weights["deviation"])
        if len(weights["from_states.bias"]) != settings.width:
            raise ValueError(f"the weights of its head are not {settings.width} wide")
        source = file_digest(path), settings.model_dump(), layers, fingerprint(__name__)
        self._session = graph_session(source, partial(_write, weights, settings, layers))

    def __call__(self, tokens: Tokens) -> np.ndarray:
        return self._session.run(["logits"], tokens._asdict())[0]


def _write(
    weights: Weights, settings: HeadSettings, layers: tuple[int, ...], graph: "Graph"
) -> None:
    def linear(rows: str, name: str) -> str:
        return graph.linear(rows, *weights.affine(name))

    states, likeness = graph.input("states", np.int8), graph.input("likeness")
    relatives = graph.input("relatives", np.int64)
    read = [layers.index(layer) for layer in settings.layers or layers]
    states = graph("Flatten", graph("Gather", states, read, axis=1))
    states = graph("DequantizeLinear", states, np.array(1 / STEPS_PER_DEVIATION, np.float32))
    hidden = linear(states, "from_states")
    if settings.matches:
        weight = weights["from_likeness.weight"]
        hidden = graph("Add", hidden, graph.linear(likeness, 4 * weight, -2 * weight.sum(axis=1)))
    places = [graph("Gather", relatives, np.array(column), axis=1) for column in range(4)]
    for name in (f"rounds.{number}" for number in range(settings.rounds)):
        own = graph("LayerNormalization", hidden, *weights.affine(f"{name}.norm"))
        previous, following, match, window = (graph("Gather", own, at) for at in places)
        comparison = [match, graph("Mul", own, match)] if settings.matches else []
        joined = graph("Concat", own, previous, following, window, *comparison, axis=1)
        mixed = linear(graph("Gelu", linear(joined, f"{name}.mix.0")), f"{name}.mix.2")
        hidden = graph("Add", hidden, mixed)
    graph.output("logits", linear(graph("Gelu", hidden), "output.1"))
