"""The frozen model's reading of many pairs, on disk, so that heads can be trained in minutes."""

from collections.abc import Sequence
from contextlib import ExitStack
from itertools import accumulate
from operator import itemgetter
from pathlib import Path

import numpy as np
import torch
from numpy.lib.format import write_array_header_1_0
from safetensors.numpy import load_file, save

from xentail.errors import XentailError
from xentail.io.files import atomic_directory
from xentail.io.manifest import read_manifest, write_manifest
from xentail.io.progress import track
from xentail.marker.examples.example import Example, Mark, MarkedText, read_examples, write_examples
from xentail.marker.settings import BaseSettings
from xentail.marker.states import Scaler, Tokens, likeness_width
from xentail.neural.checkpoint import Checkpoint, pinned
from xentail.neural.networks import Network
from xentail.neural.windows import SPECIAL, Window
from xentail.text.words import is_word

FORMAT, VERSION = "marker states", 1
EXAMPLES, SCALER = "examples.jsonl", "scaler.safetensors"
PAIRS_FOR_THE_SCALER, PAIRS_AT_ONCE = 200, 100


def write_states(
    examples: Sequence[Example], base: BaseSettings, folder: Path, scaler: Scaler | None = None
) -> None:
    """Read each example once with the frozen model, and keep what a head needs of it.

    Args:
        examples: Labelled pairs. One that is too long for a single window is left out.
        base: The model and its layers.
        folder: Where to write. It takes a byte for each channel of each layer of each token.
        scaler: That of a head that will be trained further. By default a new one is fitted.
    """
    checkpoint = Checkpoint(base.model)
    network = Network(checkpoint, int8=True)
    cuts = ((example, network.windows(*example.texts)) for example in examples)
    fitting = [(example, cut[0][0]) for example, cut in cuts if sum(map(len, cut)) == 1]
    if not fitting:
        raise XentailError(f"no training pair is short enough for {base.model}")
    windows = [window for _, window in fitting]
    if scaler is None:
        first = network.states(windows[:PAIRS_FOR_THE_SCALER], base.layers)
        scaler = Scaler.fit(states for _, _, states in first)
    starts = list(accumulate((len(window.tokens) for window in windows), initial=0))
    columns = {
        "states": ("|i1", scaler.mean.shape),
        "likeness": ("<f4", [likeness_width(len(base.layers))]),
        "relatives": ("<i2", [4]),
    }
    # The arrays are not mapped: a full disk would kill the process, and Windows refuse the rename.
    with atomic_directory(folder) as scratch, ExitStack() as stack:
        files = [stack.enter_context((scratch / f"{name}.npy").open("wb")) for name in columns]
        for file, (kind, shape) in zip(files, columns.values(), strict=True):
            header = {"descr": kind, "fortran_order": False, "shape": (starts[-1], *shape)}
            write_array_header_1_0(file, header)
        labels = []
        for at in track(range(0, len(windows), PAIRS_AT_ONCE), "Reading pairs, in hundreds"):
            read = network.states(windows[at : at + PAIRS_AT_ONCE], base.layers)
            for index, _, states in sorted(read, key=itemgetter(0)):
                example, window = fitting[at + index]
                tokens = scaler.tokens(window, states)
                for file, (kind, _), values in zip(files, columns.values(), tokens, strict=True):
                    file.write(values.astype(kind).tobytes())
                marks = np.array(_labels(example, window, network))
                labels.append(_on_both_sides(marks, window, tokens.relatives[:, 2]))
        stack.close()
        np.save(scratch / "labels.npy", np.concatenate(labels).astype("i1"))
        np.save(scratch / "sides.npy", np.concatenate([w.sides for w in windows]).astype("i1"))
        np.save(scratch / "starts.npy", np.array(starts, "i8"))
        (scratch / SCALER).write_bytes(save(scaler._asdict()))
        write_examples(scratch / EXAMPLES, (example for example, _ in fitting))
        recorded = {"model": pinned(base.model), "layers": base.layers}
        write_manifest(scratch, FORMAT, VERSION, base=recorded, identity=checkpoint.identity)


def _labels(example: Example, window: Window, network: Network) -> list[int]:
    by_side = [
        [token_mark(side, *span) for span in network.windows.encode(side.text).offsets]
        for side in (example.first, example.second)
    ]
    return [
        Mark.UNKNOWN if side == SPECIAL else by_side[side][position]
        for side, position in zip(window.sides, window.positions, strict=True)
    ]


def _on_both_sides(labels: np.ndarray, window: Window, matches: np.ndarray) -> np.ndarray:
    """Raters mark a wrong word in the translation alone. Its best match conflicts as much."""
    conflicting = np.flatnonzero(labels == Mark.CONFLICTING)
    if len({window.sides[at] for at in conflicting}) == 1:
        counterparts = matches[conflicting]
        labels[counterparts[labels[counterparts] == Mark.SUPPORTED]] = Mark.CONFLICTING
    return labels


def token_mark(text: MarkedText, start: int, end: int) -> int:
    """The label of a stretch of text. Punctuation has none."""
    if not is_word(text.text[start:end]):
        return Mark.UNKNOWN
    marks = (mark for first, last, mark in text.marks if first < end and start < last)
    return next(marks, Mark.SUPPORTED)


class StoredStates:
    """A folder that `write_states` wrote. Its arrays are memory-mapped."""

    def __init__(self, folder: Path) -> None:
        manifest = read_manifest(folder, FORMAT, VERSION)
        self.base = BaseSettings.parse(manifest["base"], folder)
        self.identity: str = manifest["identity"]
        self.examples = read_examples(folder / EXAMPLES)
        self.scaler = Scaler(**load_file(folder / SCALER))
        names = (*Tokens._fields, "labels", "sides")
        self._arrays = {name: np.load(folder / f"{name}.npy", "r") for name in names}
        self._starts = np.load(folder / "starts.npy")

    def development(self) -> list[int]:
        """The numbers of the examples that no head is trained on."""
        return [number for number, example in enumerate(self.examples) if example.development]

    def batch(self, numbers: Sequence[int]) -> tuple[Tokens, torch.Tensor, torch.Tensor]:
        """Some examples' tokens end to end, their labels, and the text that each belongs to.

        The texts of the n-th of `numbers` are 2n and 2n + 1.
        """
        starts, ends = self._starts[list(numbers)], self._starts[[at + 1 for at in numbers]]
        rows = np.concatenate(list(map(np.arange, starts, ends)))
        states, likeness, relatives, labels, sides = (
            np.asarray(array[rows]) for array in self._arrays.values()
        )
        lengths = ends - starts
        shifts = (lengths.cumsum() - lengths).repeat(lengths)
        texts = 2 * np.arange(len(numbers)).repeat(lengths) + sides.clip(min=0)
        tokens = Tokens(states, likeness, relatives + shifts[:, None])
        return tokens, torch.from_numpy(labels).long(), torch.from_numpy(texts)
