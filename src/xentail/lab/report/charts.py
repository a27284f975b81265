"""The report's two charts, as SVG. They are templates, so no plotting library sets their bytes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import NamedTuple

from xentail.lab.report.grids import METRICS, percent, published
from xentail.lab.report.markup import render
from xentail.lab.report.rows import Panel, Row, highest

NAME_LENGTH, TITLE_LENGTH, NOTE_LENGTH = 20, 46, 58
"""The characters that fit on a line."""

CurvePoint = tuple[int, Row]
"""A number of sentence pairs, and the system whose tables came from so many."""


class Line(NamedTuple):
    """A line of the main chart: its text, and any figure with that figure's interval."""

    text: str
    style: str
    figure: str = ""
    value: float = 0
    bounds: tuple[float, float] | None = None


@dataclass(frozen=True)
class Axis:
    """Maps values between `low` and `high` to positions between `start` and `end`."""

    low: float
    high: float
    start: float
    end: float

    @classmethod
    def of_scores(cls, scores: Sequence[float], start: float, end: float) -> "Axis":
        """The axis of whole tenths that holds these scores."""
        low = min(math.floor(10 * min(scores, default=0)), 9)
        return cls(low / 10, max(low + 1, math.ceil(10 * max(scores, default=1))) / 10, start, end)

    def at(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + share * (self.end - self.start), 1)

    @property
    def ticks(self) -> dict[int, float]:
        """The position of each whole tenth, by its percentage."""
        tenths = range(round(10 * self.low), round(10 * self.high) + 1)
        return {10 * tenth: self.at(tenth / 10) for tenth in tenths}


def chart_rows(panel: Panel) -> list[Row]:
    """Every system, and then the best baseline. A tie goes to the majority label."""
    baselines = [row for row in panel.rows if row.is_baseline]
    baselines.sort(key=lambda row: (-row.score, row.first.cell.system != "majority"))
    return [*panel.systems, *baselines[:1]]


def systems_chart(panels: Sequence[Panel]) -> tuple[Axis, list[list[Line]]]:
    """The axis that the main chart's panels share, and the lines of each."""
    charts = [list(_lines(panel)) for panel in panels]
    drawn = (line for lines in charts for line in lines if line.figure)
    scores = [score for line in drawn for score in line.bounds or [line.value]]
    return Axis.of_scores(scores, 134, 322), charts


def _lines(panel: Panel) -> Iterator[Line]:
    group, best = "", highest(panel.rows)
    yield from _wrapped(Line(panel.title, "title"), TITLE_LENGTH)
    yield Line(panel.metric, "quiet")
    for row in chart_rows(panel):
        result = row.first
        if result.cell.test and result.train.title != group:
            group = result.train.title
            yield from _wrapped(Line(f"trained on {group}", "group"), NOTE_LENGTH)
        style = "best" if row in best else "baseline" if row.is_baseline else "system"
        line = Line(panel.full_name(row), style, percent(row.score), row.score, row.bounds)
        yield from _wrapped(line, NAME_LENGTH)
        if (theirs := result.cell.published) is not None:
            yield Line("published", "paper", published(theirs, result), theirs)


def _wrapped(line: Line, length: int) -> list[Line]:
    first, *others = wrap(line.text, length, break_on_hyphens=False) or [""]
    return [line._replace(text=first), *(Line(text, line.style) for text in others)]


def curve_chart(points: Sequence[CurvePoint], baselines: Sequence[Row]) -> str:
    """Scores against the logarithm of the corpus's size, with the baselines as lines."""
    scores = [*(row.score for row in baselines), *(end for _, row in points for end in row.bounds)]
    sizes = [math.log(size) for size, _ in points] or [0]
    across, up = Axis(min(sizes), max(sizes), 60, 330), Axis.of_scores(scores, 190, 26)
    marks = [(f"{size:,}", across.at(math.log(size)), row) for size, row in points]
    metric = METRICS[points[0][1].first.metric if points else "accuracy"]
    return render("curve.svg", marks=marks, axis=up, baselines=baselines, metric=metric)
