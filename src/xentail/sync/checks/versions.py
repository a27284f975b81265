"""Versions are compared as they are written: 3.1 is not 3.10."""

import re
from collections.abc import Iterator

from xentail.sync.checks.base import Counterparts, Item, closest_pairs, unmatched
from xentail.sync.findings import Finding
from xentail.text.words import bare

_VERSION = re.compile(
    r"(?<![\w.,])(?:[vV]\d+(?:\.[\dx]+)*|\d+(?:\.[\dx]+)+)(?:[-.]?(?:alpha|beta|rc|dev|[ab](?=\d))\.?\d*)?"
    r"(?![\w%]|[.,]\d)",
    re.ASCII,
)
_GROUPED_OR_DATE = re.compile(r"\d{1,3}(?:\.\d{3})+|\d{1,2}\.\d{1,2}\.\d{4}")
_DECIMAL = re.compile(r"\d+\.\d+")
_WORD_BEFORE = re.compile(r"([^\W\d_]+)[ >=]+$")


def check_versions(counterparts: Counterparts) -> Iterator[Finding]:
    """A conflict where each side has a version that the other lacks.

    A figure such as 3.1 may be a decimal. It is a version if, on both sides, it follows the same
    name, or words that start alike, as `version` and `versión` do.
    """
    found = [list(counterparts.matches(side, _VERSION)) for side in (0, 1)]
    if not all(found):
        return
    ours, theirs = (
        [
            Item(match[0].lower().removeprefix("v"), span)
            for match, span in side
            if not _GROUPED_OR_DATE.fullmatch(match[0])
        ]
        for side in found
    )
    matches = [{span: match for match, span in side} for side in found]
    for a, b in closest_pairs(*unmatched(ours, theirs))[0]:
        pair = matches[0][a.span], matches[1][b.span]
        if not all(_DECIMAL.fullmatch(match[0]) for match in pair) or _follow_one_name(*pair):
            yield Finding("version", (a.span, b.span), True)


def _follow_one_name(ours: re.Match[str], theirs: re.Match[str]) -> bool:
    first, second = (
        before[1] if (before := _WORD_BEFORE.search(match.string[: match.start()][-40:])) else ""
        for match in (ours, theirs)
    )
    if first and second and (first.endswith(second) or second.endswith(first)):
        return not min(first, second, key=len).islower()
    return bare(first)[:4] == bare(second)[:4] == "vers"
