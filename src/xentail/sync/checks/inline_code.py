"""Code within prose is the same in every language."""

import re
from collections.abc import Iterator
from itertools import islice

from xentail.documents import Document
from xentail.sync.checks.base import MOST_CANDIDATES, Counterparts, Item, closest_pairs, unmatched
from xentail.sync.findings import Finding
from xentail.sync.spelling import differ_by_translation
from xentail.text.normalising import normalise

_EXAMPLE_TEXT = re.compile(r"""(["'])[^"'\d/_=]*\1|<[^\W\d][^<>]*>""")
_PHRASE = re.compile(r"[^\W\d_]+(?:[ ,'][^\W\d_]+){2,}[.!?]?")


def check_inline_code(counterparts: Counterparts) -> Iterator[Finding]:
    """Code that differs is sure, and code that only one side has is possible."""
    left = unmatched(counterparts.verbatim(0, "code"), counterparts.verbatim(1, "code"))
    if not any(left):
        return
    # Translators add and drop backticks, and name a thing once where the source does twice.
    ours, theirs = (
        [item for item in left[side] if not is_mentioned(item.value, counterparts.prose(1 - side))]
        for side in (0, 1)
    )
    if bool(ours) != bool(theirs) and len(left[0]) == len(left[1]):
        ours, theirs = left
    pairs, lone = closest_pairs(ours, theirs)
    for a, b in pairs:
        is_localised = (
            _may_be_localised(a.value, b.value)
            or _are_words_of_their_pages(counterparts, a, b)
            or differ_by_translation(a.value, b.value, counterparts.languages)
        )
        yield Finding("code", (a.span, b.span), not is_localised)
    for side, item in lone:
        yield counterparts.lone("code", side, item, sure=False)


def is_mentioned(code: str, prose: str) -> bool:
    """Whether prose holds a piece of code whole, and not as a part of a longer name."""
    if normalise(code) not in prose:
        return False
    pattern = rf"(?<![\w/-])(?<!\w\.){re.escape(normalise(code))}(?![\w/]|[.-]\w)"
    return bool(re.search(pattern, prose, re.ASCII))


def _are_words_of_their_pages(counterparts: Counterparts, a: Item, b: Item) -> bool:
    """Whether each page has its own as prose too, and one is unknown to the other page.

    It mostly saves loading two dictionaries.
    """
    ours, theirs = counterparts.documents
    is_foreign = a.value not in theirs.text.lower() or b.value not in ours.text.lower()
    return is_foreign and _is_in_prose(a, ours) and _is_in_prose(b, theirs)


def _is_in_prose(item: Item, own: Document) -> bool:
    if not (item.value.isalpha() and item.value.islower()):
        return False
    word = re.compile(rf"(?<=[ *_]){item.value}(?=[ ,*_])", re.IGNORECASE)
    return any(
        (leaf := own.leaf_at(found.start()))
        and leaf.kind != "code"
        and not any(part.start <= found.start() < part.end for part in leaf.verbatim)
        for found in islice(word.finditer(own.text), MOST_CANDIDATES)
    )


def _may_be_localised(ours: str, theirs: str) -> bool:
    """Strings, `<names to fill in>` and messages often are."""
    if _EXAMPLE_TEXT.sub("", ours) == _EXAMPLE_TEXT.sub("", theirs):
        return True
    is_message = all(_PHRASE.fullmatch(code) and code[0].isupper() for code in (ours, theirs))
    return is_message or ours.isascii() != theirs.isascii()
