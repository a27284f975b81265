"""Reading the phrase tables and dictionaries of a profile or a saved model."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

import numpy as np

from xentail.features.context import Context
from xentail.phrases.table import PhraseTable


@dataclass(kw_only=True, eq=False, repr=False)
class TableReader(ABC):
    """The tables may be for the context's languages in either order. Others are refused."""

    context: Context = field(default_factory=Context, kw_only=False)
    tables: str = "main"
    """The variant in `params.yaml` whose tables are used."""
    source_language: str | None = None
    """Needed only for version 1 tables, which don't record their languages."""
    min_count: int = 1
    """Rarer entries are ignored, and so are those less likely than `min_probability`."""
    min_probability: float = 0.0

    @abstractmethod
    def table_names(self) -> list[str]:
        """The tables that the context's languages call for."""

    def cut_offs(self) -> dict[str, tuple[int, float]]:
        """For each table's folder, the least count and probability of an entry that is used."""
        folders = map(self._folder, self.table_names())
        return dict.fromkeys(folders, (self.min_count, self.min_probability))

    def inputs(self) -> list[str]:
        """The folders that this reads, relative to `context.root`."""
        return list(self.cut_offs())

    def _folder(self, name: str) -> str:
        return f"tables/{self.tables}/{name}"

    def _is_reversed(self, table: PhraseTable) -> bool:
        source_language = self.source_language or self.context.source_language
        return table.is_reversed(self.context.codes, source_language)

    def _probabilities(self, table: PhraseTable, first: list[str], second: list[str]) -> np.ndarray:
        """A row for each phrase of T1 and a column for each of T2, with 0 where no entry is."""
        if self._is_reversed(table):
            return table.lookup(second, first, self.min_count, self.min_probability).T
        return table.lookup(first, second, self.min_count, self.min_probability)
