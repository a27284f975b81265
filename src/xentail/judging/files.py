"""Judging a whole pair file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from xentail.api import Judge
from xentail.io.progress import note, track
from xentail.judging.output import FIELDS, file_row
from xentail.judging.results import Judgement, Unjudged
from xentail.pairs.reading import Columns, read_pairs
from xentail.pairs.types import Label, Pair
from xentail.pairs.writing import print_rows, write_rows


@dataclass
class Summary:
    unjudged: int = 0
    outcomes: Counter[tuple[Label, Label]] = field(default_factory=Counter)
    """How often each gold label met each predicted one."""
    warnings: Counter[str] = field(default_factory=Counter)

    def record(self, pair: Pair, result: Judgement | Unjudged) -> None:
        if isinstance(result, Unjudged):
            self.unjudged += 1
            note(f"error: pair {pair.id}: {result.error}")
            return
        if pair.label:
            self.outcomes[pair.label, result.label] += 1
        if result.warning:
            if result.warning not in self.warnings:
                note(f"warning: pair {pair.id}: {result.warning}")
            self.warnings[result.warning] += 1


def count_pairs(source: Path, columns: Columns) -> int | None:
    """Reading a file through first finds a fault in its last row before hours are spent on it."""
    return None if source.is_fifo() else sum(1 for _ in read_pairs(source, columns))


def judge_file(
    judge: Judge,
    pairs: Iterator[Pair],
    output: Path | None,
    *,
    total: int | None,
    explain: bool,
) -> Summary:
    """Write a row for each pair, to standard output if there is no file."""
    summary = Summary()

    def rows() -> Iterator[dict[str, Any]]:
        for pair, result in track(judge.stream(pairs, explain=explain), "Judging", total):
            summary.record(pair, result)
            yield file_row(pair, result)

    if output:
        write_rows(output, rows(), (*FIELDS, "explanation") if explain else FIELDS)
    else:
        print_rows(rows())
    for message, count in summary.warnings.items():
        if count > 1:
            note(f"warning: {count:,} pairs in all: {message}")
    return summary
