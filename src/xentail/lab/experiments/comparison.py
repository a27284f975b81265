"""A table's rows, scored, in blocks whose rows labelled the same pairs and so can be compared."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from xentail.lab.experiments.design import Entry
from xentail.lab.experiments.results import Result, Table
from xentail.lab.experiments.scores import Estimate, Scores, compares_balanced, score_result
from xentail.lab.experiments.significance import paired_p_value


class Comparison(NamedTuple):
    difference: float
    p: float


@dataclass(eq=False)
class Scored:
    entry: Entry
    result: Result

    @cached_property
    def scores(self) -> Scores:
        return score_result(self.result)

    @property
    def balanced(self) -> bool:
        return compares_balanced(self.result.task)

    @property
    def headline(self) -> Estimate:
        """The figure that is tested, and set beside the published one."""
        return self.scores.balanced_accuracy if self.balanced else self.scores.accuracy

    @property
    def label(self) -> str:
        return self.entry.label or self.entry.system

    @property
    def size(self) -> int:
        return len(self.result.predictions.gold)

    @property
    def stand_in(self) -> bool:
        return self.result.train.stand_in or self.result.scored.stand_in

    def against(self, other: "Scored") -> Comparison:
        ours, theirs = self.result.predictions, other.result.predictions
        p = paired_p_value(ours.gold, ours.predicted, theirs.predicted, balanced=self.balanced)
        # Adding zero turns -0.0 into 0.0.
        return Comparison(round(self.headline.value - other.headline.value, 9) + 0.0, p)


@dataclass(eq=False)
class Block:
    rows: list[Scored]

    @property
    def systems(self) -> list[Scored]:
        return [row for row in self.rows if not row.entry.baseline]

    @cached_property
    def reference(self) -> Scored:
        """The paper's best row, or else the first: never one picked for its score here."""
        return max(self.systems, key=lambda row: row.entry.published or 0)

    def against_reference(self, row: Scored) -> Comparison | None:
        return None if row is self.reference else row.against(self.reference)

    def against_baseline(self, row: Scored) -> Comparison | None:
        """Against the best baseline that was trained on the same pairs."""
        rivals = [
            other
            for other in self.rows
            if other.entry.baseline and _training(other.result) == _training(row.result)
        ]
        if row.entry.baseline or not rivals:
            return None
        return row.against(max(rivals, key=lambda other: other.headline.value))

    @property
    def title(self) -> str:
        result = self.reference.result
        protocol = "" if result.cell.test else f", {result.protocol.describe()}"
        return f"{result.scored.title}{protocol} ({self.reference.size:,} pairs)"


def _training(result: Result) -> tuple[str, int]:
    return result.train.digest, result.cell.seed


def blocks_of(table: Table) -> list[Block]:
    blocks: dict[object, Block] = {}
    for line in table.lines:
        result = line.result
        pairs = result.scored.name, result.scored.digest, tuple(result.predictions.rows)
        block = blocks.setdefault((pairs, result.protocol, result.task), Block([]))
        block.rows.append(Scored(line.entry, result))
    return list(blocks.values())


@dataclass(eq=False)
class ScoredTable:
    table: Table

    @cached_property
    def blocks(self) -> list[Block]:
        return blocks_of(self.table)

    @property
    def rows(self) -> list[Scored]:
        return [row for block in self.blocks for row in block.rows]

    @property
    def systems(self) -> list[Scored]:
        return [row for block in self.blocks for row in block.systems]
