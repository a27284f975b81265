"""Findings in words, with their files: what the terminal, the annotations and the page all say."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from xentail.documents import Document
from xentail.sync.files import Compared
from xentail.sync.findings import DEFAULT_KINDS, KINDS, Finding, opposite

LONGEST_QUOTE = 160
CONTEXT = 50
"""How many characters before a change are quoted, of a wording that is too long to quote whole."""

GRADES = ("sure", "possible", "accepted")
"""The gravest first."""

_QUOTED_AS_WRITTEN = ("link", "placeholder", "markup")


class Place(NamedTuple):
    """A span of a file, by lines and columns from 1."""

    path: Path
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


@dataclass(eq=False)
class Notice:
    """A finding in a pair of files, and what the check makes of it."""

    compared: Compared
    finding: Finding
    fails: bool
    is_accepted: bool = False
    """By the baseline."""

    @property
    def title(self) -> str:
        return self.finding.label + ("" if self.finding.sure else " (possible)")

    @property
    def level(self) -> str:
        """As SARIF names it."""
        return "error" if self.fails else "warning" if self.finding.sure else "note"

    @property
    def grade(self) -> str:
        return "accepted" if self.is_accepted else "sure" if self.finding.sure else "possible"

    def place(self, side: int) -> Place:
        path = self.compared.files.paths[side] or Path()
        if not self.compared.comparison:
            return Place(path)
        document, (start, end) = self._document(side), self.finding.spans[side]
        return Place(path, *document.position(start), *document.position(end))

    def text(self, side: int) -> str:
        """What it is about in one of the files, as written unless markup would hide it."""
        if not self.compared.comparison:
            return ""
        if self.finding.kind == "link" and self.finding.wordings:
            return self.finding.wordings[side]
        document, span = self._document(side), self.finding.spans[side]
        if document.format.has_heavy_markup and self.finding.kind not in _QUOTED_AS_WRITTEN:
            sentences = (document.sentences[number] for number in document.sentences_at(span))
            parts = dict.fromkeys(part.prose[slice(*part.prose_span(*span))] for part in sentences)
            if prose := " ".join(parts):
                return prose
        return document.text[slice(*span)]

    def message(self, with_paths: bool = True) -> str:
        """What is wrong, and the place in the other file."""
        finding, side, other = self.finding, self.finding.side, opposite(self.finding.side)
        if finding.kind == "file":
            size = f" ({self.compared.missing_words:,} words)" if self.compared.lone else ""
            return finding.message(text=self.place(side).path.name) + size

        def at(offset: int) -> str:
            line, column = self._document(other).position(offset)
            path = self.compared.files.paths[other]
            return f"{path}:{line}:{column}" if with_paths else f"line {line} of {'AB'[other]}"

        where = f"{finding.where}: " if finding.where else ""
        text, there = quoted(self.text(side)), at(finding.other_span[0])
        if finding.kind == "outdated" and finding.wordings:
            return where + self._change(finding.wordings, there)
        if finding.kind == "untranslated" and not self._document(side).sentences_at(finding.span):
            return f"{where}{quoted(self.text(other))} has no translation"
        return where + finding.message(
            text=text,
            other=quoted(self.text(other)),
            there=there,
            belongs_at=at(finding.belongs_at),
        )

    def _change(self, wordings: tuple[str, str], there: str) -> str:
        old, new = (" ".join(wording.split()) for wording in wordings)
        if not new:
            return f"{quoted(old)} was removed, but its translation is still at {there}"
        if not old:
            return f"{quoted(new)} was added, but not to the translation at {there}"
        same = Prefix.similarity(old, new)
        if max(len(old), len(new)) > LONGEST_QUOTE and same > CONTEXT:
            old, new = (f"...{wording[same - CONTEXT :]}" for wording in (old, new))
        return f"{quoted(old)} is now {quoted(new)}, but its translation at {there} is unchanged"

    def _document(self, side: int) -> Document:
        assert self.compared.comparison
        return self.compared.comparison.documents[side]


def notices(compared: Compared, failing: Collection[str] = DEFAULT_KINDS) -> list[Notice]:
    """Those of A in the order of their lines, then those of B. Sure ones of some kinds fail."""
    findings, path = compared.comparison.findings if compared.comparison else [], compared.files.a
    if not (compared.comparison or compared.error):
        reason = "was deleted" if path and not path.exists() else ""
        findings = [Finding("file", ((0, 0), (0, 0)), True, int(not path), reason=reason)]
    return [Notice(compared, own, own.sure and own.kind in failing) for own in findings]


def quoted(text: str) -> str:
    """On one line, and cut if it is long."""
    line = " ".join(text[: 10 * LONGEST_QUOTE].split())
    return f'"{line if len(line) <= LONGEST_QUOTE else line[: LONGEST_QUOTE - 3] + "..."}"'


def counted(listed: Sequence[Notice]) -> str:
    """Such as `2 missing sentences, 1 date conflict`."""
    counts = Counter(notice.finding.kind for notice in listed)
    return ", ".join(kind.counted(counts[name]) for name, kind in KINDS.items() if counts[name])
