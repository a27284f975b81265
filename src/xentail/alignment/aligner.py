"""A trained aligner: saving it, opening it, and aligning one pair at a time."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from xentail.alignment.decoding import decode, link_posteriors
from xentail.alignment.lattice import Lattice, Tokens
from xentail.alignment.model import Model
from xentail.alignment.settings import LONGEST_ALIGNED, AlignerSettings
from xentail.alignment.vocabulary import Vocabulary
from xentail.errors import XentailError
from xentail.io.files import atomic_directory, file_digest, sole_writer
from xentail.io.manifest import read_manifest, write_manifest

__all__ = ["Aligner"]

FORMAT = "aligner"
VERSION = 2

_VOCABULARY = "vocabulary.json"


@dataclass(frozen=True, eq=False)
class Aligner:
    """Aligns tokenised pairs. A side of more than `LONGEST_ALIGNED` tokens gets no links.

    Example:
        >>> aligner = Aligner.load("outputs/aligner")
        >>> aligner.align(["una", "casa", "verde"], ["a", "green", "house"])
        [(0, 0), (1, 2), (2, 1)]
    """

    model: Model
    vocabularies: tuple[Vocabulary, Vocabulary]
    settings: AlignerSettings

    @classmethod
    def load(cls, folder: Path | str) -> Self:
        """Open a folder that `save` or `xentail align --save` wrote.

        Raises:
            XentailError: The folder is damaged, or of a newer version.
        """
        folder = Path(folder)
        manifest = read_manifest(folder, FORMAT, VERSION)
        for name, facts in manifest["files"].items():
            if file_digest(folder / name) != facts.get("sha256"):
                raise XentailError(f"{folder} is damaged: {name} has changed since it was saved")
        settings = AlignerSettings.parse(manifest.get("settings"), folder)
        if manifest["version"] == 1:
            settings = settings.model_copy(update={"elisions": False})
        model = Model.load(folder)
        try:
            prefixes = json.loads((folder / _VOCABULARY).read_bytes())
            source, target = (Vocabulary(side, settings) for side in prefixes)
        except (ValueError, TypeError, RecursionError):
            raise XentailError(f"{folder} is damaged: {_VOCABULARY} can't be read") from None
        if not model.is_sound(len(source), len(target)):
            raise XentailError(f"{folder} is damaged: its arrays don't fit together")
        return cls(model, (source, target), settings)

    def save(self, folder: Path) -> None:
        """Write a folder, which appears only when it is whole."""
        with sole_writer(folder), atomic_directory(folder) as scratch:
            self.model.save(scratch)
            prefixes = [vocabulary.prefixes for vocabulary in self.vocabularies]
            (scratch / _VOCABULARY).write_bytes(json.dumps(prefixes, ensure_ascii=False).encode())
            settings = self.settings.model_dump()
            entries = len(self.model.columns)
            write_manifest(scratch, FORMAT, VERSION, settings=settings, entries=entries)

    def align(self, source: Sequence[str], target: Sequence[str]) -> list[tuple[int, int]]:
        """Link the words of one pair.

        Args:
            source: The tokens of a sentence in the language that was the source in training.
            target: The tokens of its translation.

        Returns:
            The 0-based (source, target) positions of the links, in order.
        """
        if max(len(source), len(target)) > LONGEST_ALIGNED:
            return []
        links = decode(self._lattice(source, target), self.settings)
        return [(i, j) for i, j in links.points.tolist()]

    def posteriors(self, source: Sequence[str], target: Sequence[str]) -> np.ndarray:
        """The probability of each link.

        Args:
            source: The tokens of a sentence, as for `align`.
            target: The tokens of its translation.

        Returns:
            A source x target matrix of the mean of the two directions' posteriors.
        """
        shape = len(source), len(target)
        if max(shape) > LONGEST_ALIGNED:
            return np.zeros(shape, np.float32)
        return link_posteriors(self._lattice(source, target)).reshape(shape).clip(0, 1)

    def _lattice(self, *sentences: Sequence[str]) -> Lattice:
        source, target = (
            Tokens(*vocabulary.encode(tokens), np.array([0, len(tokens)]))
            for vocabulary, tokens in zip(self.vocabularies, sentences, strict=True)
        )
        return self.model.lattice(source, target)
