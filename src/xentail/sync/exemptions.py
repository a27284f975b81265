"""What a team has accepted in advance: by a glossary, by a pattern, or by a comment in the page."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from xentail.documents import Document
from xentail.documents.fragment import Span
from xentail.documents.tree import Remark
from xentail.errors import XentailError
from xentail.sync.alignment import Alignment
from xentail.sync.checks.links import are_aliases
from xentail.sync.findings import KINDS, Finding, Spans, chosen_kinds, opposite
from xentail.text.normalising import normalise
from xentail.text.words import is_unspaced

_SWITCH = re.compile(r"xentail(?::\s*|-|\s+(?=o(?:n|ff)\b|ignore))([\w-]*)\s*(.*)", re.I | re.S)
_CONTENT_WORD = re.compile(r"[^\W\d_]{4,}|\d")
_LETTER = r"[^\W\u3000-\u9fff]"
"""Of a script with spaces. Chinese and Japanese set a Latin term right against their words."""
_ABOUT_TERMS = ("words", "sentence", "item", "name", "meaning", "code", "untranslated")


class Exemptions:
    """Removes findings.

    Args:
        glossary: Each entry lists terms that are accepted for each other, in any languages. A term
            that stands alone is accepted wherever it is.
        patterns: A finding is ignored if its text has a match.
        link_aliases: Each entry lists hosts or paths that stand for each other at a link's start.
    """

    def __init__(
        self,
        glossary: Iterable[Sequence[str]] = (),
        patterns: Iterable[re.Pattern[str]] = (),
        link_aliases: Iterable[Sequence[str]] = (),
    ):
        self._glossary = [(_any_of(terms), len(terms) == 1) for terms in glossary]
        self._patterns, self._link_aliases = list(patterns), list(link_aliases)

    def applied(
        self, findings: Sequence[Finding], alignment: Alignment, warnings: list[str]
    ) -> list[Finding]:
        """The findings that stand. A comment that has no effect adds to `warnings`."""
        regions = [
            (kind, side, span)
            for side, document in enumerate(alignment.documents)
            for kinds, span in _regions(document, "AB"[side], warnings)
            for kind in kinds
        ]
        off = {
            kind: Spans((side, span) for name, side, span in regions if name == kind)
            for kind in {finding.kind for finding in findings}
        }
        matches = Spans(self._matches(alignment.documents) if findings else ())
        return [
            finding
            for finding in findings
            if not any(
                off[finding.kind].hold(side, span) for side, span in enumerate(finding.spans)
            )
            and not _is_matched(finding, alignment.documents[finding.side], matches)
            and not self._is_in_the_glossary(finding, alignment)
            and not (finding.kind == "link" and self._is_an_alias(finding, alignment))
        ]

    def _matches(self, documents: Sequence[Document]) -> Iterator[tuple[int, Span]]:
        """In the file as written, and in each sentence without its markup and line ends."""
        for side, document in enumerate(documents):
            for pattern in self._patterns:
                yield from ((side, found.span()) for found in pattern.finditer(document.text))
                for sentence in document.sentences:
                    for found in filter(re.Match.group, pattern.finditer(sentence.prose)):
                        yield side, sentence.source_span(*found.span())

    def _is_an_alias(self, finding: Finding, alignment: Alignment) -> bool:
        """Whether each of its links has an alias among those of the other side's passage."""
        leaf = alignment.documents[finding.side].leaf_at(finding.span[0])
        if not (
            self._link_aliases and leaf and (group := alignment.group_of[finding.side].get(leaf))
        ):
            return False
        links = [group.verbatim(side, "link") + group.verbatim(side, "image") for side in (0, 1)]
        return all(
            any(
                are_aliases((item.value, other.value), aliases, group.languages)
                for aliases, other in product(self._link_aliases, links[opposite(side)])
            )
            for side in (0, 1)
            for item in links[side]
            if item.span == finding.spans[side]
        )

    def _is_in_the_glossary(self, finding: Finding, alignment: Alignment) -> bool:
        if not self._glossary or finding.kind not in _ABOUT_TERMS:
            return False
        document = alignment.documents[finding.side]
        numbers = document.sentences_at(finding.span)
        if not numbers:
            return False
        other = _opposite_prose(finding, alignment)
        is_conflict = finding.group == "conflict"
        left, has_a_term = [], False
        for sentence in (document.sentences[number] for number in numbers):
            start, end = sentence.prose_span(*finding.span)
            letters = list(sentence.prose)
            for terms, stands_alone in self._glossary:
                if terms.search(other) or (stands_alone and not is_conflict):
                    for found in terms.finditer(sentence.prose):
                        has_a_term |= found.start() < end and found.end() > start
                        letters[found.start() : found.end()] = " " * len(found[0])
            left.append("".join(letters[start:end]))
        has_no_partner = finding.kind in ("sentence", "item") and not other
        return has_a_term and not has_no_partner and not _CONTENT_WORD.search(" ".join(left))


