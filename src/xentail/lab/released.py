"""Names that the first release's notebooks use, and that `Table` has since made needless."""

from dataclasses import dataclass

from xentail.lab.report import sheets
from xentail.lab.training.results import Block, Result, Table


@dataclass(eq=False)
class ScoredTable:
    """A view of a `Table`, which now has its blocks and scores itself."""

    table: Table

    @property
    def blocks(self) -> list[Block]:
        return self.table.blocks

    @property
    def rows(self) -> list[Result]:
        return self.table.rows

    @property
    def systems(self) -> list[Result]:
        return self.table.systems()


def results_sheet(scored: ScoredTable) -> sheets.Sheet:
    """`xentail.lab.report.sheets.results_sheet`, for a `ScoredTable`."""
    return sheets.results_sheet(scored.table)
