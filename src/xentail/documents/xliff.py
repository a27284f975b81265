"""XLIFF 1.2 and 2, on expat, which tells where each event stands."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

import numpy as np

from xentail.documents.catalogues import Catalogue
from xentail.documents.fragment import Fragment
from xentail.documents.messages import INLINE_TAG, Message, message
from xentail.documents.tree import Asides, Verbatim
from xentail.errors import XentailError

MAX_LANGUAGE_PAIRS = 200

_CODES = frozenset({"x", "ph", "bx", "ex", "sc", "ec", "bpt", "ept", "it"})
"""Inline tags whose content is no prose."""
_PAIRED = {"g": ("g",), "pc": ("sc", "ec")}
"""Inline tags around prose, with the tags that they stand for."""
_UNITS = ("trans-unit", "unit")
_NOT_COMPARED = frozenset({"alt-trans", "seg-source", "ignorable", "match", "header"})
_SINGULAR = re.compile(r"\[0\]$|\|plural\.(?:zero|one|two)$|/(?:zero|one|two):dict/")
"""In the id of a plural form that may say its count in words, as gettext and Xcode export it."""
_UNFINISHED = re.compile("new|initial|needs-.*")


def read_xliff(source: Fragment, asides: Asides) -> list[Catalogue]:
    """The units of each pair of languages in an XLIFF file, but for `translate="no"`.

    Raises:
        XentailError: If it is not XLIFF, or declares entities.
    """
    return _Reader(source, asides).catalogues()


@dataclass
class _Text:
    """A `source` or `target` element."""

    start: int
    end: int
    state: str
    pieces: list[Fragment] = field(default_factory=list)
    placeholders: list[Verbatim] = field(default_factory=list)


class _Reader:
    def __init__(self, source: Fragment, asides: Asides):
        self.source, self.asides = source.strip(), asides
        self.languages: tuple[str | None, str | None] = None, None
        self.by_languages: dict[tuple, Catalogue] = {}
        self.data = self.source.text.encode()
        self.character_starts = np.flatnonzero(np.frombuffer(self.data, np.uint8) & 0xC0 != 0x80)
        self.parser = expat.ParserCreate("utf-8")
        self.path: list[tuple[str, str]] = []
        """The open elements, each with its own or inherited `translate`."""
        self.unread_from: int | None = None
        """The depth of the element inside which nothing is read."""
        self.key = self.state = ""
        self.texts: dict[str, _Text] = {}
        self.segments: list[tuple[_Text, _Text]] = []
        self.current: _Text | None = None
        self.copies: dict[str, str] = {}
        """For each inline tag of the unit that copies another, the id of the original."""

    def catalogues(self) -> list[Catalogue]:
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.CommentHandler = lambda text: self.asides.comment(text, self._upto("-->"))
        self.parser.EntityDeclHandler = self._refuse_entity
        try:
            self.parser.Parse(self.data, True)
        except expat.ExpatError as error:
            raise XentailError(f"not valid XML: {error}") from None
        if len(self.by_languages) > MAX_LANGUAGE_PAIRS:
            raise XentailError(f"it is over the limit of {MAX_LANGUAGE_PAIRS} pairs of languages")
        return list(self.by_languages.values()) or [Catalogue(self.languages)]

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise XentailError(f"it declares the entity {name!r}; entities are never expanded")

    def _at(self) -> int:
        at = np.searchsorted(self.character_starts, self.parser.CurrentByteIndex)
        return min(int(at), len(self.source) - 1)

    def _upto(self, closing: str) -> tuple[int, int]:
        """The place in the file from the present event to the next `closing`."""
        start = self._at()
        return self.source.span(start, max(self.source.text.find(closing, start), start) + 1)

    def _start(self, qualified: str, attributes: dict[str, str]) -> None:
        name = qualified.rpartition(":")[2]
        if not self.path and name != "xliff":
            raise XentailError(f"not XLIFF: its root is <{name}>")
        self.path.append((name, attributes.get("translate", self.path[-1][1] if self.path else "")))
        if self.unread_from is not None:
            return
        start, end = self._upto(">")
        source = attributes.get("source-language") or attributes.get("srcLang")
        target = attributes.get("target-language") or attributes.get("trgLang")
        if source or target:
            self.languages = source, target
        if self.current:
            if name in _CODES or name in _PAIRED:
                self._inline_tag(name, attributes, self.current)
        elif name in _NOT_COMPARED or (name in _UNITS and self.path[-1][1] == "no"):
            self.unread_from = len(self.path)
            self.asides.skip(f"<{name}>", (start, end))
        elif name in _UNITS:
            self.key = attributes.get("resname") or attributes.get("id", "")
            self.texts, self.copies = {}, {}
        elif name == "segment":
            self.state = attributes.get("state", "")
        elif name in ("source", "target"):
            state = attributes.get("state", self.state) if name == "target" else ""
            self.current = self.texts[name] = _Text(start, end, state)

    def _inline_tag(self, name: str, attributes: dict[str, str], text: _Text) -> None:
        number = next(filter(None, map(attributes.get, ("copyOf", "startRef", "id"))), "")
        span = self._upto(">")
        if "copyOf" in attributes:
            self.copies[attributes.get("id", "")] = number
        elif name == "ec":
            number = self.copies.pop(number, number)
        text.pieces.append(Fragment(INLINE_TAG, np.array([span], np.int32)))
        for tag in _PAIRED.get(name, (name,)):
            text.placeholders.append(Verbatim("placeholder", f"<{tag} {number}>", *span))
        if name in _CODES:
            self.unread_from = len(self.path)

    def _characters(self, text: str) -> None:
        if self.current and self.unread_from is None:
            at = self._at()
            if self.source.text.startswith(text, at) and text != "&":
                self.current.pieces.append(self.source[at : at + len(text)])
            else:
                reference = re.compile(r"&#?\w+;|.", re.DOTALL).match(self.source.text, at)
                written = self.source[at : reference.end() if reference else at + 1]
                self.current.pieces.append(written.edited([(0, len(written), text)]))

    def _end(self, _: str) -> None:
        name = self.path.pop()[0]
        if self.unread_from is not None:
            if len(self.path) < self.unread_from:
                self.unread_from = None
        elif name in ("source", "target") and self.current:
            if self.source.text.startswith("</" + name, self._at()):
                self.current.end = self._upto(">")[1]
            self.current = None
        elif name in ("trans-unit", "segment") and (source := self.texts.pop("source", None)):
            target = self.texts.pop("target", _Text(source.end, source.end, ""))
            self.segments.append((source, target))
        if name in _UNITS and self.segments:
            self._add_unit()

    def _add_unit(self) -> None:
        ours, theirs = (
            {tag.value for text in side for tag in text.placeholders}
            for side in zip(*self.segments, strict=True)
        )
        # A tag may move to another segment of its unit.
        kept = ours & theirs if len(self.segments) > 1 else set()
        catalogue = self.by_languages.setdefault(self.languages, Catalogue(self.languages))
        for source, target in self.segments:
            translation = self._entry(target, kept)
            translation.counts = frozenset({1}) if _SINGULAR.search(self.key) else None
            catalogue.add(self.key, self._entry(source, kept), translation)
        self.segments = []

    def _entry(self, text: _Text, kept: set[str]) -> Message:
        tags = [tag for tag in text.placeholders if tag.value not in kept]
        entry = message(Fragment.joined(text.pieces), (text.start, text.end), "", tags)
        entry.end = max([entry.end, *(piece.span()[1] for piece in text.pieces if piece)])
        entry.state = "fuzzy" if _UNFINISHED.fullmatch(text.state) else ""
        return entry
