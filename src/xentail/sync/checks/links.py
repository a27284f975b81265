"""Links lead to the same place in every language, but for the language in their path."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote

from xentail.documents import Document
from xentail.documents.tags import slug
from xentail.sync.checks.base import Counterparts, Item, closest_pairs, unmatched
from xentail.sync.findings import Finding, opposite
from xentail.sync.spelling import differ_by_translation

_PAGE_ENDING = re.compile(r"(?:(?:^|/)_?(?:index|README))?(?:\.(?:mdx?|html?|rst))?/?(?=[#?]|$)")
_START = re.compile(r"^(?:https?://(?:www\.)?|(?:\.\.?/)+)")
_HOST = re.compile(r"(?:\w+:)?(//[^/]*)")


def check_links(counterparts: Counterparts) -> Iterator[Finding]:
    """Another target is sure, unless it is an image or looks like the translated page."""
    for kind in ("link", "image"):
        written = [counterparts.verbatim(side, kind) for side in (0, 1)]
        yield from _dead_anchors(counterparts, written) if kind == "link" else ()
        if not any(unmatched(*written)):
            continue
        targets = [{item.span: item.value for item in side} for side in written]
        neutral = [
            [Item(_neutral(item.value, counterparts.languages), item.span) for item in side]
            for side in written
        ]
        pairs, lone = closest_pairs(*unmatched(*neutral))
        for a, b in pairs:
            if a.value[:1] == b.value[:1] and any(map(_is_live, (a, b), counterparts.documents)):
                continue  # A heading's anchor changes with its words.
            original = targets[0][a.span], targets[1][b.span]
            is_sure = kind == "link" and not _may_be_localised(
                (a.value, b.value), original, counterparts.languages
            )
            yield Finding("link", (a.span, b.span), is_sure, wordings=original)
        values = [{item.value for item in side} for side in neutral]
        for side, item in lone:
            if item.value not in values[opposite(side)]:
                # If both pages have it equally often, it only stands in another passage.
                key = kind, targets[side][item.span]
                is_lost = len({own.verbatim[key] for own in counterparts.documents}) > 1
                is_sure = is_lost and kind == "link" and not item.value.startswith("#")
                yield counterparts.lone("link", side, item, is_sure)


def _is_live(link: Item, document: Document) -> bool:
    """Whether a link leads to a place in its own page. A repeated heading's anchor is numbered."""
    names = (unquote(link.value), re.sub(r"[-_]\d+$", "", unquote(link.value)))
    return link.value.startswith("#") and not document.anchors.isdisjoint(map(slug, names))


def _dead_anchors(counterparts: Counterparts, links: Sequence[list[Item]]) -> Iterator[Finding]:
    """Links to no place in their page. The other side's must work, which shows the site's rules."""
    for side, document in enumerate(counterparts.documents):
        other = counterparts.documents[opposite(side)]
        working = {item.value for item in links[opposite(side)] if _is_live(item, other)}
        broken = {item.value for item in links[opposite(side)]} - working
        for item in links[side] if working else ():
            if item.value[:1] == "#" and item.value not in broken and not _is_live(item, document):
                # Some sites spell the anchors of other scripts in Latin letters.
                is_sure = item.value in working or all(map(str.isascii, document.anchors))
                finding = counterparts.lone("link", side, item, is_sure)
                yield replace(finding, reason="leads to no heading of this page")


def are_aliases(targets: Sequence[str], aliases: Sequence[str], languages: Sequence[str]) -> bool:
    """Whether two targets are the same after two of some prefixes that stand for each other."""
    prefixes = sorted((_neutral(alias, languages) for alias in aliases), key=len, reverse=True)
    pattern = re.compile(rf"(?:{'|'.join(map(re.escape, prefixes))})(?:/|(?<!\w)|(?!\w))(.*)")
    ours, theirs = (pattern.fullmatch(_neutral(target, languages)) for target in targets)
    return bool(ours and theirs and ours[1] == theirs[1])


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
    """A translated page has other anchors, and may have a translated name or its own host."""
    pages = [target.partition("#")[0] for target in neutral]
    if pages[0] == pages[1]:
        return True
    hosts = [host[1] if (host := _HOST.match(target)) else "" for target in written]
    if hosts[0] == hosts[1]:
        return differ_by_translation(pages[0], pages[1], languages)
    sites = [without_languages(host, languages) for host in hosts]
    if sites[0] == sites[1]:
        return re.findall(r"\d+", pages[0]) == re.findall(r"\d+", pages[1])
    return all(hosts) and sites != hosts
