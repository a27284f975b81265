"""How the results of one's own run differ from those that were committed."""

import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from xentail.errors import XentailError
from xentail.lab.report.archive import PREDICTIONS, archived_tables, tables_among
from xentail.lab.report.grids import Grid, Sheet, percent
from xentail.lab.report.rows import description
from xentail.lab.report.sheets import NOT_RECORDED, revisions
from xentail.lab.training.results import Result, Table
from xentail.lab.workspace.layout import Workspace

HEADER = ("Row", "Committed", "Yours", "More pairs right", "Pairs labelled differently")


def committed_tables(workspace: Workspace, source: str) -> list[Table]:
    """A profile's tables in a report's folder, or at a git revision of the workspace."""
    if Path(source).is_dir():
        return archived_tables(Path(source))

    def git(*arguments: str) -> bytes:
        try:
            done = subprocess.run(["git", *arguments], cwd=workspace.root, capture_output=True)
        except FileNotFoundError:
            raise XentailError("git is not installed; give --against a report's folder") from None
        if done.returncode:
            raise XentailError(f"{source} is neither a folder nor a git revision of this workspace")
        return done.stdout

    folder = (workspace.reports / PREDICTIONS).relative_to(workspace.root).as_posix()
    listing = git("ls-tree", "-z", "--name-only", "--end-of-options", source, f"{folder}/")
    names = filter(None, listing.decode().split("\0"))
    return tables_among({Path(name): git("show", f"{source}:./{name}") for name in names})


def differences(
    profile: str, committed: Sequence[Table], own: Sequence[Table]
) -> tuple[Sheet, bool]:
    """Compare the rows of the same table, configuration and seed, and say whether all agree."""
    theirs, ours = ({table.name: table for table in tables} for tables in (committed, own))
    both = sorted(theirs.keys() & ours.keys())
    grids, total, new_rows = [], 0, []
    for name in both:
        before, after = _by_setting(theirs[name]), _by_setting(ours[name])
        total += len(before)
        if extra := len(after.keys() - before.keys()):
            new_rows.append(f"{extra} of the rows of {name}")
        compared = (_compared(result, after.get(setting)) for setting, result in before.items())
        if rows := list(filter(None, compared)):
            grids.append(Grid(name, HEADER, rows, 1))
    unrun, added = sorted(theirs.keys() - ours.keys()), sorted(ours.keys() - theirs.keys())
    listed = {
        "Not compared, because you haven't run them": unrun,
        "Not compared, because they aren't committed": [*added, *new_rows],
    }
    notes = [f"{text}: {', '.join(names)}." for text, names in listed.items() if names]
    if grids:
        notes += _other_revisions([theirs[name] for name in both], [ours[name] for name in both])
        notes.append("Figures are percentages, in each table's own metric.")
    count = sum(len(grid.rows) for grid in grids)
    caption = f"{count} of {total} rows differ." if count else f"All {total} rows are the same."
    sheet = Sheet("differences", f"Your run of {profile}", caption, grids, notes)
    return sheet, not (grids or unrun)


def _by_setting(table: Table) -> dict[object, Result]:
    shown = {"label": "", "published": None, "as_published": ()}
    return {replace(result.cell, **shown): result for result in table.rows}  # type: ignore[arg-type]


def _compared(before: Result, after: Result | None) -> list[str] | None:
    """A row of the output, or None if the two results are the same."""
    scored = f"→ {before.scored.name}" if before.cell.test else f"({before.protocol.describe()})"
    row = [f"{description(before)} {scored}", percent(before.headline.value)]
    if after is None:
        return [*row, "absent", "", ""]
    row.append(percent(after.headline.value))
    if _scored_pairs(before) != _scored_pairs(after):
        return [*row, "", f"other pairs ({before.size:,} and {after.size:,})"]
    gained = after.scores.confusion.trace() - before.scores.confusion.trace()
    labels = zip(before.predictions.predicted, after.predictions.predicted, strict=True)
    changed = sum(first != second for first, second in labels)
    return [*row, f"{gained:+,}", f"{changed:,} of {after.size:,}"] if changed else None


def _scored_pairs(result: Result) -> object:
    return result.scored.name, result.predictions.ids, result.predictions.gold


def _other_revisions(committed: Sequence[Table], own: Sequence[Table]) -> Iterator[str]:
    """The code, data and models whose hashes differ, which may be why the figures do."""
    ours = {(kind, name): digest for kind, name, digest in revisions(own)}
    for kind, name, digest in revisions(committed):
        if digest != NOT_RECORDED and ours.get((kind, name), digest) != digest:
            yield f"The {kind} {name} differs: {digest} was committed, yours is {ours[kind, name]}."
