"""The two things that `xentail sync` does: compare files or folders, or the rows of a pair file."""

import json
import os
import re
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any, NamedTuple

from xentail.documents import Document
from xentail.documents.formats import format_of
from xentail.errors import XentailError
from xentail.io.files import atomic_file, check_outputs, write_text
from xentail.io.progress import note, track
from xentail.sync.files import Compared, FileComparer
from xentail.sync.findings import DEFAULT_KINDS, chosen_kinds
from xentail.sync.folders import FilePair, Listing, Translation, list_files, lost_catalogues
from xentail.sync.history import History
from xentail.sync.languages import Codes
from xentail.sync.meaning import Reader
from xentail.sync.report import baseline
from xentail.sync.report.annotations import github_lines, job_summary, sarif_log
from xentail.sync.report.notices import Notice, notices
from xentail.sync.report.terminal import finding_line, inert, summary_line
from xentail.sync.results import Comparison
from xentail.sync.settings import SyncSettings
from xentail.text.language import parse_languages

if TYPE_CHECKING:
    from xentail.pairs.reading import Columns
    from xentail.pairs.types import Pair

STANDARD_OUTPUT = Path("-")
WITHOUT_A_MODEL = "with no model, wording was not compared: only structure, code, links and numbers"

_START_OF_A_REPORT = re.compile(rb"default-src 'none'; style-src|\A\{\s*\"files\": \[")


@dataclass(frozen=True)
class Reading:
    """The options that say how documents are read and compared."""

    config: Path | None
    model: str | None
    no_model: bool
    markdown: bool | None
    languages: str | None
    encoding: str | None
    since: str | None

    @cached_property
    def settings(self) -> SyncSettings:
        return SyncSettings.find(self.config)

    @cached_property
    def codes(self) -> Codes:
        if not self.languages:
            return None, None
        first, second = parse_languages(self.languages)
        return first.code, second.code

    @cached_property
    def files(self) -> FileComparer:
        history = History(self.since) if self.since else None
        exemptions = self.settings.exemptions()
        return FileComparer(self._reader, exemptions, self.markdown, self.encoding, history)

    def _reader(self) -> Reader:
        if self.no_model:
            return Reader()
        if not self.model:
            return Reader.neural()
        from xentail.api import load

        return load(self.model).comparer.reader


class Check(NamedTuple):
    """The options that say what fails."""

    can_fail: bool
    fail_on: Sequence[str]
    baseline: Path | None
    update_baseline: bool


class Outputs(NamedTuple):
    """The options that say what is written."""

    format: str
    html: Path | None
    json: Path | None
    scores: bool


def sync_files(paths: Sequence[Path], reading: Reading, check: Check, outputs: Outputs) -> bool:
    """Returns whether every file was read and the check, if one was asked for, passed."""
    settings = reading.settings
    failing = chosen_kinds(check.fail_on or settings.fail_on) or DEFAULT_KINDS
    if not (paths or check.baseline) and settings.baseline:
        check = check._replace(baseline=settings.path(settings.baseline))
    if check.update_baseline and not check.baseline:
        raise XentailError("--update-baseline needs --baseline FILE")
    translations = _translations(paths, reading)
    listing = _listing(translations, reading, check, outputs)
    is_new = check.update_baseline and check.baseline and not check.baseline.exists()
    known = baseline.read_baseline(check.baseline) if check.baseline and not is_new else Counter()

    is_one_pair = len(translations) == 1 and not translations[0].a.is_dir()
    results = {compared: notices(compared) for compared in _compared(listing, reading, is_one_pair)}
    found = [notice for own in results.values() for notice in own]
    errors = [f"{path}: {reason}" for path, reason in listing.unreadable.items()]
    errors += [compared.error for compared in results if compared.error]
    failures = {
        notice for notice in found if notice.finding.sure and notice.finding.kind in failing
    }
    if check.baseline and check.update_baseline:
        today = Counter(map(baseline.entry_of, failures))
        # A run that saw only a part of the differences can't tell which entries have lapsed.
        known = today | known if reading.no_model or reading.since or errors else today
        baseline.write_baseline(check.baseline, known.elements())
    accepted = baseline.accepted(found, known)

    remarks = [WITHOUT_A_MODEL] * reading.no_model
    if outputs.html:
        from xentail.sync.report.page import html_page

        remarks += [f"only what changed since {reading.since} is marked"] * bool(reading.since)
        sentences = [f"{remark[0].upper()}{remark[1:]}." for remark in remarks]
        write_text(outputs.html, html_page(results, accepted, listing, sentences))
    if outputs.json:
        _write_json(list(results), listing, outputs, is_one_pair)
    for line in (*_notes(results, listing, reading), *(f"error: {error}" for error in errors)):
        note(inert(line))
    new = [notice for notice in found if notice not in accepted]
    shown = [notice for notice in new if notice in failures] if check.can_fail else new
    unlisted = {
        "accepted by the baseline": len(accepted),
        "unsure or of other kinds": len(new) - len(shown) if outputs.format == "text" else 0,
        "switched off": sum(own.comparison.switched_off for own in results if own.comparison),
    }
    _print(shown if outputs.format == "text" else new, failing, errors, unlisted, outputs)
    return not (errors or (check.can_fail and shown))


