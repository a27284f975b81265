"""A program fills in the same placeholders in every language."""

import re
from collections.abc import Iterator

from xentail.sync.checks.base import Counterparts, Item, closest_pairs, unmatched
from xentail.sync.findings import Finding

PLACEHOLDER = re.compile(
    r"%%|(?<![\d%])%(?:\d{1,2}\$|\(\w+\))[-+#0]?\d*(?:\.\d+)?l{0,2}[a-zA-Z@]"
    r"|(?<![\d%])%[-+#0]?\d*(?:\.\d+)?l{0,2}[sdifux@](?![a-z])"
    r"|\{\{[^{}]{1,80}\}\}|[$%]?\{(?:[\w.\[\]]{1,60}(?:[:!,][^{}]{0,40})?)?\}|\$[A-Z][A-Z_\d]+\$?",
    re.ASCII,
)
"""Those of printf, Python, ICU, i18next, Ruby and shells."""


def check_placeholders(counterparts: Counterparts) -> Iterator[Finding]:
    """Any difference is sure, but a plural form may say its count in words."""
    written = [_placeholders(counterparts, side) for side in (0, 1)]
    pairs, lone = closest_pairs(*unmatched(*written))
    entries = [leaves[0] for leaves in counterparts.leaves if leaves[0].kind == "entry"]
    is_plural = any(entry.state in ("plural", "optional") for entry in entries)
    for a, b in pairs:
        yield Finding("placeholder", (a.span, b.span), True)
    for side, item in lone:
        is_repeated = item.value in (other.value for other in written[1 - side])
        is_positional = re.fullmatch(r"%[^($]*|\{\}", item.value)
        if is_positional or not is_repeated:
            yield counterparts.lone("placeholder", side, item, not is_plural)
    if not (pairs or lone):
        yield from _reordered(counterparts)


def _placeholders(counterparts: Counterparts, side: int) -> list[Item]:
    """`%1$s` counts as `%s`: numbering is how a translation changes their order."""
    in_prose = [
        Item(re.sub(r"(?<=%)\d+\$|\s", "", found[0]), span)
        for found, span in counterparts.matches(side, PLACEHOLDER)
        if found[0] != "%%"
    ]
    return counterparts.verbatim(side, "placeholder") + in_prose


def _reordered(counterparts: Counterparts) -> Iterator[Finding]:
    """`%d %s` for `%s %d` hands each value to the wrong conversion."""
    ours, theirs = (
        [
            Item(found[0], span)
            for found, span in counterparts.matches(side, PLACEHOLDER)
            if re.fullmatch(r"%[^($%{]+", found[0])
        ]
        for side in (0, 1)
    )
    if len(ours) == len(theirs):
        for a, b in zip(ours, theirs, strict=True):
            if a.value != b.value:
                yield Finding("placeholder", (a.span, b.span), True)
                return
