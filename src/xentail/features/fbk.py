"""The features of Mehdad, Negri and de Souza (2012): how much of one side the other covers."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import ClassVar, Literal, NamedTuple

import numpy as np

from xentail.features.base import FeatureSet, both_directions
from xentail.features.tables import TableReader
from xentail.io.progress import track
from xentail.pairs.types import Pair
from xentail.phrases.dictionary import Dictionary
from xentail.phrases.table import PhraseTable, check_languages
from xentail.text.analysis import RELATIONS, Analysis, is_word
from xentail.text.entities import with_class_labels

ORDERS = (1, 2, 3, 4, 5)
LEVELS = ("token", "lemma", "stem")

Tables = dict[str, PhraseTable]


class Matches(NamedTuple):
    """Which units (n-grams, or relations) of T1 match which of T2, and the kind of each."""

    grid: np.ndarray
    first_kinds: Sequence[object]
    second_kinds: Sequence[object]


@dataclass(kw_only=True, eq=False, repr=False)
class _Matching(TableReader, FeatureSet):
    """For each kind of unit, the share of one text's units that match one of the other's."""

    reverse: Literal["swap", "footnote"] = "swap"
    """`footnote` divides T2's matched units by T1's count, in place of swapping the roles."""
    when_empty: float = 0.0
    """The score of a side that has no unit of a kind."""

    prefix: ClassVar[str]
    kinds: ClassVar[Sequence[object]]
    table_at_level: ClassVar[dict[str, str]]
    table_class: ClassVar[type[PhraseTable]] = PhraseTable
    language_keys: ClassVar[tuple[str, ...]] = ()
    """What a language's file must give, beyond a spaCy model and a stemmer."""

    @abstractmethod
    def matches(self, first: Analysis, second: Analysis, tables: Tables) -> Matches:
        """Compare the units of T1 with those of T2, through the tables of `open_tables`."""

    def columns(self) -> list[str]:
        return both_directions([f"{self.prefix}_{kind}" for kind in self.kinds])

    def table_names(self) -> list[str]:
        return list(self.table_at_level.values()) if self.context.is_bilingual else []

    def check_languages(self, corpus_languages: Sequence[str]) -> None:
        self.context.require(*self.language_keys)
        if self.context.is_bilingual:
            check_languages(corpus_languages, self.context.codes, "the profile's corpus")

    def open_tables(self) -> Tables:
        """The tables by level, once they are known to be for the pairs' languages."""
        tables = {
            level: self.table_class.open(self.context.root / folder)
            for level, folder in zip(self.table_at_level, self.inputs(), strict=False)
        }
        for table in tables.values():
            self._is_reversed(table)
        return tables

    def compute(self, pairs: Sequence[Pair]) -> Iterable[Sequence[float]]:
        tables = self.open_tables()
        for first, second in track(self.analysed(pairs), f"Matching {self.prefix}"):
            grid, first_kinds, second_kinds = self.matches(first, second, tables)
            of_first = Counter(compress(first_kinds, grid.any(axis=1).flat))
            of_second = Counter(compress(second_kinds, grid.any(axis=0).flat))
            backward = of_first if self.reverse == "swap" else of_second
            yield [*self._shares(of_second, second_kinds), *self._shares(backward, first_kinds)]

    def _shares(self, matched: Counter[object], kinds: Sequence[object]) -> list[float]:
        totals = Counter(kinds)
        return [
            matched[kind] / totals[kind] if totals[kind] else self.when_empty for kind in self.kinds
        ]

    def same_or_translated(
        self, first: list[str], second: list[str], table: PhraseTable | None
    ) -> np.ndarray:
        """For each phrase of T1 and each of T2, whether they are equal or an entry of `table`."""
        grid = np.array(first, dtype=object)[:, None] == np.array(second, dtype=object)
        if table is None or not grid.size:
            return grid
        return grid | (self._probabilities(table, first, second) > 0)


def _forms(analysis: Analysis, level: str) -> list[str]:
    return [token.lower if level == "token" else getattr(token, level) for token in analysis.tokens]


def _ngrams(words: list[str]) -> list[str]:
    return [" ".join(words[at : at + n]) for n in ORDERS for at in range(len(words) - n + 1)]


def _orders(length: int) -> list[int]:
    return [n for n in ORDERS for _ in range(length - n + 1)]


@dataclass(kw_only=True, eq=False, repr=False)
class PhraseMatching(_Matching):
    """PT: the share of a side's n-grams that match a phrase of any length in the other."""

    prefix = "pt"
    kinds = ORDERS
    table_at_level: ClassVar[dict[str, str]] = {level: level for level in LEVELS}

    def forms(self, analysis: Analysis, level: str) -> list[str]:
        """Each token as it is written at one of `LEVELS`."""
        return _forms(analysis, level)

    def _words(self, analysis: Analysis) -> dict[str, list[str]]:
        kept = [is_word(form) for form in self.forms(analysis, "token")]
        return {level: list(compress(self.forms(analysis, level), kept)) for level in LEVELS}

    def matches(self, first: Analysis, second: Analysis, tables: Tables) -> Matches:
        ours, theirs = self._words(first), self._words(second)
        grids = [
            self.same_or_translated(_ngrams(ours[level]), _ngrams(theirs[level]), tables.get(level))
            for level in LEVELS
        ]
        return Matches(
            np.any(grids, axis=0), _orders(len(ours["token"])), _orders(len(theirs["token"]))
        )


@dataclass(kw_only=True, eq=False, repr=False)
class SemanticPhraseMatching(PhraseMatching):
    """SPT: the same, once names, dates and numbers are replaced by their class."""

    prefix = "spt"
    table_at_level: ClassVar[dict[str, str]] = {"token": "semantic"}
    language_keys = ("entities",)

    def forms(self, analysis: Analysis, level: str) -> list[str]:
        return with_class_labels(
            _forms(analysis, level), [token.entity for token in analysis.tokens]
        )


@dataclass(kw_only=True, eq=False, repr=False)
class RelationMatching(_Matching):
    """DR: the share of a side's (relation, head, dependent) triples that the other has too."""

    prefix = "dr"
    kinds = RELATIONS
    table_at_level: ClassVar[dict[str, str]] = {"token": "dictionary"}
    table_class = Dictionary
    language_keys = ("relations",)

    def matches(self, first: Analysis, second: Analysis, tables: Tables) -> Matches:
        words = self.same_or_translated(
            _forms(first, "token"), _forms(second, "token"), tables.get("token")
        )
        grid = np.zeros((len(first.relations), len(second.relations)), dtype=bool)
        for row, ours in enumerate(first.relations):
            grid[row] = [
                ours.name == theirs.name
                and words[ours.head, theirs.head]
                and words[ours.dependent, theirs.dependent]
                for theirs in second.relations
            ]
        return Matches(
            grid,
            [relation.name for relation in first.relations],
            [relation.name for relation in second.relations],
        )
