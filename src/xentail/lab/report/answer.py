"""The top of a report: what was reproduced, and which leads are significant."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from xentail.lab.report.grids import STAND_IN_MARK, Grid, figure, percent, published, versus
from xentail.lab.report.rows import Panel, Row, highest, panels
from xentail.lab.training.results import Result, Table

SYSTEMS_TABLE = "systems"


class Finding(NamedTuple):
    """A paragraph on one rebuild of a paper."""

    subject: str
    verdict: str
    evidence: str


@dataclass(frozen=True)
class Answer:
    findings: list[Finding]
    grids: list[Grid]
    panels: list[Panel]
    """What the chart shows."""
    glossary: dict[str, str]
    """A line on each system in the chart, by its printed name."""


def answer(tables: Sequence[Table]) -> Answer:
    """Whether each paper was reproduced, which system is best, and which beat the papers'."""
    charted = _systems_panels(tables)
    leads, rebuilds = list(_leads(charted)), list(_against_rebuilds(charted))
    grids = [
        Grid("Best system", ["Dataset", "Highest", "Next", "Score", "Lead (p)"], leads, 3),
        Grid(
            "Against the strongest rebuild of each paper that scored the same pairs",
            ["Dataset", "Rebuild", "Significantly above it", "Not significantly above it"],
            rebuilds,
            4,
        ),
    ]
    findings, notes = [], dict.fromkeys(note for table in tables for note in table.heading.notes)
    for system, rows in _published_rows(tables).items():
        # A paper's claim is its best figure on a test set. Its other tables cross-validate.
        panel, row = max(rows, key=lambda own: _prominence(own[1]))
        named = re.compile(rf"(?<![\w-]){re.escape(system)}(?![\w-])").search
        findings.append(_reproduction(panel, row, [own for _, own in rows], filter(named, notes)))
        shown = {own.first.cell.published for chart in charted for own in chart.rows}
        if row.first.cell.published not in shown:
            charted.append(panel)
    drawn = [row for panel in charted for row in chart_rows(panel) if row.described]
    drawn.sort(key=lambda row: row.is_baseline)
    glossary = {row.described["name"]: row.described["about"] for row in drawn}
    return Answer(findings, [grid for grid in grids if grid.rows], charted, glossary)


def chart_rows(panel: Panel) -> list[Row]:
    """Every system, and then the best baseline. A tie goes to the majority label."""
    baselines = [row for row in panel.rows if row.is_baseline]
    baselines.sort(key=lambda row: (-row.score, row.first.cell.system != "majority"))
    return [*panel.systems, *baselines[:1]]


def _systems_panels(tables: Sequence[Table]) -> list[Panel]:
    """Those of the table called `systems`, or else of the one that compares the most systems."""

    def breadth(table: Table) -> tuple[bool, int]:
        compared = {(row.scored.name, row.cell.system) for row in table.systems()}
        return table.name == SYSTEMS_TABLE and bool(compared), len(compared)

    return panels(_with_rebuilds(max(tables, key=breadth), tables)) if tables else []


def _with_rebuilds(table: Table, tables: Sequence[Table]) -> Table:
    """A table with the rebuilds of its published rows that only other tables have."""

    def paper_row(row: Result) -> object:
        # The hash of the same pairs can differ between releases, so their ids are compared.
        pairs = row.scored.name, tuple(row.predictions.ids), tuple(row.predictions.gold)
        return row.cell.published, row.cell.seed, row.train.name, row.protocol, row.metric, pairs

    hosts = {paper_row(row): row for row in table.lines if row.cell.published}
    systems, lines = {(paper_row(row), row.cell.system) for row in table.lines}, list(table.lines)
    for row in (row for other in tables for row in other.lines if row.cell.published):
        if (host := hosts.get(key := paper_row(row))) and (key, row.cell.system) not in systems:
            systems.add((key, row.cell.system))
            lines.append(row.model_copy(update={"train": host.train, "scored": host.scored}))
    return table.model_copy(update={"lines": lines})


