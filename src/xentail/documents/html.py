"""HTML, whole or as a part of a Markdown page, on the standard library's parser."""

import re
from collections import Counter
from dataclasses import dataclass
from html.parser import HTMLParser

import numpy as np

from xentail.documents import tags
from xentail.documents.fragment import Fragment, Span
from xentail.documents.limits import MAX_NESTING, too_deep
from xentail.documents.tags import BLOCK_TAGS, CODE_TAGS, COMMENT, TAG
from xentail.documents.tree import BREAK, Asides, Block, BlockKind, Verbatim, prose_block

_CONTAINERS: dict[str, BlockKind] = {
    **dict.fromkeys(("ul", "ol", "dl", "menu"), "list"),
    **dict.fromkeys(("li", "dt", "dd"), "item"),
    **dict.fromkeys(("blockquote", "details", "figure", "aside"), "box"),
    **dict.fromkeys(("td", "th"), "cell"),
    "table": "table",
    "tr": "row",
}
_VOID = tags.names("area base br col embed hr img input link meta source track wbr")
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
_MARKUP = re.compile(
    rf"(?s:{COMMENT})|{TAG}|<[!?/]?[A-Za-z][^<>\"']*+(?:\"[^<>\"]*+\"[^<>\"']*+)*+>|(<)"
)


def read_html(source: Fragment, asides: Asides) -> list[Block]:
    """The blocks of a page. Scripts, styles and what is marked `translate="no"` are skipped."""
    return _Reader(source, asides).blocks()


@dataclass
class _Element:
    name: str
    start: int
    key: str
    is_unread: bool
    first_piece: int
    container: Block | None = None


