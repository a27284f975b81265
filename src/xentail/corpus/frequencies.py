"""In how many sentences of the corpus each stem occurs."""

import json
import math
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from xentail.io.decoding import read_lines
from xentail.io.files import atomic_directory
from xentail.io.manifest import read_manifest, write_manifest

FORMAT, VERSION = "frequencies", 1


class Frequencies:
    """The document frequencies of a parallel corpus's stems.

    Args:
        sentences: How many sentence pairs the corpus has.
        counts: By language code and stem, the number of sentences with that stem.
    """

    def __init__(self, sentences: int, counts: Mapping[str, Mapping[str, int]]) -> None:
        self.sentences = sentences
        self._counts = counts

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of the languages that were counted."""
        return tuple(self._counts)

    @classmethod
    def count(cls, files: Mapping[str, Path]) -> Self:
        """From line-aligned files of stems, by language code."""
        counts: dict[str, Counter[str]] = {code: Counter() for code in files}
        lines = 0
        for code, path in files.items():
            for line in read_lines(path):
                counts[code].update(set(line.split()))
                lines += 1
        return cls(lines // len(files), counts)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Read what `save` wrote."""
        manifest = read_manifest(folder, FORMAT, VERSION)
        return cls(manifest["sentences"], json.loads((folder / "counts.json").read_bytes()))

    def save(self, folder: Path) -> None:
        """Write a folder, which appears only when it is whole."""
        with atomic_directory(folder) as scratch:
            counts = json.dumps(self._counts, sort_keys=True, separators=(",", ":"))
            (scratch / "counts.json").write_text(counts, encoding="ascii")
            write_manifest(scratch, FORMAT, VERSION, sentences=self.sentences)

    def idf(self, language_code: str, stem: str) -> float:
        """log((N + 1) / (n + 1)), for a stem in n of N sentences."""
        return math.log((self.sentences + 1) / (self._counts[language_code].get(stem, 0) + 1))
