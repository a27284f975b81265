"""The top of a report: what was reproduced, and which leads are significant."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xentail.lab.report.grids import STAND_IN_MARK, Grid, percent, published, versus
from xentail.lab.report.rows import Panel, Row, highest, panels
from xentail.lab.training.results import Result, Table

SYSTEMS_TABLE = "systems"


class Finding(NamedTuple):
    """A paragraph on one rebuild of a paper."""

    subject: str
    verdict: str
    evidence: str


def findings(tables: Sequence[Table]) -> Iterator[Finding]:
    """Whether each system that has published figures reproduces them."""
    systems: dict[str, dict[object, tuple[Row, Panel]]] = {}
    for panel in (panel for table in tables for panel in panels(table)):
        for row in panel.systems:
            if (cell := row.first.cell).published is not None:
                # Two tables may have the same row of a paper.
                key = cell.dataset, cell.test, cell.classifier, cell.protocol, cell.published
                systems.setdefault(cell.system, {}).setdefault(key, (row, panel))
    notes = [note for table in tables for note in table.heading.notes]
    for system, rows in systems.items():
        named = re.compile(rf"(?<![\w-]){re.escape(system)}(?![\w-])").search
        yield _finding(dict(rows.values()), list(filter(named, notes)))


def _finding(rows: dict[Row, Panel], notes: Sequence[str]) -> Finding:
    row = max(rows, key=_prominence)
    panel, result = rows[row], row.first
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
        f"Beside its {theirs}, our {panel.metric} is {row.figure()} on {panel.title}"
        f"{f', trained on {result.train.title}' if result.cell.test else ''}.",
    ]
    if test := panel.against_baseline(row):
        sentences.append(f"Against the best baseline, with its uncorrected p: {versus(test)}.")
    sentences += dict.fromkeys([*result.train.notes, *result.scored.notes, *notes])
    name = row.described.get("name", row.name)
    subject = f"{row.described['paper']}, as {name}" if "paper" in row.described else name
    return Finding(subject, verdict, " ".join(sentences))


def _prominence(row: Row) -> tuple[bool, bool, float]:
    """A paper's claim is its best figure on a test set. Its other tables cross-validate."""
    return not row.first.stand_in, bool(row.first.cell.test), row.first.cell.published or 0


def _position(row: Row) -> str:
    """Where the published figure lies, seen from our interval."""
    (low, high), theirs = row.bounds, row.first.cell.published or 0
    return "below" if theirs < low else "above" if theirs > high else "inside"


def main_panels(tables: Sequence[Table]) -> list[Panel]:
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


def leads(compared: Sequence[Panel]) -> Grid:
    """Each panel's two highest rows. A baseline wins a tie, since no system has shown anything."""
    lines = []
    for panel in compared:
        best, *others = sorted(panel.rows, key=lambda row: (-row.score, not row.is_baseline))
        rivals = (row for row in others if not (row.is_baseline and best.is_baseline))
        if second := next(rivals, None):
            names = _named(panel, best, second), _named(panel, second, best)
            verdict = "significant" if panel.beats(best, second) else "not significant"
            lines.append([panel.title, *names, verdict, versus(panel.corrected(best, second))])
    header = ["Dataset", "Highest", "Next", "The lead is", "Lead (p)"]
    return Grid("The highest scores", header, lines, 4)


def against_rebuilds(compared: Sequence[Panel]) -> Grid:
    lines = []
    for panel in compared:
        papers: dict[str | None, list[Row]] = {}
        for row in panel.systems:
            papers.setdefault(row.described.get("paper"), []).append(row)
        others = papers.pop(None, [])
        for rebuild in (highest(rows)[0] for rows in papers.values() if others):
            sides: dict[bool, list[str]] = {True: [], False: []}
            for row in others:
                sides[panel.beats(row, rebuild)].append(_named(panel, row, rebuild))
            name = _named(panel, rebuild, rebuild)
            lines.append([panel.title, name, *map("; ".join, sides.values())])
    header = ["Dataset", "Rebuild", "Significantly above it", "Not significantly above it"]
    return Grid("Against each paper's strongest rebuild on the same pairs", header, lines, 4)


def _named(panel: Panel, row: Row, other: Row) -> str:
    """A row's name and score, with its training set if that is not the other row's."""
    train = row.first.train
    differs = train.title and row.first.train_key != other.first.train_key
    name = panel.full_name(row) + (f" (trained on {train.title})" if differs else "")
    return f"{name}: {percent(row.score)}"
