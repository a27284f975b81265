"""XLIFF 1.2 and 2, on expat, which tells where each tag stands."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

import numpy as np

from xentail.documents.catalogues import Catalogue
from xentail.documents.fragment import Edit, Fragment
from xentail.documents.limits import MAX_BLOCKS, MAX_NESTING, check_limit, too_deep
from xentail.documents.messages import INLINE_TAG, Message, check_length, message
from xentail.documents.tree import Asides, Verbatim
from xentail.errors import XentailError

MAX_LANGUAGE_PAIRS = 200
MAX_TAGS = 1_000_000

_CODES = frozenset({"x", "ph", "bx", "ex", "sc", "ec", "bpt", "ept", "it"})
"""Inline tags whose content is no prose."""
_PAIRED = {"g": ("g",), "pc": ("sc", "ec")}
"""Inline tags around prose, with the tags that they stand for."""
_UNITS = ("trans-unit", "unit")
_NOT_COMPARED = frozenset({"alt-trans", "seg-source", "ignorable", "match", "header"})
_INHERITED = ("translate", "source-language", "srcLang", "target-language", "trgLang")
_SINGULAR = re.compile(r"\[0\]$|\|plural\.(?:zero|one|two)$|/(?:zero|one|two):dict/")
"""In the id of a plural form that may say its count in words, as gettext and Xcode export it."""
_UNFINISHED = re.compile("new|initial|needs-.*")
_TAG = re.compile(r"""<(?:[^"'>]++|"[^"]*+"|'[^']*+')*+>""")
_NOT_TEXT = re.compile(
    rf"(?s)<!\[CDATA\[(?P<literal>.*?)\]\]>|(?P<entity>&#?\w+;)|<!--.*?-->|<\?.*?\?>|{_TAG.pattern}"
)


@dataclass(slots=True)
class _Element:
    """Its offsets are into the text that was parsed."""

    name: str
    attributes: dict[str, str]
    start: int
    tag_end: int
    end: int
    children: list["_Element"] = field(default_factory=list)

    def attribute(self, *names: str) -> str:
        """The first of these that it has."""
        return next(filter(None, map(self.attributes.get, names)), "")


def read_xliff(source: Fragment, asides: Asides) -> list[Catalogue]:
    """The units of each pair of languages in an XLIFF file, but for `translate="no"`.

    Raises:
        XentailError: If it is not XLIFF, declares entities, or is past a limit.
    """
    check_limit(source.text.count("<"), MAX_TAGS, "tags")
    check_limit(source.text.count("source>") // 2, MAX_BLOCKS, "messages")
    source = source.strip()
    if (root := _parsed(source, asides)).name != "xliff":
        raise XentailError(f"not XLIFF: its root is <{root.name}>")
    catalogues: dict[tuple[str, str], Catalogue] = {}
    for unit, *segments in _units(root, source, asides):
        languages = unit.attribute(*_INHERITED[1:3]), unit.attribute(*_INHERITED[3:])
        catalogue = catalogues.setdefault(languages, Catalogue(languages))
        check_limit(len(catalogues), MAX_LANGUAGE_PAIRS, "pairs of languages")
        key, copies = unit.attribute("resname", "id"), dict[str, str]()
        pairs = [pair for own in segments or [unit] if (pair := _messages(own, source, copies))]
        if len(pairs) > 1:
            _allow_moved_tags(pairs)
        counts = frozenset({1}) if _SINGULAR.search(key) else None
        for original, translation in pairs:
            translation.counts = counts
            catalogue.add(key, original, translation)
    return list(catalogues.values()) or [Catalogue()]


def _parsed(source: Fragment, asides: Asides) -> _Element:
    data, parser = source.text.encode(), expat.ParserCreate("utf-8")
    continuations = np.flatnonzero(np.frombuffer(data, np.uint8) & 0xC0 == 0x80)
    path = [_Element("", {}, 0, 0, 0)]

    def here() -> int:
        return parser.CurrentByteIndex - int(continuations.searchsorted(parser.CurrentByteIndex))

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(path) > MAX_NESTING:
            raise too_deep()
        outer = path[-1].attributes
        attributes = {key: outer[key] for key in _INHERITED if key in outer} | attributes
        tag = _TAG.match(source.text, here())
        assert tag
        path.append(_Element(name.rpartition(":")[2], attributes, *tag.span(), tag.end()))
        path[-2].children.append(path[-1])

    def end(_: str) -> None:
        element = path.pop()
        if not source.text.endswith("/>", 0, element.tag_end):
            element.end = source.text.index(">", here()) + 1

    def comment(text: str) -> None:
        asides.comment(text, source.span(here(), source.text.index("-->", here() + 4) + 3))

    def refuse(name: str, *_: object) -> None:
        raise XentailError(f"its DOCTYPE declares {name!r}; entities are never expanded")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CommentHandler = comment
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise XentailError(f"not valid XML: {error}") from None
    return path[0].children[0]


def _units(parent: _Element, source: Fragment, asides: Asides) -> Iterator[list[_Element]]:
    """Each unit that is compared, followed by its segments, which XLIFF 1.2 doesn't have."""
    for element in parent.children:
        is_unit = element.name in _UNITS
        if element.name in _NOT_COMPARED or (is_unit and element.attribute("translate") == "no"):
            asides.skip(f"<{element.name}>", source.span(element.start, element.tag_end))
            continue
        if is_unit:
            yield [element, *(child for child in element.children if child.name == "segment")]
        yield from _units(element, source, asides)


def _messages(segment: _Element, source: Fragment, copies: dict[str, str]) -> list[Message]:
    """The source and the target of a segment, if it has a source."""
    texts = {child.name: child for child in segment.children}
    if "source" not in texts:
        return []
    original = _message(texts["source"], source, copies)
    if "target" not in texts:
        return [original, message(Fragment.of(""), (original.end, original.end))]
    translation = _message(texts["target"], source, copies)
    state = texts["target"].attribute("state") or segment.attribute("state")
    translation.state = "fuzzy" if _UNFINISHED.fullmatch(state) else ""
    return [original, translation]


def _message(text: _Element, source: Fragment, copies: dict[str, str]) -> Message:
    """`copies` has the id of the original for each inline tag of the unit that copies another."""
    check_length(written := source[text.start : text.end])
    edits: list[Edit] = []
    placeholders = []
    for tag in _inline_tags(text):
        number = tag.attribute("copyOf", "startRef", "id")
        if "copyOf" in tag.attributes:
            copies[tag.attribute("id")] = number
        elif tag.name == "ec":
            number = copies.pop(number, number)
        end = tag.end if tag.name in _CODES else tag.tag_end
        edits.append((tag.start - text.start, end - text.start, INLINE_TAG))
        for name in _PAIRED.get(tag.name, (tag.name,)):
            span = source.span(tag.start, tag.tag_end)
            placeholders.append(Verbatim("placeholder", f"<{name} {number}>", *span))
    for found in _NOT_TEXT.finditer(written.text):
        if found["literal"]:
            inner = found.span("literal")
            edits += [(found.start(), inner[0], ""), (inner[1], found.end(), "")]
        else:
            edits.append((*found.span(), html.unescape(found["entity"] or "")))
    return message(written.edited(edits), written.span(), "", placeholders)


def _inline_tags(parent: _Element) -> Iterator[_Element]:
    for tag in parent.children:
        if tag.name in _CODES or tag.name in _PAIRED:
            yield tag
        if tag.name not in _CODES:
            yield from _inline_tags(tag)


def _allow_moved_tags(pairs: list[list[Message]]) -> None:
    """A tag may move to another segment of its unit."""
    ours, theirs = ({tag.value for own in pairs for tag in own[side].arguments} for side in (0, 1))
    kept = ours & theirs
    for entry in (entry for pair in pairs for entry in pair):
        entry.verbatim = [tag for tag in entry.verbatim if tag.value not in kept]
