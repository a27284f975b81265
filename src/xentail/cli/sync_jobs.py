"""The two things that `xentail sync` does: compare files or folders, or the rows of a pair file."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from xentail.documents import Document
from xentail.documents.formats import format_of
from xentail.errors import XentailError
from xentail.io.files import atomic_file, check_outputs, write_text
from xentail.io.progress import note, track
from xentail.sync.files import Compared, FileComparer
from xentail.sync.findings import DEFAULT_KINDS, chosen_kinds
from xentail.sync.folders import FilePair, Listing, Translation, list_files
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


@dataclass(frozen=True, kw_only=True)
class Job:
    """The command's options, and what follows from them."""

    paths: Sequence[Path]
    since: str | None
    check: bool
    fail_on: Sequence[str]
    model: str | None
    no_model: bool
    html: Path | None
    json_: Path | None
    scores: bool
    format_: str
    baseline: Path | None
    update_baseline: bool
    config: Path | None
    markdown: bool | None
    languages: str | None
    encoding: str | None

    @cached_property
    def settings(self) -> SyncSettings:
        return SyncSettings.find(self.config)

    @property
    def json_file(self) -> Path | None:
        return None if self.json_ == STANDARD_OUTPUT else self.json_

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


def sync_files(job: Job) -> bool:
    """Returns whether every file was read and the check, if one was asked for, passed."""
    settings = job.settings
    failing = chosen_kinds(job.fail_on or settings.fail_on) or DEFAULT_KINDS
    stored = job.baseline
    if not (job.paths or stored) and settings.baseline:
        stored = settings.path(settings.baseline)
    if job.update_baseline and not stored:
        raise XentailError("--update-baseline needs --baseline FILE")
    translations = _translations(job)
    listing = list_files(translations, settings.ignore, job.files.history)
    _check_outputs(job, listing, stored)
    is_new = not stored or (job.update_baseline and not stored.exists())
    known = baseline.read_baseline(stored) if stored and not is_new else Counter()

    is_one_pair = len(translations) == 1 and not translations[0].a.is_dir()
    results: dict[Compared, list[Notice]] = {}
    for pair in listing.pairs if is_one_pair else track(listing.pairs, "Comparing files"):
        for compared in job.files.compare(pair):
            if compared.error and is_one_pair:
                raise XentailError(inert(compared.error))
            results[compared] = notices(compared, failing)
    found = [notice for own in results.values() for notice in own]
    errors = [f"{path}: {reason}" for path, reason in listing.unreadable.items()]
    errors += [compared.error for compared in results if compared.error]
    if stored and job.update_baseline:
        today = Counter(baseline.entry_of(notice) for notice in found if notice.fails)
        # A run that saw only a part of the differences can't tell which entries have lapsed.
        known = today | known if job.no_model or job.since or errors else today
        baseline.write_baseline(stored, known.elements())
    for notice in baseline.accepted(found, known):
        notice.is_accepted = True

    remarks = [WITHOUT_A_MODEL] * job.no_model
    if job.html:
        from xentail.sync.report.page import html_page

        marked = [f"only what changed since {job.since} is marked"] * bool(job.since)
        sentences = [f"{remark[0].upper()}{remark[1:]}." for remark in remarks + marked]
        write_text(job.html, html_page(results, listing, sentences))
    if job.json_:
        _write_json(job, list(results), listing, is_one_pair)
    notes = [*_notes(results, listing), *(f"note: {remark}" for remark in remarks)]
    for line in (*notes, *(f"error: {error}" for error in errors)):
        note(inert(line))
    new = [notice for notice in found if not notice.is_accepted]
    shown = [own for own in new if own.fails] if job.check and job.format_ == "text" else new
    unlisted = {
        "accepted by the baseline": len(found) - len(new),
        "unsure or of other kinds": len(new) - len(shown),
        "switched off": sum(own.comparison.switched_off for own in results if own.comparison),
    }
    _print(job, shown, errors, unlisted)
    return not (errors or (job.check and any(notice.fails for notice in new)))


def _translations(job: Job) -> list[Translation]:
    paths = job.paths
    is_one_file = len(paths) == 1 and paths[0].exists() and not paths[0].is_dir()
    if is_one_file and not format_of("", paths[0].suffix).read_catalogues:
        raise XentailError(
            f"give either two files or folders (A B), or one PO or XLIFF file; not {paths[0]}"
        )
    if paths:
        return [Translation(paths[0], paths[-1], job.codes)]
    if not (translations := job.settings.translation_pairs()):
        raise XentailError(
            "give either two files or folders (A B), or --input FILE, or `source` and "
            "`translations` in xentail.toml"
        )
    if job.languages:
        raise XentailError("--languages is for A and B; the settings name their own languages")
    return translations


