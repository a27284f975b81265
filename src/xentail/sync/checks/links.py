"""Links lead to the same place in every language, but for the language in their path."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from xentail.sync.checks.base import Counterparts, Item, closest_pairs, unmatched
from xentail.sync.findings import Finding
from xentail.sync.spelling import differ_by_translation

_PAGE_ENDING = re.compile(r"(?:(?:^|/)_?(?:index|README))?(?:\.(?:mdx?|html?|rst))?/?(?=[#?]|$)")
_START = re.compile(r"^(?:https?://(?:www\.)?|(?:\.\.?/)+)")
_HOST = re.compile(r"(?:\w+:)?//([^/]*)")


def check_links(counterparts: Counterparts) -> Iterator[Finding]:
    """Another target is sure, unless it is an image or looks like the translated page."""
    for kind in ("link", "image"):
        written = [counterparts.verbatim(side, kind) for side in (0, 1)]
        if not any(unmatched(*written)):
            continue
        targets = (
            {item.span: item.value for item in written[0]},
            {item.span: item.value for item in written[1]},
        )
        neutral = [
            [Item(_neutral(item.value, counterparts.languages), item.span) for item in side]
            for side in written
        ]
        pairs, lone = closest_pairs(*unmatched(*neutral))
        for a, b in pairs:
            original = targets[0][a.span], targets[1][b.span]
            is_sure = kind == "link" and not _may_be_localised(
                (a.value, b.value), original, counterparts.languages
            )
            yield Finding("link", (a.span, b.span), is_sure, wordings=original)
        for side, item in lone:
            if item.value not in (other.value for other in neutral[1 - side]):
                is_sure = kind == "link" and not item.value.startswith("#")
                yield counterparts.lone("link", side, item, is_sure)


def without_languages(target: str, languages: Sequence[str]) -> str:
    """An address or path less the codes of those languages, as in `/es/`, `.es.md` or `?hl=es`."""
    bases = "|".join(re.escape(code.split("-")[0]) for code in languages)
    code = rf"(?:{bases})(?:[-_](?:[a-z]{{2}}|hans|hant|latn|419))?"
    pattern = (
        rf"(?<![^/\s]){code}(?:/|(?=[#?]|$))|(?<=//){code}\.|[._-]{code}(?=\.\w+(?:[#?\s]|$))"
        rf"|[?&]\w+={code}(?![\w-])"
    )
    return re.sub(pattern, "", target, flags=re.IGNORECASE)


def _neutral(target: str, languages: Sequence[str]) -> str:
    if target.startswith("data:"):
        return "data:"
    target = _START.sub("", without_languages(unquote(target), languages))
    return _PAGE_ENDING.sub("", target)


def _may_be_localised(
    neutral: tuple[str, str], written: tuple[str, str], languages: tuple[str, str]
) -> bool:
    """A translated page has other anchors, and may have a translated name."""
    pages = [target.partition("#")[0] for target in neutral]
    if pages[0] == pages[1]:
        return True
    if re.findall(r"\d+", pages[0]) != re.findall(r"\d+", pages[1]):
        return False
    hosts = [host[1] if (host := _HOST.match(target)) else "" for target in written]
    if hosts[0] != hosts[1]:
        return len({without_languages(f"//{host}", languages) for host in hosts}) == 1
    return differ_by_translation(pages[0], pages[1], languages)
