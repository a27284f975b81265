"""In a message, tags must close as its source's do, and Sphinx's roles must keep their targets."""

import re
from collections.abc import Iterator

from xentail.documents.fragment import Span
from xentail.documents.messages import Message
from xentail.sync.checks.base import Counterparts, Item, closest_pairs
from xentail.sync.findings import Finding

_TAG = re.compile(r"(</?[^\W_][\w.:-]*+)(?:\s[^<>]*?)?(/?>)")
_FREE = re.compile(r"<(?:[abiupq]|br/|em|strong|span|code|cite|small|su[bp])>|:term:")
"""Emphasis is the translator's choice, links have their own check, and terms may be translated."""


def check_markup(counterparts: Counterparts) -> Iterator[Finding]:
    """A broken tag is sure, and so is a lost one that a program looks for."""
    a, b = (leaves[0] for leaves in counterparts.leaves)
    if not (isinstance(a, Message) and isinstance(b, Message)) or b.state == "invalid":
        return
    tags = [
        [
            Item(found[1].lower() + found[2], text.span(*found.span()))
            for found in _TAG.finditer(text.text)
        ]
        for text in (a.written, b.written)
    ]
    # `<Enter>` and `<file>` are words, since nothing closes them.
    openings = {tag.replace("</", "<") for side in tags for tag, _ in side if tag[1] == "/"}
    if (span := _unbalanced(tags[1], openings)) and not _unbalanced(tags[0], openings):
        spans = counterparts.span(0), span
        yield Finding("markup", spans, True, 1, reason="has no tag that matches it")
        return
    marks = [
        {tag: span for tag, span in own if tag in openings or tag.endswith("/>")}
        | {
            role: span
            for role, span in counterparts.verbatim(side, "placeholder")
            if role[0] == ":"
        }
        for side, own in enumerate(tags)
    ]
    ours, theirs = (
        [Item(*mark) for mark in own.items() if mark[0] not in other]
        for own, other in (marks, marks[::-1])
    )
    pairs, lone = closest_pairs(ours, theirs)
    for first, second in pairs:
        yield Finding("markup", (first.span, second.span), not _FREE.match(first.value))
    for side, item in lone:
        is_free = _FREE.match(item.value) or b.may_omit_count or (side and item.value[0] == ":")
        if not (side and is_free):
            yield counterparts.lone("markup", side, item, not is_free)


def _unbalanced(tags: list[Item], openings: set[str]) -> Span | None:
    opened: list[Item] = []
    for tag in tags:
        if tag.value in openings:
            opened.append(tag)
        elif tag.value[1] == "/" and (not opened or opened.pop().value[1:] != tag.value[2:]):
            return tag.span
    return opened[-1].span if opened else None
