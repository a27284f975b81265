"""RTE and CLTE XML: `pair` elements, under any root."""

import re
from collections.abc import Iterator
from functools import partial
from html.entities import html5
from xml.parsers import expat

from xentail.errors import XentailError
from xentail.io.decoding import codec_name
from xentail.pairs.columns import Columns, Records, named_records
from xentail.pairs.source import MAX_FIELD_CHARACTERS, MAX_LINE_CHARACTERS, Source, too_long

MAX_XML_DEPTH = 100
BLOCK = 1 << 16

_BLOCK_TAG = re.compile("p|div|li|dd|dt|tr|td|th|h[1-6]|blockquote|headline|title|para|paragraph")
_INLINE_TAG = re.compile("a|b|i|u|em|strong|span|sub|sup|code|mark|font")
_LEGACY_DECLARATION = re.compile(
    rb"""<\?xml[^>]*encoding\s*=\s*["'](?!utf|us-|ascii)([\w-]+)""", re.I
)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


class _PairParser:
    """Collects each pair's attributes and the whole text of each of its children.

    Expat itself refuses entities that expand to a hundred times the input.
    """

    def __init__(self, source: Source) -> None:
        self.source = source
        self.finished: list[tuple[str, dict[str, str]]] = []
        self.depth = 0
        self.pair_depth: int | None = None
        self.pair_place = ""
        self.fields: dict[str, str] = {}
        self.pieces: list[str] = []
        self.size = 0
        self.needs_space = False
        self.follows_element = False
        self.expat = expat.ParserCreate()
        self.expat.buffer_text = True
        self.expat.UseForeignDTD(True)
        self.expat.StartElementHandler = self.start
        self.expat.EndElementHandler = self.end
        self.expat.CharacterDataHandler = self.text
        self.expat.SkippedEntityHandler = self.undeclared_entity
        self.expat.ExternalEntityRefHandler = self.external_entity

    @property
    def place(self) -> str:
        return f"{self.source}, line {self.expat.CurrentLineNumber}"

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > MAX_XML_DEPTH:
            raise too_long(self.place, "the nesting", MAX_XML_DEPTH, "levels")
        if _local(name).lower() == "pair":
            if self.pair_depth is not None:
                raise XentailError(f"{self.place}: a <pair> inside another")
            self.pair_depth, self.pair_place = self.depth, self.place
            self.fields = {_local(key): value for key, value in attributes.items()}
        elif self.pair_depth == self.depth - 1:
            self.pieces, self.size = [], 0
        elif name.lower() == "br":
            self.text("\n")
        else:
            # Adjacent elements, such as two sentences, are apart unless they only style a word.
            tag = _local(name).lower()
            is_sibling = self.follows_element and not _INLINE_TAG.fullmatch(tag)
            self.needs_space |= is_sibling or bool(_BLOCK_TAG.fullmatch(tag))

    def end(self, name: str) -> None:
        if self.pair_depth == self.depth:
            self.finished.append((self.pair_place, self.fields))
            self.pair_depth = None
        elif self.pair_depth == self.depth - 1:
            name = _local(name)
            # A repeated name stays apart, and is refused only if it is one that is read.
            self.fields[name + " " if name in self.fields else name] = "".join(self.pieces)
        else:
            self.needs_space |= bool(_BLOCK_TAG.fullmatch(_local(name).lower()))
            self.follows_element = True
        self.depth -= 1

    def text(self, text: str) -> None:
        if self.pair_depth is not None and self.depth > self.pair_depth:
            before = self.pieces[-1][-1:] if self.pieces else " "
            if self.needs_space and not (before.isspace() or text[:1].isspace()):
                self.pieces.append(" ")
            self.needs_space = self.follows_element = False
            self.pieces.append(text)
            self.size += len(text)
            if self.size > MAX_FIELD_CHARACTERS:
                raise too_long(self.place, "a text", MAX_FIELD_CHARACTERS)

    def undeclared_entity(self, name: str, is_parameter: bool) -> None:
        if not is_parameter:
            if f"{name};" not in html5:
                raise XentailError(f"{self.place}: the entity &{name}; is not declared in the file")
            self.text(html5[f"{name};"])

    def external_entity(self, *_: str | None) -> int:
        raise XentailError(f"{self.place}: an external entity, and those are never loaded")


def _declared_encoding(source: Source) -> str | None:
    """The encoding that the XML declaration names, unless that is Unicode or ASCII."""
    declared = _LEGACY_DECLARATION.search(source.first_bytes(200))
    if declared is None or source.encoding:
        return None
    try:
        name = codec_name(declared[1].decode())
    except XentailError as error:
        raise XentailError(f"{source}: {error}") from None
    # As on the web, Latin-1 means Windows-1252, which adds curly quotes and the euro sign.
    return "cp1252" if name == "iso8859-1" else name


def _elements(source: Source) -> Iterator[tuple[str, dict[str, str]]]:
    parser = _PairParser(source)
    pairs = unparsed = 0
    try:
        with source.open_text(_declared_encoding(source)) as file:
            for number, block in enumerate(iter(partial(file.read, BLOCK), "")):
                position = parser.expat.CurrentByteIndex
                parser.expat.Parse(block if number else block.lstrip("\ufeff \t\r\n"))
                unparsed = unparsed + BLOCK if parser.expat.CurrentByteIndex == position else 0
                if unparsed > MAX_LINE_CHARACTERS:
                    raise too_long(parser.place, "a tag or comment", MAX_LINE_CHARACTERS)
                pairs += len(parser.finished)
                yield from parser.finished
                parser.finished.clear()
        parser.expat.Parse("", True)
    except expat.ExpatError as error:
        raise XentailError(f"{source}: not valid XML: {error}") from None
    yield from parser.finished
    if not pairs and not parser.finished:
        raise XentailError(f"{source}: no <pair> element, so this isn't RTE or CLTE XML")


def read_xml(source: Source, columns: Columns) -> Records:
    """The `pair` elements, each with its attributes and its children as columns."""
    return named_records(_elements(source), columns)
