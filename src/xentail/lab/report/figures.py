"""The report's pictures, as SVG that is the same from run to run."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from xentail.lab.report.sheets import STAND_IN_MARK
from xentail.lab.training.results import (
    Result,
    Table,
)

OURS, THEIRS, QUIET, BAND = "#1f5fa8", "#c4501b", "#777777", "#eaeff5"
WIDTH = 9.0
STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "font.size": 9,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
}

CurvePoint = tuple[int, Result]
"""A number of sentence pairs, and the system whose tables came from so many."""


@contextmanager
def _drawing(svg: io.StringIO, name: str, height: float) -> Iterator[Axes]:
    with matplotlib.rc_context({**matplotlib.rcParamsDefault, **STYLE, "svg.hashsalt": name}):
        figure = Figure(figsize=(WIDTH, height), layout="constrained")
        yield figure.add_subplot()
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})


def _spread(rows: Sequence[Result]) -> list[list[float]]:
    return [
        [max(0, row.headline.value - row.headline.low) for row in rows],
        [max(0, row.headline.high - row.headline.value) for row in rows],
    ]


def published_picture(tables: Sequence[Table]) -> str:
    """Every row that has a published figure: ours with its interval, and theirs."""
    names: list[str] = []
    placed: dict[int, Result] = {}
    for table in tables:
        published = [row for row in table.systems() if row.cell.published is not None]
        if published and not table.heading.published_by_class:
            names.append(table.heading.title)
            placed.update(enumerate(published, len(names)))
            names += map(_row_name, published)
    rows, svg = list(placed.values()), io.StringIO()
    with _drawing(svg, "published", 1.3 + 0.22 * len(names)) as axes:
        values = [row.headline.value for row in rows]
        label = "ours, with its 95% interval"
        axes.errorbar(values, list(placed), None, _spread(rows), "o", color=OURS, label=label)
        for stand_in, fill, label in (
            (False, THEIRS, "published"),
            (True, "white", f"{STAND_IN_MARK} published for other data"),
        ):
            at = [position for position, row in placed.items() if row.stand_in == stand_in]
            if at:
                figures = [placed[position].cell.published or 0 for position in at]
                axes.plot(figures, at, "D", color=THEIRS, mfc=fill, label=label, zorder=3)
        axes.set_yticks(range(len(names)), names)
        for position, text in enumerate(axes.get_yticklabels()):
            if position not in placed:
                text.set_fontweight("bold")
                axes.axhspan(position - 0.4, position + 0.4, color=BAND, linewidth=0)
        axes.tick_params("y", length=0)
        axes.set_ylim(len(names) - 0.3, -0.7)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set_xlabel("accuracy (ours balanced on four-way data)")
        axes.grid(axis="x")
        axes.figure.legend(loc="outside upper right", ncols=3)
    return svg.getvalue()


def _row_name(row: Result) -> str:
    mark = f" {STAND_IN_MARK}" if row.stand_in else ""
    return f"{row.cell.classifier} on {row.train.name}{mark}"


def curve_picture(points: Sequence[CurvePoint], baselines: Sequence[Result]) -> str:
    svg = io.StringIO()
    with _drawing(svg, "curve", 3.6) as axes:
        sizes, rows = [size for size, _ in points], [row for _, row in points]
        values = [row.headline.value for row in rows]
        axes.errorbar(sizes, values, _spread(rows), fmt="o-", color=OURS, capsize=3)
        for row, dashes in zip(baselines, cycle(["--", ":", "-."])):
            axes.axhline(row.headline.value, color=QUIET, linestyle=dashes, label=row.label)
        if baselines:
            axes.figure.legend(loc="outside upper right", ncols=3)
        if points:
            axes.set_xscale("log")
        axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
        axes.xaxis.set_minor_locator(NullLocator())
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set_xlabel("sentence pairs in the parallel corpus")
        axes.set_ylabel("balanced accuracy" if any(row.balanced for row in rows) else "accuracy")
        axes.grid(axis="y")
    return svg.getvalue()
