"""What a printed table says, as plain text in rows and columns, whatever its format."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from xentail.lab.training.results import PairedTest, Result
from xentail.lab.training.statistics import TIE, Estimate

STAND_IN_MARK, ABOVE_BASELINE, BELOW_BEST = "†", "*", "‡"
METRICS = {"accuracy": "accuracy", "balanced_accuracy": "balanced accuracy", "macro_f1": "macro-F1"}


class Best(str):
    """A cell whose figure is printed in bold."""


@dataclass(frozen=True)
class Grid:
    """One printed table."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int
    """The columns after these hold figures, each of which may be followed by a space and more."""
    grouped: bool = False
    """Whether the first column names groups of rows."""
    baselines: Collection[int] = ()
    """Positions in `rows`."""
    spans: Sequence[str] = ()
    """A heading above each column's own, which neighbours may share."""
    notes: Sequence[str] = ()
    """What a paper needs of the sheet's notes, where this grid is printed alone."""
    is_detail: bool = False
    """Whether the page keeps it folded away."""

    @property
    def has_best(self) -> bool:
        return any(isinstance(cell, Best) for row in self.rows for cell in row)


@dataclass(frozen=True)
class Sheet:
    """A titled section of a report: its grids, and the notes under them."""

    name: str
    title: str
    caption: str
    grids: Sequence[Grid]
    notes: Sequence[str]
    method: Sequence[str] = ()
    """Sentences on how to read the figures, which a page of many sheets gives only once."""


def ranked(cells: Sequence[str], values: Sequence[float]) -> list[str]:
    """A column with its highest figures in bold, unless there is nothing to choose between."""
    least = max(values) - TIE
    pairs = zip(cells, values, strict=True)
    return [Best(cell) if min(values) < least < value else cell for cell, value in pairs]


def percent(value: float) -> str:
    return f"{100 * value:.1f}"


def mean(values: Sequence[float]) -> str:
    """The mean over the seeds, with their sample standard deviation if they differ."""
    spread = f" ± {percent(stdev(values))}" if len(set(values)) > 1 else ""
    return percent(fmean(values)) + spread


def figure(estimates: Sequence[Estimate], with_interval: bool = True) -> str:
    """A row's figure, from each seed's. Its interval covers those of all the seeds."""
    values, lows, highs = zip(*estimates, strict=True)
    if not with_interval:
        return mean(values)
    spread = f" ± {percent(stdev(values))}" if len(values) > 1 else ""
    return f"{percent(fmean(values))}{spread} [{percent(min(lows))}, {percent(max(highs))}]"


def versus(test: PairedTest | None) -> str:
    if test is None:
        return ""
    return f"{100 * test.difference:+.1f} ({'<.001' if test.p < 0.001 else f'{test.p:.3f}'})"


def published(value: float | None, result: Result) -> str:
    """A paper's figure with all its digits, marked if the result's data is not the paper's."""
    if value is None:
        return ""
    return f"{100 * value:.2f}".removesuffix("0") + (STAND_IN_MARK if result.stand_in else "")
