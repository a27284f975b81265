"""The two things that `xentail sync` does: compare files or folders, or the rows of a pair file."""

import json as json_format
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.console import Console

from xentail.errors import XentailError
from xentail.io.files import atomic_file, write_json, write_text
from xentail.io.progress import note, track
from xentail.judging.files import count_pairs
from xentail.pairs.reading import Columns, read_pairs
from xentail.pairs.types import Pair
from xentail.pairs.writing import print_rows
from xentail.sync.documents import Document
from xentail.sync.folders import FilePair, file_pairs
from xentail.sync.reporting.baseline import not_accepted, read_baseline, write_baseline
from xentail.sync.reporting.findings import Compared, Finding, findings
from xentail.sync.reporting.page import html_page
from xentail.sync.reporting.terminal import finding_line, inert, summary_line
from xentail.sync.results import Comparison

if TYPE_CHECKING:
    from xentail.sync.comparison import Comparer

STANDARD_OUTPUT = Path("-")


@dataclass(frozen=True)
class Reading:
    """The model loads at the first comparison, so unusable input is refused before the wait."""

    model: str | None
    markdown: bool | None
    languages: str | None

    @cached_property
    def comparer(self) -> "Comparer":
        from xentail.api import load
        from xentail.sync.comparison import comparer_of

        return comparer_of(load(self.model))

    def compare(self, a: Document, b: Document, name: str) -> Comparison:
        comparer = self.comparer
        try:
            comparison = comparer.compare(a, b, self.languages)
        except XentailError as error:
            raise XentailError(f"{name}: {error}" if name else error) from None
        for warning in comparison.warnings:
            note(inert(f"warning: {name}: {warning}" if name else f"warning: {warning}"))
        return comparison


class Check(NamedTuple):
    can_fail: bool
    kinds: frozenset[str]
    baseline: Path | None
    update_baseline: bool

    def fails_on(self, finding: Finding) -> bool:
        return finding.sure and finding.kind in self.kinds


def sync_documents(
    a: Path, b: Path, reading: Reading, check: Check, *, html: Path | None, json: Path | None
) -> bool:
    """Returns whether the check, if one was asked for, passed."""
    pairs = file_pairs(a, b)
    _refuse_clashes([html, json, check.baseline], [path for pair in pairs for path in pair.paths])
    known = read_baseline(check.baseline) if check.baseline and not check.update_baseline else None
    results = _compare_files(pairs, reading)
    if html:
        write_text(html, html_page(results))
    if json:
        rows = [each.to_dict() for each in results]
        report = {"files": rows} if a.is_dir() else rows[0]
        print_rows([report]) if json == STANDARD_OUTPUT else write_json(json, report)
    found = [finding for each in results for finding in findings(each)]
    if check.baseline and check.update_baseline:
        write_baseline(check.baseline, filter(check.fails_on, found))
        known = read_baseline(check.baseline)
    new = not_accepted(found, known or Counter())
    shown = list(filter(check.fails_on, new)) if check.can_fail else new
    _print(shown, len(found) - len(new), len(new) - len(shown), json == STANDARD_OUTPUT)
    return not (check.can_fail and shown)


def _compare_files(pairs: Sequence[FilePair], reading: Reading) -> list[Compared]:
    documents = {
        pair: (Document.read(pair.a, reading.markdown), Document.read(pair.b, reading.markdown))
        for pair in pairs
        if pair.a and pair.b
    }
    comparisons = {
        pair: reading.compare(*documents[pair], pair.name)
        for pair in (track(documents, "Comparing files") if len(documents) > 1 else documents)
    }
    return [Compared(pair, comparisons.get(pair)) for pair in pairs]


def _print(shown: Sequence[Finding], accepted: int, unlisted: int, to_stderr: bool) -> None:
    stream: Any = sys.stderr if to_stderr else sys.stdout
    stream.reconfigure(errors="backslashreplace")
    console = Console(file=stream, soft_wrap=True)
    for line in (*map(finding_line, shown), summary_line(shown, accepted, unlisted)):
        console.print(line)


def _refuse_clashes(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.exists() and not path.is_file():
            raise XentailError(f"{path} is not a file")
        if path.resolve() in taken:
            raise XentailError(f"{path} is an input or another output; give it another name")
        taken.add(path.resolve())


def sync_rows(source: Path, columns: Columns, reading: Reading, output: Path | None) -> bool:
    """Writes a JSON line for each row, and returns whether every row could be compared."""
    _refuse_clashes([output], [source])
    total = count_pairs(source, columns)
    failed = []

    def rows() -> Iterator[dict[str, Any]]:
        for pair in track(read_pairs(source, columns, trim=False), "Comparing rows", total):
            try:
                documents = _documents(pair, reading.markdown)
            except XentailError as error:
                failed.append(pair.id)
                note(inert(f"error: pair {pair.id}: {error}"))
                yield {"id": pair.id, **dict.fromkeys(Comparison.LISTS, ()), "error": str(error)}
            else:
                yield {"id": pair.id, **reading.compare(*documents, f"pair {pair.id}").to_dict()}

    if output in (None, STANDARD_OUTPUT):
        print_rows(rows())
    elif output:
        with atomic_file(output) as scratch, scratch.open("w", encoding="ascii") as file:
            file.writelines(json_format.dumps(row) + "\n" for row in rows())
    return not failed


def _documents(pair: Pair, markdown: bool | None) -> tuple[Document, Document]:
    for side, text in (("T1", pair.t1), ("T2", pair.t2)):
        if not text.strip():
            raise XentailError(f"{side} is empty")
    return Document.parse(pair.t1, markdown), Document.parse(pair.t2, markdown)
