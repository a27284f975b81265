"""HTML, whole or as a part of a Markdown page, on the standard library's parser."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import NamedTuple

import numpy as np

from xentail.documents.fragment import Fragment, Span
from xentail.documents.tags import (
    BLOCK_TAGS,
    CODE_TAGS,
    COMMENT,
    TAG,
    names,
    tag_addresses,
    tag_wording,
    tooltips,
)
from xentail.documents.tree import (
    BREAK,
    MAX_NESTING,
    Asides,
    Block,
    BlockKind,
    Verbatim,
    prose_block,
    too_deep,
)

_CONTAINERS: dict[str, BlockKind] = {
    **dict.fromkeys(("ul", "ol", "dl", "menu"), "list"),
    **dict.fromkeys(("li", "dt", "dd"), "item"),
    **dict.fromkeys(("blockquote", "details", "figure", "aside"), "box"),
    **dict.fromkeys(("td", "th"), "cell"),
    "table": "table",
    "tr": "row",
}
_VOID = names("area base br col embed hr img input link meta source track wbr")
_NAMING = (*CODE_TAGS, "var")
"""Code inside one of these is only a part of it."""
_UNREAD = frozenset({"script", "style", "svg", "math", "template", "textarea"})
_ENDED_BY = {
    **dict.fromkeys(("dt", "dd"), frozenset({"dt", "dd"})),
    **dict.fromkeys(("td", "th"), frozenset({"td", "th", "tr", "tbody", "tfoot"})),
    "li": frozenset({"li"}),
    "option": frozenset({"option"}),
    "tr": frozenset({"tr", "tbody", "tfoot"}),
    "p": BLOCK_TAGS - {"br"} | {"pre"},
}
"""The elements whose end tag may be left out, each with the start tags that then end it."""
_LESS_THAN = re.compile(
    rf"(?s:{COMMENT})|{TAG}|<[!?/]?[A-Za-z][^<>\"']*+(?:\"[^<>\"]*+\"[^<>\"']*+)*+>|(<)"
)


def read_html(source: Fragment, asides: Asides) -> list[Block]:
    """The blocks of a page. Scripts, styles and what is marked `translate="no"` are skipped."""
    builder = _Builder(source, asides)
    for event in _events(source.text):
        builder.take(event)
    return builder.finished()


class _Event(NamedTuple):
    kind: str
    name: str
    attributes: dict[str, str | None]
    start: int
    end: int


class _Events(HTMLParser):
    def __init__(self, text: str):
        super().__init__()
        self.line_starts = [0, *(end.end() for end in re.finditer("\n", text))]
        self.found: list[_Event] = []

    def _add(self, kind: str, name: str = "", attributes: list | None = None) -> None:
        line, column = self.getpos()
        start = self.line_starts[line - 1] + column
        self.found.append(_Event(kind, name, dict(attributes or ()), start, start))

    def handle_starttag(self, tag: str, attrs: list) -> None:
        self._add("void" if tag in _VOID else "start", tag, attrs)

    def handle_startendtag(self, tag: str, attrs: list) -> None:
        self._add("void", tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._add("end", tag)

    def handle_data(self, data: str) -> None:
        self._add("text")

    def handle_comment(self, data: str) -> None:
        self._add("comment", data)

    def handle_decl(self, decl: str) -> None:
        self._add("declaration")

    def handle_pi(self, data: str) -> None:
        self._add("declaration")


def _events(text: str) -> Iterator[_Event]:
    parser = _Events(text)
    # The parser takes quadratic time over tags that never end, so it is not shown their `<`.
    parser.feed(_LESS_THAN.sub(lambda found: " " if found[1] else found[0], text))
    parser.close()
    ends = [event.start for event in parser.found[1:]] + [len(text)]
    for event, end in zip(parser.found, ends, strict=False):
        if end > event.start:
            yield event._replace(end=end)


@dataclass
class _Element:
    name: str
    start: int
    attributes: dict[str, str | None]
    container: Block | None = None
    is_unread: bool = False
    first_piece: int = 0


class _Builder:
    def __init__(self, source: Fragment, asides: Asides):
        self.source, self.asides = source, asides
        self.containers = [Block("document", 0, 0)]
        self.elements: list[_Element] = []
        self.open: Counter[str] = Counter()
        self.unread = 0
        self.pieces: list[Fragment] = []
        self.verbatim: list[Verbatim] = []
        self.variables: list[Span] = []
        self.reached = 0
        """The end in the file of what has been taken."""

    def take(self, event: _Event) -> None:
        written = self.source[event.start : event.end]
        if event.kind == "comment":
            self.asides.comment(event.name, written.span())
        elif event.kind == "text" and not self.unread:
            self.pieces.append(written.without_entities())
        elif event.kind == "start":
            self._start(event, written)
        elif event.kind == "void" and not self.unread:
            self._void(event, written)
        elif event.kind == "end" and self.open[event.name]:
            while self.elements[-1].name != event.name:
                self._end()
            self.reached = written.span()[1]
            self._end()
        if written.strip():
            self.reached = written.strip().span()[1]

    def finished(self) -> list[Block]:
        while self.elements:
            self._end()
        self._flush()
        return self.containers[0].children

    def _start(self, event: _Event, tag: Fragment) -> None:
        while self.elements and self._is_ended_by(event.name):
            self._end()
        if len(self.elements) >= 5 * MAX_NESTING:
            raise too_deep()
        element = _Element(event.name, tag.span()[0], event.attributes)
        is_block = event.name in BLOCK_TAGS or event.name == "pre"
        if is_block and not self.open["pre"]:
            self._flush()
        is_kept_as_it_is = is_block and event.attributes.get("translate") == "no"
        element.is_unread = event.name in _UNREAD or is_kept_as_it_is
        self.unread += element.is_unread
        if event.name in _CONTAINERS and not self.open["pre"]:
            element.container = Block(_CONTAINERS[event.name], element.start, element.start)
            self.containers[-1].children.append(element.container)
            self.containers.append(element.container)
        if not self.unread:
            self.verbatim += tag_addresses(tag)
            self.verbatim += tooltips(tag, self.asides) if not is_block else ()
        element.first_piece = len(self.pieces)
        self.elements.append(element)
        self.open[event.name] += 1

    def _is_ended_by(self, name: str) -> bool:
        return name in _ENDED_BY.get(self.elements[-1].name, ())

    def _void(self, event: _Event, tag: Fragment) -> None:
        if event.name in ("br", "hr"):
            self.pieces.append(Fragment("\n" if self.open["pre"] else BREAK, tag.sources[:1]))
        elif event.name == "meta" and event.attributes.get("name") == "description":
            if content := re.search(r"""content\s*=\s*(["'])(.+?)\1""", tag.text, re.DOTALL):
                text = tag[content.start(2) : content.end(2)].without_entities()
                self._add(prose_block("entry", tag.span(), text), "description")
        elif event.name == "img":
            self.verbatim += tag_addresses(tag)
            if wording := tag_wording(tag.text):
                text = tag[wording[0] : wording[1]].without_entities()
                pause = Fragment(BREAK, text.sources[-1:])
                self.pieces += [Fragment(BREAK, text.sources[:1]), text, pause]

    def _end(self) -> None:
        element = self.elements.pop()
        self.open[element.name] -= 1
        span = element.start, max(self.reached, element.start)
        if element.is_unread:
            self.unread -= 1
            if not self.unread:
                self.asides.skip(f"<{element.name}>", span)
        if element.name == "pre" and not self.open["pre"]:
            code = self._with_variables(Fragment.joined(self.pieces))
            self._add(Block("code", *span, text=code))
            self.pieces, self.verbatim = [], []
        elif self._is_a_variable(element):
            if name := Fragment.joined(self.pieces[element.first_piece :]).strip():
                self.variables.append(name.span())
        elif self.open["pre"]:
            return
        elif element.name in CODE_TAGS and not any(self.open[name] for name in _NAMING):
            if code := Fragment.joined(self.pieces[element.first_piece :]).strip():
                self.verbatim.append(Verbatim("code", self._code_value(code), *code.span()))
        elif element.name in BLOCK_TAGS:
            self._flush(element, span)
        if element.container:
            self.containers.pop().end = span[1]

    def _is_a_variable(self, element: _Element) -> bool:
        """A name for the reader to fill in, which is set in italics inside code."""
        is_in_code = any(self.open[name] for name in ("pre", *CODE_TAGS))
        return is_in_code and element.name in ("var", "em", "i")

    def _with_variables(self, code: Fragment) -> Fragment:
        """With each name to fill in as plain text writes it: `<name>`."""
        spans = [np.searchsorted(code.sources[:, 0], span).tolist() for span in self.variables]
        self.variables = []
        return code.edited((start, end, f"<{code.text[start:end]}>") for start, end in spans)

    def _code_value(self, code: Fragment) -> str:
        return " ".join(self._with_variables(code).text.split())

    def _flush(self, element: _Element | None = None, span: Span | None = None) -> None:
        """Make a block of the text since the last block, as the content of `element` if given."""
        text, verbatim = Fragment.joined(self.pieces).strip(), self.verbatim
        self.pieces, self.verbatim = [], []
        if not (text or verbatim):
            return
        name = element.name if element else ""
        is_heading = bool(re.fullmatch("h[1-6]", name))
        if not (span and (is_heading or name in ("p", "title"))):
            spans = [(item.start, item.end) for item in verbatim] + ([text.span()] if text else [])
            span = min(spans)[0], max(end for _, end in spans)
        if element and is_heading:
            heading = prose_block("heading", span, text, verbatim)
            heading.level = int(name[1])
            self._add(heading, element.attributes.get("id") or "")
        elif name == "title":
            self._add(prose_block("entry", span, text), "title")
        else:
            self._add(prose_block("paragraph", span, text, verbatim))

    def _add(self, block: Block, key: str = "") -> None:
        block.key = key
        self.containers[-1].children.append(block)
