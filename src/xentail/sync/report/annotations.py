"""Findings as annotations of a pull request: GitHub's workflow commands, and SARIF 2.1.0."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from xentail import __version__
from xentail.io.files import value_digest
from xentail.sync.findings import KINDS
from xentail.sync.history import repository_root
from xentail.sync.report.baseline import entry_of
from xentail.sync.report.notices import Notice, Place
from xentail.sync.report.terminal import inert

SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"

_SARIF_ESCAPES = str.maketrans({"[": r"\[", "]": r"\]"})
_DESCRIPTIONS = {
    "untranslated": "A passage is still in the source's language, or has no translation.",
    "outdated": "The source changed, and its translation did not.",
    "moved": "The two versions have a passage in different places.",
}


def github_lines(
    listed: Sequence[Notice], failing: Collection[str], errors: Sequence[str]
) -> Iterator[str]:
    """A workflow command for each finding, and for each file that could not be read.

    Args:
        listed: The findings.
        failing: The kinds whose sure findings are errors. Other sure ones are warnings.
        errors: Why files could not be read.
    """
    for notice in listed:
        place = notice.place(notice.finding.side)
        properties = {"file": _in_repository(place.path), "line": place.line}
        properties["endLine"] = place.end_line
        if place.line == place.end_line:
            properties |= {"col": place.column, "endColumn": place.end_column}
        properties["title"] = notice.label + ("" if notice.finding.sure else " (possible)")
        written = ",".join(
            f"{key}={_escaped(str(value), '%:,')}" for key, value in properties.items()
        )
        level = _level(notice, failing).replace("note", "notice")
        yield f"::{level} {written}::{_escaped(notice.message(), '%')}"
    yield from (f"::error title=not read::{_escaped(error, '%')}" for error in errors)


def sarif_log(
    listed: Sequence[Notice], failing: Collection[str], errors: Sequence[str]
) -> dict[str, Any]:
    """The same as one SARIF log. Each kind of finding is a rule."""
    kinds = [kind for kind in KINDS if any(notice.finding.kind == kind for notice in listed)]
    labels = {notice.finding.kind: f"{notice.label.capitalize()}." for notice in listed}
    rules = [
        {"id": kind, "shortDescription": {"text": _DESCRIPTIONS.get(kind, labels[kind])}}
        for kind in kinds
    ]
    seen: Counter[str] = Counter()
    results = []
    for notice in listed:
        side, fingerprint = notice.finding.side, value_digest(entry_of(notice))[:32]
        seen[fingerprint] += 1
        result = {
            "ruleId": notice.finding.kind,
            "ruleIndex": kinds.index(notice.finding.kind),
            "level": _level(notice, failing),
            # SARIF reads brackets in a message as a link.
            "message": {
                "text": f"{notice.label}: {inert(notice.message()).translate(_SARIF_ESCAPES)}"
            },
            "locations": [_location(notice.place(side))],
            "partialFingerprints": {"xentailFinding/v1": f"{fingerprint}:{seen[fingerprint]}"},
            "properties": {"sure": notice.finding.sure},
        }
        if notice.compared.comparison:
            other = {"id": 1, "message": {"text": "In the other version."}}
            result["relatedLocations"] = [other | _location(notice.place(1 - side))]
        results.append(result)
    notifications = [{"level": "error", "message": {"text": inert(error)}} for error in errors]
    run = {
        "tool": {"driver": {"name": "xentail", "version": __version__, "rules": rules}},
        "invocations": [
            {"executionSuccessful": not errors, "toolExecutionNotifications": notifications}
        ],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _level(notice: Notice, failing: Collection[str]) -> str:
    if not notice.finding.sure:
        return "note"
    return "error" if notice.finding.kind in failing else "warning"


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
