"""Findings as annotations of a pull request: GitHub's workflow commands, and SARIF 2.1.0."""

import html
import os
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any
from urllib.parse import quote

from xentail import __version__
from xentail.io.files import value_digest
from xentail.sync.findings import KINDS, opposite
from xentail.sync.report.baseline import entry_of
from xentail.sync.report.notices import Notice, Place, counted
from xentail.sync.report.terminal import inert
from xentail.sync.repository import repository_root

SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"

MAX_RESULTS = 25_000
"""Code scanning refuses a log with more."""
MAX_SUMMARY_BYTES = 1_000_000
"""GitHub drops a step's summary of over 1 MiB."""

_NO_LINKS = str.maketrans({"[": r"\[", "]": r"\]"})
"""SARIF reads brackets in a message as a link."""
_HELP = (
    "Mend the translation or its source. If the difference is intended, put the comment "
    "`xentail: ignore {kind}` before the passage, or accept it with `--update-baseline`."
)


def github_lines(listed: Sequence[Notice], errors: Sequence[str]) -> Iterator[str]:
    """A workflow command for each finding, and for each file that could not be read."""
    for notice in _by_level(listed):
        place = notice.place(notice.finding.side)
        properties = {"file": _in_repository(place.path), "line": place.line}
        properties["endLine"] = place.end_line
        if place.line == place.end_line:
            properties |= {"col": place.column, "endColumn": place.end_column}
        properties["title"] = notice.title
        written = ",".join(f"{key}={_escaped(str(own), '%:,')}" for key, own in properties.items())
        level = notice.level.replace("note", "notice")
        yield f"::{level} {written}::{_escaped(notice.message(), '%')}"
    yield from (f"::error title=not read::{_escaped(error, '%')}" for error in errors)


def job_summary(listed: Sequence[Notice], errors: Sequence[str]) -> str:
    """All of them as an HTML table, in which Markdown is not read, for the summary of a job."""
    rows = [("error", "", "not read", error) for error in errors]
    for notice in _by_level(listed):
        place = notice.place(notice.finding.side)
        where = f"{_in_repository(place.path)}:{place.line}"
        rows.append((notice.level, where, notice.finding.label, notice.message()))
    lines = [
        "<tr>" + "".join(f"<td>{html.escape(inert(cell))}</td>" for cell in row) + "</tr>\n"
        for row in rows
    ]
    fitting = bisect(list(accumulate(len(line.encode()) for line in lines)), MAX_SUMMARY_BYTES)
    table = f"<table>\n{''.join(lines[:fitting])}</table>\n\n" if lines else ""
    rest = f"The step's log has {len(lines) - fitting:,} more.\n" * (fitting < len(lines))
    return f"## Translations\n\n{counted(listed) or 'No findings'}\n\n{table}{rest}"


def sarif_log(listed: Sequence[Notice], errors: Sequence[str]) -> dict[str, Any]:
    """The same as one SARIF log. Each kind of finding is a rule."""
    kinds = [kind for kind in KINDS if any(notice.finding.kind == kind for notice in listed)]
    rules = [
        {
            "id": kind,
            "shortDescription": {"text": KINDS[kind].label.capitalize()},
            "fullDescription": {"text": KINDS[kind].description},
            "help": {"text": f"{KINDS[kind].description} {_HELP.format(kind=kind)}"},
        }
        for kind in kinds
    ]
    seen: Counter[str] = Counter()
    results = []
    for notice in _by_level(listed)[:MAX_RESULTS]:
        side, fingerprint = notice.finding.side, value_digest(entry_of(notice))[:16]
        seen[fingerprint] += 1
        message = inert(notice.message()).translate(_NO_LINKS)
        result: dict[str, Any] = {
            "ruleId": notice.finding.kind,
            "ruleIndex": kinds.index(notice.finding.kind),
            "level": notice.level,
            "message": {"text": f"{notice.finding.label}: {message}"},
            "locations": [_location(notice.place(side))],
            # Code scanning follows an alert from one commit to the next by this key alone.
            "partialFingerprints": {
                "primaryLocationLineHash": f"{fingerprint}:{seen[fingerprint]}"
            },
            "properties": {"sure": notice.finding.sure},
        }
        if notice.compared.comparison:
            other = {"id": 1, "message": {"text": "In the other version."}}
            result["message"]["text"] += " [The other version](1)"
            result["relatedLocations"] = [other | _location(notice.place(opposite(side)))]
        results.append(result)
    notifications = [{"level": "error", "message": {"text": inert(error)}} for error in errors]
    if len(listed) > MAX_RESULTS:
        text = f"{len(listed) - MAX_RESULTS:,} more findings were left out."
        notifications.append({"level": "warning", "message": {"text": text}})
    run = {
        "tool": {"driver": {"name": "xentail", "version": __version__, "rules": rules}},
        "invocations": [
            {"executionSuccessful": not errors, "toolExecutionNotifications": notifications}
        ],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _by_level(listed: Sequence[Notice]) -> list[Notice]:
    """GitHub shows only the first ten of each level, so what fails comes first."""
    return sorted(listed, key=lambda notice: (not notice.fails, not notice.finding.sure))


def _escaped(text: str, signs: str) -> str:
    return inert(text).translate({ord(sign): f"%{ord(sign):02X}" for sign in signs})


def _in_repository(path: Path) -> str:
    """A pull request knows a file by its path from the top of the checkout."""
    root = repository_root(Path.cwd()) or Path.cwd()
    absolute = Path(os.path.abspath(path))  # noqa: PTH100
    return (absolute.relative_to(root) if absolute.is_relative_to(root) else path).as_posix()


def _location(place: Place) -> dict[str, Any]:
    region = {"startLine": place.line, "startColumn": place.column}
    region |= {"endLine": place.end_line, "endColumn": place.end_column}
    uri = quote(_in_repository(place.path), errors="surrogateescape")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