def _translations(paths: Sequence[Path], reading: Reading) -> list[Translation]:
    is_one_file = len(paths) == 1 and paths[0].exists() and not paths[0].is_dir()
    if is_one_file and not format_of("", paths[0].suffix).read_catalogues:
        raise XentailError(
            f"give either two files or folders (A B), or one PO or XLIFF file; not {paths[0]}"
        )
    if paths:
        return [Translation(paths[0], paths[-1], reading.codes)]
    if not (translations := reading.settings.translation_pairs()):
        raise XentailError(
            "give either two files or folders (A B), or --input FILE, or `source` and "
            "`translations` in xentail.toml"
        )
    if reading.languages:
        raise XentailError("--languages is for A and B; the settings name their own languages")
    return translations


def _listing(
    translations: Sequence[Translation], reading: Reading, check: Check, outputs: Outputs
) -> Listing:
    listing = list_files(translations, reading.settings.ignore, reading.files.had_partner)
    written = [outputs.html, None if outputs.json == STANDARD_OUTPUT else outputs.json]
    read = [reading.settings.file, *(path for pair in listing.pairs for path in pair.paths)]
    # The site's other files are the user's too, unless they are reports of an earlier run.
    ours = {path.resolve() for path in written if path and path.is_file() and _is_report(path)}
    ours |= {check.baseline.resolve()} if check.baseline else set()
    read += [path for path in (*listing.skipped, *listing.unreadable) if path.resolve() not in ours]
    read += Path(reading.model).rglob("*") if reading.model else ()
    (written if check.update_baseline else read).append(check.baseline)
    check_outputs(written, read)
    pairs, listing.pairs = listing.pairs, []
    for pair in pairs:
        if (lone := pair.a or pair.b) and reading.files.was_already_missing(pair):
            listing.skipped[lone] = f"file that had no partner at {reading.since} either"
        else:
            listing.pairs.append(pair)
    for own in translations:
        if (history := reading.files.history) and own.a == own.b and own.a.is_dir():
            listing.pairs += lost_catalogues(own, history.deleted(own.a), reading.settings.ignore)
    return listing


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_START_OF_A_REPORT.search(file.read(500)))


def _compared(listing: Listing, reading: Reading, is_one_pair: bool) -> Iterator[Compared]:
    for pair in listing.pairs if is_one_pair else track(listing.pairs, "Comparing files"):
        for compared in reading.files.compare(pair):
            if compared.error and is_one_pair:
                raise XentailError(inert(compared.error))
            yield compared


def _notes(results: Iterable[Compared], listing: Listing, reading: Reading) -> Iterator[str]:
    skipped = Counter(listing.skipped.values())
    for compared in results:
        if compared.comparison:
            name = f"{compared.files.full_name}: " if compared.files.full_name else ""
            yield from (f"warning: {name}{warning}" for warning in compared.comparison.warnings)
            for document in compared.comparison.documents:
                skipped.update(remark.text for remark in document.asides.skipped)
    if skipped:
        yield "note: skipped: " + ", ".join(f"{what} ({count})" for what, count in skipped.items())
    if reading.no_model:
        yield f"note: {WITHOUT_A_MODEL}"


