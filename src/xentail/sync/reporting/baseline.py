"""A committed file of known differences, which `--check` then lets pass."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from xentail.errors import XentailError
from xentail.io.files import read_text, write_json
from xentail.sync.reporting.findings import Finding

FORMAT, VERSION = "sync-baseline", 1


class Entry(NamedTuple):
    """Holds no line numbers, so it lasts until one of its own sentences is edited."""

    file: str
    kind: str
    side: str
    a: str
    b: str


def _entry(finding: Finding) -> Entry:
    return Entry(finding.file, finding.kind, "ab"[finding.side], *finding.context)


def write_baseline(path: Path, findings: Iterable[Finding]) -> None:
    accepted = [entry._asdict() for entry in sorted(map(_entry, findings))]
    write_json(path, {"format": FORMAT, "version": VERSION, "accepted": accepted})


def read_baseline(path: Path) -> Counter[Entry]:
    if not path.exists():
        raise XentailError(f"{path}: no such baseline; --update-baseline writes one")
    try:
        stored = json.loads(read_text(path))
        if stored["format"] != FORMAT:
            raise ValueError(stored["format"])
        if stored["version"] > VERSION:
            raise XentailError(
                f"{path} has baseline format {stored['version']}, and this xentail reads up to "
                f"{VERSION}; upgrade xentail"
            )
        return Counter(Entry(*(each[key] for key in Entry._fields)) for each in stored["accepted"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise XentailError(f"{path} is damaged, or is no baseline of `xentail sync`") from None


def not_accepted(findings: Sequence[Finding], baseline: Counter[Entry]) -> list[Finding]:
    """An entry accepts one finding, so a second copy of a known difference is new."""
    left, new = baseline.copy(), []
    for finding in sorted(findings, key=lambda each: not each.sure):
        left[_entry(finding)] -= 1
        if left[_entry(finding)] < 0:
            new.append(finding)
    return list(filter(set(new).__contains__, findings))
