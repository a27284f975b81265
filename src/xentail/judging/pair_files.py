"""Judging a whole pair file."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from xentail.io.files import sole_writer
from xentail.io.progress import note, track
from xentail.judging.output import file_row, printable
from xentail.pairs.types import Label, Pair
from xentail.pairs.writing import print_rows, write_rows

Row = dict[str, Any]


@dataclass
class Summary:
    """What happened to a file's rows."""

    failed: int = 0
    """Rows that could not be judged, or not be written whole."""
    outcomes: Counter[tuple[Label, Label]] = field(default_factory=Counter)
    """How often each gold label met each predicted one."""
    warnings: Counter[str] = field(default_factory=Counter)

    def rows(self, verdicts: Iterable[tuple[Pair, Row]]) -> Iterator[Row]:
        """Each pair's row of the output. Errors and warnings are noted as they pass."""
        for pair, verdict in verdicts:
            if error := verdict.get("error"):
                self.failed += 1
                note(f"error: pair {printable(pair.id)}: {error}")
            elif pair.label:
                self.outcomes[pair.label, Label(verdict["label"])] += 1
            if warning := verdict.get("warning"):
                if warning not in self.warnings:
                    note(f"warning: pair {printable(pair.id)}: {warning}")
                self.warnings[warning] += 1
            yield file_row(pair, verdict)
        for warning, count in self.warnings.items():
            if count > 1:
                note(f"warning: {count:,} pairs in all: {warning}")


def judge_file(
    verdicts: Iterable[tuple[Pair, Row]],
    output: Path | None,
    *,
    fields: Sequence[str],
    total: int | None,
) -> Summary:
    """Write a row for each pair, in order.

    Args:
        verdicts: Each pair with its `verdict_row`, as they come.
        output: The file to write; without one, JSON Lines are printed.
        fields: The output's columns.
        total: How many pairs there are, if that is known.
    """
    summary = Summary()
    rows = summary.rows(track(verdicts, "Judging", total))
    if not output:
        print_rows(rows)
        return summary
    # The rows wait in a file that has no name, so that a job that is killed leaves nothing behind.
    with tempfile.TemporaryFile(dir=output.resolve().parent) as waiting:
        waiting.writelines(json.dumps(row).encode() + b"\n" for row in rows)
        waiting.seek(0)
        with sole_writer(output):
            cut_short = write_rows(output, map(json.loads, waiting), fields)
    summary.failed += len(cut_short)
    return summary