class _Reader(HTMLParser):
    def __init__(self, source: Fragment, asides: Asides):
        super().__init__()
        self.source, self.asides = source, asides
        self.line_starts = [0, *(end.end() for end in re.finditer("\n", source.text))]
        self.containers = [Block("document", 0, 0)]
        self.elements: list[_Element] = []
        self.open: Counter[str] = Counter()
        self.unread = 0
        self.pieces: list[Fragment] = []
        self.verbatim: list[Verbatim] = []
        self.variables: list[Span] = []
        self.reached = 0
        """The end in the file of what has been read."""

    def blocks(self) -> list[Block]:
        # The parser takes quadratic time over tags that never end, so it is not shown their `<`.
        # Nor is it shown any `&`, so that its text is as long as the source's.
        text = _MARKUP.sub(lambda found: " " if found[1] else found[0], self.source.text)
        self.feed(text.replace("&", "_"))
        self.close()
        while self.elements:
            self._end()
        self._flush()
        return self.containers[0].children

    def _here(self, length: int = 0, closing: str = "") -> Fragment:
        """The source of the present event: so many characters, and on to the end of `closing`."""
        line, column = self.getpos()
        start = self.line_starts[line - 1] + column
        end = max(self.source.text.find(closing, start + length), start + length) + len(closing)
        return self.source[start:end]

    def handle_comment(self, data: str) -> None:
        written = self._here(len(data) + (4 if self._here(4).text == "<!--" else 2), ">")
        self.asides.comment(tags.comment_text(written.text), written.span())
        self.reached = written.span()[1]

    def handle_data(self, data: str) -> None:
        written = self._here(len(data))
        if not self.unread:
            self.pieces.append(written.without_entities())
        if words := written.strip():
            self.reached = words.span()[1]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _VOID:
            self.handle_startendtag(tag, attrs)
            return
        while self.elements and tag in _ENDED_BY.get(self.elements[-1].name, ()):
            self._end()
        if len(self.elements) >= 5 * MAX_NESTING:
            raise too_deep()
        written, attributes = self._here(len(self.get_starttag_text() or "")), dict(attrs)
        start, self.reached = written.span()
        is_block = tag in BLOCK_TAGS or tag == "pre"
        if is_block and not self.open["pre"]:
            self._flush()
        is_unread = tag in _UNREAD or (is_block and attributes.get("translate") == "no")
        element = _Element(tag, start, attributes.get("id") or "", is_unread, len(self.pieces))
        self.unread += is_unread
        if tag in _CONTAINERS and not self.open["pre"]:
            element.container = Block(_CONTAINERS[tag], start, start)
            self._add(element.container)
            self.containers.append(element.container)
        if not self.unread:
            self.verbatim += tags.tag_addresses(written)
            self.verbatim += tags.tooltips(written, self.asides) if not is_block else ()
        self.elements.append(element)
        self.open[tag] += 1

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        written = self._here(len(self.get_starttag_text() or ""))
        self.reached = written.span()[1]
        if self.unread:
            return
        if tag in ("br", "hr"):
            self.pieces.append(Fragment("\n" if self.open["pre"] else BREAK, written.sources[:1]))
        elif tag == "meta" and ("name", "description") in attrs:
            if content := re.search(r"""content\s*=\s*(["'])(.+?)\1""", written.text, re.DOTALL):
                text = written[slice(*content.span(2))].without_entities()
                self._add(prose_block("entry", written.span(), text, key="description"))
        elif tag == "img":
            self.verbatim += tags.tag_addresses(written)
            if wording := tags.tag_wording(written.text):
                text = written[slice(*wording)].without_entities()
                pause = Fragment(BREAK, text.sources[-1:])
                self.pieces += [Fragment(BREAK, text.sources[:1]), text, pause]

    def handle_endtag(self, tag: str) -> None:
        while self.open[tag] and self.elements[-1].name != tag:
            self._end()
        self.reached = self._here(closing=">").span()[1]
        if self.open[tag]:
            self._end()

    def _end(self) -> None:
        element = self.elements.pop()
        name, span = element.name, (element.start, self.reached)
        self.open[name] -= 1
        self.unread -= element.is_unread
        if element.is_unread and not self.unread:
            self.asides.skip(f"<{name}>", span)
        if name == "pre" and not self.open["pre"]:
            self._add(Block("code", *span, text=self._with_variables(Fragment.joined(self.pieces))))
            self.pieces, self.verbatim = [], []
        elif name in ("var", "em", "i") and any(self.open[code] for code in ("pre", *CODE_TAGS)):
            # Italics inside code are a name for the reader to fill in.
            if variable := Fragment.joined(self.pieces[element.first_piece :]).strip():
                self.variables.append(variable.span())
        elif self.open["pre"]:
            return
        elif name in CODE_TAGS and not any(self.open[outer] for outer in _NAMING):
            if code := Fragment.joined(self.pieces[element.first_piece :]).strip():
                value = " ".join(self._with_variables(code).text.split())
                self.verbatim.append(Verbatim("code", value, *code.span()))
        elif name in BLOCK_TAGS:
            self._flush(element)
        if element.container:
            self.containers.pop().end = self.reached

    def _with_variables(self, code: Fragment) -> Fragment:
        """With each name to fill in as plain text writes it: `<name>`."""
        spans = [np.searchsorted(code.sources[:, 0], span).tolist() for span in self.variables]
        self.variables = []
        return code.edited((start, end, f"<{code.text[start:end]}>") for start, end in spans)

    def _flush(self, element: _Element | None = None) -> None:
        """Make a block of the text since the last block, as the content of `element` if given."""
        text, verbatim = Fragment.joined(self.pieces).strip(), self.verbatim
        self.pieces, self.verbatim = [], []
        if not (text or verbatim):
            return
        if not (element and re.fullmatch("h[1-6]|p|title", element.name)):
            spans = [item.span for item in verbatim] + ([text.span()] if text else [])
            span = min(spans)[0], max(end for _, end in spans)
            self._add(prose_block("paragraph", span, text, verbatim))
        elif element.name == "title":
            self._add(prose_block("entry", (element.start, self.reached), text, key="title"))
        else:
            block = prose_block("paragraph", (element.start, self.reached), text, verbatim)
            if element.name != "p":
                block.kind, block.level, block.key = "heading", int(element.name[1]), element.key
            self._add(block)

    def _add(self, block: Block) -> None:
        self.containers[-1].children.append(block)
