"""Judging a whole pair file, so that a job that is stopped can go on where it was."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO, Any

from filelock import FileLock

from xentail.io.files import remove_scratch
from xentail.io.progress import note, track
from xentail.judging.output import file_row, printable
from xentail.pairs.types import Label, Pair
from xentail.pairs.writing import print_rows, write_rows
from xentail.resources.cache import cache_folder

Row = dict[str, Any]
Verdicts = Callable[[Iterable[Pair]], Iterator[tuple[Pair, Row]]]
"""Gives each pair with its `verdict_row`, as they come."""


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
    verdicts: Verdicts,
    read: Callable[[], Iterator[Pair]],
    output: Path | None,
    *,
    fields: Sequence[str],
    total: int | None,
    signature: str | None,
) -> Summary:
    """Write a row for each pair, in order.

    Args:
        verdicts: Judges the pairs.
        read: Reads the input from its start.
        output: The file to write; without one, JSON Lines are printed.
        fields: The output's columns.
        total: How many pairs there are, if that is known.
        signature: A hash of the input, the model and the options. With one, verdicts are kept in
            the user's cache until the output is written, and a job of that signature resumes. It
            must be None if the input can be read only once.
    """
    summary = Summary()
    with _journal(signature if output else None) as journal:
        judged: Iterable[tuple[Pair, Row]]
        if journal and output:
            done = _whole_lines(journal)
            if done:
                note(f"Resuming after the {done:,} pairs that were judged before")
            remaining = verdicts(islice(read(), done, None))
            for _, verdict in track(remaining, "Judging", total and total - done):
                journal.write(json.dumps(verdict).encode() + b"\n")
                journal.flush()
            journal.seek(0)
            remove_scratch(output)
            judged = zip(read(), map(json.loads, journal), strict=True)
        else:
            judged = track(verdicts(read()), "Judging", total)
        if output:
            cut_short = write_rows(output, summary.rows(judged), fields)
            summary.failed += len(cut_short)
        else:
            print_rows(summary.rows(judged))
    return summary


@contextmanager
def _journal(signature: str | None) -> Iterator[IO[bytes] | None]:
    """A file that outlives a failure of the block. None where the cache can't be written."""
    if signature is None:
        yield None
        return
    path = cache_folder() / "unfinished" / f"{signature[:32]}.jsonl"
    with ExitStack() as held:
        journal = None
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(FileLock(f"{path}.lock"))
            journal = held.enter_context(path.open("a+b"))
        except OSError:
            note(f"warning: {path.parent} can't be written, so this job can't resume if stopped")
        yield journal
        if journal:
            journal.close()
            path.unlink()


def _whole_lines(journal: IO[bytes]) -> int:
    """Count the lines, and drop a last one that a kill cut short."""
    journal.seek(0)
    lines = size = 0
    for line in journal:
        if line.endswith(b"\n"):
            lines, size = lines + 1, size + len(line)
    journal.truncate(size)
    journal.seek(0, os.SEEK_END)
    return lines
