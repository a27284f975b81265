"""In a message, tags must close as its source's do, and Sphinx's roles must keep their targets."""

import re
from collections.abc import Iterator

from xentail.documents.fragment import Span
from xentail.documents.messages import Message
from xentail.sync.checks.base import Counterparts, Item, closest_pairs
from xentail.sync.findings import Finding

_TAG = re.compile(r"(</?[^\W_][\w.:-]*+)(?:\s[^<>]*?)?(/?>)")
_FREE = re.compile(r"<(?:[abiupq]|br/|em|strong|span|code|cite|small|su[bp])>|:term:|:kbd:")
"""Emphasis is the translator's choice, links have their own check, and terms may be translated."""
_PAIRED = re.compile(r"<(?:(?P<opening>bpt |bx |sc |x START_)|ept |ex |ec |x CLOSE_)")
"""XLIFF's inline tags that open or close something, and Angular's."""


def check_markup(counterparts: Counterparts) -> Iterator[Finding]:
    """A broken tag is sure, and so is a lost one that a program looks for."""
    a, b = (leaves[0] for leaves in counterparts.leaves)
    if not (isinstance(a, Message) and isinstance(b, Message)) or b.state == "invalid":
        return
    # A lost inline tag is a finding about placeholders.
    is_whole = {tag.value for tag in a.arguments} == {tag.value for tag in b.arguments}
    tags = [_tags(own) + _inline_tags(own) * is_whole for own in (a, b)]
    # `<Enter>` and `<file>` are words, since nothing closes them.
    openings = {tag.replace("</", "<") for side in tags for tag, _ in side if tag[1] == "/"}
    is_fragment = _unbalanced(tags[0], openings)
    if span := (not is_fragment and _unbalanced(tags[1], openings)) or _lone_backtick(a, b):
        yield Finding("markup", (counterparts.span(0), span), True, 1, reason="has no match")
        return
    marks = [
        {tag: span for tag, span in own if tag in openings or is_fragment or tag.endswith("/>")}
        | {role: at for role, at in counterparts.verbatim(side, "placeholder") if role[0] == ":"}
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


def _tags(entry: Message) -> list[Item]:
    found = _TAG.finditer(entry.written.text)
    return [Item(tag[1].lower() + tag[2], entry.written.span(*tag.span())) for tag in found]


def _inline_tags(entry: Message) -> list[Item]:
    found = ((_PAIRED.match(tag.value), tag.span) for tag in entry.arguments)
    return [Item("<>" if tag["opening"] else "</>", span) for tag, span in found if tag]


def _lone_backtick(a: Message, b: Message) -> Span | None:
    """Prose keeps only the backticks that enclose nothing."""
    if "`" in a.written.text and a.text and b.text and "`" not in a.text.text:
        return b.text.span(at, at + 1) if (at := b.text.text.find("`")) >= 0 else None
    return None


def _unbalanced(tags: list[Item], openings: set[str]) -> Span | None:
    opened: list[Item] = []
    for tag in tags:
        if tag.value in openings:
            opened.append(tag)
        elif tag.value[1] == "/" and (not opened or opened.pop().value[1:] != tag.value[2:]):
            return tag.span
    return opened[-1].span if opened else None
