"""Running a trained marker."""

import shutil
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from xentail.errors import XentailError
from xentail.io.files import atomic_directory
from xentail.io.fingerprint import fingerprint
from xentail.io.manifest import write_manifest
from xentail.marker.decision import Decision
from xentail.marker.folder import FORMAT, VERSION, WEIGHTS, MarkerFolder
from xentail.marker.head_graph import HeadGraph
from xentail.marker.reader import FrozenModel, Reader
from xentail.marker.reading import Reading, readings_of
from xentail.neural.checkpoint import Checkpoint
from xentail.neural.networks import Network
from xentail.neural.score_cache import ScoreCache, TextPair, computed_once

__all__ = ["SHIPPED", "Marker"]

SHIPPED = Path(__file__).with_name("weights")


class Marker(MarkerFolder):
    """Marks the words of each of two texts that the other does not support, or conflicts with.

    Nothing is downloaded or loaded until a pair has to be read.

    Args:
        folder: A marker that the pipeline trained. The default ships with xentail.
        cache: Keep each pair's scores on disk, so that it is read once.

    Raises:
        XentailError: If the folder holds no marker, or a damaged one.
    """

    def __init__(self, folder: str | Path = SHIPPED, *, cache: bool = False) -> None:
        super().__init__(folder)
        self.cache = cache

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process opens the same marker for itself, the shipped one from its own copy."""
        folder = () if self.folder == SHIPPED else (self.folder.absolute(),)
        return partial(Marker, cache=self.cache), folder

    @cached_property
    def decision(self) -> Decision:
        """What turns a reading into probabilities of entailment."""
        if "decision" not in self.manifest:
            raise XentailError(f"{self.folder} is only a head; the stage after it adds a decision")
        return Decision.parse(self.manifest["decision"], self.folder)

    @cached_property
    def checkpoint(self) -> Checkpoint:
        """The frozen model, which must be the very one that the head was trained on."""
        checkpoint = Checkpoint(self.base.model)
        if checkpoint.identity != self.manifest.get("identity"):
            raise XentailError(
                f"{self.base.model} has changed since the marker in {self.folder} was trained on "
                "it; train the marker again"
            )
        return checkpoint

    @cached_property
    def _network(self) -> Network:
        return Network(self.checkpoint, int8=True)

    @cached_property
    def _reader(self) -> Reader:
        with self.checkpoint.reading():
            head = HeadGraph(self.folder / WEIGHTS, self.settings, self.base.layers)
        return Reader(FrozenModel(self._network, self.base.layers, head.scaler), head)

    def save_with(self, decision: Decision, folder: Path) -> None:
        """Write a whole marker: this one's head, and a decision that was fitted for it."""
        fields = {name: self.manifest[name] for name in ("base", "identity", "head")}
        with atomic_directory(folder) as scratch:
            shutil.copyfile(self.folder / WEIGHTS, scratch / WEIGHTS)
            write_manifest(scratch, FORMAT, VERSION, **fields, decision=decision.model_dump())

    def read(self, pairs: Sequence[TextPair], both_orders: bool = False) -> list[Reading]:
        """Score every word of both texts of each pair.

        Args:
            pairs: Texts of any length, in any languages that the frozen model knows. A pair that
                is too long for the model is read whole, in windows.
            both_orders: Also read each pair with its texts swapped, and average the words' scores.
                That is more accurate, gives the other direction's NLI scores, and costs double.

        Returns:
            A reading of each pair, which depends on that pair alone.
        """
        return readings_of(pairs, both_orders, self._tables)

    def _tables(self, pairs: Sequence[TextPair]) -> list[np.ndarray]:
        store = None
        if self.cache:
            code = fingerprint(Reader, HeadGraph)
            store = ScoreCache(self.identity, str(self._network.int8), code)
        stored = computed_once(self._read, pairs, store, "Reading pairs", **self._network.sharing)
        return [np.frombuffer(content, "<f4").reshape(-1, 3) for content in stored]

    def _read(self, pairs: Sequence[TextPair]) -> list[bytes]:
        return [table.tobytes() for table in self._reader.tables(pairs)]
