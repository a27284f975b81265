"""A shortcode within prose has the same settings in every language, but for its wording."""

import re
from collections.abc import Iterator

from xentail.sync.checks.base import Counterparts, Item, closest_pairs, unmatched
from xentail.sync.findings import Finding
from xentail.sync.spelling import differ_by_translation

_NAME = re.compile(r"\{[{%][<%-]? ?([\w/.-]+)")
_IDENTIFIER = re.compile(r""" ([\w-]+)=(["']?)([\w.-]+)\2(?=[ >%}])""", re.ASCII)


def check_shortcodes(counterparts: Counterparts) -> Iterator[Finding]:
    """A conflict where both sides use one shortcode, and give a setting different identifiers.

    Translators add and drop shortcodes freely, so one that has no partner is no finding.
    """
    ours, theirs = (list(_settings(counterparts.verbatim(side, "tag"))) for side in (0, 1))
    for name in dict.fromkeys(name for name, _ in ours):
        values = ([item for own, item in side if own == name] for side in (ours, theirs))
        for a, b in closest_pairs(*unmatched(*values))[0]:
            is_localised = differ_by_translation(a.value, b.value, counterparts.languages)
            yield Finding("code", (a.span, b.span), not is_localised)


def _settings(tags: list[Item]) -> Iterator[tuple[tuple[str, str], Item]]:
    """Each setting, by the names of its shortcode and of itself."""
    for tag in tags:
        if name := _NAME.match(tag.value):
            for setting in _IDENTIFIER.finditer(tag.value):
                yield (name[1], setting[1]), Item(setting[3], tag.span)
