"""A table's results as readers meet them: under plain names, and with all seeds in one row."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

from xentail.io.settings import read_yaml
from xentail.lab.report.grids import METRICS, figure
from xentail.lab.training.results import Block, PairedTest, Result, Table
from xentail.lab.training.statistics import TIE

SIGNIFICANT = 0.05


@cache
def _glossary() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("glossary.yaml"))


@dataclass(eq=False)
class Row:
    """A printed row: the results that differ only in their seed."""

    results: list[Result]

    @property
    def first(self) -> Result:
        return self.results[0]

    @property
    def is_baseline(self) -> bool:
        return self.first.cell.baseline

    @property
    def is_explained(self) -> bool:
        return bool(self.first.predictions.importances or self.first.predictions.tree)

    @property
    def described(self) -> dict[str, str]:
        """The `name`, `about` and `paper` of a system that xentail ships; nothing for another."""
        cell = self.first.cell
        return {} if cell.predictions else _glossary()["systems"].get(cell.system, {})

    @property
    def name(self) -> str:
        return self.first.cell.label or self.described.get("name", self.first.cell.system)

    @property
    def classifier(self) -> str:
        name = self.first.cell.classifier
        return _glossary()["classifiers"].get(name, name)

    @property
    def score(self) -> float:
        """The headline figure's mean over the seeds."""
        return fmean(result.headline.value for result in self.results)

    @property
    def bounds(self) -> tuple[float, float]:
        """The interval that covers every seed's."""
        estimates = [result.headline for result in self.results]
        return min(own.low for own in estimates), max(own.high for own in estimates)

    def figure(self, with_interval: bool = True) -> str:
        return figure([result.headline for result in self.results], with_interval)

    def paired_with(self, other: "Row") -> list[tuple[Result, Result]]:
        """The two rows' results that labelled the same pairs: seed by seed, if they share seeds."""
        pairs = [
            (ours, theirs)
            for ours in self.results
            for theirs in other.results
            if ours.predictions.rows == theirs.predictions.rows
        ]
        return [pair for pair in pairs if pair[0].cell.seed == pair[1].cell.seed] or pairs

    def against(self, other: "Row") -> PairedTest | None:
        """The mean difference, and the largest p of any seed."""
        tests = [ours.against(theirs) for ours, theirs in self.paired_with(other)]
        if not tests:
            return None
        return PairedTest(fmean(test.difference for test in tests), max(test.p for test in tests))


@dataclass(eq=False)
class Panel:
    """The rows that were scored on one dataset in one way.

    It has one block, unless the seed decides which pairs are scored, as it does in a split.
    """

    blocks: list[Block]

    def __post_init__(self) -> None:
        rows: dict[object, Row] = {}
        for result in (result for block in self.blocks for result in block.rows):
            key = replace(result.cell, seed=0), result.train_key
            rows.setdefault(key, Row([])).results.append(result)
        trained_on = [row.first.train.title for row in rows.values()]
        self.rows = sorted(
            rows.values(),
            key=lambda row: (trained_on.index(row.first.train.title), row.is_baseline),
        )

    @property
    def systems(self) -> list[Row]:
        return [row for row in self.rows if not row.is_baseline]

    @property
    def first(self) -> Result:
        return self.rows[0].first

    @property
    def title(self) -> str:
        return self.blocks[0].title

    @property
    def metric(self) -> str:
        return METRICS[self.first.metric]

    @property
    def reference(self) -> Row:
        """The row of the first block's reference."""
        reference = self.blocks[0].reference
        return next(row for row in self.rows if any(own is reference for own in row.results))

    def baseline_of(self, row: Row) -> Row | None:
        """The best baseline that was trained on the same pairs as a system."""
        rivals = [
            other
            for other in self.rows
            if other.is_baseline and other.first.train_key == row.first.train_key
        ]
        return None if row.is_baseline else max(rivals, key=lambda own: own.score, default=None)

    def against_baseline(self, row: Row) -> PairedTest | None:
        return row.against(baseline) if (baseline := self.baseline_of(row)) else None

    def full_name(self, row: Row) -> str:
        """A row's name, with its classifier where the name alone would be ambiguous."""
        namesakes = {other.classifier for other in self.rows if other.name == row.name}
        return (
            f"{row.name}, {row.classifier}" if len(namesakes) > 1 and row.classifier else row.name
        )

    @cached_property
    def _corrected(self) -> dict[frozenset[int], float]:
        comparisons = (own for block in self.blocks for own in block.comparisons())
        return {frozenset([id(own.first), id(own.second)]): own.p_holm for own in comparisons}

    def corrected(self, row: Row, other: Row) -> PairedTest:
        """The largest p of any seed, after Holm's correction over all the tests in its block."""
        keys = (frozenset(map(id, pair)) for pair in row.paired_with(other))
        p = max((self._corrected.get(key, 1) for key in keys), default=1)
        return PairedTest(round(row.score - other.score, 9) + 0.0, p)

    def beats(self, row: Row, other: Row) -> bool:
        test = self.corrected(row, other)
        return test.difference > 0 and test.p < SIGNIFICANT


def description(result: Result) -> str:
    """A result by the names of its configuration, as `xentail errors --system` takes them."""
    cell = result.cell
    details = [cell.classifier, result.train.name, f"seed={cell.seed}" if cell.seed else ""]
    return ", ".join(dict.fromkeys(filter(None, [result.label, *details])))


def highest(rows: Iterable[Row]) -> list[Row]:
    """The row with the highest score, and any that tie with it."""
    ranked = sorted(rows, key=lambda row: -row.score)
    return [row for row in ranked if row.score > ranked[0].score - TIE]


def panels(table: Table) -> list[Panel]:
    groups: dict[object, list[Block]] = {}
    for block in table.blocks:
        first = block.rows[0]
        key = first.scored.name, first.scored.digest, first.protocol, first.task
        groups.setdefault(key, []).append(block)
    return list(map(Panel, groups.values()))
