"""RTE and CLTE XML: `pair` elements, under any root."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from html.entities import html5
from pathlib import Path
from xml.parsers import expat

from xentail.errors import XentailError
from xentail.io.files import open_bytes
from xentail.pairs.columns import Columns, Record, named_records
from xentail.pairs.decoding import BLOCK, open_text
from xentail.pairs.limits import MAX_FIELD_CHARACTERS, MAX_LINE_CHARACTERS, MAX_XML_DEPTH, too_long

_LEGACY_DECLARATION = re.compile(
    rb"""<\?xml[^>]*encoding\s*=\s*["'](?!utf|us-|ascii)([\w-]+)""", re.I
)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


class _PairParser:
    """Collects each pair's attributes and the whole text of each of its children.

    Expat itself refuses entities that expand to a hundred times the input.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.finished: list[tuple[str, dict[str, str]]] = []
        self.depth = 0
        self.pair_depth: int | None = None
        self.pair_place = ""
        self.fields: dict[str, str] = {}
        self.pieces: list[str] = []
        self.size = 0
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
        return f"{self.path}, line {self.expat.CurrentLineNumber}"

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

    def end(self, name: str) -> None:
        if self.pair_depth == self.depth:
            self.finished.append((self.pair_place, self.fields))
            self.pair_depth = None
        elif self.pair_depth == self.depth - 1:
            name = _local(name)
            # A repeated name stays apart, and is refused only if it is one that is read.
            self.fields[name + " " if name in self.fields else name] = "".join(self.pieces)
        self.depth -= 1

    def text(self, text: str) -> None:
        if self.pair_depth is not None and self.depth > self.pair_depth:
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


def _legacy_encoding(path: Path) -> str:
    """The declared encoding, for a file that turns out not to be Unicode."""
    with open_bytes(path) as file:
        declared = _LEGACY_DECLARATION.search(file.read(200))
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else "cp1252"
        b" ".decode(name, "ignore")
    except LookupError as error:
        raise XentailError(f"{path}: {error}") from None
    # As on the web, Latin-1 means Windows-1252, which adds curly quotes and the euro sign.
    return "cp1252" if name == "iso8859-1" else name


def _elements(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    parser = _PairParser(path)
    pairs = unparsed = 0
    try:
        with open_text(path, _legacy_encoding(path)) as file:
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
        raise XentailError(f"{path}: not valid XML: {error}") from None
    yield from parser.finished
    if not pairs and not parser.finished:
        raise XentailError(f"{path}: no <pair> element, so this isn't RTE or CLTE XML")


def read_xml(path: Path, columns: Columns) -> Iterator[Record]:
    return named_records(_elements(path), columns)