def _published_rows(tables: Sequence[Table]) -> dict[str, list[tuple[Panel, Row]]]:
    """Each row that has a published figure, once, by system."""
    found: dict[str, dict[object, tuple[Panel, Row]]] = {}
    for panel in (panel for table in tables for panel in panels(table)):
        for row in panel.systems:
            if (cell := row.first.cell).published is not None:
                key = cell.dataset, cell.test, cell.classifier, cell.protocol, cell.published
                found.setdefault(cell.system, {}).setdefault(key, (panel, row))
    return {system: list(rows.values()) for system, rows in found.items()}


def _prominence(row: Row) -> tuple[bool, bool, float]:
    return not row.first.stand_in, bool(row.first.cell.test), row.first.cell.published or 0


def _position(row: Row) -> str:
    """Where the published figure lies, seen from our interval."""
    (low, high), theirs = row.bounds, row.first.cell.published or 0
    return "below" if theirs < low else "above" if theirs > high else "inside"


def _reproduction(panel: Panel, row: Row, rows: Sequence[Row], notes: Iterator[str]) -> Finding:
    result = row.first
    counts = Counter(_position(own) for own in rows if own.first.stand_in == result.stand_in)
    if result.stand_in:
        verdict = "not tested on the paper's data"
    elif counts["above"]:
        verdict = "partly reproduced" if len(counts) > 1 else "not reproduced"
    else:
        verdict = "reproduced" if counts["inside"] else "reproduced, and exceeded"
    theirs = published(result.cell.published, result).removesuffix(STAND_IN_MARK)
    where = "where we use a stand-in" if result.stand_in else "for data that we have"
    sentences = [
        f"Published figures {where}: {counts['inside']} of {counts.total()} inside our intervals, "
        f"{counts['above']} above them and {counts['below']} below.",
        f"Beside its {theirs}, our {panel.metric} is "
        f"{figure([own.headline for own in row.results])} on {panel.title}"
        f"{f', trained on {result.train.title}' if result.cell.test else ''}.",
    ]
    if (baseline := panel.baseline_of(row)) and (test := row.against(baseline)):
        sentences.append(f"Against the best baseline, with its p: {versus(test)}.")
    sentences += dict.fromkeys([*result.train.notes, *result.scored.notes, *notes])
    name = row.described.get("name", row.name)
    subject = f"{row.described['paper']}, as {name}" if "paper" in row.described else name
    return Finding(subject, verdict, " ".join(sentences))


def _name(panel: Panel, row: Row, other: Row) -> str:
    """A row's name, with its training set if that is not the other row's."""
    train = row.first.train
    differs = train.title and row.first.train_key != other.first.train_key
    return panel.full_name(row) + (f" (trained on {train.title})" if differs else "")


def _leads(compared: Sequence[Panel]) -> Iterator[list[str]]:
    for panel in compared:
        # A baseline goes first in a tie, since the system has then shown nothing.
        best, *others = sorted(panel.rows, key=lambda row: (-row.score, not row.is_baseline))
        rivals = [row for row in others if not (row.is_baseline and best.is_baseline)]
        for second in rivals[:1]:
            names = _name(panel, best, second), _name(panel, second, best)
            yield [panel.title, *names, percent(best.score), versus(panel.corrected(best, second))]


def _against_rebuilds(compared: Sequence[Panel]) -> Iterator[list[str]]:
    for panel in compared:
        papers: dict[str | None, list[Row]] = {}
        for row in panel.systems:
            papers.setdefault(row.described.get("paper"), []).append(row)
        others = papers.pop(None, [])
        for rebuild in (highest(rows)[0] for rows in papers.values() if others):
            sides: dict[bool, list[str]] = {True: [], False: []}
            for row in others:
                text = f"{_name(panel, row, rebuild)}: {percent(row.score)}"
                sides[panel.beats(row, rebuild)].append(text)
            name = f"{panel.full_name(rebuild)}: {percent(rebuild.score)}"
            yield [panel.title, name, *map("; ".join, sides.values())]
