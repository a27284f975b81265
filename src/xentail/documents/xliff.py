"""XLIFF 1.2 and 2, on expat, which tells where each event stands."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

import numpy as np

from xentail.documents.catalogues import Catalogue, message
from xentail.documents.fragment import Fragment
from xentail.documents.tree import Asides, Block, Verbatim
from xentail.errors import XentailError

_PLACEHOLDERS = frozenset({"x", "ph", "bx", "ex", "sc", "ec", "bpt", "ept", "it"})
_NOT_COMPARED = frozenset({"alt-trans", "seg-source", "ignorable", "match", "header"})
_NEEDS_TRANSLATING = frozenset({"needs-translation", "needs-adaptation", "needs-l10n"})


def read_xliff(source: Fragment, asides: Asides) -> Catalogue:
    """The units of an XLIFF file. Those marked `translate="no"` are skipped.

    Raises:
        XentailError: If it is not XLIFF, or declares entities.
    """
    return _Reader(source, asides).catalogue()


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
        self.source, self.asides, self.result = source.strip(), asides, Catalogue()
        self.data = self.source.text.encode()
        self.character_starts = np.flatnonzero(np.frombuffer(self.data, np.uint8) & 0xC0 != 0x80)
        self.parser = expat.ParserCreate("utf-8")
        self.path: list[str] = []
        self.unread_from: int | None = None
        """The depth of the element inside which nothing is read."""
        self.key = ""
        self.texts: dict[str, _Text] = {}
        self.current: _Text | None = None

    def catalogue(self) -> Catalogue:
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.CommentHandler = lambda text: self.asides.comment(text, self._upto("-->"))
        self.parser.EntityDeclHandler = self._refuse_entity
        try:
            self.parser.Parse(self.data, True)
        except expat.ExpatError as error:
            raise XentailError(f"not valid XML: {error}") from None
        return self.result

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
        self.path.append(name)
        if self.unread_from is not None:
            return
        start, end = self._upto(">")
        source, target = (
            attributes.get(old) or attributes.get(new)
            for old, new in (("source-language", "srcLang"), ("target-language", "trgLang"))
        )
        if source or target:
            self.result.languages = source, target
        if self.current:
            if name in _PLACEHOLDERS:
                value = f"<{name} {attributes.get('id', '')}>"
                self.current.placeholders.append(Verbatim("placeholder", value, start, end))
                self.unread_from = len(self.path)
        elif name in _NOT_COMPARED or attributes.get("translate") == "no":
            self.unread_from = len(self.path)
            self.asides.skip(f"<{name}>", (start, end))
        elif name in ("trans-unit", "unit"):
            self.key, self.texts = attributes.get("resname") or attributes.get("id", ""), {}
        elif name in ("source", "target"):
            self.current = self.texts[name] = _Text(start, end, attributes.get("state", ""))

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
        name = self.path.pop()
        if self.unread_from is not None:
            if len(self.path) < self.unread_from:
                self.unread_from = None
        elif name in ("source", "target") and self.current:
            if self.source.text.startswith("</" + name, self._at()):
                self.current.end = self._upto(">")[1]
            self.current = None
        elif name in ("trans-unit", "segment") and "source" in self.texts:
            source = self.texts["source"]
            target = self.texts.get("target") or _Text(source.end, source.end, "")
            self.result.add(self.key, self._entry(source), self._entry(target))
            self.texts = {}

    def _entry(self, text: _Text) -> Block:
        entry = message(Fragment.joined(text.pieces), (text.start, text.end), self.asides)
        entry.verbatim += text.placeholders
        entry.end = max([entry.end, *(piece.span()[1] for piece in text.pieces if piece)])
        if text.state in _NEEDS_TRANSLATING:
            entry.state = "fuzzy"
        return entry
