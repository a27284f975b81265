"""Code within prose is the same in every language."""

import re
from collections.abc import Iterator

from xentail.sync.checks.base import Counterparts, Item, closest_pairs, unmatched
from xentail.sync.checks.code_blocks import sure_changes
from xentail.sync.checks.code_words import code_words
from xentail.sync.findings import Finding, opposite
from xentail.sync.spelling import differ_by_translation, is_known_word
from xentail.text.normalising import normalise

STEM = 3
"""Cognates start with so many letters in common."""

_PHRASE = re.compile(r"[^\W\d_]+(?:[ ,'][^\W\d_]+){2,}[.!?]?")
_SHORTCODE = re.compile(r"\{[{%][<%-]? ?([\w/.-]+)")
_IDENTIFIER = re.compile(r""" ([\w-]+)=(["']?)([\w.-]+)\2(?=[ >%}])""", re.ASCII)


def check_inline_code(counterparts: Counterparts) -> Iterator[Finding]:
    """Code that differs is sure, and code that only one side has is possible."""
    left = unmatched(counterparts.verbatim(0, "code"), counterparts.verbatim(1, "code"))
    if not any(left):
        return
    # Translators add and drop backticks, and name a thing once where the source does twice.
    ours, theirs = (
        [
            item
            for item in left[side]
            if not is_mentioned(item.value, counterparts.prose(opposite(side)))
        ]
        for side in (0, 1)
    )
    if bool(ours) != bool(theirs) and len(left[0]) == len(left[1]):
        ours, theirs = left
    pairs, lone = closest_pairs(ours, theirs)
    for a, b in pairs:
        is_sure = not (
            _is_respaced_or_a_message(a.value, b.value)
            or _is_inflected(counterparts, a.value, b.value)
            or _are_words_of_their_pages(counterparts, a.value, b.value)
            or _are_cognates(counterparts, a.value, b.value)
        ) and sure_changes(code_words(a.value, ""), code_words(b.value, ""), counterparts.languages)
        yield Finding("code", (a.span, b.span), bool(is_sure))
    for side, item in lone:
        yield counterparts.lone("code", side, item, sure=False)


def is_mentioned(code: str, prose: str) -> bool:
    """Whether prose holds a piece of code whole, and not as a part of a longer name."""
    if normalise(code) not in prose:
        return False
    pattern = rf"(?<![\w/-])(?<!\w\.){re.escape(normalise(code))}(?![\w/]|[.-]\w)"
    return bool(re.search(pattern, prose, re.ASCII))


def _are_words_of_their_pages(counterparts: Counterparts, *code: str) -> bool:
    """Whether each page has its own as prose too, and one is unknown to the other page.

    It mostly saves loading two dictionaries.
    """
    ours, theirs = counterparts.documents
    is_foreign = not (theirs.vocabulary[code[0]] and ours.vocabulary[code[1]])
    return is_foreign and all(
        word.isalpha() and document.vocabulary[word] > document.verbatim["code", word]
        for word, document in zip(code, counterparts.documents, strict=True)
    )


def _are_cognates(counterparts: Counterparts, *code: str) -> bool:
    """Whether a word took its form in the other language, as `Panel` does in `Paneles`."""
    if not "".join(code).isalpha() or code[0][:STEM] != code[1][:STEM]:
        return False
    ours, theirs = ([is_known_word(word, own) for word in code] for own in counterparts.languages)
    return bool(ours[0] and theirs[1]) and not (ours[1] and theirs[0])


def _is_inflected(counterparts: Counterparts, *code: str) -> bool:
    """Whether one side has within its backticks the ending that the other has after them."""
    shorter, longer = sorted(code, key=len)
    prose = counterparts.prose(code.index(shorter))
    return longer == f"{shorter}s" and is_mentioned(longer, prose)


def _is_respaced_or_a_message(ours: str, theirs: str) -> bool:
    are_messages = all(_PHRASE.fullmatch(code) and code[0].isupper() for code in (ours, theirs))
    return are_messages or "".join(ours.split()) == "".join(theirs.split())


def check_shortcodes(counterparts: Counterparts) -> Iterator[Finding]:
    """A conflict where both sides use one shortcode, and give a setting different identifiers.

    Translators add and drop shortcodes freely, so one that has no partner is no finding.
    """
    settings: dict[tuple[str, str], tuple[list[Item], list[Item]]] = {}
    for side in (0, 1):
        for tag in counterparts.verbatim(side, "tag"):
            if shortcode := _SHORTCODE.match(tag.value):
                for name, _, value in _IDENTIFIER.findall(tag.value):
                    settings.setdefault((shortcode[1], name), ([], []))[side].append(
                        Item(value, tag.span)
                    )
    for values in settings.values():
        for a, b in closest_pairs(*unmatched(*values))[0]:
            is_localised = differ_by_translation(a.value, b.value, counterparts.languages)
            yield Finding("code", (a.span, b.span), not is_localised)