def _write_json(
    results: Sequence[Compared], listing: Listing, outputs: Outputs, is_one_pair: bool
) -> None:
    by_files: dict[FilePair, dict[str, Any]] = {}
    for compared in results:
        # An XLIFF file with several pairs of languages is still one file.
        own = compared.to_dict(outputs.scores)
        row = by_files.setdefault(compared.files, own)
        for key, value in own.items() if row is not own else ():
            if isinstance(value, list):
                row[key] = [*row.get(key, ()), *value]
    rows = list(by_files.values())
    report: dict[str, Any] = rows[0] if is_one_pair else {"files": rows}
    for key, paths in (("unreadable", listing.unreadable), ("skipped", listing.skipped)):
        if paths:
            report[key] = [{"path": str(path), "why": why} for path, why in paths.items()]
    if outputs.json == STANDARD_OUTPUT:
        print(json.dumps(report))
    elif outputs.json:
        text = json.dumps(report, ensure_ascii=False, indent=2) + "\n"
        # A file's name may hold bytes that are no text.
        write_text(outputs.json, text.encode(errors="backslashreplace").decode())


def _print(
    shown: Sequence[Notice],
    failing: frozenset[str],
    errors: Sequence[str],
    unlisted: Mapping[str, int],
    outputs: Outputs,
) -> None:
    from rich.console import Console

    is_for_a_program = outputs.json == STANDARD_OUTPUT or outputs.format == "sarif"
    stream: Any = sys.stderr if is_for_a_program else sys.stdout
    stream.reconfigure(errors="backslashreplace")
    console = Console(file=stream, soft_wrap=True)
    if outputs.format == "sarif":
        print(json.dumps(sarif_log(shown, failing, errors), indent=2))
    elif outputs.format == "github":
        stream.writelines(f"{line}\n" for line in github_lines(shown, failing, errors))
        if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            with Path(summary).open("a", encoding="utf-8") as file:
                file.write(job_summary(shown, failing, errors))
    else:
        for notice in shown:
            console.print(finding_line(notice))
    console.print(summary_line(shown, unlisted, len(errors)))


def sync_rows(
    source: Path, columns: "Columns", reading: Reading, output: Path | None, scores: bool
) -> bool:
    """Writes a JSON line for each row, and returns whether every row could be compared."""
    from xentail.pairs.reading import read_pairs

    to_a_file = output and output != STANDARD_OUTPUT
    check_outputs([output if to_a_file else None], [source, reading.settings.file])
    pairs = partial(read_pairs, source, columns, trim=False, encoding=reading.encoding)
    # Reading the file through first finds a fault in its last row before hours are spent on it.
    total = None if source.is_fifo() else sum(1 for _ in pairs())
    failed = False
    # This file has no name, so a kill leaves nothing behind.
    with TemporaryFile() as lines:
        for pair in track(pairs(), "Comparing rows", total):
            row = _row(pair, reading, scores)
            failed |= "error" in row
            if to_a_file:
                lines.write(f"{json.dumps(row)}\n".encode())
            else:
                print(json.dumps(row), flush=True)
        if output and to_a_file:
            lines.seek(0)
            with atomic_file(output) as scratch, scratch.open("wb") as file:
                shutil.copyfileobj(lines, file)
    return not failed


def _row(pair: "Pair", reading: Reading, scores: bool) -> dict[str, Any]:
    codes = reading.codes
    try:
        for side, text in (("T1", pair.t1), ("T2", pair.t2)):
            if not text.strip():
                raise XentailError(f"{side} is empty")
        a, b = (
            Document.parse(text, reading.markdown, language=code)
            for text, code in zip((pair.t1, pair.t2), codes, strict=True)
        )
    except XentailError as error:
        note(inert(f"error: pair {pair.id}: {error}"))
        return {"id": pair.id, **dict.fromkeys(Comparison.LISTS, ()), "error": str(error)}
    comparison = reading.files.comparer.compare(a, b)
    for warning in comparison.warnings:
        note(inert(f"warning: pair {pair.id}: {warning}"))
    return {"id": pair.id, **comparison.to_dict(scores)}