def _check_outputs(job: Job, listing: Listing, stored: Path | None) -> None:
    written = [job.html, job.json_file]
    read = [job.settings.file, *(path for pair in listing.pairs for path in pair.paths)]
    # The site's other files are the user's too, unless they are reports of an earlier run.
    ours = {path.resolve() for path in written if path and path.is_file() and _is_report(path)}
    ours |= {stored.resolve()} if stored else set()
    read += [path for path in (*listing.skipped, *listing.unreadable) if path.resolve() not in ours]
    read += Path(job.model).rglob("*") if job.model else ()
    (written if job.update_baseline else read).append(stored)
    check_outputs(written, read)


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_START_OF_A_REPORT.search(file.read(500)))


def _notes(results: Iterable[Compared], listing: Listing) -> Iterator[str]:
    skipped = Counter(listing.skipped.values())
    for compared in results:
        if compared.comparison:
            name = f"{compared.files.full_name}: " if compared.files.full_name else ""
            yield from (f"warning: {name}{warning}" for warning in compared.comparison.warnings)
            for document in compared.comparison.documents:
                skipped.update(remark.text for remark in document.asides.skipped)
    if skipped:
        yield "note: skipped: " + ", ".join(f"{what} ({count})" for what, count in skipped.items())


def _write_json(job: Job, results: Sequence[Compared], listing: Listing, is_one_pair: bool) -> None:
    by_files: dict[FilePair, dict[str, Any]] = {}
    for compared in results:
        # An XLIFF file with several pairs of languages is still one file.
        own = compared.to_dict(job.scores)
        row = by_files.setdefault(compared.files, own)
        for key, value in own.items() if row is not own else ():
            if isinstance(value, list):
                row[key] = [*row.get(key, ()), *value]
    rows = list(by_files.values())
    report: dict[str, Any] = rows[0] if is_one_pair else {"files": rows}
    for key, paths in (("unreadable", listing.unreadable), ("skipped", listing.skipped)):
        if paths:
            report[key] = [{"path": str(path), "why": why} for path, why in paths.items()]
    if job.json_file:
        text = json.dumps(report, ensure_ascii=False, indent=2) + "\n"
        # A file's name may hold bytes that are no text.
        write_text(job.json_file, text.encode(errors="backslashreplace").decode())
    else:
        print(json.dumps(report))


def _print(
    job: Job, shown: Sequence[Notice], errors: Sequence[str], unlisted: Mapping[str, int]
) -> None:
    from rich.console import Console

    console = Console(stderr=job.json_ == STANDARD_OUTPUT or job.format_ == "sarif", soft_wrap=True)
    if job.format_ == "sarif":
        print(json.dumps(sarif_log(shown, errors), indent=2))
    elif job.format_ == "github":
        for line in github_lines(shown, errors):
            print(line)
        if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            _append(Path(summary), job_summary(shown, errors).encode())
    else:
        for notice in shown:
            console.print(finding_line(notice))
    console.print(summary_line(shown, unlisted, len(errors)))


def _append(path: Path, content: bytes) -> None:
    """All of it or nothing, unless the path is a device or a pipe."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    with atomic_file(path) as scratch:
        scratch.write_bytes((path.read_bytes() if path.exists() else b"") + content)


def sync_rows(job: Job, source: Path, columns: "Columns") -> bool:
    """Writes a JSON line for each row, and returns whether every row could be compared."""
    from xentail.pairs.reading import read_pairs
    from xentail.pairs.writing import spooled_file

    check_outputs([job.json_file], [source, job.settings.file])
    pairs = partial(read_pairs, source, columns, trim=False, encoding=job.encoding)
    # Reading the file through first finds a fault in its last row before hours are spent on it.
    total = None if source.is_fifo() else sum(1 for _ in pairs())
    failed = False
    with spooled_file(job.json_file) if job.json_file else nullcontext() as file:
        for pair in track(pairs(), "Comparing rows", total):
            row = _row(job, pair)
            failed |= "error" in row
            print(json.dumps(row), file=file, flush=True)
    return not failed


def _row(job: Job, pair: "Pair") -> dict[str, Any]:
    try:
        for side, text in (("T1", pair.t1), ("T2", pair.t2)):
            if not text.strip():
                raise XentailError(f"{side} is empty")
        a, b = (
            Document.parse(text, job.markdown, language=code)
            for text, code in zip((pair.t1, pair.t2), job.codes, strict=True)
        )
    except XentailError as error:
        note(inert(f"error: pair {pair.id}: {error}"))
        return {"id": pair.id, **dict.fromkeys(Comparison.LISTS, ()), "error": str(error)}
    comparison = job.files.comparer.compare(a, b)
    for warning in comparison.warnings:
        note(inert(f"warning: pair {pair.id}: {warning}"))
    return {"id": pair.id, **comparison.to_dict(job.scores)}
