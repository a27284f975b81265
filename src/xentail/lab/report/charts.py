"""The report's two charts, as SVG. They are templates, so no plotting library sets their bytes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Any

from xentail.lab.report.answer import chart_rows
from xentail.lab.report.grids import METRICS, percent, published
from xentail.lab.report.markup import render
from xentail.lab.report.rows import Panel, Row, highest

WIDTH = 360
"""Of one panel: a phone's screen."""
LINE = 13
NAME_LENGTH, TITLE_LENGTH = 20, 52
"""The characters that fit on a line."""
PANEL_GAP = 24

CurvePoint = tuple[int, Row]
"""A number of sentence pairs, and the system whose tables came from so many."""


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


def systems_panels(panels: Sequence[Panel]) -> list[dict[str, Any]]:
    """Where everything goes in each panel of the main chart. The panels share their axis."""
    rows = [row for panel in panels for row in chart_rows(panel)]
    theirs = [row.first.cell.published for row in rows if row.first.cell.published is not None]
    axis = Axis.of_scores([*theirs, *(bound for row in rows for bound in row.bounds)], 134, 322)
    return [_panel(panel, axis) for panel in panels]


def _panel(panel: Panel, axis: Axis) -> dict[str, Any]:
    systems = panel.systems
    training_sets = list(dict.fromkeys(row.first.train.title for row in systems))
    is_grouped = len(training_sets) > 1
    subtitle = panel.metric
    if panel.first.cell.test and not is_grouped and training_sets[0]:
        subtitle += f", trained on {training_sets[0]}"
    texts, marks, y = [], [], 0

    def write(text: str, style: str, length: int) -> None:
        nonlocal y
        for line in wrap(text, length, break_on_hyphens=False):
            y += LINE
            texts.append({"text": line, "style": style, "y": y})

    write(panel.title, "title", TITLE_LENGTH - 6)
    write(subtitle, "quiet", TITLE_LENGTH + 6)
    top, group, best = y + 5, None, highest(panel.rows)
    y += 2
    for row in chart_rows(panel):
        result = row.first
        if is_grouped and result.train.title != group:
            y, group = y + 6, result.train.title
            write(f"trained on {group}", "group", TITLE_LENGTH + 6)
        style = "best" if row in best else "baseline" if row.is_baseline else "system"
        y += 5
        first_line = y + LINE
        write(panel.full_name(row), style, NAME_LENGTH)
        low, high = map(axis.at, row.bounds)
        mark = {"x": axis.at(row.score), "low": low, "high": high, "text": percent(row.score)}
        marks.append({**mark, "y": (first_line + y) // 2, "style": style})
        if (theirs := result.cell.published) is not None:
            y += 2
            write("published", "paper", NAME_LENGTH)
            mark = {"x": axis.at(theirs), "text": published(theirs, result), "y": y}
            marks.append({**mark, "style": "paper", "is_hollow": result.stand_in})
    return {
        "title": panel.title,
        "texts": texts,
        "marks": marks,
        "ticks": axis.ticks,
        "top": top,
        "bottom": y + 7,
        "width": WIDTH,
        "height": y + 24,
    }


def systems_chart(panels: Sequence[Panel]) -> str:
    """The main chart as one picture, two panels wide."""
    placed, bottom = [], 0
    laid_out = systems_panels(panels)
    for start in range(0, len(laid_out), 2):
        pair = laid_out[start : start + 2]
        placed += [(at * (WIDTH + PANEL_GAP), bottom, panel) for at, panel in enumerate(pair)]
        bottom += max(panel["height"] for panel in pair) + PANEL_GAP // 2
    return render("systems.svg", placed=placed, width=2 * WIDTH + PANEL_GAP, bottom=bottom)


def curve_chart(points: Sequence[CurvePoint], baselines: Sequence[Row]) -> str:
    """Scores against the logarithm of the corpus's size, with the baselines as lines."""
    scores = [*(row.score for row in baselines), *(end for _, row in points for end in row.bounds)]
    sizes = [math.log(size) for size, _ in points] or [0]
    across, up = Axis(min(sizes), max(sizes), 60, WIDTH - 30), Axis.of_scores(scores, 190, 26)
    marks = [
        {
            "size": f"{size:,}",
            "x": across.at(math.log(size)),
            "y": up.at(row.score),
            "low": up.at(row.bounds[0]),
            "high": up.at(row.bounds[1]),
        }
        for size, row in points
    ]
    return render(
        "curve.svg",
        width=WIDTH,
        marks=marks,
        ticks=up.ticks,
        baselines={row.name: up.at(row.score) for row in baselines},
        metric=METRICS[points[0][1].first.metric if points else "accuracy"],
    )
