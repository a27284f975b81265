"""Findings as lines that editors and CI logs turn into links."""

import unicodedata
from collections.abc import Mapping, Sequence

from rich.text import Text

from xentail.sync.findings import GROUPS
from xentail.sync.report.notices import Notice, counted

_COLOURS = dict.fromkeys((*GROUPS["missing"], "untranslated"), "yellow")
_COLOURS |= dict.fromkeys((*GROUPS["conflict"], "outdated"), "red")
_JOINERS = "\u200c\u200d"
"""Persian, the scripts of India and emoji are spelt with these."""


def inert(text: str) -> str:
    """Control characters are spelled out, so that no text can steer the terminal."""
    if text.isprintable():
        return text
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") and letter not in _JOINERS
        else letter
        for letter in text
    )


def finding_line(notice: Notice) -> Text:
    """`path:line:column: label: message`."""
    finding = notice.finding
    colour = _COLOURS.get(finding.kind, "blue")
    return Text.assemble(
        (inert(f"{notice.place(finding.side)}: "), "bold"),
        (f"{notice.title}: ", f"bold {colour}" if finding.sure else colour),
        inert(notice.message()),
    )


def summary_line(shown: Sequence[Notice], unlisted: Mapping[str, int], unread: int) -> Text:
    """The counts of what is listed, of what is not and why, and of what could not be read."""
    line = Text(counted(shown) or "No findings", "bold" if shown or unread else "bold green")
    if unread:
        line.append(
            f"; {unread} {'file or folder' if unread == 1 else 'files or folders'} not read"
        )
    if notes := [f"{count} {why}" for why, count in unlisted.items() if count]:
        line.append(f" (not listed: {'; '.join(notes)})", "not bold default")
    return line