def _any_of(terms: Sequence[str]) -> re.Pattern[str]:
    """Whole words in any case. A final `*` stands for any ending."""
    patterns = []
    for term in sorted(map(normalise, terms), key=len, reverse=True):
        stem = term.removesuffix("*")
        before, after = ("", "") if is_unspaced(stem) else (f"(?<!{_LETTER})", f"(?!{_LETTER})")
        patterns.append(before + re.escape(stem) + (after if stem == term else r"\w*"))
    return re.compile("|".join(patterns), re.IGNORECASE)


def _opposite_prose(finding: Finding, alignment: Alignment) -> str:
    """Of the sentences that a conflict names, or else of the partner block."""
    side, document = finding.side, alignment.documents[finding.side]
    other = alignment.documents[opposite(side)]
    if numbers := other.sentences_at(finding.other_span):
        return other.prose_of(numbers)
    leaf = document.leaf_at(finding.span[0])
    group = alignment.group_of[side].get(leaf) if leaf else None
    return group.prose(opposite(side)) if group else ""


def _is_matched(finding: Finding, document: Document, matches: Spans) -> bool:
    """A missing section or list is ignored only if each of its blocks has a match."""
    if finding.kind in ("section", "list", "table"):
        leaves = document.leaves_in(finding.span)
        return all(matches.meet(finding.side, (leaf.start, leaf.end)) for leaf in leaves)
    return any(matches.meet(side, finding.spans[side]) for side in finding.sides)


def _regions(
    document: Document, name: str, warnings: list[str]
) -> Iterator[tuple[Iterable[str], Span]]:
    """The kinds that each comment switches off, and where."""
    opened: dict[str, int] = {}
    for comment in sorted(document.asides.comments, key=lambda comment: comment.start):
        if not (switch := _SWITCH.match(comment.text)):
            continue
        verb, names = (
            switch[1].lower(),
            re.findall(r"[\w-]+", re.split(r"\s--\s", f" {switch[2]} ")[0]),
        )
        try:
            kinds = chosen_kinds(names) or frozenset(KINDS)
            if verb not in ("off", "on", "ignore", "ignore-file"):
                raise XentailError(f"'{verb}' is none of ignore, off, on and ignore-file")
        except XentailError as error:
            line = document.position(comment.start)[0]
            warnings.append(f"the comment at line {line} of {name} has no effect: {error}")
            continue
        if verb == "ignore-file":
            yield kinds, (0, len(document.text))
        elif verb == "ignore":
            yield kinds, _block_after(document, comment)
        elif verb == "off":
            opened = dict.fromkeys(kinds, _gap_around(document, comment)[0]) | opened
        else:
            end = _gap_around(document, comment)[1]
            yield from (([kind], (opened.pop(kind), end)) for kind in kinds & opened.keys())
    yield from (([kind], (start, len(document.text))) for kind, start in opened.items())


def _gap_around(document: Document, comment: Remark) -> Span:
    """From the block before a comment to the one after, so as to hold what is missing there."""
    leaves = document.leaves
    at = bisect_left(leaves, comment.start, key=lambda leaf: leaf.start)
    start = min(leaves[at - 1].end, comment.start) if at else 0
    is_inline = bool(at) and leaves[at - 1].end > comment.start
    following = leaves[at].start if at < len(leaves) else len(document.text)
    return start, comment.end if is_inline else max(following, comment.end)


def _block_after(document: Document, comment: Remark) -> Span:
    """The block that a comment stands in, or else the whole of the next one."""
    if leaf := document.leaf_at(comment.start):
        return leaf.start, leaf.end
    start, end = _gap_around(document, comment)
    if not (leaf := document.leaf_at(end)):
        return start, end
    blocks = (leaf, *leaf.ancestors())
    return start, max(
        (
            block.end
            for block in blocks
            if block.start >= comment.start and block.kind not in ("section", "document")
        ),
        default=leaf.end,
    )
